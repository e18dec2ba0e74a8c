"""The pictures of the Ladder, the badges and the looks."""

from collections.abc import Callable, Hashable

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Rect, Surface

from assets.art import backdrops
from assets.art.backdrops import TABLES
from assets.art.icons import icon
from assets.art.svg_files import drawing
from assets.painting import Size, picture

_MEDAL_COLOURS = {"krig": "#1f7aa8", "rage": "#8a3cd8", "arcade": "#d83c6c"}
_UNWON = "#3a4060"
_EMBLEM_SIZE, _EMBLEM_HEIGHT = 0.46, 0.45  # as shares of the medal
_FADED = 110, 110, 135
_SHADOW = 88, 96, 168


@picture
def rival(name: str, mood: str, size: Size) -> Surface:
    """A rival on the Ladder, who is calm, glad, sad or smug."""
    return drawing(f"rivals/{name}", size, pose=mood)


@picture
def unmet_rival(name: str, size: Size) -> Surface:
    """A rival's silhouette."""
    shadow = drawing(f"rivals/{name}", size)
    shadow.fill(0, special_flags=BLEND_RGB_MULT)
    shadow.fill(_SHADOW, special_flags=BLEND_RGB_ADD)
    return shadow


@picture
def medal(family: str, emblem: str, won: bool, size: Size) -> Surface:
    pose, colour = ("won", _MEDAL_COLOURS[family]) if won else ("wanted", _UNWON)
    disc = drawing("staging/medal", size, pose=pose, colour=colour)
    side = round(min(size) * _EMBLEM_SIZE)
    mark = icon(emblem, (side, side)).copy()
    if not won:
        mark.fill(_FADED, special_flags=BLEND_RGB_MULT)
    disc.blit(mark, mark.get_rect(center=(size[0] / 2, size[1] * _EMBLEM_HEIGHT)))
    return disc


@picture
def faded(paint: Callable[..., Surface], args: tuple[Hashable, ...], size: Size) -> Surface:
    """Another picture, as something not yet won."""
    dull = paint(*args, size).copy()
    dull.fill(_FADED, special_flags=BLEND_RGB_MULT)
    return dull


@picture
def table_sample(name: str, size: Size) -> Surface:
    """Krig's deck on the left, and Rage's table on the right."""
    sample, (width, height) = Surface(size, 0, 32), size
    backdrops.pirate_deck(sample, TABLES[name])
    right = sample.subsurface(Rect(width // 2, 0, width - width // 2, height))
    right.fill("#0b0820")
    backdrops.arcade_table(right, TABLES[name])
    return sample
