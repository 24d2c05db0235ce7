"""A Feather nRF52840 Express on battery power, with a display and six buttons."""

from pathlib import Path

from sim.nrf.air import SLICE_MS, Air
from sim.nrf.cpu import FLASH_BYTES, RAM, RAM_BYTES, Cpu, Fault, Firmware
from sim.nrf.drive_flash import DriveFlash
from sim.nrf.gap import Gap
from sim.nrf.gatt import Gatt
from sim.nrf.heap import Heap, weigh
from sim.nrf.softdevice import SoftDevice
from sim.nrf.wires import GPIO, Wires
from sim.parts.cable import End

_SLICE_INSTRUCTIONS = round(64_000 * SLICE_MS / 1.5)  # 64 MHz, and 1.5 cycles for each.
_SLICES_PER_TICK = 4

_FACTORY_DATA, _PERIPHERALS, _SYSTEM = 0x1000_0000, 0x4000_0000, 0xE000_0000
_SLOW_CLOCK_STARTED, _RESET_REASON, _RTC_COUNTER = 0x4000_0104, 0x4000_0400, 0x4002_4504
_SOFTWARE_RESET = 4
_LEFT_OUT = ("SystemInit", "analogin_init", "common_hal_neopixel_write")


class Feather:
    """A Board of sim/emulated.py. It can also weigh its heap, and suffer a hard fault."""

    cpu: Cpu
    softdevice: SoftDevice
    _resetting: bool

    def __init__(self, firmware: Firmware, drive: Path, air: Air, socket: End) -> None:
        self.radio_log: list[str] = []  # SoftDevice events, refused calls and flash writes.
        self.naps: list[float] = []  # When time.sleep() was called since power-on, in ms.
        self.frame_began_ms = 0.0  # When the program last looked at the buttons.
        self.largest_allocation = 0  # In bytes. Set it to 0 to count afresh.
        self._printed, self._typed = bytearray(), bytearray()
        self._read_to = 0
        self._firmware, self._air = firmware, air
        self._drive = DriveFlash(drive)
        self._wires = Wires(air, socket)
        self._identity = air.chance.randbytes(8)
        self._switch_on(bytes(firmware.flash))

    def button(self, name: str, pressed: bool) -> None:
        self._wires.button(name, pressed)

    def pages(self) -> bytes:
        return self._wires.oled.pages()

    def pixel_changes(self) -> list[float]:
        changes, self._wires.pixel_changes = self._wires.pixel_changes, []
        return changes

    def power_cycle(self) -> None:
        self.softdevice.sd_softdevice_disable()
        self._switch_on(self.cpu.read(0, FLASH_BYTES))

    def switch_off(self) -> None:
        """Until the next power_cycle()."""
        self.softdevice.sd_softdevice_disable()
        self.softdevice.halted_until_ms = float("inf")

    def short_clock(self, shorted: bool) -> None:
        self._wires.short_clock(shorted)

    def console(self) -> str:
        text = self.transcript()
        start, self._read_to = self._read_to, len(text)
        return text[start:]

    def transcript(self) -> str:
        return self._printed.decode(errors="ignore").replace("\r", "")

    def type(self, keys: str) -> None:
        """chr(3) does not interrupt."""
        self._typed += keys.encode()

    def counters(self) -> dict[str, float]:
        return {
            "i2c_bytes": self._wires.oled.bytes_received,
            "sector_erases": self.softdevice.erases,
            "asleep_ms": self._asleep_ms,
            "lit": self._wires.oled.lit,
        }

    def heap(self) -> Heap | None:
        """None while the program is busy, when the heap may be half way through a change."""
        return weigh(self.cpu) if self.asleep else None

    def hard_fault(self) -> None:
        self.asleep, self._owed_ms = False, 0.0
        self.cpu.jump(self._firmware["HardFault_Handler"])

    def step(self) -> None:
        """Live through one slice of time."""
        self._slices += 1
        if self._slices % _SLICES_PER_TICK == 0:
            self._tick_due = True
        if self._air.now_ms < self.softdevice.halted_until_ms:
            return
        try:
            self._run_slice()
        except Fault as fault:
            self._printed += f"\n[hard fault: {fault}]\n".encode()
            self.hard_fault()
        self._asleep_ms += SLICE_MS * self.asleep
        if self._resetting:
            self.softdevice.sd_softdevice_disable()
            self._reset(self.cpu.read(0, FLASH_BYTES), self.cpu.read(RAM, RAM_BYTES))
            self.cpu.pack("I", _RESET_REASON, _SOFTWARE_RESET)

    def _run_slice(self) -> None:
        if self.asleep and not (self._tick_due or self.softdevice.has_events()):
            return
        cpu = self.cpu
        cpu.pack("I", _RTC_COUNTER, self._slices * 8)
        if (self._tick_due or self.softdevice.has_events()) and self._interruptible():
            if self._tick_due and cpu.unpack("I", self._firmware["tick_enable_count"])[0]:
                cpu.call("supervisor_tick")
            if self.softdevice.has_events():
                cpu.call("SWI2_EGU2_IRQHandler")
            self._tick_due = self.asleep = False
        if self._owed_ms >= SLICE_MS:
            self._owed_ms -= SLICE_MS
        else:
            cpu.run(_SLICE_INSTRUCTIONS)

    def _interruptible(self) -> bool:
        (critical,) = self.cpu.unpack("8xI", self._firmware["nrf_nvic_state"])
        return not (critical or self.cpu.masked())

    def _switch_on(self, flash: bytes) -> None:
        self._wires.oled.reset()
        self.naps.clear()
        self._asleep_ms = 0.0
        self._reset(flash, self._air.chance.randbytes(RAM_BYTES))

    def _reset(self, flash: bytes, ram: bytes) -> None:
        self._slices, self._owed_ms = 0, 0.0
        self.asleep = self._tick_due = self._resetting = False
        cpu = self.cpu = Cpu(self._firmware, flash, ram)
        # Registers are plain memory: the drivers that would wait on one are replaced.
        for start in (_FACTORY_DATA, _PERIPHERALS, GPIO, _SYSTEM):
            cpu.map(start, 256 << 10)
        cpu.write(_FACTORY_DATA + 0x60, self._identity)
        cpu.pack("I", _SLOW_CLOCK_STARTED, 1)
        for name in _LEFT_OUT:
            cpu.replace(name, lambda: None)
        cpu.replace("reset_cpu", self._ask_for_reset)
        cpu.replace("port_idle_until_interrupt", self._idle)
        cpu.replace("sd_app_evt_wait", self._idle)
        cpu.replace("common_hal_time_delay_ms", self._nap)
        cpu.replace("common_hal_mcu_delay_us", lambda us: self._wait(us / 1000))
        cpu.replace("common_hal_os_urandom", self._random)
        cpu.replace("board_serial_write_substring", self._print)
        cpu.replace("board_serial_bytes_available", lambda: len(self._typed))
        cpu.replace("board_serial_read", lambda: self._typed.pop(0))
        cpu.watch("gc_alloc", self._allocated)
        cpu.watch("common_hal_keypad_eventqueue_get_into", self._looked_at_buttons)
        self._wires.attach(cpu, self._wait)
        self._drive.attach(cpu, self._wait)
        self.softdevice = SoftDevice(cpu, self._air, self.radio_log)
        gap = Gap(self.softdevice, self._identity[:5] + bytes([self._identity[5] | 0xC0]))
        self.softdevice.serve(gap, Gatt(self.softdevice, gap))

    def _wait(self, duration_ms: float) -> None:
        """The program waits for a peripheral; interrupts go on."""
        self._owed_ms += duration_ms
        if self._owed_ms >= 4 * SLICE_MS:
            self._owed_ms -= SLICE_MS / 2  # On average, what is left of this slice.
            self.cpu.pause()

    def _idle(self) -> None:
        if not self.cpu.unpack("I", self._firmware["callback_head"])[0]:
            self.asleep = True
            self.cpu.pause()

    def _nap(self) -> None:
        self.naps.append(self._air.now_ms)
        self.cpu.jump(self._firmware["mp_hal_delay_ms"])

    def _ask_for_reset(self) -> None:
        self._resetting = True
        self.cpu.pause()

    def _random(self, into: int, size: int) -> bool:
        self.cpu.write(into, self._air.chance.randbytes(size))
        return True

    def _looked_at_buttons(self, _queue: int) -> None:
        self.frame_began_ms = self._air.now_ms

    def _allocated(self, size: int) -> None:
        self.largest_allocation = max(self.largest_allocation, size)

    def _print(self, text: int, size: int) -> None:
        self._printed += self.cpu.read(text, size)
