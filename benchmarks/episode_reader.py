"""A blind reading of episodes: do readers give the keys, and find each question's conversation?

python benchmarks/episode_reader.py sheets DATASET FOLDER
python benchmarks/episode_reader.py score DATASET FOLDER

`sheets` writes the whole timeline of each version of each episode, with its questions. Give each
sheet to another reader, to answer in `answers1.tsv` and so on.
"""

import json
import sys
from collections import Counter
from pathlib import Path

import scenescape as ss
from scenescape.format.prompt import prompt_of
from scenescape.questions.as_text import timeline

INSTRUCTIONS = """\
Below is a long recording, written out as a timeline, and then some questions on it.

For every question, write one line with these fields, separated by tabs:

1. The question's number.
2. The letter of the best answer.
3. If it points to one conversation, the time in seconds at which the first line of that
   conversation begins. Write `?` if you cannot tell which one it means, and `-` if it means none.
4. If anything made the question ambiguous, a few words on what.
"""


def write_sheets(dataset: ss.Dataset, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    key = {}
    for sheet, scene in enumerate(dataset.annotations(), 1):
        parts = [INSTRUCTIONS, timeline(scene), ""]
        items = [x for x in dataset.items if x.scene_id == scene.scene_id and x.choices]
        for number, item in enumerate(sorted(items, key=lambda item: item.choices), 1):
            key[f"{sheet}/{number}"] = item.id
            parts.append(prompt_of(item, f"Question {number}: {{question}}\n{{choices}}"))
        (folder / f"sheet{sheet}.txt").write_text("\n".join(parts) + "\n", encoding="utf-8")
    (folder / ".key.json").write_text(json.dumps(key))


def is_its_conversation(given: str, item: ss.Item, scene: ss.Annotation) -> bool:
    own = next(own for own in scene.conversations if own.id == item.conversation)
    at = float(given) * scene.sample_rate if given not in ("?", "-") else -1
    return any(stretch.start <= at < stretch.end for stretch in own.stretches)


def score(dataset: ss.Dataset, folder: Path) -> None:
    items, key = {x.id: x for x in dataset.items}, json.loads((folder / ".key.json").read_text())
    asked, right = Counter(), Counter()
    for answers in folder.glob("answers*.tsv"):
        for line in answers.read_text("utf-8").splitlines():
            number, letter, start, why = [*line.split("\t"), ""][:4]
            item = items[key.pop(f"{answers.stem.removeprefix('answers')}/{number}")]
            kind = "time" if item.task == "time" else "far" if item.is_far else "near"
            marks = {kind: letter == item.letter}
            if item.conversation:
                marks["found"] = is_its_conversation(start, item, dataset.annotation(item.scene_id))
            asked.update(marks.keys())
            right.update(name for name, is_right in marks.items() if is_right)
            if why.strip("- ") or not all(marks.values()):
                print(item.id, item.scenario, marks, why)
    print(f"Unanswered: {len(key)}")
    for name, count in sorted(asked.items()):
        print(f"{name}: {right[name]} of {count}, {right[name] / count:.1%}")


if __name__ == "__main__":
    step, path, place = sys.argv[1:]
    {"sheets": write_sheets, "score": score}[step](ss.load_dataset(path), Path(place))
