"""An OLED controller as its bus sees it. The simulator shows only what is decoded here."""

WIDTH, HEIGHT = 128, 64
_ARGUMENTS = {0x21: 2, 0x22: 2} | dict.fromkeys(b"\x20\x81\x8d\xa8\xad\xd3\xd5\xd9\xda\xdb", 1)
_ROW_OF = [bytes(b".#"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]


class Oled:
    def __init__(self, chip: str = "SSD1306", address: int = 0x3C, spi: bool = False) -> None:
        self.spi = spi
        self.chip = chip
        self.address = address
        self.attached = True
        self.bytes_received = 0
        self.reset()

    def reset(self) -> None:
        self._columns = 132 if self.chip == "SH1106" else WIDTH
        self._memory = bytearray(b"\xa5\x3c\x69" * 44 * 8)[: self._columns * 8]  # Noise, at first.
        self.lit = False
        self.contrast = 0x7F
        self._window = [0, WIDTH - 1, 0, 7]
        self._column = self._page = 0
        self._command: list[int] = []

    def attach(self, attached: bool) -> None:
        """Pull its wires off or put them back. It forgets everything, as it has lost power."""
        self.attached = attached
        self.reset()

    def pages(self) -> bytes:
        """What is shown: 8 rows of 128 bytes, each byte a column of 8 pixels, lowest bit on top."""
        if not self.lit:
            return bytes(WIDTH * 8)
        if self._columns == WIDTH:
            return bytes(self._memory)
        return b"".join(self._memory[page * 132 + 2 :][:WIDTH] for page in range(8))

    def rows(self) -> list[str]:
        """What is shown, as 64 rows of # and ."""
        pages = self.pages()
        lines = [pages[page * WIDTH : (page + 1) * WIDTH] for page in range(8)]
        return [line.translate(table).decode() for line in lines for table in _ROW_OF]

    def shift(self, data: bytes, are_pixels: bool) -> None:
        """Bytes by SPI."""
        self.bytes_received += len(data)
        if are_pixels:
            self._store(data)
        else:
            for byte in data:
                self._obey(byte)

    def receive(self, data: bytes) -> None:
        """One I2C message. Its first byte alone only asks whether the screen is there."""
        self.bytes_received += len(data) + 1 if data[1:] else 0  # The address comes first.
        if data[:1] == b"\x40":
            self._store(data[1:])
        else:
            for byte in data[1::2]:  # Each behind its own 0x80.
                self._obey(byte)

    def _store(self, pixels: bytes) -> None:
        paged = self.chip == "SH1106"
        left, right, top, bottom = (0, 131, self._page, self._page) if paged else self._window
        while pixels:
            run, at = pixels[: right + 1 - self._column], self._page * self._columns + self._column
            self._memory[at : at + len(run)] = run
            pixels = pixels[len(run) :]
            self._column += len(run)
            if self._column > right:
                self._column = left
                self._page = top if self._page >= bottom else self._page + 1

    def _obey(self, byte: int) -> None:
        self._command.append(byte)
        code, *values = self._command
        paged = self.chip == "SH1106"
        # An SH1106 has no window commands, and takes their arguments for commands of their own.
        if len(values) < (0 if paged and code <= 0x22 else _ARGUMENTS.get(code, 0)):
            return
        self._command = []
        if code in (0xAE, 0xAF):
            self.lit = code == 0xAF
        elif code == 0x81:
            self.contrast = values[0]
        elif paged and code < 0x20:
            low, high = (code, self._column >> 4) if code < 16 else (self._column & 15, code & 15)
            self._column = min(high << 4 | low, 131)
        elif paged and 0xB0 <= code <= 0xB7:
            self._page = code & 7
        elif not paged and code == 0x21:
            self._window[:2] = [value & 127 for value in values]
            self._column = self._window[0]
        elif not paged and code == 0x22:
            self._window[2:] = [value & 7 for value in values]
            self._page = self._window[2]
