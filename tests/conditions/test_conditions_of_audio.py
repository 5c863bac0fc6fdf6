"""Channels, noise and spoken questions, measured on the audio that they give."""

import json
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pyloudnorm
import pytest
import soundfile
from helpers import HUM, call, refusal, succeed, tone, tree, write_clip
from scipy.signal import butter, correlate, sosfiltfilt, welch
from scoring_helpers import evaluate

import scenescape as ss
from scenescape.conditions import noises
from scenescape.conditions.channels import through_channel
from scenescape.conditions.options import AskOptions, ChannelOptions
from scenescape.conditions.spoken_questions import talker_for
from scenescape.speech.piper import DEFAULT_VOICES

CODECS = [
    {"name": "phone"}, {"name": "wideband"}, {"name": "opus"}, {"name": "opus", "kbps": 6},
    {"name": "opus", "kbps": 64}, {"name": "mp3"}, {"name": "mp3", "kbps": 8}, {"name": "mp3", "kbps": 192},
]  # fmt: skip


def through(samples, rate=16000, **channel):
    given = samples.astype(np.float32).reshape(len(samples), -1)
    heard = through_channel(given, rate, ChannelOptions(**channel), np.random.default_rng(0))
    assert heard.shape == given.shape
    return heard[:, 0]


def white(seconds, rate=16000):
    return 0.1 * np.random.default_rng(1).standard_normal(seconds * rate)


@pytest.fixture(scope="module")
def scenes():
    return ss.stream_scenes("cafe", n=16, tts=HUM)


