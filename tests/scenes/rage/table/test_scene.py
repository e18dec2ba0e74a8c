from dataclasses import replace
from itertools import groupby

import pytest

from game.players import Level, Player
from game.rage.match import Hands, RageMatch
from game.rage.rules.cards import Bid, parse_card
from game.rage.rules.game import RageGame
from game.rage.rules.options import Bidding, Rules
from game.task import finish
from saves.records import match_text
from scenes.routes import Route
from tests.driver import click, tap
from tests.scenes.rage.tables import ALONE, card, kept, moves, pieces, seen_cards
from tests.screens.samples import played_on, rage_match


@pytest.mark.parametrize("people", [1, 3])
def test_from_set_up_to_a_rematch_by_keys(sit, people):
    s = sit()
    s.app.stack.open(Route.RAGE_SETUP)
    s.go_to("most_cards").press("right", "right")
    for seat in range(1, people):
        s.go_to(("seat", seat)).press(*["left"] * seat)
    s.choose("start")
    match = s.top.match
    assert len(match.people) == people
    sheets = 0
    for _ in range(1000):
        if s.scene == "Ending":
            break
        sheets += s.scene == "Sheet"
        s.press("enter").wait(0.6)
    assert sheets == 2
    assert match.players[match.game.winners()[0]].name in s.words().partition(" win")[0]
    [result] = finish(s.store.results())
    assert list(result.result.winners) == match.game.winners()
    assert not s.store.unfinished()
    s.wait(2).press("enter")
    assert (s.top.match.players, s.top.match.game.sheet) == (match.players, ())
    assert s.top.view().dealer == (match.game.rules.first_dealer + 1) % 4


def test_a_whole_game_by_mouse(sit):
    s = sit()
    s.app.stack.open(Route.RAGE_SETUP)
    s.click_on("Length").click_on("Length").click_on("Start")
    for _ in range(1000):
        if s.scene == "Ending":
            break
        focus = [
            c.rect for c in s.app.display.controls() if c.key == s.top.focus and c.key is not None
        ]
        s.click((focus[0].x + 5, focus[0].centery) if focus else (500, 200)).wait(0.6)
    assert len(finish(s.store.results())) == 1


def test_an_illegal_card_is_refused_with_the_reason(sit):
    match = rage_match(["A", "B"], "R5 G1 G2 R2 B0", "bid1 bid1 R5", hand_sizes=(2,))
    s = sit(match).wait(0.6).press("enter", "2")
    assert "You hold red, so you must follow suit." in s.words()
    assert moves(match) == "bid1 bid1 R5"


@pytest.mark.parametrize("first", [Level.NORMAL, None], ids=["alone", "open hands"])
def test_the_focus_starts_on_a_card_that_may_be_played(sit, first):
    match = rage_match("AB", "G1 Y2 G2 G9 G3 B2 B0", "bid0 bid0", [first], hand_sizes=(3,))
    s = sit(kept(match, Hands.OPEN))
    if first is None:
        s.press("enter")
    assert s.wait(3).top.focus == card("G9")


def test_a_barred_bid_is_refused_with_the_reason(sit):
    match = rage_match(["A", "B"], "", "bid1", hand_sizes=(2,), bidding=Bidding.UNEVEN)
    s = sit(match).wait(0.6).press("enter", "1", "enter")
    assert "may not make the bids add up to 2" in s.words()
    assert moves(match) == "bid1"


def test_ten_is_typed_as_one_and_zero(sit):
    s = sit(rage_match(["A", "B"], levels=ALONE["levels"])).press("1", "0")
    assert s.top.focus == Bid(10)
    assert s.press("0").top.focus == Bid(0)


def test_a_bids_digit_twice_makes_the_bid_as_a_cards_does(sit):
    match = rage_match("AB", levels=ALONE["levels"])
    s = sit(match).press("2", "3")
    assert moves(match) == ""
    s.press("3")
    assert moves(match) == "bid3"


def test_naming_a_jokers_suit_can_be_cancelled(sit):
    match = rage_match(["A", "B"], "JK G3 R1 B7 Y0", "bid1 bid0", **ALONE)
    s = sit(match).choose(card("JK"))
    assert "Name your Joker" in s.words()
    assert "Name your Joker" not in s.press("back").words()
    assert moves(match) == "bid1 bid0"
    s.press("enter", "right", "enter")
    assert moves(match) == "bid1 bid0 JK:O"


