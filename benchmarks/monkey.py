"""Sends random keys, clicks, resizes and focus changes to the real scenes, and draws the result.

    python -m benchmarks.monkey [--events 1000000] [--seed 0]

It also doubles, hammers and holds keys, double-clicks, and presses chords. It fails on a crash, on
a screen from which plain keys do not lead back to the menu, on a slip that costs something, and on
a file that the game has written and cannot read.
"""

import argparse
import os
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from enum import Enum, auto
from functools import partial, singledispatch
from pathlib import Path
from random import Random
from typing import NamedTuple

import pygame
from pygame import Event, Rect

from game.krig.deck_choice import DeckChoice
from game.krig.duel.computer import simple_move
from game.krig.duel.dealing import new_duel
from game.krig.duel.match import Duelling
from game.krig.duel.rules import Duel
from game.krig.match import KrigMatch
from game.krig.modes import Classic, QuickDraw, Think
from game.krig.parrot import the_parrot
from game.krig.raid.dealing import new_raid, shuffle_for
from game.krig.raid.match import THE_PIRATES, RaidMatch
from game.krig.raid.rules import RaidPhase
from game.krig.raid.treasures import CREW
from game.match import Match
from game.players import Level, Player
from game.rage.ladder.match import new_match
from game.rage.ladder.rungs import RUNGS
from game.rage.match import Hands, RageMatch, robot
from game.rage.rules.game import RageGame
from game.rage.rules.options import ChangeTrump, Rules
from game.task import finish
from saves.store import Store
from scenes.dialog import SaveNotices
from scenes.ending import Ending
from scenes.engine.app import App
from scenes.engine.scene import Scene
from scenes.rage.corners import Corners
from scenes.rage.score_pad import Sheet
from scenes.rage.table import RageTable
from scenes.routes import Route
from scenes.start import new_loop

# Short games for the monkey at every kind of table, since the menus seldom lead it to some.

PEOPLE = Player("Ada"), Player("Bo"), Player("Cai")
DECK = DeckChoice(short=True)


def _two_sides(random: Random) -> list[Player]:
    return [PEOPLE[0], random.choice((PEOPLE[1], the_parrot(Level.EASY)))]


def krig(random: Random) -> Match:
    mode = random.choice((Think(), Think(), Classic(), QuickDraw()))
    return KrigMatch.deal(_two_sides(random), mode, [], random, DECK)


def duel(random: Random) -> Match:
    return new_duel(_two_sides(random), DECK, random)


def raid(random: Random) -> Match:
    """Half of the Raids begin past their first Duel, since the monkey seldom reaches a port."""
    run = new_raid(1, random)
    if random.random() < 0.5:
        lane = run.open_lanes()[0]
        run.sail(lane, shuffle_for(run, lane, random))
        while run.phase is RaidPhase.DUEL:
            view = run.leg.duel.view()
            run.play(simple_move(view) if view.to_move == CREW else run.leg.duel.pirate.move(view))
    return RaidMatch([PEOPLE[0], THE_PIRATES], run)


def rung(random: Random) -> Match:
    return new_match(random.choice(RUNGS), PEOPLE[: random.randint(1, 2)], random)


def rage(people: int, hands: Hands, random: Random) -> Match:
    players = [*PEOPLE[:people], *(robot(Level.EASY) for _ in range(4 - people))]
    teams = ((0, 1), (2, 3)) if hands in (Hands.OPEN, Hands.TEAM_CORNERS) else ()
    rules = Rules((4, 3, 2), teams=teams, change_trump=random.choice(list(ChangeTrump)))
    return RageMatch(players, RageGame(len(players), rules), hands)


TABLES: dict[str, Callable[[Random], Match]] = {
    "krig": krig,
    "duel": duel,
    "raid": raid,
    "ladder": rung,
    "rage alone": partial(rage, 1, Hands.CURTAIN),
    "rage behind a curtain": partial(rage, 3, Hands.CURTAIN),
    "rage in corners": partial(rage, 2, Hands.CORNERS),
    "rage in team corners": partial(rage, 3, Hands.TEAM_CORNERS),
    "rage together": partial(rage, 2, Hands.OPEN),
}


