"""The ways in which people share the screen. Each is one class, and decides who sees which hand."""

from collections.abc import Collection

from game.rage.match import Hands, RageMatch
from scenes.rage.table.places import from_the_left
from scenes.rage.table.seating.base import Seating
from scenes.rage.table.seating.corners import Corners
from scenes.rage.table.seating.curtain import Curtain, InTurn
from scenes.scene import Scene

__all__ = ["Seating", "seating_for"]


def seating_for(scene: Scene, match: RageMatch, away: Collection[int] = ()) -> Seating:
    """Those `away` have handed their seats to the computer, but may still be looking."""
    people, seats = match.people, len(match.players)
    owners = sorted({*people, *away})
    if not people:
        return Curtain(scene, match, owners or [0])
    if match.together or len(owners) == 1:
        return Seating(scene, match, from_the_left(people, seats))
    if match.hands is Hands.OPEN:
        return InTurn(scene, match, people)
    if match.hands is Hands.CORNERS and len(owners) == 2:
        return Corners(scene, match, from_the_left(owners, seats))
    return Curtain(scene, match, people)
