"""What a character says."""

from pygame import Rect

from assets.art import staging
from assets.theme import Ink
from scenes.engine.layout import around, inset
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Motion, PieceOptions, Role, art

SECONDS = 0.2


def put_bubble(page: Page, room: Rect, words: str, speaker: Rect, size: float = 0.92) -> None:
    """As wide as the words need within `room`, on the speaker's side, with a tail towards them."""
    tail, padding = round(page.px(12)), round(page.px(9))
    width = min(room.width, page.width_of(words, size) + 2 * (tail + 2 * padding))
    bubble = around(speaker.center, width, room.height).clamp(room)
    tip = Rect(speaker.center, (0, 0)).clamp(inset(bubble, tail / 4)).move(-bubble.x, -bubble.y)
    if inset(bubble, tail).collidepoint(speaker.center):
        tip.y = bubble.height
    paper = art(staging.bubble, page.theme[Ink.TEXT], page.theme[Ink.DARK], tail, tip.topleft)
    how = PieceOptions(role=Role.DECOR, motion=Motion.POP, seconds=SECONDS)
    page.put(paper, bubble, **how)
    page.text(words, inset(bubble, tail + padding, tail + padding / 3), size, Ink.DARK, **how)
