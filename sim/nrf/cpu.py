"""A Cortex-M4 that runs a firmware ELF, with chosen functions replaced by Python."""

import bisect
import inspect
import struct
from collections.abc import Callable
from typing import Any

import unicorn
from elftools.elf.elffile import ELFFile
from unicorn import arm_const as arm

FLASH_BYTES = 1 << 20
RAM, RAM_BYTES = 0x2000_0000, 256 << 10

_ARGUMENTS = (arm.UC_ARM_REG_R0, arm.UC_ARM_REG_R1, arm.UC_ARM_REG_R2, arm.UC_ARM_REG_R3)
_STACKED = (*_ARGUMENTS, arm.UC_ARM_REG_R12, arm.UC_ARM_REG_LR, arm.UC_ARM_REG_PC)
_FRAME_BYTES = 104  # What the processor pushes for an interrupt while the FPU is in use.
_TRAP = b"\x00\xdf\x70\x47"  # svc 0; bx lr
_SVC_EXCEPTION = 2
_THUMB_STATE = 1 << 24
_RETURN = 0x1000  # Where `call` comes back to: in the SoftDevice's flash, which is empty here.
_CALL_LIMIT = 20_000_000


class Fault(Exception):
    """The processor did something that would be a hard fault."""


class Firmware:
    """The flash contents and the symbols of an ELF file."""

    def __init__(self, path: str) -> None:
        self.flash = bytearray(b"\xff" * FLASH_BYTES)
        self.symbols: dict[str, list[int]] = {}  # Static names can repeat.
        self._functions: list[tuple[int, str]] = []
        with open(path, "rb") as file:
            elf: Any = ELFFile(file)
            for segment in elf.iter_segments("PT_LOAD"):
                start, data = segment["p_paddr"], segment.data()
                self.flash[start : start + len(data)] = data
            self.vectors: int = elf.get_section_by_name(".isr_vector")["sh_addr"]
            for symbol in elf.get_section_by_name(".symtab").iter_symbols():
                address = symbol["st_value"]
                if symbol["st_info"]["type"] == "STT_FUNC":
                    address &= ~1
                    self._functions.append((address, symbol.name))
                self.symbols.setdefault(symbol.name, []).append(address)
        self._functions.sort()

    def __getitem__(self, name: str) -> int:
        (address,) = self.symbols[name]
        return address

    def function_at(self, address: int) -> str:
        return self._functions[bisect.bisect(self._functions, (address + 1, "")) - 1][1]


class Cpu:
    def __init__(self, firmware: Firmware, flash: bytes, ram: bytes) -> None:
        self.firmware = firmware
        self._replacements: dict[int, tuple[Callable[..., int | None], tuple[int, ...]]] = {}
        self.uc: Any = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB)
        uc = self.uc
        uc.ctl_set_cpu_model(arm.UC_CPU_ARM_CORTEX_M4)
        uc.mem_map(0, FLASH_BYTES, unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC)
        self.map(RAM, RAM_BYTES)
        self.write(0, flash)
        self.write(RAM, ram)
        self._calling = False
        self._trap(_RETURN, lambda: uc.emu_stop())
        uc.hook_add(unicorn.UC_HOOK_INTR, self._on_exception)
        stack, start = self.unpack("II", firmware.vectors)
        uc.reg_write(arm.UC_ARM_REG_SP, stack)
        self.jump(start)

    def map(self, address: int, size: int) -> None:
        self.uc.mem_map(address, size, unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE)

    def read(self, address: int, size: int) -> bytes:
        return bytes(self.uc.mem_read(address, size)) if size else b""

    def write(self, address: int, data: bytes) -> None:
        self.uc.mem_write(address, data)

    def unpack(self, layout: str, address: int) -> tuple[Any, ...]:
        return struct.unpack("<" + layout, self.read(address, struct.calcsize("<" + layout)))

    def pack(self, layout: str, address: int, *values: object) -> None:
        self.write(address, struct.pack("<" + layout, *values))

    def replace(self, name: str, function: Callable[..., int | None]) -> None:
        """`function` gets up to four arguments, and returns the result or None."""
        for address in self.firmware.symbols[name]:
            self._trap(address, function)

    def watch(self, name: str, note: Callable[[int], None]) -> None:
        """Tell `note` the first argument of every call of a function, which still runs."""

        def called(uc: Any, *_: object) -> None:
            note(uc.reg_read(arm.UC_ARM_REG_R0))

        address = self.firmware[name]
        self.uc.hook_add(unicorn.UC_HOOK_CODE, called, begin=address, end=address)

    def run(self, instructions: int) -> None:
        try:
            self.uc.emu_start(self.uc.reg_read(arm.UC_ARM_REG_PC) | 1, 0, count=instructions)
        except unicorn.UcError as error:
            raise Fault(f"{error} in {self.where()}") from None

    def pause(self) -> None:
        """From a replacement: end the current `run` early. A `call` always goes on."""
        if not self._calling:
            self.uc.emu_stop()

    def jump(self, address: int) -> None:
        self.uc.reg_write(arm.UC_ARM_REG_PC, address | 1)

    def call(self, name: str, *arguments: int) -> int:
        """Run a firmware function to its end, on top of whatever was running, as interrupts do."""
        uc = self.uc
        context = uc.context_save()
        frame = (uc.reg_read(arm.UC_ARM_REG_SP) - _FRAME_BYTES) & ~7
        self.pack("7I", frame, *map(uc.reg_read, _STACKED))  # The garbage collector looks here.
        uc.reg_write(arm.UC_ARM_REG_SP, frame)
        uc.reg_write(arm.UC_ARM_REG_XPSR, _THUMB_STATE)
        uc.reg_write(arm.UC_ARM_REG_LR, _RETURN | 1)
        for register, value in zip(_ARGUMENTS, arguments, strict=False):
            uc.reg_write(register, value)
        self.jump(self.firmware[name])
        self._calling = True
        try:
            self.run(_CALL_LIMIT)
        finally:
            self._calling = False
        if uc.reg_read(arm.UC_ARM_REG_PC) != _RETURN + 2:
            raise Fault(f"{name} did not return, and is in {self.where()}")
        result: int = uc.reg_read(arm.UC_ARM_REG_R0)
        uc.context_restore(context)
        return result

    def masked(self) -> bool:
        return bool(self.uc.reg_read(arm.UC_ARM_REG_PRIMASK))

    def where(self) -> str:
        here, caller = map(self.uc.reg_read, (arm.UC_ARM_REG_PC, arm.UC_ARM_REG_LR))
        return f"{self.firmware.function_at(here)} (lr: {self.firmware.function_at(caller)})"

    def _trap(self, address: int, function: Callable[..., int | None]) -> None:
        self.write(address, _TRAP)
        self._replacements[address] = (
            function,
            _ARGUMENTS[: len(inspect.signature(function).parameters)],
        )

    def _on_exception(self, uc: Any, number: int, _: object) -> None:
        if number != _SVC_EXCEPTION:
            raise Fault(f"exception {number} in {self.where()}")
        replacement = self._replacements.get(uc.reg_read(arm.UC_ARM_REG_PC) - 2)
        if not replacement:
            raise NotImplementedError(f"not modelled: {self.where()}")
        function, registers = replacement
        result = function(*map(uc.reg_read, registers))
        if result is not None:
            uc.reg_write(arm.UC_ARM_REG_R0, result & 0xFFFF_FFFF)
