"""All that is public, put together."""

from dataclasses import replace

from assets.art import cards
from game.rage.rules.cards import Action, Suit
from game.rage.rules.round import Phase
from game.rage.rules.view import View
from scenes.common.staging import put_burst
from scenes.engine.page import Page
from scenes.engine.sprites.piece import art
from scenes.rage.cast import Cast
from scenes.rage.table.layout import Layout
from scenes.rage.table.playback import Beat, Playback
from scenes.rage.table.public import staging
from scenes.rage.table.public.panels import put_counts, put_rim, put_trump
from scenes.rage.table.public.plates import plate_of, put_plate
from scenes.rage.table.public.trick import (
    put_bid_chips,
    put_collection,
    put_empty_places,
    put_trick,
)


def at_the_last_trick(view: View) -> View:
    """With that trick on the table again, and so with its own suit and trump."""
    return replace(view, trick=view.tricks[-1], turned_up=())


def put_surroundings(page: Page, cast: Cast, layout: Layout, view: View, shown: Playback) -> None:
    if view.trump:
        put_rim(page, view.trump)
    if shown.beat is Beat.DEALING:  # first, so that the backs slide in under plates and hands
        staging.put_deal(page, cast, layout, view)
    put_counts(page, cast.t, layout.counts, view, shown.points.shown)
    put_trump(page, cast, layout.trump, view)
    for seat in range(view.seats):
        plate = plate_of(cast, view, seat, shown.points[seat], lit=seat == shown.lit)
        put_plate(page, cast.t, layout.plates[seat], plate)


def put_felt(page: Page, cast: Cast, layout: Layout, view: View, shown: Playback) -> None:
    trick = "trick", view.round_number, len(view.tricks)
    if shown.beat is Beat.DEALING:
        return
    if shown.beat is Beat.SCORING:
        staging.put_points(page, cast.t, layout, view)
    elif shown.beat is Beat.COLLECTING:
        put_collection(page, cast, layout, view.trick, trick)
    elif view.phase is Phase.BIDDING:
        put_bid_chips(page, cast, layout, view)
    elif shown.beat is not Beat.LUCK:
        if shown.moment:
            put_burst(page, layout.played[shown.moment.seat])
        put_trick(page, cast, layout, view.trick, trick, shown.flight)


def put_moment(page: Page, cast: Cast, layout: Layout, shown: Playback) -> None:
    """What lies over everything else."""
    if shown.action:
        staging.put_action(page, cast.t, layout, shown.action)
    if shown.moment:
        staging.put_drama(page, cast, layout, shown.moment)


def put_upcoming(page: Page, cast: Cast, layout: Layout) -> None:
    put_empty_places(page, cast, layout)
    page.glow(layout.played[0], None)
    for suit in Suit:
        put_rim(page, suit)
        page.put(art(cards.suit_blank, suit), layout.played[0])
    for action in Action:
        page.put(art(cards.rage_face, action, " ", None), layout.played[0])
