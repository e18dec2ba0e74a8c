"""`deal`: the record of a new game."""

from argparse import Namespace
from random import Random

from commands.output import write
from game.krig.dealing import deck
from game.krig.duel.dealing import fair_deal
from game.krig.duel.match import DuelMatch
from game.krig.duel.rules import Duel
from game.krig.match import KrigMatch
from game.krig.rules.cards import Colour
from game.krig.rules.game import Game
from game.match import Match
from game.players import Player
from saves.deck_file import read_deck
from saves.records import match_text
from saves.text import at

PLAYERS = Player("Player 1"), Player("Player 2")


def deal(arguments: Namespace) -> int:
    write(match_text(_krig(arguments, Random(arguments.seed))))
    return 0


def _krig(arguments: Namespace, random: Random) -> Match:
    if arguments.deck:
        with at(str(arguments.deck)):
            piles = deck.deal_whole(read_deck(arguments.deck), random)
    else:
        piles = deck.deal([Colour(name) for name in arguments.colours], random)
    if arguments.mode == "duel":
        duel = Duel(fair_deal([*piles[0], *piles[1]], random))
        return DuelMatch(list(PLAYERS), duel, own_deck=bool(arguments.deck))
    return KrigMatch(list(PLAYERS), Game(piles), own_deck=bool(arguments.deck))
