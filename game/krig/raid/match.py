"""A Raid with its crew. Seat 0 is the crew, and seat 1 stands for all the pirates."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from game.krig.duel.computer import choose
from game.krig.duel.match import Duelling, duel_position, feats, part_in
from game.krig.duel.rules import DuelEvent
from game.krig.learning.answers import PlayedDuel
from game.krig.raid.dealing import shuffle_for
from game.krig.raid.fight import Fight, ToolUse
from game.krig.raid.offers import Change
from game.krig.raid.pilot import Pilot, solution
from game.krig.raid.pirates import Captain, Pirate
from game.krig.raid.rules import (
    SHIPS,
    Buy,
    HandIn,
    PortMove,
    Raid,
    RaidMove,
    RaidPhase,
    Sail,
    Ship,
    Take,
)
from game.krig.raid.seas import RAIDS
from game.krig.raid.treasures import CREW, PIRATE
from game.krig.rules.cards import Card
from game.match import Result
from game.players import Level, Player
from game.progress import Progress
from game.sentence import Sentence, say
from game.task import Task

THE_PIRATES = Player(level=Level.NORMAL, character="raid.the_pirates", face="pirate.9")


def open_seas(*progress: Progress) -> range:
    return range(1, RAIDS.highest_open(*progress) + 1)


def open_ships(progress: Progress) -> list[Ship]:
    return [ship for ship in SHIPS.values() if not ship.won_by or progress.get(ship.counter)]


def board_of(sea: int) -> str:
    return f"raid{sea}"


def as_player(pirate: Pirate) -> Player:
    name, face = f"island.{pirate.id}.pirate", f"pirate.{pirate.portrait}"
    return Player(level=Level.NORMAL, character=name, face=face)


def baits(duel: Fight) -> int:
    """How often the pirate answered with a card that was to win, and did not."""
    answered = duel.battles[duel.deal.first_lead :: 2]
    return sum(duel.pirate.is_baited(each.cards[PIRATE], each.cards[CREW]) for each in answered)


def undoing(raid: Raid) -> Sentence:
    """The likeliest cause of the last defeat: the cards, the tools, the purse or the play."""
    duel = raid.leg.duel
    (ours, theirs), result = duel.deal.piles, duel.pirate.result
    middle = sorted(theirs, key=lambda a: sum(result(a, b) for b in theirs))[len(theirs) // 2]
    good = sum(result(card, middle) > 0 for card in ours)
    if 2 * good < len(ours):
        return say("raid.undoing.cards", count=good, total=len(ours), card=middle)
    if duel.ready:
        return say("raid.undoing.tools", count=len(duel.ready))
    if (unspent := raid.purse - duel.coins[CREW]) >= 2 * raid.price:
        return say("raid.undoing.purse", coins=unspent)
    lost = sum(battle.winner == PIRATE for battle in duel.battles)
    return say("raid.undoing.play", lost=lost, total=len(ours))


@dataclass(eq=False)
class RaidMatch(Duelling):
    kind = "raid"
    emblem = "pirate.10"

    raid: Raid

    @property
    def duel(self) -> Fight:
        return self.raid.leg.duel

    @property
    def sides(self) -> list[Player]:
        return [self.players[CREW], as_player(self.duel.pirate)]

    @property
    def to_move(self) -> int | None:
        if self.finished:
            return None
        return self.duel.to_move if self.raid.phase is RaidPhase.DUEL else CREW

    def legal_moves(self) -> Sequence[RaidMove]:
        raid = self.raid
        match raid.phase:
            case RaidPhase.CHART:
                return [Sail(lane) for lane in raid.open_lanes()]
            case RaidPhase.DUEL:
                return [*self.duel.view().legal, *self.duel.tool_uses()]
            case RaidPhase.TASK:  # Any other answer is as good as one of these.
                return [HandIn(solution(raid)), HandIn("")]
            case RaidPhase.PRIZE:
                return [Take(prize) for prize in raid.prizes()]
            case RaidPhase.PORT:
                buys = [Buy(each.offer, each.before) for each in raid.purchases_on_offer()]
                return [*buys, *[PortMove.TAKE_BACK] * raid.may_take_back, PortMove.LEAVE]
        return []

    def play(self, move: RaidMove, random: Random | None = None) -> Sequence[DuelEvent | Change]:
        """Make a move. A purchase is an event both when it is made and when it is taken back."""
        raid = self.raid
        match move:
            case Sail(lane):
                assert random, "a new leg needs a shuffle"
                raid.sail(lane, shuffle_for(raid, lane, random))
            case ToolUse():
                return [raid.use(move)]
            case HandIn(answer):
                raid.answer(answer)
            case Take(prize):
                raid.take(prize)
            case Buy(offer, card):
                return [raid.buy(offer, card)]
            case PortMove.TAKE_BACK:
                return [raid.take_back()]
            case PortMove.LEAVE:
                raid.leave_port()
            case _:
                return raid.play(move)
        return []

    def leg_result(self) -> Result:
        """How the latest Duel ended."""
        winners = tuple(self.duel.winners())
        return Result("coins", tuple(self.duel.coins), winners, drawn=len(winners) > 1)

    def computer_move(self, seed: int) -> Task[Card]:
        yield
        return self.duel.pirate.move(self.duel.view())

    @property
    def begun(self) -> bool:
        return bool(self.raid.legs)

    @property
    def finished(self) -> bool:
        return self.raid.finished

    def winners(self) -> list[int]:
        return [CREW if self.raid.won else PIRATE] if self.finished else []

    def title(self) -> Sentence:
        return say("raid.on_sea", sea=say(f"sea.{self.raid.sea}.name"))

    def stage(self) -> Sentence:
        raid = self.raid
        row = raid.next_row if raid.phase is RaidPhase.CHART else raid.leg.row
        return say("raid.stop_of", number=row + 1, total=len(raid.chart))

    @property
    def settled(self) -> bool:
        return self.begun and self.raid.phase is not RaidPhase.DUEL

    def outcome(self) -> Result:
        raid = self.raid
        # The Duel's feats are about greater cards, so they are not won under a captain's rule.
        usual = (duel for duel in raid.fights if not isinstance(duel.pirate, Captain))
        stats = {
            "raid_finished": int(raid.won),
            "raid_sea": raid.sea,
            "raid_lives_left": raid.lives,
            "raid_duels_won": sum(leg.won for leg in raid.legs),
            "raid_baits": sum(map(baits, raid.fights)),
            **sum((feats(duel, CREW) for duel in usual), Counter[str]()),
        }
        scores, winners, board = (raid.score, 0), tuple(self.winners()), board_of(raid.sea)
        return Result("points", scores, winners, stats=(stats, {}), board=board, solo=True)

    def position(self) -> dict[str, Any]:
        raid = self.raid
        position: dict[str, Any] = {
            "phase": str(raid.phase),
            "lives": raid.lives,
            "purse": raid.purse,
            "score": raid.score,
            "cards": list(map(str, raid.cards)),
            "treasures": list(map(str, raid.treasures)),
            "tools": list(map(str, raid.tools)),
            "duels": [list(duel.coins) for duel in raid.fights if duel.finished],
        }
        if raid.phase is RaidPhase.DUEL:
            position |= duel_position(self.duel, under_way=True)
            position["tool_uses"] = list(map(str, self.duel.tool_uses()))
        elif raid.phase is RaidPhase.TASK:
            position["task"] = raid.leg.shuffle.task.split()
        elif raid.phase is RaidPhase.PRIZE:
            position["prizes"] = list(map(str, raid.prizes()))
        elif raid.phase is RaidPhase.CHART:
            position["stops"] = raid.open_lanes()
        elif raid.phase is RaidPhase.PORT:
            position["offers"] = list(map(str, raid.leg.unsold))
        return position

    def hint(self, level: Level, seed: int) -> Task[str | None]:
        """A hint, which in a Duel is always a card.

        The levels differ only where the greater card wins.
        """
        raid = self.raid
        if raid.phase is not RaidPhase.DUEL:
            return None if raid.finished else str(Pilot().move(raid))
        view = self.duel.view()
        if view.to_move == CREW and isinstance(self.duel.pirate, Captain):
            return str(Pilot().card(self.duel))
        task = choose(view, level, seed) if view.to_move == CREW else self.computer_move(seed)
        return str((yield from task))

    def duels_of(self, seat: int, member: int) -> list[PlayedDuel]:
        crew = len(self.players[seat].people)
        return [part_in(duel, seat, member, crew) for duel in self.raid.fights]

    def progress(self, seat: int) -> dict[str, int]:
        reward = RAIDS.reward(self.raid.sea, self.result(), seat) if self.raid.won else {}
        return reward and reward | {ship.counter: 1 for ship in self.raid.ships_won()}
