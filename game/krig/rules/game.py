"""A game of Krig as a state machine: turn the cards, judge them, and again."""

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import TypeAlias

from msgspec import Struct

from game.krig.rules.cards import Card, Outcome, Pair, compare
from game.refusal import IllegalMove, Refusal

# What turning and judging the cards made happen.


class Battle(Struct, frozen=True):
    """A pair of cards turned up, and the cards that each side laid face down before them."""

    cards: Pair
    face_down: tuple[int, int]


class Reshuffled(Struct, frozen=True):
    side: int


class Taken(Struct, frozen=True):
    """A side took the table. `laid` is each side's cards as they were laid, face down or up."""

    side: int
    laid: tuple[tuple[Card, ...], ...]


Event: TypeAlias = Reshuffled | Battle


# The game.

SIDES = (0, 1)
WAR_CARDS = 4  # three face down and one face up


class Phase(StrEnum):
    READY = "ready"  # the table is clear
    SHOWDOWN = "showdown"  # two cards are up and not yet judged
    WAR = "war"  # a tie is on the table
    OVER = "over"


@dataclass(frozen=True, slots=True)
class AgreedLength:
    """The agreed length. With neither limit, the game is for all the cards."""

    minutes: int | None = None
    battles: int | None = None


class Side:
    def __init__(self, pile: Sequence[Card], reshuffles: Sequence[Sequence[Card]]) -> None:
        self.dealt = tuple(pile)
        self.main_pile = deque(pile)
        self.collection_pile: list[Card] = []
        self.laid: list[Card] = []  # on the table
        self.reshuffles = [tuple(cards) for cards in reshuffles]  # may run ahead of the game
        self.reshuffled = 0

    @property
    def cards(self) -> int:
        return len(self.main_pile) + len(self.collection_pile)

    def reshuffle_is_recorded(self) -> bool:
        recorded = self.reshuffles[self.reshuffled : self.reshuffled + 1]
        return bool(recorded) and Counter(recorded[0]) == Counter(self.collection_pile)

    def reshuffle(self, random: Random | None) -> None:
        if random and not self.reshuffle_is_recorded():
            shuffled = random.sample(self.collection_pile, len(self.collection_pile))
            self.reshuffles[self.reshuffled :] = [tuple(shuffled)]
        self.main_pile.extend(self.reshuffles[self.reshuffled])
        self.collection_pile.clear()
        self.reshuffled += 1


class Game:
    def __init__(
        self,
        piles: Sequence[Sequence[Card]],
        ending: AgreedLength | None = None,
        reshuffles: Sequence[Sequence[Sequence[Card]]] = ((), ()),
    ) -> None:
        if len(piles) != len(SIDES) or not all(piles):
            raise Refusal("two_piles", "piles: expected two piles, each with at least one card")
        self.sides = [Side(piles[side], reshuffles[side]) for side in SIDES]
        self.ending = ending or AgreedLength()
        self.phase = Phase.READY
        self.table: list[Battle] = []
        self.history: list[Battle] = []  # the battles judged, those within wars included
        self.time_called = False
        self.stopped = False

    @property
    def finished(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def pot(self) -> list[Card]:
        return [card for side in self.sides for card in side.laid]

    @property
    def outcomes(self) -> list[Outcome]:
        return [compare(*battle.cards) for battle in self.history]

    def winners(self) -> list[int]:
        """Both sides in a draw, and none until the end."""
        most = max(side.cards for side in self.sides)
        return [side for side in SIDES if self.finished and self.sides[side].cards == most]

    def turn(self, random: Random | None = None) -> list[Event]:
        """Lay the next battle. Without `random`, a reshuffle that it needs must be recorded."""
        self._expect(Phase.READY, Phase.WAR)
        wanted = WAR_CARDS if self.phase is Phase.WAR else 1
        counts = [min(wanted, side.cards) for side in self.sides]
        short = [side for side in SIDES if len(self.sides[side].main_pile) < counts[side]]
        if random is None:
            for side in short:
                self._check_reshuffle(side)
        for side in short:
            self.sides[side].reshuffle(random)
        bottom, top = ([self.sides[s].main_pile.popleft() for _ in range(counts[s])] for s in SIDES)
        self.sides[0].laid += bottom
        self.sides[1].laid += top
        self.table.append(Battle((bottom[-1], top[-1]), (len(bottom) - 1, len(top) - 1)))
        self.phase = Phase.SHOWDOWN
        return [*map(Reshuffled, short), self.table[-1]]

    def judge(self) -> Taken | None:
        """Judge the battle.

        The result is None if the cards stay on the table, as they do in a war.
        """
        self._expect(Phase.SHOWDOWN)
        self.history.append(self.table[-1])
        taker = compare(*self.table[-1].cards).winner
        able = [side for side in SIDES if self.sides[side].cards]
        if taker is None and len(able) == len(SIDES):
            self.phase = Phase.WAR
            return None
        if taker is None and able:
            taker = able[0]
        taken = None if taker is None else self._give_pot(taker)
        limit = self.ending.battles
        if not all(side.cards for side in self.sides) or (limit and len(self.history) >= limit):
            self.phase = Phase.OVER
        else:
            self.phase = Phase.READY
        return taken

    def call_time(self) -> None:
        """End the game because its time is over. A battle or war must be finished first."""
        self._expect(Phase.READY)
        self.time_called = True
        self.phase = Phase.OVER

    def stop(self) -> None:
        """End the game where it stands. Cards not yet judged go back, and a war's go to nobody."""
        self._expect(Phase.READY, Phase.SHOWDOWN, Phase.WAR)
        if self.phase is Phase.SHOWDOWN:
            for side, face_down in zip(self.sides, self.table.pop().face_down, strict=True):
                side.main_pile.extendleft([side.laid.pop() for _ in range(face_down + 1)])
        self.stopped = True
        self.phase = Phase.OVER

    def _give_pot(self, taker: int) -> Taken:
        taken = Taken(taker, tuple(tuple(side.laid) for side in self.sides))
        self.sides[taker].collection_pile += self.pot
        self.table = []
        for side in self.sides:
            side.laid = []
        return taken

    def _expect(self, *phases: Phase) -> None:
        if self.phase not in phases:
            message = {
                Phase.READY: "no cards have been turned up",
                Phase.SHOWDOWN: "the cards that are up must be judged first",
                Phase.WAR: "the war must be finished first: turn up its cards",
                Phase.OVER: f"the game is over after {len(self.history)} battles",
            }[self.phase]
            raise IllegalMove(f"krig_{self.phase}", message)

    def _check_reshuffle(self, number: int) -> None:
        side = self.sides[number]
        if side.reshuffle_is_recorded():
            return
        place = f"reshuffle {side.reshuffled + 1} of side {number}"
        if side.reshuffled == len(side.reshuffles):
            raise IllegalMove("reshuffle_missing", f"{place} is missing from reshuffles")
        pile = " ".join(map(str, side.collection_pile[:60]))
        message = f"{place} must hold exactly the cards of its collection pile: {pile}"
        raise IllegalMove("reshuffle_differs", message)
