"""Duels and Raids from a few words, and playing them by their keys."""

from random import Random

import tomli_w

from game.krig.duel.computer import simple_move
from game.krig.duel.match import DuelMatch
from game.krig.duel.rules import Deal, Duel
from game.krig.raid.dealing import new_raid, shuffle_for
from game.krig.raid.match import THE_PIRATES, RaidMatch
from game.krig.raid.offers import parse_offer
from game.krig.raid.rules import RaidPhase, Shuffle
from game.krig.raid.treasures import CREW, TREASURES
from game.krig.rules.spelling import parse_card
from game.players import Player
from saves.records import parse_match


def cards(text):
    return tuple(map(parse_card, text.split()))


def duel(bottom, top, chests, moves="", **options):
    game = Duel(Deal((cards(bottom), cards(top)), tuple(chests), **options))
    for card in cards(moves):
        game.play(card)
    return game


def duel_match(*deal, players=("Åse", "Bo"), **options):
    seated = [player if isinstance(player, Player) else Player(player) for player in players]
    return DuelMatch(seated, duel(*deal, **options))


def raid_match(crew="Åse", sea=1, seed=0):
    player = crew if isinstance(crew, Player) else Player(crew)
    return RaidMatch([player, THE_PIRATES], new_raid(sea, Random(seed)))


def raid_from(chart, deck="0,8 0,19", treasures="", tools=""):
    """`chart` has one stop in each row, spelt as in a record. The kit given here is not saved."""
    record = {"format": 1, "game": "krig", "mode": "raid", "players": ["Åse"], "cards": deck}
    match = parse_match(tomli_w.dumps(record | {"chart": chart.split()}))
    match.raid.treasures += (TREASURES[name] for name in treasures.split())
    match.raid.tools += offers(tools)
    return match


def offers(text):
    return tuple(map(parse_offer, text.split()))


def sail(raid, theirs="", chests=None, port="swap last:0", **dealt):
    """To the next stop. In a Duel the crew's cards come in order, and all chests hold 5."""
    piles = tuple(raid.cards), cards(theirs)
    raid.sail(0, Shuffle(piles, chests or (5,) * len(raid.cards), offers=offers(port), **dealt))
    return raid


def fight(raid, crew_plays=simple_move, random=None):
    """To the end of the Duel under way, or of the next one that the first open stops lead to."""
    while raid.phase is not RaidPhase.DUEL:
        if raid.phase is RaidPhase.PORT:
            raid.leave_port()
        elif raid.phase is RaidPhase.TASK:
            raid.answer("")
        elif raid.phase is RaidPhase.PRIZE:
            raid.take(raid.prizes()[-1])
        else:
            lane = raid.open_lanes()[0]
            raid.sail(lane, shuffle_for(raid, lane, random or Random(len(raid.legs))))
    while raid.phase is RaidPhase.DUEL:
        view = raid.leg.duel.view()
        raid.play(crew_plays(view) if view.to_move == CREW else raid.leg.duel.pirate.move(view))
    return raid


def to_a_choice(s):
    """Hurry until a person must choose. False if the table has closed instead."""
    for _ in range(40):
        if not hasattr(s.top, "playback"):
            return False
        if s.top.choosing:
            return True
        s.press("space")
    raise AssertionError("the table never asks for a card")


def play(s, card):
    """Hurry to the next choice, and play this card by its number and its side's key."""
    assert to_a_choice(s)
    card = parse_card(card) if isinstance(card, str) else card
    held = [shown and shown.card for shown in s.top.playback.slots[s.top.duel.to_move]]
    return s.press(str(held.index(card) + 1), ("w", "down")[s.top.duel.to_move])


def play_out(s, rule=None):
    """As the simple player, to the end of the Duel and of its count."""
    while to_a_choice(s):
        play(s, simple_move(s.top.duel.view(), rule))
    return s.wait(1.5)
