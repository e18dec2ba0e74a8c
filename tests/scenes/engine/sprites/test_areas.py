from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from scenes.engine.stage import apart, without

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
