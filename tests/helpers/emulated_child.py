"""The child of playing.py, at a board with real firmware. Everything takes longer there."""

from playing import Child


class EmulatedChild(Child):
    def __init__(self, session, board):
        self.room, self.handheld = session, board

    def wait(self, duration_ms):
        self.room.run(duration_ms)
        return self

    def until(self, wanted, limit_ms=30_000):
        end_ms = self.room.now_ms + limit_ms
        while not (wanted() if callable(wanted) else self.shows(wanted)):
            assert self.room.now_ms < end_ms, [self.glance.words(row) for row in range(8)]
            self.wait(20)
        return self.wait(400)
