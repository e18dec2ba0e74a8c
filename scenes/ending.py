"""The end of any game: the scores roll up, the winner is crowned, and there are fireworks."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from assets.art import staging
from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from scenes.announcer import WIDTH, Announcing
from scenes.engine.app import App
from scenes.engine.keys import GUARDED, InputContext, Intent, Press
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
from scenes.engine.page import Page
from scenes.engine.piece import Art, Motion, Role, art
from scenes.staging import Tone, put_burst

# The show goes in beats: the count, then the crown, then one star or firework on every few.
BEAT = 0.07  # seconds
COUNT_BEATS = 12
STAR_BEATS = 5
FIREWORK_BEATS = 7
FIREWORKS = (  # where each goes off, as shares of the window, and its colour
    (0.12, 0.22, Ink.SKY),
    (0.88, 0.3, Ink.GOOD),
    (0.2, 0.6, Ink.BAD),
    (0.8, 0.14, Ink.GOLD),
    (0.08, 0.42, Ink.GOOD),
    (0.92, 0.58, Ink.SKY),
)
LAST_BEAT = COUNT_BEATS + FIREWORK_BEATS * (len(FIREWORKS) + 1)
HIGHEST_NOTE = 7
FIGURES_WAIT = 0.2  # seconds

# In units.
WIDEST_STEP = 250
SCORE_TYPE = 2.4  # ems
# As shares.
RIBBON_FACE = 0.11, 0.2  # of the ribbon's width and height, left free on each side of its words
BLOCK_HEIGHTS = 0.5, 0.4, 0.34  # of the podium's height, by place
CROWN_SIZE = 0.5  # of the face, and of the crown
CONSOLING = "#27508f"  # the ribbon, when there is nothing to cheer


class PodiumStep(NamedTuple):
    """Who stands on one block of the podium."""

    faces: Sequence[Art]
    name: str
    place: int  # from 1. Those who are level share one.
    score: int
    icon: str = ""  # of what the score counts


class Podium(Announcing):
    announces_after = 2.0  # the count and the crown come first

    def __init__(self, app: App, cheers: bool, stars: int = 0) -> None:
        """`cheers` is false when the people at the keys have lost."""
        super().__init__(app)
        self.focus = "again"
        self._cheers = cheers
        self._stars = stars
        self._seconds = 0.0
        self._beat = 0
        self._cheered = False
        if app.store.settings.reduced_motion:
            self._beat = LAST_BEAT

    def input_context(self, side: int | None) -> InputContext:
        return GUARDED

    @property
    def crowned(self) -> bool:
        """The count is over."""
        return self._beat >= COUNT_BEATS

    @property
    def stars_shown(self) -> int:
        return max(0, min(self._stars, (self._beat - COUNT_BEATS) // STAR_BEATS + 1))

    def rolled(self, score: int) -> int:
        """A score on its way up."""
        return score * min(self._beat, COUNT_BEATS) // COUNT_BEATS

    def tick(self, seconds: float) -> None:
        self._seconds += seconds * self.app.store.settings.animation_speed / 100
        beats, self._seconds = divmod(self._seconds, BEAT)
        if beats and self._beat < LAST_BEAT:
            stars, self._beat = self.stars_shown, self._beat + int(beats)
            if not self.crowned:
                self.sound(Effect.COUNT, HIGHEST_NOTE * self._beat // COUNT_BEATS)
            elif self.stars_shown > stars:
                self.sound(Effect.STAR, 2 * stars)
            self.app.refresh()
        if self.crowned and not self._cheered:
            self._cheered = True
            self.sound(Effect.WIN if self._cheers else Effect.LOSE)
            if self._cheers:
                self.app.celebrate()

    def skip(self) -> None:
        self._beat = max(self._beat, COUNT_BEATS + STAR_BEATS * max(0, self._stars - 1))
        super().skip()

    def on(self, press: Press) -> None:
        hurries = not self.crowned and press.intent in (Intent.CHOOSE, Intent.GO, Intent.OTHER)
        self.skip()
        if not hurries:
            super().on(press)

    def put_headline(self, page: Page, rect: Rect, words: str, figure: Art, prize: Art) -> Rect:
        """The ribbon moves aside for an announcement. Gives the space below it."""
        self._put_firework(page)
        top, rest = cut_top(rect, page.px(96), page.gap / 2)
        if self.announcement:
            width = min(page.px(*WIDTH), top.width * 0.45)
            card, ribbon = cut_right(top, width, page.gap)
            self.announcement.put(page, card)
        else:
            left, top = cut_left(top, top.height, page.gap)
            right, ribbon = cut_right(top, top.height, page.gap)
            for picture, place in (figure, left), (prize, right):
                page.put(picture, within(place), motion=Motion.POP, delay=FIGURES_WAIT)
        colour = Tone.GRAND.value[0] if self._cheers else CONSOLING
        page.put(art(staging.ribbon, colour), ribbon, role=Role.GROUND, motion=Motion.POP)
        face = inset(ribbon, ribbon.width * RIBBON_FACE[0], ribbon.height * RIBBON_FACE[1])
        face.y -= round(ribbon.height * 0.07)
        page.text(words, face, 2, weight=Weight.BLACK, motion=Motion.POP)
        return rest

    def put_steps(self, page: Page, rect: Rect, steps: Sequence[PodiumStep]) -> None:
        """The first three, best first. Two stand as given, and of three the best is the middle."""
        steps = [steps[1], steps[0], steps[2]] if len(steps) > 2 else steps
        width = min(rect.width, page.px(len(steps) * WIDEST_STEP))
        places = columns(around(rect.center, width, rect.height), len(steps), page.gap / 3)
        # The winners come first, so that their rays lie behind the others.
        for number in sorted(range(len(steps)), key=lambda number: steps[number].place):
            self._put_step(page, places[number], steps[number], number)

    def _put_step(self, page: Page, column: Rect, step: PodiumStep, number: int) -> None:
        share = BLOCK_HEIGHTS[min(step.place, len(BLOCK_HEIGHTS)) - 1]
        block, above = cut_bottom(column, column.height * share)
        side = min(column.width / len(step.faces), column.height * 0.34)
        faces = around(above.center, side * len(step.faces), side)
        faces.bottom = above.bottom
        winner = self.crowned and step.place == 1
        if winner:
            put_burst(page, faces)
            faces.y -= round(page.px(14)) * self._jumping
        slab = round(page.px(16))
        page.put(art(staging.podium_block, step.place, slab), block, role=Role.GROUND)
        for member, place in enumerate(columns(faces, len(step.faces))):
            key = "step", number, member
            page.put(step.faces[member], within(place), key=key, motion=Motion.POP)
        if winner:
            crown = around(faces.center, side * CROWN_SIZE, side * CROWN_SIZE)
            crown.bottom = faces.top + round(crown.height * 0.3)
            sky = crown.move(0, -crown.top)
            page.icon("crown", crown, key=("crown", number), origin=sky, role=Role.DECOR)
        _, front = cut_top(inset(block, slab, slab / 3), slab)
        self._put_score(page, front, step)

    def _put_score(self, page: Page, front: Rect, step: PodiumStep) -> None:
        score, name = rows(front, (3, 2))
        if step.icon:
            width = page.width_of(self.t.show(step.score), SCORE_TYPE, Weight.BLACK) + page.gap
            mark = min(score.height, score.width * 0.25)
            score = around(score.center, min(score.width, mark + width), score.height)
            badge, score = cut_left(score, mark)
            page.icon(step.icon, badge)
        page.text(
            self.t.show(self.rolled(step.score)), score, SCORE_TYPE, Ink.DARK, weight=Weight.BLACK
        )
        page.name(step.name, name, 1.2, Ink.DARK)

    @property
    def _firework(self) -> int | None:
        """The one that is going off."""
        number = (self._beat - COUNT_BEATS) // FIREWORK_BEATS - 1
        return number if self._cheers and 0 <= number < len(FIREWORKS) else None

    @property
    def _jumping(self) -> bool:
        return self._firework is not None and self._firework % 2 == 0

    def _put_firework(self, page: Page) -> None:
        if self._firework is not None:
            x, y, ink = FIREWORKS[self._firework]
            side = page.px(100)
            put_burst(page, around((x * page.body.w, y * page.body.h), side, side), ink)
