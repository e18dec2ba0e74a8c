"""The mouse: pointing moves the focus, a click chooses, and the wheel scrolls."""

from collections.abc import Callable
from typing import Protocol

import pygame

from assets.sound import Effect
from scenes.engine.display import Display
from scenes.engine.focus import Focused
from scenes.engine.input.keys import Intent, Press
from scenes.engine.page import Control


class Focusable(Focused, Protocol):
    def sound(self, effect: Effect) -> None: ...


class Mouse:
    """pygame-gui decides when a widget is clicked. Cards and other sprites are clicked here."""

    def __init__(
        self, display: Display, scene: Callable[[], Focusable], press: Callable[[Press], None]
    ) -> None:
        self._display = display
        self._scene = scene
        self._press = press
        self._held: tuple[Focusable, Control] | None = None

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._move(event)
        elif event.type == pygame.MOUSEWHEEL and event.y and self._scene().focus is not None:
            self._press(Press(Intent.UP if event.y > 0 else Intent.DOWN))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._press(Press(Intent.BACK))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._hold(event)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release(event)

    def _move(self, event: pygame.Event) -> None:
        scene = self._scene()
        keys = [control.key for control in self._under(event.pos) if control.key is not None]
        if self._held and self._held[1].widget:
            self._display.send(event)
        elif keys and keys[-1] != scene.focus:
            scene.focus_on(keys[-1])
            self._display.refresh()

    def _hold(self, event: pygame.Event) -> None:
        under = self._under(event.pos)
        self._held = (self._scene(), under[-1]) if under else None
        if not under:
            self._press(Press(Intent.OTHER))
        elif under[-1].widget:
            self._display.send(event)

    def _release(self, event: pygame.Event) -> None:
        if not self._held:
            return
        (scene, held), self._held = self._held, None
        # The screen can change under a held button, and then its click must not count.
        same = [c for c in self._under(event.pos) if (c.key, c.rect) == (held.key, held.rect)]
        clicked = self._display.send(event) if held.widget else True
        if clicked and same and scene is self._scene():
            if held.key is not None:
                scene.focus_on(held.key)
                scene.sound(Effect.CHOOSE)
            same[-1].choose()
            self._display.refresh()

    def _under(self, point: tuple[int, int]) -> list[Control]:
        return [c for c in self._display.controls() if c.rect and c.rect.collidepoint(point)]
