import io

import numpy as np
import pytest

from game.rage.computer.network.engine import (
    LARGEST_MOVE_FEATURE,
    MOST_ACTIVE,
    WEIGHT_UNIT,
    WEIGHTS,
    read_networks,
)
from game.rage.computer.network.features import choices
from game.rage.computer.network.heuristics import heuristic_moves
from tools.training.selfplay import random_tables

EXACT_IN_A_FLOAT, EXACT_IN_A_DOUBLE = 2**24, 2**53


@pytest.fixture(scope="module")
def stored():
    with np.load(io.BytesIO(WEIGHTS.read_bytes())) as arrays:
        return {name: array.astype(np.int64) for name, array in arrays.items()}


def positions(setups):
    random = np.random.default_rng(5)
    for _ in range(setups):
        tables = random_tables(20, random)
        while tables.tricks_left:
            legal = tables.legal_moves()
            yield "bidder" if tables.bidding else "card_player", choices(tables, tables.all, legal)
            tables.apply(heuristic_moves(tables, tables.all, legal))


def test_the_weights_are_small_and_whole():
    assert len(WEIGHTS.read_bytes()) < 1_000_000
    with np.load(io.BytesIO(WEIGHTS.read_bytes())) as arrays:
        assert {array.dtype for array in arrays.values()} == {np.dtype(np.int32)}


def test_a_file_that_would_run_code_is_refused():
    file = io.BytesIO()
    np.savez(file, **{"bidder.position": np.array([print], object)})
    file.seek(0)
    with pytest.raises(ValueError, match="allow_pickle"):
        read_networks(file)


@pytest.mark.parametrize("part", ["bidder", "card_player"])
def test_no_sum_can_outgrow_what_a_float_holds_exactly(stored, part):
    def most(layer, inputs):
        return inputs * abs(stored[f"{part}.{layer}"]).sum(axis=0) + abs(
            stored.get(f"{part}.{layer}_bias", 0)
        )

    assert abs(stored[f"{part}.position_bias"]).max() < EXACT_IN_A_FLOAT
    assert most("position", 128).max() < EXACT_IN_A_DOUBLE
    sums = [most("move", LARGEST_MOVE_FEATURE) + most("context", MOST_ACTIVE)]
    sums += [most(layer, MOST_ACTIVE) for layer in ("last", "score")]
    assert max(column.max() for column in sums) < EXACT_IN_A_FLOAT


def test_the_scores_are_those_of_whole_number_arithmetic(stored):
    with WEIGHTS.open("rb") as file:
        networks = read_networks(file)
    for part, among in positions(4):
        w = {name.partition(".")[2]: a for name, a in stored.items() if name.startswith(part)}

        def active(sums):
            return np.clip(sums // WEIGHT_UNIT, 0, MOST_ACTIVE)

        position = active(among.positions @ w["position"] + w["position_bias"])
        context = position @ w["context"] + w["context_bias"]
        move = active(among.moves @ w["move"] + context[among.owner])
        scores = active(move @ w["last"] + w["last_bias"]) @ w["score"][:, 0] // WEIGHT_UNIT
        assert np.array_equal(getattr(networks, part).scores(among), scores)
