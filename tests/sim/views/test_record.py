"""`battaglia record`, which makes the README's animation."""

import io
import itertools

import pytest
from PIL import Image, ImageSequence

from sim.autoplay.modes import seat_players
from sim.drive import Drive
from sim.refusal import Refusal
from sim.room import Room
from sim.views.desk import Desk, Options
from sim.views.film import Film
from workshop.cli import main


@pytest.fixture(scope="module")
def filmed():
    with Room(1) as room:
        for _ in range(2):
            room.add(drive=Drive(extra={"settings.toml": 'BATTAGLIA_LANGUAGE = "en"'}))
        room.join(*room.handhelds)
        film = Film(room, seat_players("naval-cable", room.handhelds, rules="quick"))
        film.shoot()
    return film


def test_the_scenes_come_in_order_and_fill_the_gif(filmed):
    assert list(filmed.scenes) == ["title", "lot", "first shots", "sinking", "victory"]
    for (start, end), (later, _) in itertools.pairwise(filmed.scenes.values()):
        assert start + 500 < end and start < later
    shown_ms = len({ms for start, end in filmed.scenes.values() for ms in range(start, end)})
    gif = Image.open(io.BytesIO(filmed.gif(10**7)))
    durations = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
    assert gif.info["loop"] == 0 and len(durations) > 30 and min(durations) >= 60
    assert sum(durations) == pytest.approx(shown_ms, abs=300) and 15_000 < shown_ms < 45_000


def test_a_tight_limit_is_kept_or_refused(filmed):
    limit = len(filmed.gif(10**7)) * 2 // 3
    assert len(filmed.gif(limit)) <= limit
    with pytest.raises(Refusal, match="KB"):
        filmed.gif(1000)


def test_the_command_starts_from_saves_without_changing_them(tmp_path, capsys, monkeypatch):
    saves, path, flashes, shoot = tmp_path / "saves", tmp_path / "match.gif", [], Film.shoot
    with Desk(Options(saves=saves)) as desk:
        for step in range(30):
            desk.advance(100)
            if step == 15:
                desk.seats[0].tap("a")  # The language is kept.
    kept = (saves / "rp2-1.nvm").read_bytes()

    def peek(film):
        flashes.append(bytes(film._room.handhelds[0].flash.data))
        shoot(film)

    monkeypatch.setattr(Film, "shoot", peek)
    assert main(["record", str(path), "--rules", "quick", "--saves", str(saves)]) == 0
    assert flashes == [kept] == [file.read_bytes() for file in saves.iterdir()]
    assert "win" in capsys.readouterr().out and path.stat().st_size <= 400_000
    assert Image.open(path).is_animated


def test_mistakes_are_refused_in_one_line_before_filming(tmp_path, capsys):
    for words, reason in (
        ([tmp_path / "README.md"], ".gif"),
        ([tmp_path / "nowhere" / "a.gif"], "no folder"),
        ([tmp_path / "a.gif", "--saves", tmp_path / "nowhere"], "no folder"),
    ):
        assert main(["record", *map(str, words)]) == 1
        (line,) = capsys.readouterr().err.splitlines()
        assert reason in line
    assert not list(tmp_path.iterdir())
