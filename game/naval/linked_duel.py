"""A duel against another handheld: sealed fleets, the lot, and the check at the end."""

from __future__ import annotations

from game.naval.duel import Duel
from game.naval.match import Match, Radar, reply_to
from game.naval.rules import is_legal, pack_ships, ship_at, unpack_ships
from lib.lot import SECRET_BYTES, Lot, seal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.naval.setup import Setup
    from lib.link import Link
    from lib.store import Store

REVEAL = 0x14


class LinkedDuel(Duel):
    """This handheld is player 0."""

    def __init__(self, setup: Setup, link: Link, number: bytes, store: Store) -> None:
        super().__init__(setup.rules, [setup.fleets[0], []], link.logs)
        self._secret = setup.salt + pack_ships(setup.fleets[0])
        self._link = link
        self._store = store
        self.lot = Lot(link, self.readers, number, store)
        self._revealed = False
        self.checked = False  # Whether their fleet has been shown; `foul` says how that went.

    def promise(self) -> None:
        self.lot.open(seal(b"fleet", self._link.me, self._secret))

    def may_speak(self) -> bool:
        return not self._link.recovering and super().may_speak()

    def update(self) -> None:
        if self.lot.winner is None:
            self._draw_lot()
        elif self.match.winner is None:
            super().update()
        elif not self._revealed:
            self._reveal()
        elif not self.checked and (secret := self.readers[1].find(REVEAL)) is not None:
            self.checked = True
            self.foul = self._fault_in(secret)
            self._store.checkpoint()  # Once it hears that we have all, the partner may move on.

    def _draw_lot(self) -> None:
        self.lot.update()
        if self.lot.winner is not None:
            self.match = Match(self.match.rules, self.lot.winner)
            self.foul = "" if self.lot.honest else "lot"

    def _reveal(self) -> None:
        ours = self.readers[0]
        self._revealed = ours.find(REVEAL) is not None
        if not (self._revealed or self._link.recovering):
            ours.log.say(bytes((REVEAL,)) + self._secret)

    def _fault_in(self, secret: bytes) -> str:
        rules = self.match.rules
        if seal(b"fleet", self._link.partner, secret) != (self.lot.promise or b"")[32:]:
            return "moved"
        fleet = unpack_ships(secret[SECRET_BYTES:])
        if not is_legal(rules, fleet):
            return "illegal"
        self.fleets[1] = fleet
        radar = Radar(rules)
        for number in range(self.shots()):
            player, cell, reply = self.shot(number)
            if player == 0:
                truth, wreck = reply_to(fleet, radar, cell)
                if truth != reply or wreck and wreck != ship_at(self.match.radars[0].wrecks, cell):
                    return "false_reply"
                radar.record(cell, truth, wreck)
        return ""
