"""The mouse: pointing moves the focus, a click chooses, and the wheel scrolls."""

from collections.abc import Callable, Hashable
from typing import Protocol

import pygame

from assets.sound import Effect
from scenes.engine.display import Display
from scenes.engine.input.keys import Intent, Press
from scenes.engine.page import Control
from scenes.engine.widgets import Pointer


class Focusable(Protocol):
    focus: Hashable

    def focus_on(self, key: Hashable) -> None: ...
    def sound(self, effect: Effect) -> None: ...


class Mouse:
    def __init__(
        self, display: Display, scene: Callable[[], Focusable], press: Callable[[Press], None]
    ) -> None:
        self._display = display
        self._scene = scene
        self._press = press
        self._pointer = Pointer(self._clicked)
        self._held_on: Focusable | None = None

    def handle(self, event: pygame.Event) -> None:
        scene = self._scene()
        if event.type == pygame.MOUSEMOTION:
            keys = [control.key for control in self._under(event.pos) if control.key is not None]
            if keys and keys[-1] != scene.focus:
                scene.focus_on(keys[-1])
                self._display.refresh()
        elif event.type == pygame.MOUSEWHEEL and event.y and scene.focus is not None:
            self._press(Press(Intent.UP if event.y > 0 else Intent.DOWN))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._press(Press(Intent.BACK))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if under := self._under(event.pos):
                self._held_on = scene
                self._pointer.press(under[-1], event)
            else:
                self._press(Press(Intent.OTHER))
        elif event.type == pygame.MOUSEBUTTONUP:
            held_on, self._held_on = self._held_on, None
            if held_on is scene:
                self._pointer.release(event, self._display.controls())

    def _under(self, point: tuple[int, int]) -> list[Control]:
        return [c for c in self._display.controls() if c.rect and c.rect.collidepoint(point)]

    def _clicked(self, control: Control) -> None:
        scene = self._scene()
        if control.key is not None:
            scene.focus_on(control.key)
            scene.sound(Effect.CHOOSE)
        control.choose()
        self._display.refresh()
