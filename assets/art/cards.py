"""Card faces and backs, and the lettering on them."""

from functools import singledispatch
from math import inf

import pygame
from pygame import BLEND_RGB_ADD, BLEND_RGBA_MULT, SRCALPHA, Rect, Surface, Vector2

from assets.art.icons import (
    BLACK,
    KRIG_COLOURS,
    SUIT_COLOURS,
    SUIT_INKS,
    SUIT_SHAPES,
    WHITE,
    action,
    colour_mark,
    suit_badge,
)
from assets.art.svg_files import Shade, drawing, mixed
from assets.fonts import Weight, drawable, font
from assets.painting import Size, picture, quick_picture
from game.krig.rules.cards import Card, Colour, Rounded
from game.krig.rules.yellow_cards import Sum
from game.rage.rules import cards as rage
from game.rage.rules.cards import Action, Suit

# Narrowing keeps 0,2479 as tall as 0,3, so that the type does not suggest which is the greater.
_NARROWEST = 0.66
_MEASURING_SIZE = 100


def fitting_size(text: str, size: float, width: float) -> float:
    """The largest type size up to `size` at which the text can be narrowed to this width."""
    natural = font(_MEASURING_SIZE, Weight.BLACK).size(drawable(text))[0] / _MEASURING_SIZE
    return min(size, width / (natural * _NARROWEST)) if natural else size


def lettering(text: str, size: float, width: float, colour: str) -> Surface:
    """One line, at most this wide, with the middle of its digits at the middle of the surface."""
    face = font(round(fitting_size(text, size, width)), Weight.BLACK)
    line = face.render(drawable(text) or " ", True, colour)
    top = max(0, face.get_ascent() - round(0.9 * face.point_size))
    height = min(round(1.15 * face.point_size), line.get_height() - top)
    line = line.subsurface(0, top, line.get_width(), height)
    if line.get_width() <= width:
        return line
    return pygame.transform.smoothscale(line, (max(1, int(width)), height))


def outlined(text: str, size: float, width: float, colour: str, edge: str) -> Surface:
    """Lettering with a thick edge, like a sticker."""
    stamp, reach = lettering(text, size, width, edge), max(1, round(size * 0.05))
    sticker = Surface((stamp.get_width() + 4 * reach, stamp.get_height() + 4 * reach), SRCALPHA)
    middle = Vector2(2 * reach, 2 * reach)
    for angle in range(0, 360, 24):
        sticker.blit(stamp, round(middle + Vector2(reach, 0).rotate(angle)))
    sticker.blit(lettering(text, size, width, colour), middle)
    return sticker


