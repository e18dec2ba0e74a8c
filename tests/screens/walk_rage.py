from random import Random
from types import SimpleNamespace

from assets.theme import Ink
from game.players import Level
from game.rage.match import Hands
from game.rage.rules.cards import Suit, parse_card
from game.rage.rules.options import Bidding, Course, NoTrump, teams_seated_apart
from game.sentence import say
from saves.settings import RageHelp, RageSeat, Sharing
from scenes.rage.hand import PromptLine
from scenes.rage.playback import RageBeat
from scenes.routes import Route
from tests.screens.samples import open_table, played_on, rage_match

FIRST_HANDS = "JK R1 +5 G7 B12 Y3 -5 P15 CT O9", "R15 R3 NT G8 Y9 B0 B3 P4 O2 O14"
LONG_HINT = "Tarvitset vielä kaksi tikkiä, eikä kukaan voi voittaa korttia violetti 15. " * 2
JOKER = parse_card("JK"), 0


def crowded(names, levels=(), hands=Hands.CURTAIN, teams=2, **rules):
    """Ten cards each, of which the first player's include a Joker."""
    count = len(names)
    deck = [f"{'YORPGB'[n % 6]}{n // 6}" for n in range(96)]
    deck = [card for card in deck if card not in " ".join(FIRST_HANDS).split()]
    Random(4).shuffle(deck)
    for place, cards in enumerate(zip(*map(str.split, FIRST_HANDS), strict=True)):
        deck[place * count : place * count] = cards
    teams = teams_seated_apart(count, teams)
    match = rage_match(names, " ".join(deck), levels=levels, teams=teams, **rules)
    match.hands, match.card_list = hands, True
    return match


def advise_at_length(s):
    """A hint as long as any that the coach gives, without the time that its search takes."""
    turn = s.top.seating.turn
    turn.advice = SimpleNamespace(move=None, chances=[1] * 11, counted=turn.view.hand[:3])
    turn.remark = PromptLine(say("rage.to", name="Valmentaja", line=LONG_HINT), Ink.SKY)
    s.app.refresh()


def walk(s, names):
    for part in setup, curtain, corners, together, results, lesson:
        yield from part(s, names)


def setup(s, names):
    choices = s.store.settings.rage
    choices.seats = [RageSeat(s.store.players.named(name).id) for name in names]
    choices.teams, choices.course = 2, Course.UP_AND_DOWN
    s.app.stack.open(Route.RAGE_SETUP)
    for focus in "teams", "most_cards", "even", ("seat", 0):
        s.top.focus = focus
        yield "rage-setup"
    s.press("enter")
    yield "naming"
    choices.help = [RageHelp(seat.player, False, 100) for seat in choices.seats[1:]]
    choices.deck_size, choices.bidding, choices.sweep = 96, Bidding.UNEVEN, True
    choices.no_trump, choices.card_list = NoTrump.LASTING, False
    s.app.stack.switch(Route.RAGE_SETUP)
    yield "rage-setup-with-head-starts"
    s.choose("house")
    for s.top.focus in "card_list", ("head_start", choices.seats[-1].player), "done":
        yield "rage-house-rules"
    del choices.seats[2:]
    s.app.stack.switch(Route.RAGE_SETUP)
    s.top.focus = "sharing"
    for choices.sharing in Sharing.CORNERS, Sharing.TOGETHER:
        yield "rage-setup-for-two"


