"""Tells a misspelt key in a record from a key that another program has added."""

from collections.abc import Mapping
from dataclasses import fields
from difflib import SequenceMatcher

from game.rage.rules.options import Rules
from game.refusal import Refusal, quoted
from saves.text import TomlTable

OPTIONS = tuple(option.name for option in fields(Rules))


def refuse_slips(table: TomlTable, optional: Mapping[str, type | tuple[type, ...]]) -> None:
    """Refuse a near miss of an optional key, since its default would otherwise be used unseen."""
    for key, value in table.items():
        for known, kind in optional.items():
            if known not in table and isinstance(value, kind) and _alike(key, known):
                raise Refusal("bad_key", f"unknown key {quoted(key)}: did you mean {known}?")


def refuse_stray_options(table: TomlTable) -> None:
    """Refuse a rule option outside [rules], misspelt or not."""
    for key, value in table.items():
        # The options may be in a table with another name, such as [options].
        inner = value if isinstance(value, dict) and "rules" not in table else ()
        for word in key, *inner:
            if any(_alike(word.lower(), option) for option in OPTIONS):
                raise Refusal("bad_option", f"{word}: a rule option belongs under [rules]")


def _alike(key: str, known: str) -> bool:
    return abs(len(known) - len(key)) < 2 and SequenceMatcher(None, known, key).ratio() >= 0.8
