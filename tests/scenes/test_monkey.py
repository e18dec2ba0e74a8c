import pytest

from benchmarks.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_crashes_nothing_and_every_screen_can_be_left(tmp_path, seed):
    monkey = Monkey(tmp_path, seed)
    monkey.run(3000)
    monkey.store.close()
    assert len(monkey.visits) >= 8
