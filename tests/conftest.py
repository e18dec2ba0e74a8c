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
    """Opens the game on a saves folder of its own. A second driver is a later start."""
    from tests.driver import AppDriver

    drivers = []

    def sit(match=None, **options):
        drivers.append(AppDriver(tmp_path / "saves", match, **options))
        return drivers[-1]

    yield sit
    for driver in drivers:
        driver.close()


@pytest.fixture
def plug_in():
    from tests.gamepad import sockets

    with sockets() as plug_in:
        yield plug_in
