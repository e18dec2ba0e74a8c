"""Rage's room, faces and names."""

from collections.abc import Sequence

from pygame import Rect, Surface

from assets.art import backdrops, figures
from assets.words import Words
from game.rage.match import Level, Player
from game.rage.rules.cards import Move
from scenes.common.faces import short
from scenes.engine.layout import inset
from scenes.engine.page import Frame
from scenes.engine.sprites.piece import Art, Backdrop, art


def table_top(size: tuple[int, int]) -> Rect:
    frame = Frame(size, 1)
    top = inset(frame.body, 110 * frame.unit, 0)
    return Rect(top.x, 52 * frame.unit, top.width, top.height - 130 * frame.unit)


def _paint_room(room: Surface) -> None:
    backdrops.arcade(room)
    backdrops.arcade_table(room.subsurface(table_top(room.size)))


ROOM = Backdrop(_paint_room)


def face_of(level: Level | None, seat: int) -> Art:
    return art(figures.robot, level, seat) if level else art(figures.person, seat)


def robot_name(level: Level, earlier: Sequence[Player], t: Words) -> str:
    """The first of its level's names that nobody at the table has."""
    names = t(f"robot.{level}").split()
    return next((n for n in names if all(n != player.name for player in earlier)), names[0])


def team_letter(number: int) -> str:
    return chr(ord("A") + number)


def side_name(players: Sequence[Player], seats: Sequence[int], t: Words) -> str:
    return t.listed(short(players[seat].name) for seat in seats)


def move_name(move: Move, t: Words) -> str:
    return t.show(move.in_words)
