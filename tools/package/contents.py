"""What goes into the download. It follows from the source tree and the libraries' metadata."""

import json
import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
REQUIREMENTS = HERE / "requirements.txt"
WORK = ROOT / ".package"

# PyInstaller would take these along because a library can use them. The game never does.
UNUSED_MODULES = (
    *("PIL", "setuptools", "pkg_resources", "yaml", "numpy.f2py", "numpy.testing"),
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_uuid", "sqlite3"),
    *("tkinter", "readline", "curses", "multiprocessing", "unittest", "pydoc", "_pyrepl"),
    "_wmi",  # Wine lacks what it needs, and `platform` does without it.
)
# These are pygame-gui's 38 MB of Asian fonts, pygame's own font, which comes without its licence,
# and the C library that is a part of Windows 10.
UNUSED_FILES = re.compile(r"NotoSans(JP|KR|SC)-|freesansbold|api-ms-win-|ucrtbase")
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|lgpl|authors", re.IGNORECASE)


def source_files() -> list[Path]:
    """The same files as in the wheel, relative to the project's folder."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    tops = [
        ROOT / name
        for name in settings["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]
    ]
    found = (path for top in tops for path in (top, *top.rglob("[!.]*")))
    return sorted(p.relative_to(ROOT) for p in found if p.is_file() and p.suffix != ".pyc")


def modules() -> list[str]:
    """All of the game's, because PyInstaller cannot see those that are named only in strings."""
    names = (
        ".".join(path.with_suffix("").parts) for path in source_files() if path.suffix == ".py"
    )
    return [*(name.removesuffix(".__init__") for name in names), "font_source_sans_pro"]


def data_files() -> list[tuple[Path, Path]]:
    """Each file, with its folder in the bundle."""
    from assets.fonts import Weight, font_file

    own = [(ROOT / path, path.parent) for path in source_files() if path.suffix != ".py"]
    return [*own, *((font_file(weight), Path("font_source_sans_pro/files")) for weight in Weight)]


def notices(bundled_modules: Iterable[str], binaries: Iterable[Path]) -> str:
    """The licences of Python, and of every library that these modules and files come from."""
    owners = packages_distributions()
    tops = {name.partition(".")[0] for name in bundled_modules}
    libraries = sorted({owner for top in tops for owner in owners.get(top, ())}, key=str.lower)
    sections = [
        *_python(binaries),
        *(_library(distribution(name)) for name in libraries),
        _section("The libraries within pygame-ce", [HERE / "pygame-libraries.txt"]),
    ]
    return "\n".join(["Krig & Rage comes with the following work by others.\n", *sections])


def _library(library: Distribution) -> str:
    about = library.metadata
    links = [*about.get_all("Home-page", []), *about.get_all("Project-URL", [])]
    texts = [
        Path(file.locate())
        for file in library.files or ()
        if LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc")
    ]
    return _section("\n".join([f"{library.name} {library.version}", *links]), texts)


def _python(binaries: Iterable[Path]) -> Iterator[str]:
    home = Path(sys.base_prefix)
    places = Path(sysconfig.get_path("stdlib")), home
    own = [file for place in places for file in place.glob("LICENSE*.txt")]
    yield _section(f"Python {sys.version.split()[0]}", own)
    # conda's Python takes zlib, libffi and the like from packages with licences of their own.
    bundled = set(binaries)  # As paths, since on Windows the case of a name may differ.
    for record in sorted(home.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        if package["name"] != "python" and any(home / file in bundled for file in package["files"]):
            # Under Wine the recorded path is Linux's, and has no drive.
            files = Path(home.anchor, package["extracted_package_dir"], "info/licenses").iterdir()
            texts = [file for file in files if file.suffix.lower() not in (".docx", ".rtf")]
            yield _section(f"{package['name']} {package['version']}", texts)


def _section(heading: str, licences: list[Path]) -> str:
    if not licences:
        raise SystemExit(f"No licence was found for {heading}")
    texts = dict.fromkeys(file.read_text("utf-8", errors="replace") for file in sorted(licences))
    return "\n".join(["=" * 79, heading, "=" * 79, "", *texts])
