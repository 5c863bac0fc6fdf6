"""Dates, codes and directions in several languages, and the rules of older datasets."""

import json
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenescape import ScenescapeError
from scenescape.speech.text import read

TYPED = Path(__file__).with_name("data") / "typed_german_and_french.jsonl"


def said(text, language, **revision):
    sentences, doubts = read(text, language, **revision)
    return " ".join(token.word for sentence in sentences for token in sentence), doubts


@pytest.mark.parametrize(
    ("language", "written", "spoken"),
    [
        ("de", "am 17.11.2025", "am siebzehnten November zweitausendfünfundzwanzig"),
        ("de", "um 8.15 Uhr", "um acht Uhr fünfzehn"),
        ("de", "1987 geboren", "neunzehnhundertsiebenundachtzig geboren"),
        ("de", "in der 3. Etage", "in der dritten Etage"),
        ("de", "12 000 Einwohner", "zwölftausend Einwohner"),
        ("fr", "au 3e étage", "au troisième étage"),
        ("fr", "12 000 habitants", "douze mille habitants"),
        ("fr", "le 01/05/2026 à 8h15", "le premier mai deux mille vingt-six à huit heures quinze"),
        ("es", "12 000 personas", "doce mil personas"),
        ("en", "shop.example.org", "shop dot example dot org"),
        ("en", "202.555.0147", "two zero two five five five zero one four seven"),
        ("en", "Dayton, OH 45402", "Dayton OH four five four zero two"),
        ("en", "1/3rd of the milk", "a third of the milk"),
        ("en", "2/5ths of it", "two fifths of it"),
        ("en", "9:00 am - 5:30 pm", "nine A M to five thirty P M"),
        ("en", "Mon - Fri", "Monday to Friday"),
    ],
)
def test_it_is_read_as_people_say_it(language, written, spoken):
    assert said(written, language) == (spoken, ())


@pytest.mark.parametrize(
    ("language", "written"),
    [("sw", "watu 12"), ("es", "el 17/11/2025"), ("es", "el 3º piso"), ("nl", "in 1987"), ("it", "alle 8.15"), ("pl", "5 km"), ("sv", "20 %")],
)  # fmt: skip
def test_a_reading_with_no_rule_is_said_to_be_a_guess(language, written):
    assert "which is a guess" in " ".join(said(written, language)[1])


@pytest.mark.parametrize("line", ["(whispering) Come here.", "[laughs] No.", "Well *sighs* fine.", "No. (to the dog) Down!", "I know (laughing) it."])  # fmt: skip
def test_a_stage_direction_gets_a_notice_with_what_to_write(line):
    assert re.search("will be read aloud.*sound: laughter", said(line, "en")[1][0])


def test_an_aside_in_brackets_is_no_direction():
    assert said("My sister (the tall one) is here.", "en")[1] == ()


def test_an_older_revision_reads_as_it_did():
    assert said("au 3e étage", "fr", revision=2)[0] == "au trois e étage"
    assert said("1/3rd", "en", revision=2)[0] == "a third rd"


def test_typed_german_and_french_is_right_or_warns():
    """A language model wrote the lines, with their readings, without seeing the rules."""

    def letters(text):
        return re.sub(r"[\W_]+", "", text.casefold())

    rows, right = [json.loads(line) for line in TYPED.read_text("utf-8").splitlines()], 0
    for row in rows:
        spoken, doubts = said(row["text"], row["language"])
        right += (is_right := letters(spoken) in map(letters, row["right"]))
        assert is_right or doubts, row["text"]
    assert right >= 0.9 * len(rows)


PARTS = "0 00 1 01 12 21 31 100 1987 12000 000 . , : / - % € $ h e er m km ½ ° x II Uhr Mai mai am le +33 §".split()  # noqa: SIM905  # fmt: skip


@settings(max_examples=600)
@given(st.lists(st.sampled_from([*PARTS, " ", " ", " "]), min_size=1, max_size=9), st.sampled_from(["de", "fr", "es", "en"]))  # fmt: skip
def test_no_digits_are_left_and_nothing_crashes(parts, language):
    with suppress(ScenescapeError):
        spoken, doubts = said("".join(parts), language)
        assert doubts or not re.search(r"\d", spoken)
