"""The lessons, single tasks and check-ups, played through the real screens."""

from random import Random

import pytest

from assets.lessons import lesson_plan
from game.krig.islands import ISLANDS
from game.krig.tasks import FOUR_TASKS, TaskKind, TaskSpec, fresh_task
from game.task import finish
from scenes.krig.looks import check_up_is_due
from scenes.krig.tasks import SingleTask, TaskPhase
from scenes.routes import Route
from tests.driver import AppDriver, tap
from tests.screens.task_play import go_on, skip_example, solve


def opened(folder, route, *arguments):
    s = AppDriver(folder)
    s.app.stack.open(route, *arguments, s.store.players.named("Ada"))
    return s.wait(0.1)


def single(folder, kind, cards):
    s, results = AppDriver(folder), []
    ada = s.store.players.named("Ada")
    s.app.stack.push(SingleTask(s.app, ada, TaskSpec(kind, cards), results.append))
    return skip_example(s), results


def ada(s):
    return s.store.players.profile(s.store.players.named("Ada"))


@pytest.mark.parametrize("island", [island.id for island in ISLANDS])
def test_a_lesson_is_taken_when_its_last_step_is_done(tmp_path, island):
    s = opened(tmp_path, Route.ISLAND_LESSON, island)
    for _ in lesson_plan(island).steps:
        assert f"island.{island}" not in ada(s).lessons
        go_on(solve(s))
    assert s.scene == "IslandLessonEnd" and f"island.{island}" in ada(s).lessons
    assert s.press("enter").top.match.mode.island == island


def test_a_lesson_goes_on_where_it_was_left_and_shows_each_kind_of_task_once(tmp_path):
    s = opened(tmp_path, Route.ISLAND_LESSON, "tenths")
    for _ in range(2):
        go_on(solve(s))
    assert s.top.phase is TaskPhase.WATCHED
    s.until(lambda: s.top.phase is TaskPhase.ASKED).close()
    s = opened(tmp_path, Route.ISLAND_LESSON, "tenths")
    assert s.top.phase is TaskPhase.ASKED and "Build 0.6" in s.words()


def test_a_wrong_try_is_followed_by_planks_and_then_by_the_parrot(tmp_path):
    s, results = single(tmp_path, TaskKind.COMPARE, "0,63 0,8")
    s.press("up", "space")
    assert s.top.phase is TaskPhase.JUDGED and "so 0.8 wins" in s.words()
    assert s.press("space").top.task.spec.guided
    assert go_on(s.press("up")).top.phase is TaskPhase.WATCHED
    s.until(lambda: results)
    assert results == [False] and s.scene == "Menu"


def test_only_a_lessons_unhelped_comparisons_are_noted(tmp_path):
    s = skip_example(opened(tmp_path, Route.ISLAND_LESSON, "hundredths"))
    solve(go_on(s.press("up")))
    assert [noted.answer.right for noted in ada(s).answers] == [False]


@pytest.mark.parametrize("first", ["up", "down"])
def test_a_lessons_comparison_is_not_noted_again_after_its_answer_was_shown(tmp_path, first):
    s = skip_example(opened(tmp_path, Route.ISLAND_LESSON, "hundredths")).press(first)
    s.close()
    s = solve(opened(tmp_path, Route.ISLAND_LESSON, "hundredths"))
    answers = finish(s.store.players.load(ada(s).player)).answers
    assert [noted.answer.right for noted in answers] == [first == "down"]


@pytest.mark.parametrize(("keys", "told"), [("", []), ("up", [False]), ("down", [True])])
def test_leaving_a_single_task_does_not_undo_its_answer(tmp_path, keys, told):
    s, results = single(tmp_path, TaskKind.COMPARE, "0,63 0,8")
    assert s.press(*keys.split(), "esc").scene == "Menu" and results == told


def test_build_and_order_are_played_with_the_mouse(tmp_path):
    s, results = single(tmp_path, TaskKind.BUILD, "0,12")
    for size in 1, 2, 2:
        s.click([rect for text, rect in s.texts() if text == "+"][size].center)
    s.click_on("Done").click_on("Go on")
    assert results == [True]
    s, results = single(tmp_path / "order", TaskKind.ORDER, "0,5 0,25 0,3")
    for value in "0,25", "0,3", "0,5":
        pieces = s.loop.presenter.page().pieces
        s.click(next(p.rect.center for p in pieces if value in map(str, p.art.args[:1])))
    s.click_on("Done").click_on("Go on")
    assert results == [True]


def test_the_cannon_is_aimed_with_the_mouse(tmp_path):
    s, results = single(tmp_path, TaskKind.AIM, "0,47")
    for tick, button in (4, "Closer"), (7, "Fire!"):
        s.click(s.app.display.controls()[tick].rect.center).click_on(button)
    s.click_on("Go on")
    assert results == [True]


def test_a_check_up_gives_no_feedback_is_saved_as_it_goes_and_is_then_not_due(tmp_path):
    s = opened(tmp_path, Route.REPORT).choose("check_up").press("enter")
    for _ in range(5):
        assert solve(s).top.phase is TaskPhase.ASKED
    asked = s.top.task.spec
    s.close()
    s = opened(tmp_path, Route.CHECK_UP).press("enter")
    assert s.top.task.spec == asked and check_up_is_due(s.store, ada(s).player)
    while s.scene == "CheckUpSitting":
        solve(s)
    s.close()
    s = opened(tmp_path, Route.CHECK_UP)
    assert "26 of 26" in s.words() and "One sitting cannot show a change" in s.words()
    assert not check_up_is_due(s.store, ada(s).player)


def test_a_damaged_sitting_is_read_from_its_spare_and_a_wiped_player_leaves_none(tmp_path):
    s = solve(opened(tmp_path, Route.CHECK_UP).press("enter"))
    s.close()
    [file] = tmp_path.glob("profiles/*/check_ups/*.toml")
    file.write_text(file.read_text().replace('cards = "', 'cards = "x'))
    s = AppDriver(tmp_path)
    player = ada(s).player
    assert [sitting.answered for sitting in s.store.sittings.of(player)] == [1]
    s.store.flush()
    s.store.players.delete(player)
    s.store.players.wipe(player)
    s.close()
    assert not file.parent.exists()


@pytest.mark.parametrize("kind", FOUR_TASKS)
def test_the_parrot_shows_a_task_by_itself_and_again_on_request(tmp_path, kind):
    s, _ = single(tmp_path, kind, fresh_task(kind, Random(0)).cards)
    spec, example = s.top.task.spec, s.press("h").top.task
    s.until(lambda: s.top.phase is TaskPhase.ASKED)
    assert example.solved and example.spec != spec == s.top.task.spec


def test_a_run_of_presses_does_not_take_away_the_planks_that_correct_a_child(tmp_path):
    s, _ = single(tmp_path, TaskKind.COMPARE, "0,63 0,8")
    s.press("up", "space")
    for _ in range(6):
        s.send(*tap("space")).wait(0.15)
    assert s.top.phase is TaskPhase.JUDGED


@pytest.mark.parametrize("kind", FOUR_TASKS)
def test_a_task_is_played_with_a_gamepad(tmp_path, plug_in, kind):
    s, results = single(tmp_path, kind, fresh_task(kind, Random(0)).cards)
    pad, task = plug_in(s), s.top.task
    for _ in range(30):
        if not task.handed_in:
            pad.press(f"dpad_{task.next_key().name}")
    pad.press("a")
    assert results == [True]
