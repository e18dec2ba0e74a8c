"""The treasures, and what they make of a battle. Stored Raids replay by these numbers."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import floor
from typing import NamedTuple

from game.krig.rules.cards import Card, Number

CREW, PIRATE = 0, 1  # their sides
WIN, WAR, LOSS = 1, 0, -1  # a battle's result for the crew

TWENTIETH, TENTH, HALF = Number(5, 2), Number(1, 1), Number(5, 1)
SEVEN_TENTHS = Number(7, 1)


@dataclass(frozen=True, eq=False, slots=True)
class Treasure:
    """Its texts are `treasure.ID.name` and `.about`, and its picture is `raid/ID.svg`."""

    id: str
    on: tuple[int, ...] = ()  # the results on which it acts
    card: Callable[[Card], bool] | None = None  # what it asks of the crew's card
    cards: Callable[[Card, Card], bool] | None = None  # and of that card with the pirate's
    turns_to: int | None = None  # another result
    adds: int = 0  # coins
    times: int = 1
    hand: int = 0  # further cards
    saves: int = 0  # coins on each purchase
    wares: str = ""  # offers that help to make the cards it wants, which ports then stock

    def wants(self, card: Card) -> bool:
        return bool(self.card and self.card(card))

    def acts(self, result: int, ours: Card, theirs: Card) -> bool:
        if result not in self.on or (self.card and not self.card(ours)):
            return False
        return not self.cards or self.cards(ours, theirs)

    def __str__(self) -> str:
        return self.id


@lru_cache(maxsize=2048)
def _gap(card: Card, other: Card) -> Fraction | float:
    """How far apart two cards are.

    With a green card, the nearest values that they can have count.
    """
    (low, high), (other_low, other_high) = card.stretch, other.stretch
    return low - other_high if low > other_high else other_low - high if other_low > high else 0


def _decimals(card: Card) -> str:
    """The decimals that are written on the card. A yellow card has none."""
    number = card.green.shown if card.green else card.plain
    return number.decimals if number else ""


@lru_cache(maxsize=2048)
def _rounds_to_a_half(card: Card) -> bool:
    return card.stretch[0] >= Fraction(45, 100) and Number(55, 2).beats(card)


def _share_their_tenths(card: Card, other: Card) -> bool:
    """Whether both values have the same tenths digit. For 3/4 that is a 7."""
    if card.is_parrot or other.is_parrot:
        return False
    return len({floor(10 * end) % 10 for end in (*card.stretch, *other.stretch)}) == 1


def _has_twins(card: Card) -> bool:
    return len(set(_decimals(card))) < len(_decimals(card))


ALWAYS = WIN, WAR, LOSS

# They act in this order, so a loss that the net makes a war is then won by the cannon.
TREASURES = {
    treasure.id: treasure
    for treasure in (
        Treasure("hook", hand=1),
        Treasure("pearl", saves=2),
        Treasure(
            "mouse",
            (LOSS, WAR),
            card=TENTH.beats,
            cards=lambda _, theirs: theirs.beats(SEVEN_TENTHS),
            turns_to=WIN,
            wares="first:0",
        ),
        Treasure("net", (LOSS,), cards=lambda a, b: _gap(a, b) < TENTH.value, turns_to=WAR),
        Treasure("cannon", (WAR,), turns_to=WIN),
        Treasure("barnacle", (LOSS,), card=TENTH.beats, adds=3, wares="first:0"),
        Treasure("anchor", (WIN,), card=HALF.beats, adds=2),
        Treasure("compass", ALWAYS, card=_rounds_to_a_half, adds=2, wares="first:4"),
        Treasure("boots", ALWAYS, card=_has_twins, adds=2, wares="first:6"),
        Treasure("ring", ALWAYS, card=lambda c: _decimals(c).endswith("0"), adds=2, wares="last:0"),
        Treasure("cat", (WIN,), card=lambda card: "9" in _decimals(card), adds=2, wares="last:9"),
        Treasure(
            "dagger",
            (WIN,),
            cards=lambda a, b: 0 < len(_decimals(a)) < len(_decimals(b)),
            adds=1,
            wares="round",
        ),
        Treasure("drum", (WIN,), cards=lambda a, b: _gap(a, b) > HALF.value, adds=4),
        Treasure("spyglass", (WIN,), cards=lambda a, b: 0 < _gap(a, b) < TWENTIETH.value, times=2),
        Treasure("scales", (WIN,), cards=lambda a, b: a.stretch[0] + b.stretch[0] > 1.5, adds=2),
        Treasure(
            "goblet", (WIN,), card=lambda card: card.stretch[0] >= 1, times=3, wares="round add:0,1"
        ),
        Treasure("key", (WIN,), cards=_share_their_tenths, adds=2),
    )
}


class Payout(NamedTuple):
    result: int
    coins: int  # for the crew, which some treasures give to a loser too
    acted: tuple[Treasure, ...]


def payout(
    treasures: Collection[Treasure], result: int, ours: Card, theirs: Card, stake: int
) -> Payout:
    """What a battle pays. Coins are added before any are doubled, in the order of `TREASURES`."""
    acted, adds, times = [], 0, 1
    for treasure in treasures:
        if treasure.acts(result, ours, theirs):
            acted.append(treasure)
            result = result if treasure.turns_to is None else treasure.turns_to
            adds, times = adds + treasure.adds, times * treasure.times
    return Payout(result, (adds + (stake if result == WIN else 0)) * times, tuple(acted))


def in_order(treasures: Collection[Treasure]) -> tuple[Treasure, ...]:
    return tuple(treasure for treasure in TREASURES.values() if treasure in treasures)
