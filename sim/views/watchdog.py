"""Takes the processor back from device code that never waits, such as `while True: pass`.

Handhelds take turns by letting virtual time pass, so such a loop would freeze the simulator.
"""

import _thread
import contextlib
import signal
import threading
import time
import traceback
from types import FrameType

from greenlet import GreenletExit, getcurrent

from sim.firmware.system import board_traceback
from sim.handheld import Handheld
from sim.room import Room

# Processor time, so that a busy or sleeping PC raises no alarm. A board would need minutes.
PATIENCE_S = 2.0
_SIGNAL = signal.SIGABRT  # Windows has it too. It is only simulated, never really sent.


class Watchdog:
    def __init__(self, room: Room, verdict: str) -> None:
        self._room = room
        self._verdict = verdict
        self._finished = threading.Event()
        self._seen_us, self._since_s = room.now_us, time.process_time()
        self._usual_handler = signal.signal(_SIGNAL, self._interrupt)
        self._thread = threading.Thread(target=self._watch, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._finished.set()
        self._thread.join()
        signal.signal(_SIGNAL, self._usual_handler or signal.SIG_DFL)

    def _watch(self) -> None:
        while not self._finished.wait(0.1):
            if self._room.now_us != self._seen_us:
                self._seen_us, self._since_s = self._room.now_us, time.process_time()
            elif time.process_time() - self._since_s > PATIENCE_S:
                self._since_s = time.process_time()
                _thread.interrupt_main(_SIGNAL)

    def _interrupt(self, _: int, frame: FrameType | None) -> None:
        task = getcurrent()
        if task.parent is None or frame is None:
            return  # No handheld is running.
        for handheld in self._room.handhelds:
            self._blame(handheld, frame)
        # The loop could catch any exception, so it is never resumed, not even to be stopped.
        while True:
            with contextlib.suppress(GreenletExit):
                task.parent.switch()

    def _blame(self, handheld: Handheld, innermost: FrameType) -> None:
        interpreter = handheld.interpreter
        frames = [frame for frame, _ in traceback.walk_stack(innermost)]
        if interpreter and any(frame.f_builtins is interpreter.builtins for frame in frames):
            places = [(frame, _line(frame)) for frame in reversed(frames)]
            handheld.crash = board_traceback(interpreter, places, self._verdict)
            handheld.tone_hertz, handheld.hung = 0, True
            handheld.autoreload = True  # Saving the mended file must work in mid-match too.


def _line(frame: FrameType) -> int:
    """The jump back to the top of a loop may have no line of its own."""
    lines = [n for start, _, n in frame.f_code.co_lines() if n and start <= frame.f_lasti]
    return frame.f_lineno or lines[-1]
