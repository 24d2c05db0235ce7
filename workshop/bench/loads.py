"""How many modules a handheld loads on its way to a linked battle, in the simulator."""

from pathlib import Path

from sim.autoplay.modes import seat_players
from sim.autoplay.player import play_until
from sim.drive import Drive
from sim.room import Room


def before_a_linked_battle(folder: Path) -> dict[str, float]:
    """Our own, from power-on to the first turn. One that is loaded twice counts twice."""
    drive = Drive(folder)
    with Room() as room:
        first, second = room.add(drive=drive), room.add(drive=drive)
        room.join(first, second)
        players = seat_players("naval-cable", [first, second])
        play_until(lambda: all(player.playing for player in players), players, room.run, 60)
        assert first.interpreter
        paths = [path for path in first.interpreter.loaded_paths if "adafruit" not in path]
    return {"loads": len(paths), "code_loads": sum(1 for path in paths if drive.read(path))}
