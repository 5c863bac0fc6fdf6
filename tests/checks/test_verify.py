"""`verify` passes what we make, and names each fault that is planted."""

import hashlib
import json
import shutil

import pandas as pd
import pytest
import soundfile
from helpers import HUM, call, pcm, refusal, succeed

import scenescape as ss

SCENE, TWIN = "cafe_00000", "cafe_00000_twin"


@pytest.fixture(scope="module", params=["none", "sources"])
def sound(request, tmp_path_factory):
    out = tmp_path_factory.mktemp("sound")
    return ss.build_dataset("puzzles/cafe", out, n=2, tts=HUM, workers=1, stems=request.param).path


@pytest.fixture
def copy(sound, tmp_path):
    return shutil.copytree(sound, tmp_path / "copy")


def faults(folder, *arguments):
    return refusal(call("verify", f"dataset={folder}", f"tts={HUM}", *arguments))


def edit_annotation(folder, name, change):
    path = folder / f"annotations/{name}.json"
    change(note := json.loads(path.read_bytes()))
    path.write_text(json.dumps(note))


def edit_audio(folder, name, change):
    """The hash is put right, so that another check must find it."""
    path = folder / f"audio/{name}.wav"
    soundfile.write(path, change(pcm(path)).astype("int16"), 16000)
    digest = hashlib.sha256(path.read_bytes()).hexdigest()
    edit_annotation(folder, name, lambda note: note["sha256"].update({f"audio/{name}.wav": digest}))


@pytest.mark.slow
def test_every_recipe_passes(everything):
    said = succeed("verify", f"dataset={everything.path}", f"tts={HUM}")
    assert f"No faults in 128 scenes and twins, and {len(everything.items)} items" in said


@pytest.mark.parametrize(
    "options",
    [
        {"mic": "stereo", "sample_rate": 22050, "stems": "layers", "items": {"bass": True}},
        {"mic": "foa", "layers": {"events": False}, "stems": "sources", "rirs": True},
    ],
)
@pytest.mark.slow
def test_other_options_pass(tmp_path, options):
    ss.build_dataset("puzzles", tmp_path, n=2, tts=HUM, workers=1, **options)
    assert "No faults" in succeed("verify", f"dataset={tmp_path}", f"tts={HUM}")


@pytest.mark.parametrize("shift", [800, -800])
@pytest.mark.parametrize("keys", ["start end", "end", "emitted start end tail_end"])
def test_a_label_moved_by_50_ms(copy, keys, shift):
    def move(note):
        source = next(source for source in note["sources"] if source["id"] == "signal")
        source.update({key: source[key] + shift for key in keys.split()})

    edit_annotation(copy, SCENE, move)
    assert any(f"{SCENE}: " in x and "label of" in x and "signal" in x for x in faults(copy).splitlines())  # fmt: skip


def test_a_word_moved_by_50_ms(copy):
    def move(note):
        word = note["sources"][1]["words"][0]
        word["start"] += 800

    edit_annotation(copy, SCENE, move)
    assert "are not as spoken, or not at their times" in faults(copy)


def test_a_swapped_file(copy):
    shutil.copy(copy / f"audio/{TWIN}.wav", copy / f"audio/{SCENE}.wav")
    message = faults(copy)
    assert f"audio/{SCENE}.wav does not have the hash" in message
    assert "cafe_00001" not in message


@pytest.mark.parametrize(
    ("kept", "fault"), [(50044, "has the wrong length: 25000"), (9, "is not readable")]
)
def test_a_cut_file(copy, kept, fault):
    path = copy / f"audio/{SCENE}.wav"
    path.write_bytes(path.read_bytes()[:kept])
    assert f"audio/{SCENE}.wav {fault}" in faults(copy)


def test_a_wrong_answer_and_a_lost_item(copy):
    lost, first, *rest = map(json.loads, (copy / "items.jsonl").read_bytes().splitlines())
    first["answer"] = next(choice for choice in first["choices"] if choice != first["answer"])
    (copy / "items.jsonl").write_text("\n".join(map(json.dumps, [first, *rest])))
    message = faults(copy)
    assert f"the item {first['id']} has the wrong answer" in message
    assert f"the item {lost['id']} is missing" in message


def test_a_twin_that_differs_outside_its_edit(copy):
    def nudge(samples):
        samples[1600] += 1
        return samples

    edit_audio(copy, TWIN, nudge)
    assert f"{TWIN}: the twin differs from {SCENE} outside its edit, from 0.100" in faults(copy)


def test_clipping_and_loudness(copy):
    edit_audio(copy, SCENE, lambda samples: (samples * 8).clip(-32768, 32767))
    message = faults(copy)
    assert "the audio clips" in message
    assert "LUFS, not the annotated" in message


def test_lost_annotations(copy):
    (copy / f"annotations/{SCENE}.json").unlink()
    (copy / "annotations/cafe_00001_twin.json").write_text("{")
    message = faults(copy)
    assert f"{SCENE}: it has audio or items, but no annotation" in message
    assert "cafe_00001_twin.json is not a valid annotation" in message


def test_without_the_voices_saved_stems_must_do(copy):
    result = call("verify", f"dataset={copy}")
    if not (copy / "stems").exists():
        assert "cannot be rendered again" in refusal(result)
        return
    assert "only their saved stems" in result.stdout
    keys = ("emitted", "start", "end", "tail_end")
    edit_annotation(copy, SCENE, lambda n: n["sources"][-1].update({k: n["sources"][-1][k] - 800 for k in keys}))  # fmt: skip
    assert "sounds outside its label" in faults(copy, "render=false")


def test_custom_families_are_checked_only_when_named(tmp_path):
    items = {"families": ["plugins:last_sound"]}
    ss.build_dataset("plugins:knock", tmp_path, n=1, tts=HUM, items=items)
    arguments = (f"dataset={tmp_path}", f"tts={HUM}")
    assert "2 item(s) of your own families are not checked" in succeed("verify", *arguments)
    assert "not checked" not in succeed("verify", *arguments, "families=plugins:last_sound")


@pytest.mark.slow
def test_whisper_counts_word_errors(tmp_path):
    pytest.importorskip("transformers")
    script = ss.Script(cues=[ss.Line(speaker="a", text="The train leaves in 5 minutes.")])
    ss.save_dataset([ss.render_scene(script)], tmp_path / "d")
    said = succeed("verify", f"dataset={tmp_path / 'd'}", "asr=true", f"out={tmp_path}")
    assert "Word errors: 0.0% of 6 words" in said
    assert pd.read_csv(tmp_path / "asr.csv").heard[0].startswith("The train")
