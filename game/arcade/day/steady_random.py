"""Chance that is the same on every machine, and in every version of Python."""

from collections.abc import MutableSequence
from hashlib import sha256
from itertools import count
from random import Random
from typing import Any, NoReturn


class SteadyRandom(Random):
    """Python may change how `shuffle`, `choice` and `randrange` draw, so they are written out.

    Every other way to draw ends in `random` or `getrandbits`, and is refused.
    """

    def __init__(self, name: str) -> None:
        super().__init__()
        self._digests = (sha256(f"{name} {draw}".encode()).digest() for draw in count())

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        numbers = range(start) if stop is None else range(start, stop, step)
        return numbers[int.from_bytes(next(self._digests), "big") % len(numbers)]

    def choice(self, seq: Any) -> Any:
        return seq[self.randrange(len(seq))]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        for place in reversed(range(1, len(x))):
            other = self.randrange(place + 1)
            x[place], x[other] = x[other], x[place]

    def random(self) -> NoReturn:
        raise NotImplementedError("draw with randrange, choice or shuffle")

    def getrandbits(self, k: int, /) -> NoReturn:
        self.random()
