"""A stored game's title and stage are keys of texts, so those keys must stay."""

import pytest

from assets.words import Words, languages
from game.sentence import say

ISLAND = say("island.tenths.name")
WAYS = [
    *map(say, ("mode.think", "mode.classic", "mode.quick_draw")),
    say("mode.practice", skill=say("skill.zeros.name")),
    say("voyage.title_voyage", island=ISLAND),
    say("voyage.title_island_test", island=ISLAND),
]
STORED_BY_FORMAT_2 = [
    *(say("summary.krig", way=way) for way in WAYS),
    *map(say, ("game.rage", "duel.title")),
    say("ladder.title_of", number=1),
    say("raid.on_sea", sea=say("sea.1.name")),
    say("day.title_of.krig", year="2027", month="01", day="31"),
    say("day.title_of.rage", year="2027", month="01", day="31"),
    say("battles", count=5),
    say("saved.round", round=1, rounds=5),
    say("raid.stop_of", number=1, total=7),
]


@pytest.mark.parametrize("language", languages())
def test_every_title_and_stage_that_was_ever_stored_has_its_text(language):
    assert all(map(Words(language).show, STORED_BY_FORMAT_2))
