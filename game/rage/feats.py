"""What a seat did in a finished game, as the named counts that badges are won by."""

from itertools import groupby

from game.rage.rules.game import RageGame, standings

FEWEST_TRICKS_IN_A_SWEEP = 3
FEWEST_SIDES_FOR_A_COMEBACK = 3


def feats(game: RageGame, seat: int) -> dict[str, int]:
    scores = [line[seat] for line in game.sheet]
    taken = [t for round_ in game.rounds for t in round_.tricks if t.winning.seat == seat]
    runs = (len(list(run)) for exact, run in groupby(score.exact for score in scores) if exact)
    counts = {
        "exact_run": max(runs, default=0),
        "zeros_made": sum(score.exact and score.bid == 0 for score in scores),
        "biggest_made": max((score.bid for score in scores if score.exact), default=0),
        "sweeps": sum(
            score.tricks == size >= FEWEST_TRICKS_IN_A_SWEEP
            for score, size in zip(scores, game.rules.hand_sizes, strict=True)
        ),
        "joker_tricks": sum(trick.winning.play.card.power.wild for trick in taken),
        "comeback": int(seat in game.winners() and _was_last(game, seat)),
    }
    return {name: count for name, count in counts.items() if count}


def _was_last(game: RageGame, seat: int) -> bool:
    """Whether its side had fewer points than every other, half way through the game."""
    sides = game.rules.sides(game.seats)
    if len(sides) < FEWEST_SIDES_FOR_A_COMEBACK:
        return False
    *_, next_to_last, last = standings(game.sheet[: len(game.sheet) // 2], sides)
    return seat in last.seats and last.points < next_to_last.points
