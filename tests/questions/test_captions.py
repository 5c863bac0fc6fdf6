import pytest
from helpers import HUM, render
from quartet_recipes import quartet
from scoring_helpers import evaluate

import scenescape as ss
from scenescape.marking.descriptions import mark_description

CUES = (
    ss.Bed(label="rain"),
    ss.Line(speaker="a", text="Is that the cat again?", id="line"),
    ss.Sound(label="cow", during="line", level_db=-45, max_s=0.5),
    ss.Sound(label="dog", times=2, id="bark"),
)


@pytest.fixture(scope="module")
def scene():
    return render(*CUES, speakers=[ss.Speaker(id="a", role="vet")], options={"items": {"describe": True}})  # fmt: skip


@pytest.mark.parametrize("style", ["short", "dense"])
def test_a_caption_has_three_wordings_of_only_what_is_heard(scene, style):
    texts = {ss.caption(scene.annotation, style, wording) for wording in range(3)}
    assert len(texts) == 3
    for text in texts:
        assert "dog" in text and "rain" in text and "cow" not in text and "vet" not in text


def test_a_dense_caption_has_words_counts_and_times(scene):
    bark = next(event for event in scene.annotation.events if event.id == "bark")
    text = ss.caption(scene.annotation, "dense", 0)
    assert f"From {bark.start / 16000:.1f} to {bark.end / 16000:.1f} s, there is the sound of a dog barking (twice)." in text  # fmt: skip
    assert "the speaker says “Is that the cat again?”" in text


def test_a_layer_that_is_off_is_not_captioned():
    assert "rain" not in ss.caption(render(*CUES, options={"layers": {"bed": False}}).annotation)


def test_a_rationale_narrows_the_choices_by_each_premise():
    scene = ss.render_scene(quartet(lambda v: [ss.Sound(label={"x": "dog", "y": None}[v], id="s")]), tts=HUM)  # fmt: skip
    versions = [version.annotation for version in (scene, *scene.twins)]
    for item in scene.items:
        text = ss.rationale(item, versions, 0)
        left = {"one": ("First", "Second"), "two": ("Third", "Fourth")}[item.varied["speech"]]
        assert [choice in text for choice in item.choices] == [c in left for c in item.choices]
        assert ("There is no sound of a dog" in text) == (item.varied["events"] == "y")
        assert text.endswith(f"So the answer is: {item.answer}")
    assert ss.rationale(item.model_copy(update={"audibility_margin_db": -1}), versions) is None


@pytest.mark.parametrize(
    ("reply", "marks"),
    [
        ('In the rain a dog barks, and someone asks "Is that the cat again?"', (1, 0)),
        ('Rain, a dog and a faint cow, but no siren. "Is that the cat again?"', (1, 0)),
        ('A siren and a dog. “Is that the hat again?”', (0.5, 0.2)),
        ("I cannot tell.", (0, 1)),
    ],
)  # fmt: skip
def test_a_description_is_marked_by_its_sounds_and_its_words(scene, reply, marks):
    assert mark_description(scene.items[0], reply) == pytest.approx(marks)


@pytest.mark.slow
def test_the_oracle_describes_every_scene_rightly(tmp_path):
    dataset = ss.build_dataset("all", tmp_path / "d", n=15, tts=HUM, workers=1, twins=False, items={"describe": True})  # fmt: skip
    scores = evaluate(dataset, tmp_path / "out", "model=oracle")
    assert scores["description"] == {"sounds_f1": 1, "word_errors": 0}
    assert scores["open"]["description"]["n"] == 15


def test_speakers_keep_their_numbers_when_the_first_line_is_masked():
    cues = [
        ss.Line(speaker="a", text="Can you hear me?", level_db=-60),
        ss.Line(speaker="b", text="Go ahead."),
        ss.Line(speaker="a", text="Send it now."),
    ]
    text = ss.caption(render(ss.Bed(label="rain"), *cues).annotation, "dense", 0)
    assert "hear me" not in text and "the first speaker says “Send it now.”" in text


def test_making_out_a_masked_line_is_no_word_error():
    cues = [ss.Line(speaker="a", text="Can you hear me?", level_db=-60), ss.Line(speaker="b", text="Go ahead.")]  # fmt: skip
    (item,) = render(ss.Bed(label="rain"), *cues, options={"items": {"describe": True}}).items
    for reply in ('"Go ahead."', '"Can you hear me?" "Go ahead."'):
        assert mark_description(item, reply).word_errors == 0
