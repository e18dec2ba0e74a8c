"""Finished games of the Ladder and the day's deal, made without a table."""

from random import Random

from game.rage.computer.habits import choose_in_style
from game.rage.computer.styles import Style
from game.rage.ladder.match import new_match
from game.rage.match import NextRound
from game.task import finish

CLIMBER = Style(5)


def played(match, seed=0, moves=10_000):
    """People play Rage fairly well, and the first card of their hand in a Duel."""
    random = Random(seed)
    for _ in range(moves):
        if match.finished:
            break
        if hasattr(match, "duel"):
            view = match.duel.view()
            computer = match.players[view.to_move].computer
            match.play(finish(match.computer_move(0)) if computer else random.choice(view.legal))
        elif not match.under_way:
            match.play(NextRound(), random)
        else:
            view, chance = match.game.view(match.to_move), random.getrandbits(32)
            if match.players[view.to_move].computer:
                match.play(finish(match.computer_move(chance)))
            else:
                match.play(finish(choose_in_style(view, CLIMBER, chance)))
    return match


def rung_ending_in(stars, rung, people):
    games = (played(new_match(rung, people, Random(seed)), seed) for seed in range(200))
    return next(match for match in games if match.stars == stars)
