"""The keys of a Krig record."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, Any
from weakref import WeakKeyDictionary

import tomli_w
from msgspec import Meta, Struct, field

from game.krig.match import KrigMatch, Mode, Reply, Team
from game.krig.modes.islands import ISLANDS
from game.krig.rules.cards import Card
from game.krig.rules.game import SIDES, Ending, Game
from game.refusal import Refusal, quoted
from saves.answer_text import answer_text, parse_answer, shared_card
from saves.deck_file import MOST_CARDS
from saves.keys import refuse_slips
from saves.settings import Name
from saves.text import Table, at, one_of, placed, table_of, toml_text, typed, words

MOST_BATTLES = 100_000

Members = Annotated[tuple[Name, ...], Meta(max_length=100)]
Limit = Annotated[int, Meta(ge=1, le=MOST_BATTLES)]

_REPLY = re.compile(r"\s*([0-9]{1,6})\s+([01])\s(.*)")


class _Ending(Struct, forbid_unknown_fields=True):
    minutes: Limit | None = None
    battles: Limit | None = None


class _Record(Struct):
    players: tuple[Name, Name]
    piles: tuple[Any, Any]
    reshuffles: list[Any] = []
    battles: Annotated[int, Meta(ge=0, le=MOST_BATTLES)] = 0
    rules: dict[str, Any] = {}
    mode: str = Mode.THINK
    island: Name | None = None
    members: tuple[Members, Members] = ((), ())
    computer: tuple[bool, bool] = (False, False)
    seconds: Annotated[float, Meta(ge=0, le=1e9)] = 0.0
    time_called: bool = False
    replies: list[str] = []
    ending: _Ending = field(default_factory=_Ending)


def read(table: Table) -> KrigMatch:
    refuse_slips(table, {"battles": int, "reshuffles": list})
    record = typed(table, _Record)
    for option in record.rules:
        raise Refusal("bad_option", f"rules: {quoted(option)} is not an option: Krig has none")
    mode = Mode(one_of(record.mode, list(Mode), "mode"))
    if mode is Mode.VOYAGE:
        record.island = one_of(record.island or "", [island.id for island in ISLANDS], "island")
    game = _replayed(record)
    bottom, top = (Team(record.players[s], record.members[s], record.computer[s]) for s in SIDES)
    replies = [_reply(text, place, game) for place, text in enumerate(record.replies)]
    return KrigMatch(
        (bottom, top), game, mode, island=record.island, replies=replies, seconds=record.seconds
    )


def draft(match: KrigMatch) -> Callable[[], str]:
    game, teams, replies = match.game, match.teams, tuple(match.replies)
    reshuffles = [tuple(side.reshuffles) for side in game.sides]
    spelling = _spellings.setdefault(game, _Spelling())
    head = {"game": "krig", "players": [team.name for team in teams]}
    extras: Table = {
        "mode": str(match.mode),
        "island": match.island,
        "members": [team.members for team in teams] if any(t.members for t in teams) else None,
        "computer": [team.computer for team in teams] if any(t.computer for t in teams) else None,
        "seconds": match.seconds,
        "time_called": game.time_called,
        "ending": table_of(game.ending),
    }
    tail = {"battles": len(game.history)} | {key: value for key, value in extras.items() if value}

    def spelt() -> str:
        sides = "".join(f"    {spelling.array(piles, '    ')},\n" for piles in reshuffles)
        return (
            toml_text(head)
            + f"piles = {spelling.array([side.dealt for side in game.sides])}\n"
            + f"reshuffles = [\n{sides}]\n"
            + (f"replies = {spelling.array(replies)}\n" if replies else "")
            + tomli_w.dumps(tail)
        )

    return spelt


class _Spelling:
    """A game's piles and replies as TOML, each spelt once however often the game is saved.

    They hold nothing that needs escaping, which tomli-w would look for letter by letter.
    """

    def __init__(self) -> None:
        self._lines: dict[int, tuple[object, str]] = {}  # by id, which holding the item keeps valid

    def array(self, items: Sequence[Reply | tuple[Card, ...]], indent: str = "") -> str:
        lines = [(self._lines.get(id(item)) or self._spell(item))[1] for item in items]
        return indent.join(["[\n", *lines, "]"]) if lines else "[]"

    def _spell(self, item: Reply | tuple[Card, ...]) -> tuple[object, str]:
        if isinstance(item, Reply):
            text = f"{item.battle} {item.side} {answer_text(item.answer)}"
        else:
            text = " ".join(map(str, item))
        return self._lines.setdefault(id(item), (item, f'    "{text}",\n'))


_spellings: WeakKeyDictionary[Game, _Spelling] = WeakKeyDictionary()


def _replayed(record: _Record) -> Game:
    piles = [_pile(record.piles[side], f"piles[{side}]") for side in SIDES]
    if sum(map(len, piles)) > MOST_CARDS:
        raise _too_many("piles")
    ending = Ending(record.ending.minutes, record.ending.battles)
    game = Game(piles, ending, _reshuffles(record.reshuffles or [[], []]))
    for number in range(1, record.battles + 1):
        if game.finished:
            message = f"battles: {record.battles} is more than the game lasts, {number - 1}"
            raise Refusal("too_many_battles", message)
        try:
            game.turn()
        except Refusal as refusal:
            raise placed(refusal, f"battle {number}") from None
        game.judge()
    if record.time_called:
        with at("time_called"):
            game.call_time()
    return game


def _reshuffles(sides: list[Any]) -> list[list[list[Card]]]:
    if len(sides) != len(SIDES) or not all(isinstance(piles, list) for piles in sides):
        raise Refusal("bad_key", 'reshuffles: expected a list for each side, as in [["1 2"], []]')
    return [
        [_pile(pile, f"reshuffles[{side}][{n}]") for n, pile in enumerate(sides[side])]
        for side in SIDES
    ]


def _pile(value: object, place: str) -> list[Card]:
    listed = words(value, place)
    if len(listed) > MOST_CARDS:
        raise _too_many(place)
    cards: list[Card] = []
    for word in listed:
        try:
            cards.append(shared_card(word))
        except Refusal as refusal:
            raise placed(refusal, f"{place}, card {len(cards) + 1}") from None
    return cards


def _too_many(place: str) -> Refusal:
    message = f"{place}: a deck may have at most {MOST_CARDS} cards"
    return Refusal("too_many_cards", message, most=MOST_CARDS)


def _reply(text: str, place: int, game: Game) -> Reply:
    with at(f"replies[{place}]"):
        parts = _REPLY.fullmatch(text)
        if not parts:
            raise Refusal("bad_answer", 'expected a battle, a side and an answer: "0 1 2 3 top"')
        if int(parts[1]) > len(game.history):
            raise Refusal("bad_answer", f"the game has not come to battle {parts[1]}")
        return Reply(int(parts[1]), int(parts[2]), parse_answer(parts[3]))
