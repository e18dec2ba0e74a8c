"""How often the coach's reason for a card names no fact on the table."""

from collections import Counter

from benchmarks.strength.former import former_normal
from benchmarks.strength.games import MATCHUPS, computer, play_game
from game.players import Level
from game.rage.coaching.card_reasons import facts
from game.rage.computer.position import Position
from game.rage.rules.cards import Move, Play
from game.rage.rules.game import RageView

SEED = 41
MOST_WITHOUT = 0.05


def count_facts(positions: int) -> bool:
    """Over so many choices of a card, in every set-up. Whether enough of them get a fact."""
    expert = computer(Level.EXPERT)
    firsts: list[str] = []

    def watched(view: RageView, seed: int) -> Move:
        """A plain player is at the table, as a person would be, and asks at every turn."""
        if len(view.legal_moves) > 1 and isinstance(view.legal_moves[0], Play):
            advised = expert(view, seed)
            assert isinstance(advised, Play)
            firsts.append(next((fact.key for fact in facts(Position(view), advised)), "none"))
        return former_normal(view, seed)

    setups, number = list(MATCHUPS.values()), 0
    while len(firsts) < positions:
        play_game(watched, former_normal, setups[number % len(setups)], number, SEED)
        number += 1
    tally = Counter(firsts[:positions])
    for key, times in tally.most_common():
        print(f"{times:5} {key}")
    print(f"{tally['none']} of {positions} reasons name no fact")
    return tally["none"] <= MOST_WITHOUT * positions
