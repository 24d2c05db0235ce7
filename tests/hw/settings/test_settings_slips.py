"""Slips in settings.toml and hw/boards.py: the handheld and the PC name the same line."""

import errno
import io
import random
from pathlib import Path

import pytest

from extra_files import edited
from hw.boards import ROLES
from lib.slips import explain
from playing import Child
from sim.boards import FEATHER_NRF, PICO
from sim.payload import game_files
from workshop.checker.settings import setting_slips

SLIPS = [
    ('BATTAGLIA_TABLE = "²"', "setting_table"),
    ('BATTAGLIA_TABLE = "٣"', "setting_table"),
    ('BATTAGLIA_TABLE = "00"', "setting_table"),
    (f'BATTAGLIA_TABLE = "{"9" * 5000}"', "setting_table"),
    ('BATTAGLIA_SOUND = "forte"', "setting_sound"),
    ('BATTAGLIA_LANGUAGE = "fr"', "setting_language"),
    ('BATTAGLIA_ROTATION = "90"', "setting_rotation"),
    ('BATTAGLIA_SCREEN = "ST7735-SPI"', "setting_screen"),
    ('BATAGLIA_SOUND = "on"', "setting_name"),
    ('BATTAGLIA_PIN_SU = "GP20"', "setting_name"),
    ('BATTAGLIA_PIN_DC = "GP20"', "setting_spi_only"),
    ('BATTAGLIA_PIN_RIGHT = "none"', "pin_needed"),
    ('BATTAGLIA_PIN_RIGHT = "GP99"', "pin_absent"),
    ('BATTAGLIA_PIN_RIGHT = "GP²"', "pin_absent"),
    ('BATTAGLIA_PIN_RIGHT = "gpio 16"', "pin_taken"),
    ('BATTAGLIA_PIN_SDA = "GP3"', "pin_unfit"),
    ('BATTAGLIA_PIN_A = "19"', "pin_or_leg"),
    ('BATTAGLIA_PIN_RIGHT = "17"', "pin_or_leg"),
    ('BATTAGLIA_PIN_UP = "14"', "pin_or_leg"),  # As GP14 it is refused too, but told of once.
]


def on_pc(folder, files, board=PICO):
    if board:
        greeting = "Adafruit CircuitPython 10.2.1 on 2026-01-01; A board with rp2040"
        files = files | {"boot_out.txt": f"{greeting}\nBoard ID:{board}\n"}
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return [(slip.path, slip.line, slip.why) for slip in setting_slips(folder)]


def page(child):
    return " ".join(" ".join(child.glance.words(row) for row in range(1, 7)).split())


@pytest.mark.parametrize("language", ["it", "en"])
@pytest.mark.parametrize(("line", "why"), SLIPS, ids=lambda value: value[:36])
def test_a_slip_is_told_whole_with_its_line_and_cure(room, tmp_path, language, line, why):
    text = f'BATTAGLIA_LANGUAGE = "{language}"\n\n# Mine\n{line}\nBATTAGLIA_TABLE = ""\n'
    child = Child(room, files={"settings.toml": text}).until("say_setting")
    ((number, found, values),) = child.app.handheld.settings.slips
    assert (number, found) == (4, why)
    assert page(child).startswith(("Riga 4: BAT", "Line 4: BAT")[language == "en"])
    assert child.glance.reads(explain(language, why, *values).split()[-1])
    assert child.tap("b").until("hint_start")
    assert on_pc(tmp_path, {"settings.toml": text}) == [("settings.toml", 4, why)]


def test_a_bare_number_still_means_its_gp_pin_and_both_readings_are_named(room):
    child = Child(room, settings='BATTAGLIA_PIN_A = "19"').until("say_setting")
    assert "GP19, or leg number 19, which is GP14?" in page(child)
    child.handheld.wiring["A"] = "GP19"
    assert child.restart().until("say_setting").tap("a").open("options").shows("item_reset")


@pytest.mark.parametrize(
    ("board", "typed", "pin"),
    [
        (PICO, "14", "GP14"),  # Leg 14 has the wire of Up.
        (PICO, "18", "GP18"),  # Leg 18 is a ground.
        (PICO, "25", "GP19"),  # GP25 has no leg.
        (PICO, "31", "GP26"),
        ("waveshare_rp2040_zero", "19", "GP19"),
    ],
)
def test_a_number_with_one_reading_is_understood(room, board, typed, pin):
    child = Child(room, settings=f"BATTAGLIA_PIN_A = {typed}", board=board).until("hint_start")
    assert child.app.handheld.settings.pins["A"] == pin


def test_the_whole_card_typed_by_its_legs_is_told_on_the_screen(room):
    legs = dict(zip(ROLES, (6, 7, 1, 2, 14, 15, 16, 17, 19, 20, 21), strict=True))
    settings = "".join(f'BATTAGLIA_PIN_{role} = "{leg}"\n' for role, leg in legs.items())
    child = Child(room, settings=settings).until("say_setting")
    assert "GP6, or leg number 6, which is GP4?" in page(child)
    assert page(child.tap("a").wait(200)).startswith("Line 3:")  # A now acts as Up, and will do.


