"""data/replies.json holds invented rows, and expected.json what BASS's own scripts score them."""

import ast
import json
from pathlib import Path

import pandas as pd
import plugins
import pytest
from helpers import call, refusal, succeed, write_clip
from hypothesis import given
from hypothesis import strategies as st

from scenescape.scoring.bass.rows import Row, read_rows
from scenescape.scoring.bass.scores import summarise
from scenescape.scoring.bass.tasks import task_named

DATA = Path(__file__).with_name("data")
ROWS = json.loads((DATA / "replies.json").read_text())
EXPECTED = pytest.approx(json.loads((DATA / "expected.json").read_text()), abs=1e-6)
ONE_OF_EACH = list({row.task: row for row in read_rows(str(DATA / "replies.json"))}.values())


def scores(tmp_path, *arguments):
    succeed("bass", *arguments, f"out={tmp_path / 'out'}")
    return json.loads((tmp_path / "out/scores.json").read_text())


def test_reference_matches_the_benchmarks_own_scripts(tmp_path):
    report = scores(tmp_path, f"predictions={DATA / 'replies.json'}")
    assert report["reference"] == EXPECTED
    assert report["categories"]["reference"]["structural_segmentation"] == pytest.approx(0.6255205)
    assert report["overall"]["reference"] == pytest.approx(0.595642, abs=1e-6)


def test_a_folder_with_the_scripts_names_scores_the_same(tmp_path):
    lyrics = {"full_lyrics": "full lyrics transcription", "section_lyrics": "verse section transcription"}  # fmt: skip
    rows = []
    for row in ROWS:
        task, answer = task_named(row["task"]), row["answer"]
        truth = ast.literal_eval(answer) if answer[0] in "[{0123456789" else answer
        kept = {key: value for key, value in row.items() if key != "answer"}
        rows.append(kept | {"task": lyrics.get(task.key, task.names[-1]), "gt": truth})
    (tmp_path / "in").mkdir()
    for name, part in (("a", rows[:100]), ("b", rows[100:])):
        (tmp_path / f"in/{name}.json").write_text(json.dumps(part), encoding="utf-8-sig")
    assert scores(tmp_path, f"predictions={tmp_path / 'in'}")["reference"] == EXPECTED


def part(name, *rest):
    return {"section": name, **({"lyrics": rest[0]} if len(rest) == 1 else dict(zip(("start", "end"), rest)))}  # fmt: skip


VERSE, WORDS = [part("verse", 0, 10)], [part("verse", "a b c d")]
GENES = dict.fromkeys(["Piano", "Swing", "Horns", "Drums"], "")
FULL_LYRICS, SECTION_LYRICS = (f"{n} Structural Lyrics Transcription" for n in ("Full", "Section"))


@pytest.mark.parametrize(
    ("task", "answer", "replies", "reference", "strict"),
    [
        ("Full Structural Segmentation", VERSE, [VERSE, "No idea."], 1, 1 / 2),
        (FULL_LYRICS, WORDS, [WORDS, None], 1, 1 / (1 + 1 / 2)),
        ("Full Structural Segmentation", VERSE, [[part("chorus", 0, 10)], [part("Verse 2", 0, 5)]], 3 / 4, 1 / 4),
        (SECTION_LYRICS, WORDS + [part("verse", "e f")], [WORDS], 1, 1 / (1 + 2 / 6)),
        (FULL_LYRICS, WORDS, [[part("verse", "A, b c d.")]], 1 / (1 + 2 / 4), 1),
        (FULL_LYRICS, WORDS, [WORDS + [part("outro", "x y")]], 1 / (1 + 2 / 2), 1 / (1 + 2 / 4)),
        ("Single-Gene Detection", "Piano", ["Swing, Piano, Horns or Drums"], 1, -1 / 3),
        ("Artist Localization", 85, ["At 1:25."], 0, 1),
        ("Artist Localization", 25, ["At 1:25."], 1, 0),
        ("Temporal Vocal Style", "Singing", ["It is singing."], -1 / 2, 1),
        ("Temporal Vocal Style", "Singing", ["Singing or rapping", "It is not singing."], -1 / 2, -1 / 2),
        ("pair selection", ["Piano", "Swing"], [["Swing", "Piano"], "Horns"], 32 / 65, 13 / 27),
    ],
)  # fmt: skip
def test_each_difference_of_strict(task, answer, replies, reference, strict):
    texts = [reply if isinstance(reply, str | None) else json.dumps(reply) for reply in replies]
    report = summarise([Row("", task_named(task), answer, GENES, {"prediction": t}) for t in texts])
    found = [*report["reference"].values(), *report["strict"].values()]
    assert found == pytest.approx([reference, strict])


JSON = st.recursive(
    st.none() | st.floats() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["section", "start", "end", "lyrics"]), inner),
    max_leaves=8,
)  # fmt: skip


@given(st.text() | st.text("[]{}()'\":,.0123456789e-*") | JSON.map(json.dumps) | JSON)
def test_no_reply_crashes_a_scorer(reply):
    rows = [Row("", r.task, r.answer, r.choices, {"prediction": reply}) for r in ONE_OF_EACH]
    assert all(-1 <= score <= 1 for score in summarise(rows)["strict"].values())


