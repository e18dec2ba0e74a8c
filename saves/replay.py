"""What the `replay` command says about a record."""

from game.krig.match import KrigMatch
from game.krig.rules.game import Game as KrigGame
from game.rage.rules.game import Game as RageGame
from game.rage.rules.scoring import totals
from saves.record import Match
from saves.text import Table


def position(match: Match) -> Table:
    both = {"finished": match.game.finished, "winners": match.game.winners()}
    return both | (_krig(match.game) if isinstance(match, KrigMatch) else _rage(match.game))


def _krig(game: KrigGame) -> Table:
    return {
        "battles": ["war" if o.winner is None else o.winner for o in game.outcomes],
        "cards": [side.cards for side in game.sides],
    }


def _rage(game: RageGame) -> Table:
    rounds = [
        {
            "bids": [score.bid for score in round_.scores],
            "points": [score.points for score in round_.scores],
            "trick_winners": [trick.winning.seat for trick in round_.tricks],
        }
        for round_ in game.rounds
        if round_.scores
    ]
    table: Table = {"scores": totals(game.sheet, game.seats), "rounds": rounds}
    if game.under_way:
        table["to_move"] = game.round.to_move
        table["trump"] = game.round.trick.trump
        table["legal"] = [str(move) for move in game.round.legal_moves()]
    return table
