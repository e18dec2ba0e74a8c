"""How each effect is made. Good news rises, bad news sinks softly, and cards are paper."""

from collections.abc import Callable
from math import sin, tau

from assets.sound.cues import RATE, Effect
from tools.sound import instruments as on
from tools.sound.synth import (
    Curve,
    Signal,
    band,
    dying,
    eased,
    held,
    in_a_room,
    mixed,
    noise,
    peaking,
    struck,
    swelled,
    together,
)


def run(instrument: on.Instrument, notes: str, gap: float, last: float) -> Signal:
    """Notes `gap` seconds apart (none for a chord), of which the last rings longer."""
    pitches = [on.hertz_of(on.key_number(note)) for note in notes.split()]
    lengths = [gap or last] * (len(pitches) - 1) + [last]
    notes_played = enumerate(map(instrument, pitches, lengths))
    return peaking(mixed((place * gap, note) for place, note in notes_played), 1)


def chime(notes: str, gap: float, last: float) -> Signal:
    return in_a_room(run(on.bell, notes, gap, last), tail=0.3)


def swish(seconds: float, hertz: Curve, loudness: Curve, seed: int = 0) -> Signal:
    air = band(band(noise(seconds, seed), hertz, 1.3), hertz, 1.3)
    return peaking(eased(swelled(air, loudness), release=0.008), 1)


def slide(seconds: float, hertz: Curve) -> Signal:
    return peaking(eased(held(hertz, seconds, [1, 0.15, 0.2]), 0.015, seconds / 2), 1)


def voice(seconds: float, hertz: Curve, vowel: list[Curve], rasp: float) -> Signal:
    """A buzz that flutters `rasp` times a second, through the resonances of a mouth."""
    buzz = held(hertz, seconds, [n**-0.7 for n in range(1, 40)], vibrato=0.015)
    throat = [
        (x + 0.5 * breath) * (1 + 0.7 * sin(tau * rasp * i / RATE))
        for i, (x, breath) in enumerate(zip(buzz, noise(seconds), strict=True))
    ]
    mouth = together(*(band(throat, resonance, 6) for resonance in vowel))
    return peaking(eased(mouth, 0.02, seconds / 3), 1)


def tap() -> Signal:
    felt = peaking(on.drum(190, 0.08), 0.8)
    return together(felt, swish(0.04, [1900, 1100], [1, 0.3, 0.1, 0]))


def shuffle() -> Signal:
    riffle = [
        (0.03 * card - 0.0004 * card**2, swish(0.025, [2200 + 45 * card], [1, 0.3, 0], seed=card))
        for card in range(22)
    ]
    return mixed([*riffle, (0.47, swish(0.14, [2600, 1300], [0, 1, 0])), (0.62, tap())])


def war() -> Signal:
    roll = [
        (stroke * 0.04, peaking(on.snare(190 + stroke, 0.14), 0.14 + 0.017 * stroke))
        for stroke in range(19)
    ]
    cymbal = eased(dying(band(noise(0.7), [5200, 4200], 1.5), 0.17), release=0.2)
    hit = together(
        peaking(on.drum(73, 0.6), 0.8),
        peaking(cymbal, 0.4),
        peaking(run(on.brass, "D3 A3 D4 A4", 0, 0.4), 0.7),
    )
    return in_a_room(mixed([*roll, (0.8, hit)]), tail=0.3)


def squawk() -> Signal:
    short = voice(0.1, [700, 980, 900], [[1500, 1900], [2900]], rasp=95)
    long = voice(0.3, [820, 1180, 1100, 980, 680], [[1900, 2100, 1300], [3100, 2600]], rasp=80)
    return mixed([(0, short), (0.13, long)])


def pirate() -> Signal:
    """A yarr: the mouth goes from ee through ah to r, whose third resonance drops."""
    vowel: list[Curve] = [
        [320, 720, 740, 660, 520, 470],
        [2000, 1200, 1100, 1150, 1250, 1300],
        [2800, 2550, 2450, 2000, 1650, 1600],
    ]
    return voice(0.6, [100, 138, 132, 116, 98, 82], vowel, rasp=29)


def win() -> Signal:
    call = peaking(run(on.brass, "G4 C5 E5 G5", 0.12, 0.2), 0.6)
    cadence = [
        (0.62, peaking(run(on.brass, "F4 C5 A5", 0, 0.14), 0.8)),
        (0.78, peaking(run(on.brass, "G4 D5 B5", 0, 0.14), 0.8)),
        (0.94, run(on.brass, "C4 G4 E5 C6", 0, 0.8)),
        (0.94, peaking(on.drum(65, 0.5), 0.4)),
        (1.05, peaking(run(on.bell, "C6 E6 G6 C7", 0.08, 0.4), 0.3)),
    ]
    return in_a_room(mixed([(0, call), *cadence]), tail=0.4)


