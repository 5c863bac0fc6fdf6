import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenescape.scoring.choices import parse_choice
from scenescape.scoring.metrics import mean_interval, set_f1, span_iou

CHOICES = ["Pay the bill", "Wait by the back door", "A dog trainer", "£2.50"]


@pytest.mark.parametrize(
    ("reply", "letter"),
    [
        *((reply, "B") for reply in [
            "B", "b", "(b)", "B.", "b) something", "[B]", "**B.** Wait by the back door", "Ｂ",
            "The answer is B", "The answer is (B).", "Answer: **B**", "the answer is b.",
            "wait by the back door", "They will wait by the back door.", "Option B",
            '{"answer": "B"}', '```json\n{"why": "not C", "answer": "wait by the back door"}\n```',
            "<think>A or C? Maybe D.</think>B", "A seems likely.</think>\nB", "<answer>B</answer>",
            r"So: $\boxed{\text{B}}$", "The answer is A. Wait, no, it's B.", "C. Actually, B.",
            "It is not C, it is B.", "A dog barked, so B.", "B is correct, since C is never said.",
            "A. Pay the bill\nB. Wait by the back door\nC. A dog trainer\nFinal answer: B",
            "B. Wait by the back door\n\nThey would only pay the bill if the phone rang.",
            "I considered A, but I'll go with B.", "The correct choice is: B",
        ]),
        *((reply, "A") for reply in ["A", "a", "A.", "(A)", "A because a bell rang", "Answer: A", "A. Pay the bill"]),
        ("A dog trainer", "C"),
        ("dog trainer", "C"),
        ("It costs £2.50.", "D"),
        ("D. £2.50", "D"),
        *((reply, None) for reply in [
            "", "A dog barked", "A Dog Barked.", "I cannot hear any audio.", "E", "B or C", "B, C",
            "Not B.", "The answer is B or C.", "B. Or maybe C.", "A and B are both right.",
            "A. Pay the bill\nB. Wait by the back door", "A. Wait by the back door", "£2.55",
            "<think>It is B", "B. Wait, no.", "The answer is a dog barking.", '{"answer": ["B", "C"]}',
            "Either pay the bill or wait by the back door.", "A or B is correct.",
        ]),
    ],
)  # fmt: skip
def test_replies_as_models_write_them(reply, letter):
    assert parse_choice(reply, CHOICES) == (letter and "ABCD".index(letter))


def test_every_real_choice_is_read_as_itself(everything):
    for item in everything.items:
        for index, choice in enumerate(item.choices or ()):
            for reply in (choice, f"{'ABCD'[index]}. {choice}", f"The answer is: {choice}"):
                assert parse_choice(reply, item.choices) == index, (reply, item.choices)


@given(st.text() | st.text("ABCD(){}[]\"':. \n*⟦1⟧or"))
def test_any_reply_gives_a_choice_or_none(reply):
    assert parse_choice(reply, CHOICES) in (None, 0, 1, 2, 3)


def test_set_f1_matches_each_part_once():
    truth = {"a dog barking": ["dog"], "£2.50": [], "Maya": []}
    assert set_f1(["Dogs", "two pounds fifty", "maya"], truth) == 1
    assert set_f1(["the dog", "a dog barks", "cat"], truth) == pytest.approx(2 * 1 / (3 + 3))
    assert set_f1(["Maya, her dog and £2.50"], truth) == 2 * 1 / (1 + 3)
    assert set_f1([], truth) == 0


def test_spans_are_matched_one_to_one():
    assert span_iou([("", 0, 5), ("", 0, 10), ("", 9, 2)], [("", 0, 10)]) == 1 / 3


def test_intervals_resample_scenes_not_items():
    values = [0.0] * 100 + [1.0] * 100
    by_item = mean_interval(values, [str(i) for i in range(200)])
    by_scene = mean_interval(values, [str(i // 20) for i in range(200)])
    assert by_item["high"] - by_item["low"] == pytest.approx(2 * 1.96 * 0.5 / 200**0.5, abs=0.015)
    assert by_scene["high"] - by_scene["low"] > 0.5


@pytest.mark.parametrize(
    "reply",
    [
        "The answer is {} based on the audio.", "Option {} matches the sound.", "Choice {} wins.",
        "I choose {} given the bark.", "{} makes the most sense.", "I'd go with {} here.",
        "It must be {} since a bell rang.", "{} best describes it.",
    ],
)  # fmt: skip
def test_a_is_read_wherever_the_other_letters_are(reply):
    assert [parse_choice(reply.format(letter), CHOICES) for letter in "ABCD"] == [0, 1, 2, 3]
