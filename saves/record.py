"""A match as a TOML record. Reading one replays it through the rules.

Each game's keys are imported when they are first needed, so that the menu opens sooner.
"""

from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from game.krig.match import KrigMatch
from game.rage.match import RageMatch
from game.refusal import Refusal
from saves.text import one_of, parse_toml, read_text, typed

Match: TypeAlias = KrigMatch | RageMatch


def read_match(path: Path) -> Match:
    return parse_match(read_text(path))


def parse_match(text: str) -> Match:
    table = parse_toml(text)
    for key in ("format", "game"):
        if key not in table:
            raise Refusal("bad_key", f"missing key `{key}`")
    game = one_of(typed(table["game"], str, "game"), ("krig", "rage"), "game")
    if game == "krig":
        from saves import krig_record

        return krig_record.read(table)
    from saves import rage_record

    return rage_record.read(table)


def match_text(match: Match) -> str:
    return draft(match)()


def draft(match: Match) -> Callable[[], str]:
    """Note the match as it stands, which is quick. The slow spelling out can come later."""
    if isinstance(match, KrigMatch):
        from saves import krig_record

        return krig_record.draft(match)
    from saves import rage_record

    return rage_record.draft(match)
