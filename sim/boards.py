"""The boards that the simulator can be: their pins, as CircuitPython 10.2.1 names them."""

import re
from dataclasses import dataclass
from typing import Any

from hw.boards import BOARDS, ROLES
from hw.settings import NO_PIN
from hw.settings.wiring import with_spi_screen
from sim.drive import Drive
from sim.refusal import Refusal

Profiles = dict[str, tuple[str, str, str]]  # As in hw/boards.py.

# Each word is a chip's pin, then its names in the `board` module.
_PICO = """
    0=GP0 1=GP1 2=GP2 3=GP3 4=GP4 5=GP5 6=GP6 7=GP7 8=GP8 9=GP9 10=GP10 11=GP11 12=GP12 13=GP13
    14=GP14 15=GP15 16=GP16 17=GP17 18=GP18 19=GP19 20=GP20 21=GP21 22=GP22 23=SMPS_MODE,GP23
    24=VBUS_SENSE,GP24 25=LED,GP25 26=GP26_A0,GP26,A0 27=GP27_A1,GP27,A1 28=GP28_A2,GP28,A2
    29=A3,VOLTAGE_MONITOR
"""
_PICO_W = """
    0=GP0 1=GP1 2=GP2 3=GP3 4=GP4 5=GP5 6=GP6 7=GP7 8=GP8 9=GP9 10=GP10 11=GP11 12=GP12 13=GP13
    14=GP14 15=GP15 16=GP16 17=GP17 18=GP18 19=GP19 20=GP20 21=GP21 22=GP22 CYW1=SMPS_MODE
    CYW0=LED CYW2=VBUS_SENSE 26=GP26_A0,GP26,A0 27=GP27_A1,GP27,A1 28=GP28_A2,GP28,A2
    29=VOLTAGE_MONITOR,A3
"""
_FEATHER_RP2040 = """
    26=A0 27=A1 28=A2 29=A3 24=D24 25=D25 18=SCK 19=MOSI 20=MISO 1=D0,RX 0=D1,TX 6=D4 2=SDA 3=SCL
    7=D5 8=D6 9=D9 10=D10 11=D11 12=D12 13=LED,D13 4=BUTTON,BOOT 16=NEOPIXEL
"""
_XIAO_RP2040 = """
    26=A0,D0 27=A1,D1 28=A2,D2 29=A3,D3 6=SDA,D4 7=SCL,D5 0=TX,D6 1=RX,D7 2=SCK,D8 4=MISO,D9
    3=MOSI,D10 16=LED_GREEN 17=LED_RED 25=LED_BLUE,LED 12=NEOPIXEL 11=NEOPIXEL_POWER
"""
_ZERO = """
    0=GP0,TX 1=GP1,RX 2=GP2 3=GP3 4=GP4 5=GP5 6=GP6 7=GP7 8=GP8 9=GP9 10=GP10 11=GP11 12=GP12
    13=GP13 14=GP14 15=GP15 16=GP16,NEOPIXEL 17=GP17 18=GP18 19=GP19 20=GP20 21=GP21 22=GP22 23=GP23
    24=GP24 25=GP25 26=GP26_A0,GP26,A0 27=GP27_A1,GP27,A1 28=GP28_A2,GP28,A2 29=GP29_A3,GP29,A3
"""
_MACROPAD = """
    1=KEY1 2=KEY2 3=KEY3 4=KEY4 5=KEY5 6=KEY6 7=KEY7 8=KEY8 9=KEY9 10=KEY10 11=KEY11 12=KEY12 13=LED
    14=SPEAKER_ENABLE 16=SPEAKER 0=ENCODER_SWITCH,BUTTON 17=ENCODER_A,ROTA 18=ENCODER_B,ROTB
    19=NEOPIXEL 20=SDA 21=SCL 22=OLED_CS 23=OLED_RESET 24=OLED_DC 26=SCK 27=MOSI 28=MISO
"""
_FEATHER_NRF = """
    P0_04=A0 P0_05=A1 P0_30=A2 P0_28=A3 P0_02=A4 P0_03=A5 P0_31=AREF P0_29=VOLTAGE_MONITOR,BATTERY
    P1_02=SWITCH P0_09=NFC1 P0_10=NFC2,D2 P1_08=D5 P0_07=D6 P0_26=D9 P0_27=D10 P0_06=D11 P0_08=D12
    P1_09=D13 P0_16=NEOPIXEL P1_14=NEOPIXEL_POWER P0_14=SCK P0_13=MOSI P0_15=MISO P0_25=TX
    P0_24=RX P0_11=SCL P0_12=SDA P1_15=L,LED,RED_LED,D3 P1_10=BLUE_LED
"""
_XIAO = """
    P0_02=A0,D0 P0_03=A1,D1 P0_28=A2,D2 P0_29=A3,D3 P0_04=A4,D4,SDA P0_05=A5,D5,SCL P0_09=NFC1
    P0_10=NFC2 P1_11=D6,TX P1_12=D7,RX P1_13=D8,SCK P1_14=D9,MISO P1_15=D10,MOSI P0_26=LED,LED_RED
    P0_06=LED_BLUE P0_30=LED_GREEN P1_08=IMU_PWR P0_27=IMU_SCL P0_07=IMU_SDA P0_11=IMU_INT1
    P1_10=MIC_PWR P1_00=PDM_CLK P0_16=PDM_DATA P0_14=READ_BATT_ENABLE P0_31=VBATT
    P0_17=CHARGE_STATUS P0_13=CHARGE_RATE
"""
_FEATHER_ESP32 = """
    0=BUTTON,BOOT0,D0 3=SDA,D3 4=SCL,D4 5=D5 6=D6 7=I2C_POWER,D7 8=A5,D8 9=D9 10=D10 11=D11 12=D12
    13=LED,D13,L 14=A4,D14 15=A3,D15 16=A2,D16 17=A1,D17 18=A0,D18 21=NEOPIXEL_POWER 33=NEOPIXEL
    35=MOSI,D35 36=SCK,D36 37=MISO,D37 38=RX,D38 39=TX,D39
"""

