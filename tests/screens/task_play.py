"""Plays the tasks with planks, through the driver's keys."""

from scenes.krig.tasks import TaskPhase


def skip_example(s):
    return s.press("space") if s.top.phase is TaskPhase.WATCHED else s


def solve(s):
    """Hands in the right answer."""
    task = skip_example(s).top.task
    while not task.handed_in:
        s.press(task.next_key().name.lower())
    return s


def go_on(s):
    s.top.skip()
    return s.press("space")
