"""The way of one key press: from an event to a press, and from there to the scene on top."""

from collections.abc import Iterable

import pygame

from scenes.app import App
from scenes.engine.input.gamepads import Gamepads
from scenes.engine.input.keys import MODIFIERS, Intent, Press
from scenes.engine.input.mouse import Mouse
from scenes.scene import Scene
from scenes.stack import Route, SceneStack


class Dispatcher:
    def __init__(self, app: App) -> None:
        self._app = app
        self._stack: SceneStack[Scene] = app.stack
        self.gamepads = Gamepads()
        self.mouse = Mouse(app.display, lambda: self._stack.top, self.press)

    def handle(self, events: Iterable[pygame.Event]) -> None:
        app, stack = self._app, self._stack
        for event in events:
            if not stack:
                return
            if event.type == pygame.QUIT:
                stack.quit()
            elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
                stack.top.unattended()
                app.refresh()
            elif event.type == pygame.KEYMAPCHANGED:
                app.apply_settings()
            elif stack.top.on_event(event):
                app.refresh()
            elif event.type == pygame.KEYDOWN:
                if event.scancode not in MODIFIERS:
                    self.press(app.keyboard.press(event))
            elif press := self.gamepads.press(event):
                self.press(press)
            else:
                self.mouse.handle(event)

    def press(self, press: Press) -> None:
        app, scene, settings = self._app, self._stack.top, self._app.store.settings
        if press.intent is Intent.MUTE:
            app.change_setting("muted", not settings.muted)
        elif press.intent is Intent.FULL_SCREEN:
            app.change_setting("full_screen", not settings.full_screen)
        elif press.intent is Intent.RULES and not scene.is_the_rules:
            self._stack.open(Route.RULES)
        else:
            scene.on(press)
        app.refresh()
