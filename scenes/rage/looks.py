"""Rage's room, faces and names."""

from collections.abc import Sequence

from pygame import Rect, Surface

from assets.art import backdrops
from assets.words import Words
from game.players import Player
from game.rage.rules.cards import Move
from scenes.common.faces import name_of, short
from scenes.engine.layout import inset
from scenes.engine.page import Frame
from scenes.engine.sprites.piece import Backdrop


def table_top(size: tuple[int, int]) -> Rect:
    frame = Frame(size, 1)
    top = inset(frame.body, 110 * frame.unit, 0)
    return Rect(top.x, 52 * frame.unit, top.width, top.height - 130 * frame.unit)


def _paint_room(room: Surface) -> None:
    backdrops.arcade(room)
    backdrops.arcade_table(room.subsurface(table_top(room.size)))


ROOM = Backdrop(_paint_room)


def team_letter(number: int) -> str:
    return chr(ord("A") + number)


def side_name(players: Sequence[Player], seats: Sequence[int], t: Words) -> str:
    return t.listed(short(name_of(players[seat], t)) for seat in seats)


def move_name(move: Move, t: Words) -> str:
    return t.show(move.in_words)
