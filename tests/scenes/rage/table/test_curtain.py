from collections import Counter
from random import Random

import pygame
import pytest

from game.players import Level, Player
from game.rage.match import Hands, NextRound, RageMatch
from game.rage.rules.game import RageGame
from game.rage.rules.options import Bidding, Rules
from scenes.engine.keys import Intent, Press
from scenes.rage.hand import PersonsTurn
from scenes.rage.seating import Curtain
from tests.driver import click, tap
from tests.scenes.rage.tables import kept, moves, pieces, pixels, seen_cards
from tests.screens.samples import rage_match

THREE = {"deck": "R1 R2 R9 G1 G2 G3 Y1 Y2 Y3 B0", "hand_sizes": (3,)}
BIDS = "bid0 bid0 bid1"


def test_enter_twice_or_a_double_click_only_lifts_it(sit):
    for slip in tap("enter"), click((600, 500)):
        match = rage_match("ABC", moves=BIDS, **THREE)
        s = sit(match).wait(1).send(*slip).wait(0.1).send(*slip)
        assert (seen_cards(s), moves(match)) == ("Y1 R1 G1", BIDS)


def test_space_never_lifts_it_and_backspace_lowers_it(sit):
    s = sit(rage_match("ABC", moves=BIDS, **THREE))
    seen = [seen_cards(s.press(key)) for key in ("space", "enter", "back")]
    assert seen == ["", "Y1 R1 G1", ""]


def test_it_falls_as_soon_as_the_move_is_made(sit):
    s = sit(rage_match("ABC", moves=BIDS, **THREE)).press("enter", "enter")
    assert seen_cards(s) == "" and "B is next" in s.words()


@pytest.mark.parametrize("levels", [(), (None, None, None, Level.EASY)], ids=["people", "robot"])
def test_it_stays_up_for_one_who_moves_again(sit, levels):
    names = "ABCD"[: len(levels) or 3]
    deck = "R1 R2 R9 R3 G1 G2 G3 G4 Y1 Y2 Y3 Y4 B0" if levels else THREE["deck"]
    match = rage_match(names, deck, "bid0 " * len(names) + "R1 R2", levels, hand_sizes=(3,))
    s = sit(match).press("enter", "enter")
    for _ in range(24):
        assert seen_cards(s.wait(0.25)) == "Y3 G3"
    assert "C: Play any card." in s.words()


@pytest.mark.parametrize("robots", range(1, 7))
def test_it_is_up_as_a_turn_begins_just_when_the_same_person_moved_last(sit, robots):
    random, levels = Random(robots), [None, None, *[Level.EASY] * robots]
    scene, seen = sit().top, Counter()
    for _ in range(30):
        random.shuffle(levels)
        match = RageMatch(
            [Player(f"P{seat}", level) for seat, level in enumerate(levels)],
            RageGame(len(levels), Rules((10,))),
        )
        match.play(NextRound(), random)
        curtain, latest = Curtain(scene.app, scene.sound, match.view, match.people), None
        while len((view := match.view(match.to_move)).hand) > 1:
            if view.seat in match.people:
                curtain.begin(PersonsTurn(scene, view, print))
                seen[view.seat == latest, curtain.is_up(view.seat)] += 1
                curtain.takes(Press(Intent.CHOOSE))
                latest = view.seat
            match.play(random.choice(view.legal_moves))
            curtain.moved(match.view(None))
    assert set(seen) == {(True, True), (False, False)}


def test_it_is_not_lifted_for_a_rounds_last_card(sit):
    match = rage_match("ABC", "R1 JK R2", "bid0 bid0 bid0", hand_sizes=(1,))
    s = sit(match)
    for _ in range(8):
        assert "look away" not in s.wait(0.25).words()
    assert seen_cards(s) == "JK"
    s.press("enter", "enter").until(lambda: match.finished)


def test_whoever_lifts_it_sees_what_was_played_since_their_turn(sit):
    s = sit(rage_match("ABC", moves=f"{BIDS} R1 R2 R9 G3", **THREE)).press("enter")
    page = s.loop.presenter.page()
    tiles = [p for p in page.pieces if p.art.paint.__name__ == "tile"]
    assert [str(p.art.args[0]) for p in tiles] == ["R1", "R2", "R9", "G3"]
    assert all(s.top.seating.layout(page).trays[0].contains(p.rect) for p in tiles)


