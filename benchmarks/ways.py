"""Who wins each way to play traditional Krig: `python -m benchmarks.ways`.

A child who knows decimals, and slips on one call in twenty, meets a child who follows a wrong rule.
Both also meet each parrot, and sail the islands. Exits with 1 if a target is missed.
"""

import sys
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from game.krig.deck_choice import DeckChoice
from game.krig.islands import ISLANDS
from game.krig.learning.wrong_rules import WrongRule, predict_call
from game.krig.match import KrigMatch, Step
from game.krig.modes import Catch, Classic, Mode, QuickDraw, Think
from game.krig.parrot import the_parrot
from game.krig.rules.cards import Colour, Outcome, Pair, compare
from game.krig.rules.game import AgreedLength
from game.players import Level, Player
from game.profile import AskBounds, Profile
from game.task import finish

Child: TypeAlias = Callable[[Pair, Random], Outcome]

GAMES, BATTLES, SLIPS = 200, 27, 0.05
DECK = DeckChoice((Colour.BLUE, Colour.RED))
RULES = WrongRule.WHOLE_NUMBER, WrongRule.SHORTER_IS_LARGER, WrongRule.RECIPROCAL
LEAST_WINS = 0.9  # for the child who knows, wherever answers are what wins
MOST_HASTY_WINS = 0.2  # for a child who follows a wrong rule, and always calls first
PROFILES = {"": Profile(ask_bounds=AskBounds.NEVER)}


def knower(cards: Pair, random: Random) -> Outcome:
    truth = compare(*cards)
    slips = random.random() < SLIPS
    return random.choice([other for other in Outcome if other is not truth]) if slips else truth


def believer(rule: WrongRule) -> Child:
    return lambda cards, _: predict_call(rule, cards).said


def hasty_wins(child: Child, deck: DeckChoice) -> float:
    """The share of races won by a child who always calls before the rival can."""
    won = 0
    for seed in range(GAMES):
        random = Random(seed)
        players = Player("Child"), the_parrot(Level.EXPERT)
        match = KrigMatch.deal(
            players, QuickDraw(), [], random, deck, AgreedLength(battles=BATTLES)
        )
        match.profiles = PROFILES
        while not match.finished:
            match.play(Step.TURN, random)
            match.call(0, child(match.cards, random))
            match.judge()
        won += match.winners() == [0]
    return won / GAMES


def wins(ways: Sequence[Mode], child: Child, rival: Child | Player, games: int = GAMES) -> float:
    """The bottom side's share of the games. In a race, either side is as likely to be first."""
    won = 0
    for seed in range(games):
        random, way = Random(seed), ways[seed % len(ways)]
        top = rival if isinstance(rival, Player) else Player("Rival")
        players = Player("Child"), way.character() or top
        match = KrigMatch.deal(players, way, [], random, DECK, AgreedLength(battles=BATTLES))
        match.profiles = PROFILES
        while not match.finished:
            match.play(Step.TURN, random)
            while match.step is Step.CALLS:
                side = random.choice(match.waiting()).side
                caller = rival if side else child
                if isinstance(caller, Player):
                    match.play(finish(match.computer_move(random.getrandbits(32))))
                else:
                    match.call(side, caller(match.cards, random))
            match.judge()
        won += match.result().winners == (0,)
    return won / games


def main() -> int:
    missed = False
    print(f"Games won, of {GAMES}, by the child who knows decimals")
    for way in Think(), QuickDraw(), Classic():
        shares = [wins([way], knower, believer(rule)) for rule in RULES]
        missed |= way.earns is not None and min(shares) < LEAST_WINS
        print(f"  {way.id}:", *(f"{r} {s:.1%}" for r, s in zip(RULES, shares, strict=True)))
    print("Think against the parrot")
    for name, child in ("knows decimals", knower), ("whole_number", believer(RULES[0])):
        print(f"  {name}:", *(f"{it} {wins([Think()], child, the_parrot(it)):.1%}" for it in Level))
    print("Quick draw, always calling first")
    for deck in DECK, DeckChoice((Colour.BLUE,)), DeckChoice():
        shares = [hasty_wins(believer(rule), deck) for rule in RULES]
        # With every colour, each rule is wrong about too few of the pairs for a target.
        missed |= deck != DeckChoice() and max(shares) >= MOST_HASTY_WINS
        named = (f"{r} {s:.1%}" for r, s in zip(RULES, shares, strict=True))
        print(" ", *deck.colours, "cards:", *named)
    print(f"  knows decimals: {hasty_wins(knower, DECK):.1%}")
    print("Islands won")
    islands, pirate = [Catch(island.id) for island in ISLANDS], the_parrot(Level.NORMAL)
    print(f"  knows decimals: {wins(islands, knower, pirate):.1%}")
    sharing = [
        wins([way], believer(way.place.rule), pirate, GAMES // len(islands)) for way in islands
    ]
    print(f"  shares each pirate's rule: {sum(sharing) / len(sharing):.1%}")
    return int(missed or any(sharing))


if __name__ == "__main__":
    sys.exit(main())
