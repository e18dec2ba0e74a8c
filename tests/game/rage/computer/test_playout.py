from random import Random

from game.rage.computer.bits import mask_of, suit_number
from game.rage.computer.deals import Deal
from game.rage.computer.normal import normal_move
from game.rage.computer.playout import play_out
from game.rage.computer.position import Position
from game.rage.rules.cards import SuitCard
from tests.game.rage.computer.tables import random_position, view_to_move


def test_a_play_out_scores_as_the_real_rules_do():
    for seed in range(1200):
        game = random_position(seed)
        round_, position = game.round, Position(view_to_move(game))
        hands = [mask_of(hand) for hand in round_.hands]
        stock = (round_.stock.cards * 3)[len(round_.stock.turned_up) :]
        suits = [suit_number(card.suit) for card in stock if isinstance(card, SuitCard)]
        move = Random(seed).choice(round_.legal_moves())

        game.apply(move)
        while game.under_way:
            game.apply(normal_move(Position(view_to_move(game))))

        deal = Deal(hands, [score.bid for score in round_.scores], suits)
        points, exact = play_out(position, deal, position.option_of(move))
        assert points == [score.points for score in round_.scores], seed
        assert exact == [score.exact for score in round_.scores], seed
