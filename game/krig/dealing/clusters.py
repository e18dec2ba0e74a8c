"""Makes cards that lie close together, so that pairs stay hard after a reshuffle."""

from collections.abc import Callable, Collection, Sequence
from random import Random

from game.krig.rules.cards import Card, Colour, Exact, Number, Rounded
from game.krig.rules.yellow_cards import Mixed, Percent, Ratio, Sum

_WHOLE_PARTS = (0, 0, 0, 1, 2, 3, 4, 5, 7, 12)
_WHOLE_PARTS_WITH_YELLOW = (0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 12)
_DENOMINATORS = (2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 8, 8, 10, 20, 25, 100)
_LARGEST_NUMERATOR = 29
_LARGEST_PERCENTAGE = 400


class Clusters:
    """A few centres on one whole part. A centre is counted in hundredths: 425 is 4,25."""

    def __init__(
        self, colours: Collection[Colour], random: Random, wholes: Sequence[int] = ()
    ) -> None:
        self.random = random
        usual = _WHOLE_PARTS_WITH_YELLOW if Colour.YELLOW in colours else _WHOLE_PARTS
        self.whole = random.choice(wholes or usual)
        # One centre has a zero after the comma. Fewer colours need more centres to fill a deck.
        spare = 6 if len(colours) == 1 else 2
        tenths = [0, *random.sample(range(1, 9), spare)]
        self.centres = [100 * self.whole + 10 * tenth + random.randint(3, 8) for tenth in tenths]

    def centre(self) -> int:
        return self.random.choice(self.centres)

    def card(self, colour: Colour, centre: int) -> Card:
        makers, weights = _KINDS[colour]
        return self.random.choices(makers, weights)[0](centre, self.random)


def _tenths(centre: int, random: Random) -> int:
    """The tenth just below or just above, but never zero."""
    return max(1, centre // 10 + random.randint(0, 1))


def _one_decimal(centre: int, random: Random) -> Number:
    return Number.of(Number(_tenths(centre, random), 1).value)


def _end_zero(centre: int, random: Random) -> Number:
    return Number(10 * _tenths(centre, random), 2)


def _two_decimals(centre: int, random: Random) -> Number:
    return Number(centre + random.choice((-2, -1, 0, 0, 0, 0, 0, 1, 2)), 2)


def _three_decimals(centre: int, random: Random) -> Number:
    return Number(10 * centre + random.choice((-5, -2, 0, 0, 5, *range(1, 10))), 3)


def _four_decimals(centre: int, random: Random) -> Number:
    return Number(100 * centre + random.choice((*range(1, 100, 3), -21, -2, 0, 20, 50)), 4)


def _any_fraction(centre: int, random: Random) -> Ratio:
    while True:
        denominator = random.choice(_DENOMINATORS)
        numerator = centre * denominator // 100 + random.randint(0, 1)
        if numerator % denominator:
            return Ratio(numerator, denominator)


def fraction(centre: int, random: Random) -> Exact:
    """A mixed number, if the numerator would be unwieldy."""
    ratio = _any_fraction(centre, random)
    unwieldy = ratio.numerator > _LARGEST_NUMERATOR and ratio.denominator not in (10, 100)
    return _as_mixed(ratio) if unwieldy else ratio


def _mixed_number(centre: int, random: Random) -> Exact:
    """A plain fraction, below 1."""
    return _as_mixed(_any_fraction(centre, random))


def _as_mixed(ratio: Ratio) -> Exact:
    whole, numerator = divmod(ratio.numerator, ratio.denominator)
    return Mixed(whole, Ratio(numerator, ratio.denominator)) if whole else ratio


def _percentage(centre: int, random: Random) -> Exact:
    if centre > _LARGEST_PERCENTAGE:
        return _mixed_number(centre, random)
    return Percent(Number(random.choice((centre, centre + 1, 10 * _tenths(centre, random))), 0))


def _sum_of_places(centre: int, random: Random) -> Sum:
    """A number split by place value, in two or three terms."""
    digits = centre // 100, centre // 10 % 10, min(9, centre % 10 + random.randint(0, 1))
    parts = [(digit, place) for place, digit in enumerate(digits) if digit]
    if len(parts) == 1 or (len(parts) == 2 and random.random() < 0.4):
        parts.append((random.randint(1, 9), 3))
    as_fractions = len(parts) == 2 and random.random() < 0.3
    return Sum(
        tuple(
            Ratio(digit, 10**place) if as_fractions and place else Number(digit, place)
            for digit, place in parts
        )
    )


def _sum_that_carries(centre: int, random: Random) -> Sum:
    """0,7 + 0,5, or below 1 such as 0,17 + 0,08."""
    total, places = (_tenths(centre, random), 1) if centre > 100 else (max(11, centre), 2)
    total -= total % 10 == 9  # no two digits add up to 19
    last = random.randint(total % 10 + 1, 9)
    return Sum((Number(total - last, places), Number(last, places)))


def _rounded_to_hundredths(centre: int, random: Random) -> Rounded:
    shown = Number(centre + random.choice((-1, 0, 0, 1)), 2)
    return Rounded(shown, shown.digits + 1)


def _rounded_to_tenths(centre: int, random: Random) -> Rounded:
    shown = Number(_tenths(centre, random), 1)
    return Rounded(shown, shown.digits + random.choice((1, 1, 2)))


_Maker = Callable[[int, Random], Card]
# The ways to make a card of each colour near a centre, and how often each is used.
_SHARES: dict[Colour, dict[_Maker, int]] = {
    Colour.BLUE: {_one_decimal: 7, _end_zero: 2, _two_decimals: 11},
    Colour.RED: {_three_decimals: 3, _four_decimals: 2},
    Colour.YELLOW: {
        fraction: 8,
        _mixed_number: 5,
        _percentage: 3,
        _sum_of_places: 2,
        _sum_that_carries: 2,
    },
    Colour.GREEN: {_rounded_to_hundredths: 1, _rounded_to_tenths: 1},
}
_KINDS = {colour: ([*shares], [*shares.values()]) for colour, shares in _SHARES.items()}