def test_with_no_language_yet_it_is_told_in_both_before_a_is_needed(room):
    child = Child(room, None, 'BATTAGLIA_PIN_A = "19"').until("say_setting")
    assert page(child).startswith("Riga 1:")
    assert page(child.tap("b").wait(200)).startswith("Line 1:")
    assert child.tap("b").wait(200).glance.reads("Italiano")


def test_a_file_that_cannot_be_read_to_its_end_keeps_the_screen_and_its_first_lines(room):
    child = Child(room, settings="#" * 600)
    builtins = child.handheld.interpreter.builtins
    opened = builtins["open"]

    class Damaged(io.BytesIO):
        def read(self, count):
            if self.tell() > 300:
                raise OSError(errno.EIO, "EIO")
            return super().read(count)

    def damaged(path, mode="r"):
        file = opened(path, mode)
        return Damaged(file.read()) if path == "settings.toml" else file

    builtins["open"] = damaged
    assert page(child.until("say_setting")).startswith("Line 2: I cannot read")


def test_no_value_stops_the_start(tmp_path):
    chance = random.Random(1)
    keys = ["TABLE", "SOUND", "SCREEN", "ROTATION", *("PIN_" + role for role in ROLES)]
    pieces = ["GP", "IO", "1", "9", "0", "²", "½", "٣", "-", ".", "\0", "{}", "é", "😀", "SPI", "_"]
    for _ in range(25):
        lines = [
            f"BATTAGLIA_{key} = {''.join(chance.choices(pieces, k=chance.randint(1, 3)))}"
            for key in chance.sample(keys, 6)
        ]
        found = on_pc(tmp_path, {"settings.toml": "\n".join(lines)})
        assert found and all(1 <= line <= 6 and "unread" not in why for _, line, why in found)


def test_settings_alone_reach_the_title_on_a_board_with_gpio_names(room):
    wiring = {role: f"GPIO{number}" for number, role in enumerate(ROLES, 1)}
    settings = "".join(f'BATTAGLIA_PIN_{role} = "{pin}"\n' for role, pin in wiring.items())
    pins = " ".join(wiring.values())
    files = edited("hw/boards.py", "BOARDS = {", f'BOARDS = {{"mine": ("Mine", "esp32", "{pins}"),')
    child = Child(room, settings=settings, files=files, board="mine")
    del child.handheld.drive.extra["hw/boards.py"]  # The simulator knows it, and the game does not.
    assert child.open("options").shows("item_reset")


def test_the_template_and_the_stock_profiles_have_no_slip(tmp_path):
    template = Path(__file__).parents[3] / "workshop/installer/settings.toml"
    files = {"settings.toml": template.read_bytes()}
    files["hw/boards.py"] = game_files()["hw/boards.py"].read_bytes() + b"# Citt\xe0\n"
    assert on_pc(tmp_path, files, None) == on_pc(tmp_path, files, FEATHER_NRF) == []


def test_without_a_board_only_what_holds_for_all_is_checked(tmp_path):
    files = {"settings.toml": "BATTAGLIA_PIN_A = D5\nBATTAGLIA_TABLE = 0", "Settings.toml.txt": ""}
    everywhere = [("Settings.toml.txt", 1, "setting_txt"), ("settings.toml", 2, "setting_table")]
    assert on_pc(tmp_path, files, None) == on_pc(tmp_path, files, "unheard_of") == everywhere
    assert set(on_pc(tmp_path, files)) == {*everywhere, ("settings.toml", 1, "pin_absent")}


def test_the_pc_tries_the_cables_pins_too_and_refuses_a_huge_file(tmp_path):
    found = on_pc(tmp_path, {"settings.toml": "\nBATTAGLIA_PIN_TX = GP2"})
    assert found == [("settings.toml", 2, "pin_unfit")]
    assert on_pc(tmp_path, {"settings.toml": "#" * 70_000})[0][2] == "setting_large"


@pytest.mark.parametrize("board", [PICO, None])
@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("GP15 GP16", "GP51 GP16", "boards_pin"),
        ("GP15 GP16", "GP15 GP20 GP16", "boards_count"),
        ('("SDA", "SCL"', '("sda", "SCL"', "boards_role"),
        ('("Pico", "rp2", _PICO)', '("Pico", _PICO)', "boards_row"),
        ('("Pico", "rp2", _PICO)', '("Pico", "rp2", PICO)', "nameerror"),
        ('("Pico", "rp2"', '("Pico" oops "rp2"', "syntaxerror"),
    ],
)
def test_the_pc_names_the_line_of_a_broken_profile(tmp_path, board, old, new, why):
    files = edited("hw/boards.py", old, new)
    line = files["hw/boards.py"].partition(new)[0].count("\n") + 1
    assert on_pc(tmp_path, files, board) == [("hw/boards.py", line, why)]


def test_the_pc_finds_a_profile_that_uses_a_pin_twice(tmp_path):
    files = edited("hw/boards.py", "GP14 GP15 GP16", "GP14 GP14 GP16")
    assert on_pc(tmp_path, files) == [("settings.toml", 1, "pin_missing")]


def test_profiles_that_are_code_are_not_run(tmp_path):
    assert on_pc(tmp_path, {"hw/boards.py": "raise SystemError"}) == []
