from scenes.routes import Route
from tests.screens.krig_play import play_out
from tests.screens.samples import profile_of


def test_the_practise_button_starts_a_short_game_that_leads_back_to_the_report(sit):
    s = sit()
    s.app.stack.open(Route.REPORT, profile_of(s, "Ada").player)
    report = s.wait(0.1).top
    match = s.choose("practise").top.match
    play_out(s)
    assert (match.mode.id, len(match.game.history)) == ("practice", 10)
    assert s.choose("leave").top is report
    assert len(profile_of(s, "Ada").answers) == 10
