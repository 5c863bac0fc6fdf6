"""Each family on a scene small enough to work the answer out by eye."""

import json

import pytest
from helpers import HUM, render

import scenescape as ss
from scenescape import Bed, Fact, Line, Sound


def say(name, text, speaker="a", **more):
    return Line(id=name, speaker=speaker, text=text, **more)


def play(name, label, **more):
    return Sound(id=name, label=label, max_s=1, **more)


RULES = [say("r1", "If it barks, I'll run."), say("r2", "If it moos, I'll hide.")]
PLANS = [
    {"line": "r1", "sound": "dog", "answer": "run"},
    {"line": "r2", "sound": "cow", "answer": "hide"},
    {"answer": "sing"},
    {"answer": "wait"},
]
PLAN = Fact(family="plan", heard=["s"], options=PLANS)
NAMES = [{"answer": name} for name in ("Ann", "Bo", "Cy", "Di")]
ANN, BO = (say(n, f"{n} is next.", entities={n: "person"}) for n in ("Ann", "Bo"))
JOBS = [{"sound": s, "answer": f"{s} keeper"} for s in ("dog", "cow", "pig", "horse")]
TWO_SOUNDS = [play("x", "dog"), say("no", "Not mine."), play("y", "cow"), say("yes", "Mine.", "b")]
CLAIMS = [
    {"line": "c1", "sound": "rain", "about": "bed"},
    {"line": "c2", "sound": "dog", "about": "s"},
]
PLACES = [{"sound": label} for label in ("rain", "cafe", "train", "birdsong")]
ROLES = [
    {"sound": bed, "role": role, "answer": f"{role} {bed}"}
    for bed in ("cafe", "train")
    for role in ("serves", "asks")
]

CASES = {
    "plan": ([*RULES, play("s", "cow")], PLAN, "Hide", ("speech", "events")),
    "supposed": ([*RULES, play("s", "cow")], PLAN.replace(family="supposed"), "Run", ("speech", "events")),
    "claim": (
        [Bed(id="bed", label="cafe"), say("c1", "It's raining."), play("s", "dog"), say("c2", "A dog.")],
        Fact(family="claim", options=CLAIMS),
        "Only the second claim",
        ("speech", "events", "bed"),
    ),
    "setting": (
        [Bed(id="bed", label="train"), say("here", "I like it here.")],
        Fact(family="setting", heard=["bed"], lines=["here"], options=PLACES),
        "A moving train",
        ("bed",),
    ),
    "moment": (
        [RULES[0], play("s", "pig"), RULES[1]],
        Fact(family="moment", heard=["s"], side="after", options=[{"line": "r1"}, {"line": "r2"}, *PLANS[2:]]),
        '"If it moos, I\'ll hide."',
        ("speech", "events"),
    ),
    "referent": (
        TWO_SOUNDS,
        Fact(family="referent", heard=["x", "y"], lines=["yes"], options=[{"sound": o["sound"]} for o in JOBS]),
        "A cow mooing",
        ("speech", "events"),
    ),
    "anchored": (
        [ANN, play("s", "dog"), BO],
        Fact(family="anchored", heard=["s"], lines=["Ann", "Bo"], options=NAMES),
        "Ann",
        ("speech", "events"),
    ),
    "occupation": (
        TWO_SOUNDS,
        Fact(family="occupation", heard=["x", "y"], lines=["yes"], options=JOBS),
        "Cow keeper",
        ("speech", "events"),
    ),
    "announcer": (
        [ANN.replace(speaker="pa"), Sound(id="s", label="pa_chime"), BO.replace(speaker="pa")],
        Fact(family="announcer", heard=["s"], lines=["Ann", "Bo"], options=NAMES),
        "Bo",
        ("speech", "events"),
    ),
}  # fmt: skip


@pytest.mark.parametrize("family", CASES)
def test_the_answer_is_what_a_listener_would_say(family):
    cues, fact, answer, requires = CASES[family]
    (item,) = render(*cues, facts=[fact], speakers=[ss.Speaker(id="pa", via="loudspeaker")]).items
    assert (item.family, item.answer, item.requires) == (family, answer, requires)
    assert "<" not in item.question


