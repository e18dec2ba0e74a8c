import pytest
from pygame import Rect

from assets.art import icons
from scenes.engine.piece import art
from scenes.engine.scene import Scene
from scenes.staging import (
    Banner,
    RollingScores,
    Tone,
    put_banner,
    put_bubble,
    put_burst,
    put_flight,
)
from tests.driver import AppDriver
from tests.scenes.test_layout import faults


class Show(Scene):
    def __init__(self, app, speaker=(100, 100)):
        super().__init__(app)
        self.scores = RollingScores(app, self.sound, [0, 10])
        self.speaker = Rect(speaker, (60, 60))

    def compose(self, page):
        put_burst(page, self.speaker)
        put_flight(page, art(icons.icon, "coin"), page.body, self.speaker, 3, "coins")
        put_bubble(page, Rect(200, 80, 300, 90), "I wanted that trick!", self.speaker)
        for row, tone in enumerate(Tone):
            banner = Banner("The last battle!", tone, "swords" * (row > 0))
            put_banner(page, (self.speaker.x, 260 + 110 * row), banner, 1 - row / 5)


def rolling(tmp_path, **settings):
    driver = AppDriver(tmp_path, **settings)
    show = Show(driver.app)
    return show.scores, [list(show.scores.shown) for _ in show.scores.roll_to([200, 7])]


def test_scores_roll_in_steps_and_arrive_together(tmp_path):
    _, steps = rolling(tmp_path)
    assert 5 < len(steps) < 20
    assert sorted(first for first, _ in steps) == [first for first, _ in steps]
    assert steps[-1] == [200, 7]


def test_with_reduced_motion_scores_jump(tmp_path):
    scores, steps = rolling(tmp_path, reduced_motion=True)
    assert steps == [[200, 7]]
    assert list(scores.roll_to([200, 7])) == []


@pytest.mark.parametrize("speaker", [(0, 0), (320, 95), (960, 500)])
def test_staging_stays_in_the_window_wherever_it_is_put(tmp_path, speaker):
    driver = AppDriver(tmp_path)
    driver.app.stack.push(Show(driver.app, speaker))
    assert faults(driver.loop.presenter.page()) == []
    assert driver.picture().get_at((350, 102)) != driver.picture().get_at((350, 20))
