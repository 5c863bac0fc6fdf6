"""A voice factor changes no word, so subtitles cannot pass its quartet. Each trap is planted."""

import hashlib
import json
import pickle
import shutil
from collections import defaultdict

import numpy as np
import pytest
from helpers import HUM, Choir, Hum, call, refusal, succeed
from scoring_helpers import evaluate, predict

import scenescape as ss
from scenescape.authoring.draft import Draft
from scenescape.authoring.judging import judge_questions
from scenescape.format.subtitles import subtitles

LAST = '{speaker: {x: a, y: b}, text: "Oh, go on then, have it your way.", offset_s: 1.2, id: last}'
RECIPE = f"""\
room: {{dimensions: [5, 4, 2.6], rt60: 0.3}}
life: [{{sound: [paper, cough], per_minute: 30}}]
bed_snr_db: 24
scenarios:
  supper:
    cast: {{a: flatmate, b: flatmate}}
    vary: {{wish: [one, two], how: [x, y]}}
    cues:
      - bed: room_tone
      - {{a: {{one: "I fancy Thai tonight.", two: "I could really do with some sushi tonight."}}}}
      - {{b: {{one: "I was thinking pizza.", two: "I was rather thinking of having chips."}}, id: reply}}
      - {LAST}
    questions:
      - task: entity
        ask: What will they eat?
        answers: {{one: {{x: Pizza, y: Thai}}, two: {{x: Chips, y: Sushi}}}}
"""
KINDS = {
    "speaker": LAST,
    "whisper": '{a: "Have it your way.", delivery: {x: whisper}, id: last}',
    "rising": '{a: "Have it your way.", delivery: {x: rising, y: falling}, id: last}',
    "pace": '{a: "Have it your way.", delivery: {x: slow, y: fast}, id: last}',
    "stress": '{a: "Have it your way.", stress: {x: your, y: way}, id: last}',
    "silence": '{a: "Have it your way.", offset_s: {x: 0.1, y: 1.6}, id: last}',
    "via": '{a: "Have it your way.", via: {x: tv}, id: last}',
}


def built(folder, *changes, **options):
    text = RECIPE
    for old, new in zip(changes[::2], changes[1::2]):
        assert old in text, old
        text = text.replace(old, new)
    (folder / "flat.yaml").write_text(text, encoding="utf-8")
    return ss.build_dataset(folder / "flat.yaml", folder / "d", **{"n": 1, "tts": HUM, "workers": 1} | options)  # fmt: skip


def lasts(dataset):
    """The deciding line in each value of the voice factor."""
    return {scene.quartet.cell["how"]: scene.speech[-1] for scene in dataset.annotations()}


def by_hash(prompt, audio):
    return "ABCD"[hashlib.sha256(prompt.encode()).digest()[0] % 4]


@pytest.fixture(scope="module")
def supper(tmp_path_factory):
    return built(tmp_path_factory.mktemp("v"), n=4, stems="layers", items={"probes": True, "skills": True})  # fmt: skip


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_changes_the_audio_and_no_word(tmp_path, kind):
    dataset = built(tmp_path, LAST, KINDS[kind], n=2, items={"probes": True})
    texts, mixes = defaultdict(set), set()
    for scene in dataset.annotations():
        assert scene.quartet.layers == {"wish": "speech", "how": "voice"}
        texts[scene.quartet.id, scene.quartet.cell["wish"]].add(subtitles(scene))
        mixes.add(scene.sha256[scene.audio])
    assert ({len(own) for own in texts.values()}, len(mixes)) == ({1}, 8)
    item = dataset.items[0]
    assert item.requires == ("speech", "voice")
    assert item.ceilings == {"speech": 1, "events": 0.25, "bed": 0.25, "subtitles": 0.5}
    assert "hold in all 2 quartets" in succeed("verify", f"dataset={dataset.path}", f"tts={HUM}")
    probes = [own for own in dataset.items if own.family == "probe_voice"][:4]
    assert len({own.answer for own in probes}) == 2 and "None of these" not in probes[0].choices
    captions = {ss.caption(scene, "dense") for scene in dataset.annotations()}
    assert len(captions) == 8


