"""What a game tells the rules screen about its pages."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from assets.words import Words
from game.match import Match
from scenes.engine.sprites.piece import Art


class Chapter(NamedTuple):
    """One tab. Its texts are `game.NAME`, and `rules.NAME.PAGE.title` and `.text`."""

    name: str
    pictures: Mapping[str, str]  # by page: cards, # for a back, ! after a winner, and signs
    face: Callable[[str, Words], Art]  # of a card as a record spells it
    back: Art
    # For pages whose text is put together. It gets the match from which the rules were opened.
    text: Callable[[str, Words, Match | None], str] | None = None
