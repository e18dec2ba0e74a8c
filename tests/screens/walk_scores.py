from scenes.stack import Route
from tests.screens.samples import played_on, rage_match


def walk(s, names):
    s.store.save(played_on(rage_match(names), 10_000))
    s.store.save(played_on(rage_match(names), 20))
    s.app.stack.home()
    yield "menu"
    for key in "continue", "lessons", "players":
        s.wait(0.1).choose(key)
        yield key
        s.press("back")
    s.app.stack.open(Route.SCORES)
    for tab in "results", "players", "quick-draw":
        s.wait(0.1)
        yield f"scores-{tab}"
        s.press("right")
