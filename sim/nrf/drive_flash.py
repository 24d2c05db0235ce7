"""The QSPI flash chip beside the processor, holding a FAT copy of a folder."""

import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from sim.nrf.cpu import Cpu

_CHIP_BYTES, _SECTOR_BYTES = 2 << 20, 4096
_REPLIES = {0x9F: b"\xc8\x40\x15", 0x35: b"\x02"}  # A GD25Q16C, with quad mode on.


class DriveFlash:
    def __init__(self, folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            image = Path(scratch, "drive.img")
            kilobytes = str((_CHIP_BYTES - _SECTOR_BYTES) // 1024)  # Firmware keeps one sector.
            for command in (
                ["mkfs.vfat", "-F12", "-s2", "-n", "CIRCUITPY", "-C", str(image), kilobytes],
                ["mcopy", "-s", "-i", str(image), *map(str, sorted(folder.iterdir())), "::"],
            ):
                subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            self._memory = bytearray(image.read_bytes().ljust(_CHIP_BYTES, b"\xff"))

    def attach(self, cpu: Cpu, wait: Callable[[float], None]) -> None:
        def ask(command: int, reply: int, size: int) -> bool:
            cpu.write(reply, _REPLIES.get(command, bytes(size))[:size])
            return True

        def read(address: int, into: int, size: int) -> bool:
            cpu.write(into, bytes(self._memory[address : address + size]))
            wait(size / 8000)  # Four lines at 16 MHz.
            return True

        def write(address: int, source: int, size: int) -> bool:
            for at, byte in enumerate(cpu.read(source, size), address):
                self._memory[at] &= byte
            return True

        def erase(_command: int, address: int) -> bool:
            self._memory[address : address + _SECTOR_BYTES] = b"\xff" * _SECTOR_BYTES
            wait(45)
            return True

        for name in ("init", "init_device", "command", "write_command"):
            cpu.replace("spi_flash_" + name, lambda: True)
        cpu.replace("spi_flash_read_command", ask)
        cpu.replace("spi_flash_read_data", read)
        cpu.replace("spi_flash_write_data", write)
        cpu.replace("spi_flash_sector_command", erase)
