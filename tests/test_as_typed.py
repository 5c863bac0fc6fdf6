"""Files and options as people type them are read rightly, or refused with the cause."""

import resource
import subprocess
from unittest.mock import patch

import pytest
from helpers import CASES, HUM, call, command, environment, refusal, succeed, write_clip
from quartet_recipes import built

import scenescape as ss
from scenescape.common.csv_files import table_rows
from scenescape.common.files import write_new
from scenescape.common.markup import markdown_table


def test_curly_quotes_are_named(tmp_path):
    with pytest.raises(ss.ScenescapeError, match=r"line 20.*“There….*curly quotes"):
        ss.stream_scenes(CASES / "labels/curly_quotes.yaml", tts=HUM)


@pytest.mark.parametrize("answer", ["“Ann, the baker”", "„Ann, die Bäckerin“", "« Ann, enfin »", "‘Ann, I’d say’"])  # fmt: skip
def test_any_curly_quotes_are_named_in_a_mapping_too(answer, tmp_path):
    with pytest.raises(ss.ScenescapeError, match=r"line 24.*curly quotes"):
        built(tmp_path, 'phone: "{who4}"}\n', f"phone: {answer}}}\n")


def test_curly_quotes_that_split_nothing_are_kept(tmp_path):
    dataset = built(tmp_path, '["Ten minutes at most.", "Five at most."]', "[“Ten at most.”, ‘Five at most.’]")  # fmt: skip
    assert any(line.spoken.endswith("at most.") for line in next(dataset.annotations()).speech)


def test_an_unclosed_quote_in_predictions_is_named_with_its_line(quartets, tmp_path):
    text = (CASES / "labels/open_quote_predictions.csv").read_text()
    for ending, problem in (("", "line 2: a quote"), ('"', "has swallowed the rows")):
        (tmp_path / "p.csv").write_text(text.rstrip() + ending + "\n")
        result = call("evaluate", f"dataset={quartets.path}", f"predictions={tmp_path}/p.csv", f"out={tmp_path}/s")  # fmt: skip
        assert problem in refusal(result)


@pytest.mark.parametrize("later", ["c.wav,cat,event,Bo", 'c.wav,cat,event,"Bo, Jr"'])
def test_an_unclosed_quote_in_a_manifest_is_named_with_its_line(later, tmp_path):
    rows = f'path,label,kind,author\na.wav,cow,event,Al\nb.wav,dog,event,"Ann\n{later}\n'
    (tmp_path / "m.csv").write_text(rows)
    with pytest.raises(ss.ScenescapeError, match=r"m\.csv, line 3: a quote"):
        ss.stream_scenes("cafe", tts=HUM, library=tmp_path / "m.csv")


def test_a_quoted_cell_may_have_several_lines(tmp_path):
    (tmp_path / "t.csv").write_text('id,text\n1,"one\n""two""" \n2,"Three" four\n')
    rows = [row["text"] for _, row in table_rows(tmp_path / "t.csv", ("id",))]
    assert rows == ['one\n"two"', "Three four"]


def recorded(folder):
    (folder / "r.yaml").write_text("""
scenarios:
  s:
    cast: {a: guest}
    cues: [{a: Hello., audio: one.wav, word_times_s: [[0, 0.4]]}]
""")
    return ss.stream_scenes(folder / "r.yaml", tts=HUM)


def test_a_recording_is_found_here_or_beside_the_recipe_or_refused_at_once(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "recipes").mkdir()
    with pytest.raises(ss.ScenescapeError, match=r"line 5.*no recording one\.wav"):
        recorded(tmp_path / "recipes")
    for place in (tmp_path / "recipes/one.wav", tmp_path / "one.wav"):
        write_clip(place)
        assert recorded(tmp_path / "recipes")[0].annotation.speech[0].recording == str(place)


@pytest.mark.parametrize("quote", ["", "'", '"'])
def test_a_variable_in_an_option_stays_text(quote, tmp_path):
    topic = "a ward, ${oc.env:HOME} and ${x"
    with patch("scenescape.authoring.prompts.Prompts", side_effect=ss.ScenescapeError("seen")) as prompts:  # fmt: skip
        call("write", f"topic={quote}{topic}{quote}", "model=plugins:first", f"tts={HUM}", f"out={tmp_path}/r.yaml")  # fmt: skip
    assert prompts.call_args.args[0] == topic


def test_a_runs_name_stays_text_in_a_list_and_in_markdown(quartets, tmp_path):
    for name in "st":
        succeed(
            "evaluate",
            f"dataset={quartets.path}",
            "model=random",
            "limit=8",
            f"out={tmp_path}/{name}",
        )
    names = "names=['$x^2$','${oc.env:HOME}']"
    succeed("compare", f"runs=[{tmp_path}/s,{tmp_path}/t]", names, f"out={tmp_path}/c")
    text = (tmp_path / "c/comparison.md").read_text("utf-8")
    assert r"\$x^2\$" in text and r"\${oc.env:HOME}" in text
    assert r"\~\~gone\~\~" in markdown_table(["~~gone~~"], [])


def test_a_name_with_a_space_gets_plain_words(tmp_path):
    with pytest.raises(ss.ScenescapeError, match="only letters, digits") as refused:
        built(tmp_path, "room: {", "name: my hall\nroom: {")
    assert "\\w" not in str(refused.value)


def with_small_files():
    """Writing past the limit fails as on a full disk, with an error that names no file."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))


@pytest.mark.slow
@pytest.mark.parametrize("arguments", [("export", "format=hf"), ("export", "format=webdataset"), ("export", "format=chat"), ("export", "format=mmau"), ("evaluate", "model=random")])  # fmt: skip
def test_a_full_disk_is_named_by_its_path(arguments, quartets, tmp_path):
    line = command(*arguments, f"dataset={quartets.path}", f"out={tmp_path}/mine")
    result = subprocess.run(line, env=environment(PYTHONDONTWRITEBYTECODE="1"), preexec_fn=with_small_files, capture_output=True, text=True)  # fmt: skip
    assert f"error: {tmp_path}/mine" in refusal(result)


def test_a_recipe_that_cannot_be_written_whole_is_named_and_removed(tmp_path):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, before[1]))
    try:
        with pytest.raises(OSError) as error:
            write_new(tmp_path / "r.yaml", "x" * (2 << 20))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert error.value.filename == str(tmp_path / "r.yaml") and not any(tmp_path.iterdir())
