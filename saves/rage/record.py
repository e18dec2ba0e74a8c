"""The keys of a Rage record."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.players import Level, Player
from game.rage.match import Hands, RageMatch
from game.rage.rules.cards import RageCard, completed_deck, parse_card, parse_move
from game.rage.rules.game import RageGame
from game.rage.rules.options import HOUSE_RULES, Rules
from game.refusal import Refusal, quoted
from saves.keys import OPTIONS, refuse_slips, refuse_stray_options
from saves.text import Name, TomlTable, at, folded, one_of, placed, table_of, typed, words

PERSON = "person"
# If a record sets several of these keys, the first one holds.
HANDS = {"open_hands": Hands.OPEN, "team_corners": Hands.TEAM_CORNERS, "corners": Hands.CORNERS}

Count = Annotated[int, Meta(ge=0, le=1_000_000)]


class _RageKeys(Struct):
    players: list[Name]
    rules: dict[str, Any] = {}
    rounds: list[dict[str, Any]] = []
    played_by: list[str] | None = None
    shuffles: list[Any] = []
    open_hands: bool = False
    corners: bool = False
    team_corners: bool = False
    card_list: bool = False
    hints_allowed: bool = True
    no_hints: set[Count] = set()
    hints_used: Count = 0
    take_backs: Count = 0
    helped: set[Count] = set()
    stand_ins: set[Count] = set()
    last_round: int | None = None


def read(table: TomlTable) -> RageMatch:
    refuse_slips(table, {"rules": dict, "rounds": list})
    refuse_stray_options(table)
    record = typed(table, _RageKeys)
    seats, rules = len(record.players), _rules(folded(record.rules))
    rules.check(seats)
    sizes = rules.hand_sizes
    last = len(sizes) if record.last_round is None else record.last_round
    if not 1 <= last <= len(sizes):
        raise Refusal("bad_key", f"last_round: expected a round from 1 to {len(sizes)}")
    game = RageGame(seats, replace(rules, hand_sizes=sizes[:last]))
    for number, round_ in enumerate(record.rounds, 1):
        _replay(game, folded(round_), f"round {number}")
    game.shuffles = _settled(game, record.shuffles)
    for key in "stand_ins", "no_hints", "helped":
        if any(seat >= seats for seat in getattr(record, key)):
            raise Refusal("bad_key", f"{key}: expected seats from 0 to {seats - 1}")
    had_help = record.hints_used or record.take_backs
    return RageMatch(
        _players(record),
        game,
        hands=next((way for key, way in HANDS.items() if getattr(record, key)), Hands.CURTAIN),
        card_list=record.card_list,
        no_hints=frozenset(record.no_hints if record.hints_allowed else range(seats)),
        hints=record.hints_used,
        take_backs=record.take_backs,
        helped=record.helped or set(range(seats) if had_help else ()),
        stand_ins=record.stand_ins,
        dropped_rounds=sizes[last:],
    )


def write(match: RageMatch) -> TomlTable:
    rounds = [(round_.deck, tuple(round_.moves)) for round_ in match.game.rounds]
    table: TomlTable = {
        "played_by": [str(player.level or PERSON) for player in match.players],
        **{key: match.hands is way for key, way in HANDS.items()},
        "card_list": match.card_list,
        "hints_allowed": len(match.no_hints) < len(match.players),
        "hints_used": match.hints,
        "take_backs": match.take_backs,
        "rules": table_of(match.agreed_rules),
    }
    if match.helped:
        table["helped"] = sorted(match.helped)
    if match.stand_ins:
        table["stand_ins"] = sorted(match.stand_ins)
    if match.no_hints and table["hints_allowed"]:
        table["no_hints"] = sorted(match.no_hints)
    if match.dropped_rounds:
        table["last_round"] = len(match.game.rules.hand_sizes)

    def spelt() -> list[TomlTable]:
        return [{"deck": _spelt(deck), "moves": _spelt(moves)} for deck, moves in rounds]

    if shuffles := list(match.game.shuffles):
        table["shuffles"] = lambda: [_spelt(deck) for deck in shuffles]
    return table | {"rounds": spelt} if rounds else table


def _spelt(cards: Iterable[object]) -> str:
    return " ".join(map(str, cards))


def _deck(listed: list[str], rules: Rules) -> list[RageCard]:
    # One card more than the deck holds is sure to be refused as a repeat.
    return [parse_card(word) for word in listed[: rules.deck_size + 1]]


def _settled(game: RageGame, shuffles: list[Any]) -> list[tuple[RageCard, ...]]:
    """The decks for the rounds that are not yet begun, in order."""
    to_come = len(game.rules.hand_sizes) - len(game.rounds)
    if len(shuffles) > to_come:
        raise Refusal(
            "bad_key", f"shuffles: expected at most {to_come}, one for each round to come"
        )
    decks = []
    for number, shuffle in enumerate(shuffles, 1):
        listed = words(shuffle, f"shuffles, deck {number}")
        with at(f"shuffles, deck {number}"):
            decks.append(tuple(completed_deck(_deck(listed, game.rules), game.rules.deck_size)))
    return decks


def _rules(options: TomlTable) -> Rules:
    for key in options:
        if key not in OPTIONS:
            message = f"rules: {quoted(key)} is not an option: expected {', '.join(OPTIONS)}"
            raise Refusal("bad_option", message)
    for name, choices in HOUSE_RULES.items():
        if isinstance(word := options.get(name), str) and isinstance(choices[0], str):
            options[name] = one_of(word, [str(choice) for choice in choices], f"rules.{name}")
    return typed(options, Rules, "rules")


def _players(record: _RageKeys) -> list[Player]:
    if record.played_by is None:
        return [Player(name) for name in record.players]
    if len(record.played_by) != len(record.players):
        raise Refusal("bad_key", "played_by: expected one entry for each of the players")
    kinds = [one_of(word, [PERSON, *Level], "played_by") for word in record.played_by]
    return [
        Player(name, None if kind == PERSON else Level(kind))
        for name, kind in zip(record.players, kinds, strict=True)
    ]


def _replay(game: RageGame, round_: TomlTable, place: str) -> None:
    with at(place):
        refuse_slips(round_, {"deck": (str, list), "moves": (str, list)})
        refuse_stray_options(round_)
        if "deck" not in round_:
            raise Refusal("bad_key", "missing key `deck`")
        cards, moves = words(round_["deck"], "deck"), words(round_.get("moves", ""), "moves")
        with at("deck"):
            deck = _deck(cards, game.rules)
        game.deal(deck)
    for number, word in enumerate(moves, 1):
        try:
            game.apply(parse_move(word))
        except Refusal as refusal:
            raise placed(refusal, f"{place}, move {number} ({quoted(word, 20)[1:-1]})") from None
