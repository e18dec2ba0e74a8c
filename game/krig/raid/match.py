"""A Raid with its crew. Seat 0 is the crew, and seat 1 stands for all the pirates."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import Any, TypeAlias

from game.krig.duel.computer import choose
from game.krig.duel.feats import feats
from game.krig.duel.match import Duelling, duel_position, part_in
from game.krig.duel.rules import Duel, Event
from game.krig.learning.answers import PlayedDuel
from game.krig.raid.dealing import shuffle_for
from game.krig.raid.offers import Offer
from game.krig.raid.pirates import Pirate
from game.krig.raid.rules import Leg, Phase, Purchase, Raid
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


def board_of(sea: int) -> str:
    return f"raid{sea}"


def as_player(pirate: Pirate) -> Player:
    name, face = f"island.{pirate.id}.pirate", f"pirate.{pirate.portrait}"
    return Player(level=Level.NORMAL, character=name, face=face)


def baits(leg: Leg) -> int:
    """How often the pirate answered with a card that was to win, and did not."""
    duel, pirate = leg.duel, leg.stop.pirate
    answered = duel.battles[duel.deal.first_lead :: 2]
    return sum(pirate.is_baited(battle.cards[PIRATE], battle.cards[CREW]) for battle in answered)


@dataclass(frozen=True, slots=True)
class Sail:
    lane: int


@dataclass(frozen=True, slots=True)
class Buy:
    offer: Offer
    card: Card


class PortMove(Enum):
    TAKE_BACK = auto()
    LEAVE = auto()


RaidMove: TypeAlias = Sail | Card | Buy | PortMove


@dataclass(eq=False)
class RaidMatch(Duelling):
    kind = "raid"
    emblem = "pirate.10"

    raid: Raid

    @property
    def duel(self) -> Duel:
        return self.raid.leg.duel

    @property
    def sides(self) -> list[Player]:
        return [self.players[CREW], as_player(self.raid.leg.stop.pirate)]

    @property
    def to_move(self) -> int | None:
        if self.finished:
            return None
        return self.duel.to_move if self.raid.phase is Phase.DUEL else CREW

    def legal_moves(self) -> Sequence[RaidMove]:
        raid = self.raid
        match raid.phase:
            case Phase.CHART:
                return [Sail(lane) for lane in raid.open_lanes()]
            case Phase.DUEL:
                return self.duel.view().legal
            case Phase.PORT:
                buys = [Buy(each.offer, each.before) for each in raid.purchases_on_offer()]
                return [*buys, *[PortMove.TAKE_BACK] * raid.may_take_back, PortMove.LEAVE]
        return []

    def play(self, move: RaidMove, random: Random | None = None) -> Sequence[Event | Purchase]:
        """A purchase is an event both when it is made and when it is taken back."""
        raid = self.raid
        match move:
            case Sail(lane):
                assert random, "a new leg needs a shuffle"
                raid.sail(lane, shuffle_for(raid, lane, random))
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
        return self.raid.leg.stop.pirate.move(self.duel.view())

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
        row = raid.next_row if raid.phase is Phase.CHART else raid.leg.row
        return say("raid.stop_of", number=row + 1, total=len(raid.chart))

    @property
    def settled(self) -> bool:
        return self.begun and self.raid.phase is not Phase.DUEL

    def outcome(self) -> Result:
        raid = self.raid
        stats = {
            "raid_finished": int(raid.won),
            "raid_sea": raid.sea,
            "raid_lives_left": raid.lives,
            "raid_duels_won": sum(leg.won for leg in raid.legs),
            "raid_baits": sum(map(baits, raid.legs)),
            **sum((feats(leg.duel, CREW) for leg in raid.legs), Counter[str]()),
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
            "duels": [list(leg.duel.coins) for leg in raid.legs if leg.duel.finished],
        }
        if raid.phase is Phase.DUEL:
            position |= duel_position(self.duel, under_way=True)
        elif raid.phase is Phase.CHART:
            position["stops"] = raid.open_lanes()
        elif raid.phase is Phase.PORT:
            position["offers"] = list(map(str, raid.leg.unsold))
        return position

    def hint(self, level: Level, seed: int) -> Task[str | None]:
        """A pirate has one way to play, whatever the level."""
        if self.raid.phase is not Phase.DUEL:
            return None
        view = self.duel.view()
        task = choose(view, level, seed) if view.to_move == CREW else self.computer_move(seed)
        return str((yield from task))

    def duels_of(self, seat: int, member: int) -> list[PlayedDuel]:
        crew = len(self.players[seat].people)
        return [part_in(leg.duel, seat, member, crew) for leg in self.raid.legs]

    def progress(self, seat: int) -> dict[str, int]:
        return RAIDS.reward(self.raid.sea, self.result(), seat) if self.raid.won else {}
