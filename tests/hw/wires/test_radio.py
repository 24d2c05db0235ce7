"""Handhelds that meet over BLE, running the real code.py."""

from collections.abc import Callable, Iterator
from typing import Any

import pytest

from ble_library import ble_library
from extra_files import edited
from playing import Child
from sim.autoplay.glance import Glance
from sim.boards import FEATHER_ESP32, FEATHER_NRF
from sim.drive import Drive
from sim.handheld import Handheld
from sim.room import Room


@pytest.fixture
def room() -> Iterator[Room]:
    with Room(1) as room:
        yield room


def add(room: Room, table: int = 7, board: str = FEATHER_NRF) -> Handheld:
    settings = f'BATTAGLIA_LANGUAGE = "en"\nBATTAGLIA_TABLE = "{table}"\n'
    return room.add(board=board, drive=Drive(extra={"settings.toml": settings}))


def script(room: Room, source: str, board: str = FEATHER_NRF) -> Handheld:
    return room.add(board=board, drive=Drive(extra=ble_library() | {"code.py": source}))


def run(room: Room, duration_ms: int) -> None:
    room.run(duration_ms)
    assert [each.crash for each in room.handhelds if each.crash] == []


def until(room: Room, done: Callable[[], object], limit_ms: int = 15_000) -> None:
    end_ms = room.now_ms + limit_ms
    while not done():
        assert room.now_ms < end_ms
        run(room, 50)


def tap(room: Room, button: str, *handhelds: Handheld, then_ms: int = 400) -> None:
    for pressed, duration_ms in ((True, 40), (False, then_ms)):
        for handheld in handhelds:
            handheld.button(button, pressed)
        run(room, duration_ms)


def line(handheld: Handheld) -> Any:
    app = handheld.globals.get("app")
    return app and app.connection


def up(*handhelds: Handheld) -> bool:
    return all(line(each) and line(each).link.status == "up" for each in handhelds)


def search(room: Room, *handhelds: Handheld) -> None:
    """From power-on: the title, the naval game, the radio, the table offered."""
    run(room, 1000)
    for button in ("a", "a", "down", "a", "a"):
        tap(room, button, *handhelds)
    assert all(line(each).table for each in handhelds)


def agree(room: Room, *handhelds: Handheld) -> None:
    until(room, lambda: up(*handhelds))
    run(room, 500)
    tap(room, "a", *handhelds)  # The symbol.
    tap(room, "a", *handhelds)  # The rules.
    until(room, lambda: all(any(line(each).friend) for each in handhelds))


def in_battle(room: Room) -> tuple[Handheld, Handheld]:
    pair = add(room), add(room)
    search(room, *pair)
    agree(room, *pair)
    for _ in range(5):
        if waiting := [each for each in pair if not line(each).referee]:
            tap(room, "a", *waiting, then_ms=800)
    assert all(line(each).referee for each in pair)
    run(room, 1000)
    return pair


def partners(first: Handheld, second: Handheld) -> bool:
    ours, theirs = line(first), line(second)
    return (
        up(first, second)
        and (ours.friend, theirs.friend) == (theirs.wire.name, ours.wire.name)
        and (ours.link.partner, theirs.link.partner) == (theirs.link.me, ours.link.me)
    )


@pytest.mark.parametrize("boards", [(FEATHER_NRF, FEATHER_NRF), (FEATHER_ESP32, FEATHER_ESP32)])
def test_two_handhelds_pair_through_loss_and_noise(boards: tuple[str, str]) -> None:
    with Room(2, loss=0.1, noise=0.1) as room:
        pair = [add(room, board=board) for board in boards]
        search(room, *pair)
        agree(room, *pair)
        run(room, 3000)
        assert partners(*pair)
        assert [channel.interval_us for channel in room.air.channels()] == [30_000]
        assert room.faults.dropped and room.faults.altered
        assert not room.air.beacons


