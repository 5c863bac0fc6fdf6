import json
import re
from pathlib import Path

import pytest
from helpers import HUM, Hum, render, run, succeed
from hypothesis import given, settings
from hypothesis import strategies as st

import scenescape as ss
from scenescape import ScenescapeError
from scenescape.common.notices import Notice
from scenescape.speech.text import SENTENCE_WORDS, read, sentences, spoken_form


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("It's $3.50.", "It's three dollars fifty."),
        ("£1 or £0.20 or €2.05", "one pound or twenty pence or two euros and five cents"),
        ("$2.5 million", "two point five million dollars"),
        ("At 10:30, 9:05 or 7:00", "At ten thirty, nine oh five or seven o'clock"),
        ("Come at 5pm. Or 6:15 a.m. tomorrow", "Come at five P M. Or six fifteen A M tomorrow"),
        ("the 21st and the 2nd", "the twenty first and the second"),
        ("Dr. Patel lives on Elm St. near St. Mary's", "Doctor Patel lives on Elm Street near Saint Mary's"),
        ("Mr. and Mrs. Lee", "Mister and Missus Lee"),
        ("1,200 people in 1984", "one thousand two hundred people in nineteen eighty four"),
        ("agent 007, 50% off, -3 °C", "agent zero zero seven, fifty percent off, minus three degrees Celsius"),
        ("5 km in the 90s", "five kilometres in the nineties"),
        ("see https://example.org/a-b.", "see example dot org slash a dash b."),
        ("www.example.com", "W W W dot example dot com"),
        ('She said "café" — naïve, well-known...', "She said café, naïve, well known,"),
        ("It sold for £1.5m, not £20k.", "It sold for one point five million pounds, not twenty thousand pounds."),
        ("My balance is -$30.", "My balance is minus thirty dollars."),
        ("Allow 10-15 minutes. Add 1/2 a cup.", "Allow ten to fifteen minutes. Add half a cup."),
        ("Ring me on 555-0142.", "Ring me on five five five, zero one four two."),
        ("Built in 1348.", "Built in thirteen forty eight."),
        ("Tell Maya Dr. Lane is here.", "Tell Maya Doctor Lane is here."),
        ("We met on Upper St John Street.", "We met on Upper Saint John Street."),
        ("Henry VIII died long before World War II.", "Henry the eighth died long before World War two."),
        ("Tell Charles I said hello.", "Tell Charles I said hello."),
        ("No. 5 & no more", "number five and no more"),
    ],
)  # fmt: skip
def test_text_is_read_as_a_person_would(written, spoken):
    assert spoken_form(written) == spoken


def test_a_title_does_not_end_a_sentence():
    assert [len(sentence) for sentence in sentences("Ask Dr. Lee. She knows!")] == [3, 2]


def test_words_point_back_to_their_characters():
    text = "Pay $3.50 now"
    assert [text[t.start : t.end] for t in sentences(text)[0]] == ["Pay", *["$3.50"] * 3, "now"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("nice 😀", "GRINNING FACE"),
        ("a {brace}", "LEFT CURLY BRACKET"),
        ("${oc.env:HOME}", "DOLLAR SIGN"),
        ("你好", "CJK"),
        ("...", "no words"),
        ("a" * 100, "letters long"),
        ("go " * 3000, "words long"),
    ],
)
def test_what_cannot_be_spoken_is_refused_by_name(text, named):
    with pytest.raises(ScenescapeError, match=named):
        sentences(text)


def test_a_long_sentence_is_spoken_whole_in_parts():
    parts = sentences("word " * 500)
    assert sum(map(len, parts)) == 500
    assert max(map(len, parts)) <= SENTENCE_WORDS


@given(st.text(max_size=40) | st.text("0123456789$£.,:-%sthpm/@ ", max_size=30))
def test_any_text_is_spoken_without_digits_or_refused(text):
    try:
        spoken = spoken_form(text)
    except ScenescapeError:
        return
    assert spoken
    assert not any(character.isdigit() for character in spoken)


def test_lines_as_people_type_them_are_spoken_as_people_say_them():
    """The lines and their readings are model-labelled, by a model that had not seen the rules."""

    def letters(text):
        return re.sub("[^a-z]", "", text.lower())

    lines = Path(__file__).with_name("data").joinpath("typed_lines.jsonl").read_text("utf-8")
    for row in map(json.loads, lines.splitlines()):
        assert letters(spoken_form(row["written"])) in map(letters, row["spoken"]), row["written"]


AMOUNTS = st.from_regex(
    r"([-+]?[$£€]?|[$£€]-)[0-9]{1,7}([.,:/-][0-9]{1,4}){0,2}(k|m|bn|%|€|p|kg|am|th)?",
    fullmatch=True,
)


