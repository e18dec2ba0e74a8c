"""With SDL's own virtual gamepads, so that plugging in and pressing take the real path."""

import pygame
import pytest

from game.krig.rules.cards import Outcome
from scenes.engine.keys import Intent, Press
from scenes.engine.scene import Scene
from tests.screens.samples import krig_match

UP, DOWN, CENTRE = -32_000, 32_000, 0


class Listener(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.heard = []

    def compose(self, page):
        pass

    def on(self, press):
        self.heard.append(press)


@pytest.fixture
def listening(sit):
    s = sit()
    s.app.stack.push(Listener(s.app))
    return s.wait(1)


def side_of(pad, s):
    pad.tap(pygame.CONTROLLER_BUTTON_DPAD_UP)
    return s.top.heard.pop().side


def test_each_pad_answers_for_its_side_also_when_plugged_in_during_play(sit, plug_in):
    match = krig_match(("1 2 3", "2 1 4"))
    s = sit(match).wait(1)
    first = plug_in(s)
    first.tap(pygame.CONTROLLER_BUTTON_A)
    plug_in(s).tilt(DOWN, 21_000, DOWN, CENTRE)
    first.tap(pygame.CONTROLLER_BUTTON_DPAD_UP)
    said = [(reply.side, reply.answer.said) for reply in match.replies]
    assert said == [(1, Outcome.BOTTOM), (0, Outcome.TOP)]


@pytest.mark.parametrize(
    "flick", [(UP, CENTRE, 28_000, -9000, CENTRE), (UP, DOWN, UP // 4, CENTRE)]
)
def test_a_flicked_stick_presses_once(listening, plug_in, flick):
    plug_in(listening).tilt(*flick)
    assert listening.wait(1).top.heard == [Press(Intent.UP, 0)]


def test_a_stick_that_is_pushed_again_or_held_the_other_way_presses_again(listening, plug_in):
    plug_in(listening).tilt(UP, CENTRE, UP, DOWN)
    assert [press.intent for press in listening.wait(0.2).top.heard] == [
        Intent.UP,
        Intent.UP,
        Intent.DOWN,
    ]


def test_the_footer_shows_a_pads_buttons_until_a_key_is_pressed(sit, plug_in):
    s = sit()
    plug_in(s).tap(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    assert "A | Choose" in s.words()
    assert "Enter | Choose" in s.press("left").words()


@pytest.mark.parametrize("gone", range(3))
def test_three_pads_keep_their_sides_when_one_is_unplugged_and_back(listening, plug_in, gone):
    pads, sides = [plug_in(listening) for _ in range(3)], [0, 1, 0]
    assert [side_of(pad, listening) for pad in pads] == sides
    pads.pop(gone).unplug()
    assert [side_of(pad, listening) for pad in pads] == sides[:gone] + sides[gone + 1 :]
    pads.insert(gone, plug_in(listening))
    assert [side_of(pad, listening) for pad in pads] == sides


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_of_two_unplugged_pads_the_last_one_out_is_taken_to_be_back(listening, plug_in, order):
    pads = [plug_in(listening) for _ in range(2)]
    for side in order:
        pads[side].unplug()
    assert side_of(plug_in(listening), listening) == order[-1]


def test_the_screensaver_waits_while_a_pad_is_in_use(sit, plug_in):
    s = sit()
    pygame.display.set_allow_screensaver(True)
    pad = plug_in(s)
    for _ in range(2):
        pad.press("dpad_down")
        s.app.gamepads.advance(500)
        assert not pygame.display.get_allow_screensaver()
    s.app.gamepads.advance(101)
    assert pygame.display.get_allow_screensaver()
