import numpy as np
import pytest
from helpers import run

from scenescape.checks.leaks import _interval, find_leaks
from scenescape.common.streams import shuffled, stream

WORDS = ["amber", "coral", "green", "ivory"]


def corpus(cafe, plant):
    """400 scenes of one item each, with no leak but the planted one."""
    model, item = cafe.annotation("cafe_00000"), next(i for i in cafe.items if i.choices)
    items, scenes = [], {}
    for k in range(400):
        rng, name = stream("plant", k), f"s_{k:05d}"
        answer, topic = WORDS[rng.integers(4)], f"topic{rng.integers(4)}"
        choices = shuffled(rng, WORDS)
        if plant == "prior" and rng.random() < 0.3:
            answer = "amber"
        if plant == "topic" and rng.random() < 0.5:
            topic = f"topic{WORDS.index(answer)}"
        if plant == "length":
            longer = answer if rng.random() < 0.4 else WORDS[rng.integers(4)]
            choices = [f"{c} {k} indeed" if c == longer else f"{c} {k}" for c in choices]
            answer = next(c for c in choices if c.startswith(answer))
        line = model.speech[0].model_copy(update={"text": f"All about {topic}."})
        scenes[name] = model.model_copy(update={"scene_id": name, "sources": (line,)})
        fields = {"id": name, "scene_id": name, "choices": tuple(choices), "answer": answer}
        items.append(item.model_copy(update=fields | {"ceilings": {}}))
    return [([scenes[item.scene_id]], [item]) for item in items]


@pytest.mark.parametrize(
    ("plant", "views"),
    [
        (None, set()),
        ("topic", {"speech"}),
        ("length", {"nothing", "speech", "events", "bed"}),
        ("prior", {"nothing", "speech", "events", "bed"}),
    ],
)
def test_planted_leaks_are_found_in_the_views_that_show_them(cafe, plant, views):
    audit = find_leaks(corpus(cafe, plant))
    assert {finding.view for finding in audit.findings if finding.is_leak} == views
    assert not audit.findings[0].is_too_small
    assert (audit.lengths_p < 0.001) == (plant == "length")


@pytest.mark.slow
def test_a_small_dataset_is_said_to_be_too_small(cafe):
    result = run("audit", f"dataset={cafe.path}")
    assert result.returncode == 0, result.stderr
    assert "too small to tell" in result.stdout


@pytest.mark.slow
def test_the_command_fails_on_a_leak(everything, tmp_path):
    for name in ("annotations", "dataset.json"):
        (tmp_path / name).symlink_to(everything.path / name)
    items = [i.model_copy(update={"answer": i.choices[0]}) for i in everything.items if i.choices]
    (tmp_path / "items.jsonl").write_text("\n".join(item.model_dump_json() for item in items))
    result = run("audit", f"dataset={tmp_path}")
    assert result.returncode == 1
    assert "the questions leak" in result.stderr


def test_four_items_that_a_solver_gets_right_are_no_leak(cafe):
    scenes = [
        (versions, [i.model_copy(update={"answer": "amber"})])
        for versions, (i,) in corpus(cafe, None)
    ]
    findings = find_leaks(scenes[:4]).findings
    assert findings[0].accuracy == 1
    assert not any(finding.is_leak for finding in findings)


def test_one_scenario_with_most_of_the_items_is_no_evidence_of_a_leak():
    right = np.array([True] * 240 + [True, False, False, False] * 4)
    clusters = np.array([0] * 240 + [1, 2, 3, 4] * 4)
    assert _interval(right, clusters, 0.001)[0] < 0.25
