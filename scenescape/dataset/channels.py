"""Saying when a dataset's channels will be mixed down."""

from scenescape.common.notices import notify
from scenescape.dataset.reader import Dataset


def notify_if_sides_are_lost(dataset: Dataset, listener: str) -> None:
    if (mic := dataset.info["options"]["mic"]["name"]) != "mono":
        notify(
            f"{listener} usually gets the {mic} audio as one channel. It then cannot answer a "
            "question that turns on left and right: mirrored versions are one input with two keys."
        )
