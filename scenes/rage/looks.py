"""Rage's room, and how its players, teams and sentences are shown."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect, Surface

from assets.art import backdrops, cards
from assets.art.backdrops import USUAL_TABLE, TableLook
from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from assets.words import Words
from game.players import Player
from game.rage.match import RageMatch
from game.rage.rules.cards import Action, Move, RageCard
from game.rage.rules.options import Rules
from game.sentence import Sentence
from scenes.engine.app import App
from scenes.engine.layout import inset
from scenes.engine.page import Frame, Page
from scenes.engine.piece import Art, Backdrop, Motion, Role, art
from scenes.faces import face_of, name_of, short

# Who is at the table and how their things look, for the code that draws them.

BACK = art(cards.rage_back)


@dataclass(frozen=True, slots=True)
class Cast:
    t: Words
    names: Sequence[str]  # by seat, as are the faces
    faces: Sequence[Art]
    back: Art = BACK  # of a card


def cast_of(match: RageMatch, t: Words) -> Cast:
    names = [name_of(player, t) for player in match.players]
    return Cast(t, names, [face_of(player, seat) for seat, player in enumerate(match.players)])


# Rage's room, its teams' marks, and how each action card makes its entrance.

TABLE_TOP = 52  # units of floor around the table
MOST_NAMED = 2
TEAM_INKS = Ink.SKY, Ink.BAD, Ink.GOOD, Ink.GOLD


class Entrance(NamedTuple):
    sound: Effect = Effect.PLACE
    motion: Motion = Motion.POP  # of its token
    banner: str = ""


_ENTRANCES: dict[RageCard, Entrance] = {
    Action.PLUS_FIVE: Entrance(Effect.PLUS_FIVE),
    Action.MINUS_FIVE: Entrance(Effect.MINUS_FIVE, Motion.SHAKE),
    Action.CHANGE_TRUMP: Entrance(motion=Motion.FLIP),
    Action.NO_TRUMP: Entrance(Effect.NO_TRUMP, Motion.NONE),
    Action.JOKER: Entrance(Effect.JOKER, banner="drama.joker"),
}


def entrance(card: RageCard) -> Entrance:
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
    """The teams that get a mark. A team of one gets none, since it would only repeat the plate."""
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


def head_starts(t: Words, players: Sequence[Player], rules: Rules) -> str:
    """Who begins with how many points, as in "Ada (+10)", or nothing. Only a few are named."""
    starts = [
        f"{side_name(players, [seat], t)}\u00a0({t.signed(points)})"
        for seat, points in enumerate(rules.head_start)
        if points
    ]
    return ", ".join(starts if len(starts) <= MOST_NAMED else [*starts[:MOST_NAMED], "…"])


def sharing_help(t: Words, way: str, players: Sequence[Player], rivals: Sequence[int]) -> str:
    """`rivals` are the seats that people who play together are up against."""
    return t(f"help.sharing_{way}", rivals=side_name(players, rivals, t) if rivals else "…")


def move_name(move: Move, t: Words) -> str:
    return t.show(move.in_words)


# The coach's sentences in words.

LONGEST = 140  # characters that a corner of the table has room for


def in_words(sentences: Iterable[Sentence], players: Sequence[Player], t: Words) -> str:
    def worded(sentence: Sentence) -> str:
        seat = sentence.details.get("name")
        names = {"name": short(name_of(players[seat], t))} if isinstance(seat, int) else {}
        text = t(sentence.key, **{**sentence.details, **names})
        # A card may begin a sentence. So may a name, which stays as its owner wrote it.
        return text if text.startswith(tuple(names.values())) else text[:1].upper() + text[1:]

    return " ".join(map(worded, sentences))


@dataclass(frozen=True, slots=True)
class Reasons:
    """A detail for a sentence. It is worded whenever it is shown, so it follows the language."""

    app: App
    players: Sequence[Player]
    sentences: Sequence[Sentence]

    def __str__(self) -> str:
        players, t = self.players, self.app.words
        text = in_words(self.sentences, players, t)
        # If the text is too long, the first sentence goes, since the plate or the marked cards say
        # the same.
        return text if len(text) <= LONGEST else in_words(self.sentences[1:], players, t)
