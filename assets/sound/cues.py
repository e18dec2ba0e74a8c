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
    COIN = auto()
    COINS = auto()
    CHEST = auto()
    BUY = auto()
    TREASURE = auto()
    MADE_BID = auto()
    BUST = auto()
    STOLEN = auto()
    LAST_BATTLE = auto()
    LOST_LIFE = auto()
    LOSE = auto()
    BADGE = auto()
    RECORD = auto()
    UNLOCK = auto()
    ROBOT_TALK = auto()
    ROBOT_GLAD = auto()
    ROBOT_SAD = auto()
    VERSUS = auto()
    SAW = auto()
    PLANK = auto()
    PLANKS = auto()
    ZOOM = auto()
    CANNON = auto()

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


# Peaks, as shares of full scale. A short tap needs a higher one than a held note to be as loud.
TUNE_PEAK = 0.3
EFFECT_PEAKS = {
    Effect.MOVE: 0.14,
    Effect.CHOOSE: 0.2,
    Effect.BACK: 0.16,
    Effect.REFUSE: 0.18,
    Effect.TYPE: 0.13,
    Effect.DEAL: 0.17,
    Effect.FLIP: 0.22,
    Effect.PLACE: 0.3,
    Effect.COLLECT: 0.18,
    Effect.SHUFFLE: 0.2,
    Effect.ANSWER: 0.17,
    Effect.RIGHT: 0.3,
    Effect.WRONG: 0.18,
    Effect.STREAK: 0.3,
    Effect.WAR: 0.6,
    Effect.SQUAWK: 0.34,
    Effect.PIRATE: 0.5,
    Effect.BID: 0.13,
    Effect.TRUMP: 0.26,
    Effect.NO_TRUMP: 0.18,
    Effect.PLUS_FIVE: 0.24,
    Effect.MINUS_FIVE: 0.18,
    Effect.JOKER: 0.18,
    Effect.CURTAIN: 0.16,
    Effect.COUNT: 0.1,
    Effect.STAR: 0.26,
    Effect.WIN: 0.55,
    Effect.TIME_UP: 0.34,
    Effect.HINT: 0.18,
    Effect.COIN: 0.16,
    Effect.COINS: 0.2,
    Effect.CHEST: 0.28,
    Effect.BUY: 0.22,
    Effect.TREASURE: 0.26,
    Effect.MADE_BID: 0.22,
    Effect.BUST: 0.18,
    Effect.STOLEN: 0.2,
    Effect.LAST_BATTLE: 0.42,
    Effect.LOST_LIFE: 0.22,
    Effect.LOSE: 0.22,
    Effect.BADGE: 0.28,
    Effect.RECORD: 0.36,
    Effect.UNLOCK: 0.26,
    Effect.ROBOT_TALK: 0.12,
    Effect.ROBOT_GLAD: 0.13,
    Effect.ROBOT_SAD: 0.13,
    Effect.VERSUS: 0.42,
    Effect.SAW: 0.22,
    Effect.PLANK: 0.28,
    Effect.PLANKS: 0.28,
    Effect.ZOOM: 0.14,
    Effect.CANNON: 0.45,
}
