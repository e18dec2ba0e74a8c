from datetime import date
from random import Random

import pytest

from game.krig.islands import CHILD, ISLANDS, PIRATE
from game.krig.learning.wrong_rules import WrongRule, catches, predict_call
from game.krig.match import KrigMatch, Step
from game.krig.modes import IslandTest, Voyage, is_open, way_to
from game.krig.rules.cards import Outcome, compare
from game.krig.rules.spelling import parse_card
from game.krig.view import view_of
from game.profile import AskBounds, Noted, Profile
from game.task import finish

TODAY = date(2025, 1, 1)


def sailor(islands=()):
    progress = {f"island.{island.id}": 3 for island in islands}
    return Profile("Åse", ask_bounds=AskBounds.NEVER, progress=progress)


def sail(island, profile, child, seed=0):
    random, way = Random(seed), way_to(island, profile)
    match = KrigMatch.deal([profile.player, way.character()], way, [profile], random)
    match.profiles, goal = {profile.id: profile}, match.landing().to_catch
    while match.step is not Step.OVER:
        assert (match.landing().stars, match.landing().to_catch) == (0, goal)
        match.play(Step.TURN)  # a Voyage never needs a reshuffle
        assert [question.side for question in match.waiting()] == [PIRATE]
        said = finish(match.computer_move(0)).said
        match.call(PIRATE, said)
        named = view_of(match).sides[PIRATE].says.details.get("card")
        assert named == (None if said is Outcome.WAR else match.cards[said.winner])
        match.call(CHILD, child(match, said))
        match.judge()
    profile.reach(match.progress(CHILD))
    return match


def careful(match, _):
    return compare(*match.cards)


def slipping(mistakes):
    """Wrong only where the pirate is right, so that no catch is missed."""

    def child(match, said):
        truth = compare(*match.cards)
        slips = said is truth and len(match.mistakes()) < mistakes
        return next(it for it in Outcome if it is not truth) if slips else truth

    return child


@pytest.mark.parametrize("island", ISLANDS, ids=lambda island: island.id)
def test_only_a_child_who_catches_the_pirate_wins(island):
    for seed in range(3):
        match = sail(island, sailor(ISLANDS), careful, seed)
        landing = match.landing()
        assert len(match.game.history) == island.battles
        assert (landing.stars, landing.caught) == (3, landing.wrong_calls)
        assert all(parse_card(str(card)) == card for s in match.game.sides for card in s.dealt)
    for trick in (lambda _, said: said, lambda *_: Outcome.WAR):
        assert sail(island, sailor(ISLANDS), trick).landing().stars == 0


@pytest.mark.parametrize(("mistakes", "stars"), [(0, 3), (1, 2), (2, 1), (3, 0)])
def test_stars_open_the_next_island_and_the_best_are_kept(mistakes, stars):
    first, second, third = ISLANDS[:3]
    profile = sailor()
    result = sail(first, profile, slipping(mistakes)).result()
    assert (result.measure, result.scores[CHILD], result.solo) == ("island_stars", stars, True)
    assert result.winners == (CHILD if stars else PIRATE,)
    sail(first, profile, lambda _, said: said)
    assert profile.islands == ({first.id: stars} if stars else {})
    assert (is_open(second, profile), is_open(third, profile)) == (stars > 0, False)


def test_a_lost_island_ends_at_once_and_says_what_was_missing():
    match = sail(ISLANDS[0], sailor(), lambda *_: Outcome.WAR)
    missing = match.landing().missing()
    assert len(match.game.history) == 3
    assert (missing.key, missing.details) == ("voyage.too_many", {"mistakes": 3, "count": 2})


def test_an_island_can_be_lost_by_too_few_catches_within_the_mistakes_allowed():
    landings = [
        sail(ISLANDS[2], sailor(ISLANDS), lambda _, said: said, seed).landing() for seed in range(8)
    ]
    short = [landing for landing in landings if landing.mistakes <= landing.mistakes_allowed]
    assert short
    assert {landing.missing().key for landing in short} == {"voyage.too_few"}


@pytest.mark.parametrize(("mistakes", "passed"), [(1, True), (2, False)])
def test_passing_a_later_islands_test_skips_ahead(mistakes, passed):
    profile = sailor()
    match = sail(ISLANDS[5], profile, slipping(mistakes))
    assert match.mode == IslandTest(ISLANDS[5].id)
    assert sum(is_open(island, profile) for island in ISLANDS) == (7 if passed else 1)
    again = match.rematch([profile], Random(0)).mode
    assert again == (Voyage if passed else IslandTest)(ISLANDS[5].id)


def test_an_old_weak_spot_comes_back():
    def questions(profile):
        history = sail(ISLANDS[-1], profile, careful).game.history
        return sum(catches(WrongRule.MONEY, battle.cards) for battle in history)

    shaky = sailor(ISLANDS)
    mistake = predict_call(WrongRule.MONEY, (parse_card("4,45"), parse_card("4,452")))
    shaky.answers += [Noted(TODAY, mistake)] * 3
    assert (questions(sailor(ISLANDS)), questions(shaky)) == (0, 2)
