from collections import defaultdict

import pytest
from helpers import HUM, Choir, succeed

import scenescape as ss
from scenescape.build.preflight import make_plan
from scenescape.options import Options
from scenescape.sounds.library import recording_of

SPLITS = {"train": 0.8, "disjoint": ["voices", "recordings"]}
TASKS = {"contextual_qa", "entity", "role", "counterfactual"}


def test_the_starter_gives_a_train_and_a_test_split_that_share_nothing():
    plan = make_plan(Options.parse({"recipe": "all", "tts": "helpers:Choir", "splits": SPLITS}))
    firsts = {}
    for index in range(600):
        recipe, scenario = plan._turn(index)
        firsts.setdefault((plan.split_at(index), recipe.name, scenario), index)
    chosen = [k for (split, *_), k in firsts.items() if split == "test" or k < 20]
    used, tasks = defaultdict(set), defaultdict(set)
    for scene in map(plan.scene, chosen):
        split = scene.annotation.split
        tasks[split] |= {item.task for item in scene.items}
        for source in (s for version in (scene, *scene.twins) for s in version.annotation.sources):
            if source.layer == "speech":
                used[split] |= set(source.blended_from or [source.voice])
            elif not source.synthetic:
                clip = plan.resources.library.find(source.layer, source.label, source.asset)
                used[split].add(recording_of(clip))
    assert len(used["test"]) > 10 and not used["train"] & used["test"]
    assert tasks == {"train": TASKS, "test": TASKS}


def test_too_few_voices_are_refused_with_what_is_missing(tmp_path):
    with pytest.raises(ss.ScenescapeError, match=r"(?s)test split with no .* its split has only 1"):
        ss.build_dataset("office", tmp_path, tts=HUM, splits={"train": 0.8, "disjoint": "voices"})
    with pytest.raises(ss.ScenescapeError, match="two splits or more"):
        ss.build_dataset("office", tmp_path, tts=HUM, splits={"disjoint": "voices"})


def crowds(rng):
    count = int(rng.integers(1, 7))
    lines = [ss.Line(speaker=f"s{n}", text="Here.") for n in range(count)]
    return ss.Script(cues=[*lines, ss.Sound(label="dog")], scenario=f"of_{count}")


def test_what_is_ruled_out_is_said_and_the_rest_verifies(tmp_path):
    class Six(Choir):
        def voices(self):
            return dict.fromkeys("abcdef", 1)

    dataset = ss.build_dataset(crowds, tmp_path, n=12, tts=Six(), workers=1, splits=SPLITS)
    assert sorted(dataset.info["ruled_out"]) == [f"crowds/of_{n}" for n in (4, 5, 6)]
    assert {scene.scenario for scene in dataset.annotations()} == {f"of_{n}" for n in (1, 2, 3)}
    assert "No recordings and no voices are in two splits" in (tmp_path / "README.md").read_text()
    succeed("verify", f"dataset={tmp_path}", "tts=helpers:Choir")
