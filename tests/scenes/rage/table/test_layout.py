from itertools import combinations, product

import pytest
from pygame import Vector2

from scenes.engine.page import Frame
from scenes.rage.hand import card_places
from scenes.rage.layout import OneHand, RoundTable, RowOfHands, TwoCorners, TwoHands, from_the_left

WINDOWS = (1024, 600), (1280, 720), (2560, 1080), (1024, 768), (1024, 1024), (1280, 1400)
KINDS = {
    OneHand: [1],
    RoundTable: [1],
    TwoHands: [2],
    TwoCorners: [2],
    RowOfHands: [3, 4],
}


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_nothing_overlaps_at_any_table_in_any_window(kind):
    for size, scale, seats, count in product(WINDOWS, (1, 1.5), range(2, 9), KINDS[kind]):
        frame = Frame(size, scale)
        for holders in list(combinations(range(seats), count))[:7]:
            layout = kind(frame, seats, holders)
            by_seat = (*layout.plates.values(), *layout.played.values(), *layout.trays.values())
            parts = [layout.counts, layout.trump, layout.prompt, *by_seat]
            where = size, scale, seats, holders
            assert len(layout.plates) == len(layout.played) == seats
            assert all(frame.body.contains(part) for part in parts), where
            assert not any(a.colliderect(b) for a, b in combinations(parts, 2)), where


@pytest.mark.parametrize("size", WINDOWS)
@pytest.mark.parametrize(("kind", "narrowest"), [(OneHand, 70), (TwoCorners, 45)])
def test_no_card_in_a_hand_covers_another_and_ten_are_still_readable(size, kind, narrowest):
    frame = Frame(size, 1)
    tray = kind(frame, 4, range(KINDS[kind][0])).trays[0]
    for count in range(1, 11):
        places = card_places(tray, count, frame.unit)
        assert all(tray.contains(place) and place.width >= narrowest for place in places)
        assert not any(a.colliderect(b) for a, b in combinations(places, 2))


@pytest.mark.parametrize("kind", [OneHand, TwoCorners])
def test_a_speech_bubble_hides_no_card_at_a_table_of_four(kind):
    layout = kind(Frame((1280, 720), 1), 4, range(KINDS[kind][0]))
    cards = [*layout.played.values(), *layout.trays.values()]
    assert not any(layout.bubble(seat).collidelistall(cards) for seat in range(1, 4))


@pytest.mark.parametrize("few", [2, 3])
def test_cards_that_lie_side_by_side_are_larger_than_four_in_a_cross(few):
    row, four = (OneHand(Frame((1280, 720), 1), seats, [0]) for seats in (few, 4))
    assert row.played[0].height > 1.2 * four.played[0].height


@pytest.mark.parametrize("seats", range(3, 9))
def test_play_goes_clockwise_round_two_corners_that_are_at_most_a_seat_apart(seats):
    frame = Frame((1280, 720), 1)
    for first, second in combinations(range(seats), 2):
        if min(second - first, seats - second + first) <= 2:
            layout = TwoCorners(frame, seats, from_the_left((first, second), seats))
            for places in layout.plates, layout.played:
                spokes = [Vector2(places[s].center) - layout.felt.center for s in range(seats)]
                turns = (spokes[s - 1].angle_to(spokes[s]) % 360 for s in range(seats))
                assert sum(turns) == pytest.approx(360), (first, second)