def test_other_tables_are_never_called(room: Room) -> None:
    search(room, add(room, 7), add(room, 8))
    for _ in range(100):
        run(room, 50)
        assert not room.air.channels()


def test_a_third_is_turned_away_even_after_a_drop(room: Room) -> None:
    first, second = in_battle(room)
    third = add(room)
    search(room, third)
    run(room, 2000)
    assert partners(first, second) and not up(third)

    room.air.in_range = False
    until(room, lambda: not room.air.channels())
    assert not up(first) and not up(second)
    room.air.in_range = True
    until(room, lambda: partners(first, second))
    assert not any(line(third).link.partner)


def test_after_a_power_cut_only_the_partner_is_taken_back(room: Room) -> None:
    first, second = in_battle(room)
    name = line(second).wire.name
    third = add(room)
    search(room, third)
    second.switch(False)
    until(room, lambda: not room.air.channels())
    for _ in range(80):
        run(room, 50)
        assert not room.air.channels()

    second.switch(True)
    run(room, 1500)
    tap(room, "a", second)  # Continue the match.
    until(room, lambda: partners(first, second))
    assert line(second).wire.name == name
    assert not any(line(third).link.partner)


def test_the_screen_lives_while_the_partner_fades_away(room: Room) -> None:
    pair = in_battle(room)
    room.air.in_range = False
    for _ in range(25):
        frames = [each.globals["handheld"].ticks_ms for each in pair]
        run(room, 250)
        for each, frame in zip(pair, frames, strict=True):
            assert each.globals["handheld"].ticks_ms != frame
    assert not room.air.channels()


def frames_of(handheld: Handheld) -> list[tuple[int, bool]]:
    """From now on: how long each frame lasts, in ms, and whether the card showed in it."""
    board, frames = handheld.globals["handheld"], []
    rest, uncover = board.rest, board.screen.uncover
    carded = []

    def timed(seconds: float) -> int:
        frames.append((rest(seconds), any(carded)))
        carded.clear()
        return frames[-1][0]

    board.rest = timed
    board.screen.uncover = lambda: (
        carded.append(Glance(handheld.pages()).shows("say_calling")),
        uncover(),
    )
    return frames


def test_whenever_range_is_lost_only_a_call_waits_and_the_screen_says_so(room: Room) -> None:
    pair = in_battle(room)
    frames = [frames_of(each) for each in pair]
    for attempt in range(25):
        run(room, 500 + 10 * attempt)
        room.air.in_range = False
        until(room, lambda: not room.air.channels())
        room.air.in_range = True
        until(room, lambda: partners(*pair))
    assert max(ms for ms, carded in frames[0] + frames[1] if not carded) < 500
    assert max(ms for ms, carded in frames[0] + frames[1] if carded) > 500
    assert not any(Glance(each.pages()).shows("say_calling") for each in pair)


def test_a_weak_partner_is_found(room: Room) -> None:
    room.air.rssi = -95
    pair = add(room), add(room)
    search(room, *pair)
    agree(room, *pair)
    assert partners(*pair)


@pytest.mark.parametrize("other", [FEATHER_ESP32, FEATHER_NRF])
@pytest.mark.parametrize("seed", range(4))
def test_an_esp32_links_and_links_again_despite_its_port(other: str, seed: int) -> None:
    with Room(seed) as room:
        room.air.add_stranger(AT_TABLE_7 + b"abc" + bytes(3))  # Calls to this one time out.
        pair = add(room, board=FEATHER_ESP32), add(room, board=other)
        search(room, *pair)
        agree(room, *pair)
        for _ in range(6):
            room.air.in_range = False
            until(room, lambda: not room.air.channels())
            room.air.in_range = True
            until(room, room.air.channels)
            (first_try,) = room.air.channels()
            until(room, lambda: partners(*pair), 10_000)
            assert first_try.open


