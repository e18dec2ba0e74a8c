"""Turns the files in svg/ into surfaces.

The files are plain SVG with three additions, since pygame's rasteriser has no `use` or styles:
`<use href="other.svg" …/>` draws another file in place, `data-pose="a b"` shows an element in
those poses only, and `$main`, `$light` and `$dark` stand for shades of a colour given by the code.
"""

import re
from functools import cache
from pathlib import Path
from string import Template

from pygame import Color, Surface

from assets.painting import Size, rasterised

Shade = str | tuple[int, int, int]

_FOLDER = Path(__file__).parent / "svg"
_USE = re.compile(r'<use href="([\w/]+)\.svg"([^>]*)/>')
_POSE = re.compile(r'data-pose="([^"]*)"')


def drawing(
    name: str, size: Size, *, pose: str = "", colour: Shade = "#808080", stretch: bool = False
) -> Surface:
    """A file's picture, centred in exactly this size, or stretched to fill it."""
    markup = _POSE.sub(lambda m: "" if pose in m[1].split() else 'display="none"', _markup(name))
    markup = Template(markup).substitute(
        main=mixed(colour, colour, 0),
        light=mixed(colour, "#ffffff", 0.4),
        dark=mixed(colour, "#1a0a24", 0.38),
    )
    aspect = "none" if stretch else "xMidYMid meet"
    width, height = max(1, size[0]), max(1, size[1])
    root = f'<svg width="{width}" height="{height}" preserveAspectRatio="{aspect}"'
    return rasterised(markup.replace("<svg", root, 1), size)


def mixed(colour: Shade, other: Shade, share: float) -> str:
    red, green, blue, _ = Color(colour).lerp(other, share)
    return f"#{red:02x}{green:02x}{blue:02x}"


@cache
def _markup(name: str) -> str:
    text = (_FOLDER / f"{name}.svg").read_text(encoding="utf-8")
    return _USE.sub(lambda use: f"<g{use[2]}>{_contents(use[1])}</g>", text)


def _contents(name: str) -> str:
    return _markup(name).partition(">")[2].rpartition("</svg>")[0]
