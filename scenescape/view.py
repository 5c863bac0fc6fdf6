"""Write a dataset's index.html, to listen and look. It opens from disk, with no server.

python -m scenescape.view dataset=out/cafe
"""

from collections import defaultdict
from itertools import islice

from pydantic import Field

from scenescape import cli
from scenescape.common.errors import ScenescapeError
from scenescape.common.values import Frozen, Text
from scenescape.dataset.reader import load_dataset
from scenescape.format.item import Item
from scenescape.viewer.page import LIMIT, PAGE, page_writer, write_view


class _Options(Frozen):
    dataset: Text = Field(description="the dataset's folder")
    limit: int = Field(LIMIT, ge=1, description="list the first so many scenes")


def _view(options: _Options) -> None:
    dataset = load_dataset(options.dataset)
    page = dataset.path / PAGE
    if page.exists() and b'"generator" content="scenescape"' not in page.read_bytes():
        raise ScenescapeError(f"{page} is not scenescape's page: move it first")
    items: dict[str, list[Item]] = defaultdict(list)
    for item in dataset.items:
        items[item.scene_id].append(item)
    originals = (scene for scene in dataset.annotations() if not scene.twin_of)
    total = min(dataset.info["counts"]["scenes"], options.limit)
    with cli.progress_bar("Scenes") as progress, page_writer(dataset.path, dataset.info) as add:
        for done, scene in enumerate(islice(originals, options.limit), 1):
            versions = [scene, *map(dataset.annotation, scene.twins)]
            for version in versions:
                write_view(dataset.path, version, dataset.audio(version.scene_id))
            add(
                scene,
                versions[1:],
                [item for version in versions for item in items[version.scene_id]],
            )
            progress(done, total)
    cli.console.print(f"Listen and look: {page.as_uri()}")


if __name__ == "__main__":
    cli.run(_Options, _view, __doc__)
