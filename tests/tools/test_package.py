"""What can be known of the download without building it. The tool tries the rest."""

import os
import re
import shutil
import subprocess
import sys

import pygame
import pytest

import bootstrap
import launcher
from assets.fonts import Weight, font_file
from game.kinds import KINDS
from main import main
from scenes.routes import Route
from tools.package import contents
from tools.package.trial import FULL_SAMPLE

ROOT = contents.ROOT
NOT_THE_GAME = "benchmarks", "tests", "tools", "docs", "build", "dist", "check.py"


def files_of_the_game():
    """Found apart from the tool's own list, so that a new folder at the top is noticed."""
    tops = (top for top in ROOT.glob("[!._]*") if top.name not in NOT_THE_GAME)
    for top in tops:
        if top.suffix == ".py" or any(top.glob("*.py")):
            paths = top, *top.rglob("[!.]*")
            yield from (path for path in paths if path.is_file() and path.suffix != ".pyc")


def test_every_file_of_the_game_is_bundled_in_its_own_place():
    modules, data = set(contents.modules()), dict(contents.data_files())
    for file in files_of_the_game():
        place = file.relative_to(ROOT)
        if file.suffix == ".py":
            assert ".".join(place.with_suffix("").parts).removesuffix(".__init__") in modules
        else:
            assert data.pop(file) == place.parent
    assert set(data) == set(map(font_file, Weight))
    assert all(file.parent.match(folder.as_posix()) for file, folder in data.items())


def test_every_module_that_is_named_in_a_string_is_bundled():
    bundled = set(contents.modules())
    tops = "|".join({name.partition(".")[0] for name in bundled if "." in name})
    sources = (file.read_text("utf-8") for file in files_of_the_game() if file.suffix == ".py")
    named = set(re.findall(rf'"((?:{tops})\.[\w.]+):\w+"', "".join(sources)))
    assert {route.value.partition(":")[0] for route in Route} < named <= bundled
    assert {kind.record for kind in KINDS.values()} <= bundled


def test_the_notices_hold_the_licence_of_each_library():
    notices = contents.notices([*bootstrap.PACKAGES, "json"], [])
    for name in re.findall(r"^[\w-]+", (ROOT / "requirements.txt").read_text(), re.MULTILINE):
        assert re.search(rf"^=+\n{name.replace('-', '.')} \d", notices, re.MULTILINE), name
    for licence in "SIL OPEN FONT", "GNU LESSER GENERAL", "PYTHON SOFTWARE FOUNDATION", "FreeType":
        assert licence in notices


def test_the_copied_licences_are_those_of_the_pygame_that_is_bundled():
    [version] = re.findall(r"pygame-ce==(\S+)", contents.REQUIREMENTS.read_text("utf-8"))
    assert f"pygame-ce {version}." in (contents.HERE / "pygame-libraries.txt").read_text("utf-8")


def test_a_library_without_a_licence_stops_the_build(tmp_path, monkeypatch):
    about = tmp_path / "bare-1.0.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Name: bare\nVersion: 1.0\n")
    (about / "top_level.txt").write_text("bare\n")
    monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
    with pytest.raises(SystemExit, match="No licence was found for bare 1"):
        contents.notices(["bare.inner"], [])


def test_every_module_loads_and_every_route_opens_without_what_is_left_out(tmp_path):
    saves = shutil.copytree(FULL_SAMPLE, tmp_path / "saves")
    script = f"import runpy, sys; sys.modules.update(dict.fromkeys({contents.UNUSED_MODULES}))\n"
    script += "runpy.run_module('tools.package.probe', run_name='__main__')"
    probe = [sys.executable, "-c", script, saves, *contents.modules()]
    said = subprocess.check_output(probe, cwd=ROOT, stdin=subprocess.DEVNULL, text=True)
    assert said.split()[-len(Route) :] == [route.name for route in Route]