# What the monkey does with its hands: single presses, and a child's doubles, holds and chords.


class Meaning(Enum):
    MEANT = auto()
    REPEAT = auto()  # the same button again, before it has rested
    CHORD = auto()


class Step(NamedTuple):
    events: list[Event]
    meaning: Meaning = Meaning.MEANT
    pause: float = 0.0  # the seconds before it


def _keys(**shares: int) -> list[int]:
    return [getattr(pygame, f"KSCAN_{name}") for name in Counter(shares).elements()]


COMMON_KEYS = _keys(RETURN=12, SPACE=6, UP=5, DOWN=5, LEFT=4, RIGHT=4, W=3, S=2, A=1, D=1)
COMMON_KEYS += _keys(E=3, SLASH=3)
RARE_KEYS = _keys(H=1, L=1, U=1, TAB=1, COMMA=1, KP_8=1, **dict.fromkeys("0125", 1))
LEAVING_KEYS = _keys(ESCAPE=1, BACKSPACE=1, F1=1)
CHORD_KEYS = _keys(RETURN=2, SPACE=1, W=1, M=1, TAB=1, UP=1, ESCAPE=1)
CHORD_MODIFIERS = pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_LCTRL, pygame.KMOD_LGUI
EDITING_KEYS = pygame.K_BACKSPACE, pygame.K_LEFT, pygame.K_HOME, pygame.K_DELETE, pygame.K_a, 0
TEXTS = "a", "Åse", " ", "🦜", "\u200b", "<b>&", "\x00", "=1+1", "W" * 90, "e\u0301", "{x}"
SCANCODES = 512

DOUBLE_GAPS = 0.0, 0.05, 0.15  # seconds
HAMMER_GAPS = 0.1, 0.25, 0.45
DRAG_TIMES = 0.05, 0.5, 3
REPEAT_DELAY, REPEAT_GAP = 0.6, 0.03
DRIFT = 6  # pixels between the two halves of a double click


def _drifted(spot: tuple[int, int], targets: Sequence[Rect]) -> tuple[int, int]:
    """A spot close by on the same targets, since a miss and then a hit would be no slip."""
    drifted = spot[0] + DRIFT, spot[1]
    same = all(rect.collidepoint(spot) == rect.collidepoint(drifted) for rect in targets)
    return drifted if same else spot


