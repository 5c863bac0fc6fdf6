"""The proof, end to end: the stems, `verify`, ablation, the scores and the audit."""

import hashlib
import json
from collections import Counter
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest
from helpers import HUM, call, refusal, succeed, tree
from quartet_recipes import built

from scenescape.asking.ablation import ablated
from scenescape.conditions.options import AskOptions
from scenescape.format.layers import stem_of
from scenescape.render import timeline

LAYERS = ("speech", "events", "bed")


def test_a_layers_stem_takes_two_values_for_each_factor_in_it(quartets):
    for versions, _ in quartets._with_items():
        for layer in LAYERS:
            files = [quartets.path / "stems" / v.scene_id / f"{layer}.wav" for v in versions]
            counts = sorted(Counter(file.read_bytes() for file in files).values())
            factors = [stem_of(own) for own in versions[0].quartet.layers.values()].count(layer)
            assert counts == [[4], [2, 2], [1, 1, 1, 1]][factors]


def test_versions_and_items_have_the_names_and_links_that_scripts_expect(quartets):
    for (original, *twins), items in quartets._with_items():
        assert [t.scene_id.removeprefix(original.scene_id) for t in twins] == [
            "_twin",
            "_twin2",
            "_twin3",
        ]
        assert {t.twin_of for t in twins} == {original.scene_id} == {t.quartet.id for t in twins}
        (changed,) = (
            f for f, value in twins[0].quartet.cell.items() if original.quartet.cell[f] != value
        )
        layer = original.quartet.layers[changed]
        assert layer != "speech"
        for _, four in groupby(items, lambda item: item.quartet_id):
            four = list(four)
            assert sorted(item.answer for item in four) == sorted(four[0].choices)
            assert len({(i.question, i.choices, i.task, i.family, i.requires) for i in four}) == 1
            for _, (one, other) in groupby(four, lambda item: item.pair_id):
                assert [x for x in one.varied if one.varied[x] != other.varied[x]] == [layer]


@pytest.mark.slow
def test_verify_and_audit_say_that_the_proof_holds(quartets):
    scenes = quartets.info["counts"]["scenes"]
    assert f"hold in all {scenes} quartets" in succeed(
        "verify", f"dataset={quartets.path}", f"tts={HUM}"
    )
    assert f"All {len(quartets.items)} four-choice items are proved" in succeed(
        "audit", f"dataset={quartets.path}"
    )


def each_version_its_own(change):
    """A faulty renderer, whose last version gets other takes than the script gives it."""
    arrange = timeline.arrange

    def faulty(*arguments):
        found = arrange(*arguments)
        return replace(found, takes=[*found.takes[:3], [change(take) for take in found.takes[3]]])

    return patch("scenescape.render.rendering.arrange", faulty)


def later(take):
    is_last = getattr(take.source, "text", "").startswith("There")
    source = take.source.model_copy(update={"emitted": take.source.emitted + 80 * is_last})
    return replace(take, source=source)


def louder(take):
    return replace(take, level_db=take.level_db + (take.source.id == "protest"))


@pytest.mark.parametrize("stems", ["none", "layers", "sources"])
@pytest.mark.parametrize("breach", [later, louder])
def test_a_renderer_that_lets_a_layer_follow_both_factors_is_caught(breach, stems, tmp_path):
    with each_version_its_own(breach):
        dataset = built(tmp_path, stems=stems)
    arguments = (f"dataset={dataset.path}", f"tts={HUM}")
    assert "the speech layer differs" in refusal(call("verify", *arguments))
    assert "do not change the audio apart" in refusal(call("verify", *arguments, "render=false"))
    assert "the questions leak" in refusal(call("audit", arguments[0]))


def edit_annotation(path, change):
    data = json.loads(path.read_text())
    change(data)
    path.write_text(json.dumps(data))


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda d: d["levels"].update(gain_db=0), "differ in their gain"),
        (
            lambda d: next(s for s in d["sources"] if s["id"] == "protest").update(pitch=2),
            "voice differs",
        ),
        (lambda d: d["quartet"]["cell"].update(news="three"), "not the four combinations"),
        (lambda d: d["variation"]["questions"][0].update(text="Eh?"), "differ in their questions"),
    ],
)
def test_a_version_with_its_own_gain_voice_or_question_is_caught(change, fault, tmp_path):
    dataset = built(tmp_path)
    edit_annotation(dataset.path / "annotations/hall_00000_twin2.json", change)
    assert fault in refusal(call("verify", f"dataset={dataset.path}", f"tts={HUM}"))


def test_a_missing_item_is_caught_and_the_rest_are_no_longer_proved(tmp_path):
    items = built(tmp_path).path / "items.jsonl"
    items.write_text("".join(items.read_text().splitlines(True)[:3]))
    message = refusal(call("verify", f"dataset={items.parent}", f"tts={HUM}"))
    assert "does not have one item on each of four versions" in message
    succeed("audit", f"dataset={items.parent}", f"out={tmp_path}")
    assert json.loads((tmp_path / "audit.json").read_text())["findings"][0]["proved"] == 0


def test_one_inaudible_version_drops_all_four_items(tmp_path):
    quiet = ("id: signal}", "id: signal, level_db: {door: -50}}")
    dataset = built(tmp_path, *quiet)
    assert (dataset.items, dataset.info["counts"]["items_dropped_inaudible"]) == ((), 4)
    kept = built(tmp_path, *quiet, items={"keep_masked": True}, overwrite=True)
    assert sorted(item.audibility_margin_db < 0 for item in kept.items) == [
        False,
        False,
        True,
        True,
    ]