@pytest.mark.skipif(sys.platform != "linux", reason="the script is for Linux")
def test_the_linux_script_replaces_and_removes_only_its_own(tmp_path):
    home, unpacked = tmp_path / "Kåre $æbø 100%", tmp_path / "download"
    saves = shutil.copytree(FULL_SAMPLE, home / ".local/share/krigrage")
    before = sorted(saves.rglob("*"))
    (unpacked / "_internal").mkdir(parents=True)
    for name in "install.sh", "krigrage.desktop":
        shutil.copy(contents.HERE / name, unpacked)
    for name in "krigrage", "krigrage.png", "NOTICES.txt", "_internal/old":
        (unpacked / name).touch()

    def script(folder, *arguments):
        env = {"HOME": str(home), "PATH": os.defpath}
        return subprocess.call([folder / "install.sh", *arguments], env=env)

    def inside(folder):
        return [path.name for path in (home / ".local" / folder).iterdir()]

    assert script(unpacked) == 0
    (unpacked / "_internal/old").rename(unpacked / "_internal/new")
    game = home / ".local/lib/krigrage"
    assert script(unpacked) == script(game) == 0
    assert script(game, "--delete") == 2
    assert inside("lib/krigrage/_internal") == ["new"]
    assert (home / ".local/bin/krigrage").samefile(game / "krigrage")
    entry = (home / ".local/share/applications/krigrage.desktop").read_text("utf-8")
    assert r'/Kåre \\$æbø 100%%/.local/lib/krigrage/krigrage"' in entry
    assert script(game, "--remove") == 0
    assert inside("lib") == inside("bin") == inside("share/applications") == []
    assert sorted(saves.rglob("*")) == before


@pytest.fixture
def boxes(monkeypatch, tmp_path):
    """The texts of the boxes that the download shows."""
    shown = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    # The launcher changes these two.
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setenv("LD_LIBRARY_PATH", "/game/_internal")
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, *__: shown.append(text))
    return shown


def test_an_error_before_the_window_is_shown_in_a_box(boxes, monkeypatch, capsys):
    assert main(["play", "missing.toml"]) == 1
    monkeypatch.setattr("commands.window.saves_folder", lambda _: 1 / 0)
    assert main([]) == 1
    assert "missing.toml" in boxes[0]
    assert boxes[1].endswith("ZeroDivisionError: division by zero")
    assert "Traceback" in capsys.readouterr().err


def test_a_download_that_has_lost_files_says_so_in_a_box(boxes, monkeypatch, tmp_path):
    monkeypatch.setattr(bootstrap, "ROOT", tmp_path)  # The download has no requirements.txt.
    monkeypatch.setattr(bootstrap, "PACKAGES", ["lost_package"])
    monkeypatch.setitem(sys.modules, "assets.words", None)
    monkeypatch.delitem(sys.modules, "main")
    monkeypatch.setattr(sys, "argv", ["krigrage"])
    assert launcher.launch() == 1
    assert "assets.words" in boxes[0].splitlines()[-1]


def test_with_no_console_at_all_a_bad_flag_is_shown_too(boxes, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    with pytest.raises(SystemExit, match="2"):
        main(["play", "--size", "3x3"])
    assert "expected a size" in boxes[0]


def test_no_box_holds_up_a_script_a_terminal_or_the_source(boxes, monkeypatch, capsys):
    assert main(["screenshot", "missing.toml", "out.png"]) == 1
    assert main(["deal", "krig", "--deck", "missing.txt"]) == 1
    with monkeypatch.context() as terminal:
        terminal.setattr(sys.stderr, "isatty", lambda: True)
        assert main(["play", "missing.toml"]) == 1
    monkeypatch.delattr(sys, "frozen")
    assert main(["play", "missing.toml"]) == 1
    assert boxes == []
    assert capsys.readouterr().err.count("missing.") == 4


def test_programs_that_the_download_opens_get_the_systems_own_libraries(boxes, monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/own")
    monkeypatch.setattr("main.main", lambda _: os.environ["LD_LIBRARY_PATH"])
    assert launcher.launch() == "/own"
