"""Sounds that behave as in life, with labels that still match the audio."""

import numpy as np
import pytest
from helpers import HUM, by_id, call, refusal, render, succeed, write_clip
from quartet_recipes import built, quartet
from scipy.signal import welch

import scenescape as ss
from scenescape.audio.loudness import loudness

RATE = 16000
ROOM = ss.Room(dimensions=(6, 5, 2.8), rt60=0.3)
LINE = ss.Line(speaker="a", text="One two three four five six seven eight.", id="line")
NEXT = ss.Line(speaker="b", text="And then some more words follow.", id="next")


def stem(scene, name):
    return scene.stems("sources")[name][:, 0]


def level_db(samples):
    return 10 * np.log10(np.mean(np.square(samples, dtype=float)) + 1e-20)


def centroid_hz(samples):
    hertz, power = welch(samples, RATE)
    return (hertz * power).sum() / power.sum()


def test_a_sound_starts_under_speech_and_holds_back_the_reaction():
    scene = render(LINE, ss.Sound(label="frying", id="s", on=("line", "seven"), clear_s=1), NEXT)
    line, sound, following = (by_id(scene)[name] for name in ("line", "s", "next"))
    assert line.words[6].start <= sound.start < line.words[6].end
    assert RATE < following.start - line.end < 1.8 * RATE
    assert sound.end > following.end
    assert sound.clear_s > 0.8


@pytest.mark.parametrize("label", ["running_tap", "doorbell"], ids=["looped", "repeated"])
def test_a_sound_goes_on_until_a_cue(label):
    scene = render(ss.Sound(label=label, id="s", until="next"), LINE, ss.Pause(duration_s=2), NEXT)
    sound, samples = by_id(scene)["s"], stem(scene, "s")
    assert sound.emitted + sound.length == by_id(scene)["next"].emitted
    assert sound.loops == (label == "running_tap")
    seconds = samples[sound.start : sound.end][::-1][: sound.length // RATE * RATE].reshape(
        -1, RATE
    )
    assert min(map(level_db, seconds)) > level_db(seconds) - 25
    assert not samples[sound.tail_end :].any()
    assert sound.tail_end - sound.end < RATE / 10


