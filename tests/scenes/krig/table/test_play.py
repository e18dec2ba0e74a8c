import pygame
import pytest

from game.krig.learning.wrong_rules import WrongRule, predict_call
from game.krig.modes import Classic, QuickDraw
from game.krig.parrot import the_parrot
from game.krig.rules.cards import Outcome, compare
from game.krig.rules.game import AgreedLength
from game.krig.score import Measure
from game.players import Level, Player
from game.task import finish
from saves.games.tally import high_scores
from saves.records import match_text, parse_match
from scenes.engine.keys import Intent
from scenes.krig.drawing import SHADE
from scenes.krig.playback import KrigBeat
from tests.driver import click, tap
from tests.screens.krig_play import play_out, set_up
from tests.screens.samples import krig_match, profile_of

PILES = "0,29 0,8 1 2 3 4 5", "0,281 0,63 1 2 3 4 5"
WAR = "1 0,2 0,3 0,4 6 9", "1 0,7 parrot 0,9 5 9"


def faces(s):
    """The cards that lie face up, and where."""
    pieces = s.loop.presenter.page().pieces
    return [(str(p.art.args[0]), p.rect) for p in pieces if p.art.paint.__name__ == "krig_face"]


@pytest.mark.parametrize(
    ("way", "players", "measure"),
    [
        ("think", "parrot", "stars"),
        ("think", "teams", "stars"),
        ("classic", "people", "cards"),
        ("quick_draw", "parrot", "points"),
        ("quick_draw", "people", "points"),
    ],
)
def test_from_set_up_to_the_scoreboard_by_keys(sit, way, players, measure):
    s = set_up(sit(), way, players=players).go_to("length").press(*["right"] * 4)
    match = s.choose("yellow").choose("green").choose("start").top.match
    assert f"Most {Measure(measure).word} wins" in s.words()
    play_out(s)
    assert (match.mode.id, match.game.ending) == (way, AgreedLength(battles=13))
    [summary] = finish(s.store.results())
    assert (summary.result.measure, list(summary.result.winners)) == (measure, match.winners())
    assert summary.result.scores[0] >= (0 if way == "classic" else 13)
    assert {str(score) for score in summary.result.scores} <= {text for text, _ in s.texts()}
    again = s.press("enter").top.match
    assert (again.players, again.mode, again.game.history) == (match.players, match.mode, [])


@pytest.mark.parametrize("way", ["think", "quick_draw"])
def test_a_whole_number_thinker_loses_and_can_see_why(sit, way):
    def call(cards, side):
        return compare(*cards) if side else predict_call(WrongRule.WHOLE_NUMBER, cards).said

    s = set_up(sit(), way, players="people", ending="battles", battles=13).press("enter")
    play_out(s, call)
    assert "Player 2 wins!" in s.words()
    assert s.choose("why").scene == "Explaining"
    assert "Player 1 answered" in s.words()


def test_a_battle_that_all_get_right_needs_no_dialog_and_two_seconds_of_waiting(sit):
    match = krig_match(PILES)
    s = sit(match).press("space").wait(0.25).press("s", "down").wait(1.75)
    assert (s.scene, s.top.playing, len(match.game.history)) == ("KrigTable", False, 1)


def test_the_screen_shows_that_a_side_has_answered_but_not_what(sit):
    def seen(*keys):
        s = sit(krig_match(PILES)).press("space", *keys).wait(0.5)
        return pygame.image.tobytes(s.picture(), "RGB")

    assert seen("w") == seen("s") == seen("a") != seen()


def test_a_mistake_is_explained_and_costs_no_cards_and_no_time(sit):
    match = krig_match(PILES, ending=AgreedLength(minutes=1))
    s = sit(match).press("space", "w", "down")
    s.until(lambda: s.scene == "Explaining")
    assert "Åse answered “0.281 beats 0.29”" in s.words() and "hundredths" in s.words()
    clock = match.seconds
    assert s.wait(90).scene == "Explaining"
    assert (match.seconds, match.game.sides[0].cards) == (clock, 8)


def test_time_ends_the_game_after_the_war_under_way(sit):
    match = krig_match(WAR, ending=AgreedLength(minutes=1))
    s = sit(match).press("space", "a", "left").wait(70)
    assert not match.game.finished
    s.press("space").wait(1).press("s", "down").until(lambda: s.scene == "Ending", 10)
    assert (match.game.time_called, match.winners()) == (True, [0])


