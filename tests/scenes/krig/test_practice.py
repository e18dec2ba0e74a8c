from scenes.routes import Route
from tests.screens.samples import profile_of


def test_the_practise_button_takes_that_player_to_the_skills_island(sit):
    s = sit()
    s.app.stack.open(Route.REPORT, profile_of(s, "Ada").player)
    report = s.wait(0.1).top
    assert s.choose("practise").top.place.id == "tenths" and "Ada" in s.words()
    assert s.press("back").top is report
