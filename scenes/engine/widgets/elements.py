"""pygame-gui's button, label and scroll bar, in the game's own skins and typeface."""

from collections.abc import Callable
from typing import Any

from pygame import Color, Rect
from pygame_gui.core import ObjectID
from pygame_gui.core.drawable_shapes import RectDrawableShape
from pygame_gui.elements import UIButton, UILabel, UIVerticalScrollBar

from assets.skins import BUTTON_SKINS, LIP
from scenes.engine.widgets.gui import Gui, gui_font, literal
from scenes.engine.widgets.kinds import ButtonLook, LabelLook, ScrollBarLook

STATES = ["normal", "selected", "active", "hovered", "disabled"]


class SkinShape(RectDrawableShape):
    """Paints the skin that the theme names, at the button's own size, when a state first shows.

    The stock shape keeps five surfaces for each of four states, which is 3 MB for a menu's row.
    """

    def redraw_all_states(self, force_full_redraw: bool = False) -> None:
        self.base_surface = None

    def redraw_state(self, state_str: str, add_text: bool = True) -> None:
        state, theming = self.states[state_str], self.theming
        fill, edge = (_hex(theming[f"{state_str}_{part}"]) for part in ("bg", "border"))
        skin = theming["skin"](fill, edge, theming["unit"], self.containing_rect.size)
        if any(other.generated for other in self.states.values()):
            # A used layout would rub its text out of the other state.
            RectDrawableShape.build_text_layout(self)
        state.surface = skin.copy() if self.text_box_layout else skin
        if self.text_box_layout:
            self.text_box_layout.set_default_text_colour(theming[f"{state_str}_text"])
            self.text_box_layout.finalise_to_surf(state.surface)
        state.has_fresh_surface = state.generated = True


class Button(UIButton):
    def __init__(self, look: ButtonLook, rect: Rect, gui: Gui) -> None:
        self.look = look
        super().__init__(
            rect,
            manager=gui,
            starting_height=look.height,
            object_id=ObjectID(look.style or None, f"@{look.theme}"),
            command=lambda: setattr(gui, "clicked", True),
            **literal(look.caption.lines[0] if look.caption else ""),
        )

    def rebuild(self) -> None:
        look = self.look
        skin = self.ui_theme.get_misc_data("skin", self.combined_element_ids)
        theming: dict[str, Any] = {**self.colours, "skin": BUTTON_SKINS[str(skin)]}
        theming["unit"] = look.unit
        if look.caption:
            theming |= {
                "text": self.text_kwargs["text"],
                "font": gui_font(look.caption.type_size, look.caption.weight),
                "text_horiz_alignment": "left",
                "text_horiz_alignment_padding": look.indent,
                "border_width": {"bottom": round(LIP * look.unit / 2)},  # the face is above it
            }
        self.drawable_shape = SkinShape(self.rect, theming, STATES, self.ui_manager)

    def follow(self, look: ButtonLook, rect: Rect) -> None:
        self.look = look
        if rect != self.rect:
            self.set_position(rect.topleft)
        if not self.held:  # a held button looks pressed
            show: Callable[[], None] = self.select if look.focused else self.unselect
            show()
        self.on_fresh_drawable_shape_ready()

    def on_fresh_drawable_shape_ready(self) -> None:
        if self.drawable_shape:
            self.image = self.drawable_shape.get_fresh_surface()  # without the stock copy

    def can_hover(self) -> bool:
        """Pointing at a button gives it the focus, and so needs no look of its own."""
        return False


class Label(UILabel):
    """One line of a block of text."""

    def __init__(self, line: str, look: LabelLook, gui: Gui) -> None:
        self._own = gui_font(look.text.type_size, look.text.weight), Color(look.colour)
        super().__init__((0, 0), manager=gui, **literal(line))

    def rebuild(self) -> None:
        self.font, self.text_colour = self._own
        UILabel.rebuild(self)


class ScrollBar(UIVerticalScrollBar):
    def __init__(self, look: ScrollBarLook, rect: Rect, gui: Gui) -> None:
        self.look = look
        self._line = (1 - look.thumb) / look.hidden  # how far the thumb moves for each
        super().__init__(rect, look.thumb, gui, object_id=ObjectID(None, f"@{look.theme}"))

    def follow(self, look: ScrollBarLook, rect: Rect) -> None:
        self.look = look
        if rect != self.rect:
            self.set_position(rect.topleft)
        if not self.grabbed_slider:
            self.set_scroll_from_start_percentage(look.first * self._line)

    def update(self, time_delta: float) -> None:
        super().update(time_delta)
        if self.grabbed_slider:
            self.look.scroll_to(round(self.start_percentage / self._line))


def _hex(colour: Color) -> str:
    return f"#{colour.r:02X}{colour.g:02X}{colour.b:02X}"
