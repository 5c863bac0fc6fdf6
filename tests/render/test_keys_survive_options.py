"""No option changes the fact that a key rests on, and `verify` would find it if one did."""

import json
from unittest.mock import patch

import numpy as np
import pytest
import soundfile
from helpers import CASES, HUM, call, refusal, render, succeed, tone, write_clip
from hypothesis import event, given, settings
from hypothesis import strategies as st
from quartet_recipes import quartet

import scenescape as ss
from scenescape.common.notices import Notice
from scenescape.render import rendering, under_speech

LABELS = CASES / "labels"
ROOM = {"room": ss.Room(dimensions=(6, 6, 2.6), rt60=0.25), "mic_position": (3, 3, 1.2)}


def built(case, tmp_path, **options):
    options = {"n": 1, "tts": HUM, "workers": 1} | options
    return ss.build_dataset(LABELS / f"{case}.yaml", tmp_path / "d", **options)


def verify(dataset):
    return call("verify", f"dataset={dataset.path}", f"tts={HUM}")


def edited(dataset, change):
    for path in (dataset.path / "annotations").iterdir():
        data = json.loads(path.read_text())
        change(data)
        path.write_text(json.dumps(data))
    return dataset


@pytest.mark.parametrize("overlap", [0.5, 1])
def test_overlap_keeps_the_order_of_sounds(overlap, tmp_path):
    dataset = built("overlap_order", tmp_path, overlap=overlap)
    assert len(dataset.items) == 4
    for item in dataset.items:
        starts = {event.label: event.start for event in dataset.annotation(item.scene_id).events}
        assert (starts["dog"] < starts["glass_break"]) == ("before" in item.answer)


def test_a_reversed_order_is_refused_and_verify_finds_one(tmp_path):
    with patch.object(under_speech, "_gaps_to_keep", return_value=[]):
        with pytest.raises(ss.ScenescapeError, match="begins before crash, against its script"):
            built("overlap_order", tmp_path, overlap=0.5)
        with patch.object(rendering, "departures", return_value=iter(())):
            dataset = built("overlap_order", tmp_path, overlap=0.5)
    assert "begins before crash, against its script" in refusal(verify(dataset))
    as_in_release_2 = edited(dataset, lambda data: data.pop("scripted"))
    assert "in the same order, though its script moves it" in refusal(verify(as_in_release_2))


@pytest.mark.parametrize("facing_deg", [180, 90, -100])
def test_turning_the_listener_off_a_deciding_side_is_refused(facing_deg, tmp_path):
    with pytest.raises(ss.ScenescapeError, match=r"mic.facing_deg.*off the side"):
        built("facing_position", tmp_path, mic={"name": "binaural", "facing_deg": facing_deg})
    assert not (tmp_path / "d").exists()


def test_a_turn_that_keeps_the_sides_is_taken(tmp_path):
    dataset = built("facing_position", tmp_path, mic={"name": "binaural", "facing_deg": 20})
    assert len(dataset.items) == 4
    for item in dataset.items:
        (dog,) = dataset.annotation(item.scene_id).events
        assert (dog.azimuth_deg > 0) == item.answer.startswith("Left")


def test_turning_away_from_a_source_that_does_not_vary_gets_a_notice():
    cat = ss.Sound(label="cat", position=(3, 5, 1.2), id="cat")
    script = quartet(lambda v: [cat, ss.Sound(label={"x": "dog", "y": "cow"}[v])], **ROOM)
    with pytest.warns(Notice, match="moves 'cat' off the side"):
        ss.render_scene(script, tts=HUM, mic={"name": "stereo", "facing_deg": 180})


@pytest.mark.parametrize("key", ["distance_m", "position"])
def test_a_measured_room_is_refused_for_a_deciding_distance(key):
    values = {"distance_m": (0.5, 2.4), "position": ((3.5, 3, 1.2), (5.5, 3, 1.2))}[key]
    script = quartet(lambda v: [ss.Sound(label="dog", **{key: values[v == "y"]})], **ROOM)
    with pytest.raises(ss.ScenescapeError, match=r"room\.irs has no distances"):
        ss.render_scene(script, tts=HUM, room={"irs": LABELS / "irs"})


