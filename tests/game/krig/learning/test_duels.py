"""What the model makes of Duels, and the help and the games that follow from it."""

from datetime import date
from random import Random

import pytest

from benchmarks import pupil_duels as styles
from benchmarks.pupil_duels import Duellist
from benchmarks.pupil_paths import PLAYERS, RULES, after_full_duels, full_deal, note, play
from game.krig.duel.dealing import fitting_duel, rematch
from game.krig.duel.match import DuelMatch, part_in
from game.krig.duel.rules import Duel
from game.krig.islands import ISLANDS
from game.krig.learning.answers import Call, DuelMove, DuelTerms, PlayedDuel
from game.krig.learning.guidance import (
    FIRST_TERMS,
    fitting_terms,
    help_step,
    looks_left,
    misled_by,
    next_for,
    should_duel_on,
    shows_lengths,
)
from game.krig.learning.model import Diagnosis, diagnose, rules_of, weak_spots
from game.krig.learning.moves import chances_of
from game.krig.learning.report import remarks_on, report_on
from game.krig.learning.wrong_rules import WrongRule
from game.krig.match import KrigMatch
from game.krig.modes import Catch
from game.krig.rules.cards import Colour, Outcome
from game.krig.rules.spelling import parse_card
from game.players import Level, Player
from game.profile import HelpStep, Noted, Profile
from game.task import finish

BLUE, RED, YELLOW, GREEN = Colour
WON, LOST = 5, -5


def after(rule, duels=2, style=styles.saver):
    return after_full_duels([Duellist(style, rule)] * duels, seed=0)


def then(profile, *games):
    """The profile after further Duels, each given as its terms and its margin."""
    for terms, margin in games:
        number = len(profile.duels)
        profile.duels[str(number)] = [PlayedDuel((), 0, margin, terms, time=number)]
    return profile


@pytest.mark.parametrize("style", [styles.cheapest_winner, styles.highest])
@pytest.mark.parametrize("rule", RULES)
def test_a_rule_is_found_from_moves_alone(rule, style):
    profile = after(rule, 3, style)
    (finding,) = diagnose(profile).findings
    assert finding.rule == rule and weak_spots(profile) == [rule]
    assert finding.examples and not any(example.right for example in finding.examples)
    assert set(finish(report_on(profile)).mistakes) <= set(finding.examples)


def test_a_steady_lead_from_any_place_in_the_hand_is_a_tactic():
    hand = tuple(parse_card(f"0,{tenths}") for tenths in range(1, 7))
    for card in hand:
        lead = DuelMove(card, hand, (parse_card("0,9"),), True, 3)
        assert chances_of([lead] * 9, None)[-1] > 1


@pytest.mark.parametrize("style", [styles.saver, styles.thrower, styles.lowest])
def test_one_who_knows_is_found_sound_however_they_choose(style):
    assert diagnose(after("", 3, style)) == Diagnosis(sound=True)


@pytest.mark.parametrize("style", [styles.at_random, styles.first_card])
def test_thoughtless_play_is_not_tested_yet(style):
    report = finish(report_on(after("", 3, style)))
    assert [remark.title.key for remark in remarks_on(report)] == ["report.not_tested"]


def test_a_dropped_rule_is_cleared():
    minds = [Duellist(styles.saver, "whole_number")] * 3 + [Duellist(styles.saver)] * 2
    assert rules_of(after_full_duels(minds, seed=0)) == []


def test_moves_with_lengths_in_sight_or_by_bent_rules_are_no_evidence():
    match = DuelMatch(list(PLAYERS), Duel(full_deal(0)))
    duel = play(match, Duellist(styles.saver), Random(0), HelpStep.SHOWN).duel
    assert (len(part_in(duel, 0).moves), part_in(duel, 0).aided) == (9, 18)
    duel.bent = {0, 1}
    assert len(part_in(duel, 0).moves) == 7


def test_each_member_of_a_team_has_their_own_moves():
    match = DuelMatch(list(PLAYERS), Duel(full_deal(0)))
    play(match, Duellist(styles.saver), Random(0))
    (alone,) = match.duels_of(0, 0)
    match.players[0] = Player("Us", members=(Player("Ada"), Player("Bo")))
    (ada,), (bo,) = match.duels_of(0, 0), match.duels_of(0, 1)
    assert ada.moves[:2] + bo.moves[:2] + ada.moves[2:4] == alone.moves[:6]


def test_the_help_follows_what_is_shown_unless_it_is_overruled():
    believer, knower = after("whole_number"), then(after(""), (FIRST_TERMS, WON))
    steps = [help_step(profile) for profile in (believer, Profile(), knower)]
    assert steps == [HelpStep.SHOWN, HelpStep.ON_ASKING, HelpStep.NONE]
    believer.lengths = HelpStep.NONE
    assert help_step(believer) is HelpStep.NONE


def test_shown_lengths_do_not_fade_after_a_loss():
    profile = after("")
    profile.duels["last"] = [PlayedDuel((), aided=9, margin=LOST, time=9)]
    assert help_step(profile) is HelpStep.SHOWN


