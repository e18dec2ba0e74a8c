"""Stars and Quick draw points. They follow from the replies, so no record stores them."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.krig.learning.answers import Call
from game.krig.match import Reply

STREAK_FOR_A_BONUS = 5
POINTS = 100
HIGHEST_MULTIPLIER = 5
# A wrong call hands over twice its stake, so guessing pays only if two in three are right.
HANDED_OVER = 2


@dataclass(slots=True)
class Score:
    """One side's second score. The cards are counted by the game."""

    stars: int = 0  # not in Quick draw
    points: int = 0  # only in Quick draw
    streak: int = 0  # right answers in a row; in Quick draw, the combo
    best_streak: int = 0
    right: int = 0
    answers: int = 0

    @property
    def multiplier(self) -> int:
        """What this side's next Quick draw call is multiplied by."""
        return min(self.streak + 1, HIGHEST_MULTIPLIER)

    def count(self, right: bool) -> None:
        self.answers += 1
        self.right += right
        self.streak = self.streak + 1 if right else 0
        self.best_streak = max(self.best_streak, self.streak)


@dataclass(frozen=True, slots=True)
class Award:
    """What a side just earned, for the screen to celebrate."""

    side: int
    stars: int = 0  # 2 when a streak earned its bonus
    points: int = 0
    multiplier: int = 1


def award_stars(scores: Sequence[Score], replies: Sequence[Reply]) -> list[Award]:
    """Score one battle: a star for each right answer, and one more for every fifth in a row."""
    awards = []
    for reply in replies:
        score = scores[reply.side]
        score.count(reply.answer.right)
        if score.streak:
            stars = 1 if score.streak % STREAK_FOR_A_BONUS else 2
            score.stars += stars
            awards.append(Award(reply.side, stars=stars))
    return awards


def award_points(scores: Sequence[Score], replies: Sequence[Reply]) -> list[Award]:
    """Score one battle of Quick draw, where only the first call counts."""
    first = next((reply for reply in replies if isinstance(reply.answer, Call)), None)
    if first is None:
        return []
    side, other = first.side, 1 - first.side
    multiplier = scores[side].multiplier
    scores[side].count(first.answer.right)
    if first.answer.right:
        scores[other].streak = 0
        award = Award(side, points=POINTS * multiplier, multiplier=multiplier)
    else:
        award = Award(other, points=HANDED_OVER * POINTS * multiplier)
    scores[award.side].points += award.points
    return [award]