def curtain(s, names):
    count = len(names)
    match = crowded(names, teams=4, bidding=Bidding.UNEVEN)
    open_table(s, match)
    yield "rage-curtain"
    advise_at_length(s.press("enter"))
    yield "rage-bid-hint"
    open_table(s, played_on(match, count - 1)).press("enter")
    yield "rage-barred-bid"
    open_table(s, played_on(match, 1)).press("enter").choose(JOKER)
    yield "rage-joker"
    s.press("enter").wait(0.3)
    yield "rage-action"
    advise_at_length(open_table(s, played_on(match, 2 * count - 2)).press("enter"))
    yield "rage-play"
    s.press("l")
    yield "rage-last-trick"
    s.press("l", "c")
    yield "rage-card-list"
    s.press("c", "enter").until(lambda: s.top.playback.lit is not None)
    yield "rage-trick-taken"
    s.press("esc")
    yield "pause"
    s.choose("last_round")
    yield "rage-last-round"
    s.press("back").choose("stand_ins").go_to("sharing")
    yield "stand-ins"
    open_table(s, match).press("u")
    yield "rage-take-back"


def corners(s, names):
    levels = None, *[Level.EASY] * 6, None
    open_table(s, crowded(names, levels, Hands.CORNERS))
    yield "rage-corner-guide"
    advise_at_length(s.press("enter", "w"))
    yield "rage-corners-bid"
    s.press("e").until(lambda: s.top.seating.turn).press("up", "slash")
    s.until(lambda: s.top.seating.turn).press("w", "up")
    advise_at_length(s)
    yield "rage-corners-hint"
    s.top.focus = JOKER
    s.press("e")
    yield "rage-corners-joker"
    open_table(s, played_on(crowded(names, levels, Hands.CORNERS), 15)).press("up")
    s.top.seating.turn.refuse(say("illegal.follow_suit", suit=Suit.YELLOW))
    yield "rage-corners-refusal"
    for count in 8, 4:
        s.store.players.profile(s.store.players.named(names[0])).lessons.clear()
        open_table(s, played_on(crowded(names[:count], (), Hands.TEAM_CORNERS), count))
        yield "rage-team-corner-guide"
        s.press("enter", "w")
        yield "rage-team-corners"
        s.press("w", "up")
        yield "rage-team-corners-partner"


def together(s, names):
    for people in 2, 4:
        match = crowded(names[: 2 * people], (None, Level.EASY) * people, Hands.OPEN)
        open_table(s, played_on(match, 2 * people))
        yield f"rage-together-{people}"
        s.choose(JOKER)
        yield f"rage-together-{people}-joker"
    match = rage_match(names, levels=(None, *[Level.EASY] * 7), hand_sizes=(1, 1))
    open_table(s, played_on(match, 15)).until(lambda: s.top.playback.beat is RageBeat.SCORING)
    yield "rage-round-over"


def results(s, names):
    match = played_on(crowded(names, head_start=(100, 0, 15, 0, 0, 0, 0, 5)), 10_000)
    open_table(s, match).store.save(match)
    s.wait(2).go_to("other_seat")
    yield "rage-standings"
    s.choose("sheet")
    yield "rage-pad"
    s.press("right", "enter")
    yield "rage-chart"
    s.press("right", "enter")
    yield "rage-review"
    s.press("enter")
    yield "rage-review-mark"
    match = rage_match(names[:3], hand_sizes=Course.UP_AND_DOWN.hand_sizes(10))
    open_table(s, played_on(match, 150)).press("tab")
    yield "rage-pad-and-chart"
    open_table(s, played_on(crowded(names, teams=len(names)), 200))
    yield "rage-teams-of-one"
    s.press("tab")
    yield "rage-pad-for-teams-of-one"


def lesson(s, names):
    s.app.stack.switch(Route.RAGE_LESSON)
    lesson = list(s.app.stack)[2]
    while s.scene != "RageTable":
        s.until(lambda: s.scene != "RageLesson" or lesson.seating.turn)
        if s.scene != "Sheet":
            yield f"rage-lesson-{s.scene.lower()}"
        if s.scene == "RageLesson":
            move = lesson.next_move or lesson.match.legal_moves()[0]
            s.choose(move if not hasattr(move, "card") else (move.card, 0))
            if getattr(move, "named", None):
                s.choose(move)
        else:
            s.press("enter")
