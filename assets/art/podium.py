"""The blocks that the winners stand on."""

from pygame import Surface

from assets import skins
from assets.art.svg_files import Size
from assets.cache import picture

METALS = "#ffc94a", "#cfd8ec", "#e9a570"  # gold, silver and bronze
OUTLINE = "#2a1626"


@picture
def block(place: int, slab: int, size: Size) -> Surface:
    """A pedestal in its place's metal, under a slab `slab` pixels thick."""
    metal = METALS[min(place, len(METALS)) - 1]
    light, dark = skins.mixed(metal, "#ffffff", 0.55), skins.mixed(metal, "#5a2a10", 0.3)
    (width, height), line, ledge = size, slab / 6, slab / 2
    body = width - 2 * ledge
    return skins.shape(
        f'<linearGradient id="metal" x1="{ledge}" x2="{width - ledge}" y1="0" y2="0"'
        f' gradientUnits="userSpaceOnUse"><stop stop-color="{dark}"/>'
        f'<stop offset="0.14" stop-color="{metal}"/><stop offset="0.34" stop-color="{light}"/>'
        f'<stop offset="0.8" stop-color="{metal}"/><stop offset="1" stop-color="{dark}"/>'
        "</linearGradient>"
        + skins.box(ledge - line, slab / 2, body + 2 * line, height - slab / 2, ledge, OUTLINE)
        + skins.box(ledge, slab, body, height - slab - line, ledge - line, "url(#metal)")
        + skins.box(ledge, slab, body, ledge, 0, dark)
        + skins.box(0, 0, width, slab, ledge, OUTLINE)
        + skins.box(line, line, width - 2 * line, slab - 2 * line, ledge - line, light),
        size,
    )
