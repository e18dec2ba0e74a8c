import tomllib
from pathlib import Path
from string import Formatter

import pytest

from game.players import Level
from game.rage.coaching.coach import advise, reason_for_bid, reason_for_card
from game.rage.computer import choose
from game.rage.rules.cards import Action, Bid, Play, SuitCard
from game.rage.rules.options import Bidding
from game.task import finish
from tests.game.rage.computer.tables import random_position, table, view_to_move

LANG = Path(__file__).parents[4] / "assets" / "lang"


def true_reasons(view, play):
    """The details of every reason that holds, worked out from the rules core alone."""
    seat, trick, card = view.seat, view.trick, play.card
    need, left = view.bids[seat] - len(view.taken_by(seat)), len(view.hand)

    def ahead(play):
        return bool(play.suit) and trick.after(seat, play, view.trump).winning.seat == seat

    last = len(trick.played) == view.seats - 1
    takes, behind = ahead(play) and last, bool(trick.played) and not ahead(play)
    side = next(side for side in view.rules.sides(view.seats) if seat in side)
    partners = behind and trick.winning.seat in side
    trumps = any(isinstance(held, SuitCard) and held.suit is view.trump for held in view.hand)
    low = isinstance(card, SuitCard) and card.rank < 8
    changes = card is Action.CHANGE_TRUMP and view.trump
    could_win = [ahead(move) for move in view.legal_moves]
    trump, named, needed = {"suit": view.trump}, {"suit": play.named}, {"need": need}
    claims = {
        "only_card": (view.legal_moves == (play,), {}),
        "change_to_win": (changes and need > 0 and not trumps, trump),
        "change_to_lose": (changes and need == 0 and trumps, trump),
        "change_trump": (changes and left > 1, trump),
        "no_trump": (card is Action.NO_TRUMP and view.trump, trump),
        "pass_the_lead": (play.suit is None and not last, {}),
        "minus_five": (card is Action.MINUS_FIVE and behind and not partners, {}),
        "plus_five": (card is Action.PLUS_FIVE and partners, {}),
        "losing_joker": (play.named and behind, named),
        "stay_under": (need == 0 and behind, {}),
        "cannot_win": (not any(could_win), {}),
        "dodge_minus_five": (trick.bonus < 0 and behind, {}),
        "let_it_go": (any(could_win) and behind, {}),
        "makes_the_bid": (takes and need == 1, {}),
        "take_plus_five": (takes and trick.bonus > 0, {}),
        "take_it": (takes and 1 < need <= left, needed),
        "bid_is_lost": (not 0 <= need <= left, {}),
        "cannot_lose": (last and all(could_win), {}),
        "low_card": (need == 0 and low and not last, {}),
        "need_them_all": (need == left > 1, {}),
        "winning_joker": (play.named and ahead(play), named),
        "trump": (play.suit is view.trump and ahead(play) and need > 0, trump | needed),
        "low_for_now": (low and 0 < need < left, {}),
        "try_to_win": (ahead(play) and not last and need > 0, needed),
        "best_tried": (len(view.legal_moves) > 1, {}),
    }
    return {reason: details for reason, (holds, details) in claims.items() if holds}


@pytest.fixture(scope="module")
def card_reasons():
    views = [view_to_move(random_position(seed)) for seed in range(2500)]
    plays = [(view, move) for view in views for move in view.legal_moves if isinstance(move, Play)]
    return [(view, play, *reason_for_card(view, play)) for view, play in plays]


def test_the_reason_for_any_card_is_true_of_the_position(card_reasons):
    for view, play, reason, details in card_reasons:
        assert true_reasons(view, play).get(reason) == details, (reason, play, view)


BID_REASONS = [
    ("R15 G2", "bid2", 1, "likeliest_bid", {"bid": 1}),
    ("R15 G2", "bid2", 2, "best_scoring_bid", {"bid": 2}),
    ("R15 G2", "bid1", 2, "barred_bid", {"bid": 2, "barred": 1}),
    ("R15", "bid0", 0, "only_bid", {}),
]


@pytest.mark.parametrize(("hand", "first_bid", "bid", "reason", "details"), BID_REASONS)
def test_the_reason_for_a_bid_follows_its_chances(hand, first_bid, bid, reason, details):
    other = "Y1 Y2" if " " in hand else "Y1"
    view = view_to_move(table([other, hand], "R0", first_bid, bidding=Bidding.UNEVEN))
    assert reason_for_bid(view, Bid(bid), (0.1, 0.6, 0.5)) == (reason, details)


@pytest.mark.parametrize("language", ["en", "nb", "fi"])
def test_every_reason_has_one_short_line_with_its_details(language, card_reasons):
    lines = tomllib.loads((LANG / language / "coach.toml").read_text("utf-8"))["coach"]
    given = {reason: set(details) for *_, reason, details in (*card_reasons, *BID_REASONS)}
    assert given.keys() == lines.keys()
    for reason, line in lines.items():
        assert {name for _, name, _, _ in Formatter().parse(line) if name} == given[reason]
        assert len(line) <= 80, line


def test_the_advice_is_the_experts_move():
    for seed in range(6):
        view = view_to_move(random_position(seed))
        advice = finish(advise(view, seed))
        assert advice.move == finish(choose(view, Level.EXPERT, seed))
        assert len(advice.chances) == (view.hand_size + 1 if isinstance(advice.move, Bid) else 0)


def test_the_chances_of_a_one_card_hand_match_a_count_of_the_cards():
    # A led red 15 is beaten only by a Joker, of which 2 are among the 110 unseen cards.
    # The other player has bid nothing yet, and uses the Joker to win.
    chances = finish(advise(view_to_move(table(["R15", "Y1"], "R0")), 0)).chances
    assert chances[1] == pytest.approx(1 - 2 / 110, abs=0.015)
    assert sum(chances) == pytest.approx(1)
