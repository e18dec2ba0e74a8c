"""Quick draw: a race in which only the first call counts, and the most points win."""

from collections.abc import Collection, Sequence
from random import Random

from game.krig.modes.mode import Mode
from game.krig.modes.parrot import reaction_seconds
from game.krig.modes.replies import Reply
from game.krig.modes.score import Award, Measure, Score
from game.krig.rules.cards import Pair
from game.krig.rules.game import SIDES
from game.players import Level, Player
from game.profile import Profile

POINTS = 100
HIGHEST_MULTIPLIER = 5
# A wrong call hands over twice its stake, so guessing pays only if two in three are right.
HANDED_OVER = 2


class QuickDraw(Mode):
    id = "quick_draw"
    won_by = earns = Measure.POINTS
    stops_to_explain = False
    turn_seconds = 0.6

    def asks_bounds(self, profile: Profile | None) -> bool:
        return False

    def callers(self, players: Sequence[Player], called: Collection[int]) -> list[int]:
        return [] if called else list(SIDES)

    def computer_seconds(self, cards: Pair, level: Level, random: Random) -> float:
        return reaction_seconds(cards, level, random)

    def award(self, scores: Sequence[Score], replies: Sequence[Reply]) -> list[Award]:
        first = next((reply for reply in replies if reply.call), None)
        if first is None:
            return []
        score, other = scores[first.side], 1 - first.side
        stake = POINTS * _multiplier(score.streak)
        score.count(first.answer.right)
        if not first.answer.right:
            return [Award(other, HANDED_OVER * stake)]
        scores[other].streak = 0
        return [Award(first.side, stake, 0 if score.streak % HIGHEST_MULTIPLIER else score.streak)]

    def streak_label(self, streak: int) -> str:
        return f"×{_multiplier(streak)}" if streak else ""


def _multiplier(streak: int) -> int:
    """What the next call is multiplied by."""
    return min(streak + 1, HIGHEST_MULTIPLIER)
