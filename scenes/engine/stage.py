"""Keeps a sprite for each piece, moves them, and redraws only what has changed."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache, partial

from pygame import BLEND_RGB_MULT, Rect, Surface
from pygame.sprite import Group

from assets.painting import PaintQueue
from scenes.engine.piece import Backdrop, Piece
from scenes.engine.sprites import PieceSprite, StageSprite, confetti, eased

WIPE_SECONDS = 0.26
SLATS = 8
CROWD = 8  # With more new sprites than this in one frame, the slow ones may be painted later.
DIMMED = 55, 55, 55  # a backdrop is multiplied by this for high contrast


class Stage:
    def __init__(
        self, size: tuple[int, int], sprite_for: Callable[[Piece], StageSprite] = PieceSprite
    ) -> None:
        self.window = Rect((0, 0), size)
        self.sprites: dict[Hashable, StageSprite] = {}  # by their pieces' keys, from back to front
        self._page: Group[StageSprite] = Group()
        self._confetti: Group[StageSprite] = Group()
        self.moving: Group[StageSprite] = Group()
        self._paint_queue: PaintQueue[StageSprite] = PaintQueue()
        self._unseen: set[StageSprite] = set()  # new sprites that are not yet painted
        self._sprite_for = sprite_for
        self._scenery: tuple[Backdrop | None, bool] = None, False
        # Two backdrops are cached, so that the menu's stays painted during a game.
        self._backdrop = lru_cache(maxsize=2)(partial(_painted, size))
        self._dirty = [self.window]
        self._wiped = 1.0
        self._may_linger = True

    @property
    def wiping(self) -> bool:
        return self._wiped < 1

    @property
    def painting(self) -> bool:
        """Whether any picture has yet to be painted."""
        return self._paint_queue.busy

    @property
    def still(self) -> bool:
        return not (self._dirty or self.wiping or self.moving or self.painting)

    def clear(self, wipe: bool) -> None:
        """Make way for another scene. A wipe draws it over the old picture, slat by slat."""
        for sprite in (*self._page, *self._confetti):
            sprite.kill()
        self.sprites, self._unseen = {}, set()
        self._wiped = 0.0 if wipe else 1.0
        self.redraw()

    def throw_confetti(self) -> None:
        flakes = confetti(self.window)
        self._confetti.add(flakes)
        self.moving.add(flakes)

    def sweep_up(self) -> None:
        """Remove the confetti."""
        for flake in self._confetti.sprites():
            self._dirty.append(flake.rect)
            flake.kill()

    def redraw(self) -> None:
        self._dirty = [self.window]

    def forbid_old_pictures(self) -> None:
        """Let no old picture stand in for a new one on the next page, since it may be a secret."""
        self._may_linger = False

    def show(self, backdrop: Backdrop | None, dimmed: bool, pieces: Sequence[Piece]) -> None:
        if backdrop and self._scenery != (backdrop, dimmed):
            self._scenery = backdrop, dimmed
            self.redraw()
        old, self.sprites, new = self.sprites, {}, []
        for key, piece in _keyed(pieces):
            sprite = old.pop(key, None) or self.sprites.pop(key, None)
            if sprite is None:
                new.append(sprite := self._sprite_for(piece))
            else:
                before = sprite.rect
                if sprite.show(piece):
                    self._dirty += before, sprite.rect
                if sprite.outdated and sprite not in self._unseen:
                    self._paint_queue.add(sprite, may_wait=sprite.posing and self._may_linger)
            self.sprites[key] = sprite
            if sprite.moving:
                self.moving.add(sprite)
        self._may_linger = True
        for sprite in old.values():
            self._dirty.append(sprite.rect)
            self._unseen.discard(sprite)
            sprite.kill()
        self._page.add(new)
        self._unseen.update(new)
        crowd = CROWD < len(new) < len(self.sprites)  # a new screen with no wipe must be whole
        for sprite in new:
            may_wait = self.wiping or sprite.moving or (sprite.slow and crowd)
            self._paint_queue.add(sprite, may_wait)

    def advance(self, seconds: float) -> None:
        self.moving.update(seconds, self._dirty)
        arrived = [sprite for sprite in self.moving if not sprite.moving]
        self.moving.remove(arrived)
        for sprite in arrived:
            if sprite.stretched:
                self._paint_queue.add(sprite, may_wait=True)
        if seconds == math.inf:
            self._paint_queue.hurry()
        if self.wiping:
            before_wipe, self._wiped = self._wiped, min(1.0, self._wiped + seconds / WIPE_SECONDS)
            self._dirty += self._slats(before_wipe, self._wiped)

    def settle(self) -> None:
        """End every motion at once."""
        self.advance(math.inf)

    def paint(self, until: float = math.inf) -> None:
        """Paint what is new or has changed. Once `until` has passed, only what cannot wait."""
        for sprite in self._paint_queue.paint(until):
            self._unseen.discard(sprite)
            self._dirty.append(sprite.rect)

    def draw(self, screen: Surface, paint_until: float = math.inf) -> list[Rect]:
        """Draw what has changed, and return the areas that were drawn."""
        # Painting comes first, so that the rasteriser's thread can work during the drawing.
        self.paint(paint_until)
        backdrop = self._backdrop(*self._scenery)
        if not self._dirty:
            return []
        areas = apart(rect.clip(self.window) for rect in self._dirty)
        if self.wiping:
            # The first frame asks for the whole window, but only what is wiped may be drawn.
            slats = self._slats(0, self._wiped)
            areas = [area.clip(slat) for area in areas for slat in slats if area.colliderect(slat)]
        self._dirty = []
        sprites = [sprite for sprite in self.sprites.values() if sprite not in self._unseen]
        _draw(screen, backdrop, [*sprites, *self._confetti], areas)
        return areas

    def _slats(self, start: float, end: float) -> list[Rect]:
        width = math.ceil(self.window.width / SLATS)
        left, right = int(width * eased(start)), math.ceil(width * eased(end))
        return [Rect(n * width + left, 0, right - left, self.window.height) for n in range(SLATS)]


def _keyed(pieces: Sequence[Piece]) -> Iterator[tuple[Hashable, Piece]]:
    """Each piece with its sprite's key. A widget is slow to make, so its key ignores its place."""
    alike: Counter[Hashable] = Counter()
    for piece in pieces:
        if piece.widget:
            alike[look := (piece.widget, piece.rect.size)] += 1
            yield (look, alike[look]), piece
        else:
            yield (piece.art, *piece.rect) if piece.key is None else piece.key, piece


