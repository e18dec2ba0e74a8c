"""Every claim in an explanation is checked by arithmetic on the cards' spelling alone."""

import re
from contextlib import suppress
from fractions import Fraction
from functools import cache
from math import floor
from random import Random

import pytest

from assets.words import Words, languages, texts_of
from game.krig.dealing.deck import deal
from game.krig.explaining.explanation import explain, explain_battle
from game.krig.learning.answers import Bounds, Call
from game.krig.learning.wrong_rules import GREEN_RULES, WrongRule, predict_bounds, predict_call
from game.krig.rules.cards import PARROT, Colour, Number, Outcome
from game.krig.rules.spelling import parse_card
from game.refusal import BadCard

PLACES = ["hundreds", "tens", "ones", "tenths", "hundredths", "thousandths", "ten_thousandths"]
TONGUES = [Words(language) for language in languages()]
TEN, HALF = Fraction(10), Fraction(1, 2)


def cards_of(text):
    return tuple(map(parse_card, text.split()))


def worth(card):
    """By its spelling. The start of an endless decimal must be that of the value it stands for."""
    text = str(card).replace(",", ".")
    if text.endswith("…"):
        assert 0 < card.of - Fraction(text[:-1]) < TEN ** -len(text[:-1].partition(".")[2])
        return card.of
    terms = text.replace("_", "+").split("+")
    return sum(Fraction(term[:-1]) / 100 if "%" in term else Fraction(term) for term in terms)


def ends(card):
    if not str(card).startswith("~"):
        return worth(card), worth(card)
    whole, _, decimals = str(card.shown).partition(",")
    half = HALF * TEN ** -len(decimals)
    return worth(card.shown) - half, worth(card.shown) + half - TEN ** (len(whole) - card.digits)


def rounds(number, green):
    step = TEN ** -len(str(green.shown).partition(",")[2])
    return floor(worth(number) / step + HALF) * step


def digits(number):
    return sum(map(str.isdigit, str(number)))


def power_of(place):
    name = place.key.partition(".")[2]
    if name in PLACES:
        return 2 - PLACES.index(name)
    return place.details["number"] - 1 if name == "far_left" else -place.details["number"]


def pieces(card):
    """The whole part, the numerator and the denominator that a fraction or a percentage counts."""
    if found := re.fullmatch(r"(?:(\d+)_)?(\d+)/(\d+)", str(card)):
        return tuple(int(part or 0) for part in found.groups())
    whole, _, decimals = str(card).removesuffix("%").partition(",")
    return 0, int(whole + decimals), 100 * 10 ** len(decimals)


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
            f"{number}%",
            f"{random.randint(1, 2)}_{random.randint(1, 3)}/{random.choice([3, 4, 7, 11])}",
            f"{number}+{random.choice(['0', '1/2', '0,001', '9/10', '1/3'])}",
        ]
        return parse_card(random.choice(spellings))

    while True:
        with suppress(BadCard):
            return card(), card()


@cache
def many_pairs():
    random = Random(0)
    pairs = [odd_pair(random) for _ in range(400)]
    for _ in range(3):
        bottom, top = deal(tuple(Colour), random)
        pairs += [*zip(bottom, top, strict=True), *zip(bottom, reversed(top), strict=True)]
    kinds = cards_of(
        "1 0,333 0,05 0,5 0,50 1/3 2/6 1/4 1/5 2/5 2/11 1/11 3/11 7/4 5/12 1_1/2 1_2/3 2_1/3 25%"
        " 30% 2/3 29/100 0,7+0,5 1/3+1/6 31/90 ~0,3:3 ~0,2:3 ~0,25:4 ~0,73:4 0,7341 0,35 parrot"
    )
    return [*pairs, *((a, b) for a in kinds for b in kinds)]


def check_columns(columns):
    powers = [columns.whole_columns - 1 - n for n in range(len(columns.columns))]
    assert all(
        power_of(c.name) == p for c, p in zip(columns.columns, powers, strict=True) if c.name
    )
    assert [worth(column.worth) for column in columns.columns] == [TEN**p for p in powers]
    for row in columns.rows:
        cells = list(zip(row.cells, powers, strict=True))
        left_out = worth(row.entry.number) - sum(cell.digit * TEN**p for cell, p in cells)
        assert 0 < left_out < TEN ** powers[-1] if row.goes_on else left_out == 0
        written = "".join(str(cell.digit) for cell in row.cells if not cell.faint)
        assert written.startswith(str(row.entry.number).replace(",", "").removesuffix("…"))
        assert row.goes_on or len(written) == digits(row.entry.number)
    lit = [[cell.digit for cell in row.cells] for row in columns.rows if row.compared]
    if columns.deciding is None:
        assert not lit
    else:
        assert [a != b for a, b in zip(*lit, strict=True)].index(True) == columns.deciding


