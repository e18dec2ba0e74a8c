"""The report of an unexpected error: the game's record, with the traceback in it."""

import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import tomli_w

from game.match import Match
from saves.disk import files
from saves.disk.folder import Folder
from saves.records import draft
from saves.text import RECORD_FORMAT, TomlTable


def write_report(folder: Folder, error: BaseException, match: Match | None) -> Path | None:
    """Write the report, in the system's temporary folder if the saves folder refuses it."""
    record: TomlTable = {}
    with suppress(Exception):  # the error may have left the match broken
        record = draft(match)() if match else {}
    trace = "".join(traceback.format_exception(error))
    report = {"python": sys.version, "system": sys.platform, "error": trace}
    table = {"format": RECORD_FORMAT, **record, "report": report}
    text = tomli_w.dumps(table, multiline_strings=True)
    name = f"crash-{datetime.now():%Y-%m-%d-%H%M%S}-{files.new_id()[-9:-3]}.toml"
    folder.writer.flush()
    with suppress(OSError):
        folder.write(path := folder.path / "reports" / name, text)
        return path
    with suppress(OSError):
        path = Path(tempfile.mkdtemp(prefix="krigrage-")) / name
        files.write(path, text, path.parent)
        return path
    return None
