"""Real servers' grammar compilers take the schemas that `write` sends."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import suppress

import numpy as np
import pytest
import requests
from helpers import serving
from scoring_helpers import body_of, completion

from scenescape.asking.endpoint import connect
from scenescape.asking.request import ModelOptions, Request
from scenescape.authoring.draft_schema import draft_schema

SCHEMA = draft_schema(["dog", "doorbell"], ["cafe"])
SERVER = os.environ.get("SCENESCAPE_TEST_LLAMA_SERVER") or shutil.which("llama-server")


def test_the_schema_has_no_keyword_that_vllm_refuses():
    text = json.dumps(SCHEMA)
    assert not [word for word in ("pattern", "propertyNames", "maxLength", "minProperties") if f'"{word}' in text]  # fmt: skip
    assert SCHEMA["properties"]["vary"]["additionalProperties"]["type"] == "array"


def test_llguidance_compiles_the_schema():
    matcher = pytest.importorskip("llguidance").LLMatcher
    assert matcher.validate_grammar(matcher.grammar_from_json_schema(SCHEMA)) == ""


def test_a_server_that_fails_on_the_schema_is_asked_without_it():
    def respond(request):
        fails = "response_format" in body_of(request)
        request.answer(*((500, b"{}") if fails else (200, completion("{}"))))

    with serving(respond) as address, pytest.warns(UserWarning, match="only the prompt gives"):
        ask = connect(ModelOptions(name="m", base_url=f"{address}/v1", retries=0))
        assert ask([Request("1", "Write.", schema=SCHEMA)]) == ["{}"]


def write_tiny_model(path):
    """A Llama with random weights, whose tokens are the ASCII characters."""
    gguf, rng = pytest.importorskip("gguf"), np.random.default_rng(0)
    tokens = ["<unk>", "<s>", "</s>", "▁", *(f"<0x{byte:02X}>" for byte in range(127))]
    file = gguf.GGUFWriter(path, "llama")
    for setting, value in {"context_length": 512, "embedding_length": 32, "block_count": 1, "feed_forward_length": 32, "head_count": 1, "layer_norm_rms_eps": 1e-5, "tokenizer_model": "llama", "token_list": tokens, "token_scores": [0.0] * 131, "token_types": [2, 3, 3, 1] + [6] * 127}.items():  # fmt: skip
        getattr(file, f"add_{setting}")(value)
    shapes = {"token_embd": (131, 32), "output": (131, 32), "output_norm": (32,)}
    shapes |= {f"blk.0.{name}_norm": (32,) for name in ("attn", "ffn")}
    shapes |= {f"blk.0.{name}": (32, 32) for name in ("attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down")}  # fmt: skip
    for name, shape in shapes.items():
        file.add_tensor(f"{name}.weight", rng.standard_normal(shape, np.float32) / 4)
    file.write_header_to_file(), file.write_kv_data_to_file(), file.write_tensors_to_file()
    file.close()


@pytest.mark.slow
@pytest.mark.skipif(not SERVER, reason="needs llama.cpp's llama-server")
def test_llama_cpp_compiles_the_schema_and_keeps_to_it(tmp_path):
    write_tiny_model(tmp_path / "tiny.gguf")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    line = [SERVER, "-m", tmp_path / "tiny.gguf", "--host", "127.0.0.1", "--port", str(port), "-t", "1"]  # fmt: skip
    with subprocess.Popen(line, stderr=subprocess.DEVNULL) as server:
        try:
            for _ in range(300):
                with suppress(requests.ConnectionError):
                    if requests.get(f"http://127.0.0.1:{port}/health").ok:
                        break
                time.sleep(0.1)
            ask = connect(ModelOptions(name="m", base_url=f"http://127.0.0.1:{port}/v1", max_tokens=200, retries=0))  # fmt: skip
            (reply,) = ask([Request("1", "Write.", schema=SCHEMA)])
        finally:
            server.kill()
    assert not ask.refused and '"name"' in reply.text
