"""`microcontroller.nvm`, erasing as each family of chips does, and losing power mid-write."""

from collections.abc import Callable

PAGE_BYTES = 4096
_ERASE_MS = {"rp2": 45, "nrf": 85, "esp32": 45}


class PowerCut(BaseException):
    """Not an Exception, so device code cannot catch it."""


class Flash:
    def __init__(self, family: str) -> None:
        self.family = family
        blank = b"\0" if family == "esp32" else b"\xff"
        self.data = bytearray(blank * (PAGE_BYTES if family == "rp2" else 2 * PAGE_BYTES))
        self.erases = [0] * (len(self.data) // PAGE_BYTES)
        self.writes = 0
        self.cut: tuple[int, float] | None = None  # Which write loses power, and how far into it.
        self.refusals = 0  # So many writes will raise, half done, as when the radio is in the way.
        self.spend_ms: Callable[[float], None] = lambda _: None

    def __len__(self) -> int:
        return len(self.data)

    def __getitem__(self, part: slice) -> bytearray:
        return self.data[part]

    def __setitem__(self, part: slice | int, value: bytes | bytearray | memoryview) -> None:
        if isinstance(part, int):
            part, value = slice(part, part + 1), bytes([value])  # type: ignore[list-item]
        start, stop, _ = part.indices(len(self.data))
        if stop - start != len(value):
            raise ValueError("Slice and value different lengths.")
        self.writes += 1
        if self.refusals:
            self.refusals -= 1
            self._write(start, bytes(value), 0.6)
            raise RuntimeError("Unable to write to nvm.")
        share = self.cut[1] if self.cut and self.cut[0] == self.writes else None
        erases = sum(self.erases)
        self._write(start, bytes(value), share)
        if share is not None:
            raise PowerCut
        self.spend_ms(1 + (sum(self.erases) - erases) * _ERASE_MS[self.family])

    def _write(self, start: int, value: bytes, share: float | None) -> None:
        stop = start + len(value)
        if self.family == "rp2" and self.data[start:stop] == b"\xff" * len(value):
            self._program(start, value, share)
            return
        after = self.data[:start] + value + self.data[stop:]
        if self.family == "esp32":  # The whole blob is deleted, then stored again.
            self.erases = [count + 1 for count in self.erases]
            self.data[:] = after if share is None or share >= 1 else bytes(len(after))
            return
        for page in range(start // PAGE_BYTES, (stop - 1) // PAGE_BYTES + 1):
            self.erases[page] += 1
            first = page * PAGE_BYTES
            if share is not None and share < 0.5:  # Half erased: some bits have risen, not all.
                for at in range(first, first + PAGE_BYTES):
                    self.data[at] |= (at * 37 & 0xFF) if at * 7 % 50 < share * 100 else 0
                return
            self.data[first : first + PAGE_BYTES] = b"\xff" * PAGE_BYTES
            content = bytes(after[first : first + PAGE_BYTES]).rstrip(b"\xff")
            self._program(first, content, None if share is None else 2 * share - 1)
            if share is not None:
                return

    def _program(self, start: int, value: bytes, share: float | None) -> None:
        done = len(value) if share is None else int(share * len(value))
        self.data[start : start + done] = value[:done]
        if done < len(value):
            self.data[start + done] = value[done] | 0x55  # Only some of its bits have fallen.
