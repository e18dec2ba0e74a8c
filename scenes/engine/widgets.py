"""pygame-gui's buttons, labels and scroll bars as sprites of the stage, and the line for a name.

A widget has no look of its own here. A button shows its piece's picture, and a label its piece's
text, so a page says all that is drawn.
"""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import cast

import i18n
import pygame
import pygame_gui
from pygame import Color, Rect, Surface
from pygame.typing import Point
from pygame_gui import UIManager
from pygame_gui.core import (
    BlockingThreadedResourceLoader,
    ObjectID,
    UIAppearanceTheme,
    UIElement,
)
from pygame_gui.core.drawable_shapes import DrawableShape
from pygame_gui.core.gui_font_pygame import GUIFontPygame
from pygame_gui.elements import UIButton, UILabel, UITextEntryLine, UIVerticalScrollBar

from assets.fonts import Weight, can_draw, drawable, font_file, line_height
from assets.theme import THEME_FILE, Ink, Theme
from scenes.engine.piece import ButtonWidget, LabelWidget, Piece, ScrollBarWidget
from scenes.engine.sprites import PieceSprite, StageSprite

LARGEST_WINDOW = 8192, 8192
LITERAL = "literal"  # pygame-gui translates every text, and this key's text is its one placeholder
PRESSED = 225, 215, 190  # a held button's picture is multiplied by this
FIRST_STAND_IN = 0xE800  # private-use characters, which the font draws as boxes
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
        self.clicked = False  # a button's command sets this
        self._pointer = 0, 0
        super().__init__(LARGEST_WINDOW, enable_live_theme_updates=False)
        i18n.add_translation(LITERAL, "%{text}")
        pygame.event.set_blocked(UNHEARD)

    def create_new_theme(self, theme_path: object = None) -> UIAppearanceTheme:
        return _theme()

    def get_mouse_position(self) -> tuple[int, int]:
        """Events tell where the pointer is. pygame's own answer is wrong on a Retina screen."""
        return self._pointer

    def send(self, event: pygame.Event) -> bool:
        """Hand a mouse event to the widgets. True if it ends a click on a button."""
        self._pointer, self.clicked = event.pos, False
        self.process_events(event)
        self.update(0)
        return self.clicked

    def sprite_for(self, piece: Piece) -> StageSprite:
        match piece.widget:
            case ButtonWidget():
                return ButtonSprite(piece, self)
            case LabelWidget():
                return LabelSprite(piece, self)
            case ScrollBarWidget():
                return ScrollBarSprite(piece, self)
        return PieceSprite(piece)


@cache
def _theme() -> UIAppearanceTheme:
    """Loaded once, because pygame-gui leaks a little for each theme."""
    theme = UIAppearanceTheme(BlockingThreadedResourceLoader(), "en")
    theme.load_theme(str(THEME_FILE))
    return theme


@lru_cache(maxsize=12)
def _font(size: int, weight: Weight) -> GUIFontPygame:
    """Type follows the window's size and shrinks to fit, so no theme file can list it."""
    return GUIFontPygame(str(font_file(weight)), size)


class _HitBox(DrawableShape):
    """A shape that draws nothing. The stock shapes keep 3 MB of surfaces for one row of a menu."""

    def collide_point(self, point: Point) -> bool:
        return self.containing_rect.collidepoint(point)

    def set_position(self, point: Point) -> None:
        self.containing_rect.topleft = point[0], point[1]


class Button(UIButton):
    """A button that shows whatever `image` it is given."""

    def rebuild(self) -> None:
        states = ["normal", "hovered", "selected", "active", "disabled"]
        self.drawable_shape = _HitBox(self.rect, {}, states, self.ui_manager)

    def on_fresh_drawable_shape_ready(self) -> None:
        """Do nothing, since the shape has no picture for the button to take over."""


class Label(UILabel):
    """One line of a block of text."""

    def __init__(self, line: str, widget: LabelWidget, gui: Gui) -> None:
        self._style = _font(widget.text.type_size, widget.text.weight), Color(widget.colour)
        super().__init__((0, 0), LITERAL, gui, text_kwargs={"text": drawable(line)})

    def rebuild(self) -> None:
        self.font, self.text_colour = self._style
        UILabel.rebuild(self)


class ScrollBar(UIVerticalScrollBar):
    def __init__(self, widget: ScrollBarWidget, rect: Rect, gui: Gui) -> None:
        self.widget = widget
        self.line = (1 - widget.thumb) / widget.hidden  # the thumb's way for one line, as a share
        super().__init__(rect, widget.thumb, gui, object_id=ObjectID(None, f"@{widget.theme}"))

    def update(self, time_delta: float) -> None:
        super().update(time_delta)
        if self.grabbed_slider:
            self.widget.scroll_to(round(self.start_percentage / self.line))


