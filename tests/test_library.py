import numpy as np
import pytest
from helpers import HUM, Hum, by_id, call, refusal, render, succeed, tone, tree, write_clip
from plugins import knock, last_sound

import scenescape as ss


@pytest.mark.slow
def test_a_python_recipe_gives_the_same_dataset_with_workers_and_by_import_path(tmp_path):
    options = {"n": 3, "items": {"families": [last_sound]}}
    here = ss.build_dataset(knock, tmp_path / "a", tts=Hum(), workers=2, **options)
    arguments = ["recipe=plugins:knock", "items.families=[plugins:last_sound]", "n=3"]
    succeed("generate", *arguments, f"tts={HUM}", f"out={tmp_path / 'b'}")
    assert tree(here.path) == tree(tmp_path / "b")
    assert [(i.family, i.answer) for i in here.items[:2]] == [
        ("last_sound", "Dog"),
        ("twin", "Cow"),
    ]


def test_a_recipe_that_raises_is_located(tmp_path):
    def broken(rng):
        return 1 / 0

    with pytest.raises(ss.ScenescapeError, match=r"ZeroDivisionError \(.*test_library.py, line"):
        ss.build_dataset(broken, tmp_path, tts=HUM)
    assert "cannot import 'nowhere:f'" in refusal(call("generate", "recipe=nowhere:f"))


def test_saved_scenes_load_as_objects_and_frames(tmp_path):
    scenes = [ss.render_scene(knock(np.random.default_rng(i)), tts=HUM, seed=i) for i in range(2)]
    ss.save_dataset(scenes, tmp_path, stems="layers")
    dataset = ss.load_dataset(tmp_path)
    assert dataset.scene_ids == (
        "scene_00000",
        "scene_00000_twin",
        "scene_00001",
        "scene_00001_twin",
    )
    assert np.abs(dataset.audio("scene_00001_twin") - scenes[1].twins[0].audio).max() <= 2**-16
    assert list(dataset.frame("sources").layer.value_counts()) == [4, 4, 4]
    assert list(dataset.frame("words").text[:1]) == ["Room"]
    assert list(dataset.frame("scenes").edit.dropna()) == ["swap_event"] * 2
    with pytest.raises(ss.ScenescapeError, match="holds a dataset already"):
        ss.save_dataset(scenes, tmp_path)


def test_every_scene_renders_again_from_its_annotation(cafe):
    for name in cafe.scene_ids:
        assert np.abs(cafe.render(name).audio - cafe.audio(name)).max() <= 2**-16


def test_a_dataset_cannot_make_us_import_its_engine(cafe):
    with pytest.raises(ss.ScenescapeError, match="If you trust it, pass tts=helpers:Hum"):
        ss.load_dataset(cafe.path).render("cafe_00000")


def recording(tmp_path, **fields):
    samples = np.r_[
        np.zeros(16000), tone(0.3), np.zeros(3200), tone(0.5, hertz=500), np.zeros(8000)
    ]
    path = write_clip(tmp_path / "take.wav", samples)
    return ss.Line(speaker="a", text="Hello, Maya.", id="take", audio=path, **fields)


def test_a_recording_stands_in_for_synthesis(tmp_path):
    line = recording(tmp_path, word_times_s=[(1, 1.3), (1.5, 2)], entities={"Maya": "person"})
    scene = render(line)
    take = by_id(scene)["take"]
    assert (take.engine, take.word_timing) == ("recorded", "given")
    times = [(word.start - take.start, word.end - take.start) for word in take.words]
    assert np.allclose(times, [(0, 4800), (8000, 16000)], atol=3)
    assert take.entities[0].start == take.words[1].start
    dataset = ss.save_dataset([scene], tmp_path / "out")
    assert np.array_equal(dataset.render("scene_00000").audio, scene.audio)


@pytest.mark.parametrize(
    ("times", "cause"), [([(1, 2)], "1 word times for 2 words"), ([(1, 2), (2, 9)], "outside its")]
)
def test_word_times_must_fit_the_recording(tmp_path, times, cause):
    with pytest.raises(ss.ScenescapeError, match=cause):
        render(recording(tmp_path, word_times_s=times))


