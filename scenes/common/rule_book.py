"""What a game tells the rules screen about its pages."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from assets.words import Words
from scenes.engine.sprites.piece import Art


class Chapter(NamedTuple):
    """One tab. Its texts are `game.NAME`, and `rules.NAME.PAGE.title` and `.text`."""

    name: str
    pictures: Mapping[str, str]  # by page: cards, # for a back, ! after a winner, and signs
    face: Callable[[str, Words], Art]  # of a card as a record spells it
    back: Art
    text: Callable[[str, Words], str] | None = None  # for pages whose text is put together
