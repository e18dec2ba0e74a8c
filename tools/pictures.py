"""`python -m tools.pictures` makes the README's pictures again, by playing the real scenes."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TypeAlias

import pygame
from PIL import Image

from game.match import Match
from saves.records import parse_match
from saves.store import Store
from scenes.engine.keys import Intent, Press
from scenes.engine.window import USUAL_SIZE
from scenes.routes import Route
from scenes.start import new_loop

DOCS = Path(__file__).parents[1] / "docs"
FILM_SIZE, FILM_FRAME, FILM_COLOURS = (800, 450), 0.08, 255

DUEL = """
format = 1
game = "krig"
mode = "duel"
players = ["Åse", "Bo"]
piles = ["0,25 0,8 0,405 3/4 0,09 0,5 parrot", "0,63 0,281 0,75 0,099 0,42 0,3 parrot"]
chests = [4, 2, 5, 1, 3, 2, 1]
first_lead = 1
"""
KRIG = """
format = 1
game = "krig"
players = ["Åse", "Bo"]
piles = ["0,8 1", "0,63 2"]
"""
RAGE = """
format = 1
game = "rage"
players = ["Åse", "Bo", "Pip", "Bolt"]
played_by = ["person", "person", "easy", "normal"]
corners = true
rules.hand_sizes = [5, 4, 3, 2, 1]

[[rounds]]
deck = "Y11 Y13 Y2 Y9  R15 G9 G14 +5  P7 O1 O2 O3  B12 R1 R2 R3  JK B3 P2 P3  B8"
moves = "bid2 bid1 bid1 bid0"
"""

Steps: TypeAlias = list[Press | float]
"""Presses, and the seconds between them."""
UP, RIGHT = ([Press(intent, side) for side in (0, 1)] for intent in (Intent.UP, Intent.RIGHT))
PLAY = [Press(Intent.PLAY, side) for side in (0, 1)]
DUEL_STEPS: Steps = [2.2, UP[1], 0.9, RIGHT[0], 0.6, UP[0], 5.4]
DUEL_STEPS += [RIGHT[0], 0.3, RIGHT[0], 0.5, UP[0], 0.9, RIGHT[1], 0.3, RIGHT[1], 0.5, UP[1], 2.4]
RAGE_STEPS: Steps = [Press(Intent.CHOOSE), 0.6, UP[1], 0.9, PLAY[1], 0.8, UP[0], 0.9, PLAY[0], 4.0]
STILLS: dict[str, tuple[Match | Route, Steps]] = {
    "explanation": (parse_match(KRIG), [Press(Intent.GO), 1, Press(Intent.DOWN, 0), UP[1], 7]),
    "rage": (parse_match(RAGE), [*RAGE_STEPS[:-1], 1.2, UP[1], 0.9]),
    "adventure": (Route.ADVENTURE, [2]),
}


def frames(subject: Match | Route, steps: Steps) -> Iterator[Image.Image]:
    screen = pygame.display.set_mode(USUAL_SIZE)
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        match = store.adopt(subject) if isinstance(subject, Match) else None
        loop = new_loop(store, match, USUAL_SIZE, "en", 0)
        if isinstance(subject, Route):
            loop.stack.open(subject)
        for step in steps:
            if isinstance(step, Press):
                loop.input.press(step)
                continue
            for _ in range(round(step / FILM_FRAME)):
                loop.update(FILM_FRAME)
                while loop.stack.top.working:
                    loop.stack.top.advance_work()
                loop.draw(screen)
                yield Image.frombytes("RGB", USUAL_SIZE, pygame.image.tobytes(screen, "RGB"))


def clip(record: str, steps: Steps) -> list[Image.Image]:
    """Its frames share one palette, so that the file holds only what changes between them."""
    shots = [frame.resize(FILM_SIZE) for frame in frames(parse_match(record), steps)]
    samples, (width, height) = shots[:: len(shots) // 6], FILM_SIZE
    strip = Image.new("RGB", (width, height * len(samples)))
    for number, sample in enumerate(samples):
        strip.paste(sample, (0, number * height))
    palette = strip.quantize(FILM_COLOURS, Image.Quantize.FASTOCTREE)
    return [shot.quantize(palette=palette, dither=Image.Dither.NONE) for shot in shots]


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    first, *rest = clip(DUEL, DUEL_STEPS) + clip(RAGE, RAGE_STEPS)
    milliseconds = round(1000 * FILM_FRAME)
    first.save(DOCS / "play.gif", save_all=True, append_images=rest, duration=milliseconds, loop=0)
    for name, (subject, steps) in STILLS.items():
        for still in frames(subject, steps):
            last = still
        last.save(DOCS / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
