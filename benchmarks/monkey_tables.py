"""Short games for the monkey at every kind of table, since the menus seldom lead it to some."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.krig.deck_choice import DeckChoice
from game.krig.duel.new_match import new_duel
from game.krig.duel.simple_player import simple_move
from game.krig.match import KrigMatch
from game.krig.modes.classic import Classic
from game.krig.modes.parrot import the_parrot
from game.krig.modes.quick_draw import QuickDraw
from game.krig.modes.think import Think
from game.krig.raid.dealing import new_raid, shuffle_for
from game.krig.raid.match import THE_PIRATES, RaidMatch
from game.krig.raid.rules import Phase
from game.krig.raid.treasures import CREW
from game.match import Match
from game.players import Level, Player
from game.rage.ladder.match import new_match
from game.rage.ladder.rungs import RUNGS
from game.rage.match import Hands, RageMatch, robot
from game.rage.rules.game import Game
from game.rage.rules.options import ChangeTrump, Rules

PEOPLE = Player("Ada"), Player("Bo"), Player("Cai")
DECK = DeckChoice(short=True)


def _two_sides(random: Random) -> list[Player]:
    return [PEOPLE[0], random.choice((PEOPLE[1], the_parrot(Level.EASY)))]


def krig(random: Random) -> Match:
    mode = random.choice((Think(), Think(), Classic(), QuickDraw()))
    return KrigMatch.deal(_two_sides(random), mode, [], random, DECK)


def duel(random: Random) -> Match:
    return new_duel(_two_sides(random), DECK, random)


def raid(random: Random) -> Match:
    """Half of them are past their first Duel, since the monkey seldom wins its way to a port."""
    run = new_raid(1, random)
    if random.random() < 0.5:
        lane = run.open_lanes()[0]
        run.sail(lane, shuffle_for(run, lane, random))
        while run.phase is Phase.DUEL:
            view = run.leg.duel.view()
            run.play(simple_move(view) if view.to_move == CREW else run.leg.stop.pirate.move(view))
    return RaidMatch([PEOPLE[0], THE_PIRATES], run)


def rung(random: Random) -> Match:
    return new_match(random.choice(RUNGS), PEOPLE[: random.randint(1, 2)], random)


def rage(people: int, hands: Hands, random: Random) -> Match:
    players = [*PEOPLE[:people], *(robot(Level.EASY) for _ in range(4 - people))]
    teams = ((0, 1), (2, 3)) if hands is Hands.OPEN else ()
    rules = Rules((4, 3, 2), teams=teams, change_trump=random.choice(list(ChangeTrump)))
    return RageMatch(players, Game(len(players), rules), hands)


TABLES: dict[str, Callable[[Random], Match]] = {
    "krig": krig,
    "duel": duel,
    "raid": raid,
    "ladder": rung,
    "rage alone": partial(rage, 1, Hands.CURTAIN),
    "rage behind a curtain": partial(rage, 3, Hands.CURTAIN),
    "rage in corners": partial(rage, 2, Hands.CORNERS),
    "rage together": partial(rage, 2, Hands.OPEN),
}