def test_a_clip_that_the_rate_would_remove_is_not_drawn_and_the_run_says_so(tmp_path):
    high = tone(2, 44100, 6000) + np.random.default_rng(0).normal(0, 0.003, 88200)
    write_clip(tmp_path / "mine/alarm_clock/high.wav", high, 44100)
    library = [tmp_path / "mine", "starter"]
    with pytest.raises(ss.ScenescapeError, match="too high for sample_rate=8000"), pytest.warns(Notice):  # fmt: skip
        built("alarm_8k", tmp_path, sample_rate=8000, library=library)
    write_clip(tmp_path / "mine/alarm_clock/low.wav", tone(2, 44100, 900), 44100)
    with pytest.warns(Notice, match=r"high\.wav is not drawn"):
        dataset = built("alarm_8k", tmp_path, sample_rate=8000, library=library, n=4)
    alarms = {e.asset for s in dataset.annotations() for e in s.events if e.label == "alarm_clock"}
    assert alarms == {"alarm_clock/low.wav"}


def test_verify_finds_a_deciding_clip_that_lost_its_sound(tmp_path):
    with patch("scenescape.sounds.library.keeps_its_sound", return_value=True):
        dataset = built("alarm_8k", tmp_path, sample_rate=8000, n=3)
    assert "alarm_clock_1.ogg) lies too high for the sample rate" in refusal(verify(dataset))


