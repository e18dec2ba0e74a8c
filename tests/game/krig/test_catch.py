from datetime import date
from random import Random

import pytest

from game.krig.islands import CHILD, ISLANDS, PIRATE
from game.krig.learning.wrong_rules import WrongRule, catches, predict_call
from game.krig.match import KrigMatch, Step
from game.krig.modes import Catch, IslandTest, Voyage
from game.krig.rules.cards import Outcome, compare
from game.krig.rules.spelling import parse_card
from game.krig.view import view_of
from game.profile import AskBounds, Noted, Profile
from game.task import finish
from saves.records import match_text, parse_match

TODAY = date(2025, 1, 1)


def sailor(islands=()):
    progress = {f"island.{island.id}": 3 for island in islands}
    return Profile("Åse", ask_bounds=AskBounds.NEVER, progress=progress)


def sail(island, profile, child, seed=0, mode=Catch):
    random, way = Random(seed), mode(island.id)
    match = KrigMatch.deal([profile.player, way.character()], way, [profile], random)
    match.profiles, goal = {profile.id: profile}, match.landing().to_catch
    while match.step is not Step.OVER:
        assert (match.landing().stars, match.landing().to_catch) == (0, goal)
        match.play(Step.TURN)  # a catch never needs a reshuffle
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
        assert (landing.stars, landing.caught) == (2, landing.wrong_calls)
        assert all(parse_card(str(card)) == card for s in match.game.sides for card in s.dealt)
    for trick in (lambda _, said: said, lambda *_: Outcome.WAR):
        assert sail(island, sailor(ISLANDS), trick).landing().stars == 0


@pytest.mark.parametrize(
    ("mode", "stars"), [(Catch, [2, 1, 1, 0]), (Voyage, [3, 2, 1, 0]), (IslandTest, [3, 2, 0, 0])]
)
@pytest.mark.parametrize("mistakes", range(4))
def test_stored_games_keep_their_stars_and_the_best_are_kept(mode, stars, mistakes):
    first, profile, stars = ISLANDS[0], sailor(), stars[mistakes]
    match = parse_match(match_text(sail(first, profile, slipping(mistakes), mode=mode)))
    result = match.result()
    assert (result.measure, result.scores[CHILD], result.solo) == ("island_stars", stars, True)
    assert result.winners == (CHILD if stars else PIRATE,)
    sail(first, profile, lambda _, said: said)
    assert profile.islands == ({first.id: stars} if stars else {})


def test_a_catch_ends_with_the_last_heart():
    match = sail(ISLANDS[0], sailor(), lambda *_: Outcome.WAR)
    landing = match.landing()
    assert (len(match.game.history), landing.hearts, landing.hearts_left) == (3, 3, 0)
    assert landing.missing().key == "voyage.no_hearts"


def test_an_island_can_be_lost_by_too_few_catches_within_the_mistakes_allowed():
    landings = [
        sail(ISLANDS[2], sailor(ISLANDS), lambda _, said: said, seed).landing() for seed in range(8)
    ]
    short = [landing for landing in landings if landing.mistakes <= landing.mistakes_allowed]
    assert short
    assert {landing.missing().key for landing in short} == {"voyage.too_few"}


def test_an_old_weak_spot_comes_back():
    def questions(profile):
        history = sail(ISLANDS[-1], profile, careful).game.history
        return sum(catches(WrongRule.MONEY, battle.cards) for battle in history)

    shaky = sailor(ISLANDS)
    mistake = predict_call(WrongRule.MONEY, (parse_card("4,45"), parse_card("4,452")))
    shaky.answers += [Noted(TODAY, mistake)] * 3
    assert (questions(sailor(ISLANDS)), questions(shaky)) == (0, 2)
