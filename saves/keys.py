"""Tells a slip in one of a record's keys from a key that another program has added."""

from collections.abc import Mapping
from dataclasses import fields
from difflib import get_close_matches

from game.rage.rules import Rules
from game.refusal import Refusal, quoted
from saves.text import Table

OPTIONS = tuple(option.name for option in fields(Rules))


def refuse_slips(table: Table, optional: Mapping[str, type | tuple[type, ...]]) -> None:
    """Refuse what looks like a missing optional key, whose default would be used in silence."""
    for key, value in table.items():
        missing = [
            known
            for known, kind in optional.items()
            if known not in table and isinstance(value, kind) and abs(len(known) - len(key)) < 2
        ]
        for known in get_close_matches(key, missing, n=1, cutoff=0.8) if missing else ():
            raise Refusal("bad_key", f"unknown key {quoted(key)}: did you mean {known}?")


def refuse_stray_options(table: Table) -> None:
    for option in OPTIONS:
        if option in table:
            raise Refusal("bad_option", f"{option}: a rule option belongs under [rules]")
