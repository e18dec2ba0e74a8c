"""The islands' lessons: their steps, and how far a player has come in each."""

from msgspec import Struct, field

from game.krig.islands import ISLANDS
from game.krig.tasks import TaskKind, TaskSpec
from game.profile import Profile


class LessonPlan(Struct, frozen=True, forbid_unknown_fields=True):
    """A lesson's file. A step that starts with an answer is the pirate's mistake, to be mended."""

    steps: tuple[TaskSpec, ...] = field(name="step")


def island_lesson(island_id: str) -> str:
    """The lesson's name among a profile's lessons."""
    return f"island.{island_id}"


def task_lesson(kind: TaskKind) -> str:
    """The name, among a profile's lessons, of having been shown how a task is done."""
    return f"task.{kind}"


def next_step(profile: Profile, island_id: str, plan: LessonPlan) -> int:
    """The step that is due.

    The counter only rises, so a lesson taken again goes round once more.
    """
    return profile.progress.get(_counter(island_id), 0) % len(plan.steps)


def take_step(profile: Profile, island_id: str) -> None:
    profile.reach({_counter(island_id): profile.progress.get(_counter(island_id), 0) + 1})


def answer_step(profile: Profile, island_id: str) -> bool:
    """Note that the due step is answered, and return whether this is its first answer.

    A child who leaves and comes back gets the step again, but has seen its solution by then.
    """
    step = profile.progress.get(_counter(island_id), 0) + 1
    return profile.reach({f"lesson_answers.{island_id}": step})


def islands_met(profile: Profile) -> int:
    """How many islands the player has stars on, or has taken the lesson of."""
    met = (i.id in profile.islands or island_lesson(i.id) in profile.lessons for i in ISLANDS)
    return sum(met)


def _counter(island_id: str) -> str:
    return f"lesson_steps.{island_id}"