def test_the_last_card_plays_itself_unless_it_is_a_joker(sit):
    match = rage_match(["A", "B", "C"], "R1 JK R2", "bid0 bid0 bid0", hand_sizes=(1,))
    sit(match).wait(10)
    assert moves(match) == "bid0 bid0 bid0 R1"


def test_a_trick_says_why_it_was_won_and_can_be_seen_again(sit):
    match = rage_match(["A", "B"], "R5 B1 G2 Y2 G3 Y3 B0", "bid1 bid1 R5 B1", hand_sizes=(3,))
    assert "B takes the trick: highest trump" in sit(match).press("l").words()


def test_the_last_trick_shows_its_own_suit_and_trump(sit):
    deck, played = "R5 NT G2 Y2 G3 Y3 B0 P1", "bid1 bid1 R5 NT G2"
    s = sit(rage_match("AB", deck, played, hand_sizes=(3,)))
    assert "Trump | purple | Suit | green" in s.words()
    assert "Trump | none | Suit | red" in s.press("l").words()


@pytest.mark.parametrize("key", ["space", "enter"])
def test_a_run_of_taps_only_hurries(sit, key):
    match = rage_match("AB", "G9 G1 G8 G2 G7 G3 B0", "bid0 bid0", **ALONE | {"hand_sizes": (3,)})
    s = sit(match).press("enter")
    for _ in range(12):
        s.send(*tap(key)).wait(0.1)
    assert (s.top.looking, bool(s.top.seating.turn), len(moves(match).split())) == (None, True, 4)


def test_space_never_plays_a_card_or_dismisses_the_score_pad(sit):
    match = rage_match("AB", "G9 G1 B0", "", **ALONE | {"hand_sizes": (1, 1)})
    s = sit(match).press("space", "space")
    assert moves(match) == ""
    s.press("enter")
    assert s.press(*["space"] * 20).scene == "Sheet"


def test_a_digit_that_hurries_is_not_lost(sit):
    match = rage_match("AB", levels=(Level.EASY, None))
    s = sit(match).until(lambda: moves(match))
    assert s.press("3").top.focus == Bid(3)


def test_a_double_click_on_a_joker_only_offers_the_suits(sit):
    match = rage_match("AB", "JK G3 R1 B7 Y0", "bid1 bid0", **ALONE)
    s = sit(match).wait(1)
    top = pieces(s, "hand")[1].rect.move(0, 9).midtop
    s.send(*click(top)).wait(0.1).send(*click(top))
    assert (moves(match), "Name your Joker" in s.words()) == ("bid1 bid0", True)


def test_each_card_has_a_key_that_raises_it_and_then_plays_it(sit):
    match = rage_match("AB", "G3 Y1 R1 Y2 B0", "bid1 bid0", **ALONE)
    s = sit(match).press("1", "2")
    assert (s.top.focus, moves(match)) == (card("G3"), "bid1 bid0")
    s.press("2")
    assert moves(match) == "bid1 bid0 G3"


def test_a_raised_card_drops_when_the_turn_ends(sit):
    s = sit(rage_match("AB", "G3 Y1 G4 Y2 G5 Y3", "bid1 bid0", **ALONE | {"hand_sizes": (3,)}))
    assert len({piece.rect.y for piece in pieces(s, "hand")}) == 2
    assert len({piece.rect.y for piece in pieces(s.press("enter"), "hand")}) == 1


def test_a_chosen_trump_is_named_at_the_table(sit):
    match = rage_match("AB", "CT G3 R1 B7 Y0", "bid1 bid0", change_trump="chosen", **ALONE)
    s = sit(match).choose(card("CT"))
    assert "Name the new trump" in s.words() and seen_cards(s) == "R1 CT"
    s.press("right", "enter")
    assert moves(match) == "bid1 bid0 CT:R"


def test_the_sorting_is_chosen_and_remembered(sit):
    match = rage_match("AB", "Y9 G1 B5 G2 R2 G3 +5 G4 B0", **ALONE | {"hand_sizes": (4,)})
    s = sit(match)
    orders = [seen_cards(s), seen_cards(s.press("o")), seen_cards(s.press("o"))]
    assert orders == ["Y9 R2 B5 +5", "B5 Y9 R2 +5", "R2 B5 Y9 +5"]
    s.close()
    assert seen_cards(sit(match)) == "R2 B5 Y9 +5"


@pytest.mark.parametrize("allowed", [True, False])
def test_the_cards_that_are_out_are_listed_if_the_game_allows(sit, allowed):
    match = rage_match("AB", "R15 R13 Y2 Y3 B11", "bid1 bid0 R15 R13", **ALONE)
    words = sit(replace(match, card_list=allowed)).press("c").words()
    assert ("13 | 15 | 11" in words) == allowed


