import re
from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from benchmarks.decks import best_trick, turned_up
from game.krig.dealing.deck import deal, deal_whole
from game.krig.dealing.topics import deal_island
from game.krig.islands import ISLANDS
from game.krig.learning.wrong_rules import WrongRule, catches
from game.krig.rules.cards import PARROT, Colour, Number, Outcome, compare
from game.krig.rules.spelling import parse_card
from game.profile import Profile
from game.refusal import Refusal

CHOICES = [choice for size in (1, 2, 3, 4) for choice in combinations(Colour, size)]


@pytest.mark.parametrize("colours", CHOICES, ids="+".join)
@pytest.mark.parametrize(("short", "size"), [(False, 52), (True, 24)])
def test_a_deck_has_the_cards_that_the_rules_say(colours, short, size):
    for seed in range(4):
        bottom, top = deal(colours, Random(seed), short=short, weak=list(WrongRule)[seed::4])
        assert len(bottom) == len(top) == size // 2 + 1
        assert bottom.count(PARROT) == top.count(PARROT) == 1
        counts = Counter(card.colour for card in bottom + top if card != PARROT)
        assert set(counts) == set(colours)
        assert max(counts.values()) - min(counts.values()) <= 1
        assert all(parse_card(str(card)) == card for card in bottom + top)


@cache
def usual_deals():
    return [deal(Colour, Random(seed)) for seed in range(30)]


@pytest.mark.parametrize(
    ("spelling", "fewest_deals"),
    [
        (r"\d+,99\d? \d+(,000)?|\d+(,000)? \d+,99\d?|\d+,98 \d+(,000)?|\d+(,000)? \d+,98", 27),
        (r"9,\d+ 10,\d+|10,\d+ 9,\d+", 6),
        (r".*\b\d+,[5-9]\+0,[5-9]\b.*", 12),
        (r".*\b[12]/3\b.*", 6),
        (r".*\b([2-9]|12)_\d.*", 4),
        (r".*%.*", 8),
    ],
    ids=["0,99 and 1", "9,8 and 10,1", "carrying", "thirds", "large mixed numbers", "percentages"],
)
def test_the_rare_kinds_of_pair_come_up(spelling, fewest_deals):
    def has_one(piles):
        return any(re.fullmatch(spelling, f"{a} {b}") for a, b in turned_up(piles))

    assert sum(map(has_one, usual_deals())) >= fewest_deals


def test_the_seed_alone_decides_the_deal():
    assert deal(set(Colour), Random(1)) == deal(list(Colour)[::-1], Random(1))
    assert deal(Colour, Random(1)) != deal(Colour, Random(2))


@pytest.mark.parametrize("rule", WrongRule)
def test_a_weak_spot_gets_more_battles_and_no_trick_pays(rule):
    deals = [deal(Colour, Random(seed), weak=[rule]) for seed in range(10)]
    seen = [pair for piles in deals for pair in turned_up(piles)]
    usual = [pair for piles in usual_deals() for pair in turned_up(piles)]
    before, after = (sum(catches(rule, pair) for pair in pairs) for pairs in (usual, seen))
    assert after / len(deals) >= before / len(usual_deals()) + 0.5
    assert best_trick(tuple(Colour), seen)[0] <= 70


def test_the_shorter_card_is_no_way_to_beat_a_deck_for_a_whole_number_thinker():
    for seed in range(10):
        piles = deal([Colour.BLUE, Colour.RED], Random(seed), weak=[WrongRule.WHOLE_NUMBER])
        assert best_trick((), [p for p in turned_up(piles) if PARROT not in p])[0] <= 70


@pytest.mark.parametrize("island", ISLANDS, ids=lambda island: island.id)
def test_no_trick_wins_an_island(island):
    deals = [turned_up(deal_island(island, Profile(), Random(seed))) for seed in range(8)]
    assert best_trick(tuple(Colour), [pair for pairs in deals for pair in pairs])[0] <= 70
    for pairs in deals:
        assert len(pairs) == island.battles and compare(*pairs[-1]) is not Outcome.WAR
        assert 0.3 <= sum(catches(island.rule, pair) for pair in pairs) / len(pairs) <= 0.7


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
