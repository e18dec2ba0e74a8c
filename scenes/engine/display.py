"""Shows the page that a scene describes, and asks for a new one only after something happened."""

from collections.abc import Callable

from assets import cache
from scenes.engine.page import Control, Page
from scenes.engine.sprites.stage import Stage


class Display:
    describe: Callable[[], Page]  # the presenter sets this

    def __init__(self, size: tuple[int, int]) -> None:
        self.resize(size)

    def resize(self, size: tuple[int, int]) -> None:
        cache.start_afresh(size)
        self.stage = Stage(size)
        self.refresh()

    def refresh(self) -> None:
        """Have the page described again before the next frame."""
        self._page: Page | None = None

    def compose(self) -> Page:
        """The page as the last press left it, even if that was in this very frame."""
        if self._page is None:
            page = self.describe()
            self.stage.show(page.backdrop, page.dimmed, page.pieces)
            self._page = page
        return self._page

    def controls(self) -> list[Control]:
        return self.compose().controls

    def settle(self) -> None:
        """Put every piece straight into its place, now. What happens next will move again."""
        self.refresh()
        self.compose()
        self.stage.settle()
