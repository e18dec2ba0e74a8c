"""The monkey's check that a slip costs nothing. It asks the matches, and never the slip guard."""

from collections.abc import Callable
from typing import Any, NamedTuple

from benchmarks.monkey_gestures import Meaning
from game.krig.match import KrigMatch
from game.rage.match import RageMatch
from scenes.app import App
from scenes.scene import Scene


class CostlySlip(AssertionError):
    pass


def _krig_moves(match: KrigMatch) -> int:
    return sum(not match.players[reply.side].computer for reply in match.replies)


def _rage_moves(match: RageMatch) -> int:
    """A round's last card is no choice, and plays itself."""
    rounds, people = match.game.rounds, match.people
    bids = sum(seat in people for round_ in rounds for seat in round_.bids)
    return bids + sum(
        round_.hand_size - max(1, len(round_.hands[seat])) for round_ in rounds for seat in people
    )


PEOPLES_MOVES: dict[type, Callable[[Any], int]] = {KrigMatch: _krig_moves, RageMatch: _rage_moves}


class Sight(NamedTuple):
    """What a slip must not change."""

    scene: Scene
    match: object
    moves: int
    secret: bool
    muted: bool

    @classmethod
    def of(cls, app: App, match: object = None) -> "Sight":
        scene = app.stack.top
        match = match or scene.match_in_play()
        moves = PEOPLES_MOVES[type(match)](match) if match else 0
        return cls(scene, match, moves, scene.shows_secrets, app.store.settings.muted)


def check(meaning: Meaning, first: Sight, before: Sight, after: Sight) -> None:
    """`first` is from before the gesture began, and the others from around one of its steps."""
    if meaning is Meaning.CHORD and after != before:
        raise CostlySlip(f"a chord acted in {type(before.scene).__name__}")
    if meaning is not Meaning.REPEAT:
        return
    faults = {
        "made a move": after.moves > before.moves,
        "showed a hand": after.scene is before.scene and after.secret and not before.secret,
        "dismissed what came after a table": first.match is not None
        and before.scene is not first.scene
        and after.scene is not before.scene
        and before.match is None
        and not before.scene.screen(None).name,
    }
    for fault, happened in faults.items():
        if happened:
            raise CostlySlip(f"a repeated press {fault} in {type(before.scene).__name__}")
