from pkgutil import resolve_name
from random import Random

from benchmarks.random_play import NEW_MATCHES
from scenes.routes import Route
from scenes.table import TABLES


def test_every_route_and_every_kind_of_match_leads_to_a_scene():
    assert TABLES.keys() == {new(Random(0)).kind for new in NEW_MATCHES.values()}
    names = [*TABLES.values(), *(route.value for route in Route)]
    assert all(callable(resolve_name(name)) for name in names)