class Gestures:
    def __init__(self, random: Random) -> None:
        self._random = random

    def any(self, targets: Sequence[Rect], aims: Sequence[Rect]) -> list[Step]:
        """One gesture. `targets` are all that can be clicked. The mouse goes into one of `aims`."""
        random = self._random
        rect = random.choice(aims)
        spot = random.randint(rect.left, rect.right), random.randint(rect.top, rect.bottom)
        key = random.choice(COMMON_KEYS)
        shares = {
            lambda: [Step(self.tap(key))]: 50,
            lambda: [Step(self.tap(random.choice(RARE_KEYS)))]: 6,
            lambda: [Step(self.tap(random.randrange(SCANCODES)))]: 2,
            lambda: [Step(self._click(spot))]: 10,
            lambda: self._drag(spot, random.choice(aims).center): 4,
            lambda: [Step([self._other_event()])]: 7,
            lambda: self._double(self.tap(key), self.tap(key)): 6,
            lambda: self._double(self._click(spot), self._click(_drifted(spot, targets))): 5,
            lambda: self._hammer(key): 3,
            lambda: self._hold(key): 3,
            self._chord: 4,
        }
        return random.choices(list(shares), list(shares.values()))[0]()

    def leave(self) -> list[Step]:
        return [Step(self.tap(self._random.choice(LEAVING_KEYS)))]

    def tap(self, scancode: int, mod: int = 0) -> list[Event]:
        key = self._random.choice(EDITING_KEYS)
        mod |= self._random.choice((0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_NUM))
        kinds = pygame.KEYDOWN, pygame.KEYUP
        return [Event(kind, scancode=scancode, key=key, mod=mod, unicode="") for kind in kinds]

    def _click(self, spot: tuple[int, int]) -> list[Event]:
        motion = Event(pygame.MOUSEMOTION, pos=spot, rel=(0, 0), buttons=(0, 0, 0))
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        return [motion, *(Event(kind, pos=spot, button=pygame.BUTTON_LEFT) for kind in kinds)]

    def _drag(self, start: tuple[int, int], end: tuple[int, int]) -> list[Step]:
        (motion, down, _), (onward, _, up) = self._click(start), self._click(end)
        return [Step([motion, down]), Step([onward, up], pause=self._random.choice(DRAG_TIMES))]

    def _double(self, first: list[Event], second: list[Event]) -> list[Step]:
        return [Step(first), Step(second, Meaning.REPEAT, self._random.choice(DOUBLE_GAPS))]

    def _hammer(self, scancode: int) -> list[Step]:
        gaps = self._random.choices(HAMMER_GAPS, k=self._random.randint(2, 12))
        again = (Step(self.tap(scancode), Meaning.REPEAT, gap) for gap in gaps)
        return [Step(self.tap(scancode)), *again]

    def _hold(self, scancode: int) -> list[Step]:
        down, up = self.tap(scancode)
        gaps = REPEAT_DELAY, REPEAT_GAP, REPEAT_GAP
        return [Step([down]), *(Step([down], Meaning.REPEAT, gap) for gap in gaps), Step([up])]

    def _chord(self) -> list[Step]:
        key, mod = self._random.choice(CHORD_KEYS), self._random.choice(CHORD_MODIFIERS)
        return [Step(self.tap(key, mod), Meaning.CHORD)]

    def _other_event(self) -> Event:
        choice = self._random.choice
        text = Event(pygame.TEXTINPUT, text=choice(TEXTS))
        wheel = Event(pygame.MOUSEWHEEL, x=0, y=choice((-1, 1)))
        composing = Event(pygame.TEXTEDITING, text=choice(("", "", *TEXTS)), start=0, length=0)
        focus = Event(choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)))
        dropped = Event(pygame.DROPFILE, file=choice((__file__, "", "/")))
        events = text, wheel, composing, focus, dropped
        return self._random.choices(events, (30, 20, 3, 10, 1))[0]


# The monkey's check that a slip costs nothing. It asks the matches, and never the slip guard.


class CostlySlip(AssertionError):
    pass


@singledispatch
def peoples_moves(match: Match) -> int:
    """How many choices the people have made. A new kind of match must say so here."""
    raise NotImplementedError(type(match))


@peoples_moves.register
def _krig_moves(match: KrigMatch) -> int:
    return sum(not match.players[reply.side].computer for reply in match.replies)


@peoples_moves.register
def _duel_moves(match: Duelling) -> int:
    people = (side for side, player in enumerate(match.sides) if not player.computer)
    return sum(_cards_of(side, match.duel) for side in people)


@peoples_moves.register
def _raid_moves(match: RaidMatch) -> int:
    """Each course that is set, card, tool, answer, prize and purchase, and each port left."""
    raid = match.raid
    fought = (_cards_of(CREW, duel) + len(duel.tools) - len(duel.ready) for duel in raid.fights)
    return sum(fought) + sum(
        1 + (leg.answer is not None) + bool(leg.prize) + len(leg.purchases) + leg.left_port
        for leg in raid.legs
    )


def _cards_of(side: int, duel: Duel) -> int:
    return sum(view.to_move == side for view, _ in duel.choices())


@peoples_moves.register
def _rage_moves(match: RageMatch) -> int:
    """A round's last card is no choice, and plays itself."""
    rounds, people = match.game.rounds, match.people
    bids = sum(seat in people for round_ in rounds for seat in round_.bids)
    return bids + sum(
        round_.hand_size - max(1, len(round_.hands[seat])) for round_ in rounds for seat in people
    )


def _hands_shown(scene: Scene) -> frozenset[int]:
    if not (isinstance(scene, RageTable) and scene.seating.secret):
        return frozenset()
    held, seating = scene.match.view(None).held, scene.seating
    seats = (seat for seat in seating.holders if seating.is_up(seat) and held[seat] > 1)
    # An open corner follows the turn from one partner to the next, which gives nothing away.
    return frozenset(map(seating.side_of, seats) if isinstance(seating, Corners) else seats)


