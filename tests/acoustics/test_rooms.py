"""Rooms decay as asked, and every method and microphone keeps the labels true."""

import math

import numpy as np
import pyroomacoustics as pra
import pytest
import soundfile
from helpers import HUM, by_id, render, tree, write_clip
from hypothesis import example, given
from hypothesis import strategies as st
from pyroomacoustics.experimental import measure_rt60
from scipy.signal import butter, csd, fftconvolve, sosfilt, welch

import scenescape as ss
from scenescape.acoustics.response import Response

ROOMS = [(5, 4, 2.7), (9, 7, 3.2), (4, 3, 2.5), (20, 4, 3), (40, 20, 10)]
RATE = 16000
LINE = [[0, -0.15, 0], [0, 0, 0], [0, 0.05, 0]]


def floor_of(x, y, z):
    return max(0.05, 0.161 * x * y * z / (2 * (x * y + y * z + x * z)))


def t30(taps):
    decay = 10 * np.log10(np.cumsum(taps[::-1].astype(float) ** 2)[::-1] + 1e-30)
    (inside,) = np.nonzero((decay <= decay[0] - 5) & (decay >= decay[0] - 35))
    return -60 / np.polyfit(inside / RATE, decay[inside], 1)[0]


def c50(taps, direct):
    split = direct + RATE // 20
    return 10 * np.log10(np.sum(taps[:split] ** 2) / np.sum(taps[split:] ** 2))


def heard_from(places, dimensions=(5, 4, 2.7), rt60=0.4, mic=None, seed=0, options=None):
    cues = [
        ss.Sound(label="microwave", id=f"s{i}", at_s=0.1, max_s=0.2, position=tuple(place))
        for i, place in enumerate(places)
    ]
    room = ss.Room(dimensions=dimensions, rt60=rt60)
    mic = mic or tuple(np.multiply(dimensions, (0.45, 0.55, 0.4)))
    return render(*cues, room=room, mic_position=mic, seed=seed, options=options)


def scattered(dimensions, count):
    return np.random.default_rng(0).uniform(0.4, np.array(dimensions) - 0.4, (count, 3))


@pytest.mark.parametrize("dimensions", ROOMS)
def test_t30_is_within_a_tenth_of_the_request(dimensions):
    for rt60 in np.geomspace(floor_of(*dimensions), 2.5, 5):
        scene = heard_from(scattered(dimensions, 6), dimensions, rt60)
        assert [t30(taps[:, 0]) for taps in scene.rirs().values()] == pytest.approx([rt60] * 6, 0.1)
        assert scene.annotation.room.rt60_measured == pytest.approx(rt60, 0.1)


@pytest.mark.parametrize("dimensions", ROOMS[3:])
def test_t30_holds_close_to_the_microphone_in_the_deadest_room(dimensions):
    mic, rt60 = np.multiply(dimensions, (0.5, 0.5, 0)) + (0, 0, 1.2), floor_of(*dimensions)
    places = [mic + (metres, 0, 0) for metres in np.linspace(0.11, 0.4, 30)]
    responses = heard_from(places, dimensions, rt60, tuple(mic)).rirs().values()
    assert [t30(taps[:, 0]) for taps in responses] == pytest.approx([rt60] * 30, 0.1)


def test_saved_responses_decay_as_asked(cafe):
    for scene in cafe.annotations():
        for path in (cafe.path / "rirs" / scene.scene_id).iterdir() if scene.room else ():
            assert t30(soundfile.read(path)[0]) == pytest.approx(scene.room.rt60, 0.1)


@pytest.mark.parametrize(("dimensions", "rt60"), list(zip(ROOMS, (0.4, 0.6, 0.9))))
def test_clarity_is_within_two_decibels_of_ray_tracing(dimensions, rt60):
    scene = heard_from(scattered(dimensions, 20), dimensions, rt60)
    absorbed, _ = pra.inverse_sabine(rt60, dimensions)
    pra.random.seed(0)
    box = pra.ShoeBox(dimensions, RATE, materials=pra.Material(absorbed, 0.1), max_order=3)
    box.set_ray_tracing()
    box.add_microphone(scene.annotation.mic.position)
    sources = scene.annotation.sources
    for source in sources:
        box.add_source(source.position)
    box.compute_rir()
    ours = [c50(scene.rirs()[s.id], s.start - s.emitted) for s in sources]
    theirs = [c50(taps, s.start - s.emitted + 40) for taps, s in zip(box.rir[0], sources)]
    assert abs(np.mean(ours) - np.mean(theirs)) < 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"dimensions": (40, 20, 10), "rt60": 0.4}, "below the floor of 0.46 s"),
        ({"dimensions": (2.6, 1.5, 1.2), "rt60": 0.04}, "below the floor of 0.05 s"),
        ({"places": [(5.1, 1, 1)]}, r"'s0' at \[5.1, 1.0, 1.0\] is outside the room"),
        ({"mic": (1, 1, 3)}, "the microphone at .* is outside the room"),
        ({"options": {"room": {"materials": "brikwork"}}}, "Did you mean 'brickwork'"),
        ({"options": {"room": {"method": "image", "rt60": 2.5}}}, "the limit is 200"),
        ({"options": {"room": {"irs": ".", "rt60": 1}}}, "with irs, leave out rt60"),
    ],
)
def test_an_impossible_room_is_refused(change, cause):
    with pytest.raises(ss.ScenescapeError, match=cause):
        heard_from(**{"places": [(1, 1, 1)]} | change)


