"""Feeds mangled records, decks, settings and saves folders to their readers.

A reader may refuse. It may not raise anything else, and what it accepts must make sense.
"""

import argparse
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from itertools import takewhile
from pathlib import Path
from random import Random
from time import process_time

from benchmarks.random_play import NEW_MATCHES, make_move
from game.krig.rules.spelling import parse_card
from game.refusal import Refusal
from game.task import finish
from saves.decks.file import parse_deck
from saves.games.summary import parse_summary, stored_text, summary_of
from saves.games.tally import careers, high_scores
from saves.records import draft, match_text, parse_match
from saves.settings import parse_settings
from saves.store import Store
from saves.text import decoded, table_of, toml_text

TESTS = Path(__file__).parent.parent / "tests"
FOLDERS = [TESTS / "saves" / name for name in ("format-1", "format-1-family", "format-2")]
SAVES = FOLDERS[0]
DECKS = [SAVES / "decks" / "tenths.txt", *sorted((TESTS / "saves/decks/samples").iterdir())]
NUMBER_FIRST = re.compile(r"\W*[0-9]")
DECIMAL = re.compile(r"(?<![0-9])0[.,][0-9]+(?![0-9./])")

VALUES = [
    *("0", "-1", "1", "2", "7", "10000000000", "0x" + "f" * 5000, "9" * 5000, "1e999999999"),
    *("nan", "inf", "0.5", "true", "1979-05-27", "07:32:00", "0001-01-01T00:00:00+23:00"),
    *('""', '" "', '"\\u0000"', '"../x"', '"' + "å" * 300 + '"', '"voyage"', '"expert"'),
    *("[]", "[[]]", "[[], []]", "[1, 2]", '["", ""]', "[{}]", "{}", "{ a = 1 }", "[" * 2000),
]
WORDS = [
    *("parrot", "1/0", "1/3", "0/5", "~0,7:999999999", "~0,3:3", "≈1,0:3", "0,2+", "٣", "²", "½"),
    *("JK", "JK:", "JK:B", "CT", "NT", "+5", "−5", "bid0", "bid11", "bid²", "R16", "war", "top"),
    *("\0", "\r", "\n", "\ufeff", "\u200b", "\u2028", "\xa0", "#", '"', "'''", "\\", ".", ",", "="),
]


def mangled(data: bytes, random: Random) -> bytes:
    text = data.decode()
    for _ in range(random.choice((1, 1, 1, 2, 4))):
        lines = text.split("\n")
        line, other = random.randrange(len(lines)), random.choice(lines)
        parts = re.split(r"([\s\"]+)", lines[line])
        spot = random.randrange(len(parts))
        match random.randrange(7):
            case 0:
                lines[line] = random.choice(("", other, f"{lines[line]}\n{other}"))
            case 1 | 2:
                lines[line] = f"{lines[line].partition('=')[0]}= {random.choice(VALUES)}"
            case 3:
                lines[line] = lines[line].swapcase()
            case _:
                word = random.choice((random.choice(WORDS), random.choice(parts), ""))
                parts[spot] = random.choice((word, word, parts[spot] + word))
                lines[line] = "".join(parts)
        text = "\n".join(lines)
    data = text.encode(random.choice(["utf-8"] * 6 + ["utf-16", "utf-16-be", "cp1252"]), "replace")
    cut = random.randrange(len(data) + 1)
    return random.choice([data] * 8 + [data[:cut], data[:cut] + random.randbytes(1) + data[cut:]])


@cache
def records() -> list[bytes]:
    """The cases, the frozen samples, and every kind of match at several stages."""
    stored = [path for folder in FOLDERS for path in folder.rglob("*.toml")]
    samples = [path.read_bytes() for path in sorted([*TESTS.glob("cases/*.toml"), *stored])]
    for new_match in NEW_MATCHES.values():
        match, moves = new_match(random := Random(0)), 0
        while not match.finished:
            make_move(match, random)
            moves += 1
            if match.finished or moves.bit_count() == 1:  # after 1, 2, 4, 8… moves
                samples.append(match_text(match).encode())
    return [sample for sample in samples if b"\ngame = " in sample]


def record(random: Random) -> None:
    match = parse_match(decoded(mangled(random.choice(records()), random)))
    if match.finished:
        parse_summary(stored_text(draft(match)(), summary_of(match, "id", datetime.now(UTC))))
    text = match_text(match)
    try:
        again = parse_match(text)
    except Refusal as refusal:
        raise AssertionError(f"its own record is refused: {text}") from refusal
    assert (match_text(again), again.position()) == (text, match.position())


def deck(random: Random) -> None:
    text = decoded(mangled(random.choice(DECKS).read_bytes(), random))
    cards = parse_deck(text).cards
    assert [parse_card(str(card)) for card in cards] == cards
    # Only a note, a title before the first card or a heading may hold a decimal that is not dealt.
    lines = [line.partition("#")[0].strip() for line in text.split("\n")]
    titles = set(takewhile(lambda line: not NUMBER_FIRST.match(line), lines))
    written = Counter(
        decimal.replace(".", ",")
        for line in lines
        if line not in titles and not line.endswith((":", ";0"))  # The latter asks for no copies.
        for decimal in DECIMAL.findall(line)
    )
    dealt = Counter(decimal for card in cards for decimal in DECIMAL.findall(str(card)))
    assert not written - dealt, f"{list(written - dealt)} were skipped in {text!r}"


def settings(random: Random) -> None:
    read = parse_settings(decoded(mangled((SAVES / "settings.toml").read_bytes(), random)))
    assert parse_settings(toml_text(table_of(read.settings))) == (read.settings, [])


def folder(random: Random) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(random.choice(FOLDERS), Path(scratch) / "saves"))
        path = random.choice(sorted(copy.rglob("*.toml")))
        path.write_bytes(mangled(path.read_bytes(), random))
        store = Store(copy)
        store.save_settings()
        results = finish(store.results())
        high_scores(results)
        for career in finish(careers(results, store.players.all())):
            store.players.save(finish(store.players.load(career.player)))
        for result in results:
            with suppress(Refusal):
                store.record(result)
        for saved in store.unfinished():
            with suppress(Refusal):
                store.save(store.resume(saved.id))
        store.close()
        store.retry()  # raises any bug in the writer
        assert not store.unsaved


FUZZERS: list[Callable[[Random], None]] = [record, deck, settings, folder]


def run(fuzzer: Callable[[Random], None], seeds: range) -> tuple[Counter[str], float]:
    """How many inputs were accepted and refused, and the slowest one's seconds."""
    tally: Counter[str] = Counter()
    slowest = 0.0
    for seed in seeds:
        start = process_time()
        try:
            fuzzer(Random(seed))
            tally["accepted"] += 1
        except Refusal:
            tally["refused"] += 1
        except Exception as error:
            error.add_note(f"{fuzzer.__name__}(Random({seed}))")
            raise
        slowest = max(slowest, process_time() - start)
    return tally, slowest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=20_000, help="for each reader")
    inputs = parser.parse_args().inputs
    for fuzzer in FUZZERS:
        tally, slowest = run(fuzzer, range(inputs // 20 if fuzzer is folder else inputs))
        counts = f"{tally['accepted']} accepted, {tally['refused']} refused"
        print(f"{fuzzer.__name__}: {counts}, slowest {1000 * slowest:.0f} ms", flush=True)


if __name__ == "__main__":
    main()
