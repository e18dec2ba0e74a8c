"""The stage keeps a sprite for each piece, moves them, and redraws only what has changed."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from random import Random

import pygame
from pygame import Color, Rect, Surface, Vector2
from pygame.sprite import Group, LayeredUpdates, Sprite

from assets.painting import PaintQueue
from assets.skins import Parts
from scenes.engine.piece import Backdrop, Motion, Piece

# From the rectangles that have changed to the areas that are drawn again.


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
    """Two become one where that adds little."""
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
    sides = (
        Rect(rect.x, rect.y, rect.width, hole.top - rect.top),
        Rect(rect.x, hole.bottom, rect.width, rect.bottom - hole.bottom),
        Rect(rect.x, hole.y, hole.left - rect.left, hole.height),
        Rect(hole.right, hole.y, rect.right - hole.right, hole.height),
    )
    return [side for side in sides if side]


def _pixels(rect: Rect) -> int:
    return rect.width * rect.height


# A piece on the stage, on its way to where the scene wants it.

OVERSHOOT = 1.7
POP_FROM = 0.4  # of its full size
SHAKES = 3  # and how far, in shares of its size
SHAPE_TOLERANCE = 0.02  # for the rounding to whole pixels
WORTH_LEAVING_OUT = 100  # pixels each way, of what a sprite hides


def eased(share: float) -> float:
    return 1 - (1 - share) ** 3


def _overshooting(share: float) -> float:
    return 1 + (OVERSHOOT + 1) * (share - 1) ** 3 + OVERSHOOT * (share - 1) ** 2


def _same_shape(one: tuple[int, int], other: tuple[int, int]) -> bool:
    return math.isclose(one[0] * other[1], other[0] * one[1], rel_tol=SHAPE_TOLERANCE)


@lru_cache(maxsize=1)
def _sheet(side: int) -> Surface:
    return Surface((side, side), pygame.SRCALPHA)


@lru_cache(maxsize=1)  # cards that move together are often alike
def _stretched(picture: Surface, size: tuple[int, int], window_height: int) -> Surface:
    """Good until the next call. Asking for fresh memory in every frame would cost far more."""
    sheet = _sheet(window_height * 2 // 3)
    if max(size) > sheet.width or picture.get_masks() != sheet.get_masks():
        return pygame.transform.scale(picture, size)
    return pygame.transform.scale(picture, size, sheet.subsurface((0, 0), size))


def _solid_part(painting: Surface | Parts) -> Rect | None:
    """A board's middle comes first among its parts."""
    if isinstance(painting, Surface):
        return None
    part, place = painting[0]
    return place if isinstance(part, Color) and min(place.size) >= WORTH_LEAVING_OUT else None


def _fill(screen: Surface, colour: Color, area: Rect) -> None:
    """A plain `fill` writes past the processor's cache, and takes several times as long as both."""
    screen.fill(colour, area, pygame.BLEND_RGBA_MIN)
    screen.fill(colour, area, pygame.BLEND_RGBA_MAX)


class StageSprite(Sprite):
    """Whatever stands on the stage. While it is `moving`, `update` adds where it has changed."""

    rect: Rect = Rect()  # a plain attribute, since the stock property is slow
    fanned = False
    slow = False  # to make, so that many at once are spread over frames
    solid: Rect | None = None  # the part that hides all behind it, measured from its own corner

    def __init__(self, rect: Rect) -> None:
        super().__init__()
        self.rect = rect

    @property
    def moving(self) -> bool:
        return False

    @property
    def stretched(self) -> bool:
        """It shows a painting of another size, and should be painted again."""
        return False

    @property
    def outdated(self) -> bool:
        """Its painting is of something else, or is in parts that cannot be stretched."""
        return False

    @property
    def posing(self) -> bool:
        """It is in a flip, a pop or the like, in which a frame or two of its old picture pass."""
        return False

    def follow(self, piece: Piece) -> bool:
        """Take the scene's latest word on its piece. True if it must be drawn again as it is."""
        return False

    def paint(self) -> None:
        """Do the slow work that must come before it is first drawn."""

    def draw(self, screen: Surface, areas: Sequence[Rect]) -> None:
        """Only within these areas."""


