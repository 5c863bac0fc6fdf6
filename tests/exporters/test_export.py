"""Each format's own reader gets back our times. Those tests skip without the `readers` extra."""

import csv
import io
import json

import numpy as np
import pandas as pd
import pytest
import soundfile
from helpers import HUM, call, refusal, succeed, tree
from pytest import approx, importorskip

import scenescape as ss

RATE = 22050
"""At this rate, times have no short decimal form."""


@pytest.fixture(scope="module", params=["mono", "stereo"])
def dataset(request, tmp_path_factory):
    options = {"tts": HUM, "workers": 1, "sample_rate": RATE, "splits": {"train": 0.5}}
    return ss.build_dataset(
        "puzzles/office", tmp_path_factory.mktemp("d"), n=5, mic=request.param, **options
    )


@pytest.fixture
def export(dataset, tmp_path):
    def to(name, *arguments, source=dataset):
        succeed(
            "export",
            f"dataset={source.path}",
            f"format={name}",
            f"out={tmp_path / 'out'}",
            *arguments,
        )
        return tmp_path / "out"

    return to


def same_times(found, spans):
    """`found` is (start, end) in seconds."""
    expected = sorted((span.start / RATE, span.end / RATE) for span in spans)
    np.testing.assert_allclose(sorted(map(tuple, found)), expected, rtol=0, atol=1e-6)


def words_of(scene):
    return [word for line in scene.speech for word in line.words]


@pytest.mark.slow
def test_hf(dataset, export, tmp_path, monkeypatch):
    datasets = importorskip("datasets")
    monkeypatch.setattr(datasets.config, "HF_UPDATE_DOWNLOAD_COUNTS", False)
    out, cache = export("hf"), str(tmp_path / "cache")
    splits = datasets.load_dataset(str(out), cache_dir=cache)
    assert {name: list(part["id"]) for name, part in splits.items()} == {
        name: [item.id for item in dataset.items if item.split == name]
        for name in ("train", "test")
    }
    assert splits["test"].features["audio"].sampling_rate == RATE
    scenes = datasets.load_dataset(str(out), "scenes", split="train+test", cache_dir=cache)
    assert len(scenes) == len(dataset.scene_ids)
    for row in scenes.cast_column("audio", datasets.Audio(decode=False)):
        scene = dataset.annotation(row["scene_id"])
        same_times([(s["start_s"], s["end_s"]) for s in row["sources"]], scene.sources)
        same_times(
            [(w["start_s"], w["end_s"]) for s in row["sources"] for w in s["words"]],
            words_of(scene),
        )
        audio = soundfile.read(io.BytesIO(row["audio"]["bytes"]), always_2d=True)[0]
        assert np.array_equal(audio, dataset.audio(scene.scene_id))
    assert "license: cc-by" in (out / "README.md").read_text("utf-8")
    assert (out / "ATTRIBUTION.csv").exists()


@pytest.mark.slow
def test_lhotse_and_ctm(dataset, export):
    lhotse = importorskip("lhotse")
    out = export("lhotse")
    recordings, supervisions, cuts = (
        lhotse.load_manifest(out / f"{name}.jsonl.gz")
        for name in ("recordings", "supervisions", "cuts")
    )
    lhotse.validate_recordings_and_supervisions(recordings, supervisions, read_data=True)
    lhotse.validate(cuts, read_data=True)
    from_ctm = supervisions.with_alignment_from_ctm(export("ctm") / "words.ctm")
    assert len(cuts) == len(dataset.scene_ids)
    for cut in cuts:
        scene = dataset.annotation(cut.id)
        assert np.array_equal(cut.load_audio().T, dataset.audio(cut.id))
        same_times([(s.start, s.end) for s in cut.supervisions], scene.speech)
        for lines in (cut.supervisions, from_ctm.find(cut.id)):
            # From a CTM, Lhotse gives a word to every turn that spans it.
            words = {
                (w.start, w.start + w.duration, w.symbol)
                for s in lines
                for w in s.alignment["word"]
            }
            same_times([word[:2] for word in words], words_of(scene))
            assert {word[2] for word in words} == {word.text for word in words_of(scene)}


def test_jams(dataset, export):
    jams, out = importorskip("jams"), export("jams")
    for scene in dataset.annotations():
        jam = jams.load(str(out / f"{scene.scene_id}.jams"), validate=True)
        for tier, spans in zip(
            jam.annotations, (scene.events, scene.beds, scene.speech, words_of(scene)), strict=True
        ):
            same_times(tier.to_interval_values()[0], spans)
        assert [event.value for event in jam.annotations[0]] == [e.label for e in scene.events]


def test_rttm(dataset, export):
    found = importorskip("pyannote.database.util").load_rttm(export("rttm") / "speakers.rttm")
    for scene in dataset.annotations():
        for speaker in {line.speaker for line in scene.speech}:
            turns = found[scene.scene_id].label_timeline(f"{scene.scene_id}-{speaker}")
            same_times(turns, [line for line in scene.speech if line.speaker == speaker])


