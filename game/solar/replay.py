"""Plays a game out of its logs: the dealer's names and cards, then everyone's offers.

Whatever makes no sense where it stands is skipped, so the same logs always give the same game.
"""

from __future__ import annotations

from game.hooks import DRAW
from game.solar.rules import Match
from game.solar.setup import FEWEST, MOST
from lib.log import Log, Reader

NAME, CARDS, START = 0x20, 0x21, 0x22
OFFER = 0x80  # Plus the place of the face in the hand.
_MESSAGES_PER_UPDATE = 6


class Replay:
    foul = ""

    def __init__(self, logs: tuple[Log, Log]) -> None:
        self.readers = (Reader(logs[0]), Reader(logs[1]))
        self.dealer = 0  # Whose log has the deal and the computer's offers.
        self.guest_seat = -1  # The astronaut whose offers are in the other log.
        self.dealt = 0  # How many messages of the deal have been read.
        self.starter = 0
        self._names: list[int] = []  # Where each is in the dealer's log: a copy would cost RAM.
        self.cards: list[bytearray] = []  # The three hands as dealt, then the rest.
        self.match: Match | None = None
        self.announced = bytearray()  # For each offer, the player it went to,
        self.offers = bytearray()  # and astronaut * 64 + the place of the face in their hand.

    def name(self, player: int, language: int) -> str:
        """A planet has one name for each language, with a tab between them."""
        data, at = self.readers[self.dealer].log.data, self._names[player]
        try:
            names = bytes(data[at + 2 : at + 1 + data[at]]).decode().split("\t")
        except UnicodeError:
            return "?"
        return names[min(language, len(names) - 1)].replace("\n", " ")

    def accepted(self, number: int) -> bool:
        return self.announced.find(self.announced[number : number + 1]) == number

    def over(self) -> bool:
        return self.match is not None and self.match.winners is not None

    def complete(self) -> bool:
        return self.over()

    def winner(self) -> int | None:
        """Astronauts win, and not handhelds, so neither log scores."""
        return DRAW if self.over() else None

    def speaker(self) -> int:
        """Whose log the next message comes from."""
        guest = self.match is not None and self.match.turn == self.guest_seat
        return self.dealer ^ guest

    def may_speak(self) -> bool:
        return self.speaker() == 0 and not self.readers[0].waiting()

    def offer(self, card: int, face: int) -> None:
        self.readers[0].log.say(bytes((OFFER + 2 * card + face,)))
        self.update()

    def update(self) -> bool:
        """Read a few more messages. False once there are none."""
        for _ in range(_MESSAGES_PER_UPDATE):
            reader = self.readers[self.speaker()]
            if not reader.waiting() or self.over():
                return False
            at = reader.at
            message = reader.take()
            if message and self.match:
                self._hear_offer(self.match, message[0] - OFFER)
            elif message:
                self._hear_deal(message, at)
        return True

    def _hear_offer(self, match: Match, spot: int) -> None:
        if match.may_offer(spot >> 1, spot & 1):
            self.announced.append(match.hands[match.turn][spot])
            self.offers.append(match.turn * 64 + spot)
            match.offer(spot >> 1, spot & 1)

    def _hear_deal(self, message: bytes, at: int) -> None:
        kind, body = message[0], message[1:]
        players = len(self._names)
        if kind == NAME and players < MOST and len(body) <= 32 and not self.cards:
            self._names.append(at)
        elif kind == CARDS and players >= FEWEST and body and max(body) < players:
            if len(self.cards) == 4 or len(self.cards) < 3 and len(body) != players // 2 * 2:
                return
            self.cards.append(bytearray(body))
        elif kind == START and len(self.cards) == 4 and len(body) == 2 and max(body) <= 2:
            self.starter = body[0]
            self.guest_seat = body[1] if body[1] < 2 else -1
            self.match = Match(players, self.cards[:3], self.starter)
        else:
            return
        self.dealt += 1
