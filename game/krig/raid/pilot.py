"""A player who can sail a whole Raid. It gives the hints, and `benchmarks.raid` measures by it.

It looks no further than the battle at hand, and never baits a pirate on purpose.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.krig.duel.rules import Cards
from game.krig.learning.wrong_rules import WrongRule, believed
from game.krig.raid.dealing import SPREAD, captains_deck, deck
from game.krig.raid.fight import Fight, Spot, ToolUse
from game.krig.raid.offers import Change
from game.krig.raid.pirates import Captain
from game.krig.raid.rules import (
    LIVES,
    Buy,
    HandIn,
    Landmark,
    PortMove,
    Raid,
    RaidMove,
    RaidPhase,
    Sail,
    Stop,
    Supply,
    Take,
)
from game.krig.raid.treasures import CREW, LOSS, PIRATE, Treasure, in_order, payout
from game.krig.rules.cards import Card

USUAL_STAKE = 3
USUAL_LEVEL = 62  # of the pirates' decks
KEEPING = 1.0  # how much of a card's usual gain is given up by playing it now
TOOL_GAIN = 0.5  # coins that a tool must gain, for each battle in which it could still be used
PURCHASE_GAIN = 0.035  # coins in each Duel, for each coin that is paid
CARDS_TRIED, CHAINS_TRIED = 7, 3  # of the crew's poorest cards


class Prospects(NamedTuple):
    """How battles go, as far as a player can tell."""

    treasures: tuple[Treasure, ...]
    captain: Captain | None
    rule: WrongRule | None  # by which the player compares, except under a captain's rule

    def result(self, ours: Card, theirs: Card) -> int:
        if self.captain:
            return self.captain.result(ours, theirs)
        return believed(ours, theirs, self.rule)

    def gain(self, ours: Card, theirs: Card, stake: int) -> int:
        return _gain(self.treasures, self.result(ours, theirs), ours, theirs, stake)


def _gain(treasures: Sequence[Treasure], result: int, ours: Card, theirs: Card, stake: int) -> int:
    """The crew's coins from a battle, less the pirate's."""
    found = payout(treasures, result, ours, theirs, stake)
    return found.coins - (stake if found.result == LOSS else 0)


@lru_cache(maxsize=1024)
def _worth(card: Card, prospects: Prospects) -> float:
    """What the card gains in a usual battle."""
    battles = _usual_battles(card, prospects._replace(treasures=()))
    at_work = [
        each for each in prospects.treasures if each.on and (not each.card or each.card(card))
    ]
    if not at_work:
        return USUAL_STAKE * fmean(result for _, result in battles)
    return fmean(_gain(at_work, result, card, rival, USUAL_STAKE) for rival, result in battles)


@lru_cache(maxsize=8192)
def _usual_battles(card: Card, prospects: Prospects) -> list[tuple[Card, int]]:
    rivals = _usual_deck(prospects.captain)
    return [(rival, prospects.result(card, rival)) for rival in rivals]


@cache
def _usual_deck(captain: Captain | None) -> Cards:
    random = Random(0)
    return captains_deck(1, captain, random) if captain else deck(1, USUAL_LEVEL, SPREAD, random)


def solution(raid: Raid) -> str:
    """A right answer to the task at hand."""
    assert raid.leg.task
    task = raid.leg.task.begin()
    while not task.handed_in:
        task.press(task.next_key())
    return task.answer


@dataclass(frozen=True)
class Pilot:
    rule: WrongRule | None = None  # a wrong rule to compare by

    def move(self, raid: Raid) -> RaidMove:
        match raid.phase:
            case RaidPhase.CHART:
                stops = raid.chart[raid.next_row]
                return Sail(max(raid.open_lanes(), key=lambda n: self.appeal(raid, stops[n])))
            case RaidPhase.DUEL:
                return self.tool_use(raid.leg.duel) or self.card(raid.leg.duel)
            case RaidPhase.TASK:
                return HandIn("" if self.rule else solution(raid))
            case RaidPhase.PRIZE:
                prizes = raid.prizes()
                return Take(Supply.HEART if Supply.HEART in prizes else prizes[0])
        purchase = self.purchase(raid)
        return Buy(purchase.offer, purchase.before) if purchase else PortMove.LEAVE

    def appeal(self, raid: Raid, stop: Stop) -> float:
        """How much a prize is wanted: first a second tool and lost hearts, and then treasure."""
        if stop.host is Landmark.HARBOUR:
            return 2 if raid.lives < LIVES else 0
        if stop.host is Landmark.WRECK:
            return 2 if len(raid.tools) < 2 else 0
        return bool(stop.treasure)

    # In a Duel.

    def card(self, duel: Fight) -> Card:
        led = duel.cards_at(Spot.LED)
        return self._best(duel, duel.hands[CREW], led or duel.hands[PIRATE], bool(led))[1]

    def tool_use(self, duel: Fight) -> ToolUse | None:
        """The tool to use now, if any. One is spent only on an answer, where the gain is sure."""
        hand, led = duel.hands[CREW], duel.cards_at(Spot.LED)
        if not led or not duel.ready:
            return None

        def value(use: ToolUse) -> float:
            after = use.tool.made_of(use.card)
            assert after
            if use.spot is Spot.LED:
                return self._best(duel, hand, [after], True)[0]
            gain = self._prospects(duel).gain(after, led[0], _stake(duel))
            return gain - self._cost(duel, use.card)

        uses = (use for use in duel.tool_uses() if use.spot is not Spot.PIRATE)
        best = max(uses, key=value, default=None)
        left = len(duel.deal.chests) - len(duel.battles)
        needed = self._best(duel, hand, led, True)[0] + TOOL_GAIN * left
        return best if best and value(best) > needed else None

    def _best(
        self, duel: Fight, hand: Iterable[Card], rivals: Sequence[Card], answering: bool
    ) -> tuple[float, Card]:
        """The best card.

        A pirate is expected to answer with the cheapest winner, or else the poorest card.
        """
        prospects, stake = self._prospects(duel), _stake(duel)
        rivals = sorted(rivals, key=lambda a: sum(prospects.result(a, b) for b in rivals))

        def value(card: Card) -> float:
            rival = min(rivals, key=lambda other: prospects.result(card, other))
            spent = 0 if answering else self._cost(duel, rival)
            return prospects.gain(card, rival, stake) - self._cost(duel, card) + spent

        return max(((value(card), card) for card in hand), key=lambda pair: pair[0])

    def _cost(self, duel: Fight, card: Card) -> float:
        return KEEPING * _worth(card, self._prospects(duel))

    def _prospects(self, duel: Fight) -> Prospects:
        captain = duel.pirate if isinstance(duel.pirate, Captain) else None
        return Prospects(duel.treasures, captain, self.rule)

    # In port.

    def purchase(self, raid: Raid) -> Change | None:
        """The first step of the purchase, or the chain of two, that gains most for its price."""
        worth, plans = cache(lambda card: self.worth(raid, card)), []
        poorest = sorted(raid.cards, key=worth)
        tried = {*poorest[:CARDS_TRIED], *(last.after for last in raid.leg.purchases[-1:])}
        for first in raid.purchases_on_offer():
            if first.before not in tried or not self.would_make(first):
                continue
            price, old = raid.price_of(first.before), worth(first.before)
            plans.append(((worth(first.after) - old) / price, first))
            price += raid.price - raid.leg.shuffle.discount
            if first.before in poorest[:CHAINS_TRIED] and price <= raid.purse:
                for offer in raid.leg.unsold:
                    after = offer.made_of(first.after) if offer != first.offer else None
                    if after and self.would_make(Change(offer, first.after, after)):
                        plans.append(((worth(after) - old) / price, first))
        gain, best = max(plans, key=lambda plan: plan[0], default=(0, None))
        last_port = raid.next_row == len(raid.chart) - 1
        return best if gain > (0 if last_port else PURCHASE_GAIN) else None

    def would_make(self, change: Change) -> bool:
        return True

    def worth(self, raid: Raid, card: Card) -> float:
        """What a card is worth. The nearer the captain is, the more the captain's rule counts."""
        treasures = in_order(raid.treasures)
        share = min(1, 1.5 / (len(raid.chart) - raid.next_row))
        usual = _worth(card, Prospects(treasures, None, self.rule))
        last = _worth(card, Prospects(treasures, raid.captain, self.rule))
        return share * last + (1 - share) * usual


def _stake(duel: Fight) -> int:
    return duel.pot + duel.deal.chests[len(duel.battles)]
