"""One rung being played, and the stars that it gives."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random

from game.match import Match
from game.players import Player
from game.progress import stars_allowed
from game.rage.computer.habits import choose_in_style
from game.rage.ladder.rungs import LADDER, MOST_STARS, RUNGS, TEAM, Rung
from game.rage.match import Hands, RageMatch
from game.rage.rules.cards import Move
from game.rage.rules.game import RageGame
from game.rage.rules.options import teams_seated_apart
from game.refusal import Refusal, quoted
from game.sentence import Sentence, say
from game.task import Task

TAG = "rung"


@dataclass(eq=False)
class LadderMatch(RageMatch):
    kind = "ladder"
    emblem = "ladder"
    star_feat = ""
    may_change_seats = False

    rung: Rung = field(kw_only=True)

    @classmethod
    def tagged(cls, plain: Match, tag: str) -> Match:
        rungs = {str(rung.number): rung for rung in RUNGS}
        if (rung := rungs.get(tag.strip())) is None:
            raise Refusal("bad_key", f"expected a rung from 1 to {len(RUNGS)}, not {quoted(tag)}")
        return cls(**plain.arguments(), rung=rung)

    def __post_init__(self) -> None:
        self.tags[TAG] = str(self.rung.number)

    @property
    def climbers(self) -> tuple[int, ...]:
        """The climbers' seats. The first climber always has seat 0."""
        return self.game.rules.side_of(0)

    @property
    def may_stop(self) -> bool:
        return False

    @property
    def misses(self) -> int:
        """The bids that a climber missed. Partners halve their sum, rounded down."""
        missed = sum(not line[seat].exact for line in self.game.sheet for seat in self.climbers)
        return missed // len(self.climbers)

    @property
    def stars(self) -> int:
        """A win gives one star, or two with one bid missed, or three with none.

        Help allows only one.
        """
        if 0 not in self.winners():
            return 0
        return stars_allowed(self.result(), 0, max(1, MOST_STARS - self.misses))

    def computer_move(self, seed: int) -> Task[Move]:
        view = self.view(self.to_move)
        if style := self.rung.style_of(self.players[view.to_move]):
            return choose_in_style(view, style, seed)
        return super().computer_move(seed)

    def title(self) -> Sentence:
        return say("ladder.title_of", number=self.rung.number)

    def progress(self, seat: int) -> dict[str, int]:
        stars = self.stars
        return LADDER.reward(self.rung.number, self.result(), seat, stars) if stars else {}


def new_match(rung: Rung, people: Sequence[Player], random: Random) -> LadderMatch:
    """A game on this rung for one person or two partners. The host sits next after the first."""
    players = [people[0], *(rival.player(rung.level) for rival in rung.rivals(len(people)))]
    rules, hands = rung.rules, Hands.CURTAIN
    if len(people) == TEAM:
        teams = (len(players) + 1) // TEAM
        players.insert(teams, people[1])
        rules, hands = replace(rules, teams=teams_seated_apart(len(players), teams)), Hands.OPEN
    rules = replace(rules, first_dealer=random.randrange(len(players)))
    return LadderMatch(players, RageGame(len(players), rules), hands=hands, rung=rung)
