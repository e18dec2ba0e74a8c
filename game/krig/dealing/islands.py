"""Deals an island of the Voyage, where the pirate calls about half of the battles wrongly."""

from random import Random

from game.krig.dealing.deck import Piles
from game.krig.dealing.topics import Ask, Topic, battles_for, piles_for
from game.krig.dealing.tricks import toss
from game.krig.learning.inference import weak_spots
from game.krig.modes.islands import ISLANDS, Island
from game.krig.modes.landing import MOST_STARS
from game.krig.rules.cards import Colour, Pair
from game.profile import Profile

BLUE, RED, YELLOW, GREEN = Colour

_OLD_QUESTIONS = 2


def _decimals(cards: Pair) -> list[str]:
    return [card.plain.decimals for card in cards if card.plain]


def _tenths_only(cards: Pair) -> bool:
    return all(len(decimals) == 1 for decimals in _decimals(cards))


def _has_zero(cards: Pair) -> bool:
    return any("0" in decimals for decimals in _decimals(cards))


def _uneven_without_zeros(cards: Pair) -> bool:
    first, second = map(len, _decimals(cards))
    return first != second and not _has_zero(cards)


def _has_sum(cards: Pair) -> bool:
    return any(card.exact and len(card.exact.terms) > 1 for card in cards)


_TOPICS = {
    "tenths": Topic(BLUE, (BLUE,), _tenths_only),
    "hundredths": Topic(BLUE, (BLUE,), _uneven_without_zeros),
    "zeros": Topic(BLUE, (BLUE,), _has_zero),
    "thousandths": Topic(RED, (BLUE, RED), _uneven_without_zeros),
    "coins": Topic(RED, (BLUE, RED)),
    "fractions": Topic(YELLOW, (BLUE,), lambda cards: not _has_sum(cards), wholes=(0, 0, 0, 1)),
    "sums": Topic(YELLOW, (YELLOW,), _has_sum, wholes=(0, 0, 1, 2)),
    "fog": Topic(GREEN, (BLUE, RED)),
    "edge": Topic(GREEN, (BLUE, RED)),
    "green": Topic(GREEN, (GREEN,)),
}


def deal_island(island: Island, profile: Profile, random: Random) -> Piles:
    """`island.battles` battles with no reshuffle. Two may be on an earlier island's topic."""
    topic = _TOPICS[island.id]
    old = [_revisiting(each) for each in _to_revisit(island, profile, random)]
    own = island.battles - len(old)
    wrong = own // 2 + random.randint(0, 1)
    asks = [Ask(topic, island.rule, caught=battle < wrong) for battle in range(own)]
    return piles_for(toss(battles_for(old + asks, random), random), topic, random)


def _revisiting(island: Island) -> Ask:
    """In one colour, or a colour that is a stranger here would always win or always lose."""
    topic = _TOPICS[island.id]
    return Ask(topic._replace(meets=(topic.colour,)), island.rule, caught=True)


def _to_revisit(island: Island, profile: Profile, random: Random) -> list[Island]:
    """Earlier islands whose rule the child seems to use, or else those short of three stars."""
    earlier, weak = ISLANDS[: island.number], weak_spots(profile)
    shaky = [old for old in earlier if old.rule in weak] or [
        old for old in earlier if profile.islands.get(old.id, 0) < MOST_STARS
    ]
    return random.choices(shaky, k=_OLD_QUESTIONS) if shaky else []
