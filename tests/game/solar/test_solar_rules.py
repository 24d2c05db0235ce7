"""Il Sistema Solare without a screen: the deck, the turns and the computer."""

import argparse
import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.solar.computer import EASY, HARD, MEDIUM, choose
from game.solar.deck import hands_of, shuffled_deck
from game.solar.rules import MOST_TURNS, Match
from game.solar.setup import FEWEST, MOST
from lib.dice import Dice
from sim.refusal import Refusal
from workshop.bench import solar as bench

QUICK = settings(derandomize=True, deadline=None, database=None, max_examples=60)
seeds = st.binary(max_size=8)


def cards_of(faces):
    return list(zip(faces[::2], faces[1::2], strict=True))


def assert_valid(deck, players):
    assert Counter(deck) == dict.fromkeys(range(players), 4)
    pairs = {frozenset(card) for card in cards_of(deck)}
    assert len(pairs) == 2 * players
    assert all(len(pair) == 2 for pair in pairs)


class LoadedDice(Dice):
    """Always rolls the same, and counts its rolls."""

    def __init__(self, roll):
        self.roll = roll
        self.rolls = 0

    def below(self, limit):
        self.rolls += 1
        return self.roll % limit


@settings(QUICK, max_examples=15)
@given(seeds)
def test_the_deck_is_valid_for_every_number_of_players(seed):
    for players in range(FEWEST, MOST + 1):
        assert_valid(shuffled_deck(players, Dice(seed)), players)


@pytest.mark.parametrize("roll", [0, 1, -1])  # With -1 the shuffle moves nothing.
def test_the_worst_luck_still_gives_a_valid_deck_in_bounded_rolls(roll):
    for players in range(FEWEST, MOST + 1):
        dice = LoadedDice(roll)
        assert_valid(shuffled_deck(players, dice), players)
        assert dice.rolls <= 8 * players


def test_any_two_players_share_a_dealt_card_about_as_often():
    pairs = Counter()
    for seed in range(1000):
        hand = hands_of(shuffled_deck(20, Dice(str(seed).encode())))[0]
        pairs.update(frozenset(card) for card in cards_of(hand))
    expected = 1000 * 10 / 190
    assert len(pairs) == 190
    # Chi-squared with 189 degrees of freedom passes 255 once in a thousand.
    assert sum((count - expected) ** 2 / expected for count in pairs.values()) < 255


@pytest.mark.parametrize("players", [FEWEST - 1, MOST + 1])
def test_other_numbers_of_players_are_refused(players):
    with pytest.raises(ValueError):
        shuffled_deck(players, Dice(b""))


@pytest.mark.parametrize(("players", "cards"), [(20, 10), (21, 10), (22, 11), (63, 31), (64, 32)])
def test_each_hand_is_a_quarter_of_the_deck(players, cards):
    deck = shuffled_deck(players, Dice(b"hands"))
    hands = hands_of(deck)
    assert [len(hand) for hand in hands] == [2 * cards] * 3
    assert deck.startswith(b"".join(hands))


@QUICK
@given(st.integers(FEWEST, MOST), st.integers(0, 2), seeds)
def test_a_game_follows_the_rules_as_written(players, starter, seed):
    dice = Dice(seed)
    dealt = hands_of(shuffled_deck(players, dice))
    hands = [cards_of(hand) for hand in dealt]
    voyage = Match(players, dealt, starter)
    free = set(range(3, players))
    landed = [0] * players
    turn, turns = starter, 0
    while turns < MOST_TURNS:
        home = [not any(free & set(card) for card in hand) for hand in hands]
        assert voyage.home == home
        if all(home):
            break
        while home[turn]:
            turn = (turn + 1) % 3
        assert (voyage.turn, voyage.winners) == (turn, None)
        hand = hands[turn]
        legal = [(c, f) for c in range(len(hand)) for f in (0, 1) if hand[c][f] > 2]
        tried = [(c, f) for c in range(-1, len(hand) + 1) for f in (-1, 0, 1, 2)]
        assert [move for move in tried if voyage.may_offer(*move)] == legal
        card, face = legal[dice.below(len(legal))]
        player = hand[card][face]
        assert voyage.offer(card, face) == (player in free)
        if player in free:
            free.remove(player)
            landed[player] = 1 + turn
            del hand[card]
        turn, turns = (turn + 1) % 3, turns + 1
        assert [cards_of(hand) for hand in voyage.hands] == hands
        assert (list(voyage.taken), voyage.turns) == (landed, turns)
    left = [len(hand) for hand in hands]
    assert voyage.winners == [seat for seat in range(3) if left[seat] == min(left)]
    assert not any(voyage.may_offer(card, face) for card in range(32) for face in (0, 1))


def test_a_starter_with_nothing_to_offer_goes_home_at_once():
    voyage = Match(20, [bytearray((0, 1)), bytearray((3, 4)), bytearray((5, 2))], 0)
    assert (voyage.home, voyage.turn) == ([True, False, False], 1)


def test_an_astronaut_cannot_be_offered_a_card():
    voyage = Match(20, [bytearray((2, 3)) for _ in range(3)], 0)
    with pytest.raises(ValueError):
        voyage.offer(0, 0)
    assert (voyage.turn, voyage.turns) == (0, 0)


def test_endless_wasted_trips_end_the_game():
    voyage = Match(20, [bytearray((3, 4, 3, 5)) for _ in range(3)], 1)
    for _ in range(MOST_TURNS):
        voyage.offer(0, 0)
    assert (voyage.winners, voyage.home) == ([1], [True] * 3)


@settings(QUICK, max_examples=25)
@given(st.integers(FEWEST, MOST), st.sampled_from([EASY, MEDIUM, HARD]), seeds)
def test_computers_finish_without_dragging_on(players, level, seed):
    voyage = bench.play([level] * 3, players, Dice(seed))
    landings = sum(map(bool, voyage.taken))
    assert voyage.turns <= (landings if level == HARD else 3 * players)


def test_each_level_forgets_less_than_the_one_below():
    hand, announced = bytearray((3, 4)), bytearray([3, *range(10, 20)])
    dice = Dice(b"memory")
    easy, medium, hard = (
        sum(choose(hand, announced, level, dice) == (0, 0) for _ in range(300))
        for level in (EASY, MEDIUM, HARD)
    )
    assert easy > medium > hard == 0


@pytest.mark.parametrize("level", [EASY, MEDIUM, HARD])
def test_with_no_good_face_the_choice_is_still_legal(level):
    assert choose(bytearray((0, 1, 2, 7)), bytearray((7,)), level, Dice(b"")) == (1, 1)


def run_bench(*words):
    parser = argparse.ArgumentParser()
    bench.arguments(parser)
    bench.run(parser.parse_args(words))


def test_hard_takes_half_the_wins_and_the_levels_are_in_order(capsys):
    run_bench("--games", "1200", "--json")
    easy, medium, hard = (json.loads(line)["wins"] for line in capsys.readouterr().out.splitlines())
    assert easy < medium < hard
    assert hard >= 0.5


@pytest.mark.parametrize("words", [("--players", "19"), ("--games", "0")])
def test_the_bench_refuses_what_it_cannot_measure(words):
    with pytest.raises(Refusal, match=words[0]):
        run_bench(*words)
