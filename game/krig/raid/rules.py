"""A Raid as a state machine: choose a stop, fight there or take a prize, trade, and again."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from itertools import pairwise
from typing import TypeAlias

from msgspec.structs import replace

from game.krig.duel.rules import USUAL_HAND, Cards, Deal, DuelEvent
from game.krig.raid.fight import Fight, ToolUse
from game.krig.raid.offers import Change, Offer
from game.krig.raid.pirates import Captain, Pirate
from game.krig.raid.treasures import CREW, PIRATE, TENTH, TREASURES, Treasure
from game.krig.rules.cards import Card
from game.krig.tasks import TaskKind, TaskSpec
from game.refusal import IllegalMove

LIVES = 3
LIFE_POINTS = 25  # more than a lost Duel brings in, so that losing on purpose never pays
FINISH_POINTS = 100
PRICE = 12  # of every offer, so that a price says nothing of its worth
FOUND_COINS = 12

# The branching chart: rows of stops, from the home port out to the captain.


class Landmark(StrEnum):
    """A stop that is no fight. Its texts are `landmark.VALUE.name` and `.about`."""

    AIM = auto()
    ORDER = auto()
    BETWEEN = auto()
    WRECK = auto()
    HARBOUR = auto()

    @property
    def task(self) -> TaskKind | None:
        return None if self in (Landmark.WRECK, Landmark.HARBOUR) else TaskKind(self.value)


@dataclass(frozen=True, slots=True)
class Stop:
    host: Pirate | Landmark
    treasure: Treasure | None = None  # for winning here

    @property
    def pirate(self) -> Pirate | None:
        return self.host if isinstance(self.host, Pirate) else None

    @property
    def task(self) -> TaskKind | None:
        return self.host.task if isinstance(self.host, Landmark) else None

    @property
    def has_port(self) -> bool:
        return bool(self.pirate) or self.host is Landmark.HARBOUR

    def __str__(self) -> str:
        name = self.pirate.id if self.pirate else str(self.host)
        return f"{name}:{self.treasure}" if self.treasure else name


Chart: TypeAlias = tuple[tuple[Stop, ...], ...]


def offset(chart: Chart, row: int, lane: int) -> float:
    """How far a stop lies to the side of the chart's middle line, in lanes."""
    return lane - (len(chart[row]) - 1) / 2


def onward(chart: Chart, row: int, lane: int) -> list[int]:
    """The lanes of the next row that a stop leads to: the nearest, or the two equally near."""
    here = offset(chart, row, lane)
    distances = [abs(offset(chart, row + 1, other) - here) for other in range(len(chart[row + 1]))]
    return [other for other, distance in enumerate(distances) if distance == min(distances)]


class Supply(StrEnum):
    """Its texts are `supply.VALUE.name` and `.about`."""

    HEART = auto()
    COINS = auto()


Prize: TypeAlias = Treasure | Offer | Supply

# The ships.


@dataclass(frozen=True, slots=True)
class Ship:
    """What a crew starts with. Its texts are `ship.ID.name` and `.won_by`."""

    id: str
    treasure: Treasure | None = None
    deck: tuple[int, int] = (40, 38)  # the level and the spread of its cards, in hundredths
    won_by: Callable[["Raid"], bool] | None = None  # what a finished Raid must show

    @property
    def counter(self) -> str:
        return f"ship.{self.id}"


SHIPS = {
    ship.id: ship
    for ship in (
        Ship("gull"),
        Ship(
            "nutshell",
            TREASURES["mouse"],
            deck=(30, 34),
            won_by=lambda raid: sum(map(TENTH.beats, raid.cards)) >= 3,
        ),
        Ship(
            "galleon",
            TREASURES["goblet"],
            deck=(33, 46),
            won_by=lambda raid: len(raid.longest_chain()) > 3,
        ),
        Ship(
            "trawler",
            TREASURES["net"],
            deck=(38, 18),
            won_by=lambda raid: not any(leg.lost for leg in raid.legs),
        ),
    )
}
FIRST_SHIP = SHIPS["gull"]

# The run.


