"""What would break a quartet's proof is refused before the first scene, at its line."""

import json

import jsonschema
import pytest
import yaml
from helpers import HUM, ROOT
from quartet_recipes import ANSWERS, RECIPE, built, quartet, written

import scenescape as ss
from scenescape.authoring.json_schema import recipe_schema, schema_text

SIGNAL = "{sound: {ring}, on: [protest, most], id: signal}"
REACTION = 'mum: "There, what did I tell you?"'
BREACHES = {
    "a sound on a word of a varied line": ("on: [protest, most]", "on: [news, coming]", 17, "Use during: news"),
    "a misspelt word": ("[protest, most]", "[protest, moost]", 17, "Did you mean 'most'"),
    "a word that one phrasing lacks": ("[protest, most]", "[protest, minutes]", 17, "Every phrasing needs"),
    "a misspelt id": ("[protest, most]", "[protst, most]", 17, "Did you mean 'protest'"),
    "a varied cue with a chance": ("id: signal}", "id: signal, chance: 0.99}", 17, "may not have a chance"),
    "an anchor with a chance": ("id: protest}", "id: protest, chance: 0.99}", 17, "does not always come"),
    "a line that follows the sound": (REACTION, "mum: {door: The door., phone: The phone.}", 18, "both the events and the speech"),
    "a cue that follows both": (REACTION, 'mum: {door: "{news.visitor}.", phone: Oh.}', 18, "changes with both"),
    "two factors in one layer": (SIGNAL, 'son: "It is the {ring}."', 17, "both change the speech layer"),
    "a factor that changes nothing": ("sound: {ring}", "sound: doorbell", 9, "changes no cue"),
    "a varied pause": (SIGNAL, "pause: {door: 1, phone: 2}", 17, "changes a pause"),
    "sound-alikes": ("phone: phone_ring", "phone: church_bell", 17, "sound alike"),
    "a bystander like a deciding sound": (REACTION, "sound: alarm_clock", 18, "could be taken for the phone_ring"),
    "a clip too poor to decide": ("phone: phone_ring", "phone: owl", 12, "clear enough to decide"),
    "a clip of many strokes, counted": ("id: signal}", "id: signal, times: 2}", 12, "marked countable"),
    "the same answer twice": ('phone: "{who4}"}\n', 'phone: "{who1}"}\n', 24, "must all differ"),
    "a missing answer": (', phone: "{who4}"}\n', "}\n", 24, "none for news=two and ring=phone"),
    "a question that follows a factor": ("Who is that likely", "Is the {ring} likely", 21, "same in all four"),
    "an answer that follows a factor": ('phone: "{who4}"}\n', 'phone: "{ring}"}\n', 24, "same in all four"),
    "an unknown slot in an answer": ('phone: "{who4}"}\n', 'phone: "{who5}"}\n', 24, "unknown slot"),
    "an unknown speaker in an answer": ('phone: "{who4}"}\n', 'phone: "<dad>"}\n', 24, "unknown speaker"),
    "a misspelt value in the answers": ('one: {door: "{who1}"', 'one: {dor: "{who1}"', 23, "Did you mean 'door'"),
    "an answer that is a list": ('phone: "{who4}"}\n', "phone: [a, b]}\n", 24, "valid string"),
    "a field that a value lacks": ('caller: "{who4}"', 'phoner: "{who4}"', 15, "unknown field of news"),
    "three values": ("phone: phone_ring}", "phone: phone_ring, dog: dog}", 9, "two different values"),
    "a misspelt value": ("sound: {ring}", "sound: {dor: doorbell, phone: dog}", 17, "Did you mean 'door'"),
    "a misspelt key": ("id: signal}", "id: signal, cleer_s: 1}", 17, "Did you mean 'clear_s'"),
    "a misspelt label": ("door: doorbell", "door: dorbell", 12, "Did you mean 'doorbell'"),
    "a speaker whose place varies": (
        '{mum: "Stay in.', '{speaker: {one: mum, two: son}, text: "Stay in.', 21, "depending on the version",
    ),
}  # fmt: skip


@pytest.mark.parametrize("breach", BREACHES)
def test_a_breach_is_refused_with_its_file_line_and_remedy(breach, tmp_path):
    old, new, line, remedy = BREACHES[breach]
    with pytest.raises(ss.ScenescapeError) as refusal:
        built(tmp_path, old, new)
    assert remedy in str(refusal.value)
    assert f"hall.yaml, line {line}, scenario expecting" in str(refusal.value)
    assert not (tmp_path / "d").exists()


