"""The real library, on tiny checkpoints with random weights."""

import json

import numpy as np
import pytest
from helpers import tone, tree, write_clip

import scenescape as ss
from scenescape.options import TtsOptions
from scenescape.speech.coqui import Coqui

pytest.importorskip("TTS")
WORDS = ["Hello", "there,", "Martin."]
TINY = {
    "hidden_channels": 16,
    "hidden_channels_ffn_text_encoder": 16,
    "num_layers_text_encoder": 1,
    "num_layers_posterior_encoder": 1,
    "num_layers_flow": 1,
    "upsample_initial_channel_decoder": 32,
    "init_discriminator": False,
    "length_scale": 3.0,
}


def save(folder, config, model_class):
    import torch

    torch.manual_seed(0)
    config.save_json(folder / "config.json")
    torch.save({"model": model_class(config).state_dict()}, folder / "model.pth")
    return folder


def vits(folder, **arguments):
    from TTS.tts.configs.vits_config import VitsConfig
    from TTS.tts.models.vits import Vits, VitsArgs

    config = VitsConfig(model_args=VitsArgs(**TINY, **arguments), text_cleaner="english_cleaners")
    return save(folder, config, Vits)


@pytest.fixture(scope="module")
def duo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("duo")
    (folder / "speakers.json").write_text(json.dumps({"ann": 0, "bob": 1}))
    speakers = {"speakers_file": str(folder / "speakers.json")}
    return vits(folder, use_speaker_embedding=True, speaker_embedding_channels=8, **speakers)


def test_speakers_seeds_speed_and_durations(duo):
    import torch

    engine = Coqui(TtsOptions(name="coqui", model=duo))
    assert list(engine.voices()) == ["ann", "bob"]
    state = torch.get_rng_state()
    first = engine.speak(WORDS, "ann", 1.0, 1)
    assert torch.equal(state, torch.get_rng_state())
    assert np.array_equal(first.samples, engine.speak(WORDS, "ann", 1.0, 1).samples)
    assert not np.array_equal(first.samples, engine.speak(WORDS, "ann", 1.0, 2).samples)
    assert not np.array_equal(first.samples, engine.speak(WORDS, "bob", 1.0, 1).samples)
    assert len(engine.speak(WORDS, "ann", 2.0, 1).samples) < 0.8 * len(first.samples)
    assert first.timing == "durations"
    assert all(edge % 256 == 0 for span in first.spans for edge in span)
    assert first.spans[-1][1] > 0.7 * len(first.samples)
    with pytest.raises(ss.ScenescapeError, match="Did you mean 'bob'"):
        engine.fingerprint("bobb")


def test_a_dataset_is_the_same_from_a_cold_cache_with_workers(duo, tmp_path, monkeypatch):
    def talk(rng):
        lines = [ss.Line(speaker=who, text=f"Take {rng.integers(9)}.") for who in "ab"]
        return ss.Script(cues=lines)

    for workers in (1, 2):
        monkeypatch.setenv("SCENESCAPE_CACHE", str(tmp_path / f"cache{workers}"))
        options = {"n": 2, "workers": workers, "tts": {"name": "coqui", "model": duo / "model.pth"}}
        dataset = ss.build_dataset(talk, tmp_path / str(workers), **options)
    assert tree(tmp_path / "1") == tree(tmp_path / "2")
    assert {line.voice for line in next(dataset.annotations()).speech} == {"ann", "bob"}


def test_a_model_without_durations_is_force_aligned(tmp_path):
    from TTS.tts.configs.glow_tts_config import GlowTTSConfig
    from TTS.tts.models.glow_tts import GlowTTS

    config = GlowTTSConfig(num_flow_blocks_dec=1, length_scale=1.0, text_cleaner="english_cleaners")
    config.audio.griffin_lim_iters = 10
    config.audio.hop_length, config.audio.win_length, config.audio.fft_size = 1024, 2048, 2048
    script = ss.Script(cues=[ss.Line(speaker="a", text="Hello there.")])
    options = {"name": "coqui", "model": save(tmp_path, config, GlowTTS)}
    line = ss.render_scene(script, tts=options).annotation.speech[0]
    assert (line.word_timing, len(line.words)) == ("forced_alignment", 2)


def test_reference_clips_are_cloned(duo, tmp_path):
    import torch
    from TTS.encoder.configs.speaker_encoder_config import SpeakerEncoderConfig
    from TTS.encoder.utils.generic_utils import setup_encoder_model

    encoder = SpeakerEncoderConfig(
        num_loader_workers=0, num_classes_in_batch=2, num_utter_per_class=2
    )
    encoder.model_params |= {"proj_dim": 8, "lstm_dim": 8, "num_lstm_layers": 1}
    encoder.save_json(tmp_path / "encoder.json")
    torch.save({"model": setup_encoder_model(encoder).state_dict()}, tmp_path / "encoder.pth")
    known = {name: {"name": name, "embedding": [0.1] * 8} for name in ("ann", "bob")}
    (tmp_path / "vectors.json").write_text(json.dumps(known))
    model = vits(
        tmp_path,
        use_d_vector_file=True,
        d_vector_file=[str(tmp_path / "vectors.json")],
        d_vector_dim=8,
        speaker_encoder_model_path=str(tmp_path / "encoder.pth"),
        speaker_encoder_config_path=str(tmp_path / "encoder.json"),
    )
    clips = [write_clip(tmp_path / f"{hz}.wav", tone(3, hertz=hz)) for hz in (200, 2000)]
    engine = Coqui(TtsOptions(name="coqui", model=model, references=clips))
    assert len({engine.fingerprint(voice) for voice in engine.voices()}) == 2
    low, high = (engine.speak(WORDS, voice, 1.0, 0).samples for voice in engine.voices())
    assert not np.array_equal(low, high)
    with pytest.raises(ss.ScenescapeError, match="cannot clone"):
        Coqui(TtsOptions(name="coqui", model=duo, references=clips)).fingerprint("200.wav")


def test_a_licence_is_never_accepted_for_the_user(tmp_path, monkeypatch):
    monkeypatch.setenv("TTS_HOME", str(tmp_path))
    monkeypatch.delenv("COQUI_TOS_AGREED", raising=False)
    with pytest.raises(ss.ScenescapeError, match="only you can accept"):
        Coqui(
            TtsOptions(name="coqui", model="tts_models/multilingual/multi-dataset/xtts_v2")
        ).voices()
    assert not list(tmp_path.rglob("tos_agreed.txt"))


def test_an_unknown_model_or_device_is_named(duo):
    with pytest.raises(ss.ScenescapeError, match="Did you mean 'tts_models/en/vctk/vits'"):
        Coqui(TtsOptions(name="coqui", model="tts_models/en/vctk/vit")).voices()
    with pytest.raises(ss.ScenescapeError, match=r"tts\.device=abacus"):
        Coqui(TtsOptions(name="coqui", model=duo, device="abacus")).voices()
