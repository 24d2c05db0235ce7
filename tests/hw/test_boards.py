"""Boards and screens from a maker's drawer, and the faults of real ones."""

from pathlib import Path

import pytest

from error_screen import sign
from extra_files import edited
from hw.boards import ROLES
from hw.settings import MACROPAD, SPI_ROLES
from lib.note_keys import RESTARTED
from playing import Child, blinks, in_solo_battle, into_battle, pair, ship_cells
from sim.boards import FEATHER_ESP32, FEATHER_NRF, PICO
from sim.parts.oled import Oled
from sim.payload import game_files
from workshop.cli import main

XIAO, ZERO = "seeeduino_xiao_rp2040", "waveshare_rp2040_zero"
every_chip = pytest.mark.parametrize("board", [PICO, FEATHER_NRF, FEATHER_ESP32])


def without_profile(board):
    return edited("hw/boards.py", f'"{board}"', '"another"')


def with_profile(family, pins):
    return edited(
        "hw/boards.py", "BOARDS = {", f'BOARDS = {{"mine": ("Mine", "{family}", "{pins}"),'
    )


@pytest.mark.parametrize(
    ("board", "screen"),
    [
        (PICO, "SH1106"),
        (PICO, "ssd1306-spi"),
        (ZERO, "SH1106 SPI"),
        (FEATHER_NRF, "SPI"),
        (FEATHER_ESP32, "sh1106_spi"),
        (MACROPAD, "SSD1306"),
    ],
)
def test_other_screens_show_the_same_sleep_wake_and_reload(room, board, screen):
    oled = Oled("SH1106" if "1106" in screen else "SSD1306", spi="SPI" in screen.upper())
    usual = Child(room)
    other = Child(room, settings=f'BATTAGLIA_SCREEN = "{screen}"', board=board, oled=oled)
    for child in (usual, other):
        child.open("options", "reset").tap("down")  # The pointer is a small patch, mid-screen.
    assert other.handheld.pages() == usual.handheld.pages()
    other.wait(181_000)
    assert not other.handheld.oled.lit
    assert other.tap("a").shows("ask_reset")
    other.handheld.reload()
    assert other.until("hint_start")


@every_chip
def test_the_second_address_is_found(room, board):
    assert Child(room, board=board, oled=Oled(address=0x3D)).until("hint_start")


def test_spi_pins_can_be_moved_and_left_out(room):
    moves = {"SCK": "GP18", "MOSI": "GP19", "DC": "GP16", "CS": "none", "PIEZO": "none"}
    settings = "".join(f'BATTAGLIA_PIN_{role} = "{pin}"\n' for role, pin in moves.items())
    child = Child(room, settings=settings + 'BATTAGLIA_SCREEN = "SPI"', oled=Oled(spi=True))
    child.handheld.wiring |= moves
    del child.handheld.wiring["CS"]
    assert child.until("hint_start")


@pytest.mark.parametrize("board", [XIAO, "Seeed_XIAO_nRF52840_Sense", PICO])
def test_an_spi_screen_may_take_the_pins_of_the_cable_and_the_piezo(room, board):
    names = "GP18 GP19 GP0 GP16 GP17" if board == PICO else "D4 D5 D6 D7 D10"
    moves = dict(zip(SPI_ROLES, names.split(), strict=True))
    settings = "".join(f'BATTAGLIA_PIN_{role} = "{pin}"\n' for role, pin in moves.items())
    settings += 'BATTAGLIA_SCREEN = "SPI"'
    child = Child(room, settings=settings, oled=Oled(spi=True), board=board)
    child.handheld.wiring |= moves
    assert child.open("options").shows("item_reset")


def test_refused_screen_pins_are_blinked_and_printed(room):
    child = Child(room, settings="BATTAGLIA_PIN_SDA = GP0\nBATTAGLIA_PIN_SCL = GP1")
    child.handheld.wiring |= {"SDA": "GP0", "SCL": "GP1"}
    assert blinks(child) == 4
    assert "Cannot use BATTAGLIA_PIN_SDA = GP0\n" in child.handheld.console


