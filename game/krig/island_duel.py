"""The short Duel against an island's pirate, dealt so that right comparisons decide it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from game.krig.duel.computer import simple_move
from game.krig.duel.match import DuelMatch
from game.krig.duel.rules import USUAL_HAND, Deal, Duel
from game.krig.islands import ISLANDS_BY_ID, MOST_STARS, PIRATE, VOYAGE, Island
from game.krig.rules.cards import Card
from game.krig.rules.spelling import parse_card
from game.match import Match
from game.players import Player
from game.refusal import Refusal, quoted
from game.sentence import Sentence, say
from game.task import Task

TAG = "island"


@dataclass(eq=False)
class IslandDuel(DuelMatch):
    kind = "island_duel"
    emblem = "ship"
    star_feat = ""

    island: Island = field(kw_only=True)

    @classmethod
    def tagged(cls, plain: Match, tag: str) -> Match:
        if (island := ISLANDS_BY_ID.get(tag.strip())) is None:
            raise Refusal("bad_key", f"expected {', '.join(ISLANDS_BY_ID)}, not {quoted(tag)}")
        return cls(**plain.arguments(), island=island)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.tags[TAG] = self.island.id

    @property
    def dealt_by_the_game(self) -> bool:
        return self.duel.deal.chests == CHESTS and not self.own_deck

    def computer_move(self, seed: int) -> Task[Card]:
        yield
        return simple_move(self.duel.view(), self.island.rule)

    def terms(self, side: int) -> None:
        """None, since the next Duel does not follow from an island, which is the same for all."""

    def title(self) -> Sentence:
        return say("adventure.title_duel", island=say(f"island.{self.island.id}.name"))

    def progress(self, seat: int) -> Mapping[str, int]:
        if not self.finished or self.winners() != [seat]:
            return {}
        return VOYAGE.reward(self.island.number + 1, self.result(), seat, MOST_STARS)


# On a fair deal, a child who shares the pirate's rule would win half of the Duels. So the child
# gets four winners, which beat all of the pirate's cards, and five decoys, which beat none but look
# at least as good by the wrong rule. Three of the winners must meet big chests.


class CardPatterns(NamedTuple):
    """Cards as records spell them, with letters for digits.

    In one deal a, b, c and d are digits in a row, and n is one from 6 to 8. Each x is 1 to 3, each
    m is 4 to 6, and each y is 7 to 9.
    """

    pirate: str
    winners: str
    decoys: str
    # A rule that only overlooks wars loses no battle by itself. There the pirate draws these cards,
    # to take the coins that a war leaves, and the child has no winner to spare.
    after_wars: str = ""


PATTERNS = {
    "tenths": CardPatterns("0,m", "0,y", "0,x"),
    "hundredths": CardPatterns("0,bx 0,bm", "0,c 0,d 0,c 0,d 0,by", "0,ayx 0,amy 0,axm 0,ay 0,a"),
    "zeros": CardPatterns("0,b0 0,bx", "0,c 0,d 0,c 0,d 0,c0", "0,0yx 0,0ym 0,a00 0,ay0 0,0y"),
    "thousandths": CardPatterns(
        "0,bm 0,bx", "0,byx 0,cxm 0,bymx 0,cxy 0,c", "0,a 0,b 0,a 0,b 0,aym"
    ),
    "coins": CardPatterns("0,bnm 0,bnmx", "0,bny 0,bnyx", "0,bn 0,bnx 0,bnxy"),
    "fractions": CardPatterns("0,4m 0,5 0,5x", "3/4 2/3 3/5 4/5", "6/20 7/20 8/25 9/25 9/100"),
    "sums": CardPatterns("1/2 2/4 2/3 0,3+0,3", "0,m+0,m 0,y+0,0m", "3/8 3/10 4/10 4/9"),
    "fog": CardPatterns("0,b56 0,b57", "0,by", "~0,b6:4 ~0,c:3", "0,d 0,dx"),
    "edge": CardPatterns("~0,b:3 ~0,b:4", "0,b5 0,b50 ~0,c:3", "~0,a:3 ~0,a:4 0,a4"),
    "green": CardPatterns("~0,bn:4", "0,bny ~0,bny:5", "~0,b:3 ~0,b:4"),
}
CHESTS = 5, 1, 5, 1, 5, 1, 5, 1, 1  # the pirate leads for the big ones, so the child can compare


def new_island_duel(island: Island, child: Player, random: Random) -> IslandDuel:
    first = random.randint(1, 5)
    fixed = dict(zip("abcd", range(first, first + 4), strict=True), n=random.randint(6, 8))

    def digit(letter: str) -> str:
        lowest = {"x": 1, "m": 4, "y": 7}.get(letter)
        return str(lowest + random.randrange(3) if lowest else fixed.get(letter, letter))

    def cards(patterns: str, count: int) -> list[Card]:
        chosen = (random.sample(patterns.split(), len(patterns.split())) * count)[:count]
        return [parse_card("".join(map(digit, pattern))) for pattern in chosen]

    patterns = PATTERNS[island.id]
    pirate, winners, decoys = map(cards, patterns[:3], (len(CHESTS), 4, 5))
    if patterns.after_wars:
        pirate[USUAL_HAND::2] = cards(patterns.after_wars, 3)
        winners[0] = decoys[0]
    # A winner is drawn just before a big chest, for the child who always plays the best card.
    hand = random.sample([*winners[:2], *decoys[:2]], 4)
    pile = *hand, decoys[2], winners[2], decoys[3], winners[3], decoys[4]
    deal = Deal((pile, tuple(pirate)), CHESTS, first_lead=PIRATE)
    return IslandDuel([child, island.pirate], Duel(deal), island=island)
