"""The painted backdrops. Two are kept, so that going back to the menu paints none."""

from pygame import Surface

from scenes.engine.sprites.piece import Backdrop

KEPT = 2
VEIL_ALPHA, VEIL_HEIGHT = 200, 64


class Backdrops:
    def __init__(self, size: tuple[int, int]) -> None:
        self._size = size
        self._kept: dict[tuple[Backdrop | None, bool], Surface] = {}  # the latest used is last

    def make_room(self) -> None:
        """The first use of so much fresh memory takes half as long as painting in it."""
        if len(self._kept) < KEPT:
            blank = Surface(self._size, 0, 32)
            blank.fill("black")
            self._kept = {(None, False): blank} | self._kept

    def painted(self, backdrop: Backdrop | None, dimmed: bool) -> Surface:
        surface = self._kept.pop((backdrop, dimmed), None)
        if surface is None:
            full = len(self._kept) == KEPT
            surface = self._kept.pop(next(iter(self._kept))) if full else Surface(self._size, 0, 32)
            if backdrop:
                backdrop.paint(surface)
            if dimmed:
                _dim(surface)
        self._kept[backdrop, dimmed] = surface
        return surface


def _dim(backdrop: Surface) -> None:
    veil = Surface((backdrop.width, VEIL_HEIGHT), 0, 32)
    veil.set_alpha(VEIL_ALPHA)
    backdrop.blits([(veil, (0, y)) for y in range(0, backdrop.height, VEIL_HEIGHT)])
