"""The tasks with planks: Build, Aim, Order and Between, and the two small ones of a lesson.

Each is played with four keys. A task knows whether it is solved, which key leads towards the
solution, and how its planks lie, so one screen can ask, demonstrate and explain any of them.
"""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from fractions import Fraction
from itertools import combinations, count
from random import Random
from typing import ClassVar, Literal

from msgspec import Struct

from game.krig.explaining.explanation import explain_battle
from game.krig.explaining.lengths import (
    MOST_PIECES,
    TEN,
    Bench,
    Plank,
    Span,
    closing_in,
    laid,
    plank_of,
    reach_of,
    whole_of,
    window_on,
)
from game.krig.learning.answers import Call
from game.krig.rules.cards import Card, Number, Outcome, compare
from game.krig.rules.spelling import parse_card, parse_number
from game.refusal import Refusal

# So many places are always on offer, so that the choice of pieces gives nothing away.
FEWEST_PLACES = 2
MOST_PLACES = 4
LONGEST = 10  # wholes


class TaskKind(StrEnum):
    BUILD = auto()
    AIM = auto()
    ORDER = auto()
    BETWEEN = auto()
    COMPARE = auto()
    CUT = auto()


class TaskKey(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()


class TaskSpec(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A task as it is written in a lesson or a stored check-up."""

    task: TaskKind
    cards: str
    end: Literal["lowest", "highest"] | None = None  # the value to find, of a green card
    answer: str = ""  # what has been answered so far
    guided: bool = False  # the cards' own planks are in sight

    def begin(self) -> "PlankTask":
        """Make the task. This raises a `Refusal` if the cards do not suit it."""
        return _KINDS[self.task](self)


class PlankTask:
    card_counts: ClassVar[tuple[int, ...]] = (1,)

    def __init__(self, spec: TaskSpec) -> None:
        self.spec = spec
        self.cards = tuple(map(parse_card, spec.cards.split()))
        self.handed_in = False
        self._require(len(self.cards) in self.card_counts, "that is the wrong number of cards")
        self._require(all(card.stretch[1] <= LONGEST for card in self.cards), "a card is too long")

    @property
    def answer(self) -> str:
        """The answer so far, as a `TaskSpec` spells it."""
        raise NotImplementedError

    @property
    def solved(self) -> bool:
        raise NotImplementedError

    def press(self, key: TaskKey) -> bool:
        """Apply a key, and return False if it can do nothing now."""
        raise NotImplementedError

    def hand_in(self) -> bool:
        """Hand in the answer.

        Return False if there is none yet, so that a stray press is not wrong.
        """
        return False

    def next_key(self) -> TaskKey:
        """The key that leads towards the solution."""
        raise NotImplementedError

    def bench(self) -> Bench | None:
        """The planks that are in sight while the task is asked."""
        return None

    def outcome(self) -> Sequence[Bench]:
        """The steps in which the planks show whether the answer is right."""
        raise NotImplementedError

    def _require(self, condition: object, problem: str) -> None:
        if not condition:
            raise Refusal("bad_task", f"{self.spec.task} {self.spec.cards}: {problem}")


class MeasuringTask(PlankTask):
    """The player makes one length. It lies under the first card's plank."""

    def __init__(self, spec: TaskSpec) -> None:
        super().__init__(spec)
        self.target = self._target()
        self._require(self.target.places <= MOST_PLACES, "it needs too many decimals")
        self.value = self._start = parse_number(spec.answer or "0").value
        self._require(self.value <= LONGEST, "the answer is too long")
        places = max(FEWEST_PLACES, self.target.places, self.number.places)
        self.sizes = [TEN**-place for place in range(places + 1)]
        self.whole = whole_of(self._planks())

    def _target(self) -> Number:
        card, end = self.cards[0], self.spec.end
        if card.green and end:
            return card.green.lowest if end == "lowest" else card.green.highest
        number = card.exact.decimal if card.exact and not end else None
        self._require(number, "it needs a decimal that ends, or a green card and one of its ends")
        assert number
        return number

    @property
    def number(self) -> Number:
        return Number.of(self.value)

    @property
    def answer(self) -> str:
        return str(self.number)

    @property
    def solved(self) -> bool:
        return self.value == self.target.value

    def hand_in(self) -> bool:
        self.handed_in = self.value != self._start or self.solved
        return self.handed_in

    def outcome(self) -> Sequence[Bench]:
        asked, planks = self.bench(), self._planks()
        assert asked
        shown = asked._replace(planks=planks, numbered=True)
        if not self.solved or len(planks) > 2:
            view = closing_in(planks, reach_of(planks), self.whole)[-1].view
            closer = shown._replace(view=view, zooms=asked.zooms or view != self.whole)
        else:
            closer = shown
        return [shown, closer._replace(posts=self._goal())]

    def _goal(self) -> tuple[Fraction, ...]:
        """Where the plank must end."""
        return (self.target.value,)

    def _planks(self) -> tuple[Plank, ...]:
        first, *second = map(plank_of, self.cards)
        return first, plank_of(self.number), *second

    def _bench(self, view: Span, zooms: bool, own_in_sight: bool) -> Bench:
        """A guided task shows every plank, the goal, and all the ruler's numbers."""
        if self.spec.guided:
            return Bench(self._planks(), self.whole, view, zooms, posts=self._goal())
        planks = [Plank()] * len(self._planks())
        planks[1] = plank_of(self.number) if own_in_sight else Plank()
        return Bench(tuple(planks), self.whole, view, zooms, numbered=False)


class Build(MeasuringTask):
    """Left and right choose a size of piece, or the place beyond them that hands the plank in."""

    def __init__(self, spec: TaskSpec) -> None:
        super().__init__(spec)
        self.slot = 1  # an index into `sizes`
        self.exchange: Plank | None = None  # the ten pieces that the last key joined or cut

    def press(self, key: TaskKey) -> bool:
        self.exchange = None
        if key in (TaskKey.LEFT, TaskKey.RIGHT):
            self.slot = (self.slot + (1 if key is TaskKey.RIGHT else -1)) % (len(self.sizes) + 1)
            return True
        if self.slot == len(self.sizes):
            return key is TaskKey.UP and self.hand_in()
        size = self.sizes[self.slot]
        value = self.value + (size if key is TaskKey.UP else -size)
        if not 0 <= value <= self.whole.high:
            return False
        shorter = min(value, self.value)
        if self._count(shorter, size) == 9 and size < 1:
            self.exchange = laid((s, self._count(shorter, s) + (s == size)) for s in self.sizes)
        self.value = value
        return True

    def next_key(self) -> TaskKey:
        for slot, size in enumerate(self.sizes):
            lacking = self._count(self.target.value, size) - self._count(self.value, size)
            if lacking and slot == self.slot:
                return TaskKey.UP if lacking > 0 else TaskKey.DOWN
            if lacking:
                return TaskKey.RIGHT if slot > self.slot else TaskKey.LEFT
        return TaskKey.UP if self.slot == len(self.sizes) else TaskKey.RIGHT

    def bench(self) -> Bench:
        """The view closes in on the plank's end while the chosen pieces are too small to see."""
        chosen = self.sizes[self.slot] if self.slot < len(self.sizes) else TEN**-self.number.places
        view, width = self.whole, chosen * MOST_PIECES
        if 2 * width < view.width:
            end = min(self.value, view.high - chosen)
            view = window_on(Span(end, end), width)
        zooms = 2 * self.sizes[-1] * MOST_PIECES < self.whole.width
        return self._bench(view, zooms, own_in_sight=True)

    @staticmethod
    def _count(value: Fraction, size: Fraction) -> int:
        """How many pieces of this size the value's plank has."""
        return value // size if size == 1 else value // size % 10


class Between(Build):
    """Any length will do that is longer than the first card and shorter than the second."""

    card_counts = (2,)

    def _target(self) -> Number:
        lower, upper = (plank_of(card).ends for card in self.cards)
        self._require(lower.high < upper.low, "the second card must beat the first")
        for size in (TEN**-places for places in count()):
            middle = round((lower.high + upper.low) / 2 / size) * size
            if lower.high < middle < upper.low:
                break
        return Number.of(middle)

    def _goal(self) -> tuple[Fraction, ...]:
        lower, upper = (plank_of(card).ends for card in self.cards)
        return lower.high, upper.low

    @property
    def solved(self) -> bool:
        return self.number.beats(self.cards[0]) and self.cards[1].beats(self.number)


class Aim(MeasuringTask):
    """Left and right move the sight, down zooms in and at last out again, and up fires."""

    def __init__(self, spec: TaskSpec) -> None:
        super().__init__(spec)
        if self.whole.width == 1:
            del self.sizes[0]
        self._look(max(self.sizes[-1], min(self.sizes[0], TEN**-self.number.places)))

    @property
    def closest(self) -> bool:
        return self.step == self.sizes[-1]

    @property
    def marks(self) -> list[Fraction]:
        """The places in view at which the sight can stand."""
        return [self.view.low + n * self.step for n in range(self.view.width // self.step + 1)]

    def press(self, key: TaskKey) -> bool:
        if key is TaskKey.UP:
            return self.hand_in()
        if key is TaskKey.DOWN:
            self._look(self.sizes[0] if self.closest else self.step / 10)
            return True
        return self.point_at(self.value + (self.step if key is TaskKey.RIGHT else -self.step))

    def point_at(self, value: Fraction) -> bool:
        if not 0 <= value <= self.whole.high:
            return False
        self.value = value
        if not self.view.low <= value <= self.view.high:
            self._look(self.step)
        return True

    def _look(self, step: Fraction) -> None:
        self.step, self.value = step, self.value // step * step
        start = min(self.value, self.whole.high - step)
        closer = window_on(Span(start, start), 10 * step)
        self.view = self.whole if step == self.sizes[0] else closer

    def next_key(self) -> TaskKey:
        wanted = self.target.value // self.step * self.step
        if not self.view.low <= wanted <= self.view.high:
            return TaskKey.DOWN
        if wanted != self.value:
            return TaskKey.RIGHT if wanted > self.value else TaskKey.LEFT
        return TaskKey.UP if self.solved else TaskKey.DOWN

    def bench(self) -> Bench:
        return self._bench(self.view, zooms=True, own_in_sight=False)._replace(sight=self.value)


class Order(PlankTask):
    """Up puts the chosen card next in the row, the smallest first. Down takes the last one back."""

    card_counts = (3, 4, 5)

    def __init__(self, spec: TaskSpec) -> None:
        super().__init__(spec)
        self.row = [parse_card(word) for word in spec.answer.split()]
        self._require(len(set(self.cards)) == len(self.cards), "a card comes twice")
        self._require(len(self.row) + len(self.left) == len(self.cards), "the answer is no row")
        self.slot = 0  # an index into `left`

    @property
    def left(self) -> list[Card]:
        return [card for card in self.cards if card not in self.row]

    @property
    def answer(self) -> str:
        return " ".join(map(str, self.row))

    @property
    def solved(self) -> bool:
        return not self.left and not any(a.beats(b) for a, b in combinations(self.row, 2))

    def press(self, key: TaskKey) -> bool:
        left = self.left
        if key is TaskKey.DOWN and self.row:
            card = self.row.pop()
            self.slot = self.left.index(card)
        elif key is TaskKey.DOWN or not left:
            return key is TaskKey.UP and self.hand_in()
        elif key is TaskKey.UP:
            self.row.append(left[self.slot])
            self.slot = max(0, min(self.slot, len(left) - 2))
        else:
            self.slot = (self.slot + (1 if key is TaskKey.RIGHT else -1)) % len(left)
        return True

    def hand_in(self) -> bool:
        self.handed_in = not self.left
        return self.handed_in

    def next_key(self) -> TaskKey:
        wanted = sorted(self.cards, key=lambda card: card.order)
        if self.row != wanted[: len(self.row)]:
            return TaskKey.DOWN
        slot = self.left.index(wanted[len(self.row)]) if self.left else self.slot
        if slot == self.slot:
            return TaskKey.UP
        return TaskKey.RIGHT if slot > self.slot else TaskKey.LEFT

    def outcome(self) -> Sequence[Bench]:
        planks = [plank_of(card) for card in self.row]
        benches = closing_in(planks, reach_of(planks))
        return [benches[0].emptied(), *benches]


class Compare(PlankTask):
    """As at Krig's table: up for the top card, down for the bottom one, and sideways for war."""

    card_counts = (2,)  # the top card first

    def __init__(self, spec: TaskSpec) -> None:
        super().__init__(spec)
        self._require(spec.answer in ("", *Outcome), "the answer is top, bottom or war")
        self.said = Outcome(spec.answer) if spec.answer else None
        self.pair = self.cards[1], self.cards[0]

    @property
    def call(self) -> Call | None:
        return Call(self.pair, self.said) if self.said else None

    @property
    def answer(self) -> str:
        return str(self.said or "")

    @property
    def solved(self) -> bool:
        return self.said is compare(*self.pair)

    def press(self, key: TaskKey) -> bool:
        self.said = {TaskKey.UP: Outcome.TOP, TaskKey.DOWN: Outcome.BOTTOM}.get(key, Outcome.WAR)
        self.handed_in = True
        return True

    def next_key(self) -> TaskKey:
        keys = {Outcome.TOP: TaskKey.UP, Outcome.BOTTOM: TaskKey.DOWN}
        return keys.get(compare(*self.pair), TaskKey.RIGHT)

    def bench(self) -> Bench | None:
        return self.outcome()[0] if self.spec.guided else None

    def outcome(self) -> Sequence[Bench]:
        benches = explain_battle(self.pair).benches
        return benches[-2:] if self.spec.guided else benches


class Cut(PlankTask):
    """Any key saws the first card's plank into the pieces of the second, which is as long."""

    card_counts = (2,)

    def __init__(self, spec: TaskSpec) -> None:
        super().__init__(spec)
        self._require(self.cards[0].stretch == self.cards[1].stretch, "the cards must be equal")

    @property
    def answer(self) -> str:
        return ""

    @property
    def solved(self) -> bool:
        return self.handed_in

    def press(self, key: TaskKey) -> bool:
        return self.hand_in()

    def hand_in(self) -> bool:
        self.handed_in = True
        return True

    def next_key(self) -> TaskKey:
        return TaskKey.UP

    def bench(self) -> Bench:
        plank = plank_of(self.cards[0])
        return closing_in((plank, plank), whole_of([plank]))[0]._replace(zooms=self._is_short)

    def outcome(self) -> Sequence[Bench]:
        bench, (uncut, cut) = self.bench(), map(plank_of, self.cards)
        if self._is_short:
            bench = bench._replace(view=window_on(Span(Fraction(0), cut.end), TEN**-1))
        return [bench, bench._replace(planks=(uncut, cut))]

    @property
    def _is_short(self) -> bool:
        return self.cards[0].stretch[1] <= TEN**-1


_KINDS: dict[TaskKind, type[PlankTask]] = {
    TaskKind.BUILD: Build,
    TaskKind.AIM: Aim,
    TaskKind.ORDER: Order,
    TaskKind.BETWEEN: Between,
    TaskKind.COMPARE: Compare,
    TaskKind.CUT: Cut,
}
FOUR_TASKS = TaskKind.BUILD, TaskKind.AIM, TaskKind.ORDER, TaskKind.BETWEEN

# What the parrot does to show each kind of task. None of them answers a lesson's question.
EXAMPLES = {
    TaskKind.BUILD: TaskSpec(TaskKind.BUILD, "0,32"),
    TaskKind.AIM: TaskSpec(TaskKind.AIM, "0,23"),
    TaskKind.ORDER: TaskSpec(TaskKind.ORDER, "2 3 1"),
    TaskKind.BETWEEN: TaskSpec(TaskKind.BETWEEN, "0,1 0,5", guided=True),
    TaskKind.COMPARE: TaskSpec(TaskKind.COMPARE, "3 2"),
}


def fresh_task(kind: TaskKind, random: Random) -> TaskSpec:
    """One of the four tasks, with numbers on which the common wrong rules fail."""
    digit, tenths = random.randint(2, 9), random.randint(2, 7)
    if kind is TaskKind.ORDER:
        cards = [
            Number(digit, 2),
            Number(10 * (tenths - 1) + random.randint(1, 9), 2),
            Number(tenths, 1),
            Number(100 * tenths + 10 * random.randint(1, 4) + random.randint(1, 9), 3),
            Number(tenths + random.randint(1, 2), 1),
        ]
        while cards == sorted(cards, key=lambda card: card.value):
            random.shuffle(cards)
    elif kind is TaskKind.BETWEEN:
        cards = [Number(tenths, 1), Number(tenths + 1, 1)]
    elif kind is TaskKind.BUILD:
        cards = [Number(100 * random.randint(0, 1) + digit, 2)]
    elif kind is TaskKind.AIM:
        cards = [Number(digit, 2)]
    else:
        raise ValueError(f"{kind} is not one of the four tasks")
    return TaskSpec(kind, " ".join(map(str, cards)))
