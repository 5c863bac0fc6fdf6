"""`write`, against a server on loopback that plays the writer and the judge."""

import copy
import json
import random
import re
from itertools import combinations

import jsonschema
import pytest
from helpers import HUM, call, refusal, serving, succeed, write_clip
from scoring_helpers import body_of, completion

import scenescape as ss
from scenescape.authoring.copies import NEAR_COPY, built_in_scenarios, wording_of, wording_overlap
from scenescape.authoring.draft import TASKS, Draft
from scenescape.authoring.prompts import Prompts, examples
from scenescape.authoring.writing import recipe_text
from scenescape.recipe.recipes import YamlRecipe
from scenescape.sounds.library import open_library


def scenario(name, words=None, **changes):
    """Its lines are made of its name, so that no two are copies. Each answer spells out its cell."""
    words = words or name
    return {
        "name": name,
        "cast": {"a": "nurse"},
        "vary": {"said": ["early", "late"], "heard": ["bark", "ring"]},
        "cues": [
            {"bed": "room_tone"},
            {"a": {x: f"{words} came {x} {words} today, {words} said {words}." for x in ("early", "late")}},
            {"sound": {"bark": "dog", "ring": "phone_ring"}},
        ],
        "questions": [
            {
                "task": "entity",
                "ask": [f"What of {name}?"],
                "answers": {x: {"bark": f"{x} {words} dog", "ring": f"{x} {words} phone"} for x in ("early", "late")},
            }
        ],
    } | changes  # fmt: skip


def with_cue(name, at, cue):
    written = scenario(name)
    written["cues"][at] = cue
    return written


def judged(prompt):
    """It reads the timeline. It is too sure of the scenario `leaky`, disbelieves `odd`, and
    must be asked twice about `mended`."""
    heard, choices = prompt.partition("What of")[0], re.findall(r"^([A-D])\. (\w+) \w+ (\w+)$", prompt, re.M)  # fmt: skip
    fitting = [x for x, when, what in choices if f"came {when.lower()}" in heard and what in heard]
    if "of mended" in prompt and "nothing but the JSON" not in prompt:
        return "I would rather chat."
    verdict = {"answer": f"({(fitting or 'A')[0]})", "settled": bool(fitting) or "leaky" in prompt}
    return json.dumps(verdict | {"natural": "of odd" not in prompt, "why": "So it *reads*."})


class Server:
    """Each list of `replies` is one scenario's, try by try. The last is repeated."""

    def __init__(self, *replies):
        self.unused, self.tries, self.bodies = list(replies), {}, []

    def __call__(self, request):
        self.bodies.append(body := body_of(request))
        prompt = body["messages"][0]["content"][0]["text"]
        if prompt.startswith("Here is a short recording"):
            return request.answer(200, completion(judged(prompt)))
        first = prompt.partition("\n\n# Your last reply")[0]
        tries = self.tries[first] = self.tries.get(first) or list(self.unused.pop(0))
        reply = tries.pop(0) if len(tries) > 1 else tries[0]
        request.answer(200, completion(reply if isinstance(reply, str) else json.dumps(reply)))

    def prompts(self, model):
        return [x["messages"][0]["content"][0]["text"] for x in self.bodies if x["model"] == model]


def write(server, *arguments):
    with serving(server) as address:
        model = ("model=openai", f"model.base_url={address}/v1", "model.name=pen", "judge.name=eye")
        return call("write", *model, "model.concurrency=1", f"tts={HUM}", *arguments)