def test_a_macropad_sounds_its_own_speaker(room):
    child = Child(room, board=MACROPAD)
    assert child.until(lambda: child.handheld.tone_hertz, 2000)


@every_chip
@pytest.mark.parametrize("busy", [False, True])
def test_a_shorted_clock_is_like_any_loose_wire(room, board, busy):
    child = in_solo_battle(room, board=board)
    child.handheld.clock_shorted = True
    child.handheld.oled.reset()
    child.tap("right" * busy).wait(1200)
    before = child.app.handheld.ticks_ms
    child.wait(50)
    assert child.app.handheld.ticks_ms != before and blinks(child) == 3
    child.handheld.clock_shorted = False
    assert child.until("side_your_turn", 600).tap("a").until("side_you")


@every_chip
def test_a_clock_that_is_shorted_from_the_start(room, board):
    child = Child(room, board=board)
    child.handheld.clock_shorted = True
    assert blinks(child) == 3
    child.handheld.clock_shorted = False
    assert child.until("hint_start")


def test_after_ctrl_c_in_a_match_saving_a_file_reloads(room):
    child = in_solo_battle(room)
    child.handheld.interrupt()
    assert "KeyboardInterrupt" in child.handheld.crash
    child.handheld.file_saved()
    assert child.until("say_continue")


@pytest.mark.parametrize("board", [FEATHER_NRF, "Seeed_XIAO_nRF52840_Sense"])
def test_an_nrf_without_its_cable_hears_silence(room, board):
    child, _, cable = pair(room, board=board)
    cable.plugged = False
    child.open("naval", "cable").wait(4000)
    assert child.shows("say_silence")


@pytest.mark.parametrize(
    ("board", "typed", "name"),
    [
        (PICO, "GPIO20", "GP20"),
        (PICO, "a0", "A0"),
        (PICO, "GP26_A0", "GP26_A0"),
        ("adafruit_feather_rp2040", "4", "D4"),
        ("adafruit_feather_rp2040", "GPIO24", "D24"),
        ("adafruit_feather_rp2040", "GPIO6", "D4"),
        (FEATHER_NRF, "P0.05", "A1"),
        (FEATHER_ESP32, "IO8", "A5"),
        (MACROPAD, "encoder_switch", "ENCODER_SWITCH"),
    ],
)
def test_a_pin_by_any_of_its_names(room, board, typed, name):
    child = Child(room, settings=f'BATTAGLIA_PIN_A = "{typed}"', board=board)
    child.handheld.wiring["A"] = name
    assert child.until("hint_start").tap("a").until("title_home")


@pytest.mark.parametrize("prefix", ["GPIO", "IO"])
def test_a_board_with_none_of_the_usual_names(room, prefix):
    numbers = dict(zip(ROLES, (8, 9, 17, 18, 4, 5, 6, 7, 15, 16, 10), strict=True))
    files = with_profile("esp32", " ".join(f"{prefix}{number}" for number in numbers.values()))
    settings = "".join(f'BATTAGLIA_PIN_{role} = "GPIO{n}"\n' for role, n in numbers.items())
    child = Child(room, settings=settings, files=files, board="mine")
    del child.handheld.drive.extra["hw/boards.py"]  # The simulator knows it, and the game does not.
    assert child.open("options").shows("item_reset")


def test_a_board_without_the_default_pins_names_the_settings_that_it_needs(room):
    child = Child(room, files=without_profile(XIAO), board=XIAO)
    seen = []
    for duration_ms in (1000, 3000):
        child.wait(duration_ms)
        seen += sign(child.handheld.pages())[2:]
    needed = {"UP": "D0", "DOWN": "D1", "A": "D8", "B": "D2"}
    assert [row for row in seen if row] == ["BATTAGLIA_PIN_" + role for role in needed]
    lines = [f'BATTAGLIA_PIN_{role} = "{pin}"\n' for role, pin in needed.items()]
    child.handheld.drive.extra["settings.toml"] += "".join(lines)
    child.handheld.file_saved()
    assert child.open("options").shows("item_reset")


