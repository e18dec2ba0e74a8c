"""The monkey's check that a slip costs nothing. It asks the matches, and never the slip guard."""

from functools import singledispatch
from typing import NamedTuple

from benchmarks.monkey_gestures import Meaning
from game.krig.duel.match import Duelling
from game.krig.duel.rules import Duel
from game.krig.match import KrigMatch
from game.krig.raid.match import RaidMatch
from game.krig.raid.treasures import CREW
from game.match import Match
from game.rage.match import RageMatch
from scenes.engine.app import App
from scenes.engine.scene import Scene
from scenes.rage.table import RageTable


class CostlySlip(AssertionError):
    pass


@singledispatch
def peoples_moves(match: Match) -> int:
    """How many choices the people have made. A new kind of match must say so here."""
    raise NotImplementedError(type(match))


@peoples_moves.register
def _krig_moves(match: KrigMatch) -> int:
    return sum(not match.players[reply.side].computer for reply in match.replies)


@peoples_moves.register
def _duel_moves(match: Duelling) -> int:
    people = (side for side, player in enumerate(match.sides) if not player.computer)
    return sum(_cards_of(side, match.duel) for side in people)


@peoples_moves.register
def _raid_moves(match: RaidMatch) -> int:
    """Each course that is set, each card, each purchase, and each port that is left."""
    return sum(
        1 + _cards_of(CREW, leg.duel) + len(leg.purchases) + leg.left_port
        for leg in match.raid.legs
    )


def _cards_of(side: int, duel: Duel) -> int:
    return sum(view.to_move == side for view, _ in duel.choices())


@peoples_moves.register
def _rage_moves(match: RageMatch) -> int:
    """A round's last card is no choice, and plays itself."""
    rounds, people = match.game.rounds, match.people
    bids = sum(seat in people for round_ in rounds for seat in round_.bids)
    return bids + sum(
        round_.hand_size - max(1, len(round_.hands[seat])) for round_ in rounds for seat in people
    )


def _hands_shown(scene: Scene) -> frozenset[int]:
    if not (isinstance(scene, RageTable) and scene.seating.secret):
        return frozenset()
    held, seating = scene.match.view(None).held, scene.seating
    return frozenset(seat for seat in seating.holders if seating.is_up(seat) and held[seat] > 1)


class Sight(NamedTuple):
    """What a slip must not change."""

    scene: Scene
    match: Match | None
    moves: int
    hands: frozenset[int]  # the secret ones that are on show
    muted: bool

    @classmethod
    def of(cls, app: App, match: Match | None = None) -> "Sight":
        scene = app.stack.top
        match = match or scene.match_in_play()
        moves = peoples_moves(match) if match else 0
        return cls(scene, match, moves, _hands_shown(scene), app.store.settings.muted)


def check(meaning: Meaning, first: Sight, before: Sight, after: Sight) -> None:
    """`first` is from before the gesture began, and the others from around one of its steps."""
    if meaning is Meaning.CHORD and after != before:
        raise CostlySlip(f"a chord acted in {type(before.scene).__name__}")
    if meaning is not Meaning.REPEAT:
        return
    faults = {
        "made a move": after.match is before.match and after.moves > before.moves,
        "showed a hand": after.scene is before.scene and bool(after.hands - before.hands),
        "dismissed what came after a table": first.match is not None
        and before.scene is not first.scene
        and after.scene is not before.scene
        and before.match is None
        and not before.scene.screen(None).name,
    }
    for fault, happened in faults.items():
        if happened:
            raise CostlySlip(f"a repeated press {fault} in {type(before.scene).__name__}")
