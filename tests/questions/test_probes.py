import numpy as np
import pytest
from helpers import HUM, succeed
from quartet_recipes import ANSWERS, quartet
from scoring_helpers import evaluate, predict

import scenescape as ss


@pytest.fixture(scope="module")
def probed(tmp_path_factory):
    items = {"probes": True, "skills": True}
    return ss.build_dataset("home", tmp_path_factory.mktemp("probed"), n=14, tts=HUM, workers=1, items=items)  # fmt: skip


def test_each_item_has_a_probe_of_each_premise_that_follows_only_that_premise(probed):
    for item in (item for item in probed.items if item.quartet_id):
        probes = [probe for probe in probed.items if probe.probe_of == item.id]
        assert tuple(probe.requires[0] for probe in probes) == item.requires
        for other in (other for other in probed.items if other.quartet_id == item.quartet_id):
            for ours, theirs in zip(probes, (p for p in probed.items if p.probe_of == other.id)):
                (layer,) = ours.requires
                assert (ours.question, ours.choices) == (theirs.question, theirs.choices)
                assert (ours.answer == theirs.answer) == (item.varied[layer] == other.varied[layer])
    succeed("verify", f"dataset={probed.path}", "render=false")


@pytest.mark.parametrize(
    ("sounds", "answers"),
    [
        (lambda v: [ss.Sound(label={"x": "dog", "y": "cow"}[v])], ["A dog barking", "A cow mooing"]),
        (lambda v: [ss.Sound(label={"x": "dog", "y": None}[v], id="s")], ["A dog barking", "None of these"]),
        (lambda v: [ss.Sound(label="dog", times={"x": 2, "y": 3}[v])], ["A dog barking (twice)", "A dog barking (3 times)"]),
        (lambda v: [ss.Sound(label="dog", where={"x": None, "y": "far"}[v])], ["A dog barking (close by)", "A dog barking (far off)"]),
    ],
)  # fmt: skip
def test_a_probe_says_what_its_version_has(sounds, answers):
    scene = ss.render_scene(quartet(sounds), tts=HUM, items={"probes": True, "keep_masked": True})
    probes = {(*item.varied.values(), item.answer) for item in scene.items if item.probe_of}
    lines = {(n, f"“Here is line number {n}.”") for n in ("one", "two")}
    assert probes == {*zip("xy", answers), *lines}


def test_a_factor_that_cannot_be_put_into_words_is_noticed():
    script = quartet(lambda v: [ss.Sound(label="dog", level_db={"x": 0, "y": 6}[v])])
    with pytest.warns(match="has no probes"):
        items = ss.render_scene(script, tts=HUM, items={"probes": True}).items
    assert not any(item.probe_of for item in items)


def planted(dataset, deaf_to, rng):
    """It takes what it cannot hear for one of the two values, and reasons rightly from that."""
    for item in dataset.items:
        same_question = (i for i in dataset.items if i.varied and i.scene_id[:10] == item.scene_id[:10] and (i.question, i.choices) == (item.question, item.choices))  # fmt: skip
        heard = {layer: value for layer, value in item.varied.items() if layer not in deaf_to}
        possible = [i.answer for i in same_question if i.varied.items() >= heard.items()]
        if not deaf_to and not item.probe_of:
            possible = [item.choices[rng.integers(4)]]
        yield item.id, min(possible or [item.answer])


@pytest.mark.parametrize(
    ("deaf_to", "reason"),
    [
        (["events", "bed", "broadcast"], "missed_sound"),
        (["speech"], "missed_words"),
        ([], "heard_both"),
    ],
)
def test_a_planted_model_is_diagnosed_as_what_it_is(probed, tmp_path, deaf_to, reason):
    replies = planted(probed, deaf_to, np.random.default_rng(0))
    scores = evaluate(probed, tmp_path, predict(tmp_path / "p.jsonl", replies))
    assert scores["diagnosis"][reason] == 1 and scores["diagnosis"]["errors"] > 20
    assert scores["n"] == sum(not item.probe_of for item in probed.items)


def test_a_probe_of_timing_quotes_no_line_that_the_other_factor_changes():
    places = {"x": {"at_s": 0.0}, "y": {"after": "after"}}
    script = ss.make_quartet(
        lambda words, sound: ss.Script(
            cues=[
                ss.Pause(duration_s=3),
                ss.Line(speaker="a", text=f"Here is line number {words}."),
                ss.Line(speaker="b", text="And this comes after it.", id="after"),
                ss.Sound(label="dog", max_s=1, **places[sound]),
                ss.Pause(duration_s=3),
            ]
        ),
        {"words": ["one", "two"], "sound": ["x", "y"]},
        [{"task": "entity", "ask": "Which?", "answers": ANSWERS}],
    )
    items = ss.render_scene(script, tts=HUM, items={"probes": True}).items
    answers = {item.answer for item in items if item.family == "probe_events"}
    assert len(answers) == 2 and all("And this comes after it" in answer for answer in answers)
