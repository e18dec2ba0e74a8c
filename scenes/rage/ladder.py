"""The Ladder's screen: the rungs, and beside them the opponents on the chosen rung."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import Rect

from assets import skins
from assets.art import prizes
from assets.fonts import Weight
from assets.sound import Effect, Tune
from assets.theme import Ink
from assets.words import Words
from game.players import Player
from game.profile import RAGE_LESSON
from game.rage.ladder.match import LadderMatch, new_match
from game.rage.ladder.rungs import MOST_STARS, RUNGS, Rival, Rung, next_rung
from scenes import rewards
from scenes.engine.app import App
from scenes.engine.keys import Intent
from scenes.engine.layout import (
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
from scenes.engine.page import BUTTON_HEIGHT, LEFT, Page
from scenes.engine.piece import Art, Motion, Role, art
from scenes.engine.scene import KeyHint, Scene
from scenes.faces import face_of
from scenes.routes import Route
from scenes.saved_games import resume
from scenes.seats import Seats
from scenes.staging import put_bubble, put_burst

# What a climber should know before a rung: the robots, their habits, and the new rule.

HOST, RULE = 5.2, 2.4  # shares of the height


def put_briefing(
    page: Page, t: Words, rect: Rect, rung: Rung, people: int, play: Callable[[], object]
) -> None:
    host, *others = rung.rivals(people)
    top, *middle, bottom = rows(rect, (HOST, 2.1, RULE) if others else (HOST, RULE), page.gap / 2)
    _put_host(page, t, top, host)
    for line in middle:
        for rival, place in zip(others, columns(line, len(others), page.gap / 2), strict=True):
            _put_other(page, t, page.plate(place, Ink.PLATE), rival)
    button, bottom = cut_right(bottom, bottom.width * 0.17, page.gap / 2)
    _put_play(page, t, button, play)
    name, rule = rows(page.plate(bottom, Ink.BAR, Ink.SKY), (2, 3))
    title = t("ladder.new_rule", rule=t(f"rung.{rung.option}.name"))
    page.text(title, name, 1.1, Ink.SKY, weight=Weight.BLACK)
    page.text(t(f"rung.{rung.option}.rule"), rule, 0.95)


def _put_play(page: Page, t: Words, rect: Rect, play: Callable[[], object]) -> None:
    """Put a Play button for the mouse. The keys play a rung straight from the ladder."""
    inside, ink = page.button_face(rect, page.control(None, rect, play), lit=True)
    arrow, word = rows(inset(inside, 0, page.gap / 2), (3, 2))
    page.icon("play", arrow)
    page.text(t("ladder.play"), word, 1.2, ink, weight=Weight.BLACK)


def _put_host(page: Page, t: Words, rect: Rect, host: Rival) -> None:
    place, words = cut_left(rect, min(rect.height, rect.width * 0.32), page.gap)
    face = within(place)
    put_burst(page, face, Ink.SKY, spread=1.25)
    page.put(art(prizes.rival, host.id, "glad"), face, motion=Motion.HOP)
    bubble, name, habit, tip = rows(words, (1.3, 0.9, 1.2, 1.5))
    page.text(t(host.text("name")), name, 1.6, Ink.GOLD, LEFT, Weight.BLACK)
    page.text(t(host.text("habit")), habit, 1.1, align=LEFT)
    bulb, tip = cut_left(tip, page.px(ems=1.6), page.gap / 2)
    page.icon("bulb", bulb)
    page.text(t(host.text("tip")), tip, 1, Ink.GOOD, LEFT)
    speaker = Rect(face.x, bubble.y, face.width, bubble.height)
    put_bubble(page, bubble.inflate(page.gap, page.gap), t(host.text("hello")), speaker)


def _put_other(page: Page, t: Words, rect: Rect, rival: Rival) -> None:
    face, words = cut_left(rect, min(rect.height, rect.width / 4), page.gap / 2)
    page.put(art(prizes.rival, rival.id, "calm"), within(face), motion=Motion.POP)
    line = t("ladder.habit_of", name=t(rival.text("name")), habit=t(rival.text("habit")))
    page.text(line, words, 0.9, align=LEFT)


def put_locked(page: Page, t: Words, rect: Rect, rung: Rung, people: int) -> None:
    words, shadows = cut_top(rect, rect.height * 0.25)
    page.text(t("ladder.locked", number=rung.number - 1), words, 1.3, Ink.DIM)
    rivals = rung.rivals(people)
    for rival, place in zip(rivals, columns(shadows, len(rivals)), strict=True):
        page.put(art(prizes.unmet_rival, rival.id), within(inset(place, page.gap)))


# The screen.

RAIL_COLOUR, RAIL_EDGE = "#ff7eb6", "#7a2456"
CLIMB_SECONDS = 0.7


class Climb(Scene):
    backdrop = rewards.HALL
    tune = Tune.RAGE
    topic = "rage"

    def __init__(self, app: App, partner: Player | None = None, won: Rung | None = None) -> None:
        """The climbers are seen to step up from a rung that they have just `won`."""
        super().__init__(app)
        self._seats = Seats(
            app, ["", partner.id] if partner else [""], lambda _: self._go_to_next()
        )
        self._came_from = won
        self._go_to_next()
        if won:
            self.sound(Effect.UNLOCK)
            self.focus_on(RUNGS[min(won.number, next_rung(self._seats.progress).number - 1)])

    def _go_to_next(self) -> None:
        self.focus_on(next_rung(self._seats.progress))

    def focus_on(self, key: Hashable) -> None:
        super().focus_on(key)
        if isinstance(key, Rung):
            self._rung = key

    def key_hints(self) -> list[KeyHint]:
        does = "ladder.play" if isinstance(self.focus, Rung) else "do.choose"
        return [(Intent.CHOOSE, self.t(does)), (Intent.BACK, self.t("do.back"))]

    def compose(self, page: Page) -> None:
        t, people, progress = self.t, self._seats.people, self._seats.progress
        room = inset(page.body, page.gap)
        size = min(room.width, page.px(1300)), min(room.height, page.px(900))
        ladder, panel = columns(around(room.center, *size), (0.36, 0.64), page.gap)
        self._put_ladder(page, ladder, progress)
        inside = page.panel(panel, t("ladder.title_of", number=self._rung.number))
        foot, inside = cut_bottom(inside, page.px(ems=BUTTON_HEIGHT), page.gap)
        if self._rung.number <= next_rung(progress).number:
            put_briefing(page, t, inside, self._rung, len(people), partial(self._start, self._rung))
        else:
            put_locked(page, t, inside, self._rung, len(people))
        taught = RAGE_LESSON in self.app.store.players.profile(people[0]).lessons
        if len(people) == 1 and not taught and not progress.get(RUNGS[0].counter):
            lesson, foot = cut_right(foot, foot.width * (1 / 3), page.gap / 2)
            self._seats.put(page, foot)
            learn = partial(self.stack.open, Route.RAGE_LESSON)
            page.button("lesson", t("setup.lesson"), lesson, learn, "bulb", 1)
        else:
            self._seats.put(page, foot)

    def _put_ladder(self, page: Page, rect: Rect, progress: dict[str, int]) -> None:
        climbers, rect = cut_left(rect, page.px(62))
        rail = round(page.px(12))
        look = art(skins.plate, RAIL_COLOUR, RAIL_EDGE, rail / 4, rail / 2)
        for x in rect.left + rail, rect.right - 2 * rail:
            page.put(look, Rect(x, rect.top, rail, rect.height), role=Role.DECOR)
        places = rows(inset(rect, 0, rail), len(RUNGS), page.gap * 1.3)[::-1]
        highest = next_rung(progress)
        for rung in reversed(RUNGS):
            stars = progress.get(rung.counter, 0) if rung.number <= highest.number else None
            self._put_rung(page, places[rung.number - 1], rung, stars)

        def beside(rung: Rung, person: int) -> Rect:
            row = places[rung.number - 1]
            spot = Rect(climbers.x, row.y, climbers.width - page.gap / 3, row.height)
            return within(spot.move(0, person * row.height * (1 if rung.number > 1 else -1)))

        for number, person in enumerate(self._seats.people):
            start = beside(self._came_from, number) if self._came_from else None
            place, key = beside(highest, number), ("climber", number)
            page.put(face_of(person), place, key=key, origin=start, seconds=CLIMB_SECONDS)

    def _put_rung(self, page: Page, rect: Rect, rung: Rung, stars: int | None) -> None:
        """`stars` is None for a rung that is not yet open."""
        focused = page.control(rung, rect, partial(self._start, rung))
        inside, ink = page.button_face(rect, focused, lit=rung is self._rung)
        number, inside = cut_left(inside, page.em)
        page.text(str(rung.number), number, 1.2, ink, weight=Weight.BLACK)
        face, inside = cut_left(inside, min(inside.height, inside.width / 4), page.gap / 2)
        mark, name = cut_right(inside, rect.width * 0.36)
        page.put(_portrait(rung.host, stars), within(face))
        if stars is None:
            page.icon("lock", inset(within(mark, MOST_STARS), page.gap / 4))
        else:
            page.text(self.t(rung.host.text("name")), name, 1.1, ink, LEFT, Weight.BLACK)
            # On the gold of the focus, an empty star would look fuller than a won one.
            rewards.put_stars(page, page.plate(mark, Ink.BAR), stars, MOST_STARS)

    def _start(self, rung: Rung) -> None:
        self.focus_on(rung)
        if rung.number > next_rung(self._seats.progress).number:
            self.sound(Effect.REFUSE)
            return
        match = new_match(rung, self._seats.people, self.app.random)
        if begun := self._begun_already(match):
            resume(self.app, begun)
        else:
            self.sound(Effect.VERSUS)
            self.stack.switch(Route.TABLE, match)

    def _begun_already(self, match: LadderMatch) -> str | None:
        """The id of the same people's unfinished game on that rung."""
        people = {player.id for player in match.players}
        for game in self.app.store.unfinished():
            if game.title == match.title() and {player.id for player in game.players} == people:
                return game.id
        return None


def _portrait(rival: Rival, stars: int | None) -> Art:
    if stars is None:
        return art(prizes.unmet_rival, rival.id)
    return art(prizes.rival, rival.id, "sad" if stars else "smug")
