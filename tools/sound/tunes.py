"""The three tunes, in the notation of `score`. Each passes its melody round, to stay fresh."""

from assets.sound.cues import Tune
from tools.sound import instruments as on
from tools.sound.score import Line, Score, Section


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
