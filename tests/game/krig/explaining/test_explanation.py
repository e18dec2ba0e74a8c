"""Every claim in an explanation is checked by `Decimal` arithmetic on the cards' spelling."""

import tomllib
from contextlib import suppress
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random
from string import Formatter

import pytest

from game.krig.dealing.deck import deal
from game.krig.explaining.explanation import explain, explain_battle
from game.krig.learning.answers import Bounds, Call
from game.krig.learning.report import description_of, name_of, tip_for
from game.krig.learning.skills import Skill
from game.krig.learning.wrong_rules import WrongRule, predict_bounds
from game.krig.modes.islands import ISLANDS
from game.krig.rules.cards import PARROT, Colour, Number, Outcome, Rounded
from game.krig.rules.spelling import parse_card
from game.refusal import BadCard
from game.sentence import Sentence, say

PLACES = ["hundreds", "tens", "ones", "tenths", "hundredths", "thousandths", "ten_thousandths"]


def flat(table, prefix=""):
    for key, value in table.items():
        if isinstance(value, dict):
            yield from flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def texts(language):
    files = (Path(__file__).parents[4] / "assets" / "lang").glob(f"{language}/*.toml")
    return {k: v for file in files for k, v in flat(tomllib.loads(file.read_text("utf-8")))}


TEXTS = [texts(language) for language in ("en", "nb", "fi")]


@pytest.fixture(autouse=True)
def exact_decimals():
    with localcontext(prec=100):
        yield


def assert_translated(sentence):
    for language in TEXTS:
        holes = {name for _, name, _, _ in Formatter().parse(language[sentence.key]) if name}
        assert holes <= set(sentence.details), sentence.key
    for detail in sentence.details.values():
        if isinstance(detail, Sentence):
            assert_translated(detail)


def worth(card):
    terms = (term.partition("/") for term in str(card).replace(",", ".").split("+"))
    return sum(Decimal(above) / Decimal(below or 1) for above, _, below in terms)


def ends(card):
    if not isinstance(card, Rounded):
        return worth(card), worth(card)
    whole, _, decimals = str(card.shown).partition(",")
    half = Decimal(5).scaleb(-len(decimals) - 1)
    last_digit = Decimal(1).scaleb(len(whole) - card.digits)
    return worth(card.shown) - half, worth(card.shown) + half - last_digit


def rounds(number, green):
    return worth(number).quantize(Decimal(str(green.shown).replace(",", ".")), ROUND_HALF_UP)


def digits(number):
    return sum(map(str.isdigit, str(number)))


def power_of(place):
    name = place.key.removeprefix("place.")
    if name in PLACES:
        return 2 - PLACES.index(name)
    return place.details["number"] - 1 if name == "far_left" else -place.details["number"]


def odd_pair(random):
    """Deck-file cards that share their first digits, with long runs of 0 and 9."""
    alphabet = random.choice(["0123456789", "09", "0459"])
    stem = "".join(random.choices(alphabet, k=random.choice([1, 2, 3, 5, 18])))
    whole = random.choice([1, 1, 1, 2, random.randint(1, len(stem))])

    def card():
        text = stem[: random.randint(len(stem) - 1, len(stem))]
        text = (text + "".join(random.choices(alphabet, k=random.randint(0, 3)))).ljust(whole, "0")
        places = len(text) - whole
        number = Number(max(0, int(text) + random.randint(-1, 1)), places)
        spellings = [
            f"{number}",
            f"{number}",
            f"~{number}:{digits(number) + random.choice([1, 1, 2, 9])}",
            f"{number.units}/{10**places}",
            f"{random.randint(0, 12)}/{random.choice([1, 2, 4, 5, 8, 64, 625])}",
            f"{number}+{random.choice(['0', '1/2', '0,001', '9/10'])}",
        ]
        return parse_card(random.choice(spellings))

    while True:
        with suppress(BadCard):
            return card(), card()


@cache
def many_pairs():
    random = Random(0)
    pairs = [odd_pair(random) for _ in range(500)]
    for _ in range(5):
        bottom, top = deal(tuple(Colour), random)
        pairs += [*zip(bottom, top, strict=True), *zip(bottom, reversed(top), strict=True)]
    return [*pairs, (PARROT, PARROT), (parse_card("~0,73:4"), parse_card("0,7341"))]


def check_columns(columns):
    powers = [power_of(column.name) for column in columns.columns]
    assert powers == list(range(columns.whole_columns - 1, powers[-1] - 1, -1))
    assert [worth(column.worth) for column in columns.columns] == [Decimal(10) ** p for p in powers]
    for row in columns.rows:
        cells = list(zip(row.cells, powers, strict=True))
        assert sum(cell.digit * Decimal(10) ** p for cell, p in cells) == worth(row.entry.number)
        written = "".join(str(cell.digit) for cell in row.cells if not cell.faint)
        assert written == str(row.entry.number).replace(",", "")
    lit = [[cell.digit for cell in row.cells] for row in columns.rows if row.compared]
    if columns.deciding is None:
        assert not lit
    else:
        assert [a != b for a, b in zip(*lit, strict=True)].index(True) == columns.deciding


