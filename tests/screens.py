"""A walk through every screen, with the most crowded positions that the game allows."""

from datetime import date, timedelta
from random import Random

from game.krig.answers import Call
from game.krig.cards import Colour
from game.krig.deck import deal
from game.krig.game import Ending
from game.krig.game import Game as KrigGame
from game.krig.islands import ISLANDS
from game.krig.match import KrigMatch, Mode, Team
from game.krig.profile import Noted
from game.krig.spelling import parse_card
from game.krig.voyage import set_sail
from game.krig.wrong_rules import WrongRule, predict_call
from game.rage.cards import parse_card as rage_card
from game.rage.cards import parse_move
from game.rage.game import Game, shuffled_deck
from game.rage.match import Player, RageMatch
from game.rage.rules import Bidding, Rules, teams_seated_apart
from game.search import finish
from saves.settings import RageSeat
from scenes import routes
from scenes.dialog import Dialog
from tests.sitting import Sitting

LONG_NAMES = [
    "Åse-Marie Wilhelmina Østergård-Væringsæter",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "<b>Bo</b> & {name} %s, the longest of all",
    "Väinämöinen Yrjönpoika Äkäslompolosta",
    "Łucja 🦜\u200d\u200b Żółć-Źrebięcińska the Second",
    "Александра Константиновна Рождественская",
    "Máret Čuovžža Sárá-Inggá Ŋŋŧđ Gáivuonas",
    "pygame-gui.OK and a good deal more than that",
]
TRIPLE_WAR = (
    "0,8 1 2 3 3/4 1 2 3 parrot 1 2 3 ~0,73:4 0,2+0,09 4,63 5",
    "0,80 1 2 3 0,75 1 2 3 parrot 1 2 3 0,7341 3/8 4,8 6",
)


def krig_match(piles, names=("Åse", "Bo"), mode=Mode.THINK, ending=None):
    cards = [[parse_card(card) for card in pile.split()] for pile in piles]
    return KrigMatch((Team(names[0]), Team(names[1])), KrigGame(cards, ending), mode)


def rage_match(names, deck="", moves="", levels=(), **rules):
    game = Game(len(names), Rules(**rules))
    game.deal([rage_card(card) for card in deck.split()])
    for move in moves.split():
        game.apply(parse_move(move))
    levels = [*levels, *[None] * len(names)]
    return RageMatch([Player(*seat) for seat in zip(names, levels, strict=False)], game)


def played_on(match, moves, seed=0):
    random, game = Random(seed), match.game
    while moves and not game.finished:
        if not game.under_way:
            game.deal(shuffled_deck(game.rules, random))
        game.apply(random.choice(game.round.legal_moves()))
        moves -= 1
    return match


def walk(sitting: Sitting, names=LONG_NAMES, seats=8):
    """Yields a name for each screen while the sitting shows it."""
    yield from _rage(sitting, names[:seats])
    yield from _krig(sitting, names)
    yield from _voyage(sitting, names[0])
    yield from _lessons(sitting)
    yield from _menus(sitting, names)


def _open(s, match):
    s.app.go_home()
    routes.open_match(s.app, match)
    return s.wait(0.6)


def _rage(s, names):
    s.store.settings.rage.seats = [RageSeat(name) for name in names]
    s.store.settings.rage.teams = 2
    routes.open_rage(s.app)
    yield "rage-setup"
    for control in s.wait(0.1).app.controls():
        if control.key:
            s.top.focus = control.key
            yield "rage-setup-help"
    s.choose(("seat", 0))
    yield "naming"
    count = len(names)
    options = {"bidding": Bidding.UNEVEN, "teams": teams_seated_apart(count, 2)}
    hands = "JK R1 +5 G7 B12 Y3 -5 P15 CT O9", "R15 R3 NT G8 Y9 B0 B3 P4 O2 O14"
    deck = [f"{'YORPGB'[n % 6]}{n // 6}" for n in range(96)]
    deck = [card for card in deck if card not in " ".join(hands).split()]
    Random(4).shuffle(deck)
    for place, cards in enumerate(zip(*map(str.split, hands), strict=True)):
        deck[place * count : place * count] = cards
    match = rage_match(names, " ".join(deck), **options)
    _open(s, match)
    yield "rage-curtain"
    s.press("space")
    yield "rage-bid"
    s.press("h")
    yield "rage-bid-hint"
    _open(s, played_on(match, count - 1)).press("space")
    yield "rage-barred-bid"
    _open(s, played_on(match, 1)).press("space").go_to((rage_card("JK"), 0)).press("enter")
    yield "rage-joker"
    s.press("enter").wait(0.3)
    yield "rage-action"
    _open(s, played_on(match, 2 * count - 2)).press("space", "h")
    yield "rage-play"
    s.press("l")
    yield "rage-last-trick"
    s.press("l", "enter").until(lambda: s.top.playback.turn is not None)
    yield "rage-trick-taken"
    s.press("esc")
    yield "pause"
    s.choose("stand_ins")
    yield "stand-ins"
    _open(s, played_on(match, 10_000)).store.save(match)
    yield "rage-standings"
    s.wait(1).choose("sheet")
    yield "rage-sheet"
    s.press("down", "left", "enter")
    yield "rage-review"
    s.press("enter")
    yield "rage-review-mark"


