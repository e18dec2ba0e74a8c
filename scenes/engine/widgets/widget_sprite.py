"""Puts widgets on the stage, so that they are drawn in order among the other sprites."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface
from pygame_gui.core import UIElement

from assets.lettering import line_height
from scenes.engine.sprites.piece import Piece
from scenes.engine.sprites.sprite import PieceSprite, StageSprite
from scenes.engine.widgets.elements import Button, Label, ScrollBar
from scenes.engine.widgets.gui import Gui
from scenes.engine.widgets.kinds import ButtonLook, LabelLook, ScrollBarLook


class WidgetSprite(StageSprite):
    blend = pygame.BLEND_PREMULTIPLIED
    lift = 0  # it is drawn so much higher than it lies, so that the place to click stays still

    def __init__(self, piece: Piece, *elements: UIElement) -> None:
        super().__init__(piece.rect)
        self.elements = elements
        self._shown: list[tuple[Surface | None, Rect]] = []
        self.follow(piece)

    def follow(self, piece: Piece) -> bool:
        before = self._shown
        self.arrange(piece)
        self._shown = [(e.image, Rect(e.rect).move(0, -self.lift)) for e in self.elements]
        self.rect = piece.rect.unionall([rect for _, rect in self._shown])
        return self._shown != before

    def arrange(self, piece: Piece) -> None:
        """Bring the elements in line with the piece."""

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

    def arrange(self, piece: Piece) -> None:
        [button], look = self.elements, piece.widget
        assert isinstance(button, Button) and isinstance(look, ButtonLook)
        self.lift = look.lift
        button.follow(look, piece.rect.move(0, look.lift))


class LabelSprite(WidgetSprite):
    def arrange(self, piece: Piece) -> None:
        look, box = piece.widget, piece.rect
        assert isinstance(look, LabelLook)
        step = line_height(look.text.type_size)
        for line, label in enumerate(self.elements):
            x = box.x + round((box.width - label.rect.width) * look.align)
            corner = x, box.y + line * step + (step - label.rect.height) // 2
            if label.rect.topleft != corner:
                label.set_position(corner)


class ScrollBarSprite(WidgetSprite):
    def arrange(self, piece: Piece) -> None:
        bar, look = self.elements[0], piece.widget
        assert isinstance(bar, ScrollBar) and isinstance(look, ScrollBarLook)
        if bar.rect != piece.rect:
            bar.set_position(piece.rect.topleft)
        bar.follow(look)


def sprite_for(gui: Gui, piece: Piece) -> StageSprite:
    look, rect = piece.widget, piece.rect.copy()
    match look:
        case None:
            return PieceSprite(piece)
        case ButtonLook():
            return ButtonSprite(piece, Button(look, rect, gui))
        case LabelLook():
            lines = range(len(look.text.lines))
            return LabelSprite(piece, *(Label(look.text, n, look.colour, rect, gui) for n in lines))
        case ScrollBarLook():
            bar = ScrollBar(look, rect, gui)
            assert bar.sliding_button
            return ScrollBarSprite(piece, bar, bar.sliding_button)
    return StageSprite(rect)  # a caption, which its button draws
