"""Ways to make a pair of cards. Each is given two colours, and keeps to them where it can."""

from collections.abc import Callable
from fractions import Fraction
from typing import TypeAlias

from game.krig.dealing.clusters import Clusters, fraction
from game.krig.rules.cards import MOST_BLUE_PLACES, Card, Colour, Number, Pair
from game.krig.rules.yellow_cards import Mixed, Percent, Ratio, Sum

PairMaker: TypeAlias = Callable[[Clusters, Colour, Colour], Pair]

_SMALL_DENOMINATORS = (3, 4, 5, 6, 8, 10)


def near(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """On the deck's whole part, and more often than not from one cluster."""
    centre = clusters.centre()
    other = centre if clusters.random.random() < 0.5 else clusters.centre()
    return clusters.card(first, centre), clusters.card(second, other)


def close(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """From one cluster."""
    centre = clusters.centre()
    return clusters.card(first, centre), clusters.card(second, centre)


def equal(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """One value in two forms."""
    card, other = close(clusters, first, second)
    decimal = card.exact.decimal if card.exact else None
    return card, _in_colour(decimal, second, end_zero=first is second) if decimal else other


def apart(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """An easy pair: the whole parts differ."""
    step = -100 if clusters.whole and clusters.random.random() < 0.5 else 100
    return clusters.card(first, clusters.centre()), clusters.card(second, clusters.centre() + step)


def with_a_zero_first(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """4,08 against 4,7."""
    lowest, *others = clusters.centres
    return clusters.card(first, lowest), clusters.card(second, clusters.random.choice(others))


def short_but_greater(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """4,8 against 4,63."""
    centre = clusters.random.choice(clusters.centres[1:])
    if first is second is Colour.RED:
        return near(clusters, first, second)
    longer = clusters.card(first if second is Colour.BLUE else second, centre)
    return Number(centre // 10 + 1, 1), longer


def with_more_digits(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """4,45 against 4,452, or two red cards that part only after the hundredths."""
    centre = clusters.centre()
    cards = (
        Number(centre, 2) if c is Colour.BLUE else clusters.card(c, centre) for c in (first, second)
    )
    return next(cards), next(cards)


def just_below_a_whole(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """0,99 against 1. The whole number is on the blue card, if there is one."""
    whole = clusters.whole + 1
    places = MOST_BLUE_PLACES + (Colour.RED in (first, second))
    below = Number(whole * 10**places - clusters.random.choice((1, 1, 1, 2)), places)
    return below, Number(whole, 0) if Colour.BLUE in (first, second) else Number.of(
        Fraction(whole), places
    )


def across_ten(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """9,8 against 10,1."""
    random = clusters.random

    def number(tenths: int, colour: Colour) -> Number:
        if colour is Colour.RED:
            return Number(100 * tenths + random.randint(1, 99), 3)
        return Number(tenths, 1)

    return number(random.randint(95, 99), first), number(random.randint(101, 104), second)


def carrying_over(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """0,7 + 0,5 against a card on either side of 1,2. One who writes 0,12 finds the sum small."""
    random, whole = clusters.random, clusters.whole
    tenths = random.randint(5, 9)
    more = random.randint(11 - tenths, 9)
    added = Sum((Number(10 * whole + tenths, 1), Number(more, 1)))
    above = 100 * whole + 10 * (tenths + more + 1) + 5
    centre = above if random.random() < 0.3 else clusters.centre()
    other = second if first is Colour.YELLOW else first
    # Against a fraction, the pair also tests the rules about fractions.
    return added, fraction(centre, random) if other is Colour.YELLOW else clusters.card(
        other, centre
    )


def with_a_fraction(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """3/4 against a card on the same whole part."""
    other = clusters.card(second if first is Colour.YELLOW else first, clusters.centre())
    return fraction(clusters.centre(), clusters.random), other


def same_numerator(clusters: Clusters, *_: Colour) -> Pair:
    """1/4 against 1/5."""
    random, whole = clusters.random, clusters.whole
    few, many = sorted(random.sample(_SMALL_DENOMINATORS, 2))
    numerator = random.choice((1, random.randrange(1, few)))
    first, second = Ratio(numerator, few), Ratio(numerator, many)
    return (Mixed(whole, first), Mixed(whole, second)) if whole else (first, second)


def at_an_edge(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """A green card, and a value on either side of one of its ends."""
    card, other = close(clusters, Colour.GREEN, second if first is Colour.GREEN else first)
    if not (card.green and other.colour and other.exact):
        return card, other
    low, high = card.green.lowest.units, card.green.highest.units
    units = clusters.random.choice((low - 1, low, high, high + 1, high + 1))
    return card, _in_colour(Number(units, card.green.places), other.colour)


def _in_colour(number: Number, colour: Colour, end_zero: bool = False) -> Card:
    """The same value on a card of this colour, if one can show it."""
    shortest = Number.of(number.value)
    if colour is Colour.YELLOW:
        return Percent(Number.of(100 * number.value))
    if colour is Colour.RED:
        return Number.of(number.value, MOST_BLUE_PLACES + 1 + end_zero)
    return Number.of(number.value, min(MOST_BLUE_PLACES, shortest.places + end_zero))
