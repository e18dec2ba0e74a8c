from scenes.routes import Route


def test_the_keys_that_the_lesson_names_give_the_right_bounds(sit):
    s = sit()
    s.app.stack.switch(Route.KRIG_LESSON)
    lesson = s.press("enter").top
    s.press("space", "s", "space", "space", "w", "space", "space")
    assert "Press S to jump there, then Enter" in s.words()
    assert "Press W, A and Enter" in s.press("s", "enter").words()
    s.press("w", "a", "enter", "a")
    assert (lesson.match.battle, lesson.match.mistakes()) == (3, [])
    assert not s.store.unfinished()
