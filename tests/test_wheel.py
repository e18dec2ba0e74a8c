"""Builds the wheel and installs it. Dependencies are borrowed from here, so no network is used."""

import os
import subprocess
import sys
import sysconfig
import tarfile
import venv
import zipfile
from email import message_from_bytes
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from main import VERSION

ROOT = Path(__file__).parent.parent
FOLDERS = ("commands", "game", "scenes", "assets", "saves")
PIP = (sys.executable, "-m", "pip")
OFFLINE = ("--no-index", "--no-deps")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def contents(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "hatchling", "build", "--directory", folder, cwd=ROOT)
    return folder


@pytest.fixture(scope="module")
def wheel(dist):
    return dist / f"krigrage-{VERSION}-py3-none-any.whl"


def test_the_wheel_holds_every_file_and_all_under_one_name(wheel):
    names = set(contents(wheel))
    assert {name.split("/")[0] for name in names} == {"krigrage", f"krigrage-{VERSION}.dist-info"}
    files = [path for folder in FOLDERS for path in (ROOT / folder).rglob("[!.]*.*")]
    wanted = {f"krigrage/{f.relative_to(ROOT).as_posix()}" for f in files if f.suffix != ".pyc"}
    assert wanted - names == set()


def test_the_wheel_asks_for_the_requirements(wheel):
    about = message_from_bytes(contents(wheel)[f"krigrage-{VERSION}.dist-info/METADATA"])
    required = (ROOT / "requirements.txt").read_text().splitlines()
    assert set(map(Requirement, about.get_all("Requires-Dist"))) == set(map(Requirement, required))


def test_the_sdist_builds_the_same_wheel(dist, wheel, tmp_path):
    with tarfile.open(dist / f"krigrage-{VERSION}.tar.gz") as sdist:
        sdist.extractall(tmp_path, filter="data")
    source = tmp_path / f"krigrage-{VERSION}"
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=source)
    assert contents(source / "dist" / wheel.name) == contents(wheel)


def test_the_installed_command_runs_from_any_folder(wheel, tmp_path):
    home = tmp_path / "Kåre Sæbø"
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    scripts, packages = Path(paths["scripts"]), Path(paths["purelib"])
    run(*PIP, "--python", home, "install", *OFFLINE, "--no-compile", wheel)
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    for name in (*FOLDERS, "main"):
        (packages / f"{name}.py").write_text("raise SystemExit('another package was imported')")

    def krigrage(*arguments):
        return run(scripts / "krigrage", *arguments, cwd=tmp_path)

    assert VERSION in krigrage("--version")
    for game in ("krig-worked-game", "rage-two-jokers"):
        record = ROOT / "tests" / "cases" / f"{game}.toml"
        assert krigrage("replay", record) == run(sys.executable, ROOT / "main.py", "replay", record)
        krigrage("screenshot", record, f"{game}.png", "--saves", "saved")
        assert (tmp_path / f"{game}.png").read_bytes().startswith(b"\x89PNG")
