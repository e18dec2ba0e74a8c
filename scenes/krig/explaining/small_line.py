"""One view of the number line with two cards on it, small enough for a table."""

from pygame import Rect

from assets import skins
from assets.theme import Ink
from assets.words import Words
from game.krig.explaining.number_line import GAPS, Mark, zoom_on
from game.krig.rules.cards import Pair
from scenes.engine.layout import around, cut_left, cut_right, inset, rows
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Motion, Role, art
from scenes.krig.explaining.inks import NEUTRAL, ink_of
from scenes.krig.explaining.number_line import label_of

LABEL_SIZE = 0.95  # in ems, at any text scale
LINE_WIDTH = 3


def put_small_line(page: Page, t: Words, rect: Rect, cards: Pair) -> None:
    """The first card is marked under the line, and the second above it."""
    if any(card.is_parrot for card in cards):
        words = t("explain.two_parrots" if cards[0] == cards[1] else "explain.parrot")
        page.text(words, rect, LABEL_SIZE / page.text_scale)
        return
    zoom = zoom_on(cards)[-1]
    above, lane, below = rows(rect, (5, 4, 5))
    lane = _put_ends(page, lane, t.show(zoom.ticks[0]), t.show(zoom.ticks[-1]))
    page.fill(around(lane.center, lane.width, max(2, page.px(LINE_WIDTH))), NEUTRAL)
    for tick in range(GAPS + 1):
        height = lane.height * (0.4 if tick % (GAPS // 2) else 0.7)
        middle = lane.x + lane.width * tick / GAPS, lane.centery
        page.fill(around(middle, max(1, page.px(2)), height), NEUTRAL)
    for mark in zoom.marks:
        _put_mark(page, label_of(mark.stretch, t), mark, lane, (below, above)[mark.stretch.side])


def _put_ends(page: Page, lane: Rect, first: str, last: str) -> Rect:
    """Write the line's two ends beside it, and give the room between them."""
    size = 0.7 / page.text_scale
    width = max(page.width_of(end, size) for end in (first, last)) + page.gap / 2
    width = min(width, 0.2 * lane.width)
    left, lane = cut_left(lane, width, page.gap / 2)
    right, lane = cut_right(lane, width, page.gap / 2)
    for end, place in (first, left), (last, right):
        page.name(end, place, size, Ink.DIM)
    return lane


def _put_mark(page: Page, label: str, mark: Mark, lane: Rect, strip: Rect) -> None:
    ink, is_above = ink_of(mark.stretch.card), strip.top < lane.top
    left, right = (lane.x + float(share) * lane.width for share in (mark.start, mark.end))
    # A stretch that goes on out of view reaches past the line's end.
    left -= mark.runs_off_left * page.gap / 2
    right += mark.runs_off_right * page.gap / 2
    middle, outwards = (left + right) / 2, -1 if is_above else 1
    if mark.stretch.lowest == mark.stretch.highest:
        side = lane.height * 0.75
        place = around((middle, lane.centery + outwards * side / 3), side, side)
        pointer = art(skins.arrow, -90 * outwards, page.theme[ink])
        page.put(pointer, place, role=Role.DECOR, motion=Motion.POP)
    else:
        height = lane.height * 0.36
        y = lane.centery + outwards * height / 2
        page.fill(around((middle, y), max(right - left, page.px(LINE_WIDTH)), height), ink)
    size = LABEL_SIZE / page.text_scale
    width = min(strip.width, page.width_of(label, size) + page.gap)
    place = around((middle, strip.centery), width, strip.height).clamp(strip)
    page.name(label, inset(place, 1, 0), size, ink)