def test_the_first_battles_never_show_lengths_and_the_looks_run_out():
    assert [shows_lengths(HelpStep.SHOWN, n, 13) for n in range(13)] == [False] * 4 + [True] * 9
    assert not shows_lengths(HelpStep.ON_ASKING, 12, 13)
    duel = Duel(full_deal(0))
    duel.aided = {0, 1, 3}  # the first leader has moves 0 and 3
    assert (looks_left(HelpStep.ON_ASKING, duel), looks_left(HelpStep.NONE, duel)) == (1, 0)


@pytest.mark.parametrize(
    ("played", "met", "misled"),
    [
        ("0,63", "0,8", True),
        ("0,3", "0,8", False),
        ("0,8", "0,63", False),
        ("0,9", "parrot", False),
    ],
)
def test_a_battle_that_was_lost_to_the_rule(played, met, misled):
    rule = misled_by([WrongRule.WHOLE_NUMBER], parse_card(played), parse_card(met))
    assert rule is (WrongRule.WHOLE_NUMBER if misled else None)


def test_a_rules_lesson_is_offered_until_it_is_taken():
    profile = after("shorter_is_larger")
    assert next_for(profile) == "thousandths" and should_duel_on(profile, since=99)
    profile.lessons.add("island.thousandths")
    assert next_for(profile) == fitting_terms(profile)
    assert next_for(Profile()) == FIRST_TERMS


def test_one_without_a_rule_duels_on_only_today_and_until_green():
    blue = then(after(""), (FIRST_TERMS, WON))
    green = then(after(""), (DuelTerms(tuple(Colour), True, Level.EASY, (4, 4)), LOST))
    assert should_duel_on(blue, since=0)
    assert not should_duel_on(blue, since=99) and not should_duel_on(green, since=0)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("hands", [(4, 4), (6, 2), (3, 5)])
@pytest.mark.parametrize("rule", ["", "reciprocal"])
def test_no_game_is_harder_after_a_loss(level, hands, rule):
    terms = DuelTerms((BLUE, RED), True, level, hands)
    wins = (terms, WON), (terms, WON)
    for loss in (terms, LOST), (None, LOST):  # the second is a Raid's Duel, or a day's deal
        following = fitting_terms(then(after(rule), *wins, loss))
        assert following.short and set(following.colours) <= {BLUE, RED}
        strengths = [
            (list(Level).index(t.level), t.hands[1] - t.hands[0]) for t in (following, terms)
        ]
        assert strengths[0] <= strengths[1]


def test_wins_bring_a_stronger_opponent_and_new_colours_only_without_a_rule():
    wins = (FIRST_TERMS, WON), (FIRST_TERMS, WON)
    knower, believer = (fitting_terms(then(after(rule), *wins)) for rule in ("", "reciprocal"))
    assert (knower.level, knower.colours) == (Level.NORMAL, (BLUE, RED))
    assert believer.colours == (BLUE,)


def test_the_first_duel_with_lengths_is_no_harder_than_the_one_before():
    profile = then(after("reciprocal"), (FIRST_TERMS, WON), (FIRST_TERMS, WON))
    assert fitting_terms(profile) == FIRST_TERMS
    profile.duels["helped"] = [PlayedDuel((), 9, WON, FIRST_TERMS, time=9)]
    assert fitting_terms(profile).level is Level.NORMAL


def test_playing_again_follows_the_person_against_the_computer_only():
    profile, random = Profile("Ada"), Random(0)
    match = play(fitting_duel(profile, random), Duellist(styles.saver), random)
    note(profile, match)
    then(profile, (FIRST_TERMS, WON), (FIRST_TERMS, WON))
    assert rematch(match, random, [profile]).terms(0) == fitting_terms(profile) != FIRST_TERMS
    match.players[1] = Player("Bo")
    assert rematch(match, random, [profile, Profile("Bo")]).duel.deal.hands == (4, 4)


@pytest.mark.parametrize("island", ISLANDS, ids=lambda island: island.id)
def test_an_islands_goal_is_the_same_in_every_try(island):
    profiles = (
        Profile(),
        after("reciprocal"),
        Profile(progress={f"island.{i.id}": 3 for i in ISLANDS}),
    )
    tries = (KrigMatch.solo(Catch(island.id), p, Random(n)) for n, p in enumerate(profiles * 2))
    assert {match.landing().to_catch for match in tries} == {island.battles // 4 + 1}


def test_a_few_answers_in_a_lesson_do_not_hide_the_rule_that_the_duels_show():
    profile = after("whole_number", duels=3)
    said = {"0,8 0,63": Outcome.TOP, "0,6 0,74": Outcome.TOP, "0,7 0,39": Outcome.BOTTOM}
    for pair, outcome in said.items():
        cards = tuple(map(parse_card, pair.split()))
        profile.answers.append(Noted(date(2030, 1, 1), Call(cards, outcome), time=9))
    assert rules_of(profile) == [WrongRule.WHOLE_NUMBER] and help_step(profile) is HelpStep.SHOWN
