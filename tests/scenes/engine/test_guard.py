"""The slip guard, through the dispatcher, on a scene whose contexts the test sets."""

import pygame
import pytest

from scenes.engine.keys import HURRYING, MENU, NO_STEERING, SIDEWAYS, WAITING, InputContext, Intent
from scenes.engine.scene import Scene
from tests.driver import click, key_event, tap

SPOT, ELSEWHERE = (300, 300), (600, 300)


class Stairs(Scene):
    """Each press that does not steer takes the next screen, and the last one stays."""

    def __init__(self, app, screens):
        super().__init__(app)
        self.screens = list(screens)
        self.heard = []

    def input_context(self, side):
        now = self.screens[0]
        return now.get(side, InputContext()) if isinstance(now, dict) else now

    def compose(self, page):
        page.control(None, page.body, lambda: self._take("click"))

    def on(self, press):
        if press.intent in self.input_context(press.side).steering:
            self.heard.append(press.intent.name.lower())
        else:
            self._take(press.intent.name.lower())

    def _take(self, name):
        self.heard.append(name)
        self.screens = self.screens[1:] or self.screens


@pytest.fixture
def show(sit):
    def show(*screens):
        s = sit()
        s.app.stack.push(Stairs(s.app, screens))
        return s.wait(1)

    return show


def heard(s, keys, gap):
    for name in keys.split():
        s.send(*tap(name)).wait(gap)
    return " ".join(s.top.heard)


def screens(count, **how):
    return [InputContext(number, **how) for number in range(count)]


@pytest.mark.parametrize("gap", [0, 0.15, 0.45])
def test_of_a_run_of_taps_only_the_first_acts_however_long_it_is(show, gap):
    assert heard(show(*screens(3)), "enter " * 12, gap) == "choose"


def test_a_key_that_has_rested_acts_again(show):
    assert heard(show(*screens(4)), "enter enter enter", 0.5) == "choose choose choose"


def test_the_rest_begins_when_the_key_is_let_go(show):
    s = show(*screens(3)).send(key_event("enter")).wait(2)
    s.send(key_event("enter")).wait(2)  # a late repeat
    s.send(key_event("enter", pygame.KEYUP)).wait(0.1)
    assert heard(s, "enter", 0.6) == "choose"
    assert heard(s, "enter", 0) == "choose choose"


def test_enter_that_is_held_while_the_window_goes_full_screen_does_not_choose(show):
    s = show(InputContext()).send(key_event("enter", mod=pygame.KMOD_LALT))
    s.send(key_event("enter", pygame.KEYUP), pygame.Event(pygame.WINDOWFOCUSLOST))
    assert heard(s.wait(0.1), "enter", 0) == ""


def test_a_screen_that_comes_back_is_a_new_one(show):
    s = show(
        InputContext("curtain"), InputContext("hand"), InputContext("curtain"), InputContext("hand")
    )
    assert heard(s, "space enter space", 0.1) == "go choose"


@pytest.mark.parametrize(
    ("shown", "keys", "meant"),
    [
        (screens(3), "space enter", "go choose"),
        (screens(3), "enter right enter", "choose right choose"),
        (screens(3), "enter 3 enter", "choose type choose"),
        (screens(2), "right right enter right right", "right right choose right right"),
        (screens(3, steering=NO_STEERING), "space w", "go up"),
        (screens(3, steering=SIDEWAYS), "w d w", "up right up"),
        ([InputContext(), HURRYING], "enter enter enter", "choose choose choose"),
    ],
)
def test_a_quick_player_who_means_each_press_is_not_slowed(show, shown, keys, meant):
    assert heard(show(*shown), keys, 0.08) == meant


@pytest.mark.parametrize(("gap", "presses"), [(0.1, 1), (0.2, 2)])
def test_enter_runs_through_menus_but_a_double_does_not(show, gap, presses):
    assert heard(show(InputContext(), MENU), "enter enter", gap).count("choose") == presses


def steadily(s, key, period, held, presses=20):
    for _ in range(presses):
        s.loop.input.handle([key_event(key)])
        s.wait(held).loop.input.handle([key_event(key, pygame.KEYUP)])
        s.wait(period - held)
    return s


