"""Captions, probes, rationales and cut-off lines say what the audio holds."""

import re

import pytest
from helpers import CASES, HUM, Hum, render
from quartet_recipes import quartet

import scenescape as ss
from scenescape.common.notices import Notice

ROOM = {"room": ss.Room(dimensions=(6, 6, 2.6), rt60=0.3), "mic_position": (3, 3, 1.2)}


def case(name, **options):
    return ss.stream_scenes(CASES / f"labels/{name}.yaml", tts=HUM, **options)[0]


def annotations(scene):
    return [version.annotation for version in (scene, *scene.twins)]


def test_a_line_is_cut_after_a_whole_word():
    first, _, second, _ = case("cut_inside").annotation.speech
    assert (first.text, first.spoken) == ("I can't come on Monday but I can—", "I can't come on Monday but I can")  # fmt: skip
    assert (second.text, second.spoken) == ("We meet at 4:30 or at 4—", "We meet at four thirty or at four")  # fmt: skip


def test_a_line_that_is_cut_inside_its_only_such_word_keeps_all_of_it_and_no_later_entity():
    cue = ss.Line(
        speaker="a", text="At 4:30 I can't, so 4.", cut_after="can", entities={"4": "time"}
    )
    (line,) = render(cue).annotation.speech
    assert (line.text, line.spoken, line.entities) == ("At 4:30 I can't—", "At four thirty I can't", ())  # fmt: skip


def test_a_spoken_form_is_for_the_whole_word():
    (line,) = render(ss.Line(speaker="a", text="Gate 4 at 4:30.", spoken={"4": "for"})).annotation.speech  # fmt: skip
    assert line.spoken == "Gate for at four thirty."


@pytest.mark.parametrize("is_measured", [True, False], ids=["measured", "as release 2 stored it"])
def test_a_caption_has_both_speakers_with_the_words_that_can_be_heard(is_measured):
    scene = case("caption_drops_line").annotation
    if not is_measured:
        sources = [source.model_copy(update={"masked_words": None}) for source in scene.sources]
        scene = scene.model_copy(update={"sources": sources})
    assert min(line.audibility_db for line in scene.speech) < 0
    dense = ss.caption(scene, "dense", 0)
    assert "two voices" in ss.caption(scene) and "…" in dense
    assert "I was going to say that we really ought to leave" in dense
    assert "until the very end of the evening and that is final." in dense


def test_two_lines_that_cover_each_other_are_still_two_voices():
    text = "One two three four five six seven eight nine."
    scene = render(ss.Line(speaker="a", text=text, at_s=0.5), ss.Line(speaker="b", text=text, at_s=0.5, level_db=-4))  # fmt: skip
    assert "two voices" in ss.caption(scene.annotation)
    assert "says something that cannot be made out" in ss.caption(scene.annotation, "dense", 0)


def clear_share(line, scene):
    others = [s for s in scene.speech + scene.events if s is not line and s.level_lufs > line.level_lufs - 10]  # fmt: skip
    is_clear = (not any(s.start < w.end and s.end > w.start for s in others) for w in line.words)
    return sum(is_clear) / len(line.words)


@pytest.mark.slow
def test_no_built_in_caption_omits_a_speaker_or_a_line_that_is_mostly_in_the_clear():
    for scene in (own for s in ss.stream_scenes("all", n=100, tts=HUM) for own in annotations(s)):
        clear = [line for line in scene.speech if clear_share(line, scene) > 0.5]
        dense, short = ss.caption(scene, "dense", 0), ss.caption(scene, "short", 0)
        for line in clear:
            assert re.search(rf"From {line.start / 16000:.1f} to [\d.]+ s, [^“.]* says “", dense)
        count = ("one", "two", "three", "four").index(re.search(r"(\w+) voice", short)[1]) + 1
        assert count >= len({line.speaker for line in clear})


def test_a_probe_has_one_true_choice():
    for seed in range(6):
        scene = case("probe_two_true", mic="binaural", items={"probes": True}, seed=seed)
        near, far = sorted({item.answer for item in scene.items if item.family == "probe_events"}, key=lambda x: "wall" in x)  # fmt: skip
        assert "through a wall" in far
        notes = [set(re.search(r"\((.*)\)", text)[1].split(", ")) for text in (near, far)]
        assert not notes[0] <= notes[1]


