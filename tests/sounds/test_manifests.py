import pytest
from helpers import HUM, call, refusal, succeed, tone, tree, write_clip

import scenescape as ss

CLEAN = """\
path,label,kind,licence,author
clips/café.wav,NA,event,CC0-1.0,Zoë
clips/b.wav,007,event,CC-BY-4.0,Øst
clips/hum.wav,hum,bed,CC0-1.0,Zoë
"""
RECIPE = """\
cast: {a: host}
scenarios:
  only:
    slots: {word: [no], time: [10:30], code: [007]}
    cues:
      - bed: hum
      - a: "I said {word} at {time}, agent {code}."
      - sound: NA
      - sound: 007
"""
SAVED = {
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16 with tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "Windows-1252 with semicolons": CLEAN.replace(",", ";").encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "title": f"My sounds,,,,\n,,,,\n{CLEAN}".encode(),
    "separator line": f"sep=,\n{CLEAN}".encode(),
    "header": CLEAN.replace("path,label,kind,licence", " Path , LABEL,Kind ,License").encode(),
    "empty rows": CLEAN.replace("\n", "\n,,,,\n\n").encode(),
    "backslashes": CLEAN.replace("/", "\\").encode(),
    "quoted": "".join('"' + row.replace(",", '","') + '"\n' for row in CLEAN.split()).encode(),
}


@pytest.fixture
def build(tmp_path):
    for name, hertz in (("café", 500), ("b", 900), ("hum", 100)):
        write_clip(tmp_path / "clips" / f"{name}.wav", tone(hertz=hertz))

    def build(out, manifest=None, recipe=None):
        (tmp_path / "m.csv").write_bytes(manifest or CLEAN.encode())
        (tmp_path / "r.yaml").write_bytes(recipe or RECIPE.encode())
        options = {"n": 1, "tts": HUM, "library": tmp_path / "m.csv"}
        return ss.build_dataset(tmp_path / "r.yaml", tmp_path / out, **options)

    return build


@pytest.mark.parametrize("how", SAVED)
def test_a_manifest_saved_another_way_gives_the_same_dataset(build, how):
    assert tree(build("saved", SAVED[how]).path) == tree(build("clean").path)


def test_a_recipe_saved_on_windows_keeps_its_values_as_text(build):
    saved = build("saved", recipe=RECIPE.replace("\n", "\r\n").encode("utf-8-sig"))
    assert tree(saved.path) == tree(build("clean").path)
    scene = next(saved.annotations())
    assert scene.speech[0].text == "I said no at 10:30, agent 007."
    assert [event.label for event in scene.events] == ["NA", "007"]
    assert "Zoë" in (saved.path / "ATTRIBUTION.csv").read_text(encoding="utf-8")


def test_a_changed_clip_is_not_mixed_into_an_old_dataset(build, tmp_path):
    build("out")
    write_clip(tmp_path / "clips" / "b.wav", tone(hertz=700))
    with pytest.raises(ss.ScenescapeError, match="the library differs"):
        build("out")


def test_assets_reports_every_bad_row_at_once(build, tmp_path):
    write_clip(tmp_path / "quiet.wav", 0 * tone())
    rows = "gone.wav,dog,event\nclips/b.wav,dog,evnt\nclips/b.wav,,bed\nquiet.wav,dog,event\n"
    (tmp_path / "m.csv").write_text(CLEAN + rows, encoding="utf-8")
    result = call("assets", f"library={tmp_path / 'm.csv'}")
    for cause in ("line 5: there is no file", "Did you mean 'event'", "line 7: label", "is silent"):
        assert cause in refusal(result)
    assert "007" in result.stdout and "CC-BY-4.0" in result.stdout


def test_licences_limit_the_clips_and_name_the_scenarios_lost(tmp_path):
    printed = succeed(
        "generate", "recipe=home", "n=5", f"tts={HUM}", "licences=[CC0,CC-BY]", f"out={tmp_path}"
    )
    ruled_out = ss.load_dataset(tmp_path).info["ruled_out"]
    assert ruled_out and all(f"Ruled out: {name}" in printed for name in ruled_out)
    assert "-SA" not in (tmp_path / "ATTRIBUTION.csv").read_text(encoding="utf-8")
