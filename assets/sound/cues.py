"""What can be heard, how loud it is, and where its file lies."""

from enum import StrEnum, auto
from pathlib import Path

RATE = 32_000  # samples a second, in the files and in the mixer
FOLDER = Path(__file__).parent / "files"


class Effect(StrEnum):
    MOVE = auto()
    CHOOSE = auto()
    BACK = auto()
    REFUSE = auto()
    TYPE = auto()
    DEAL = auto()
    FLIP = auto()
    PLACE = auto()
    COLLECT = auto()
    SHUFFLE = auto()
    ANSWER = auto()
    RIGHT = auto()
    WRONG = auto()
    STREAK = auto()
    WAR = auto()
    SQUAWK = auto()
    PIRATE = auto()
    BID = auto()
    TRUMP = auto()
    NO_TRUMP = auto()
    PLUS_FIVE = auto()
    MINUS_FIVE = auto()
    JOKER = auto()
    CURTAIN = auto()
    COUNT = auto()
    STAR = auto()
    WIN = auto()
    TIME_UP = auto()
    HINT = auto()

    @property
    def file(self) -> Path:
        return FOLDER / f"{self}.wav"


class Tune(StrEnum):
    MENU = auto()
    KRIG = auto()
    RAGE = auto()

    @property
    def file(self) -> Path:
        return FOLDER / f"{self}.ogg"


# Peaks, as shares of full scale. What is heard most often is quietest.
TUNE_PEAK = 0.2
EFFECT_PEAKS = {
    Effect.MOVE: 0.08,
    Effect.CHOOSE: 0.2,
    Effect.BACK: 0.16,
    Effect.REFUSE: 0.18,
    Effect.TYPE: 0.1,
    Effect.DEAL: 0.13,
    Effect.FLIP: 0.18,
    Effect.PLACE: 0.24,
    Effect.COLLECT: 0.18,
    Effect.SHUFFLE: 0.2,
    Effect.ANSWER: 0.17,
    Effect.RIGHT: 0.3,
    Effect.WRONG: 0.18,
    Effect.STREAK: 0.3,
    Effect.WAR: 0.6,
    Effect.SQUAWK: 0.26,
    Effect.PIRATE: 0.34,
    Effect.BID: 0.22,
    Effect.TRUMP: 0.32,
    Effect.NO_TRUMP: 0.26,
    Effect.PLUS_FIVE: 0.28,
    Effect.MINUS_FIVE: 0.24,
    Effect.JOKER: 0.28,
    Effect.CURTAIN: 0.16,
    Effect.COUNT: 0.1,
    Effect.STAR: 0.26,
    Effect.WIN: 0.48,
    Effect.TIME_UP: 0.38,
    Effect.HINT: 0.18,
}
