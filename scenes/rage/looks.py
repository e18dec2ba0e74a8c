"""Rage's room, its teams' marks, and how each action card makes its entrance."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from assets.art import backdrops
from assets.art.tables import USUAL_TABLE, TableLook
from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from assets.words import Words
from game.players import Player
from game.rage.rules.cards import Action, Card, Move
from game.rage.rules.options import Rules
from scenes.common.faces import name_of, short
from scenes.engine.layout import inset
from scenes.engine.page import Frame, Page
from scenes.engine.sprites.piece import Backdrop, Motion, Role

TABLE_TOP = 52  # units of floor around the table
TEAM_INKS = Ink.SKY, Ink.BAD, Ink.GOOD, Ink.GOLD


class Entrance(NamedTuple):
    sound: Effect = Effect.PLACE
    motion: Motion = Motion.POP  # of its token
    banner: str = ""


_ENTRANCES: dict[Card, Entrance] = {
    Action.PLUS_FIVE: Entrance(Effect.PLUS_FIVE),
    Action.MINUS_FIVE: Entrance(Effect.MINUS_FIVE, Motion.SHAKE),
    Action.CHANGE_TRUMP: Entrance(motion=Motion.FLIP),
    Action.NO_TRUMP: Entrance(Effect.NO_TRUMP, Motion.NONE),
    Action.JOKER: Entrance(Effect.JOKER, banner="drama.joker"),
}


def entrance(card: Card) -> Entrance:
    return _ENTRANCES.get(card, Entrance())


def table_top(size: tuple[int, int]) -> Rect:
    frame = Frame(size, 1)
    top = inset(frame.body, frame.px(110), 0)
    height = top.height - frame.px(TABLE_TOP + 78)
    return Rect(top.x, frame.px(TABLE_TOP), top.width, height)


def _paint_room(room: Surface, look: TableLook = USUAL_TABLE) -> None:
    backdrops.arcade(room)
    backdrops.arcade_table(room.subsurface(table_top(room.size)), look)


ROOM = Backdrop(_paint_room, in_look=_paint_room)


def marked_teams(rules: Rules) -> list[tuple[int, ...]]:
    """A record may have teams of one. Their marks and totals would only repeat the plates."""
    return [team for team in rules.teams if len(team) > 1]


def team_of(rules: Rules, seat: int) -> int | None:
    return next((number for number, team in enumerate(marked_teams(rules)) if seat in team), None)


def team_letter(number: int) -> str:
    return chr(ord("A") + number)


def put_team_mark(page: Page, team: int, rect: Rect, key: Hashable) -> None:
    """A letter on a colour, so that neither is the only cue."""
    page.plate(rect, TEAM_INKS[team], role=Role.COVER, key=(key, "ground"))
    page.text(team_letter(team), rect, 0.8, Ink.DARK, weight=Weight.BLACK, key=key)


def side_name(players: Sequence[Player], seats: Sequence[int], t: Words) -> str:
    return t.listed(short(name_of(players[seat], t)) for seat in seats)


def move_name(move: Move, t: Words) -> str:
    return t.show(move.in_words)
