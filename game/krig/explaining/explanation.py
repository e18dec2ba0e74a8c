"""Why a battle went as it did, as data that a screen draws without doing any maths."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from game.krig.explaining.arguments import Argument, argue
from game.krig.explaining.arithmetic import ends_of
from game.krig.explaining.columns import Columns, Entry, Role, lay_out
from game.krig.explaining.green_arguments import (
    argue_between_greens,
    argue_with_green,
    rounding_note,
    sentence_on_bounds,
)
from game.krig.explaining.number_line import Stretch, Zoom, zoom_in, zoom_on
from game.krig.explaining.reminders import reminder_for
from game.krig.explaining.workings import Bar, ColumnSum, Steps, column_sum_of, steps_of
from game.krig.learning.answers import Answer, Bounds, Call
from game.krig.learning.wrong_rules import WrongRule
from game.krig.rules.cards import Card, Pair, compare
from game.sentence import Sentence, say


@dataclass(frozen=True, slots=True)
class Explanation:
    """The top side's card comes first throughout. A battle with a parrot has only the sentence."""

    sentence: Sentence  # for a battle: why, and then which card wins or that it is war
    zooms: tuple[Zoom, ...] = ()  # widest first
    bars: tuple[Bar, ...] = ()  # in place of the columns, where the argument needs no decimals
    columns: Columns | None = None
    sums: tuple[ColumnSum, ...] = ()
    steps: tuple[Steps, ...] = ()
    note: Sentence | None = None  # how the card that meets a green card rounds
    reminder: Sentence | None = None


def explain(answer: Answer, found: Collection[WrongRule] = ()) -> Explanation:
    """A call or a green card's bounds, right or wrong. `found` is the rules in the report."""
    facts = explain_battle(answer.cards) if isinstance(answer, Call) else _explain_bounds(answer)
    return replace(facts, reminder=reminder_for(answer, found))


def explain_battle(cards: Pair) -> Explanation:
    bottom, top = cards
    if bottom.is_parrot or top.is_parrot:
        return Explanation(say("explain.two_parrots" if bottom == top else "explain.parrot"))
    side = compare(bottom, top).winner
    winner, loser = cards[::-1] if side == 1 else cards
    why, bars = _argument(winner, loser)
    sentence = say("explain.war" if side is None else "explain.wins", why=why, card=winner)
    if bars:
        widest = replace(zoom_on(cards)[0], closer=None)
        return Explanation(sentence, (widest,), bars if side == 1 else bars[::-1])
    entries = _entries(0, bottom, top), _entries(1, top, bottom)
    # The loser at its highest and the winner at its lowest.
    compared = [] if side is None else [entries[1 - side][-1], entries[side][0]]
    exact = [(card.exact, other) for card, other in ((top, bottom), cards) if card.exact]
    notes = [rounding_note(other.green, card) for card, other in exact if other.green]
    return Explanation(
        sentence,
        zoom_on(cards),
        columns=lay_out(entries[1] + entries[0], compared),
        sums=tuple(filter(None, (column_sum_of(card) for card, _ in exact))),
        steps=tuple(filter(None, (steps_of(card, other) for card, other in exact))),
        note=notes[0] if notes else None,
    )


def _argument(winner: Card, loser: Card) -> Argument:
    if winner.exact and loser.exact:
        return argue(winner.exact, loser.exact)
    if winner.green and loser.green:
        return Argument(argue_between_greens(winner.green, loser.green))
    green, exact = winner.green or loser.green, winner.exact or loser.exact
    assert green and exact
    return Argument(argue_with_green(green, exact))


def _explain_bounds(answer: Bounds) -> Explanation:
    """Each end of the card has a row, and under it the player's own if that was wrong."""
    card = answer.card
    rows: list[Entry] = []
    compared: list[Entry] = []
    givens = (
        Entry(None, Role.GIVEN_LOWEST, answer.lowest),
        Entry(None, Role.GIVEN_HIGHEST, answer.highest),
    )
    for true, given in zip(_entries(None, card), givens, strict=True):
        rows.append(true)
        if given.number.value != true.number.value:
            rows.append(given)
            compared = compared or [true, given]
    stretches = [Stretch(1, card, card.lowest, card.highest)]
    if not answer.right:
        low, high = sorted((answer.lowest, answer.highest), key=lambda number: number.value)
        stretches.append(Stretch(0, None, low, high))
    zooms = zoom_in(stretches, *card.stretch)
    return Explanation(sentence_on_bounds(answer), zooms, columns=lay_out(rows, compared))


def _entries(side: int | None, card: Card, against: Card | None = None) -> list[Entry]:
    roles = (Role.LOWEST, Role.HIGHEST) if card.green else (Role.VALUE,)
    ends = zip(roles, ends_of(card, against), strict=True)
    return [Entry(side, role, number, card) for role, number in ends]
