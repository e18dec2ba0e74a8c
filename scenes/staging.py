"""Banners, speech bubbles, bursts and rolling scores, with which a table stages its big moments.

All are pieces on the page, so the stage moves them, a skipped script ends them, and with reduced
motion they simply stand in their places.
"""

from collections.abc import Hashable, Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from pygame import Rect, Vector2

from assets.art import staging
from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from scenes.engine.app import App
from scenes.engine.layout import around, cut_left, cut_right, inset
from scenes.engine.page import Page
from scenes.engine.piece import Art, Motion, PieceOptions, Role, art
from scenes.engine.scene import PlaySound, Script

# A few large words on a ribbon, across the table.

TYPE_SIZE = 2.0  # ems
FACE_WIDTH = 0.8  # These are the ribbon's flat part, as shares of the whole ribbon.
BANNER_ARRIVES = 0.35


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
    """Put a banner.

    Call this last, since it lies over the table. A `scale` of 0.5 suits one seat's news.
    """
    colour, motion = banner.tone.value
    words = page.width_of(banner.words, TYPE_SIZE * scale, Weight.BLACK)
    wanted = (words + page.gap + page.px(bool(banner.icon) * 150 * scale)) / FACE_WIDTH
    width = min(max(wanted, page.px(460 * scale)), page.px(980 * scale), page.window.width)
    ribbon = around(centre, width, page.px(110 * scale)).clamp(page.body)
    how = PieceOptions(role=Role.DECOR, motion=motion, seconds=BANNER_ARRIVES)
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


# What a character says.

BUBBLE_POPS = 0.2


def put_bubble(page: Page, room: Rect, words: str, speaker: Rect, size: float = 0.92) -> None:
    """Put a speech bubble within `room`, on the speaker's side, with a tail towards them."""
    tail, padding = round(page.px(12)), round(page.px(9))
    width = min(room.width, page.width_of(words, size) + 2 * (tail + 2 * padding))
    bubble = around(speaker.center, width, room.height).clamp(room)
    tip = Rect(speaker.center, (0, 0)).clamp(inset(bubble, tail / 4)).move(-bubble.x, -bubble.y)
    if inset(bubble, tail).collidepoint(speaker.center):
        tip.y = bubble.height
    paper = art(staging.bubble, page.theme[Ink.TEXT], page.theme[Ink.DARK], tail, tip.topleft)
    how = PieceOptions(role=Role.DECOR, motion=Motion.POP, seconds=BUBBLE_POPS)
    page.put(paper, bubble, **how)
    page.text(words, inset(bubble, tail + padding, tail + padding / 3), size, Ink.DARK, **how)


# Light and sparks around something good, and things that fly to whoever won them.

SPARKS = 10
BURST_SECONDS = 0.45
FLIGHT_GAP = 0.07  # seconds between two things in flight


def put_burst(page: Page, rect: Rect, ink: Ink = Ink.GOLD, spread: float = 2.2) -> None:
    """Put rays behind a piece. Call this before putting the piece at `rect`."""
    colour, window = page.theme[ink], page.window
    to_edge = min(rect.centerx, rect.centery, window.w - rect.centerx, window.h - rect.centery)
    width = min(spread * min(rect.size), 2 * to_edge - 2)
    rays = around(rect.center, width, width)
    page.put(
        art(staging.rays, colour), rays, role=Role.DECOR, motion=Motion.POP, seconds=BURST_SECONDS
    )
    side = width * 0.11
    start = around(rect.center, side, side)
    for number in range(SPARKS):
        way = Vector2(width * (0.44 if number % 2 else 0.32), 0).rotate(360 * number / SPARKS)
        spark = art(staging.spark, colour)
        page.put(spark, start.move(way), role=Role.DECOR, origin=start, seconds=BURST_SECONDS)


def put_flight(page: Page, picture: Art, start: Rect, end: Rect, count: int, key: Hashable) -> None:
    """So many copies fly from `start`, one after another, and come to rest on `end`."""
    origin = around(start.center, *end.size)
    for number in range(count):
        delay = number * FLIGHT_GAP
        page.put(
            picture,
            end,
            key=(key, number),
            role=Role.DECOR,
            origin=origin,
            delay=delay,
            seconds=BURST_SECONDS,
        )


# Scores that count their way to a new value.

MOST_STEPS = 14
STEP_SECONDS = 0.05
HIGHEST_NOTE = 7


class RollingScores:
    """The numbers to show for now: `scores[seat]`. They run behind the game, as a playback does."""

    def __init__(self, app: App, sound: PlaySound, values: Iterable[int]) -> None:
        self._app, self._sound = app, sound
        self.shown = list(values)

    def __getitem__(self, place: int) -> int:
        return self.shown[place]

    def roll_to(self, values: Sequence[int], effect: Effect = Effect.COUNT) -> Script:
        """A script that counts all the scores to their new values together, with ticks that rise in
        pitch.
        """
        changes = [(old, new - old) for old, new in zip(self.shown, values, strict=True)]
        steps = min(MOST_STEPS, max(abs(change) for _, change in changes))
        if self._app.store.settings.reduced_motion:
            steps = min(steps, 1)
        for step in range(1, steps + 1):
            self.shown = [old + round(change * step / steps) for old, change in changes]
            self._sound(effect, HIGHEST_NOTE * step // MOST_STEPS)
            yield STEP_SECONDS