@pytest.fixture(scope="module")
def ward(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ward")
    wrong_key = scenario("mistaken")
    row = wrong_key["questions"][0]["answers"]["late"]
    row["bark"], row["ring"] = row["ring"], row["bark"]
    server = Server(
        [f"Here you are!\n```json\n{json.dumps(scenario('good', wanted_sounds=['A heart monitor']))}\n```"],
        [with_cue("mended", 0, {"bed": "room_tone", "until": "lunch"}), scenario("mended")],
        [wrong_key],
        [with_cue("unheard_of", 2, {"sound": {"bark": "dog", "ring": "defibrillator"}})],
        [scenario("copied", words="good")],
        ["I would set it on a ward at night."],
        [with_cue("nosy", 1, {"a": {"early": "Hello.", "late": "Goodbye."}, "audio": str(folder / "private.wav")})],
        [scenario("leaky")],
        [scenario("odd")],
        [with_cue("faint", 2, {"sound": {"bark": "dog", "ring": "phone_ring"}, "level_db": -60})],
    )  # fmt: skip
    result = write(server, "topic=a hospital ward: {at} night", "n=10", "tries=2", f"out={folder}/ward.yaml")  # fmt: skip
    assert result.returncode == 0, result.stderr
    return folder, server, (folder / "ward.writing/report.md").read_text()


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("good | passed |  |", ""),
        ("mended | passed | invalid |", "lunch"),
        ("mistaken | rejected | judged, judged", "where the key is 'Late mistaken dog'"),
        ("unheard_of | rejected | invalid, invalid", "no sound labelled 'defibrillator'"),
        ("copied | rejected | copy, copy", "its wording with good"),
        ("scenario 6 | rejected | unreadable, unreadable", "no JSON object"),
        ("scenario 7 | rejected | invalid, invalid", "may not have 'audio'"),
        ("leaky | rejected | judged, judged", "without its sound events was still sure"),
        ("odd | rejected | judged, judged", r"unnatural. So it \*reads\*."),
        ("faint | rejected | inaudible, inaudible", "dog and phone_ring could not be heard"),
    ],
)
def test_each_reply_ends_as_it_should(ward, row, reason):
    _, server, report = ward
    assert f"| {row}" in report and reason in report
    assert any(reason.replace("\\", "") in prompt for prompt in server.prompts("pen"))


@pytest.mark.slow
def test_the_result_is_an_ordinary_recipe_whose_card_names_the_model(ward, tmp_path):
    folder, _, report = ward
    assert list(YamlRecipe.load(folder / "ward.yaml").scenarios) == ["good", "mended"]
    assert "lacks\n\n- a_heart_monitor\n- defibrillator\n" in report
    dataset = ss.build_dataset(folder / "ward.yaml", tmp_path, n=2, tts=HUM, workers=1)
    assert "**Model-written:** pen wrote 2 of" in (tmp_path / "README.md").read_text()
    succeed("verify", f"dataset={dataset.path}", f"tts={HUM}")


@pytest.mark.slow
def test_the_writer_gets_a_schema_and_a_judge_gets_one_version(ward):
    _, server, _ = ward
    schema = server.bodies[0]["response_format"]["json_schema"]["schema"]
    for example in [scenario("good"), *examples()]:
        jsonschema.validate(example, schema)
    assert {example["questions"][0]["task"] for example in examples()} == set(TASKS)
    seen = [prompt.partition("What of")[0] for prompt in server.prompts("eye") if "of good" in prompt]  # fmt: skip
    shown = sorted(tuple(re.findall("early|late|dog|phone", heard)) for heard in seen)
    whole = [(when, what) for when in ("early", "late") for what in ("dog", "phone")]
    assert shown == sorted([*whole, ("early",), ("late",), ("dog",), ("phone",)])


@pytest.mark.slow
def test_a_capped_run_goes_on_and_asks_nothing_twice(tmp_path):
    server, out = Server([scenario("one")], [scenario("two")]), tmp_path / "new.yaml"
    arguments = ("topic=tea", "n=2", "max_calls=10", f"out={out}")
    assert "max_calls=10" in refusal(write(server, *arguments))
    assert len(server.bodies) == 10 and not out.exists()
    assert write(server, *arguments).returncode == 0 and len(server.bodies) == 18
    written = out.read_bytes()
    assert "exists already" in refusal(write(server, *arguments))
    assert len(server.bodies) == 18 and out.read_bytes() == written