class WidgetSprite(StageSprite):
    """Holds a piece's pygame-gui elements, so that they are drawn in order among the sprites."""

    blend = pygame.BLEND_PREMULTIPLIED
    slow = True

    def __init__(self, piece: Piece, gui: Gui) -> None:
        super().__init__(piece.rect)
        self.piece = piece
        self.gui = gui
        self.elements: Sequence[UIElement] = ()
        self._shown: list[tuple[Surface | None, Rect]] = []

    def build(self) -> Sequence[UIElement]:
        raise NotImplementedError

    def arrange(self) -> list[tuple[Surface | None, Rect]]:
        """Bring the elements in line with the piece, and return each one's image and place."""
        raise NotImplementedError

    def paint(self) -> None:
        self.elements = self.elements or self.build()
        self.show(self.piece)

    def show(self, piece: Piece) -> bool:
        self.piece, before = piece, self._shown
        self._shown = self.arrange() if self.elements else []
        self.rect = piece.rect.unionall([rect for _, rect in self._shown])
        return self._shown != before

    def draw(self, screen: Surface, areas: Sequence[Rect]) -> None:
        for image, rect in self._shown:
            for area in (rect.clip(area) for area in areas):
                if image and area:
                    screen.blit(image, area, area.move(-rect.x, -rect.y), self.blend)

    def kill(self) -> None:
        for element in self.elements:
            element.kill()
        super().kill()


class ButtonSprite(WidgetSprite):
    blend = 0  # the game's own pictures are not premultiplied

    def build(self) -> Sequence[UIElement]:
        self._button = Button(
            self.piece.rect.copy(),
            "",
            self.gui,
            starting_height=cast(ButtonWidget, self.piece.widget).layer,
            command=lambda: setattr(self.gui, "clicked", True),
        )
        return [self._button]

    def arrange(self) -> list[tuple[Surface | None, Rect]]:
        button, widget = self._button, cast(ButtonWidget, self.piece.widget)
        place = self.piece.rect.move(0, widget.lift)
        if place != button.rect:
            button.set_position(place.topleft)
        image = cast(Surface, self.piece.paint())
        if button.held:
            image = image.copy()
            image.fill(PRESSED, special_flags=pygame.BLEND_RGB_MULT)
        button.image = image
        return [(image, self.piece.rect)]


class LabelSprite(WidgetSprite):
    def build(self) -> Sequence[UIElement]:
        widget = cast(LabelWidget, self.piece.widget)
        return [Label(line, widget, self.gui) for line in widget.text.lines]

    def arrange(self) -> list[tuple[Surface | None, Rect]]:
        box, widget = self.piece.rect, cast(LabelWidget, self.piece.widget)
        step = line_height(widget.text.type_size)
        for line, label in enumerate(self.elements):
            x = box.x + round((box.width - label.rect.width) * widget.align)
            corner = x, box.y + line * step + (step - label.rect.height) // 2
            if label.rect.topleft != corner:
                label.set_position(corner)
        return [(label.image, Rect(label.rect)) for label in self.elements]


class ScrollBarSprite(WidgetSprite):
    def build(self) -> Sequence[UIElement]:
        widget = cast(ScrollBarWidget, self.piece.widget)
        self._bar = ScrollBar(widget, self.piece.rect.copy(), self.gui)
        return [element for element in (self._bar, self._bar.sliding_button) if element]

    def arrange(self) -> list[tuple[Surface | None, Rect]]:
        bar = self._bar
        bar.widget = cast(ScrollBarWidget, self.piece.widget)
        if self.piece.rect != bar.rect:
            bar.set_position(self.piece.rect.topleft)
        if not bar.grabbed_slider:
            bar.set_scroll_from_start_percentage(bar.widget.first * bar.line)
        return [(element.image, Rect(element.rect)) for element in self.elements]


_name_gui = cache(Gui)  # the line has keys and a cursor of its own, apart from the page's widgets


class NameLine:
    """A text entry that keeps any text intact. Characters that would crash it get stand-ins."""

    def __init__(self, text: str, longest: int) -> None:
        self._odd: list[str] = []
        self._entry = UITextEntryLine(Rect(0, 0, 300, 40), _name_gui())
        self._entry.copy_text_enabled = self._entry.paste_text_enabled = False
        self._entry.set_text_length_limit(longest)
        self._entry.set_text(self._safe(text[:longest]))
        self._placed: object = None
        self._entry.focus()
        self._entry.edit_position = len(self._entry.get_text())
        pygame.key.start_text_input()

    @property
    def text(self) -> str:
        stood_for = dict(enumerate(self._odd, FIRST_STAND_IN))
        return self._entry.get_text().translate(stood_for)

    def place(self, rect: Rect, type_size: int, theme: Theme) -> None:
        if self._placed == (rect, type_size):
            return
        entry, first, self._placed = self._entry, self._placed is None, (rect, type_size)
        entry.font = _font(type_size, Weight.BOLD)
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
        _name_gui().update(seconds)

    def picture(self, _moment: object, size: tuple[int, int]) -> Surface:
        return self._entry.image or Surface(size, 0, 32)

    def close(self) -> None:
        self._entry.kill()
        pygame.key.set_repeat(0)
        pygame.key.stop_text_input()

    def _safe(self, text: str) -> str:
        self._odd += (c for c in dict.fromkeys(text) if not can_draw(c) and c not in self._odd)
        return text.translate({ord(c): n for n, c in enumerate(self._odd, FIRST_STAND_IN)})