@pytest.mark.parametrize("reply", ["[" * 10**5, "9" * 10**5, "[{" * 100 + "a " * 9000], ids=range(3))  # fmt: skip
@pytest.mark.slow
def test_runaway_replies_score_nothing(reply):
    rows = [Row("", r.task, r.answer, r.choices, {"prediction": reply}) for r in ONE_OF_EACH]
    assert summarise(rows)["readable"]["overall"] == 0


def test_a_reply_is_never_executed(tmp_path):
    reply = f"[open({str(tmp_path / 'ran')!r}, 'w')]"
    summarise([Row("", r.task, r.answer, r.choices, {"prediction": reply}) for r in ONE_OF_EACH])
    assert not (tmp_path / "ran").exists()


@pytest.mark.slow
def test_the_oracle_scores_one_and_random_is_at_chance(tmp_path):
    pd.DataFrame(ROWS * 8).drop(columns="prediction").to_parquet(tmp_path / "q.parquet")
    oracle = scores(tmp_path / "a", f"questions={DATA / 'replies.json'}", "model=oracle")
    assert [*oracle["reference"].values(), *oracle["strict"].values()] == pytest.approx([1] * 24)
    random = scores(tmp_path / "b", f"questions={tmp_path / 'q.parquet'}", "model=random")["strict"]
    for key in ("single_gene", "pairwise_gene", "gene_ranking", "gene_attribution", "artist_attribution"):  # fmt: skip
        assert abs(random[key]) < 0.13
    again = scores(tmp_path / "c", f"predictions={tmp_path / 'b/out'}")
    assert again["strict"] == random


@pytest.fixture
def ask(tmp_path):
    gene = {"task": "Single-Gene Detection", "prompt": "Which {gene}?", "answer": "Piano", "title": "Song"}  # fmt: skip
    described = str([str({name: f"about {name}" for name in GENES})])
    rows = [
        gene | {"audio_path": "a.wav", "answer_choices_with_descriptions": described},
        gene | {"task": "Gene Attribution", "answer": "2", "youtube_url": "['https://youtu.be/a', 'x?v=b']"},
    ]  # fmt: skip
    (tmp_path / "q.json").write_text(json.dumps(rows))
    for name in ("a.wav", "b.flac", "a/vocals.wav"):
        write_clip(tmp_path / name)
    plugins.ASKED.clear()
    fixed = [f"questions={tmp_path / 'q.json'}", f"audio_dir={tmp_path}", f"out={tmp_path / 'out'}"]
    return lambda *more: call("bass", *fixed, "model=plugins:listen", *more)


def test_gene_choices_are_asked_in_four_orders_and_songs_are_joined(ask):
    assert ask().returncode == 0
    prompts = [prompt for prompt, _ in plugins.ASKED[:4]]
    assert len(set(prompts)) > 2
    assert all(p.startswith("Which {gene}?\nAnswer choices:\n") and "Piano: about Piano" in p for p in prompts)  # fmt: skip
    assert [len(audio) for _, audio in plugins.ASKED] == [8000] * 4 + [8000 + 80000 + 8000]


def test_the_controls(ask):
    assert "unknown field 'artist'" in refusal(ask("prompt={artist}: {question}"))
    assert ask("audio=false", "prompt=It is {title}, by someone. {question}").returncode == 0
    assert plugins.ASKED[-1] == ("It is Song, by someone. Which {gene}?", None)


def test_missing_audio_is_named_and_the_rest_is_asked(ask):
    assert "b/vocals.wav is missing" in refusal(ask("audio_name={stem}/vocals.wav"))
    assert len(plugins.ASKED) == 4


def test_a_bad_row_is_named(tmp_path):
    (tmp_path / "r.json").write_text(json.dumps([ROWS[0], ROWS[0] | {"task": "Gene Atribution"}]))
    message = refusal(call("bass", f"predictions={tmp_path / 'r.json'}"))
    assert "row 2" in message and "Did you mean 'Gene Attribution'" in message


def test_strict_reads_a_number_as_the_choice_that_its_run_showed_there(tmp_path):
    row = json.loads((DATA / "bass_first_choice.json").read_text())
    (tmp_path / "rows.json").write_text(json.dumps(row * 80))
    report = scores(tmp_path, f"questions={tmp_path / 'rows.json'}", "model=plugins:first", "audio=false")  # fmt: skip
    assert report["reference"]["single_gene"] == 1
    assert abs(report["strict"]["single_gene"]) < 0.2
    again = scores(tmp_path, f"predictions={tmp_path / 'out/results.json'}")
    assert again["strict"] == report["strict"]


def test_strict_passes_over_reasoning(tmp_path):
    report = scores(tmp_path, f"predictions={DATA / 'bass_think.json'}")
    assert list(report["strict"].values()) == [1, 1, 1]


def test_songs_are_joined_where_their_combined_file_is_missing(tmp_path):
    for name in "abcd":
        write_clip(tmp_path / f"{name}.wav")
    plugins.ASKED.clear()
    scores(tmp_path, f"questions={DATA / 'bass_four_songs.json'}", f"audio_dir={tmp_path}", "model=plugins:listen")  # fmt: skip
    assert len(plugins.ASKED[0][1]) == 16000 * (4 * 0.5 + 3 * 5)
