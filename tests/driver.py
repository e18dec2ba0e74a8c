"""Drives the real app with real events, a frame at a time, without a window or a clock."""

from random import Random

import pygame

from saves.store import Store
from scenes.engine.guard import REST
from scenes.engine.keys import Intent
from scenes.engine.scene import nearest
from scenes.start import new_loop

KEYS = {
    "enter": pygame.KSCAN_RETURN,
    "esc": pygame.KSCAN_ESCAPE,
    "back": pygame.KSCAN_BACKSPACE,
    ",": pygame.KSCAN_COMMA,
}


def key_event(name, kind=pygame.KEYDOWN, **details):
    scancode = KEYS.get(name) or getattr(pygame, f"KSCAN_{name.upper()}")
    key = {"back": pygame.K_BACKSPACE, "enter": pygame.K_RETURN}.get(name, 0)
    return pygame.Event(kind, {"scancode": scancode, "key": key, "mod": 0, "unicode": ""} | details)


def tap(name, **details):
    return key_event(name, **details), key_event(name, pygame.KEYUP, **details)


def click(point):
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    return [pygame.Event(kind, pos=point, button=1) for kind in kinds]


class AppDriver:
    def __init__(self, folder, match=None, size=(1024, 600), language="en", seed=1, **settings):
        pygame.display.init()
        pygame.display.set_mode((8, 8))
        self.store = Store(folder)
        for name, value in settings.items():
            setattr(self.store.settings, name, value)
        self.loop = new_loop(self.store, match, size, language, seed)
        self.app = self.loop.app
        self.app.display.compose()

    @property
    def top(self):
        return self.app.stack.top

    @property
    def scene(self):
        return type(self.app.stack.top).__name__

    def send(self, *events):
        self.loop.input.handle(events)
        return self.wait(0.02)

    def mean(self, *events):
        """Send events as one who has looked first. The pause passes for the slip guard alone."""
        self.loop.input.advance(2 * REST)
        return self.send(*events)

    def press(self, *names):
        for name in names:
            self.mean(*tap(name))
        return self

    def type(self, text):
        return self.send(pygame.Event(pygame.TEXTINPUT, text=text))

    def click(self, point):
        return self.mean(*click(point))

    def click_on(self, words):
        return self.click(next(rect for text, rect in self.texts() if text == words).center)

    def go_to(self, key):
        """Reach a control with the arrows alone."""
        random = Random(0)
        for _ in range(300):
            if self.top.focus == key:
                return self
            self.press(self._way_to(key, random) if self.top.by_direction else "down")
        raise AssertionError(f"the arrows never reach {key!r}")

    def _way_to(self, key, random):
        """The first arrow of the shortest way, or any while the control is not on the page."""
        controls = [c for c in self.app.display.controls() if c.key is not None]
        ways = [(c, None) for c in controls if c.key == self.top.focus]
        for control, first in ways:
            for way in (Intent.DOWN, Intent.UP, Intent.RIGHT, Intent.LEFT)[
                : 2 if control.adjust else 4
            ]:
                reached = nearest(control, controls, way)
                if reached.key == key:
                    return (first or way).name.lower()
                if all(reached is not seen for seen, _ in ways):
                    ways.append((reached, first or way))
        return random.choice(["down", "right", "up", "left"])

    def choose(self, key):
        return self.go_to(key).press("enter")

    def wait(self, seconds):
        """Searches finish within the frame, so that tests do not depend on the machine's speed."""
        while seconds > 0 and self.app.stack:
            self.loop.update(min(seconds, 0.25))
            while self.app.stack and self.top.working:
                self.top.advance_work()
            seconds -= 0.25
        if self.app.stack:
            self.app.display.compose()
        return self

    def until(self, done, seconds=120):
        for _ in range(4 * seconds):
            if done():
                return self
            self.wait(0.25)
        raise AssertionError(f"still waiting in {self.scene}: {self.words()}")

    def texts(self):
        pieces = (
            p for p in self.loop.presenter.page().pieces if p.art.paint.__name__ == "lettering"
        )
        return [(" ".join(piece.art.args[0].lines), piece.rect) for piece in pieces]

    def words(self):
        return " | ".join(text for text, _ in self.texts())

    def picture(self):
        self.app.display.settle()
        self.app.display.stage.sweep_up()
        self.app.display.stage.redraw()
        screen = pygame.Surface(self.app.display.stage.window.size)
        self.loop.draw(screen)
        return screen

    def offers(self, intent: Intent):
        return intent in dict(self.top.key_hints())

    def close(self):
        self.app.stack.quit()
        self.store.close()
