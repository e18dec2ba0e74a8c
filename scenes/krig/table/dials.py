"""A green card's lowest and highest value, typed or dialled digit by digit."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from assets import skins
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.rules.cards import Number, Rounded
from scenes.engine.focus import STEPS
from scenes.engine.input.keys import Intent, Press
from scenes.engine.layout import around, columns, cut_left, cut_right, inset, rows, within
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import art


class Dials:
    def __init__(self, card: Rounded, give: Callable[[Number, Number], object]) -> None:
        self.card = card
        self._give = give
        self._whole = len(card.shown.whole)
        self._digits: list[list[int | None]] = [[None] * card.digits for _ in range(2)]
        self._row = self._place = 0  # typing can take the place one past the last box

    def on(self, press: Press) -> None:
        digits, last = self._digits[self._row], self.card.digits - 1
        if press.intent is Intent.TYPE:
            self._type(press.text)
        elif press.intent is Intent.BACK:
            if self._place == 0 and self._row and digits[0] is None:
                self._row, self._place = 0, last + 1
            elif self._place > last or digits[self._place] is None:
                self._place = max(0, self._place - 1)
            if self._place <= last:
                self._digits[self._row][self._place] = None
        elif press.intent in (Intent.UP, Intent.DOWN):
            self._dial(self._row, min(self._place, last), -STEPS[press.intent])
        elif press.intent in (Intent.LEFT, Intent.RIGHT):
            box = self._row * (last + 1) + min(self._place, last) + STEPS[press.intent]
            self._row, self._place = divmod(box % (2 * last + 2), last + 1)
        elif press.intent in (Intent.CHOOSE, Intent.GO):
            self._enter()

    def _type(self, text: str) -> None:
        digits, whole = self._digits[self._row], self._whole
        if text.isdigit() and self._place < len(digits):
            digits[self._place] = int(text)
            self._place += 1
        elif not text.isdigit() and self._place < whole:
            # The decimal mark came early: what was typed is the whole part.
            digits[:whole] = [0] * (whole - self._place) + digits[: self._place]
            self._place = whole

    def _dial(self, row: int, place: int, step: int) -> None:
        self._row, self._place = row, place
        digit = self._digits[row][place]
        self._digits[row][place] = (0 if step > 0 else 9) if digit is None else (digit + step) % 10

    def _enter(self) -> None:
        empty = [row for row, digits in enumerate(self._digits) if set(digits) == {None}]
        if empty:
            self._row, self._place = empty[0], 0
        else:
            units = (int("".join(str(digit or 0) for digit in row)) for row in self._digits)
            self._give(*(Number(number, self.card.places) for number in units))

    def put(self, page: Page, t: Words, rect: Rect) -> None:
        inside = page.panel(rect, cover=True)
        ok, inside = cut_right(inside, 76 * page.unit, page.gap)
        ok = around(ok.center, ok.width, ok.width)
        page.control(None, ok, self._enter)
        page.text(t("do.ok"), page.button_face(ok, False, lit=True)[0], 1.2)
        for row, strip in enumerate(rows(inside, 2)):
            label, strip = cut_left(strip, strip.width * 0.27, page.gap / 2)
            ink = Ink.GOLD if row == self._row else Ink.TEXT
            page.text(t(f"krig.{('lowest', 'highest')[row]}"), label, 1.15, ink, LEFT)
            shares = [1.0] * self.card.digits
            shares.insert(self._whole, 0.4)
            strip.width = min(strip.width, round(sum(shares) * 66 * page.unit))
            boxes = columns(strip, shares, strip.width / 25 / len(shares))
            page.text(t.comma, boxes.pop(self._whole), 2, weight=Weight.BLACK)
            for place, box in enumerate(boxes):
                self._put_box(page, box, row, place)

    def _put_box(self, page: Page, rect: Rect, row: int, place: int) -> None:
        up, box, down = rows(rect, (1, 2.9, 1))
        focused = (row, place) == (self._row, min(self._place, self.card.digits - 1))
        page.control(None, box, partial(self._dial, row, place, 0))
        page.plate(box, *((Ink.TEXT, Ink.GOLD) if focused else (Ink.PLATE, Ink.EDGE)))
        digit = self._digits[row][place]
        if digit is not None:
            page.text(str(digit), box, 2, Ink.DARK if focused else Ink.TEXT, weight=Weight.BLACK)
        for end, step in (up, 1), (down, -1):
            arrow = art(skins.arrow, -90 * step, page.theme[Ink.GOLD if focused else Ink.EDGE])
            page.put(arrow, within(inset(end, 0, page.unit)))
            page.control(None, end, partial(self._dial, row, place, step))