@pytest.mark.parametrize("method", ["hybrid", "image", "raytrace"])
def test_each_method_is_seeded_and_on_time(method):
    settings = {name: pra.constants.get(name) for name in ("rir_hpf_enable", "num_threads")}
    options = {"room": {"method": method}}
    scenes = [heard_from([(1, 1, 1.2)], rt60=0.3, seed=s, options=options) for s in (0, 0, 1)]
    one, again, other = (scene.rirs()["s0"][:, 0] for scene in scenes)
    assert np.array_equal(one, again)
    assert np.array_equal(one, other) == (method == "image")
    source = by_id(scenes[0])["s0"]
    assert abs(one.argmax() - source.distance_m / 343 * RATE) <= 1
    assert one.max() == pytest.approx(1 / (4 * np.pi * source.distance_m), 0.4)
    assert not scenes[0].audio[: source.start - 40].any()
    assert t30(one) == pytest.approx(0.3, 0.25)
    assert settings == {name: pra.constants.get(name) for name in settings}


@pytest.mark.parametrize("method", ["hybrid", "image", "raytrace"])
def test_materials_colour_the_decay(method):
    materials = {
        "walls": "curtains_cotton_0.5",
        "floor": "carpet_cotton",
        "ceiling": "carpet_cotton",
    }
    options = {"room": {"materials": materials, "method": method}}
    scene = heard_from([(1, 1, 1)], (6, 6, 6), options=options)
    low, high = (
        measure_rt60(sosfilt(butter(4, band, "bandpass", fs=RATE, output="sos"), scene.rirs()["s0"][:, 0]), RATE, 20)
        for band in ((90, 180), (2800, 5600))
    )  # fmt: skip
    assert low > 1.5 * high
    assert scene.annotation.room.rt60 is None


@pytest.mark.parametrize("method", ["hybrid", "image", "raytrace"])
def test_ambisonics_points_at_the_source(method):
    options = {"mic": "foa", "room": {"method": method}}
    scene = heard_from([(3, 1, 1.9)], rt60=0.2, mic=(2, 2, 1.2), options=options)
    source = by_id(scene)["s0"]
    w, y, z, x = scene.rirs()["s0"][source.start - source.emitted]
    assert np.array([x, y, z]) / w == pytest.approx(np.array([1, -1, 0.7]) / 1.578, abs=0.03)
    assert (source.azimuth_deg, source.distance_m) == (-45, pytest.approx(1.578, abs=1e-3))
    assert source.elevation_deg == pytest.approx(math.degrees(math.atan(0.7 / 2**0.5)), abs=0.01)


def test_each_capsule_hears_the_source_after_its_own_distance():
    options = {"mic": {"name": "array", "positions": LINE}}
    scene = heard_from([(2, 1, 1.2)], mic=(2, 2, 1.2), options=options)
    assert scene.rirs()["s0"].argmax(axis=0) == pytest.approx(np.array([0.85, 1, 1.05]) / 343 * RATE, abs=1)  # fmt: skip


def coherence(signals, a, b):
    hertz, cross = csd(signals[:, a], signals[:, b], RATE, nperseg=128)
    power = welch(signals, RATE, nperseg=128, axis=0)[1]
    return hertz[2:-4], (cross / np.sqrt(power[:, a] * power[:, b]))[2:-4]


def late_sound(part, mic):
    if part == "bed":
        timing = ss.Timing(duration_s=10)
        return render(ss.Bed(label="rain"), timing=timing, options={"mic": mic}).audio
    options = {"mic": mic, "room": {"method": part}}
    scene = heard_from(scattered((5, 4, 2.7), 12), rt60=2, options=options)
    return np.concatenate([taps[2000:10000] for taps in scene.rirs().values()])


