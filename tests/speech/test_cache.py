import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from helpers import Hum

import scenescape as ss
from scenescape.speech import cache
from scenescape.speech.cache import Voice, speak_cached


class Counting(Hum):
    calls = 0

    def speak(self, *arguments):
        self.calls += 1
        time.sleep(0.05)
        return super().speak(*arguments)


@pytest.fixture(autouse=True)
def cold(tmp_path, monkeypatch):
    monkeypatch.setenv("SCENESCAPE_CACHE", str(tmp_path))


def test_a_sentence_is_spoken_once_however_many_ask_at_once():
    engine = Counting()
    with ThreadPoolExecutor(4) as pool:
        results = list(
            pool.map(lambda _: speak_cached(Voice.of(engine, "low"), ["hi"], 1), range(4))
        )
    assert engine.calls == 1
    assert all(np.array_equal(result.samples, results[0].samples) for result in results)


def test_a_damaged_entry_is_spoken_again(tmp_path):
    engine = Counting()
    first = speak_cached(Voice.of(engine, "low"), ["hi"], 1)
    (entry,) = (path for path in tmp_path.glob("speech/*/*") if not path.suffix)
    entry.write_bytes(entry.read_bytes()[:-100])
    assert np.array_equal(speak_cached(Voice.of(engine, "low"), ["hi"], 1).samples, first.samples)
    assert engine.calls == 2


def test_a_line_is_the_same_from_a_cold_cache_and_a_warm_one():
    script = ss.Script(cues=[ss.Line(speaker="a", text="Hello there. Goodbye.")])
    cold, warm = (ss.render_scene(script, tts=Hum, sample_rate=22050) for _ in range(2))
    assert np.array_equal(cold.audio, warm.audio)
    assert cold.annotation == warm.annotation


def test_an_engine_that_miscounts_words_is_named():
    class Careless(Hum):
        def speak(self, words, *arguments):
            return super().speak(words[1:], *arguments)

    with pytest.raises(ss.ScenescapeError, match=r"Careless gave 1 word spans for 2 words"):
        speak_cached(Voice.of(Careless(), "low"), ["hi", "there"], 1)


@pytest.mark.slow
def test_the_cache_keeps_to_its_limit_by_dropping_what_was_used_longest_ago(tmp_path, monkeypatch):
    monkeypatch.setenv("SCENESCAPE_CACHE", str(tmp_path))
    monkeypatch.setenv("SCENESCAPE_SPEECH_CACHE_MB", "8")
    voice = cache.Voice.of(Hum(), "low")
    favourite = cache._entry(voice, cache._sentence(voice, ["Again."], 1.0))
    cache.speak_cached(voice, ["Again."], 1.0)
    for number in range(2000):
        cache.speak_cached(voice, [f"{number:04}"], 1.0)
        assert favourite.exists()
        cache.speak_cached(voice, ["Again."], 1.0)
    assert 4e6 < sum(path.stat().st_size for path in tmp_path.glob("speech/*/*")) <= 8e6
