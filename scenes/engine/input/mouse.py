"""The mouse: pointing moves the focus, a click chooses, and the wheel scrolls."""

from functools import cached_property
from typing import TYPE_CHECKING

import pygame

from assets.sound import Effect
from scenes.engine.input.keys import Intent, Press
from scenes.engine.page import Control

if TYPE_CHECKING:
    from scenes.app import App
    from scenes.engine.widgets import Pointer


class Mouse:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._held = False

    @cached_property
    def pointer(self) -> "Pointer":
        # pygame-gui takes as long to import as pygame does, so it waits until the window is up.
        from scenes.engine.widgets import Pointer

        return Pointer(self._clicked)

    def handle(self, event: pygame.Event) -> None:
        app, scene = self._app, self._app.top
        if event.type == pygame.MOUSEMOTION:
            keys = [control.key for control in self._under(event.pos) if control.key is not None]
            if keys and keys[-1] != scene.focus:
                scene.focus_on(keys[-1])
                app.refresh()
        elif event.type == pygame.MOUSEWHEEL and event.y and scene.focus is not None:
            app.press(Press(Intent.UP if event.y > 0 else Intent.DOWN))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            app.press(Press(Intent.BACK))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if under := self._under(event.pos):
                self._held = True
                self.pointer.press(under[-1], event)
            else:
                app.press(Press(Intent.OTHER))
        elif event.type == pygame.MOUSEBUTTONUP and self._held:
            self._held = False
            self.pointer.release(event, app.controls())

    def let_go(self) -> None:
        self._held = False

    def _under(self, point: tuple[int, int]) -> list[Control]:
        return [c for c in self._app.controls() if c.rect and c.rect.collidepoint(point)]

    def _clicked(self, control: Control) -> None:
        scene = self._app.top
        if control.key is not None:
            scene.focus_on(control.key)
            scene.sound(Effect.CHOOSE)
        control.choose()
        self._app.refresh()
