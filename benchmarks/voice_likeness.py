"""Make the table of how alike the built-in voices are, and count those that really differ.

python benchmarks/voice_likeness.py [KOKORO_FOLDER]

Each voice says the same few words, and Resemblyzer, a speaker encoder, gives the cosine between
each two. It needs: pip install resemblyzer "setuptools<81" networkx
"""

import sys
from pathlib import Path

import networkx
import numpy as np
import pandas as pd
from resemblyzer import VoiceEncoder, preprocess_wav

from scenescape.options import TtsOptions
from scenescape.speech.cache import Voice, speak_cached
from scenescape.speech.engine import open_engine

WORDS = "Oh, go on then, bring your folder over here and we'll just check which one they meant."


def embeddings(options: TtsOptions, encoder: VoiceEncoder) -> dict[str, np.ndarray]:
    engine, found = open_engine(options), {}
    for name in engine.voices():
        speech = speak_cached(Voice.of(engine, name), WORDS.split(), 1.0)
        found[name] = encoder.embed_utterance(preprocess_wav(speech.samples, speech.sample_rate))
    return found


def main(folder: str | None = None) -> None:
    encoder = VoiceEncoder("cpu", verbose=False)
    voices = embeddings(TtsOptions(), encoder)
    kokoro = embeddings(TtsOptions(name="kokoro", model=folder), encoder)
    table = pd.DataFrame(voices | kokoro)
    likeness = (100 * table.T @ table).round().astype(int)

    from scenescape.speech.likeness import MOST_ALIKE, TABLE

    likeness.to_csv(Path(TABLE), index_label="voice")
    are_apart = likeness.loc[[*kokoro], [*kokoro]] <= 100 * MOST_ALIKE
    largest, count = networkx.max_weight_clique(networkx.Graph(are_apart.astype(int)), weight=None)
    print(f"{are_apart.to_numpy().sum() // 2} pairs of Kokoro's {len(kokoro)} voices are apart.")
    print(f"At most {count} are all apart from each other: {', '.join(sorted(largest))}")


if __name__ == "__main__":
    main(*sys.argv[1:])