class PieceSprite(StageSprite):
    """A card, a character, a text or any other picture."""

    def __init__(self, piece: Piece) -> None:
        super().__init__(piece.rect)
        self.piece = piece
        self.fanned = piece.fanned
        self._start = piece.origin or piece.rect
        self._motion = piece.motion
        self._painting: Surface | Parts | None = None
        self._back: Surface | Parts | None = None  # shown for the first half of a flip
        self._shown, self._painted = piece.art, piece.rect.size  # of the painting
        self._hidden_while_waiting = True
        still = piece.origin is None and piece.motion is Motion.NONE and not piece.delay
        self._age = math.inf if still else -piece.delay
        self._place()

    @property
    def moving(self) -> bool:
        return self._age < self.piece.seconds

    @property
    def stretched(self) -> bool:
        return isinstance(self._painting, Surface) and self._painted != self.piece.rect.size

    @property
    def outdated(self) -> bool:
        fits = self.stretched or self._painted == self.piece.rect.size
        return self._shown != self.piece.art or not fits

    @property
    def posing(self) -> bool:
        return self._motion is not Motion.NONE and isinstance(self._painting, Surface)

    def follow(self, piece: Piece) -> bool:
        old, self.piece, self.fanned = self.piece, piece, piece.fanned
        repainted, moved = piece.art != old.art, piece.rect != old.rect
        if not (repainted or moved):
            return False
        self._motion = piece.motion if repainted else Motion.NONE
        self._back = self._painting if self._motion is Motion.FLIP else None
        self.solid = None if self._back else self.solid
        self._start = self.rect
        self._hidden_while_waiting = False
        still = not (moved or self.moving) and self._motion is Motion.NONE
        self._age = math.inf if still else -piece.lag
        self._place()
        return self.rect != self._start

    def update(self, seconds: float, changed: list[Rect]) -> None:
        before = self.rect
        self._age += seconds
        self._place()
        changing = self._motion is not Motion.NONE or self._painted != self.piece.rect.size
        if self.rect != before or (changing and self._age > 0):
            changed += before, self.rect

    def _place(self) -> None:
        end, start = self.piece.rect, self._start
        if not self.moving:
            self.rect = end
            return
        share = max(0.0, self._age / self.piece.seconds)
        x, y = Vector2(start.center).lerp(end.center, eased(share))
        grown = min(1, share / 0.4) if end.width > start.width else share
        width, height = Vector2(start.size).lerp(end.size, eased(grown))
        match self._motion:
            case Motion.POP:
                scale = POP_FROM + (1 - POP_FROM) * _overshooting(share)
                width, height = width * scale, height * scale
            case Motion.FLIP:
                width *= abs(math.cos(math.pi * share))
            case Motion.SHAKE:
                x += math.sin(share * SHAKES * math.tau) * (1 - share) * min(end.size) * (1 / 9)
            case Motion.HOP:
                y -= math.sin(share * math.pi) * end.height * (1 / 7)
        if self._age < 0 and self._hidden_while_waiting:
            width = height = 0
        self.rect = Rect(0, 0, round(width), round(height))
        self.rect.center = round(x), round(y)

    def draw(self, screen: Surface, areas: Sequence[Rect]) -> None:
        """Only within these areas."""
        turning = self._motion is Motion.FLIP and self._age < self.piece.seconds / 2
        picture, corner = (turning and self._back) or self._painting or [], self.rect.topleft
        if isinstance(picture, Surface):
            if picture.size != self.rect.size and (self.moving or self.stretched):
                picture = _stretched(picture, self.rect.size, screen.height)
            picture = [(picture, picture.get_rect())]
        for part, place in picture:
            place = place.move(corner)
            for number in place.collidelistall(areas):
                area = place.clip(areas[number])
                if isinstance(part, Surface):
                    screen.blit(part, area, area.move(-place.x, -place.y))
                else:
                    _fill(screen, part, area)

    def paint(self) -> None:
        piece, size = self.piece, self.piece.rect.size
        if self._painting is None:
            self._back = piece.back.painted(size) if piece.back and self.moving else None
        elif self.moving and self.stretched and _same_shape(self._painted, size):
            size = self._painted  # its parts are cached so, and it is stretched until it arrives
        self._painting, self._painted, self._shown = piece.art.painted(size), size, piece.art
        self.solid = None if self._back else _solid_part(self._painting)


# The stage's sprites, from the back to the front.

PAGE_LAYER, EFFECTS_LAYER = 0, 1


class Layers(LayeredUpdates[StageSprite]):
    _spritelist: list[StageSprite]

    def restack(self, page: Collection[StageSprite]) -> None:
        """Put the page's layer in this order. Taking all out and back in takes a millisecond."""
        self._spritelist[: len(page)] = page
        self.lostsprites.clear()  # the stock `draw` would, but the stage does its own drawing


# Paper that flutters down after a win.

COLOURS = "#FFE94D", "#F59B23", "#FF5A68", "#B98AF0", "#3FE0B8", "#5AB4FF"
FLAKES = 90
# In shares of the window's height.
SPEEDS = 0.35, 0.6  # a second
LONGEST_STEP = 0.1  # seconds, so that confetti outlasts a skipped animation


