"""A few large words on a ribbon, across the table."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from assets.art import staging
from assets.fonts import Weight
from scenes.engine.layout import around, cut_left, cut_right, inset
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Motion, PieceOptions, Role, art

TYPE_SIZE = 2.0  # ems
FACE_WIDTH = 0.8  # the ribbon's flat part, as shares of it
SECONDS = 0.35


class Tone(Enum):
    """The ribbon's colour, and how it arrives."""

    GOOD = "#0c7040", Motion.POP
    BAD = "#a3182a", Motion.SHAKE
    GRAND = "#5a2aa8", Motion.POP


class Banner(NamedTuple):
    words: str
    tone: Tone = Tone.GRAND
    icon: str = ""


def put_banner(page: Page, centre: Sequence[float], banner: Banner, scale: float = 1) -> None:
    """Put it last, since it lies over the table. A `scale` of 0.5 suits one seat's news."""
    (colour, motion) = banner.tone.value
    words = page.width_of(banner.words, TYPE_SIZE * scale, Weight.BLACK)
    wanted = (words + page.gap + page.px(bool(banner.icon) * 150)) / FACE_WIDTH
    width = min(max(wanted, page.px(460)), page.px(980), page.window.width)
    ribbon = around(centre, width, page.px(110)).clamp(page.body)
    how = PieceOptions(role=Role.DECOR, motion=motion, seconds=SECONDS)
    page.put(art(staging.ribbon, colour), ribbon, **how)
    face = around(ribbon.center, ribbon.width * FACE_WIDTH, ribbon.height * 0.6)
    face.y -= round(ribbon.height * 0.07)
    if banner.icon:
        left, face = cut_left(face, face.height)
        right, face = cut_right(face, face.height)
        for place in left, right:
            page.icon(banner.icon, inset(place, page.gap * scale / 2), **how)
    page.text(banner.words, face, TYPE_SIZE * scale, weight=Weight.BLACK, **how)


def put_upcoming_banners(page: Page, scale: float = 1) -> None:
    for tone in Tone:
        put_banner(page, page.body.center, Banner(" ", tone), scale)
