"""Keeps two handhelds' copies of a match's logs equal, over any byte stream.

Every frame tells how long the sender's two copies are, and whoever has more sends the next
piece. That one rule acknowledges, resends, and refills a handheld that lost power. A piece is
accepted only at the very end of its log, so nothing counts twice. See docs/protocol.md.

Bytes and elapsed time come in, bytes go out; there is no I/O here.
"""

from __future__ import annotations

import struct

from lib.frames import GREETING, Decoder, frame
from lib.log import LOG_BYTES, Log

VERSION = 1
NOBODY = b"\0\0\0\0"
PLAYING, FINISHED, GAVE_UP, AWAY = 0, 1, 2, 3

_SENDERS_LOG, _RECEIVERS_LOG = 1, 2
_PIECE_BYTES = 8
_HEARTBEAT_MS = 250
_LOST_MS = 2500


class Link:
    """`status` is "up", "calling", or what is wrong: "silence", "noise", "one_way", "echo",
    "other_version", "other_rules", "other_match", "finished", "away" or "gave_up"."""

    def __init__(
        self, me: bytes, rules: bytes, logs: tuple[Log, Log], partner: bytes = NOBODY
    ) -> None:
        """`me` and the fingerprint `rules` are 4 bytes each. Give `partner` to resume a match."""
        self.me = me
        self.rules = rules
        self.logs = logs  # Ours, then theirs.
        self.partner = partner
        self.paired = partner != NOBODY
        # After a restart the partner may hold words of ours that we forgot: say nothing new yet.
        self.recovering = self.paired
        self.state = PLAYING
        self.status = "calling"
        self.their_rules = rules
        self.resend_ms = 60
        self._decoder = Decoder()
        self._they_hold_ours = self._they_hold_theirs = -1
        self._told_length = 0
        self._owe_frame = self._owe_greeting = False
        self._cause = "calling"
        self._quiet = "silence"  # What it means when nothing is heard.
        self._cause_ms = self._unanswered_ms = 0
        self._heard_ms = self._answered_ms = self._sent_ms = _LOST_MS

    def delivered(self) -> bool:
        """Whether the partner holds all that we have said."""
        return self._they_hold_ours == self.logs[0].whole

    def caught_up(self) -> bool:
        """Whether we hold all that the partner does."""
        return not self.recovering and self._they_hold_theirs == self.logs[1].whole

    def listen(self, data: bytes | None, elapsed_ms: int) -> None:
        self._heard_ms += elapsed_ms
        self._answered_ms += elapsed_ms
        self._cause_ms += elapsed_ms
        self._sent_ms += elapsed_ms
        self._unanswered_ms = self._unanswered_ms + elapsed_ms if self._heard_ms < _LOST_MS else 0
        if not self.paired and self._heard_ms >= _LOST_MS:
            self.partner = NOBODY
        if data:
            self._decode(data)
        if self.status == "gave_up":
            return
        if self._answered_ms < _LOST_MS:
            self.status = "up"
        else:
            self.status = self._cause if self._cause_ms < _LOST_MS else self._quiet

    def speak(self) -> bytes | None:
        """The frame to send now, if any."""
        due = self._sent_ms >= _HEARTBEAT_MS
        if not self.paired or self._heard_ms >= _LOST_MS or self.state >= GAVE_UP:
            return self._greeting() if due or self._owe_frame else None
        if self._owe_greeting:
            return self._greeting()
        ours, theirs = self.logs
        kind, log, offset = _SENDERS_LOG, ours, self._they_hold_ours
        if 0 <= self._they_hold_theirs < theirs.whole:
            kind, log, offset = _RECEIVERS_LOG, theirs, self._they_hold_theirs
        behind = 0 <= offset < log.whole
        news = self._owe_frame or self._told_length != ours.whole
        if not (due or news or behind and self._sent_ms >= self.resend_ms):
            return None
        body = struct.pack("<HH", len(ours.data), len(theirs.data))
        if behind:
            piece = log.data[offset : min(offset + _PIECE_BYTES, log.whole)]
            body += struct.pack("<H", offset) + piece
        self._told_length = ours.whole
        self._owe_frame = False
        self._sent_ms = 0
        return frame(kind, body, self.me + self.partner)

    def _greeting(self) -> bytes:
        self._owe_frame = self._owe_greeting = False
        self._sent_ms = 0
        return frame(GREETING, bytes((VERSION, self.state)) + self.me + self.partner + self.rules)

    def _decode(self, data: bytes) -> None:
        decoder = self._decoder
        decoder.junk = 0
        decoder.feed(data)
        while found := decoder.take(self.partner + self.me):
            kind, body = found
            if kind == GREETING:
                self._greeted(body)
            elif kind <= _RECEIVERS_LOG and len(body) >= 4 and self.partner != NOBODY:
                self._answered(kind, body)
        if decoder.junk and (self._cause_ms >= _LOST_MS or self._cause == "noise"):
            self._blame("noise")

    def _blame(self, cause: str) -> None:
        self._cause = cause
        self._cause_ms = 0

    def _greeted(self, body: bytes) -> None:
        if len(body) != 14 or body[0] != VERSION:
            self._blame("other_version")
            return
        state, sender, wanted = body[1], body[2:6], body[6:10]
        if sender == self.me:
            self._blame("echo")
        elif state == AWAY:
            self._quiet = "away"
            self._heard_ms = self._answered_ms = self._cause_ms = _LOST_MS
        elif wanted not in (NOBODY, self.me) or self.paired and sender != self.partner:
            self._blame("other_match" if state == PLAYING else "finished")
            self._owe_greeting = wanted == NOBODY  # So that the newcomer learns why, too.
        elif body[10:] != self.rules:
            self.their_rules = body[10:]
            self._blame("other_rules")
        elif state == GAVE_UP:
            if self.paired:
                self.status = "gave_up"
        else:
            self._owe_frame = sender != self.partner or self.paired or wanted == self.me
            self._owe_greeting = self.paired and wanted == NOBODY  # They have forgotten us.
            self.partner = sender
            self.paired = self.paired or wanted == self.me
            self._heard_ms = 0
            self._blame("one_way" if self._unanswered_ms >= _LOST_MS else "calling")

    def _answered(self, kind: int, body: bytes) -> None:
        ours, theirs = self.logs
        hold_theirs, hold_ours = struct.unpack_from("<HH", body)
        if (hold_ours, hold_theirs) != (self._they_hold_ours, self._they_hold_theirs):
            self._owe_frame = self._owe_frame or hold_ours < ours.whole or self._they_hold_ours < 0
        self._they_hold_ours, self._they_hold_theirs = hold_ours, hold_theirs
        self.paired = True
        self._quiet = "silence"
        self._heard_ms = self._answered_ms = self._unanswered_ms = 0
        self._cause_ms = _LOST_MS
        if hold_theirs < len(theirs.data):
            theirs.cut(theirs.whole)  # They forgot the message that was half here.
            self._owe_frame = True
        if len(body) > 6 and (kind == _SENDERS_LOG or self.recovering):
            self._accept(theirs if kind == _SENDERS_LOG else ours, body[4] | body[5] << 8, body[6:])
            self._owe_frame = True
        if self.recovering and hold_ours <= len(ours.data):
            ours.cut(ours.whole)
            self.recovering = hold_ours > ours.whole

    def _accept(self, log: Log, offset: int, piece: bytes) -> None:
        if offset == len(log.data) and offset + len(piece) <= LOG_BYTES:
            log.extend(piece)
