"""The scores so far: the pad and its chart, side by side where there is room."""

from functools import partial

from pygame import Rect

from assets.sound import Effect
from game.rage.match import RageMatch
from game.rage.rules.view import View
from scenes.app import App
from scenes.engine.focus import STEPS
from scenes.engine.input.keys import Intent, Press
from scenes.engine.layout import cut_bottom, cut_right, inset
from scenes.engine.page import BUTTON_HEIGHT, Page
from scenes.engine.script import Script
from scenes.rage.cast import Cast, cast_of
from scenes.rage.results.chart import put_points_chart
from scenes.rage.results.pad import Pad
from scenes.rage.review.scene import Review
from scenes.scene import KeyHint, Scene

BEFORE_COUNTING, COUNTING_STEP, COUNTING_STEPS = 0.3, 0.06, 8
CHART_SHARE = 0.5  # the most


class Sheet(Scene):
    def __init__(self, app: App, match: RageMatch, fresh: bool = False) -> None:
        """A `fresh` sheet follows its round at once, and counts the points up."""
        super().__init__(app)
        self._match, self._view = match, match.view(None)
        self._round = max(0, len(self._view.sheet) - 1)
        self._fresh = fresh
        self._counted = 1.0
        self._charting = False  # where only one of the two fits
        self.focus = "go_on"
        if fresh:
            self.play(self._count_up())

    def _count_up(self) -> Script:
        self._counted = 0
        yield BEFORE_COUNTING
        for step in range(COUNTING_STEPS):
            self._counted = (step + 1) / COUNTING_STEPS
            self.sound(Effect.COUNT, step)
            yield COUNTING_STEP

    def compose(self, page: Page) -> None:
        t, view, cast = self.t, self._view, cast_of(self._match, self.t)
        title = t("sheet.title", round=self._round + 1, rounds=len(view.rules.hand_sizes))
        inside = page.panel(inset(page.body, page.gap), title if view.sheet else t("sheet.empty"))
        strip, inside = cut_bottom(inside, page.px(ems=BUTTON_HEIGHT), page.gap)
        both = self._put_scores(page, cast, inside, view)
        onward = "sheet.standings" if self._match.finished else "sheet.next_round"
        buttons = [("go_on", t(onward if self._fresh else "do.back"), self.close, "play")]
        if view.sheet:
            review = partial(self._review, self._round)
            buttons.insert(0, ("review", t("review.open"), review, "eye"))
        if view.sheet and not both:
            other = "sheet.pad" if self._charting else "sheet.chart"
            buttons.insert(0, ("chart", t(other), self._turn_over, "book"))
        page.buttons(strip, *buttons)

    def _put_scores(self, page: Page, cast: Cast, room: Rect, view: View) -> bool:
        """True if both the pad and the chart fit."""
        pad, chart = _shared(page, room, view.seats) if view.sheet else (room, None)
        if chart or (self._charting and view.sheet):
            put_points_chart(page, cast, chart or room, view)
        if chart or not self._charting:
            Pad(page, cast, view, self._round, self._counted).put(pad, self._choose)
        return chart is not None

    def _review(self, number: int) -> None:
        self.stack.push(Review(self.app, self._match, number))

    def _turn_over(self) -> None:
        self._charting = not self._charting

    def _choose(self, number: int) -> None:
        self._round = max(0, min(number, len(self._view.sheet) - 1))

    def key_hints(self) -> list[KeyHint]:
        rounds = (Intent.UP, self.t("sheet.earlier")), (Intent.DOWN, self.t("sheet.later"))
        return [*(rounds if len(self._view.sheet) > 1 else ()), *super().key_hints()]

    def on(self, press: Press) -> None:
        self.skip()
        if press.intent in (Intent.UP, Intent.DOWN) and self._view.sheet:
            self._choose((self._round + STEPS[press.intent]) % len(self._view.sheet))
            self.sound(Effect.MOVE)
        elif press.intent is Intent.SCORES:
            self.close()
        elif press.intent is not Intent.GO:  # Space is for hurrying, so it never skips the scores
            super().on(press)


def _shared(page: Page, room: Rect, seats: int) -> tuple[Rect, Rect | None]:
    """The pad's room, and the chart's if there is any."""
    spare_width = room.width - page.px(seats * 200) - page.gap
    spare_height = room.height - page.px(520) - page.gap
    if spare_height >= page.px(340):
        chart, pad = cut_bottom(room, min(spare_height, room.height * CHART_SHARE), page.gap)
    elif spare_width >= page.px(360):
        chart, pad = cut_right(room, min(spare_width, room.width * CHART_SHARE), page.gap)
    else:
        return room, None
    return pad, chart
