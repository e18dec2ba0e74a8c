import os
import runpy
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.refusal import Refusal
from saves.records import match_text, read_match
from saves.store import Store
from scenes import start
from scenes.engine.loop import Loop
from scenes.rage.table import RageTable
from tests.driver import key_event
from tests.screens.samples import played_on, rage_match

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_with_no_display_the_game_says_so_and_exits(tmp_path):
    hidden = "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR"
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, ROOT / "main.py", "--saves", tmp_path]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert "no display" in done.stderr and "Traceback" not in done.stderr


def test_plain_pygame_is_named(monkeypatch):
    monkeypatch.delattr(pygame, "IS_CE")
    with pytest.raises(Refusal, match="needs pygame-ce"):
        runpy.run_path(ROOT / "scenes" / "__init__.py")


def test_an_error_saves_the_game_and_reports_a_record_of_it(tmp_path, monkeypatch, capsys):
    match, store, seen = played_on(rage_match("ABC"), 5), Store(tmp_path), []
    store.adopt(match)
    frame = Loop.frame

    def scripted(loop, window):
        seen.append(type(loop.app.stack.top).__name__)
        pygame.event.post(key_event("x") if len(seen) == 1 else pygame.Event(pygame.QUIT))
        frame(loop, window)

    monkeypatch.setattr(Loop, "frame", scripted)
    monkeypatch.setattr(RageTable, "on", lambda *_: 1 / 0)
    assert start.play(store, match, "en", (1024, 600), 0) == 0
    store.close()
    [report] = tmp_path.glob("reports/*")
    assert seen == ["RageTable", "Dialog"]
    assert str(report) in capsys.readouterr().err
    assert "ZeroDivisionError" in report.read_text(encoding="utf-8")
    assert match_text(read_match(report)) == match_text(match)
    assert len(Store(tmp_path).unfinished()) == 1


@pytest.mark.parametrize(
    "case", sorted((ROOT / "tests/cases").glob("*.toml")), ids=lambda p: p.stem
)
def test_a_screenshot_has_the_size_asked_for_and_saves_nothing(tmp_path, case):
    if "error" in case.with_suffix(".json").read_text():
        with pytest.raises(Refusal):
            read_match(case)
        return
    store, out = Store(tmp_path / "saves"), tmp_path / "æ.png"
    assert start.screenshot(store, read_match(case), out, "nb", (1100, 700), 0) == 0
    store.close()
    picture = pygame.image.load(out)
    assert picture.get_size() == (1100, 700)
    assert len({tuple(picture.get_at((x, 350))) for x in range(1100)}) > 10
    assert list(tmp_path.iterdir()) == [out]