@pytest.mark.parametrize("period", [0.25, 0.3, 0.4, 0.5])
@pytest.mark.parametrize("held", [0.02, 0.2])
def test_where_nothing_is_at_stake_every_steady_press_acts(show, period, held):
    s = steadily(show(*screens(21, guarded=False)), "enter", period, held)
    assert s.top.heard == ["choose"] * 20


def test_where_nothing_is_at_stake_even_hammering_is_not_shut_out(show):
    s = steadily(show(*screens(21, guarded=False)), "enter", 0.15, 0.05)
    assert s.top.heard == ["choose"] * 10


def test_a_held_key_does_not_run_through_menus(show):
    s = show(*screens(3, guarded=False)).send(key_event("enter")).wait(1).send(key_event("enter"))
    assert s.top.heard == ["choose"]


def test_a_scene_is_unguarded_unless_it_asks(sit):
    assert not Scene(sit().app).input_context(None).guarded


@pytest.mark.parametrize("period", [0.25, 0.4, 0.5])
def test_where_something_is_at_stake_the_screen_says_what_to_do(show, period):
    s = show(*screens(3))
    notice = s.app.words("held_back")
    assert notice not in steadily(s, "enter", period, 0.08, presses=1).words()
    for _ in range(19):
        assert notice in steadily(s, "enter", period, 0.08, presses=1).words()
    assert s.top.heard == ["choose"]
    assert notice not in s.wait(0.5).send(*tap("enter")).words()
    assert s.top.heard == ["choose", "choose"]


def test_the_notice_is_drawn_and_goes_away_by_itself(show):
    s = show(*screens(3)).send(*click(SPOT))
    before = s.picture().get_buffer().raw
    screen = s.picture()
    s.send(*click(SPOT)).loop.draw(screen)
    assert screen.get_buffer().raw != before
    s.wait(2).loop.draw(screen)
    assert screen.get_buffer().raw == before


def test_a_key_with_no_use_here_does_not_hide_the_keys_that_have_one(show):
    s = show(*screens(3))
    s.top.key_hints = lambda: [(Intent.UP, "Answer")]
    assert "Answer" in steadily(s, "enter", 0.3, 0.08, presses=3).words()


def test_the_other_sides_steering_frees_no_key(show):
    assert heard(show(*screens(3, steering=SIDEWAYS)), "w right w", 0.1) == "up right"


def test_one_sides_move_does_not_swallow_the_others_key(show):
    theirs = InputContext("theirs", NO_STEERING)
    s = show(*({0: mine, 1: theirs} for mine in screens(4, steering=NO_STEERING)))
    assert heard(s, "down w down", 0) == "down up down"


def test_a_side_that_must_wait_can_only_pause(show):
    assert heard(show({0: WAITING}), "w a up esc", 1) == "up pause"


def test_two_keys_struck_together_confirm_once(show):
    assert show(*screens(3)).send(*tap("space"), *tap("enter")).top.heard == ["go"]


@pytest.mark.parametrize(("after", "meant"), [(0.1, ""), (0.25, "choose")])
def test_a_screen_that_comes_by_itself_must_be_glanced_at(show, after, meant):
    s = show(HURRYING)
    s.top.screens = [InputContext("hand")]
    assert heard(s.wait(after), "enter", 0) == meant


def test_a_double_click_acts_once_but_a_click_elsewhere_acts_at_once(show):
    s = show(*screens(4)).send(*click(SPOT)).wait(0.1)
    s.send(*click((SPOT[0] + 8, SPOT[1] - 8)))
    assert s.top.heard == ["click"]
    assert s.send(*click(ELSEWHERE)).top.heard == ["click", "click"]


def test_a_slow_double_click_does_not_run_through_menus(show):
    s = show(InputContext(), MENU).send(*click(SPOT)).wait(0.4)
    assert s.send(*click(SPOT)).top.heard == ["click"]


def test_a_click_does_not_count_if_the_screen_changes_under_the_button(show):
    down, up = click(SPOT)
    s = show(HURRYING).send(down)
    s.top.screens = [InputContext("hand")]
    assert s.wait(1).send(up).top.heard == []


def test_the_wheel_steers_but_makes_no_move(show):
    wheel = pygame.Event(pygame.MOUSEWHEEL, x=0, y=1)
    for steering, meant in (frozenset({Intent.UP}), ["up"]), (SIDEWAYS, []):
        s = show(InputContext(steering=steering))
        s.top.focus = "a card"
        assert s.send(wheel).top.heard == meant
