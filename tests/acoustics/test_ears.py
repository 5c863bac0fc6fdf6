"""Two ears, sides, paths and air."""

from contextlib import nullcontext

import numpy as np
import pyroomacoustics as pra
import pytest
import sofar
from helpers import HUM, call, refusal, render, succeed, tone, write_clip
from quartet_recipes import quartet
from scipy.signal import butter, correlate, csd, resample_poly, sosfilt, welch

import scenescape as ss
from scenescape.acoustics.head import KEMAR
from scenescape.acoustics.response import t30
from scenescape.checks.quartet_faults import mirror_faults

HIGH = (0, 0, 200)
"""So far above the ground that its reflection comes long after a click."""
ROOMS = {(5, 4, 2.7): 0.4, (9, 7, 3.2): 0.6, (4, 3, 2.5): 0.9, (20, 4, 3): 0.8, (40, 20, 10): 1.8}
FINE = 192_000


def differences(ears, rate):
    """Of time in seconds, and of level in decibels."""
    left, right = resample_poly(ears, FINE, rate).T
    lag = correlate(left, right).argmax() - len(left) + 1
    return lag / FINE, 10 * np.log10(np.sum(left**2) / np.sum(right**2))


def heard_at(angles, rate=16000, **mic):
    cues = [
        ss.Sound(label="dog", at_s=0, max_s=0.1, id=f"s{n}", position=(1.4 * np.cos(turn) * np.cos(rise), 1.4 * np.sin(turn) * np.cos(rise), HIGH[2] + 1.4 * np.sin(rise)))
        for n, (turn, rise) in enumerate(np.radians(angles))
    ]  # fmt: skip
    options = {"mic": {"name": "binaural", **mic}, "sample_rate": rate}
    scene = render(*cues, mic_position=HIGH, options=options)
    return scene, [scene.rirs()[cue.id][: rate // 25] for cue in cues]


@pytest.mark.parametrize("rate", [16000, 48000])
def test_a_click_has_the_sofa_files_differences_of_time_and_level(rate):
    sofa = sofar.read_sofa(str(KEMAR), verify=False, verbose=False)
    _, responses = heard_at(sofa.SourcePosition[::9, :2], rate)
    for ours, theirs in zip(responses, sofa.Data_IR[::9]):
        (time, level), (true_time, true_level) = differences(ours, rate), differences(resample_poly(theirs.T, rate, 44100, window=("kaiser", 8)), rate)  # fmt: skip
        assert abs(time - true_time) <= 1 / rate and abs(level - true_level) <= 1


def test_the_listener_may_face_any_way():
    (_, (ahead,)), (scene, (turned,)) = heard_at([(40, 0)]), heard_at([(165, 0)], facing_deg=125)
    assert scene.annotation.sources[0].azimuth_deg == pytest.approx(40, abs=0.01)
    assert np.allclose(ahead, turned, atol=1e-6)


def own_head(path):
    """Its near ear is 20 dB louder, and its delays are kept apart from its responses."""
    sofa = sofar.Sofa("SimpleFreeFieldHRIR")
    sofa.Data_IR = np.zeros((3, 2, 16))
    sofa.Data_IR[..., 2] = [[1, 1], [1, 0.1], [0.1, 1]]
    sofa.Data_Delay, sofa.Data_SamplingRate = np.array([[12.0, 12], [0, 24], [24, 0]]), 48000
    sofa.SourcePosition = [[0, 0, 1], [90, 0, 1], [270, 0, 1]]
    sofar.write_sofa(str(path), sofa)
    return path


def test_any_sofa_file_serves_and_a_dataset_knows_it_by_its_hash(tmp_path):
    scene, (response,) = heard_at([(80, 0)], sofa=own_head(tmp_path / "mine.sofa"))
    assert differences(response, 16000) == pytest.approx((-0.0005, 20), rel=0.02)
    dataset = ss.save_dataset([scene], tmp_path / "d")
    assert dataset.annotation("scene_00000").mic.sofa == "mine.sofa"
    (tmp_path / "mine.sofa").rename(tmp_path / "moved.sofa")
    assert "pass sofa=" in refusal(call("verify", f"dataset={dataset.path}", f"tts={HUM}"))
    succeed("verify", f"dataset={dataset.path}", f"tts={HUM}", f"sofa={tmp_path}/moved.sofa")
    (tmp_path / "bad.sofa").write_text("no head")
    with pytest.raises(ss.ScenescapeError, match="is no head's SOFA file"):
        heard_at([(0, 0)], sofa=tmp_path / "bad.sofa")


@pytest.mark.parametrize("part", ["tail", "bed"])
def test_tails_and_beds_have_a_diffuse_fields_coherence_between_the_ears(part):
    room, options = ss.Room(dimensions=(5, 4, 2.7), rt60=2), {"mic": "binaural"}
    if part == "bed":
        ears = render(ss.Bed(label="rain"), timing=ss.Timing(duration_s=10), options=options).audio
    else:
        scene = render(*[ss.Sound(label="dog", max_s=0.1)] * 12, room=room, options=options)
        ears = np.concatenate([taps[2000:10000] for taps in scene.rirs().values()])
    hertz, cross = csd(*ears.T, 16000, nperseg=256)
    coherence = cross.real / np.sqrt(welch(ears, 16000, nperseg=256, axis=0)[1].prod(axis=1))
    assert coherence[hertz == 125] > 0.7
    assert np.abs(coherence[(hertz > 700) & (hertz < 7000)]).mean() < 0.15


@pytest.fixture
def probe(tmp_path):
    """A library with a steady tone, and with noise."""
    write_clip(tmp_path / "tone/a.wav", tone(6, hertz=1000))
    write_clip(tmp_path / "noise/a.wav", np.random.default_rng(0).normal(0, 0.1, 6 * 16000))
    return {"library": tmp_path}


@pytest.mark.parametrize("room", [None, ss.Room(dimensions=(7, 6, 3), rt60=0.3)])
@pytest.mark.parametrize("path", ["left_to_right", {"from_deg": -150, "to_deg": 120}])
def test_pyroomacoustics_direction_finder_follows_the_annotated_path(probe, room, path):
    ring = [[0.06 * np.cos(turn), 0.06 * np.sin(turn), 0] for turn in np.arange(6) * np.pi / 3]
    options = probe | {"mic": {"name": "array", "positions": ring, "facing_deg": 30}}
    scene, errors = render(ss.Sound(label="noise", path=path), room=room, options=options), []
    for point in scene.annotation.sources[0].path[2:-2:3]:
        frames = pra.transform.stft.analysis(scene.audio[point.sample - 640 : point.sample + 640], 256, 128)  # fmt: skip
        finder = pra.doa.algorithms["NormMUSIC"](np.array(ring).T[:2], 16000, 256)
        finder.locate_sources(frames.transpose(2, 1, 0), freq_range=[500, 2800])
        errors.append((np.degrees(finder.azimuth_recon[0]) - point.azimuth_deg + 180) % 360 - 180)
    assert np.median(np.abs(errors)) < 10


@pytest.mark.parametrize("mic", ["mono", "binaural", "foa"])
def test_a_fast_tone_has_dopplers_frequency_and_no_clicks(probe, mic):
    path = [(2, -80, HIGH[2]), (2, 80, HIGH[2])]  # 40 m/s
    scene = render(
        ss.Sound(label="tone", path=path), mic_position=HIGH, options=probe | {"mic": mic}
    )
    start, audio = scene.annotation.sources[0].start, scene.audio[:, 0]
    for at_s, speed in ((0.4, 40), (2.6, -40)):
        spectrum = np.abs(np.fft.rfft(audio[start + int(at_s * 16000) :][:4000] * np.hanning(4000), 160_000))  # fmt: skip
        assert spectrum.argmax() / 10 == pytest.approx(1000 * 343 / (343 - speed), rel=0.005)
    splatter = sosfilt(butter(8, 2500, "highpass", fs=16000, output="sos"), audio)
    assert np.abs(splatter).max() < np.abs(audio).max() * 10 ** (-50 / 20)


def test_a_crossing_is_louder_first_in_one_ear_and_then_in_the_other(probe):
    scene = render(
        ss.Sound(label="noise", path="right_to_left"), options=probe | {"mic": "binaural"}
    )
    source = scene.annotation.sources[0]
    assert source.path[0].azimuth_deg < -45 and source.path[-1].azimuth_deg > 45
    first, last = (np.square(scene.audio[at : at + 8000]).sum(axis=0) for at in (source.start, source.end - 8000))  # fmt: skip
    assert first[1] > 4 * first[0] and last[0] > 4 * last[1]


@pytest.fixture(scope="module")
def spatial(tmp_path_factory):
    items = {"probes": True, "skills": True}
    return ss.build_dataset("spatial", tmp_path_factory.mktemp("spatial"), n=14, tts=HUM, workers=1, items=items)  # fmt: skip


@pytest.mark.slow
def test_averaging_the_ears_hides_the_side_in_every_spatial_scenario(spatial):
    assert len({scene.scenario for scene in spatial.annotations()}) >= 12
    for versions, items in spatial._with_items():
        one, other = (spatial.audio(scene.scene_id) for scene in versions[:2])
        assert (
            np.square((one - other).mean(axis=1)).sum() < 1e-4 * np.square(one.mean(axis=1)).sum()
        )
        assert np.square(one - other).sum() > 1e-2 * np.square(one).sum()
        probe = next(item for item in items if item.family == "probe_events")
        assert ("left" in probe.answer or "right" in probe.answer) and items[0].quartet_id
        assert list(mirror_faults(versions, [one, other * (1, 0.5), one, one]))
    succeed("verify", f"dataset={spatial.path}", f"tts={HUM}")
    assert "Gardner" in (spatial.path / "README.md").read_text()


@pytest.mark.slow
def test_the_skills_side_and_travel_agree_with_the_ears(spatial):
    asked = set()
    for item in (item for item in spatial.items if item.family in ("skill_side", "skill_travel")):
        scene = spatial.render(item.scene_id)
        source = next(s for s in scene.annotation.sources if s.id == item.evidence[0])
        left, right = np.square(scene.stems("sources")[source.id][source.start :][:16000]).sum(
            axis=0
        )
        assert next(w.strip(",") for w in item.answer.split() if w.strip(",") in ("left", "right")) == ("left" if left > right else "right")  # fmt: skip
        asked.add(item.family)
    assert len(asked) == 2


def test_spatial_refuses_a_mono_microphone(tmp_path):
    assert "mono microphone" in refusal(call("generate", "recipe=spatial", "mic=mono", f"tts={HUM}", f"out={tmp_path}"))  # fmt: skip


def test_seld_labels_follow_a_source_in_dcases_units(probe, tmp_path):
    cues = (ss.Sound(label="tone", at_s=1, path={"from_deg": 90, "to_deg": -90, "radius_m": 2}), ss.Line(speaker="a", text="Here.", side="right"))  # fmt: skip
    dataset = ss.save_dataset([render(*cues, options=probe | {"mic": "foa"})], tmp_path / ".d")
    succeed("export", f"dataset={dataset.path}", "format=seld", f"out={tmp_path}/.seld")
    assert (tmp_path / ".seld/classes.txt").read_text().split() == ["speech", "tone"]
    rows = np.loadtxt(tmp_path / ".seld/scene_00000.csv", int, delimiter=",")
    moving = rows[rows[:, 1] == 1]
    assert moving[:, 0].tolist() == list(range(10, 51)) and set(moving[:, 5]) == {200}
    assert np.abs(moving[:, 3] - np.linspace(88, -92, 41)).max() <= 3
    assert (rows[rows[:, 1] == 0, 3] < -59).all()


def octave_decays(room, rate=16000, **options):
    places = np.random.default_rng(0).uniform(0.4, np.array(room.dimensions) - 0.4, (10, 3))
    cues = [ss.Sound(label="dog", at_s=0, max_s=0.1, position=tuple(place)) for place in places]
    responses = render(*cues, room=room, options={"sample_rate": rate, **options}).rirs().values()
    bands = {f: butter(3, (f / 2**0.5, f * 2**0.5), "bandpass", fs=rate, output="sos") for f in 250 * 2 ** np.arange(6) if 3 * f < rate}  # fmt: skip
    return {f: np.mean([t30(sosfilt(band, taps[:, 0]), rate) for taps in responses]) for f, band in bands.items()}  # fmt: skip


@pytest.mark.parametrize("mic", ["mono", "binaural"])
@pytest.mark.parametrize(("dimensions", "rt60"), ROOMS.items())
def test_each_octave_decays_as_asked(dimensions, rt60, mic):
    decays = octave_decays(ss.Room(dimensions=dimensions, rt60=rt60), mic=mic)
    assert list(decays.values()) == pytest.approx([rt60] * 5, rel=0.1)


def test_the_air_shortens_the_top_octave_and_dulls_a_distant_sound():
    decays = octave_decays(ss.Room(dimensions=(40, 20, 10), rt60=1.8), 48000)
    assert decays[8000] < 0.85 * decays[1000]
    cue = ss.Sound(label="dog", max_s=0.1, position=(100, 0, HIGH[2]), id="far")
    direct = render(cue, mic_position=HIGH, options={"sample_rate": 48000}).rirs()["far"][:20000, 0]
    spectrum = np.abs(np.fft.rfft(direct, 48000))
    # ISO 9613-1 has 105 dB/km at 8 kHz and 2.7 dB/km at 500 Hz, at 20 °C and half humidity.
    assert 20 * np.log10(spectrum[8000] / spectrum[500]) == pytest.approx(-10.2, abs=1)


ARCS = {"x": {"from_deg": 90, "to_deg": -90}, "y": {"from_deg": -90, "to_deg": 90}}
IN_LINE = {"name": "array", "positions": [(0.1, 0, 0), (-0.1, 0, 0)]}


@pytest.mark.parametrize(
    ("key", "ways", "mic", "refusal_words"),
    [
        ("path", ARCS, "mono", "left and right decide"),
        ("path", ARCS, "binaural", None),
        ("position", {"x": (1, 3, 1), "y": (1, -3, 1)}, "mono", "left and right decide"),
        ("position", {"x": (3, 1, 1), "y": (-3, 1, 1)}, "binaural", "front from back"),
        ("position", {"x": (2, 1, 1), "y": (20, 1, 1)}, "mono", None),
        ("side", {"x": "left", "y": "right"}, IN_LINE, "no width"),
    ],
)
def test_a_direction_decides_only_where_it_can_be_heard(key, ways, mic, refusal_words):
    script = quartet(lambda value: [ss.Sound(label="dog", **{key: ways[value]})])
    with pytest.raises(ss.ScenescapeError, match=refusal_words) if refusal_words else nullcontext():
        scene = ss.render_scene(script, mic=mic, tts=HUM)
        assert np.abs(scene.audio - scene.twins[0].audio).max() > 0.01