def test_a_profile_that_uses_a_pin_twice_asks_for_another(room):
    child = Child(room, files=edited("hw/boards.py", "GP14 GP15 GP16", "GP14 GP14 GP16"))
    child.wait(1000)
    assert sign(child.handheld.pages())[2:] == ["BATTAGLIA_PIN_B", "", ""]


def test_without_the_screens_pins_it_blinks_and_prints_them(room):
    files = with_profile("esp32", " ".join(f"IO{number}" for number in range(11)))
    child = Child(room, files=files, board="mine")
    del child.handheld.drive.extra["hw/boards.py"]
    assert blinks(child) == 4
    assert "BATTAGLIA_PIN_SDA, BATTAGLIA_PIN_SCL, BATTAGLIA_PIN_UP" in "".join(
        child.handheld.console
    )


@pytest.mark.parametrize("board", [XIAO, ZERO])
def test_every_kind_of_led_blinks(room, board):
    child = Child(room, board=board)
    child.handheld.oled.attach(False)
    assert blinks(child) == 3


@pytest.mark.parametrize(
    ("family", "pins"),
    [
        ("rp2", "GP8 GP9 GP12 GP13 GP0 GP1 GP2 GP3 GP4 GP5 GP6"),
        ("rp2", "SDA SCL TX RX A0 A1 A2 A3 MISO MOSI SCK"),
        ("nrf", "P1 P2 P3 P4 P5 P6 P7 P8 P9 P10 P11"),
    ],
)
def test_a_users_own_profile_plays_a_pico(room, family, pins):
    first, second = Child(room, files=with_profile(family, pins), board="mine"), Child(room)
    room.join(first.handheld, second.handheld)
    starter, other = into_battle(first, second)
    starter.fire_at(ship_cells(other)[0])
    assert other.until("big_ouch")


def test_the_command_line_knows_a_drives_own_boards(tmp_path, capsys):
    files = {name: path.read_text("utf-8") for name, path in game_files().items()}
    for name, text in (files | with_profile("rp3", "A " * 11)).items():
        Path(tmp_path, name).parent.mkdir(parents=True, exist_ok=True)
        Path(tmp_path, name).write_text(text, "utf-8")
    for board, refusal in (("mine", "must be rp2, nrf or esp32"), ("yours", "no board yours")):
        assert main(["--drive", str(tmp_path), "--board", board]) != 0
        assert refusal in capsys.readouterr().err


def test_the_self_test_is_written_in_labels_which_then_leave(room):
    child = Child(room).open("options", "selftest").until("test_screen")
    group = child.app.handheld.panel.group
    assert [label.text for label in group[2]][-1] == "Press Ⓐ"
    child.tap("a up down left right a b a a a a a").until("item_selftest")
    assert len(group) == 1
    assert not [name for name in child.handheld.interpreter.modules if "display_text" in name]


@every_chip
def test_after_a_hard_fault_the_match_is_offered_again_every_time(room, board):
    child = in_solo_battle(room, board=board)
    for _ in range(3):
        child.handheld.reset("HARD_FAULT")
        child.handheld.oled.reset()
        child.until("say_continue").tap("a").until("side_your_turn")
    assert not child.app.store.notes[RESTARTED]


@every_chip
def test_a_fault_that_comes_back_before_any_press_does_not_loop(room, board):
    child = in_solo_battle(room, board=board)
    for expected in ("", "HARD_FAULT"):
        child.handheld.reset("HARD_FAULT")
        child.wait(5000)
        assert child.handheld.safe_mode == expected
    assert child.restart().until("say_continue")


@pytest.mark.parametrize(
    ("reason", "refusals", "restarts"),
    [
        ("BROWNOUT", 9, True),
        ("HARD_FAULT", 9, False),
        ("WATCHDOG", 0, True),
        ("PROGRAMMATIC", 0, False),
    ],
)
def test_what_else_ends_safe_mode(room, reason, refusals, restarts):
    child = Child(room)
    child.handheld.flash.refusals = refusals  # A restart that cannot be noted might loop.
    child.handheld.reset(reason)
    child.wait(3000)
    assert (child.handheld.safe_mode == "") == restarts
