"""Why a battle went as it did, as data that a screen draws without doing any maths."""

from dataclasses import dataclass

from game.krig.explaining.arithmetic import decimal_of, ends_of, rounded_like, steps_of
from game.krig.explaining.columns import Columns, Entry, Role, lay_out
from game.krig.explaining.number_line import Stretch, Zoom, zoom_in
from game.krig.explaining.reasons import reason_for_bounds, reason_for_call
from game.krig.learning.answers import Answer, Bounds, Call
from game.krig.rules.cards import Card, Outcome, Pair, Parrot, Rounded, compare
from game.krig.rules.yellow_cards import Ratio, Sum
from game.sentence import Sentence, say


@dataclass(frozen=True, slots=True)
class Working:
    """A yellow card turned into its decimal. Draw the steps with = between them."""

    side: int
    steps: tuple[Card, ...]  # the card first and its decimal last


@dataclass(frozen=True, slots=True)
class Explanation:
    """A battle with a parrot has only the sentence."""

    sentence: Sentence  # speaks to the answer given
    columns: Columns | None = None  # the top side's rows first, as on the table
    zooms: tuple[Zoom, ...] = ()  # widest first
    workings: tuple[Working, ...] = ()
    note: Sentence | None = None  # how the card that meets a green card rounds


def explain(answer: Answer) -> Explanation:
    """Explain a call or a green card's bounds, right or wrong."""
    if isinstance(answer, Call):
        return explain_battle(answer.cards, answer.said)
    return _explain_bounds(answer)


def explain_battle(cards: Pair, said: Outcome | None = None) -> Explanation:
    """`said` is None where nobody answered, as in Classic."""
    bottom, top = cards
    outcome = compare(bottom, top)
    if isinstance(bottom, Parrot) or isinstance(top, Parrot):
        return Explanation(say("explain.two_parrots" if bottom == top else "explain.parrot"))
    entries = _entries(0, bottom), _entries(1, top)
    compared = []
    if outcome.winner is not None:
        # The loser at its highest and the winner at its lowest.
        compared = [entries[1 - outcome.winner][-1], entries[outcome.winner][0]]
    in_focus = [entry.number.value for entry in compared or entries[0] + entries[1]]
    stretches = Stretch(0, *ends_of(bottom)), Stretch(1, *ends_of(top))
    return Explanation(
        reason_for_call(bottom, top, said),
        lay_out(entries[1] + entries[0], compared),
        zoom_in(stretches, min(in_focus), max(in_focus)),
        tuple(
            Working(side, steps_of(card))
            for side, card in ((1, top), (0, bottom))
            if isinstance(card, Ratio | Sum)
        ),
        _rounding_note(bottom, top) or _rounding_note(top, bottom),
    )


def _explain_bounds(answer: Bounds) -> Explanation:
    """Each end of the card has a row, and under it the player's own if that was wrong."""
    card = answer.card
    rows: list[Entry] = []
    compared: list[Entry] = []
    for true, given in zip(
        _entries(None, card),
        (
            Entry(None, Role.GIVEN_LOWEST, answer.lowest),
            Entry(None, Role.GIVEN_HIGHEST, answer.highest),
        ),
        strict=True,
    ):
        rows.append(true)
        if given.number.value != true.number.value:
            rows.append(given)
            compared = compared or [true, given]
    stretches = [Stretch(None, card.lowest, card.highest)]
    if not answer.right:
        low, high = sorted((answer.lowest, answer.highest), key=lambda number: number.value)
        stretches.append(Stretch(None, low, high, given=True))
    zooms = zoom_in(stretches, card.lowest.value, card.highest.value)
    return Explanation(reason_for_bounds(answer), lay_out(rows, compared), zooms)


def _entries(side: int | None, card: Card) -> list[Entry]:
    if isinstance(card, Rounded):
        return [Entry(side, Role.LOWEST, card.lowest), Entry(side, Role.HIGHEST, card.highest)]
    return [Entry(side, Role.VALUE, decimal_of(card))]


def _rounding_note(green: Card, other: Card) -> Sentence | None:
    if not isinstance(green, Rounded) or isinstance(other, Rounded):
        return None
    value = decimal_of(other)
    rounded = rounded_like(value, green)
    if value.value == rounded.value:
        return None
    if rounded == green.shown and value.value > green.highest.value:
        return say(
            "explain.note.too_long",
            value=value,
            shown=green.shown,
            its_digits=value.digits,
            digits=green.digits,
        )
    return say("explain.note.rounds", value=value, rounded=rounded)