def test_what_a_bed_may_contain_counts_in_every_version(tmp_path):
    with pytest.raises(ss.ScenescapeError, match=r"line 14.*street bed may itself contain siren"):
        built(tmp_path, "bed: room_tone", "bed: street", "phone: phone_ring", "phone: siren")


def test_a_question_may_not_rest_on_a_name_that_is_not_always_said(tmp_path):
    with pytest.raises(ss.ScenescapeError, match=r"rests on \{pet\}"):
        built(
            tmp_path,
            *("    slots:\n", "    slots:\n      pet: [Rex, Fido]\n"),
            *(REACTION, '{mum: "Down, {pet}.", chance: 0.9}', "Who is that", "Who is {pet}"),
        )


def test_a_fact_may_not_rest_on_a_cue_with_a_chance(tmp_path):
    (tmp_path / "r.yaml").write_text("""
scenarios:
  only:
    cues: [{sound: dog, id: bark, chance: 0.999}, sound: cow]
    facts: [{family: moment, heard: [bark]}]
""")
    with pytest.raises(ss.ScenescapeError, match=r"line 5.*rests on 'bark'"):
        ss.build_dataset(tmp_path / "r.yaml", tmp_path / "d", tts=HUM)


def test_a_varied_speaker_leaves_the_voices_as_they_are(tmp_path):
    dataset = built(
        tmp_path,
        *(REACTION, "{speaker: {one: mum, two: son}, text: Well then.}"),
        n=6,
    )
    for versions, _ in dataset._with_items():
        assert len({scene.speech[-1].speaker for scene in versions}) == 2
        assert len({(line.speaker, line.voice) for scene in versions for line in scene.speech}) == 2


def test_a_switch_that_leaves_a_value_out_leaves_the_cue_out(tmp_path):
    dataset = built(tmp_path, "sound: {ring}", "sound: {door: doorbell}")
    heard = {
        (s.quartet.cell["ring"], "signal" in {e.id for e in s.events})
        for s in dataset.annotations()
    }
    assert heard == {("door", True), ("phone", False)}
    assert dataset.annotation("hall_00000_twin").edit.kind in ("add_event", "remove_event")


def test_python_versions_may_differ_only_in_cues():
    def version(words, sound):
        cues = [ss.Line(speaker="a", text=words), ss.Sound(label={"x": "dog", "y": "cow"}[sound])]
        return ss.Script(cues=cues, bed_snr_db=len(words) + (sound == "x"))

    with pytest.raises(ss.ScenescapeError, match="differ in bed_snr_db"):
        ss.make_quartet(
            version, {"words": ["one", "two"], "sound": ["x", "y"]}, [{"answers": ANSWERS}]
        )


def test_python_quartets_are_checked_too():
    script = quartet(lambda value: [ss.Sound(label="cough" if value == "x" else "sneeze")])
    with pytest.raises(ss.ScenescapeError, match="sound alike"):
        ss.render_scene(script, tts=HUM)


class AsEditorsRead(yaml.CSafeLoader):
    """YAML 1.2, in which `on` and `no` are text."""


AsEditorsRead.add_constructor("tag:yaml.org,2002:bool", lambda loader, node: {"true": True, "false": False}.get(node.value, node.value))  # fmt: skip
VALIDATOR = jsonschema.Draft7Validator(recipe_schema())


def test_the_shipped_schema_is_current():
    assert (ROOT / "recipes/recipe.schema.json").read_text("utf-8") == schema_text()
    jsonschema.Draft7Validator.check_schema(json.loads(schema_text()))


@pytest.mark.parametrize("name", ["cafe", "puzzles/cafe"])
def test_the_schema_accepts_built_in_recipes(name):
    VALIDATOR.validate(yaml.load((ROOT / f"recipes/{name}.yaml").read_text("utf-8"), AsEditorsRead))


@pytest.mark.parametrize(
    "change",
    [("id: signal}", "id: signal, cleer_s: 1}"), ("id: signal}", "id: signal, where: upstairs}"), ("task: entity", "task: who")],
)  # fmt: skip
def test_the_schema_marks_mistakes(change, tmp_path):
    assert VALIDATOR.is_valid(yaml.load(RECIPE, AsEditorsRead))
    assert not VALIDATOR.is_valid(yaml.load(written(tmp_path, *change).read_text(), AsEditorsRead))


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ('phone: "{who4}"}', "phone: Sign, then thank him}", "commas in quotes"),
        ("Who wants <mum>?", "Who wants {mum}?", "write <mum>"),
        ("There, what", "There, <son>, what", "only in questions"),
    ],
)
def test_a_newcomers_slip_gets_its_remedy(tmp_path, old, new, advice):
    with pytest.raises(ss.ScenescapeError, match=advice):
        built(tmp_path, old, new)
