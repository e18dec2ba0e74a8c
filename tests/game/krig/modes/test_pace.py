from random import Random

from game.krig.modes.classic import Classic
from game.krig.modes.pace import Pace, TimeUp, Turned
from game.krig.modes.parrot import the_parrot
from game.krig.modes.quick_draw import QuickDraw
from game.krig.modes.referee import Referee, Verdict
from game.krig.modes.replies import Reply
from game.krig.modes.voyage import Voyage
from game.krig.rules.cards import Outcome
from game.krig.rules.game import Ending
from game.players import Level
from tests.screens.samples import krig_match

PILES = "2 1 0 0 0 2 5", "1 1 0 0 0 3 5"


def paced(mode=None, rival="Bo", ending=None):
    match = krig_match(PILES, ("Åse", rival), mode, ending)
    return match, Pace(Referee(match, {}), Random(0))


def kinds(happenings):
    return [type(happening) for happening in happenings]


def test_the_clock_starts_with_the_first_cards_and_ends_the_game_only_after_a_war():
    match, pace = paced(Classic(), ending=Ending(minutes=1))
    pace.run_clock(100)
    assert match.clock == 60
    for _ in range(4):
        pace.go_on()
    pace.run_clock(100)
    assert (match.clock, pace.wait(1)) == (0, [])
    assert kinds(pace.go_on() + pace.go_on() + pace.go_on()) == [Turned, Verdict]
    assert (kinds(pace.wait(0)), match.finished) == ([TimeUp], True)


def test_classic_lets_the_players_look_before_it_judges():
    _, pace = paced(Classic())
    pace.go_on()
    assert (kinds(pace.wait(1)), kinds(pace.wait(1))) == ([], [Verdict])


def test_a_race_turns_its_own_cards_until_nobody_is_watching():
    _, pace = paced(QuickDraw())
    assert pace.wait(9) == []
    pace.go_on()
    assert kinds(pace.call(1, Outcome.BOTTOM)) == [Reply, Verdict]
    assert pace.call(0, Outcome.BOTTOM) == []
    assert kinds(pace.wait(1)) == [Turned]
    pace.call(0, Outcome.WAR)
    pace.hold()
    assert pace.wait(9) == []


def test_the_parrot_takes_its_time_in_a_race_and_keeps_nobody_waiting_otherwise():
    _, race = paced(QuickDraw(), the_parrot(Level.NORMAL))
    race.go_on()
    assert (kinds(race.wait(2)), kinds(race.wait(2))) == ([], [Reply])
    _, think = paced(rival=the_parrot(Level.NORMAL))
    think.go_on()
    assert kinds(think.call(0, Outcome.BOTTOM)) == [Reply, Reply, Verdict]


def test_a_call_before_the_pirates_is_not_lost():
    way = Voyage("tenths")
    match, pace = paced(way, way.character())
    pace.go_on()
    pace.call(0, Outcome.BOTTOM)
    assert [reply.side for reply in match.replies] == [1, 0]
