"""The smallest program that moves a cursor and a label with the game's libraries."""

import time

import board
import busio
import displayio
import keypad
import terminalio
from adafruit_display_text.label import Label
from adafruit_displayio_ssd1306 import SSD1306
from i2cdisplaybus import I2CDisplayBus

displayio.release_displays()
bus = I2CDisplayBus(busio.I2C(board.GP5, board.GP4, frequency=400_000), device_address=0x3C)
display = SSD1306(bus, width=128, height=64, auto_refresh=False)
palette = displayio.Palette(1)
palette[0] = 0xFFFFFF
cursor = displayio.TileGrid(displayio.Bitmap(6, 6, 1), pixel_shader=palette)
label = Label(terminalio.FONT, text="A1", scale=2, x=66, y=12)
display.root_group = displayio.Group()
display.root_group.append(cursor)
display.root_group.append(label)
display.refresh()
pins = (board.GP10, board.GP11, board.GP12, board.GP13)
keys = keypad.Keys(pins, value_when_pressed=False, interval=0.01)
event = keypad.Event()


def step() -> None:
    time.sleep(0.005)
    if keys.events.get_into(event) and event.pressed:
        cursor.x = (cursor.x + (0, 0, -6, 6)[event.key_number]) % 60
        cursor.y = (cursor.y + (-6, 6, 0, 0)[event.key_number]) % 60
        label.text = "ABCDEFGHIL"[cursor.x // 6] + str(cursor.y // 6 + 1)
        display.refresh()


while True:
    step()
