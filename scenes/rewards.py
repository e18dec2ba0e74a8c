"""How stars, medals and looks are shown, on every screen that has them."""

from pygame import Rect

from assets import skins
from assets.art import backdrops, cards, figures, prizes
from assets.fonts import Weight
from assets.theme import Ink
from game.arcade.prizes import Badge, Look, LookKind
from game.players import Player
from scenes.engine.layout import CARD_SHAPE, around, columns, cut_left, within
from scenes.engine.page import LEFT, Page
from scenes.engine.piece import Art, Backdrop, Motion, Role, art
from scenes.faces import face_of

HALL = Backdrop(backdrops.arcade)
SHAPES = {LookKind.FACE: 1.0, LookKind.BACK: CARD_SHAPE, LookKind.TABLE: 1.7}  # width to height
RANK_INKS = Ink.GOLD, Ink.SKY, Ink.BAD  # for the first three


def rank_ink(rank: int) -> Ink:
    return RANK_INKS[rank - 1] if rank <= len(RANK_INKS) else Ink.TEXT


def medal_of(badge: Badge, won: bool = True) -> Art:
    return art(prizes.medal, badge.family, badge.icon, won)


def picture_of(look: Look) -> Art:
    if look.kind is LookKind.FACE:
        return art(figures.animal, look.name)
    if look.kind is LookKind.BACK:
        return art(cards.won_back, look.name) if look.name else art(cards.rage_back)
    return art(prizes.table_sample, look.name)


def put_stars(page: Page, rect: Rect, won: int, most: int, motion: Motion = Motion.NONE) -> None:
    row = within(rect, most)
    for star, place in enumerate(columns(row, most)):
        if star < won:
            page.icon("star", place, motion=motion)
        else:
            page.icon("star_empty", place)


def put_bar(page: Page, rect: Rect, share: float, ink: Ink = Ink.GOOD) -> None:
    """A progress bar."""
    filled = Rect(rect.topleft, (max(rect.height, rect.width * share), rect.height))
    for part, colour in [(rect, Ink.BAR), (filled, ink)][: 2 if share else 1]:
        look = art(skins.plate, page.theme[colour], page.theme[Ink.BAR], 1, rect.height / 2)
        page.put(look, part, role=Role.DECOR)


def put_count(page: Page, rect: Rect, icon: str, count: str, ink: Ink = Ink.GOLD) -> None:
    """An icon with a number after it, in the middle of `rect`."""
    side = min(rect.height, rect.width / 3)
    width = min(rect.width, side + page.gap + page.width_of(count, 1.1, Weight.BLACK))
    mark, words = cut_left(around(rect.center, width, rect.height), side, page.gap / 3)
    page.icon(icon, mark)
    page.text(count, words, 1.1, ink, LEFT, Weight.BLACK)


def put_faces(page: Page, rect: Rect, player: Player) -> Rect:
    """Put a face for each of a seat's people, from the left, and return the space beside them."""
    for person in (player.people or (player,))[:2]:
        place, rect = cut_left(rect, min(rect.height, rect.width / 4))
        page.put(face_of(person), within(place))
    return cut_left(rect, page.gap / 2)[1]
