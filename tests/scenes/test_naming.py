import pygame
import pytest

from scenes.engine.keys import Intent, Press
from scenes.engine.scene import Scene
from scenes.naming import Naming
from tests.driver import key_event, tap


class Asker(Scene):
    """Opens the name dialog on any key."""

    names = ()

    def compose(self, page):
        pass

    def on(self, press):
        self.stack.push(Naming(self.app, "Ada", lambda name: setattr(self, "names", [name])))


@pytest.fixture
def s(sit):
    s = sit()
    s.app.stack.push(Asker(s.app))
    return s.wait(1)


def composing(text):
    return pygame.Event(pygame.TEXTEDITING, text=text, start=0, length=0)


@pytest.mark.parametrize("key", ["enter", "esc", "space"])
def test_a_key_held_into_the_dialog_does_nothing(s, key):
    s.send(key_event(key)).wait(0.7)
    for _ in range(40):
        s.send(key_event(key))
        if key == "space":
            s.type(" x")
    assert s.send(key_event(key, pygame.KEYUP)).scene == "Naming"
    assert s.press("enter").top.names == ["Ada"]


def test_a_key_held_in_the_dialog_repeats(s):
    s.press("space").mean(key_event("a")).type("a").type("a").send(key_event("a", pygame.KEYUP))
    assert s.press("enter").top.names == ["aa"]


def test_a_dead_key_and_altgr_give_their_letters(s):
    s.press("enter", "leftbracket", "e").type("ê")
    s.send(*tap("l", mod=pygame.KMOD_RALT | pygame.KMOD_LCTRL)).type("ł")
    assert s.press("enter").top.names == ["êł"]


@pytest.mark.parametrize("key", ["enter", "esc"])
def test_an_input_method_shows_its_text_and_keeps_its_keys(s, key):
    s.press("space").send(composing("Юл"))
    assert "Юл" in s.words()
    assert s.press(key).scene == "Naming"
    assert s.type("Юля").press("enter").top.names == ["Юля"]


def test_a_gamepad_picks_the_letters(s):
    s.app.gamepads.note_use(of_a_pad=True)
    s.loop.input.press(Press(Intent.CHOOSE, 0))
    for letter in "ÅSX←E_BOO":
        s.click_on(letter)
    s.loop.input.press(Press(Intent.BACK, 0))
    assert s.click_on("OK").top.names == ["Åse Bo"]
