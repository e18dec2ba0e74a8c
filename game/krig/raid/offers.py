"""What a port or a tool does to a card. `str` gives an offer's spelling in records.

None of them says whether it is any good. Seeing that is the game.
"""

from dataclasses import dataclass
from typing import ClassVar

from game.krig.rules.cards import Card, Number
from game.krig.rules.spelling import parse_card, parse_number
from game.refusal import Refusal, quoted
from game.sentence import Sentence, say

MOST_PLACES = 4  # as on a red card


@dataclass(frozen=True)
class Offer:
    """Its texts are `offer.KIND.name` and `offer.KIND.sign`, where {what} is its own number."""

    kind: ClassVar[str]
    places: ClassVar[range] = range(MOST_PLACES + 1)  # of the decimals that it can work on

    @classmethod
    def read(cls, what: str) -> "Offer":
        if what:
            raise Refusal("bad_offer", f"{cls.kind} takes no number")
        return cls()

    @property
    def what(self) -> Card | int | None:
        return None

    @property
    def gives(self) -> Card | None:
        """The card on display, if the crew gets that one whatever it hands in."""
        return None

    def made_of(self, card: Card) -> Card | None:
        """What becomes of the card, or None if the offer is not for such a card."""
        number = card.plain
        return self._change(number) if number and number.places in self.places else None

    def _change(self, number: Number) -> Number:
        raise NotImplementedError

    def __str__(self) -> str:
        return self.kind if self.what is None else f"{self.kind}:{self.what}"


@dataclass(frozen=True)
class Trade(Offer):
    kind = "trade"
    card: Card

    @classmethod
    def read(cls, what: str) -> Offer:
        return cls(parse_card(what))

    @property
    def what(self) -> Card:
        return self.card

    @property
    def gives(self) -> Card:
        return self.card

    def made_of(self, card: Card) -> Card:
        return self.card


class Swap(Offer):
    """The tenths and the hundredths change places."""

    kind = "swap"
    places = range(2, MOST_PLACES + 1)

    def _change(self, number: Number) -> Number:
        digits = number.decimals
        return _with_decimals(number, digits[1] + digits[0] + digits[2:])


class RoundToTenths(Offer):
    kind = "round"
    places = range(2, MOST_PLACES + 1)

    def _change(self, number: Number) -> Number:
        tenth = 10 ** (number.places - 1)
        return Number((number.units + tenth // 2) // tenth, 1)


class StrikeOut(Offer):
    """The first decimal goes."""

    kind = "strike"
    places = range(2, MOST_PLACES + 1)

    def _change(self, number: Number) -> Number:
        return _with_decimals(number, number.decimals[1:])


@dataclass(frozen=True)
class _WriteIn(Offer):
    places = range(1, MOST_PLACES)
    digit: int

    @classmethod
    def read(cls, what: str) -> Offer:
        if what not in tuple("0123456789"):
            raise Refusal("bad_offer", f"{cls.kind} takes one digit, as in {cls.kind}:7")
        return cls(int(what))

    @property
    def what(self) -> int:
        return self.digit


class WriteFirst(_WriteIn):
    kind = "first"

    def _change(self, number: Number) -> Number:
        return _with_decimals(number, f"{self.digit}{number.decimals}")


class WriteLast(_WriteIn):
    kind = "last"

    def _change(self, number: Number) -> Number:
        return _with_decimals(number, f"{number.decimals}{self.digit}")


@dataclass(frozen=True)
class Add(Offer):
    kind = "add"
    amount: Number

    @classmethod
    def read(cls, what: str) -> Offer:
        return cls(parse_number(what))

    @property
    def what(self) -> Number:
        return self.amount

    def _change(self, number: Number) -> Number:
        places = max(number.places, self.amount.places)
        terms = (term.units * 10 ** (places - term.places) for term in (number, self.amount))
        return Number(sum(terms), places)


KINDS: dict[str, type[Offer]] = {
    offer.kind: offer
    for offer in (Trade, Swap, RoundToTenths, StrikeOut, WriteFirst, WriteLast, Add)
}


def parse_offer(text: str) -> Offer:
    kind, _, what = text.lower().partition(":")
    if kind not in KINDS:
        raise Refusal("bad_offer", f"{quoted(text)} is not an offer: expected {', '.join(KINDS)}")
    return KINDS[kind].read(what)


# The offers that a crew can carry into battle. Each has the picture `raid/KIND.svg`.
# Rounding is not among them, since it moves a card too little to be worth choosing.
TOOLS = Swap(), StrikeOut(), WriteFirst(5)


@dataclass(frozen=True, slots=True)
class Change:
    """What a purchase or a tool has made of a card."""

    offer: Offer
    before: Card
    after: Card

    @property
    def growth(self) -> int:
        """1 if the card is certainly greater than it was, -1 if less, and otherwise 0."""
        return self.after.beats(self.before) - self.before.beats(self.after)

    def verdict(self) -> Sentence:
        old, new = self.before.plain, self.after.plain
        if not self.growth:
            return say("port.overlaps" if self.before.green or self.after.green else "port.same")
        way = "grew" if self.growth > 0 else "shrank"
        if old and new:
            return say(f"port.{way}_by", by=Number.of(abs(new.value - old.value)))
        return say(f"port.{way}")


def _with_decimals(number: Number, decimals: str) -> Number:
    return Number(int(number.whole + decimals), len(decimals))
