"""The way of one key press or click: from an event, past the guard, to the scene on top."""

import math
from collections.abc import Callable, Iterable
from typing import Protocol

import pygame

from assets.sound import Effect
from scenes.engine.app import App, Display
from scenes.engine.guard import CONFIRMING, MouseButton, Slip, SlipGuard
from scenes.engine.keys import ARROWS, MODIFIERS, Intent, Press, Stroke, Typing, is_chord, is_paste
from scenes.engine.page import Control
from scenes.engine.scene import Focused, Scene
from scenes.engine.stack import SceneStack


class Focusable(Focused, Protocol):
    def sound(self, effect: Effect) -> None: ...


class Mouse:
    """Pointing moves the focus, a click chooses, and the wheel scrolls.

    pygame-gui decides when a widget is clicked. Cards and other sprites are clicked here.
    """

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


CLICKS = {pygame.BUTTON_LEFT: Press(Intent.CHOOSE), pygame.BUTTON_RIGHT: Press(Intent.BACK)}
DRIFT = 0.035  # of the window's shorter side: how far a child's hand moves during a double click
NOWHERE = -1, -1


class Dispatcher:
    def __init__(self, app: App, open_rules: Callable[[], None], quit: Callable[[], None]) -> None:
        self._app = app
        self._open_rules = open_rules
        self._quit = quit
        self.held_back = False  # whether the screen should say that a press must wait
        self._stack: SceneStack[Scene] = app.stack
        self._guard = SlipGuard()
        self._gamepads = app.gamepads
        self.mouse = Mouse(app.display, lambda: self._stack.top, self.press)
        self._last_key: int | None = None  # the system repeats only the latest key
        self._last_click: tuple[int, int] = NOWHERE

    def advance(self, seconds: float) -> None:
        self._watch(asked_for=False)
        self._guard.advance(seconds)
        self._gamepads.advance(seconds)
        self._follow_sticks()

    def handle(self, events: Iterable[pygame.Event]) -> None:
        self._watch(asked_for=False)
        for event in events:
            if self._stack:
                self._handle(event)
                self._watch(asked_for=True)

    def press(self, press: Press) -> None:
        """Act on a press that the guard has let through."""
        app, scene, settings = self._app, self._stack.top, self._app.store.settings
        if press.intent is Intent.MUTE:
            app.change_setting("muted", not settings.muted)
        elif press.intent is Intent.FULL_SCREEN:
            app.change_setting("full_screen", not settings.full_screen)
        elif press.intent is Intent.RULES and not scene.is_the_rules:
            self._open_rules()
        else:
            scene.on(press)
        app.refresh()

    def _handle(self, event: pygame.Event) -> None:
        self._app.pointer = getattr(event, "pos", self._app.pointer)
        match event.type:
            case pygame.QUIT:
                self._quit()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._guard.interrupt()
                self._stack.top.unattended()
                self._app.refresh()
            case pygame.KEYMAPCHANGED:
                self._app.apply_settings()
            case pygame.CONTROLLERDEVICEADDED | pygame.CONTROLLERDEVICEREMOVED:
                self._gamepads.handle(event)
                self._app.refresh()
            case pygame.KEYDOWN if event.scancode not in MODIFIERS:
                self._key_down(event)
            case pygame.KEYUP:
                self._guard.release(event.scancode)
            case pygame.TEXTINPUT if self._guard.is_held_over(self._last_key):
                pass
            case pygame.MOUSEBUTTONDOWN if event.button in CLICKS:
                self._mouse_down(event)
            case pygame.MOUSEBUTTONUP if event.button in CLICKS:
                self._mouse_up(event)
            case pygame.MOUSEWHEEL if Intent.UP not in self._stack.top.input_context(None).steering:
                pass  # up and down would make a move here
            case _ if not self._scene_keeps(event):
                self._strike(self._gamepads.handle(event))
                self._follow_sticks()
                self.mouse.handle(event)

    def _key_down(self, event: pygame.Event) -> None:
        typing = self._stack.top.input_context(None).typing
        press = self._app.keyboard.press(event, typing)
        self._last_key = event.scancode
        self._gamepads.note_use(of_a_pad=False)
        if press is None:
            if typing is Typing.TEXT or is_paste(event):
                self._scene_keeps(event)
            return
        meant = self._guard.admits(event.scancode, press)
        if meant and (is_chord(event) or not self._scene_keeps(event)):
            self.press(press)

    def _mouse_down(self, event: pygame.Event) -> None:
        button = MouseButton(event.button)
        drift = DRIFT * min(self._app.display.stage.window.size)
        if math.dist(event.pos, self._last_click) > drift:
            self._guard.forget(button)  # a click in a new place is not half of a double click
        self._last_click = event.pos
        self._gamepads.note_use(of_a_pad=False)
        if self._guard.admits(button, CLICKS[event.button]) and not self._scene_keeps(event):
            self.mouse.handle(event)

    def _mouse_up(self, event: pygame.Event) -> None:
        button = MouseButton(event.button)
        # A click counts on release, and must not if the screen changed under the held button.
        late = self._guard.is_held_over(button)
        self._guard.release(button)
        if not self._scene_keeps(event):
            called_off = pygame.Event(event.type, event.dict | {"pos": NOWHERE})
            self.mouse.handle(called_off if late else event)

    def _follow_sticks(self) -> None:
        for stroke in self._gamepads.stick_strokes():
            self._strike(stroke)

    def _strike(self, stroke: Stroke | None) -> None:
        if stroke is None or not self._stack:
            return
        if stroke.press is None:
            self._guard.release(stroke.button)
        elif self._guard.admits(stroke.button, stroke.press):
            self._gamepads.note_use(of_a_pad=True)
            self.press(stroke.press)
            self._watch(asked_for=True)

    def _scene_keeps(self, event: pygame.Event) -> bool:
        kept = self._stack.top.on_event(event)
        if kept:
            self._app.refresh()
        return kept

    def _watch(self, asked_for: bool) -> None:
        if self._stack:
            self._guard.watch(self._stack.top, self._stack.top.input_context, asked_for)
            if self.held_back != (held_back := self._is_worth_telling(self._guard.slip)):
                self.held_back = held_back
                self._app.refresh()

    def _is_worth_telling(self, slip: Slip | None) -> bool:
        """Whether to tell the player to press again, which is bad advice for a key that does
        nothing here.
        """
        if slip is None:
            return False
        useful = {intent for intent, _ in self._stack.top.key_hints()}
        useful |= CONFIRMING if useful & CONFIRMING else set()
        return isinstance(slip.button, MouseButton) or slip.press.intent in useful | ARROWS
