"""A blind reading: do readers who see only a timeline give the key, and believe the scene?

python benchmarks/reader.py sheets DATASET FOLDER [SCENARIO…]
python benchmarks/reader.py score DATASET FOLDER

`sheets` writes sheets of at most 50 scenes. Together they hold all four versions of the first scene
of every scenario, and none has two of one. Give each to a reader who has not seen the recipes,
to answer in `answers1.tsv` and so on. `score` compares those with the key.
"""

import json
import sys
from collections import defaultdict
from itertools import product
from pathlib import Path

import scenescape as ss
from scenescape.common.streams import shuffled, stream
from scenescape.format.item import LETTERS
from scenescape.questions.as_text import timeline

MOST_SCENES = 50
INSTRUCTIONS = """\
Each scene below is a short recording, written out as a timeline.

Judge each by itself. Say `yes` if the scene could be overheard in real life (people with a motive,
talking as people do, among sounds that fit) or `no` if it is contrived, like a game or a test, or
makes no sense. Say so if there is a second defensible answer. Be as strict as a sceptical reviewer
of a benchmark paper.

For every question, write one line with these fields, separated by tabs:

1. The question's number.
2. The letter of the best answer.
3. The letter of a second answer that a careful listener could defend as well as yours, or `-`.
4. `yes` or `no`.
5. If you gave a second answer or `no`, a few words on why.
"""


def write_sheets(dataset: ss.Dataset, folder: Path, only: list[str]) -> None:
    chosen = {}
    for versions, items in dataset._with_items():
        name = f"{versions[0].recipe}/{versions[0].scenario}"
        if any(item.quartet_id for item in items) and (name in only or not only):
            chosen.setdefault(name, (shuffled(stream("versions", name), versions), items))
    folder.mkdir(parents=True, exist_ok=True)
    key, count = {}, -(-len(chosen) // MOST_SCENES)
    for sheet, (version, share) in enumerate(product(range(4), range(count)), 1):
        parts, number = [INSTRUCTIONS], 0
        for versions, items in shuffled(stream("sheet", version), [*chosen.values()])[share::count]:
            scene = versions[version]
            parts.append(f"---\n{timeline(scene)}")
            for item in (i for i in items if i.scene_id == scene.scene_id and i.quartet_id):
                key[f"{sheet}/{(number := number + 1)}"] = item.id
                choices = "".join(f"\n  {x}. {choice}" for x, choice in zip(LETTERS, item.choices))
                parts.append(f"Question {number}: {item.question}{choices}")
        (folder / f"sheet{sheet}.txt").write_text("\n".join(parts) + "\n", encoding="utf-8")
    (folder / ".key.json").write_text(json.dumps(key))
    print(f"{len(key)} questions on {len(chosen)} scenarios, in {4 * count} sheets in {folder}")


def score(dataset: ss.Dataset, folder: Path) -> None:
    items = {item.id: item for item in dataset.items}
    key = json.loads((folder / ".key.json").read_text())
    agreed, seconds, believed, remarks = [], [], {}, defaultdict(list)
    for sheet in sorted({name.partition("/")[0] for name in key}):
        answers = folder / f"answers{sheet}.tsv"
        for line in answers.read_text("utf-8").splitlines() if answers.exists() else ():
            number, best, second, natural, why = (line.split("\t") + [""])[:5]
            item = items[key.pop(f"{sheet}/{number}")]
            said = {x: item.choices[LETTERS.index(x)] for x in (best, second) if x in LETTERS}
            agreed.append(said[best] == item.answer)
            seconds.append(second in said)
            believed[item.scene_id] = believed.get(item.scene_id, True) and natural == "yes"
            notes = [f"WRONG: {said[best]!r}"] * (not agreed[-1])
            notes += [f"second: {said.get(second)!r}"] * seconds[-1] + ["unnatural"] * (
                natural != "yes"
            )
            if notes:
                cell = "+".join(item.varied.values())
                remarks[f"{item.recipe}/{item.scenario}"].append(
                    f"{cell}: {'; '.join(notes)}. {why}"
                )
    for scenario, notes in sorted(remarks.items()):
        print(scenario, *notes, sep="\n  ")
    print(f"Unanswered: {len(key)}")
    for what, marks in (
        ("Agree with the key", agreed),
        ("A second defensible answer", seconds),
        ("Scenes that could be overheard", list(believed.values())),
    ):
        print(f"{what}: {sum(marks)} of {len(marks)}, {sum(marks) / len(marks):.1%}")


if __name__ == "__main__":
    step, path, place, *scenarios = sys.argv[1:]
    if step == "sheets":
        write_sheets(ss.load_dataset(path), Path(place), scenarios)
    else:
        score(ss.load_dataset(path), Path(place))
