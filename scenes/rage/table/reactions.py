"""How the seats take what happens: a mood on each face, and a few words from one of them."""

from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import count
from typing import NamedTuple

from game.rage.moments import Drama, Moment
from game.sentence import Sentence, say

MOOD_SECONDS, SPEECH_SECONDS = 2.5, 2.2
LINES = 3  # for each drama


class Mood(StrEnum):
    CALM = auto()
    GLAD = auto()
    SAD = auto()


MOODS = {
    Drama.MADE: Mood.GLAD,
    Drama.STOLE: Mood.GLAD,
    Drama.BUST: Mood.SAD,
    Drama.ROBBED: Mood.SAD,
}


class Speech(NamedTuple):
    seat: int
    words: Sentence


class Reactions:
    """They fade by themselves, and hold nothing up."""

    def __init__(self) -> None:
        self.speech: Speech | None = None
        self._moods: dict[int, Mood] = {}
        self._mood_left = self._speech_left = 0.0
        self._lines_said = count()

    def mood(self, seat: int) -> Mood:
        return self._moods.get(seat, Mood.CALM)

    def feel(self, moments: Sequence[Moment]) -> None:
        if moments:
            self._moods |= {moment.seat: MOODS[moment.drama] for moment in moments}
            self._mood_left = MOOD_SECONDS

    def line_for(self, drama: Drama) -> Sentence:
        return say(f"robot_talk.{drama}.{next(self._lines_said) % LINES + 1}")

    def say(self, seat: int, words: Sentence, seconds: float = SPEECH_SECONDS) -> None:
        self.speech, self._speech_left = Speech(seat, words), seconds

    def tick(self, seconds: float) -> bool:
        """True if something has faded."""
        before = self.speech, self._moods
        self._mood_left -= seconds
        self._speech_left -= seconds
        self.speech = self.speech if self._speech_left > 0 else None
        self._moods = self._moods if self._mood_left > 0 else {}
        return before != (self.speech, self._moods)
