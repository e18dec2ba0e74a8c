"""A small synthesiser. A signal is a list of samples, and no function changes one it is given."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import cos, exp, pi, sin, tau
from operator import add
from random import Random

from assets.sound.cues import RATE

Signal = list[float]
Curve = Sequence[float]  # values spread evenly over a sound, joined by straight lines
Timed = tuple[float, Signal]  # a signal and the second at which it starts

HIGHEST = 7_500  # This pitch, in hertz, leaves room to play an effect an octave up.


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def along(curve: Curve, count: int) -> Signal:
    points = [*curve, curve[-1]]
    places = (i * (len(curve) - 1) / count for i in range(count))
    return [points[int(x)] + (points[int(x) + 1] - points[int(x)]) * (x % 1) for x in places]


def struck(hertz: float, seconds: float, partials: Iterable[tuple[float, float, float]]) -> Signal:
    """Partials that die away, each as (multiple of the pitch, strength, seconds to fall to 1/e)."""
    signal = [0.0] * samples(seconds)
    for multiple, strength, life in partials:
        if hertz * multiple < HIGHEST:
            turn, fall = tau * hertz * multiple / RATE, -1 / (life * RATE)
            signal = [x + strength * exp(fall * i) * sin(turn * i) for i, x in enumerate(signal)]
    return signal


def held(hertz: Curve, seconds: float, harmonics: Sequence[float], vibrato: float = 0) -> Signal:
    """A steady tone that follows a curve of pitches."""
    waves = [(n, strength) for n, strength in enumerate(harmonics, 1) if n * max(hertz) < HIGHEST]
    size = 2048
    cycle = [sum(s * sin(tau * n * i / size) for n, s in waves) for i in range(size)]
    pitches = enumerate(along(hertz, samples(seconds)))
    strides = (hz * (1 + vibrato * sin(tau * 5.5 * i / RATE)) * size / RATE for i, hz in pitches)
    return [cycle[round(place) % size] for place in accumulate(strides)]


def noise(seconds: float, seed: int = 0) -> Signal:
    chance = Random(seed).random
    return [2 * chance() - 1 for _ in range(samples(seconds))]


def band(signal: Signal, hertz: Curve, sharpness: float) -> Signal:
    """What lies near a moving frequency: a state-variable filter, stable up to about 6 kHz."""
    low = middle = 0.0
    passed = []
    for x, centre in zip(signal, along(hertz, len(signal)), strict=True):
        tuning = 2 * sin(pi * centre / RATE)
        low += tuning * middle
        middle += tuning * (x - low - middle / sharpness)
        passed.append(middle / sharpness)
    return passed


def swelled(signal: Signal, loudness: Curve) -> Signal:
    return [x * gain for x, gain in zip(signal, along(loudness, len(signal)), strict=True)]


def dying(signal: Signal, life: float) -> Signal:
    return [x * exp(-i / (life * RATE)) for i, x in enumerate(signal)]


def eased(signal: Signal, attack: float = 0.003, release: float = 0.03) -> Signal:
    """Rising from silence and falling back to it, so that neither end clicks."""
    signal = signal.copy()
    for i in range(samples(attack)):
        signal[i] *= (1 - cos(pi * i / samples(attack))) / 2
    for i in range(samples(release)):
        signal[-1 - i] *= (1 - cos(pi * i / samples(release))) / 2
    return signal


def peaking(signal: Signal, peak: float) -> Signal:
    gain = peak / max(map(abs, signal))
    return [x * gain for x in signal]


def mixed(parts: Iterable[Timed]) -> Signal:
    total: Signal = []
    for seconds, signal in parts:
        start = samples(seconds)
        end = start + len(signal)
        total += [0.0] * (end - len(total))
        total[start:end] = map(add, total[start:end], signal)
    return total


def together(*signals: Signal) -> Signal:
    return mixed((0, signal) for signal in signals)


def in_a_room(signal: Signal, tail: float) -> Signal:
    """With soft echoes that die away within `tail` seconds."""
    dry = wet = signal + [0.0] * samples(tail)
    # All-pass echoes, one after another: dense, and no note of the scale is favoured.
    for seconds in (0.0893, 0.0571, 0.0317, 0.0113):
        delay, keep = samples(seconds), 0.001 ** (0.0893 / tail)
        loop, echoed = [0.0] * delay, list[float]()
        for start in range(0, len(wet), delay):
            pairs = list(zip(wet[start : start + delay], loop, strict=False))
            echoed += [(1 - keep * keep) * old - keep * x for x, old in pairs]
            loop = [x + keep * old for x, old in pairs]
        wet = echoed
    return [x + 0.25 * echo for x, echo in zip(dry, [0.0] * samples(0.02) + wet, strict=False)]


def looped(signal: Signal, seconds: float) -> Signal:
    """Cut to length, with what rings on past the end laid over the beginning."""
    return together(signal[: samples(seconds)], signal[samples(seconds) :])
