"""A rung and a day's deal are plain records with a tag: `rung` or `day`."""

from dataclasses import fields
from typing import Any

from game.arcade.day import DayDuel, DayRage, parse_day
from game.match import Match
from game.progress import DAY
from game.rage.ladder import match as ladder
from game.rage.ladder.rungs import RUNGS
from saves.text import at, one_of

_RUNGS = {str(rung.number): rung for rung in RUNGS}


def as_tagged(match: Match) -> Match:
    """The same match, as the kind that its tags make it."""
    if ladder.TAG in match.tags and issubclass(ladder.LadderMatch, type(match)):
        number = one_of(match.tags[ladder.TAG], _RUNGS, f"tags.{ladder.TAG}")
        return ladder.LadderMatch(**_fields_of(match), rung=_RUNGS[number])
    for deal in DayDuel, DayRage:
        if DAY in match.tags and issubclass(deal, type(match)):
            with at(f"tags.{DAY}"):
                return deal(**_fields_of(match), day=parse_day(match.tags[DAY]))
    return match


def _fields_of(match: Match) -> dict[str, Any]:
    return {field.name: getattr(match, field.name) for field in fields(match) if field.init}
