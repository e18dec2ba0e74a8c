"""A quick, seeded run of the kill and fuzz benchmarks."""

import sys
from random import Random

import pytest

from benchmarks import fuzz, kills


def test_kills_lose_at_most_the_move_under_way(tmp_path):
    tally = kills.run(kills.VICTIM, tmp_path, 3, Random(0))
    assert tally["kills"] == 3
    assert [name for name in tally if name.startswith("FAULT")] == []


def test_the_kill_benchmark_catches_a_victim_that_does_not_save(tmp_path):
    victim = sys.executable, "-uc", "import time; print('move\\nmove'); time.sleep(9)"
    assert kills.run(victim, tmp_path, 1, Random(0))["FAULT: more than one move lost"] == 1


@pytest.mark.parametrize("fuzzer", fuzz.FUZZERS)
def test_mangled_files_are_read_or_refused(fuzzer):
    inputs = 12 if fuzzer is fuzz.folder else 300
    tally, _ = fuzz.run(fuzzer, range(inputs))
    assert tally["accepted"] > inputs / 10
