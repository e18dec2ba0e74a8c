"""Each instrument turns a pitch in hertz and a length in seconds into one note."""

from collections.abc import Callable

from tools.sound.synth import Signal, band, dying, eased, held, noise, peaking, struck, together

Instrument = Callable[[float, float], Signal]

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def key_number(note: str) -> int:
    """Middle C, "C4", is 60. There are only white keys, so effects and tunes agree."""
    return SEMITONES[note[0]] + 12 * (int(note[1]) + 1)


def hertz_of(key: int) -> float:
    return 440 * 2 ** ((key - 69) / 12)


def marimba(hertz: float, seconds: float) -> Signal:
    partials = [(1, 1, 0.1 + seconds / 3), (2, 0.12, 0.1), (4, 0.28, 0.045), (9.2, 0.05, 0.012)]
    return eased(struck(hertz, seconds + 0.15, partials), release=0.12)


def bell(hertz: float, seconds: float) -> Signal:
    life = 0.1 + seconds / 3
    partials = [(1, 1, life), (2, 0.35, life / 1.5), (3, 0.14, life / 3), (5.04, 0.08, life / 6)]
    return eased(struck(hertz, seconds + 0.25, partials), release=0.2)


def guitar(hertz: float, seconds: float) -> Signal:
    partials = [(n, n**-1.3, 0.45 / n**0.8) for n in range(1, 9)]
    return eased(struck(hertz, seconds + 0.06, partials), 0.004, 0.08)


def bass(hertz: float, seconds: float) -> Signal:
    # Strong overtones, since a laptop's speaker cannot play the note itself.
    partials = [(1, 1, 0.6), (2, 0.6, 0.35), (3, 0.35, 0.2), (4, 0.18, 0.12), (5, 0.08, 0.08)]
    return eased(struck(hertz, seconds, partials), 0.008, 0.06)


def concertina(hertz: float, seconds: float) -> Signal:
    reed = [1, 0.5, 0.55, 0.22, 0.24, 0.09, 0.08, 0.03]
    second_reed = held([hertz * 1.005], seconds, [strength / 3 for strength in reed])
    return eased(dying(together(held([hertz], seconds, reed), second_reed), 1.5), 0.03, 0.07)


def whistle(hertz: float, seconds: float) -> Signal:
    tone = held([hertz], seconds + 0.02, [1, 0.16, 0.1, 0.02], vibrato=0.004)
    return eased(dying(tone, 1.4), 0.035, 0.08)


def chip(hertz: float, seconds: float) -> Signal:
    """A square wave with its corners rounded off."""
    tone = held([hertz], seconds + 0.04, [1, 0.1, 0.28, 0.03, 0.11, 0, 0.04], vibrato=0.003)
    return eased(dying(tone, 0.1 + seconds), 0.006, 0.05)


def pad(hertz: float, seconds: float) -> Signal:
    voices = (held([hertz * off], seconds + 0.3, [1, 0.45, 0.22, 0.1]) for off in (0.998, 1.002))
    return eased(together(*voices), 0.3, 0.5)


def brass(hertz: float, seconds: float) -> Signal:
    tone = held([hertz], seconds + 0.03, [1, 0.75, 0.55, 0.36, 0.22, 0.12, 0.06], vibrato=0.003)
    return eased(dying(tone, 0.9), 0.018, 0.04 + seconds / 4)


def drum(hertz: float, seconds: float) -> Signal:
    skin = held([hertz * bend for bend in (2, 1.25, 1.1, 1, 1, 1, 1)], seconds, [1, 0.3, 0.1])
    return eased(dying(skin, seconds / 4), 0.002)


def snare(hertz: float, seconds: float) -> Signal:
    wires = dying(band(noise(seconds, seed=round(hertz)), [3000, 2200], 1.1), seconds / 5)
    skin = struck(hertz, seconds, [(1, 0.4, 0.03), (1.6, 0.2, 0.02)])
    return eased(together(peaking(wires, 1), skin), 0.002)


def shaker(hertz: float, seconds: float) -> Signal:
    return eased(dying(band(noise(seconds), [hertz], 2), 0.025), 0.008)


def woodblock(hertz: float, seconds: float) -> Signal:
    partials = [(1, 1, 0.016), (2.3, 0.35, 0.008), (3.9, 0.12, 0.004)]
    return eased(struck(hertz, seconds, partials), 0.001, 0.02)
