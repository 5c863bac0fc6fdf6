"""A user's own recipe, family and model."""

import soundfile

import scenescape as ss


def knock(rng):
    cues = (
        ss.Bed(label="rain"),
        ss.Line(speaker="a", text=f"Room {rng.integers(1, 9)}, please.", id="line"),
        ss.Sound(label="dog", id="signal"),
    )
    return ss.Script(cues=cues).with_twin("signal", label="cow")


def last_sound(scene, fact, rng):
    sound = scene.events[-1]
    choices = ["dog", "cow", "owl", "saw"]
    return ss.Question("entity", "What is last?", choices, sound.label, {"events": 1}, [sound.id])


ASKED = []


def listen(prompt, audio):
    ASKED.append((prompt, audio and soundfile.read(audio, dtype="float32")[0]))
    return "A"


def unlucky(rng):
    """Most draws are too long, so some scenes run out of redraws."""
    cues = (ss.Sound(label="dog", at_s=0.1 if rng.random() < 0.1 else 20, max_s=1),)
    return ss.Script(cues=cues, timing=ss.Timing(max_duration_s=10))


def first(prompt, audio):
    return "1"


def listen_to_several(prompts, audios):
    ASKED.append((prompts, audios))
    return ["A"] * len(prompts)


def always_a(prompt, audio):
    return "A"
