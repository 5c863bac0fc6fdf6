from dataclasses import replace

import pytest
from helpers import HUM

import scenescape as ss
from scenescape.recipe.recipes import open_recipes
from scenescape.sounds.labels import shipped_catalogue

CATALOGUE = replace(
    shipped_catalogue(),
    available=frozenset({"dog", "cow", "engine", "motorcycle", "laughter", "cafe"}),
)
HEAD = "cast: {a: host}\nscenarios:\n  only:\n"


def draws(tmp_path, body, count=1, encode=str.encode):
    path = tmp_path / "r.yaml"
    path.write_bytes(encode(HEAD + body))
    (recipe,) = open_recipes(path)
    return [recipe.draw("only", CATALOGUE, seed) for seed in range(count)]


@pytest.mark.parametrize(
    "encode",
    [
        str.encode,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    ],
)
def test_slot_values_stay_text_however_the_file_is_saved(tmp_path, encode):
    body = "    slots: {x: {values: [no, 10:30, 007, 1.50, café], count: 5}}\n    cues: [{repeat: 5, a: 'Say {x#}.'}]"
    (script,) = draws(tmp_path, body, encode=encode)
    assert {cue.text[4:-1] for cue in script.cues} == {"no", "10:30", "007", "1.50", "café"}


def test_any_number_may_be_a_distribution(tmp_path):
    body = """
    room: {dimensions: [{choice: [4, 5]}, 3, 3], rt60: {uniform: [0.3, 0.4]}}
    slots: {k: {uniform: [1, 3]}}
    cues: [{sound: dog, level_db: {normal: [0, 5, -2, 2]}}, a: "Gate {k}."]
    """
    scripts = draws(tmp_path, body, 40)
    assert {script.room.dimensions[0] for script in scripts} == {4, 5}
    assert (
        0.3
        <= min(s.room.rt60 for s in scripts)
        < 0.32
        < 0.38
        < max(s.room.rt60 for s in scripts)
        <= 0.4
    )
    assert max(abs(script.cues[0].level_db) for script in scripts) == 2
    assert {script.cues[1].text for script in scripts} == {"Gate 1.", "Gate 2.", "Gate 3."}


def test_a_deal_never_holds_sound_alikes_or_what_the_bed_may_contain(tmp_path):
    body = """
    slots: {s: {sounds: [dog, engine, motorcycle, laughter], count: 2}}
    cues: [bed: cafe, sound: {s1}, sound: {s2}]
    """
    hands = {frozenset(cue.label for cue in s.cues[1:]) for s in draws(tmp_path, body, 30)}
    assert hands == {frozenset({"dog", "engine"}), frozenset({"dog", "motorcycle"})}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("cues: [a: 'Hi {nmae}.']\n    slots: {name: [Bo]}", "unknown slot 'nmae'. Did you mean 'name'"),
        ("cues: [{sound: dog, levl_db: 3}]", "unknown key 'levl_db'. Did you mean 'level_db'"),
        ("cues: [suond: dog]", "Did you mean 'sound'"),
        ("cues: [sound: dgo]", "no sound labelled 'dgo'. Did you mean 'dog'"),
        ("cues: [{sound: dog, level_db: loud}]", "level_db='loud'"),
        ("cues: [{sound: dog, level_db: {uniform: [3]}}]", r"uniform takes \[low, high\]"),
        ("cues: [use: plan]", "unknown piece 'plan'"),
        ("cues: [a: [Fine., 'So good 😀']]", "GRINNING FACE"),
        ("cues: [a: 'Costs ${oc.env:HOME}']", "DOLLAR SIGN"),
        ("cues: [a: Hello {who}, hi]", "line 4: not valid YAML.*quotes"),
        ("cues: [a: Hi]\n    cues: []", "line 5: the key 'cues' is given twice"),
        ("cues: !!python/object/apply:os.getcwd []", "take no tags"),
        ("cues: &c [*c]", "has no anchor"),
        ("hidden: {h: [dog, cow]}\n    cues: [sound: {h}]", "must appear in one cue, with an id"),
        ("cues: [{repeat: 999999, a: Hi}]", "passes 200,000 values"),
        ("room: {dimensions: [3, 3, 3], rt60: 0.06}\n    cues: [a: Hi]", "floor of 0.081 s"),
    ],
)  # fmt: skip
def test_a_bad_recipe_is_refused_before_anything_is_written(tmp_path, body, cause):
    (tmp_path / "r.yaml").write_text(f"{HEAD}    {body}")
    with pytest.raises(ss.ScenescapeError, match=cause):
        ss.build_dataset(tmp_path / "r.yaml", tmp_path / "out", tts=HUM)
    assert not (tmp_path / "out").exists()


def test_an_alias_bomb_is_refused(tmp_path):
    levels = [f"l{i + 1}: &l{i + 1} [{', '.join([f'*l{i}'] * 10)}]" for i in range(30)]
    (tmp_path / "r.yaml").write_text("\n".join(["l0: &l0 [x]", *levels]))
    with pytest.raises(ss.ScenescapeError, match="aliases written out"):
        open_recipes(tmp_path / "r.yaml")
