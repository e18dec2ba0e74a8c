"""The cards on the ship's deck: the piles, and those in battle."""

import math
from collections.abc import Iterable

from pygame import Rect

from assets.art import cards
from assets.theme import Ink
from assets.words import Words
from game.krig.rules.cards import PARROT, Colour
from game.krig.rules.game import SIDES, WAR_CARDS
from scenes.common.faces import krig_face
from scenes.common.staging import put_burst
from scenes.engine.layout import around
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Art, Motion, Role, art
from scenes.krig.looks import BACK
from scenes.krig.table.layout import Layout, battles_laid
from scenes.krig.table.playback import COLLECTING, LAYING, Moment, Playback

SLOT, SHADE = art(cards.card_slot), art(cards.card_shade)
ONE_WAR = 1 + WAR_CARDS  # the cards that each side has laid in it
MOST_LAYERS = 3
LAYER_STEP = 2, -3  # units
# In seconds.
RESHUFFLE_STEP = 0.05
NUDGE, SLIDE, FLIP = 0.1, 0.2, 0.28
FIRST_CARD_WAITS = 0.02
TOP_SIDE_LAGS = 0.09  # so that the two sides' cards are not all moved in one frame
A_FRAME = 1 / 60


def put_piles(page: Page, layout: Layout, playback: Playback) -> None:
    for side, held in enumerate(playback.view.sides):
        main, collection = layout.main_piles[side], layout.collection_piles[side]
        _put_pile(page, main, held.main_pile)
        _put_pile(page, collection, held.collection_pile)
        for card in range(5 * (side in playback.reshuffling)):
            key, delay = ("reshuffle", side, card), card * RESHUFFLE_STEP
            page.put(_back(page), main, key=key, origin=collection, delay=delay, role=Role.DECOR)


def _put_pile(page: Page, place: Rect, count: int) -> None:
    group = tuple(place)
    badge = around(place.center, page.px(ems=2.2), page.px(ems=1.35))
    if badge.height > 0.5 * place.height:
        place = place.move(-badge.width / 2, 0)
        badge.left = place.right
    else:
        badge.bottom = place.bottom
    page.put(SLOT, place, role=Role.DECOR)
    for layer in range(min(MOST_LAYERS, math.ceil(count / 8))):
        step = [page.px(layer * units) for units in LAYER_STEP]
        page.put(_back(page), place.move(step), group=group)
    page.plate(badge, Ink.BAR, role=Role.COVER)
    page.text(str(count), badge, key=group, motion=Motion.HOP)


def put_battle(page: Page, t: Words, layout: Layout, playback: Playback) -> None:
    view, verdict = playback.view, playback.verdict
    for side in SIDES:
        if not view.table or playback.moment is Moment.COLLECTING:
            page.put(SLOT, layout.slot(side), role=Role.DECOR)
        if verdict and verdict.taken and playback.moment in (Moment.SPOILS, Moment.COLLECTING):
            _put_taken(page, t, layout, playback, side)
        elif view.table:
            _put_laid(page, t, layout, playback, side)


def _put_laid(page: Page, t: Words, layout: Layout, playback: Playback, side: int) -> None:
    table, verdict = playback.view.table, playback.verdict
    laid = layout.laid(side, table)
    fresh = len(laid) - 1 - table[-1].face_down[side]
    if table[-1].cards[side].is_parrot and playback.moment is not Moment.LAYING:
        put_burst(page, laid[-1][0], spread=1.9)
    for number, (place, battle) in enumerate(laid):
        if verdict and verdict.outcome.winner == side and number == len(laid) - 1:
            page.glow(place, "winner")
        # The sides lay their cards by turns, but turn them up together.
        late = LAYING / 2 if battle is None else A_FRAME
        page.put(
            _back(page) if battle is None else krig_face(table[battle].cards[side], t),
            place,
            key=("laid", side, number, playback.pot),
            origin=layout.main_piles[side],
            back=_back(page),
            motion=Motion.NONE if battle is None else Motion.FLIP,
            delay=FIRST_CARD_WAITS + max(0, number - fresh) * LAYING + side * late,
            lag=FIRST_CARD_WAITS + side * TOP_SIDE_LAGS,
            seconds=NUDGE if number < fresh else SLIDE if battle is None else FLIP,
            group=("laid", side),
            fanned=True,
        )
        if battle is not None and number < fresh:  # it tied, and only the last card counts now
            key = "shade", side, number, playback.pot
            page.put(SHADE, place, key=key, role=Role.DECOR, delay=SLIDE, seconds=NUDGE)


def _put_taken(page: Page, t: Words, layout: Layout, playback: Playback, side: int) -> None:
    """A side's cards of a pot that is won: spread out to be seen, or on their way to the winner."""
    assert playback.verdict and playback.verdict.taken
    taken, collecting = playback.verdict.taken, playback.moment is Moment.COLLECTING
    battles = battles_laid(side, playback.view.table)
    places = layout.spread(side, len(battles))
    for number, card in enumerate(taken.laid[side]):
        was_up = battles[number] is not None
        if collecting and len(battles) > ONE_WAR and not was_up:
            continue  # moving every card of a long war at once would drop frames
        face = krig_face(card, t) if was_up or number < playback.turned_over else _back(page)
        page.put(
            face,
            layout.collection_piles[taken.side] if collecting else places[number],
            key=("laid", side, number, playback.pot),
            motion=Motion.FLIP,
            lag=FIRST_CARD_WAITS + side * TOP_SIDE_LAGS,
            seconds=COLLECTING if collecting else SLIDE,
            role=Role.DECOR if collecting else Role.FIGURE,
        )


def put_upcoming(page: Page, t: Words, layout: Layout, colours: Iterable[Colour]) -> None:
    page.glow(layout.slot(0), None)
    page.put(SLOT, layout.slot(0))
    blanks = [art(cards.krig_blank, colour) for colour in colours]
    for place in layout.slot(0), layout.spread(0, ONE_WAR)[0]:
        for picture in _back(page), SHADE, *blanks, krig_face(PARROT, t):
            page.put(picture, place)


def _back(page: Page) -> Art:
    return page.card_back or BACK
