"""Reads text and TOML as people's editors leave them, and refuses what is past the limits."""

import errno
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

FORMAT = 3  # Every file that the game keeps has it, so that an older version leaves it alone.
RECORD_FORMAT = 1  # A printed record has this, since no key has changed its meaning.
MOST_BYTES = 2_000_000
MOST_NESTING = 16
MOST_DIGITS = 100
MOST_LINES = MOST_ITEMS = 100_000
MOST_KEYS = 10_000
MOST_CARDS = 2000  # This holds for a Krig deck, in a deck file and in a record.
OWN_TABLE = "krigrage"  # This table of a record holds the keys that no other program writes.
USUAL_BYTES = 50_000  # Nearly every file is smaller.

T = TypeVar("T")
TomlTable: TypeAlias = dict[str, Any]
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


def read_text(path: Path, *, any_size: bool = False) -> str:
    try:
        data = read_bytes(path, any_size=any_size)
    except Refusal:
        raise
    except (FileNotFoundError, ValueError):  # A name that no file can have gives a ValueError.
        raise Refusal("file_missing", "there is no such file") from None
    except OSError as error:
        if error.errno == errno.EINVAL:  # Windows says this of a name with ? or * in it.
            raise Refusal("file_missing", "there is no such file") from None
        raise Refusal("file_unreadable", f"the file cannot be read: {error.strerror}") from None
    return decoded(data)


def read_bytes(path: Path, *, any_size: bool = False) -> bytes:
    """A file past the limit is refused without reading the rest of it."""
    with path.open("rb") as file:
        data = file.read(-1 if any_size else MOST_BYTES + 1)
    if len(data) > MOST_BYTES and not any_size:
        raise too_large()
    return data


def decoded(data: bytes) -> str:
    """The text of a file that a person has saved, with plain line ends."""
    import logging

    from bs4 import UnicodeDammit  # The import is slow, and the menu does not need it.

    logging.getLogger("bs4").setLevel(logging.ERROR)  # It would warn of what is refused below.
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text:
        raise Refusal("not_text", "the file is not plain text: save it as UTF-8")
    return plain(text)


def plain(text: str) -> str:
    """The text with plain line ends, and without a byte-order mark."""
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def check_length(toml: str) -> None:
    """Refuse TOML that would keep tomllib busy for seconds. Games and profiles are spared it."""
    _check_first_line(toml)
    _at_most(MOST_LINES, toml.count("\n"), "lines")
    bare = _STRING_OR_COMMENT.sub("", toml)
    _check_shape(bare)  # Its messages say more than the counts do.
    _at_most(MOST_KEYS, sum(map(bare.count, "=[{.")), "keys, tables and lists")
    _at_most(MOST_ITEMS, bare.count(","), "items in its lists")


def too_large() -> Refusal:
    megabytes = MOST_BYTES // 1_000_000
    return Refusal("file_too_large", f"the file is larger than {megabytes} MB", most=megabytes)


def parse_toml(text: str) -> TomlTable:
    """The top table, with its keys in lower case. A newer format is refused."""
    text = plain(text)
    _check_first_line(text)
    _check_shape(text)
    try:
        table = folded(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise Refusal("not_toml", f"the file is not valid TOML: {str(error)[-200:]}") from None
    if not table:
        raise Refusal("file_empty", "the file is empty")
    _check_format(table.get("format", FORMAT))
    return table


def _check_first_line(toml: str) -> None:
    """Refuse a newer format before the limits are checked, since a newer file need not keep to
    them.
    """
    if first := _FORMAT_LINE.match(toml):
        _check_format(int(first[1]))


def _check_format(version: object) -> None:
    if type(version) is not int or version < 1:
        raise Refusal("bad_key", f"format: expected a whole number, such as {RECORD_FORMAT}")
    if version > FORMAT:
        message = f"format: the file is newer than this program, which reads format {FORMAT}"
        raise NewerFormat("newer_format", message)


def folded(table: Mapping[str, Any]) -> TomlTable:
    """The table with its keys in lower case."""
    result: TomlTable = {}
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
    """The word in lower case, if it is one of the choices."""
    if word.strip().lower() not in choices:
        raise Refusal("bad_key", f"{place}: expected {' or '.join(choices)}, not {quoted(word)}")
    return word.strip().lower()


def words(value: object, place: str) -> list[str]:
    """The cards or moves of a key, which may be written as one string or as a list."""
    if isinstance(value, str):
        return value.split()
    if isinstance(value, list) and all(isinstance(word, str) for word in value):
        return [word.strip() for word in value]
    raise Refusal("bad_key", f"{place}: expected cards or moves in quotes, separated by spaces")


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put the place in the file before the message of any refusal that is raised within."""
    try:
        yield
    except Refusal as refusal:
        raise placed(refusal, place) from None


def placed(refusal: Refusal, place: str, **details: object) -> Refusal:
    return type(refusal)(refusal.code, f"{place}: {refusal}", **refusal.details | details)


def table_of(value: object) -> TomlTable:
    """A structure as a TOML table. TOML has no null, so what is None is left out."""
    table: TomlTable = _without_none(msgspec.to_builtins(value, builtin_types=(date, datetime)))
    return table


def toml_text(table: Mapping[str, Any], version: int = FORMAT) -> str:
    return tomli_w.dumps({"format": version, **table})


def _without_none(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_none(item) for key, item in value.items() if item is not None}
    return [_without_none(item) for item in value] if isinstance(value, list | tuple) else value


def _check_shape(text: str) -> None:
    """Refuse what tomllib copes badly with: deep brackets, long dotted keys and huge numbers."""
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


def _at_most(most: int, count: int, things: str) -> None:
    if count > most:
        raise Refusal("too_many_values", f"the file has more than {most} {things}")
