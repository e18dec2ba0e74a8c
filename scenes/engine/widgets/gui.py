"""pygame-gui's manager, set up for this game."""

from functools import cache, lru_cache
from typing import Any

import i18n
import pygame
import pygame_gui
from pygame_gui import UIManager
from pygame_gui.core import BlockingThreadedResourceLoader, UIAppearanceTheme
from pygame_gui.core.gui_font_pygame import GUIFontPygame

from assets.fonts import Weight, drawable, font_file
from assets.theme import THEME_FILE

LARGEST_WINDOW = 8192, 8192
LITERAL = "literal"  # a translation key whose text is its one placeholder
# Widgets post these on every click. Nothing listens, since a button calls its command at once.
UNHEARD = (
    pygame.USEREVENT,
    pygame_gui.UI_BUTTON_START_PRESS,
    pygame_gui.UI_BUTTON_PRESSED,
    pygame_gui.UI_BUTTON_ON_HOVERED,
    pygame_gui.UI_BUTTON_ON_UNHOVERED,
)


class Gui(UIManager):
    def __init__(self) -> None:
        pygame.font.init()
        super().__init__(LARGEST_WINDOW, enable_live_theme_updates=False)
        i18n.add_translation(LITERAL, "%{text}")
        pygame.event.set_blocked(UNHEARD)
        self.clicked = False  # a button's command sets this

    def create_new_theme(self, theme_path: object = None) -> UIAppearanceTheme:
        return _theme()

    def send(self, event: pygame.Event) -> bool:
        """Hand a mouse event to the widgets. True if it ends a click on a button."""
        self.mouse_position, self.clicked = event.pos, False
        self.process_events(event)
        self.update(0)
        return self.clicked

    def _update_mouse_position(self) -> None:
        """Events tell where the pointer is. pygame's own answer is wrong on a Retina screen."""


def literal(text: str) -> dict[str, Any]:
    """The arguments that show any text as it is, where pygame-gui would try to translate it."""
    return {"text": LITERAL, "text_kwargs": {"text": drawable(text)}}


@lru_cache(maxsize=12)
def gui_font(size: int, weight: Weight) -> GUIFontPygame:
    """Type follows the window's size and shrinks to fit, so no theme file can list it."""
    return GUIFontPygame(str(font_file(weight)), size)


@cache
def _theme() -> UIAppearanceTheme:
    """Loaded once, because pygame-gui leaks a little for each theme."""
    theme = UIAppearanceTheme(BlockingThreadedResourceLoader(), "en")
    theme.load_theme(str(THEME_FILE))
    return theme
