"""Questions on time: their keys against the annotation, and how their replies are read."""

import re

import pytest
from helpers import HUM, render

import scenescape as ss
from scenescape.questions.skills.landmarks import phrases

TALK = [
    "Yesterday somebody painted the kitchen yellow, which surprised everybody.",
    "Nobody mentioned the garden, although the garden needs digging badly.",
    "Tomorrow the plumber brings another ladder, and another bucket, perhaps.",
]


@pytest.fixture(scope="module")
def short(tmp_path_factory):
    return ss.build_dataset("market", tmp_path_factory.mktemp("times"), n=12, tts=HUM, workers=1, items={"times": True})  # fmt: skip


def starts_of(name, scene):
    """When a quoted word or phrase, or a named sound, comes: found without the families' code."""
    if quoted := re.search("“(.*)”", name):
        wanted, words = quoted[1].lower().split(), [w for line in scene.speech for w in line.words]
        said = [word.text.lower() for word in words]
        found = [words[at] for at in range(len(said)) if said[at : at + len(wanted)] == wanted]
    else:
        found = [own for own in scene.events if name.lower().endswith(own.description.lower())]
    return sorted(own.start / scene.sample_rate for own in found)


def nth(name, scene):
    name, _, ordinal = name.removesuffix(" time").partition(" for the ")
    order = "first second third fourth fifth sixth seventh eighth".split()  # noqa: SIM905
    starts = starts_of(name, scene)
    assert ordinal or len(starts) == 1
    return starts[order.index(ordinal or "first")]


@pytest.mark.parametrize("name", ["short", "episodes"])
def test_every_key_is_what_the_annotation_says(name, request):
    dataset = request.getfixturevalue(name)
    items = [item for item in dataset.items if item.task == "time"]
    assert {x.family for x in items} == {"time_when", "time_count", "time_first", "time_after"}
    for item in items:
        scene = dataset.annotation(item.scene_id)
        if item.family == "time_when":
            subject = re.match(r"When does (.*?)\? Give", item.question)[1].replace(" begin for", " for").removesuffix(" begin")  # fmt: skip
            assert float(item.answer) == pytest.approx(nth(subject, scene), abs=0.051)
        elif item.family == "time_first":
            assert item.answer == min(item.choices, key=lambda choice: nth(choice, scene))
        elif item.family == "time_count":
            for subject, count in re.findall(r"(?:^|, and )(.*?) (once|twice|\d+) ?(?:times)?(?=,|$)", item.answer):  # fmt: skip
                assert len(starts_of(subject, scene)) == int({"once": 1, "twice": 2}.get(count, count))  # fmt: skip
        else:
            sound = nth(re.search(r"you hear (.*)\?", item.question)[1], scene)
            delays = {choice: nth(choice, scene) - sound for choice in item.choices}
            assert min((x for x in delays if delays[x] > 0), key=delays.get) == item.answer


@pytest.mark.parametrize(
    ("reply", "score"),
    [("1:25", 1), ("85 s", 1), ("At about 1 minute 26 seconds.", 1), ("00:01:24", 1), ("1:28", 0), ("25", 0)],
)  # fmt: skip
def test_a_time_is_read_in_either_form_within_the_items_tolerance(episodes, reply, score):
    item = next(item for item in episodes.items if item.family == "time_when")
    assert ss.score_reply(item.model_copy(update={"answer": "85.2"}), reply) == score


@pytest.mark.parametrize(
    ("reply", "seconds"),
    [
        ("It begins at 1:40 and lasts about 2 seconds.", 100),
        ("At 1:40 of this 10 minute recording.", 100),
        ("In this 10-minute recording it comes at 1:40.", 100),
        ("100 seconds into the recording, for 3 s", 100),
        ("1:40-1:43", 100),
        ("From 1:40 to 1:43.", 100),
        ("It starts at 1:40 and ends at 1:43.", 100),
        ("1m40s", 100),
        ("At 1:40 someone says “give me ten minutes”.", 100),
        ('{"time": "1:40"}', 100),
        ("1,205 seconds", 1205),
        ("85,5 s", 85.5),
        ("one minute and twenty-five seconds", 85),
        ("The dog barks at 0:12, and again at 1:40. The answer is 1:40", 100),
    ],
)
def test_a_moment_is_told_from_the_other_times_in_a_reply(episodes, reply, seconds):
    item = next(item for item in episodes.items if item.family == "time_when")
    assert ss.score_reply(item.model_copy(update={"answer": str(seconds)}), reply) == 1


def test_words_that_come_again_across_a_comma_are_not_asked_about():
    lines = ["Well I never thought so.", "Well, I never did."]
    scene = render(*(ss.Line(speaker="a", text=text) for text in lines))
    assert {mark.name for mark in phrases(scene.annotation)} == {"“I never thought”", "“never thought so”", "“I never did”"}  # fmt: skip


@pytest.mark.parametrize(
    ("cues", "is_asked"),
    [
        ([ss.Sound(label="dog", max_s=1)], True),
        ([ss.Sound(label="dog", max_s=1), ss.Bed(label="farm")], False),
        ([ss.Sound(label="dog", max_s=1)] * 2, False),
        ([ss.Sound(label="dog", max_s=1, level_db=-45), ss.Bed(label="rain")], False),
    ],
)
def test_a_sound_is_asked_about_only_if_its_occurrences_are_beyond_doubt(cues, is_asked):
    first, *others = (ss.Line(speaker="a", text=text) for text in TALK)
    scene = render(first, *cues, *others, options={"items": {"times": True}})
    assert any("dog" in item.question for item in scene.items) == is_asked
