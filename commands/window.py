"""The commands that draw: the menu, `play` and `screenshot`. Only these load pygame."""

from argparse import Namespace
from contextlib import closing
from pathlib import Path

from game.refusal import Refusal
from saves.disk.folder import saves_folder
from saves.records import read_match
from saves.store import Store
from saves.text import at
from scenes import start

PICTURE_SIGNATURES = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"


def window(arguments: Namespace) -> int:
    saves = saves_folder(arguments.saves)
    with at(str(arguments.file)):
        match = read_match(arguments.file, saves) if arguments.file else None
    if arguments.out:
        _refuse_to_replace(arguments.out)
    choices = arguments.lang, arguments.size, arguments.seed
    with closing(Store(saves)) as store:
        if match:
            store.adopt(match)
        if match and arguments.out:
            return start.screenshot(store, match, arguments.out, *choices)
        return start.play(store, match, *choices)


def _refuse_to_replace(out: Path) -> None:
    """A screenshot may replace only a picture or an empty file, whatever the file is called."""
    try:
        if not out.is_file():
            return
        with out.open("rb") as file:
            first_bytes = file.read(8)
    except OSError as error:
        raise Refusal("cannot_write", f"{out}: cannot be written: {error.strerror}") from None
    if first_bytes and not first_bytes.startswith(PICTURE_SIGNATURES):
        raise Refusal("cannot_write", f"{out}: not replaced, because it is not a picture")
