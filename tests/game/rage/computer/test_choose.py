import os
import subprocess
import sys
from dataclasses import replace

import pytest

from game.players import Level
from game.rage.computer import levels
from game.rage.computer.levels import choose, sensible_scores
from game.rage.computer.network import engine
from game.rage.computer.network.inference import DealSampler
from game.rage.computer.network.simulator import BatchSimulator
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


@pytest.fixture
def quick_move(monkeypatch):
    monkeypatch.setattr(levels, "TABLES", 12)
    return lambda view, level: finish(choose(view, level, 0))


def run(script, **environment):
    env = os.environ | environment | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.check_output([sys.executable, "-c", script], env=env, text=True).split()


@pytest.mark.parametrize("level", Level)
def test_moves_are_legal_under_every_option(quick_move, level):
    for seed in range(120):
        game = random_position(seed)
        seat = game.round.to_move
        view = game.view(seat, game.rules.side_of(seat) if seed % 2 else ())
        assert quick_move(view, level) in view.legal_moves, seed


@pytest.mark.parametrize("level", Level)
def test_it_keeps_to_the_moves_that_it_is_offered(quick_move, level):
    for seed in range(30):
        view = view_to_move(random_position(seed))
        offered = view.legal_moves[seed % 2 :: 2] or view.legal_moves
        assert quick_move(replace(view, legal_moves=offered), level) in offered, seed


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("bidding", Bidding)
def test_hidden_cards_and_bids_change_no_move(quick_move, level, bidding):
    for seed in range(15):
        game = random_position(seed, bidding)
        twin = with_other_secrets(game, game.round.to_move, seed)
        assert twin.round.stock.cards != game.round.stock.cards
        assert quick_move(view_to_move(twin), level) == quick_move(view_to_move(game), level)


def test_the_search_is_the_same_under_any_hash_seed_and_any_processors_arithmetic():
    script = """
from game.rage.computer.network import trained_engine
from game.rage.computer.position import Position
from game.task import finish
from tests.game.rage.computer.tables import random_position, view_to_move
engine = trained_engine()
for seed in range(12):
    position = Position(view_to_move(random_position(seed)))
    moves = position.view.legal_moves[:2]
    print(*engine.scores(position, moves).values())
    print(*(sum(o.reward) for o in finish(engine.play_out(position, moves, 4, seed, 16)).values()))
"""
    first = run(script, PYTHONHASHSEED="1")
    assert len(set(first)) > 24
    # An old processor's routines add up a product of matrices in another order.
    assert first == run(script, PYTHONHASHSEED="2", OPENBLAS_CORETYPE="Nehalem")


def test_numpy_is_loaded_only_when_a_move_needs_it():
    script = """
import sys
from pkgutil import resolve_name
from game.kinds import KINDS
from scenes.routes import Route
for name in [route.value for route in Route] + [kind.table for kind in KINDS.values()]:
    resolve_name(name)
from game.players import Level
from game.rage.computer.levels import choose
from game.task import finish
from tests.game.rage.computer.tables import table, view_to_move
for level in Level.EASY, Level.NORMAL:
    finish(choose(view_to_move(table(["R1 G2", "R3 G4"], "B0")), level, 0))
    print("numpy" in sys.modules)
"""
    assert run(script, PYGAME_HIDE_SUPPORT_PROMPT="1") == ["False", "True"]


def test_a_forced_move_comes_without_a_pause():
    view = view_to_move(table(["R1 R2", "R3 G4"], "B0", "bid0 bid0 R1"))
    with pytest.raises(StopIteration) as stop:
        next(choose(view, Level.EXPERT, 0))
    assert str(stop.value.value) == "R3"


def test_a_seat_that_is_not_to_move_is_refused():
    with pytest.raises(IllegalMove, match="whose turn"):
        finish(choose(table(["R1", "R3"], "B0").view(1), Level.NORMAL, 0))


@pytest.fixture
def close_choice(monkeypatch):
    monkeypatch.setattr(levels, "CLOSE", 10**6)
    return view_to_move(table(["G9 Y3 P7", "G4 G5 G6", "B1 B2 B3"], "R0", "bid1 bid1 bid1"))


def test_the_work_comes_in_small_steps(monkeypatch, close_choice):
    moves_in_a_step = [0]

    def counting(work):
        def counted(tables, at, legal):
            moves_in_a_step[-1] += len(at)
            return work(tables, at, legal)

        return counted

    for name in ("choices", "heuristic_moves"):
        monkeypatch.setattr(engine, name, counting(getattr(engine, name)))
    monkeypatch.setattr(levels, "TABLES", 3 * engine.MOST_TABLES)
    for _ in choose(close_choice, Level.EXPERT, 0):
        moves_in_a_step.append(0)
    assert engine.MOST_TABLES / 2 < max(moves_in_a_step) <= engine.MOST_TABLES


def test_with_no_deal_to_go_by_the_expert_trusts_the_network(monkeypatch, close_choice):
    def no_deals(sampler, size):
        yield
        return BatchSimulator.copies(sampler.known, sampler.known.all[:0])

    monkeypatch.setattr(DealSampler, "deals", no_deals)
    steady, *_ = finish(sensible_scores(Position(close_choice)))
    assert finish(choose(close_choice, Level.EXPERT, 0)) == steady
