import pygame
import pytest

from game.krig.learning.answers import Bounds
from game.krig.rules.spelling import parse_card
from scenes.engine.keys import Intent, Press
from scenes.krig.bounds import BoundsControl, BoundsEntry, End
from tests.driver import tap
from tests.screens.krig_play import RIGHT_BOUNDS
from tests.screens.samples import krig_match

GREENS = "~0,73:4", "~0,3:3", "~0,3:4", "~0,30:4", "~13:3", "~1,0:3", "~12,25:7", "~0,1:20"
INTENTS = {intent.name.lower(): intent for intent in Intent} | {"enter": Intent.CHOOSE}


def asked(sit, green="~0,73:4"):
    match = krig_match(("0,5 2", f"{green} 1"))
    return match, sit(match).press("space").wait(0.5)


def drag(s, start, end):
    line = s.top.bounds.line
    first, last = ((line.left + share * line.width, line.centery) for share in (start, end))
    return s.mean(
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=first, button=1),
        pygame.Event(pygame.MOUSEMOTION, pos=last, rel=(1, 0), buttons=(1, 0, 0)),
        pygame.Event(pygame.MOUSEBUTTONUP, pos=last, button=1),
    )


def right_after(green, keys):
    card, given = parse_card(green), []
    control = BoundsControl(card, lambda *ends: given.append(Bounds(card, *ends).right))
    for key in keys:
        intent = INTENTS.get(key)
        control.on(Press(intent) if intent else Press(Intent.TYPE, text=key))
    return given == [True]


def rights(match):
    return [reply.answer.right for reply in match.replies]


@pytest.mark.parametrize("green", GREENS)
def test_five_presses_give_any_cards_bounds(green):
    assert right_after(green, RIGHT_BOUNDS)


@pytest.mark.parametrize(
    ("green", "typed"),
    [
        ("~0,73:4", "725 734"),
        ("~0,73:4", "0,725 0,734"),
        ("~0,73:4", ",725 0734"),
        ("~0,73:4", "729<5 0,7349"),
        ("~0,73:4", "725734"),
        ("~0,73:4", "0,7250,734"),
        ("~0,73:4", "0,7250 734"),
        ("~1,0:3", "095104"),
        ("~0,3:4", "25 349"),
        ("~1,0:3", "095 104"),
        ("~1,0:3", ",95 1,04"),
        ("~13:3", "12,5 134"),
        ("~13,3:4", "13,25 34"),
    ],
)
def test_they_can_be_typed_with_or_without_the_whole_part(green, typed):
    assert right_after(green, [{" ": "enter", "<": "back"}.get(key, key) for key in f"{typed} "])


@pytest.mark.parametrize("keys", [RIGHT_BOUNDS, [*"0,729", "back", *"5734", "enter"]])
def test_the_table_takes_the_keys_and_praises_right_bounds_once_all_have_called(sit, keys):
    match, s = asked(sit)
    s.press(*keys, "w")
    assert (rights(match), "Right bounds!" in s.words()) == ([True, True], False)
    assert "Right bounds!" in s.press("up").words()


@pytest.mark.parametrize(("green", "highest"), [("~0,73:4", 0.7), ("~0,3:4", 0.725)])
def test_two_drags_set_them_and_a_click_on_a_card_gives_them(sit, green, highest):
    match, s = asked(sit, green)
    drag(drag(s, 0.5, 0.255), 0.5, highest)
    cards = [p.rect for p in s.loop.presenter.page().pieces if p.art.paint.__name__ == "krig_face"]
    s.click(cards[1].center if green == "~0,73:4" else cards[0].center)
    assert rights(match) == [True, True]


def test_both_cards_stay_in_sight(sit):
    _, s = asked(sit)
    pieces = s.loop.presenter.page().pieces
    cards = [n for n, piece in enumerate(pieces) if piece.art.paint.__name__ == "krig_face"]
    assert len(cards) == 2
    assert not any(pieces[n].rect.colliderect(p.rect) for n in cards for p in pieces[n + 1 :])


def test_the_other_sides_keys_change_nothing(sit):
    match, s = asked(sit)
    s.press(*"725", *"wasd", "enter", *"ssaw", *"734", *"dw", "enter")
    assert rights(match) == [True]


def test_hammering_gives_no_bounds(sit):
    match, s = asked(sit)
    for key in ["space", "enter"] * 3:
        s.send(*tap(key)).press(key)
    assert match.replies == []


@pytest.mark.parametrize("green", GREENS)
def test_the_line_has_a_stop_for_each_usual_mistake(green):
    card = parse_card(green)
    entry, step = BoundsEntry(card), 10 ** (card.places - card.shown.places)
    cut_off = card.shown.units * step, (card.shown.units + 1) * step - 1
    assert {*cut_off, card.highest.units + 1, card.lowest.units - 1} <= set(entry.stops)
    for way in 1, -1:
        for _ in entry.stops:
            entry.step(way)
        assert entry.share(End.LOWEST) == (way > 0)


@pytest.mark.parametrize(
    ("piles", "hints"),
    [(("~0,3:3", "1"), "D | Step | W | Jump"), (("1", "~0,3:3"), "→ | Step | ↑ | Jump")],
)
def test_the_hints_show_the_keys_of_the_side_that_is_asked(sit, piles, hints):
    assert hints in sit(krig_match(piles)).press("space").wait(0.5).words()


@pytest.mark.parametrize("clicks", [(0.25, 0.25, 0.7, 0.7), (0.7, 0.7, 0.25, 0.25)])
def test_a_double_click_on_each_end_of_the_line_sets_both(sit, clicks):
    match, s = asked(sit)
    for share in clicks:
        drag(s, share, share)
    s.press("enter")
    assert rights(match) == [True]
