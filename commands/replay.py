"""`replay`: one line of JSON for each record."""

import glob
import os
from argparse import Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path

from commands.output import write_json
from game.match import Match
from game.players import Level
from game.refusal import Refusal
from game.task import finish
from saves.disk.folder import saves_folder
from saves.records import read_match
from saves.text import TomlTable


def replay(arguments: Namespace) -> int:
    status, saves = 0, saves_folder(arguments.saves)
    for path in expanded(arguments.files):
        try:
            line = _position(read_match(path, saves), arguments.hint, arguments.seed or 0)
        except Refusal as refusal:
            line, status = {"error": str(refusal)}, 1
        write_json(line)
    return status


def _position(match: Match, level: str | None, seed: int) -> TomlTable:
    line = {"finished": match.finished, "winners": match.winners(), **match.position()}
    hint = finish(match.hint(Level(level), seed)) if level else None
    return line | {"hint": hint} if hint else line


def expanded(names: Iterable[str]) -> Iterator[Path]:
    """Windows' shells leave wildcards to the program. There, only * and ? are wild."""
    for name in names:
        wild = not os.path.lexists(name) and "\0" not in name
        found = glob.glob(name.replace("[", "[[]")) if wild else []  # noqa: PTH207 (any root)
        yield from map(Path, sorted(found) or [name])
