import sys
import time
import wave
from array import array
from cmath import rect
from itertools import pairwise
from math import log10, sqrt, tau
from types import SimpleNamespace

import pygame
import pytest

from assets.sound import Effect, Speaker, Tune, cues
from assets.sound.cues import EFFECT_PEAKS, RATE, TUNE_PEAK
from assets.sound.speaker import Mixer, MixerState, pitched
from tools.sound.compose import FULL_SCALE, effect_signal, fingerprint
from tools.sound.tunes import SCORES, Line, Score, Section, keys_of, notes_of, performed


def stored(effect):
    with wave.open(str(effect.file)) as wav:
        assert wav.getparams()[:3] == (1, 2, RATE)
        return array("h", wav.readframes(wav.getnframes()))


def strength(samples):
    return sqrt(sum(x * x for x in samples) / len(samples))


def likeness(ours, theirs):
    product = sum(a * b for a, b in zip(ours, theirs, strict=True))
    return product / len(ours) / strength(ours) / strength(theirs)


def loudest_decibels(samples):
    tenths = (samples[at : at + RATE // 10] for at in range(0, len(samples), RATE // 20))
    return 20 * log10(max(map(strength, tenths)) / FULL_SCALE)


@pytest.fixture
def mixer():
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    yield
    pygame.mixer.quit()


def decoded(tune):
    return array("h", pygame.mixer.Sound(tune.file).get_raw())


def test_the_folder_holds_a_file_for_each_sound_and_no_more():
    assert set(cues.FOLDER.iterdir()) == {cue.file for cue in (*Effect, *Tune)}


@pytest.mark.parametrize("effect", Effect)
def test_an_effect_is_what_the_composer_makes_and_has_no_click_or_offset(effect):
    samples = stored(effect)
    pairs = zip(samples, effect_signal(effect), strict=True)
    assert max(abs(kept - made * FULL_SCALE) for kept, made in pairs) < 1
    assert samples[0] == samples[-1] == 0
    assert abs(sum(samples) / len(samples)) < 0.001 * FULL_SCALE
    assert max(map(abs, samples)) == pytest.approx(EFFECT_PEAKS[effect] * FULL_SCALE, abs=1)
    assert -34 < loudest_decibels(samples) < (-13 if effect in (Effect.WAR, Effect.WIN) else -16)


def test_a_wrong_answer_sounds_softer_than_a_right_one():
    assert loudest_decibels(stored(Effect.WRONG)) < loudest_decibels(stored(Effect.RIGHT)) - 3


def test_the_drum_roll_ends_in_a_hit():
    samples, hit = stored(Effect.WAR), int(0.8 * RATE)
    assert loudest_decibels(samples[hit:]) > loudest_decibels(samples[:hit]) + 6


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_is_what_the_composer_makes(tune, mixer):
    assert fingerprint(tune).encode() in tune.file.read_bytes()
    score = SCORES[tune]
    chords, lines = score.sections[0]
    opening = Score(score.bar_seconds, [Section(" ".join(chords.split()[:3]), lines)])
    second_bar = slice(int(score.bar_seconds * RATE), int(2 * score.bar_seconds * RATE))
    assert likeness(performed(opening)[second_bar], decoded(tune)[second_bar]) > 0.995


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_is_quiet_and_loops_without_a_seam(tune, mixer):
    samples = decoded(tune)
    assert len(samples) == round(SCORES[tune].seconds * RATE) > 60 * RATE
    assert max(map(abs, samples)) <= TUNE_PEAK * FULL_SCALE
    assert abs(sum(samples) / len(samples)) < 0.001 * FULL_SCALE
    assert -28 < 20 * log10(strength(samples[::7]) / FULL_SCALE) < -25
    usual_step = max(abs(b - a) for a, b in pairwise(samples[-RATE // 10 :]))
    assert abs(samples[0] - samples[-1]) <= usual_step


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_keeps_its_time_its_key_and_its_chords(tune):
    score = SCORES[tune]
    assert {key % 12 for note in notes_of(score) for key in note.keys} == {0, 2, 4, 5, 7, 9, 11}
    for chords, lines in score.sections:
        for line in lines:
            bars = [bar.split() for bar in line.bars.split("|")]
            assert len({len(bar) for bar in bars}) == 1
            assert len(chords.split()) % len(bars) == 0
            assert all(bar[0] != "-" for bar in bars)
            if len(bars) > 2:  # a melody, whose every bar opens on a note of its chord
                for bar, chord in zip(bars, chords.split(), strict=True):
                    (first,) = keys_of(bar[0], chord)
                    assert first % 12 in {key % 12 for key in keys_of("X", chord)}


def test_the_notation():
    score = Score(1, [Section("Am C", [Line(None, 1, "A4 - . X | R F a -")])])
    assert [note[1:] for note in notes_of(score)] == [
        (0, 0.5, (69,)),
        (0.75, 0.25, (57, 60, 64)),
        (1, 0.25, (48,)),
        (1.25, 0.25, (43,)),
        (1.5, 0.5, (67,)),
    ]


@pytest.mark.parametrize(("step", "ratio"), [(0, 1), (2, 1.26), (4, 1.498), (7, 2)])
def test_steps_climb_a_major_scale(step, ratio, mixer):
    samples = array("h", pitched(Effect.ANSWER, step).get_raw())[: RATE // 15]

    def share(hertz):
        return abs(sum(rect(x, tau * hertz * i / RATE) for i, x in enumerate(samples)))

    assert max(range(350, 850, 5), key=share) == pytest.approx(392 * ratio, abs=5)


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


listens = pytest.mark.skipif(sys.platform == "win32", reason="SDL misnames its recording there")


@pytest.fixture
def recording(tmp_path, monkeypatch):
    """All that the speaker has put out, through SDL's driver that writes to a file."""
    file = tmp_path / "output.raw"
    monkeypatch.chdir(tmp_path)  # where a misnamed recording lands
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(file))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "8")
    return lambda: array("h", file.read_bytes())


@pytest.fixture
def speaker(recording):
    pygame.mixer.quit()
    speaker = Speaker()
    yield speaker
    speaker.close()


def next_second(recording):
    start = len(recording())
    wait_until(lambda: len(recording()) >= start + RATE)
    return recording()[start:]


def use_everything(speaker):
    speaker.set_volumes(2, -1)
    speaker.play_tune(Tune.MENU)
    speaker.play(Effect.WIN, step=99)
    speaker.pause(True)
    speaker.close()


def test_a_speaker_that_is_never_started_opens_no_device(speaker, tmp_path):
    use_everything(speaker)
    assert not list(tmp_path.iterdir())


def test_without_a_device_all_is_silent(speaker, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    speaker.start()
    assert pygame.mixer.get_init() is None
    use_everything(speaker)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("devices", [[], ["Speakers"]])
def test_on_windows_the_mixer_is_opened_only_if_there_is_a_device(speaker, monkeypatch, devices):
    monkeypatch.setattr("assets.sound.speaker.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("assets.sound.speaker.audio.get_audio_device_names", lambda _: devices)
    speaker.start()
    assert (pygame.mixer.get_init() is not None) == bool(devices)


@listens
def test_every_effect_at_once_over_a_tune_does_not_clip(speaker, recording):
    speaker.play_tune(Tune.KRIG)
    speaker.start()
    wait_until(lambda: pygame.mixer.music.get_busy() and pygame.mixer.music.get_volume() == 1)
    for effect in sorted(Effect, key=EFFECT_PEAKS.get, reverse=True):
        speaker.play(effect, step=-3)
    wait_until(pygame.mixer.get_busy)
    playing = [pygame.mixer.Channel(n).get_sound() for n in range(pygame.mixer.get_num_channels())]
    worst = sum(s.get_volume() * max(map(abs, array("h", s.get_raw()))) for s in playing if s)
    assert worst < (1 - TUNE_PEAK) * FULL_SCALE
    wait_until(lambda: not pygame.mixer.get_busy())
    assert 0.1 * FULL_SCALE < max(map(abs, recording())) < 0.95 * FULL_SCALE


@listens
def test_the_volumes_are_separate(speaker, recording):
    speaker.set_volumes(music=0, effects=0.5)
    speaker.start()
    speaker.play_tune(Tune.MENU)
    assert not any(next_second(recording))
    speaker.play(Effect.CHOOSE)
    wait_until(lambda: any(recording()))
    next_second(recording)
    half = EFFECT_PEAKS[Effect.CHOOSE] * FULL_SCALE / 2
    assert max(map(abs, recording())) == pytest.approx(half, rel=0.02)


@listens
def test_a_tune_goes_on_until_another_is_asked_for(speaker, recording, monkeypatch):
    music, loads, load = pygame.mixer.music, [], pygame.mixer.music.load
    monkeypatch.setattr(music, "load", lambda f: (loads.append((f, music.get_volume())), load(f)))
    speaker.set_volumes(0.2, 1)
    speaker.start()
    speaker.play_tune(Tune.MENU)
    wait_until(lambda: any(recording()))
    speaker.play_tune(Tune.MENU)
    speaker.pause(True)
    wait_until(lambda: not music.get_busy())
    speaker.play(Effect.WIN)
    wait_until(lambda: not any(recording()[-RATE // 4 :]))
    assert not any(next_second(recording))
    speaker.pause(False)
    wait_until(music.get_busy)
    speaker.play_tune(Tune.RAGE)
    wait_until(lambda: len(loads) > 2)
    assert loads[1:] == [(Tune.MENU.file, 0), (Tune.RAGE.file, 0)]


@listens
def test_a_lost_or_damaged_file_costs_only_that_sound(speaker, recording, tmp_path, monkeypatch):
    (tmp_path / "choose.wav").write_bytes(Effect.CHOOSE.file.read_bytes())
    (tmp_path / "back.wav").write_bytes(b"not a sound")
    monkeypatch.setattr(cues, "FOLDER", tmp_path)
    speaker.start()
    speaker.play_tune(Tune.MENU)
    for effect in (Effect.WIN, Effect.BACK, Effect.CHOOSE):
        speaker.play(effect)
    wait_until(lambda: any(recording()))
    next_second(recording)
    assert not any(next_second(recording))


def test_fading_makes_no_call_that_can_hang_against_an_ending_effect(mixer, monkeypatch):
    for name in "pause", "unpause", "get_busy", "get_volume", "get_pos":
        monkeypatch.delattr(pygame.mixer.music, name)
    volumes, playback = [], Mixer(MixerState())
    monkeypatch.setattr(pygame.mixer.music, "set_volume", volumes.append)
    for wishes, volume in (
        (MixerState(Tune.MENU, 0.02), 0.02),
        (MixerState(Tune.MENU, 0.02, paused=True), 0),
        (MixerState(Tune.KRIG, 0.03), 0.03),
        (MixerState(Tune.KRIG, 0), 0),
    ):
        playback.update(wishes)
        wait_until(lambda: not playback.fade())
        assert volumes[-1] == volume
