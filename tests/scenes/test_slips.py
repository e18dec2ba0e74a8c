"""A child's slips, at the real tables. Gamepads and the name dialog have tests of their own."""

from random import Random

import pygame
import pytest

from game.krig.duel.dealing import FIRST_DECK, new_duel
from game.players import Level, Player
from scenes.routes import Route
from tests.driver import click, key_event, tap
from tests.screens.samples import krig_match, rage_match

DECK = "JK G10 Y15 G1 B2 G2 B5 O3 O9 R0"
GAPS = pytest.mark.parametrize("gap", [0, 0.12, 0.45])


@pytest.fixture
def curtain(sit):
    """Ada is to lead, and holds a Joker."""
    match = rage_match(["Ada", "Bo", "Cai"], DECK, "bid1 bid1 bid0", hand_sizes=(3, 2))
    return sit(match, size=(1280, 720)).wait(1)


def played(s):
    return [str(move) for move in s.top.match.game.round.moves[3:]]


def place_of(s, card):
    controls = s.app.display.controls()
    return next(c.rect for c in controls if str(getattr(c.key, "card", "")) == card)


def hammer(s, key, taps, gap):
    for _ in range(taps):
        s.send(*tap(key)).wait(gap)
    return s


@GAPS
def test_enter_twice_shows_the_hand(curtain, gap):
    hammer(curtain, "enter", 2, gap)
    assert (curtain.top.shows_secrets, played(curtain)) == (True, [])


@GAPS
def test_a_double_click_on_the_curtain_shows_the_hand(curtain, gap):
    over_a_card = place_of(curtain.press("enter"), "G1").center
    curtain.press("back").mean(*click(over_a_card)).wait(gap).send(*click(over_a_card))
    assert (curtain.top.shows_secrets, played(curtain)) == (True, [])


@GAPS
def test_a_double_click_on_a_joker_offers_the_suits(curtain, gap):
    joker = place_of(curtain.press("enter"), "JK")
    for spot in joker.move(0, 5).midtop, joker.center:
        curtain.mean(*click(spot)).wait(gap).send(*click(spot))
        assert curtain.top.seating.turn.naming and played(curtain) == []
        curtain.press("back")


def test_one_who_picks_a_card_plays_it_with_no_wait(curtain):
    for key in "enter", "right", "enter":
        curtain.send(*tap(key)).wait(0.08)
    assert len(played(curtain)) == 1


@GAPS
@pytest.mark.parametrize("key", ["space", "enter"])
def test_hurrying_the_computer_shows_no_hand_and_plays_no_card(sit, key, gap):
    levels = Level.EASY, Level.EASY, None, None
    match = rage_match("ABCD", levels=levels, hand_sizes=(3,))
    s = hammer(sit(match), key, 40, gap)
    assert (bool(s.top.seating.turn), s.top.shows_secrets) == (True, False)
    assert len(match.game.round.moves) == 2


@GAPS
@pytest.mark.parametrize("key", ["space", "enter", "back"])
def test_hurrying_the_last_trick_stops_at_the_score_sheet(sit, key, gap):
    levels = None, Level.EASY, Level.EASY
    match = rage_match("ABC", "G1 G2 G3 R0", "bid0 bid0 bid1", levels, hand_sizes=(1, 1))
    assert hammer(sit(match), key, 40, gap).scene == "Sheet"


def test_alt_enter_is_full_screen_and_plays_no_card(curtain):
    curtain.press("enter", "right").mean(*tap("enter", mod=pygame.KMOD_LALT))
    assert (curtain.store.settings.full_screen, played(curtain)) == (True, [])


def test_cmd_w_is_no_answer_and_cmd_m_does_not_mute(sit):
    match = krig_match(("1 2", "2 1"))
    s = sit(match).press("space")
    s.mean(*tap("w", mod=pygame.KMOD_LGUI), *tap("m", mod=pygame.KMOD_LGUI))
    assert (match.replies, s.store.settings.muted) == ([], False)


def test_an_answer_right_after_turning_the_cards_counts_for_both_sides(sit):
    match = krig_match(("1 2", "2 1"))
    sit(match).wait(1).send(*tap("space"), *tap("w"), *tap("up"))
    assert [reply.side for reply in match.replies] == [0, 1]


def test_bounds_are_typed_on_azerty_while_the_other_side_presses_its_keys(sit):
    match = krig_match(("0,5 2", "~0,73:4 1"))
    s = sit(match).press("space").wait(0.5)
    for digits in "725", "734":
        s.send(*tap("m", unicode=","))
        for digit, others in zip(digits, "wda", strict=True):
            s.send(*tap(digit), *tap(others))
        s.send(*tap("enter"))
    assert [reply.answer.right for reply in match.replies] == [True]
    assert not s.store.settings.muted


@GAPS
@pytest.mark.parametrize("key", ["enter", "w"])
def test_hammering_in_a_duel_plays_one_card(sit, key, gap):
    players = [Player("Ada"), Player("Bo", Level.EASY)]
    match = new_duel(players, FIRST_DECK, Random(0), first_lead=0)
    hammer(sit(match).wait(5), key, 40, gap)
    assert len(match.duel.moves) == 3  # her lead, the answer, and the computer's lead


def press_steadily(s, period, presses=20):
    """For each press of Enter: whether it acted, its context, and whether a notice showed."""
    seen, acted, press = [], [], s.loop.input.press
    s.loop.input.press = lambda meant: (acted.append(meant), press(meant))
    for _ in range(presses):
        context, before = s.top.input_context(None), (len(acted), s.top)
        s.send(key_event("enter")).wait(0.08).send(key_event("enter", pygame.KEYUP))
        seen.append(((len(acted), s.top) != before, context, s.app.words("held_back") in s.words()))
        s.wait(period - 0.12)
    return seen


@pytest.mark.parametrize("period", [0.25, 0.4, 0.5])
@pytest.mark.parametrize("route", [Route.SETTINGS, Route.RULES, Route.PLAYERS, Route.COLLECTION])
def test_steady_enter_always_acts_where_nothing_is_at_stake(sit, route, period):
    s = sit()
    s.app.stack.open(route)
    assert [acted for acted, _, _ in press_steadily(s, period)] == [True] * 20


@pytest.mark.parametrize("period", [0.25, 0.4, 0.5])
def test_steady_enter_from_the_menu_acts_until_a_table_says_what_to_do(sit, period):
    s = sit().press("right")
    seen = press_steadily(s, period)
    assert s.top.match_in_play() and sum(acted for acted, _, _ in seen) >= 2
    assert all(acted or (context.guarded and told) for acted, context, told in seen)
    assert seen[-1][2]
