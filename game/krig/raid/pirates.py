"""The Raid's opponents: the islands' pirates, each with a wrong rule, and one with none."""

from dataclasses import dataclass

from game.krig.duel.computer import simple_move
from game.krig.duel.rules import DuelView
from game.krig.islands import ISLANDS
from game.krig.learning.wrong_rules import WrongRule, believed
from game.krig.rules.cards import Card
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


@dataclass(frozen=True, slots=True)
class Pirate:
    """Its texts are `island.ID.pirate`, `.motto` and `.wins`."""

    id: str
    rule: WrongRule | None
    portrait: int

    def move(self, view: DuelView) -> Card:
        return simple_move(view, self.rule)

    def expects(self, card: Card, other: Card) -> int:
        """1 if the pirate takes the card to beat the other, -1 to lose, and 0 for war."""
        return believed(card, other, self.rule)

    def is_fooled(self, card: Card, other: Card) -> bool:
        """Whether the card does worse against the other than the pirate expects."""
        return self.expects(card, other) > believed(card, other)

    def is_baited(self, answer: Card, led: Card) -> bool:
        """Whether the pirate takes the answer to win, although it does not."""
        return self.expects(answer, led) > 0 and not answer.beats(led)

    def weakness(self) -> Sentence:
        """An example of the pirate's mistake, for the crew to use."""
        if self.rule is None:
            return say("raid.no_weakness")
        card, other = map(parse_card, BLIND_SPOTS[self.rule].split())
        key = "raid.thinks_wins" if self.expects(card, other) else "raid.thinks_war"
        return say(key, card=card, other=other)


GHOST = Pirate("ghost", None, len(ISLANDS))
PIRATES = {island.id: Pirate(island.id, island.rule, island.number) for island in ISLANDS}
PIRATES[GHOST.id] = GHOST
