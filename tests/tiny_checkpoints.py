"""Tiny random models of each audio family, with their real processor classes.

The chat templates are stand-ins that take their content in the shape that the published ones do.
"""

import json
from pathlib import Path

import transformers
from pytest import importorskip

TEXT = {"vocab_size": 300, "hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "num_key_value_heads": 2, "initializer_range": 0.5}  # fmt: skip
ENCODER = {"d_model": 16, "encoder_layers": 1, "encoder_attention_heads": 2, "encoder_ffn_dim": 16, "num_mel_bins": 80, "initializer_range": 0.5}  # fmt: skip
WHISPER_LIKE = {"hidden_size": 16, "intermediate_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2, "num_mel_bins": 80, "initializer_range": 0.5}  # fmt: skip


def tokenizer_with(*special, **named):
    from tokenizers.pre_tokenizers import ByteLevel

    vocabulary = {token: number for number, token in enumerate(sorted(ByteLevel.alphabet()))}
    tokenizer = transformers.Qwen2Tokenizer(vocab=vocabulary, merges=[], extra_special_tokens=named)
    tokenizer.add_special_tokens({"additional_special_tokens": list(special)})
    return tokenizer


def template_of_parts(audio):
    return "{% for m in messages %}{% for c in m.content %}{{ c.text if c.type == 'text' else '" + audio + "' }}{% endfor %}{% endfor %}"  # fmt: skip


def save(folder, *parts):
    for part in parts:
        part.save_pretrained(folder)


def qwen2_audio(folder):
    tokenizer = tokenizer_with("<|AUDIO|>", "<|audio_bos|>", "<|audio_eos|>", "<|im_start|>", "<|im_end|>")  # fmt: skip
    config = transformers.Qwen2AudioConfig(audio_config=ENCODER, text_config=TEXT | {"model_type": "qwen2"}, audio_token_index=tokenizer.convert_tokens_to_ids("<|AUDIO|>"))  # fmt: skip
    processor = transformers.Qwen2AudioProcessor(transformers.WhisperFeatureExtractor(), tokenizer)
    save(folder, transformers.Qwen2AudioForConditionalGeneration(config), processor)


def audio_flamingo_3(folder, audio="<sound>"):
    tokenizer = tokenizer_with("<sound>")
    config = transformers.AudioFlamingo3Config(audio_config=WHISPER_LIKE, text_config=TEXT, audio_token_id=tokenizer.convert_tokens_to_ids("<sound>"))  # fmt: skip
    processor = transformers.AudioFlamingo3Processor(transformers.WhisperFeatureExtractor(), tokenizer, chat_template=template_of_parts(audio))  # fmt: skip
    save(folder, transformers.AudioFlamingo3ForConditionalGeneration(config), processor)


def _omni(folder, family, text, vision, audio):
    """Saved as the published ones are: the whole model, with the Thinker inside it."""
    importorskip("torchvision")
    names = {"image_token": "<|IMAGE|>", "audio_token": "<|AUDIO|>", "video_token": "<|VIDEO|>", "vision_bos_token": "<|vision_bos|>", "vision_eos_token": "<|vision_eos|>", "audio_bos_token": "<|audio_bos|>", "audio_eos_token": "<|audio_eos|>"}  # fmt: skip
    tokenizer = tokenizer_with(**names)
    number = {name: tokenizer.convert_tokens_to_ids(token) for name, token in names.items()}
    thinker = {
        "text_config": TEXT | text,
        "vision_config": {"depth": 1, "hidden_size": 16, "intermediate_size": 16, "num_heads": 2, "out_hidden_size": 16} | vision,
        "audio_config": ENCODER | {"output_dim": 16, "num_mel_bins": 128} | audio,
        "audio_start_token_id": number["audio_bos_token"],
        "vision_start_token_id": number["vision_bos_token"],
        **{f"{kind}_token_id": number[f"{kind}_token"] for kind in ("audio", "image", "video")},
    }  # fmt: skip
    config = getattr(transformers, f"{family}Config")(thinker_config=thinker, enable_audio_output=False)  # fmt: skip
    processor = getattr(transformers, f"{family}Processor")(
        transformers.Qwen2VLImageProcessor(), transformers.Qwen2VLVideoProcessor(), transformers.WhisperFeatureExtractor(feature_size=128), tokenizer,
        chat_template=template_of_parts("<|audio_bos|><|AUDIO|><|audio_eos|>"),
    )  # fmt: skip
    save(folder, getattr(transformers, f"{family}ForConditionalGeneration")(config), processor)


def qwen2_5_omni(folder):
    rope = {"rope_parameters": {"rope_type": "default", "rope_theta": 1e4, "mrope_section": [2, 1, 1]}}  # fmt: skip
    _omni(folder, "Qwen2_5Omni", rope, {"fullatt_block_indexes": [0]}, {})


def qwen3_omni(folder):
    text = {"num_experts": 2, "num_experts_per_tok": 1, "moe_intermediate_size": 16, "rope_parameters": {"rope_type": "default", "rope_theta": 1e4, "mrope_section": [2, 1, 1]}}  # fmt: skip
    _omni(folder, "Qwen3OmniMoe", text, {"deepstack_visual_indexes": [0]}, {"downsample_hidden_size": 4})  # fmt: skip


def gemma_3n(folder):
    importorskip("timm")
    tokenizer = tokenizer_with(boi_token="<boi>", eoi_token="<eoi>", boa_token="<boa>", image_token="<image>", eoa_token="<eoa>", audio_token="<audio>")  # fmt: skip
    ids = {f"{name}_token_id": getattr(tokenizer, f"{name}_token_id") for name in ("boi", "eoi", "image", "boa", "eoa", "audio")}  # fmt: skip
    first = min(ids["eoa_token_id"], ids["audio_token_id"])
    config = transformers.Gemma3nConfig(
        text_config=TEXT | {"num_hidden_layers": 2, "head_dim": 8, "vocab_size_per_layer_input": 256, "hidden_size_per_layer_input": 4, "num_kv_shared_layers": 0, "laurel_rank": 4, "activation_sparsity_pattern": [0.0, 0.0], "layer_types": ["sliding_attention", "full_attention"]},
        audio_config={"hidden_size": 16, "conf_num_attention_heads": 2, "conf_num_hidden_layers": 1, "sscp_conv_channel_size": (4, 4), "vocab_offset": first},
        vision_config={"architecture": "test_resnet", "hidden_size": 16, "vocab_offset": 256},
        initializer_range=0.5, **ids,
    )  # fmt: skip
    processor = transformers.Gemma3nProcessor(transformers.Gemma3nAudioFeatureExtractor(), transformers.SiglipImageProcessor(), tokenizer, chat_template=template_of_parts("<audio>"))  # fmt: skip
    save(folder, transformers.Gemma3nForConditionalGeneration(config), processor)


def voxtral(folder):
    """Its tokenizer is Mistral's own, made from a vocabulary in their package."""
    package = Path(importorskip("mistral_common").__file__).parent
    tekken = json.loads((package / "data/tekken_240911.json").read_text("utf-8"))
    special = ["<unk>", "<s>", "</s>", "[INST]", "[/INST]", "[AVAILABLE_TOOLS]", "[/AVAILABLE_TOOLS]", "[TOOL_RESULTS]", "[/TOOL_RESULTS]", "[TOOL_CALLS]", "[IMG]", "<pad>", "[IMG_BREAK]", "[IMG_END]", "[PREFIX]", "[MIDDLE]", "[SUFFIX]", "[SYSTEM_PROMPT]", "[/SYSTEM_PROMPT]", "[TOOL_CONTENT]", *(f"<SPECIAL_{n}>" for n in range(20, 40))]  # fmt: skip
    for place, name in {24: "[AUDIO]", 25: "[BEGIN_AUDIO]", 34: "[TRANSCRIBE]"}.items():  # fmt: skip
        special[place] = name
    tekken = {
        "config": tekken["config"] | {"version": "v7", "default_vocab_size": 300, "default_num_special_tokens": 40, "num_vocab_tokens": 260},
        "vocab": tekken["vocab"][:260],
        "special_tokens": [{"rank": n, "token_str": name, "is_control": True} for n, name in enumerate(special)],
        "audio": {"sampling_rate": 16000, "frame_rate": 12.5, "chunk_length_s": 30.0, "audio_encoding_config": {"num_mel_bins": 128, "hop_length": 160, "window_size": 400}},
    }  # fmt: skip
    config = transformers.VoxtralConfig(audio_config=WHISPER_LIKE | {"num_mel_bins": 128}, text_config=TEXT | {"head_dim": 8}, audio_token_id=24)  # fmt: skip
    save(folder, transformers.VoxtralForConditionalGeneration(config))
    (folder / "tekken.json").write_text(json.dumps(tekken))
    extractor = transformers.WhisperFeatureExtractor(feature_size=128).to_dict()
    (folder / "preprocessor_config.json").write_text(json.dumps(extractor | {"processor_class": "VoxtralProcessor"}))  # fmt: skip


def granite_speech(folder):
    importorskip("torchaudio")
    tokenizer = tokenizer_with(audio_token="<|audio|>")
    tokenizer.chat_template = "{% for m in messages %}{{ m.role + ': ' + m.content }}{% endfor %}"
    config = transformers.GraniteSpeechConfig(
        text_config=TEXT | {"model_type": "granite"},
        encoder_config={"num_layers": 2, "hidden_dim": 16, "num_heads": 2, "dim_head": 8},
        projector_config={"model_type": "blip_2_qformer", "hidden_size": 16, "encoder_hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "cross_attention_frequency": 1, "initializer_range": 0.5},
        audio_token_index=tokenizer.audio_token_id, has_lora_adapter=False, initializer_range=0.5,
    )  # fmt: skip
    processor = transformers.GraniteSpeechProcessor(transformers.GraniteSpeechFeatureExtractor(), tokenizer)  # fmt: skip
    save(folder, transformers.GraniteSpeechForConditionalGeneration(config), processor)


def phi_4(folder):
    importorskip("torchvision")
    peft = importorskip("peft")
    tokenizer = tokenizer_with(image_token="<|image|>", audio_token="<|audio|>")
    tokenizer.chat_template = template_of_parts("<|audio|>")
    config = transformers.Phi4MultimodalConfig(
        **TEXT, **dict.fromkeys(["bos_token_id", "eos_token_id", "pad_token_id"], tokenizer.eos_token_id),
        vision_config={"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "image_token_id": tokenizer.image_token_id},
        audio_config={"hidden_size": 16, "intermediate_size": 16, "num_blocks": 1, "num_attention_heads": 2, "ext_pw_out_channel": 16, "depthwise_separable_out_channel": 16, "nemo_conv_channels": 4, "audio_token_id": tokenizer.audio_token_id, "initializer_range": 0.5},
    )  # fmt: skip
    processor = transformers.Phi4MultimodalProcessor(transformers.Phi4MultimodalImageProcessor(), transformers.Phi4MultimodalFeatureExtractor(), tokenizer)  # fmt: skip
    save(folder, model := transformers.Phi4MultimodalForCausalLM(config), processor)
    peft.get_peft_model(model, peft.LoraConfig(r=2, target_modules=["qkv_proj"])).save_pretrained(folder / "speech-lora")  # fmt: skip
