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
from scenes.engine.layout import CARD_SHAPE, around, columns, cut_bottom, within
from scenes.engine.page import Page, TextSize
from scenes.engine.sprites.piece import Art, Motion, Role, art
from scenes.krig.duel.cloth import put_price_tag
from scenes.krig.duel.layout import Layout
from scenes.krig.duel.playback import Playback

STREAK_SHOWN = 3  # battles won running
# In seconds.
DEALING_GAP = 0.09  # from one card to the next
LIFTING, DRAWING, CROWN_FLIES = 0.15, 0.4, 0.5
# In units.
PILE_TAG = 44, 28
TOTAL = 150, 58
STREAK_TAG = 76, 36


def put_face(page: Page, place: Rect, side: int, face: Art, name: str, to_move: bool) -> Rect:
    """Gives where the face itself is."""
    label, room = cut_bottom(place, page.px(38))
    frame = within(room.inflate(0, page.gap).move(0, page.gap // 2))
    page.put(art(pictures.porthole, side), frame, role=Role.DECOR)
    portrait = frame.scale_by(0.8)
    page.put(face, portrait, key=("face", side), motion=Motion.HOP, role=Role.DECOR)
    inside = page.plate(
        label, Ink.GOLD if to_move else Ink.PANEL, Ink.TEXT if to_move else Ink.EDGE
    )
    page.name(name, inside, TextSize.LEAD, Ink.DARK if to_move else Ink.TEXT)
    return portrait


def put_hoard(page: Page, t: Words, place: Rect, side: int, playback: Playback) -> None:
    coins = playback.coins[side]
    foot, heap = cut_bottom(place, page.px(TOTAL[1]))
    total = around(foot.center, min(foot.width, page.px(TOTAL[0])), foot.height)
    page.put(art(pictures.hoard, coins), heap.move(0, page.gap // 2), role=Role.DECOR)
    put_price_tag(page, total, t.show(coins))
    if coins > playback.coins[1 - side]:
        crown = around(total.topleft, *[page.px(46)] * 2).clamp(place)
        page.icon("crown", crown, key="crown", role=Role.DECOR, seconds=CROWN_FLIES)
    if (streak := playback.streak(side)) >= STREAK_SHOWN:
        tag = Rect(0, 0, *(page.px(length) for length in STREAK_TAG))
        tag.topright = heap.topright
        flame, number = columns(page.plate(tag, Ink.ALARM), 2)
        page.icon("flame", flame)
        page.text(t.show(streak), number, TextSize.BODY / page.text_scale, weight=Weight.BLACK)


def put_upcoming(page: Page, layout: Layout, playback: Playback) -> None:
    for side, slots in enumerate(playback.slots):
        place = layout.slots(side, len(slots))[0]
        page.glow(place, None)
        page.put(art(cards.card_slot), place)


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
    pile = within(layout.piles[side], CARD_SHAPE).scale_by(0.8)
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
            back=page.card_back or art(cards.krig_back),
            motion=Motion.FLIP,
            delay=slot * DEALING_GAP if playback.dealing else 0,
            seconds=LIFTING if slot == chosen else DRAWING,
        )


def _put_pile(page: Page, t: Words, place: Rect, count: int) -> None:
    if count:
        page.put(page.card_back or art(cards.krig_back), place, role=Role.DECOR)
        tag = around(place.midbottom, *(page.px(length) for length in PILE_TAG))
        tag.y -= page.gap // 2
        page.plate(tag, Ink.BAR)
        page.text(t.show(count), tag, TextSize.TINY / page.text_scale)
