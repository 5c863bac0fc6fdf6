import json
from pathlib import Path

import numpy as np
import pytest
from helpers import CASES
from hypothesis import given
from hypothesis import strategies as st
from scoring_helpers import evaluate, predict

import scenescape as ss
from scenescape.format.item import Item
from scenescape.format.prompt import PROMPT, closed_prompt
from scenescape.marking.choices import parse_choice, parse_choice_strictly
from scenescape.marking.marks import mark
from scenescape.marking.metrics import set_f1, span_iou
from scenescape.marking.quantities import stated_count, stated_seconds
from scenescape.scoring.intervals import mean_interval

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


SOUNDS = ["a dog barking", "a doorbell", "a kettle whistling", "a siren"]


@pytest.mark.parametrize(
    ("reply", "letter"),
    [
        ("The answer is D. If the other sound had come, the answer would be A.", "D"),
        ("The answer is A, since what we actually hear rules out B.", "A"),
        ("I don't think it is A.", None),
        ("I am not able to tell whether there is a siren in this recording.", None),
        (r"The gap is `\boxed{t_2 - t_1 = 3}` seconds. `**Answer: B**`", "B"),
        ("It might be a doorbell or a siren, but the pitch sweeps.\n\nD", "D"),
        ("The last sound seems to be (B) a doorbell, although it is a little like a siren.", "B"),
        ("答案是B。", "B"),
        ("B. They have to wait, since a siren would be louder.", "B"),
        ("B. Actually, a siren would sweep in pitch.", "B"),
        ("B. Wait, it is not B.", None),
        ("I can't be sure, but if I had to guess I would say C.", "C"),
        ("If it had come, it would be a siren.", "D"),
        ("I can't tell if the answer is A.", None),
    ],
)  # fmt: skip
def test_asides_denials_and_refusals_are_not_answers(reply, letter):
    assert parse_choice(reply, SOUNDS) == (letter and "ABCD".index(letter))


@pytest.mark.parametrize("reply", ["A", "A. C", "The answer is A."])
def test_choices_that_are_letters_are_known_by_their_place(reply):
    assert parse_choice(reply, ["C", "A", "D", "B"]) == 0


@pytest.mark.slow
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


@pytest.mark.parametrize(("name", "share"), [*((f"model_replies_{n}", 0.95) for n in "1234"), ("hard_replies", 0.85)])  # fmt: skip
def test_replies_as_models_write_them_are_read_and_never_misread(name, share):
    """A language model wrote each reply with its meaning, without sight of the parser."""
    rows = json.loads(Path(__file__).with_name("data").joinpath(f"{name}.json").read_text("utf-8"))
    read = [(parse_choice(row["reply"], row["choices"]), row) for row in rows]
    assert [row for place, row in read if place is not None and "ABCD"[place] != row["means"]] == []
    assert np.mean([place is not None for place, row in read if row["means"]]) >= share


SPANS = [{"section": "first speaker", "start": 1.0, "end": 2.0}]
NAMES = ("a phone ringing", "a dog barking", "rain")


@pytest.mark.parametrize(
    ("metric", "answer", "reply", "score"),
    [
        ("count", 2, "There are two speakers.", 1),
        ("count", 2, "Two people speak: speaker 1 at first, and the other one after 5 seconds.", 1),
        ("count", 3, "I hear 3 voices, though one is faint.", 1),
        ("count", 2, "Two or three.", 0),
        ("count", 2, "Three speakers.", 0),
        ("seconds", 4.53, "4.53 seconds (speaker 2)", 1),
        ("seconds", 4.53, "Speaker 2 begins at about 4.5 s, on turn 3.", 1),
        ("seconds", 10.76, "10,76 s", 1),
        ("seconds", 65, "1 minute 5 seconds", 1),
        ("seconds", 2, "4.53 seconds (speaker 2)", 0),
        ("one_of", "a phone ringing", "phone ringing", 1),
        ("one_of", "a phone ringing", "It is the dog barking.", 0),
        ("pair", ["a dog barking", "rain"], "Rain; dog barking", 1),
        ("ranking", list(NAMES), '["phone ringing", "dog barking", "rain"]', 1),
        ("ranking", list(NAMES), '["dog barking", "phone ringing", "rain"]', 0),
        ("segments", SPANS, json.dumps({"segments": SPANS}), 1),
        ("set_f1", list(NAMES), "phone ringing; dog barking; rain", 1),
        ("set_f1", list(NAMES), '["phone ringing; dog barking; rain"]', 1),
    ],
)  # fmt: skip
def test_open_answers_are_read_as_people_give_them(metric, answer, reply, score):
    blank = dict.fromkeys(["id", "scene_id", "audio", "split", "family", "question"], "x")
    item = Item(**blank, task="bass", choices=None, answer=json.dumps(answer), requires=(), evidence=(), metric=metric, among=NAMES)  # fmt: skip
    assert mark(item, reply, 0.5)[2] == score


