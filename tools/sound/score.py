"""A short way to write music down, and to play what is written.

A line is bars parted by `|`, and repeats until its section ends. The signs in a bar share it
equally:

    C4        a note               -   the last sign goes on        .   a rest
    R, F      the root and the fifth of the bar's chord, in the bass
    X         the whole chord      a, b, c, d   its notes from below, an octave higher
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tools.sound.instruments import SEMITONES, Instrument, hertz_of, key_number
from tools.sound.synth import Signal, in_a_room, looped, mixed, peaking, together

# Every chord is folded into the same octave, so that it moves little from one to the next.
LOWEST_IN_BASS = key_number("F2")
LOWEST_IN_CHORD = key_number("G3")


class Line(NamedTuple):
    instrument: Instrument
    peak: float
    bars: str


class Section(NamedTuple):
    chords: str  # one a bar, such as "Am F C G"
    lines: list[Line]


class Score(NamedTuple):
    bar_seconds: float
    sections: list[Section]

    @property
    def seconds(self) -> float:
        return self.bar_seconds * sum(len(section.chords.split()) for section in self.sections)


class Note(NamedTuple):
    line: Line
    start: float  # in bars, as is the length
    length: float
    keys: tuple[int, ...]


def keys_of(sign: str, chord: str) -> tuple[int, ...]:
    root = SEMITONES[chord[0]]
    triad = (root, root + (3 if chord.endswith("m") else 4), root + 7)
    low, middle, high = sorted(LOWEST_IN_CHORD + (key - LOWEST_IN_CHORD) % 12 for key in triad)
    bass, _, fifth = (LOWEST_IN_BASS + (key - LOWEST_IN_BASS) % 12 for key in triad)
    if sign == "X":
        return low, middle, high
    named = {"R": bass, "F": fifth, "a": low + 12, "b": middle + 12, "c": high + 12, "d": low + 24}
    return (named.get(sign) or key_number(sign),)


def notes_of(score: Score) -> Iterator[Note]:
    first_bar = 0
    for chords, lines in score.sections:
        for line in lines:
            bars = line.bars.split("|")
            for number, chord in enumerate(chords.split()):
                signs = bars[number % len(bars)].split()
                starts = [place for place, sign in enumerate(signs) if sign != "-"]
                for start, end in zip(starts, [*starts[1:], len(signs)], strict=True):
                    if signs[start] != ".":
                        at = first_bar + number + start / len(signs)
                        keys = keys_of(signs[start], chord)
                        yield Note(line, at, (end - start) / len(signs), keys)
        first_bar += len(chords.split())


def performed(score: Score) -> Signal:
    """The whole score, as a loop without a seam."""

    @cache
    def one_key(instrument: Instrument, key: int, length: float) -> Signal:
        return instrument(hertz_of(key), length * score.bar_seconds)

    @cache
    def sounded(line: Line, keys: tuple[int, ...], length: float, on_beat: bool) -> Signal:
        chord = together(*(one_key(line.instrument, key, length) for key in keys))
        return peaking(chord, line.peak * (1 if on_beat else 0.8))

    band = mixed(
        (start * score.bar_seconds, sounded(line, keys, length, start % 0.5 == 0))
        for line, start, length, keys in notes_of(score)
    )
    return looped(in_a_room(band, tail=1.2), score.seconds)
