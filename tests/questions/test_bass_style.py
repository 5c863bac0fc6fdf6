import json

import pytest
from helpers import render, tone, write_clip

import scenescape as ss


def answers(tmp_path, lengths):
    for label, seconds in lengths.items():
        write_clip(tmp_path / label / "a.wav", tone(seconds))
    cues = [
        ss.Line(speaker="z", text="One.", at_s=1),
        ss.Line(speaker="z", text="Two three.", at_s=2),
        ss.Line(speaker="a", text="Four five six seven eight.", at_s=4),
        *(ss.Sound(label=label, at_s=7 + 3 * i) for i, label in enumerate(lengths)),
    ]
    scene = render(*cues, options={"library": tmp_path, "items": {"bass": True}})
    return scene.annotation, {item.family[5:]: json.loads(item.answer) for item in scene.items}


def test_answers_follow_the_timeline(tmp_path):
    scene, found = answers(tmp_path, {"dog": 0.2, "cow": 2, "saw": 1})
    first_turn = (scene.speech[1].end - scene.speech[0].start) / 16000
    second_turn = (scene.speech[2].end - scene.speech[2].start) / 16000
    assert [part["section"] for part in found["segmentation"]] == [
        "first speaker", "second speaker", "sound event", "sound event", "sound event"
    ]  # fmt: skip
    assert [turn["lyrics"] for turn in found["transcription"]] == ["One. Two three.", "Four five six seven eight."]  # fmt: skip
    assert found["dominance_ranking"] == ["a cow mooing", "someone sawing", "a dog barking"]
    assert (found["dominant"], found["dominant_pair"]) == ("a cow mooing", ["a cow mooing", "someone sawing"])  # fmt: skip
    assert (found["speaker_count"], found["first_entry"]) == (2, pytest.approx(4, abs=0.01))
    assert found["talk_time"] in (round(first_turn, 2), round(second_turn, 2))


def test_nothing_dominates_without_a_clear_margin(tmp_path):
    _, found = answers(tmp_path, {"dog": 1.9, "cow": 2, "saw": 1.8})
    assert not [family for family in found if "domina" in family]
