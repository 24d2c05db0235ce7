"""Every setting of release 2's settings.toml still has its effect."""

import pytest

from playing import Child, into_battle
from sim.boards import FEATHER_NRF
from sim.parts.oled import Oled

ROLES = "SDA SCL TX RX UP DOWN LEFT RIGHT A B PIEZO"
PINS = "GP20 GP21 GP8 GP9 GP2 GP3 GP6 GP7 GP18 GP19 GP22"
MOVED = dict(zip(ROLES.split(), PINS.split(), strict=True))
MOVED_SPI = {"SCK": "GP18", "MOSI": "GP19", "RESET": "GP20", "DC": "GP21", "CS": "GP22"}


def settings(**values):
    return "".join(f'BATTAGLIA_{name} = "{value}"\n' for name, value in values.items())


def rewired(room, pins, more="", **parts):
    named = settings(**{"PIN_" + role: pin for role, pin in pins.items()})
    child = Child(room, settings=named + more, **parts)
    child.handheld.wiring |= pins
    return child


@pytest.mark.parametrize(("language", "title"), [("it", "Giochi"), ("en", "Games")])
def test_the_language(room, language, title):
    assert Child(room, language).open().until("title_home").glance.reads(title)


@pytest.mark.parametrize("sound", ["on", "off"])
def test_the_sound(room, sound):
    assert Child(room, settings=settings(SOUND=sound)).open("options").until("item_sound_" + sound)


def test_the_table(room):
    child = Child(room, settings=settings(TABLE=99), board=FEATHER_NRF).open("naval", "radio")
    assert child.until("say_table").glance.reads("99", large=True)


@pytest.mark.parametrize("screen", ["SSD1306", "SH1106", "SSD1306-SPI", "SH1106-SPI"])
def test_the_screen(room, screen):
    chip, _, spi = screen.partition("-")
    pins = MOVED_SPI if spi else {}
    child = rewired(room, pins, settings(SCREEN=screen), oled=Oled(chip, spi=bool(spi)))
    assert child.open().until("title_home")


def test_the_rotation(room):
    upright, turned = (Child(room, settings=settings(ROTATION=angle)) for angle in (0, 180))
    upright.open("options").until("item_reset")
    turned.tap("a", then_ms=1000).tap("left a", then_ms=1000)
    assert turned.handheld.oled.rows() == [row[::-1] for row in upright.handheld.oled.rows()[::-1]]


def test_every_pin_moves(room):
    moved, usual = rewired(room, MOVED), Child(room)
    room.join(moved.handheld, usual.handheld)
    home = moved.open().until("title_home").handheld.pages()
    for there, back in (("down", "up"), ("right", "left"), ("a", "b")):
        assert moved.tap(there, then_ms=1000).handheld.pages() != home
        assert moved.tap(back, then_ms=1000).until("title_home").handheld.pages() == home
    assert moved.tap("a", then_ms=10).handheld.tone_hertz
    into_battle(moved.restart(), usual)


def test_pins_may_be_left_out(room):
    child = Child(room, settings=settings(PIN_TX="none", PIN_RX="none", PIN_PIEZO="none"))
    assert not child.open().until("title_home").tap("a", then_ms=10).handheld.tone_hertz
