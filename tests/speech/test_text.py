import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenescape import ScenescapeError
from scenescape.speech.text import SENTENCE_WORDS, sentences, spoken_form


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
