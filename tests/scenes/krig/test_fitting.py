"""The menu, the ending and set-up follow what a child has shown in their Duels."""

from game.krig.learning.answers import DuelTerms
from game.krig.learning.guidance import FIRST_TERMS
from game.krig.rules.cards import Colour
from game.players import Level
from scenes.routes import Route
from tests.screens.walk_report import lost_by_a_rule, settled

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


def test_the_ending_offers_the_lesson_first_and_playing_again_is_easier(sit):
    s = sit()
    s.app.stack.open(Route.TABLE, lost_by_a_rule(s))
    s.until(lambda: s.scene == "Ending")
    assert s.top.focus == "lesson"
    s.wait(2).choose("again").until(lambda: s.scene == "DuelTable")
    assert s.top.match.terms(0) == EASIER


def test_set_up_starts_from_the_fitting_duel_and_can_change_it(sit):
    s = sit()
    lost_by_a_rule(s)
    s.app.stack.open(Route.KRIG_SETUP)
    choices = settled(settled(s)).store.settings.krig
    assert (choices.level, choices.hands, choices.colours) == (Level.NORMAL, (6, 3), [Colour.BLUE])
    settled(s.choose("level").choose("players"))
    assert (choices.players, choices.level, choices.hands) == ("people", Level.EXPERT, (4, 4))


def test_set_up_starts_a_newcomer_on_the_first_duel(sit):
    s = sit()
    s.app.stack.open(Route.KRIG_SETUP)
    choices = settled(settled(s)).store.settings.krig
    assert (choices.level, choices.deck) == (FIRST_TERMS.level, "short")
