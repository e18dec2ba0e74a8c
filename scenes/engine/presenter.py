"""Asks the scene on top for its page, and adds its backdrop, its tune and the footer."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from assets.painting import DeferredPainting
from assets.theme import HIGH_CONTRAST, USUAL, Ink
from scenes.engine.app import App
from scenes.engine.dispatch import Dispatcher
from scenes.engine.keys import Press
from scenes.engine.layout import around, cut_left, cut_right, inset
from scenes.engine.page import LEFT, Page
from scenes.engine.piece import Piece, Role
from scenes.engine.scene import Scene
from scenes.engine.stack import SceneStack

FOOTER_TEXT = 0.85  # ems


class Presenter:
    def __init__(self, app: App, input: Dispatcher, dress: Callable[[Page], None]) -> None:
        """`dress` may give each blank page other colours, another backdrop and a card back."""
        self._app = app
        self._stack: SceneStack[Scene] = app.stack
        self._input = input
        self._dress = dress
        self._scene: Scene | None = None
        self._secret = False  # whether the page on the screen may show a secret
        self._upcoming: list[Piece] | None = None
        self._painting = DeferredPainting()
        app.display.describe = self._describe

    def page(self) -> Page:
        page = self._blank_page()
        self._stack.top.compose(page)
        self._put_footer(page)
        return page

    def resize(self, size: tuple[int, int]) -> None:
        self._upcoming = None
        self._app.display.resize(size)
        self._app.display.settle()

    def paint_ahead(self) -> bool:
        """Take one step towards having every upcoming picture cached. True while any is left."""
        if self._upcoming is None:
            self._stack.top.upcoming(page := self._blank_page())
            self._upcoming = page.pieces[::-1]
        elif self._upcoming and self._painting.attempt(self._upcoming[-1].paint):
            self._upcoming.pop()
        return bool(self._upcoming)

    def _describe(self) -> Page:
        scene = self._stack.top
        if scene is not self._scene:
            self._change_to(scene)
        if self._secret:
            self._app.display.stage.forbid_old_pictures()
        self._secret = scene.shows_secrets
        page = self.page()
        keys = [control.key for control in page.controls if control.key is not None]
        if keys and scene.focus not in keys:
            scene.focus_on(keys[0])
            return self.page()
        return page

    def _change_to(self, scene: Scene) -> None:
        self._app.display.stage.clear(wipe=self._scene is not None and not self._secret)
        self._app.speaker.play_tune(next((s.tune for s in self._stack if s.tune), None))
        self._scene, self._upcoming = scene, None

    def _blank_page(self) -> Page:
        settings, size = self._app.store.settings, self._app.display.stage.window.size
        page = Page(size, settings.text_scale / 100, USUAL, self._stack.top.focus)
        page.backdrop = next(scene.backdrop for scene in self._stack if scene.backdrop)
        self._dress(page)
        if settings.high_contrast:
            page.theme, page.dimmed = HIGH_CONTRAST, True
        return page

    def _put_footer(self, page: Page) -> None:
        """The bar at the foot of every screen: the keys that work now, and any warning."""
        app, scene = self._app, self._stack.top
        page.fill(page.footer, Ink.BAR, Role.COVER)
        bar = inset(page.footer, page.gap, page.px(4))
        if app.store.settings.muted:
            corner, bar = cut_right(bar, bar.height, page.gap)
            page.icon("mute", corner)
        if app.store.unsaved:
            corner, bar = cut_right(bar, page.px(190), page.gap)
            badge, words = cut_left(page.plate(corner, Ink.ALARM), page.px(24))
            page.icon("warning", badge)
            page.text(app.words("not_saved"), words, FOOTER_TEXT)
        if self._input.held_back:
            _put_notice(page, bar, app.words("held_back"))
            return
        keys = [
            (
                app.cap(intent, scene.side_of_hint(intent)),
                does,
                partial(self._input.press, Press(intent)),
            )
            for intent, does in scene.key_hints()
        ]
        _put_keys(page, bar, keys)


def _put_notice(page: Page, bar: Rect, text: str) -> None:
    plate = around(bar.center, min(bar.width, page.width_of(text) + page.px(60)), bar.height)
    page.plate(plate, Ink.GOLD, Ink.TEXT)
    page.text(text, inset(plate, page.gap, 0), ink=Ink.DARK)


def _put_keys(page: Page, bar: Rect, keys: Sequence[tuple[str, str, Callable[[], object]]]) -> None:
    """Put the key hints, shrunk to fit.

    Each is a cap, what the key does, and what a click on it calls.
    """

    def widths(size: float) -> list[tuple[int, int]]:
        pad = round(page.px(ems=size) * 0.8)
        return [
            (max(page.width_of(cap, size) + pad, 2 * pad), page.width_of(does, size) + 2)
            for cap, does, _ in keys
        ]

    size = FOOTER_TEXT
    while True:
        measured = widths(size)
        total = sum(map(sum, measured)) + 2 * page.gap * len(keys)
        if total <= bar.width or size <= 0.3:
            break
        size -= 0.04
    x = bar.centerx - total // 2
    for (cap, does, click), (cap_width, width) in zip(keys, measured, strict=True):
        place = Rect(x, bar.y, cap_width + page.gap // 2 + width, bar.height)
        key, words = cut_left(place, cap_width, page.gap // 2)
        page.cap(cap, key, size)
        page.text(does, words, size, Ink.DIM, LEFT)
        page.control(None, place, click)
        x = place.right + 3 * page.gap // 2
