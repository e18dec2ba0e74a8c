"""People's ids, and the names that stand for nobody in particular."""

import re
from collections.abc import Container
from hashlib import blake2s
from itertools import count

ID = re.compile(r"p[0-9a-f]{15}")

# What records call an unnamed person, in every language that format 1 had.
_UNNAMED = re.compile(r"(?:Player|Spiller|Pelaaja) ([1-9][0-9]?)")


def id_for(name: str, taken: Container[str] = ()) -> str:
    """It follows from the person's first name, so that two windows give one newcomer one id."""
    seeds = (f"{attempt} {name}".encode(errors="replace") for attempt in count())
    return next(id for seed in seeds if (id := f"p{blake2s(seed).hexdigest()[:15]}") not in taken)


def number_in(name: str) -> int:
    """2 for "Player 2", and 0 for a real name."""
    unnamed = _UNNAMED.fullmatch(name)
    return int(unnamed[1]) if unnamed else 0