def check_zooms(zooms, low, high):
    assert 1 <= len(zooms) <= 5
    for zoom, closer in zip(zooms, [*zooms[1:], None], strict=True):
        ticks = [worth(tick) for tick in zoom.ticks]
        (gap,) = {after - before for before, after in pairwise(ticks)}
        assert len(ticks) == 11 and 0 <= ticks[0] <= low <= high <= ticks[-1]

        def at(share, first=ticks[0], gap=gap):
            return Fraction(first) + share * 10 * Fraction(gap)

        for mark in zoom.marks:
            start, end = worth(mark.stretch.lowest), worth(mark.stretch.highest)
            assert (at(mark.start), at(mark.end)) == (max(start, ticks[0]), min(end, ticks[-1]))
            assert (mark.runs_off_left, mark.runs_off_right) == (start < ticks[0], end > ticks[-1])
        if closer:
            assert 0 <= zoom.closer[0] < zoom.closer[1] <= 1
            assert [*map(at, zoom.closer)] == [worth(closer.ticks[0]), worth(closer.ticks[-1])]
    assert zooms[-1].closer is None
    assert low in ticks if low == high else high - low >= gap * Decimal("0.9")


def check_exact_sentence(kind, d, cards, said):
    low, high = sorted(map(worth, cards))
    if kind in ("equal", "end_zeros"):
        assert low == high and {worth(detail) for detail in d.values()} == {low}
        return
    assert worth(d["smaller"]) == low < high == worth(d["greater"]) and d["high"] > d["low"]
    if kind == "whole_parts":
        assert (d["low"], d["high"]) == (int(low), int(high))
        return
    power = power_of(d["place"])
    above = divmod(int(high.scaleb(-power)), 10)
    assert (above[0], d["low"]) == divmod(int(low.scaleb(-power)), 10) and above[1] == d["high"]
    chose_smaller = said in (Outcome.BOTTOM, Outcome.TOP) and worth(cards[said.winner]) == low
    extra = digits(d["smaller"]) - digits(d["greater"])
    assert {
        "first_difference": not chose_smaller and said is not Outcome.WAR,
        "worked_out": not all(isinstance(card, Number) for card in cards),
        "not_longer": chose_smaller and extra > 0,
        "not_shorter": chose_smaller and extra < 0,
        "same_length": chose_smaller and extra == 0,
        "zero_holds_a_place": chose_smaller and (power, d["low"]) == (-1, 0),
        "not_equal": said is Outcome.WAR,
        "far_digits_count": said is Outcome.WAR and power < -2,
    }[kind]


def check_green_sentence(kind, d, cards):
    green, other = sorted(cards, key=lambda card: not isinstance(card, Rounded))
    (low, high), (other_low, other_high) = ends(green), ends(other)
    if isinstance(other, Rounded):
        inner = max(low, other_low), min(high, other_high)
        names = ("start", "end") if kind == "greens_overlap" else ("lowest", "highest")
        assert tuple(worth(d[name]) for name in names) == inner
        assert (inner[0] <= inner[1]) == (kind == "greens_overlap")
        return
    value = worth(other)
    assert [worth(d[name]) for name in ("lowest", "highest", "value")] == [low, high, value]
    assert d["shown"] == green.shown and worth(d["rounded"]) == rounds(other, green)
    assert {
        "green_above": value < low,
        "green_below": value > high,
        "halfway": value - worth(green.shown) == rounds(other, green) - value > 0,
        "within": low <= value <= high,
        "not_exact": low <= value <= high,
    }[kind.removesuffix("_no_war")]


def check_note(note, cards):
    green, other = sorted(cards, key=lambda card: not isinstance(card, Rounded))
    d = note.details
    assert worth(d["value"]) == worth(other)
    assert rounds(other, green) == worth(d.get("rounded") or d["shown"])
    if note.key == "explain.note.too_long":
        assert d["its_digits"] == digits(d["value"]) > d["digits"] == green.digits
    assert_translated(note)


def check_picture(explanation, cards):
    spans = [ends(card) for card in cards]
    facing = min(high for _, high in spans), max(low for low, _ in spans)
    decided = facing[0] < facing[1]
    rows = explanation.columns.rows
    check_columns(explanation.columns)
    assert sorted(worth(r.entry.number) for r in rows if r.compared) == [*facing] * decided
    hull = min(low for low, _ in spans), max(high for _, high in spans)
    check_zooms(explanation.zooms, *(facing if decided else hull))
    for side, span in enumerate(spans):
        assert {worth(row.entry.number) for row in rows if row.entry.side == side} == set(span)
        for zoom in explanation.zooms:
            (stretch,) = (mark.stretch for mark in zoom.marks if mark.stretch.side == side)
            assert (worth(stretch.lowest), worth(stretch.highest)) == span
    yellow = {side for side, card in enumerate(cards) if not isinstance(card, Number | Rounded)}
    assert {working.side for working in explanation.workings} == yellow
    for working in explanation.workings:
        assert working.steps[0] == cards[working.side] and isinstance(working.steps[-1], Number)
        assert len(set(map(worth, working.steps))) == 1
    if explanation.note:
        check_note(explanation.note, cards)


