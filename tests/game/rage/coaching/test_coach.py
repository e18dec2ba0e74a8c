from collections import Counter

import pytest

from assets.words import texts_of
from game.players import Level
from game.rage.coaching import bid_reasons, card_reasons, coach
from game.rage.coaching.coach import advise
from game.rage.computer.levels import choose, normal_move
from game.rage.computer.outcomes import Outcomes
from game.rage.computer.position import Position
from game.rage.rules.cards import Bid, Play
from game.rage.rules.options import Bidding
from game.task import finish
from tests.game.rage.coaching.claims import Claims
from tests.game.rage.computer.tables import random_position, table, view_to_move


@pytest.fixture(scope="module")
def games():
    return [random_position(seed) for seed in range(1500)]


def keys_under(*tables):
    keys = (key for key in texts_of("en") if key.startswith(tables))
    return {key.removesuffix(".one").removesuffix(".other") for key in keys}


def test_every_sentence_for_any_card_is_true_of_its_position(games):
    said = set()
    for number, game in enumerate(games):
        seat = game.round.to_move
        position = Position(game.view(seat, game.rules.side_of(seat) if number % 4 == 0 else ()))
        for play in position.plays:
            claims = Claims(game, play)
            for sentence in card_reasons.goal(position), *card_reasons.facts(position, play):
                assert claims.hold(sentence), (sentence, play, number)
                said.add(sentence.key)
    assert said == keys_under("coach.goal", "coach.fact")


def test_every_sentence_about_a_bidders_hand_is_true(games):
    said = set()
    for game in *games, table(["NT -5", "Y1 Y2"], "R0"):
        if (position := Position(view_to_move(game))).bidding:
            claims = Claims(game)
            for counted in [], *([c] for c in position.view.hand if c.suit or c.power.wild):
                for sentence in bid_reasons.hand_facts(position, counted):
                    assert claims.hold(sentence), sentence
                    said.add(sentence.key)
    assert said >= keys_under("coach.bid")


def test_nearly_every_advised_card_gets_a_fact(games):
    positions = [Position(view_to_move(game)) for game in games]
    choices = [p for p in positions if len({play.card for play in p.plays}) > 1][:400]
    assert len(choices) == 400
    plays = [finish(normal_move(position, 0, leeway=0)) for position in choices]
    empty = [
        p for p, play in zip(choices, plays, strict=True) if not any(card_reasons.facts(p, play))
    ]
    assert len(empty) <= len(choices) // 20


def advice_for(hands, moves, **options):
    return finish(advise(view_to_move(table(hands, "R0", moves, **options)), 0))


def keys(advice):
    return [sentence.key.removeprefix("coach.") for sentence in advice.reasons]


def test_it_says_what_the_bid_needs_and_why_the_card_serves():
    advice = advice_for(["G9 Y1", "G12 G2"], "bid1 bid0 G9")
    assert (str(advice.move), keys(advice)) == ("G2", ["goal.made", "fact.sure_to_lose"])


@pytest.mark.parametrize(("hand", "equal"), [("G2 G3 G4", "all"), ("G2 G3 G14", "card")])
def test_it_says_when_cards_are_equal(hand, equal):
    assert keys(advice_for(["G9 Y1 Y2", hand], "bid1 bid0 G9"))[-1] == f"equal.{equal}"


def test_a_bid_marks_the_cards_that_it_counts_on():
    advice = advice_for(["R15 JK G1 Y0", "B1 B2 B3 B4", "O1 O2 O3 O4", "P1 P2 P3 P4"], "")
    assert advice.move == Bid(2)
    assert Counter(map(str, advice.counted)) == Counter(["R15", "JK"])


def outcomes(exact, points, worth):
    """Of a hundred deals, so many are exact."""
    return Outcomes([worth] * 100, [points] * 100, [deal < exact for deal in range(100)])


@pytest.mark.parametrize(
    ("first_bid", "advised", "reason"),
    [
        ("bid1", outcomes(20, 1, 0), "barred"),
        ("bid2", outcomes(59, 1, 0), "close"),
        ("bid2", outcomes(40, 6, 0), "scores_more"),
        ("bid2", outcomes(40, 4, 700), "gains_on_rivals"),
        ("bid2", outcomes(40, 4, 400), None),
    ],
)
def test_a_bid_against_the_odds_has_a_reason_that_the_play_outs_bear_out(
    first_bid, advised, reason
):
    game = table(["Y1 Y2", "R15 G2"], "R0", first_bid, bidding=Bidding.UNEVEN)
    found = {Bid(2): advised, Bid(1): outcomes(60, 5, 500)}
    said = bid_reasons.against_the_odds(Position(view_to_move(game)), Bid(2), Bid(1), found)
    assert (said and said.key) == (reason and f"coach.odds.{reason}")


def test_the_advice_is_the_experts_move_and_agrees_with_its_odds(monkeypatch, games):
    monkeypatch.setattr(coach, "MOST_DEALS", 60)
    for seed, game in enumerate(games[:12]):
        view = view_to_move(game)
        advice = finish(advise(view, seed))
        assert advice.move == finish(choose(view, Level.EXPERT, seed))
        if isinstance(advice.move, Play):
            assert advice.chances == advice.counted == ()
        else:
            assert len(advice.chances) == view.hand_size + 1
            agrees = advice.chances[advice.move.tricks] == max(advice.chances)
            assert agrees == (keys(advice)[-1] == "odds.likeliest")


def test_the_chances_of_a_one_card_hand_match_a_count_of_the_cards():
    # A led red 15 is beaten only by a Joker, of which 2 are among the 110 unseen cards.
    # The other player has bid nothing yet, and uses the Joker to win.
    chances = advice_for(["R15", "Y1"], "").chances
    assert chances[1] == pytest.approx(1 - 2 / 110, abs=0.015)
    assert sum(chances) == pytest.approx(1, abs=0.015)