def test_dcase(dataset, export):
    reader, out = importorskip("sed_scores_eval").io, export("dcase")
    events = reader.read_ground_truth_events(out / "events.tsv")
    lengths = reader.read_audio_durations(out / "durations.tsv")
    for scene in dataset.annotations():
        own = events[scene.scene_id]
        same_times([event[:2] for event in own if event[2] != "speech"], scene.events)
        said, labelled = np.zeros((2, scene.num_samples))
        for line in scene.speech:
            said[line.start : line.end] = 1
        for onset, offset, label in own:
            labelled[round(onset * RATE) : round(offset * RATE)] += label == "speech"
        assert np.array_equal(said, labelled)
        assert lengths[scene.scene_id] == approx(scene.duration_s)


def test_textgrid(dataset, export):
    textgrid, out = importorskip("praatio.textgrid"), export("textgrid")
    for scene in dataset.annotations():
        grid = textgrid.openTextgrid(
            out / f"{scene.scene_id}.TextGrid", False, reportingMode="error"
        )
        entries = [entry for tier in grid.tiers for entry in tier.entries]
        same_times([entry[:2] for entry in entries], [*scene.sources, *words_of(scene)])
        assert {line.text for line in scene.speech} <= {entry.label for entry in entries}


def test_audacity(dataset, export):
    out = export("audacity")
    for scene in dataset.annotations():
        rows = [
            x.split("\t") for x in (out / f"{scene.scene_id}.txt").read_text("utf-8").splitlines()
        ]
        same_times([(float(start), float(end)) for start, end, _ in rows], scene.sources)


def test_mmau(dataset, export):
    out = export("mmau")
    fields = {"id", "audio_id", "question", "choices", "answer", "dataset", "task", "split", "category", "sub-category", "difficulty"}  # fmt: skip
    closed = [item for item in dataset.items if item.choices]
    for row, item in zip(json.loads((out / "mmau.json").read_bytes()), closed, strict=True):
        assert fields <= row.keys()
        assert (row["question"], tuple(row["choices"]), row["answer"]) == (item.question, item.choices, item.answer)  # fmt: skip
        assert (out / row["audio_id"]).read_bytes() == (dataset.path / item.audio).read_bytes()


@pytest.mark.slow
def test_inspect(dataset, export):
    out = export("inspect")
    samples = importorskip("inspect_ai.dataset").json_dataset(str(out / "samples.jsonl"))
    for sample, item in zip(samples, [item for item in dataset.items if item.choices], strict=True):
        assert (sample.id, sample.choices["ABCD".index(sample.target)]) == (item.id, item.answer)
        audio, text = sample.input[0].content
        assert (audio.audio, text.text) == (str(out / item.audio), item.question)


def test_csv(dataset, export):
    out = export("csv")
    sources, words, items = (
        pd.read_csv(out / f"{name}.csv") for name in ("sources", "words", "items")
    )
    for scene in dataset.annotations():
        for table, spans in ((sources, scene.sources), (words, words_of(scene))):
            same_times(table[table.scene_id == scene.scene_id][["start_s", "end_s"]].values, spans)
    assert list(items.answer) == [item.answer for item in dataset.items]
    assert tuple(json.loads(items.choices[0])) == dataset.items[0].choices


def test_no_cell_runs_as_a_formula_and_quotes_stay_text(export, tmp_path):
    text = '-Well, "she" said.'
    script = ss.Script(speakers=[ss.Speaker(id="a", role="=1+1")], cues=[ss.Line(speaker="a", text=text)], scenario="@x")  # fmt: skip
    odd = ss.save_dataset([ss.render_scene(script, tts=HUM)], tmp_path / "odd")
    cells = {
        c
        for f in export("csv", source=odd).glob("*.csv")
        for row in csv.reader(f.open())
        for c in row
    }
    assert {"'=1+1", "'@x", f"'{text}"} <= cells
    path = export("textgrid", source=odd) / "scene_00000.TextGrid"
    assert (
        importorskip("praatio.textgrid").openTextgrid(path, False).tiers[0].entries[0].label == text
    )


def test_flagged_items_are_left_out_and_their_partners_unpaired(dataset, export, tmp_path):
    gone, partner = [item for item in dataset.items if item.pair_id][:2]
    quiz = tmp_path / "quiz.jsonl"
    quiz.write_text(json.dumps({"id": gone.id, "prediction": None, "flagged": True}))
    export("csv")
    items = pd.read_csv(
        export("csv", f"flagged={quiz}", f"split={gone.split}") / "items.csv", index_col="id"
    )
    assert list(items.index) == [i.id for i in dataset.items if i.split == gone.split and i != gone]
    assert pd.isna(items.pair_id[partner.id])


def test_an_export_replaces_only_what_it_wrote(dataset, export):
    out = export("audacity")
    edited = out / f"{dataset.scene_ids[0]}.txt"
    edited.write_text("an afternoon's corrections")
    before = tree(out)
    assert edited.name in refusal(
        call("export", f"dataset={dataset.path}", "format=audacity", f"out={out}")
    )
    assert tree(out) == before
    other = "train" if dataset.annotation(edited.stem).split == "test" else "test"
    export("audacity", f"split={other}")
    left = {scene.scene_id for scene in dataset.annotations() if scene.split == other}
    assert {path.stem for path in out.glob("*.txt")} == left | {edited.stem}
    message = refusal(call("export", f"dataset={dataset.path}", "format=hf", f"out={dataset.path}", "overwrite=true"))  # fmt: skip
    assert "is a dataset" in message
