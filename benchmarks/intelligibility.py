"""Whisper base's word errors on the final mixes, one utterance at a time.

python benchmarks/intelligibility.py DATASET    (needs the asr extra)
"""

import sys
from pathlib import Path

import soundfile

from scenescape.dataset.folder import read_annotation
from scenescape.speech.asr import hear_lines

TARGET = 0.10


def main(folder: Path) -> int:
    hearings = []
    for path in sorted((folder / "annotations").glob("*.json")):
        scene = read_annotation(folder, path.stem)
        if not scene.twin_of:
            audio, _ = soundfile.read(folder / scene.audio, dtype="float32", always_2d=True)
            hearings += hear_lines(scene, audio)
    for worst in sorted(hearings, key=lambda hearing: -hearing.errors)[:10]:
        print(f"{worst.scene_id} {worst.source}: {worst.text!r} heard as {worst.heard!r}")
    errors, words = sum(h.errors for h in hearings), sum(h.words for h in hearings)
    print(f"{errors} errors in {words} words, {len(hearings)} utterances: {errors / words:.1%}")
    return int(errors / words > TARGET)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
