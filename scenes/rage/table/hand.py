"""The part of the Rage table that belongs to one person: the hand, the bids, and the curtain."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect, Surface

from assets.art import backdrops, cards, icons
from assets.cache import quick_picture
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.rage.rules.cards import Action, Bid, Card, Move, Play, Suit
from game.rage.rules.round import Phase
from game.rage.rules.view import View
from scenes.common.faces import rage_face
from scenes.engine.layout import CARD_SHAPE, around, columns, cut_left, cut_top, inset, rows, within
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Art, Motion, Role, art
from scenes.rage.table.layout import Layout

DEAL_STEP = 0.05


@quick_picture
def _shaded(face: Art, size: tuple[int, int]) -> Surface:
    surface = face.paint(*face.args, size)
    assert isinstance(surface, Surface)
    shaded, veil = surface.copy(), Surface(size, pygame.SRCALPHA)
    veil.fill((120, 120, 135))
    shaded.blit(veil, special_flags=pygame.BLEND_RGBA_MULT)
    return shaded


def card_keys(hand: Sequence[Card]) -> list[tuple[Card, int]]:
    """A hand can hold two of an action card, so each is named with its number among its like."""
    return [(card, hand[:place].count(card)) for place, card in enumerate(hand)]


def put_hand(
    page: Page,
    t: Words,
    layout: Layout,
    view: View,
    choose: Callable[[Card, Rect], object],
    dealing: bool,
) -> None:
    """Cards that may be played stand up, the others lie low in shade, and the focus is highest."""
    legal = {move.card for move in view.legal_moves if isinstance(move, Play)}
    places = layout.fan(len(view.hand))
    for number, (key, place) in enumerate(zip(card_keys(view.hand), places, strict=True)):
        card = key[0]
        reach = place.union(place.move(0, -2 * layout.lift))
        playing = view.phase is Phase.PLAYING
        focused = playing and page.control(key, reach, partial(choose, card, place))
        place = place.move(0, -layout.lift * (2 if focused else card in legal))
        if focused:
            page.glow(place, "focus")
        face = rage_face(card, t)
        page.put(
            art(_shaded, face) if legal and card not in legal else face,
            place,
            key=("hand", view.round_number, view.seat, key),
            origin=around(layout.centre.center, *place.size) if dealing else place.move(0, 30),
            delay=number * (DEAL_STEP if dealing else 1 / 60),
            seconds=0.28 if dealing else 0.15,
            group="hand",
            fanned=True,
        )


def put_deal(page: Page, layout: Layout, view: View) -> None:
    """Card backs fly to every seat but the one whose hand is open."""
    middle = around(layout.centre.center, *layout.played[0].size)
    for seat in range(view.seats):
        for card in range(min(view.hand_size, 3) * (seat != view.seat)):
            page.put(
                art(cards.rage_back),
                layout.pocket(seat),
                key=("deal", seat, card),
                origin=middle,
                delay=(card + seat / view.seats) * 3.5 * DEAL_STEP,
                role=Role.DECOR,
            )


def put_bids(
    page: Page,
    t: Words,
    layout: Layout,
    view: View,
    chances: Sequence[float],
    choose: Callable[[Move], object],
) -> None:
    count, unit = view.hand_size + 1, page.unit
    width = min(layout.centre.width, max(count * 84 * unit + 60 * unit, 22 * page.em))
    board = around(layout.centre.center, width, 135 * unit + 2.6 * page.em)
    inside = page.panel(board, cover=True)
    title, inside = cut_top(inside, 1.5 * page.em, page.gap / 2)
    page.text(t("rage.chances" if chances else "rage.how_many"), title, 1.1, Ink.GOLD)
    strip = around(inside.center, min(inside.width, count * 84 * unit), inside.height)
    for tricks, column in enumerate(columns(strip, count, 5 * unit)):
        bid = Bid(tricks)
        key, note = rows(column, (2.6, 1))
        page.button(bid, str(tricks), key, partial(choose, bid), size=1.5)
        if bid not in view.legal_moves:
            page.icon("lock", inset(note, 2 * unit))
        elif chances:
            page.text(t("percent", number=round(100 * chances[tricks])), note, 0.8, Ink.SKY)


def put_joker_suits(
    page: Page, t: Words, layout: Layout, choose: Callable[[Move], object], trump: Suit | None
) -> None:
    joker, rest = cut_left(layout.hand, layout.hand.height * CARD_SHAPE, page.gap)
    page.put(rage_face(Action.JOKER, t), within(joker, CARD_SHAPE), motion=Motion.POP)
    places = [
        cell for row in rows(inset(rest, 0, 4), 2, page.gap) for cell in columns(row, 3, page.gap)
    ]
    for suit, place in zip(Suit, places, strict=True):
        play = Play(Action.JOKER, suit)
        focused = page.control(play, place, partial(choose, play))
        inside, ink = page.button_face(place, focused, lit=suit is trump)
        badge, word = cut_left(inside, inside.width * 0.3, 4 * page.unit)
        page.put(art(icons.suit_badge, suit), within(badge))
        page.text(t.show(suit), word, 1, ink, weight=Weight.BLACK)


def put_curtain(
    page: Page, t: Words, layout: Layout, name: str, face: Art, cap: str, lift: Callable[[], object]
) -> None:
    page.put(art(backdrops.curtain), layout.hand, role=Role.GROUND)
    page.control(None, layout.hand, lift)
    sign = around(layout.hand.center, layout.hand.width * 0.72, layout.hand.height * 0.76)
    portrait, words = cut_left(page.plate(sign, edge=Ink.GOLD), sign.height * 0.8, page.gap)
    page.put(face, within(portrait), key=("curtain", face), motion=Motion.POP)
    above, below = rows(inset(words, 0, 6 * page.unit), (3, 2))
    page.name(name, above, 1.8, Ink.GOLD, 0)
    key, does = cut_left(below, page.width_of(cap) + page.em, page.gap / 2)
    page.cap(cap, around(key.center, key.width, min(key.height, 1.5 * page.em)))
    page.text(t("rage.reveal"), does, 1, align=0)
