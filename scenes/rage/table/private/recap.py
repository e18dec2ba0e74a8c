"""What was played while a person looked away: the last trick, and this one so far."""

from pygame import Rect

from assets.art import rage_tiles
from assets.theme import Ink
from game.rage.rules.trick import Trick
from game.rage.rules.view import View
from scenes.engine.layout import around, columns, cut_left, inset, within
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Role, art
from scenes.rage.cast import Cast


def put_recap(page: Page, cast: Cast, rect: Rect, view: View) -> None:
    tricks = [("rage.last_trick", trick) for trick in view.tricks[-1:]]
    tricks += [("rage.this_trick", view.trick)] if view.trick.played else []
    if not tricks:
        return
    label, space = page.px(74), page.px(4)
    cards = sum(len(trick.played) for _, trick in tricks)
    entry = min(rect.height * 1.6, (rect.width - len(tricks) * (label + 2 * space)) / cards)
    widths = [label + space + entry * len(trick.played) for _, trick in tricks]
    strip = around(rect.center, sum(widths) + space * (len(tricks) - 1), rect.height)
    for place, (words, trick) in zip(columns(strip, widths, space), tricks, strict=True):
        page.plate(place, Ink.PLATE)
        heading, rest = cut_left(inset(place, space, space / 2), label - space)
        page.text(cast.t(words), heading, 0.75, Ink.TEXT)
        _put_cards(page, cast, rest, trick, taken=len(trick.played) == view.seats)


def _put_cards(page: Page, cast: Cast, rect: Rect, trick: Trick, taken: bool) -> None:
    for (seat, play), cell in zip(trick.played, columns(rect, len(trick.played)), strict=True):
        portrait, card = cut_left(cell, cell.width * 0.45)
        face = within(portrait)
        face.bottom = portrait.bottom
        page.put(cast.faces[seat], face)
        page.put(art(rage_tiles.tile, play.card, play.named), within(card, 0.8))
        if taken and seat == trick.winning.seat:
            crown = face.scale_by(0.7).move_to(centery=face.top - page.unit)
            page.icon("crown", crown, role=Role.DECOR)
