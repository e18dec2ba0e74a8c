"""Every screen, at its most crowded: nothing overlaps, is cut off, or leaves the window."""

from collections import Counter
from functools import lru_cache
from itertools import product

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from assets import fonts
from assets.theme import HIGH_CONTRAST, USUAL, Ink
from assets.words import languages
from scenes.engine.page import Page
from scenes.engine.piece import LabelWidget, Motion, Role, art
from scenes.engine.stage import Stage
from scenes.engine.widgets import Gui
from tests.driver import AppDriver
from tests.screens import WALKS
from tests.screens.samples import LONG_NAMES

SIZES = (1024, 600), (1920, 1080), (3840, 2160)
UPRIGHT = 1024, 1400
STILL = {"origin": None, "motion": Motion.NONE, "delay": 0}

# The game keeps the type sizes of one window open. Here each stop is laid out in six or eight.
MANY_FONTS = lru_cache(maxsize=160)(fonts.font.__wrapped__)


@pytest.fixture(autouse=True)
def many_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "font", MANY_FONTS)


def label(piece):
    paint, args = piece.art
    return " ".join(args[0].lines) if paint.__name__ == "lettering" else f"{paint.__name__}{args}"


def faults(page):
    found = [f"cut off: {text}" for text in page.cut_off]
    keys = Counter(piece.key for piece in page.pieces if piece.key is not None)
    found += [f"two pieces have the key {key}" for key, count in keys.items() if count > 1]
    found += [f"outside: {label(p)}" for p in page.pieces if not page.window.contains(p.rect)]
    under = []
    for piece in (piece for piece in page.pieces if piece.role is not Role.DECOR):
        hits = [other for other in under if other.rect.colliderect(piece.rect)]
        under.append(piece)
        if piece.role is Role.COVER:
            # A cover may lie over pictures, but text shows whole or not at all.
            texts = (other for other in hits if other.art.paint.__name__ == "lettering")
            hits = [other for other in texts if not piece.rect.contains(other.rect)]
            hits = hits if piece.rect != page.footer else under_footer(page, under)
        for other in reversed(hits):
            if other.role is not Role.FIGURE and other.rect.contains(piece.rect):
                break
            if piece.group is None or piece.group != other.group:
                found.append(f"{label(piece)} overlaps {label(other)}")
    return found


def under_footer(page, pieces):
    return [piece for piece in pieces[:-1] if piece.rect.colliderect(page.footer)]


def luminance(colours):
    """Of one colour, or of each in an array."""
    shares = np.asarray(colours)[..., :3] / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def contrast(first, second):
    one, other = luminance(first) + 0.05, luminance(second) + 0.05
    return np.maximum(one / other, other / one)


def faults_as_drawn(page):
    """Draws the page with the game's own sprites and widgets, and looks at the pixels."""
    least = 7 if page.theme is HIGH_CONTRAST else 4.5
    screen, gui, found = pygame.Surface(page.window.size), Gui(), []
    screen.fill("grey50")  # no text may rely on the backdrop
    for piece in page.pieces:
        sprite = gui.sprite_for(replace(piece, **STILL))
        sprite.paint()
        area = sprite.rect.clip(page.window)
        looked_at = piece.widget or piece.art.paint.__name__ == "lettering"
        before = pygame.surfarray.array3d(screen.subsurface(area)) if looked_at else None
        sprite.draw(screen, [page.window])
        if not looked_at:
            continue
        after = pygame.surfarray.array3d(screen.subsurface(area))
        changed = (after != before).any(axis=2)
        xs, ys = changed.nonzero()
        if xs.size and not all(
            piece.rect.inflate(2, 2).collidepoint(area.x + pick(xs), area.y + pick(ys))
            for pick in (np.min, np.max)
        ):
            found.append(f"spills: {label(piece)}")
        is_text = piece.art.paint.__name__ == "lettering" and label(piece).strip()
        if is_text and contrast(after[changed], before.mean(axis=(0, 1))).max(initial=1) < least:
            found.append(f"faint: {label(piece)}")
    return found


def page_as(driver, size, **changes):
    """The page as it would be in another window and with other settings."""
    display, settings = driver.app.display, driver.store.settings
    stage, before = display.stage, {name: getattr(settings, name) for name in changes}
    display.stage = Stage(size)
    for name, value in changes.items():
        setattr(settings, name, value)
    page = driver.loop.presenter.page()
    display.stage = stage
    for name, value in before.items():
        setattr(settings, name, value)
    return page


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("walk", WALKS)
def test_every_screen_is_laid_out_cleanly_and_its_text_stands_out(tmp_path, language, walk):
    driver, found, stops = AppDriver(tmp_path, language=language), set(), 0
    sizes = [*SIZES, UPRIGHT] if language == "fi" else SIZES
    for screen in WALKS[walk](driver, LONG_NAMES):
        stops += 1
        driver.app.display.settle()
        for size, scale in product(sizes, (150, 100)):
            page = page_as(driver, size, text_scale=scale, muted=size == SIZES[0])
            found |= {f"{screen} {size} {scale}%: {fault}" for fault in faults(page)}
        for high in (False, True) if language == "en" else ():
            page = page_as(driver, SIZES[0], high_contrast=high)
            found |= {f"{screen} high contrast {high}: {fault}" for fault in faults_as_drawn(page)}
    assert stops > 1
    assert not found, "\n".join(sorted(found))


@pytest.mark.parametrize("language", languages())
def test_the_notice_of_a_press_that_was_held_back_fits_and_stands_out(sit, language):
    driver = sit(language=language)
    driver.loop.input.held_back = True
    for high in False, True:
        page = page_as(driver, SIZES[0], text_scale=150, muted=True, high_contrast=high)
        assert driver.app.words("held_back") in map(label, page.pieces)
        assert faults(page) + faults_as_drawn(page) == []


def test_the_check_finds_each_kind_of_fault(sit):
    sit()
    page = Page(SIZES[0], 1, USUAL, None)
    page.text("one", pygame.Rect(0, 0, 100, 40))
    page.text("two", pygame.Rect(10, 0, 100, 40))
    page.text("far too many words for this", pygame.Rect(0, 100, 60, 20))
    page.put(art(print), pygame.Rect(1000, 0, 100, 10))
    assert faults(page) == [
        "cut off: far too many words for this",
        "outside: print()",
        "two overlaps one",
    ]
    page.pieces.pop()
    assert faults_as_drawn(page)[:2] == ["faint: one", "faint: two"]


def test_the_check_sees_what_a_widget_draws_and_not_what_its_piece_claims(sit):
    sit()
    page = Page(SIZES[0], 1, USUAL, None)
    page.button("ok", "OK", pygame.Rect(100, 100, 300, 60), print)
    assert faults_as_drawn(page) == []
    caption = page.pieces[-1]
    text, colour, align = caption.widget
    caption.widget = LabelWidget(text, page.theme[Ink.EDGE], align)
    assert faults_as_drawn(page) == ["faint: OK"]
    caption.widget = LabelWidget(text._replace(lines=("OK OK",)), colour, align)
    assert faults_as_drawn(page) == ["spills: OK"]
