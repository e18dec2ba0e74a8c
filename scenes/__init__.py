"""Every screen, and the loop that runs them. What must precede pygame's import is done here."""

import os

from game.refusal import Refusal

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows blurs the window
os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or an input method's candidates stay hidden

import pygame

# Plain pygame would break pygame-gui obscurely.
if not getattr(pygame, "IS_CE", False):
    raise Refusal(
        "wrong_pygame",
        "Krig & Rage needs pygame-ce, but plain pygame is installed. Type:\n"
        "  python -m pip uninstall pygame pygame-ce\n  python -m pip install pygame-ce",
    )
