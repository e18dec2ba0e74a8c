import pytest

from benchmarks.monkey import TABLES, CostlySlip, Meaning, Monkey, peoples_moves
from scenes.engine.guard import SlipGuard


@pytest.fixture
def monkey(tmp_path):
    monkey = Monkey(tmp_path, seed=1)
    yield monkey
    monkey.store.close()


def test_random_input_crashes_nothing_and_every_screen_can_be_left(monkey):
    monkey.run(2000)
    assert len(monkey.visits) >= 8


@pytest.mark.parametrize("table", TABLES)
def test_no_slip_costs_anything_at_any_table(monkey, table):
    match = TABLES[table](monkey.random)
    before = peoples_moves(match)
    monkey.play(match, 300)
    assert monkey.slips[Meaning.REPEAT] > 10 and peoples_moves(match) > before


def test_the_check_fails_without_the_guard(monkey, monkeypatch):
    monkeypatch.setattr(SlipGuard, "admits", lambda *_: True)
    with pytest.raises(CostlySlip):
        for table in TABLES.values():
            monkey.play(table(monkey.random), 600)
