"""Sets the value on a Krig card. `unit` is a hundredth of the card's width, in pixels."""

import pygame
from pygame import SRCALPHA, Rect, Surface

from assets.art.lettering import fitting_size, lettering, side_by_side
from game.krig.rules.cards import Number, NumberCard, Ratio, Rounded, Sum

_TYPE_SIZE = 38
_WIDTH = 76
_HEIGHT = 76
_LINE = 0.95  # from one line to the next, in type sizes
_PLUS = "+ "


def value_lettering(card: NumberCard, comma: str, unit: float, ink: str) -> Surface:
    size, width = _TYPE_SIZE * unit, _WIDTH * unit
    if isinstance(card, Rounded):
        return lettering(f"≈\N{THIN SPACE}{card.shown.written(comma)}", size, width, ink)
    terms = card.terms if isinstance(card, Sum) else (card,)
    signs = ["", *[_PLUS] * (len(terms) - 1)]
    heights = [2.2 if isinstance(term, Ratio) else _LINE for term in terms]
    size = min(size, _HEIGHT * unit / sum(heights))
    for sign, term in zip(signs, terms, strict=True):
        size = fitting_size(sign + _longest_line(term, comma), size, width)
    value = Surface((int(width) + 1, round((sum(heights) + 0.2) * size) + 1), SRCALPHA)
    top = 0.1 * size
    for sign, term, height in zip(signs, terms, heights, strict=True):
        if isinstance(term, Ratio):
            row = _fraction(sign, term, size, width, ink)
        else:
            row = lettering(sign + term.written(comma), size, width, ink)
        value.blit(row, row.get_rect(center=(value.get_width() / 2, top + height * size / 2)))
        top += height * size
    return value


def digit_boxes(card: Rounded, comma: str, unit: float, ink: str) -> Surface:
    """An empty box for each digit that the number had, with the decimal mark among them."""
    step = max(1, int(min(16, 72 / (card.digits + 0.5)) * unit))
    gap, height = max(1, step // 7), max(3, round(min(17 * unit, 2.2 * step)))
    whole, room = len(card.shown.whole), max(2, step // 2)
    mark = lettering(comma, 1.5 * step, room, ink)
    overhang = mark.get_height() // 3
    boxes = Surface((card.digits * step + room - gap, height + 2 * overhang), SRCALPHA)
    for place in range(card.digits):
        box = Rect(place * step + (room if place >= whole else 0), overhang, step - gap, height)
        pygame.draw.rect(boxes, "white", box, border_radius=gap)
        pygame.draw.rect(boxes, ink, box, max(1, step // 11), border_radius=gap)
    baseline = overhang + height - 0.28 * mark.get_height()
    boxes.blit(mark, mark.get_rect(center=(whole * step + (room - gap) / 2, baseline)))
    return boxes


def _longest_line(term: Number | Ratio, comma: str) -> str:
    if isinstance(term, Number):
        return term.written(comma)
    return str(max(term.numerator, term.denominator))


def _fraction(sign: str, ratio: Ratio, size: float, width: float, ink: str) -> Surface:
    plus = lettering(sign, size, width / 3, ink) if sign else Surface((0, 0), SRCALPHA)
    room = max(1, width - plus.get_width())
    above = lettering(str(ratio.numerator), size, room, ink)
    below = lettering(str(ratio.denominator), size, room, ink)
    bar = min(room, max(above.get_width(), below.get_width()) + 0.25 * size)
    stack = Surface((int(bar), round(2.2 * size)), SRCALPHA)
    x, y = stack.get_rect().center
    stack.blit(above, above.get_rect(center=(x, y - 0.54 * size)))
    stack.blit(below, below.get_rect(center=(x, y + 0.56 * size)))
    thickness = max(1, round(0.09 * size))
    stack.fill(ink, (0, y - thickness // 2, bar, thickness))
    return side_by_side(plus, stack)
