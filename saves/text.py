"""Reads text and TOML as people's editors leave them, and refuses what is past the limits."""

import codecs
import errno
import os
import re
import tomllib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Any, TypeAlias, TypeVar

import msgspec
import tomli_w

from game.players import LONGEST_NAME
from game.refusal import Refusal, quoted

FORMAT = 2
RECORD_FORMAT = 1  # no key of a record has changed its meaning, so older programs may read them
MOST_BYTES = 2_000_000
MOST_NESTING = 16
MOST_DIGITS = 100
MOST_LINES = MOST_ITEMS = 100_000
MOST_KEYS = 10_000
OWN_TABLE = "krigrage"  # in a record, for the keys that no other program writes
_STORED = f"[{OWN_TABLE}.stored]"  # begins the last table of a game in the saves folder
USUAL_BYTES = 50_000
_LAST_TABLE_BYTES = 1_000_000

T = TypeVar("T")
Table: TypeAlias = dict[str, Any]
Name = Annotated[str, msgspec.Meta(max_length=LONGEST_NAME)]

_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?|#[^\n]*+",
    re.DOTALL,
)
_FORMAT_LINE = re.compile(r"format = ([0-9]{1,9})\n")
_LONG_NUMBER = re.compile(rf"\b[0-9][0-9a-fA-Fxo_]{{{MOST_DIGITS}}}")
_DEEP_KEY = re.compile(rf"(?:\.[^.=,\n]*+){{{MOST_NESTING}}}")


class NewerFormat(Refusal):
    """A file from a later version of the game."""


def read_text(path: Path) -> str:
    try:
        data = read_bytes(path)
    except (FileNotFoundError, ValueError):  # a name that no file can have is a ValueError
        raise Refusal("file_missing", "there is no such file") from None
    except OSError as error:
        if error.errno == errno.EINVAL:  # on Windows, as with ? or * in it
            raise Refusal("file_missing", "there is no such file") from None
        raise Refusal("file_unreadable", f"the file cannot be read: {error.strerror}") from None
    return decoded(data)


def read_bytes(path: Path) -> bytes:
    """One byte past the limit at most, so that a huge file costs nothing.

    A game that was saved here has no limit, since it must open however long it has gone on.
    """
    with path.open("rb") as file:
        start = file.read(USUAL_BYTES)  # a read sets aside all the memory that it asks for
        more = MOST_BYTES + 1 - len(start) if len(start) == USUAL_BYTES else 0
        data = start + file.read(more)
        if len(data) > MOST_BYTES and file.seekable():
            file.seek(max(0, file.seek(0, os.SEEK_END) - _LAST_TABLE_BYTES))
            if _STORED.encode() in file.read(_LAST_TABLE_BYTES):
                file.seek(0)
                return file.read()
        return data


def decoded(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with plain line ends."""
    if len(data) > MOST_BYTES and _STORED.encode() not in data:
        raise _too_large()
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return _plain(text)
    raise Refusal("not_text", "the file is not plain text: save it as UTF-8")


def parse_toml(text: str) -> Table:
    """The top table, with its keys in lower case. A newer format is refused."""
    stored = _STORED in text
    if len(text) > MOST_BYTES and not stored:
        raise _too_large()
    text = _plain(text)
    if first := _FORMAT_LINE.match(text):  # a newer file need not keep to our limits
        _check_format(int(first[1]))
    _check_limits(text, any_length=stored)
    try:
        table = folded(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise Refusal("not_toml", f"the file is not valid TOML: {str(error)[-200:]}") from None
    if not table:
        raise Refusal("file_empty", "the file is empty")
    _check_format(table.get("format", FORMAT))
    return table


def _check_format(version: object) -> None:
    if type(version) is not int or version < 1:
        raise Refusal("bad_key", f"format: expected a whole number, such as {RECORD_FORMAT}")
    if version > FORMAT:
        message = f"format: the file is newer than this program, which reads format {FORMAT}"
        raise NewerFormat("newer_format", message)


def folded(table: Mapping[str, Any]) -> Table:
    """The table with its keys in lower case."""
    result: Table = {}
    for key, value in table.items():
        if key.strip().lower() in result:
            raise Refusal("bad_key", f"the key {quoted(key)} is given twice")
        result[key.strip().lower()] = value
    return result


def typed(value: object, kind: type[T], place: str = "") -> T:
    """Check a value against a type, naming the key that does not fit."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at `$")
        key = (place + path.rstrip("`")).lstrip(".")
        problem = problem.replace("Object missing required field", "missing key")
        problem = problem.replace(" | null", "").replace("`object`", "`table`")
        problem = problem[0].lower() + problem[1:200]
        raise Refusal("bad_key", f"{key}: {problem}" if key else problem) from None


