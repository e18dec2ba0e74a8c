from pygame import Surface

from assets import cache

HUGE = 4000, 4000  # more than a cache holds


def test_a_picture_that_is_pushed_off_is_drawn_again_only_if_nobody_holds_it():
    drawn = []

    @cache.picture
    def blank(name):
        drawn.append(name)
        return Surface(HUGE, 0, 8)

    cache.start_afresh((1, 1))
    held = blank("held")
    blank("dropped")
    assert blank("held") is held
    blank("dropped")
    assert drawn == ["held", "dropped", "dropped"]