def _krig(s, names):
    s.app.go_home()
    routes.open_krig(s.app)
    yield "krig-setup"
    choices = s.store.settings.krig
    choices.players, choices.bottom_team.members = "teams", names[:6]
    s.app.refresh()
    for control in s.wait(0.1).app.controls():
        if control.key:
            s.top.focus = control.key
            yield "krig-setup-teams"
    finish(s.store.profile(names[1])).aligned_columns = True
    _open(s, krig_match(TRIPLE_WAR, names, ending=Ending(minutes=10)))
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
        _open(s, krig_match(piles, names, mode, Ending(battles=2))).press("space").wait(0.5)
        s.press("s").wait(0.3)
        yield f"krig-{mode}"
        s.wait(3).press("space").wait(0.5).press("s").until(lambda: s.scene == "Ending")
        yield f"krig-{mode}-ending"


def _voyage(s, name):
    profile = finish(s.store.profile(name))
    profile.islands = {island.id: 1 + island.number % 3 for island in ISLANDS[:6]}
    s.app.go_home()
    routes.open_voyage(s.app, name)
    s.wait(0.1)
    for _ in ISLANDS:
        s.press("right")
        yield "voyage-chart"
    _open(s, set_sail(ISLANDS[1], profile, "Captain Longbeard", Random(1)))
    yield "voyage-ready"
    s.press("space").wait(1)
    yield "voyage-call"
    while s.scene != "Ending":
        s.press("w").wait(0.6).press("space", "space")
    yield "voyage-ending"


def _lessons(s):
    s.app.go_home()
    routes.open_krig_lesson(s.app)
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
    s.app.go_home()
    routes.open_rage_lesson(s.app)
    lesson = s.top if s.scene == "RageLesson" else s.app.stack[-2]
    while s.scene != "Menu":
        s.until(lambda: s.scene != "RageLesson" or lesson.view().legal_moves)
        yield f"rage-lesson-{s.scene.lower()}"
        if s.scene == "RageLesson":
            move = lesson.next_move
            s.choose(move if not hasattr(move, "card") else (move.card, 0))
            if getattr(move, "named", None):
                s.choose(move)
        else:
            s.press("enter")


def _menus(s, names):
    pupil, random = finish(s.store.profile(names[0])), Random(1)
    for day in range(6):
        for pair in zip(*deal(list(Colour), random), strict=True):
            answer: Call = predict_call(WrongRule.SHORTER_IS_LARGER, pair)
            pupil.answers.append(Noted(date(2026, 3, 1) + timedelta(day), answer))
    s.store.save_profile(pupil)
    s.app.go_home()
    yield "menu"
    for key in "continue", "lessons", "players":
        s.wait(0.1).choose(key)
        yield key
        s.press("back")
    routes.open_players(s.app)
    s.wait(0.1).choose(s.store.profile_names().index(names[0]))
    for tab in "progress", "practise", "help":
        yield f"report-{tab}"
        s.press("right")
    routes.open_scores(s.app)
    for tab in "results", "players", "quick-draw":
        s.wait(0.1)
        yield f"scores-{tab}"
        s.press("right")
    routes.open_settings(s.app)
    yield "settings"
    s.wait(0.1).choose("keys")
    yield "keys"
    s.press("f1")
    for number in range(12):
        yield f"rules-{number}"
        s.press("right")
    s.app.push(
        Dialog(s.app, s.app.words("crash.title"), s.app.words("crash.report", path="x" * 150))
    )
    yield "dialog"
    s.app.go_home()
    routes.open_demo(s.app)
    s.wait(9)
    yield "demo"
