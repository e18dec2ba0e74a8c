"""A short match of each kind, and a random move in it, for the benchmarks of saving."""

from collections.abc import Callable
from datetime import date
from functools import singledispatch
from random import Random

from game.arcade.day import DayDuel, DayRage
from game.krig.dealing.deck import deal
from game.krig.duel.match import DuelMatch
from game.krig.duel.rules import Deal, Duel
from game.krig.learning.answers import Call
from game.krig.match import KrigMatch
from game.krig.modes.replies import Reply
from game.krig.raid import dealing as raids
from game.krig.raid.match import THE_PIRATES, RaidMatch
from game.krig.raid.rules import Phase as RaidPhase
from game.krig.rules.cards import Colour, Outcome
from game.krig.rules.game import SIDES, Ending, Phase
from game.krig.rules.game import Game as KrigGame
from game.match import Match
from game.players import Player
from game.rage.ladder import match as ladder
from game.rage.ladder.rungs import RUNGS
from game.rage.match import RageMatch
from game.rage.rules.game import RageGame
from game.rage.rules.options import Rules

PEOPLE = Player("Åse"), Player("Bo")
DAY = date(2027, 1, 31)
CHESTS = 3, 1, 5, 2, 4, 3


def new_krig(random: Random, battles: int = 6) -> KrigMatch:
    piles = deal(list(Colour), random, short=True)
    return KrigMatch(list(PEOPLE), KrigGame(piles, Ending(battles=battles)))


def new_rage(_: Random | None = None) -> RageMatch:
    return RageMatch(list(PEOPLE), RageGame(2, Rules(hand_sizes=(2, 1))))


def new_duel(random: Random) -> DuelMatch:
    bottom, top = (tuple(pile[: len(CHESTS)]) for pile in deal(list(Colour), random, short=True))
    return DuelMatch(list(PEOPLE), Duel(Deal((bottom, top), CHESTS)))


def new_raid(random: Random) -> RaidMatch:
    return RaidMatch([PEOPLE[0], THE_PIRATES], raids.new_raid(1, random))


NEW_MATCHES: dict[str, Callable[[Random], Match]] = {
    "krig": new_krig,
    "rage": new_rage,
    "duel": new_duel,
    "raid": new_raid,
    "ladder": lambda random: ladder.new_match(RUNGS[0], PEOPLE[:1], random),
    "day_rage": lambda _: DayRage.dealt(DAY, PEOPLE[0]),
    "day_duel": lambda _: DayDuel.dealt(DAY, PEOPLE[0]),
}


@singledispatch
def make_move(match: Match, random: Random) -> None:
    """One thing that a record holds, such as a deal, a bid, a card, a reply or a judgement."""
    raise NotImplementedError(match.kind)


@make_move.register
def _(match: RageMatch, random: Random) -> None:
    if match.game.under_way:
        match.game.apply(random.choice(match.game.round.legal_moves()))
    else:
        match.game.deal_next(random)


@make_move.register
def _(match: KrigMatch, random: Random) -> None:
    game, battle = match.game, len(match.game.history)
    if game.phase is not Phase.SHOWDOWN:
        game.turn(random)
    side = sum(reply.battle == battle for reply in match.replies[-len(SIDES) :])
    if side in SIDES:
        call = Call(game.table[-1].cards, random.choice(list(Outcome)))
        match.replies.append(Reply(battle, side, call))
    else:
        game.judge()


@make_move.register
def _(match: DuelMatch, random: Random) -> None:
    match.play(random.choice(match.duel.view().legal))


@make_move.register
def _(match: RaidMatch, random: Random) -> None:
    raid = match.raid
    if raid.phase is RaidPhase.CHART:
        lane = random.choice(raid.open_lanes())
        raid.sail(lane, raids.shuffle_for(raid, lane, random))
    elif raid.phase is RaidPhase.DUEL:
        match.play(random.choice(match.duel.view().legal))
    elif raid.may_take_back and random.random() < 0.5:
        raid.take_back()
    elif purchase := random.choice([None, *raid.purchases_on_offer()]):
        raid.buy(purchase.offer, purchase.before)
    else:
        raid.leave_port()
