import errno
import os
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from saves.store import Store


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Åse æøå" / "saves"


@pytest.fixture
def frozen(folder):
    """The folder, filled with the frozen sample of every file."""
    return shutil.copytree(Path(__file__).parent / "format-2", folder)


@pytest.fixture
def window(folder):
    """Opens one more window on the folder, once the others have written what they can."""
    stores = []

    def opened():
        for store in stores:
            store.flush()
        stores.append(Store(folder))
        return stores[-1]

    yield opened
    for store in stores:
        store.close()
        store.retry()  # raises any bug in the writer


@pytest.fixture
def days_pass(monkeypatch):
    """Moves the day by which deleted players and games expire."""

    def move(days):
        class Later(date):
            today = staticmethod(lambda: date.today() + timedelta(days))

        monkeypatch.setattr("saves.deleted.date", Later)

    return move


class Disk:
    """Refuses every change once `left` of them have been made. None is a healthy disk."""

    left = None

    def guard(self, change):
        def guarded(*args, **kwargs):
            if self.left is not None:
                if self.left == 0:
                    raise OSError(errno.EROFS, "Read-only file system")
                self.left -= 1
            return change(*args, **kwargs)

        return guarded


@pytest.fixture
def disk(monkeypatch):
    disk = Disk()
    for name in ("mkdir", "replace", "unlink", "rmdir", "fsync"):
        monkeypatch.setattr(os, name, disk.guard(getattr(os, name)))
    return disk
