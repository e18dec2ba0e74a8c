"""The keys of a Duel's record."""

from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.krig.duel.match import DuelMatch
from game.krig.duel.rules import SIDES, USUAL_HANDS, Deal, Duel
from game.krig.rules.cards import Card
from game.players import Level, Player
from game.refusal import Refusal
from saves.keys import refuse_slips
from saves.krig.answer_text import shared_card
from saves.krig.piles import pile_text, read_piles
from saves.text import Name, TomlTable, at, typed, words

Members = Annotated[tuple[Name, ...], Meta(max_length=100)]

# Keys of the other ways to play, which would do nothing here.
_MISPLACED = {
    "won_by": "a Duel is always won by coins",
    "head_start": "a Duel's head start is a larger hand, as in hands = [5, 4]",
    "rules": "a Duel's options, hands and first_lead, stand at the top",
    "battles": "a Duel lists the cards played under moves",
}


class _DuelKeys(Struct):
    players: tuple[Name, Name]
    piles: tuple[Any, Any]
    chests: tuple[int, ...]
    hands: tuple[int, int] = USUAL_HANDS
    first_lead: int = 0
    moves: Any = ""
    aided: tuple[int, ...] = ()
    members: tuple[Members, Members] = ((), ())
    computer: tuple[bool, bool] = (False, False)
    own_deck: bool = False
    stopped: bool = False


def read(table: TomlTable) -> DuelMatch:
    refuse_slips(table, {"hands": list, "first_lead": int, "moves": (str, list)})
    for key, reason in _MISPLACED.items():
        if table.get(key):
            raise Refusal("bad_option", f"{key}: {reason}")
    record = typed(table, _DuelKeys)
    duel = Duel(Deal(read_piles(record.piles), record.chests, record.hands, record.first_lead))
    replay_moves(record.moves, duel.play)
    read_aided(record.aided, duel)
    players = [_player(record, side) for side in SIDES]
    return DuelMatch(players, duel, record.own_deck, record.stopped)


def write(match: DuelMatch) -> TomlTable:
    deal = match.duel.deal
    flags = {"own_deck": match.own_deck, "stopped": match.stopped}
    return {
        "piles": [pile_text(pile) for pile in deal.piles],
        "chests": deal.chests,
        "hands": deal.hands,
        "first_lead": deal.first_lead,
        "moves": pile_text(match.duel.moves),
        **aided_key(match.duel),
    } | {key: True for key, is_set in flags.items() if is_set}


def replay_moves(moves: object, play: Callable[[Card], object]) -> None:
    for number, word in enumerate(words(moves, "moves")):
        battle, part = divmod(number, len(SIDES))
        with at(
            f"moves, move {number + 1} (the {('lead', 'answer')[part]} of battle {battle + 1})"
        ):
            play(shared_card(word))


def read_aided(moves: tuple[int, ...], duel: Duel) -> None:
    """The moves that were made with lengths in sight. The next move may be among them."""
    for place, move in enumerate(moves):
        if not 0 <= move <= len(duel.moves):
            expected = f"a move's number from 0 to {len(duel.moves)}"
            raise Refusal("bad_key", f"aided[{place}]: expected {expected}, not {move}")
    duel.aided.update(moves)


def aided_key(duel: Duel) -> TomlTable:
    return {"aided": sorted(duel.aided)} if duel.aided else {}


def _player(record: _DuelKeys, side: int) -> Player:
    if record.computer[side]:
        return Player(record.players[side], Level.NORMAL, face="parrot")
    return Player(record.players[side], members=tuple(map(Player, record.members[side])))
