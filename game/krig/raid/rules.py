"""A Raid as a state machine: choose a stop, fight its Duel, trade in port, and again."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial

from game.krig.duel.rules import USUAL_HAND, Cards, Deal, Duel, Event
from game.krig.raid import treasures
from game.krig.raid.chart import Chart, Stop, onward
from game.krig.raid.offers import Offer
from game.krig.raid.treasures import CREW, PIRATE, Treasure
from game.krig.rules.cards import Card, Number
from game.refusal import IllegalMove
from game.sentence import Sentence, say

LIVES = 3
LIFE_POINTS = 25  # more than a lost Duel brings in, so that losing on purpose never pays
FINISH_POINTS = 100


class Phase(StrEnum):
    CHART = "chart"
    DUEL = "duel"
    PORT = "port"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Shuffle:
    """All that chance decides about one leg. It comes in from outside, and is recorded."""

    piles: tuple[Cards, Cards]
    chests: tuple[int, ...]
    first_lead: int
    offers: tuple[Offer, ...]  # in the port after the Duel


@dataclass(frozen=True, slots=True)
class Purchase:
    offer: Offer
    before: Card
    after: Card

    @property
    def change(self) -> int:
        """1 if the card is certainly greater than it was, -1 if less, and otherwise 0."""
        return self.after.beats(self.before) - self.before.beats(self.after)

    def verdict(self) -> Sentence:
        old, new = self.before.plain, self.after.plain
        if not self.change:
            return say("port.overlaps" if self.before.green or self.after.green else "port.same")
        way = "grew" if self.change > 0 else "shrank"
        if old and new:
            return say(f"port.{way}_by", by=Number.of(abs(new.value - old.value)))
        return say(f"port.{way}")


@dataclass(slots=True)
class Leg:
    row: int
    lane: int
    stop: Stop
    shuffle: Shuffle
    treasures: tuple[Treasure, ...]  # those that the crew brought
    duel: Duel
    purchases: list[Purchase] = field(default_factory=list)
    took_back: bool = False  # a purchase, which is allowed once in each port
    left_port: bool = False

    @property
    def won(self) -> bool:
        return self.duel.winners() == [CREW]

    @property
    def lost(self) -> bool:
        return self.duel.winners() == [PIRATE]

    @property
    def unsold(self) -> list[Offer]:
        sold = Counter(purchase.offer for purchase in self.purchases)
        return list((Counter(self.shuffle.offers) - sold).elements())


class Raid:
    def __init__(self, sea: int, cards: Cards, chart: Chart) -> None:
        self.sea = sea
        self.first_cards = cards
        self.chart = chart
        self.cards = list(cards)  # a changed card keeps its place
        self._cards_before = self.cards  # as they were before the latest purchase
        self.treasures: list[Treasure] = []
        self.legs: list[Leg] = []
        self.lives = LIVES
        self.purse = 0
        self.plunder = 0  # all the coins won, whether spent or not
        self.phase = Phase.CHART

    @property
    def leg(self) -> Leg:
        return self.legs[-1]

    @property
    def finished(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def won(self) -> bool:
        return self.finished and self.lives > 0

    @property
    def score(self) -> int:
        return self.plunder + (FINISH_POINTS + LIFE_POINTS * self.lives if self.won else 0)

    @property
    def price(self) -> int:
        return treasures.price(self.treasures)

    @property
    def next_row(self) -> int:
        """A lost Duel is sailed past, but the last must be fought until it is won."""
        return min(len(self.legs), len(self.chart) - 1)

    def open_lanes(self) -> list[int]:
        if not self.legs:
            return list(range(len(self.chart[0])))
        if self.leg.row == self.next_row:
            return [self.leg.lane]
        return onward(self.chart, self.leg.row, self.leg.lane)

    def purchases_on_offer(self) -> list[Purchase]:
        """Each different one that the crew can pay for now."""
        if self.phase is not Phase.PORT or self.purse < self.price:
            return []
        return [
            Purchase(offer, card, after)
            for offer in dict.fromkeys(self.leg.unsold)
            for card in dict.fromkeys(self.cards)
            if (after := offer.made_of(card))
        ]

    @property
    def may_take_back(self) -> bool:
        """A purchase that did not make the card greater can be undone, once in each port."""
        if self.phase is not Phase.PORT or self.leg.took_back:
            return False
        return any(purchase.change <= 0 for purchase in self.leg.purchases[-1:])

    def advice(self) -> Sentence:
        """What to try next time, from what happened in port."""
        poor = sum(purchase.change <= 0 for leg in self.legs for purchase in leg.purchases)
        poor += sum(leg.took_back for leg in self.legs)
        if poor:
            return say("raid.advice.poor_buys", count=poor)
        unspent = self.purse - self.leg.duel.coins[CREW]
        return say("raid.advice.spend" if unspent >= 2 * self.price else "raid.advice.save_cards")

    def sail(self, lane: int, shuffle: Shuffle) -> None:
        self._expect(Phase.CHART)
        if lane not in self.open_lanes():
            lanes = " or ".join(map(str, self.open_lanes()))
            raise IllegalMove("raid_no_way", f"stop: the chart leads to stop {lanes}, not {lane}")
        if Counter(shuffle.piles[CREW]) != Counter(self.cards):
            held = " ".join(map(str, self.cards))
            raise IllegalMove("raid_cards", f"piles[0]: expected exactly the crew's cards: {held}")
        hands = treasures.hand_size(self.treasures), USUAL_HAND
        deal = Deal(shuffle.piles, shuffle.chests, hands, shuffle.first_lead)
        row, brought = self.next_row, tuple(self.treasures)
        duel = Duel(deal, partial(treasures.judge, brought))
        self.legs.append(Leg(row, lane, self.chart[row][lane], shuffle, brought, duel))
        self.phase = Phase.DUEL

    def play(self, card: Card) -> list[Event]:
        self._expect(Phase.DUEL)
        events = self.leg.duel.play(card)
        if self.leg.duel.finished:
            self._end_duel(self.leg)
        return events

    def buy(self, offer: Offer, card: Card) -> Purchase:
        self._expect(Phase.PORT)
        if offer not in self.leg.unsold:
            raise IllegalMove("raid_not_offered", f"{offer} is not on offer in this port")
        if self.purse < self.price:
            message = f"an offer costs {self.price} coins, and the crew has {self.purse}"
            raise IllegalMove("raid_too_dear", message)
        if card not in self.cards:
            raise IllegalMove("raid_not_held", f"{card} is not one of the crew's cards")
        after = offer.made_of(card)
        if after is None:
            raise IllegalMove("raid_unfit", f"{offer} cannot be done to {card}")
        self.purse -= self.price
        self._cards_before = list(self.cards)
        self.cards[self.cards.index(card)] = after
        self.leg.purchases.append(Purchase(offer, card, after))
        return self.leg.purchases[-1]

    def take_back(self) -> Purchase:
        """The card, the coins and the offer are as they were."""
        if not self.may_take_back:
            raise IllegalMove("raid_kept", "no purchase can be taken back now")
        self.cards, self.leg.took_back = self._cards_before, True
        self.purse += self.price
        return self.leg.purchases.pop()

    def leave_port(self) -> None:
        self._expect(Phase.PORT)
        self.leg.left_port = True
        self.phase = Phase.CHART

    def _end_duel(self, leg: Leg) -> None:
        self.purse += leg.duel.coins[CREW]
        self.plunder += leg.duel.coins[CREW]
        self.lives -= leg.lost
        if leg.won and leg.stop.treasure and leg.stop.treasure not in self.treasures:
            self.treasures.append(leg.stop.treasure)
        through = leg.won and leg.row == len(self.chart) - 1
        self.phase = Phase.OVER if through or not self.lives else Phase.PORT

    def _expect(self, phase: Phase) -> None:
        if self.phase is not phase:
            message = {
                Phase.CHART: "the crew must first choose a stop on the chart",
                Phase.DUEL: "the Duel under way must be finished first",
                Phase.PORT: "the Duel is over, and the crew has not left port",
                Phase.OVER: "the Raid is over",
            }[self.phase]
            raise IllegalMove(f"raid_in_{self.phase}", message)
