"""Text for the players, before it is put into a language."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Sentence:
    """A translation key, and the details for its placeholders.

    The screen writes each card (a `Number` is one) with the player's decimal mark. A detail that
    is itself a `Sentence`, such as the name of a place, is translated first. A translation need
    not use every detail.
    """

    key: str
    details: Mapping[str, object] = field(default_factory=dict)


def say(key: str, /, **details: object) -> Sentence:
    return Sentence(key, details)
