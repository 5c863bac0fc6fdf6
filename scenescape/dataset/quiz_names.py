"""The names that an exported quiz gives to items and recordings, which tell nothing of them.

They are hashes with the scene's seed, which the quiz's folder does not have.
"""

import re

from scenescape.common.streams import digest
from scenescape.dataset.reader import Dataset
from scenescape.format.annotation import Annotation


def name_in_quiz(name: str, scene: Annotation) -> str:
    """For the id of an item or a version of this scene."""
    return f"q{digest('quiz', scene.seed, name)[:14]}"


def is_name_in_quiz(name: str) -> bool:
    return re.fullmatch(r"q[0-9a-f]{14}", name) is not None


def ids_by_name_in_quiz(dataset: Dataset) -> dict[str, str]:
    scenes = dataset._with_items()
    return {name_in_quiz(x.id, versions[0]): x.id for versions, items in scenes for x in items}
