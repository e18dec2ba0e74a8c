"""A green card's two ends as they are being given: typed, stepped to, or dragged to.

Values count in the card's last hidden place, so 0,725 is 725 on ≈ 0,73 with four digits.
"""

from bisect import bisect_left, bisect_right
from enum import IntEnum

from game.krig.rules.cards import Number, Rounded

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
        """A digit, or a comma. Once the lowest is full, it begins the highest. False if neither."""
        if not self._fits(self._typed[self.end] + text):
            if self.end is End.HIGHEST or self.answer or " " in self.boxes(self.end):
                return False
            self.end = End.HIGHEST
            return self.type(text)
        self._retype(self._typed[self.end] + text)
        return True

    def erase(self) -> None:
        """The last key typed, or a marker. With nothing left, go back to the lowest."""
        if self.values[self.end] is None and not self._typed[self.end]:
            self.end = End.LOWEST
        self._retype(self._typed[self.end][:-1])

    def step(self, way: int) -> None:
        """To the next stop to the left (-1) or to the right (1)."""
        place = (bisect_right if way > 0 else bisect_left)(self.stops, self._here)
        self._mark(self.stops[max(0, min(place - (way < 0), len(self.stops) - 1))])

    def leap(self, way: int) -> None:
        """To the next long tick that way."""
        long_ticks = self.stops[:: (len(self.stops) - 1) * LEAP // TICKS]
        ahead = [tick for tick in long_ticks[::way] if (tick - self._here) * way > 0]
        self._mark(ahead[0] if ahead else long_ticks[::way][-1])

    def drag(self, share: float) -> None:
        """Each stop has an equal part of the line, so 0,349 is as easy to hit as 0,350."""
        self._mark(self.stops[round(max(0, min(share, 1)) * (len(self.stops) - 1))])

    def nearest(self, share: float) -> End:
        """The marker that a drag from here takes: one that is not yet set, or else the nearer."""
        if self.answer is None:
            return self.end if self.values[self.end] is None else End(1 - self.end)
        if self.values[End.LOWEST] == self.values[End.HIGHEST]:  # as after a double click
            return End.HIGHEST if share > self.share(End.LOWEST) else End.LOWEST
        return min(End, key=lambda end: abs(self.share(end) - share))

    def go_on(self) -> bool:
        """To the end that is still missing. False if that is this one."""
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
        """Every tick. Where there are values between the ticks, also the last before each."""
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
        """725, ,725, 0725 and 0,725 all fill the boxes alike."""
        whole, comma, decimals = typed.partition(",")
        if comma:
            digits = (whole or self._given).zfill(len(self.card.shown.whole)) + decimals
        else:
            digits = typed if len(typed) > self.card.places else self._given + typed
        return digits.ljust(self.card.digits)
