"""`python -m tools.sound.compose` writes the sound files again. A changed tune needs `sox`.

The files are kept in the repository because synthesis in Python takes seconds.
"""

import hashlib
import io
import shutil
import subprocess
import sys
import wave
from array import array

from assets.sound.cues import EFFECT_PEAKS, FOLDER, RATE, TUNE_PEAK, Effect, Tune
from tools.sound.effects import RECIPES
from tools.sound.synth import Signal, eased, peaking
from tools.sound.tunes import SCORES, notes_of, performed

FULL_SCALE = 32767


def effect_signal(effect: Effect) -> Signal:
    return peaking(eased(RECIPES[effect](), 0.001, 0.01), EFFECT_PEAKS[effect])


def tune_signal(tune: Tune) -> Signal:
    return peaking(performed(SCORES[tune]), TUNE_PEAK * 0.95)  # Vorbis moves peaks a little


def as_wav(signal: Signal) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, RATE, len(signal), "NONE", ""))
        wav.writeframes(array("h", (round(x * FULL_SCALE) for x in signal)))
    return file.getvalue()


def fingerprint(tune: Tune) -> str:
    """A hash that is kept in the tune's file, so that a stale file shows without synthesis."""
    score = SCORES[tune]
    notes = list(notes_of(score))
    instruments = {note.line.instrument for note in notes}
    timbres = {play: hashlib.sha256(as_wav(peaking(play(440, 1), 1))) for play in instruments}
    played = [(timbres[line.instrument].digest(), line.peak, *note) for line, *note in notes]
    return "score=" + hashlib.sha256(repr((score.bar_seconds, played)).encode()).hexdigest()


def compose() -> None:
    FOLDER.mkdir(exist_ok=True)
    for effect in Effect:
        effect.file.write_bytes(as_wav(effect_signal(effect)))
    for tune in Tune:
        if tune.file.exists() and fingerprint(tune).encode() in tune.file.read_bytes():
            continue
        if not shutil.which("sox"):
            sys.exit("The tunes are packed by sox, which is not installed.")
        # With -R, the same tune always gives the same bytes.
        pack = ["sox", "-R", "-t", "wav", "-", "-C", "4", "--comment", fingerprint(tune)]
        subprocess.run([*pack, tune.file], input=as_wav(tune_signal(tune)), check=True)


if __name__ == "__main__":
    compose()