@pytest.mark.parametrize(
    ("slip", "crashes"),
    [
        (None, False),
        (("hw/wires/radio_uart.py", "gc.disable()", "pass"), True),
        (("hw/handheld.py", "self._radio.fall_silent()", "pass"), True),
    ],
)
def test_an_esp32_discovers_and_restarts_without_its_watchdog(room, slip, crashes):
    room.air.unlucky = True
    pair = add(room, board=FEATHER_ESP32), add(room, board=FEATHER_ESP32)
    for handheld in pair:
        handheld.drive.extra |= edited(*slip) if slip else {}
        handheld.drive.extra["safemode.py"] = ""
    search(room, *pair)
    until(room, lambda: up(*pair) or any(each.safe_mode for each in pair))
    pair[0].autoreload = True
    pair[0].file_saved()
    run(room, 2000)
    assert any(each.safe_mode == "WATCHDOG" for each in pair) == crashes


def test_an_esp32s_menus_leave_the_radio_off_and_its_value_errors_end_no_match(room):
    child = Child(room, board=FEATHER_ESP32)
    child.until("hint_start")
    module = child.handheld.interpreter._built_in.pop("_bleio")
    child.open("naval", "radio").until("say_table")
    child.handheld.interpreter._built_in["_bleio"] = module
    module.adapter.start_scan = lambda **_: int("Invalid BLE parameter")
    assert child.tap("a").wait(3000).shows("say_radio_search")


def test_b_cancels_and_any_number_of_searches_share_one_service(room: Room) -> None:
    handheld = add(room)
    room.air.add_strangers(8)
    search(room, handheld)
    for attempt in range(10):  # The nRF has room for six services.
        run(room, 70 * attempt)
        tap(room, "b", handheld, then_ms=150)
        assert line(handheld) is None
        assert len(room.air.beacons) == 8
        run(room, 400)
        for button in ("down", "a", "a"):
            tap(room, button, handheld)
        assert line(handheld).table == 7


def test_twenty_handhelds_among_strangers_make_ten_right_pairs(room: Room) -> None:
    room.air.add_strangers(30)
    handhelds = [add(room, 1 + number % 10) for number in range(20)]
    search(room, *handhelds)
    agree(room, *handhelds)
    assert all(partners(handhelds[number], handhelds[number + 10]) for number in range(10))
    assert len(room.air.channels()) == 10


# The radio alone, with a link whose status the test chooses.
WIRE = """
import time
from hw.wires.radio import Radio
radio = Radio(7)
status = "calling"
while True:
    radio.read()
    radio.write(b"hello")
    radio.follow(b"\\0\\0\\0", status)
    time.sleep(0.01)
"""
AT_TABLE_7 = b"\x02\x01\x06\x0c\xff\xff\xffBN\x07"


def test_the_advertisement_is_as_documented(room: Room) -> None:
    handheld = script(room, WIRE)
    until(room, lambda: room.air.beacons)
    (beacon,) = room.air.beacons.values()
    assert beacon.data == AT_TABLE_7 + handheld.globals["radio"].name + bytes(3)
    assert not beacon.scan_response


def test_only_a_useless_connection_is_ended(room: Room) -> None:
    pair = script(room, WIRE), script(room, WIRE)
    until(room, room.air.channels)
    (channel,) = room.air.channels()
    for status in ("up", "finished", "other_rules", "other_version", "gave_up", "too_long"):
        for each in pair:
            each.globals["status"] = status
        run(room, 6000)
        assert channel.open
    pair[0].globals["status"] = "other_match"
    run(room, 4500)
    assert channel.open
    run(room, 1000)
    assert not channel.open


def test_a_useless_stranger_is_not_called_again_at_once(room: Room) -> None:
    script(room, WIRE)
    script(
        room,
        f"""
import _bleio, time
from adafruit_ble.services.nordic import UARTService
UARTService()
while True:
    if not (_bleio.adapter.connected or _bleio.adapter.advertising):
        _bleio.adapter.start_advertising({AT_TABLE_7 + b"abc" + bytes(3)!r}, interval=0.03)
    time.sleep(0.05)
""",
    )
    until(room, room.air.channels)
    until(room, lambda: not room.air.channels())
    ended_ms = room.now_ms
    until(room, room.air.channels)
    assert room.now_ms - ended_ms > 9000


