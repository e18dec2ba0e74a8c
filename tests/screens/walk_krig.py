from random import Random

from game.krig.match import Mode
from game.krig.modes.islands import ISLANDS
from game.krig.modes.voyage import new_island_match
from game.krig.rules.game import Ending
from scenes.stack import Route
from tests.screens.samples import TRIPLE_WAR, krig_match, open_table, profile_of


def walk(s, names):
    s.app.stack.home()
    s.app.stack.open(Route.KRIG_SETUP)
    yield "krig-setup"
    choices = s.store.settings.krig
    choices.players, choices.bottom_team.members = "teams", names[:6]
    s.app.refresh()
    for control in s.wait(0.1).app.display.controls():
        if control.key:
            s.top.focus = control.key
            yield "krig-setup-teams"
    profile_of(s, names[1]).aligned_columns = True
    open_table(s, krig_match(TRIPLE_WAR, names, ending=Ending(minutes=10)))
    yield "krig-ready"
    s.press("space").wait(0.5).press("a")
    yield "krig-asking"
    s.press("up")
    yield "krig-verdict"
    s.until(lambda: s.scene == "Explaining").wait(4)
    yield "explain-equal"
    s.press("space").wait(0.3)
    yield "krig-war-cry"
    for _ in range(2):
        s.press("space").wait(1).press("a", "left").wait(1)
    s.press("space").wait(1).press(*"0,725", "enter", *"0,73")
    yield "krig-bounds"
    s.press("5", "enter").wait(0.3)
    yield "krig-triple-war"
    s.press("a", "up").until(lambda: s.scene == "Explaining").wait(4)
    yield "explain-bounds"
    s.press("space").wait(4)
    yield "explain-green"
    s.press("space").wait(1).press("space").wait(1).press("s", "down").wait(5)
    yield "explain-yellow"
    s.press("space").wait(1).press("space").wait(1).press("s", "up").wait(5)
    yield "explain-longer"
    for mode in Mode.CLASSIC, Mode.QUICK_DRAW:
        piles = "0,29 parrot", "0,281 12,252"
        open_table(s, krig_match(piles, names, mode, Ending(battles=2))).press("space").wait(0.5)
        s.press("s").wait(0.3)
        yield f"krig-{mode}"
        s.wait(3).press("space").wait(0.5).press("s").until(lambda: s.scene == "Ending")
        yield f"krig-{mode}-ending"
    yield from voyage(s, names[0])
    yield from lesson(s)


def voyage(s, name):
    profile = profile_of(s, name)
    profile.progress = {f"island.{island.id}": 1 + island.number % 3 for island in ISLANDS[:6]}
    s.app.stack.home()
    s.app.stack.open(Route.VOYAGE, name)
    s.wait(0.1)
    for _ in ISLANDS:
        s.press("right")
        yield "voyage-chart"
    open_table(s, new_island_match(ISLANDS[1], profile, Random(1)))
    yield "voyage-ready"
    s.press("space").wait(1)
    yield "voyage-call"
    while s.scene != "Ending":
        s.press("w").wait(0.6).press("space", "space")
    yield "voyage-ending"


def lesson(s):
    s.app.stack.home()
    s.app.stack.open(Route.KRIG_LESSON)
    yield "krig-lesson-welcome"
    s.press("enter")
    for keys in (
        "s",
        "w",
        [*"0725", "enter", *"0734", "enter", "a"],
        ["0", "2", "5", "enter", "0", "3", "4", "enter", "s"],
        "s",
    ):
        s.press("space").wait(1)
        for key in keys:
            yield "krig-lesson"
            s.press(key)
        s.wait(3)
        yield "krig-lesson-between"
