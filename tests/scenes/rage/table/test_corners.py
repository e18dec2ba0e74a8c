import pygame
import pytest

from game.players import Level
from game.rage.match import Hands
from game.rage.rules.options import Bidding, teams_seated_apart
from scenes.engine.page import Frame
from scenes.rage.layout import TwoCorners
from tests.driver import click, tap
from tests.scenes.rage.tables import kept, moves, pieces, seen_cards
from tests.screens.samples import open_table, rage_match

DECK = "R1 R5 G1 G5 Y1 Y5 B0"


def corners(deck=DECK, played="", **rules):
    return kept(rage_match("AB", deck, played, hand_sizes=(3,), **rules), Hands.CORNERS)


def team_corners(played="", levels=()):
    deck, teams = "R1 R2 R3 R4 G1 G2 G3 G4 B0", teams_seated_apart(4, 2)
    match = rage_match("ABCD", deck, played, levels, hand_sizes=(2,), teams=teams)
    return kept(match, Hands.TEAM_CORNERS)


@pytest.fixture
def seated(sit):
    """Opens a table, and goes past the picture of how to cover a corner."""
    return lambda match: sit(match).press("enter")


def test_the_picture_comes_before_anyones_first_hand_and_only_then(sit):
    s = open_table(sit(), corners())
    assert (s.press("w", "up").scene, seen_cards(s)) == ("CornerGuide", "")
    assert (s.press("enter").scene, seen_cards(s)) == ("RageTable", "")
    s.close()
    s = sit()
    assert open_table(s, corners()).scene == "RageTable"
    assert open_table(s, team_corners()).scene == "CornerGuide"


@pytest.mark.parametrize("played", ["", "bid0 bid0"])
def test_no_key_that_looks_hides_or_chooses_makes_a_move(seated, played):
    match = corners(played=played)
    seated(match).press("w", "w", "d", "w", "s", "s", "e", "w", "a", "s", "w", "w", "slash")
    assert moves(match) == played


def test_a_team_shares_its_corner_and_its_keys(seated):
    match = team_corners()
    s = seated(match).press("w", "e", "up", "slash", "w", "d", "e", "up", "slash").wait(2)
    assert moves(match) == "bid0 bid0 bid1 bid0"
    assert [seen_cards(s.press(key)) for key in ("w", "w", "e")] == ["R1 G1", "R3 G3", "R3 G3"]
    assert "Your partner's cards" in s.words() and len(moves(match).split()) == 4
    assert seen_cards(s.press("w", "e")) == "" and moves(match).endswith("R1")


def test_a_double_click_on_the_face_shows_one_partners_hand(seated):
    s = seated(team_corners()).press("up")
    controls = s.app.display.controls()
    [face] = [
        control.rect
        for control in controls
        if control.key is None and control.rect.w < 50 and control.rect.centerx > 512
        if not s.app.display.compose().footer.contains(control.rect)
    ]
    assert seen_cards(s.click(face.center).send(*click(face.center))) == "R4 G4"


def test_an_open_corner_shows_the_hand_whose_turn_has_come(seated):
    s = seated(team_corners()).press("up", "up")
    assert seen_cards(s) == "R4 G4"
    assert seen_cards(s.press("w", "e").wait(2)) == "R2 G2"


def test_a_robot_partners_hand_never_shows(seated):
    s = seated(team_corners(levels=(None, None, None, Level.EASY)))
    assert {seen_cards(s.press("up")) for _ in range(3)} == {"R2 G2"}


def test_four_people_in_a_record_with_corners_still_get_the_curtain(sit):
    assert "look away" in sit(kept(team_corners(), Hands.CORNERS)).words()


def test_each_owner_turns_their_hand_up_and_down_at_any_time(seated):
    s = seated(corners())
    seen = [seen_cards(s.press(key)) for key in ("enter", "space", "up", "w", "down", "s")]
    assert seen == ["", "", "Y5 R5 G5", "Y1 R1 G1 Y5 R5 G5", "Y1 R1 G1", ""]


def test_own_keys_choose_and_play_and_the_move_turns_the_hand_down(seated):
    match = corners()
    s = seated(match).press("w", "d", "d", "e", "up", "right", "slash")
    assert (moves(match), seen_cards(s)) == ("bid2 bid1", "")
    s.wait(1).press("w", "d", "e", "up", "slash")
    assert moves(match) == "bid2 bid1 R1 R5"


def test_the_other_persons_keys_and_enter_change_nothing(seated):
    match = corners(played="bid0 bid0")
    s = seated(match).press("w")
    chosen = s.top.focus
    s.press("up", "right", "slash", "left", "left", "enter", "space")
    assert (moves(match), s.top.focus) == ("bid0 bid0", chosen)


def test_a_double_press_of_the_play_key_makes_one_move(seated):
    match = corners(played="bid0 bid0")
    s = seated(match).press("w").wait(1).send(*tap("e")).wait(0.1).send(*tap("e"))
    assert (moves(match), seen_cards(s)) == ("bid0 bid0 Y1", "")


