"""Annotated word starts against wav2vec2 forced alignment of each line's stem.

python benchmarks/word_times.py DATASET    (made with stems=sources; needs the asr extra)
"""

import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
import soundfile

from scenescape.dataset.folder import read_annotation
from scenescape.speech.align import force_align

TARGET_MS = 25


def main(folder: Path) -> int:
    errors: dict[str, list[float]] = defaultdict(list)
    for path in sorted((folder / "annotations").glob("*.json")):
        scene = read_annotation(folder, path.stem)
        for line in [] if scene.twin_of else scene.speech:
            stem = folder / "stems" / scene.scene_id / f"{line.id}.wav"
            start = max(line.start - scene.sample_rate // 4, 0)
            audio, rate = soundfile.read(
                stem, start=start, stop=line.tail_end, dtype="float32", always_2d=True
            )
            spans = force_align(audio[:, 0].copy(), rate, [word.text for word in line.words])
            for word, (aligned, _) in zip(line.words, spans):
                for group in (line.voice, "all"):
                    errors[group].append((word.start - start - aligned) / rate * 1000)
    print(f"{'voice':<24}{'words':>7}{'median |error|':>16}{'90th centile':>14}{'median bias':>13}")
    for group, values in sorted(errors.items()):
        median, high = np.percentile(np.abs(values), [50, 90])
        bias = np.median(values)
        print(f"{group:<24}{len(values):>7}{median:>13.1f} ms{high:>11.1f} ms{bias:>10.1f} ms")
    return int(np.median(np.abs(errors["all"])) > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