def test_a_hash_of_the_subtitles_gets_no_quartet(supper, tmp_path, monkeypatch):
    prompts = []
    monkeypatch.setattr(
        "plugins.listen", lambda *given: prompts.append(given[0]) or by_hash(*given)
    )
    scores = evaluate(supper, tmp_path, "model=plugins:listen", "input=subtitles")
    assert (scores["quartets"], scores["quartet_accuracy"]) == (4, 0)
    assert scores["by_factor"]["voice"]["accuracy"] == 0.5
    assert "[a quiet room]\n" in prompts[0] and "speaker" not in prompts[0].partition("What")[0]


def test_the_audit_proves_the_ceiling_for_subtitles(supper, tmp_path):
    succeed("audit", f"dataset={supper.path}", f"out={tmp_path}")
    findings = json.loads((tmp_path / "audit.json").read_text())["findings"]
    found = next(own for own in findings if (own["group"], own["view"]) == ("all", "subtitles"))
    assert (found["accuracy"], found["proved"], found["is_leak"]) == (0.5, 16, False)


def test_a_model_that_is_deaf_to_voices_is_diagnosed(supper, tmp_path):
    first = {}
    for item in supper.items:
        key = (item.scene_id[:10], item.family, item.varied.get("speech"))
        first.setdefault(key, item.letter)
    replies = [(item.id, first[item.scene_id[:10], item.family, item.varied.get("speech")]) for item in supper.items]  # fmt: skip
    scores = evaluate(supper, tmp_path / "out", predict(tmp_path / "p.jsonl", replies))
    assert (scores["diagnosis"]["errors"], scores["diagnosis"]["missed_voice"]) == (8, 1)


def test_a_rationale_says_whose_voice_it_is(supper):
    versions = list(supper.annotations())[:4]
    for item in supper.items[:4]:
        scene = supper.annotation(item.scene_id)
        own = next(line for line in scene.speech if line.speaker == scene.speech[-1].speaker)
        assert f"That is the voice that said “{own.text}”" in ss.rationale(item, versions)


def test_preferences_set_the_two_voices_against_each_other(supper, tmp_path):
    succeed("export", f"dataset={supper.path}", "format=chat", "objective=dpo", f"out={tmp_path}")
    items = {item.id: item for item in supper.items}
    for row in map(json.loads, (tmp_path / "test.jsonl").read_text().splitlines()):
        item = items[row["id"]]
        rival = next(own for own in supper.items if own.quartet_id == item.quartet_id and row["rejected_response"].endswith(own.answer))  # fmt: skip
        assert [rival.varied[x] == item.varied[x] for x in ("speech", "voice")] == [True, False]


def test_a_streamed_scene_is_the_built_one(supper):
    scene = pickle.loads(pickle.dumps(ss.stream_scenes(supper.path.parent / "flat.yaml", n=4, tts=HUM)[1]))  # fmt: skip
    for version in (scene, *scene.twins):
        assert np.abs(version.audio - supper.audio(version.annotation.scene_id)).max() < 2**-15
    assert np.abs(sum(scene.stems().values()) - scene.audio).max() < 1e-5


def test_casting_does_not_follow_the_factor(supper):
    for versions, _ in supper._with_items():
        casts = {frozenset((s.speaker, s.voice, s.speed, s.position) for s in v.speech) for v in versions}  # fmt: skip
        assert len(casts) == 1