def test_with_nothing_accepted_there_is_no_recipe(tmp_path):
    result = write(Server(["No."]), "topic=tea", "n=1", f"out={tmp_path}/new.yaml")
    assert "no scenario passed" in refusal(result) and not (tmp_path / "new.yaml").exists()


def test_a_recipe_written_by_hand_meets_the_same_gate(tmp_path):
    drafts = [Draft.parse(scenario(name)) for name in ("good", "odd")]
    for count, status in ((1, 0), (2, 1)):
        (tmp_path / "mine.yaml").write_text(recipe_text("", "", drafts[:count]))
        result = write(Server(), f"check={tmp_path}/mine.yaml", f"out={tmp_path}/checked")
        assert result.returncode == status
    assert "| odd | rejected | judged |" in (tmp_path / "checked/report.md").read_text()


@pytest.mark.parametrize(
    "reply",
    [
        scenario("x", include=["mine.yaml"]),
        scenario("x", facts=[{"family": "mine:family"}]),
        scenario("x", language="de"),
        scenario("x", cast={"a": {"role": "nurse", "voice": "mine.onnx"}}),
        scenario("x", cast={"a": "nurse", "audio": "nurse"}),
        scenario("x", slots={"s": {"values": "names"}}),
        scenario("x", slots={"s": ["{t}{t}"], "t": ["word"]}),
        scenario("x", **{"<<": {"mechanic": "other"}}),
        scenario("../x"),
        with_cue("x", 1, {"a": "Hello.", "<<": {"audio": "mine.wav"}}),
        with_cue("x", 1, {"a": "Hello.", "speaker": "audio", "text": "mine.wav"}),
        with_cue("x", 1, {"use": "two_claims"}),
        with_cue("x", 1, {"cues": [{"a": "Hello.", "audio": "mine.wav"}]}),
    ],
)
def test_a_reply_cannot_reach_outside_itself(reply):
    with pytest.raises(ss.ScenescapeError):
        Draft.parse(reply)


def places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def test_any_mangled_reply_is_drawn_or_refused_with_a_reason(tmp_path):
    rng, path, refused = random.Random(0), tmp_path / "draft.yaml", 0
    catalogue = open_library(["starter"]).catalogue
    junk = [None, 3, -1.5, True, "", "{x}", "dog", [], {}, [[]], ["a", {}], {"a": {"b": []}}]
    for _ in range(300):
        reply = copy.deepcopy(rng.choice(examples()))
        parent, key = rng.choice(list(places(reply)))
        parent[key] = rng.choice(junk)
        try:
            draft = Draft.parse(reply)
            path.write_text(recipe_text("", "", [draft]))
            YamlRecipe.load(path).draw(draft.name, catalogue, 0)
        except ss.ScenescapeError:
            refused += 1
    assert 100 < refused < 300


def test_no_built_in_scenario_is_near_a_copy_of_another():
    wordings = map(wording_of, built_in_scenarios().values())
    assert max(wording_overlap(*pair) for pair in combinations(wordings, 2)) < NEAR_COPY * 0.6


def test_the_writer_is_offered_the_chosen_librarys_labels(tmp_path):
    write_clip(tmp_path / "Heart monitor/one.wav")
    prompt = Prompts("a ward", open_library([str(tmp_path)]), 0).first(0, [])
    assert "- heart_monitor: heart monitor" in prompt and "- dog:" not in prompt


def test_a_judge_that_cannot_be_read_is_named_and_can_be_asked_again(tmp_path):
    (tmp_path / "mine.yaml").write_text(recipe_text("", "", [Draft.parse(scenario("good"))]))
    arguments = (f"check={tmp_path}/mine.yaml", f"out={tmp_path}/checked")
    result = write(
        lambda request: (body_of(request), request.answer(200, completion("B"))), *arguments
    )
    assert "no verdict" in result.stdout and "holds no JSON" in result.stdout
    assert "16 saved replies were reused" in write(Server(), *arguments).stdout
    assert write(Server(), *arguments, "ask_again=true").returncode == 0
    assert (tmp_path / "checked/replies.1.jsonl").exists()
