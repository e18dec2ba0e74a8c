"""Simulated children. They read the cards' spelling, and share no code with the game's rules."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from random import Random

CALLS = "bottom", "top", "war"
Span = tuple[Fraction, Fraction]
Belief = Callable[[str, str], str | None]
"""What a believer calls between the bottom and the top card. None where the rule says nothing."""


def _worth(card: str) -> Fraction:
    terms = card.replace(",", ".").replace("_", "+").split("+")
    return Fraction(sum(Fraction(t[:-1]) / 100 if "%" in t else Fraction(t) for t in terms))


def bounds(card: str, rule: str = "") -> tuple[Decimal, Decimal]:
    """The lowest and highest value of a green card, such as ~0,73:4, by a believer in the rule."""
    shown, digits = card[1:].replace(",", ".").split(":")
    whole, _, decimals = shown.partition(".")
    value, step = Decimal(shown), Decimal(1).scaleb(-len(decimals))
    last = Decimal(1).scaleb(len(whole) - int(digits))
    return {
        "rounded_is_exact": (value, value),
        "cut_off": (value, value + step - last),
        "upper_bound": (value - step / 2, value + step / 2),
    }.get(rule, (value - step / 2, value + step / 2 - last))


def _span(card: str, rule: str) -> Span:
    if card.startswith("~"):
        low, high = bounds(card, rule)
        return Fraction(low), Fraction(high)
    over, _, under = card.partition("/")
    if rule == "fraction_as_digits" and over.isdigit() and under.isdigit():
        card = f"0,{over}{under}"
    if rule == "fraction_as_comma" and over.isdigit() and under.isdigit():
        card = f"{over},{under}"
    return _worth(card), _worth(card)


def by_value(bottom: str, top: str, rule: str = "") -> str:
    """The right call, or that of one who misreads a green card or a fraction."""
    if "parrot" in (bottom, top):
        return _greater(bottom == "parrot", top == "parrot")
    (low, high), (top_low, top_high) = _span(bottom, rule), _span(top, rule)
    return "bottom" if low > top_high else "top" if top_low > high else "war"


def _greater(bottom: float, top: float) -> str:
    return "bottom" if bottom > top else "top" if top > bottom else "war"


def _on_decimals(think: Belief) -> Belief:
    """A rule for what follows the comma, on two plain decimals with one whole part."""

    def belief(bottom: str, top: str) -> str | None:
        (whole, _, first), (top_whole, _, second) = bottom.partition(","), top.partition(",")
        plain = (bottom + top).replace(",", "").isdigit()
        return think(first, second) if plain and whole == top_whole else None

    return belief


def _whole_number(first: str, second: str) -> str:
    return _greater(int(first or 0), int(second or 0))


def _longer(first: str, second: str) -> str | None:
    knows_it_is_small = first.startswith("0") != second.startswith("0")
    return (
        None
        if knows_it_is_small or len(first) == len(second)
        else _greater(len(first), len(second))
    )


def _shorter(first: str, second: str) -> str | None:
    return None if len(first) == len(second) else _greater(len(second), len(first))


def _money(first: str, second: str) -> str:
    return _whole_number(f"{first}00"[:2], f"{second}00"[:2])


def _bigger_denominator(bottom: str, top: str) -> str | None:
    (over, _, under), (top_over, _, top_under) = bottom.partition("/"), top.partition("/")
    same_whole = over.rpartition("_")[0] == top_over.rpartition("_")[0]
    if "+" in bottom + top or not (under and top_under and same_whole) or under == top_under:
        return None
    return _greater(int(under), int(top_under))


def _misreading(rule: str) -> Belief:
    return lambda bottom, top: by_value(bottom, top, rule)


DECIMAL_BELIEFS = {
    "whole_number": _on_decimals(_whole_number),
    "longer_is_larger": _on_decimals(_longer),
    "shorter_is_larger": _on_decimals(_shorter),
    "reciprocal": _on_decimals(lambda first, second: _whole_number(second, first)),
    "money": _on_decimals(_money),
}
GREEN_BELIEFS = {rule: _misreading(rule) for rule in ("rounded_is_exact", "cut_off", "upper_bound")}
FRACTION_BELIEFS = {
    "fraction_as_digits": _misreading("fraction_as_digits"),
    "fraction_as_comma": _misreading("fraction_as_comma"),
    "bigger_denominator": _bigger_denominator,
}
BELIEFS = DECIMAL_BELIEFS | FRACTION_BELIEFS | GREEN_BELIEFS


@dataclass(frozen=True)
class Pupil:
    """Follows each rule some of the time, is otherwise right, and then may slip."""

    rules: tuple[str, ...] = ()
    follows: float = 1.0
    slips: float = 0.0
    slips_to_war: bool = True  # a slip is either other call, and not only the other card

    def call(self, bottom: str, top: str, random: Random) -> str:
        meant = truth = by_value(bottom, top)
        for rule in self.rules:
            believed = BELIEFS[rule](bottom, top)
            if believed and believed != truth and random.random() < self.follows:
                meant = believed
        if random.random() >= self.slips:
            return meant
        return random.choice([c for c in CALLS[: 2 + self.slips_to_war] if c != meant])

    def bounds(self, card: str, random: Random) -> tuple[Decimal, Decimal]:
        """A slip puts one end off by one in its last digit."""
        rule = next((rule for rule in self.rules if rule in GREEN_BELIEFS), "")
        ends = list(bounds(card, rule if random.random() < self.follows else ""))
        if random.random() < self.slips:
            last = Decimal(1).scaleb(int(bounds(card)[1].as_tuple().exponent))
            ends[random.randrange(2)] += random.choice((-last, last))
        return ends[0], ends[1]


class Guesser(Pupil):
    def call(self, bottom: str, top: str, random: Random) -> str:
        return random.choice(CALLS[:2])


class SmallerCardPicker(Pupil):
    def call(self, bottom: str, top: str, random: Random) -> str:
        return {"bottom": "top", "top": "bottom", "war": "war"}[super().call(bottom, top, random)]