def trump() -> Signal:
    rush = peaking(swish(0.22, [600, 3200], [0, 1, 0.5]), 0.4)
    return in_a_room(mixed([(0, rush), (0.14, run(on.chip, "A4 E5 A5", 0.05, 0.3))]), tail=0.3)


def clink(hertz: float) -> Signal:
    partials = [(1, 1, 0.05), (1.51, 0.5, 0.03), (2.76, 0.3, 0.015)]
    return peaking(eased(struck(hertz, 0.14, partials), 0.001, 0.05), 1)


def coins() -> Signal:
    pitches = 2093, 2637, 1976, 2349, 2794, 2093, 2637
    return mixed((0.045 * n, peaking(clink(hz), 1 - 0.08 * n)) for n, hz in enumerate(pitches))


def chest() -> Signal:
    hinge = voice(0.2, [70, 120, 95], [[600, 900], [1500, 1900]], rasp=38)
    lid = peaking(on.drum(110, 0.14), 0.8)
    return mixed([(0, peaking(hinge, 0.5)), (0.18, lid), (0.22, peaking(coins(), 0.7))])


def last_battle() -> Signal:
    """Two heartbeats, and a horn that leaves the question open."""
    beats = [(at, peaking(on.drum(73, 0.18), 0.9)) for at in (0, 0.14)]
    return mixed([*beats, (0.34, run(on.brass, "D3 A3 E4", 0, 0.4))])


def record() -> Signal:
    call = peaking(run(on.brass, "C5 C5 C5", 0.09, 0.08), 0.7)
    chord = run(on.brass, "C4 G4 E5 G5", 0, 0.42)
    return mixed([(0, call), (0.3, chord), (0.34, peaking(run(on.bell, "G6 C7", 0.08, 0.1), 0.4))])


def unlock() -> Signal:
    latch = [(0, on.woodblock(659, 0.05)), (0.07, on.woodblock(988, 0.05))]
    return mixed([*latch, (0.15, run(on.bell, "G5 C6 G6", 0.06, 0.12))])


def versus() -> Signal:
    hit = together(peaking(on.drum(65, 0.35), 0.9), run(on.brass, "A2 E3 A3", 0, 0.3))
    return mixed([(0, peaking(swish(0.2, [500, 3000], [0, 0.4, 1]), 0.5)), (0.18, hit)])


def saw() -> Signal:
    """Five strokes, out and back, and the knock of the piece that comes loose."""
    strokes = [
        (0.15 * n, voice(0.13, [95, 150, 105], [[1500 + 500 * (n % 2)], [3400, 4200]], rasp=70))
        for n in range(5)
    ]
    return mixed([*strokes, (0.78, knock(523))])


def knock(hertz: float) -> Signal:
    return peaking(together(on.woodblock(hertz, 0.08), peaking(on.drum(hertz / 3, 0.07), 0.6)), 1)


def planks() -> Signal:
    """Pieces slide in, and knock against each other up the scale."""
    pitches = 392, 440, 523, 587, 659, 784
    knocks = [(0.2 + 0.09 * n, knock(hertz)) for n, hertz in enumerate(pitches)]
    return mixed([(0, peaking(swish(0.3, [700, 1300], [0, 1, 0]), 0.3)), *knocks])


def cannon() -> Signal:
    blast = peaking(swish(0.4, [1400, 300, 160], [1, 0.5, 0.15, 0]), 0.8)
    return together(peaking(on.drum(62, 0.45), 1), blast)


