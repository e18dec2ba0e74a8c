"""Each side's part of the table: who they are, their open hand, and their hoard."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from assets.art import cards
from assets.art import duel as pictures
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from scenes.common.faces import krig_face
from scenes.engine.layout import CARD_SHAPE, around, cut_bottom, cut_left, inset, within
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Art, Motion, Role, art
from scenes.krig.duel.cloth import put_price_tag
from scenes.krig.duel.layout import Layout
from scenes.krig.duel.playback import Playback

STREAK_SHOWN = 3  # battles won running
FACE_IN_PORTHOLE = 0.8
PILE_SIZE = 0.8  # of its room
DEALING_GAP = 0.09  # seconds from one card to the next
# In units.
NAME_HEIGHT = 38
PILE_TAG = 44, 28
TOTAL = 150, 58
STREAK_TAG = 66, 34
CROWN_SIZE = 46


def put_face(page: Page, place: Rect, side: int, face: Art, name: str, to_move: bool) -> Rect:
    """Gives where the face itself is."""
    label, room = cut_bottom(place, NAME_HEIGHT * page.unit)
    frame = within(room.inflate(0, page.gap).move(0, page.gap // 2))
    page.put(art(pictures.porthole, side), frame, role=Role.DECOR)
    portrait = frame.scale_by(FACE_IN_PORTHOLE)
    page.put(face, portrait, key=("face", side), motion=Motion.HOP, role=Role.DECOR)
    inside = page.plate(
        label, Ink.GOLD if to_move else Ink.PANEL, Ink.TEXT if to_move else Ink.EDGE
    )
    page.name(name, inside, 1.05, Ink.DARK if to_move else Ink.TEXT)
    return portrait


def put_hoard(page: Page, t: Words, place: Rect, side: int, playback: Playback) -> None:
    coins = playback.coins[side]
    foot, heap = cut_bottom(place, TOTAL[1] * page.unit)
    total = around(foot.center, min(foot.width, TOTAL[0] * page.unit), foot.height)
    page.put(art(pictures.hoard, coins), heap.move(0, page.gap // 2), role=Role.DECOR)
    put_price_tag(page, total, t.show(coins))
    if coins > playback.coins[1 - side]:
        crown = around(total.topleft, *[CROWN_SIZE * page.unit] * 2).clamp(place)
        page.icon("crown", crown, key="crown", role=Role.DECOR, seconds=0.5)
    if (streak := playback.streak(side)) >= STREAK_SHOWN:
        tag = Rect(0, 0, *(length * page.unit for length in STREAK_TAG))
        tag.topright = heap.topright
        flame, number = cut_left(
            inset(page.plate(tag, Ink.ALARM), -page.gap / 3, 0), tag.height * 0.7
        )
        page.icon("flame", flame)
        page.text(t.show(streak), number, 1 / page.text_scale, weight=Weight.BLACK)


def put_hand(
    page: Page,
    t: Words,
    layout: Layout,
    side: int,
    playback: Playback,
    chosen: int | None,
    play: Callable[[int], object] | None,
) -> None:
    """The chosen card is lifted. With `play`, the side is to move, and its cards can be clicked."""
    slots = playback.slots[side]
    places = layout.slots(side, len(slots))
    pile = within(layout.piles[side], CARD_SHAPE).scale_by(PILE_SIZE)
    _put_pile(page, t, pile, playback.undrawn[side])
    for slot, (shown, place) in enumerate(zip(slots, places, strict=True)):
        if shown is None:
            page.put(art(cards.card_slot), place, role=Role.DECOR)
            continue
        lifted = place.move(0, layout.towards_middle(side, place))
        if play:
            page.control((side, slot), place.union(lifted), partial(play, slot))
        if slot == chosen and play:
            page.glow(lifted, ("glow", side))
        page.put(
            krig_face(shown.card, t),
            lifted if slot == chosen else place,
            key=("card", shown.number),
            origin=pile,
            back=art(cards.krig_back),
            motion=Motion.FLIP,
            delay=slot * DEALING_GAP if playback.dealing else 0,
            seconds=0.15 if slot == chosen else 0.4,
        )


def _put_pile(page: Page, t: Words, place: Rect, count: int) -> None:
    if count:
        page.put(art(cards.krig_back), place, role=Role.DECOR)
        tag = around(place.midbottom, *(length * page.unit for length in PILE_TAG))
        page.plate(tag.move(0, -tag.height // 4), Ink.BAR)
        page.text(t.show(count), tag.move(0, -tag.height // 4), 0.8 / page.text_scale)