def silent_share(samples, rate):
    frames = samples[: len(samples) // (rate // 10) * (rate // 10)].reshape(-1, rate // 10)
    powers = np.square(frames).mean(axis=1)
    return (powers < powers.max() / 1000).mean()


@pytest.mark.parametrize("repeats", [1, 4], ids=["read whole", "read in part"])
def test_a_bed_with_silences_sounds_wherever_it_is_labelled(repeats, tmp_path):
    samples, rate = soundfile.read(CASES / "beds/hum/a.flac")
    write_clip(tmp_path / "hum/a.flac", np.tile(samples, repeats), rate)
    for seed in range(4):
        options = {"timing": ss.Timing(duration_s=20), "options": {"library": tmp_path}}
        assert silent_share(render(ss.Bed(label="hum"), seed=seed, **options).audio, 16000) == 0


def test_a_bed_that_is_nearly_all_silence_is_refused_by_name(tmp_path):
    write_clip(
        tmp_path / "hum/ticks.wav", np.concatenate([tone(0.1), np.zeros(160_000), tone(0.1)])
    )
    with pytest.raises(ss.ScenescapeError, match=r"ticks\.wav is silent, or nearly"):
        render(ss.Bed(label="hum"), timing=ss.Timing(duration_s=5), options={"library": tmp_path})


@pytest.mark.parametrize(
    ("cue", "change", "fault"),
    [
        ({"times": {"x": 2, "y": 3}}, lambda s: s["strokes"].pop(), "does not have its times"),
        ({"where": {"x": None, "y": "far"}}, lambda s: s.update(where=None), "its where: far"),
        ({"side": {"x": "left", "y": "right"}}, lambda s: s.update(azimuth_deg=80), "not on the right"),
        ({"distance_m": {"x": 0.5, "y": 2.4}}, lambda s: s.update(distance_m=1), "not clearly nearer"),
        ({"label": {"x": "dog", "y": None}}, lambda s: s.update(id="other"), "lacks dog"),
    ],
    ids=["count", "where", "side", "distance", "presence"],
)  # fmt: skip
def test_verify_finds_a_factor_that_no_longer_differs(cue, change, fault, tmp_path):
    def sounds(value):
        return [ss.Sound(**{"label": "dog", "id": "dog"} | {k: v[value] for k, v in cue.items()})]

    scene = ss.render_scene(quartet(sounds, **ROOM), tts=HUM, mic="stereo")
    dataset = ss.save_dataset([scene], tmp_path / "d")
    succeed("verify", f"dataset={dataset.path}", f"tts={HUM}")
    edited(dataset, lambda data: [change(s) for s in data["sources"] if s["id"] == "dog"])
    assert fault in refusal(call("verify", f"dataset={dataset.path}", "render=false"))


# What follows measures the stems alone, and reads nothing from the annotation but the version.
def onset(stem):
    return np.flatnonzero(np.abs(stem).max(axis=1) > np.abs(stem).max() / 10)[0]


def strokes(stem, rate):
    size = rate // 50
    heights = np.abs(stem[: len(stem) // size * size, 0]).reshape(-1, size).max(axis=1)
    loud = np.flatnonzero(heights > heights.max() / 2)
    return 1 + int((np.diff(loud) > 20).sum())


def side(stem, mic, rate):
    first = stem[onset(stem) - rate // 500 :][: rate // 125]
    if mic == "foa":
        return "left" if np.sum(first[:, 0] * first[:, 1]) > 0 else "right"
    if mic == "binaural":
        return "left" if np.diff(np.square(first).sum(axis=0)) < 0 else "right"
    lag = np.correlate(first[:, 1], first[:, 0], "full").argmax() - (len(first) - 1)
    return "left" if lag > 0 else "right"


FACTORS = {
    "order": lambda v, gap: [
        ss.Pause(duration_s=gap),
        ss.Pause(duration_s=1, id="early"),
        ss.Sound(label="clack", id="mark"),
        ss.Pause(duration_s=1, id="late"),
        ss.Sound(label="burst", id="it", max_s=0.4, during={"x": "early", "y": "late"}[v]),
    ],
    "side": lambda v, gap: [ss.Sound(label="burst", id="it", side={"x": "left", "y": "right"}[v])],
    "position": lambda v, gap: [ss.Sound(label="burst", id="it", position=(3, {"x": 4.5, "y": 1.5}[v], 1.2))],
    "count": lambda v, gap: [ss.Sound(label="burst", id="it", times={"x": 2, "y": 3}[v], every_s=0.9)],
}  # fmt: skip


@pytest.fixture(scope="module")
def bursts(tmp_path_factory):
    folder, noise = tmp_path_factory.mktemp("bursts"), np.random.default_rng(1).normal(0, 0.1, 8000)
    write_clip(folder / "burst.wav", noise * np.exp(-np.arange(8000) / 2000))
    write_clip(folder / "clack.wav", tone(0.4))
    rows = "".join(f"{name}.wav,{name},event,CC0,yes\n" for name in ("burst", "clack"))
    (folder / "sounds.csv").write_text(f"path,label,kind,licence,countable\n{rows}")
    return folder / "sounds.csv"


@settings(max_examples=120)
@given(
    factor=st.sampled_from(list(FACTORS)),
    gap=st.sampled_from([0, 1, 4]),
    seed=st.integers(0, 99),
    mic=st.sampled_from(["binaural", "stereo", "foa", "binaural", "stereo", "mono"]),
    facing_deg=st.sampled_from([None, 15, 90, 180, -140]),
    overlap=st.sampled_from([0, 0.5, 1]),
    rate=st.sampled_from([8000, 16000, 22050]),
    muted=st.sampled_from(["bed", "speech", "bed", "events"]),
    irs=st.sampled_from([*[None] * 6, LABELS / "irs"]),
)
def test_the_stems_bear_out_the_script_or_the_run_is_refused(bursts, factor, gap, seed, mic, facing_deg, overlap, rate, muted, irs):  # fmt: skip
    options = {
        "mic": {"name": mic, "facing_deg": facing_deg},
        "overlap": overlap,
        "sample_rate": rate,
    }
    options |= {"layers": {muted: False}, "room": {"irs": irs}, "library": bursts}
    script = quartet(lambda value: FACTORS[factor](value, gap), **ROOM)
    try:
        scene = ss.render_scene(script, tts=HUM, seed=seed, **options)
    except ss.ScenescapeError:
        is_sideways = factor in ("side", "position")
        has_cause = (irs and mic != "mono") or (is_sideways and (irs or mic == "mono"))
        assert has_cause or (factor == "position" and facing_deg)
        return event("refused")
    if muted == "events":
        assert not scene.items
        return event("no items")
    event(f"measured the {factor}")
    for version in (scene, *scene.twins):
        stems, is_x = version.stems("sources"), version.annotation.quartet.cell["sound"] == "x"
        if factor == "order":
            assert (onset(stems["it"]) < onset(stems["mark"])) == is_x
        elif factor == "count":
            assert strokes(stems["it"], rate) == (2 if is_x else 3)
        else:
            assert side(stems["it"], mic, rate) == ("left" if is_x else "right")