@pytest.mark.parametrize("seed", range(4))
def test_a_relation_follows_who_is_asked_about(seed):
    cues = [Bed(id="bed", label="train"), say("asks", "Tea, please.", "b"), say("serves", "Here.")]
    fact = Fact(family="relation", heard=["bed"], lines=["serves", "asks"], options=ROLES)
    (item,) = render(*cues, facts=[fact], seed=seed).items
    assert item.answer == ("Asks train" if "first speaker" in item.question else "Serves train")


def test_an_inventory_lists_what_is_named_and_heard():
    (item,) = render(
        Bed(label="rain"), ANN, play("s", "dog"), facts=[Fact(family="inventory")]
    ).items
    assert (item.choices, json.loads(item.answer)) == (None, ["Ann", "a dog barking"])


def test_a_twin_gets_the_same_question_and_another_answer():
    script = ss.Script(cues=[*RULES, play("s", "cow")], facts=[PLAN]).with_twin("s", label="dog")
    item, other = ss.render_scene(script, tts=HUM).items
    assert (item.question, item.choices, item.pair_id) == (
        other.question,
        other.choices,
        other.pair_id,
    )
    assert (item.answer, other.answer, other.task) == ("Hide", "Run", "counterfactual")
    assert item.ceilings == {"speech": 0.5, "events": 0.25, "bed": 0.25}


def test_masked_evidence_drops_the_item_or_is_reported():
    cues = [Bed(label="rain"), *RULES, play("s", "cow", level_db=-45)]
    assert render(*cues, facts=[PLAN]).items == []
    (kept,) = render(*cues, facts=[PLAN], options={"items": {"keep_masked": True}}).items
    assert kept.audibility_margin_db < 0
    drowned = [Bed(label="rain"), *RULES, play("s", "cow", level_db=20)]
    assert render(*drowned, facts=[PLAN], bed_snr_db=-8).items == []


def test_a_partner_loses_its_pair_id_when_the_other_is_inaudible():
    script = ss.Script(cues=[*RULES, play("s", "cow")], facts=[PLAN]).with_twin("s", label="dog")
    scene = ss.render_scene(script, tts=HUM)
    twin = scene.twins[0].annotation
    faint = tuple(source.model_copy(update={"audibility_db": 5.9}) for source in twin.sources)
    (item,) = ss.make_items(scene.annotation, [twin.model_copy(update={"sources": faint})])
    assert (item.scene_id, item.pair_id) == (scene.annotation.scene_id, None)


@pytest.mark.parametrize(
    ("extra", "options", "cause"),
    [
        ([], [{**PLANS[0], "sound": "engine"}, {**PLANS[1], "sound": "motorcycle"}, *PLANS[2:]], "sound alike"),
        ([Bed(label="cafe")], [{**PLANS[0], "sound": "laughter"}, *PLANS[1:]], "may itself contain laughter"),
        ([Sound(label="dog")], PLANS, "other dog could be taken"),
        ([], PLANS[:3], "needs 4 options"),
    ],
)  # fmt: skip
def test_an_unfair_fact_is_refused(extra, options, cause):
    with pytest.raises(ss.ScenescapeError, match=cause):
        render(*RULES, play("s", "cow"), *extra, facts=[PLAN.replace(options=options)])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"heard": ["bed"]}, "'bed' in heard is not a sound"),
        ({"options": [*PLANS[:3], {"sound": "pig", "answer": "wait"}]}, "go together"),
        (
            {"family": "moment", "options": [*PLANS[:3], {"sound": "pig"}]},
            "needs 'line' or 'answer'",
        ),
        (
            {"options": [PLANS[0] | {"answer": "sing"}, PLANS[1], {"answer": "run"}, PLANS[3]]},
            "says 'run'",
        ),
        ({"ask": ["What follows <snd>?"]}, "cannot fill <snd>"),
    ],
)
def test_a_fact_that_would_mislabel_its_item_is_refused(change, cause):
    with pytest.raises(ss.ScenescapeError, match=cause):
        render(
            Bed(id="bed", label="rain"), *RULES, play("s", "cow"), facts=[PLAN.replace(**change)]
        )
