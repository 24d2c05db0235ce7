# A sagging battery leaves some boards in safe mode, where code.py does not run. Start again.

import time

import microcontroller
import supervisor

if supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT:
    time.sleep(2)  # Lets the battery recover, so that the board does not restart in a frenzy.
    microcontroller.reset()
