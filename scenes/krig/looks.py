"""What Krig's screens share: the ship, battles and head starts in words, and profiles."""

from collections.abc import Iterable, Sequence
from datetime import date

from assets.art import backdrops, cards
from assets.words import Words
from game.krig.check_up import is_due
from game.krig.learning.answers import Answer, Bounds
from game.krig.learning.model import study
from game.krig.lessons import islands_met
from game.krig.rules.cards import Outcome, Pair, compare
from game.players import Player
from game.profile import Profile
from game.task import Task
from saves.store import Store
from scenes.engine.piece import Backdrop, art
from scenes.faces import name_of, short

# Krig's ship, and its way of writing a battle.

SHIP = Backdrop(backdrops.pirate_deck, in_look=backdrops.pirate_deck)
BACK = art(cards.krig_back)


def verdict_in_words(pair: Pair, t: Words) -> str:
    winner = compare(*pair).winner
    if winner is None:
        return t("krig.war")
    if pair[winner].is_parrot:
        return t("krig.parrot_wins")
    return f"{t.show(pair[winner])}  >  {t.show(pair[1 - winner])}"


def answer_in_words(answer: Answer, t: Words) -> str:
    """What a player said, with the cards that it was about."""
    if isinstance(answer, Bounds):
        ends = {"lowest": answer.lowest, "highest": answer.highest}
        return t("said.bounds", card=t.card(answer.card), **ends)
    first, second = (t.card(card) for card in answer.cards)
    if answer.said is Outcome.TOP:
        first, second = second, first
    key = "said.war" if answer.said is Outcome.WAR else "said.greater"
    return t(key, first=first, second=second)


# Head starts.


def between_people(sides: Iterable[Player]) -> bool:
    return not any(side.computer for side in sides)


def hands_in_words(t: Words, sides: Sequence[Player], hands: tuple[int, int]) -> str:
    if hands[0] == hands[1]:
        return t("duel.head_start.none", cards=hands[0])
    name = short(name_of(sides[hands[1] > hands[0]], t))
    return t("duel.head_start.for", name=name, more=max(hands), fewer=min(hands))


def points_in_words(t: Words, sides: Sequence[Player], points: tuple[int, int]) -> str:
    if not any(points):
        return t("setup.no_lead")
    name = short(name_of(sides[points[1] > 0], t))
    return f"{name}: +{t('measure.points', count=max(points))}"


# Reading the profiles of the people at a table, without holding up a frame.


def load_profiles(store: Store, players: Iterable[Player]) -> Task[list[Profile]]:
    """Load the people's profiles with their answers, in the order of the seats."""
    profiles = []
    for player in players:
        for person in player.people:
            profiles.append((yield from store.players.load(person, latest=True)))
            yield from study(profiles[-1])
    return profiles


def check_up_is_due(store: Store, player: Player) -> bool:
    islands = islands_met(store.players.profile(player))
    return is_due(store.sittings.of(player), islands, date.today())
