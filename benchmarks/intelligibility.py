"""Whisper base's word errors on the final mixes, one utterance at a time.

python benchmarks/intelligibility.py DATASET [SCENES]    (needs the asr extra)
"""

import sys
from pathlib import Path

import soundfile

from scenescape.common.streams import shuffled, stream
from scenescape.dataset.folder import read_annotation
from scenescape.speech.asr import hear_lines

TARGET = 0.08


def main(folder: Path, most_scenes: int | None) -> int:
    hearings = []
    originals = sorted(p for p in (folder / "annotations").glob("*.json") if "_twin" not in p.stem)
    for path in shuffled(stream("intelligibility"), originals)[:most_scenes]:
        scene = read_annotation(folder, path.stem)
        audio, _ = soundfile.read(folder / scene.audio, dtype="float32", always_2d=True)
        hearings += hear_lines(scene, audio)
    for worst in sorted(hearings, key=lambda hearing: -hearing.errors)[:10]:
        print(f"{worst.scene_id} {worst.source}: {worst.text!r} heard as {worst.heard!r}")
    errors, words = sum(h.errors for h in hearings), sum(h.words for h in hearings)
    print(f"{errors} errors in {words} words, {len(hearings)} utterances: {errors / words:.1%}")
    return int(errors / words > TARGET)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else None))
