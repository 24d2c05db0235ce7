"""The jobs that a pin can have."""

NO_PIN = "-"
PIN_SETTING = "BATTAGLIA_PIN_"  # With a role after it, a key of settings.toml.
MACROPAD = "adafruit_macropad_rp2040"  # Its own screen is an SH1106 on SPI.

I2C_ROLES = ("SCL", "SDA")
SPI_ROLES = ("SCK", "MOSI", "RESET", "DC", "CS")
BUTTON_ROLES = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")
OPTIONAL_ROLES = ("TX", "RX", "PIEZO", "RESET", "CS")
