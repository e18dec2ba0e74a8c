"""The page on which a scene describes one screen: its pieces and its controls.

Lengths come from `unit`, a pixel of a 1280×720 window, and from `em`, the size of body text,
which also follows the text scale. Nothing is drawn here, so layout is tested without drawing.
"""

from collections.abc import Callable, Hashable
from operator import truediv
from typing import Unpack

from msgspec import Struct
from pygame import Rect

from assets import skins
from assets.art import cards, icons
from assets.fonts import LEADING, Block, Weight, fitted, lettering, width_of
from assets.theme import Ink, Theme
from scenes.engine.layout import around, columns, cut_bottom, cut_left, cut_top, inset, within
from scenes.engine.piece import (
    Art,
    Backdrop,
    ButtonWidget,
    LabelWidget,
    Piece,
    PieceOptions,
    Role,
    art,
)

REFERENCE_WINDOW = 1280, 720
# In units.
BODY_TEXT = 23
PANEL_MARGINS = (24, 18)
# In ems.
BUTTON_HEIGHT = 2.3
TITLE_EMS = 0.7
FULL_BOARD = 26
HALO = 0.12  # of a card's width
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class TextSize:
    """Sizes of text, in ems."""

    TINY = 0.8
    SMALL = 0.9
    BODY = 1.0
    LEAD = 1.1
    LARGE = 1.3
    FIGURE = 1.5
    HUGE = 1.8


class Control(Struct):
    """Something to choose. Arrows go through the controls in the order in which they were added."""

    key: Hashable  # None for a control that only the mouse needs
    rect: Rect | None  # None while scrolled out of sight
    choose: Callable[[], object]
    adjust: Callable[[int], object] | None = None  # left and right
    widget: bool = False  # pygame-gui follows the mouse on it


class Frame:
    """The measures of a window."""

    def __init__(self, size: tuple[int, int], text_scale: float) -> None:
        self.window = Rect((0, 0), size)
        self.text_scale = text_scale
        self.unit: float = min(map(truediv, size, REFERENCE_WINDOW))
        self.em: float = BODY_TEXT * self.unit * text_scale
        self.gap: int = round(12 * self.unit)
        self.footer, self.body = cut_bottom(self.window, 1.75 * self.em)

    @property
    def tallness(self) -> float:
        """This is 1 in a window of the usual shape or wider, and more as it nears upright."""
        return self.window.height / (REFERENCE_WINDOW[1] * self.unit)

    @property
    def upright(self) -> bool:
        """Whether the window is so narrow that a table needs another layout."""
        return self.window.width < 1.25 * self.window.height

    def px(self, units: float = 0, ems: float = 0) -> float:
        """A length in pixels. The units follow the window, and the ems the text scale too."""
        return units * self.unit + ems * self.em

    def within_margins(self, rect: Rect, units: tuple[float, float]) -> Rect:
        return inset(rect, self.px(units[0]), self.px(units[1]))


