from fractions import Fraction
from random import Random

import pytest
from msgspec.structs import replace

from assets.lessons import FOLDER, lesson_plan
from game.krig.islands import ISLANDS
from game.krig.learning.wrong_rules import WrongRule, catches, predict_bounds, predict_call
from game.krig.tasks import EXAMPLES, FOUR_TASKS, TaskKey, TaskKind, TaskSpec, fresh_task
from game.refusal import Refusal

STEPS = [step for island in ISLANDS for step in lesson_plan(island.id).steps]
FRESH = [fresh_task(kind, Random(seed)) for kind in FOUR_TASKS for seed in range(10)]


def played(kind, cards, keys, **more):
    task = TaskSpec(TaskKind(kind), cards, **more).begin()
    for key in keys.split():
        task.press(TaskKey[key.upper()])
    return task


def keys_to_solve(task):
    for count in range(80):
        if task.handed_in:
            return count
        assert task.press(task.next_key())
    raise AssertionError(f"{task.spec} is never solved")


def test_every_task_is_solved_with_four_keys_from_wherever_a_child_has_left_it():
    random = Random(0)
    for spec in (*STEPS, *FRESH, *EXAMPLES.values()):
        for guided in False, True:
            task = replace(spec, guided=guided).begin()
            for _ in range(random.randrange(25)):
                task.press(random.choice(list(TaskKey)))
                task.handed_in = False
                if bench := task.bench():
                    assert bench.sight is None or bench.view.low <= bench.sight <= bench.view.high
            keys_to_solve(task)
            assert task.solved and task.outcome()
            stored = replace(spec, answer=task.answer).begin()
            assert stored.solved or spec.task is TaskKind.CUT


def test_an_unguided_task_shows_none_of_the_cards_planks():
    for spec in FRESH:
        bench = spec.begin().bench()
        assert not bench or not (any(p.runs for p in bench.planks) or bench.posts or bench.numbered)


def test_ten_pieces_are_joined_into_one_and_one_is_cut_into_ten():
    task = played("build", "0,31", "right up", answer="0,29")
    assert [run.pieces for run in task.exchange.runs] == [2, 10] and task.answer == "0,3"
    task.press(TaskKey.DOWN)
    assert [run.pieces for run in task.exchange.runs] == [2, 10] and task.answer == "0,29"


def test_the_mistakes_that_the_tasks_are_for_are_wrong():
    assert not played("build", "0,05", "up " * 5).solved
    assert played("build", "0,05", "right" + " up" * 5).solved
    assert not played("aim", "0,08", "right " * 8).solved
    assert played("aim", "0,08", "down" + " right" * 8).solved
    assert not played("order", "0,6 0,18 0,57", "up up up").solved
    assert played("order", "0,6 0,18 0,57", "right up up up").solved


@pytest.mark.parametrize(
    ("answer", "right"), [("0,3", False), ("0,31", True), ("0,399", True), ("0,40", False)]
)
def test_any_number_strictly_between_will_do(answer, right):
    assert played("between", "0,3 0,4", "", answer=answer).solved == right


def test_a_number_in_a_green_cards_fog_is_not_beyond_it():
    assert not played("between", "~0,2:3 0,3", "", answer="0,24").solved
    assert played("between", "~0,2:3 0,3", "", answer="0,25").solved


def test_nothing_is_handed_in_before_something_is_done():
    assert not any(spec.begin().hand_in() for spec in FRESH)


def test_a_plank_stays_between_nothing_and_the_whole():
    assert played("build", "0,3", "down").value == 0
    assert (
        played("build", "0,3", "up " * 14).value == played("aim", "0,3", "right " * 14).value == 1
    )
    assert played("aim", "0,3", "right down left").view == (0, Fraction(1, 10))


@pytest.mark.parametrize(
    "words",
    [
        "build 1/3",
        "aim ~0,3:3",
        "build parrot",
        "aim 0,12345",
        "between 0,4 0,3",
        "order 1 2",
        "order 1 1 2",
        "cut 1 2",
        "build 11",
        "compare 1 one",
    ],
)
def test_a_task_that_cannot_be_played_is_refused(words):
    with pytest.raises(Refusal):
        played(*words.split(" ", 1), "")


def test_each_island_has_one_lesson_file():
    assert {path.stem for path in (FOLDER / "islands").iterdir()} == {i.id for i in ISLANDS}


@pytest.mark.parametrize("island", ISLANDS, ids=lambda island: island.id)
def test_a_lesson_opens_with_a_prediction_that_its_rule_fails_and_has_a_mistake_to_mend(island):
    steps = lesson_plan(island.id).steps
    assert steps[0].task is TaskKind.COMPARE and catches(island.rule, steps[0].begin().pair)
    assert 3 <= sum(step.task in FOUR_TASKS for step in steps) <= 4
    mistakes = [step.begin() for step in steps if step.answer]
    assert mistakes and not any(task.solved for task in mistakes)
    for task in mistakes:
        if task.spec.task is TaskKind.COMPARE:
            assert task.call == predict_call(island.rule, task.pair)
        elif task.spec.end:
            believed = getattr(predict_bounds(island.rule, task.cards[0]), task.spec.end)
            assert task.value == believed.value


def test_a_fresh_row_is_not_in_order_by_any_wrong_rule_on_lengths():
    rules = WrongRule.WHOLE_NUMBER, WrongRule.LONGER_IS_LARGER, WrongRule.SHORTER_IS_LARGER
    for seed in range(30):
        cards = fresh_task(TaskKind.ORDER, Random(seed)).begin().cards
        assert all(any(catches(rule, (a, b)) for a in cards for b in cards) for rule in rules)
