from game.krig.learning.answers import Call
from game.krig.learning.wrong_rules import WrongRule, predict_call
from game.krig.rules.cards import Outcome
from tests.screens.walk_report import pair_of, report_on


def test_each_mistakes_explanation_is_one_key_away(sit):
    mistakes = [Call(pair_of(pair), Outcome.BOTTOM) for pair in ("1/5 1/4", "0,05 0,5")]
    s = report_on(sit(), "Ada", None, mistakes)
    assert "so 1/4 wins" in s.press("2").words()
    assert s.press("back").scene == "ReportScene"
    assert "so 0.5 wins" in s.choose(1).words()
    assert s.press("back", "3").scene == "ReportScene"


def test_an_explanation_speaks_to_the_rule_that_the_report_found(sit):
    s = report_on(sit(), "Ada", lambda pair: predict_call(WrongRule.MONEY, pair))
    assert "Likely wrong rule: Only two decimals count" in s.words()
    assert "The digits after the second decimal count too." in s.press("1").words()


def test_a_guesser_is_told_that_it_looks_like_guessing(sit):
    s = report_on(sit(), "Ada", lambda pair: Call(pair, Outcome.TOP))
    assert "It looks like guessing" in s.words() and "Likely wrong rule" not in s.words()


def test_a_move_in_a_duel_is_not_quoted_as_an_answer(sit):
    s = report_on(sit(), "Ada", None, [Call(pair_of("0,8 0,63"), Outcome.TOP, unasked=True)])
    assert "Duel: played 0.63 against 0.8, and lost" in s.words() and "beats" not in s.words()