def side_by_side(left: Surface, right: Surface) -> Surface:
    height = max(left.get_height(), right.get_height())
    both = Surface((left.get_width() + right.get_width(), height), SRCALPHA)
    both.blit(left, left.get_rect(midleft=(0, height // 2)))
    both.blit(right, right.get_rect(midright=(both.get_width(), height // 2)))
    return both


# The value on a Krig card. `unit` is a hundredth of the card's width, in pixels.

INK = "#23140f"

# In units.
_TYPE_SIZE = 38
_WIDTH = 76
_HEIGHT = 76
_BOX_STEP, _BOX_HEIGHT, _BOXES_WIDTH = 16, 17, 72

# In type sizes.
_LINE_HEIGHT = 0.95
_FRACTION_HEIGHT = 2.2
_NUMERATOR_RISE, _DENOMINATOR_DROP = 0.54, 0.56
_BAR_THICKNESS, _BAR_OVERHANG = 0.09, 0.25
_MARGIN = 0.1

_PLUS = "+ "
_SHARE_BEFORE_A_FRACTION = 0.45  # of the width, for a plus sign and a whole number


@singledispatch
def value_lettering(card: Card, comma: str, unit: float, ink: str) -> Surface:
    """A kind of card is lettered as it is written, unless it registers a picture of its own."""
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
    type_size = min(_TYPE_SIZE / _WIDTH * width, height / (_LINE_HEIGHT * len(lines) + 2 * _MARGIN))
    type_size = fitting_size(_PLUS + widest, type_size, width)
    # Each part is set at its natural width, and all are narrowed as one, or the columns would part.
    plus = lettering(_PLUS, type_size, inf, ink)
    rows = [[lettering(half, type_size, inf, ink) for half in pair] for pair in halves]
    mark_x = plus.get_width() + max(whole.get_width() for whole, _ in rows)
    natural = mark_x + max(decimals.get_width() for _, decimals in rows)
    left, step = max(0, (width - natural) // 2), _LINE_HEIGHT * type_size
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
    heights = [_FRACTION_HEIGHT if card.parts else _LINE_HEIGHT for _, card in rows]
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


# Card faces and backs. Places are given on a card of 100 by 140, its shadow included.

# On a Krig card: its middle, the corner marks, and a green card's three rows.
_KRIG_MIDDLE = 50, 70
_KRIG_MARKS, _KRIG_MARK_SIZE = ((18, 18), (82, 122)), 0.24
_GREEN_VALUE, _GREEN_CAPTION, _GREEN_BOXES = (50, 51), (50, 77.5), (50, 95)
_SHADE = 0, 0, 0, 110
_CAPTION_SIZE, _CAPTION_WIDTH = 14, 70

# On a Rage suit card: the large shape with its numeral, and the corner's numeral and shape.
_EMBLEM, _EMBLEM_SIZE, _EMBLEM_SHADE = (50, 88), 84, 0.42
_NUMERAL_SIZE, _NUMERAL_WIDTH, _NUMERAL_EDGE = 52, 49, 0.85
_NUMERAL_HEIGHTS = {Suit.ORANGE: 95, Suit.RED: 85}  # where these shapes have most room
_INDEX, _INDEX_SIZE, _INDEX_WIDTH = (22.5, 21), 27, 24
_INDEX_SHAPE, _INDEX_SHAPE_SIZE = (22.5, 44), 19
_UNDERLINED = 6, 9
_LINE_DROP, _LINE, _LINE_EDGE = 23, (26, 4), (30, 8)
_INDEX_LINE_PLACE, _INDEX_LINE = (22.5, 32.4), (14, 2)

# On an action card, each a place and a size: its icon twice, and twice the suit that it named.
_ACTION_ICONS = ((50, 72), 64), ((22, 23), 27)
_NAMED_BADGES = ((72, 90), 38), ((21, 47), 20)
_WORD, _WORD_SIZE, _WORD_WIDTH = (50, 119), 16, 76


@quick_picture
def rage_face(card: rage.RageCard, word: str, named: Suit | None, size: Size) -> Surface:
    if isinstance(card, Action):
        return _action_face(card, word, named, size)
    face = suit_blank(card.suit, size).copy()
    unit, ink, rank = size[0] / 100, SUIT_INKS[card.suit], str(card.rank)
    x, y = _EMBLEM[0], _NUMERAL_HEIGHTS.get(card.suit, _EMBLEM[1])
    edge = mixed(SUIT_COLOURS[card.suit], BLACK if ink == WHITE else WHITE, _NUMERAL_EDGE)
    _place(face, outlined(rank, _NUMERAL_SIZE * unit, _NUMERAL_WIDTH * unit, ink, edge), x, y)
    _place(face, lettering(rank, _INDEX_SIZE * unit, _INDEX_WIDTH * unit, ink), *_INDEX)
    if card.rank in _UNDERLINED:
        for colour, (width, height), place in (
            (edge, _LINE_EDGE, (x, y + _LINE_DROP)),
            (ink, _LINE, (x, y + _LINE_DROP)),
            (ink, _INDEX_LINE, _INDEX_LINE_PLACE),
        ):
            _place(face, _underline(colour, (round(width * unit), round(height * unit))), *place)
    return face


@quick_picture
def krig_face(card: Card, comma: str, caption: str, size: Size) -> Surface:
    if card.colour is None:
        return _card("krig_parrot", size)
    face, unit = krig_blank(card.colour, size).copy(), size[0] / 100
    value = value_lettering(card, comma, unit, INK)
    if card.green:
        words = lettering(caption, _CAPTION_SIZE * unit, _CAPTION_WIDTH * unit, INK)
        _place(face, value, *_GREEN_VALUE)
        _place(face, words, *_GREEN_CAPTION)
        _place(face, digit_boxes(card.green, comma, unit, INK), *_GREEN_BOXES)
    else:
        _place(face, value, *_KRIG_MIDDLE)
    return face


def rage_back(size: Size) -> Surface:
    return _card("rage_back", size)


@picture
def won_back(name: str, size: Size) -> Surface:
    """A card back that stars or a badge have opened, for either game."""
    card = _layer("paper", size).copy()
    card.blit(drawing(f"backs/{name}", size, stretch=True))
    return card


def krig_back(size: Size) -> Surface:
    return _card("krig_back", size)


@picture
def card_slot(size: Size) -> Surface:
    return drawing("cards/slot", size, stretch=True)


@picture
def card_shade(size: Size) -> Surface:
    """Dims the card that it is laid over."""
    shade = krig_back(size).copy()
    shade.fill(_SHADE, special_flags=BLEND_RGBA_MULT)
    return shade


@picture
def card_glow(colour: Shade, size: Size) -> Surface:
    """A halo that fills `size`, for a card with 6% of its width to spare all round."""
    return drawing("cards/glow", size, colour=colour, stretch=True)


def _action_face(card: Action, word: str, named: Suit | None, size: Size) -> Surface:
    face = _card("rage_action", size).copy()
    unit = size[0] / 100
    for place, side in _ACTION_ICONS:
        _place(face, action(card, _square(side * unit)), *place)
    _place(face, lettering(word, _WORD_SIZE * unit, _WORD_WIDTH * unit, WHITE), *_WORD)
    if named:
        for place, side in _NAMED_BADGES:
            _place(face, suit_badge(named, _square(side * unit)), *place)
    return face


@picture
def suit_blank(suit: Suit, size: Size) -> Surface:
    panel = _layer("rage_suit", size).copy()
    panel.fill(SUIT_COLOURS[suit], special_flags=BLEND_RGB_ADD)
    blank = _layer("paper", size).copy()
    blank.blit(panel)
    unit, shape, ink = size[0] / 100, SUIT_SHAPES[suit], SUIT_INKS[suit]
    # The large shape is shaded away from the ink, which adds to the numeral's contrast.
    shade = mixed(SUIT_COLOURS[suit], BLACK if ink == WHITE else WHITE, _EMBLEM_SHADE)
    emblem = drawing("suits/emblem", _square(_EMBLEM_SIZE * unit), pose=shape, colour=shade)
    small = drawing("suits/plain", _square(_INDEX_SHAPE_SIZE * unit), pose=shape, colour=ink)
    _place(blank, emblem, *_EMBLEM)
    _place(blank, small, *_INDEX_SHAPE)
    return blank


@picture
def krig_blank(colour: Colour, size: Size) -> Surface:
    blank = _layer("paper", size).copy()
    blank.blit(_layer("parchment", size))
    blank.blit(drawing("cards/krig_frame", size, colour=KRIG_COLOURS[colour], stretch=True))
    mark = colour_mark(colour, _square(size[0] * _KRIG_MARK_SIZE))
    for corner in _KRIG_MARKS:
        _place(blank, mark, *corner)
    return blank


@picture
def _card(name: str, size: Size) -> Surface:
    card = _layer("paper", size).copy()
    card.blit(drawing(f"cards/{name}", size, pose="idle", stretch=True))
    return card


@picture
def _layer(name: str, size: Size) -> Surface:
    return drawing(f"cards/{name}", size, stretch=True)


@picture
def _underline(ink: str, size: Size) -> Surface:
    return drawing("cards/underline", size, colour=ink, stretch=True)


def _square(side: float) -> Size:
    return round(side), round(side)


def _place(card: Surface, part: Surface, x: float, y: float) -> None:
    left = x * card.get_width() / 100 - part.get_width() / 2
    top = y * card.get_height() / 140 - part.get_height() / 2
    card.blit(part, (round(left), round(top)))
