from dataclasses import replace

import pygame
import pytest

from game.players import Level
from game.rage.rules.cards import Bid, parse_card
from game.rage.rules.options import Bidding
from game.task import finish
from saves.records import match_text
from tests.screens.samples import played_on, rage_match

ALONE = {"levels": (None, Level.NORMAL), "hand_sizes": (2,)}


def moves(match):
    return " ".join(map(str, match.game.round.moves))


def pixels(driver):
    return pygame.image.tobytes(driver.picture(), "RGB")


def card(text):
    return parse_card(text), 0


@pytest.mark.parametrize("people", [1, 3])
def test_from_the_menu_to_the_scoreboard_by_keys(sit, people):
    s = sit().press("right", "enter")
    s.choose("short")
    for seat in range(1, people):
        s.go_to(("seat", seat)).press(*["left"] * seat)
    s.choose("start")
    match = s.top.match
    assert len(match.people) == people
    sheets = 0
    for _ in range(1000):
        if s.scene == "Standings":
            break
        sheets += s.scene == "Sheet"
        s.press("enter").wait(0.6)
    assert sheets == 5
    assert match.players[match.game.winners()[0]].name in s.words().partition(" win")[0]
    [result] = finish(s.store.results())
    assert list(result.result.winners) == match.game.winners()
    assert not s.store.has_unfinished()
    s.wait(1).press("enter")
    assert (s.top.match.players, s.top.game.sheet) == (match.players, ())
    s.press("esc").choose("save_and_leave").choose("scores")
    assert "✓" in s.words()


def test_a_whole_game_by_mouse(sit):
    s = sit().click_on("Rage").click_on("10 rounds").click_on("Start")
    for _ in range(1000):
        if s.scene == "Standings":
            break
        focus = [
            c.rect for c in s.app.display.controls() if c.key == s.top.focus and c.key is not None
        ]
        s.click((focus[0].x + 5, focus[0].centery) if focus else (500, 200)).wait(0.6)
    assert len(finish(s.store.results())) == 1


def test_an_illegal_card_is_refused_with_the_reason(sit):
    match = rage_match(["A", "B"], "R5 G1 G2 R2 B0", "bid1 bid1 R5", hand_sizes=(2,))
    s = sit(match).wait(0.6).press("space").choose(card("G1"))
    assert "You hold red, so you must follow suit." in s.words()
    assert moves(match) == "bid1 bid1 R5"


@pytest.mark.parametrize("first", [Level.NORMAL, None], ids=["alone", "open hands"])
def test_the_focus_starts_on_a_card_that_may_be_played(sit, first):
    match = rage_match("AB", "G1 Y2 G2 G9 G3 B2 B0", "bid0 bid0", [first], hand_sizes=(3,))
    s = sit(replace(match, open_hands=True))
    if first is None:
        s.press("enter")
    assert s.wait(3).top.focus == card("G9")


def test_a_barred_bid_is_refused_with_the_reason(sit):
    match = rage_match(["A", "B"], "", "bid1", hand_sizes=(2,), bidding=Bidding.UNEVEN)
    s = sit(match).wait(0.6).press("space", "1", "enter")
    assert "may not make the bids add up to 2" in s.words()
    assert moves(match) == "bid1"


def test_ten_is_typed_as_one_and_zero(sit):
    s = sit(rage_match(["A", "B"], levels=ALONE["levels"])).press("1", "0")
    assert s.top.focus == Bid(10)
    assert s.press("0").top.focus == Bid(0)


def test_naming_a_jokers_suit_can_be_cancelled(sit):
    match = rage_match(["A", "B"], "JK G3 R1 B7 Y0", "bid1 bid0", **ALONE)
    s = sit(match).choose(card("JK"))
    assert "Name a suit" in s.words()
    assert "Name a suit" not in s.press("back").words()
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


def test_space_hurries_but_never_plays_and_other_keys_are_not_lost(sit):
    s = sit().press("right", "enter", "enter")
    assert s.top.playing
    s.press("3", "space", "space")
    assert (s.top.playing, s.top.focus, moves(s.top.match)) == (False, Bid(3), "")


def test_enter_in_an_animation_makes_only_a_move_that_was_in_focus(sit):
    s = sit().press("right", "enter", "enter", "enter")
    assert (s.top.playing, moves(s.top.match)) == (False, "")
    match = rage_match("AB", "G9 G1 G8 G2 G7 G3 B0", "bid0 bid0", **ALONE | {"hand_sizes": (3,)})
    s = sit(match).press("enter").until(lambda: len(match.game.round.tricks) == 1)
    s.press("right", "enter")
    assert moves(match).endswith("G9")


def test_a_hint_and_a_take_back_mark_the_result(sit):
    match = rage_match(["A", "B"], **ALONE)
    s = sit(match).press("h")
    assert "Coach: bid" in s.words() and "%" in s.words()
    s.press("enter").wait(2).press("u")
    assert (moves(match), match.hints, match.take_backs) == ("", 1, 1)
    s.until(lambda: s.press("enter").scene == "Standings")
    assert finish(s.store.results())[0].result.marks == ("helped",)


