"""A frozen sample of what format 3 added. Every later version must open it whole."""

import shutil
from pathlib import Path

from game.task import finish
from tests.saves.playing import answers, games_played


def test_the_frozen_sample_of_format_3_still_reads(folder, window):
    shutil.copytree(Path(__file__).parent / "format-3", folder)
    store = window()
    assert games_played(store) == {"Åse": 4, "Bo": 2, "Cai": 1, "Dag": 1}
    for game in finish(store.results()):
        stored, replayed = game.result, store.record(game).result()
        assert (replayed.scores, replayed.winners) == (stored.scores, stored.winners)
    assert answers(store, "Åse")[-1].aided
    assert len(store.sittings.of(store.players.named("Åse"))) == 1
    assert (store.settings.rage.help[0].head_start, store.take_notices()) == (5, [])
