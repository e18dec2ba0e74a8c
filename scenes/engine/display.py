"""Shows the page that a scene describes, and asks for a new one only after something happened."""

from collections.abc import Callable
from functools import partial

import pygame

from assets.painting import start_afresh
from scenes.engine.page import Control, Page
from scenes.engine.stage import Stage
from scenes.engine.widgets.gui import Gui
from scenes.engine.widgets.widget_sprite import sprite_for


class Display:
    describe: Callable[[], Page]  # the presenter sets this

    def __init__(self, size: tuple[int, int]) -> None:
        self._gui = Gui()
        self.resize(size)

    def resize(self, size: tuple[int, int]) -> None:
        start_afresh(size)
        self._gui.clear_and_reset()  # type: ignore[no-untyped-call]
        self.stage = Stage(size, partial(sprite_for, self._gui))
        self.refresh()

    def refresh(self) -> None:
        """Have the page described again before the next frame."""
        self._page: Page | None = None

    @property
    def still(self) -> bool:
        """Whether the screen shows the page as it now is, with nothing on its way."""
        return self._page is not None and self.stage.still

    def compose(self) -> Page:
        """The page as the last press left it, even if that was in this very frame."""
        if self._page is None:
            page = self.describe()
            self.stage.show(page.backdrop, page.dimmed, page.pieces)
            self._page = page
        return self._page

    def controls(self) -> list[Control]:
        return self.compose().controls

    def send(self, event: pygame.Event) -> bool:
        """Hand a mouse event to the widgets. True if it ends a click on a button."""
        self.compose()
        self.stage.paint()
        self.refresh()
        return self._gui.send(event)

    def settle(self) -> None:
        """Put every piece straight into its place, now. What happens next will move again."""
        self.refresh()
        self.compose()
        self.stage.settle()
