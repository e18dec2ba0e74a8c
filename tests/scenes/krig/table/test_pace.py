from game.krig.match import Step
from game.krig.modes import Catch, Classic, QuickDraw
from game.krig.parrot import the_parrot
from game.krig.rules.game import AgreedLength
from game.players import Level
from tests.driver import click
from tests.screens.samples import krig_match

PILES = "2 1 0 0 0 2 5", "1 1 0 0 0 3 5"


def at_the_table(sit, mode=None, rival="Bo", ending=None):
    match = krig_match(PILES, ("Åse", rival), mode, ending)
    return sit(match).wait(0.1), match


def test_the_clock_starts_with_the_first_cards_and_ends_the_game_only_after_a_war(sit):
    s, match = at_the_table(sit, Classic(), ending=AgreedLength(minutes=1))
    s.wait(5)
    assert match.clock == 60
    s.until(lambda: s.press("space") and match.battle == 2)
    match.seconds = 100
    s.wait(5)
    assert (match.clock, match.finished) == (0, False)
    s.until(lambda: s.press("space") and match.finished)
    assert (match.battle, match.game.time_called) == (3, True)


def test_aloud_the_game_judges_on_a_key_press_and_not_on_a_double_click(sit):
    s, match = at_the_table(sit, Classic())
    s.click((512, 200)).wait(0.1).send(*click((512, 200))).wait(9)
    assert match.step is Step.JUDGE
    assert s.press("space") and match.battle == 1


def test_a_race_turns_its_own_cards_until_nobody_is_watching(sit):
    s, match = at_the_table(sit, QuickDraw())
    s.wait(9)
    assert match.step is Step.TURN
    s.press("space", "down", "s")
    assert [reply.side for reply in match.replies] == [1]
    s.until(lambda: match.step is Step.CALLS, 5).press("a")
    s.top.unattended()
    s.wait(9)
    assert (match.battle, match.step) == (2, Step.TURN)


def test_the_parrot_takes_its_time_in_a_race(sit):
    s, match = at_the_table(sit, QuickDraw(), the_parrot(Level.NORMAL))
    s.press("space").wait(1)
    assert not match.replies
    s.until(lambda: match.replies, 8)
    assert [reply.side for reply in match.replies] == [1]


def test_the_parrot_keeps_nobody_waiting_in_think(sit):
    s, match = at_the_table(sit, rival=the_parrot(Level.NORMAL))
    s.press("space", "s")
    assert ([reply.side for reply in match.replies], match.battle) == ([0, 1], 1)


def test_a_call_before_the_pirates_is_not_lost(sit):
    way = Catch("tenths")
    s, match = at_the_table(sit, way, way.character())
    s.press("space", "s")
    assert [reply.side for reply in match.replies] == [1, 0]
