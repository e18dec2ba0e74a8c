"""`deal`: the record of a new game."""

from argparse import Namespace
from contextlib import closing
from random import Random

from assets.words import Words
from commands.output import write
from game.arcade.day import DEALS
from game.krig.deck_choice import DeckChoice
from game.krig.duel.dealing import fair_deal
from game.krig.duel.match import DuelMatch
from game.krig.duel.rules import Duel
from game.krig.match import KrigMatch
from game.krig.raid.dealing import new_raid
from game.krig.raid.match import THE_PIRATES, RaidMatch, open_seas
from game.krig.rules.cards import Colour
from game.krig.rules.game import Game
from game.match import Match
from game.players import Player, name_key
from game.profile import Profile
from game.refusal import Refusal, quoted
from game.task import finish
from saves.decks.file import read_deck
from saves.records import match_text
from saves.store import Store

PLAYERS = Player("Player 1"), Player("Player 2")


def deal(arguments: Namespace) -> int:
    match = _of_the_day(arguments) if arguments.day else _krig(arguments, Random(arguments.seed))
    write(match_text(match))
    return 0


def _of_the_day(arguments: Namespace) -> Match:
    player = PLAYERS[0] if arguments.player is None else _profile(arguments).player
    return next(deal for deal in DEALS if deal.topic == arguments.game).dealt(arguments.day, player)


def _krig(arguments: Namespace, random: Random) -> Match:
    players, profiles = list(PLAYERS), []
    if arguments.player is not None:
        profiles.append(_profile(arguments))
        you = profiles[0].player
        players = [you, next(p for p in PLAYERS[::-1] if name_key(p.name) != name_key(you.name))]
    if arguments.mode == "raid":
        sea = open_seas(*(profile.progress for profile in profiles))[-1]
        return RaidMatch([players[0], THE_PIRATES], new_raid(sea, random))
    bottom, top = _deck(arguments).deal(random, profiles)
    if arguments.mode == "duel":
        duel = Duel(fair_deal([*bottom, *top], random))
        return DuelMatch(players, duel, own_deck=bool(arguments.deck))
    return KrigMatch(players, Game((bottom, top)), own_deck=bool(arguments.deck))


def _deck(arguments: Namespace) -> DeckChoice:
    if not arguments.deck:
        return DeckChoice(tuple(map(Colour, arguments.colours)))
    try:
        return DeckChoice(cards=tuple(read_deck(arguments.deck).cards))
    except Refusal as refusal:
        lines = (f"{arguments.deck}: {line}" for line in _worded(refusal, arguments).split("\n"))
        raise Refusal(refusal.code, "\n".join(lines)) from None


def _profile(arguments: Namespace) -> Profile:
    with closing(Store(arguments.saves)) as store:
        if store.players.find(arguments.player) is None:
            finish(store.results())  # old games may name more people
        if player := store.players.find(arguments.player):
            return finish(store.players.load(player))
    name = quoted(arguments.player)
    unknown = Refusal("no_such_player", f"there is no player called {name}", name=name)
    raise Refusal(unknown.code, f"--player: {_worded(unknown, arguments)}")


def _worded(refusal: Refusal, arguments: Namespace) -> str:
    return Words(arguments.lang).reason(refusal) if arguments.lang else str(refusal)
