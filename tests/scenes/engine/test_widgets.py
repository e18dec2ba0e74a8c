"""Menus are made of pygame-gui's widgets, which look and act as their pieces say."""

from functools import partial
from random import Random

import pygame
import pytest
from msgspec.structs import replace
from pygame_gui.elements import UIButton, UILabel, UIVerticalScrollBar

from assets.theme import USUAL, Ink
from scenes.dialog import Dialog
from scenes.engine.form import Form, Row
from scenes.engine.piece import ButtonWidget
from scenes.engine.scene import Scene
from scenes.engine.widgets import NameLine
from scenes.routes import Route
from tests.screens.samples import LONG_NAMES

ODD_NAMES = [*LONG_NAMES, "pygame-gui.OK", "a&b", "<img>", "%{text}", "\0\u200b\u00ad\ufe0f", " "]


class Listing(Scene):
    def __init__(self, app, names):
        super().__init__(app)
        self.chosen, self.steps, self._form = [], [], Form(self)
        self._rows = [
            Row(n, name, name, partial(self.chosen.append, n), self.steps.append, typed=True)
            for n, name in enumerate(names)
        ]

    def compose(self, page):
        self._form.put(page, self._rows, page.board())


def listing(sit, names, **settings):
    s = sit(**settings)
    s.app.stack.push(Listing(s.app, names))
    return s.wait(1)


def elements(s, kind):
    s.picture()
    sprites = s.app.display.stage.sprites.values()
    return [e for sprite in sprites for e in getattr(sprite, "elements", ()) if isinstance(e, kind)]


def mouse(kind, point):
    return pygame.Event(kind, pos=point, button=1)


def test_the_settings_are_buttons_and_labels(sit):
    s = sit()
    s.app.stack.open(Route.SETTINGS)
    buttons = [button.rect for button in elements(s, UIButton)]
    rows = [c.rect for c in s.app.display.controls() if c.key is not None and c.rect]
    assert len(rows) > 5 and all(row in buttons for row in rows)
    labels = {label.text_kwargs["text"] for label in elements(s, UILabel)}
    assert {"Settings", "Language", "Text size"} <= labels


def test_a_button_is_drawn_exactly_as_its_piece_says(sit):
    s = listing(sit, "AB")
    shown = s.picture()
    page = s.app.display.compose()
    plain = [
        replace(piece, widget=None) if isinstance(piece.widget, ButtonWidget) else piece
        for piece in page.pieces
    ]
    assert plain != page.pieces
    s.app.display.stage.clear(wipe=False)
    s.app.display.stage.show(page.backdrop, page.dimmed, plain)
    s.loop.draw(described := pygame.Surface(shown.size))
    assert shown.get_buffer().raw == described.get_buffer().raw


def test_a_button_darkens_while_it_is_held(sit):
    s = listing(sit, "A")
    spot = next(c.rect for c in s.app.display.controls() if c.adjust).move(9, 9).topleft
    before = s.picture().get_at(spot)
    assert s.mean(mouse(pygame.MOUSEBUTTONDOWN, spot)).picture().get_at(spot).r < before.r
    assert s.send(mouse(pygame.MOUSEBUTTONUP, spot)).picture().get_at(spot) == before


def test_a_closed_scene_leaves_no_widget_behind(sit):
    s = listing(sit, "ABC")
    left = elements(s, UIButton) + elements(s, UILabel)
    s.press("back")
    assert left and not any(element.alive() for element in left)


@pytest.mark.parametrize("name", ODD_NAMES, ids=ascii)
def test_any_name_is_drawn_as_the_text_that_it_is(sit, name):
    s = listing(sit, ["first", name], size=(1920, 1080))
    screen = s.picture()
    texts = [p for p in s.app.display.compose().pieces if p.widget]
    texts = [p for p in texts if p.art.paint.__name__ == "lettering"][2:]
    assert len(texts) == 2  # the button's caption, and the label beside it
    for piece in texts:
        ink, area = pygame.Color(piece.art.args[1]), piece.rect.inflate(4, 8)
        drawn = pygame.mask.from_threshold(screen.subsurface(area), ink, (12, 12, 12))
        wanted = pygame.mask.from_surface(piece.paint(), 240)
        assert drawn.count() == pytest.approx(wanted.count(), rel=0.1)