def test_hints_can_be_off_and_people_cannot_take_back(sit):
    match = replace(rage_match(["A", "B"], "", "bid0"), hints_allowed=False)
    s = sit(match).wait(0.6).press("space", "u", "h")
    assert "Hints are off" in s.words()
    assert (moves(match), match.hints) == ("bid0", 0)


def test_a_computer_player_takes_over_a_seat(sit):
    match = rage_match(["A", "B", "C"])
    sit(match).press("esc").choose("stand_ins").press("right", "back", "esc").wait(2)
    assert match.people == [1, 2]
    assert len(match.game.round.moves) == 1


def test_a_resumed_game_is_the_same_game_with_its_hands_hidden(sit):
    match = played_on(rage_match(["A", "B", "C"]), 7)
    sit(match).wait(0.6).press("space").close()
    s = sit().press("enter", "enter")
    assert match_text(s.top.match) == match_text(match)
    assert s.top.view().hand == ()


def test_the_tie_break_is_explained(sit):
    match = rage_match(["A", "B"], "-5 -5 B0", "bid1 bid0 -5 -5", hand_sizes=(1, 1))
    match.game.deal([parse_card(text) for text in ("+5", "NT", "B0")])
    for _ in range(4):
        match.game.apply(match.game.round.legal_moves()[0])
    assert "Level on 11 points, so exact bids decide: 2 against 1." in sit(match).words()


class TestSecrets:
    def test_the_curtain_ignores_keys_for_half_a_second(self, sit):
        s = sit(rage_match(["A", "B"])).wait(0.6).press("space", "enter").wait(0.3)
        assert s.press("space", "enter").top.view().hand == ()
        assert s.wait(0.3).press("space").top.view().seat == 1

    @pytest.mark.parametrize("leave", ["esc", "f1", "tab", "focus"])
    def test_the_hand_is_hidden_at_once_and_stays_so(self, sit, leave):
        def frames(deck):
            s = sit(rage_match("AB", deck, hand_sizes=(1,))).wait(0.6).press("space")
            screen = s.picture()
            revealed = screen.get_buffer().raw
            s.send(pygame.Event(pygame.WINDOWFOCUSLOST)) if leave == "focus" else s.press(leave)
            s.loop.draw(screen)  # one frame, with no time for a transition
            return revealed, screen.get_buffer().raw, pixels(s.press("back"))

        first, second = frames("R1 G2 B0"), frames("Y9 G2 B0")
        assert [a == b for a, b in zip(first, second, strict=True)] == [False, True, True]

    @pytest.mark.parametrize("bidding", [Bidding.HIDDEN, Bidding.SECRET])
    @pytest.mark.parametrize("levels", [(), (Level.EASY, Level.EASY)], ids=["people", "alone"])
    @pytest.mark.parametrize("keys", [(), ("space",), ("space", "h"), ("tab",)])
    def test_hidden_cards_and_bids_change_no_pixel(self, sit, bidding, levels, keys):
        def seen(deck, bids):
            match = rage_match("ABC", deck, bids, levels, hand_sizes=(2,), bidding=bidding)
            return pixels(sit(match).wait(0.6).press(*keys))

        first = seen("R1 G2 Y5 R3 JK Y6 B0 P1", "bid0 bid0")
        assert seen("+5 P9 Y5 NT O2 Y6 B0 G7", "bid2 bid1") == first
        if keys != ("tab",):
            assert seen("R1 G2 Y5 R3 JK Y6 B1 P1", "bid0 bid0") != first

    @pytest.mark.parametrize("keys", [["h"], ["right", "enter"]], ids=["hint", "joker"])
    @pytest.mark.parametrize("leave", ["esc", "focus"])
    def test_what_was_said_about_a_hand_is_hidden_with_it(self, sit, keys, leave):
        def seen(deck, keys):
            s = sit(rage_match("AB", deck, "bid0 bid0", hand_sizes=(2,))).wait(0.6)
            s.press("space", *keys)
            if leave == "focus":
                return pixels(s.send(pygame.Event(pygame.WINDOWFOCUSLOST)))
            return pixels(s.press("esc", "esc"))

        assert seen("R1 G2 JK G4 B0", keys) == seen("Y7 G2 P3 G4 B0", [])

    def test_secret_bids_stay_hidden_during_play(self, sit):
        def seen(bids):
            deck, rules = "R1 G2 R3 G4 R5 G6 B0", {"hand_sizes": (3,), "bidding": Bidding.SECRET}
            return pixels(
                sit(rage_match("AB", deck, f"{bids} R1 G2", **rules)).wait(0.6).press("space")
            )

        assert seen("bid1 bid0") == seen("bid1 bid3") != seen("bid2 bid0")