class RaidPhase(StrEnum):
    CHART = auto()
    DUEL = auto()
    TASK = auto()
    PRIZE = auto()
    PORT = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Shuffle:
    """All that is dealt for one leg. It comes in from outside, and is recorded."""

    piles: tuple[Cards, Cards] = ((), ())
    chests: tuple[int, ...] = ()
    first_lead: int = 0
    offers: tuple[Offer, ...] = ()  # in the port
    discount: int = 0  # Changing the card that was changed last costs this much less.
    hoard: int = 0  # coins that the pirate starts with
    task: str = ""  # its cards
    finds: tuple[Offer, ...] = ()  # tools to choose from


@dataclass(slots=True)
class Leg:
    row: int
    lane: int
    stop: Stop
    shuffle: Shuffle
    fight: Fight | None = None
    task: TaskSpec | None = None
    answer: str | None = None  # the first that was given to the task
    solved: bool = False
    prize: Prize | None = None
    purchases: list[Change] = field(default_factory=list)
    took_back: bool = False  # a purchase, which is allowed once in each port
    left_port: bool = False

    @property
    def duel(self) -> Fight:
        assert self.fight, "this stop is no fight"
        return self.fight

    @property
    def won(self) -> bool:
        return bool(self.fight and self.fight.winners() == [CREW])

    @property
    def lost(self) -> bool:
        return bool(self.fight and self.fight.winners() == [PIRATE])

    @property
    def unsold(self) -> list[Offer]:
        sold = Counter(purchase.offer for purchase in self.purchases)
        return list((Counter(self.shuffle.offers) - sold).elements())

    def chains(self) -> list[list[Card]]:
        """The forms of each card that was changed here, such as 0,6 0,69 0,96 1,0."""
        chains = [[first.before, first.after] for first in self.purchases[:1]]
        for last, purchase in pairwise(self.purchases):
            if purchase.before != last.after:
                chains.append([purchase.before])
            chains[-1].append(purchase.after)
        return chains


