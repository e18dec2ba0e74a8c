from random import Random

import pytest

from game.krig.learning.skills import Skill, skill_of
from game.krig.match import KrigMatch, Step
from game.krig.modes import Practice
from game.krig.rules.cards import compare
from game.profile import AskBounds, Profile
from game.task import finish
from saves.records import match_text, parse_match


def practised(skill, knows_bounds=True):
    """By a pupil who has turned the bounds off, and makes every call rightly."""
    random, pupil = Random(0), Profile("Åse", ask_bounds=AskBounds.NEVER)
    match = KrigMatch.solo(Practice(skill), pupil, random)
    match.profiles = {pupil.id: pupil}
    while not match.finished:
        match.play(Step.TURN)
        if green := match.waiting()[0].green:
            match.give_bounds(0, green.lowest, green.highest if knows_bounds else green.lowest)
        match.call(0, compare(*match.cards))
        match.play(finish(match.computer_move(0)))
        match.judge()
    return match


@pytest.mark.parametrize("skill", Skill)
def test_a_practice_asks_ten_times_about_its_skill_and_keeps_it_for_a_rematch(skill):
    match = parse_match(match_text(practised(skill)))
    skills = [skill_of(reply.answer) for reply in match.replies if reply.side == 0]
    assert (skills.count(skill), match.result().scores[0], match.result().board) == (10, 12, "")
    assert match.rematch([], Random(1)).mode == Practice(skill)


def test_a_practice_of_bounds_is_won_by_the_bounds():
    assert practised(Skill.BOUNDS, knows_bounds=False).winners() == [1]
