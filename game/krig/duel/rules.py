"""A Duel as a state machine: one side leads, the other answers, and the greater card wins."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from game.krig.rules.cards import Card, Pair, compare
from game.refusal import IllegalMove, Refusal

SIDES = (0, 1)
USUAL_HAND = 4
USUAL_HANDS = USUAL_HAND, USUAL_HAND
HAND_SIZES = range(2, 7)
CHEST_SIZES = range(1, 6)
CHESTS_ON_SHOW = 3  # this battle's, and the next two

Cards: TypeAlias = tuple[Card, ...]

Judge: TypeAlias = Callable[[Pair, int], tuple[int | None, int]]
"""From two cards and the coins at stake: the winner (None for war), and the coins paid."""


def greater_wins(cards: Pair, stake: int) -> tuple[int | None, int]:
    return compare(*cards).winner, stake


class DuelPhase(StrEnum):
    LEAD = "lead"
    ANSWER = "answer"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Deal:
    """All that is settled before the first card is played."""

    piles: tuple[Cards, Cards]  # top first
    chests: tuple[int, ...]  # one for each battle
    hands: tuple[int, int] = USUAL_HANDS
    first_lead: int = 0

    def __post_init__(self) -> None:
        bottom, top = map(len, self.piles)
        if not bottom or not top:
            raise Refusal("two_piles", "piles: expected two piles, each with at least one card")
        if bottom != top:
            message = f"piles: a Duel's piles must be equally long, not {bottom} and {top} cards"
            raise Refusal("duel_piles", message)
        if len(self.chests) != bottom:
            message = f"chests: expected {bottom}, one for each battle, not {len(self.chests)}"
            raise Refusal("duel_chests", message)
        _check_range("chests", self.chests, CHEST_SIZES, "coins")
        _check_range("hands", self.hands, HAND_SIZES, "cards")
        if self.first_lead not in SIDES:
            message = f"first_lead: expected side 0 or 1, not {self.first_lead}"
            raise Refusal("duel_first_lead", message)


@dataclass(frozen=True, slots=True)
class Played:
    side: int
    card: Card


@dataclass(frozen=True, slots=True)
class DuelBattle:
    cards: Pair
    winner: int | None  # None for war
    stake: int  # its chest, and those that wars have left on the table
    paid: int  # to the winner


@dataclass(frozen=True, slots=True)
class Drew:
    side: int
    card: Card


DuelEvent: TypeAlias = Played | DuelBattle | Drew


@dataclass(frozen=True, slots=True)
class DuelView:
    """What both sides know: everything but where the undrawn cards and the later chests lie."""

    to_move: int
    hands: tuple[Cards, Cards]
    led: Card | None  # the card to be answered
    chests: tuple[int, ...]  # this battle's first
    pot: int  # the coins that wars have left on the table
    coins: tuple[int, int]
    fought: int  # battles so far
    left: int  # battles to come, this one included
    undrawn: Cards  # of both piles together, in the order of their spelling
    battles: tuple[DuelBattle, ...] = ()  # those fought
    hand_sizes: tuple[int, int] = USUAL_HANDS  # to which each side draws

    @property
    def hand(self) -> Cards:
        return self.hands[self.to_move]

    @property
    def other_hand(self) -> Cards:
        return self.hands[1 - self.to_move]

    @property
    def rivals(self) -> Cards:
        """The cards that the next one may meet."""
        return self.other_hand if self.led is None else (self.led,)

    @property
    def stake(self) -> int:
        return self.pot + sum(self.chests[:1])

    @property
    def legal(self) -> list[Card]:
        """Each different card once, sorted so that the order gives nothing away."""
        return sorted(set(self.hand), key=str)


class Duel:
    def __init__(self, deal: Deal, judge: Judge = greater_wins) -> None:
        self.deal = deal
        self.judge = judge
        self.hands = [list(deal.piles[side][: deal.hands[side]]) for side in SIDES]
        self.coins = [0, 0]
        self.pot = 0
        self.moves: list[Card] = []  # a lead, its answer, and so on
        self.battles: list[DuelBattle] = []
        # Neither set changes the game. Moves in them say nothing about how a player compares.
        self.aided: set[int] = set()  # moves made with lengths in sight, counted from 0
        self.bent: set[int] = set()  # battles in which the greater card need not win
        undrawn = (card for side in SIDES for card in deal.piles[side][deal.hands[side] :])
        self._undrawn = sorted(undrawn, key=str)

    @property
    def phase(self) -> DuelPhase:
        if self.finished:
            return DuelPhase.OVER
        return DuelPhase.ANSWER if len(self.moves) % 2 else DuelPhase.LEAD

    @property
    def finished(self) -> bool:
        return len(self.battles) == len(self.deal.chests)

    @property
    def to_move(self) -> int:
        return self.mover(len(self.moves))

    def mover(self, move: int) -> int:
        """Who made this move.

        The lead passes after every battle, so whoever has answered leads next.
        """
        return (self.deal.first_lead + move // 2 + move % 2) % 2

    def ahead(self) -> list[int]:
        """The side with most coins, or both if they are level."""
        return [side for side in SIDES if self.coins[side] == max(self.coins)]

    def winners(self) -> list[int]:
        return self.ahead() if self.finished else []

    def view(self) -> DuelView:
        fought = len(self.battles)
        return DuelView(
            to_move=self.to_move,
            hands=(tuple(self.hands[0]), tuple(self.hands[1])),
            led=self.moves[-1] if self.phase is DuelPhase.ANSWER else None,
            chests=self.deal.chests[fought : fought + CHESTS_ON_SHOW],
            pot=self.pot,
            coins=(self.coins[0], self.coins[1]),
            fought=fought,
            left=len(self.deal.chests) - fought,
            undrawn=tuple(self._undrawn),
            battles=tuple(self.battles),
            hand_sizes=self.deal.hands,
        )

    def play(self, card: Card) -> list[DuelEvent]:
        side, phase = self.to_move, self.phase
        if phase is DuelPhase.OVER:
            raise IllegalMove("duel_over", f"the Duel is over after battle {len(self.battles)}")
        if card not in self.hands[side]:
            held = " ".join(map(str, self.hands[side]))
            message = f"{card} is not in the hand of side {side}, which holds {held}"
            raise IllegalMove("duel_not_in_hand", message)
        self.hands[side].remove(card)
        self.moves.append(card)
        if phase is DuelPhase.LEAD:
            return [Played(side, card)]
        led = self.moves[-2]
        battle = self._fight((led, card) if side else (card, led))
        return [Played(side, card), battle, *self._draw()]

    def choices(self) -> Iterator[tuple[DuelView, Card]]:
        """Each move so far, with what its player saw."""
        again = Duel(self.deal, self.judge)
        for card in self.moves:
            yield again.view(), card
            again.play(card)

    def _fight(self, cards: Pair) -> DuelBattle:
        stake = self.pot + self.deal.chests[len(self.battles)]
        winner, paid = self.judge(cards, stake)
        if winner is None:
            self.pot, paid = stake, 0
        else:
            self.pot = 0
            self.coins[winner] += paid
        self.battles.append(DuelBattle(cards, winner, stake, paid))
        return self.battles[-1]

    def _draw(self) -> list[Drew]:
        drawn = []
        for side, pile in enumerate(self.deal.piles):
            place = self.deal.hands[side] + len(self.battles) - 1
            if place < len(pile):
                self.hands[side].append(pile[place])
                self._undrawn.remove(pile[place])
                drawn.append(Drew(side, pile[place]))
        return drawn


def _check_range(key: str, numbers: tuple[int, ...], allowed: range, things: str) -> None:
    for place, number in enumerate(numbers):
        if number not in allowed:
            expected = f"{allowed[0]} to {allowed[-1]} {things}"
            raise Refusal(f"duel_{key}", f"{key}[{place}]: expected {expected}, not {number}")
