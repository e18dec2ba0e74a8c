"""Real first starts, with a stand-in game and a local stand-in for its packages."""

import json
import os
import re
import shutil
import subprocess
import sys
import venv
import zipfile
from importlib.metadata import packages_distributions
from unittest.mock import Mock

import pytest

import bootstrap

MAIN = """
import json, sys
from bootstrap import PACKAGES, ensure_packages
ensure_packages()
print(json.dumps([sys.prefix, sys.argv[1:], [name for name in PACKAGES if name in sys.modules]]))
sys.exit(7)
"""
ARGUMENTS = ["replay", "blåbær spill.toml", 'a "b" $c', ""]
# As IDLE runs a file: from a command of its own, with streams that are no files.
EDITOR = """
import io, json, os, runpy, sys
sys.argv = sys.argv[1:]
sys.path.insert(0, os.path.dirname(sys.argv[0]))
sys.stdout = sys.stderr = shell = io.StringIO()
try:
    runpy.run_path(sys.argv[0], run_name="__main__")
except SystemExit as stop:
    print(json.dumps([stop.code, shell.getvalue()]), file=sys.__stdout__)
"""
PYTHON_IN_VENV = bootstrap.PYTHON.relative_to(bootstrap.VENV)


class Machine:
    """A Python without packages, and a fresh copy of the game."""

    def __init__(self, home):
        self.system, self.wheels, self.game = home / "system", home / "wheels", home / "Kåre Sæbø"
        self.venv = self.game / ".venv"
        venv.create(self.system, symlinks=os.name != "nt")
        self.wheels.mkdir()
        self.game.mkdir()
        shutil.copy(bootstrap.__file__, self.game)
        (self.game / "main.py").write_text(MAIN)
        (self.game / "requirements.txt").write_text("standin\n")

    def offer(self, packages, name="standin"):
        with zipfile.ZipFile(self.wheels / f"{name}-1-py3-none-any.whl", "w") as wheel:
            for package in packages:
                wheel.writestr(f"{package}.py", "")
            about = f"{name}-1.dist-info"
            wheel.writestr(
                f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n"
            )
            wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
            wheel.writestr(f"{about}/RECORD", "")

    def start(self, *host):
        env = {k: v for k, v in os.environ.items() if not k.startswith(("PIP_", "PYTHON"))}
        env |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": self.wheels.as_uri(), "PYTHONUTF8": "1"}
        command = [self.system / PYTHON_IN_VENV, *host, self.game / "main.py", *ARGUMENTS]
        done = subprocess.run(command, env=env, capture_output=True, encoding="utf-8", timeout=300)
        assert "Traceback" not in done.stderr
        assert not list(self.system.rglob("pygame*"))
        return done

    def plays(self):
        """Checks that the game ran as asked in .venv, and gives what was said on the way."""
        done = self.start()
        assert done.returncode == 7, done.stderr
        assert json.loads(done.stdout) == [str(self.venv), ARGUMENTS, []]
        return done.stderr

    def refuses(self):
        done = self.start()
        assert (done.returncode, done.stdout) == (1, "")
        return done.stderr


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path.resolve())


def test_the_life_of_a_venv(machine):
    # One story, because making a .venv takes seconds.
    (machine.venv / "lib").mkdir(parents=True)  # left by a start that was cut short
    said = machine.refuses()  # as with no network
    assert "Is the network on?" in said and "--only-binary=:all: -r requirements.txt" in said

    machine.offer([], name="tomli_w")
    (machine.wheels / "standin-1.tar.gz").write_text("source, which must not be built")
    said = machine.refuses()
    assert "a package is not made for this" in said and "Is the network on?" not in said
    assert "standin-1.tar.gz" not in said
    for offered in list(machine.wheels.iterdir()):
        offered.unlink()

    machine.offer(bootstrap.PACKAGES)
    status, shell = json.loads(machine.start("-c", EDITOR).stdout)
    assert re.search(r"\[1/3\].*\[2/3\].*Successfully installed standin.*\[3/3\]", shell, re.S)
    assert (status, json.loads(shell.splitlines()[-1])) == (7, [str(machine.venv), ARGUMENTS, []])

    next(machine.wheels.iterdir()).unlink()
    assert machine.plays() == ""

    next(machine.venv.rglob("msgspec.py")).unlink()
    machine.offer(["pygame"])
    assert "still missing" in machine.refuses()
    machine.offer(bootstrap.PACKAGES)
    assert "Installing requirements.txt" in machine.plays()

    half_written = next(machine.venv.rglob("pygame.py"))
    half_written.write_text("cut sh")
    (machine.venv / "installed-requirements.txt").write_text("")  # as a killed pip leaves it
    machine.plays()
    assert half_written.read_text() == ""

    (machine.game / "requirements.txt").write_text("standin==1\n")
    assert "[2/3] Fetching and installing" in machine.plays()


def test_where_no_venv_can_be_made_it_says_what_to_type(machine):
    machine.venv.write_text("a file in the way")
    assert "-m venv" in machine.refuses()
    assert machine.venv.read_text() == "a file in the way"


def test_an_installed_game_makes_no_venv_in_site_packages(machine):
    (machine.game / "requirements.txt").unlink()
    assert "Install Krig & Rage again" in machine.refuses()
    assert not machine.venv.exists()


def test_an_old_python_is_told_so(monkeypatch, capsys):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="1"):
        patch.setattr(sys, "version_info", (3, 10, 13))
        bootstrap.ensure_packages()
    assert "needs Python 3.11 or later, and this is Python 3.10" in capsys.readouterr().err


@pytest.mark.parametrize(("status", "arguments", "waits"), [(1, [], 1), (0, [], 0), (1, ["x"], 0)])
def test_a_console_from_a_double_click_stays_until_its_error_is_read(
    monkeypatch, status, arguments, waits
):
    console = Mock(isatty=lambda: True)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        for stream in "stdin", "stderr", "__stderr__":
            patch.setattr(sys, stream, console)
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "argv", ["main.py", *arguments])
        bootstrap.leave(status)
    assert console.readline.call_count == waits


def test_every_requirement_is_looked_for():
    required = re.findall(r"^[\w-]+", (bootstrap.ROOT / "requirements.txt").read_text(), re.M)
    providers = packages_distributions()
    found = {providers[name][0].replace("_", "-") for name in bootstrap.PACKAGES}
    assert found == set(required)
