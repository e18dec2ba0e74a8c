from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.players import Player
from game.rage.match import RageMatch
from game.rage.rules.cards import Action, Bid, Play, Suit, full_deck
from game.rage.rules.game import RageGame, shuffled_deck
from game.rage.rules.options import HOUSE_RULES, Rules, teams_seated_apart
from game.refusal import IllegalMove
from saves.records import match_text, parse_match


@st.composite
def tables(draw):
    seats = draw(st.integers(2, 8))
    teams = draw(st.sampled_from([0, *(n for n in range(2, seats) if seats % n == 0)]))
    return seats, Rules(
        tuple(draw(st.lists(st.integers(1, 10), min_size=1, max_size=2))),
        teams=teams_seated_apart(seats, teams),
        first_dealer=draw(st.none() | st.integers(0, seats - 1)),
        **{name: draw(st.sampled_from(choices)) for name, choices in HOUSE_RULES.items()},
    )


def views(game):
    return [game.view(seat) for seat in range(game.seats)]


def refuses_all_else(game):
    round_, before = game.round, views(game)
    held = round_.hands[round_.to_move] + round_.hands[round_.to_move - 1][:2]
    tried = {*map(Bid, range(-1, 12)), *map(Play, held)}
    tried |= {Play(card, suit) for card in held if card in list(Action) for suit in Suit}
    for move in tried - set(round_.legal_moves()):
        with suppress(IllegalMove):  # much quicker than `pytest.raises`
            game.apply(move)
            pytest.fail(f"{move} was allowed")
    with pytest.raises(IllegalMove):
        game.deal([])
    assert views(game) == before


def all_cards(round_):
    played = [play.card for trick in (*round_.tricks, round_.trick) for _, play in trick.played]
    return Counter([*played, *round_.stock.cards, *(c for hand in round_.hands for c in hand)])


def survives_saving(match):
    return views(parse_match(match_text(match)).game) == views(match.game)


@settings(max_examples=15)
@given(tables(), st.integers(0, 9999))
def test_whole_games_keep_their_cards_end_and_survive_saving(table, seed):
    (seats, rules), random = table, Random(seed)
    game = RageGame(seats, rules)
    match = RageMatch([Player(str(seat)) for seat in range(seats)], game)
    deck = Counter(full_deck(rules.deck_size))
    for size in rules.hand_sizes:
        assert game.winners() == []
        game.deal(shuffled_deck(rules, random))
        for _ in range(seats * (size + 1)):
            refuses_all_else(game)
            game.apply(random.choice(game.round.legal_moves()))
            assert all_cards(game.round) == deck
            assert survives_saving(match)
        assert sum(score.tricks for score in game.round.scores) == size
    assert game.finished
    assert game.winners()


def test_a_full_game_survives_saving_before_and_after_every_deal():
    random, game = Random(0), RageGame(2, Rules())
    match = RageMatch([Player("A"), Player("B")], game)
    while not game.finished:
        game.deal_next(random)
        assert survives_saving(match)
        while game.under_way:
            game.apply(random.choice(game.round.legal_moves()))
        assert survives_saving(match)
    assert len(game.sheet) == 10
