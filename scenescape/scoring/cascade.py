"""Whisper, then a text model: the baseline that hears only words."""

from importlib.metadata import version
from pathlib import Path

from scenescape.audio.clips import read_mono
from scenescape.common.files import cache_dir, sha256, write_whole
from scenescape.common.streams import digest
from scenescape.scoring.models import Responder
from scenescape.scoring.request import ModelOptions, Request
from scenescape.speech.asr import transcribe
from scenescape.speech.pretrained import load_pretrained

TEXT_MODEL = "google/flan-t5-base"
_RATE, _MAX_TOKENS = 16000, 64


def _transcript(path: Path, asr: str) -> str:
    """Cached, since a recording has several questions and may meet several text models."""
    saved = cache_dir() / "transcripts" / digest(asr, version("transformers"), sha256(path))
    if not saved.exists():
        write_whole(saved, transcribe(read_mono(path, _RATE, length_s=3600), _RATE, asr))
    return saved.read_text("utf-8")


def assemble(options: ModelOptions) -> Responder:
    name, purpose = options.name or TEXT_MODEL, "model=cascade"
    is_seq2seq = load_pretrained("AutoConfig", name, purpose).is_encoder_decoder
    loader = "AutoModelForSeq2SeqLM" if is_seq2seq else "AutoModelForCausalLM"
    model = load_pretrained(loader, name, purpose).float().eval()
    tokenizer = load_pretrained("AutoTokenizer", name, purpose)

    def ask(request: Request) -> str:
        text = request.prompt
        with request.audio() as path:
            if path:
                text = f"Transcript of a recording: {_transcript(path, options.asr)}\n\n{text}"
        if tokenizer.chat_template:
            turn = [{"role": "user", "content": text}]
            text = tokenizer.apply_chat_template(turn, tokenize=False, add_generation_prompt=True)
        inputs = tokenizer(
            text, return_tensors="pt", add_special_tokens=not tokenizer.chat_template
        )
        limit = options.max_tokens or _MAX_TOKENS
        tokens = model.generate(**inputs, max_new_tokens=limit, do_sample=False)[0]
        start = 0 if is_seq2seq else inputs.input_ids.shape[1]
        return str(tokenizer.decode(tokens[start:], skip_special_tokens=True))

    return ask
