"""The real model. SCENESCAPE_TEST_KOKORO names a folder that has its `voices/`."""

import os
from unittest.mock import patch

import numpy as np
import pytest
from helpers import call, refusal

import scenescape as ss
from scenescape.options import TtsOptions
from scenescape.speech.casting import cast_voices
from scenescape.speech.kokoro import VOICES, Kokoro

FOLDER = os.environ.get("SCENESCAPE_TEST_KOKORO")


@pytest.mark.skipif(not FOLDER, reason="needs Kokoro's voices")
@pytest.mark.slow
def test_kokoro_speaks_repeatably_with_word_times():
    engine = Kokoro(TtsOptions(model=FOLDER))
    assert len({engine.fingerprint(voice) for voice in engine.voices()}) == 131
    words = ["Hello,", "Martin."]
    first, again, other = (engine.speak(words, v, 1.0, 0) for v in ("af_heart", "af_heart", "bm_george"))  # fmt: skip
    assert np.array_equal(first.samples, again.samples)
    for speech in (first, other):
        energy = speech.samples**2
        assert sum(energy[a:b].sum() for a, b in speech.spans) > 0.85 * energy.sum()
        assert sum(b - a for a, b in speech.spans) < 0.8 * len(energy)


def test_bad_voices_and_folders_are_named(tmp_path):
    assert len(VOICES) == 28
    with pytest.raises(ss.ScenescapeError, match="Did you mean 'af_heart'"):
        Kokoro(TtsOptions()).fingerprint("af_hart")
    with pytest.raises(ss.ScenescapeError, match="gone is not a folder"):
        Kokoro(TtsOptions(model=tmp_path / "gone"))


@pytest.mark.skipif(not FOLDER, reason="needs Kokoro's voices")
@pytest.mark.slow
def test_a_blend_is_a_voice_of_its_own_and_is_annotated(tmp_path):
    def said_by(voice):
        script = ss.Script(cues=[ss.Line(speaker="a", text="Good morning.")])
        return ss.render_scene(script, tts={"name": "kokoro", "model": FOLDER, "voices": [voice]})

    blend, parent = said_by("bm_george+bm_lewis"), said_by("bm_george")
    assert blend.annotation.speech[0].blended_from == {"bm_george": 0.5, "bm_lewis": 0.5}
    assert parent.annotation.speech[0].blended_from == {}
    assert not np.array_equal(blend.audio, parent.audio)
    ss.save_dataset([blend], tmp_path).render("scene_00000")


def test_two_speakers_in_a_scene_share_no_part_of_a_voice():
    engine, speakers = Kokoro(TtsOptions()), [ss.Speaker(id=name) for name in "abc"]
    for seed in range(100):
        parts = [
            part
            for voice, *_ in cast_voices(speakers, engine, seed).values()
            for part in voice.split("+")
        ]
        assert len(parts) == len(set(parts))


@pytest.mark.parametrize(
    ("arguments", "library", "tts"),
    [
        ([], "extended", "kokoro"),
        (["tts=piper"], "extended", "piper"),
        (["library=starter", "tts.model=."], "starter", "kokoro"),
    ],
)
def test_the_full_preset_gives_what_was_not_chosen(arguments, library, tts):
    with patch("scenescape.build.run.build", side_effect=ss.ScenescapeError("seen")) as build:
        refusal(call("generate", "preset=full", *arguments))
    options = build.call_args[0][0]
    assert (options.library, options.tts.name) == ((library,), tts)


@pytest.mark.skipif(not FOLDER, reason="needs Kokoro's voices")
@pytest.mark.parametrize(
    ("language", "text", "words"), [("es", "¿Dónde está la 12?", 4), ("hi", "नमस्ते दुनिया", 2)]
)
@pytest.mark.slow
def test_other_languages_get_their_own_voices(language, text, words):
    script = ss.Script(cues=[ss.Line(speaker="a", text=text)], language=language)
    (line,) = ss.render_scene(script, tts={"name": "kokoro", "model": FOLDER}).annotation.speech
    assert line.voice[0] == language[0]
    assert len(line.words) == words
    assert all(word.end - word.start > 800 for word in line.words)