def test_a_corner_works_by_mouse(seated):
    match = corners(played="bid0 bid0")
    s = seated(match).click((100, 450))
    spot = pieces(s, "hand")[2].rect.center
    s.click(spot).send(*click(spot))
    assert (moves(match), seen_cards(s)) == ("bid0 bid0 G1", "")


def test_a_click_on_the_footers_key_plays_only_from_an_open_hand(seated):
    match = corners(played="bid0 bid0")
    s = seated(match)
    key = s.texts()[[text for text, _ in s.texts()].index("Hint") - 2][1].center
    assert moves(s.click(key).top.match) == "bid0 bid0"
    assert moves(s.press("w").click(key).top.match) == "bid0 bid0 Y1"


@pytest.mark.parametrize("leave", ["esc", "focus"])
def test_both_hands_go_down_when_the_table_is_left(seated, leave):
    s = seated(corners()).press("w", "up")
    s.send(pygame.Event(pygame.WINDOWFOCUSLOST)) if leave == "focus" else s.press("esc", "esc")
    assert seen_cards(s) == ""


@pytest.mark.parametrize(
    ("played", "keys"),
    [
        ("bid1", ["up", "h", "right", "3", "o", "slash"]),
        ("bid1 bid1 R1", ["up", "right", "h", "1", "2", "3", "left", "down", "up", "3", "slash"]),
    ],
    ids=["bid", "card"],
)
def test_no_pixel_outside_a_corner_and_no_sound_depends_on_the_hand_in_it(seated, played, keys):
    """The first hand must follow suit with its last card. The other has a Joker there."""

    def outside(hand):
        deck = " ".join(f"{a} {b}" for a, b in zip(["R1", "G1", "Y1"], hand.split(), strict=True))
        match = corners(f"{deck} B0", played, bidding=Bidding.SECRET)
        s, sounds, frames, insides = seated(match), [], [], []
        s.app.speaker.play = lambda *sound: sounds.append(sound)
        corner = s.top.seating.layout(s.loop.presenter.page()).trays[1]
        screen = s.picture()
        for key in keys:
            s.press(key).wait(0.05).loop.draw(screen)  # in mid-motion
            insides.append(screen.subsurface(corner).copy().get_view("2").raw)
            frame = screen.copy()
            frame.fill("black", corner)
            frames.append(frame.get_buffer().raw)
        return frames, sounds, insides

    plain, joker = outside("Y9 O4 R5"), outside("P2 CT JK")
    # The plain hand's last key plays a card, which is for all to see.
    secret = slice(None) if played == "bid1" else slice(-1)
    assert plain[0][secret] == joker[0][secret]
    assert plain[1][: len(joker[1])] == joker[1]
    assert plain[2][0] != joker[2][0]


@pytest.mark.parametrize("last", ["R1", "JK"])
def test_every_last_card_waits_for_its_owner_so_that_no_wait_tells_of_a_joker(seated, last):
    match = kept(rage_match("AB", f"{last} R2 B0", "bid0 bid0", hand_sizes=(1,)), Hands.CORNERS)
    s = seated(match).wait(3)
    assert moves(match) == "bid0 bid0" and "A plays. Look with [W]." in s.words()
    assert moves(s.press("w", "e", "e").top.match).startswith(f"bid0 bid0 {last}")


def test_a_refusal_leaves_the_cards_where_they_are(seated):
    s = seated(corners(played="bid0 bid0 R1")).press("up")
    places = [piece.rect for piece in pieces(s, "hand")]
    assert "must follow suit" in s.click(places[0].center).words()
    assert [piece.rect for piece in pieces(s, "hand")] == places


@pytest.mark.parametrize(
    ("size", "most"), [((1920, 1080), 0.25), ((3840, 2160), 0.25), ((1024, 600), 1 / 3)]
)
def test_a_corner_is_a_quarter_of_the_window_or_a_third_of_a_small_one(size, most):
    left, right = TwoCorners(Frame(size, 1.5), 4, [0, 1]).trays.values()
    assert all(0.24 <= side / whole <= most for side, whole in zip(left.size, size, strict=True))
    assert left.left == size[0] - right.right < size[0] / 100


def test_people_who_play_together_see_all_their_hands_and_no_computer_players(sit):
    levels, teams = (None, Level.EASY) * 2, ((0, 2), (1, 3))
    deck = "R1 R2 R3 R4 G1 G2 G3 G4 B0"
    match = kept(rage_match("ABCD", deck, "", levels, hand_sizes=(2,), teams=teams), Hands.OPEN)
    s = sit(match)
    assert seen_cards(s) == seen_cards(s.press("enter")) == "R1 G1 R3 G3"
    assert [hand is not None for hand in match.view(0).hands] == [True, False, True, False]
    assert [hand is not None for hand in match.view(1).hands] == [False, True, False, False]


@pytest.mark.parametrize("people", [2, 3, 4])
def test_every_card_bears_its_key_however_many_play_together(sit, people):
    seats, levels = 2 * people, (None, Level.EASY) * people
    teams = teams_seated_apart(seats, 2)
    match = rage_match("ABCDEFGH"[:seats], "", "bid0 " * seats, levels, teams=teams)
    assert " | ".join("1234567890") in sit(kept(match, Hands.OPEN)).words()
