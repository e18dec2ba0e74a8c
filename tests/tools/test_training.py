import io
from copy import deepcopy

import numpy as np
import pytest

from game.rage.computer.network.engine import ACTIVATION_UNIT, read_networks
from game.rage.computer.network.features import choices
from game.rage.computer.network.heuristics import heuristic_moves
from game.rage.rules.options import Rules
from tools.training import course
from tools.training.__main__ import write_weights
from tools.training.selfplay import dealt

SHORT = course.STAGES[0]._replace(generations=2, tables=16)


@pytest.fixture(scope="module")
def untrained():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(course, "SAMPLE_SETUPS", 3)
        return course.untrained(np.random.default_rng(1))


def some_choices():
    tables = dealt(Rules(), 4, 6, False, 30, np.random.default_rng(2))
    for _ in range(9):
        tables.apply(heuristic_moves(tables, tables.all, tables.legal_moves()))
    return choices(tables, tables.all, tables.legal_moves())


def test_the_same_seed_trains_the_same_weights(untrained, monkeypatch):
    monkeypatch.setattr(course, "SETUPS", 1)

    def trained(seed):
        player = deepcopy(untrained)
        assert list(course.train(player, SHORT, np.random.default_rng(seed))) == [1, 2]
        return player.card_player.weights["position"]

    assert np.array_equal(trained(1), trained(1))
    assert not np.array_equal(trained(1), trained(2))


def test_the_gradients_are_the_slopes_of_the_outputs(untrained):
    net, among, random = deepcopy(untrained.card_player), some_choices(), np.random.default_rng(3)
    net.weights = {name: weights.astype(float) for name, weights in net.weights.items()}
    ahead = net.forward(among)
    slopes = random.normal(size=len(ahead.scores)), random.normal(size=len(ahead.values))
    before = ahead.scores @ slopes[0] + ahead.values @ slopes[1]
    for name, gradient in net.gradients(among, ahead, *slopes).items():
        nudged, nudge = deepcopy(net), 1e-8 * random.normal(size=gradient.shape)
        nudged.weights[name] += nudge
        after = nudged.forward(among)
        change = after.scores @ slopes[0] + after.values @ slopes[1] - before
        assert change == pytest.approx((gradient * nudge).sum(), rel=1e-3, abs=0), name


def test_the_written_weights_score_as_the_learner_does(untrained, tmp_path):
    player, among = deepcopy(untrained), some_choices()
    player.card_player.weights["score"] *= 100
    write_weights(player, file := tmp_path / "weights.npz")
    scores = read_networks(io.BytesIO(file.read_bytes())).card_player.scores(among)
    expected = player.card_player.forward(among).scores
    assert abs(scores / ACTIVATION_UNIT - expected).max() < expected.std() / 4
