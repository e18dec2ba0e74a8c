import sys
import time

import pytest

from scenes import settings as saves_folder
from scenes.routes import Route

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a link, and a shell script")


@pytest.fixture
def settings(sit, tmp_path):
    (tmp_path / "on the disk").mkdir()
    (tmp_path / "saves").symlink_to(tmp_path / "on the disk")
    s = sit(size=(1280, 720))
    s.app.stack.open(Route.SETTINGS)
    return s.choose("folder")


def opener(tmp_path, monkeypatch, script):
    path = tmp_path / "opener"
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    monkeypatch.setattr(saves_folder, "OPENER", path)


def soon(s, done):
    """The opener is a real process, so this waits by the clock."""
    deadline = time.monotonic() + 20
    while not done() and time.monotonic() < deadline:
        time.sleep(0.01)
        s.wait(0.01)
    return done()


def test_the_real_folder_is_shown_and_opened(settings, tmp_path, monkeypatch):
    opener(tmp_path, monkeypatch, 'touch "$1/opened"')
    real = tmp_path.resolve() / "on the disk"
    assert str(real).replace(" ", "") in settings.words().replace(" ", "")
    assert soon(settings.press("enter"), (real / "opened").exists)
    assert settings.scene == "SettingsScreen"


def test_an_opener_that_fails_is_reported(settings, tmp_path, monkeypatch):
    opener(tmp_path, monkeypatch, "exit 3")
    assert soon(settings.press("enter"), lambda: "could not be opened" in settings.words())


def test_a_missing_opener_is_reported(settings, tmp_path, monkeypatch):
    monkeypatch.setattr(saves_folder, "OPENER", tmp_path / "none")
    assert "could not be opened" in settings.press("enter").words()
