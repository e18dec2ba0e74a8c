"""The keys of a Krig record."""

import re
from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from game.krig.match import KrigMatch, Mode, Reply
from game.krig.modes.islands import ISLANDS
from game.krig.rules.cards import Card
from game.krig.rules.game import SIDES, Ending, Game
from game.players import Level, Player
from game.refusal import Refusal, quoted
from saves.answer_text import answer_text, parse_answer, shared_card
from saves.deck_file import MOST_CARDS
from saves.keys import refuse_slips
from saves.text import Name, Table, at, one_of, placed, table_of, typed, words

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
    players = [_player(record, side) for side in SIDES]
    replies = [_reply(text, place, game) for place, text in enumerate(record.replies)]
    return KrigMatch(
        players, game, mode, island=record.island, replies=replies, seconds=record.seconds
    )


def write(match: KrigMatch) -> Table:
    game, players, replies = match.game, match.players, tuple(match.replies)
    reshuffles = [tuple(side.reshuffles) for side in game.sides]
    members = [[member.plain_name for member in player.members] for player in players]
    computer = [player.computer for player in players]
    extras: Table = {
        "mode": str(match.mode),
        "island": match.island,
        "members": members if any(members) else None,
        "computer": computer if any(computer) else None,
        "seconds": match.seconds,
        "time_called": game.time_called,
        "replies": replies and (lambda: [_reply_text(reply) for reply in replies]),
        "ending": table_of(game.ending),
    }
    return {
        "piles": lambda: [_pile_text(side.dealt) for side in game.sides],
        "reshuffles": lambda: [[_pile_text(pile) for pile in piles] for piles in reshuffles],
        "battles": len(game.history),
    } | {key: value for key, value in extras.items() if value}


def _pile_text(pile: Sequence[Card]) -> str:
    return " ".join(map(str, pile))


def _reply_text(reply: Reply) -> str:
    return f"{reply.battle} {reply.side} {answer_text(reply.answer)}"


def _player(record: _Record, side: int) -> Player:
    members = tuple(Player(name) for name in record.members[side])
    if record.computer[side]:
        return Player(record.players[side], Level.NORMAL, face="parrot", members=members)
    return Player(record.players[side], members=members)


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
