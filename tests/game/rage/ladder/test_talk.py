from dataclasses import replace
from random import Random

import pytest
from msgspec import structs

from assets.words import Words, languages, texts_of
from game.players import Player
from game.rage.ladder.match import new_match
from game.rage.ladder.rungs import RIVALS, RUNGS, rival_of
from game.rage.ladder.talk import TableTalk
from game.rage.match import NextRound
from game.rage.moments import outcomes
from game.rage.rules.options import Bidding
from game.rage.rules.round import BidMade, CardPlayed, RoundPhase, RoundScored, TrickTaken
from game.task import finish


def heard(rung, seed):
    """Each remark of a game, with the robot, the event and the view that it came with."""
    random = Random(seed)
    match = new_match(structs.replace(rung, skill=0), [Player("Ada")], random)
    talk = TableTalk(match.players)
    while not match.finished:
        if not match.under_way:
            events = match.play(NextRound(), random)
        elif (view := match.view(match.to_move)).seat:
            events = match.play(finish(match.computer_move(seed)))
        else:
            events = match.play(random.choice(view.legal_moves))
        view = match.view(None)
        for event in events:
            scored = isinstance(event, RoundScored)
            remark = talk.on_moments(outcomes(view), view) if scored else talk.on_event(event, view)
            if remark:
                yield remark, rival_of(match.players[remark.seat]), event, view


@pytest.fixture(scope="module")
def remarks():
    return [each for rung in RUNGS for seed in range(8) for each in heard(rung, seed)]


def test_every_robot_boasts_of_its_habit(remarks):
    assert {rival for remark, rival, *_ in remarks if ".boast" in remark.key} == set(RIVALS)


def test_what_is_said_is_true(remarks):
    for remark, rival, event, view in remarks:
        line = remark.key.rpartition(".")[2].rstrip("12")
        if isinstance(event, RoundScored):
            score = event.scores[remark.about]
            truth = {"made": 0, "praise": 0, "bust": 1, "short": -1}[line]
            assert (score.tricks > score.bid) - (score.tricks < score.bid) == truth
        elif line == "stung" or (line, rival.id) == ("boast", "zap"):
            assert event.trick.winning.seat == remark.seat
            assert (event.trick.bonus < 0) == (line == "stung")
        elif (line, rival.id) == ("boast", "echo"):
            assert view.bids[remark.seat] == view.bids[remark.seat - 1]
        elif (line, rival.id) == ("boast", "blaze"):
            assert isinstance(event, CardPlayed)
            assert event.play.suit is view.trump
        elif (line, rival.id) == ("boast", "sage"):
            assert isinstance(event, TrickTaken)
            assert len(view.taken_by(remark.about)) == view.bids[remark.about] + 1


@pytest.mark.parametrize("rung", RUNGS, ids=lambda rung: rung.option)
def test_nothing_is_said_of_a_secret_bid(rung):
    secret = structs.replace(rung, rules=replace(rung.rules, bidding=Bidding.SECRET))
    for remark, _, event, view in heard(secret, 0):
        assert not isinstance(event, BidMade)
        assert view.phase is RoundPhase.SCORED or "{bid}" not in texts_of("en")[remark.key]


def test_talk_refuses_a_view_with_a_hand():
    match = new_match(RUNGS[0], [Player("Ada")], Random(0))
    dealt, _ = match.play(NextRound(), Random(0))
    with pytest.raises(ValueError, match="onlooker"):
        TableTalk(match.players).on_event(dealt, match.view(1))


@pytest.mark.parametrize("language", languages())
def test_every_line_can_be_said(language, remarks):
    t = Words(language)
    for remark, _, _, view in remarks:
        assert "None" not in t(remark.key, name="Ada", bid=view.bids[remark.about])
    for rival in RIVALS:
        assert all(t(rival.text(line)) for line in ("name", "habit", "tip", "won", "lost"))
