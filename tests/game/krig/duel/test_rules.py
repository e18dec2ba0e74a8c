from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.krig.deck_choice import DeckChoice
from game.krig.duel.dealing import fair_chests, fair_piles, new_duel, rematch
from game.krig.duel.rules import Drew, DuelBattle, DuelPhase, Played
from game.krig.rules.cards import Colour
from game.players import Player
from game.refusal import IllegalMove, Refusal
from saves.records import match_text, parse_match
from tests.screens.duel_play import cards, duel

PEOPLE = Player("Åse"), Player("Bo")


def test_a_battle_pays_its_chest_both_draw_and_the_lead_passes():
    game = duel("0,8 0,1 0,2", "0,63 0,3 0,4", [3, 1, 5], hands=(2, 2))
    lead, answer, *drawn = cards("0,8 0,63 0,2 0,4")
    assert game.play(lead) == [Played(0, lead)] and game.phase is DuelPhase.ANSWER
    battle = DuelBattle((lead, answer), 0, 3, 3)
    assert game.play(answer) == [Played(1, answer), battle, Drew(0, drawn[0]), Drew(1, drawn[1])]
    assert (game.coins, game.to_move, game.phase) == ([3, 0], 1, DuelPhase.LEAD)


def test_wars_heap_up_for_the_next_battle():
    game = duel("0,5 ~0,3:3 0,9", "1/2 0,34 0,1", [1, 2, 4], "0,5 1/2 0,34 ~0,3:3")
    assert (game.view().stake, game.coins) == (7, [0, 0])
    game.play(*cards("0,9"))
    game.play(*cards("0,1"))
    assert (game.coins, game.winners()) == ([7, 0], [0])


def test_equal_counts_are_a_draw():
    assert duel("1 0", "0 1", [2, 2], "1 0 1 0").winners() == [0, 1]


def test_a_card_that_is_not_held_changes_nothing():
    game = duel("0,8 0,1 0,2", "0,63 0,3 0,4", [3, 1, 5], hands=(2, 2))
    before = game.view()
    for card in cards("0,80 0,2 0,63"):  # another spelling, an undrawn card, the other side's
        with pytest.raises(IllegalMove, match="not in the hand of side 0, which holds 0,8 0,1"):
            game.play(card)
    assert game.view() == before


def test_the_view_hides_where_the_undrawn_cards_and_later_chests_lie():
    one = duel("1 2 3 4", "5 6 7 8", [1, 2, 3, 4], hands=(2, 2))
    other = duel("1 2 8 3", "5 6 4 7", [1, 2, 3, 1], hands=(2, 2))
    assert one.view() == other.view()


@settings(max_examples=15)
@given(st.integers(0), st.integers(2, 6), st.integers(2, 6))
def test_any_game_keeps_its_cards_and_coins_and_survives_saving(seed, bottom, top):
    random = Random(seed)
    match = new_duel(PEOPLE, DeckChoice(short=True), random, hands=(bottom, top))
    game, saved_at = match.duel, random.randrange(26)
    dealt = Counter(game.deal.piles[0] + game.deal.piles[1])
    while not game.finished:
        view = game.view()
        assert Counter([*game.moves, *view.hands[0], *view.hands[1], *view.undrawn]) == dealt
        assert sum(game.coins) + game.pot == sum(game.deal.chests[: view.fought])
        if len(game.moves) == saved_at:
            assert parse_match(match_text(match)).duel.view() == view
        match.play(random.choice(view.legal))
    assert len(game.battles) == 13


@pytest.mark.parametrize("seed", range(5))
def test_neighbours_in_value_go_one_to_each_side(seed):
    deck = cards(" ".join(f"0,{n:02}" for n in range(1, 41)))
    bottom, top = fair_piles(deck, Random(seed))
    assert all((a in bottom) != (b in bottom) for a, b in zip(deck[::2], deck[1::2], strict=True))
    assert sum(card.value for card in bottom) == sum(card.value for card in top)
    assert list(bottom) != sorted(bottom, key=lambda card: card.order)


def test_an_odd_card_is_left_out_and_a_lone_parrot_first():
    assert sorted(map(str, sum(fair_piles(cards("1 parrot 2"), Random(0)), ()))) == ["1", "2"]
    piles = fair_piles(cards("1 2 3 parrot parrot"), Random(0))
    assert [sorted(card.is_parrot for card in pile) for pile in piles] == [[False, True]] * 2
    with pytest.raises(Refusal, match="at least two"):
        fair_piles(cards("1"), Random(0))


@pytest.mark.parametrize("battles", [2, 3, 6, 13, 27])
def test_each_side_leads_for_about_the_same_sum(battles):
    for seed in range(40):
        chests = fair_chests(battles, Random(seed))
        assert len(chests) == battles and set(chests) <= {1, 2, 3, 4, 5}
        assert abs(sum(chests[::2]) - sum(chests[1::2])) == 1


def test_a_rematch_keeps_the_terms_and_passes_the_lead():
    old = new_duel(PEOPLE, DeckChoice((Colour.RED,), short=True), Random(1), hands=(6, 3))
    new = rematch(old, Random(2)).duel.deal
    assert (new.hands, new.first_lead) == ((6, 3), 1 - old.duel.deal.first_lead)
    assert {card.colour for card in new.piles[0]} == {Colour.RED, None}
    assert Counter(sum(new.piles, ())) != Counter(sum(old.duel.deal.piles, ()))
    old.own_deck = True
    again = rematch(old, Random(2)).duel.deal
    assert Counter(sum(again.piles, ())) == Counter(sum(old.duel.deal.piles, ()))