def test_life_keeps_off_the_deciding_line(supper):
    assert any(scene.events for scene in supper.annotations())
    for scene in supper.annotations():
        line = scene.speech[-1]
        assert not [e for e in scene.events if e.start < line.end and e.end > line.start]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{b: {one", "{a: {one", "b says this line, but their voice has not been heard"),
        (LAST, '{a: {one: "The red one.", two: "The blue one."}, stress: {x: one}}', "must keep its words"),
        (LAST, '{a: "Have it your way.", stress: {x: our}}', "'our' is not in the line"),
        (LAST, '{a: "Your way is your way.", stress: {x: your}}', "once, not 2 times"),
        (LAST, '{a: "Have it your way.", delivery: {x: falling}}', "would sound much the same"),
        (LAST, '{a: "Have it your way.", via: {x: tv, y: radio}}', "would sound much the same"),
        (LAST, '{a: "Have it your way.", offset_s: {x: 0.2, y: 0.5}}', "both change the speech"),
        (LAST, '{a: {x: "Your way.", y: "My way."}, delivery: {x: whisper}}', "both change the speech"),
        (LAST, '{a: "Have it your way.", delivery: {x: angry}}', "whisper"),
    ],
)  # fmt: skip
def test_a_trap_is_refused_before_the_first_scene(tmp_path, old, new, message):
    with pytest.raises(ss.ScenescapeError, match=message) as refused:
        built(tmp_path, old, new)
    assert "flat.yaml, line" in str(refused.value) and not (tmp_path / "d/audio").exists()


def test_a_speaker_who_would_follow_themselves_gets_a_notice(tmp_path):
    with pytest.warns(UserWarning, match=r"b says .* straight after their own line"):
        built(tmp_path, "offset_s: 1.2, ", "")


def test_voices_that_cannot_be_told_apart_are_not_cast(tmp_path):
    with pytest.raises(ss.ScenescapeError, match=r"no voice that is left for . can be told from"):
        built(tmp_path, tts=Choir)


class Blends(Hum):
    def voices(self):
        return {"low+middle": 1, "high+middle": 1}

    def blended_from(self, voice):
        return dict.fromkeys(voice.split("+"), 0.5)

    def speak(self, words, voice, speed, seed):
        return super().speak(words, voice.partition("+")[0], speed, seed)


def test_blends_of_one_voice_are_not_two_people(tmp_path):
    named = "{a: {voice: low+middle}, b: {voice: high+middle}}"
    with pytest.raises(ss.ScenescapeError, match="too alike to be told apart"):
        built(tmp_path, "{a: flatmate, b: flatmate}", named, tts=Blends)


@pytest.mark.parametrize(("switch", "plain"), [("delivery: {x: rising}", "falling"), ("delivery: {x: slow}", None), ("stress: {x: way}", None)])  # fmt: skip
def test_both_versions_go_through_the_same_processing(tmp_path, switch, plain):
    lines = lasts(built(tmp_path, LAST, f'{{a: "Have it your way.", {switch}}}'))
    assert (lines["x"].resynthesised, lines["y"].resynthesised, lines["y"].delivery) == (True, True, plain)  # fmt: skip


def test_a_whisper_is_quieter_and_is_dropped_where_it_is_covered(tmp_path):
    lines = lasts(built(tmp_path, LAST, KINDS["whisper"]))
    assert lines["y"].level_lufs - lines["x"].level_lufs == pytest.approx(5, abs=1.5)
    covered = built(tmp_path, LAST, KINDS["whisper"], "bed_snr_db: 24", "bed_snr_db: 2", overwrite=True)  # fmt: skip
    assert covered.info["counts"]["items_dropped_inaudible"] == 4


def test_a_shorter_wording_does_not_lengthen_the_silence_after_it(tmp_path):
    for scene in built(tmp_path, LAST, KINDS["silence"]).annotations():
        reply, last = scene.speech[-2:]
        assert (last.start - reply.end) / 16000 == pytest.approx(last.silence_s, abs=0.01)


def test_one_voice_may_be_live_and_then_on_a_device(tmp_path):
    scene = next(s for s in built(tmp_path, LAST, KINDS["via"]).annotations() if s.speech[-1].via)
    live, _, on_tv = scene.speech
    assert (live.voice, live.via, on_tv.via) == (on_tv.voice, None, "tv")
    assert on_tv.distance_m > 1.3 * live.distance_m


CROSSED_WITH_A_SOUND = (
    '{a: {one: "I fancy Thai tonight.", two: "I could really do with some sushi tonight."}}', "a: Is that you?",
    '{b: {one: "I was thinking pizza.", two: "I was rather thinking of having chips."}, id: reply}', "b: Could be.\n      - sound: {one: doorbell, two: dog}",
)  # fmt: skip


def test_the_voice_can_be_crossed_with_a_sound(tmp_path):
    dataset = built(tmp_path, *CROSSED_WITH_A_SOUND)
    assert dataset.items[0].requires == ("events", "voice")
    assert dataset.items[0].ceilings == {
        "speech": 0.5,
        "events": 0.5,
        "bed": 0.25,
        "subtitles": 0.5,
    }
    succeed("verify", f"dataset={dataset.path}", f"tts={HUM}")


def test_release_2s_switch_of_an_unheard_speaker_still_builds(tmp_path):
    with pytest.warns(UserWarning, match="counts as speech"):
        dataset = built(tmp_path, *CROSSED_WITH_A_SOUND, "b: Could be.", "a: Could be.")
    assert dataset.items[0].requires == ("speech", "events")


@pytest.mark.parametrize(
    ("at", "change", "fault"),
    [
        (-1, {"text": "Oh, go on then, have it my way."}, "the voice factor changes the words"),
        (0, {"gain_db": 1.0}, "changes with a factor that is not its own"),
        (-1, {"resynthesised": True}, "resynthesised in only some versions"),
    ],
)
def test_verify_finds_a_broken_premise(supper, tmp_path, at, change, fault):
    copy = shutil.copytree(supper.path, tmp_path / "copy")
    scene = json.loads((path := copy / "annotations/flat_00000_twin.json").read_text())
    [own for own in scene["sources"] if own["layer"] == "speech"][at].update(change)
    path.write_text(json.dumps(scene))
    assert fault in " ".join(refusal(call("verify", f"dataset={copy}", "render=false")).split())


def test_a_python_recipe_can_vary_the_voice_and_a_judge_then_gets_subtitles():
    def version(thing, how):
        first = ss.Line(speaker="a", text=f"I have brought the {thing}.")
        return ss.Script(cues=[first, ss.Line(speaker="b", text="That was for Friday.", delivery=how)])  # fmt: skip

    answers = {"cake": {"rising": "1", "falling": "2"}, "tent": {"rising": "3", "falling": "4"}}
    vary = {"thing": ["cake", "tent"], "how": ["rising", "falling"]}
    script = ss.make_quartet(
        version, vary, [{"task": "entity", "ask": "Which?", "answers": answers}]
    )
    questions = judge_questions(ss.render_scene(script, tts=HUM))
    blind = [own.prompt for own in questions if own.hidden == "voice"]
    assert len(blind) == 2 and not any("pitch" in own or "speaker" in own for own in blind)
    assert sum("pitch rising" in own.prompt for own in questions if not own.hidden) == 2


def test_a_model_may_write_a_voice_scenario():
    cues = [{"a": "Hello."}, {"speaker": {"x": "a", "y": "b"}, "text": "Go on.", "delivery": "slow", "via": {"x": "tv"}, "stress": "on"}]  # fmt: skip
    question = {"task": "entity", "ask": ["Which?"], "answers": {}}
    reply = {"name": "n", "cast": {"a": "r", "b": "r"}, "vary": {"f": ["x", "y"], "g": ["u", "v"]}, "cues": cues, "questions": [question]}  # fmt: skip
    assert Draft.parse(reply).scenario["cues"] == cues


BEHIND_THE_TALK = (
    "{a: flatmate, b: flatmate}", "{a: flatmate, b: flatmate, c: {via: radio}}",
    LAST, '{c: {x: "The Thai place has shut, we hear.", y: "The sushi bar has shut, we hear."}, level_db: -5}',
)  # fmt: skip


def test_an_announcement_can_be_a_factor_against_the_talk(tmp_path):
    dataset = built(tmp_path, *BEHIND_THE_TALK, items={"probes": True, "skills": True})
    item, versions = dataset.items[0], list(dataset.annotations())
    assert item.requires == ("speech", "broadcast")
    assert (item.ceilings["speech"], item.ceilings["subtitles"]) == (1, 1)
    assert sum(own.family == "probe_broadcast" for own in dataset.items) == 4
    assert "has shut" in ss.rationale(item, versions)
    succeed("verify", f"dataset={dataset.path}", f"tts={HUM}")
    succeed("audit", f"dataset={dataset.path}")
    prompts = {own.hidden: own.prompt for own in judge_questions(ss.stream_scenes(tmp_path / "flat.yaml", n=1, tts=HUM)[0])}  # fmt: skip
    assert [("has shut" in prompts[x], "thinking" in prompts[x]) for x in ("speech", "broadcast")] == [(True, False), (False, True)]  # fmt: skip