def reach(plank):
    """The least and the most that a plank measures. Its pieces must lie end to end from 0."""
    end = 0
    for start, size, count in plank.runs:
        assert start == end and count > 0
        end += size * count
    assert not plank.fog or worth(plank.fog[0]) == end
    return end, worth(plank.fog[1]) if plank.fog else end


def check_benches(benches, spans, low, high):
    """Each plank is as long as its card at every step, and `low` to `high` ends up plain to see."""
    empty, *others = benches
    assert not any(plank.runs for plank in empty.planks) and others[0].view == empty.whole
    assert len({bench.view for bench in benches}) <= 4
    for bench in others:
        assert [reach(plank) for plank in bench.planks] == spans
        assert bench.whole.low == 0 and bench.whole.high >= max(end for _, end in spans)
        assert 0 <= bench.view.low <= low <= high <= bench.view.high
        assert bench.zooms or bench.view == bench.whole
    assert low == high or high - low >= benches[-1].view.width / 25


def check_tie(kind, d, first, second):
    assert {worth(detail) for detail in d.values()} == {worth(first)} == {worth(second)}
    assert {
        "same_card": str(first) == str(second),
        "end_zeros": re.fullmatch(r"[0-9,]+", f"{first}{second}") and first != second,
        "same_fraction": "/" in str(first) and "/" in str(second),
        "equal": True,
    }[kind]


def check_decimals(kind, d, high, low):
    if kind == "whole_parts":
        assert floor(high) == d["high"] > d["low"] == floor(low)
        return
    assert (worth(d["greater"]), worth(d["smaller"])) == (high, low)
    power = power_of(d["place"])
    before, digit = divmod(floor(high / TEN**power), 10)
    assert (before, d["low"]) == divmod(floor(low / TEN**power), 10)
    assert digit == d["high"] > d["low"]
    if kind == "zero_matters":
        assert power == -1 and ",0" in str(d["smaller"])


def check_pieces(kind, d, winner, loser):
    (whole, count, size), (other_whole, other_count, other_size) = pieces(winner), pieces(loser)
    assert whole == other_whole
    named = {
        name: int(d[name].key.removeprefix("pieces."))
        for name in d.keys() & {"pieces", "big", "small"}
    }
    if kind.startswith("same"):
        assert count == d["high"] > d["low"] == other_count
        assert size == other_size == named.get("pieces", size)
    else:
        assert count == other_count == d["number"] and (count > 1) == kind.startswith("as_many")
        assert named.get("big", d.get("few")) == size < other_size
        assert named.get("small", d.get("many")) == other_size


def check_win(kind, d, winner, loser):
    high, low = worth(winner), worth(loser)
    if kind.endswith("pieces"):
        check_pieces(kind, d, winner, loser)
    elif kind == "common_denominator":
        whole = pieces(winner)[0]
        assert (whole + worth(d["greater"]), whole + worth(d["smaller"])) == (high, low)
        assert pieces(d["greater"])[2] == pieces(d["smaller"])[2]
    elif kind == "less_than_one":
        assert d["smaller"] == loser and high == 1
    elif kind.startswith("around"):
        assert (d["greater"], d["smaller"]) == (winner, loser)
        assert low < {"around_one": 1, "around_half": HALF}[kind] < high
    else:
        check_decimals(kind, d, high, low)


def check_green(kind, d, cards):
    green, other = sorted(cards, key=lambda card: "~" not in str(card))
    (low, high), (other_low, other_high) = ends(green), ends(other)
    if "~" in str(other):
        inner = max(low, other_low), min(high, other_high)
        if kind == "greens_apart":
            assert (ends(d["greater"])[0], ends(d["smaller"])[1]) == inner
            assert inner == (worth(d["lowest"]), worth(d["highest"]))
        else:
            assert kind == "greens_overlap" and inner == (worth(d["start"]), worth(d["end"]))
        assert (inner[0] > inner[1]) == (kind == "greens_apart")
        return
    value = worth(other)
    named = d["value"].details.values() if hasattr(d["value"], "key") else [d["value"]]
    assert set(map(worth, named)) == {value}
    assert worth(d.get("lowest", green.lowest)) == low
    assert worth(d.get("highest", green.highest)) == high
    assert {
        "green_above": value < low,
        "green_below": value > high,
        "halfway": value - worth(green.shown) == worth(d.get("rounded", other)) - value > 0,
        "within": low <= value <= high,
    }[kind]


