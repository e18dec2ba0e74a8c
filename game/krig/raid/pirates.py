"""The Raid's opponents: the islands' pirates with their wrong rules, and the captains."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor

from game.krig.duel.computer import move_by
from game.krig.duel.rules import USUAL_HAND, DuelView
from game.krig.islands import ISLANDS
from game.krig.learning.wrong_rules import WrongRule, believed
from game.krig.rules.cards import Card, Number, has_finite_decimals
from game.krig.rules.spelling import parse_card
from game.sentence import Sentence, say

# For each rule, a card that a believer overrates against another.
BLIND_SPOTS = {
    WrongRule.RECIPROCAL: "0,2 0,7",
    WrongRule.LONGER_IS_LARGER: "0,63 0,8",
    WrongRule.WHOLE_NUMBER: "0,08 0,7",
    WrongRule.SHORTER_IS_LARGER: "0,4 0,736",
    WrongRule.MONEY: "0,45 0,458",
    WrongRule.FRACTION_AS_DIGITS: "0,4 3/4",
    WrongRule.FRACTION_AS_COMMA: "1/4 0,9",
    WrongRule.ROUNDED_IS_EXACT: "0,32 ~0,3:3",
    WrongRule.UPPER_BOUND: "~0,3:3 0,35",
    WrongRule.CUT_OFF: "~0,3:3 0,28",
}


@dataclass(frozen=True, eq=False)
class Pirate:
    """Its texts are `island.ID.pirate`, `.motto` and `.wins`."""

    id: str
    rule: WrongRule | None
    portrait: int
    hand: int = USUAL_HAND

    def move(self, view: DuelView) -> Card:
        return move_by(view, self.expects)

    def result(self, card: Card, other: Card) -> int:
        """1 if the card beats the other in this pirate's Duel, -1 if it loses, and 0 for war."""
        return believed(card, other)

    def expects(self, card: Card, other: Card) -> int:
        """The result as the pirate sees it."""
        return believed(card, other, self.rule) if self.rule else self.result(card, other)

    def is_fooled(self, card: Card, other: Card) -> bool:
        """Whether the card does worse against the other than the pirate expects."""
        return self.expects(card, other) > self.result(card, other)

    def is_baited(self, answer: Card, led: Card) -> bool:
        """Whether the pirate takes the answer to win, although it does not."""
        return self.expects(answer, led) > 0 >= self.result(answer, led)

    def about(self) -> Sentence:
        """What the crew should know: here, an example of the pirate's mistake."""
        if self.rule is None:
            return say("raid.no_weakness")
        card, other = map(parse_card, BLIND_SPOTS[self.rule].split())
        key = "raid.thinks_wins" if self.expects(card, other) else "raid.thinks_war"
        return say(key, card=card, other=other)


@dataclass(frozen=True, eq=False, kw_only=True)
class Captain(Pirate):
    """A captain's rule measures each card, and the measures are compared in place of the values.

    The rule's text is `captain.ID.rule`, and `captain.ID.measure` gives one card's measure.
    """

    rule: None = None
    hand: int = 6
    measure: Callable[[Fraction], Fraction]
    least_wins: bool = False
    example: str  # a card that wins by this rule alone, and the card that it beats or ties with
    par: str  # a card that is just good enough
    wares: str  # offers that help against this captain, of which each port stocks one
    drawn: int  # The captain draws so many cards from 0 to 1, and keeps the best.

    def result(self, card: Card, other: Card) -> int:
        if card.is_parrot or other.is_parrot:
            return believed(card, other)
        (low, high), (other_low, other_high) = _measures(self, card), _measures(self, other)
        greater = (low > other_high) - (other_low > high)
        return -greater if self.least_wins else greater

    def prefers(self, card: Card, other: Card) -> bool:
        """Whether the card beats the other, and is good enough to bring against this captain."""
        return self.result(card, other) > 0 and self.result(card, parse_card(self.par)) >= 0

    def merit(self, card: Card) -> Fraction:
        """A sort key by which no card comes before one that it beats. A parrot has none."""
        return sum(_measures(self, card), Fraction(0)) * (-1 if self.least_wins else 1)

    def about(self) -> Sentence:
        return say(f"captain.{self.id}.rule", half=Number.of(HALF), bridge=Number.of(BRIDGE))

    def measured(self, card: Card) -> Sentence | None:
        """A card's measure in words, if it has one that can be written as a decimal."""
        value = card.exact.value if card.exact else None
        if value is None or not has_finite_decimals(measure := self.measure(value)):
            return None
        key = f"captain.{self.id}.measure"
        return say(key, card=card, measure=Number.of(measure), half=Number.of(HALF))


@lru_cache(maxsize=2048)
def _measures(captain: Captain, card: Card) -> tuple[Fraction, Fraction]:
    """A card's least and greatest measure.

    Within a green card, every rule turns at a whole hundredth.
    """
    low, high = (Fraction(end) for end in card.stretch)
    turns = range(ceil(100 * low), floor(100 * high) + 1)[:100]
    found = [captain.measure(value) for value in (low, high, *(Fraction(n, 100) for n in turns))]
    return min(found), max(found)


HALF, BRIDGE = Fraction(1, 2), Fraction(7, 10)

CAPTAINS = (
    Captain(
        "minnow",
        portrait=11,
        measure=lambda value: value,
        least_wins=True,
        example="0,08 0,7",
        par="0,3",
        wares="first:0 first:1",
        drawn=50,
    ),
    Captain(
        "halfmast",
        portrait=12,
        measure=lambda value: abs(value - HALF),
        least_wins=True,
        example="0,48 0,6",
        par="0,6",
        wares="first:4 first:5 trade:0,5",
        drawn=700,
    ),
    Captain(
        "limbo",
        portrait=13,
        measure=lambda value: value if value <= BRIDGE else Fraction(0),
        example="0,69 0,71",
        par="0,6",
        wares="first:6 trade:0,7",
        drawn=600,
    ),
    Captain(
        "penny",
        portrait=14,
        measure=lambda value: Fraction(floor(100 * value) % 10),
        example="0,19 0,8",
        par="0,06",
        wares="last:9 first:5 swap",
        drawn=110,
    ),
    Captain(
        "farout",
        portrait=15,
        measure=lambda value: abs(value - HALF),
        example="0,1 0,85",
        par="0,85",
        wares="first:0 first:9",
        drawn=48,
    ),
    Captain(
        "rounder",
        portrait=16,
        measure=lambda value: Fraction(floor(10 * value + HALF), 10),
        example="0,75 0,84",
        par="0,7",
        wares="last:5 first:8",
        drawn=36,
    ),
)
# Nobones has no rule. Only charts stored by format 2 end with him.
GHOST = Pirate("ghost", None, len(ISLANDS))
PIRATES = {
    pirate.id: pirate
    for pirate in (*(Pirate(i.id, i.rule, i.number) for i in ISLANDS), *CAPTAINS, GHOST)
}
