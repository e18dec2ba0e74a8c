"""One of a Raid's Duels: the pirate's rule judges it, and the crew brings treasures and tools."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from game.krig.duel.rules import SIDES, Deal, Duel, DuelBattle, DuelEvent, DuelPhase, DuelView
from game.krig.raid.offers import Change, Offer
from game.krig.raid.pirates import Captain, Pirate
from game.krig.raid.treasures import CREW, LOSS, PIRATE, WIN, Payout, Treasure, in_order, payout
from game.krig.rules.cards import Card, Pair
from game.refusal import IllegalMove


class Spot(StrEnum):
    """Where on the table a card lies."""

    CREW = auto()
    PIRATE = auto()
    LED = auto()  # by the pirate, and not yet answered

    @property
    def side(self) -> int:
        return CREW if self is Spot.CREW else PIRATE


@dataclass(frozen=True, slots=True)
class ToolUse:
    tool: Offer
    spot: Spot
    card: Card

    def __str__(self) -> str:
        return f"{self.tool}@{self.spot}:{self.card}"


class Fight(Duel):
    """A Duel with tools. Each works once, on the crew's turn, and its change lasts for the Duel."""

    def __init__(
        self,
        deal: Deal,
        pirate: Pirate,
        treasures: Sequence[Treasure],
        tools: Sequence[Offer],
        hoard: int,
    ) -> None:
        super().__init__(deal, self._judge)
        self.pirate, self.treasures, self.tools = pirate, in_order(treasures), tuple(tools)
        self.hoard = self.coins[PIRATE] = hoard
        self.ready = list(tools)
        self.steps: list[Card | ToolUse] = []
        self.payouts: list[Payout] = []  # one for each battle
        self._changed: list[tuple[int, Card]] = []  # by side, until they are played
        if isinstance(pirate, Captain):
            self.bent.update(range(len(deal.chests)))

    def cards_at(self, spot: Spot) -> Sequence[Card]:
        if spot is Spot.LED:
            return self.moves[-1:] if self.phase is DuelPhase.ANSWER else ()
        return self.hands[spot.side]

    def tool_uses(self) -> list[ToolUse]:
        """Each different use of a tool that is legal now."""
        if self.finished or self.to_move != CREW:
            return []
        return [
            ToolUse(tool, spot, card)
            for tool in self.ready
            for spot in Spot
            for card in dict.fromkeys(self.cards_at(spot))
            if tool.made_of(card)
        ]

    def use(self, use: ToolUse) -> Change:
        tool, spot, card = use.tool, use.spot, use.card
        if self.finished or self.to_move != CREW:
            raise IllegalMove("raid_not_now", "a tool is used on the crew's turn")
        if tool not in self.ready:
            raise IllegalMove("raid_no_tool", f"the crew has no unused {tool}")
        if card not in self.cards_at(spot):
            raise IllegalMove("raid_not_held", f"there is no {card} among the {spot} cards")
        after = tool.made_of(card)
        if after is None:
            raise IllegalMove("raid_unfit", f"{tool} cannot be done to {card}")
        if spot is Spot.LED:
            self.moves[-1] = after
        else:
            hand = self.hands[spot.side]
            hand[hand.index(card)] = after
        self.ready.remove(tool)
        self.steps.append(use)
        self._changed = [each for each in self._changed if each != (spot.side, card)]
        self._changed.append((spot.side, after))
        self.bent.add(len(self.battles))
        return Change(tool, card, after)

    def play(self, card: Card) -> list[DuelEvent]:
        events = super().play(card)
        self.steps.append(card)
        return events

    def choices(self) -> Iterator[tuple[DuelView, Card]]:
        again = Fight(self.deal, self.pirate, self.treasures, self.tools, self.hoard)
        for step in self.steps:
            if isinstance(step, ToolUse):
                again.use(step)
            else:
                yield again.view(), step
                again.play(step)

    def _judge(self, cards: Pair, stake: int) -> tuple[int | None, int]:
        found = payout(self.treasures, self.pirate.result(*cards), *cards, stake)
        self.payouts.append(found)
        if found.result == WIN:
            return CREW, found.coins
        self.coins[CREW] += found.coins
        return PIRATE if found.result == LOSS else None, stake

    def _fight(self, cards: Pair) -> DuelBattle:
        """Fight the battle.

        It is no evidence of the player's comparing if a treasure or a tool swayed it.
        """
        number, battle = len(self.battles), super()._fight(cards)
        if self.payouts[-1].acted and not cards[CREW].beats(cards[PIRATE]):
            self.bent.add(number)
        played = [(side, cards[side]) for side in SIDES]
        self._changed = [each for each in self._changed if each not in played]
        if self._changed:
            self.bent.add(number + 1)
        return battle
