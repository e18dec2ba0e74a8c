"""What lies on the ship's deck: the piles, the cards in battle, the sides' plates and the clock."""

import math

from pygame import Rect

from assets.art import cards
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.match import KrigMatch, Mode
from game.krig.modes.score import Score
from game.krig.rules.cards import PARROT
from game.krig.rules.game import SIDES, WAR_CARDS, View
from scenes.common.faces import krig_face, name_of
from scenes.engine.layout import CARD_SHAPE, around, columns, cut_left, cut_top, inset, rows, within
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import Motion, Role, art
from scenes.krig.looks import face_of
from scenes.krig.table.layout import Layout
from scenes.krig.table.playback import COLLECTING, LAYING

BACK = art(cards.krig_back)


def put_piles(page: Page, layout: Layout, view: View, reshuffling: tuple[int, ...]) -> None:
    for side in SIDES:
        main, collection = layout.main_piles[side], layout.collection_piles[side]
        for place, count in (
            (main, view.main_piles[side]),
            (collection, view.collection_piles[side]),
        ):
            _put_pile(page, place, count)
        for card in range(5 * (side in reshuffling)):
            key = "reshuffle", side, card
            page.put(BACK, main, key=key, origin=collection, delay=card * 0.05, role=Role.DECOR)


def _put_pile(page: Page, place: Rect, count: int) -> None:
    group = tuple(place)
    page.put(art(cards.card_slot), place, role=Role.DECOR)
    for layer in range(min(3, math.ceil(count / 8))):
        page.put(BACK, place.move(layer * 2 * page.unit, -layer * 3 * page.unit), group=group)
    badge = around(place.center, 2.4 * page.em, 1.5 * page.em)
    badge.bottom = place.bottom
    page.plate(badge, Ink.BAR, role=Role.COVER)
    page.text(str(count), badge, 1.05, key=group, motion=Motion.HOP)


def put_battle(
    page: Page, t: Words, layout: Layout, view: View, pot: int, winner: int | None, collected: bool
) -> None:
    """`pot` tells one pot's sprites from the next's."""
    for side in SIDES:
        if not view.table or collected:
            page.put(art(cards.card_slot), within(layout.fields[side], CARD_SHAPE), role=Role.DECOR)
        laid = layout.laid(side, view.table)
        fresh = len(laid) - 1 - (view.table[-1].face_down[side] if laid else 0)
        for number, (place, battle) in enumerate(laid):
            if collected and len(laid) > WAR_CARDS + 1 and battle is None:
                continue  # shrinking every card of a long war at once would drop frames
            if side == winner and number == len(laid) - 1 and not collected:
                page.glow(place, "winner")
            # The sides lay and move their cards by turns, but turn them up together.
            late = LAYING / 2 if battle is None else 1 / 60
            seconds = 0.1 if number < fresh else 0.2 if battle is None else 0.28
            page.put(
                BACK if battle is None else krig_face(view.table[battle].cards[side], t),
                layout.collection_piles[winner] if collected and winner is not None else place,
                key=("laid", side, number, pot),
                origin=layout.main_piles[side],
                back=BACK,
                motion=Motion.NONE if battle is None else Motion.FLIP,
                delay=max(0, number - fresh) * LAYING + side * late + 0.02,
                lag=0.02 + 0.09 * side,
                seconds=COLLECTING if collected else seconds,
                role=Role.DECOR if collected else Role.FIGURE,
                group=("laid", side),
                fanned=True,
            )


def put_upcoming(page: Page, t: Words, layout: Layout, match: KrigMatch) -> None:
    place = within(layout.fields[0], CARD_SHAPE)
    dealt = {card for side in match.game.sides for card in side.dealt}
    page.put(BACK, place)
    for colour in {card.colour for card in dealt if card.colour}:
        page.put(art(cards.krig_blank, colour), place)
    page.glow(place, None)
    page.put(krig_face(PARROT, t), place)


def put_plate(
    page: Page, t: Words, rect: Rect, match: KrigMatch, side: int, view: View, score: Score
) -> None:
    portrait, inside = cut_left(page.plate(rect), 70 * page.unit, 4 * page.unit)
    page.put(face_of(match, side), within(portrait))
    heading, inside = cut_top(inside, inside.height * 0.48)
    page.name(name_of(match.players[side], t), heading, 1.15, align=LEFT)
    held = view.main_piles[side] + view.collection_piles[side]
    facts = [("cards", str(held))]
    if match.mode is Mode.QUICK_DRAW:
        facts.append(("coin", str(score.points)))
    elif match.mode is not Mode.CLASSIC:
        facts.append(("star", str(score.stars)))
    places = columns(inside, (1, 1.35))
    for number, (place, (icon, value)) in enumerate(zip(places, facts, strict=False)):
        badge, figure = cut_left(place, 28 * page.unit, 3 * page.unit)
        page.icon(icon, badge)
        key = "fact", side, number
        page.text(value, figure, 1.2, Ink.GOLD, LEFT, Weight.BLACK, key=key, motion=Motion.HOP)


def clock_seconds(match: KrigMatch) -> int:
    """What is left of an agreed time, or else the time played."""
    minutes = match.game.ending.minutes
    return max(0, math.ceil(minutes * 60 - match.seconds)) if minutes else int(match.seconds)


def put_clock(page: Page, t: Words, rect: Rect, match: KrigMatch, battle: int) -> None:
    minutes, seconds = divmod(clock_seconds(match), 60)
    above, below = rows(page.plate(rect, Ink.BAR), (3, 2))
    above = around(above.center, min(above.width, 2 * above.height + 3 * page.em), above.height)
    badge, time = cut_left(above, above.height)
    page.icon("clock", inset(badge, 4 * page.unit))
    ink = Ink.BAD if match.game.ending.minutes and not minutes else Ink.TEXT
    page.text(f"{minutes}:{seconds:02}", time, 1.45, ink, weight=Weight.BLACK)
    limit = match.game.ending.battles
    words = t("krig.battle", number=battle)
    if limit and battle <= limit:
        words = t("krig.battle_of", number=battle, limit=limit)
    page.text(words, below, 0.8, Ink.DIM)
