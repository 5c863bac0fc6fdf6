"""Can a careful reader answer from the timeline alone, with no roles and no facts?

python benchmarks/reader.py DATASET SEED > packet.txt     100 random four-choice items
python benchmarks/reader.py DATASET SEED answers.txt      scores lines such as `17 B`
"""

import re
import sys
from pathlib import Path

import scenescape as ss
from scenescape.common.streams import shuffled, stream

LETTERS = "ABCD"


def timeline(scene: ss.Annotation) -> str:
    voices = list(dict.fromkeys(line.speaker for line in scene.speech))
    rows = []
    for source in scene.sources:
        if source.layer == "speech":
            via = f" ({source.filter})" if source.filter else ""
            what = f"voice {voices.index(source.speaker) + 1}{via}: {source.text}"
        else:
            what = f"[{'background' if source.layer == 'bed' else 'sound'}: {source.label}]"
        start, end = source.start / scene.sample_rate, source.end / scene.sample_rate
        rows.append(f"{start:4.1f}-{end:4.1f} {what}")
    return "\n".join(rows)


def main(folder: str, seed: str, answers: str | None = None) -> int:
    dataset = ss.load_dataset(folder)
    items = shuffled(stream("reader", seed), [i for i in dataset.items if i.choices])[:100]
    given = dict(re.findall(r"(?m)^(\d+)\W+([A-D])", Path(answers).read_text() if answers else ""))
    agreed = 0
    for number, item in enumerate(items, 1):
        key = LETTERS[item.choices.index(item.answer)]
        agreed += given.get(str(number)) == key
        if not answers or given.get(str(number)) != key:
            choices = "\n".join(f"  {k}. {choice}" for k, choice in zip(LETTERS, item.choices))
            scene = timeline(dataset.annotation(item.scene_id))
            verdict = f"key {key}, reader {given.get(str(number))}\n" if answers else ""
            print(f"## {number}\n{scene}\n{item.question}\n{choices}\n{verdict}")
    if answers:
        print(f"The reader agrees with the key on {agreed} of {len(items)}.")
    return int(bool(answers) and agreed < 0.95 * len(items))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
