"""A Rage card where there is little room: its number above its shape, both whole, in any shape."""

from pygame import BLEND_RGB_MULT, Surface

from assets.art.cards import lettering
from assets.art.icons import SUIT_COLOURS, SUIT_INKS, SUIT_SHAPES, action, suit_badge
from assets.art.svg_files import drawing, mixed
from assets.painting import Size, picture, quick_picture
from assets.skins import Patchwork, box, plate, shape
from game.rage.rules.cards import Action, RageCard, Suit

PAPER, OUTLINE, ACTION_GREY = "#fffaf0", "#1a0f24", "#666b7c"
SHADE = 128, 128, 146

# As shares of the tile's shorter side:
RADIUS, OUTLINE_WIDTH, BORDER = 0.16, 0.025, 0.075
NUMERAL_SIZE, NUMERAL_WIDTH, SHAPE_SIZE, ICON_SIZE, BADGE_SIZE = 0.7, 0.74, 0.4, 0.84, 0.55
# As shares of its height:
NUMERAL_DOWN, SHAPE_DOWN = 0.34, 0.735
GLOSS, GLOSS_LIGHT = 0.52, 0.1
SQUAT = 0.85  # a wider tile's number and shape grow no more, or they would meet


@quick_picture
def tile(card: RageCard, named: Suit | None, size: Size) -> Surface:
    face, side = _blank(card.suit, size).copy(), _side(size)
    if isinstance(card, Action):
        _place(
            face,
            action(card, _square((side if named else min(size)) * ICON_SIZE)),
            NUMERAL_DOWN if named else 0.5,
        )
        if named:
            _place(face, suit_badge(named, _square(side * BADGE_SIZE)), SHAPE_DOWN)
    else:
        ink = SUIT_INKS[card.suit]
        numeral = lettering(str(card.rank), side * NUMERAL_SIZE, size[0] * NUMERAL_WIDTH, ink)
        _place(face, numeral, NUMERAL_DOWN)
    return face


def shaded(face: Surface) -> Surface:
    """A card that may not be played."""
    dark = face.copy()
    dark.fill(SHADE, special_flags=BLEND_RGB_MULT)
    return dark


def halo(colour: str, size: Size) -> Patchwork:
    """A plate that shows as an outline when a slightly smaller tile is laid on it."""
    return plate(colour, colour, 0, min(size) * RADIUS, size)


@picture
def _blank(suit: Suit | None, size: Size) -> Surface:
    (width, height), side = size, min(size)
    colour = SUIT_COLOURS[suit] if suit else ACTION_GREY

    def ring(inset: float, fill: str, share: float = 1) -> str:
        edge, radius = side * inset, side * (RADIUS - inset)
        return box(edge, edge, width - 2 * edge, (height - 2 * edge) * share, radius, fill)

    svg = ring(0, OUTLINE) + ring(OUTLINE_WIDTH, PAPER) + ring(BORDER, colour)
    blank = shape(svg + ring(BORDER, mixed(colour, PAPER, GLOSS_LIGHT), GLOSS), size)
    if suit:
        mark = _square(_side(size) * SHAPE_SIZE)
        sign = drawing("suits/plain", mark, pose=SUIT_SHAPES[suit], colour=SUIT_INKS[suit])
        _place(blank, sign, SHAPE_DOWN)
    return blank


def _side(size: Size) -> float:
    return min(size[0], size[1] * SQUAT)


def _square(side: float) -> Size:
    return round(side), round(side)


def _place(face: Surface, part: Surface, down: float) -> None:
    face.blit(part, part.get_rect(center=(face.width / 2, face.height * down)))
