"""What became of a card in port, on a number line.

The line does not zoom in, as a battle's does: how far the card moved is what there is to see.
"""

from fractions import Fraction
from math import ceil, floor

from pygame import Rect

from assets import skins
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.raid.rules import Purchase
from game.krig.rules.cards import Card, Number
from scenes.common.faces import krig_face
from scenes.common.staging import put_burst
from scenes.engine.layout import CARD_SHAPE, around, columns, inset, rows, within
from scenes.engine.page import Page, TextSize
from scenes.engine.sprites.piece import Motion, Role, art

STEPS = 10  # in a whole
TURNS, SLIDES = 0.5, 0.9  # seconds
DOWN = 90  # degrees
# In units.
LINE_WIDTH = 4


def ink_of(purchase: Purchase) -> Ink:
    return {1: Ink.GOOD, 0: Ink.SKY, -1: Ink.BAD}[purchase.change]


def put_change(page: Page, t: Words, rect: Rect, purchase: Purchase) -> None:
    cards, right = columns(inset(page.plate(rect, Ink.BAR, Ink.GOLD), page.gap), (1, 2.1), page.gap)
    old, arrow, new = (within(place, CARD_SHAPE) for place in columns(cards, (1, 0.35, 1)))
    before = krig_face(purchase.before, t)
    if purchase.change > 0:
        put_burst(page, new, spread=1.9)
    page.put(before, old.scale_by(0.85))
    page.put(art(skins.arrow, 0, page.theme[Ink.GOLD]), within(arrow))
    page.put(krig_face(purchase.after, t), new, back=before, motion=Motion.FLIP, seconds=TURNS)
    verdict, above, lane, below = rows(right, (1.5, 1, 1.1, 1))
    words = t.show(purchase.verdict())
    page.text(
        words, verdict, TextSize.FIGURE, ink_of(purchase), weight=Weight.BLACK, motion=Motion.POP
    )
    if not (purchase.before.is_parrot or purchase.after.is_parrot):
        _put_line(page, t, purchase, above, inset(lane, page.px(56), 0), below)


def _put_line(
    page: Page, t: Words, purchase: Purchase, above: Rect, lane: Rect, below: Rect
) -> None:
    values = purchase.before.order, purchase.after.order
    low = floor(min(values))
    high = max(low + 1, ceil(max(values)))
    line, numbers = rows(lane, 2)

    def x_of(value: Fraction | float) -> float:
        return line.x + line.width * float((value - low) / (high - low))

    page.fill(around(line.center, line.width, page.px(LINE_WIDTH)), Ink.TEXT)
    for step in range(STEPS + 1):
        value = low + Fraction(step * (high - low), STEPS)
        height = page.px(14 if step % (STEPS // 2) else 24)
        page.fill(around((x_of(value), line.centery), page.px(LINE_WIDTH) / 2, height), Ink.TEXT)
        place = around((x_of(value), numbers.centery), line.width / STEPS - 2, numbers.height)
        page.name(t.show(Number.of(value)), place, TextSize.TINY / page.text_scale, Ink.DIM)
    start, end = map(x_of, values)
    trail = around(((start + end) / 2, line.centery), abs(end - start), page.px(12))
    page.fill(trail, ink_of(purchase))
    _put_marker(page, t, purchase.before, below, start, start, Ink.DIM)
    _put_marker(page, t, purchase.after, above, start, end, ink_of(purchase))


def _put_marker(
    page: Page, t: Words, card: Card, strip: Rect, start: float, x: float, ink: Ink
) -> None:
    """The new value stands above the line, and slides there from the old one."""
    is_new, side = ink is not Ink.DIM, page.px(26)
    pointer = around((x, strip.bottom if is_new else strip.top), side, side)
    size = TextSize.LEAD / page.text_scale
    label = around((x, strip.centery), page.width_of(t.show(card), size) + page.gap, strip.height)
    label = label.clamp(strip).clip(strip).move(0, page.gap / 2 * (-1 if is_new else 1))
    arrow = art(skins.arrow, DOWN if is_new else -DOWN, page.theme[ink])
    page.put(arrow, pointer, role=Role.DECOR, origin=pointer.move(start - x, 0), seconds=SLIDES)
    page.name(t.show(card), label, size, ink, role=Role.DECOR, delay=SLIDES * is_new / 2)
