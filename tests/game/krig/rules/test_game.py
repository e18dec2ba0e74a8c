from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.krig.match import KrigMatch
from game.krig.rules.game import AgreedLength, Game, Phase, Reshuffled, Taken
from game.krig.rules.spelling import parse_card
from game.players import Player
from game.refusal import IllegalMove
from saves.records import match_text, parse_match


def pile(text):
    return [parse_card(word) for word in text.split()]


def after(battles, bottom, top, ending=None, reshuffles=((), ())):
    game = Game([pile(bottom), pile(top)], ending, reshuffles)
    for _ in range(battles):
        game.turn()
        game.judge()
    return game


def cards(game):
    return [side.cards for side in game.sides]


def piles_of(game):
    return [(len(side.main_pile), len(side.collection_pile)) for side in game.sides]


def test_the_greater_value_takes_the_cards_to_its_collection_pile():
    game = after(0, "0,29 1", "0,281 2")
    game.turn()
    game.judge()
    assert piles_of(game) == [(1, 2), (1, 0)]


def test_a_war_lays_three_cards_down_with_its_next_battle_and_another_tie_is_another_war():
    piles = "1 9 9 9 2 9 9 9 3 5", "1 0 0 0 2 0 0 0 4 5"
    assert (after(1, *piles).phase, cards(after(1, *piles))) == (Phase.WAR, [9, 9])
    game = after(3, *piles)
    assert [battle.face_down for battle in game.history] == [(0, 0), (3, 3), (3, 3)]
    assert cards(game) == [1, 19]


def test_a_side_short_of_cards_turns_up_its_last():
    game = after(2, "1 0 0 0 2 5", "1 0 3")
    assert (game.history[-1].face_down, cards(game)) == ((3, 1), [1, 8])


@pytest.mark.parametrize(
    ("bottom", "top", "held", "winners"),
    [("1", "1 0", [0, 3], [1]), ("1", "1", [0, 0], [0, 1]), ("2", "1", [2, 0], [0])],
)
def test_the_game_ends_when_a_side_has_no_card(bottom, top, held, winners):
    game = after(1, bottom, top)
    assert (game.finished, cards(game), game.winners()) == (True, held, winners)


def test_a_reshuffle_can_fall_in_mid_war_and_waits_until_it_is_needed():
    game = after(2, "5 1 7", "4 1 0 0 0 4,5 0", reshuffles=[[pile("5 4")], []])
    assert [collected for _, collected in piles_of(game)] == [2, 0]
    reshuffled, battle = game.turn()
    assert (reshuffled, battle.cards) == (Reshuffled(0), tuple(pile("4 4,5")))
    assert battle.face_down == (2, 3)


def test_a_missing_or_wrong_reshuffle_changes_nothing_and_play_shuffles_its_own():
    for recorded, code in ([], "reshuffle_missing"), ([pile("5 5")], "reshuffle_differs"):
        game = after(1, "5", "4 1", reshuffles=[recorded, []])
        before = state(game)
        with pytest.raises(IllegalMove) as refusal:
            game.turn()
        assert (refusal.value.code, state(game)) == (code, before)
        game.turn(Random(0))
        assert [Counter(cards) for cards in game.sides[0].reshuffles] == [Counter(pile("4 5"))]


def test_time_is_called_only_once_the_war_is_over_and_both_piles_count():
    game = after(1, "1 0 0 0 2 5", "1 0 0 0 1 5 5 5")
    with pytest.raises(IllegalMove, match="war must be finished"):
        game.call_time()
    game.turn()
    game.judge()
    assert game.winners() == []
    game.call_time()
    assert game.winners() == [0]


def test_a_won_war_tells_which_cards_lay_face_down():
    game = after(1, "1 7 8 9 2 5", "1 4 5 6 3 5")
    game.turn()
    assert game.judge() == Taken(1, (tuple(pile("1 7 8 9 2")), tuple(pile("1 4 5 6 3"))))


@pytest.mark.parametrize(("battles", "held"), [(1, [8, 6]), (2, [7, 5])], ids=["battle", "war"])
def test_a_stopped_game_counts_the_same_whether_or_not_the_next_cards_are_up(battles, held):
    piles = "2 1 0 0 0 2 5", "1 1 0 0 0 3 5"
    down, up = after(battles, *piles), after(battles, *piles)
    up.turn()
    for game in down, up:
        game.stop()
    assert state(down) == state(up)
    assert (cards(up), up.winners()) == (held, [0])


def test_equal_counts_are_a_draw():
    game = after(2, "2 1 5", "1 2 5", AgreedLength(battles=2))
    assert game.winners() == [0, 1]


def test_the_last_agreed_battles_war_is_finished_first():
    piles = "1 0 0 0 2 5", "1 0 0 0 3 5"
    assert [after(n, *piles, AgreedLength(battles=1)).winners() for n in (1, 2)] == [[], [1]]


def state(game):
    sides = [(list(side.main_pile), list(side.collection_pile)) for side in game.sides]
    return game.phase, list(game.table), len(game.history), sides, list(game.pot), game.winners()


piles = st.lists(
    st.sampled_from(pile("0,8 0,80 4/5 0,3 0,29 0,2+0,09 ~0,3:3 ~0,73:4 0,725 13 parrot")),
    min_size=1,
    max_size=8,
)


@settings(max_examples=60)
@given(piles, piles, st.none() | st.integers(1, 9), st.booleans(), st.integers(0, 9999))
def test_whole_games_keep_their_cards_end_and_survive_saving(bottom, top, battles, timed, seed):
    game, random = Game([bottom, top], AgreedLength(battles=battles)), Random(seed)
    match = KrigMatch([Player("A"), Player("B")], game)

    def refused(*moves):
        before = state(game)
        for move in moves:
            with pytest.raises(IllegalMove):
                move()
        assert state(game) == before

    while not game.finished:
        assert len(game.history) < 2000
        refused(game.judge)
        game.turn(random)
        refused(game.turn, game.call_time)
        loaded = parse_match(match_text(match)).game
        loaded.turn()
        assert state(loaded) == state(game)
        game.judge()
        if timed and game.phase is Phase.READY and random.random() < 0.1:
            game.call_time()
        held = [card for side in game.sides for card in (*side.main_pile, *side.collection_pile)]
        assert Counter(held + game.pot) == Counter(bottom + top)
        assert state(parse_match(match_text(match)).game) == state(game)
    refused(game.turn, game.judge, game.call_time)
    assert game.winners()
