from random import Random

from game.rage.rules.cards import parse_card as rage_card
from game.rage.rules.options import Bidding, teams_seated_apart
from saves.rage.choices import RageSeat
from scenes.stack import Route
from tests.screens.samples import open_table, played_on, rage_match


def walk(s, names):
    s.store.settings.rage.seats = [RageSeat(name) for name in names]
    s.store.settings.rage.teams = 2
    s.app.stack.open(Route.RAGE_SETUP)
    yield "rage-setup"
    for control in s.wait(0.1).app.display.controls():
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
    open_table(s, match)
    yield "rage-curtain"
    s.press("space")
    yield "rage-bid"
    s.press("h")
    yield "rage-bid-hint"
    open_table(s, played_on(match, count - 1)).press("space")
    yield "rage-barred-bid"
    open_table(s, played_on(match, 1)).press("space").go_to((rage_card("JK"), 0)).press("enter")
    yield "rage-joker"
    s.press("enter").wait(0.3)
    yield "rage-action"
    open_table(s, played_on(match, 2 * count - 2)).press("space", "h")
    yield "rage-play"
    s.press("l")
    yield "rage-last-trick"
    s.press("l", "enter").until(lambda: s.top.playback.turn is not None)
    yield "rage-trick-taken"
    s.press("esc")
    yield "pause"
    s.choose("stand_ins")
    yield "stand-ins"
    open_table(s, played_on(match, 10_000)).store.save(match)
    yield "rage-standings"
    s.wait(1).choose("sheet")
    yield "rage-sheet"
    s.press("down", "left", "enter")
    yield "rage-review"
    s.press("enter")
    yield "rage-review-mark"
    yield from lesson(s)


def lesson(s):
    s.app.stack.home()
    s.app.stack.open(Route.RAGE_LESSON)
    lesson = s.top if s.scene == "RageLesson" else list(s.app.stack)[1]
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
