"""The felt: the trick with each card's owner, or the bids while there is bidding."""

from collections.abc import Hashable

from pygame import Rect

from assets.art import cards
from assets.fonts import Weight
from assets.theme import Ink
from game.rage.rules.trick import Trick
from game.rage.rules.view import View
from scenes.common.faces import rage_face
from scenes.engine.layout import around, inset, within
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Motion, PieceOptions, Role, art
from scenes.rage.cast import Cast
from scenes.rage.table.layout import Layout

FLIGHT, COLLECTION, MARK_DELAY = 0.28, 0.32, 0.2  # seconds


def put_empty_places(page: Page, cast: Cast, layout: Layout) -> None:
    for seat, place in layout.played.items():
        _put_slot(page, cast, place, seat)


def put_bid_chips(page: Page, cast: Cast, layout: Layout, view: View) -> None:
    """Each bid lies on the table where its seat's cards will."""
    for seat, place in layout.played.items():
        if not view.has_bid[seat]:
            _put_slot(page, cast, place, seat)
            continue
        chip, bid = within(inset(place, place.width * (1 / 12))), view.bids[seat]
        page.icon("chip", chip, role=Role.GROUND, motion=Motion.POP)
        number = "?" if bid is None else str(bid)
        page.text(number, chip, 2, Ink.DARK, weight=Weight.BLACK, motion=Motion.POP)


def put_trick(
    page: Page, cast: Cast, layout: Layout, trick: Trick, key: Hashable, flight: Rect | None = None
) -> None:
    """`key` tells one trick's sprites from another's. The latest card comes from `flight`."""
    plays = dict(trick.played)
    for seat, place in layout.played.items():
        if seat not in plays:
            _put_slot(page, cast, place, seat)
    if not plays:
        return
    taker, leader, latest = trick.winning.seat, trick.played[0].seat, trick.played[-1].seat
    page.glow(layout.played[taker], "winning", delay=MARK_DELAY)
    for seat, play in plays.items():
        origin = flight if flight and seat == latest else layout.pocket(seat)
        face, card = rage_face(play.card, cast.t, play.named), layout.played[seat]
        page.put(face, card, key=(key, seat), origin=origin, seconds=FLIGHT, group="trick")
    for seat in plays:
        page.put(cast.faces[seat], _face_on(layout.played[seat]), **_mark((key, seat, "face")))
    page.icon("crown", _crown_on(layout.played[taker]), **_mark("crown"))
    _put_lead_tag(page, cast.t("rage.led"), layout.played[leader], key)


def put_collection(page: Page, cast: Cast, layout: Layout, trick: Trick, key: Hashable) -> None:
    """The cards slide to whoever took them."""
    put_empty_places(page, cast, layout)
    pocket = layout.pocket(trick.winning.seat)
    for seat, play in trick.played:
        face = rage_face(play.card, cast.t, play.named)
        page.put(face, pocket, key=(key, seat), seconds=COLLECTION, role=Role.DECOR)


def _mark(key: Hashable) -> PieceOptions:
    """It appears on a card once that has landed."""
    return PieceOptions(key=key, motion=Motion.POP, delay=MARK_DELAY, group="trick")


def _face_on(card: Rect) -> Rect:
    side, inwards = card.width * 0.44, card.width * 0.1
    return around((card.right - inwards, card.top + card.width * 0.36), side, side)


def _crown_on(card: Rect) -> Rect:
    """Its player wears it."""
    face, side = _face_on(card), card.width * 0.38
    return around((face.centerx, face.top - side * (1 / 2 - 0.3)), side, side)


def _put_slot(page: Page, cast: Cast, place: Rect, seat: int) -> None:
    page.put(art(cards.card_slot), place, role=Role.DECOR)
    face = around(place.center, *_face_on(place).size)
    page.put(cast.faces[seat], face, role=Role.DECOR)


def _put_lead_tag(page: Page, word: str, card: Rect, key: Hashable) -> None:
    width = max(card.width * 0.72, page.px(56))
    tag = around(card.midbottom, width, page.px(20))
    tag.top = card.bottom - round(tag.height * 0.3)  # clear of an action card's word
    page.plate(tag, Ink.TEXT, role=Role.COVER, key=(key, "lead"), delay=MARK_DELAY)
    page.text(word, tag, 0.7, Ink.DARK, key=(key, "led"), delay=MARK_DELAY)
