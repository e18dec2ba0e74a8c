import gc
import math
import time
import weakref
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Color, Rect, Surface

from game.players import Level
from scenes.engine.piece import Backdrop, Motion, Piece, art
from scenes.engine.stage import CROWD, Stage, apart, without
from scenes.engine.widgets import ButtonSprite
from tests.driver import tap
from tests.screens.samples import krig_match, rage_match


@pytest.mark.parametrize("game", ["enter", "right"], ids=["krig", "rage"])
def test_drawing_only_what_changed_gives_the_same_picture_as_drawing_all(sit, game):
    s, random = sit().press(game, "enter", "enter"), Random(2)
    screen, whole = s.picture(), s.picture()
    for frame in range(900):
        if frame % 12 == 0:
            s.loop.input.handle(tap(random.choice(["space", "enter", "s", "right", "l", "left"])))
        if frame == 600:
            s.app.celebrate()
        s.loop.update(1 / 30)
        s.top.advance_work()
        s.loop.draw(screen)
        if frame % 15 == 0 and not s.app.display.stage.wiping:
            s.app.display.stage.redraw()
            s.loop.draw(whole)
            assert screen.get_buffer().raw == whole.get_buffer().raw, frame


def test_a_frame_in_which_nothing_changed_draws_nothing(sit):
    s = sit().press("right", "enter", "enter").wait(5)
    screen = s.picture()
    assert s.wait(1).loop.draw(screen) == []


def test_a_key_shows_in_the_very_next_frame(sit):
    s = sit().press("right", "enter", "enter").wait(5)
    screen = s.picture()
    before = screen.get_buffer().raw
    s.loop.input.handle(tap("right"))
    s.loop.update(1 / 60)
    s.loop.draw(screen)
    assert screen.get_buffer().raw != before


def test_with_reduced_motion_nothing_is_ever_on_its_way(sit):
    s = sit(reduced_motion=True).press("right", "enter", "enter")
    s.app.celebrate()
    for _ in range(100):
        s.loop.update(1 / 60)
        stage = s.app.display.stage
        assert not (stage.wiping or stage.moving)


@pytest.mark.parametrize("skips", [False, True], ids=["at rest", "skipping"])
@pytest.mark.parametrize("game", ["krig", "rage"])
def test_a_card_that_a_key_plays_flies_to_its_place(sit, game, skips):
    if game == "krig":
        s = sit(krig_match(("1 2 3", "2 1 3"))).press("space", "w", "up")
    else:
        deck, levels = "G9 G1 G8 G2 G7 G3 B0", [None, Level.EASY]
        match = rage_match("AB", deck, "bid0 bid0", levels, hand_sizes=(3,))
        s = sit(match).press("enter").until(lambda: match.game.round.to_move == 0)
    s.wait(0 if skips else 4)
    assert s.top.playing == skips
    if skips:
        s.press("enter")  # which only hurries
    s.press("enter")
    moving = [key[0] for key, sprite in s.app.display.stage.sprites.items() if sprite.moving]
    assert {"laid", ("trick", 0, 1)} & set(moving)


def test_pictures_that_miss_a_frame_all_arrive_in_the_next_ones(sit):
    s = sit(rage_match("ABCD")).wait(5)
    whole, screen = s.picture(), s.picture()
    stage = s.app.display.stage
    stage.clear(wipe=True)
    s.app.refresh()
    s.app.display.compose()
    stage.advance(0.1)
    s.loop.draw(screen, paint_until=0)
    assert screen.get_buffer().raw != whole.get_buffer().raw
    stage.settle()
    s.loop.draw(screen, paint_until=0)
    assert screen.get_buffer().raw == whole.get_buffer().raw


@pytest.mark.parametrize("game", ["enter", "right"], ids=["krig", "rage"])
def test_a_machine_that_is_always_late_still_ends_with_the_whole_picture(sit, game):
    s, random = sit(size=(1280, 720)).press(game, "enter", "enter"), Random(2)
    screen = s.picture()
    for _ in range(6):
        s.mean(*tap(random.choice(["space", "enter", "s", "right"])))
        for _ in range(20):
            s.loop.update(1 / 10)
            s.loop.draw(screen, paint_until=0)
    stage, deadline = s.app.display.stage, time.monotonic() + 20
    s.app.refresh()
    s.app.display.compose()
    while not stage.still:
        assert time.monotonic() < deadline
        stage.advance(1)
        s.loop.draw(screen, paint_until=0)
    stage.clear(wipe=False)
    assert screen.get_buffer().raw == s.picture().get_buffer().raw


def test_the_stage_keeps_nothing_of_sprites_that_are_gone(sit):
    s = sit()
    s.picture()
    old = [weakref.ref(sprite) for sprite in s.app.display.stage.sprites.values()]
    s.press("right", "enter", "enter").wait(5).picture()
    gc.collect()
    assert old and not any(sprite() for sprite in old)


def plain(colour, size):
    surface = Surface(size)
    surface.fill(colour)
    return surface


@pytest.mark.parametrize(("secret", "seen"), [(False, "red"), (True, "green")])
def test_in_a_late_frame_a_hopping_piece_keeps_its_old_picture_unless_secret(secret, seen):
    stage, screen, ground = Stage((90, 90)), Surface((90, 90)), Backdrop(lambda surface: None)
    for colour, paint_until in ("red", math.inf), ("green", 0):
        if secret:
            stage.forbid_old_pictures()
        piece = Piece(art(plain, colour), Rect(20, 20, 50, 50), "bid", motion=Motion.HOP)
        stage.show(ground, False, [piece])
        stage.advance(0.01)
        stage.draw(screen, paint_until)
    assert screen.get_at((45, 45)) == Color(seen)


@pytest.mark.parametrize("keys", ["enter", "right enter enter", "enter enter enter esc"])
def test_leaving_out_what_a_board_hides_changes_no_pixel(sit, keys):
    s = sit().press(*keys.split()).wait(5)
    stage, quick = s.app.display.stage, s.picture()
    boards = [sprite for sprite in stage.sprites.values() if sprite.solid]
    assert boards
    for board in boards:
        board.solid = None
    stage.redraw()
    s.loop.draw(whole := Surface(quick.size, 0, quick))
    assert quick.get_buffer().raw == whole.get_buffer().raw


def test_the_first_frame_has_every_button_however_late_it_is(sit):
    s = sit()
    s.app.display.compose()
    s.loop.draw(Surface((1024, 600)), paint_until=0)
    buttons = [one for one in s.app.display.stage.sprites.values() if isinstance(one, ButtonSprite)]
    assert buttons
    assert len(s.app.display.stage.sprites) > CROWD
    assert all(button.elements for button in buttons)


RECTS = st.builds(Rect, *[st.integers(0, 20)] * 4)


def pixels(rects):
    return {(x, y) for r in rects for x in range(r.left, r.right) for y in range(r.top, r.bottom)}


@given(st.lists(RECTS, max_size=12))
def test_the_areas_cover_every_rectangle_and_no_pixel_twice(rects):
    areas = apart(rects)
    assert pixels(areas) >= pixels(rects)
    assert not any(one.colliderect(other) for one, other in combinations(areas, 2))


@given(st.lists(RECTS, max_size=12), RECTS)
def test_a_hole_takes_away_its_own_pixels_and_no_others(rects, hole):
    areas = apart(rects)
    left = without(areas, hole)
    assert pixels(left) == pixels(areas) - pixels([hole])
    assert not any(one.colliderect(other) for one, other in combinations(left, 2))
