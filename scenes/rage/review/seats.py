"""Every seat's open hand at one moment of a round. Lengths are units."""

from typing import NamedTuple

from pygame import Rect

from assets.art import rage_tiles
from assets.theme import Ink
from game.rage.rules.cards import Card, Move, Play, Suit
from game.rage.rules.trick import Trick
from game.rage.rules.view import View
from scenes.common.faces import rage_face
from scenes.engine.layout import CARD_SHAPE, around, columns, cut_left, inset, rows, within
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import Art, Motion, Role, art
from scenes.rage.cast import Cast

NAME_SHARES = 1.2, 1
TWO_LINES = 2.6  # ems: a strip this tall has the tricks under the name
NARROWEST_FACE = 56  # a narrower card is drawn as a tile


class Moment(NamedTuple):
    """Just after a move."""

    view: View  # with every hand and bid open
    trick: Trick
    mover: int
    better: Move | None  # what the mover should have done


def put_seats(page: Page, cast: Cast, room: Rect, moment: Moment) -> None:
    seats = moment.view.seats
    room = around(room.center, room.width, min(room.height, page.px(seats * 190)))
    for seat, strip in enumerate(rows(room, seats, page.px(2))):
        page.plate(strip, Ink.PLATE, Ink.GOLD if seat == moment.mover else Ink.EDGE)
        who, hand, table = columns(page.within_margins(strip, (6, 3)), (3.2, 5.6, 1.2), page.gap)
        _put_player(page, cast, who, seat, moment.view)
        size = _put_hand(page, cast, hand, seat, moment)
        if play := dict(moment.trick.played).get(seat):
            place = around(table.center, *size).move_to(right=table.right)
            copy = (moment.view.hands[seat] or ()).count(play.card)
            key = moment.view.round_number, seat, play.card, copy
            page.put(_picture(page, cast, play.card, play.named, place), place, key=key)
            if seat == moment.trick.winning.seat:
                side = min(place.height, page.px(52))
                page.icon("crown", Rect(0, 0, side, side).move_to(midright=place.midleft))


def _put_player(page: Page, cast: Cast, room: Rect, seat: int, view: View) -> None:
    portrait, room = cut_left(room, min(room.height, page.px(64)), page.gap / 2)
    page.put(cast.faces[seat], within(portrait))
    if room.height >= page.px(ems=TWO_LINES):
        name, count = rows(around(room.center, room.width, page.px(ems=TWO_LINES)), NAME_SHARES)
    else:
        name, count = columns(room, NAME_SHARES)
    page.name(cast.names[seat], name, align=LEFT)
    if view.has_bid[seat]:
        taken = cast.t("review.taken", tricks=len(view.taken_by(seat)), bid=view.bids[seat])
        page.text(taken, count, 0.8, Ink.DIM, LEFT)


def _put_hand(page: Page, cast: Cast, room: Rect, seat: int, moment: Moment) -> tuple[int, int]:
    """Side by side, so that no number is half shown. Gives the size of a card."""
    view, space = moment.view, page.px(3)
    hand, widest = view.hands[seat] or (), room.width / view.hand_size - space
    width = min(widest, room.height * CARD_SHAPE)
    height = width / CARD_SHAPE
    if width < page.px(NARROWEST_FACE):
        height = min(room.height, page.px(NARROWEST_FACE) / CARD_SHAPE)
        width = min(widest, height * 1.1, page.px(NARROWEST_FACE) - 1)
    better = moment.better if seat == moment.mover and isinstance(moment.better, Play) else None
    group = "hand", seat
    for number, card in enumerate(hand):
        place = Rect(room.x + number * (width + space), room.centery - height / 2, width, height)
        copy = hand[:number].count(card)
        advised = better is not None and better.card == card and not copy
        if advised:
            light = art(rage_tiles.halo, page.theme[Ink.GOOD])
            page.put(light, inset(place, page.px(-4)), role=Role.DECOR, motion=Motion.POP)
        key = view.round_number, seat, card, copy
        page.put(_picture(page, cast, card, None, place), place, key=key, group=group)
        if advised:
            bulb = around(place.topright, place.width / 2, place.width / 2)
            page.icon("bulb", bulb, role=Role.DECOR, motion=Motion.POP)
    return int(width), int(height)


def _picture(page: Page, cast: Cast, card: Card, named: Suit | None, place: Rect) -> Art:
    if place.width >= int(page.px(NARROWEST_FACE)):
        return rage_face(card, cast.t, named)
    return art(rage_tiles.tile, card, named)
