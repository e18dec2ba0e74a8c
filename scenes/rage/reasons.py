"""The coach's sentences in words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from assets.words import Words
from game.players import Player
from game.sentence import Sentence
from scenes.common.faces import name_of, short
from scenes.scene import Scene

SEATS = "name", "other"  # the details that hold a seat
LONGEST = 140  # characters that a corner of the table has room for


def in_words(sentences: Iterable[Sentence], players: Sequence[Player], t: Words) -> str:
    def worded(sentence: Sentence) -> str:
        seats = {key: seat for key in SEATS if isinstance(seat := sentence.details.get(key), int)}
        names = {key: short(name_of(players[seat], t)) for key, seat in seats.items()}
        text = t(sentence.key, **{**sentence.details, **names})
        # A card may begin a sentence. So may a name, which stays as its owner wrote it.
        return text if text.startswith(tuple(names.values())) else text[:1].upper() + text[1:]

    return " ".join(map(worded, sentences))


@dataclass(frozen=True, slots=True)
class Reasons:
    """A detail for a sentence. It is worded whenever it is shown, so it follows the language."""

    table: Scene
    sentences: Sequence[Sentence]

    def __str__(self) -> str:
        match, t = self.table.match_in_play(), self.table.t
        players = match.players if match else ()
        text = in_words(self.sentences, players, t)
        # The first sentence is the one to spare: the plate or the marked cards say the same.
        return text if len(text) <= LONGEST else in_words(self.sentences[1:], players, t)