def test_a_script_too_long_for_its_scene_is_refused():
    with pytest.raises(ss.ScenescapeError, match=r"the script needs .* timing.duration_s is 3"):
        render(ss.Line(speaker="a", text="word " * 30), timing=ss.Timing(duration_s=3))


def test_five_hundred_words_are_all_spoken():
    scene = render(ss.Line(speaker="a", text="word " * 500))
    line = scene.annotation.speech[0]
    assert len(line.words) == 500
    assert line.words[-1].end <= line.end < len(scene.audio)


def test_a_twin_of_a_recorded_line_needs_its_own_recording(tmp_path):
    line = ss.Line(speaker="a", text="Hello Maya.", id="x", audio=write_clip(tmp_path / "a.wav"))
    with pytest.raises(ss.ScenescapeError, match="needs its own audio"):
        ss.Script(cues=[line]).with_twin("x", text="Hello Tom.")


def test_a_scene_rendered_again_has_the_items_of_the_dataset(cafe):
    for name, members in (("cafe_00000", 2), ("cafe_00000_twin", 1)):
        items = [item for item in cafe.items if item.scene_id.startswith(name)]
        assert cafe.render(name).items == items
        assert len({item.scene_id for item in items}) == members
    with pytest.raises(ss.ScenescapeError, match="an original's annotation"):
        ss.make_items(cafe.annotation("cafe_00000_twin"))


def test_a_save_that_fails_leaves_the_old_dataset(tmp_path):
    scenes = [render(ss.Sound(label="dog"), options={"sample_rate": r}) for r in (8000, 16000)]
    ss.save_dataset(scenes[:1], tmp_path)
    before = tree(tmp_path)
    with pytest.raises(ss.ScenescapeError, match="other options"):
        ss.save_dataset(iter(scenes[::-1]), tmp_path, overwrite=True)
    assert tree(tmp_path) == before


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"task": "mine"}, "the task 'mine'"),
        ({"choices": None}, "no metric"),
        ({"choices": None, "metric": "set_f1"}, "not JSON text"),
        ({"requires": {"events": 0}}, "1 to 4 choices"),
        ({"stray": 1}, "'odd' failed on knock_00000: TypeError"),
    ],
)
def test_a_faulty_family_stops_the_run_at_the_first_scene(tmp_path, fields, cause):
    def odd(scene, fact, rng):
        return ss.Question(**vars(last_sound(scene, fact, rng)) | fields)

    with pytest.raises(ss.ScenescapeError, match=cause):
        ss.build_dataset(knock, tmp_path, tts=HUM, workers=1, items={"families": [odd]})
    assert not (tmp_path / "audio").exists()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"tts": {"name": HUM, "voices": ["low"]}}, "does not read tts.voices"),
        ({"tts": {"device": "cuda"}}, "piper does not read tts.device"),
        ({"room": {"rt60": 0.8}}, "would change nothing"),
    ],
)
def test_an_option_that_would_do_nothing_is_refused(options, cause):
    with pytest.raises(ss.ScenescapeError, match=cause):
        ss.render_scene(ss.Script(cues=[ss.Sound(label="dog")]), **options)


@pytest.mark.slow
def test_a_recording_with_no_times_is_force_aligned(tmp_path):
    pytest.importorskip("transformers")
    text = "The train leaves in five minutes."
    spoken = ss.render_scene(ss.Script(cues=[ss.Line(speaker="a", text=text)]))
    line = ss.Line(speaker="a", text=text, audio=write_clip(tmp_path / "a.wav", spoken.audio))
    (true,), (aligned,) = spoken.annotation.speech, render(line).annotation.speech
    assert aligned.word_timing == "forced_alignment"
    starts = [[word.start - one.start for word in one.words] for one in (true, aligned)]
    assert starts[1] == pytest.approx(starts[0], abs=0.08 * 16000)
