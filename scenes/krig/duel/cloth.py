"""The middle of the table: the chests, and the two cards that fight for the nearest."""

from pygame import Rect

from assets.art import cards
from assets.art import duel as pictures
from assets.art.icons import icon
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.duel.rules import CHEST_SIZES, SIDES, View
from scenes.common.faces import krig_face
from scenes.common.staging import put_burst, put_flight
from scenes.common.staging.banner import put_upcoming_banners
from scenes.engine.layout import around, cut_left, inset, within
from scenes.engine.page import Page, TextSize
from scenes.engine.sprites.piece import Art, Motion, Role, art
from scenes.krig.duel.layout import Layout
from scenes.krig.duel.playback import Beat, Playback, Shown

SMALLEST_CHEST = 0.72  # beside the largest
WINNER_GROWS, LOSER_SHRINKS = 1.12, 0.86
TIED_SIZE, TIED_STEP, MOST_TIED = 0.38, 0.03, 3  # the cards that wars have left on the table
MOST_COINS_IN_FLIGHT = 10
BURST = 2.3  # likewise
TAG_MARGINS = (0.17, 0.1)  # of a tag's height
CHEST_SLIDES = 0.4  # seconds


def put_cloth(page: Page, t: Words, layout: Layout, playback: Playback) -> None:
    page.put(art(pictures.cloth), layout.cloth, role=Role.DECOR)
    for side in SIDES:
        page.put(art(cards.card_slot), layout.fields[side], role=Role.DECOR)
    winner = playback.battle.winner if playback.battle else None
    if winner is not None and playback.beat is not Beat.COLLECTING:
        put_burst(page, layout.fields[winner], spread=BURST)
    _put_chests(page, t, layout, playback, is_open=winner is not None)


def put_invitation(page: Page, field: Rect, face: Art) -> None:
    """Shows whose card is to lie here."""
    page.put(face, within(field).scale_by(0.6), motion=Motion.POP, role=Role.DECOR)


def put_cards(page: Page, t: Words, layout: Layout, playback: Playback) -> None:
    """After the hands, so that a card in flight passes over them."""
    winner = playback.battle.winner if playback.battle else None
    for side in SIDES:
        _put_cards(page, t, layout, playback, side, winner)


def put_coins_in_flight(page: Page, layout: Layout, playback: Playback) -> None:
    battle = playback.battle
    if battle and battle.winner is not None and playback.beat is Beat.PAYING:
        side = page.px(44)
        end = around(layout.hoards[battle.winner].center, side, side)
        coins = min(battle.paid, MOST_COINS_IN_FLIGHT)
        put_flight(page, art(icon, "coin"), layout.stage, end, coins, "paying")


def put_upcoming(page: Page, t: Words, layout: Layout, view: View) -> None:
    put_burst(page, layout.fields[0], spread=BURST)
    put_upcoming_banners(page)
    # The faces of one colour and size share their slow part.
    for card in {
        card.colour: card for card in (*view.undrawn, *view.other_hand, *view.hand)
    }.values():
        for scale in 1, WINNER_GROWS, LOSER_SHRINKS, TIED_SIZE:
            page.put(krig_face(card, t), layout.fields[0].scale_by(scale))
    for coins in CHEST_SIZES:
        for is_open in False, True:
            page.put(art(pictures.chest, coins, is_open), _chest_in(layout.stage, coins))
        page.put(art(pictures.chest, coins, False), _chest_in(layout.queue[0], coins))


def _put_chests(page: Page, t: Words, layout: Layout, playback: Playback, is_open: bool) -> None:
    view = playback.view
    places = [layout.stage, *layout.queue]
    # A war leaves its chest beside the next one. The stage has room for the latest two.
    for corner, (battle, coins) in zip((0.1, 0.9), reversed(playback.pot_chests), strict=False):
        place = within(layout.stage.scale_by(0.42), pictures.CHEST_SHAPE)
        place.midbottom = layout.stage.x + corner * layout.stage.width, layout.stage.bottom
        chest = art(pictures.chest, coins, is_open)
        page.put(chest, place, key=("chest", battle), role=Role.DECOR)
    for ahead, coins in reversed(list(enumerate(view.chests))):
        place = _chest_in(places[ahead], coins)
        page.put(
            art(pictures.chest, coins, is_open and not ahead),
            place,
            key=("chest", view.fought + ahead),
            motion=Motion.POP if ahead else Motion.HOP,
            role=Role.DECOR,
            seconds=CHEST_SLIDES,
        )
    if len(view.chests) > 1 and not playback.battle:
        page.text(t("duel.next"), layout.queue_label, TextSize.TINY / page.text_scale)
    for ahead, coins in enumerate(view.chests):
        tag = around(
            places[ahead].center, *(page.px(n) for n in ((62, 32) if ahead else (104, 48)))
        )
        tag.bottom = places[ahead].bottom + page.gap // 3
        at_stake = coins if ahead else view.stake
        put_price_tag(page, tag, t.show(at_stake), alarm=bool(view.pot) and not ahead)


def put_price_tag(page: Page, tag: Rect, words: str, alarm: bool = False) -> None:
    """A coin and a number, as large as the tag allows."""
    page.plate(tag, Ink.ALARM if alarm else Ink.BAR, Ink.GOLD if alarm else Ink.EDGE)
    inside = inset(tag, *(tag.height * margin for margin in TAG_MARGINS))
    coin, number = cut_left(inside, inside.height)
    page.icon("coin", coin)
    size = tag.height * 0.62 / page.em
    page.text(words, number, size, Ink.TEXT if alarm else Ink.GOLD, weight=Weight.BLACK)


def _chest_in(place: Rect, coins: int) -> Rect:
    """A chest is as large as it is rich, and stands just above its tag."""
    growth = (coins - CHEST_SIZES[0]) / (CHEST_SIZES[-1] - CHEST_SIZES[0])
    room = Rect(place.topleft, (place.width, place.height * 0.88))
    chest = within(room, pictures.CHEST_SHAPE).scale_by(
        SMALLEST_CHEST + (1 - SMALLEST_CHEST) * growth
    )
    chest.bottom = room.bottom
    return chest


def _put_cards(
    page: Page, t: Words, layout: Layout, playback: Playback, side: int, winner: int | None
) -> None:
    field = layout.fields[side]
    places: list[tuple[Shown, Rect]] = []
    for number, shown in enumerate(playback.tied[side][-MOST_TIED:]):
        place = field.scale_by(TIED_SIZE)
        inwards = -1 if side else 1
        place.centerx = field.centerx + inwards * round(field.width * 0.7)
        place.top = layout.stage.top + page.gap // 2  # clear of the next chests' tags
        places.append((shown, place.move(0, number * TIED_STEP * field.height)))
    if laid := playback.laid[side]:
        scale = 1 if winner is None else WINNER_GROWS if side == winner else LOSER_SHRINKS
        places.append((laid, field.scale_by(scale)))
    for shown, place in places:
        if winner is not None and playback.beat is Beat.COLLECTING:
            place = around(layout.faces[winner].center, *field.scale_by(TIED_SIZE).size)
        page.put(krig_face(shown.card, t), place, key=("card", shown.number), role=Role.DECOR)
