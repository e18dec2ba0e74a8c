from dataclasses import replace

import numpy as np

from game.rage.computer.network.features import choices
from game.rage.computer.network.inference import earlier_turns, known_table
from game.rage.computer.network.simulator import BatchSimulator, card_codes, move_code
from game.rage.computer.position import Position
from game.rage.rules.cards import Play
from game.rage.rules.game import RageGame
from game.task import finish
from tests.game.rage.computer.tables import random_position, view_to_move


def test_a_view_tells_the_network_just_what_it_was_told_in_training():
    """In training the simulator holds every card, so this also shows that no feature peeks."""
    for seed in range(100):
        round_ = random_position(seed).round
        rules = replace(round_.rules, hand_sizes=(round_.hand_size,), first_dealer=None)
        game, deck = RageGame(round_.seats, rules), np.array([card_codes(round_.deck)])
        game.deal(round_.deck)
        open_hands = seed % 2 == 1 and len(rules.side_of(0)) > 1
        whole = BatchSimulator.dealt(rules, game.seats, round_.hand_size, open_hands, deck)
        for move in round_.moves:
            game.apply(move)
            whole.apply(np.array([move_code(move)]))
        seat = game.round.to_move
        seen = known_table(Position(game.view(seat, rules.side_of(seat) if open_hands else ())))
        told = [choices(tables, tables.all, tables.legal_moves()) for tables in (whole, seen)]
        assert all(map(np.array_equal, *told)), seed


def test_the_earlier_turns_are_the_round_as_it_went():
    for seed in range(100):
        game = random_position(seed)
        position = Position(view_to_move(game))
        _, turns = finish(earlier_turns(position))
        replay = game.rewound(position.view.round_number, 0)
        for move in game.round.moves:
            seat = replay.round.to_move
            if isinstance(move, Play):
                turn, then = turns[seat].pop(0), known_table(Position(view_to_move(replay)))
                assert turn.move == move_code(move)
                for name in ("moves", "to_move", "trump", "suit", "best", "at_stake", "taken"):
                    assert np.array_equal(getattr(turn.table, name), getattr(then, name)), seed
            replay.apply(move)
        assert not any(turns)
