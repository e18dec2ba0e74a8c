"""The game's one way to make a sound."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Thread

import pygame
from pygame._sdl2 import audio, sdl2

from assets.sound.cues import RATE, Effect, Tune
from assets.sound.playback import Playback, Wishes

BUFFER = 1024  # samples: 32 ms
FADE_TICK = BUFFER / RATE / 2


class Speaker:
    """Silent until `start`, and for good if there is no sound device.

    Calls only leave a note for a thread that reads the files and does the fading, so no frame
    waits for either. The tune and volumes that are set before `start` hold after it.
    """

    def __init__(self) -> None:
        self._wishes = Wishes()
        self._notes: SimpleQueue[Callable[[Playback], None] | None] = SimpleQueue()
        self._thread: Thread | None = None

    def start(self) -> None:
        if self._thread is None and _open_device():
            self._thread = Thread(target=self._serve, args=[self._wishes], daemon=True)
            self._thread.start()

    def play(self, effect: Effect, step: int = 0) -> None:
        """Steps 0 to 7 climb a major scale. Higher ones stay at its top."""
        if self._thread:
            self._notes.put(lambda playback: playback.play(effect, step))

    def play_tune(self, tune: Tune | None) -> None:
        """Fade over to this tune and loop it. One that is playing already goes on."""
        self._wish(self._wishes._replace(tune=tune))

    def set_volumes(self, music: float, effects: float) -> None:
        music, effects = (min(1.0, max(0.0, volume)) for volume in (music, effects))
        self._wish(self._wishes._replace(music=music, effects=effects))

    def pause(self, paused: bool) -> None:
        self._wish(self._wishes._replace(paused=paused))

    def close(self) -> None:
        if self._thread:
            self._notes.put(None)
            self._thread.join()
            self._thread = None
            pygame.mixer.stop()  # `quit` can hang if an effect ends meanwhile: see playback.py
            pygame.mixer.quit()

    def _wish(self, wishes: Wishes) -> None:
        if self._thread and wishes != self._wishes:
            self._notes.put(lambda playback: playback.follow(wishes))
        self._wishes = wishes

    def _serve(self, wishes: Wishes) -> None:
        playback = Playback(wishes)
        while True:
            # A missing or damaged file, or a lost device, costs that sound and nothing more.
            with suppress(Empty, OSError, pygame.error):
                note = self._notes.get(timeout=FADE_TICK if playback.fade() else None)
                if note is None:
                    return
                note(playback)


def _open_device() -> bool:
    # On the caller's thread: SDL wants that, and pygame holds Python's lock meanwhile anyway.
    try:
        with _hushed():
            if sys.platform == "win32" and not _has_output():
                return False
            pygame.mixer.init(RATE, -16, 1, BUFFER, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    return True


def _has_output() -> bool:
    """With no device, Windows tries to open one for eight seconds. Counting them takes no time."""
    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        return bool(audio.get_audio_device_names(False))
    except RuntimeError:  # both modules' errors are of this kind
        return False
    finally:
        pygame.mixer.quit()  # or `init` would take the device for open already, and do nothing


@contextmanager
def _hushed() -> Iterator[None]:
    """ALSA prints a screenful on stderr when it finds no sound card."""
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