def test_a_draw_that_cannot_be_heard_is_drawn_again_alike_under_every_level(tmp_path):
    sometimes = ("id: signal}", "id: signal, level_db: {choice: [-50, 0]}}")
    plain = built(tmp_path, *sometimes, n=4)
    assert len(plain.items) == 16
    seeds = [scene.seed for scene in plain.annotations()]
    noisy = built(tmp_path, *sometimes, n=4, levels={"bed_snr_db": -20}, overwrite=True)
    assert [scene.seed for scene in noisy.annotations()] == seeds
    assert not noisy.items


def test_a_flag_removes_a_quartet_and_without_twins_there_is_none(tmp_path):
    whole = built(tmp_path, n=2)
    original, flagged = tree(whole.path)["audio/hall_00000.wav"], tmp_path / "flags.jsonl"
    flagged.write_text(json.dumps({"id": whole.items[3].id, "prediction": None, "flagged": True}))
    succeed(
        "export", f"dataset={whole.path}", "format=mmau", f"flagged={flagged}", f"out={tmp_path}/e"
    )
    rows = json.loads((tmp_path / "e/mmau.json").read_text())
    assert [row["id"] for row in rows] == [item.id for item in whole.items[4:]]
    alone = built(tmp_path, twins=False, overwrite=True)
    assert [(item.quartet_id, item.pair_id) for item in alone.items] == [(None, None)]
    assert tree(alone.path)["audio/hall_00000.wav"] == original
    succeed("verify", f"dataset={alone.path}", f"tts={HUM}")


@pytest.mark.parametrize("fill", ["noise", "silence"])
def test_ablation_gives_versions_that_differ_only_in_that_layer_the_same_samples(quartets, fill):
    for versions, _ in quartets._with_items():
        varied = {stem_of(layer) for layer in versions[0].quartet.layers.values()}
        for layers, kinds in [*(([layer], len(varied)) for layer in varied), (LAYERS, 1)]:
            heard = {ablated(quartets, v.scene_id, layers, fill).tobytes() for v in versions}
            assert len(heard) == kinds


def by_hash(prompt, audio):
    return "ABCD"[hashlib.sha256(prompt.encode() + Path(audio).read_bytes()).digest()[0] % 4]


@pytest.mark.parametrize("fill", ["noise", "silence"])
@pytest.mark.parametrize("layer", ["speech", "events"])
def test_a_model_that_hashes_its_input_gets_no_quartet_without_a_varied_layer(
    layer, fill, tmp_path
):
    """The versions are rendered again here, and one factor is a count, which noise could tell."""
    dataset = built(
        tmp_path,
        "sound: {ring}, on: [protest, most]",
        "sound: dog, times: {door: 2, phone: 4}",
        n=3,
    )
    with patch("plugins.listen", by_hash):
        arguments = (f"ablate={layer}", f"fill={fill}", f"tts={HUM}", f"out={tmp_path}/s")
        succeed("evaluate", f"dataset={dataset.path}", "model=plugins:listen", *arguments)
    scores = json.loads((tmp_path / "s/scores.json").read_text())
    assert (scores["quartets"], scores["quartet_accuracy"]) == (3, 0)
    assert scores["by_factor"][layer]["accuracy"] == 0.5


def test_scores_say_which_factor_a_model_gets_and_resample_scenarios(quartets, tmp_path):
    """It always has the words right, and the other factor only in half of the scenarios."""
    by_cell = {(i.quartet_id, *sorted(i.varied.items())): i.answer for i in quartets.items}
    good = sorted({item.scenario for item in quartets.items})[::2]
    with (tmp_path / "p.jsonl").open("w") as file:
        for item in quartets.items:
            others = [
                a
                for (q, *cell), a in by_cell.items()
                if q == item.quartet_id and ("speech", item.varied["speech"]) in cell
            ]
            reply = (
                item.answer
                if item.scenario in good
                else next(a for a in others if a != item.answer)
            )
            print(
                json.dumps({"id": item.id, "prediction": "ABCD"[item.choices.index(reply)]}),
                file=file,
            )
    succeed(
        "evaluate",
        f"dataset={quartets.path}",
        f"predictions={tmp_path}/p.jsonl",
        f"out={tmp_path}/s",
    )
    scores = json.loads((tmp_path / "s/scores.json").read_text())
    share = np.mean([item.scenario in good for item in quartets.items])
    assert scores["quartet_accuracy"] == scores["accuracy"] == pytest.approx(share)
    assert scores["by_factor"]["speech"]["accuracy"] == 1
    assert scores["by_factor"]["events"]["accuracy"] < 0.8


def test_more_draws_of_the_same_scenarios_do_not_narrow_an_interval(quartets):
    from scenescape.scoring.results import result_of
    from scenescape.scoring.summary import summarise

    good = sorted({item.scenario for item in quartets.items})[::2]

    def width(copies):
        items = [
            i.model_copy(update={"scene_id": f"cafe_{k}{i.scene_id[5:]}"})
            for k in range(copies)
            for i in quartets.items
        ]
        replies = {i.id: i.answer for i in items if i.scenario in good}
        scores = summarise([result_of(item, replies, False, 0, AskOptions())[0] for item in items])
        return scores["high"] - scores["low"]

    assert width(10) == pytest.approx(width(1))
