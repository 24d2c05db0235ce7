"""Watches the firmware's heap from outside, so that the program cannot tell."""

from dataclasses import dataclass

from sim.nrf.cpu import RAM, RAM_BYTES, Cpu

_BLOCK_BYTES = 16


@dataclass(frozen=True)
class Heap:
    free: int
    used: int
    largest_block: int


def weigh(cpu: Cpu) -> Heap:
    """What gc would report after a collection. Only while the program sleeps."""
    before = cpu.read(RAM, RAM_BYTES)
    cpu.call("gc_collect")
    free, used = (cpu.call(name) >> 1 for name in ("gc_mem_free", "gc_mem_alloc"))
    cpu.call("gc_info", RAM)  # The SoftDevice's RAM is spare here.
    blocks, unclaimed = cpu.unpack("12xI12xI", RAM)
    cpu.write(RAM, before)
    return Heap(free, used, max(_BLOCK_BYTES * blocks, unclaimed))