class Flake(StageSprite):
    def __init__(self, window: Rect, random: Random) -> None:
        super().__init__(Rect(0, 0, 0, 0))
        self._window = window
        self._colour = random.choice(COLOURS)
        self._across, self._down = random.random(), -random.uniform(0, 0.9)
        self._speed, self._turns = random.uniform(*SPEEDS), random.random()

    @property
    def moving(self) -> bool:
        return True

    def update(self, seconds: float, changed: list[Rect]) -> None:
        fallen = min(seconds, LONGEST_STEP) * self._speed
        self._down += fallen
        self._turns += 2 * fallen
        width, height = self._window.size
        side, angle = height * (1 / 55), self._turns * math.tau
        x = self._across * width + math.sin(angle / 2) * side * 2
        changed.append(self.rect)
        self.rect = Rect(x, self._down * height, side * 0.7, 2 + side * abs(math.cos(angle)))
        changed.append(self.rect)
        if self.rect.top > height:
            self.kill()

    def draw(self, screen: Surface, areas: Sequence[Rect]) -> None:
        for area in areas:
            screen.fill(self._colour, area)


def confetti(window: Rect) -> list[Flake]:
    random = Random()
    return [Flake(window, random) for _ in range(FLAKES)]


# The painted backdrops. Two are kept, so that going back to the menu paints none.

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


# Keeps a sprite for each piece, moves them, and redraws only what has changed.

WIPE_SECONDS = 0.26
SLATS = 8
CROWD = 8  # new sprites in one frame


class Stage:
    def __init__(
        self, size: tuple[int, int], sprite_for: Callable[[Piece], StageSprite] = PieceSprite
    ) -> None:
        self.window = Rect((0, 0), size)
        self.layers = Layers()
        self.sprites: dict[Hashable, StageSprite] = {}  # those of the page, by their pieces' keys
        self.moving: Group[StageSprite] = Group()
        self._paint_queue: PaintQueue[StageSprite] = PaintQueue()
        self._unseen: set[StageSprite] = set()  # they are new, and not yet painted
        self._sprite_for = sprite_for
        self._scenery: tuple[Backdrop | None, bool] = None, False
        self.backdrops = Backdrops(size)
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
        for sprite in self.layers.sprites():
            sprite.kill()
        self.sprites, self._unseen = {}, set()
        self._wiped = 0.0 if wipe else 1.0
        self.redraw()

    def throw_confetti(self) -> None:
        flakes = confetti(self.window)
        self.layers.add(*flakes, layer=EFFECTS_LAYER)
        self.moving.add(flakes)

    def sweep_up(self) -> None:
        """Take the confetti away."""
        for flake in self.layers.get_sprites_from_layer(EFFECTS_LAYER):
            self._dirty.append(flake.rect)
            flake.kill()

    def redraw(self) -> None:
        self._dirty = [self.window]

    def forbid_old_pictures(self) -> None:
        """On the next page no picture may linger until its new one is ready: it may be a secret."""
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
                if sprite.follow(piece):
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
        self.layers.add(*new, layer=PAGE_LAYER)
        self.layers.restack(self.sprites.values())
        self._unseen.update(new)
        crowd = CROWD < len(new) < len(self.sprites)  # a new screen with no wipe must be whole
        for sprite in new:
            hardly_missed = self.wiping or sprite.moving or (sprite.slow and crowd)
            self._paint_queue.add(sprite, may_wait=hardly_missed)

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
        """Paint what is new or has changed. After this time, only what cannot wait."""
        for sprite in self._paint_queue.paint(until):
            self._unseen.discard(sprite)
            self._dirty.append(sprite.rect)

    def draw(self, screen: Surface, paint_until: float = math.inf) -> list[Rect]:
        """Draw what has changed, and say where."""
        self.paint(paint_until)  # first, so that the rasteriser's thread works meanwhile
        backdrop = self.backdrops.painted(*self._scenery)
        if not self._dirty:
            return []
        areas = apart(rect.clip(self.window) for rect in self._dirty)
        if self.wiping:
            # The first frame asks for the whole window, but only what is wiped may be drawn.
            slats = self._slats(0, self._wiped)
            areas = [area.clip(slat) for area in areas for slat in slats if area.colliderect(slat)]
        self._dirty = []
        sprites = [sprite for sprite in self.layers.sprites() if sprite not in self._unseen]
        _draw(screen, backdrop, sprites, areas)
        return areas

    def _slats(self, start: float, end: float) -> list[Rect]:
        width = math.ceil(self.window.width / SLATS)
        left, right = int(width * eased(start)), math.ceil(width * eased(end))
        return [Rect(n * width + left, 0, right - left, self.window.height) for n in range(SLATS)]


def _keyed(pieces: Sequence[Piece]) -> Iterator[tuple[Hashable, Piece]]:
    """A widget is slow to make, so it is kept wherever it moves, as in a list that scrolls."""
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
