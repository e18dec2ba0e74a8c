from random import Random

from benchmarks.check_ups import BELIEFS, sit
from game.krig.tasks import TaskKind, TaskSpec
from scenes.krig.tasks import SingleTask
from scenes.routes import Route
from tests.screens.samples import profile_of
from tests.screens.task_play import go_on, skip_example, solve

CROWDED = (
    TaskSpec(TaskKind.BUILD, "~1,234:5", end="highest"),
    TaskSpec(TaskKind.AIM, "0,1+0,08+0,007"),
    TaskSpec(TaskKind.ORDER, "0,2+0,07 ~0,57:4 1_1/4 50% 0,4502", guided=True),
    TaskSpec(TaskKind.COMPARE, "~0,73:4 0,1+0,08+0,007", guided=True),
)


def walk(s, names):
    pupil = profile_of(s, names[0]).player
    s.app.stack.open(Route.ISLAND_LESSON, "hundredths", pupil)
    s.wait(1.2)
    yield "lesson-example"
    for step in range(8):
        skip_example(s)
        if step < 6:
            yield f"lesson-step {step}"
        solve(s).top.skip()
        if step in (1, 3):
            yield f"lesson-solved {step}"
        go_on(s)
    yield "lesson-end"
    for spec in CROWDED:
        s.app.stack.home(SingleTask(s.app, pupil, spec, print))
        skip_example(s)
        yield f"task {spec.task}"
        solve(s).top.skip()
        yield f"task {spec.task} solved"
    s.app.stack.switch(Route.CHECK_UP, pupil)
    yield "check-up-offer"
    s.wait(0.1).press("enter")
    yield "check-up-question"
    for belief in BELIEFS.values():
        s.store.sittings.save(pupil, sit(belief, 0.1, Random(0)))
    s.press("esc")
    yield "check-up-sittings"
