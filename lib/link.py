"""Keeps two handhelds' copies of a match's logs equal, over any byte stream.

Every frame tells how long the sender's two copies are, and whoever has more sends the next
piece. That one rule acknowledges, resends, and refills a handheld that lost power. A piece is
accepted only at the very end of its log, so nothing counts twice. See docs/inside/protocol.md.

Bytes and elapsed time come in, bytes go out; there is no I/O here.
"""

from __future__ import annotations

import struct

from lib.frames import GREETING, Decoder, frame
from lib.log import LOG_BYTES, Log
from lib.status import Status

if False:  # Only for annotations.
    from lib.status import LinkStatus

VERSION = 1
NOBODY = b"\0\0\0\0"
PLAYING, FINISHED, GAVE_UP, AWAY = 0, 1, 2, 3

_SENDERS_LOG, _RECEIVERS_LOG = 1, 2
_PIECE_BYTES = 8
_HEARTBEAT_MS = 250
_LOST_MS = 2500
_GREETING = "<BB4s4s4s"  # Version, state, the sender, its partner, game and rules.
_LENGTHS = "<HH"  # How much the sender holds of its own log, and of the receiver's.
_OFFSET = "<H"  # Where the piece that follows belongs.
_OFFSET_AT = struct.calcsize(_LENGTHS)
_PIECE_AT = _OFFSET_AT + struct.calcsize(_OFFSET)


class Link:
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
        self.status: LinkStatus = Status.CALLING
        self.their_rules = rules
        self._caller = False  # Whether the last stranger heard was free, and after our game.
        self.resend_ms = 60
        self._decoder = Decoder()
        self._they_hold_ours = self._they_hold_theirs = -1
        self._told_length = 0
        self._owe_frame = self._owe_greeting = False
        self._cause: LinkStatus = Status.CALLING
        self._quiet: LinkStatus = Status.SILENCE  # What it means when nothing is heard.
        self._cause_ms = self._unanswered_ms = 0
        self._heard_ms = self._answered_ms = self._sent_ms = _LOST_MS

    def delivered(self) -> bool:
        """Whether the partner holds all that we have said."""
        return self._they_hold_ours == self.logs[0].whole

    def caught_up(self) -> bool:
        """Whether we hold all that the partner does."""
        return not self.recovering and self._they_hold_theirs == self.logs[1].whole

    def invited(self) -> bool:
        """Whether the other handheld is calling for a new match of this game."""
        return self._caller and self.status == Status.OTHER_MATCH

    def partner_left(self) -> None:
        """Silence now means that the other player has gone to a menu, and not a loose wire."""
        self._quiet = Status.AWAY
        self._heard_ms = self._answered_ms = self._cause_ms = _LOST_MS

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
        if self.status == Status.GAVE_UP:
            return
        if self._answered_ms < _LOST_MS:
            fits = self.logs[0].whole <= LOG_BYTES and self._they_hold_theirs <= LOG_BYTES
            self.status = Status.UP if fits else Status.TOO_LONG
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
        body = struct.pack(_LENGTHS, len(ours.data), len(theirs.data))
        if behind:
            piece = log.data[offset : min(offset + _PIECE_BYTES, log.whole)]
            body += struct.pack(_OFFSET, offset) + piece
        self._told_length = ours.whole
        self._owe_frame = False
        self._sent_ms = 0
        return frame(kind, body, self.me + self.partner)

    def _greeting(self) -> bytes:
        self._owe_frame = self._owe_greeting = False
        self._sent_ms = 0
        body = struct.pack(_GREETING, VERSION, self.state, self.me, self.partner, self.rules)
        return frame(GREETING, body)

    def _decode(self, data: bytes) -> None:
        decoder = self._decoder
        decoder.junk = 0
        decoder.feed(data)
        while found := decoder.take(self.partner + self.me):
            kind, body = found
            if kind == GREETING:
                self._greeted(body)
            elif kind <= _RECEIVERS_LOG and len(body) >= _OFFSET_AT and self.partner != NOBODY:
                self._answered(kind, body)
        if decoder.junk and (self._cause_ms >= _LOST_MS or self._cause == Status.NOISE):
            self._blame(Status.NOISE)

    def _blame(self, cause: LinkStatus) -> None:
        self._cause = cause
        self._cause_ms = 0

    def _greeted(self, body: bytes) -> None:
        if len(body) != struct.calcsize(_GREETING) or body[0] != VERSION:
            self._blame(Status.OTHER_VERSION)
            return
        _, state, sender, wanted, rules = struct.unpack(_GREETING, body)
        if sender == self.me:
            self._blame(Status.ECHO)
        elif state == AWAY:
            self.partner_left()
        elif wanted not in (NOBODY, self.me) or self.paired and sender != self.partner:
            self._blame(Status.OTHER_MATCH if state == PLAYING else Status.FINISHED)
            self._owe_greeting = wanted == NOBODY  # So that the newcomer learns why, too.
            self._caller = wanted == NOBODY and rules[0] == self.rules[0]
            if self._caller and self.state == FINISHED:
                self._answered_ms = _LOST_MS  # The old match is not coming back.
        elif rules != self.rules:
            self.their_rules = rules
            self._blame(Status.OTHER_RULES)
        elif state == GAVE_UP:
            if self.paired:
                self.status = Status.GAVE_UP
        else:
            self._owe_frame = sender != self.partner or self.paired or wanted == self.me
            self._owe_greeting = self.paired and wanted == NOBODY  # They have forgotten us.
            self.partner = sender
            self.paired = self.paired or wanted == self.me
            self._heard_ms = 0
            self._blame(Status.ONE_WAY if self._unanswered_ms >= _LOST_MS else Status.CALLING)

    def _answered(self, kind: int, body: bytes) -> None:
        ours, theirs = self.logs
        hold_theirs, hold_ours = struct.unpack_from(_LENGTHS, body)
        if (hold_ours, hold_theirs) != (self._they_hold_ours, self._they_hold_theirs):
            self._owe_frame = self._owe_frame or hold_ours < ours.whole or self._they_hold_ours < 0
        self._they_hold_ours, self._they_hold_theirs = hold_ours, hold_theirs
        self.paired = True
        self._quiet = Status.SILENCE
        self._heard_ms = self._answered_ms = self._unanswered_ms = 0
        self._cause_ms = _LOST_MS
        if hold_theirs < len(theirs.data):
            theirs.cut(theirs.whole)  # They forgot the message that was half here.
            self._owe_frame = True
        if len(body) > _PIECE_AT and (kind == _SENDERS_LOG or self.recovering):
            (offset,) = struct.unpack_from(_OFFSET, body, _OFFSET_AT)
            self._accept(theirs if kind == _SENDERS_LOG else ours, offset, body[_PIECE_AT:])
            self._owe_frame = True
        if self.recovering and hold_ours <= len(ours.data):
            ours.cut(ours.whole)
            self.recovering = hold_ours > ours.whole

    def _accept(self, log: Log, offset: int, piece: bytes) -> None:
        if offset == len(log.data) and offset + len(piece) <= LOG_BYTES:
            log.extend(piece)