_MODELS = {
    "raspberry_pi_pico": ("RP2040", _PICO),
    "raspberry_pi_pico_w": ("RP2040", _PICO_W),
    "raspberry_pi_pico2": ("RP2350", _PICO),
    "raspberry_pi_pico2_w": ("RP2350", _PICO_W),
    "adafruit_feather_rp2040": ("RP2040", _FEATHER_RP2040),
    "seeeduino_xiao_rp2040": ("RP2040", _XIAO_RP2040),
    "waveshare_rp2040_zero": ("RP2040", _ZERO),
    "adafruit_macropad_rp2040": ("RP2040", _MACROPAD),
    "feather_nrf52840_express": ("nRF52840", _FEATHER_NRF),
    "Seeed_XIAO_nRF52840_Sense": ("nRF52840", _XIAO),
    "adafruit_feather_esp32s3_nopsram": ("Espressif", _FEATHER_ESP32),
    "adafruit_feather_esp32s3_4mbflash_2mbpsram": ("Espressif", _FEATHER_ESP32),
}
_PLATFORMS = {"rp2": "RP2040", "nrf": "nRF52840", "esp32": "Espressif"}
PICO = "raspberry_pi_pico"
FEATHER_NRF = "feather_nrf52840_express"
FEATHER_ESP32 = "adafruit_feather_esp32s3_nopsram"


@dataclass(frozen=True)
class Board:
    id: str
    name: str
    family: str
    platform: str
    pins: dict[str, str]  # A name in the `board` module, to the chip's pin.
    wiring: dict[str, str]  # A role, to the name of its pin in the reference wiring.

    @property
    def has_radio(self) -> bool:
        return self.family != "rp2"


def profiles_on(drive: Drive) -> Profiles:
    """Ours, and those in the drive's own hw/boards.py. If that is broken, the handheld says so."""
    scope: dict[str, Any] = {"__builtins__": {}}
    try:
        exec(drive.read("hw/boards.py") or b"", scope)
        own = {key: (name, family, pins) for key, (name, family, pins) in scope["BOARDS"].items()}
        return BOARDS | {key: own[key] for key in own if len(own[key][2].split()) == len(ROLES)}
    except Exception:
        return BOARDS


def board_named(board_id: str, profiles: Profiles = BOARDS) -> Board:
    if board_id not in profiles:
        known = ", ".join(profiles)
        raise Refusal(
            f"hw/boards.py has no board {board_id}, or has a mistake in it; known: {known}"
        )
    name, family, wiring = profiles[board_id]
    if family not in _PLATFORMS:
        raise Refusal(f"hw/boards.py: {board_id}'s chip family must be rp2, nrf or esp32")
    roles = dict(zip(ROLES, wiring.split(), strict=True))
    if board_id not in _MODELS:
        return Board(
            board_id, name, family, _PLATFORMS[family], _invented_pins(family, roles), roles
        )
    platform, listing = _MODELS[board_id]
    pairs = [word.split("=") for word in listing.split()]
    pins = {alias: pin for pin, aliases in pairs for alias in aliases.split(",")}
    if not set(roles.values()) <= {*pins, NO_PIN} and profiles is not BOARDS:
        return board_named(board_id)  # Nobody can wire a pin that is not there.
    return Board(board_id, name, family, platform, pins, roles)


def _invented_pins(family: str, roles: dict[str, str]) -> dict[str, str]:
    """A user's own board has the pins that its profile names, and those for an SPI screen."""
    names = sorted({*roles.values(), *with_spi_screen(roles, "").values(), "LED"} - {NO_PIN})
    if family == "nrf":
        return {name: f"P0_{number:02}" for number, name in enumerate(names)}
    return {name: re.sub(r"^(GP|GPIO|IO)(?=\d+$)", "", name) for name in names}


def board_for(link: str | None, chosen: str | None, profiles: Profiles = BOARDS) -> str:
    """The board that --link and --board ask for."""
    board_id = chosen or (FEATHER_NRF if link == "ble" else PICO)
    if not board_named(board_id, profiles).has_radio and link == "ble":
        raise Refusal(f"{board_id} has no BLE; leave out --board, or choose {FEATHER_NRF}")
    return board_id
