"""The fast simulator against the rules core, move by move."""

from random import Random

import numpy as np
import pytest

from game.rage.computer.network.simulator import (
    CARDS,
    BatchSimulator,
    card_codes,
    members,
    move_code,
    suit_code,
)
from game.rage.rules.cards import Action, Suit, full_deck
from game.rage.rules.options import HOUSE_RULES, Rules
from game.rage.rules.round import Round


def assert_plays_alike(rules, seats, decks, random):
    rounds = [Round(rules, seats, 0, deck) for deck in decks]
    codes = np.array([card_codes(deck) for deck in decks])
    tables = BatchSimulator.dealt(rules, seats, rules.hand_sizes[0], False, codes)
    while tables.tricks_left:
        owner, legal = members(tables.legal_moves())
        moves = []
        for number, round_ in enumerate(rounds):
            assert tables.to_move[number] == round_.to_move
            assert tables.trump[number] == suit_code(round_.trick.trump)
            assert tables.turned[number] == len(round_.stock.turned_up)
            assert list(legal[owner == number]) == sorted(map(move_code, round_.legal_moves()))
            moves.append(random.choice(round_.legal_moves()))
            round_.apply(moves[-1])
        tables.apply(np.array([move_code(move) for move in moves]))
    assert tables.points().tolist() == [[score.points for score in r.scores] for r in rounds]
    for number, round_ in enumerate(rounds):
        left = [CARDS[code] for code in members(tables.unplayed[number : number + 1])[1]]
        assert sorted(left, key=str) == sorted(round_.stock.cards[tables.turned[number] :], key=str)


@pytest.mark.parametrize("seed", range(40))
def test_random_rounds_go_as_in_the_rules_core(seed):
    random = Random(seed)
    chosen = {name: random.choice(choices) for name, choices in HOUSE_RULES.items()}
    rules = Rules(hand_sizes=(random.randint(1, 10),), **chosen)
    cards = full_deck(rules.deck_size)

    def deck(crowding):
        """Action cards crowd to the top, so that they meet in one trick."""
        return sorted(cards, key=lambda c: random.random() / (crowding if c in list(Action) else 1))

    assert_plays_alike(rules, random.randint(2, 8), [deck(n) for n in (1, 2, 4, 8, 16)], random)


def test_a_stock_that_runs_out_is_gone_through_again():
    cards = full_deck()
    stock = [c for c in cards if c.suit is Suit.RED or c in ("+5", "-5", "JK")]
    stock += [c for c in cards if c.suit is Suit.BLUE][:8]
    dealt = [card for card in cards if card not in stock]
    random = Random(1)
    decks = [random.sample(dealt, len(dealt)) + stock for _ in range(4)]
    assert_plays_alike(Rules(hand_sizes=(10,)), 8, decks, random)
