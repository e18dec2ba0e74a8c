"""`python -m tools.pictures` draws the README's pictures again, by playing the real scenes."""

import os
import tempfile
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame

from saves.records import parse_match
from saves.store import Store
from scenes.engine.input.keys import Intent, Press
from scenes.start import new_loop
from scenes.window import USUAL_SIZE

KRIG = """
format = 1
game = "krig"
players = ["Åse", "Bo"]
piles = [
    "0,29 12,252 3/4 0,8 1 1 1 ~0,73:4 parrot 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1",
    "0,281 13,28 0,5 0,80 1 1 1 0,7341 parrot 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1",
]
battles = 4
replies = [
    "0 0 0,29 0,281 bottom", "0 1 0,29 0,281 top", "1 0 12,252 13,28 top", "1 1 12,252 13,28 top",
    "2 0 3/4 0,5 bottom", "2 1 3/4 0,5 bottom", "3 0 0,8 0,80 war", "3 1 0,8 0,80 war",
    "4 0 ~0,73:4 0,725 0,734",
]
seconds = 41.0
ending.minutes = 10
"""
RAGE = """
format = 1
game = "rage"
players = ["Åse", "Pip", "Bolt", "Nova"]
played_by = ["person", "easy", "normal", "expert"]
rules.hand_sizes = [8, 7, 6, 5, 4, 3, 2, 1]

[[rounds]]
deck = "Y4 Y13 Y2 Y9  Y11 G9 G14 +5  R15 O1 O2 O3  P7 R1 R2 R3  B3 P1 P2 P3  B12 B1 B2 B4  JK O4 O5 O6  -5 R4 R5 R6  B8"
moves = "bid3 bid1 bid2 bid1  Y4 Y13 Y2 Y9  G9 G14 +5"
"""  # noqa: E501
TURN, WAR, TOP = Press(Intent.GO), Press(Intent.LEFT, 0), Press(Intent.UP, 1)
PICTURES = {
    "krig": (KRIG, [TURN]),
    "explanation": (KRIG, [TURN, WAR, TOP]),
    "rage": (RAGE, [Press(Intent.HINT)]),
}


def draw(record: str, presses: list[Press], screen: pygame.Surface) -> None:
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        loop = new_loop(store, parse_match(record), screen.get_size(), "en", 0)
        app = loop.app
        for press in presses:
            loop.input.press(press)
            for _ in range(12):
                loop.update(0.25)
                while app.stack.top.working:
                    app.stack.top.advance_work()
        app.stack.top.skip()
        app.display.settle()
        app.display.stage.redraw()
        loop.draw(screen)
        store.close()


def main() -> None:
    pygame.display.init()
    screen = pygame.display.set_mode(USUAL_SIZE)
    for name, (record, presses) in PICTURES.items():
        draw(record, presses, screen)
        pygame.image.save(screen, Path(__file__).parents[1] / "docs" / f"{name}.png")


if __name__ == "__main__":
    main()
