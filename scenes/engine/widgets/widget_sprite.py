"""Puts widgets on the stage, so that they are drawn in order among the other sprites."""

from collections.abc import Sequence
from typing import cast

import pygame
from pygame import Rect, Surface
from pygame_gui.core import UIElement

from assets.fonts import line_height
from scenes.engine.piece import Piece
from scenes.engine.stage import PieceSprite, StageSprite
from scenes.engine.widgets.elements import Button, Label, ScrollBar
from scenes.engine.widgets.gui import Gui
from scenes.engine.widgets.kinds import ButtonLook, Caption, LabelLook, ScrollBarLook


class WidgetSprite(StageSprite):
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

    def arrange(self) -> int:
        """Bring the elements in line with the piece. Gives how far above them to draw."""
        raise NotImplementedError

    def paint(self) -> None:
        self.elements = self.build()
        self.follow(self.piece)

    def follow(self, piece: Piece) -> bool:
        self.piece, before = piece, self._shown
        lift = self.arrange() if self.elements else 0
        self._shown = [(e.image, Rect(e.rect).move(0, -lift)) for e in self.elements]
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
    blend = 0  # skins are not premultiplied

    @property
    def look(self) -> ButtonLook:
        return cast(ButtonLook, self.piece.widget)

    def build(self) -> Sequence[UIElement]:
        self._button = Button(self.look, self.piece.rect.copy(), self.gui)
        return [self._button]

    def arrange(self) -> int:
        """A button in focus is only drawn higher, so that the place to click stays still."""
        self._button.follow(self.look, self.piece.rect.move(0, self.look.lift))
        return self.look.lift


class LabelSprite(WidgetSprite):
    @property
    def look(self) -> LabelLook:
        return cast(LabelLook, self.piece.widget)

    def build(self) -> Sequence[UIElement]:
        return [Label(line, self.look, self.gui) for line in self.look.text.lines]

    def arrange(self) -> int:
        box, step = self.piece.rect, line_height(self.look.text.type_size)
        for line, label in enumerate(self.elements):
            x = box.x + round((box.width - label.rect.width) * self.look.align)
            corner = x, box.y + line * step + (step - label.rect.height) // 2
            if label.rect.topleft != corner:
                label.set_position(corner)
        return 0


class ScrollBarSprite(WidgetSprite):
    @property
    def look(self) -> ScrollBarLook:
        return cast(ScrollBarLook, self.piece.widget)

    def build(self) -> Sequence[UIElement]:
        self._bar = ScrollBar(self.look, self.piece.rect.copy(), self.gui)
        return [element for element in (self._bar, self._bar.sliding_button) if element]

    def arrange(self) -> int:
        self._bar.follow(self.look, self.piece.rect)
        return 0


SPRITES: dict[type, type[WidgetSprite]] = {
    ButtonLook: ButtonSprite,
    LabelLook: LabelSprite,
    ScrollBarLook: ScrollBarSprite,
}


def sprite_for(gui: Gui, piece: Piece) -> StageSprite:
    if isinstance(piece.widget, Caption):
        return StageSprite(piece.rect)  # its button draws it
    return SPRITES[type(piece.widget)](piece, gui) if piece.widget else PieceSprite(piece)
