from datetime import date, timedelta
from hashlib import sha256
from itertools import combinations

import pytest

from game.arcade.day import DEALS, DayDuel, SteadyRandom, duel_game, parse_day, rage_game
from game.players import Level, Player
from game.refusal import Refusal
from game.task import finish
from saves.records import match_text, parse_match
from tests.screens.arcade_play import played

DAY = date(2027, 1, 31)
DAYS = [DAY + timedelta(days) for days in range(100)]


def test_a_draw_is_the_digest_of_its_name_and_number():
    random = SteadyRandom("x")
    digests = (sha256(f"x {draw}".encode()).hexdigest() for draw in range(3))
    assert [random.randrange(1000) for _ in range(3)] == [int(d, 16) % 1000 for d in digests]


def test_the_ways_to_draw_that_python_may_change_are_refused():
    for draw in SteadyRandom("x").sample, SteadyRandom("x").choices:
        with pytest.raises(NotImplementedError):
            draw(range(9), k=2)


def test_a_hundred_days_are_dealt_as_they_always_were():
    """If this fails, families with different versions no longer get the same cards."""
    duels = [duel_game(day).deal for day in DAYS]
    written = [[*map(str, d.piles[0] + d.piles[1]), d.chests, d.first_lead] for d in duels]
    for game in map(rage_game, DAYS):
        decks = game.round.deck, *game.shuffles
        written.append([game.rules.first_dealer, *(str(card) for deck in decks for card in deck)])
    assert len({str(day) for day in written}) == 2 * len(DAYS)
    assert sha256(str(written).encode()).hexdigest()[:16] == "6ada2f4ae35f0fa6"


def test_no_trick_with_the_length_of_a_card_wins_the_days_duel():
    longer_wins = []
    for deal in (duel_game(day).deal for day in DAYS):
        cards = sorted(deal.piles[0] + deal.piles[1], key=lambda card: len(str(card)))
        pairs = (pair for pair in combinations(cards, 2) if len(str(pair[0])) < len(str(pair[1])))
        longer_wins += (long.beats(short) for short, long in pairs)
    assert 0.4 < sum(longer_wins) / len(longer_wins) < 0.6


@pytest.mark.parametrize("deal", DEALS)
def test_the_same_moves_meet_the_same_answers_and_replay_from_the_record(deal):
    match = played(deal.dealt(DAY, Player("Ada")), moves=9)
    again = parse_match(match_text(match))
    assert (type(again), again.day) == (deal, DAY)
    assert match_text(played(again, 1)) == match_text(played(match, 1))


def test_the_robots_ignore_the_tables_seed_and_allow_no_help():
    match = DEALS[1].dealt(DAY, Player("Ada"))
    while match.under_way:
        view = match.view(match.to_move)
        moves = {finish(match.computer_move(s)) for s in range(4)} if view.seat else set()
        assert len(moves) <= 1
        match.play(view.legal_moves[0])
        assert not match.can_take_back and 0 in match.no_hints


def test_par_is_what_the_experts_hints_score():
    match = DayDuel.dealt(DAY, Player("Ada"))
    while not match.finished:
        level = match.players[match.duel.to_move].level or Level.EXPERT
        hint = finish(match.hint(level, 0))
        match.play(next(card for card in match.duel.view().legal if str(card) == hint))
    assert finish(DayDuel.par(DAY)) == match.duel.coins[0]


@pytest.mark.parametrize("text", ["", "31.01.2027", "20270131", "2027-W04-7", "2027-02-30"])
def test_a_bad_date_is_refused_by_name(text):
    with pytest.raises(Refusal, match=f"\"{text}\"|'{text}'"):
        parse_day(text)
