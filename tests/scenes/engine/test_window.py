import ast
from pathlib import Path

import pygame
import pytest
from pygame import Rect

from scenes.engine.window import TITLE_BAR, Window, first_place

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize(
    ("desktop", "size"),
    [
        ((1366, 768), (1152, 648)),
        ((1280, 720), (1067, 600)),
        ((1440, 900), (1280, 720)),
        ((1920, 1080), (1280, 720)),
        ((3840, 2160), (2560, 1440)),
        ((1080, 1920), (1064, 600)),
    ],
)
def test_the_first_window_suits_the_desktop_and_clears_a_taskbar(desktop, size):
    place = first_place(desktop)
    assert place.size == size
    assert Rect(0, 0, desktop[0], desktop[1] - 48).contains(place.inflate(0, 2 * TITLE_BAR))


def test_on_too_small_a_desktop_the_title_bar_stays_in_reach():
    assert first_place((800, 600)) == Rect(0, TITLE_BAR, 1024, 600)


@pytest.fixture
def window(sit):
    pygame.display.init()
    window = Window((1024, 600))
    yield window
    window.close()


def test_the_screensaver_may_start(window):
    assert pygame.display.get_allow_screensaver()


def test_on_a_retina_screen_the_game_draws_and_points_in_pixels(sit, window, monkeypatch):
    monkeypatch.setattr(Window, "surface", pygame.Surface((2048, 1200)))
    s = sit(size=window.size)
    pointing = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(1000, 30), button=1)
    window.follow(s.app, [pointing])
    assert (s.app.display.stage.window.size, pointing.pos) == ((2048, 1200), (2000, 60))


def test_no_surface_takes_the_windows_format_which_has_alpha_on_a_mac():
    found = []
    for path in [*ROOT.glob("assets/**/*.py"), *ROOT.glob("scenes/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call):
                name = getattr(node.func, "attr", getattr(node.func, "id", ""))
                if (name, len(node.args + node.keywords)) in (("Surface", 1), ("convert", 0)):
                    found.append(f"{path.relative_to(ROOT)}:{node.lineno}")
    assert not found, "use Surface(size, 0, 32) and painting.opaque"
