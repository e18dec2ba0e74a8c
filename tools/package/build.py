"""From the source to the one file: PyInstaller makes a folder, and tar or NSIS packs it."""

import os
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from assets.art.icons import window_icon
from main import VERSION
from tools.desktop import PROGRAMS, require
from tools.package import trial
from tools.package.contents import HERE, REQUIREMENTS, ROOT, WORK
from tools.wine import FOR_WINDOWS, Wine, on_windows

DIST = ROOT / "dist"


def linux() -> int:
    require("objdump", *PROGRAMS)
    work = WORK / "linux"
    subprocess.run([sys.executable, *_pyinstaller(work)], cwd=ROOT, check=True)
    folder, probe = _set_apart(work, "probe")
    _icon().save(folder / "krigrage.png")
    for name in "krigrage.desktop", "install.sh":
        shutil.copy(HERE / name, folder)
    name = f"krigrage-{VERSION}-linux-{platform.machine()}"
    download = DIST / f"{name}.tar.gz"
    with tarfile.open(download, "w:gz") as archive:
        archive.add(folder, name, filter=_anonymous)
    return trial.on_linux(download, probe)


def windows() -> int:
    require("makensis")
    work = WORK / "windows"
    icon = _icon()
    icon.save(WORK / "krigrage.ico")
    panel = Image.new("RGB", (328, 628), "#1B1440")  # twice the size of the installer's side panel
    panel.paste(icon, (36, 80), icon)
    panel.save(WORK / "panel.bmp")
    if sys.platform == "win32":
        subprocess.run([sys.executable, *_pyinstaller(work)], cwd=ROOT, check=True)
        return trial.on_real_windows(*_installer(work), work / "krigrage")
    packages = work / "packages"
    shutil.rmtree(packages, ignore_errors=True)
    install = sys.executable, "-m", "pip", "install", "-qq", "--no-compile", "--target", packages
    # pip judges markers by this system, and so misses what PyInstaller needs only on Windows.
    wanted = "-r", REQUIREMENTS, "pefile", "pywin32-ctypes"
    subprocess.run([*install, *FOR_WINDOWS, *wanted], check=True)
    with TemporaryDirectory() as prefix, Wine.started(Path(prefix), work / "python") as wine:
        wine.for_python["PYTHONPATH"] = on_windows(packages)
        print(wine.run(wine.python, *_pyinstaller(work), **wine.for_python), end="")
        return trial.under_wine(wine, *_installer(work))


def _pyinstaller(work: Path) -> list[str | Path]:
    print("Building. This takes some minutes.", flush=True)
    DIST.mkdir(exist_ok=True)
    options = "--noconfirm", "--clean", "--log-level=WARN"
    folders = "--workpath", work / "build", "--distpath", work
    return ["-m", "PyInstaller", *options, *folders, HERE / "krigrage.spec"]


def _set_apart(work: Path, probe: str) -> tuple[Path, Path]:
    """Gives the built folder, and the trial's program, which is moved out of it."""
    folder = work / "krigrage"
    return folder, (folder / probe).replace(work / probe)


def _installer(work: Path) -> tuple[Path, Path]:
    """Gives the installer, and the trial's program."""
    folder, probe = _set_apart(work, "probe.exe")
    download = DIST / f"krigrage-{VERSION}-windows-setup.exe"
    values = {"VERSION": VERSION, "FOLDER": folder, "PICTURES": WORK, "OUT": download}
    defines = (f"-D{name}={value}" for name, value in values.items())
    options = "-V2", "-WX", "-INPUTCHARSET", "UTF8"
    subprocess.run(["makensis", *options, *defines, HERE / "installer.nsi"], check=True)
    return download, probe


def _icon() -> Image.Image:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))  # Pictures are converted to the display's format.
    del os.environ["SDL_VIDEODRIVER"]
    icon = window_icon((256, 256))
    return Image.frombytes("RGBA", icon.size, pygame.image.tobytes(icon, "RGBA"))


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """The files belong to whoever unpacks them, and not to the builder's account."""
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
