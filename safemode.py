# A sagging battery, or a fault in the firmware itself, leaves a board in safe mode, where
# code.py does not run. Start again, and the game offers to continue the match.

import time

import microcontroller
import supervisor
from supervisor import SafeModeReason

FIRMWARE_FAULTS = (
    SafeModeReason.HARD_FAULT,
    SafeModeReason.GC_ALLOC_OUTSIDE_VM,
    SafeModeReason.INTERRUPT_ERROR,
    SafeModeReason.NLR_JUMP_FAIL,
    SafeModeReason.SDK_FATAL_ERROR,
    SafeModeReason.STACK_OVERFLOW,
    SafeModeReason.WATCHDOG,
)


def may_restart() -> bool:
    """Only once until somebody presses a button, so that a fault at start-up cannot loop."""
    from hw.handheld import Handheld
    from lib.note_keys import RESTARTED
    from lib.store_reader import open_store

    assert microcontroller.nvm is not None
    store = open_store(microcontroller.nvm, Handheld.nvm_appends)
    if store.notes.get(RESTARTED):
        return False
    store.note(RESTARTED, b"\1")
    store.checkpoint()
    return not store.behind


reason = supervisor.runtime.safe_mode_reason
if reason == SafeModeReason.BROWNOUT:
    time.sleep(2)  # Lets the battery recover, so that the board does not restart in a frenzy.
    microcontroller.reset()
elif reason in FIRMWARE_FAULTS and may_restart():
    microcontroller.reset()
