"""A stand-in voice for quick tests, and ways to run commands and compare folders."""

import hashlib
import io
import os
import runpy
import subprocess
import sys
import threading
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import combinations
from pathlib import Path
from unittest.mock import patch

import numpy as np
import soundfile

import scenescape as ss

ROOT = Path(__file__).parents[1]
CASES = ROOT / "tests/cases"
SHARED = ROOT.parent / "shared"
HUM = "helpers:Hum"


class Hum:
    """Each word is a buzz as long as its letters, at about the pace of speech."""

    def voices(self):
        return {"low": 1, "middle": 1, "high": 1}

    def fingerprint(self, voice):
        return "hum"

    def speak(self, words, voice, speed, seed):
        rate, hertz = 16000, {"low": 110, "middle": 160, "high": 220}[voice]
        rng, parts, spans, at = np.random.default_rng(seed), [], [], 0
        for word in words:
            t = np.arange(int((0.08 + 0.045 * len(word)) * rate / speed)) / rate
            buzz = (t * hertz * rng.uniform(0.9, 1.1) % 1 - 0.5) * np.hanning(len(t)) ** 0.25
            parts += [buzz, np.zeros(300)]
            spans.append((at, at + len(t)))
            at += len(t) + 300
        return ss.Speech(np.concatenate(parts).astype(np.float32), rate, spans)


def command(name, *arguments):
    return [sys.executable, "-m", f"scenescape.{name}", *map(str, arguments)]


def environment(**extra):
    paths = [str(ROOT / "tests"), str(ROOT), *filter(None, [os.environ.get("PYTHONPATH")])]
    return os.environ | {"PYTHONPATH": os.pathsep.join(paths), **extra}


def run(name, *arguments, cwd=None, **extra):
    return subprocess.run(
        command(name, *arguments), capture_output=True, text=True, cwd=cwd, env=environment(**extra)
    )


def call(name, *arguments):
    """As `run`, but in this process, which saves the seconds that imports take."""
    out, err, status = io.StringIO(), io.StringIO(), 0
    with (
        patch.object(sys, "argv", [name, *map(str, arguments)]),
        patch.dict(os.environ, LOKY_MAX_CPU_COUNT="1"),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            runpy.run_module(f"scenescape.{name}", run_name="__main__")
        except SystemExit as stop:
            status = int(bool(stop.code))
            err.write(stop.code if isinstance(stop.code, str) else "")
    return subprocess.CompletedProcess(arguments, status, out.getvalue(), err.getvalue())


def succeed(name, *arguments):
    result = call(name, *arguments)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@contextmanager
def serving(respond):
    """A server on loopback, at the address yielded. `respond` gets each request's handler."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            with suppress(ConnectionError):
                respond(self)

        do_POST = do_GET

        def answer(self, status, body=b"", length=None):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(length or len(body)))
            self.send_header("Retry-After-Ms", "1")
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def refusal(result):
    """The message of a command that failed as it should: briefly, and with no traceback."""
    assert result.returncode != 0, result.stdout
    assert "Traceback" not in result.stderr, result.stderr
    return result.stderr


def tree(folder):
    return {
        path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in sorted(Path(folder).rglob("*"))
        if path.is_file()
    }


def pcm(path):
    return soundfile.read(path, dtype="int16", always_2d=True)[0].astype(int)


def tone(seconds=0.5, rate=16000, hertz=900):
    return 0.4 * np.sin(2 * np.pi * hertz * np.arange(int(seconds * rate)) / rate)


def write_clip(path, samples=None, rate=16000, **settings):
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, tone(rate=rate) if samples is None else samples, rate, **settings)
    return path


def render(*cues, seed=0, options=None, **script):
    return ss.render_scene(ss.Script(cues=cues, **script), tts=HUM, seed=seed, **(options or {}))


def by_id(scene):
    return {source.id: source for source in scene.annotation.sources}


class Choir(Hum):
    """Eight voices, and a blend of each pair of them."""

    def voices(self):
        return dict.fromkeys([*"abcdefgh", *map("+".join, combinations("abcdefgh", 2))], 1)

    def blended_from(self, voice):
        return dict.fromkeys(voice.split("+"), 0.5) if "+" in voice else {}

    def speak(self, words, voice, speed, seed):
        return super().speak(words, "middle", speed, seed)
