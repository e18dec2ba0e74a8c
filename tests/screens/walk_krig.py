from game.krig.adventure import COURSE
from game.krig.islands import ISLANDS
from game.krig.learning.wrong_rules import WrongRule
from game.krig.modes import Classic, QuickDraw
from game.krig.rules.cards import Outcome
from game.krig.rules.game import AgreedLength
from game.krig.score import Measure
from game.players import Player
from scenes.krig.playback import KrigBeat
from scenes.routes import Route
from tests.screens import duel_play
from tests.screens.krig_play import RIGHT_BOUNDS, play_out, set_up
from tests.screens.samples import TRIPLE_WAR, krig_match, open_table, profile_of


def walk(s, names):
    for part in setup, wars, endings, voyage, lesson:
        yield from part(s, names)


def setup(s, names):
    set_up(s, "cards")
    yield "krig-setup"
    s.store.settings.krig.bottom_team.members = [profile_of(s, name).id for name in names[:6]]
    set_up(s, "quick_draw", players="teams", head_start=-20, even=False)
    for key in (
        "mode",
        ("name", 0, 5),
        "answering",
        "won_by",
        "length",
        "even",
        "lead",
        "deck",
        "green",
        "paste",
    ):
        s.top.focus = key
        yield "krig-setup-teams"
    s.store.decks.path.mkdir(parents=True, exist_ok=True)
    deck = "\n".join([*TRIPLE_WAR[0].split(), "1 1/2", "25 %"] * 3)
    (s.store.decks.path / f"{names[0]}.txt").write_text(deck)
    set_up(s, "classic", players="people", even=True).go_to("deck").press("left", "down")
    yield "krig-setup-deck-file"
    (s.store.decks.path / f"{names[0]}.txt").write_text("0,2 9\n-0,5\n1,5 m\n" * 3)
    set_up(s, "think")
    yield "krig-setup-bad-deck"
    set_up(s, "voyage")
    yield "krig-setup-voyage"


def wars(s, names):
    profile_of(s, names[1]).aligned_columns = True
    open_table(
        s, krig_match(TRIPLE_WAR, names, None, AgreedLength(minutes=10), won_by=Measure.STARS)
    )
    yield "krig-ready"
    s.press("space").wait(0.5).press("a")
    yield "krig-asking"
    s.press("up")
    yield "krig-verdict"
    s.until(lambda: s.scene == "Explaining").press("space").wait(0.3)
    yield "krig-war-cry"
    for _ in range(2):
        s.wait(3).press("space").wait(1).press("a", "left")
    s.wait(3).press("space").wait(1).press(*"725", "enter", *"73")
    yield "krig-bounds"
    s.press("4", "enter").wait(0.3)
    yield "krig-triple-war"
    s.press("w", "up").until(lambda: s.top.playback.turned_over > 10)
    yield "krig-spoils"
    open_table(s, krig_match(("1 1", "~12,25:9 1"), names)).press("space", "down")
    yield "krig-long-bounds"


def endings(s, names):
    piles = "0,29 1 1 1 2 parrot 1", "0,281 0,5 0,5 0,5 1 12,252 1"
    crew = Player(names[0], members=tuple(map(Player, names[2:])))
    match = krig_match(piles, (crew, names[1]), None, AgreedLength(battles=6), won_by=Measure.STARS)
    open_table(s, match).press(*["space", "s", "down", "space"] * 4, "space", "s", "down")
    yield "krig-streak"
    s.press("space")
    yield "krig-last-battle"
    play_out(s).wait(4)
    yield "krig-teams-ending"
    open_table(s, krig_match(piles, names, Classic(), AgreedLength(minutes=1))).press("space")
    yield "krig-classic"
    s.top.match.seconds = 60
    s.press("space").until(lambda: s.top.playback.moment is KrigBeat.TIME_UP)
    yield "krig-time-up"
    play_out(s).wait(4)
    yield "krig-classic-ending"
    terms = {"won_by": Measure.POINTS, "head_start": (4000, 0)}
    open_table(s, krig_match(piles, names, QuickDraw(), **terms)).press("space", "up")
    yield "krig-quick-draw"
    s.press("esc")
    yield "krig-pause"
    s.choose("finish").press("right", "enter").wait(4)
    yield "krig-quick-draw-ending"


def voyage(s, names):
    profile = profile_of(s, names[0])
    profile.reach({f"island.{island.id}": 1 + island.number % 3 for island in ISLANDS[:6]})
    s.store.players.note_playing([profile.player])
    s.app.stack.switch(Route.ADVENTURE)
    for _ in COURSE:
        s.wait(0.1).press("right")
        yield "adventure-map"
    s.app.stack.switch(Route.ADVENTURE, ISLANDS[1])
    s.wait(0.1).choose("catch")
    yield "voyage-ready"
    s.press("space").wait(1)
    yield "voyage-call"
    play_out(s, lambda *_: Outcome.WAR)
    yield "voyage-lost"
    play_out(s.press("enter")).wait(4)
    yield "voyage-won"
    duel_play.to_a_choice(s.press("enter"))
    yield "island-duel"
    duel_play.play_out(s, WrongRule.LONGER_IS_LARGER).wait(4)
    assert not s.top.epilogue.won
    yield "island-duel-lost"
    assert duel_play.play_out(s.choose("again")).wait(4).top.epilogue.won
    yield "island-duel-won"


def lesson(s, _names):
    s.app.stack.switch(Route.KRIG_LESSON)
    yield "krig-lesson-welcome"
    s.press("enter")
    for keys in "s", "w", [*RIGHT_BOUNDS, "a"], [*RIGHT_BOUNDS, "s"], "s":
        yield "krig-lesson-between"
        s.press("space").wait(1)
        for key in keys:
            if key not in ("enter", "left"):
                yield "krig-lesson"
            s.press(key)
        s.press("space")
    s.wait(0.5)
    yield "krig-lesson-done"
