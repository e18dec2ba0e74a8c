"""The one thread that writes, so that a slow disk never holds up a frame."""

import time
from collections.abc import Callable, Hashable
from enum import Enum, auto
from threading import Condition, Thread
from typing import TypeAlias

# The times are in seconds.
LONGEST_WAIT = 20  # A disk that hangs must not keep the game from closing.
AFTER_THE_FRAME = 0.01  # A job waits this long, so as not to slow the frame that shows the move.
LAST_TRIES, BETWEEN_TRIES = 12, 0.25  # On closing, a virus scanner may still hold a file.

Job: TypeAlias = Callable[[], None]


class Priority(Enum):
    """A job runs only after all jobs of a higher priority, which are listed first."""

    # What a move earns is stored first, since a stored move is never made again.
    BEFORE_THE_GAME = auto()
    FIRST = auto()
    AFTER_THE_GAME = auto()
    WHEN_IDLE = auto()  # Nothing is lost if such a job never runs.


class Writer:
    """Runs jobs in order. A job that the disk refuses is kept, so each must be safe to repeat."""

    def __init__(self) -> None:
        self._due: dict[Priority, dict[Hashable, Job]] = {priority: {} for priority in Priority}
        self._refused: dict[Hashable, tuple[Priority, Job]] = {}
        self._changed = Condition()
        self._running = self._closed = self._held = self._awaited = False
        self._fault: Exception | None = None
        Thread(target=self._run, name="saves", daemon=True).start()

    def add(self, key: Hashable, job: Job, priority: Priority = Priority.FIRST) -> None:
        """Queue a job. It replaces any waiting job that has the same key."""
        with self._changed:
            self._due[priority][key] = job
            self._changed.notify_all()

    @property
    def busy(self) -> bool:
        """Whether a job has yet to be tried."""
        with self._changed:
            return self._running or any(self._due.values())

    @property
    def unsaved(self) -> bool:
        return bool(self._refused)

    def retry(self) -> None:
        """Try the refused jobs again. A bug in a job is raised here, once, to be reported."""
        with self._changed:
            fault, self._fault = self._fault, None
            self._requeue()
        if fault:
            raise fault

    def flush(self) -> None:
        """Wait until every job has been tried."""
        with self._changed:
            self._awaited = True
            self._changed.notify_all()
            if self._changed.wait_for(lambda: not self.busy, LONGEST_WAIT):
                self._requeue()
                self._changed.wait_for(lambda: not self.busy, LONGEST_WAIT)
            self._awaited = False

    def close(self) -> None:
        with self._changed:
            self._due[Priority.WHEN_IDLE].clear()
        self.flush()
        for _ in range(LAST_TRIES):
            if self.unsaved and self._held and not self._closed:
                time.sleep(BETWEEN_TRIES)
                self.flush()
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _requeue(self) -> None:
        if not (self._closed or self.busy):
            for key, (priority, job) in self._refused.items():
                self.add(key, job, priority)

    def _run(self) -> None:
        while self._run_next():
            pass

    def _run_next(self) -> bool:
        with self._changed:
            self._running = False
            self._changed.notify_all()
            while not (self.busy or self._closed):
                self._changed.wait_for(lambda: self.busy or self._closed)
                self._changed.wait_for(lambda: self._awaited or self._closed, AFTER_THE_FRAME)
            if self._closed:
                return False
            priority = next(priority for priority in Priority if self._due[priority])
            key = next(iter(self._due[priority]))
            job, self._running = self._due[priority].pop(key), True
        try:
            job()
        except OSError as error:
            self._held = isinstance(error, PermissionError)
            if priority is not Priority.WHEN_IDLE:
                self._refused[key] = priority, job
                return True
        except Exception as fault:  # A bug would only happen again, so its job is dropped.
            self._fault = fault
        self._refused.pop(key, None)
        return True