@pytest.mark.parametrize("part", ["hybrid", "raytrace", "bed"])
@pytest.mark.slow
def test_tails_and_beds_are_diffuse(part):
    signals = late_sound(part, {"name": "array", "positions": LINE})
    for a, b, metres in ((0, 2, 0.2), (1, 2, 0.05)):
        hertz, measured = coherence(signals, a, b)
        assert np.abs(measured - np.sinc(2 * hertz * metres / 343)).mean() < 0.12
    signals = late_sound(part, "foa")
    assert signals.var(axis=0)[1:] / signals[:, 0].var() == pytest.approx([1 / 3] * 3, 0.2)
    assert np.abs(coherence(signals, 0, 3)[1]).mean() < 0.15


def measured_room(path, rt60, rate=48000, channels=1, lead=900):
    t = np.arange(int(rt60 * rate)) / rate
    tail = np.random.default_rng(0).normal(0, 0.02, (len(t), channels)) * 10 ** (-3 * t / rt60)[:, None]  # fmt: skip
    tail[0] = 0.9
    return write_clip(path, np.pad(tail, ((lead, 0), (0, 0))), rate, subtype="PCM_24")


def test_a_scene_keeps_to_one_measured_room(tmp_path):
    decays = {"hall/a.wav": 0.9, "hall/b.WAV": 0.9, "booth.flac": 0.3}
    for name, rt60 in decays.items():
        measured_room(tmp_path / "irs" / name, rt60)
    (tmp_path / "irs/._booth.flac").write_text("not audio")
    options = {"n": 6, "tts": HUM, "workers": 1, "rirs": True, "room": {"irs": tmp_path / "irs"}}
    dataset = ss.build_dataset("puzzles/office", tmp_path / "out", **options)
    used = set()
    for scene in dataset.annotations():
        placed = scene.speech + scene.events
        (rt60,) = {decays[source.ir] for source in placed}
        used |= {source.ir for source in placed}
        assert scene.room.rt60_measured == pytest.approx(rt60, 0.1)
        taps = soundfile.read(dataset.path / f"rirs/{scene.scene_id}/{placed[0].id}.wav")[0]
        assert (taps.argmax(), placed[0].position) == (placed[0].start - placed[0].emitted, None)
    assert used == decays.keys()
    assert np.abs(dataset.render(scene.scene_id).audio - dataset.audio(scene.scene_id)).max() < 2**-15  # fmt: skip
    before = tree(dataset.path)
    measured_room(tmp_path / "irs/booth.flac", 0.4)
    with pytest.raises(ss.ScenescapeError, match=r"room\.irs differs"):
        ss.build_dataset("puzzles/office", tmp_path / "out", **options)
    assert tree(dataset.path) == before


def test_every_bad_measured_response_is_named_before_the_first_scene(tmp_path):
    measured_room(tmp_path / "irs/mono.wav", 0.3)
    measured_room(tmp_path / "irs/fine.wav", 0.3, channels=2)
    write_clip(tmp_path / "irs/silent.wav", np.zeros((100, 2)))
    with pytest.raises(
        ss.ScenescapeError, match=r"mono.wav has 1 channel.*\n.*silent.wav is silent"
    ):
        ss.build_dataset("puzzles/office", tmp_path / "out", tts=HUM, mic="stereo", room={"irs": tmp_path / "irs"})  # fmt: skip
    assert not (tmp_path / "out").exists()


@given(st.integers(1, 20000), st.integers(81, 9000), st.integers(1, 3))
@example(2048, 2048, 1)
def test_a_response_convolves(clip_length, length, channels):
    rng = np.random.default_rng(0)
    clip, taps = rng.normal(size=clip_length), rng.normal(size=(length, channels))
    wet = Response(taps.astype(np.float32), 0, 0).apply(clip.astype(np.float32))
    np.testing.assert_allclose(wet, fftconvolve(clip[:, None], taps, axes=0), atol=1e-3)


@pytest.mark.parametrize("seed", range(4))
def test_a_cars_cabin_is_a_room(seed):
    cabin, lines = ss.Room(dimensions=(2.6, 1.5, 1.2), rt60=0.07), [ss.Line(speaker=x, text="Left here.") for x in "ab"]  # fmt: skip
    scene = ss.render_scene(ss.Script(room=cabin, cues=lines), tts="helpers:Hum", seed=seed)
    for response in scene.rirs().values():
        remaining = 10 * np.log10(np.cumsum(response[::-1, 0] ** 2.0)[::-1] / np.sum(response**2.0) + 1e-12)  # fmt: skip
        assert 2 * np.sum((remaining < -5) & (remaining > -35)) / 16000 == pytest.approx(
            0.07, rel=0.2
        )
