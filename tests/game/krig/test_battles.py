from random import Random

import pytest

from game.krig.dealing.deck import deal
from game.krig.match import Calling, KrigMatch, Step
from game.krig.modes import Classic, QuickDraw, Think
from game.krig.parrot import parrot_call, reaction_seconds
from game.krig.rules.cards import PARROT, Colour, Outcome, compare
from game.krig.rules.game import AgreedLength, Game
from game.krig.rules.spelling import parse_card, parse_number
from game.krig.score import Measure
from game.players import Level, Player
from game.profile import AskBounds, Profile
from game.refusal import IllegalMove
from game.task import finish

BOTTOM, TOP, WAR = Outcome
PEOPLE = Player("Åse"), Player("Bo")
RIGHT_BOUNDS = parse_number("0,725"), parse_number("0,734")


def table(bottom="2 " * 12, top="1 " * 12, mode=None, teams=PEOPLE, profiles=(), **terms):
    game = Game([[parse_card(card) for card in pile.split()] for pile in (bottom, top)])
    match = KrigMatch(teams, game, mode or Think(), **terms)
    match.profiles = {profile.name: profile for profile in profiles}
    return match


def battle(match, *calls):
    match.play(Step.TURN, Random(0))
    for side, said in calls:
        match.call(side, said)
    return match.judge()


def refused(code, move, *arguments):
    with pytest.raises(IllegalMove) as error:
        move(*arguments)
    assert error.value.code == code


def test_bounds_come_first_then_calls_in_any_order_then_the_verdict():
    match = table("0,8 1", "~0,73:4 1")
    refused("krig_not_asked", match.call, 0, TOP)
    match.play(Step.TURN, Random(0))
    assert match.step is Step.BOUNDS
    refused("krig_not_asked", match.call, 0, TOP)
    refused("krig_bounds_due", match.call, 1, TOP)
    match.give_bounds(1, *RIGHT_BOUNDS)
    assert match.step is Step.CALLS
    refused("krig_call_due", match.give_bounds, 1, *RIGHT_BOUNDS)
    wrong = match.call(1, TOP)
    refused("krig_not_asked", match.call, 1, BOTTOM)
    refused("krig_answers_due", match.judge)
    match.call(0, BOTTOM)
    assert match.step is Step.JUDGE
    verdict = match.judge()
    assert (verdict.outcome, verdict.mistakes, match.step) == (BOTTOM, (wrong,), Step.TURN)
    assert [reply.answer.right for reply in verdict.replies] == [True, False, True]
    assert [score.earned for score in match.scores()] == [1, 1]


def test_members_take_turns_and_keep_their_own_help():
    profiles = [Profile("Ida"), Profile("Per", ask_bounds=AskBounds.NEVER)]
    teams = Player("Us", members=(Player(id="Per"), Player(id="Ida"))), Player("Bo")
    match = table("~0,73:4 ~0,73:4", "0,1 0,1", teams=teams, profiles=profiles)
    battle(match, (0, BOTTOM), (1, BOTTOM))
    match.play(Step.TURN, Random(0))
    assert [(q.player.id, bool(q.green)) for q in match.waiting()] == [("Ida", True)]


@pytest.mark.parametrize("piles", [("~0,73:4", "parrot"), ("parrot", "~0,73:4")])
def test_bounds_are_never_asked_against_a_parrot(piles):
    match = table(*piles)
    match.play(Step.TURN, Random(0))
    assert match.step is Step.CALLS


@pytest.mark.parametrize("highest", ["0,734", "0,735"])
def test_where_stars_win_bounds_neither_earn_one_nor_break_a_streak(highest):
    match = table("1 ~0,73:4 1", "0,1 0,1 1", won_by=Measure.STARS)
    battle(match, (0, BOTTOM), (1, BOTTOM))
    match.play(Step.TURN, Random(0))
    match.give_bounds(0, RIGHT_BOUNDS[0], parse_number(highest))
    match.call(0, BOTTOM)
    match.call(1, BOTTOM)
    match.judge()
    assert [(score.earned, score.streak) for score in match.scores()] == [(2, 2), (2, 2)]


