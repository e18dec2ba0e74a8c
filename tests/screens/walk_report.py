from datetime import date, timedelta
from random import Random

from game.krig.dealing.deck import deal
from game.krig.learning.answers import Call
from game.krig.learning.profile import Noted
from game.krig.learning.wrong_rules import WrongRule, predict_call
from game.krig.rules.cards import Colour
from game.task import finish
from scenes.stack import Route


def walk(s, names):
    pupil, random = finish(s.store.profile(names[0])), Random(1)
    for day in range(6):
        for pair in zip(*deal(list(Colour), random), strict=True):
            answer: Call = predict_call(WrongRule.SHORTER_IS_LARGER, pair)
            pupil.answers.append(Noted(date(2026, 3, 1) + timedelta(day), answer))
    s.store.save_profile(pupil)
    s.app.stack.open(Route.PLAYERS)
    s.wait(0.1).choose(s.store.profile_names().index(names[0]))
    for tab in "progress", "practise", "help":
        yield f"report-{tab}"
        s.press("right")
