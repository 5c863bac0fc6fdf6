import json
import re

import pytest
from helpers import HUM, succeed

import scenescape as ss
from scenescape.checks.leaks import find_leaks

LINES = [
    "Nobody told me about the parcel until yesterday evening, which was rather late for that.",
    "Well it has been sitting behind those boxes since early last week, gathering dust.",
    "Could somebody carry everything upstairs before our visitors arrive from London tonight?",
    "Perhaps after lunch, when your brother finally wakes and remembers his promise again.",
    "Fine, although waiting around all afternoon never helped anyone finish anything.",
]


def asked(family, cues, seeds=12):
    """The skill's item in each draw that has one, with its annotation."""
    scenes = (ss.render_scene(ss.Script(cues=cues, timing=ss.Timing(overlap_chance=0)), tts=HUM, seed=seed, items={"skills": True}) for seed in range(seeds))  # fmt: skip
    found = [(i, s.annotation) for s in scenes for i in s.items if i.family == f"skill_{family}"]
    assert len(found) > seeds / 2
    return found


def talk(*sounds, at=2):
    lines = [ss.Line(speaker="ab"[n % 2], text=text, id=f"l{n}") for n, text in enumerate(LINES)]
    return [*lines[:at], *sounds, *lines[at:]]


def span(scene, name):
    """Of a sound, or from the first quoted words to the last."""
    words = [word for line in scene.speech for word in line.words]
    edges = []
    for quote in (quote.lower().split() for quote in re.findall("“(.*?)”", name)):
        (at,) = (n for n in range(len(words)) if [w.text.lower() for w in words[n : n + len(quote)]] == quote)  # fmt: skip
        edges += [words[at].start, words[at + len(quote) - 1].end]
    edges += [x for e in scene.events if e.description.lower() in name.lower() for x in (e.start, e.end)]  # fmt: skip
    return min(edges), max(edges)


def test_order():
    for item, scene in asked("order", talk(ss.Sound(label="dog"))):
        place = ["first", "second", "third", "last"].index(item.question.split()[-1][:-1])
        assert sorted(item.choices, key=lambda name: span(scene, name))[place] == item.answer


def test_counting_strokes():
    for item, scene in asked("count", talk(ss.Sound(label="dog", times=3))):
        side = "before" if scene.events[0].end < span(scene, item.answer)[0] else "after"
        assert item.answer.startswith(f"3 times, {side} the word")


def test_counting_changes_of_speaker():
    for item, scene in asked("count", talk()):
        start, end = span(scene, item.question)
        changes = sum(start < line.start < end for line in scene.speech)
        assert item.answer == ["Never", "Once", "Twice", "3 times"][changes]


def test_longest():
    for item, scene in asked("longest", talk(ss.Sound(label="siren", duration_s=2))):
        lengths = {name: span(scene, name)[1] - span(scene, name)[0] for name in item.choices}
        assert lengths.pop(item.answer) >= 1.5 * max(lengths.values())


def test_absent():
    for item, scene in asked("absent", [ss.Sound(label=x, max_s=1) for x in ("dog", "siren", "doorbell")]):  # fmt: skip
        assert set(item.choices) - {event.description.capitalize() for event in scene.events} == {item.answer}  # fmt: skip


def test_absent_in_a_quartet(quartets):
    checked = 0
    for (scene, *twins), _ in quartets._with_items():
        heard = [s.description for s in scene.events + scene.beds] + [" ".join(w.text for w in line.words) for line in scene.speech]  # fmt: skip
        for item in ss.make_items(scene, twins, skills=True):
            for choice in item.choices if item.family == "skill_absent" else ():
                parts = re.findall(r"(?i)(?:there is no sound of |nobody says the word “)(.*?)(?:, and |”|$)", choice)  # fmt: skip
                assert len(parts) == 2
                is_absent = not any(
                    part.lower() in text.lower() for part in parts for text in heard
                )
                assert is_absent == (choice == item.answer)
                checked += 1
    assert checked > 20


def test_during():
    for item, scene in asked("during", talk(ss.Sound(label="siren", on=("l1", "dust"), duration_s=3), ss.Pause(duration_s=2))):  # fmt: skip
        spans = {name: span(scene, name) for name in item.choices}
        assert [name for name, (a, b) in spans.items() if a < scene.events[0].start < b] == [item.answer]  # fmt: skip


def test_overlap():
    cues = talk()
    cues[3] = cues[3].replace(offset_s=-0.8)
    for item, _ in asked("overlap", cues):
        assert item.answer.startswith("The second speaker cuts in on the first speaker")
        assert re.search("“(.*)”", item.answer)[1] in LINES[2].lower()


def test_a_masked_sound_is_not_asked_about():
    cues = talk(ss.Sound(label="dog", during="l1", times=3, level_db=-40))
    assert not any("dog" in str(i.choices) + i.question for i, _ in asked("count", cues, 3))


@pytest.mark.slow
def test_the_audit_covers_skills_and_finds_a_planted_leak(everything):
    def scenes(spoil):
        for (scene, *twins), _ in everything._with_items():
            items = [i for i in ss.make_items(scene, twins, skills=True) if i.task == "skill"]
            yield [scene, *twins], [spoil(item) for item in items]

    def blind(spoil):
        return next(f for f in find_leaks(scenes(spoil)).findings if (f.group, f.view) == ("task skill", "nothing"))  # fmt: skip

    assert not blind(lambda item: item).is_leak
    assert blind(lambda item: item.model_copy(update={"answer": min(item.choices)})).is_leak


@pytest.mark.slow
def test_the_audit_says_how_well_bass_style_items_can_be_guessed(tmp_path):
    ss.build_dataset("cafe", tmp_path / "d", n=16, tts=HUM, workers=1, twins=False, items={"bass": True})  # fmt: skip
    assert "bass_speaker_count" in succeed("audit", f"dataset={tmp_path / 'd'}", f"out={tmp_path}")
    guesses = {g["family"]: g for g in json.loads((tmp_path / "audit.json").read_text())["guesses"]}
    assert guesses["bass_speaker_count"]["score"] > 0.5 > guesses["bass_first_entry"]["score"]


@pytest.mark.slow
def test_no_blind_solver_gets_over_thirty_percent(tmp_path):
    dataset = ss.build_dataset("all", tmp_path, n=400, tts=HUM, items={"skills": True})
    findings = find_leaks(dataset._with_items()).findings
    assert (
        next(f for f in findings if (f.group, f.view) == ("task skill", "nothing")).accuracy <= 0.3
    )
