"""The menu, the ending and set-up follow what a child has shown in their Duels."""

from datetime import date

from game.arcade.day import DayDuel
from game.krig.learning.answers import DuelTerms
from game.krig.learning.guidance import FIRST_TERMS
from game.krig.parrot import the_parrot
from game.krig.rules.cards import Colour
from game.players import Level
from game.task import finish
from scenes.routes import Route
from tests.screens.duel_play import duel_match
from tests.screens.krig_play import set_up
from tests.screens.samples import open_table
from tests.screens.walk_report import lost_by_a_rule, report_on, settled

EASIER = DuelTerms((Colour.BLUE,), True, Level.NORMAL, (6, 3))


def test_the_menu_offers_the_lesson_and_then_an_easier_duel(sit):
    s = sit()
    lost_by_a_rule(s)
    s.close()
    s = settled(sit())
    assert s.choose("next").top.island.id == "thousandths"
    s.store.players.profile(s.store.players.latest()).lessons.add("island.thousandths")
    s.app.stack.home()
    assert settled(s).choose("next").top.match.terms(0) == EASIER


def test_a_press_before_the_menu_knows_the_player_leads_to_the_same_place(sit):
    s = sit()
    lost_by_a_rule(s)
    s.close()
    s = sit()
    assert s.top.working and "One moment" in s.words()
    assert s.press("enter").top.island.id == "thousandths"


def test_the_ending_offers_the_lesson_first_and_playing_again_is_easier(sit):
    s = sit()
    s.app.stack.open(Route.TABLE, lost_by_a_rule(s))
    settled(s.until(lambda: s.scene == "Ending"))
    assert s.top.focus == "lesson"
    s.wait(2).choose("again").until(lambda: s.scene == "DuelTable")
    assert s.top.match.terms(0) == EASIER


def test_set_up_starts_from_the_fitting_duel_and_can_change_it(sit):
    s = sit()
    lost_by_a_rule(s)
    set_up(s, "duel")
    choices = settled(settled(s)).store.settings.krig
    assert (choices.level, choices.hands, choices.colours) == (Level.NORMAL, (6, 3), [Colour.BLUE])
    settled(s.choose("level").choose("players"))
    assert (choices.players, choices.level, choices.hands) == ("people", Level.EXPERT, (4, 4))


def test_set_up_starts_a_newcomer_on_the_first_duel(sit):
    s = sit()
    set_up(s, "duel")
    choices = settled(settled(s)).store.settings.krig
    assert (choices.level, choices.deck) == (FIRST_TERMS.level, "short")


def buttons(s):
    return [control.key for control in s.app.display.controls() if isinstance(control.key, str)]


def test_the_lesson_comes_first_after_the_days_deal_too_and_playing_after_the_lesson(sit):
    s = sit()
    ada = lost_by_a_rule(s).players[0]
    finish((day := DayDuel.dealt(date(2030, 1, 1), ada)).play_out())
    assert buttons(open_table(s, day).wait(2)) == ["lesson", "again", "leave"]
    assert s.press("enter").top.island.id == "thousandths"
    s.store.players.profile(ada).lessons.add("island.thousandths")
    assert s.press("esc").top.focus == "again" and "lesson" not in buttons(s)


def test_the_check_up_is_offered_after_a_game_while_it_is_due_and_never_has_the_focus(sit):
    s = open_table(sit(), duel_match("1", "2", [1], "1 2", players=("Ada", the_parrot(Level.EASY))))
    assert buttons(s.wait(2)) == ["again", "check_up", "leave"] and s.top.focus == "again"
    s.choose("check_up").press("enter")
    while s.scene == "CheckUpSitting":
        s.top.skip()
        s.press(s.top.task.next_key().name.lower())
    assert buttons(s.press("esc")) == ["again", "leave"]


def test_the_report_has_a_button_for_the_check_up(sit):
    s = report_on(sit(), "Ada", None, [])
    assert s.choose("check_up").scene == "CheckUp"
