"""The effects of the big moments: loot, bids made and lost, prizes, and the robots' voices."""

from collections.abc import Callable

from assets.sound.cues import Effect
from tools.sound import instruments as on
from tools.sound.effects import run, slide, swish, voice
from tools.sound.synth import Signal, eased, mixed, peaking, struck, together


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


RECIPES: dict[Effect, Callable[[], Signal]] = {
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
}