def one_of(word: str, choices: Collection[str], place: str) -> str:
    """One of a few words, in any letter case."""
    if word.strip().lower() not in choices:
        raise Refusal("bad_key", f"{place}: expected {' or '.join(choices)}, not {quoted(word)}")
    return word.strip().lower()


def words(value: object, place: str) -> list[str]:
    """Cards or moves: a string of them, or a list in its place."""
    if isinstance(value, str):
        return value.split()
    if isinstance(value, list) and all(isinstance(word, str) for word in value):
        return [word.strip() for word in value]
    raise Refusal("bad_key", f"{place}: expected cards or moves in quotes, separated by spaces")


@contextmanager
def at(place: str) -> Iterator[None]:
    """Name the place in any refusal."""
    try:
        yield
    except Refusal as refusal:
        raise placed(refusal, place) from None


def placed(refusal: Refusal, place: str, **details: object) -> Refusal:
    return type(refusal)(refusal.code, f"{place}: {refusal}", **refusal.details | details)


def table_of(value: object) -> Table:
    """A structure as a TOML table. TOML has no null, so what is None is left out."""
    table: Table = _without_none(msgspec.to_builtins(value, builtin_types=(date, datetime)))
    return table


def toml_text(table: Mapping[str, Any], version: int = FORMAT) -> str:
    return tomli_w.dumps({"format": version, **table})


def _without_none(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_none(item) for key, item in value.items() if item is not None}
    return [_without_none(item) for item in value] if isinstance(value, list | tuple) else value


def _encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16", "utf-32"
    if b"\0" in data[:4]:
        return ("utf-16-le",) if data[:4].index(0) % 2 else ("utf-16-be",)
    return ("utf-8",) if data.startswith(codecs.BOM_UTF8) else ("utf-8", "cp1252")


def _plain(text: str) -> str:
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _check_limits(text: str, *, any_length: bool) -> None:
    """tomllib is slow, recurses into brackets, is quadratic in dots, and reads any huge number."""
    if not any_length:
        _at_most(MOST_LINES, text.count("\n"), "lines")
    bare = _STRING_OR_COMMENT.sub("", text)
    if number := _LONG_NUMBER.search(bare):
        raise Refusal("not_toml", f"the number {quoted(number[0])} has too many digits")
    too_deep = Refusal("too_deep", f"the file is nested more than {MOST_NESTING} levels deep")
    if _DEEP_KEY.search(bare):
        raise too_deep
    depth = 0
    for bracket in re.sub(r"[^\[\]{}]+", "", bare):
        depth += 1 if bracket in "[{" else -1
        if depth > MOST_NESTING:
            raise too_deep
    _at_most(MOST_KEYS, sum(map(bare.count, "=[{.")), "keys, tables and lists")
    if not any_length:
        _at_most(MOST_ITEMS, bare.count(","), "items in its lists")


def _at_most(most: int, count: int, things: str) -> None:
    if count > most:
        raise Refusal("too_many_values", f"the file has more than {most} {things}")


def _too_large() -> Refusal:
    megabytes = MOST_BYTES // 1_000_000
    return Refusal("file_too_large", f"the file is larger than {megabytes} MB", most=megabytes)