def test_each_plate_says_how_its_bid_is_going(sit):
    deck, played = "R9 R1 R2 G1 G2 G3 Y1 Y2 Y3", "bid3 bid0 bid3 R9 R1 R2"
    words = sit(rage_match("ABC", deck, played, hand_sizes=(3,))).words()
    assert "A | 1/3 | needs 2" in words and "B | 0/0 | no more" in words and "0/3 | bust" in words


def test_a_stolen_trick_a_met_bid_and_a_bust_are_staged_and_the_robot_reacts(sit):
    levels = Level.EASY, None
    match = rage_match("AB", "R9 B1 R8 B2 B0", "bid2 bid1 R9", levels, hand_sizes=(2,))
    s, seen = sit(match), ""
    calm = s.top.reactions.face(0)
    s.press("enter").wait(0.4)
    assert s.top.reactions.face(0) != calm
    for _ in range(20):
        seen += s.wait(0.25).words()
    assert all(words in seen for words in ("Stolen!", "Hey! I needed that!", "Bust!", "No more!"))


def test_a_hint_for_a_bid_raises_the_cards_that_it_counts_on(sit):
    s = sit(rage_match("AB", "B15 G3 R0 G4 G0 G5 B0", **ALONE | {"hand_sizes": (3,)}))
    level = pieces(s, "hand")[0].rect.y
    raised = {piece.key[2].card for piece in pieces(s.press("h"), "hand") if piece.rect.y < level}
    assert parse_card("B15") in raised
    assert raised == set(s.top.seating.turn.advice.counted)


def test_a_hint_follows_a_change_of_language(sit):
    s = sit(rage_match("AB", **ALONE), language=None)
    s.app.change_setting("language", "en")
    assert "Coach: bid" in s.press("h").words()
    s.press("esc").app.change_setting("language", "nb")
    assert "Treneren: melding" in s.press("esc").words()


def test_a_hint_and_a_take_back_mark_the_result(sit):
    match = rage_match(["A", "B"], **ALONE)
    s = sit(match).press("h")
    assert "Coach: bid" in s.words() and "%" in s.words()
    s.press("enter").wait(2).press("u")
    assert (moves(match), match.hints, match.take_backs) == ("", 1, 1)
    s.until(lambda: s.press("enter").scene == "Ending")
    assert finish(s.store.results())[0].result.marks == ("helped",)


def test_hints_are_set_for_each_person(sit):
    match = replace(rage_match("AB", hand_sizes=(2,)), no_hints={0})
    s = sit(match).wait(0.6).press("enter", "h")
    assert "Hints are off" in s.words() and not match.hints
    assert "Coach: bid" in s.press("enter").wait(1).press("enter", "h").words()


def test_a_computer_player_takes_over_a_seat(sit):
    match = rage_match(["A", "B", "C"])
    sit(match).press("esc").choose("stand_ins").press("right", "back", "esc").wait(2)
    assert match.people == [1, 2]
    assert len(match.game.round.moves) == 1


def test_a_resumed_game_is_the_same_game_with_its_hands_hidden(sit):
    match = played_on(rage_match(["A", "B", "C"]), 7)
    sit(match).wait(0.6).press("enter").close()
    s = sit()
    s.app.stack.open(Route.SAVED_GAMES)
    s.wait(0.1).press("enter")
    assert match_text(s.top.match) == match_text(match)
    assert seen_cards(s) == ""


def test_the_tie_break_is_explained(sit):
    match = rage_match(["A", "B"], "-5 -5 B0", "bid1 bid0 -5 -5", hand_sizes=(1, 1))
    match.game.deal([parse_card(text) for text in ("+5", "NT", "B0")])
    for _ in range(4):
        match.game.apply(match.game.round.legal_moves()[0])
    assert "Level on 11 points, so exact bids decide: 2 against 1." in sit(match).words()


def test_dealt_backs_slide_under_every_face_and_trump_is_not_yet_called_none(sit):
    players = [Player("A"), Player("B", Level.EASY)]
    s = sit(RageMatch(players, RageGame(2, Rules((5,))))).wait(0.1)
    kinds = [p.key[0] for p in s.loop.presenter.page().pieces if isinstance(p.key, tuple)]
    assert [kind for kind, _ in groupby(kinds)] == ["deal", "seat", "hand"]
    assert s.app.words("rage.no_trump") not in s.words().split(" | ")