@pytest.mark.parametrize("rate", [8000, 16000, 44100])
@pytest.mark.parametrize("channel", CODECS, ids=str)
def test_a_click_comes_out_within_a_millisecond_of_where_it_went_in(channel, rate):
    for at in (rate // 3, 2 * rate - rate // 50):
        click = np.zeros(2 * rate)
        click[at - rate // 4000 : at + rate // 4000 + 1] = 0.8 * np.hanning(2 * (rate // 4000) + 1)
        assert abs(np.abs(through(click, rate, **channel)).argmax() - at) <= rate / 1000


@pytest.mark.parametrize("channel", CODECS, ids=str)
def test_a_long_signal_is_as_well_aligned_at_its_end(channel):
    signal = sosfiltfilt(butter(4, (400, 1500), "band", fs=16000, output="sos"), white(20))
    lags = correlate(through(signal, **channel)[-16000:], signal[-16000:])
    assert abs(lags.argmax() - 15999) <= 8


@pytest.mark.parametrize(
    ("name", "kept", "lost"), [("phone", (400, 3300), (200, 3600)), ("wideband", (150, 6500), (10, 7400))]
)  # fmt: skip
def test_a_telephone_has_its_band(name, kept, lost):
    hertz, before = welch(noise := white(5, 32000), 32000, nperseg=4096)
    gain_db = 10 * np.log10(
        welch(through(noise, 32000, name=name), 32000, nperseg=4096)[1] / before
    )
    assert np.abs(gain_db[(kept[0] < hertz) & (hertz < kept[1])]).max() < 1.5
    assert gain_db[(hertz < lost[0]) | (hertz > lost[1])].max() < -10


@pytest.mark.parametrize(("name", "rates"), [("opus", (8, 24, 96)), ("mp3", (16, 48, 128))])
def test_more_bits_give_less_error(name, rates):
    signal = sosfiltfilt(butter(4, 3000, fs=16000, output="sos"), white(3))
    errors = [np.std(through(signal, name=name, kbps=kbps) - signal) for kbps in rates]
    assert errors[0] > errors[1] > errors[2] > 0


@pytest.mark.parametrize("share", [0.02, 0.1, 0.4])
def test_the_share_of_lost_packets_is_as_asked_and_they_come_in_bursts(share):
    is_lost = ~through(white(20), name="phone", loss=share).reshape(-1, 320).any(axis=1)
    assert is_lost.mean() == pytest.approx(share, abs=0.001)
    assert is_lost.sum() / (np.diff(is_lost.astype(int)) == 1).sum() == pytest.approx(3, abs=0.3)


def test_clipping_is_so_far_under_the_peak():
    assert np.abs(through(tone(), clip_db=12)).max() == pytest.approx(0.4 / 10**0.6, rel=0.001)


@pytest.mark.parametrize("snr_db", [0, 15])
@pytest.mark.parametrize("name", ["steady", "babble", "folder"])
def test_the_signal_to_noise_ratio_is_as_asked(scenes, tmp_path, name, snr_db):
    write_clip(tmp_path / "street noise/a.flac", white(3))
    scene, meter = scenes[0], pyloudnorm.Meter(16000)
    noise = {"name": tmp_path if name == "folder" else name, "snr_db": snr_db}
    added = ss.apply_conditions(scene, noise=noise) - scene.audio
    measured = meter.integrated_loudness(scene.audio) - meter.integrated_loudness(added)
    assert measured == pytest.approx(snr_db, abs=0.2)


def test_babble_has_no_sentence_of_the_scene():
    text = noises._SENTENCES[0]
    scene = ss.render_scene(ss.Script(cues=[ss.Line(speaker="a", text=f"Well. {text}")]), tts=HUM)
    with patch.object(noises, "said", return_value=tone().astype(np.float32)) as said:
        ss.apply_conditions(scene, noise="babble")
    assert {own.args[0] for own in said.call_args_list} == set(noises._SENTENCES) - {text}


def test_two_ears_get_a_diffuse_noise_and_keep_their_sides():
    scene = ss.stream_scenes("spatial", n=1, tts=HUM)[0]
    added = ss.apply_conditions(scene, noise="steady") - scene.audio
    assert abs(np.corrcoef(added.T)[0, 1]) < 0.9
    coded = ss.apply_conditions(scene, channel="wideband")
    assert np.std(coded, axis=0) == pytest.approx(np.std(scene.audio, axis=0), rel=0.1)


def test_a_spoken_question_follows_the_scene_in_a_voice_that_it_lacks(scenes):
    scene = scenes[0]
    item = scene.items[0]
    audio = ss.apply_conditions(scene, item, ask="spoken")
    with_choices = ss.apply_conditions(scene, item, ask={"name": "spoken", "choices": True})
    assert np.abs(audio[: len(scene.audio)] - scene.audio).max() <= 1 / 32768
    assert len(scene.audio) + 2 * 16000 < len(audio) < len(with_choices) - 4 * 16000
    line = scene.annotation.speech[0]
    for count in (1, 2, 3):
        lines = [line.model_copy(update={"voice": voice}) for voice in list(DEFAULT_VOICES)[:count]]
        talker = talker_for(
            item, [scene.annotation.model_copy(update={"sources": lines})], AskOptions()
        )
        assert talker.voice not in {own.voice for own in lines} or (count, talker.pitch) == (
            3,
            0.75,
        )


@pytest.mark.slow
def test_whisper_hears_the_spoken_question_and_its_choices(scenes):
    pytest.importorskip("transformers")
    from scenescape.speech.asr import plain_words, transcribe, word_errors

    scene = scenes[0]
    item = scene.items[0]
    audio = ss.apply_conditions(scene, item, ask={"name": "spoken", "choices": True})
    wanted = plain_words(" ".join([item.question, *(f"Option {a} {x}" for a, x in zip("ABCD", item.choices))]))  # fmt: skip
    heard = plain_words(transcribe(audio[len(scene.audio) :, 0], 16000))
    assert word_errors(wanted, heard) <= 0.2 * len(wanted)


def heard_by_a_model(dataset, out, *options):
    """For each item in turn, its prompt and its file's bytes."""
    heard = []

    def listen(prompt, audio):
        heard.append((prompt, Path(audio).read_bytes()))
        return "A"

    with patch("plugins.listen", listen, create=True):
        scores = evaluate(dataset, out, "model=plugins:listen", "overwrite=true", *options)
    return heard, scores


@pytest.mark.parametrize(
    "options",
    [
        ["channel=phone", "channel.loss=0.1", "channel.clip_db=6"],
        ["channel=opus", "noise=steady", "noise.snr_db=-15"],
        ["channel=mp3", "noise=babble"],
        ["channel=wideband", "ask=spoken", "ask.choices=true"],
    ],
    ids=" ".join,
)
def test_equal_inputs_stay_equal_and_the_same_options_give_the_same_bytes(
    quartets, tmp_path, options
):
    items = quartets.items[:4]
    layer = "speech" if "speech" in items[0].requires else items[0].requires[0]
    first, scores = heard_by_a_model(quartets, tmp_path, "limit=4", f"ablate={layer}", *options)
    kinds = 2 if {"events", "bed"} & set(items[0].requires) else 1
    assert len({audio for _, audio in first}) == kinds
    whole, _ = heard_by_a_model(quartets, tmp_path, "limit=4", *options)
    assert len({audio for _, audio in whole}) == 4
    assert heard_by_a_model(quartets, tmp_path, "limit=4", f"ablate={layer}", *options)[0] == first
    key, value = options[0].split("=")
    assert scores["settings"]["conditions"][key] == value


def test_a_spoken_question_is_not_in_the_prompt(quartets, tmp_path):
    item = quartets.items[0]
    ((prompt, _),), _ = heard_by_a_model(quartets, tmp_path, "limit=1", "ask=spoken")
    assert item.question not in prompt and all(choice in prompt for choice in item.choices)
    ((prompt, _),), _ = heard_by_a_model(quartets, tmp_path, "limit=1", "ask=spoken", "ask.choices=true")  # fmt: skip
    assert not any(text in prompt for text in (item.question, *item.choices))


def test_a_spoken_choices_name_counts_when_read_strictly(quartets, tmp_path, monkeypatch):
    reply = f"Option {quartets.items[0].letter}"
    monkeypatch.setattr("plugins.by_name", lambda prompt, audio: reply, raising=False)
    scores = evaluate(quartets, tmp_path, "model=plugins:by_name", "limit=1", "ask=spoken", "ask.choices=true")  # fmt: skip
    assert scores["accuracy"] == scores["strict_accuracy"] == 1


def test_replies_under_other_conditions_are_not_reused(quartets, tmp_path):
    evaluate(quartets, tmp_path, "model=random", "limit=1", "channel=phone")
    again = call("evaluate", f"dataset={quartets.path}", "model=random", "limit=1", f"out={tmp_path}")  # fmt: skip
    assert "from another model, prompt or audio" in refusal(again)


def test_evidence_under_the_noise_counts_as_masked(quartets, tmp_path):
    shares = [
        evaluate(quartets, tmp_path / str(snr), "model=random", "noise=steady", f"noise.snr_db={snr}")["masked"]
        for snr in (60, -20)
    ]  # fmt: skip
    assert shares == [0, 1]


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return ss.build_dataset("cafe", tmp_path_factory.mktemp("small"), n=1, tts=HUM, workers=1)


def test_the_library_evaluate_and_export_give_the_same_samples(small, tmp_path):
    options = ("channel=opus", "noise=steady")
    succeed("export", f"dataset={small.path}", "format=chat", f"out={tmp_path}/chat", *options)
    row = json.loads((tmp_path / "chat/test.jsonl").read_text().splitlines()[0])
    assert row["audios"] == [str(tmp_path / "chat/audio/cafe_00000.wav")]
    ((_, given),), _ = heard_by_a_model(small, tmp_path / "scores", "limit=1", *options)
    assert Path(row["audios"][0]).read_bytes() == given
    streamed = ss.apply_conditions(ss.stream_scenes("cafe", n=1, tts=HUM)[0], channel="opus", noise="steady")  # fmt: skip
    assert np.abs(soundfile.read(row["audios"][0], always_2d=True)[0] - streamed).max() <= 1 / 32768
    assert json.loads((tmp_path / "chat/conditions.json").read_text())["conditions"]["channel"] == "opus"  # fmt: skip


@pytest.mark.parametrize("name", ["hf", "mmau", "inspect", "lmms_eval", "chat", "quiz", "lhotse", "webdataset"])  # fmt: skip
def test_every_format_with_audio_gets_the_changed_audio(small, tmp_path, name):
    succeed("export", "-m", f"dataset={small.path}", f"format={name}", "channel=phone,mp3", f"out={tmp_path}")  # fmt: skip
    phone, mp3 = (tree(tmp_path / f"channel={own}") for own in ("phone", "mp3"))
    assert not {*phone.values()} & {*tree(small.path / "audio").values()}
    assert any(phone[x] != mp3[x] for x in phone if x.endswith((".wav", ".parquet", ".tar")))


@pytest.mark.parametrize("name", ["mmau", "inspect", "lmms_eval", "chat", "quiz"])
def test_an_export_of_spoken_questions_has_them_only_in_its_audio(small, tmp_path, name):
    succeed("export", f"dataset={small.path}", f"format={name}", "ask=spoken", f"out={tmp_path}")
    lengths = [soundfile.info(path).duration for path in tmp_path.rglob("*.wav")]
    assert len(lengths) == 4 and min(lengths) > small.annotation("cafe_00000").duration_s + 2
    texts = "".join(x.read_text("utf-8") for x in tmp_path.iterdir() if x.is_file())
    assert "spoken at the end" in texts and small.items[0].question[:25] not in texts


@pytest.mark.parametrize(
    ("command", "arguments", "cause"),
    [
        ("evaluate", ["model=random", "channel=phone", "channel.kbps=12"], "needs channel=opus"),
        ("evaluate", ["model=random", "channel=mp3", "channel.kbps=33"], "only these bit rates"),
        ("evaluate", ["model=random", "noise.snr_db=0"], "needs a noise"),
        ("evaluate", ["model=random", "noise=babbel"], "is not babble, steady, or a folder"),
        ("evaluate", ["model=random", "channel=phone", "input=timeline"], "input=audio"),
        ("evaluate", ["predictions=p.jsonl", "ask=spoken"], "needs model="),
        ("export", ["format=rttm", "channel=phone"], "a format with audio"),
        ("export", ["format=lhotse", "ask=spoken"], "a file for each question"),
    ],
)
def test_a_condition_that_could_not_be_met_is_refused(small, tmp_path, command, arguments, cause):
    assert cause in refusal(call(command, f"dataset={small.path}", f"out={tmp_path}", *arguments))


@pytest.mark.parametrize("release", [1, 2])
def test_conditions_work_on_an_earlier_releases_dataset(tmp_path, release):
    dataset = Path(__file__).parents[1] / f"release_{release}/frozen/datasets/kitchen"
    heard, _ = heard_by_a_model(dataset, tmp_path, "limit=2", "channel=phone", "noise=steady", "ask=spoken")  # fmt: skip
    assert len(heard) == 2