class Page(Frame):
    def __init__(self, size: tuple[int, int], text_scale: float, theme: Theme, focus: Hashable):
        super().__init__(size, text_scale)
        self.theme = theme
        self.focus = focus
        self.backdrop: Backdrop | None = None
        self.card_back: Art | None = None  # set if the players have chosen a card back
        self.dimmed = False  # the backdrop, for high contrast
        self.pieces: list[Piece] = []
        self.controls: list[Control] = []
        self.cut_off: list[str] = []  # text that did not fit, names aside

    def put(self, picture: Art, rect: Rect, **how: Unpack[PieceOptions]) -> None:
        if rect.width > 0 and rect.height > 0:
            self.pieces.append(Piece(picture, rect, **how))

    def icon(self, name: str, rect: Rect, **how: Unpack[PieceOptions]) -> None:
        self.put(art(icons.icon, name), within(rect), **how)

    def glow(self, card: Rect, key: Hashable, delay: float = 0) -> None:
        """An outline for the card that is put next."""
        halo = card.inflate(card.width * HALO, card.width * HALO)
        light = art(cards.card_glow, self.theme[Ink.TEXT])
        self.put(light, halo, key=key, role=Role.DECOR, delay=delay, seconds=0.15)

    def text(
        self,
        text: str,
        rect: Rect,
        size: float = 1,
        ink: Ink = Ink.TEXT,
        align: float = CENTRE,
        weight: Weight = Weight.BOLD,
        top: bool = False,
        **how: Unpack[PieceOptions],
    ) -> Rect:
        """Put text of `size` ems, wrapped and shrunk to fit, and return the space that it took."""
        block = fitted(text, rect.size, self._type(size), round(self.px(15)), weight)
        if not block.whole:
            self.cut_off.append(text)
        return self._letter(block, rect, ink, align, top, how)

    def name(
        self,
        name: str,
        rect: Rect,
        size: float = 1,
        ink: Ink = Ink.TEXT,
        align: float = CENTRE,
        **how: Unpack[PieceOptions],
    ) -> Rect:
        """Users' own text, on one line, shortened if it is long."""
        type_size = min(self._type(size), int(rect.height / LEADING))
        line = rect.width, min(rect.height, round(type_size * 1.3))
        smallest = min(int(type_size * (5 / 6)), round(self.px(18.4)))
        block = fitted(name.replace("\n", " "), line, type_size, smallest, Weight.BOLD)
        return self._letter(block, rect, ink, align, False, how)

    def width_of(self, text: str, size: float = 1, weight: Weight = Weight.BOLD) -> int:
        return width_of(text, self._type(size), weight)

    def _type(self, size: float) -> int:
        return round(self.px(ems=size))

    def _letter(
        self, block: Block, box: Rect, ink: Ink, align: float, top: bool, how: PieceOptions
    ) -> Rect:
        width, height = block.size
        x = box.x + round((box.width - width) * align)
        rect = Rect(x, box.y if top else box.y + (box.height - height) // 2, width, height)
        self.put(art(lettering, block, self.theme[ink], align), rect, **how)
        return rect

    def fill(self, rect: Rect, ink: Ink, role: Role = Role.DECOR) -> None:
        self.put(art(skins.fill, self.theme[ink]), rect, role=role)

    def panel(self, rect: Rect, title: str = "", cover: bool = False) -> Rect:
        """Put a large framed board, and return the space inside it, below the title."""
        board = art(skins.panel, self.theme[Ink.PANEL], self.theme[Ink.GOLD], self.unit)
        self.put(board, rect, role=Role.COVER if cover else Role.GROUND)
        inside = self.within_margins(rect, PANEL_MARGINS)
        if title:
            heading, inside = cut_top(inside, self.px(30, ems=TITLE_EMS), self.gap / 2)
            self.as_label(self.text(title, heading, 1.55, Ink.GOLD, weight=Weight.BLACK))
        return inside

    def board(self, title: str = "", ems: float = FULL_BOARD) -> Rect:
        """The panel that fills most screens, with room for so many ems if the window has it."""
        height = self.px(75, ems=ems + TITLE_EMS)
        if ems >= FULL_BOARD:
            height *= min(self.tallness, 1.8)
        most = self.px(900, ems=12), height
        room = inset(self.body, self.gap)
        return self.panel(around(room.center, *map(min, most, room.size)), title)

    def plate(
        self, rect: Rect, ink: Ink = Ink.PANEL, edge: Ink = Ink.EDGE, **how: Unpack[PieceOptions]
    ) -> Rect:
        """A small rounded label, with a thick outline if its edge is not the usual one."""
        line = self.px(2 if edge is Ink.EDGE else 3.5)
        how.setdefault("role", Role.GROUND)
        look = art(skins.plate, self.theme[ink], self.theme[edge], line, self.px(14))
        self.put(look, rect, **how)
        return self.within_margins(rect, (10, 4))

    def cap(self, label: str, rect: Rect, size: float = 0.9, role: Role = Role.GROUND) -> None:
        """A key cap that fills `rect`."""
        look = art(skins.button, self.theme[Ink.TEXT], self.theme[Ink.DARK], self.unit * 0.75)
        self.put(look, rect, role=role)
        face = self.within_margins(rect, (3, 2)).move(0, -round(self.unit))
        self.name(label, face, size, Ink.DARK)

    def control(
        self,
        key: Hashable,
        rect: Rect | None,
        choose: Callable[[], object],
        adjust: Callable[[int], object] | None = None,
    ) -> bool:
        """Make a place choosable, and say whether it has the focus."""
        self.controls.append(Control(key, rect, choose, adjust))
        return key is not None and key == self.focus

    def buttons(self, rect: Rect, *buttons: tuple[str, str, Callable[[], object], str]) -> None:
        """Put a centred row of buttons. Each is a key, a label, what it does and an icon."""
        width = min(rect.width, len(buttons) * self.px(140, ems=7))
        # Five or more are too narrow for a long label, unless the short ones give up room.
        crowded = len(buttons) > 4
        shares = [crowded * self.width_of(label, 1) + 2 * rect.height for _, label, *_ in buttons]
        places = columns(around(rect.center, width, rect.height), shares, self.gap)
        for place, (key, label, choose, icon) in zip(places, buttons, strict=True):
            self.button(key, label, place, choose, icon)

    def button_face(self, rect: Rect, focused: bool, lit: bool = False) -> tuple[Rect, Ink]:
        """Put an empty button, and return its inside and its text's ink.

        It is lifted and outlined in focus. It can be clicked if the latest control has the same
        place. Otherwise it is only a picture.
        """
        colour = Ink.GOLD if focused else Ink.PLATE
        edge = Ink.TEXT if focused else Ink.GOLD if lit else Ink.EDGE
        lift = round(self.px(2)) if focused else 0
        widget = None
        if self.controls and self.controls[-1].rect == rect:
            self.controls[-1].widget, widget = True, ButtonWidget(lift=lift)
        rect = rect.move(0, -lift)
        skin = art(skins.button, self.theme[colour], self.theme[edge], self.unit)
        self.put(skin, rect, role=Role.GROUND, widget=widget)
        inside = inset(rect, min(self.px(12), rect.width / 10), self.px(4))
        return inside.move(0, -round(self.unit)), Ink.DARK if focused else Ink.TEXT

    def as_label(self, text: Rect) -> None:
        """Have pygame-gui show the text that has just been put in this place."""
        if text:
            self.pieces[-1].widget = LabelWidget(*self.pieces[-1].art.args)  # type: ignore[arg-type]

    def button(
        self,
        key: Hashable,
        label: str,
        rect: Rect,
        choose: Callable[[], object],
        icon: str = "",
        size: float = 1.1,
    ) -> None:
        inside, ink = self.button_face(rect, self.control(key, rect, choose))
        if icon:
            badge, inside = cut_left(inside, min(inside.height, inside.width / 4), self.gap / 2)
            self.icon(icon, inset(badge, self.px(2)))
        self.as_label(self.text(label, inside, size, ink, weight=Weight.BLACK))
