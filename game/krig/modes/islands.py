"""The Voyage's ten islands, each with a pirate who believes one wrong rule."""

from collections.abc import Callable
from dataclasses import dataclass

from game.krig.learning.wrong_rules import WrongRule
from game.krig.rules.cards import Colour, Number, Pair
from game.krig.rules.yellow_cards import Ratio, Sum

BLUE, RED, YELLOW, GREEN = Colour


@dataclass(frozen=True, slots=True)
class Island:
    """Its texts are `island.ID.name`, `.topic`, `.pirate` and `.motto` (the pirate's belief)."""

    id: str  # stored in profiles and records, so it never changes
    rule: WrongRule
    battles: int
    colours: tuple[Colour, tuple[Colour, ...]]  # one card's colour, and those that it may meet
    fits: Callable[[Pair], bool] = lambda _: True

    @property
    def number(self) -> int:
        """Its place on the chart and its pirate's portrait, from 0 to 9."""
        return ISLANDS.index(self)


def _decimals(cards: Pair) -> list[str]:
    return [card.decimals for card in cards if isinstance(card, Number)]


def _tenths_only(cards: Pair) -> bool:
    return all(len(decimals) == 1 for decimals in _decimals(cards))


def _has_zero(cards: Pair) -> bool:
    return any("0" in decimals for decimals in _decimals(cards))


def _uneven_without_zeros(cards: Pair) -> bool:
    first, second = map(len, _decimals(cards))
    return first != second and not _has_zero(cards)


def _has_fraction(cards: Pair) -> bool:
    return any(isinstance(card, Ratio) for card in cards)


def _has_sum(cards: Pair) -> bool:
    return any(isinstance(card, Sum) for card in cards)


ISLANDS = (
    Island("tenths", WrongRule.RECIPROCAL, 10, (BLUE, (BLUE,)), _tenths_only),
    Island("hundredths", WrongRule.LONGER_IS_LARGER, 10, (BLUE, (BLUE,)), _uneven_without_zeros),
    Island("zeros", WrongRule.WHOLE_NUMBER, 12, (BLUE, (BLUE,)), _has_zero),
    Island(
        "thousandths", WrongRule.SHORTER_IS_LARGER, 12, (RED, (BLUE, RED)), _uneven_without_zeros
    ),
    Island("coins", WrongRule.MONEY, 12, (RED, (BLUE, RED))),
    Island("fractions", WrongRule.FRACTION_AS_DIGITS, 12, (YELLOW, (BLUE,)), _has_fraction),
    Island("sums", WrongRule.FRACTION_AS_COMMA, 12, (YELLOW, (YELLOW, BLUE)), _has_sum),
    Island("fog", WrongRule.ROUNDED_IS_EXACT, 12, (GREEN, (BLUE, RED))),
    Island("edge", WrongRule.UPPER_BOUND, 12, (GREEN, (BLUE, RED))),
    Island("green", WrongRule.CUT_OFF, 14, (GREEN, (GREEN,))),
)


def island_named(island_id: str | None) -> Island | None:
    """The island that a match or a profile names, if there is one."""
    return next((island for island in ISLANDS if island.id == island_id), None)