def test_look_alikes_do_not_stop_a_pairing(room: Room) -> None:
    whole = AT_TABLE_7 + b"abc" + bytes(3)
    for data in (AT_TABLE_7, whole[:-1], whole + b"\x05", whole):  # The last one never answers.
        room.air.add_stranger(data)
    no_service = f"import _bleio, time\n_bleio.adapter.start_advertising({whole!r})\ntime.sleep(99)"
    script(room, no_service.replace("abc", "xyz"))
    first = add(room)
    search(room, first)
    until(room, room.air.channels, 30_000)
    second = add(room)
    search(room, second)
    until(room, lambda: up(first, second), 30_000)


def test_reconnecting_leaves_nothing_behind(room: Room) -> None:
    script(room, WIRE)
    script(room, WIRE)
    callers = set()
    for _ in range(12):
        until(room, room.air.channels, 30_000)
        (channel,) = room.air.channels()
        callers.add(channel.central.address)
        run(room, 3000)
        assert (len(channel.central.buffers), len(channel.peripheral.buffers)) == (2, 1)
        room.air.in_range = False
        until(room, lambda: not room.air.channels())
        room.air.in_range = True
    assert len(callers) == 2


def test_a_board_without_a_radio_or_its_code_says_so(room: Room) -> None:
    pico = script(room, WIRE, "raspberry_pi_pico_w")
    missing = {"code.py": WIRE, "hw/wires/radio_uart.py": "import absent"}
    feather = room.add(board=FEATHER_NRF, drive=Drive(extra=missing))
    room.run(500)
    assert "OSError: no adapter" in pico.crash
    assert "OSError: no module named" in feather.crash


def test_the_same_seed_gives_the_same_meeting() -> None:
    def meeting(seed: int) -> tuple[int, int]:
        with Room(seed) as room:
            room.air.add_strangers(8)
            script(room, WIRE)
            script(room, WIRE)
            until(room, room.air.channels)
            return room.now_ms, room.air.channels()[0].interval_us

    assert meeting(3) == meeting(3) != meeting(4)


# The stand-in must refuse and lose whatever firmware does.
BLE = """
import _bleio, time
from adafruit_ble import BLERadio
from adafruit_ble.advertising import Advertisement
from adafruit_ble.services.nordic import UARTService
adapter = _bleio.adapter
"""
CALLED = f"""{BLE}
uart = UARTService()
adapter.start_advertising(b"hello")
while not adapter.connected:
    time.sleep(0.01)
connection = adapter.connections[0]
uart.write(b"too early")
time.sleep(4)
"""
CALLER = f"""{BLE}
entry = next(iter(adapter.start_scan()))
connection = BLERadio().connect(entry.address)
uart = connection[UARTService]
time.sleep(4)
"""
STAY = "\ntime.sleep(99)"


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("adapter.start_advertising(b'x'); adapter.start_scan()", "BluetoothError: Unknown"),
        ("adapter.start_advertising(b'x'); adapter.start_advertising(b'x')", "Already"),
        ("adapter.start_advertising(bytes(32), scan_response=b'x')", "Extended"),
        ("adapter.start_advertising(b'x', interval=0.019)", "ValueError"),
        ("adapter.start_scan(timeout=0.05)", "ValueError"),
        ("adapter.start_scan(); adapter.start_scan()", "Scan already in progress"),
        ("adapter.connect(_bleio.Address(bytes(6)), timeout=0.2)", "Failed to connect"),
        ("UARTService()._server_tx.bound_characteristic.value = bytes(21)", "ValueError"),
        ("[UARTService() for _ in range(7)]", "MemoryError"),
    ],
)
def test_the_stand_in_refuses(room: Room, source: str, error: str) -> None:
    handheld = script(room, BLE + source)
    room.run(1000)
    assert error in handheld.crash