RECIPES: dict[Effect, Callable[[], Signal]] = {
    Effect.MOVE: lambda: on.woodblock(784, 0.06),
    Effect.CHOOSE: lambda: run(on.marimba, "C5 G5", 0.06, 0.1),
    Effect.BACK: lambda: run(on.marimba, "G4 C4", 0.06, 0.08),
    Effect.REFUSE: lambda: run(on.bass, "A3 A3", 0.1, 0.12),
    Effect.TYPE: lambda: on.woodblock(1319, 0.04),
    Effect.DEAL: lambda: swish(0.08, [1800, 3600], [0, 1, 0.4, 0]),
    Effect.FLIP: lambda: mixed(
        [
            (0, peaking(swish(0.09, [1100, 3000], [0, 1, 0.2]), 0.5)),
            (0.08, swish(0.035, [2600, 1800], [1, 0.3, 0])),
        ]
    ),
    Effect.PLACE: tap,
    Effect.COLLECT: lambda: mixed(
        [(0, swish(0.26, [2800, 1900, 900], [0, 1, 0.7, 0.1])), (0.24, peaking(tap(), 0.7))]
    ),
    Effect.SHUFFLE: shuffle,
    # Every answer has the same plain note, so that it tells the other side nothing.
    Effect.ANSWER: lambda: run(on.marimba, "G4", 0, 0.04),
    Effect.RIGHT: lambda: chime("G5 C6", 0.08, 0.2),
    Effect.WRONG: lambda: run(on.marimba, "E4 D4", 0.14, 0.22),
    Effect.STREAK: lambda: chime("C5 E5 G5 C6", 0.055, 0.22),
    Effect.WAR: war,
    Effect.SQUAWK: squawk,
    Effect.PIRATE: pirate,
    Effect.BID: lambda: mixed([(0, on.woodblock(1047, 0.05)), (0.04, run(on.chip, "C5", 0, 0.1))]),
    Effect.TRUMP: trump,
    Effect.NO_TRUMP: lambda: in_a_room(slide(0.45, [880, 587, 392, 294, 220, 220]), tail=0.25),
    Effect.PLUS_FIVE: lambda: run(on.chip, "C5 D5 E5 G5 C6", 0.06, 0.2),
    Effect.MINUS_FIVE: lambda: run(on.chip, "A4 G4 E4 D4 A3", 0.07, 0.2),
    Effect.JOKER: lambda: mixed(
        [(0, slide(0.26, [392, 784, 523, 1047])), (0.22, chime("E6 C6 G6", 0.07, 0.15))]
    ),
    Effect.CURTAIN: lambda: swish(0.42, [450, 1200, 550], [0, 0.7, 1, 0.4, 0]),
    Effect.COUNT: lambda: run(on.chip, "C5", 0, 0.025),
    Effect.STAR: lambda: chime("E6 G6 C7", 0.05, 0.18),
    Effect.WIN: win,
    Effect.TIME_UP: lambda: mixed((at, chime("D5 A5 D6", 0, 0.7)) for at in (0, 0.32)),
    Effect.HINT: lambda: chime("D5 A5 D6", 0.09, 0.2),
    Effect.COIN: lambda: mixed([(0, clink(1976)), (0.05, clink(2637))]),
    Effect.COINS: coins,
    Effect.CHEST: chest,
    Effect.BUY: lambda: mixed([(0, on.woodblock(523, 0.05)), (0.06, run(on.bell, "A6", 0, 0.1))]),
    Effect.TREASURE: lambda: run(on.bell, "A5 C6 E6 A6 E6 A6", 0.06, 0.15),
    Effect.MADE_BID: lambda: run(on.chip, "G4 C5 E5 G5 C6", 0.05, 0.22),
    Effect.BUST: lambda: mixed(
        [(0, slide(0.18, [330, 311])), (0.17, slide(0.34, [294, 262, 175]))]
    ),
    Effect.STOLEN: lambda: mixed(
        [(0, swish(0.12, [900, 3800], [0, 1, 0.3])), (0.08, slide(0.2, [440, 1175, 1319]))]
    ),
    Effect.LAST_BATTLE: last_battle,
    Effect.LOST_LIFE: lambda: mixed(
        [(0, peaking(on.drum(82, 0.2), 0.8)), (0.05, run(on.guitar, "E4 C4 A3", 0.13, 0.25))]
    ),
    Effect.LOSE: lambda: run(on.marimba, "G4 E4 D4 C4", 0.15, 0.2),
    Effect.BADGE: lambda: run(on.bell, "C5 G5 C6 E6 G6 C7", 0.065, 0.2),
    Effect.RECORD: record,
    Effect.UNLOCK: unlock,
    Effect.ROBOT_TALK: lambda: run(on.chip, "E4 A4 G4 C5", 0.045, 0.04),
    Effect.ROBOT_GLAD: lambda: run(on.chip, "C4 G4 E4 C5 E5", 0.045, 0.07),
    Effect.ROBOT_SAD: lambda: mixed(
        [(0, run(on.chip, "A4", 0, 0.04)), (0.07, slide(0.2, [392, 220]))]
    ),
    Effect.VERSUS: versus,
    Effect.SAW: saw,
    Effect.PLANK: lambda: knock(440),
    Effect.PLANKS: planks,
    Effect.ZOOM: lambda: together(
        swish(0.5, [500, 2600], [0, 1, 0.6, 0]), peaking(slide(0.5, [392, 523, 784]), 0.5)
    ),
    Effect.CANNON: cannon,
}