def test_a_wars_face_down_cards_are_turned_over_once_it_is_won(sit):
    s = sit(krig_match(WAR)).press("space", "a", "left").wait(3).press("space").wait(1)
    assert sorted(card for card, _ in faces(s)) == ["1", "1", "5", "6"]
    s.press("s", "down").until(lambda: len(faces(s)) == 10, 5)
    places = [rect for _, rect in faces(s)]
    assert {"0,2", "0,3", "0,4", "0,7", "parrot", "0,9"} < {card for card, _ in faces(s)}
    assert all(len(place.collidelistall(places)) == 1 for place in places)


def test_a_resumed_game_has_the_same_clock_and_answers(sit):
    match = krig_match(PILES, ending=AgreedLength(minutes=10))
    sit(match).press("space", "s", "down").wait(30).press("esc").wait(30).close()
    s = sit().choose("next")
    assert "9:30" in s.words()
    assert s.top.match.replies == match.replies


def test_a_game_left_after_one_side_has_called_goes_on_from_there(sit):
    s = sit(krig_match(PILES)).press("space", "down")
    [call] = s.top.match.replies
    s.close()
    s = sit().choose("next")
    assert "Has answered" not in s.words()
    replies = s.press("space").wait(2).press("s").top.match.replies
    assert (replies[0], len(replies)) == (call, 2)


def test_a_game_in_which_nothing_was_played_is_not_kept(sit):
    match = krig_match(PILES, ("Åse", the_parrot(Level.NORMAL)))
    sit(match).press("space").wait(2).close()
    assert len(match.replies) == 1  # the parrot's
    assert not sit().store.unfinished()


@pytest.mark.parametrize(
    "then", [[], ["space"], ["space", "a", "left", "space"]], ids=["between", "cards up", "war"]
)
def test_pause_can_finish_now_and_count(sit, then):
    piles = "0,3 1 0 0 0 2 5", "0,4 1 0 0 0 3 5"
    match = krig_match(piles, won_by=Measure.STARS, head_start=(1, 0))
    s = (
        sit(match)
        .press("space", "w", "up")
        .wait(2)
        .press(*then)
        .press("esc")
        .choose("finish")
        .press("right", "enter")
    )
    assert (s.scene, "Åse wins!" in s.words()) == ("Ending", True)
    [summary] = finish(s.store.results())
    assert (summary.result.winners, s.store.unfinished()) == ((0,), [])
    assert parse_match(match_text(match)).result() == match.result()


def test_clicking_a_card_chooses_it_and_a_double_click_answers_for_nobody_else(sit):
    match = krig_match(PILES)
    s = sit(match).press("space").wait(0.5)
    places = dict(faces(s))
    s.click(places["0,281"].center).send(*click(places["0,281"].center))
    assert [(reply.side, reply.answer.said) for reply in match.replies] == [(0, Outcome.TOP)]
    s.click(places["0,29"].center)
    assert (match.replies[1].side, match.replies[1].answer.said) == (1, Outcome.BOTTOM)


def test_a_click_never_answers_for_a_side_that_plays_by_keys(sit):
    s = sit(match := krig_match(PILES)).press("space", "s").wait(0.5)
    s.click(dict(faces(s))["0,29"].center).wait(2).press("space").wait(0.5)
    s.click(dict(faces(s))["0,8"].center).click(dict(faces(s))["0,8"].center)
    assert [reply.side for reply in match.replies] == [0, 1, 1]


def test_members_take_turns_and_each_has_their_own_answers_and_stars(sit):
    team = Player("Us", members=(Player("Ada"), Player("Bo")))
    s = sit(krig_match(PILES, (team, "Cai"), won_by=Measure.STARS))
    s.press("space", "s", "down").wait(2).press("space", "w", "down").wait(0.5)
    assert s.top.playback.view.sides[0].by_member == (1, 0)
    answers = [len(profile_of(s, name).answers) for name in ("Ada", "Bo", "Cai", "Us")]
    assert answers == [1, 1, 2, 0]
    s.press("esc").choose("finish").press("right", "enter").wait(1)
    assert "Ada | 1 | Bo | 0" in s.words()