def test_a_sound_goes_on_to_the_end_or_fades():
    going, fading = (
        render(ss.Sound(label="frying", id="s", **how), LINE)
        for how in ({"until": "end"}, {"duration_s": 4, "fade_s": 3})
    )
    assert by_id(going)["s"].end == going.annotation.num_samples
    sound = by_id(fading)["s"]
    first, last = (
        level_db(stem(fading, "s")[at : at + RATE // 2])
        for at in (sound.start, sound.end - RATE // 2)
    )
    assert last < first - 10


def test_beds_cross_without_a_dip():
    beds = (
        ss.Bed(label="rain", id="out", until="next"),
        ss.Bed(label="stream", id="in", since="next"),
    )
    scene = render(*beds, LINE, NEXT)
    outside, inside, moment = by_id(scene)["out"], by_id(scene)["in"], by_id(scene)["next"].emitted
    assert (outside.start, outside.end) == (0, moment + RATE // 2)
    assert (inside.start, inside.end) == (moment - RATE // 2, scene.annotation.num_samples)
    assert (
        not stem(scene, "out")[outside.end :].any() and not stem(scene, "in")[: inside.start].any()
    )
    bed = scene.stems()["bed"]
    assert loudness(bed[inside.start : outside.end], RATE) == pytest.approx(
        loudness(bed, RATE), abs=2.5
    )


@pytest.mark.parametrize("times", [1, 2, 5])
def test_each_stroke_is_annotated_and_as_loud_whatever_the_count(times):
    scene = render(LINE, ss.Sound(label="dog", id="s", times=times))
    sound, samples = by_id(scene)["s"], stem(scene, "s")
    assert len(sound.strokes) == times
    assert sound.gain_db == by_id(render(LINE, ss.Sound(label="dog", id="s", times=3)))["s"].gain_db
    for stroke in sound.strokes:
        assert level_db(samples[stroke.start : stroke.end]) > -35
        samples[stroke.start - 40 : stroke.end + 400] = 0
    assert np.abs(samples).max() < 1e-5


@pytest.mark.parametrize("room", [ROOM, None])
@pytest.mark.parametrize("where", ["next_room", "far"])
def test_a_source_elsewhere_is_quieter_and_duller(where, room):
    near, away = (
        render(LINE, ss.Sound(label="frying", id="s", where=w), room=room) for w in (None, where)
    )
    near_db, away_db = (
        by_id(s)["s"].level_lufs - by_id(s)["line"].level_lufs for s in (near, away)
    )
    assert 6 < near_db - away_db < 12
    assert centroid_hz(stem(away, "s")) < 0.7 * centroid_hz(stem(near, "s"))
    assert by_id(away)["s"].where == where


@pytest.mark.parametrize("room", [ROOM, None])
@pytest.mark.parametrize(("path", "loudest"), [("nears", 4), ("passes", 2), ("recedes", 0)])
def test_a_moving_source_is_loudest_where_its_path_is_nearest(path, loudest, room, tmp_path):
    write_clip(tmp_path / "engine/hiss.wav", np.random.default_rng(0).uniform(-0.5, 0.5, 5 * RATE))
    scene = render(
        ss.Sound(label="engine", id="s", path=path), room=room, options={"library": tmp_path}
    )
    sound = by_id(scene)["s"]
    levels = [
        level_db(part) for part in np.array_split(stem(scene, "s")[sound.start : sound.end], 5)
    ]
    nearest = min(sound.path, key=lambda point: point.distance_m)
    assert (
        np.argmax(levels)
        == loudest
        == min(5 * (nearest.sample - sound.start) // (sound.end - sound.start), 4)
    )
    assert np.ptp(levels) > 8
    samples = [point.sample for point in sound.path]
    assert (samples[0], samples[-1]) == (sound.start, sound.end)
    assert np.diff(samples).max() <= RATE / 10


def test_an_interrupted_line_says_only_what_was_spoken():
    cut = LINE.replace(cut_after="four", entities={"two": "number", "seven": "number"})
    scene, whole = render(cut, NEXT), render(LINE, NEXT)
    line = by_id(scene)["line"]
    assert (line.text, line.spoken) == ("One two three four—", "One two three four")
    assert [entity.text for entity in line.entities] == ["two"]
    assert line.end - line.start == by_id(whole)["line"].words[3].end - by_id(whole)["line"].start
    assert line.words[2].end < by_id(scene)["next"].start < line.end


def test_a_short_response_leaves_the_talk_where_it_was():
    hum = ss.Line(speaker="b", text="Mm-hm.", during="line", level_db=-10, id="hum")
    with_it, without = (by_id(render(*cues, NEXT)) for cues in ((LINE, hum), (LINE,)))
    assert (
        with_it["line"].start
        <= with_it["hum"].start
        < with_it["hum"].end
        <= with_it["line"].end + 40
    )
    assert [word.text for word in with_it["hum"].words] == ["Mm-hm"]
    assert with_it["next"].emitted == without["next"].emitted


def test_life_comes_at_its_rate_and_never_sounds_like_a_scripted_event():
    life = [{"labels": ["cough", "coin", "church_bell"], "per_minute": 10, "max_s": 0.5}]
    scene = render(ss.Sound(label="doorbell"), life=life, timing=ss.Timing(duration_s=240))
    events = [event for event in scene.annotation.events if event.is_life]
    assert 25 < len(events) < 55
    assert {event.label for event in events} == {"cough", "coin"}


def test_a_sound_that_is_never_in_the_clear_does_not_decide():
    """It stands out in its own octave, which was enough to count as audible."""

    def under_speech(value):
        label = "smoke_alarm" if value == "x" else "siren"
        return [ss.Sound(label=label, id="s", during="before", max_s=1, level_db=-3)]

    scene = ss.render_scene(quartet(under_speech), tts=HUM, items={"keep_masked": True})
    for version in (scene, *scene.twins):
        assert by_id(version)["s"].audibility_db > 6
        assert by_id(version)["s"].clear_s < 0.3
    assert all(item.audibility_margin_db < 0 for item in scene.items)


def test_overlap_moves_the_deciding_sound_and_nothing_else():
    script = quartet(
        lambda value: [ss.Sound(label="frying" if value == "x" else "siren", id="s", max_s=1.5)]
    )
    scenes = [ss.render_scene(script, tts=HUM, overlap=share) for share in (0, 0.5, 1)]
    clear = [by_id(scene)["s"].clear_s for scene in scenes]
    assert clear[0] > clear[1] > clear[2]
    assert clear[2] < 0.3  # The sound still starts a moment before the line that follows it.
    assert len({tuple(line.start for line in scene.annotation.speech) for scene in scenes}) == 1
    assert len({scene.annotation.num_samples for scene in scenes}) == 1


FACTORS = {
    "presence": lambda x: [ss.Sound(label="dog" if x else None, id="s")],
    "count": lambda x: [ss.Sound(label="bell", times=2 + x)],
    "time": lambda x: [ss.Sound(label="dog", max_s=1, after="before", offset_s=0.2 + x)],
    "muffling": lambda x: [ss.Sound(label="dog", muffled=x)],
    "place": lambda x: [ss.Sound(label="dog", where="next_room" if x else None)],
    "path": lambda x: [ss.Sound(label="engine", path="nears" if x else "recedes")],
    "stopping": lambda x: [
        ss.Sound(label="running_tap", until="after" if x else "end", level_db=-8)
    ],
    "fading": lambda x: [ss.Sound(label="frying", duration_s=2, fade_s=1.5 if x else None)],
    "a bed's start": lambda x: [ss.Bed(label="rain", since="after" if x else None)],
    "a bed's presence": lambda x: [ss.Bed(label="rain", id="rain")] * x,
}


@pytest.mark.parametrize("factor", FACTORS)
@pytest.mark.slow
def test_each_behaviour_can_be_a_factor_and_verifies(factor, tmp_path):
    script = quartet(lambda value: FACTORS[factor](value == "x"), room=ROOM)
    scene = ss.render_scene(script, tts=HUM, mic="stereo")
    ss.save_dataset([scene], tmp_path, stems="sources")
    assert len(scene.items) == 4
    assert "hold in all 1 quartets" in succeed("verify", f"dataset={tmp_path}", f"tts={HUM}")


@pytest.mark.parametrize(
    ("cue", "key", "fault"),
    [
        ("times: 2", "strokes", "the strokes of signal"),
        ("path: passes", "path", "the path of signal"),
    ],
)
def test_verify_notices_a_wrong_stroke_or_path(cue, key, fault, tmp_path):
    dataset = built(tmp_path, "{ring}, on: [protest, most]", f"{{door: dog, phone: crow}}, {cue}")
    scene = dataset.annotation("hall_00000")
    sources = [
        s.model_copy(update={key: getattr(s, key)[1:]}) if s.id == "signal" else s
        for s in scene.sources
    ]
    text = scene.model_copy(update={"sources": tuple(sources)}).model_dump_json()
    (dataset.path / "annotations/hall_00000.json").write_text(text)
    assert fault in refusal(call("verify", f"dataset={dataset.path}", f"tts={HUM}"))