def test_each_member_of_a_team_has_their_own_stars():
    match = table(teams=(Player("Us", members=(Player("Ada"), Player("Bo"))), Player("Cai")))
    for said in BOTTOM, TOP, BOTTOM, BOTTOM:
        battle(match, (0, said), (1, BOTTOM))
    assert [dict(score.by_member) for score in match.scores()] == [{0: 2, 1: 1}, {0: 4}]


def test_a_stronger_parrot_slips_less_and_calls_sooner():
    random, plain = Random(0), (parse_card("0,3"), parse_card("0,25"))
    right = [sum(parrot_call(plain, it, random) is BOTTOM for _ in range(500)) for it in Level]
    seconds = [reaction_seconds(plain, level, Random(0)) for level in Level]
    assert right[0] + 20 < right[1] < right[2] - 20
    assert seconds[0] > seconds[1] > seconds[2]


def test_classic_asks_nothing():
    match = table("~0,73:4", "1", Classic())
    assert battle(match).outcome is TOP
    assert match.step is Step.OVER


def test_every_fifth_right_answer_in_a_row_earns_a_bonus():
    match = table()
    for number in range(7):
        battle(match, (0, BOTTOM), (1, WAR if number == 3 else BOTTOM))
    assert [(s.earned, s.streak, s.best_streak) for s in match.scores()] == [(8, 7, 7), (6, 3, 3)]


@pytest.mark.parametrize(("mode", "handed_over"), [(QuickDraw(), 10), (QuickDraw(penalty=None), 4)])
def test_a_race_multiplies_combos_and_hands_over_a_wrong_call(mode, handed_over):
    match = table(mode=mode)
    calls = [(0, BOTTOM)] * 6 + [(1, BOTTOM), (0, BOTTOM), (0, TOP), (0, BOTTOM)]
    awards = [battle(match, call).awards[0] for call in calls]
    assert [award.amount // 100 for award in awards] == [1, 2, 3, 4, 5, 5, 1, 1, handed_over, 1]
    assert [score.earned for score in match.scores()] == [2200, 100 + 100 * handed_over]
    assert match.game.sides[0].cards == 22
    match.play(Step.TURN, Random(0))
    match.call(0, WAR)
    refused("krig_not_asked", match.call, 1, BOTTOM)


def test_the_parrot_calls_for_itself_and_gives_no_bounds():
    match = table("1", "~0,73:4", teams=(Player("Åse"), Player("Polly", Level.NORMAL)))
    match.play(Step.TURN, Random(0))
    assert [question.green for question in match.waiting()] == [None, None]
    assert finish(match.computer_move(0)) == Calling(1, BOTTOM)


def test_the_parrot_is_nearly_always_right_and_slower_on_harder_cards():
    random, plain = Random(0), (parse_card("0,3"), parse_card("0,25"))
    assert 870 < sum(parrot_call(plain, Level.NORMAL, random) is BOTTOM for _ in range(1000)) < 930
    pairs = (PARROT, plain[0]), plain, (parse_card("3/4"), plain[0])
    easy, usual, hard = (reaction_seconds(pair, Level.NORMAL, Random(0)) for pair in pairs)
    assert 1 < easy < usual < hard < 8


@pytest.mark.parametrize("mode", [Think(), QuickDraw()])
def test_a_copy_of_the_match_takes_over_at_any_point(mode):
    random = Random(3)
    match = KrigMatch(PEOPLE, Game(deal(tuple(Colour), random), AgreedLength(battles=30)), mode)
    while match.step is not Step.OVER:
        if match.step is Step.TURN:
            match.play(Step.TURN, random)
        elif match.step is Step.JUDGE:
            match.judge()
        elif (question := random.choice(match.waiting())).green:
            match.give_bounds(question.side, question.green.lowest, question.green.highest)
        else:
            match.call(question.side, random.choice([compare(*match.cards), WAR]))
        other = KrigMatch(**match.arguments())
        assert (other.scores(), other.waiting()) == (match.scores(), match.waiting())
    assert all(0 < score.right < score.answers for score in match.scores())


def test_a_record_with_battles_that_nobody_answered_plays_on():
    match = table()
    battle(match, (0, BOTTOM), (1, TOP))
    match.game.turn()
    match.game.judge()
    battle(match, (0, BOTTOM), (1, BOTTOM))
    assert [score.earned for score in match.scores()] == [2, 1]
