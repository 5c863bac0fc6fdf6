"""`model=hf`, on tiny checkpoints of real architectures with random weights."""

import json

import pytest
from helpers import call, refusal
from scoring_helpers import evaluate

transformers = pytest.importorskip("transformers")
TEXT = {"vocab_size": 300, "hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "num_key_value_heads": 2, "initializer_range": 0.5}  # fmt: skip
ENCODER = {"d_model": 16, "encoder_layers": 1, "encoder_attention_heads": 2, "encoder_ffn_dim": 16, "num_mel_bins": 80, "initializer_range": 0.5}  # fmt: skip


def tokenizer_with(*special):
    from tokenizers.pre_tokenizers import ByteLevel

    vocabulary = {token: number for number, token in enumerate(sorted(ByteLevel.alphabet()))}
    tokenizer = transformers.Qwen2Tokenizer(vocab=vocabulary, merges=[])
    tokenizer.add_special_tokens({"additional_special_tokens": list(special)})
    return tokenizer


def qwen2_audio():
    tokenizer = tokenizer_with("<|AUDIO|>", "<|audio_bos|>", "<|audio_eos|>", "<|im_start|>", "<|im_end|>")  # fmt: skip
    config = transformers.Qwen2AudioConfig(audio_config=ENCODER, text_config=TEXT | {"model_type": "qwen2"}, audio_token_index=tokenizer.convert_tokens_to_ids("<|AUDIO|>"))  # fmt: skip
    processor = transformers.Qwen2AudioProcessor(transformers.WhisperFeatureExtractor(), tokenizer)
    return transformers.Qwen2AudioForConditionalGeneration(config), processor


def audio_flamingo_3():
    tokenizer = tokenizer_with("<sound>")
    template = "{% for m in messages %}{% for c in m.content %}{{ c.text if c.type == 'text' else '<sound>' }}{% endfor %}{% endfor %}"
    encoder = {"hidden_size": 16, "intermediate_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2, "num_mel_bins": 80, "initializer_range": 0.5}  # fmt: skip
    config = transformers.AudioFlamingo3Config(audio_config=encoder, text_config=TEXT, audio_token_id=tokenizer.convert_tokens_to_ids("<sound>"))  # fmt: skip
    processor = transformers.AudioFlamingo3Processor(transformers.WhisperFeatureExtractor(), tokenizer, chat_template=template)  # fmt: skip
    return transformers.AudioFlamingo3ForConditionalGeneration(config), processor


@pytest.mark.parametrize("build", [qwen2_audio, audio_flamingo_3])
@pytest.mark.slow
def test_a_model_hears_the_audio_and_replies_alike_in_batches(quartets, tmp_path, build):
    transformers.set_seed(0)
    for part in build():
        part.save_pretrained(tmp_path / "model")
    model = ("model=hf", f"model.name={tmp_path / 'model'}", "model.max_tokens=12", "limit=6", "model.system=Listen.")  # fmt: skip

    def replies(name, *more):
        evaluate(quartets, tmp_path / name, *model, *more)
        rows = map(json.loads, (tmp_path / name / "predictions.jsonl").read_text().splitlines())
        return [row.get("text", row["prediction"]) for row in rows]

    alone = replies("alone")
    assert all(alone) and alone == replies("batched", "model.batch_size=6")
    assert alone != replies("deaf", "ablate=all")
    assert all(replies("reading", "input=transcript"))
    result = call("evaluate", f"dataset={quartets.path}", *model, "model.device=nowhere", f"out={tmp_path}/x")  # fmt: skip
    assert "model.device=nowhere" in refusal(result)
