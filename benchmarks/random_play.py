"""A short match of each kind, and a random move in it, for the benchmarks of saving."""

from collections.abc import Callable
from datetime import date
from random import Random

from game.arcade.day import DayDuel, DayRage
from game.krig.dealing.deck import deal
from game.krig.duel.match import DuelMatch
from game.krig.duel.rules import Deal, Duel
from game.krig.island_duel import new_island_duel
from game.krig.islands import ISLANDS
from game.krig.match import Calling, KrigMatch, Step
from game.krig.raid import dealing as raids
from game.krig.raid.match import THE_PIRATES, RaidMatch
from game.krig.rules.cards import Colour, Outcome
from game.krig.rules.game import AgreedLength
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
    return KrigMatch(list(PEOPLE), KrigGame(piles, AgreedLength(battles=battles)))


def new_rage(_: Random | None = None) -> RageMatch:
    return RageMatch(list(PEOPLE), RageGame(2, Rules(hand_sizes=(2, 1))))


def new_duel(random: Random) -> DuelMatch:
    bottom, top = (tuple(pile[: len(CHESTS)]) for pile in deal(list(Colour), random, short=True))
    return DuelMatch(list(PEOPLE), Duel(Deal((bottom, top), CHESTS)))


def new_raid(random: Random) -> RaidMatch:
    return RaidMatch([PEOPLE[0], THE_PIRATES], raids.new_raid(1, random))


NEW_MATCHES: dict[str, Callable[[Random], Match]] = {
    "island_duel": lambda random: new_island_duel(random.choice(ISLANDS), Player("Åse"), random),
    "krig": new_krig,
    "rage": new_rage,
    "duel": new_duel,
    "raid": new_raid,
    "ladder": lambda random: ladder.new_match(RUNGS[0], PEOPLE[:1], random),
    "day_rage": lambda _: DayRage.dealt(DAY, PEOPLE[0]),
    "day_duel": lambda _: DayDuel.dealt(DAY, PEOPLE[0]),
}


def make_move(match: Match, random: Random) -> None:
    """Make one move that changes the record. Krig's cards are on record only once answered."""
    if match.legal_moves() == [Step.TURN]:
        # A resumed battle turns its cards again, so turning them must not draw a choice.
        match.play(Step.TURN, random)
    moves = match.legal_moves()
    if isinstance(moves[0], Calling):
        moves = moves[: len(Outcome)]  # the sides call in order, so that answers are easy to count
    match.play(random.choice(moves), random)
