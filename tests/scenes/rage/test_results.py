from dataclasses import replace

import pytest
from pygame.mask import from_threshold

from assets.art.figures import SEAT_COLOURS
from game.task import finish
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
