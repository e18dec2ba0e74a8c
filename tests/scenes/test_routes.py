from pkgutil import resolve_name
from random import Random

import pytest

from benchmarks.random_play import NEW_MATCHES, make_move
from game.kinds import KINDS
from game.task import finish
from saves.records import match_text, parse_match
from scenes.routes import Route
from scenes.table import Table


def test_every_route_leads_to_a_scene():
    assert all(callable(resolve_name(route.value)) for route in Route)


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_match_has_a_table_and_a_record_and_survives_random_play(kind):
    random = Random(0)
    match = NEW_MATCHES[kind](random)
    assert issubclass(resolve_name(KINDS[kind].table), Table)
    while not match.finished:
        if match.computer_to_move:
            assert finish(match.computer_move(0)) in match.legal_moves()
        make_move(match, random)
    read = parse_match(match_text(match))
    assert (read.kind, read.position()) == (kind, match.position())
    assert (match.to_move, list(match.legal_moves())) == (None, [])