@pytest.mark.parametrize("hands", [Hands.CURTAIN, Hands.OPEN])
def test_the_plates_keep_their_places_and_the_hand_bears_its_owners_name(sit, hands):
    s, places = sit(kept(rage_match("ABC", moves=BIDS, **THREE), hands)), set()
    for name in "ABC":
        s.wait(1).press(*["enter"] * (hands is Hands.CURTAIN))
        (tray,) = s.top.seating.layout(s.loop.presenter.page()).trays.values()
        assert [t for t, rect in s.texts() if t in "ABC" and tray.contains(rect)] == [name]
        places.add(tuple(p.rect.center for p in pieces(s, "seat") if p.key[2] == "plate"))
        s.press("enter")
    assert len(places) == 1


@pytest.mark.parametrize("hands", [Hands.CURTAIN, Hands.CORNERS])
@pytest.mark.parametrize("seats", [["right"], ["down", "right"], ["right", "down", "right"]])
def test_handing_a_seat_to_the_computer_shows_nobodys_hand(sit, hands, seats):
    s = sit(kept(rage_match("AB"), hands))
    s.press(*["enter"] * (hands is Hands.CORNERS), "esc").choose("stand_ins")
    s.press(*seats, "back", "esc")
    for _ in range(8):
        assert seen_cards(s) == ""
        s.wait(0.25)


def test_a_table_that_the_people_have_left_offers_no_look_and_no_hint(sit):
    s = sit(rage_match("AB", levels=(Level.EASY, Level.EASY)))
    assert [s.offers(key) for key in (Intent.GO, Intent.CHOOSE, Intent.HINT)] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("leave", ["esc", "f1", "tab", "focus"])
def test_the_hand_is_hidden_at_once_and_stays_so(sit, leave):
    def frames(deck):
        s = sit(rage_match("AB", deck, hand_sizes=(1,))).press("enter")
        screen = s.picture()
        revealed = screen.get_buffer().raw
        s.send(pygame.Event(pygame.WINDOWFOCUSLOST)) if leave == "focus" else s.press(leave)
        s.loop.draw(screen)  # one frame, with no time for a transition
        return revealed, screen.get_buffer().raw, pixels(s.press("back"))

    first, second = frames("R1 G2 B0"), frames("Y9 G2 B0")
    assert [a == b for a, b in zip(first, second, strict=True)] == [False, True, True]


@pytest.mark.parametrize("bidding", [Bidding.HIDDEN, Bidding.SECRET])
@pytest.mark.parametrize("levels", [(), (Level.EASY, Level.EASY)], ids=["people", "alone"])
def test_hidden_cards_and_bids_change_no_pixel(sit, bidding, levels):
    def seen(deck, bids, keys=("space" if levels else "enter", "h", "tab")):
        s = sit(rage_match("ABC", deck, bids, levels, hand_sizes=(2,), bidding=bidding))
        return [pixels(s), *(pixels(s.press(key)) for key in keys)]

    first = seen("R1 G2 Y5 R3 JK Y6 B0 P1", "bid0 bid0")
    assert seen("+5 P9 Y5 NT O2 Y6 B0 G7", "bid2 bid1") == first
    assert seen("R1 G2 Y5 R3 JK Y6 B1 P1", "bid0 bid0", ()) != first[:1]


@pytest.mark.parametrize("keys", [["h"], ["right", "enter"]], ids=["hint", "joker"])
@pytest.mark.parametrize("leave", ["esc", "focus"])
def test_what_was_said_about_a_hand_is_hidden_with_it(sit, keys, leave):
    def seen(deck, keys):
        s = sit(rage_match("AB", deck, "bid0 bid0", hand_sizes=(2,))).press("enter", *keys)
        if leave == "focus":
            return pixels(s.send(pygame.Event(pygame.WINDOWFOCUSLOST)))
        return pixels(s.press("esc", "esc"))

    assert seen("R1 G2 JK G4 B0", keys) == seen("Y7 G2 P3 G4 B0", [])


def test_secret_bids_stay_hidden_during_play(sit):
    def seen(bids):
        deck, rules = "R1 G2 R3 G4 R5 G6 B0", {"hand_sizes": (3,), "bidding": Bidding.SECRET}
        return pixels(sit(rage_match("AB", deck, f"{bids} R1 G2", **rules)).press("enter"))

    assert seen("bid1 bid0") == seen("bid1 bid3") != seen("bid2 bid0")
