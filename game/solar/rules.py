"""The one state machine that every way of playing goes through: an offer, then whose turn is next.

Until there are winners, the astronaut on turn always holds a card that someone could take.
"""

from __future__ import annotations

from game.solar.setup import ASTRONAUTS

MOST_TURNS = 600  # Wasted trips could go on for ever, and a saved game must fit its space.


class Match:
    def __init__(self, players: int, hands: list[bytearray], starter: int) -> None:
        self.hands = list(hands)
        self.taken = bytearray(players)  # 0, or 1 + the astronaut who landed there.
        self.home = [False] * ASTRONAUTS
        self.turn = starter
        self.turns = 0
        self.winners: list[int] | None = None
        self._pass_turn_to(starter)

    def may_offer(self, card: int, face: int) -> bool:
        hand = self.hands[self.turn]
        return (
            self.winners is None
            and 0 <= card < len(hand) // 2
            and 0 <= face <= 1
            and hand[2 * card + face] >= ASTRONAUTS
        )

    def offer(self, card: int, face: int) -> bool:
        """Hand a card to the player on one of its faces. True if they take it."""
        if not self.may_offer(card, face):
            raise ValueError("that face cannot be offered now")
        hand = self.hands[self.turn]
        player = hand[2 * card + face]
        accepted = not self.taken[player]
        if accepted:
            self.taken[player] = 1 + self.turn
            self.hands[self.turn] = hand[: 2 * card] + hand[2 * card + 2 :]
        self.turns += 1
        self._pass_turn_to(self.turn + 1)
        return accepted

    def _can_land(self, astronaut: int) -> bool:
        hand = self.hands[astronaut]
        return any(player >= ASTRONAUTS and not self.taken[player] for player in hand)

    def _pass_turn_to(self, first: int) -> None:
        for astronaut in range(ASTRONAUTS):
            self.home[astronaut] = self.turns >= MOST_TURNS or not self._can_land(astronaut)
        for step in range(ASTRONAUTS):
            self.turn = (first + step) % ASTRONAUTS
            if not self.home[self.turn]:
                return
        fewest = min(len(hand) for hand in self.hands)
        self.winners = [seat for seat in range(ASTRONAUTS) if len(self.hands[seat]) == fewest]