@pytest.mark.parametrize(("size", "heard"), [(31, True), (32, False)])
def test_a_scan_blocks_and_hears_only_31_bytes(room: Room, size: int, heard: bool) -> None:
    script(room, f"{BLE}adapter.start_advertising(bytes({size})){STAY}")
    scanner = script(room, BLE + "entries = list(adapter.start_scan(timeout=1))")
    run(room, 1100)
    assert "entries" not in scanner.globals
    run(room, 200)
    assert bool(scanner.globals["entries"]) == heard


def test_strangers_break_a_scan_that_parses_them(room: Room) -> None:
    room.air.add_strangers(8)
    handheld = script(room, BLE + "list(BLERadio().start_scan(timeout=2))")
    room.run(2500)
    assert "decode_data" in handheld.crash


def test_early_writes_and_overflow_are_lost(room: Room) -> None:
    called = script(room, CALLED + "uart.write(b'in time')" + STAY)
    caller = script(room, CALLER + "uart.write(bytes(600))" + STAY)
    run(room, 10_000)
    assert called.globals["uart"].in_waiting == 512
    assert caller.globals["uart"].read(caller.globals["uart"].in_waiting) == b"in time"


def test_a_vanished_peer_is_noticed_late_and_differently(room: Room) -> None:
    poll = (
        "while True:\n    uart.in_waiting\n    alive = connection.connected\n    time.sleep(0.05)"
    )
    called, caller = script(room, CALLED + poll), script(room, CALLER + poll)
    run(room, 8000)
    room.air.in_range = False
    run(room, 3800)
    assert called.globals["alive"] and caller.globals["alive"]
    room.run(400)
    assert "ConnectionError" in caller.crash
    assert not called.crash and not called.globals["alive"]


def test_writing_to_a_vanished_peer_blocks(room: Room) -> None:
    called = script(room, CALLED + STAY)
    caller = script(room, CALLER + "for count in range(999): uart.write(b'x')")
    until(room, lambda: "count" in caller.globals)
    called.switch(False)
    run(room, 100)
    count = caller.globals["count"]
    run(room, 3600)
    assert caller.globals["count"] == count
    room.run(500)
    assert "ConnectionError" in caller.crash


def test_faults_are_counted_by_the_packet() -> None:
    with Room(5, loss=0.2, noise=0.2) as room:
        called = script(room, CALLED + STAY)
        script(room, CALLER + "uart.write(bytes(500))" + STAY)
        run(room, 10_000)
        uart = called.globals["uart"]
        received = uart.read(uart.in_waiting)
        assert 0 < room.faults.dropped == (500 - len(received)) / 20
        assert 0 < room.faults.altered == len(received) - received.count(0)


def test_an_esp32_has_the_faults_of_its_port(room: Room) -> None:
    timeout = "adapter.connect(_bleio.Address(bytes(6)), timeout=0.2).connection_interval"
    called = script(
        room,
        f"""{BLE}
uart = UARTService()
adapter.start_advertising(b"x")
while adapter.advertising:
    time.sleep(0.001)
late = not adapter.connected
while True:
    uart.write(b"x")
    time.sleep(0.1)""",
        FEATHER_ESP32,
    )
    caller = script(
        room,
        f"""{BLE}
link = adapter.connect(next(iter(adapter.start_scan())).address, timeout=2)
began = time.monotonic()
link.discover_remote_services()[0].characteristics[1].set_cccd(notify=True)
waited = time.monotonic() - began
link.discover_remote_services()
time.sleep(1)
adapter.connected""",
        FEATHER_ESP32,
    )
    unanswered = script(room, BLE + timeout, FEATHER_ESP32)
    room.run(15_000)
    assert called.globals["late"] and caller.globals["waited"] > 4
    assert "a freed characteristic" in caller.crash
    assert "NameError" in unanswered.crash
