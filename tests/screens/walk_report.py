from datetime import date, timedelta
from random import Random

from game.krig.dealing.deck import deal
from game.krig.learning.answers import Call
from game.krig.learning.wrong_rules import WrongRule, predict_call
from game.krig.rules.cards import Colour
from game.profile import Noted
from scenes.stack import Route
from tests.screens.samples import profile_of


def walk(s, names):
    pupil, random = profile_of(s, names[0]), Random(1)
    for day in range(6):
        for pair in zip(*deal(list(Colour), random), strict=True):
            answer: Call = predict_call(WrongRule.SHORTER_IS_LARGER, pair)
            pupil.answers.append(Noted(date(2026, 3, 1) + timedelta(day), answer))
    s.store.players.save(pupil)
    s.app.stack.open(Route.REPORT, pupil.player)
    s.wait(0.1)
    for tab in "progress", "practise", "help":
        yield f"report-{tab}"
        s.press("right")
