from random import Random

from benchmarks.random_play import make_move
from game.krig.rules.game import AgreedLength
from game.match import Mark
from game.players import Level
from scenes.routes import Route
from tests.screens.samples import TRIPLE_WAR, krig_match, played_on, rage_match


def walk(s, names):
    for route in Route.SCORES, Route.SAVED_GAMES:
        s.app.stack.switch(route)
        s.wait(0.1)
        yield f"empty-{route.name.lower()}"
    krig = krig_match(TRIPLE_WAR, names, ending=AgreedLength(battles=4))
    for _ in range(4):
        make_move(krig, Random(0))
    s.store.save(krig)
    krig = krig_match(TRIPLE_WAR, names, ending=AgreedLength(battles=4))
    while not krig.finished:
        make_move(krig, Random(0))
    marked = rage_match(names[:4], hand_sizes=(2,), teams=((0, 2), (1, 3)))
    marked.marks, marked.hints = {Mark.SAME_CARDS}, 1
    robots = rage_match(names[:5], levels=[None, *[Level.EASY] * 4], hand_sizes=(3,))
    for match in marked, robots, rage_match(names, hand_sizes=(3, 2)):
        s.store.save(played_on(match, 10_000))
    for match in krig, played_on(rage_match(names), 20):
        s.store.save(match)
    s.app.stack.home()
    yield "menu"
    s.app.stack.switch(Route.SAVED_GAMES)
    yield "continue"
    s.app.stack.switch(Route.SCORES)
    for tab in "pairs", "results", "players":
        s.wait(0.1)
        yield f"scores-{tab}"
        s.press("right")
