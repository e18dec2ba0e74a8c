import numpy as np
import pytest

from benchmarks.strength.former import former_normal
from game.rage.computer.network.heuristics import heuristic_moves
from game.rage.computer.network.simulator import CARDS, BatchSimulator, card_codes, move_code
from game.rage.rules.game import RageGame
from game.rage.rules.options import Bidding, ChangeTrump, NoTrump, Rules

HOUSE = {"change_trump": ChangeTrump.CHOSEN, "no_trump": NoTrump.LASTING, "bidding": Bidding.UNEVEN}


@pytest.mark.parametrize(("seats", "options"), [(2, {}), (4, {"teams": ((0, 2), (1, 3)), **HOUSE})])
def test_it_plays_the_first_releases_cards_and_bids_nearly_alike(seats, options):
    rules, random = Rules(hand_sizes=(8,), **options), np.random.default_rng(4)
    decks = [[CARDS[code] for code in random.permutation(len(CARDS))] for _ in range(60)]
    tables = BatchSimulator.dealt(
        rules, seats, 8, False, np.array([card_codes(deck) for deck in decks])
    )
    games, same_bids = [RageGame(seats, rules) for _ in decks], []
    for game, deck in zip(games, decks, strict=True):
        game.deal(deck)
    while tables.tricks_left:
        views = [game.view(game.round.to_move) for game in games]
        moves = [former_normal(view, 0) for view in views]
        codes = heuristic_moves(tables, tables.all, tables.legal_moves())
        for view, move, code in zip(views, moves, codes.tolist(), strict=True):
            own = {move_code(legal): legal for legal in view.legal_moves}[code]
            if tables.bidding:
                same_bids.append(own == move)
            elif own != move:  # of two suits that are equally long, either may be named
                suits = [card.suit for card in view.hand]
                assert own.card == move.card and not own.card.power.wild
                assert suits.count(own.named) == suits.count(move.named)
        tables.apply(np.array(list(map(move_code, moves))))
        for game, move in zip(games, moves, strict=True):
            game.apply(move)
    assert np.mean(same_bids) > 0.9