@pytest.mark.parametrize(
    ("read", "reply", "value"),
    [
        (stated_count, "Two: one man and one woman", 2),
        (stated_count, "2. One man and one woman.", 2),
        (stated_count, "Two people speak. The first one speaks three times.", 2),
        (stated_count, "Two. Actually, there are three speakers.", 3),
        (stated_seconds, "It starts at 3.2 seconds and ends at 5.1 seconds.", 3.2),
        (stated_seconds, "12 seconds: from 3 s to 15 s", 12),
        (stated_seconds, "two and a half seconds", 2.5),
        (stated_seconds, "1 minute", 60),
        (stated_seconds, "500 ms", 0.5),
    ],
)
def test_a_quantity_is_told_from_the_other_numbers_in_its_reply(read, reply, value):
    assert read(reply) == value


@pytest.mark.parametrize("path", sorted((CASES / "replies").glob("*.json")), ids=lambda p: p.stem)
def test_a_reply_is_told_from_its_wrapping(path):
    case = json.loads(path.read_text("utf-8"))
    right = case["right"] and "ABCD".index(case["right"])
    assert parse_choice(case["reply"], case["choices"]) == right


ASKED = closed_prompt("What is heard?", SOUNDS, PROMPT)
WRAPPINGS = [
    "{}",
    "\x1b[32m{}\x1b[0m",
    f"{ASKED}\n{{}}",
    f"<|im_start|>user\n{ASKED}<|im_end|>\n<|im_start|>assistant\n{{}}<|im_end|>",
    f"<|start_header_id|>user<|end_header_id|>\n\n{ASKED}<|eot_id|><|start_header_id|>assistant<|end_header_id|>\n\n{{}}<|eot_id|>",
    f"<bos><start_of_turn>user\n{ASKED}<end_of_turn>\n<start_of_turn>model\n{{}}<end_of_turn>",
    f"<s>[INST] {ASKED} [/INST] {{}}</s>",
    f"<|user|>{ASKED}<|end|><|assistant|>{{}}<|end|>",
    f"USER: {ASKED} ASSISTANT: {{}}",
    f"### Instruction:\n{ASKED}\n\n### Response:\n{{}}",
    "{}<|im_end|>\n<|im_start|>user\nAre you sure?<|im_end|>\n<|im_start|>assistant\nThe answer is D.",
    "{}\n\nUser: And the other one?\nAssistant: The answer is D.",
    "{}\n\nWhich gas do plants take in?\nA. oxygen\nB. helium\nC. neon\nD. carbon dioxide\nAnswer: D",
    "<think>User: so, D?</think>{}",
    "analysisThe answer is D.assistantfinal{}",
]


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize(("reply", "lenient", "strict"), [("B", 1, 1), ("a siren.", 3, 3), ("It is a kettle whistling.", 2, None), ("I hear a phone.", None, None)])  # fmt: skip
def test_no_wrapping_changes_how_a_reply_is_read(wrapping, reply, lenient, strict):
    whole = wrapping.format(reply)
    assert (parse_choice(whole, SOUNDS), parse_choice_strictly(whole, SOUNDS)) == (lenient, strict)


@pytest.mark.parametrize(
    ("reply", "place"),
    [
        ("The delay is `\\boxed{t = B - 2}`.\n\nAnswer: D", 3),
        ("<|channel|>analysis<|message|>The answer is A.<|end|>", None),
        ("A doorbell is right outside, they say. The sound is a siren.", 3),
        ("A siren is mentioned.\nAnswer: a trumpet", None),
        (ASKED, None),
    ],
)
def test_working_and_mere_mentions_are_no_answers(reply, place):
    assert parse_choice(reply, SOUNDS) == place


def test_the_strict_score_stands_beside_the_lenient_one(quartets, tmp_path):
    forms = ["{letter}", "{answer}", "{letter}. {answer}", "The answer is {letter}."]
    replies = [(item.id, forms[at % 4].format(letter=item.letter, answer=item.answer)) for at, item in enumerate(quartets.items)]  # fmt: skip
    scores = evaluate(quartets, tmp_path / "out", predict(tmp_path / "p.jsonl", replies))
    assert (scores["accuracy"], scores["strict_accuracy"]) == (1, 0.75)
    assert (scores["quartet_accuracy"], scores["strict_quartet_accuracy"]) == (1, 0)


def test_score_reply_marks_as_evaluate_does(quartets):
    item = quartets.items[0]
    wrong = next(choice for choice in item.choices if choice != item.answer)
    replies = [f"<think>Hm.</think>I'd say {item.letter}.", wrong, "No idea.", None]
    assert [ss.score_reply(item, reply) for reply in replies] == [1, 0, 0, 0]
    assert ss.score_reply(json.loads(item.model_dump_json()), item.letter) == 1
    for arguments in ((item, [{"content": "A"}]), ("A", "A")):
        with pytest.raises(ss.ScenescapeError, match="score_reply takes"):
            ss.score_reply(*arguments)


def test_a_reply_that_is_exactly_a_choice_is_read_whatever_the_choice_says():
    choices = ["“I can't stay. Is that all right?”", "No, not that one.", "Maybe. Or not?", "Yes"]
    assert [parse_choice(choice, choices) for choice in choices] == [0, 1, 2, 3]
