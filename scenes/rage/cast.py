"""Who is at the table and how their things look, for the code that draws them."""

from collections.abc import Sequence
from dataclasses import dataclass

from assets.art import cards
from assets.words import Words
from game.rage.match import RageMatch
from scenes.common.faces import face_of, name_of
from scenes.engine.sprites.piece import Art, art

BACK = art(cards.rage_back)


@dataclass(frozen=True, slots=True)
class Cast:
    t: Words
    names: Sequence[str]  # by seat, as are the faces
    faces: Sequence[Art]
    back: Art = BACK  # of a card


def cast_of(match: RageMatch, t: Words) -> Cast:
    names = [name_of(player, t) for player in match.players]
    return Cast(t, names, [face_of(player, seat) for seat, player in enumerate(match.players)])
