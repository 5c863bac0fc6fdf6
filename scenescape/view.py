"""Write a dataset's index.html, to listen and look. It opens from disk, with no server.

python -m scenescape.view dataset=out/cafe
"""

from functools import partial
from itertools import islice

from pydantic import Field

from scenescape import cli
from scenescape.audio.wav import quantise
from scenescape.cli.suites import on_each_suite
from scenescape.common.errors import ScenescapeError
from scenescape.common.values import Frozen, Text
from scenescape.dataset.reader import load_dataset
from scenescape.options import Texts
from scenescape.scoring.runs import read_runs, replies_on
from scenescape.viewer.page import LIMIT, PAGE, page_writer
from scenescape.viewer.views import write_views


class _Options(Frozen):
    dataset: Text = Field(description="the folder of a dataset or a benchmark")
    limit: int = Field(LIMIT, ge=1, description="list the first so many scenes")
    runs: Texts = Field((), description="folders that evaluate wrote, whose replies it is to show")


def _view(options: _Options) -> None:
    dataset = load_dataset(options.dataset)
    page = dataset.path / PAGE
    if page.exists() and b'"generator" content="scenescape"' not in page.read_bytes():
        raise ScenescapeError(f"{page} is not scenescape's page: move it first")
    replies = replies_on(dataset, read_runs(options.runs), options.limit)
    total = min(dataset.info["counts"]["scenes"], options.limit)
    with (
        cli.progress_bar("Scenes") as progress,
        page_writer(dataset.path, dataset.info, lambda: dataset._digest, replies) as add,
    ):
        for done, (versions, items) in enumerate(islice(dataset._with_items(), options.limit), 1):
            write_views(
                dataset.path, versions, [quantise(dataset.audio(v.scene_id)) for v in versions]
            )
            add(versions[0], versions[1:], items)
            progress(done, total)
    cli.console.print(f"Listen and look: {page.as_uri()}")


if __name__ == "__main__":
    cli.run(_Options, partial(on_each_suite, _view), __doc__)
