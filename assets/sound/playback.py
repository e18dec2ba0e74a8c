"""Works pygame's mixer for the speaker: pitches effects, keeps them from clipping, fades tunes.

Never call the music's `pause`, `unpause`, `get_busy`, `get_volume` or `get_pos`. They hold Python's
lock while they wait for SDL's, and an effect that ends just then does the reverse: the game hangs.
"""

import io
import time
from functools import lru_cache
from typing import NamedTuple

import pygame

from assets.sound.cues import EFFECT_PEAKS, RATE, TUNE_PEAK, Effect, Tune

MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11, 12)
FADE_SECONDS = 1.0  # between silence and full volume
ROOM = 0.95 - TUNE_PEAK  # what the effects may add up to; resampling overshoots a little
TOO_SOON = 0.025  # seconds: the same effect twice within this is only louder
WAV_RATE_FIELD = slice(24, 28)


class Wishes(NamedTuple):
    tune: Tune | None = None
    music: float = 1.0
    effects: float = 1.0
    paused: bool = False


class Playback:
    def __init__(self, wishes: Wishes) -> None:
        self._wishes = wishes
        self._pitched = lru_cache(maxsize=24)(pitched)
        self._sounding: dict[pygame.mixer.Sound, float] = {}
        self._last_played: dict[Effect, float] = {}
        self._tune: Tune | None = None
        self._level = 0.0
        self._faded_at: float | None = None

    def follow(self, wishes: Wishes) -> None:
        self._wishes = wishes
        self._share_room()

    def play(self, effect: Effect, step: int) -> None:
        now = time.monotonic()
        if self._wishes.paused or not self._wishes.effects:
            return
        if now - self._last_played.get(effect, -TOO_SOON) < TOO_SOON:
            return
        self._last_played[effect] = now
        sound = self._pitched(effect, min(max(step, 0), len(MAJOR_SCALE) - 1))
        self._share_room({sound: EFFECT_PEAKS[effect]})
        sound.play()  # dropped if every channel is busy, since cutting one short would click

    def _share_room(self, new: dict[pygame.mixer.Sound, float] | None = None) -> None:
        """Turn all effects down together if their peaks could add up past full scale."""
        new = new or {}
        old = {sound: peak for sound, peak in self._sounding.items() if sound.get_num_channels()}
        total = sum(new.values()) + sum(p * sound.get_num_channels() for sound, p in old.items())
        self._sounding = old | new
        for sound in self._sounding:
            sound.set_volume(min(self._wishes.effects, ROOM / max(total, ROOM)))

    def fade(self) -> bool:
        """Move the tune a little towards what is wished. True while there is more to do."""
        wishes = self._wishes
        # A tune that cannot be heard is not decoded either.
        wanted = wishes.tune if wishes.music and not wishes.paused else None
        if self._level == 0 and self._tune != wanted:
            self._change_tune(wanted)
        goal = wishes.music if wanted and self._tune == wanted else 0.0
        if self._level == goal:
            self._faded_at = None
            return False
        now = time.monotonic()
        stride = (now - (self._faded_at or now)) / FADE_SECONDS
        self._faded_at = now
        self._level = min(max(goal, self._level - stride), self._level + stride)
        pygame.mixer.music.set_volume(self._level)
        return True

    def _change_tune(self, tune: Tune | None) -> None:
        music, self._tune = pygame.mixer.music, tune
        music.unload()
        if tune:
            music.load(tune.file)
            music.set_volume(0)
            music.play(loops=-1)


def pitched(effect: Effect, step: int) -> pygame.mixer.Sound:
    """The effect raised by claiming a higher sample rate, which SDL then converts from."""
    wav = bytearray(effect.file.read_bytes())
    wav[WAV_RATE_FIELD] = round(RATE * 2 ** (MAJOR_SCALE[step] / 12)).to_bytes(4, "little")
    return pygame.mixer.Sound(file=io.BytesIO(wav))