class Sight(NamedTuple):
    """What a slip must not change."""

    scene: Scene
    match: Match | None
    moves: int
    hands: frozenset[int]  # the secret ones that are on show
    muted: bool

    @classmethod
    def of(cls, app: App, match: Match | None = None) -> "Sight":
        scene = app.stack.top
        match = match or scene.match_in_play()
        moves = peoples_moves(match) if match else 0
        return cls(scene, match, moves, _hands_shown(scene), app.store.settings.muted)


def check(meaning: Meaning, first: Sight, before: Sight, after: Sight) -> None:
    """`first` is from before the gesture began, and the others from around one of its steps."""
    if meaning is Meaning.CHORD and after != before:
        raise CostlySlip(f"a chord acted in {type(before.scene).__name__}")
    if meaning is not Meaning.REPEAT:
        return
    faults = {
        "made a move": after.match is before.match and after.moves > before.moves,
        "showed a hand": after.scene is before.scene and bool(after.hands - before.hands),
        "dismissed what came after a table": first.match is not None
        and before.scene is not first.scene
        and after.scene is not before.scene
        and before.match is None
        and isinstance(before.scene, Sheet | Ending),
    }
    for fault, happened in faults.items():
        if happened:
            raise CostlySlip(f"a repeated press {fault} in {type(before.scene).__name__}")


SIZES = (1024, 600), (1024, 600), (1280, 720), (1030, 1000), (1900, 610), (1024, 1300)
# These routes are seldom reached by chance, and need no argument.
STARTS = (
    *(Route.KRIG_SETUP, Route.KRIG_LESSON, Route.DUEL_LESSON, Route.ADVENTURE, Route.RAID),
    *(Route.RAGE_SETUP, Route.RAGE_LESSON, Route.LADDER, Route.DAY, Route.DEMO),
    *(Route.PLAYERS, Route.SETTINGS, Route.SAVED_GAMES, Route.SCORES, Route.COLLECTION),
)
SPELL = 400  # events between two tries at getting back to the menu
FOLDER_LASTS = 20_000  # events; so the menus are met both empty and full
PAUSES = 0, 0.016, 0.1, 0.3, 0.7, 0.7, 0.7, 0.7  # seconds between gestures
LONG_PAUSE = 40
WORK_STEPS = 20


