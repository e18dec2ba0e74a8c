from datetime import date, timedelta
from random import Random

from benchmarks.pupil_duels import Duellist, saver
from benchmarks.pupil_paths import PLAYERS, full_deal, play
from game.krig.dealing.deck import deal
from game.krig.duel.match import DuelMatch
from game.krig.duel.rules import Duel
from game.krig.learning.answers import Call
from game.krig.learning.wrong_rules import WrongRule, predict_bounds, predict_call
from game.krig.rules.cards import Colour, Outcome, compare
from game.krig.rules.spelling import parse_card
from game.profile import Noted
from scenes.krig.explaining import Explaining, topic_of_answer
from scenes.routes import Route
from tests.screens.samples import profile_of

THREE_RULES = WrongRule.SHORTER_IS_LARGER, WrongRule.FRACTION_AS_DIGITS, WrongRule.CUT_OFF
CROWDED_PAIRS = "0,1+0,08+0,007 3+0,2+0,06", "~0,3:3 2/3", "1_2/3 1_3/4", "~12,73:5 12,7341"


def pair_of(text):
    return tuple(map(parse_card, text.split()))


def with_three_rules(pair):
    calls = [predict_call(rule, pair) for rule in THREE_RULES]
    return next((call for call in calls if not call.right), calls[0])


def picking_the_smaller(pair):
    return Call(pair, compare(*pair[::-1]))


def report_on(s, name, answering, more=()):
    pupil, random = profile_of(s, name), Random(1)
    for day in range(4 if answering else 0):
        for pair in zip(*deal(list(Colour), random), strict=True):
            pupil.answers.append(Noted(date(2026, 3, 1) + timedelta(day), answering(pair)))
    pupil.answers += (Noted(date(2026, 3, 9), answer) for answer in more)
    s.store.players.save(pupil)
    s.app.stack.home()
    s.app.stack.open(Route.REPORT, pupil.player)
    return s.wait(0.1)


def lost_by_a_rule(s, name="Ada"):
    """A full Duel in blue and red against the normal parrot, which is stored."""
    match = DuelMatch([s.store.players.named(name), PLAYERS[1]], Duel(full_deal(0)))
    s.store.save(play(match, Duellist(saver, "shorter_is_larger"), Random(0)))
    assert match.winners() == [1]
    return match


def settled(s):
    return s.wait(0.1).until(lambda: not s.top.working).wait(0.1)


def walk(s, names):
    latest = (
        Call(pair_of("~12,73:5 ~12,75:5"), Outcome.WAR),
        Call(pair_of("~12,73:5 12+0,7+0,08"), Outcome.BOTTOM, unasked=True),
        predict_bounds(WrongRule.CUT_OFF, parse_card("~12,73:5")),
    )
    profile_of(s, names[0]).aligned_columns = True
    report_on(s, names[0], with_three_rules, latest)
    for tab in "practise", "causes", "progress", "help":
        yield f"report-{tab}"
        s.press("right")
    s.press("1").wait(3)
    yield "report-explained"
    for name, answering in (names[1], picking_the_smaller), (names[2], None):
        report_on(s, name, answering)
        yield "report-practise"
        s.press("right")
        yield "report-causes"
    s.app.stack.open(Route.TABLE, lost_by_a_rule(s, names[2]))
    s.until(lambda: s.scene == "Ending").wait(3)
    yield "ending-lesson"
    s.app.stack.home()
    settled(s)
    yield "menu-lesson"
    profile_of(s, names[2]).lessons.add("island.thousandths")
    s.app.refresh()
    yield "menu-duel"
    for text in CROWDED_PAIRS:
        topic = topic_of_answer(Call(pair_of(text), Outcome.WAR), names[0], list(WrongRule))
        s.app.stack.home(Explaining(s.app, [topic]))
        s.wait(4)
        yield f"explain {text}"
