from random import Random

import pygame

from assets.theme import USUAL
from scenes.engine.widgets.name_line import NameLine

KEYS = "BACKSPACE", "DELETE", "LEFT", "RIGHT", "HOME", "END", "a"


def edit(random):
    roll = random.random()
    if roll < 0.2:
        return pygame.Event(pygame.TEXTINPUT, text=random.choice(("a", " ", "🦜", "W" * 90)))
    if roll < 0.5:
        kind = random.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        return pygame.Event(kind, pos=(random.randrange(400), random.randrange(70)), button=1)
    key, mod = getattr(pygame, f"K_{random.choice(KEYS)}"), random.choice((0, 0, 1, 64, 65))
    return pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode="")


def test_no_run_of_selecting_and_editing_crashes_a_name_line(sit):
    sit()
    for seed in range(30):
        random = Random(seed)
        line = NameLine(random.choice(("", "Åse", "W" * 200)), 200)
        for step in range(30):
            if random.random() < 0.3:  # the window is resized
                line.place(pygame.Rect(0, 0, 300 + step, 40), 24, USUAL)
            line.handle(edit(random))
            assert len(line.text) <= 200
        line.close()
