"""Makes cards that lie close together, so that pairs stay hard after a reshuffle."""

from collections.abc import Collection
from random import Random

from game.krig.rules.cards import Card, Colour, Number, Rounded
from game.krig.rules.yellow_cards import Ratio, Sum

_WHOLE_PARTS = (0, 0, 0, 1, 2, 3, 4, 5, 7, 12)
_WHOLE_PARTS_FOR_FRACTIONS = (0, 0, 0, 0, 1)
_DENOMINATORS = (2, 2, 4, 4, 4, 5, 5, 5, 8, 8, 10, 20, 25, 100)


class Clusters:
    """A few centres on one whole part. A centre is counted in hundredths: 425 is 4,25."""

    def __init__(self, colours: Collection[Colour], random: Random) -> None:
        self.random = random
        wholes = _WHOLE_PARTS_FOR_FRACTIONS if Colour.YELLOW in colours else _WHOLE_PARTS
        self.whole = random.choice(wholes)
        # One centre has a zero after the comma. Fewer colours need more centres to fill a deck.
        spare = 6 if len(colours) == 1 else 2
        tenths = [0, *random.sample(range(1, 9), spare)]
        self.centres = [100 * self.whole + 10 * tenth + random.randint(3, 8) for tenth in tenths]

    def near(self, first: Colour, second: Colour) -> tuple[Card, Card]:
        """Two cards with the deck's whole part, more often than not from one cluster."""
        centre = self.random.choice(self.centres)
        other = centre if self.random.random() < 0.5 else self.random.choice(self.centres)
        return self.card(first, centre), self.card(second, other)

    def alike(self, first: Colour, second: Colour) -> tuple[Card, Card]:
        """Two cards from one cluster. A red card copies the other's value, where it can."""
        centre = self.random.choice(self.centres)
        card = self.card(first, centre)
        if second is Colour.RED and card.exact:
            return card, Number.of(card.exact.value, 4 if first is Colour.RED else 3)
        return card, self.card(second, centre)

    def apart(self, first: Colour, second: Colour) -> tuple[Card, Card]:
        """An easy pair: the whole parts differ."""
        centre, other = self.random.choices(self.centres, k=2)
        lower = self.whole > 0 and self.random.random() < 0.5
        return self.card(first, centre), self.card(second, other + (-100 if lower else 100))

    def card(self, colour: Colour, centre: int) -> Card:
        match colour:
            case Colour.BLUE:
                return self._blue(centre)
            case Colour.RED:
                return self._red(centre)
            case Colour.YELLOW:
                return self._fraction(centre) if self.random.random() < 0.8 else self._sum(centre)
            case Colour.GREEN:
                return self._green(centre)

    def _tenths(self, centre: int) -> int:
        """The tenth just below or just above, but never zero."""
        return max(1, centre // 10 + self.random.randint(0, 1))

    def _blue(self, centre: int) -> Number:
        kind = self.random.random()
        if kind < 0.35:
            return Number.of(Number(self._tenths(centre), 1).value)
        if kind < 0.45:
            return Number(10 * self._tenths(centre), 2)
        return Number(centre + self.random.choice((-2, -1, 0, 0, 0, 0, 0, 1, 2)), 2)

    def _red(self, centre: int) -> Number:
        if self.random.random() < 0.6:
            return Number(10 * centre + self.random.choice((-5, -2, 0, 0, 5, *range(1, 10))), 3)
        beyond = self.random.randint(1, 99) if self.random.random() < 0.8 else 0
        return Number(100 * centre + (beyond or self.random.choice((-21, -2, 0, 20, 50))), 4)

    def _fraction(self, centre: int) -> Ratio:
        while True:
            denominator = self.random.choice(_DENOMINATORS)
            numerator = centre * denominator // 100 + self.random.randint(0, 1)
            if numerator % denominator:
                return Ratio(numerator, denominator)

    def _sum(self, centre: int) -> Sum:
        """A number split by place value, in two or three terms."""
        whole, tenths, hundredths = centre // 100, centre // 10 % 10, centre % 10
        parts = [(whole, 0), (tenths, 1), (hundredths + self.random.randint(-1, 1), 2)]
        parts = [(digit, place) for digit, place in parts if digit]
        if len(parts) == 1 or (len(parts) == 2 and self.random.random() < 0.4):
            parts.append((self.random.randint(1, 9), 3))
        as_fractions = len(parts) == 2 and self.random.random() < 0.3
        return Sum(
            tuple(
                Ratio(digit, 10**place) if as_fractions and place else Number(digit, place)
                for digit, place in parts
            )
        )

    def _green(self, centre: int) -> Rounded:
        if self.random.random() < 0.5:
            shown = Number(centre + self.random.choice((-1, 0, 0, 1)), 2)
            return Rounded(shown, shown.digits + 1)
        shown = Number(self._tenths(centre), 1)
        return Rounded(shown, shown.digits + self.random.choice((1, 1, 2)))