@settings(max_examples=600)
@given(AMOUNTS, st.sampled_from(["It was {}.", "Call {} now", "in {} or so", "{}"]), st.data())
def test_no_digit_sign_or_currency_mark_is_lost_silently(amount, frame, data):
    """Without the one, or with another in its place, the line is read otherwise."""

    def reading(written):
        try:
            found, doubts = read(frame.format(written))
        except ScenescapeError:
            return None
        return None if doubts else [token.word for sentence in found for token in sentence]

    at = data.draw(
        st.sampled_from(
            [i for i, c in enumerate(amount) if c.isdigit() or c in "$£€+" or (c, i) == ("-", 0)]
        )
    )
    other = (
        {"$": "£", "£": "€", "€": "$", "+": "", "-": ""}.get(amount[at])
        if not amount[at].isdigit()
        else str(int(amount[at]) % 9 + 1)
    )
    assert reading(amount) is None or reading(amount) != reading(
        amount[:at] + other + amount[at + 1 :]
    )


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("¿Dónde está la habitación 12?", "does not look like English"),
        ("Due on 03/04/2025.", "the third of April"),
        ("It went 10m in all.", "ten metres"),
        ("Well *sighs* fine.", "'*' is not spoken"),
    ],
)
def test_a_guess_or_a_dropped_character_gets_a_notice_that_names_the_line(text, doubt):
    with pytest.warns(Notice) as notices:
        sentences(text)
    assert text in str(notices[0].message)
    assert doubt in str(notices[0].message)


@pytest.mark.slow
def test_the_command_shows_a_notice_once_from_any_worker(tmp_path):
    (tmp_path / "r.yaml").write_text(
        "cast: {a: x}\nscenarios: {s: {cues: [a: Due on 03/04/2025.]}}"
    )
    result = run("generate", "recipe=r.yaml", f"tts={HUM}", "n=4", "workers=2", cwd=tmp_path)
    assert result.stderr.count("Note: in the line 'Due on 03/04/2025.'") == 1


@pytest.mark.parametrize(
    "spoken",
    [
        "Maya is due on March the fourth.",
        "Well, Maya is due on March the fourth.",
        {"03/04": "March the fourth"},
    ],
)
def test_an_author_can_give_a_lines_spoken_form(spoken, recwarn):
    cue = ss.Line(
        speaker="a", text="Maya is due on 03/04.", spoken=spoken, entities={"Maya": "person"}
    )
    (line,) = render(cue).annotation.speech
    assert line.text == cue.text
    assert line.spoken == (
        spoken if isinstance(spoken, str) else "Maya is due on March the fourth."
    )
    assert "Maya" in line.entities[0].spoken
    assert not recwarn.list


def test_an_author_can_give_a_slots_spoken_form(tmp_path):
    (tmp_path / "r.yaml").write_text("""
cast: {a: x}
scenarios:
  s:
    slots: {who: {entity: person, values: [{text: Cholmondeley, spoken: Chum lee}]}}
    cues: [a: "Ask  {who} for £5."]
""")
    dataset = ss.build_dataset(tmp_path / "r.yaml", tmp_path / "d", n=1, tts=HUM)
    (line,) = next(dataset.annotations()).speech
    assert line.spoken == "Ask Chum lee for five pounds."
    assert [(e.text, e.spoken) for e in line.entities] == [("Cholmondeley", "Chum lee")]
    succeed("verify", f"dataset={dataset.path}", f"tts={HUM}")


class Polyglot(Hum):
    def voices(self):
        return dict.fromkeys(["en", "de", "zh", "hi", "ar"], 1)

    def language(self, voice):
        return voice

    def speak(self, words, voice, speed, seed):
        return super().speak(words, "low", speed, seed)


@pytest.mark.parametrize(
    ("language", "text", "spoken"),
    [
        ("zh", "你好，火车来了。", "你好, 火车来了."),
        ("hi", "नमस्ते दुनिया", "नमस्ते दुनिया"),
        ("ar", "مرحبا، كيف حالك؟", "مرحبا, كيف حالك?"),
        ("de-DE", "Das kostet 5 €.", "Das kostet fünf Euro."),
        ("de", "z. B. am 3. Mai", "zum Beispiel am dritten Mai"),
        ("de", "Es sind -1.200,5 Meter.", "Es sind minus eintausendzweihundert Komma fünf Meter."),
    ],
)
def test_a_language_picks_the_voice_and_the_reading(language, text, spoken):
    script = ss.Script(cues=[ss.Line(speaker="a", text=text)], language=language)
    (line,) = ss.render_scene(script, tts=Polyglot).annotation.speech
    assert (line.voice, line.language, line.spoken) == (language[:2], language, spoken)


def test_a_language_with_no_voice_is_refused():
    script = ss.Script(
        cues=[ss.Line(speaker="a", text="Hei")], speakers=[ss.Speaker(id="a", language="fi")]
    )
    with pytest.raises(ScenescapeError, match="0 voices for fi"):
        ss.render_scene(script, tts=Polyglot)
