"""Whether the even game lets the weaker of two people win about half of their games.

Run it as `python -m benchmarks.even`. Each pair starts with no record, and plays a series of games
as set-up would deal them. Exits with 1 if a target is missed.
"""

import sys
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import cache, partial
from random import Random
from typing import TypeAlias

from benchmarks.duel import ANY, report
from benchmarks.ways import BATTLES, DECK, PROFILES, RULES, believer, knower
from game.even import even_steps, even_tag, game_name
from game.krig.deck_choice import DeckChoice
from game.krig.duel.computer import simple_move
from game.krig.duel.dealing import even_hands, new_duel
from game.krig.learning.wrong_rules import WrongRule
from game.krig.match import KrigMatch, Step
from game.krig.modes import Mode, QuickDraw, Think
from game.krig.rules.game import AgreedLength
from game.match import Match
from game.players import Player
from saves.games.summary import Summary, summary_of

Playing: TypeAlias = Callable[[Sequence[int], Random], Match]
"""Plays one game to its end, with these steps of head start. The weaker player has seat 0."""

PEOPLE = Player("Weaker", id="weaker"), Player("Stronger", id="stronger")
DECKS, SERIES, GAMES, SETTLING = 30, 20, 20, 5
TARGET = 0.4, 0.6
CARELESS = 0.5  # the share of random moves with which a player wins about one Duel in ten


@cache
def deck(number: int) -> DeckChoice:
    """Making a deck takes longer than playing it, so each is shuffled for many games."""
    bottom, top = DECK.deal(Random(number), ())
    return DeckChoice(cards=(*bottom, *top))


def duel(rule: WrongRule | None, careless: float, steps: Sequence[int], random: Random) -> Match:
    match = new_duel(PEOPLE, deck(random.randrange(DECKS)), random, hands=even_hands(steps))
    while not match.finished:
        view = match.duel.view()
        if view.to_move == 0 and random.random() < careless:
            match.play(random.choice(view.legal))
        else:
            match.play(simple_move(view, None if view.to_move else rule))
    return match


def card_game(mode: Mode, steps: Sequence[int], random: Random) -> Match:
    ending, children = AgreedLength(battles=BATTLES), (believer(RULES[0]), knower)
    terms = deck(random.randrange(DECKS)), ending, mode.even_points(steps, ending)
    match = KrigMatch.deal(PEOPLE, mode, [], random, *terms)
    match.profiles = {person.id: PROFILES[""] for person in PEOPLE}
    while not match.finished:
        match.play(Step.TURN, random)
        while match.step is Step.CALLS:
            side = random.choice(match.waiting()).side
            match.call(side, children[side](match.cards, random))
        match.judge()
    return match


def measure(title: str, play: Playing, target: tuple[float, float]) -> bool:
    random, plain_games = Random(0), SERIES * GAMES
    plain = [play((0, 0), random) for _ in range(plain_games)]
    name, won = game_name(plain[0].kind, plain[0].result().measure), 0
    for _ in range(SERIES):
        stored: list[Summary] = []
        for number in range(GAMES):
            steps = even_steps(stored, name, PEOPLE)
            match = play(steps, random)
            match.tags |= even_tag(steps)
            stored.insert(0, summary_of(match, "game", datetime.now(UTC)))
            won += number >= SETTLING and match.winners() == [0]
    report(title, sum(match.winners() == [0] for match in plain), plain_games)
    return report("  in even games after the fifth", won, SERIES * (GAMES - SETTLING), target)


def main() -> int:
    print("Games won by the weaker player, first with no head start")
    met = [measure("Duel, a careless player", partial(duel, None, CARELESS), TARGET)]
    met.append(measure(f"Duel, {RULES[0]}", partial(duel, RULES[0], 0), ANY))
    met += (
        measure(f"{m.id}, {RULES[0]}", partial(card_game, m), ANY) for m in (Think(), QuickDraw())
    )
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
