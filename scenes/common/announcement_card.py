"""The card that tells of a new badge, look or high score, and the screens that make room for it."""

from typing import NamedTuple

from pygame import Rect

from assets.fonts import Weight
from assets.theme import Ink
from scenes.common.staging import put_burst
from scenes.engine.layout import cut_left, rows, within
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import Art, Motion, PieceOptions
from scenes.scene import Scene

WIDTH, HEIGHT = (300, 8), (40, 2.2)  # units and ems
POP_SECONDS = 0.35


class AnnouncementCard(NamedTuple):
    heading: str
    words: str
    picture: Art
    shape: float

    def put(self, page: Page, rect: Rect) -> None:
        how = PieceOptions(motion=Motion.POP, seconds=POP_SECONDS)
        inside = page.plate(rect, Ink.BAR, Ink.GOLD)
        picture, words = cut_left(inside, inside.height * max(1, self.shape), page.gap)
        put_burst(page, picture, spread=1.5)
        page.put(self.picture, within(picture, self.shape), **how)
        heading, what = rows(words, (2, 3))
        page.name(self.heading, heading, 0.95, Ink.SKY, LEFT, **how)
        page.text(self.words, what, 1.5, Ink.GOLD, LEFT, Weight.BLACK, **how)


class Announcing(Scene):
    """The announcer hands it one card at a time, and it lays that out like anything else."""

    announces_after = 0.5  # seconds
    announcement: AnnouncementCard | None = None
