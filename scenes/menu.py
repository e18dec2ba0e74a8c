"""The title screen. It leads with what the player can best do next."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime, time
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect

from assets.art import backdrops, cards, figures, icons, prizes
from assets.fonts import Weight
from assets.sound import Effect, Tune
from assets.words import Words
from game.arcade.prizes import BADGES_BY_ID
from game.kinds import kind_named
from game.krig.adventure import next_destination
from game.krig.islands import ISLANDS_BY_ID, Island
from game.krig.learning.guidance import fitting_terms, next_for, should_duel_on
from game.krig.learning.model import study
from game.krig.rules.cards import Number
from game.players import Level, Player
from game.profile import Profile
from game.progress import DAY_TOPICS, day_counter, stars_of
from game.rage.ladder.rungs import next_rung
from game.rage.rules.cards import Action, RageCard, Suit, SuitCard
from game.sentence import say
from game.task import Task
from saves.games.summary import Summary
from scenes import rewards
from scenes.announcer import HEIGHT, WIDTH, Announcing
from scenes.dialog import ask_to_quit
from scenes.engine.app import App
from scenes.engine.keys import Intent, Press
from scenes.engine.layout import (
    CARD_SHAPE,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
    within,
)
from scenes.engine.page import LEFT, Page
from scenes.engine.piece import Art, Backdrop, Motion, art
from scenes.engine.scene import KeyHint
from scenes.faces import face_of, krig_face, name_of, rage_face
from scenes.routes import Route
from scenes.saved_games import resume

# What the menu leads with: the one thing that this player can best do next.


class NextStep(NamedTuple):
    name: str  # its texts are `next.NAME`
    picture: Art
    go: Callable[[], object]
    details: Mapping[str, object] = {}


LATELY = 5  # a player's latest games, which show what they like


def liked_ways(latest: Sequence[Summary]) -> list[str]:
    """The ways to play in these games, the commonest first. Of two as common, the newer wins."""
    # An island's catch is the one game of the kind "krig" that is played alone.
    ways = (
        "adventure" if game.result and game.result.solo else kind_named(game.kind).way
        for game in latest
    )
    return [way for way, _ in Counter(ways).most_common()]


def next_step(
    app: App, unfinished: Sequence[Summary], latest: Sequence[Summary] | None, today: date
) -> NextStep | None:
    """What the player needs: a lesson, an unfinished game or a Duel. Otherwise, what they like.

    `latest` are their latest finished games, or None until those and their profile have been read.
    A step that depends on them is None until then.
    """
    player = app.store.players.latest()
    profile = app.store.players.profile(player)
    advice = None if latest is None else next_for(profile)
    if isinstance(advice, str):
        learn = partial(app.stack.open, Route.ISLAND_LESSON, advice, player)
        picture = art(figures.island, ISLANDS_BY_ID[advice].number)
        return NextStep("island_lesson", picture, learn, {"topic": say(f"island.{advice}.topic")})
    for game in unfinished:
        if game.seat_of(player.id) is not None:
            picture, go = face_of(Player(face=game.emblem)), partial(resume, app, game.id)
            return NextStep("continue", picture, go, {"game": game.title, "stage": game.stage})
    if not BADGES_BY_ID["regular"].reached(profile.progress):
        return NextStep(
            "first",
            art(figures.parrot, "cheer"),
            partial(app.stack.open, Route.FIRST_DUEL),
        )
    if latest is None:
        return None
    if should_duel_on(profile, since=datetime.combine(today, time.min).timestamp()):
        return _next_duel(app, profile)
    for way in liked_ways(latest):
        if step := _step_for(way, app, profile, latest, today):
            return step
    return _adventure(app, profile)


def _step_for(
    way: str, app: App, profile: Profile, latest: Sequence[Summary], today: date
) -> NextStep | None:
    """The next game in this way to play, or None if it has nothing new for the player today."""
    progress, open_route = profile.progress, app.stack.open
    match way:
        case "adventure":
            return _adventure(app, profile)
        case "cards":
            return NextStep("cards", art(icons.icon, "cards"), partial(_set_up_krig, app, way))
        case "duel":
            rivals = next(game.players for game in latest if game.kind == way)
            if any(rival.computer for rival in rivals):
                return _next_duel(app, profile)
            return NextStep("rematch", art(icons.icon, "swords"), partial(_set_up_krig, app, way))
        case "rage":
            robot = face_of(Player(level=Level.NORMAL))
            return NextStep("rage", robot, partial(open_route, Route.RAGE_SETUP))
        case "ladder":
            rung = next_rung(progress)
            details = {"name": say(rung.host.text("name")), "number": rung.number}
            host = art(prizes.rival, rung.host.id, "smug")
            return NextStep("ladder", host, partial(open_route, Route.LADDER), details)
        case "day" if not any(day_counter(topic, today) in progress for topic in DAY_TOPICS):
            return NextStep("day", art(icons.icon, "calendar"), partial(open_route, Route.DAY))
    return None


def _next_duel(app: App, profile: Profile) -> NextStep:
    return NextStep(
        "duel",
        art(figures.parrot, "idle"),
        partial(app.stack.open, Route.FITTING_DUEL),
        {"level": say(f"level.{fitting_terms(profile).level}")},
    )


def _adventure(app: App, profile: Profile) -> NextStep:
    place = next_destination(profile)
    if isinstance(place, Island):
        picture, name = art(figures.island, place.number), say(f"island.{place.id}.name")
    else:
        picture, name = art(figures.raider, place), say(f"sea.{place}.name")
    return NextStep("adventure", picture, partial(app.stack.open, Route.ADVENTURE), {"place": name})


def _set_up_krig(app: App, way: str) -> None:
    app.store.settings.krig.way = way
    app.stack.open(Route.KRIG_SETUP)


# The menu's large buttons: what to do next, and the two games with their cards.

KRIG_PAIRS = (
    (Number(8, 1), Number(63, 2)),
    (Number(29, 2), Number(281, 3)),
    (Number(45, 2), Number(4502, 4)),
)
RAGE_FANS: tuple[tuple[RageCard, ...], ...] = (
    (SuitCard(Suit.YELLOW, 7), SuitCard(Suit.RED, 15), Action.JOKER, SuitCard(Suit.BLUE, 3)),
    (
        SuitCard(Suit.GREEN, 12),
        Action.PLUS_FIVE,
        SuitCard(Suit.PURPLE, 9),
        SuitCard(Suit.ORANGE, 1),
    ),
)
WORDS_SHARES = 5, 3  # the name, and the motto


def put_next_step(page: Page, t: Words, rect: Rect, step: NextStep, beat: int) -> None:
    inside, ink = page.button_face(rect, page.control("next", rect, step.go), lit=True)
    picture, words = cut_left(inside, inside.height, page.gap)
    page.put(step.picture, within(picture), key="next", motion=Motion.POP)
    arrow, words = cut_right(words, inside.height * 0.6, page.gap)
    page.icon("play", arrow.move(-(beat % 2) * page.gap / 2, 0), key="arrow")
    title, note = rows(words, WORDS_SHARES)
    page.text(t(f"next.{step.name}.title"), title, 1.7, ink, LEFT, Weight.BLACK)
    page.text(t(f"next.{step.name}.note", **step.details), note, 0.95, ink, LEFT)


def put_krig(
    page: Page, t: Words, rect: Rect, go: Callable[[], object], beat: int, blink: bool
) -> None:
    picture = _put_tile(page, t, "krig", rect, go)
    pose = "blink" if blink else "cheer" if page.focus == "krig" else "idle"
    page.put(art(figures.parrot, pose), within(picture), group="krig")
    pair = [krig_face(card, t) for card in KRIG_PAIRS[beat // 2 % len(KRIG_PAIRS)]]
    _put_cards(page, "krig", picture, pair, art(cards.krig_back), 2.3)


def put_rage(page: Page, t: Words, rect: Rect, go: Callable[[], object], beat: int) -> None:
    picture = _put_tile(page, t, "rage", rect, go)
    fan = [rage_face(card, t) for card in RAGE_FANS[(beat + 1) // 2 % len(RAGE_FANS)]]
    step = 1.06 if page.focus == "rage" else 0.86
    _put_cards(page, "rage", picture, fan, art(cards.rage_back), step)


def _put_tile(page: Page, t: Words, game: str, rect: Rect, go: Callable[[], object]) -> Rect:
    """Put a large button, and return the space for its picture."""
    inside, ink = page.button_face(rect, page.control(game, rect, go))
    words, picture = cut_bottom(inside, page.px(42, ems=1))
    name, motto = rows(words, WORDS_SHARES)
    page.text(t(f"game.{game}"), name, 1.5, ink, weight=Weight.BLACK)
    page.text(t(f"menu.{game}_motto"), motto, 0.82, ink)
    return inset(picture, 0, page.gap / 3).move(0, page.gap / 3)


def _put_cards(page: Page, game: str, room: Rect, faces: list[Art], back: Art, step: float) -> None:
    width = min(room.height * CARD_SHAPE, room.width / (1 + step * (len(faces) - 1)))
    for number, face in enumerate(faces):
        x = room.centerx + (number - (len(faces) - 1) / 2) * step * width
        place = around((x, room.centery), width, width / CARD_SHAPE)
        page.put(face, place, key=(game, number), motion=Motion.FLIP, back=back, group=game)


# The screen.

DEMO_AFTER = 30.0  # seconds, as are the next three
BEAT = 1.6
BLINK_EVERY, BLINK = 3.7, 0.15

Entry = tuple[str, str, Route | Callable[[], object]]  # a key, an icon, and where it leads


class Menu(Announcing):
    backdrop = Backdrop(backdrops.title)
    tune = Tune.MENU
    by_direction = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = "next"

    def shown(self) -> None:
        self._unfinished = self.app.store.unfinished()
        self._latest: list[Summary] | None = None
        self.work(self._study(), partial(setattr, self, "_latest"))
        self._age = self._idle = 0.0
        if self.focus in ("krig", "rage", "player", "day"):
            self.focus = "next"

    def _study(self) -> Task[list[Summary]]:
        store = self.app.store
        yield from store.credit_earlier_games()
        profile = yield from store.players.load(store.players.latest(), latest=True)
        yield from study(profile)
        return (yield from store.latest_results(profile.id, LATELY))

    def _go_when_known(self) -> None:
        """A player who presses the large button at once is led to the same place as a slow one."""

        def go(latest: list[Summary]) -> None:
            step = next_step(self.app, self._unfinished, latest, date.today())
            assert step
            step.go()

        self.work(self._study(), go)

    def compose(self, page: Page) -> None:
        t, gap, beat = self.t, page.gap, self._beat
        room = inset(page.body, gap)
        room = around(room.center, room.width, min(room.height, page.px(860)))
        column = around(room.center, page.px(520, ems=9), room.height)
        foot, column = cut_bottom(column, page.px(16, ems=1.7), gap)
        games, column = cut_bottom(column, page.px(200, ems=0.8), gap)
        lead, logo = cut_bottom(column, page.px(64, ems=1.7), gap / 2)
        self._put_lead(page, lead)
        krig, rage = columns(games, 2, gap)
        put_krig(page, t, krig, self._way(Route.KRIG_SETUP), beat, self._blinking)
        put_rage(page, t, rage, self._way(Route.RAGE_SETUP), beat)
        foot = around(foot.center, min(room.width, page.px(360, ems=16)), foot.height)
        self._put_row(page, foot, self._others(), 1)
        between = self._put_corner(page)
        self._put_logo(page, logo.clip(between.x, logo.y, between.width, logo.height))

    def _put_logo(self, page: Page, room: Rect) -> None:
        """Put the logo, which moves down while an announcement shows."""
        if self.announcement:
            top, room = cut_top(room, page.px(*HEIGHT), page.gap / 2)
            width = min(top.width, page.px(*WIDTH))
            self.announcement.put(page, around(top.center, width, top.height))
        logo = within(room, 3)
        logo.y += self._beat % 2 * round(page.px(4))
        above = logo.move_to(bottom=0)  # it drops in, so the first frame need not wait for it
        page.put(art(icons.logo), logo, key="logo", origin=above, seconds=BEAT / 2)

    def _put_lead(self, page: Page, rect: Rect) -> None:
        step = next_step(self.app, self._unfinished, self._latest, date.today())
        step = step or NextStep("waiting", art(figures.parrot, "idle"), self._go_when_known)
        saved, rest = cut_right(rect, rect.width * 0.27, page.gap)
        put_next_step(page, self.t, rest if self._unfinished else rect, step, self._beat)
        if self._unfinished:
            self._put_row(page, saved, [("continue", "folder", Route.SAVED_GAMES)], 1)

    def _put_corner(self, page: Page) -> Rect:
        """Put the current player and their stars, and return the space left for the logo."""
        roster, width = self.app.store.players, page.px(150, ems=4)
        player = roster.latest()
        top, _ = cut_top(inset(page.body, page.gap), page.px(36, ems=1.9))
        corner, _ = cut_left(top, width)
        focused = page.control("player", corner, self._way(Route.CURRENT_PLAYER))
        inside, ink = page.button_face(corner, focused)
        name, stars = rows(rewards.put_faces(page, inside, player), 2)
        page.name(name_of(player, self.t), name, 1.05, ink, LEFT)
        star, count = cut_left(stars, stars.height, page.gap / 3)
        page.icon("star", inset(star, page.px(2)))
        page.text(str(stars_of(roster.profile(player).progress)), count, 1.05, ink, LEFT)
        return inset(top, width + page.gap, 0)

    def _others(self) -> tuple[Entry, ...]:
        return (
            ("day", "calendar", Route.DAY),
            ("scores", "trophy", Route.SCORES),
            ("settings", "gear", Route.SETTINGS),
            ("quit", "door", partial(ask_to_quit, self.app)),
        )

    def _put_row(self, page: Page, rect: Rect, entries: Sequence[Entry], size: float) -> None:
        """Each button is as wide as its label needs."""
        labels = [self.t(f"menu.{key}") for key, _, _ in entries]
        widths = [page.width_of(label, size) + 2 * rect.height for label in labels]
        places = columns(rect, widths, page.gap * 0.7)
        for (key, icon, go), label, place in zip(entries, labels, places, strict=True):
            page.button(key, label, place, self._way(go), icon, size)

    def _way(self, go: Route | Callable[[], object]) -> Callable[[], object]:
        return partial(self.stack.open, go) if isinstance(go, Route) else go

    def key_hints(self) -> list[KeyHint]:
        keys = Intent.CHOOSE, Intent.RULES, Intent.MUTE, Intent.FULL_SCREEN
        return [(intent, self.t(f"do.{intent.name.lower()}")) for intent in keys]

    def on(self, press: Press) -> None:
        if (self.focus, press.intent) == ("next", Intent.DOWN):
            # The two games' buttons are equally near, so rounding would decide where the focus
            # goes.
            self.sound(Effect.MOVE)
            self.focus = "krig"
        elif not self.work_controls(press) and press.intent is Intent.PAUSE:
            self.focus = "quit"

    def on_event(self, event: pygame.Event) -> bool:
        self._idle = 0.0
        if event.type == pygame.DROPFILE:
            self.stack.open(Route.KRIG_SETUP, Path(event.file))
        return event.type == pygame.DROPFILE

    @property
    def _beat(self) -> int:
        return 0 if self.app.store.settings.reduced_motion else int(self._age / BEAT)

    @property
    def _blinking(self) -> bool:
        return self._age % BLINK_EVERY > BLINK_EVERY - BLINK

    def tick(self, seconds: float) -> None:
        before = self._beat, self._blinking
        self._age += seconds
        self._idle += seconds
        if before != (self._beat, self._blinking):
            self.app.refresh()
        if self._idle > DEMO_AFTER and not self.app.store.settings.reduced_motion:
            self.stack.open(Route.DEMO)
