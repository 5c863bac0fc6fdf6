"""The real model. SCENESCAPE_TEST_KOKORO names a folder that has its `voices/`."""

import os

import numpy as np
import pytest

import scenescape as ss
from scenescape.options import TtsOptions
from scenescape.speech.kokoro import VOICES, Kokoro

FOLDER = os.environ.get("SCENESCAPE_TEST_KOKORO")


@pytest.mark.skipif(not FOLDER, reason="needs Kokoro's voices")
def test_kokoro_speaks_repeatably_with_word_times():
    engine = Kokoro(TtsOptions(model=FOLDER))
    assert len({engine.fingerprint(voice) for voice in engine.voices()}) == 28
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
