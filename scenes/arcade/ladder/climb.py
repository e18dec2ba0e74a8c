"""The Ladder itself, and beside it whom the chosen rung is against."""

from collections.abc import Hashable
from functools import partial

from pygame import Rect

from assets import skins
from assets.art import prizes
from assets.fonts import Weight
from assets.sound import Effect, Tune
from assets.theme import Ink
from game.players import Player
from game.profile import RAGE_LESSON
from game.rage.ladder.match import LadderMatch, new_match
from game.rage.ladder.rivals import Rival
from game.rage.ladder.rungs import MOST_STARS, RUNGS, Rung, next_rung
from scenes.app import App
from scenes.arcade import parts
from scenes.arcade.ladder.briefing import put_briefing, put_locked
from scenes.arcade.who_plays import WhoPlays
from scenes.common.faces import face_of
from scenes.common.resuming import resume
from scenes.engine.input.keys import Intent
from scenes.engine.input.screen import MENU, Screen
from scenes.engine.layout import (
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    inset,
    rows,
    within,
)
from scenes.engine.page import BUTTON_HEIGHT, LEFT, Page
from scenes.engine.sprites.piece import Art, Role, art
from scenes.scene import KeyHint, Scene
from scenes.stack import Route

RAIL_COLOUR, RAIL_EDGE = "#ff7eb6", "#7a2456"
CLIMB_SECONDS = 0.7


class Climb(Scene):
    backdrop = parts.HALL
    tune = Tune.RAGE
    topic = "rage"

    def __init__(self, app: App, partner: Player | None = None, won: Rung | None = None) -> None:
        """The climbers are seen to step up from a rung that they have just `won`."""
        super().__init__(app)
        self._who = WhoPlays(app, partner, self._go_to_next)
        self._came_from = won
        self._go_to_next()
        if won:
            self.sound(Effect.UNLOCK)
            self.focus_on(RUNGS[min(won.number, next_rung(self._who.progress).number - 1)])

    def _go_to_next(self) -> None:
        self.focus_on(next_rung(self._who.progress))

    def focus_on(self, key: Hashable) -> None:
        super().focus_on(key)
        if isinstance(key, Rung):
            self._rung = key

    def screen(self, side: int | None) -> Screen:
        return MENU

    def key_hints(self) -> list[KeyHint]:
        does = "ladder.play" if isinstance(self.focus, Rung) else "do.choose"
        return [(Intent.CHOOSE, self.t(does)), (Intent.BACK, self.t("do.back"))]

    def compose(self, page: Page) -> None:
        t, people, progress = self.t, self._who.people, self._who.progress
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
            self._who.put(page, foot)
            learn = partial(self.stack.open, Route.RAGE_LESSON)
            page.button("lesson", t("menu.lessons"), lesson, learn, "bulb", 1)
        else:
            self._who.put(page, foot)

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

        for number, person in enumerate(self._who.people):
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
            parts.put_stars(page, page.plate(mark, Ink.BAR), stars, MOST_STARS)

    def _start(self, rung: Rung) -> None:
        self.focus_on(rung)
        if rung.number > next_rung(self._who.progress).number:
            self.sound(Effect.REFUSE)
            return
        match = new_match(rung, self._who.people, self.app.random)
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
