"""The stage's sprites, from the back to the front."""

from collections.abc import Collection

from pygame.sprite import LayeredUpdates

from scenes.engine.sprites.sprite import StageSprite

PAGE_LAYER, EFFECTS_LAYER = 0, 1


class Layers(LayeredUpdates[StageSprite]):
    _spritelist: list[StageSprite]

    def restack(self, page: Collection[StageSprite]) -> None:
        """Put the page's layer in this order. Taking all out and back in takes a millisecond."""
        self._spritelist[: len(page)] = page
        self.lostsprites.clear()  # the stock `draw` would, but the stage does its own drawing