def _draw(
    screen: Surface, backdrop: Surface, sprites: list[StageSprite], areas: list[Rect]
) -> None:
    """What can be seen is worked out from the front, and then drawn from the back."""
    seen, above = [], None
    for sprite in reversed(sprites):
        rect = _uncovered(sprite, above) if sprite.fanned else sprite.rect
        if hits := rect.collidelistall(areas):
            seen.append((sprite, [rect.clip(areas[number]) for number in hits]))
            if sprite.solid:
                areas = without(areas, sprite.solid.move(rect.topleft).clip(rect))
        above = sprite
    screen.blits([(backdrop, area, area) for area in areas])
    for sprite, parts in reversed(seen):
        sprite.draw(screen, parts)


def _uncovered(sprite: StageSprite, above: StageSprite | None) -> Rect:
    """Of a card in a fan, only the strip up to the next card's rounded corner need be drawn."""
    rect = sprite.rect
    if above and above.fanned:
        over = above.rect
        if (over.top, over.size) == (rect.top, rect.size) and over.left >= rect.left:
            strip = over.left - rect.left + int(rect.width * (1 / 7))
            return rect.clip(rect.left, rect.top, strip, rect.height)
    return rect


def _painted(size: tuple[int, int], backdrop: Backdrop | None, dimmed: bool) -> Surface:
    surface = Surface(size, 0, 32)
    if backdrop:
        backdrop.paint(surface)
    if dimmed:
        surface.fill(DIMMED, special_flags=BLEND_RGB_MULT)
    return surface


def apart(rects: Iterable[Rect]) -> list[Rect]:
    """Few areas that cover all the rectangles and do not overlap, so no pixel is drawn twice."""
    areas: list[Rect] = []
    left = _joined(rects)[::-1]
    while left:
        rect = left.pop()
        hit = rect.collidelist(areas)
        if hit < 0:
            areas.append(rect)
        else:
            left += _around(rect, rect.clip(areas[hit]))
    return areas


def without(areas: Iterable[Rect], hole: Rect) -> list[Rect]:
    return [
        part
        for area in areas
        for part in (_around(area, area.clip(hole)) if area.colliderect(hole) else [area])
    ]


def _joined(rects: Iterable[Rect]) -> list[Rect]:
    """Replace two rectangles with their union where that adds few pixels."""
    areas: list[Rect] = []
    for rect in sorted(filter(None, rects), key=_pixels, reverse=True):
        for number in rect.collidelistall(areas):
            area = areas[number]
            added = _pixels(rect.union(area)) - _pixels(area)
            if added <= 1.2 * (_pixels(rect) - _pixels(rect.clip(area))) + _pixels(rect) / 8:
                area.union_ip(rect)
                break
        else:
            areas.append(rect.copy())
    return areas


def _around(rect: Rect, hole: Rect) -> list[Rect]:
    """The parts of a rectangle that lie outside a hole in it."""
    sides = (
        Rect(rect.x, rect.y, rect.width, hole.top - rect.top),
        Rect(rect.x, hole.bottom, rect.width, rect.bottom - hole.bottom),
        Rect(rect.x, hole.y, hole.left - rect.left, hole.height),
        Rect(hole.right, hole.y, rect.right - hole.right, hole.height),
    )
    return [side for side in sides if side]


def _pixels(rect: Rect) -> int:
    return rect.width * rect.height