def check_note(note, cards):
    green, other = sorted(cards, key=lambda card: "~" not in str(card))
    d = note.details
    assert worth(d["value"]) == worth(other)
    assert rounds(other, green) == worth(d.get("rounded") or d["shown"])
    if note.key == "explain.note.too_long":
        assert d["its_digits"] == digits(d["value"]) > d["digits"] == green.digits
    assert note.key != "explain.note.endless" or "…" in str(d["value"])


def check_picture(explanation, cards):
    spans = [ends(card) for card in cards]
    facing = min(high for _, high in spans), max(low for low, _ in spans)
    decided = facing[0] < facing[1]
    low, high = facing if decided else (min(a for a, _ in spans), max(b for _, b in spans))
    check_benches(explanation.benches, spans[::-1], low, high)
    tied = spans[0] == spans[1] and low == high
    assert explanation.benches[-1].lit == ((low, high) if decided or tied else None)
    if not explanation.columns:
        return
    rows = explanation.columns.rows
    check_columns(explanation.columns)
    assert sorted(worth(r.entry.number) for r in rows if r.compared) == [*facing] * decided
    for side, span in enumerate(spans):
        assert {worth(row.entry.number) for row in rows if row.entry.side == side} == set(span)
    worked = [steps.forms[0] for steps in explanation.steps] + [s.card for s in explanation.sums]
    assert sorted(map(str, worked)) == sorted(str(c) for c in cards if c.colour is Colour.YELLOW)
    for steps in explanation.steps:
        assert len(set(map(worth, steps.forms))) == 1
    for added in explanation.sums:
        assert sum(map(worth, added.terms)) == worth(added.total) == worth(added.card)
        assert {term.places for term in added.terms} == {added.total.places}
    if explanation.note:
        check_note(explanation.note, cards)


def test_every_claim_about_a_battle_is_true_and_the_winner_is_named():
    seen = set()
    for cards in many_pairs():
        explanation = explain_battle(cards)
        sentence = explanation.sentence
        if PARROT in cards:
            assert (
                sentence.key == ["explain.parrot", "explain.two_parrots"][cards.count(PARROT) - 1]
            )
            continue
        check_picture(explanation, cards)
        loser, winner = sorted(cards, key=ends)
        decided = ends(winner)[0] > ends(loser)[1]
        assert sentence.key == ("explain.wins" if decided else "explain.war")
        why = sentence.details["why"]
        kind = why.key.removeprefix("argument.")
        seen.add(why.key)
        if "~" in f"{winner}{loser}":
            check_green(kind, why.details, cards)
        elif decided:
            check_win(kind, why.details, winner, loser)
        else:
            check_tie(kind, why.details, *cards)
        for t in TONGUES:
            ending = t(sentence.key, why="", card=winner)
            assert t.show(sentence).endswith(ending) and (t.show(winner) in ending) >= decided
    assert seen == {key for key in texts_of("en") if key.startswith("argument.")}


def test_the_sentence_is_the_same_whatever_was_answered():
    """So it cannot claim to know what the player thought."""
    for cards in many_pairs()[::7]:
        facts = explain_battle(cards).sentence
        for said in Outcome:
            explanation = explain(Call(cards, said))
            assert explanation.sentence == facts
            if explanation.reminder:
                chosen, other = cards[said.winner], cards[1 - said.winner]
                kind = "not_longer" if digits(chosen) > digits(other) else "not_shorter"
                assert explanation.reminder.key == f"explain.{kind}"
                assert worth(chosen) < worth(other) and digits(chosen) != digits(other)


@pytest.mark.parametrize("rule", WrongRule)
def test_a_rule_is_spoken_to_only_if_it_was_found_and_fits_the_answer(rule):
    calls = (predict_call(rule, cards) for cards in many_pairs())
    mistake = next(call for call in calls if not call.right)
    reminder = explain(mistake, [rule]).reminder
    assert reminder.key == f"rule.{rule}.reminder" and all(t.show(reminder) for t in TONGUES)
    assert explain(mistake).reminder != reminder
    for said in set(Outcome) - {mistake.said}:
        assert explain(Call(mistake.cards, said), [rule]).reminder != reminder