def test_every_claim_about_a_battle_is_true():
    seen = set()
    for cards in many_pairs():
        if PARROT not in cards:
            check_picture(explain_battle(cards), cards)
        for said in (None, *Outcome):
            sentence = explain_battle(cards, said).sentence
            kind, d = sentence.key.removeprefix("explain."), sentence.details
            seen.add(sentence.key)
            assert_translated(sentence)
            if PARROT in cards:
                assert kind == ["parrot", "two_parrots"][cards.count(PARROT) - 1]
            elif kind == "fraction_misread":
                assert d["fraction"] in cards and not Call(cards, said).right
                quotient = Decimal(d["numerator"]) / d["denominator"]
                assert worth(d["fraction"]) == quotient == worth(d["value"]) != worth(d["misread"])
            elif any(isinstance(card, Rounded) for card in cards):
                assert said is Outcome.WAR or not kind.endswith("no_war")
                check_green_sentence(kind, d, cards)
            else:
                check_exact_sentence(kind, d, cards, said)
    assert seen == {key for key in TEXTS[0] if key.rpartition(".")[0] == "explain"}


def bounds_answers():
    random = Random(1)
    greens = [card for pair in many_pairs() for card in pair if isinstance(card, Rounded)]
    for card in greens[::2]:
        low, high = card.lowest, card.highest
        near = [card.shown, Number(10 * high.units + 1, high.places + 1), Number(0, 0)]
        near += [Number(end.units + off, end.places) for end in (low, high) for off in (-1, 0, 1)]
        yield predict_bounds(random.choice(list(WrongRule)[-4:]), card)
        yield Bounds(card, random.choice(near), random.choice(near))
        yield random.choice([Bounds(card, low, random.choice(near)), Bounds(card, high, low)])


def test_every_claim_about_bounds_is_true():
    seen = set()
    for answer in bounds_answers():
        explanation, card = explain(answer), answer.card
        kind, d = explanation.sentence.key.split(".")[-1], explanation.sentence.details
        seen.add(explanation.sentence.key)
        assert_translated(explanation.sentence)
        low, high = ends(card)
        said, shown = (worth(answer.lowest), worth(answer.highest)), worth(card.shown)
        check_columns(explanation.columns)
        check_zooms(explanation.zooms, low, high)
        assert (worth(d["lowest"]), worth(d["highest"])) == (low, high)
        assert digits(d["lowest"]) == digits(d["highest"]) == d.get("digits", card.digits)
        assert rounds(d["lowest"], card) == rounds(d["highest"], card) == worth(d["shown"])
        given = d.get("given", card.shown)
        rounded = rounds(given, card)
        assert rounded == worth(d.get("rounded", card.shown))
        assert (kind == "right") == (said == (low, high)) == (explanation.columns.deciding is None)
        assert {
            "right": said == (low, high),
            "swapped": said == (high, low),
            "rounded_is_exact": said == (shown, shown),
            "cut_off": said[0] == shown and said[1] > high,
            "halfway": worth(given) - shown == rounded - worth(given) > 0,
            "rounds_elsewhere": rounded != shown,
            "too_long": digits(given) > card.digits,
            "go_lower": worth(given) == said[0] > low,
            "go_higher": worth(given) == said[1] < high,
        }[kind]
    assert seen == {key for key in TEXTS[0] if key.startswith("explain.bounds.")}


def test_a_number_that_rounds_alike_but_is_too_long_gets_its_note():
    note = explain_battle((parse_card("~0,73:4"), parse_card("0,7341"))).note
    assert (note.key, note.details["its_digits"]) == ("explain.note.too_long", 5)


def test_rounding_takes_one_step():
    note = explain_battle((parse_card("~0,3:3"), parse_card("0,2479"))).note
    assert str(note.details["rounded"]) == "0,2"


def test_rules_skills_and_islands_have_their_texts():
    for rule in WrongRule:
        for sentence in (name_of(rule), description_of(rule), tip_for(rule)):
            assert_translated(sentence)
    for skill in Skill:
        for text in ("name", "about"):
            assert_translated(say(f"skill.{skill}.{text}"))
    for island in ISLANDS:
        for text in ("name", "topic", "pirate", "motto", "war"):
            assert_translated(say(f"island.{island.id}.{text}"))
        assert_translated(say(f"island.{island.id}.wins", card=PARROT))
