"""Conversations for fine-tuning with ms-swift and LLaMA-Factory. They point to the audio."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from scenescape.common.errors import ScenescapeError
from scenescape.common.files import write_whole
from scenescape.common.notices import notify
from scenescape.dataset.channels import notify_if_sides_are_lost
from scenescape.dataset.folder import dump
from scenescape.exporters.lines import write_lines
from scenescape.exporters.selection import Selection
from scenescape.format.annotation import Annotation
from scenescape.format.item import Item
from scenescape.format.prompt import PROMPT, prompt_of
from scenescape.questions.captions import caption
from scenescape.questions.rationales import rationale

Conversation = dict[str, Any]
_RANKED = "llamafactory"
"""The two tools want preferences in different shapes, so LLaMA-Factory's go in this folder."""
_PROMPT_FOR_STEPS = "{question}\n{choices}\nSay what you hear that bears on it, and then answer."
_CAPTION_PROMPTS = {
    "short": "Describe the recording in one sentence.",
    "dense": "Describe everything that you hear, with its times.",
}


def _inert(text: str) -> str:
    """Both tools take these tags for the place of a file."""
    return re.sub(r"<(audio|image|video|bbox|ref-object)>", r"‹\1›", text)


def _said(text: str) -> Conversation:
    return {"role": "assistant", "content": _inert(text)}


def _asking(name: str, prompt: str, audio: Path) -> Conversation:
    user = {"role": "user", "content": f"<audio>{_inert(prompt)}"}
    return {"id": name, "messages": [user], "audios": [str(audio)]}


def _answered(record: Conversation, answer: str) -> Conversation:
    return record | {"messages": [*record["messages"], _said(answer)]}


def _reply(item: Item, versions: Sequence[Annotation], with_steps: bool) -> str:
    if not item.choices:
        return value if isinstance(value := json.loads(item.answer), str) else item.answer
    steps = rationale(item, versions) if with_steps else None
    return f"{(steps or '').removesuffix(item.answer)}{item.letter}. {item.answer}"


def _item_records(
    item: Item, items: Sequence[Item], versions: Sequence[Annotation], dataset: Selection
) -> Iterator[tuple[str, Conversation]]:
    options, file = dataset.chat, f"{item.split}.jsonl"
    prompt = prompt_of(item, _PROMPT_FOR_STEPS if options.rationales else PROMPT)
    asking = _asking(item.id, prompt, dataset.address_of(item.audio))
    right = _reply(item, versions, options.rationales)
    partners = [i for i in items if item.pair_id and i.pair_id == item.pair_id and i is not item]
    if options.objective == "sft":
        yield file, _answered(asking, right)
    elif options.objective == "grpo" and item.choices:
        yield file, asking | {"solution": item.letter, "choices": item.choices}
    elif options.objective == "dpo" and partners:
        wrong = _reply(partners[0], versions, options.rationales)
        yield file, _answered(asking, right) | {"rejected_response": _inert(wrong)}
        yield f"{_RANKED}/{file}", asking | {"chosen": _said(right), "rejected": _said(wrong)}


def _caption_records(scene: Annotation, dataset: Selection) -> Iterator[tuple[str, Conversation]]:
    for style in ("short", "dense"):
        asking = _asking(
            f"{scene.scene_id}-{style}", _CAPTION_PROMPTS[style], dataset.address_of(scene.audio)
        )
        yield f"{scene.split}.jsonl", _answered(asking, caption(scene, style))


def _records(dataset: Selection) -> Iterator[tuple[str, Conversation]]:
    left_out = Counter[str]()
    for versions, items in dataset._with_items():
        for item in items:
            if (item.audibility_margin_db or 0) < 0:
                left_out["cannot be answered from the audio, since their evidence is masked"] += 1
            elif records := list(_item_records(item, items, versions, dataset)):
                yield from records
            else:
                left_out[
                    "have no twin" if dataset.chat.objective == "dpo" else "have no choices"
                ] += 1
        if dataset.chat.captions:
            for scene in versions:
                yield from _caption_records(scene, dataset)
    for reason, count in left_out.items():
        notify(f"{count} item(s) {reason}, and are left out.")


def _for_llama_factory(file: str) -> Conversation:
    columns = {"messages": "messages", "audios": "audios"}
    tags = {
        "role_tag": "role",
        "content_tag": "content",
        "user_tag": "user",
        "assistant_tag": "assistant",
    }
    entry = {"file_name": file, "formatting": "sharegpt", "columns": columns, "tags": tags}
    if file.startswith(_RANKED):
        return entry | {
            "ranking": True,
            "columns": columns | {k: k for k in ("chosen", "rejected")},
        }
    return entry


def export(dataset: Selection, out: Path) -> None:
    notify_if_sides_are_lost(dataset, "a model that ms-swift or LLaMA-Factory trains")
    objective = dataset.chat.objective
    if not (files := write_lines(out, _records(dataset))):
        raise ScenescapeError(f"there are no items that objective={objective} can use")
    if "train.jsonl" not in files and not dataset.split:
        notify("the dataset has no train split: generate it with splits.train=0.8, say.")
    if objective != "grpo":  # LLaMA-Factory does not train with it.
        own = [file for file in files if file.startswith(_RANKED) == (objective == "dpo")]
        entries = {f"scenescape_{Path(file).stem}": _for_llama_factory(file) for file in own}
        write_whole(out / "dataset_info.json", dump(entries))
