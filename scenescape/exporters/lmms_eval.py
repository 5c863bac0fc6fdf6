"""A task folder for lmms-eval's `--include_path`. It points to the dataset's audio."""

from collections.abc import Iterator
from pathlib import Path

import yaml

from scenescape.common.files import write_whole
from scenescape.dataset.channels import notify_if_sides_are_lost
from scenescape.exporters.lines import write_lines
from scenescape.exporters.questions import closed_items
from scenescape.exporters.selection import SPLITS, Selection
from scenescape.format.prompt import prompt_of
from scenescape.named.record import stored_record

_GENERATION = {"max_new_tokens": 512, "temperature": 0, "do_sample": False, "until": []}
"""With no `until`, lmms-eval cuts each reply at its first blank line."""
_UTILS = """\
from scenescape.scoring.lmms_task import (  # noqa: F401
    accuracy,
    doc_to_visual,
    process_results,
    quartet_accuracy,
)
"""
_FUNCTIONS = """\
doc_to_visual: !function utils.doc_to_visual
process_results: !function utils.process_results
metric_list:
- {metric: accuracy, aggregation: !function utils.accuracy, higher_is_better: true}
- {metric: quartet_accuracy, aggregation: !function utils.quartet_accuracy, higher_is_better: true}
"""


def _documents(dataset: Selection) -> Iterator[tuple[str, dict[str, object]]]:
    is_ambisonic = dataset.info["options"]["mic"]["name"] == "foa"
    for item in closed_items(dataset):
        if item.split in SPLITS:
            yield f"{item.split}.jsonl", {
                **item.model_dump(include={"id", "task", "family", "choices", "answer"}),
                "quartet_id": item.quartet_id or "",
                "prompt": prompt_of(item),
                "letter": item.letter,
                "audio_file": str(dataset.address_of(item.audio)),
                "is_ambisonic": is_ambisonic,
            }  # fmt: skip


def export(dataset: Selection, out: Path) -> None:
    """The task `scenescape` is the test split, or the only one. Others are `scenescape_<split>`.

    A benchmark's suite adds its own name, so that all four can be loaded together.
    """
    notify_if_sides_are_lost(dataset, "lmms-eval")
    files, record = write_lines(out, _documents(dataset)), stored_record(dataset.path.parent)
    task_name = f"scenescape_{record.name}_{dataset.path.name}" if record else "scenescape"
    for file in files:
        is_main = file == "test.jsonl" or len(files) == 1
        name = task_name if is_main else f"{task_name}_{Path(file).stem}"
        task = {
            "task": name,
            "dataset_path": "json",
            "dataset_kwargs": {"data_files": {"test": str(dataset.destination / file)}},
            "test_split": "test",
            "output_type": "generate_until",
            "doc_to_text": "prompt",
            "doc_to_target": "letter",
            "generation_kwargs": _GENERATION,
        }
        write_whole(out / f"{name}.yaml", yaml.safe_dump(task, sort_keys=False) + _FUNCTIONS)
    write_whole(out / "utils.py", _UTILS)
