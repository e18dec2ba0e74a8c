"""Light and sparks around something good, and things that fly to whoever won them."""

from collections.abc import Hashable

from pygame import Rect, Vector2

from assets.art import staging
from assets.theme import Ink
from scenes.engine.layout import around
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Art, Motion, Role, art

SPARKS = 10
SECONDS = 0.45
FLIGHT_GAP = 0.07  # seconds between two things in flight


def put_burst(page: Page, rect: Rect, ink: Ink = Ink.GOLD, spread: float = 2.2) -> None:
    """Put it before the piece at `rect`, so that it shines from behind."""
    colour, window = page.theme[ink], page.window
    to_edge = min(rect.centerx, rect.centery, window.w - rect.centerx, window.h - rect.centery)
    width = min(spread * min(rect.size), 2 * to_edge - 2)
    rays = around(rect.center, width, width)
    page.put(art(staging.rays, colour), rays, role=Role.DECOR, motion=Motion.POP, seconds=SECONDS)
    side = width * 0.11
    start = around(rect.center, side, side)
    for number in range(SPARKS):
        way = Vector2(width * (0.44 if number % 2 else 0.32), 0).rotate(360 * number / SPARKS)
        spark = art(staging.spark, colour)
        page.put(spark, start.move(way), role=Role.DECOR, origin=start, seconds=SECONDS)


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
            seconds=SECONDS,
        )
