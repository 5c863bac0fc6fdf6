"""Whisper, then a text model: the baseline that hears only words."""

from scenescape.common.files import sha256
from scenescape.scoring.models import Ask
from scenescape.scoring.request import ModelOptions, Request
from scenescape.sounds.clips import read_mono
from scenescape.speech.asr import transcribe
from scenescape.speech.pretrained import load_pretrained

TEXT_MODEL = "google/flan-t5-base"
_RATE, _MAX_TOKENS = 16000, 64


def assemble(options: ModelOptions) -> Ask:
    name, purpose = options.name or TEXT_MODEL, "model=cascade"
    is_seq2seq = load_pretrained("AutoConfig", name, purpose).is_encoder_decoder
    loader = "AutoModelForSeq2SeqLM" if is_seq2seq else "AutoModelForCausalLM"
    model = load_pretrained(loader, name, purpose).float().eval()
    tokenizer = load_pretrained("AutoTokenizer", name, purpose)
    transcripts: dict[str, str] = {}

    def ask(request: Request) -> str:
        text = request.prompt
        with request.audio() as path:
            if path:
                if (key := sha256(path)) not in transcripts:
                    samples = read_mono(path, _RATE, length_s=3600)
                    transcripts[key] = transcribe(samples, _RATE, options.asr)
                text = f"Transcript of a recording: {transcripts[key]}\n\n{text}"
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