@pytest.mark.parametrize(
    ("change", "usual"),
    [({"muffled": True}, "not muffled"), ({"path": "recedes", "duration_s": 3}, "staying in one place")],
)  # fmt: skip
def test_a_probe_names_the_usual_manner_that_the_other_version_lacks(change, usual):
    script = quartet(lambda v: [ss.Sound(label="dog", **(change if v == "y" else {}))], **ROOM)
    items = ss.render_scene(script, tts=HUM, items={"probes": True, "keep_masked": True}).items
    plain = {item.answer for item in items if item.varied == {"events": "x"}}
    assert len(plain) == 1 and usual in plain.pop()


def rationales_by_value(scene):
    return {
        item.varied["events"]: ss.rationale(item, annotations(scene), 0) for item in scene.items
    }


def test_a_rationale_in_a_measured_room_gives_the_direction_of_travel():
    texts = rationales_by_value(case("irs_path", room={"irs": CASES / "labels/irs"}))
    assert "coming closer" in texts["x"] and "moving away" in texts["y"]


@pytest.mark.parametrize(
    ("key", "values", "facts"),
    [("level_db", (6, -4), ("is loud", "is quiet")), ("distance_m", (0.5, 2.4), ("0.5 m", "2.4 m"))],
)  # fmt: skip
def test_a_rationale_gives_a_deciding_level_or_distance(key, values, facts):
    script = quartet(lambda v: [ss.Sound(label="dog", max_s=1, **{key: values[v == "y"]})], **ROOM)
    texts = rationales_by_value(ss.render_scene(script, tts=HUM))
    assert facts[0] in texts["x"] and facts[1] in texts["y"]


def test_a_rationale_gives_a_deciding_order():
    texts = rationales_by_value(case("overlap_order"))
    assert re.search(r"begins before the \w+ of .*glass", texts["x"], re.I)
    assert re.search(r"begins after the \w+ of .*glass", texts["y"], re.I)


class Polyglot(Hum):
    def __init__(self, language):
        self.language = lambda voice: language


def asked(tmp_path, language, cast="{a: x, b: y}", ask="¿Qué hará <a>?", more="", **options):
    (tmp_path / "r.yaml").write_text(f"""
{f"language: {language}" if language else ""}
scenarios:
  s:
    cast: {cast}
    vary: {{w: [one, two], v: [x, y]}}
    {more}
    cues: [a: {{one: Uno., two: Dos.}}, sound: {{x: dog, y: cow}}, b: Vale.]
    questions:
      - {{task: entity, ask: "{ask}", answers: {{one: {{x: <b>, y: B}}, two: {{x: C, y: D}}}}}}
""", encoding="utf-8")  # fmt: skip
    return ss.stream_scenes(tmp_path / "r.yaml", tts=Polyglot(language or "en"), **options)[0].items[0]  # fmt: skip


@pytest.mark.filterwarnings("error::scenescape.common.notices.Notice")
@pytest.mark.parametrize("language", ["es", "es-419", "de", "fr", "it", "pt", "nl"])
def test_speakers_are_named_in_the_recipes_language(language, tmp_path):
    item = asked(tmp_path, language)
    assert "speaker" not in f"{item.question} {item.choices}"
    if language.startswith("es"):
        assert item.question == "¿Qué hará la primera persona?" and "La segunda persona" in item.choices  # fmt: skip


@pytest.mark.filterwarnings("error::scenescape.common.notices.Notice")
def test_a_recipe_may_name_its_speakers_itself(tmp_path):
    item = asked(tmp_path, "pl", "{a: {called: pierwsza osoba}, b: {called: druga osoba}}", "Co zrobi <a>?")  # fmt: skip
    assert item.question == "Co zrobi pierwsza osoba?"


@pytest.mark.parametrize(
    ("language", "given", "notice"),
    [
        ("pl", {}, "unless each has `called`"),
        (None, {}, "does not look English"),
        ("es", {"items": {"probes": True}}, "items.probes"),
        ("es", {"more": "slots: {pet: {sounds: [cat]}}", "ask": "¿Y {pet}?"}, "English names of sounds"),
        ("es", {"more": "facts: [family: inventory]"}, "the inventory question"),
    ],
)  # fmt: skip
def test_english_never_appears_in_silence(language, given, notice, tmp_path):
    with pytest.warns(Notice) as notices:
        asked(tmp_path, language, **given)
    assert any(notice in str(own.message) for own in notices)
