"""The pygame-gui widgets: a button for each control on the page, and a line to type a name on."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import cache

import pygame
from pygame import Color, Rect, Surface
from pygame.typing import Point
from pygame_gui import UIManager
from pygame_gui.core.drawable_shapes import DrawableShape
from pygame_gui.core.gui_font_pygame import GUIFontPygame
from pygame_gui.elements import UIButton, UITextEntryLine

from assets.fonts import Weight, can_draw, font_file
from assets.theme import Ink, Theme
from scenes.engine.page import Control

_FLAT = {"misc": {"border_width": "0", "shadow_width": "0", "padding": "6,0"}}
_FIRST_STAND_IN = 0xE800  # private-use characters, which the font draws as boxes


@cache
def manager() -> UIManager:
    """pygame-gui leaks a little for each manager, so there is only one."""
    pygame.font.init()
    made = UIManager((8192, 8192), {"text_entry_line": _FLAT}, enable_live_theme_updates=False)
    # It starts with a 4 MB sheet for skins, and makes another if it ever needs one.
    made.get_theme().shape_cache.cache_surfaces.clear()
    return made


class _Outline(DrawableShape):
    """A shape that has a place and no picture."""

    def collide_point(self, point: Point) -> bool:
        return self.containing_rect.collidepoint(point)

    def set_active_state(self, state_id: str) -> None:
        pass


class Button(UIButton):
    """Follows the pointer from press to release, while the stage draws its skin.

    pygame-gui's own skins keep five surfaces for each button: 2.7 MB for one row of a menu.
    """

    def rebuild(self) -> None:
        self.drawable_shape = _Outline(self.rect, {}, ["normal"], self.ui_manager)


class Pointer:
    def __init__(self, clicked: Callable[[Control], object]) -> None:
        self._clicked = clicked
        self._button: Button | None = None
        manager()

    def press(self, control: Control, event: pygame.Event) -> None:
        """Only the control under the pointer needs a widget, so it is made when it is pressed."""
        self.let_go()
        assert control.rect
        self._button = Button(control.rect, "", manager(), command=lambda: self._clicked(control))
        self._button.process_event(event)

    def release(self, event: pygame.Event, controls: Sequence[Control]) -> None:
        # The screen can change under a held button, and then its click must not count.
        button = self._button
        if button and any(control.rect == button.rect for control in controls):
            button.process_event(event)
        self.let_go()

    def let_go(self) -> None:
        if self._button:
            self._button.kill()  # type: ignore[no-untyped-call]
            self._button = None


class NameLine:
    """A text entry that keeps any text intact. What would crash it is swapped for stand-ins."""

    def __init__(self, text: str, longest: int) -> None:
        self._odd: list[str] = []
        self._entry = UITextEntryLine(Rect(0, 0, 300, 40), manager())
        self._entry.copy_text_enabled = self._entry.paste_text_enabled = False
        self._entry.set_text_length_limit(longest)
        self._entry.set_text(self._safe(text[:longest]))
        self._look: object = None
        self._entry.focus()  # type: ignore[no-untyped-call]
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
        entry.font = GUIFontPygame(str(font_file(Weight.BOLD)), type_size)
        entry.background_colour = Color(theme[Ink.TEXT])
        entry.selected_bg_colour = Color(theme[Ink.GOLD])
        dark = Color(theme[Ink.DARK])
        entry.text_colour = entry.selected_text_colour = entry.text_cursor_colour = dark
        entry.set_position(rect.topleft)
        entry.set_dimensions(rect.size)
        entry.rebuild()  # type: ignore[no-untyped-call]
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
        return self._entry.image or Surface(size)

    def close(self) -> None:
        self._entry.kill()  # type: ignore[no-untyped-call]
        pygame.key.set_repeat(0)
        pygame.key.stop_text_input()

    def _safe(self, text: str) -> str:
        self._odd += (c for c in dict.fromkeys(text) if not can_draw(c) and c not in self._odd)
        return text.translate({ord(c): n for n, c in enumerate(self._odd, _FIRST_STAND_IN)})
