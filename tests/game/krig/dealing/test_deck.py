from collections import Counter
from itertools import chain, combinations, islice
from random import Random

import pytest

from game.krig.dealing.deck import deal, deal_whole
from game.krig.learning.wrong_rules import WrongRule, catches
from game.krig.rules.cards import PARROT, Colour, Number, Outcome, compare
from game.krig.rules.spelling import parse_card
from game.krig.rules.yellow_cards import Ratio, Sum
from game.refusal import Refusal

CHOICES = [choice for size in (1, 2, 3, 4) for choice in combinations(Colour, size)]


@pytest.mark.parametrize("colours", CHOICES, ids="+".join)
@pytest.mark.parametrize(("short", "size"), [(False, 52), (True, 24)])
def test_a_deck_has_the_cards_that_the_rules_say(colours, short, size):
    for seed in range(6):
        bottom, top = deal(colours, Random(seed), short=short, weak=list(WrongRule)[seed::4])
        assert len(bottom) == len(top) == size // 2 + 1
        assert bottom.count(PARROT) == top.count(PARROT) == 1
        counts = Counter(card.colour for card in bottom + top if card != PARROT)
        assert set(counts) == set(colours)
        assert max(counts.values()) - min(counts.values()) <= 1
        assert all(parse_card(str(card)) == card for card in bottom + top)


def test_yellow_cards_are_short_fractions_and_place_value_sums():
    for seed in range(20):
        for card in chain(*deal([Colour.YELLOW], Random(seed))):
            if isinstance(card, Ratio):
                assert card.denominator <= 100 and card.value.denominator > 1
            if isinstance(card, Sum):
                terms = [Number.of(term.value) for term in card.terms]
                assert all(1 <= term.units <= 9 for term in terms)
                assert 2 <= len({term.places for term in terms}) == len(terms) <= 3


def test_the_seed_alone_decides_the_deal():
    assert deal(set(Colour), Random(1)) == deal(list(Colour)[::-1], Random(1))
    assert deal(Colour, Random(1)) != deal(Colour, Random(2))


def turned_up(piles):
    """The first pass, without the pairs that a war lays face down."""
    pairs = zip(*piles, strict=True)
    for pair in pairs:
        yield pair
        if compare(*pair) is Outcome.WAR:
            assert len(list(islice(pairs, 3))) == 3


@pytest.mark.parametrize("rule", WrongRule)
def test_a_weak_spot_gets_more_battles(rule):
    def caught(weak):
        deals = (deal(Colour, Random(seed), weak=weak) for seed in range(10))
        return sum(catches(rule, pair) for piles in deals for pair in turned_up(piles))

    assert caught([rule]) >= caught([]) + 8


def test_a_deck_file_is_dealt_whole_with_a_parrot_each():
    cards = [PARROT, PARROT, *(Number(units, 1) for units in range(7))]
    deals = [deal_whole(cards, Random(seed)) for seed in range(20)]
    for bottom, top in deals:
        assert Counter(bottom + top) == Counter(cards)
        assert bottom.count(PARROT) == 1
    assert {len(bottom) for bottom, _ in deals} == {4, 5}


def test_too_little_to_deal_is_refused():
    with pytest.raises(Refusal, match="at least one"):
        deal([], Random(0))
    with pytest.raises(Refusal, match="two cards"):
        deal_whole([PARROT], Random(0))
