"""The table's rim and its two top corners: the round's counts, and trump. Lengths are units."""

from pygame import Rect

from assets.art import backdrops, cards, icons
from assets.art.palette import SUIT_COLOURS
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.rage.rules.cards import Action, Suit
from game.rage.rules.view import View
from scenes.common.faces import rage_face
from scenes.engine.layout import CARD_SHAPE, columns, cut_bottom, cut_left, inset, rows, within
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import Art, Motion, Role, art
from scenes.rage.cast import Cast
from scenes.rage.looks import marked_teams, put_team_mark, table_top

PADDING, SPACE = 5, 4
LIGHT_STEP, FLIP_SECONDS = 0.04, 0.4
LABEL, VALUE = 0.75, 1.1  # ems


def put_rim(page: Page, trump: Suit) -> None:
    """The light runs round the table."""
    table = table_top(page.window.size)
    places = backdrops.rim_places(table.size)
    for number, place in enumerate(places):
        light = art(backdrops.lit_rim, SUIT_COLOURS[trump], places[0].width, number)
        delay = LIGHT_STEP * (number + 1)
        page.put(light, place.move(table.topleft), delay=delay, role=Role.DECOR)


def put_counts(page: Page, t: Words, rect: Rect, view: View, points: list[int]) -> None:
    """The round, the bids against the tricks to be had, and each team's total."""
    page.plate(rect, Ink.BAR)
    inside = inset(rect, page.px(PADDING))
    if teams := marked_teams(view.rules):
        strip, inside = cut_bottom(inside, inside.height * 0.36)
        _put_teams(page, t, strip, [sum(points[seat] for seat in team) for team in teams])
    known = [bid for bid in view.bids if bid is not None]
    bids = sum(known) if len(known) == sum(view.has_bid) else "?"
    counts = (
        ("rage.round", view.round_number + 1, len(view.rules.hand_sizes)),
        ("rage.bids_in_all", bids, view.hand_size),
    )
    for place, (label, part, whole) in zip(columns(inside, 2), counts, strict=True):
        _put_count(page, place, t(label), t("so_many_of", part=part, whole=whole))


def _put_count(page: Page, rect: Rect, label: str, count: str) -> None:
    above, below = rows(rect, (LABEL, VALUE))
    page.text(label, above, LABEL, Ink.DIM)
    page.text(count, below, VALUE, weight=Weight.BLACK)


def _put_teams(page: Page, t: Words, rect: Rect, totals: list[int]) -> None:
    for team, (cell, total) in enumerate(zip(columns(rect, len(totals)), totals, strict=True)):
        words = page.width_of(t.show(total), VALUE) + page.px(SPACE)
        side = min(page.px(24), cell.width * 0.4)
        cell = inset(cell, max(0, cell.width - side - words) / 2, 0)
        mark, number = cut_left(cell, side)
        put_team_mark(page, team, within(mark), ("team", team))
        page.name(t.show(total), number, VALUE, Ink.GOLD)


def put_trump(page: Page, cast: Cast, rect: Rect, view: View) -> None:
    t = cast.t
    page.plate(rect, Ink.BAR)
    inside = inset(rect, page.px(PADDING))
    card, facts = cut_left(
        inside, min(inside.height * CARD_SHAPE, inside.width * 0.25), page.px(SPACE)
    )
    face, card = _trump_card(cast, view), within(card, CARD_SHAPE)
    page.put(face, card, key="trump card", motion=Motion.FLIP, back=cast.back, seconds=FLIP_SECONDS)
    if face is cast.back:  # it is yet to be turned up
        page.text(t("rage.trump"), facts, LABEL, Ink.DIM, LEFT)
        return
    lines = [("rage.trump", view.trump)]
    lines += [("rage.suit", view.trick.suit)] if view.trick.suit else []
    for line, (label, suit) in zip(rows(facts, len(lines)), lines, strict=True):
        _put_suit(page, t, line, label, suit)


def _put_suit(page: Page, t: Words, rect: Rect, label: str, suit: Suit | None) -> None:
    words, value = cut_left(rect, rect.width * 0.3, page.px(SPACE) / 2)
    page.text(t(label), words, LABEL, Ink.DIM, LEFT)
    if suit:
        badge, value = cut_left(value, min(value.height, page.px(32)), page.px(SPACE))
        page.put(art(icons.suit_badge, suit), within(badge), key=label, motion=Motion.POP)
    page.text(t.show(suit) if suit else t("rage.no_trump"), value, VALUE, align=LEFT)


def _trump_card(cast: Cast, view: View) -> Art:
    """The card that was turned up for trump, or for a chosen trump a card with no number."""
    if not view.trump:
        return rage_face(Action.NO_TRUMP, cast.t) if all(view.has_bid) else cast.back
    if view.turned_up and view.turned_up[-1].suit is view.trump:
        return rage_face(view.turned_up[-1], cast.t)
    return art(cards.suit_blank, view.trump)
