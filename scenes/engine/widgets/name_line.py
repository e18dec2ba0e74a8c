"""A line to type a name on."""

import unicodedata
from functools import cache

import pygame
from pygame import Color, Rect, Surface
from pygame_gui.elements import UITextEntryLine

from assets.fonts import Weight, can_draw
from assets.theme import Ink, Theme
from scenes.engine.widgets.gui import Gui, gui_font

_FIRST_STAND_IN = 0xE800  # private-use characters, which the font draws as boxes

manager = cache(Gui)  # the line has keys and a cursor of its own, apart from the page's widgets


class NameLine:
    """A text entry that keeps any text intact. What would crash it is swapped for stand-ins."""

    def __init__(self, text: str, longest: int) -> None:
        self._odd: list[str] = []
        self._entry = UITextEntryLine(Rect(0, 0, 300, 40), manager())
        self._entry.copy_text_enabled = self._entry.paste_text_enabled = False
        self._entry.set_text_length_limit(longest)
        self._entry.set_text(self._safe(text[:longest]))
        self._look: object = None
        self._entry.focus()
        self._entry.edit_position = len(self._entry.get_text())
        pygame.key.start_text_input()

    @property
    def text(self) -> str:
        stood_for = dict(enumerate(self._odd, _FIRST_STAND_IN))
        return self._entry.get_text().translate(stood_for)

    def place(self, rect: Rect, type_size: int, theme: Theme) -> None:
        if self._look == (rect, type_size):
            return
        entry, first, self._look = self._entry, self._look is None, (rect, type_size)
        entry.font = gui_font(type_size, Weight.BOLD)
        entry.background_colour = Color(theme[Ink.TEXT])
        entry.selected_bg_colour = Color(theme[Ink.GOLD])
        dark = Color(theme[Ink.DARK])
        entry.text_colour = entry.selected_text_colour = entry.text_cursor_colour = dark
        entry.set_position(rect.topleft)
        entry.set_dimensions(rect.size)
        entry.rebuild()
        entry.cursor_has_moved_recently = True
        # Rebuilding forgets half of a selection, and deleting it would then crash.
        entry.select_range = [0, len(entry.get_text())] if first else entry.select_range
        self.update(0)

    def handle(self, event: pygame.Event) -> None:
        command = event.type == pygame.KEYDOWN and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
        if command and event.key == pygame.K_v:
            event = pygame.Event(pygame.TEXTINPUT, text=pygame.scrap.get_text()[:1000])
        if event.type == pygame.TEXTINPUT:
            typed = (c for c in event.text if unicodedata.category(c) not in ("Cc", "Cs"))
            event = pygame.Event(pygame.TEXTINPUT, text=self._safe("".join(typed)))
        self._entry.process_event(event)
        self.update(0)

    def update(self, seconds: float) -> None:
        manager().update(seconds)

    def picture(self, _moment: object, size: tuple[int, int]) -> Surface:
        return self._entry.image or Surface(size, 0, 32)

    def close(self) -> None:
        self._entry.kill()
        pygame.key.set_repeat(0)
        pygame.key.stop_text_input()

    def _safe(self, text: str) -> str:
        self._odd += (c for c in dict.fromkeys(text) if not can_draw(c) and c not in self._odd)
        return text.translate({ord(c): n for n, c in enumerate(self._odd, _FIRST_STAND_IN)})