def test_aloud_nobody_is_asked_and_the_explanation_is_one_key_away(sit):
    match = krig_match(PILES, mode=Classic())
    s = sit(match).press("space").wait(1).press("space").wait(3).press("h")
    assert (match.replies, s.scene) == ([], "Explaining")
    assert "hundredths" in s.words()


def test_in_quick_draw_a_wrong_first_answer_hands_the_points_over(sit):
    s = sit(krig_match(PILES, mode=QuickDraw())).press("space", "w", "down").wait(0.5)
    assert [score.earned for score in s.top.match.scores()] == [0, 1000]
    assert s.top.match.game.sides[0].cards == 8


def test_equal_points_share_a_rank(sit):
    match = krig_match(
        [f"{up} {'1 ' * 10} parrot" for up in ("0,3 0,5", "0,25 0,75")],
        ("Ada", "Bo"),
        QuickDraw(),
        AgreedLength(battles=2),
    )
    s = sit(match).press("space", "s").until(lambda: match.game.table).press("up").wait(3)
    board = high_scores(finish(s.store.results()))["quick_draw"]
    assert [(line.rank, line.score) for line in board] == [(1, 100), (1, 100)]


def test_a_double_click_on_start_turns_no_cards(sit):
    s = set_up(sit(), "quick_draw")
    start = next(control.rect for control in s.app.display.controls() if control.key == "start")
    s.click(start.center).wait(0.15).send(*click(start.center))
    assert (s.scene, s.top.match.game.table) == ("KrigTable", [])
    assert s.click(start.center).top.match.game.table


def test_a_double_click_on_a_card_leaves_the_verdict_in_sight(sit):
    s = sit(krig_match(PILES, ("Åse", the_parrot(Level.NORMAL)))).press("space").wait(0.5)
    card = dict(faces(s))["0,29"].center
    s.click(card).wait(0.15).send(*click(card))
    assert s.top.playback.moment is KrigBeat.VERDICT
    assert s.send(*tap("space")).top.playback.moment is KrigBeat.LIVE


@pytest.mark.parametrize("key", ["w", "s"])
def test_the_greater_card_is_crowned_whatever_was_called(sit, key):
    s = sit(krig_match(PILES, ("Åse", the_parrot(Level.NORMAL)))).press("space").wait(0.5)
    s.press(key).until(lambda: s.top.playback.verdict)
    crowns = [p.rect for p in s.loop.presenter.page().pieces if "crown" in p.art.args]
    assert [card for card, place in faces(s) if place.collidelistall(crowns)] == ["0,29"]


def test_the_key_that_turns_the_cards_is_not_offered_while_an_answer_is_due(sit):
    s = sit(krig_match(PILES))
    assert s.offers(Intent.GO)
    assert not s.press("space").offers(Intent.GO)


def test_in_a_war_the_cards_that_tied_are_dimmed(sit):
    s = sit(krig_match(WAR)).press("space", "a", "left").wait(3).press("space").wait(1)
    dimmed = [piece.rect for piece in s.loop.presenter.page().pieces if piece.art == SHADE]
    assert dimmed == [place for card, place in faces(s) if card == "1"]


def test_in_classic_a_teams_members_have_no_scores_to_show(sit):
    team = Player("Us", members=(Player("Ada"), Player("Bo")))
    assert not sit(krig_match(PILES, (team, "Cai"), Classic())).top.playback.view.sides[0].by_member


def test_a_low_pile_is_not_hidden_by_its_count(sit):
    team = Player("Us", members=(Player("Ada"), Player("Bo")))
    s = sit(krig_match(PILES, (team, "Cai")), text_scale=150)
    piles = [p.rect for p in s.loop.presenter.page().pieces if p.art.paint.__name__ == "krig_back"]
    assert piles and all(place.collidelist(piles) < 0 for _, place in s.texts())


def test_finishing_early_is_asked_about_and_the_safe_answer_comes_first(sit):
    match = krig_match(("2 1 3", "1 2 4"))
    s = sit(match).press("space", "s", "down").wait(2).press("esc").choose("finish").press("enter")
    assert (s.scene, match.finished) == ("Pause", False)
