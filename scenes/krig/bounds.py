"""Giving a green card's lowest and highest value, by keys or by the mouse."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from enum import IntEnum
from functools import partial

import pygame
from pygame import Rect

from assets import skins
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.rules.cards import Number, Rounded
from scenes.engine.keys import SIDEWAYS, Intent, Press
from scenes.engine.layout import around, columns, cut_right, inset, rows
from scenes.engine.page import Page, TextSize
from scenes.engine.piece import Role, art
from scenes.engine.scene import STEPS

# A green card's two ends as they are being given: typed, stepped to, or dragged to.
# Values count in the card's last hidden place, so 0,725 is 725 on ≈ 0,73 with four digits.

TICKS = 20  # on the line, from one rounded neighbour of the card to the other
LEAP = 5  # ticks


class End(IntEnum):
    LOWEST = 0
    HIGHEST = 1


class BoundsEntry:
    def __init__(self, card: Rounded) -> None:
        self.card = card
        self.end = End.LOWEST  # the one being given
        self.values: list[int | None] = [None, None]
        self._typed = ["", ""]
        self._step = 10 ** (card.places - card.shown.places)
        self._middle = card.shown.units * self._step
        self.stops = self._stops()
        # The whole part is filled in, unless finding it is part of the question.
        same = card.lowest.whole == card.highest.whole
        self._given = card.shown.whole if same else ""

    @property
    def neighbours(self) -> list[Number]:
        """The line's labels: the card, between the rounded values on either side of it."""
        shown = self.card.shown
        return [Number(shown.units + step, shown.places) for step in (-1, 0, 1)]

    @property
    def answer(self) -> tuple[Number, Number] | None:
        """The lowest and the highest, once both are set."""
        first, second = self.values
        if first is None or second is None:
            return None
        return Number(first, self.card.places), Number(second, self.card.places)

    def boxes(self, end: End) -> str:
        """A digit or a space for each of the card's boxes."""
        value = self.values[end]
        if self._typed[end] or value is None:
            return self._spelt(self._typed[end])
        return str(value).zfill(self.card.digits)

    def share(self, end: End) -> float:
        """Where its marker stands on the line, from 0 to 1. It waits in the middle."""
        value = self.values[end]
        return self.share_of(self._middle if value is None else value)

    def share_of(self, value: int) -> float:
        return max(0, min((value - self.stops[0]) / (2 * self._step), 1))

    def turn_to(self, end: End) -> None:
        self.end = end

    def type(self, text: str) -> bool:
        """Type a digit or a comma, and return whether it was used.

        Digits go on to the highest once the lowest is full.
        """
        if not self._fits(self._typed[self.end] + text):
            if self.end is End.HIGHEST or self.answer or " " in self.boxes(self.end):
                return False
            self.end = End.HIGHEST
            return self.type(text)
        self._retype(self._typed[self.end] + text)
        return True

    def erase(self) -> None:
        """Take back the last key or marker. With nothing left, go back to the lowest."""
        if self.values[self.end] is None and not self._typed[self.end]:
            self.end = End.LOWEST
        self._retype(self._typed[self.end][:-1])

    def step(self, way: int) -> None:
        """Move the marker to the next stop to the left (-1) or to the right (1)."""
        place = (bisect_right if way > 0 else bisect_left)(self.stops, self._here)
        self._mark(self.stops[max(0, min(place - (way < 0), len(self.stops) - 1))])

    def leap(self, way: int) -> None:
        """Move the marker to the next long tick that way."""
        long_ticks = self.stops[:: (len(self.stops) - 1) * LEAP // TICKS]
        ahead = [tick for tick in long_ticks[::way] if (tick - self._here) * way > 0]
        self._mark(ahead[0] if ahead else long_ticks[::way][-1])

    def drag(self, share: float) -> None:
        """Drag the marker.

        Each stop has an equal part of the line, so 0,349 is as easy to hit as 0,350.
        """
        self._mark(self.stops[round(max(0, min(share, 1)) * (len(self.stops) - 1))])

    def nearest(self, share: float) -> End:
        """The marker that a drag from here takes: one that is not yet set, or else the nearer."""
        if self.answer is None:
            return self.end if self.values[self.end] is None else End(1 - self.end)
        # A double click can leave both markers in one place.
        if self.values[End.LOWEST] == self.values[End.HIGHEST]:
            return End.HIGHEST if share > self.share(End.LOWEST) else End.LOWEST
        return min(End, key=lambda end: abs(self.share(end) - share))

    def go_on(self) -> bool:
        """Go on to the end that is still missing. Return False if that is the current one."""
        if self.values[self.end] is None:
            return False
        if self.answer is None:
            self.end = End(1 - self.end)
        return True

    @property
    def _here(self) -> int:
        value = self.values[self.end]
        return self._middle if value is None else value

    def _stops(self) -> list[int]:
        """Where a marker can stop: at every tick, and at the last value before each tick."""
        ticks = range(self._middle - self._step, self._middle + self._step + 1, self._step // 10)
        return sorted({*ticks, *(tick - 1 for tick in ticks[1:])})

    def _fits(self, typed: str) -> bool:
        whole, comma, decimals = typed.partition(",")
        if comma:
            room = len(whole) <= len(self.card.shown.whole) and len(decimals) <= self.card.places
            return room and "," not in decimals
        with_whole_part = len(typed) <= self.card.digits and typed.startswith(self._given)
        return with_whole_part or len(typed) <= max(self.card.places, len(self._given))

    def _mark(self, value: int) -> None:
        self._typed[self.end], self.values[self.end] = "", value

    def _retype(self, typed: str) -> None:
        self._typed[self.end] = typed
        digits = self._spelt(typed).replace(" ", "0")
        self.values[self.end] = int(digits) if typed.strip(",0") else None

    def _spelt(self, typed: str) -> str:
        """The digits that were typed. 725, ,725, 0725 and 0,725 all fill the boxes alike."""
        whole, comma, decimals = typed.partition(",")
        if comma:
            digits = (whole or self._given).zfill(len(self.card.shown.whole)) + decimals
        else:
            digits = typed if len(typed) > self.card.places else self._given + typed
        return digits.ljust(self.card.digits)


# The keys and the mouse that set a green card's bounds.


class BoundsControl:
    def __init__(self, card: Rounded, give: Callable[[Number, Number], object]) -> None:
        self.entry = BoundsEntry(card)
        self.line = Rect()  # where the number line was last put
        self.grip = Rect()  # where a press of the mouse takes hold of a marker
        self._give = give
        self._dragging = False

    def on(self, press: Press) -> bool:
        """Handle a press, and return whether it did something."""
        entry = self.entry
        if press.intent is Intent.TYPE:
            return entry.type(press.text)
        if press.intent is Intent.BACK:
            entry.erase()
        elif press.intent in SIDEWAYS:
            entry.step(STEPS[press.intent])
        elif press.intent in STEPS:
            entry.leap(-STEPS[press.intent])
        elif press.intent in (Intent.CHOOSE, Intent.GO):
            return self.give() or entry.go_on()
        else:
            return False
        return True

    def give(self) -> bool:
        """Hand in the bounds, or return False if an end is not yet set."""
        if answer := self.entry.answer:
            self._give(*answer)
        return answer is not None

    def on_mouse(self, event: pygame.Event) -> bool:
        """Handle a mouse event, and return whether it is part of a drag along the line."""
        button = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEBUTTONDOWN and button and self.grip.collidepoint(event.pos):
            self._dragging = True
            self.entry.turn_to(self.entry.nearest(self._share(event)))
        elif event.type == pygame.MOUSEBUTTONUP and button and self._dragging:
            self._dragging = False
            self.entry.drag(self._share(event))
            self.entry.go_on()
            return True
        elif not (event.type == pygame.MOUSEMOTION and self._dragging):
            return False
        self.entry.drag(self._share(event))
        return True

    def _share(self, event: pygame.Event) -> float:
        return float(event.pos[0] - self.line.left) / self.line.width


# The panel on which a green card's bounds are given: two rows of boxes over a number line.

INK = Ink.GOOD  # The markers are green like their card, so that none has the other card's colour.
END_ROWS = 1, 1.7  # an end's name, and its boxes
MOST_BOXES = 7  # a longer number is written out instead
LINE_MARGIN = 46
STEM = 4
GUIDE_TINT = 0.45
GLIDE = 0.08  # seconds


def put_bounds(page: Page, t: Words, rect: Rect, control: BoundsControl, guided: bool) -> None:
    """A `guided` line shows which of its numbers round to the card's."""
    entry = control.entry
    top, bottom = rows(page.panel(rect), (1, 1.15), page.gap / 2)
    ok, ends = cut_right(top, page.px(60, ems=1.2), page.gap)
    for end, place in zip(End, columns(ends, len(End), page.gap), strict=True):
        page.control(None, place, partial(entry.turn_to, end))
        _put_end(page, t, place, entry, end)
    ok = rows(ok, END_ROWS)[1]
    page.control(None, ok, control.give)
    face, ink = page.button_face(ok, entry.answer is not None)
    page.text(t("do.ok"), face, TextSize.LARGE, ink, weight=Weight.BLACK)

    control.grip, control.line = bottom, inset(bottom, page.px(LINE_MARGIN), 0)
    markers, ticks, labels = rows(control.line, (1.25, 1, 1))
    if guided:
        _put_guide(page, ticks, entry)
    _put_line(page, ticks, entry)
    _put_labels(page, t, labels, entry)
    for end in sorted(End, key=lambda end: end is entry.end):
        if end is entry.end or entry.values[end] is not None:
            _put_marker(page, markers, ticks, entry, end)


def _put_end(page: Page, t: Words, rect: Rect, entry: BoundsEntry, end: End) -> None:
    label, strip = rows(rect, END_ROWS, page.gap / 4)
    active, digits, whole = end is entry.end, entry.boxes(end), len(entry.card.shown.whole)
    page.text(t(f"krig.{end.name.lower()}"), label, TextSize.LEAD, INK if active else Ink.DIM)
    fill, edge, ink = (Ink.TEXT, Ink.GOLD, Ink.DARK) if active else (Ink.PLATE, Ink.EDGE, Ink.TEXT)
    if len(digits) > MOST_BOXES:
        written = f"{digits[:whole]}{t.comma}{digits[whole:]}".replace(" ", "_")
        page.name(written, page.plate(strip, fill, edge), TextSize.LARGE, ink)
        return
    shares = [1.0] * len(digits)
    shares.insert(whole, 0.4)
    strip = around(strip.center, min(strip.width, sum(shares) * page.px(54)), strip.height)
    boxes = columns(strip, shares, page.gap / 4)
    page.text(t.comma, boxes.pop(whole), TextSize.FIGURE, weight=Weight.BLACK)
    for digit, box in zip(digits, boxes, strict=True):
        page.plate(box, fill, edge)
        page.text(digit.strip(), box, TextSize.HUGE, ink, weight=Weight.BLACK)


def _x(rect: Rect, share: float) -> float:
    return rect.left + share * rect.width


def _put_guide(page: Page, ticks: Rect, entry: BoundsEntry) -> None:
    ends = entry.card.lowest, entry.card.highest
    left, right = (_x(ticks, entry.share_of(end.units)) for end in ends)
    glow = skins.mixed(page.theme[Ink.PANEL], page.theme[Ink.GOOD], GUIDE_TINT)
    page.put(art(skins.fill, glow), Rect(left, ticks.y, right - left, ticks.h), role=Role.DECOR)


def _put_line(page: Page, ticks: Rect, entry: BoundsEntry) -> None:
    if entry.answer:
        left, right = sorted(_x(ticks, entry.share(end)) for end in End)
        band = around(((left + right) / 2, ticks.centery), right - left, page.px(14))
        page.fill(band, INK)
    page.fill(around(ticks.center, ticks.width, page.px(4)), Ink.TEXT)
    for tick in range(TICKS + 1):
        share = 0.45 if tick % LEAP else 0.72 if tick % (2 * LEAP) else 1
        centre = _x(ticks, tick / TICKS), ticks.centery
        page.fill(around(centre, max(1, page.px(2)), ticks.height * share), Ink.TEXT)


def _put_labels(page: Page, t: Words, strip: Rect, entry: BoundsEntry) -> None:
    for half, number in enumerate(entry.neighbours):
        middle = number == entry.card.shown
        width = strip.width / 2 if middle else 2 * page.px(LINE_MARGIN)
        place = around((_x(strip, half / 2), strip.centery), width, strip.height)
        page.name(t.show(number), place, TextSize.LEAD, INK if middle else Ink.TEXT)


def _put_marker(page: Page, strip: Rect, ticks: Rect, entry: BoundsEntry, end: End) -> None:
    x, colour = _x(strip, entry.share(end)), page.theme[INK]
    # Both markers have one size, since a larger one would seem to be the greater value.
    size = page.px(36)
    stem = Rect(x - page.px(STEM) / 2, strip.centery, page.px(STEM), ticks.bottom - strip.centery)
    page.put(art(skins.fill, colour), stem, key=("stem", end), role=Role.DECOR, seconds=GLIDE)
    page.put(
        art(skins.dot, colour, page.theme[Ink.TEXT if end is entry.end else Ink.DARK]),
        around((x, strip.centery), size, size),
        key=("marker", end),
        role=Role.DECOR,
        seconds=GLIDE,
    )
