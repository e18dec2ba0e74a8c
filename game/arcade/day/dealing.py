"""The cards of a date. A change here changes every day's deal, those already played too."""

from datetime import date

from game.arcade.day.steady_random import SteadyRandom
from game.krig.duel.dealing import fair_deal
from game.krig.duel.rules import Duel
from game.krig.rules.cards import Number
from game.rage.rules.game import RageGame, shuffled_deck
from game.rage.rules.options import SHORT_GAME, Rules

RAGE_SEATS = 4
# The Duel has its own maker of cards, since the teaching decks are tuned from time to time.
PAIRS = 13
WHOLES = 0, 0, 0, 1, 2, 7  # one for the whole deck, so that the decimals decide


def rage_game(day: date) -> RageGame:
    """With its first round dealt, and the later shuffles settled."""
    random = SteadyRandom(f"rage {day.isoformat()}")
    rules = Rules(SHORT_GAME, first_dealer=random.randrange(RAGE_SEATS))
    game = RageGame(RAGE_SEATS, rules, [shuffled_deck(rules, random) for _ in rules.hand_sizes])
    game.deal_next(random)
    return game


def duel_game(day: date) -> Duel:
    random = SteadyRandom(f"krig {day.isoformat()}")
    whole = random.choice(WHOLES)
    cards: list[Number] = []
    while len(cards) < 2 * PAIRS:
        pair = _pair(len(cards) // 2, whole, random)
        if not any(card.value == other.value for card in pair for other in cards):
            cards += pair
    return Duel(fair_deal(cards, random))


def _pair(number: int, whole: int, random: SteadyRandom) -> tuple[Number, Number]:
    """A short card, and a longer one near it. The longer is the greater as often as not."""
    tenths = 10 * whole + random.randrange(1, 10)
    hundredths = 10 * tenths + random.randrange(1, 10)
    digit, short = random.randrange(1, 10), Number(tenths, 1)
    if number == 0:
        return short, Number(10 * tenths, 2)  # 0,8 and 0,80: a war
    kinds = (
        (short, Number(10 * tenths - digit, 2)),  # 0,8 and 0,73
        (short, Number(hundredths, 2)),  # 0,8 and 0,83
        (Number(hundredths, 2), Number(10 * hundredths - digit, 3)),  # 0,83 and 0,826
        (Number(hundredths, 2), Number(10 * hundredths + digit, 3)),  # 0,83 and 0,834
    )
    return kinds[number % len(kinds)]
