from datetime import date
from random import Random

import pytest

from game.krig.learning.wrong_rules import WrongRule, catches, predict_call
from game.krig.modes.islands import ISLANDS
from game.krig.modes.referee import Referee, Step
from game.krig.modes.voyage import (
    CHILD,
    PIRATE,
    is_open,
    landing,
    new_island_match,
    pirate_says,
)
from game.krig.rules.cards import Outcome, compare
from game.krig.rules.spelling import parse_card
from game.profile import AskBounds, Noted, Profile
from game.refusal import IllegalMove

TODAY = date(2025, 1, 1)


def veteran():
    return Profile(
        "Åse", ask_bounds=AskBounds.NEVER, progress={f"island.{i.id}": 3 for i in ISLANDS}
    )


def sail(island, profile, child, seed=0):
    random = Random(seed)
    referee = Referee(new_island_match(island, profile, random), {profile.id: profile})
    while referee.step is not Step.OVER:
        assert landing(island, referee.match).stars == 0
        referee.turn(None)  # a Voyage never needs a reshuffle
        assert [question.side for question in referee.waiting()] == [PIRATE]
        said = referee.computer_call(PIRATE, random).answer.said
        named = pirate_says(island, referee.cards).details.get("card")
        assert named == (None if said is Outcome.WAR else referee.cards[said.winner])
        referee.call(CHILD, child(referee, said))
        referee.judge()
    return referee.match


def careful(referee, _):
    return compare(*referee.cards)


@pytest.mark.parametrize("island", ISLANDS, ids=lambda island: island.id)
def test_only_a_child_who_catches_the_pirate_wins(island):
    for seed in range(4):
        match = sail(island, veteran(), careful, seed)
        result = landing(island, match)
        assert len(match.game.history) == island.battles
        assert (result.stars, result.caught) == (3, result.wrong_calls)
        assert 0.5 <= result.wrong_calls / island.battles <= 0.6
        assert all(parse_card(str(card)) == card for s in match.game.sides for card in s.dealt)
    for trick in (lambda _, said: said, lambda *_: Outcome.WAR):
        assert landing(island, sail(island, veteran(), trick)).stars == 0


@pytest.mark.parametrize(("mistakes", "stars"), [(0, 3), (1, 2), (2, 1), (3, 0)])
def test_stars_open_the_next_island_and_the_best_are_kept(mistakes, stars):
    def child(referee, _):
        return Outcome.WAR if referee.battle < mistakes else compare(*referee.cards)

    first, second, third = ISLANDS[:3]
    profile = Profile("Åse")
    with pytest.raises(IllegalMove):
        new_island_match(second, profile, Random(0))
    for answering in child, lambda _, said: said:
        profile.reach(sail(first, profile, answering).progress(0))
    assert profile.islands == ({first.id: stars} if stars else {})
    assert (is_open(second, profile), is_open(third, profile)) == (stars > 0, False)


def test_an_old_weak_spot_comes_back():
    def questions(profile):
        history = sail(ISLANDS[-1], profile, careful).game.history
        return sum(catches(WrongRule.MONEY, battle.cards) for battle in history)

    shaky = veteran()
    mistake = predict_call(WrongRule.MONEY, (parse_card("4,45"), parse_card("4,452")))
    shaky.answers += [Noted(TODAY, mistake)] * 3
    assert (questions(veteran()), questions(shaky)) == (0, 2)
