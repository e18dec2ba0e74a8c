"""Asks the scene on top for its page, and adds its backdrop, colours, tune and footer."""

from collections.abc import Callable
from functools import partial

from assets.rasteriser import DeferredPainting
from assets.theme import HIGH_CONTRAST, USUAL, WOODEN
from scenes.app import App
from scenes.arcade.announcer import Announcer
from scenes.common.looks import dress
from scenes.engine import memory
from scenes.engine.footer import put_footer
from scenes.engine.input.keys import Press
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Piece
from scenes.scene import Scene, topic_of
from scenes.stack import SceneStack

THEMES = {"krig": WOODEN, "duel": WOODEN}


class Presenter:
    def __init__(self, app: App, press: Callable[[Press], None]) -> None:
        """A click on one of the footer's keys goes to `press`."""
        self._app = app
        self._stack: SceneStack[Scene] = app.stack
        self._press = press
        self.announcer = Announcer(app)
        self._scene: Scene | None = None
        self._secret = False  # whether the page on the screen may show a secret
        self._upcoming: list[Piece] | None = None
        self._painting = DeferredPainting()
        app.display.describe = self._describe

    def page(self) -> Page:
        app, scene, page = self._app, self._stack.top, self._blank_page()
        scene.compose(page)
        keys = [
            (app.cap(intent, scene.side_of_hint(intent)), does, partial(self._press, Press(intent)))
            for intent, does in scene.key_hints()
        ]
        warning = app.words("not_saved") if app.store.unsaved else ""
        put_footer(page, keys, warning, app.store.settings.muted)
        return page

    def resize(self, size: tuple[int, int]) -> None:
        self._upcoming = None
        memory.suit(size)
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
        theme = THEMES.get(topic_of(self._stack), USUAL)
        theme = HIGH_CONTRAST if settings.high_contrast else theme
        page = Page(size, settings.text_scale / 100, theme, self._stack.top.focus)
        page.backdrop = next(scene.backdrop for scene in self._stack if scene.backdrop)
        page.dimmed = settings.high_contrast
        dress(page, self._app)
        return page