class Raid:
    def __init__(self, sea: int, cards: Cards, chart: Chart, ship: Ship | None = None) -> None:
        self.sea = sea
        self.first_cards = cards
        self.chart = chart
        self.ship = ship
        self.cards: list[Card] = list(cards)  # a changed card keeps its place
        self.treasures = [ship.treasure] if ship and ship.treasure else []
        self.tools: list[Offer] = []
        self.legs: list[Leg] = []
        self.lives = LIVES
        self.purse = 0
        self.plunder = 0  # all the coins won, whether spent or not
        self.phase = RaidPhase.CHART
        self._before_purchase = self.cards, self.purse

    @property
    def leg(self) -> Leg:
        return self.legs[-1]

    @property
    def fights(self) -> list[Fight]:
        return [leg.fight for leg in self.legs if leg.fight]

    @property
    def captain(self) -> Captain | None:
        last = self.chart[-1][0].host
        return last if isinstance(last, Captain) else None

    @property
    def finished(self) -> bool:
        return self.phase is RaidPhase.OVER

    @property
    def won(self) -> bool:
        return self.finished and self.lives > 0

    @property
    def score(self) -> int:
        return self.plunder + (FINISH_POINTS + LIFE_POINTS * self.lives if self.won else 0)

    def longest_chain(self) -> list[Card]:
        return max((chain for leg in self.legs for chain in leg.chains()), key=len, default=[])

    def ships_won(self) -> list[Ship]:
        return [ship for ship in SHIPS.values() if self.won and ship.won_by and ship.won_by(self)]

    # On the chart.

    @property
    def next_row(self) -> int:
        """The row to sail to.

        The crew sails past a lost Duel, but must fight the last until it is won.
        """
        return min(len(self.legs), len(self.chart) - 1)

    def open_lanes(self) -> list[int]:
        if not self.legs:
            return list(range(len(self.chart[0])))
        if self.leg.row == self.next_row:
            return [self.leg.lane]
        return onward(self.chart, self.leg.row, self.leg.lane)

    def stop_at(self, lane: int) -> Stop:
        """The stop in a lane that the crew can sail to now."""
        self._expect(RaidPhase.CHART)
        if lane not in self.open_lanes():
            lanes = " or ".join(map(str, self.open_lanes()))
            raise IllegalMove("raid_no_way", f"stop: the chart leads to stop {lanes}, not {lane}")
        return self.chart[self.next_row][lane]

    def sail(self, lane: int, shuffle: Shuffle) -> None:
        stop = self.stop_at(lane)
        leg = Leg(self.next_row, lane, stop, shuffle)
        if stop.pirate:
            leg.fight = self._fight_with(stop.pirate, shuffle)
        elif stop.task:
            leg.task = TaskSpec(stop.task, shuffle.task)
            leg.task.begin()  # This raises if the cards do not suit the task.
        self.legs.append(leg)
        self.phase = (
            RaidPhase.DUEL if leg.fight else RaidPhase.TASK if leg.task else RaidPhase.PRIZE
        )

    def _fight_with(self, pirate: Pirate, shuffle: Shuffle) -> Fight:
        if Counter(shuffle.piles[CREW]) != Counter(self.cards):
            held = " ".join(map(str, self.cards))
            raise IllegalMove("raid_cards", f"piles[0]: expected exactly the crew's cards: {held}")
        hands = USUAL_HAND + sum(treasure.hand for treasure in self.treasures), pirate.hand
        deal = Deal(shuffle.piles, shuffle.chests, hands, shuffle.first_lead)
        return Fight(deal, pirate, self.treasures, self.tools, shuffle.hoard)

    # In a Duel.

    def play(self, card: Card) -> list[DuelEvent]:
        self._expect(RaidPhase.DUEL)
        events = self.leg.duel.play(card)
        if self.leg.duel.finished:
            self._end_duel(self.leg)
        return events

    def use(self, use: ToolUse) -> Change:
        self._expect(RaidPhase.DUEL)
        return self.leg.duel.use(use)

    def _end_duel(self, leg: Leg) -> None:
        self._earn(leg.duel.coins[CREW])
        self.lives -= leg.lost
        if leg.won and leg.stop.treasure and leg.stop.treasure not in self.treasures:
            self.treasures.append(leg.stop.treasure)
        through = leg.won and leg.row == len(self.chart) - 1
        self.phase = RaidPhase.OVER if through or not self.lives else RaidPhase.PORT

    def _earn(self, coins: int) -> None:
        self.purse += coins
        self.plunder += coins

    # At a stop that is no fight.

    def answer(self, answer: str) -> None:
        """Answer the task. An empty answer gives it up."""
        self._expect(RaidPhase.TASK)
        leg = self.leg
        assert leg.task
        leg.solved = replace(leg.task, answer=answer).begin().solved and bool(answer)
        leg.answer, self.phase = answer, RaidPhase.PRIZE

    def prizes(self) -> list[Prize]:
        """The prizes to choose one from. A missed task or a bare wreck leaves only the coins."""
        leg = self.leg
        found: list[Prize | None] = [leg.stop.treasure, *leg.shuffle.finds]
        if leg.stop.host is Landmark.HARBOUR and self.lives < LIVES:
            found.append(Supply.HEART)
        owned = *self.treasures, *self.tools
        new = [prize for prize in dict.fromkeys(found) if prize and prize not in owned]
        if new and leg.stop.host is Landmark.WRECK:  # Any tool is worth far more than the coins.
            return new
        return [*(new if leg.solved or not leg.task else ()), Supply.COINS]

    def take(self, prize: Prize) -> None:
        self._expect(RaidPhase.PRIZE)
        if prize not in self.prizes():
            prizes = " or ".join(map(str, self.prizes()))
            raise IllegalMove("raid_not_offered", f"the prize here is {prizes}, not {prize}")
        match prize:
            case Treasure():
                self.treasures.append(prize)
            case Offer():
                self.tools.append(prize)
            case Supply.HEART:
                self.lives += 1
            case Supply.COINS:
                self._earn(FOUND_COINS)
        self.leg.prize = prize
        self.phase = RaidPhase.PORT if self.leg.stop.has_port else RaidPhase.CHART

    # In port.

    @property
    def price(self) -> int:
        return PRICE - sum(treasure.saves for treasure in self.treasures)

    def price_of(self, card: Card) -> int:
        """What a change to this card costs now."""
        chained = any(card == last.after for last in self.leg.purchases[-1:])
        return self.price - self.leg.shuffle.discount * chained

    def purchases_on_offer(self) -> list[Change]:
        """Each different purchase that the crew can pay for now."""
        if self.phase is not RaidPhase.PORT:
            return []
        cards = [card for card in dict.fromkeys(self.cards) if self.price_of(card) <= self.purse]
        return [
            Change(offer, card, after)
            for offer in dict.fromkeys(self.leg.unsold)
            for card in cards
            if (after := offer.made_of(card))
        ]

    def pleased_by(self, change: Change) -> list[Captain | Treasure]:
        """The captain and the treasures for which the new card is better than the old."""
        old, new, captain = change.before, change.after, self.captain
        wanting = (each for each in self.treasures if each.wants(new) and not each.wants(old))
        return [*([captain] if captain and captain.prefers(new, old) else []), *wanting]

    def helps(self, change: Change) -> bool:
        return change.growth > 0 or bool(self.pleased_by(change))

    @property
    def may_take_back(self) -> bool:
        """The latest purchase can be undone, once in each port."""
        return self.phase is RaidPhase.PORT and bool(self.leg.purchases) and not self.leg.took_back

    def buy(self, offer: Offer, card: Card) -> Change:
        self._expect(RaidPhase.PORT)
        if offer not in self.leg.unsold:
            raise IllegalMove("raid_not_offered", f"{offer} is not on offer in this port")
        if self.purse < (price := self.price_of(card)):
            message = f"an offer costs {price} coins, and the crew has {self.purse}"
            raise IllegalMove("raid_too_dear", message)
        if card not in self.cards:
            raise IllegalMove("raid_not_held", f"{card} is not one of the crew's cards")
        after = offer.made_of(card)
        if after is None:
            raise IllegalMove("raid_unfit", f"{offer} cannot be done to {card}")
        self._before_purchase = list(self.cards), self.purse
        self.purse -= price
        self.cards[self.cards.index(card)] = after
        self.leg.purchases.append(Change(offer, card, after))
        return self.leg.purchases[-1]

    def take_back(self) -> Change:
        """Undo the latest purchase, so that the card, the coins and the offer are as they were."""
        if not self.may_take_back:
            raise IllegalMove("raid_kept", "no purchase can be taken back now")
        (self.cards, self.purse), self.leg.took_back = self._before_purchase, True
        return self.leg.purchases.pop()

    def leave_port(self) -> None:
        self._expect(RaidPhase.PORT)
        self.leg.left_port = True
        self.phase = RaidPhase.CHART

    def _expect(self, phase: RaidPhase) -> None:
        if self.phase is not phase:
            message = {
                RaidPhase.CHART: "the crew must first choose a stop on the chart",
                RaidPhase.DUEL: "the Duel under way must be finished first",
                RaidPhase.TASK: "the stop's task must be answered first",
                RaidPhase.PRIZE: "the crew must first take a prize",
                RaidPhase.PORT: "the crew has not left port",
                RaidPhase.OVER: "the Raid is over",
            }[self.phase]
            raise IllegalMove(f"raid_in_{self.phase}", message)


# The moves that are not a card or a `ToolUse`. `str` gives each as `replay --hint` prints it.


@dataclass(frozen=True, slots=True)
class Sail:
    lane: int

    def __str__(self) -> str:
        return str(self.lane)


@dataclass(frozen=True, slots=True)
class HandIn:
    answer: str

    def __str__(self) -> str:
        return self.answer


@dataclass(frozen=True, slots=True)
class Take:
    prize: Prize

    def __str__(self) -> str:
        return str(self.prize)


@dataclass(frozen=True, slots=True)
class Buy:
    offer: Offer
    card: Card

    def __str__(self) -> str:
        return f"{self.offer} {self.card}"


class PortMove(StrEnum):
    TAKE_BACK = auto()
    LEAVE = auto()


RaidMove: TypeAlias = Sail | Card | ToolUse | HandIn | Take | Buy | PortMove
