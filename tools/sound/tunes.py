"""The three tunes, and the short notation that they are written in.

A line is bars parted by `|`, and repeats until its section ends. The signs in a bar share it
equally:

    C4        a note               -   the last sign goes on        .   a rest
    R, F      the root and the fifth of the bar's chord, in the bass
    X         the whole chord      a, b, c, d   its notes from below, an octave higher
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from assets.sound.cues import Tune
from tools.sound import instruments as on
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


# Each tune passes its melody from instrument to instrument, so that it stays fresh.


def menu() -> Score:
    """A sunny calypso in C major."""
    verse_chords = "C G Am F C F G C"
    verse = """
        G4 - C5 - E5 - D5 C5 | D5 - - B4 G4 - . .   | A4 - C5 - E5 - G5 E5  | F5 - - C5 A4 - . . |
        G4 - C5 - E5 - G5 -  | A5 - G5 F5 C5 - D5 E5 | D5 - G5 - D5 C5 B4 D5 | C5 - - - . . . .
    """
    bridge_chords = "F G Em Am Dm Am F G"
    bridge = """
        A5 - - - F5 - G5 A5 | G5 - - - D5 - . .   | G5 - - - E5 - F5 G5 | E5 - - - C5 - . . |
        F5 - - E5 D5 - A4 - | E5 - - D5 C5 - A4 - | A4 - C5 - F5 - E5 - | D5 - - - - - . .
    """
    bass = Line(on.bass, 0.6, "R - - R F - R .")
    strum = Line(on.guitar, 0.42, ". X . X . . X -")
    shaker = Line(on.shaker, 0.09, "C8 . C8 C8 C8 . C8 C8")
    beat = [
        shaker,
        Line(on.drum, 0.4, "C2 . . . C2 . . ."),
        Line(on.woodblock, 0.16, "G5 . . G5 . . G5 . | . . G5 . C6 . . ."),
    ]
    sparkle = Line(on.bell, 0.2, ". . . . . . . . | . . . . . b c d")
    ripple = Line(on.marimba, 0.24, "a b c b d c b c")
    cushion = Line(on.pad, 0.24, "X")
    return Score(
        bar_seconds=2.1,
        sections=[
            Section(verse_chords, [Line(on.marimba, 0.8, verse), bass, strum, shaker]),
            Section(verse_chords, [Line(on.chip, 0.5, verse), bass, strum, sparkle, *beat]),
            Section(bridge_chords, [Line(on.whistle, 0.42, bridge), bass, ripple, cushion, shaker]),
            Section(verse_chords, [Line(on.bell, 0.7, verse), bass, strum, cushion, *beat]),
        ],
    )


def krig() -> Score:
    """A shanty in six-eight time and the Dorian mode on D."""
    opening = """
        D4 - E4 F4 - G4 | A4 - A4 D5 - A4 | G4 - E4 C5 - G4 | E4 F4 E4 C4 - . |
        D4 - E4 F4 - G4 | A4 - A4 C5 - A4 |
    """
    call_chords, call = "Dm Dm C C Dm F G Am", opening + "B4 - G4 D5 - B4 | A4 - - - - ."
    reply_chords, reply = "Dm Dm C C Dm F Am Dm", opening + "C5 B4 A4 E4 - G4 | F4 - E4 D4 - -"
    chorus_chords = "F C Dm Am F G Am Dm"
    chorus = """
        F5 - - C5 - F5  | E5 - D5 C5 - G4 | D5 - - A4 - D5   | C5 - B4 A4 - E4 |
        F4 - A4 C5 - A4 | G4 - B4 D5 - B4 | E5 D5 C5 A4 - C5 | D5 - - - - .
    """
    bass = Line(on.bass, 0.6, "R - . F - .")
    strum = Line(on.guitar, 0.36, ". X X . . X")
    picking = Line(on.guitar, 0.26, "a b c d c b")
    swell = Line(on.pad, 0.24, "X")
    shaker = Line(on.shaker, 0.08, "B7 . B7 B7 . B7")
    beat = [
        shaker,
        Line(on.drum, 0.38, "D2 . . A2 . . | D2 . . A2 . A2"),
        Line(on.woodblock, 0.13, ". . . D5 . ."),
    ]
    return Score(
        bar_seconds=1.5,
        sections=[
            Section(call_chords, [Line(on.concertina, 0.6, call), bass, strum, shaker]),
            Section(reply_chords, [Line(on.concertina, 0.6, reply), bass, strum, *beat]),
            Section(chorus_chords, [Line(on.whistle, 0.42, chorus), bass, strum, swell, *beat]),
            Section(call_chords, [Line(on.marimba, 0.7, call), bass, swell, shaker]),
            Section(reply_chords, [Line(on.guitar, 0.8, reply), bass, swell, *beat]),
            Section(chorus_chords, [Line(on.concertina, 0.55, chorus), bass, picking, *beat]),
        ],
    )


def rage() -> Score:
    """A slow night drive in A minor, that leaves room to think."""
    theme_chords = "Am F C G Am F Dm Em"
    theme = """
        E5 - - A4 - - C5 D5 | C5 - - A4 - - . .   | E5 - - G4 - - C5 E5 | D5 - - B4 - - . . |
        E5 - - A4 - - C5 E5 | A5 - - F5 - - E5 C5 | D5 - - F5 - - E5 D5 | B4 - - - - - . .
    """
    lift_chords = "F G Em Am Dm F G Em"
    lift = """
        A4 - C5 - F5 - - E5 | D5 - - - B4 - G4 - | G4 - B4 - E5 - - D5 | C5 - - - A4 - . . |
        F4 - A4 - D5 - - E5 | F5 - - - E5 - C5 - | D5 - - - G5 - - -   | E5 - - - B4 - . .
    """
    pulse = Line(on.bass, 0.55, "R - . R R - F R")
    slow_bass = Line(on.bass, 0.55, "R - - - - - F -")
    glow = Line(on.pad, 0.32, "X")
    arpeggio = Line(on.chip, 0.13, "a . c b . d c . a . c b . d c b")
    hats = Line(on.shaker, 0.08, ". D8 . D8 . D8 . D8")
    beat = [
        hats,
        Line(on.drum, 0.45, "A1 . . . A1 . . . | A1 . . A1 A1 . . ."),
        Line(on.snare, 0.2, ". . G3 . . . G3 ."),
    ]
    return Score(
        bar_seconds=2.4,
        sections=[
            Section(theme_chords, [Line(on.bell, 0.6, theme), slow_bass, glow, arpeggio, hats]),
            Section(theme_chords, [Line(on.chip, 0.5, theme), pulse, glow, *beat]),
            Section(lift_chords, [Line(on.whistle, 0.4, lift), pulse, glow, arpeggio, *beat]),
            Section(
                "Am F Dm Em", [slow_bass, glow, Line(on.marimba, 0.45, "d c a - b - c -"), hats]
            ),
        ],
    )


SCORES = {Tune.MENU: menu(), Tune.KRIG: krig(), Tune.RAGE: rage()}
