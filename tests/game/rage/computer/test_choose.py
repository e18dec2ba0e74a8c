import os
import subprocess
import sys

import pytest

from game.players import Level
from game.rage.computer import choose, trials
from game.rage.computer.deals import Dealer
from game.rage.computer.expert import BUDGET, expert_move
from game.rage.computer.position import Position
from game.rage.rules.options import Bidding
from game.refusal import IllegalMove
from game.task import finish
from tests.game.rage.computer.tables import (
    random_position,
    table,
    view_to_move,
    with_other_secrets,
)


def quick_move(view, level, seed=0):
    if level is Level.EXPERT:
        return finish(expert_move(Position(view), seed, budget=3000))
    return finish(choose(view, level, seed))


@pytest.mark.parametrize("level", Level)
def test_moves_are_legal_under_every_option(level):
    for seed in range(300):
        view = view_to_move(random_position(seed))
        assert quick_move(view, level) in view.legal_moves, seed


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("bidding", Bidding)
def test_hidden_cards_and_bids_change_no_move(level, bidding):
    for seed in range(25):
        game = random_position(seed, bidding)
        twin = with_other_secrets(game, game.round.to_move, seed)
        assert twin.round.stock.cards != game.round.stock.cards
        assert quick_move(view_to_move(twin), level) == quick_move(view_to_move(game), level)


def test_the_search_is_the_same_under_any_hash_seed():
    script = """
from game.rage.computer.expert import expert_move
from game.rage.computer.position import Position
from game.task import finish
from tests.game.rage.computer.tables import random_position, view_to_move
for seed in range(40):
    print(finish(expert_move(Position(view_to_move(random_position(seed))), seed, 2000)))
"""

    def moves(hash_seed):
        env = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": os.pathsep.join(sys.path)}
        return subprocess.check_output([sys.executable, "-c", script], env=env).split()

    first = moves("1")
    assert len(first) == 40
    assert first == moves("2")


def test_a_forced_move_comes_without_a_pause():
    view = view_to_move(table(["R1 R2", "R3 G4"], "B0", "bid0 bid0 R1"))
    with pytest.raises(StopIteration) as stop:
        next(choose(view, Level.EXPERT, 0))
    assert str(stop.value.value) == "R3"


def test_a_seat_that_is_not_to_move_is_refused():
    with pytest.raises(IllegalMove, match="whose turn"):
        finish(choose(table(["R1", "R3"], "B0").view(1), Level.NORMAL, 0))


def test_the_work_comes_in_small_steps_and_within_the_budget(monkeypatch):
    cards_played = [0]
    play_out = trials.play_out

    def counted(position, deal, option):
        cards_played[-1] += sum(position.view.held)
        return play_out(position, deal, option)

    monkeypatch.setattr(trials, "play_out", counted)
    hands = [" ".join(f"{suit}{rank}" for rank in range(3, 13)) for suit in "YORPGB"]
    for _ in choose(view_to_move(table(hands, "R0")), Level.EXPERT, 0):
        cards_played.append(0)
    assert 0 < max(cards_played) <= trials.STEP
    assert sum(cards_played) <= BUDGET


def test_with_no_deal_to_go_by_the_expert_plays_as_normal(monkeypatch):
    monkeypatch.setattr(Dealer, "deal", lambda _: None)
    view = view_to_move(table(["R15 R14 G1", "G4 G5 G6"], "R0"))
    assert finish(choose(view, Level.EXPERT, 0)) == finish(choose(view, Level.NORMAL, 0))
