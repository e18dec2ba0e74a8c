"""From the wrong answers of a match to the explanations of them."""

from collections.abc import Iterable, Mapping, Sequence

from assets.words import Words
from game.krig.learning.model import rules_of
from game.krig.modes.replies import Reply
from game.players import Player
from game.profile import Profile
from scenes.common.faces import name_of, short
from scenes.krig.explaining import topics


def topics_of(
    replies: Iterable[Reply], players: Sequence[Player], profiles: Mapping[str, Profile], t: Words
) -> list[topics.Topic]:
    """An explanation may speak to a rule that its player's report has found."""
    mistakes, found = [], {}
    for reply in replies:
        person = players[reply.side].answering(reply.battle)
        if person.id not in found:
            found[person.id] = rules_of(profiles[person.id]) if person.id in profiles else []
        mistakes.append(topics.Mistake(short(name_of(person, t)), reply.answer, found[person.id]))
    return topics.topics_of(mistakes, t)
