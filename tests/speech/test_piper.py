"""These run the real voice."""

import numpy as np
import pytest

from scenescape.options import TtsOptions
from scenescape.speech.phonemes import phonemise, word_spans
from scenescape.speech.piper import Piper

VOICE = "en_US-ljspeech-medium"
WORDS = ["It", "was", "in", "the", "middle", "of", "the", "night."]


@pytest.fixture(scope="module")
def piper():
    return Piper(TtsOptions())


def test_the_seed_alone_fixes_the_samples(piper):
    first = piper.speak(WORDS, VOICE, 1.0, seed=1).samples
    other = piper.speak(WORDS, VOICE, 1.0, seed=2).samples
    assert np.array_equal(first, piper.speak(WORDS, VOICE, 1.0, seed=1).samples)
    assert not np.array_equal(first, other)


def test_words_that_espeak_merges_get_their_own_phonemes():
    symbols = phonemise(" ".join(WORDS), "en-us")
    assert symbols.count(" ") < len(WORDS) - 1
    times = [(i, i + 1) for i in range(len(symbols))]
    spans = word_spans(WORDS, symbols, times, lambda word: phonemise(word, "en-us"))
    said = ["".join(symbols[start:end]) for start, end in spans]
    assert said[2:4] == ["ɪn", "ðə"]
    assert said[6:] == ["ðə", "nˈaɪt"]


def test_word_spans_hold_the_sound_and_not_the_pause(piper):
    speech = piper.speak(["Hello,", "Martin,", "goodbye."], VOICE, 1.0, seed=0)
    energy = speech.samples**2
    assert sum(energy[a:b].sum() for a, b in speech.spans) > 0.95 * energy.sum()
    assert sum(b - a for a, b in speech.spans) < 0.95 * len(energy)


def test_speed_shortens_speech(piper):
    slow, fast = (len(piper.speak(WORDS, VOICE, speed, 0).samples) for speed in (0.8, 1.25))
    assert slow > 1.2 * fast
