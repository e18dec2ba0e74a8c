"""Card faces and backs. Places are given on a card of 100 by 140, its shadow included."""

from pygame import BLEND_RGB_ADD, BLEND_RGBA_MULT, Surface

from assets.art.icons import action, colour_mark, suit_badge
from assets.art.krig_faces import INK, digit_boxes, value_lettering
from assets.art.lettering import lettering, outlined
from assets.art.palette import BLACK, KRIG_COLOURS, SUIT_COLOURS, SUIT_INKS, SUIT_SHAPES, WHITE
from assets.art.svg_files import Shade, Size, drawing, mixed
from assets.cache import picture, quick_picture
from game.krig.rules import cards as krig
from game.rage.rules import cards as rage
from game.rage.rules.cards import Action, Suit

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
def rage_face(card: rage.Card, word: str, named: Suit | None, size: Size) -> Surface:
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
def krig_face(card: krig.Card, comma: str, caption: str, size: Size) -> Surface:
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
    """One that stars or a badge have opened, for either game."""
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
def krig_blank(colour: krig.Colour, size: Size) -> Surface:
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
