"""Running the examples of a page of the manual."""

import re
import shlex
import sys

import numpy as np
from helpers import succeed, write_clip

BLOCK = re.compile(r"(?ms)^```(\w+)(?: title=(\S+))?\n(.*?)^```")


def run_examples(page, tmp_path, monkeypatch):
    """In order, in an empty folder. Returns how many ran."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    write_clip(tmp_path / "my_sounds/kettle/whistle.wav")
    write_clip(tmp_path / "my_sounds/kitchen/hum.flac", np.random.default_rng(0).random(32000) / 9)
    write_clip(tmp_path / "hello.wav")
    for module in ("mine", "my_model"):  # Another page's may be imported already.
        monkeypatch.delitem(sys.modules, module, raising=False)
    names, ran = {}, 0
    for language, title, body in BLOCK.findall(page.read_text("utf-8")):
        if title:
            (tmp_path / title).write_text(body, encoding="utf-8")
        elif language == "python":
            exec(body, names)
            ran += 1
        elif language == "sh":
            # What stands before the command installs the package, as this suite's set-up did.
            for name, rest in re.findall(r"python -m scenescape\.(\w+)(.*)", body):
                succeed(name, *shlex.split(rest, comments=True))
                ran += 1
    return ran
