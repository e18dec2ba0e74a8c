"""Sets the value on a Krig card. `unit` is a hundredth of the card's width, in pixels.

A kind of card is lettered as it is written, unless it registers a picture of its own here.
"""

from functools import singledispatch
from math import inf

import pygame
from pygame import SRCALPHA, Rect, Surface

from assets.art.lettering import fitting_size, lettering, side_by_side
from game.krig.rules.cards import Card, Rounded
from game.krig.rules.yellow_cards import Sum

INK = "#23140f"

# In units.
_TYPE_SIZE = 38
_WIDTH = 76
_HEIGHT = 76
_BOX_STEP, _BOX_HEIGHT, _BOXES_WIDTH = 16, 17, 72

# In type sizes.
_LINE = 0.95
_FRACTION_HEIGHT = 2.2
_NUMERATOR_RISE, _DENOMINATOR_DROP = 0.54, 0.56
_BAR_THICKNESS, _BAR_OVERHANG = 0.09, 0.25
_MARGIN = 0.1

_PLUS = "+ "
_SHARE_BEFORE_A_FRACTION = 0.45  # of the width, for a plus sign and a whole number


@singledispatch
def value_lettering(card: Card, comma: str, unit: float, ink: str) -> Surface:
    return _stacked([("", card)], comma, unit, ink)


@value_lettering.register
def _(card: Sum, comma: str, unit: float, ink: str) -> Surface:
    first, *others = card.terms
    if all(term.plain for term in card.terms):
        terms = tuple(term.written(comma) for term in card.terms)
        return column_sum(terms, "", comma, ink, (int(_WIDTH * unit), int(_HEIGHT * unit)))
    return _stacked([("", first), *((_PLUS, term) for term in others)], comma, unit, ink)


def digit_boxes(card: Rounded, comma: str, unit: float, ink: str) -> Surface:
    """An empty box for each digit that the number had, with the decimal mark among them."""
    step = max(1, int(min(_BOX_STEP, _BOXES_WIDTH / (card.digits + 0.5)) * unit))
    gap, line = max(1, step // 7), max(1, step // 11)
    height = max(3, round(min(_BOX_HEIGHT * unit, 2.2 * step)))
    whole, mark_room = len(card.shown.whole), max(2, step // 2)
    mark = lettering(comma, 1.5 * step, mark_room, ink)
    overhang, mark_rise = mark.get_height() // 3, 0.28 * mark.get_height()
    boxes = Surface((card.digits * step + mark_room - gap, height + 2 * overhang), SRCALPHA)
    for place in range(card.digits):
        left = place * step + (mark_room if place >= whole else 0)
        box = Rect(left, overhang, step - gap, height)
        pygame.draw.rect(boxes, "white", box, border_radius=gap)
        pygame.draw.rect(boxes, ink, box, line, border_radius=gap)
    middle = whole * step + (mark_room - gap) / 2, overhang + height - mark_rise
    boxes.blit(mark, mark.get_rect(center=middle))
    return boxes


def column_sum(
    terms: tuple[str, ...], total: str, comma: str, ink: str, size: tuple[int, int]
) -> Surface:
    """The terms one above another with their decimal marks aligned, over any total."""
    width, height = size
    lines = [line.partition(comma) for line in filter(None, (*terms, total))]
    halves = [(whole, mark + decimals) for whole, mark, decimals in lines]
    widest = "".join(max(half, key=len) for half in zip(*halves, strict=True))
    type_size = min(_TYPE_SIZE / _WIDTH * width, height / (_LINE * len(lines) + 2 * _MARGIN))
    type_size = fitting_size(_PLUS + widest, type_size, width)
    # Each part is set at its natural width, and all are narrowed as one, or the columns would part.
    plus = lettering(_PLUS, type_size, inf, ink)
    rows = [[lettering(half, type_size, inf, ink) for half in pair] for pair in halves]
    mark_x = plus.get_width() + max(whole.get_width() for whole, _ in rows)
    natural = mark_x + max(decimals.get_width() for _, decimals in rows)
    left, step = max(0, (width - natural) // 2), _LINE * type_size
    column = Surface((max(natural, width), height), SRCALPHA)
    for number, (whole, decimals) in enumerate(rows):
        y = height / 2 + step * (number - (len(rows) - 1) / 2)
        column.blit(whole, whole.get_rect(midright=(left + mark_x, y)))
        column.blit(decimals, decimals.get_rect(midleft=(left + mark_x, y)))
        if number == len(terms):
            column.fill(ink, (left, y - step / 2, natural, max(1, _BAR_THICKNESS * type_size / 2)))
        elif number:
            column.blit(plus, plus.get_rect(midleft=(left, y)))
    return pygame.transform.smoothscale(column, size)


def _stacked(rows: list[tuple[str, Card]], comma: str, unit: float, ink: str) -> Surface:
    """Each row is a sign and a value, centred."""
    width = _WIDTH * unit
    heights = [_FRACTION_HEIGHT if card.parts else _LINE for _, card in rows]
    size = min(_TYPE_SIZE, _HEIGHT / sum(heights)) * unit
    for sign, card in rows:
        size = fitting_size(sign + _longest_line(card, comma), size, width)
    value = Surface((int(width) + 1, round((sum(heights) + 2 * _MARGIN) * size) + 1), SRCALPHA)
    top = _MARGIN * size
    for (sign, card), height in zip(rows, heights, strict=True):
        if parts := card.parts:
            before = f"{sign}{parts.whole or ''}"
            row = _fraction(before, parts.numerator, parts.denominator, size, width, ink)
        else:
            row = lettering(sign + _longest_line(card, comma), size, width, ink)
        value.blit(row, row.get_rect(center=(value.get_width() / 2, top + height * size / 2)))
        top += height * size
    return value


def _longest_line(card: Card, comma: str) -> str:
    if parts := card.parts:
        return f"{parts.whole or ''}{max(parts.numerator, parts.denominator)}"
    return card.written(comma).replace("\xa0", "\N{THIN SPACE}")


def _fraction(before: str, over: int, under: int, size: float, width: float, ink: str) -> Surface:
    lead = Surface((0, 0), SRCALPHA)
    if before:
        lead = lettering(f"{before}\N{THIN SPACE}", size, width * _SHARE_BEFORE_A_FRACTION, ink)
    room = max(1, width - lead.get_width())
    above, below = (lettering(str(number), size, room, ink) for number in (over, under))
    bar = min(room, max(above.get_width(), below.get_width()) + _BAR_OVERHANG * size)
    stack = Surface((int(bar), round(_FRACTION_HEIGHT * size)), SRCALPHA)
    x, y = stack.get_rect().center
    stack.blit(above, above.get_rect(center=(x, y - _NUMERATOR_RISE * size)))
    stack.blit(below, below.get_rect(center=(x, y + _DENOMINATOR_DROP * size)))
    thickness = max(1, round(_BAR_THICKNESS * size))
    stack.fill(ink, (0, y - thickness // 2, bar, thickness))
    return side_by_side(lead, stack)