class Monkey:
    def __init__(self, folder: Path, seed: int) -> None:
        pygame.display.init()
        pygame.display.set_mode((8, 8))
        self.random = Random(seed)
        self.store = Store(folder)
        self.visits: Counter[str] = Counter()
        self.slips: Counter[Meaning] = Counter()  # those made at a table
        self._gestures = Gestures(self.random)
        self._start()

    def _start(self) -> None:
        self.loop = new_loop(self.store, None, SIZES[0], None, self.random.getrandbits(32))
        self.app = self.loop.app
        self.notices = SaveNotices(self.app)
        self.screen = pygame.Surface(SIZES[0])

    def run(self, events: int) -> None:
        """Some spells stay in one game to its end, and some roam the menus."""
        while (left := events - self.visits.total()) > 0:
            pygame.event.clear()  # pygame-gui posts to the queue, which no loop empties here
            if self.random.random() < 0.4:
                self._shorten_games()
            spell, start = min(left, SPELL), self.random.choice(("table", "route", "menu"))
            if start == "table":
                self.play(self.random.choice(list(TABLES.values()))(self.random), spell)
            else:
                if start == "route":
                    self.app.stack.switch(self.random.choice(STARTS))
                self._roam(spell, restless=self.random.choice((0, 0, 0.02, 0.15)))
            self._leave()

    def play(self, match: Match, events: int) -> None:
        """One spell that begins at a match's table."""
        self.store.adopt(match)
        self.app.stack.switch(Route.TABLE, match)
        self._roam(events, restless=0)

    def _roam(self, events: int, restless: float) -> None:
        random, end = self.random, self.visits.total() + events
        while self.visits.total() < end:
            if random.random() < restless:
                self._make(self._gestures.leave())
            else:
                self._make(self._gestures.any(*self._targets_and_aims(restless)))
            self._pass_time(LONG_PAUSE if random.random() < 0.015 else random.choice(PAUSES))
            if not self.app.stack:
                self._start()
            elif random.random() < 0.003:
                self.screen = pygame.Surface(random.choice(SIZES))
                self.loop.presenter.resize(self.screen.get_size())
            elif random.random() < 0.04:
                self.loop.draw(self.screen)

    def _make(self, gesture: list[Step]) -> None:
        app, first = self.app, Sight.of(self.app)
        for step in gesture:
            if step.pause:
                self._pass_time(step.pause)
            if not app.stack:
                return
            before = Sight.of(app)
            self.visits[type(before.scene).__name__] += len(step.events)
            self.slips[step.meaning] += before.match is not None
            self.loop.input.handle(step.events)
            if app.stack:
                check(step.meaning, first, before, Sight.of(app, before.match))

    def _targets_and_aims(self, restless: float) -> tuple[list[Rect], list[Rect]]:
        """The monkey seldom aims at the footer, whose keys would lead away too often."""
        page = self.app.display.compose()
        targets = [control.rect for control in page.controls if control.rect]
        aims = [rect for rect in targets if not page.footer.contains(rect)]
        return targets, aims if aims and self.random.random() > restless else [page.window]

    def _shorten_games(self) -> None:
        settings = self.store.settings
        settings.rage.most_cards, settings.krig.ending, settings.krig.battles = 5, "battles", 13

    def _pass_time(self, seconds: float) -> None:
        self.loop.update(seconds)
        for _ in range(WORK_STEPS if self.random.random() < 0.1 else 0):
            if self.app.stack:
                self.app.stack.top.advance_work()
        if self.app.stack and seconds > 0.5:
            self.notices.check()

    def _leave(self) -> None:
        """Esc, and the pause menu's last entry, must lead to the menu from anywhere."""
        for _ in range(12 + 2 * len(self.app.stack)):
            name = type(self.app.stack.top).__name__
            if name == "Menu":
                return
            self.loop.update(1)
            self.loop.input.advance(1)  # the update may have brought a new screen
            key = pygame.KSCAN_ESCAPE
            if type(self.app.stack.top).__name__ == "Pause":
                self.app.stack.top.focus = [c.key for c in self.app.display.controls() if c.key][-1]
                key = pygame.KSCAN_RETURN
            self.loop.input.handle(self._gestures.tap(key))
        raise RuntimeError(f"{name} cannot be left")


def read_back(folder: Path) -> int:
    """Open all that is stored, as the next start would, and return the number of games."""
    with closing(Store(folder)) as store:
        results, unfinished = finish(store.results()), store.unfinished()
        for result in results:
            store.record(result)
        for game in unfinished:
            store.resume(game.id)
        for player in store.players.all():
            finish(store.players.load(player))
        _ = store.settings
    if (notices := store.take_notices()) or (folder / "damaged").exists():
        raise RuntimeError(f"the game could not read what it wrote: {notices}")
    return len(results) + len(unfinished)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    visits: Counter[str] = Counter()
    slips: Counter[Meaning] = Counter()
    games = 0
    for seed, start in enumerate(range(0, arguments.events, FOLDER_LASTS), arguments.seed):
        with tempfile.TemporaryDirectory() as folder:
            monkey = Monkey(Path(folder), seed)
            print(f"seed {seed}", flush=True)
            with closing(monkey.store):
                monkey.run(min(FOLDER_LASTS, arguments.events - start))
            visits += monkey.visits
            slips += monkey.slips
            games += read_back(Path(folder))
    print(f"{visits.total():,} events, no crash, and no screen that could not be left")
    print(f"{games:,} stored games, and every file read back")
    repeats, chords = slips[Meaning.REPEAT], slips[Meaning.CHORD]
    print(f"{repeats:,} repeated presses and {chords:,} chords at tables, and none cost anything")
    for scene, count in visits.most_common():
        print(f"{count:9,} {scene}")


if __name__ == "__main__":
    main()
