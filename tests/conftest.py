import os

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def sit(tmp_path):
    """Opens the game on a saves folder of its own. A second sitting is a later start."""
    from tests.sitting import Sitting

    sittings = []

    def sit(match=None, **options):
        sittings.append(Sitting(tmp_path / "saves", match, **options))
        return sittings[-1]

    yield sit
    for sitting in sittings:
        sitting.close()
