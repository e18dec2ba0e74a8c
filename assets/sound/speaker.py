"""The `Speaker`, which is the game's one way to make a sound, and its work on pygame's mixer.

Never call the music's `pause`, `unpause`, `get_busy`, `get_volume` or `get_pos`. They hold Python's
lock while they wait for SDL's, and an effect that ends just then does the reverse: the game hangs.
"""

import io
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NamedTuple

import pygame
from pygame._sdl2 import audio, sdl2

from assets.sound.cues import EFFECT_PEAKS, RATE, TUNE_PEAK, Effect, Tune

MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11, 12)
FADE_SECONDS = 1.0  # between silence and full volume
# The effects' peaks may add up to this much. Resampling overshoots a little.
ROOM = 0.95 - TUNE_PEAK
TOO_SOON = 0.025  # An effect that is repeated within this many seconds would only sound louder.
WAV_RATE_FIELD = slice(24, 28)


class MixerState(NamedTuple):
    tune: Tune | None = None
    music: float = 1.0
    effects: float = 1.0
    paused: bool = False


class Mixer:
    """Pitches effects, keeps them from clipping, and fades tunes, on the speaker's thread."""

    def __init__(self, state: MixerState) -> None:
        self._state = state
        self._pitched = lru_cache(maxsize=24)(pitched)
        self._sounding: dict[pygame.mixer.Sound, float] = {}
        self._last_played: dict[Effect, float] = {}
        self._tune: Tune | None = None
        self._level = 0.0
        self._faded_at: float | None = None

    def update(self, state: MixerState) -> None:
        self._state = state
        self._share_room()

    def play(self, effect: Effect, step: int) -> None:
        now = time.monotonic()
        if self._state.paused or not self._state.effects:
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
            sound.set_volume(min(self._state.effects, ROOM / max(total, ROOM)))

    def fade(self) -> bool:
        """Move the tune a little towards the state asked for. True while there is more to do."""
        state = self._state
        # A tune that cannot be heard is not decoded either.
        wanted = state.tune if state.music and not state.paused else None
        if self._level == 0 and self._tune != wanted:
            self._change_tune(wanted)
        goal = state.music if wanted and self._tune == wanted else 0.0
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
    """The effect at a higher pitch. It claims a higher sample rate, from which SDL converts it."""
    wav = bytearray(effect.file.read_bytes())
    wav[WAV_RATE_FIELD] = round(RATE * 2 ** (MAJOR_SCALE[step] / 12)).to_bytes(4, "little")
    return pygame.mixer.Sound(file=io.BytesIO(wav))


BUFFER = 1024  # samples: 32 ms
FADE_TICK = BUFFER / RATE / 2


class Speaker:
    """Plays effects and tunes. It is silent until `start`, and stays so if there is no sound
    device.

    Calls only queue a command for a thread that reads the files and does the fading, so no frame
    waits for either. The tune and volumes that are set before `start` hold after it.
    """

    def __init__(self) -> None:
        self._state = MixerState()
        self._commands: SimpleQueue[Callable[[Mixer], None] | None] = SimpleQueue()
        self._thread: Thread | None = None

    def start(self) -> None:
        if self._thread is None and _open_device():
            self._thread = Thread(target=self._serve, args=[self._state], daemon=True)
            self._thread.start()

    def play(self, effect: Effect, step: int = 0) -> None:
        """Play an effect. Steps 0 to 7 climb a major scale, and higher ones stay at its top."""
        if self._thread:
            self._commands.put(lambda mixer: mixer.play(effect, step))

    def play_tune(self, tune: Tune | None) -> None:
        """Fade over to this tune and loop it. One that is playing already goes on."""
        self._change(self._state._replace(tune=tune))

    def set_volumes(self, music: float, effects: float) -> None:
        music, effects = (min(1.0, max(0.0, volume)) for volume in (music, effects))
        self._change(self._state._replace(music=music, effects=effects))

    def pause(self, paused: bool) -> None:
        self._change(self._state._replace(paused=paused))

    def close(self) -> None:
        if self._thread:
            self._commands.put(None)
            self._thread.join()
            self._thread = None
            pygame.mixer.stop()  # `quit` can hang if an effect ends meanwhile: see this file's head
            pygame.mixer.quit()

    def _change(self, state: MixerState) -> None:
        if self._thread and state != self._state:
            self._commands.put(lambda mixer: mixer.update(state))
        self._state = state

    def _serve(self, state: MixerState) -> None:
        mixer = Mixer(state)
        while True:
            # A missing or damaged file, or a lost device, costs that sound and nothing more.
            with suppress(Empty, OSError, pygame.error):
                command = self._commands.get(timeout=FADE_TICK if mixer.fade() else None)
                if command is None:
                    return
                command(mixer)


def _open_device() -> bool:
    # The device is opened on the caller's thread, as SDL wants. pygame holds Python's lock
    # meanwhile, so another thread would gain nothing.
    try:
        with _hushed():
            if sys.platform == "win32" and not _has_output():
                return False
            pygame.mixer.init(RATE, -16, 1, BUFFER, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    return True


def _has_output() -> bool:
    """Whether there is a sound device.

    With none, Windows would spend eight seconds trying to open one.
    """
    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        return bool(audio.get_audio_device_names(False))
    except RuntimeError:  # both modules' errors are of this kind
        return False
    finally:
        pygame.mixer.quit()  # or `init` would take the device for open already, and do nothing


@contextmanager
def _hushed() -> Iterator[None]:
    """Silence stderr, since ALSA prints a screenful when it finds no sound card."""
    try:
        stderr = os.dup(2)
    except OSError:  # started without a console
        yield
        return
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
        os.close(nowhere)