@pytest.mark.parametrize("contrast", [False, True])
def test_a_button_has_the_colours_of_the_theme(sit, contrast):
    s = listing(sit, ["a", "b"], high_contrast=contrast)
    screen, page = s.picture(), s.app.display.compose()
    rows = [control.rect for control in page.controls if control.key is not None]
    low = [(row.x + row.width // 3, row.y + row.height * 2 // 3) for row in rows]
    assert [screen.get_at(point) for point in low] == [
        pygame.Color(page.theme[ink]) for ink in (Ink.GOLD, Ink.PLATE)
    ]


def test_a_click_counts_only_if_it_ends_on_its_own_button(sit):
    s = listing(sit, "AB")
    first, second = (c.rect.move(9, 9).topleft for c in s.app.display.controls() if c.adjust)
    s.mean(mouse(pygame.MOUSEBUTTONDOWN, first), mouse(pygame.MOUSEBUTTONUP, second))
    assert s.top.chosen == []
    s.click(second)
    assert (s.top.chosen, s.top.focus) == ([1], 1)


def test_an_arrow_on_a_row_steps_and_does_not_choose(sit):
    s = listing(sit, "A")
    for arrow in [c.rect for c in s.app.display.controls() if c.widget and c.key is None]:
        s.click(arrow.center)
    assert (s.top.steps, s.top.chosen) == ([-1, 1], [])


def test_dragging_the_scroll_bar_reaches_the_last_row(sit):
    s = listing(sit, [f"row {n}" for n in range(200)])
    [bar] = elements(s, UIVerticalScrollBar)
    end = bar.rect.midbottom
    s.mean(mouse(pygame.MOUSEBUTTONDOWN, bar.sliding_button.rect.center))
    s.mean(mouse(pygame.MOUSEMOTION, end), mouse(pygame.MOUSEBUTTONUP, end))
    assert "row 199" in s.words() and "row 0" not in s.words()
    assert f"row {s.top.focus}" in s.words() and s.top.chosen == []


def test_every_line_of_a_long_message_can_be_read(sit):
    s, lines, seen = sit(), [f"line-{n}." for n in range(50)], ""
    s.app.stack.push(Dialog(s.app, "Title", "\n".join(lines)))
    assert lines[-1] not in s.wait(1).words()
    for _ in lines:
        seen += s.words()
        s.press("down")
    assert [line for line in lines if line not in seen] == []


def test_a_button_looks_as_before_once_the_focus_has_passed_over_it(sit):
    s = listing(sit, ["first", "second"])
    before = s.picture().get_buffer().raw
    assert s.press("down").picture().get_buffer().raw != before
    assert s.press("up").picture().get_buffer().raw == before


EDITING_KEYS = "BACKSPACE", "DELETE", "LEFT", "RIGHT", "HOME", "END", "a"


def edit(random):
    roll = random.random()
    if roll < 0.2:
        return pygame.Event(pygame.TEXTINPUT, text=random.choice(("a", " ", "🦜", "W" * 90)))
    if roll < 0.5:
        kind = random.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        return pygame.Event(kind, pos=(random.randrange(400), random.randrange(70)), button=1)
    key, mod = getattr(pygame, f"K_{random.choice(EDITING_KEYS)}"), random.choice((0, 0, 1, 64, 65))
    return pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode="")


def test_no_run_of_selecting_and_editing_crashes_a_name_line(sit):
    sit()
    for seed in range(30):
        random = Random(seed)
        line = NameLine(random.choice(("", "Åse", "W" * 200)), 200)
        for step in range(30):
            if random.random() < 0.3:  # the window is resized
                line.place(pygame.Rect(0, 0, 300 + step, 40), 24, USUAL)
            line.handle(edit(random))
            assert len(line.text) <= 200
        line.close()
