"""List a sound library's labels and licences, check every clip, and download what is missing.

python -m scenescape.assets library=extended download=true
"""

from pydantic import Field

from scenescape import cli
from scenescape.common.errors import ScenescapeError, listing
from scenescape.common.values import Frozen
from scenescape.options import Texts


class _Options(Frozen):
    library: Texts = Field(
        ("starter",), min_length=1, description="starter, extended, a manifest or folder, or a list"
    )
    licences: Texts | None = Field(None, description="use only these, such as [CC0,CC-BY]")
    download: bool = Field(False, description="fetch the clips that are given by URL")


def _assets(options: _Options) -> None:
    from scenescape.sounds.inspection import inspect

    found = inspect(options.library, options.licences, options.download)
    rows = []
    for (_, label), clips in sorted(found.library.clips.items()):
        seconds = sum(found.seconds.get(clip, 0) for clip in clips)
        licences = ", ".join(sorted({clip.licence or "unstated" for clip in clips}))
        shown = f"{seconds:.1f}" if any(clip.file for clip in clips) else "synthetic"
        rows.append([label, clips[0].kind, len(clips), shown, licences])
    cli.show_table(["label", "kind", "clips", "seconds", "licences"], rows)
    say = cli.console.print
    say(
        f"{len(found.library.labels)} labels; {len({c.file for c in found.seconds})} files checked."
    )
    if found.library.withheld:
        say(f"The licences leave no clip of: {', '.join(sorted(found.library.withheld))}.")
    if found.remote:
        say(f"{len(found.remote)} clips are not downloaded yet: add download=true.")
    if found.problems:
        raise ScenescapeError(f"{len(found.problems)} problem(s):{listing(found.problems, 10**9)}")


if __name__ == "__main__":
    cli.run(_Options, _assets, __doc__)
