from random import Random

import pytest
from pygame import Rect

from assets.theme import HIGH_CONTRAST, USUAL
from scenes import presenter
from scenes.engine.page import Page
from scenes.engine.reuse import reusable
from tests.screens.duel_play import duel_match
from tests.screens.samples import krig_match, rage_match

TOO_LONG = "far too many words for this"


class Unequal(float):
    """As a page's text scale, it makes each call look new."""

    __hash__ = float.__hash__

    def __eq__(self, other):
        return False


def test_a_call_is_made_again_only_for_other_arguments_or_looks():
    calls = []

    @reusable
    def put(page, words):
        calls.append(words)
        page.text(words, Rect(0, 0, 60, 20))

    def page_with(words, size=(1024, 600), scale=1, theme=USUAL):
        put(page := Page(size, scale, theme, None), words)
        return page.pieces, page.cut_off

    first = page_with(TOO_LONG)
    assert (page_with(TOO_LONG), first[1], len(calls)) == (first, [TOO_LONG], 1)
    page_with("other")
    for looks in {"size": (1280, 720)}, {"scale": 1.5}, {"theme": HIGH_CONTRAST}:
        page_with(TOO_LONG, **looks)
    assert len(calls) == 5


@pytest.mark.parametrize(
    "match",
    [
        lambda: krig_match(("1 2 3 0,5 4 7", "2 2 1 0,45 4 6")),
        lambda: duel_match("1 2 3 4", "0,5 2 7 0,1", [1, 2, 3, 1]),
        lambda: rage_match("ABC", hand_sizes=(3, 2)),
    ],
    ids=["krig", "duel", "rage"],
)
def test_a_table_with_reused_parts_is_the_table_described_anew(sit, monkeypatch, match):
    def new_page(size, scale, *rest):
        return Page(size, Unequal(scale), *rest)

    s, random, seen = sit(match()), Random(1), set()
    for _ in range(60):
        s.press(random.choice(["space", "enter", "w", "up", "d", "right"])).wait(0.3)
        reused = s.loop.presenter.page()
        with monkeypatch.context() as patch:
            patch.setattr(presenter, "Page", new_page)
            assert s.loop.presenter.page().pieces == reused.pieces
        seen.add(tuple(piece.art for piece in reused.pieces))
    assert len(seen) > 10
