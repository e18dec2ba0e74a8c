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
from pathlib import Path
from random import Random
from time import process_time

from saves.replay import position

from game.krig.rules.spelling import parse_card
from game.refusal import Refusal
from game.task import finish
from saves.deck_file import parse_deck
from saves.records import match_text, parse_match
from saves.settings_file import parse_settings
from saves.store import Store
from saves.text import decoded, table_of, toml_text

TESTS = Path(__file__).parent.parent / "tests"
SAVES = TESTS / "saves" / "format-1"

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


def record(random: Random) -> None:
    samples = [*TESTS.glob("cases/*.toml"), *SAVES.glob("playing/*/*"), *SAVES.glob("finished/*")]
    match = parse_match(decoded(mangled(random.choice(sorted(samples)).read_bytes(), random)))
    text = match_text(match)
    try:
        again = parse_match(text)
    except Refusal as refusal:
        raise AssertionError(f"its own record is refused: {text}") from refusal
    assert (match_text(again), position(again)) == (text, position(match))


def deck(random: Random) -> None:
    text = decoded(mangled((SAVES / "decks" / "tenths.txt").read_bytes(), random))
    cards = parse_deck(text)
    assert len(cards) == len(re.findall(r"(?m)^[^\S\n]*[^\s#]", text)), "a line was skipped"
    assert [parse_card(str(card)) for card in cards] == cards


def settings(random: Random) -> None:
    read = parse_settings(decoded(mangled((SAVES / "settings.toml").read_bytes(), random)))
    assert parse_settings(toml_text(table_of(read.settings))) == (read.settings, [])


def folder(random: Random) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(SAVES, Path(scratch) / "saves"))
        path = random.choice(sorted(copy.rglob("*.toml")))
        path.write_bytes(mangled(path.read_bytes(), random))
        store = Store(copy)
        store.save_settings()
        for name in store.profile_names():
            store.save_profile(finish(store.profile(name)))
        for result in finish(store.results()):
            with suppress(Refusal):
                store.record(result)
        for saved in store.unfinished():
            with suppress(Refusal):
                store.save(store.resume(saved.id))
        store.close()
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
