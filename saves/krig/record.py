"""The keys of a Krig record."""

import re
from typing import Annotated, Any

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.krig.match import KrigMatch
from game.krig.modes import MODES, Mode, QuickDraw, Think
from game.krig.parrot import the_parrot
from game.krig.rules.cards import Card
from game.krig.rules.game import SIDES, AgreedLength, Game
from game.krig.score import Measure, Reply
from game.players import Level, Player
from game.refusal import Refusal, quoted
from saves.keys import refuse_slips
from saves.krig.answer_text import answer_text, parse_answer
from saves.krig.piles import pile_text, read_pile, read_piles
from saves.text import Name, TomlTable, at, one_of, placed, table_of, typed

LONGEST_ENDING = 100_000

Members = Annotated[tuple[Name, ...], Meta(max_length=100)]
Limit = Annotated[int, Meta(ge=1, le=LONGEST_ENDING)]
Lead = Annotated[int, Meta(ge=0, le=1_000_000)]

_KEYS = {"battles": int, "reshuffles": list, "won_by": str, "head_start": list, "penalty": int}
_PARROT_NAMES = "The parrot", "Papegøyen", "Papukaija"
_REPLY = re.compile(r"\s*([0-9]{1,9})\s+([01])\s(.*)")


class _Ending(Struct, forbid_unknown_fields=True):
    minutes: Limit | None = None
    battles: Limit | None = None


class _KrigKeys(Struct):
    players: tuple[Name, Name]
    piles: tuple[Any, Any]
    reshuffles: list[Any] = []
    battles: Annotated[int, Meta(ge=0)] = 0
    won_by: str = Measure.CARDS
    head_start: tuple[Lead, Lead] = (0, 0)
    penalty: Limit | None = None
    rules: dict[str, Any] = {}
    mode: str = Think.id
    own_deck: bool = False
    members: tuple[Members, Members] = ((), ())
    computer: tuple[bool, bool] = (False, False)
    seconds: Annotated[float, Meta(ge=0, le=1e15)] = 0.0
    time_called: bool = False
    stopped: bool = False
    replies: list[str] = []
    ending: _Ending = field(default_factory=_Ending)


def read(table: TomlTable) -> KrigMatch:
    refuse_slips(table, _KEYS)
    record = typed(table, _KrigKeys)
    for option in record.rules:
        raise Refusal("bad_option", f"rules: {quoted(option)} is not an option: Krig has none")
    mode = _mode(table, record)
    won_by = Measure(one_of(record.won_by, list(Measure), "won_by"))
    game = _replayed(record)
    players = [_player(record, side, mode) for side in SIDES]
    replies = [_reply(text, place, game) for place, text in enumerate(record.replies)]
    terms = mode, won_by, record.head_start, record.own_deck
    return KrigMatch(players, game, *terms, replies, record.seconds)


def write(match: KrigMatch) -> TomlTable:
    game, players, replies = match.game, match.players, tuple(match.replies)
    reshuffles = [tuple(side.reshuffles) for side in game.sides]
    members = [[member.plain_name for member in player.members] for player in players]
    computer = [player.computer for player in players]
    extras: TomlTable = {
        "mode": match.mode.id,
        **{key: str(getattr(match.mode, key)) for key in match.mode.options},
        "won_by": None if match.won_by is Measure.CARDS else str(match.won_by),
        "head_start": list(match.head_start) if any(match.head_start) else None,
        "penalty": match.mode.penalty if isinstance(match.mode, QuickDraw) else None,
        "own_deck": match.own_deck,
        "members": members if any(members) else None,
        "computer": computer if any(computer) else None,
        "seconds": match.seconds,
        "time_called": game.time_called,
        "stopped": game.stopped,
        "replies": replies and (lambda: [_reply_text(reply) for reply in replies]),
        "ending": table_of(game.ending),
    }
    return {
        "piles": lambda: [pile_text(side.dealt) for side in game.sides],
        "reshuffles": lambda: [[pile_text(pile) for pile in piles] for piles in reshuffles],
        "battles": len(game.history),
    } | {key: value for key, value in extras.items() if value}


def _reply_text(reply: Reply) -> str:
    return f"{reply.battle} {reply.side} {answer_text(reply.answer)}"


def _mode(table: TomlTable, record: _KrigKeys) -> Mode:
    """The record's mode, set up from that mode's keys. The keys of other modes are ignored."""
    kind = MODES[one_of(record.mode, MODES, "mode")]
    if kind is QuickDraw:
        return QuickDraw(record.penalty)
    options = kind.options.items()
    return kind(
        **{key: one_of(typed(table.get(key, ""), str, key), of, key) for key, of in options}
    )


def _player(record: _KrigKeys, side: int, mode: Mode) -> Player:
    name, members = record.players[side], tuple(map(Player, record.members[side]))
    if not record.computer[side]:
        return Player(name, members=members)
    # Format 1 stored a character's name in the language of its day.
    parrot = the_parrot(Level.NORMAL)
    character = mode.character() or (parrot if name in _PARROT_NAMES else None)
    if character:
        return replace(character, name=name, members=members)
    return Player(name, parrot.level, face=parrot.face, members=members)


def _replayed(record: _KrigKeys) -> Game:
    piles = read_piles(record.piles)
    ending = AgreedLength(record.ending.minutes, record.ending.battles)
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
    if record.stopped and not game.finished:
        game.stop()
    return game


def _reshuffles(sides: list[Any]) -> list[list[tuple[Card, ...]]]:
    if len(sides) != len(SIDES) or not all(isinstance(piles, list) for piles in sides):
        raise Refusal("bad_key", 'reshuffles: expected a list for each side, as in [["1 2"], []]')
    return [
        [read_pile(pile, f"reshuffles[{side}][{n}]") for n, pile in enumerate(sides[side])]
        for side in SIDES
    ]


def _reply(text: str, place: int, game: Game) -> Reply:
    with at(f"replies[{place}]"):
        parts = _REPLY.fullmatch(text)
        if not parts:
            raise Refusal("bad_answer", 'expected a battle, a side and an answer: "0 1 2 3 top"')
        if int(parts[1]) > len(game.history):
            raise Refusal("bad_answer", f"the game has not come to battle {parts[1]}")
        return Reply(int(parts[1]), int(parts[2]), parse_answer(parts[3]))
