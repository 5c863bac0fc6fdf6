"""These run the real voice."""

import json
from types import SimpleNamespace

import numpy as np
import onnx
import pytest

import scenescape as ss
from scenescape.options import TtsOptions
from scenescape.speech import piper as piper_module
from scenescape.speech.graphs import SeededGraph
from scenescape.speech.phonemes import phonemise, word_spans
from scenescape.speech.piper import Piper, _open_model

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


def test_awkward_lines_are_spoken():
    text = 'Zoë said "naïve", so see https://example.org/a-b or mail jo@example.org.'
    script = ss.Script(cues=[ss.Line(speaker="a", text=text)])
    line = ss.render_scene(script, tts={"voices": [VOICE]}).annotation.speech[0]
    assert line.text == text
    assert "example dot org slash" in line.spoken
    assert all(word.end - word.start > 160 for word in line.words)


def test_a_multi_speaker_voice_by_path_casts_each_speaker(tmp_path):
    """The real voice, given a speaker input that scales its output."""
    path, config = _open_model(VOICE).path, _open_model(VOICE).config
    model = onnx.load(path)
    graph, make = model.graph, onnx.helper.make_node
    for tensor in graph.initializer:
        tensor.name = "unused" if tensor.name == "sid" else tensor.name
    for node in graph.node:
        node.input[:] = ["unused" if name == "sid" else name for name in node.input]
    graph.input.append(onnx.helper.make_tensor_value_info("sid", onnx.TensorProto.INT64, [1]))
    graph.node.append(make("Cast", ["sid"], ["sign"], to=onnx.TensorProto.FLOAT))
    graph.node.append(make("Mul", [graph.output[0].name, "sign"], ["scaled"]))
    graph.output[0].name = "scaled"
    onnx.save(model, tmp_path / "duo.onnx")
    settings = config | {"num_speakers": 2, "speaker_id_map": {"ann": 1, "bob": 2}}
    (tmp_path / "duo.onnx.json").write_text(json.dumps(settings))
    engine = Piper(TtsOptions(voices=[tmp_path / "duo.onnx"]))
    ann, bob = (engine.speak(["Hello."], voice, 1.0, 0).samples for voice in engine.voices())
    assert list(engine.voices()) == ["duo.onnx#ann", "duo.onnx#bob"]
    assert np.array_equal(2 * ann, bob)
    with pytest.raises(ss.ScenescapeError, match="Did you mean 'bob'"):
        engine.fingerprint("duo.onnx#bobb")


def with_settings(folder, **changes):
    """The real model's weights, under other settings."""
    (folder / "v.onnx").symlink_to(_open_model(VOICE).path)
    (folder / "v.onnx.json").write_text(json.dumps(_open_model(VOICE).config | changes))
    return {"voices": [folder / "v.onnx"]}


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("cmn", "你好，火车来了。"),
        ("hi", "नमस्ते दुनिया"),
        ("ar", "مرحبا، كيف حالك؟"),
        ("de", "Das kostet 5 €."),
    ],
)
def test_other_scripts_reach_the_model_as_phonemes(language, text, tmp_path):
    tts = with_settings(tmp_path, espeak={"voice": language})
    (line,) = ss.render_scene(
        ss.Script(cues=[ss.Line(speaker="a", text=text)]), tts=tts
    ).annotation.speech
    assert line.language == language
    assert all(word.end - word.start > 800 for word in line.words)


def test_a_text_voice_gets_decomposed_letters_and_a_lone_speaker_no_id(tmp_path, monkeypatch):
    table = {symbol: [number] for number, symbol in enumerate("_^$ cafe\u0301")}
    tts = with_settings(
        tmp_path, phoneme_type="text", phoneme_id_map=table, speaker_id_map={"only": 0}
    )
    fed, run = {}, SeededGraph.run
    monkeypatch.setattr(
        SeededGraph,
        "run",
        lambda graph, inputs, seed: fed.update(inputs) or run(graph, inputs, seed),
    )
    Piper(TtsOptions(**tts)).speak(["café"], "v.onnx", 1.0, 0)
    assert [number for number in fed["input"][0] if number > 2] == [4, 5, 6, 7, 8]
    assert "sid" not in fed


def test_a_hum_is_not_spelt_out():
    assert "".join(phonemise("Mm-hm, yes.", "en-us")).startswith("əmhˈəm, j")


def test_many_voices_are_each_loaded_once_while_they_fit(monkeypatch):
    loads = []
    monkeypatch.setattr(piper_module, "SeededGraph", lambda path, durations: loads.append(path) or SimpleNamespace(size=1))  # fmt: skip
    monkeypatch.setattr(
        piper_module, "_GRAPHS", type(piper_module._GRAPHS)(12, lambda graph: graph.size)
    )
    for name in list("abcdefghijkl") * 3:
        piper_module._graph(name, name)
    assert len(loads) == 12
    with pytest.warns(match="do not all fit"):
        piper_module._graph("m", "m")
