"""Plays traditional Krig by its keys, for the walks and the scenes' tests."""

from game.krig.match import Step
from game.krig.rules.cards import Outcome, compare
from scenes.krig.setup import ANSWERING
from scenes.routes import Route

KEYS = {Outcome.TOP: ("w", "up"), Outcome.BOTTOM: ("s", "down"), Outcome.WAR: ("a", "right")}
RIGHT_BOUNDS = "down", "enter", "up", "left", "enter"


def rightly(cards, _side):
    return compare(*cards)


def play_out(s, call=rightly):
    """To the end of the game, and of its count."""
    for _ in range(2000):
        if s.scene == "Ending":
            return s.wait(1)
        if s.scene == "Explaining" or s.top.playing:
            s.press("space")
            continue
        match = s.top.match
        people = [question.side for question in match.waiting() if not question.level]
        if match.step is Step.BOUNDS:
            card = match.waiting()[0].green
            s.press(*str(card.lowest), "enter", *str(card.highest), "enter")
        elif people:
            s.press(KEYS[call(match.cards, people[0])][people[0]])
        elif match.step is Step.CALLS:
            s.wait(0.25)
        else:
            s.press("space")
    raise AssertionError("the game never ended")


def set_up(s, way, **choices):
    """A mode's id stands for the card game in that mode, won by its own score."""
    if way in ANSWERING:
        way, choices = "cards", {"answering": way, "won_by": "points", **choices}
    for name, value in {"way": way, **choices}.items():
        setattr(s.store.settings.krig, name, value)
    s.app.stack.switch(Route.KRIG_SETUP)
    return s.wait(0.1)
