"""Puts the card back and the table that the players have chosen on a page."""

from collections.abc import Callable, Sequence
from functools import cache

from pygame import Surface

from assets.art import cards
from assets.art.tables import TABLES, TableLook
from game.arcade.looks import USUAL, Kind, worn
from game.profile import Profile
from scenes.app import App
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Backdrop, art


def dress(page: Page, app: App) -> None:
    """By the first person in the game who has chosen one. Between games, by who played last."""
    roster = app.store.players
    match = next(filter(None, (scene.match_in_play() for scene in app.stack)), None)
    people = [p for seat in match.players for p in seat.people] if match else [roster.latest()]
    profiles = [roster.profile(person) for person in people]
    if back := _chosen(profiles, Kind.BACK):
        page.card_back = art(cards.won_back, back)
    if (table := _chosen(profiles, Kind.TABLE)) and page.backdrop and page.backdrop.in_look:
        page.backdrop = _painted(page.backdrop.in_look, table)


def _chosen(profiles: Sequence[Profile], kind: Kind) -> str:
    return next(filter(None, (worn(profile, kind) for profile in profiles)), USUAL)


@cache  # the stage paints a backdrop again whenever it is given another object
def _painted(paint: Callable[[Surface, TableLook], None], name: str) -> Backdrop:
    return Backdrop(lambda surface: paint(surface, TABLES[name]))