@pytest.mark.parametrize(
    ("pair", "words"),
    [
        ("1/5 1/4", "Of the same whole, fifths are smaller than quarters, so 1/4 wins."),
        ("3/8 5/8", "Both count eighths, and 5 is more than 3, so 5/8 wins."),
        ("3/8 0,52", "0.52 is more than a half and 3/8 is less, so 0.52 wins."),
        ("1/8 16/100", "is in the hundredths: 6 is more than 2, so 16/100 wins."),
        ("~0,2:3 ~0,3:3", "≈ 0.3 is at least 0.25 and ≈ 0.2 is at most 0.24, so ≈ 0.3 wins."),
        ("0,1+0,08+0,007 0,2+0,06", "in the tenths: 2 is more than 1, so 0.2 + 0.06 wins."),
        ("0,05 0,5", "after the point matters: in the tenths place 0.05 has 0, but 0.5 has 5"),
        ("12,5% 33,3%", "Both count thousandths, and 333 is more than 125"),
        ("1/4 ~0,3:3", "from 0.25 to 0.34, and 1/4 = 0.25 is in that range, so it is war."),
        ("0,333 1/3", "they are 0.3333… and 0.333. The first difference is in the ten-thousandths"),
    ],
)
def test_the_shortest_argument_is_chosen(pair, words):
    sentence = explain(Call(cards_of(pair), Outcome.BOTTOM)).sentence
    assert words in Words("en").show(sentence).replace("\xa0", " ")


def bounds_answers():
    random = Random(1)
    greens = [card for pair in many_pairs() for card in pair if card.green]
    for card in list(dict.fromkeys(greens))[::2]:
        low, high = card.lowest, card.highest
        near = [card.shown, Number(10 * high.units + 1, high.places + 1), Number(0, 0)]
        near += [Number(end.units + off, end.places) for end in (low, high) for off in (-1, 0, 1)]
        yield predict_bounds(random.choice([WrongRule.MONEY, *GREEN_RULES]), card)
        yield Bounds(card, random.choice(near), random.choice(near))
        yield random.choice([Bounds(card, low, random.choice(near)), Bounds(card, high, low)])


def test_every_claim_about_bounds_is_true():
    seen = set()
    for answer in bounds_answers():
        explanation, card = explain(answer), answer.card
        kind, d = explanation.sentence.key.split(".")[-1], explanation.sentence.details
        seen.add(explanation.sentence.key)
        for t in TONGUES:
            assert all(
                t.show(end) in t.show(explanation.sentence) for end in (card.lowest, card.highest)
            )
        low, high = ends(card)
        said, shown = (worth(answer.lowest), worth(answer.highest)), worth(card.shown)
        check_columns(explanation.columns)
        spans = [(low, high)] + [tuple(sorted(said))] * (said != (low, high))
        check_benches(explanation.benches, spans, min(low, *said), max(high, *said))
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
            "had_more_digits": not low <= worth(given) <= high,
            "halfway": worth(given) - shown == rounded - worth(given) > 0,
            "rounds_elsewhere": rounded != shown,
            "too_long": digits(given) > card.digits,
            "go_lower": worth(given) == said[0] > low,
            "go_higher": worth(given) == said[1] < high,
        }[kind]
    assert seen == {key for key in texts_of("en") if key.startswith("explain.bounds.")}


def test_a_number_that_rounds_alike_but_is_too_long_gets_its_note():
    note = explain_battle((parse_card("~0,73:4"), parse_card("0,7341"))).note
    assert (note.key, note.details["its_digits"]) == ("explain.note.too_long", 5)


def test_rounding_takes_one_step():
    note = explain_battle((parse_card("~0,3:3"), parse_card("0,2479"))).note
    assert str(note.details["rounded"]) == "0,2"


def test_bounds_that_are_rounded_themselves_are_told_the_digit_count():
    answer = Bounds(*cards_of("~0,73:4 0,72 0,74"))
    assert Words("en").show(explain(answer).sentence).startswith("The number had 4 digits")


def pieces_at_each_step(pair):
    benches = explain_battle(cards_of(pair)).benches[1:]
    return [[[(run.pieces, str(run.size)) for run in p.runs] for p in b.planks] for b in benches]


def test_eight_tenths_are_cut_into_eighty_hundredths_and_joined_again():
    whole, cut, *_, last = pieces_at_each_step("0,8 0,63")
    assert whole == last == [[(6, "1/10"), (3, "1/100")], [(8, "1/10")]]
    assert cut == [[(63, "1/100")], [(80, "1/100")]]


def test_a_mixed_number_keeps_its_whole_when_it_is_cut_to_a_common_denominator():
    first, *_, last = pieces_at_each_step("1_1/10 1_4/5")
    assert first == [[(1, "1"), (4, "1/5")], [(1, "1"), (1, "1/10")]]
    assert last == [[(1, "1"), (8, "1/10")], [(1, "1"), (1, "1/10")]]


def test_a_sum_and_a_percentage_are_laid_as_written_and_then_as_decimals():
    first, *_, last = pieces_at_each_step("25% 0,7+0,5")
    assert first == [[(7, "1/10"), (5, "1/10")], [(25, "1/100")]]
    assert last == [[(1, "1"), (2, "1/10")], [(2, "1/10"), (5, "1/100")]]
