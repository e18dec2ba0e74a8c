"""The one thread that writes, so that a slow disk never holds up a frame."""

from collections.abc import Callable, Hashable
from threading import Condition, Thread
from typing import NamedTuple

LONGEST_WAIT = 20  # seconds, for a disk that hangs


class _Job(NamedTuple):
    run: Callable[[], None]
    last: bool


class Writer:
    """Runs jobs in order. A job that the disk refuses is kept, so each must be safe to repeat."""

    def __init__(self) -> None:
        self.unsaved = False
        self._jobs: dict[Hashable, _Job] = {}
        self._changed = Condition()
        self._due = self._busy = self._closed = False
        self._fault: Exception | None = None
        Thread(target=self._run, name="saves", daemon=True).start()

    def add(self, key: Hashable, job: Callable[[], None], *, last: bool = False) -> None:
        """A job replaces a waiting one with its key. A `last` job lets the others go first."""
        with self._changed:
            self._jobs.pop(key, None)
            self._jobs[key] = _Job(job, last)
            self._wake()

    def retry(self) -> None:
        """Try the refused jobs again. A bug in a job is raised here, once, to be reported."""
        with self._changed:
            fault, self._fault = self._fault, None
            self._wake()
        if fault:
            raise fault

    @property
    def busy(self) -> bool:
        """Whether a job has yet to be tried."""
        with self._changed:
            return self._due or self._busy

    def flush(self) -> None:
        """Wait until every job has been tried."""
        with self._changed:
            self._wake()
            if not self._changed.wait_for(lambda: not self.busy, LONGEST_WAIT):
                self.unsaved = True

    def close(self) -> None:
        self.flush()
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _wake(self) -> None:
        if self._jobs and not self._closed:
            self._due = True
            self._changed.notify_all()

    def _run(self) -> None:
        while True:
            with self._changed:
                self._busy = False
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._due or self._closed)
                if self._closed:
                    return
                self._due, self._busy = False, True
                jobs = sorted(self._jobs.items(), key=lambda item: item[1].last)
            done = [self._attempt(key, job) for key, job in jobs]
            self.unsaved = not all(done)
            del jobs  # an idle thread must not keep a match alive

    def _attempt(self, key: Hashable, job: _Job) -> bool:
        try:
            job.run()
        except OSError:
            return False
        except Exception as fault:
            self._fault = fault  # a bug would only happen again, so its job is dropped
        with self._changed:
            if self._jobs.get(key) is job:
                del self._jobs[key]
        return True
