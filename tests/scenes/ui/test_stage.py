from random import Random

import pytest

from tests.sitting import key_event


@pytest.mark.parametrize("game", ["enter", "right"], ids=["krig", "rage"])
def test_drawing_only_what_changed_gives_the_same_picture_as_drawing_all(sit, game):
    s, random = sit().press(game, "enter", "enter"), Random(2)
    screen, whole = s.picture(), s.picture()
    for frame in range(900):
        if frame % 12 == 0:
            s.app.handle([key_event(random.choice(["space", "enter", "s", "right", "l", "left"]))])
        if frame == 600:
            s.app.celebrate()
        s.app.update(1 / 30)
        s.top.advance_work()
        s.app.draw(screen)
        if frame % 15 == 0 and not s.app.stage.wiping:
            s.app.stage.redraw()
            s.app.draw(whole)
            assert screen.get_buffer().raw == whole.get_buffer().raw, frame


def test_a_frame_in_which_nothing_changed_draws_nothing(sit):
    s = sit().press("right", "enter", "enter").wait(5)
    screen = s.picture()
    assert s.wait(1).app.draw(screen) == []


def test_a_key_shows_in_the_very_next_frame(sit):
    s = sit().press("right", "enter", "enter").wait(5)
    screen = s.picture()
    before = screen.get_buffer().raw
    s.app.handle([key_event("right")])
    s.app.update(1 / 60)
    s.app.draw(screen)
    assert screen.get_buffer().raw != before


def test_with_reduced_motion_nothing_is_ever_on_its_way(sit):
    s = sit(reduced_motion=True).press("right", "enter", "enter")
    s.app.celebrate()
    for _ in range(100):
        s.app.update(1 / 60)
        stage = s.app.stage
        assert not (stage.wiping or stage.confetti or any(x.moving for x in stage.sprites.values()))
