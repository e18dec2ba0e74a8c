from dataclasses import replace
from datetime import date
from random import Random

import pytest
from pygame.mask import from_threshold

from assets.art.figures import SEAT_COLOURS
from game.arcade.day import DayRage
from game.rage.ladder.match import new_match
from game.rage.ladder.rungs import RUNGS
from game.task import finish
from scenes.rage.review import HabitReport
from scenes.rage.score_pad import spread
from tests.game.rage.rules.test_round import play
from tests.screens.samples import played_on, rage_match


def hands_dealt(match):
    game = match.game
    return [game.rewound(number, 0).round.hands for number in range(len(game.rounds))]


def finished():
    return played_on(rage_match("ABC", "R1 G2 Y3 B4 P5 O6", hand_sizes=(2, 1)), 99)


def test_the_pad_shows_every_rounds_bid_tricks_fives_and_running_total(sit):
    match = rage_match("AB", "R9 +5 B0", "bid1 bid1 R9 +5", hand_sizes=(1, 1, 1))
    match.game.deal([])
    words = sit(replace(match, game=play(match.game, "bid0 bid1 Y0 Y1"))).press("tab").words()
    assert "1 | 1 | 1 | +5 | 16 | 1 | 0 | −5 | 1 | 1 | 1 | 27 | 0 | 0 | 5 | 1 |" in words


def test_labels_keep_their_order_and_stay_apart_where_lines_end_together():
    assert spread([50, 50, 52, 200], 30, 0, 300) == [50, 80, 110, 200]
    assert spread([290, 295, 300], 30, 0, 300) == [240, 270, 300]


def test_each_label_on_the_chart_is_tied_to_its_own_players_line(sit):
    match = finished()
    page = sit(match, size=(1280, 720)).wait(2).choose("sheet").loop.presenter.page()
    [lines] = [p.art.args[0] for p in page.pieces if p.art.paint.__name__ == "_lines"]
    threads = [n for n, p in enumerate(page.pieces) if p.art.paint.__name__ == "_thread"]
    names = {page.pieces[n].art.args[0]: page.pieces[n + 3].art.args[0].lines[0] for n in threads}
    assert [names[colour] for colour, _ in lines] == ["A", "B", "C"]
    best_first = [name for line in match.game.standings() for name in "ABC"[line.seats[0]]]
    assert list(names.values()) == best_first


@pytest.mark.parametrize(("button", "seats_on"), [("same_cards", 0), ("other_seat", 1)])
def test_the_same_cards_are_played_again_and_the_result_is_marked(sit, button, seats_on):
    old = finished()
    s = sit(old).wait(2).choose(button)
    again = s.top.match
    s.until(lambda: s.press("enter").scene == "Ending")
    moved_on = [[hands[(seat - seats_on) % 3] for seat in range(3)] for hands in hands_dealt(old)]
    assert hands_dealt(again) == moved_on
    assert finish(s.store.results())[0].result.marks == ("same_cards",)
    assert "the cards of an earlier game" in s.words()
    assert again.rematch().marks == set()


def test_lines_that_run_together_in_the_chart_all_show(sit):
    match = rage_match(
        "ABCD", "R1 R2 R3 R9 B0", "bid0 bid0 bid0 bid0 R1 R2 R3 R9", hand_sizes=(1, 1)
    )
    pieces = sit(match, size=(1280, 720)).press("tab").loop.presenter.page().pieces
    [chart] = [piece for piece in pieces if piece.art.paint.__name__ == "_lines"]
    drawn = chart.art.paint(*chart.art.args, chart.rect.size)
    middle = drawn.subsurface(chart.rect.width // 4, 0, chart.rect.width // 2, chart.rect.height)
    assert all(from_threshold(middle, colour, (4, 4, 4)).count() for colour in SEAT_COLOURS[:4])


def in_teams(**rules):
    moves, teams = "bid0 bid0 bid0 bid1 R1 R2 R3 R9", ((0, 2), (1, 3))
    names = "Ann", "Bo", "Cai", "Di"
    return rage_match(names, "R1 R2 R3 R9 B0", moves, hand_sizes=(1, 1), teams=teams, **rules)


def places_of_texts(s):
    pieces = s.loop.presenter.page().pieces
    texts = (p for p in pieces if p.art.args and hasattr(p.art.args[0], "lines"))
    return {" ".join(piece.art.args[0].lines): piece.rect for piece in texts}


def test_a_teams_total_stands_under_its_own_players_and_counts_their_head_start(sit):
    at = places_of_texts(sit(in_teams(head_start=(0, 0, 15, 0))).press("tab"))
    order = "Ann", "Team total: 35", "Cai", "Bo", "Team total: 21", "Di"
    assert sorted(order, key=lambda text: at[text].centerx) == list(order)
    assert at["Ann"].right <= at["Head start"].x < at["15"].x < at["Bo"].x


def test_the_chart_has_a_line_for_each_team_which_begins_at_its_head_start(sit):
    s = sit(in_teams(head_start=(0, 0, 15, 0)), size=(1280, 720)).press("tab")
    pieces = s.loop.presenter.page().pieces
    [lines] = [p.art.args[0] for p in pieces if p.art.paint.__name__ == "_lines"]
    assert [[round(40 * y) for _, y in points] for _, points in lines] == [[15, 35], [0, 21]]


def test_the_plates_show_a_head_start_and_do_not_call_a_bid_of_nothing_made(sit):
    match = rage_match("AB", "R9 R1 G9 G1 B0", "bid0 bid1", hand_sizes=(2,), head_start=(0, 15))
    words = sit(match).words()
    assert "15\N{NO-BREAK SPACE}pt" in words and "no more" in words and "made" not in words


def test_rungs_and_the_days_deal_count_for_the_costliest_habit(sit):
    s = sit()
    ada = s.store.players.named("Ada")
    for match in new_match(RUNGS[0], [ada], Random(0)), DayRage.dealt(date(2027, 1, 31), ada):
        s.store.save(played_on(match, 999))
    s.app.stack.push(HabitReport(s.app, replace(finished(), players=[ada] * 3), print))
    s.until(lambda: "Finish" in s.words())
    assert "Finish 1 more game" in s.words()
