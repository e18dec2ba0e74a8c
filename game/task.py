"""Long work as a generator, which the loop advances in what is left of each frame."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Task: TypeAlias = Generator[None, None, T]
"""Yields about once a millisecond, and returns its result."""


def finish(search: Task[T]) -> T:
    """Run a search to its end at once."""
    while True:
        try:
            next(search)
        except StopIteration as stop:
            result: T = stop.value
            return result
