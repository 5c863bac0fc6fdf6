"""Which items are proved to need their layers, by what the annotations say of their quartet."""

from collections import defaultdict
from collections.abc import Sequence

from scenescape.checks.quartet_faults import as_recorded, item_faults, table_faults
from scenescape.format.annotation import Annotation
from scenescape.format.item import Item
from scenescape.format.layers import LAYERS
from scenescape.format.subtitles import subtitles_ceiling


def _as_seen(scene: Annotation, view: str) -> tuple[str, ...]:
    """All that one layer holds. The view `nothing` holds no source."""
    return tuple(as_recorded(source) for source in scene.sources if source.layer == view)


def proved_bounds(
    versions: Sequence[Annotation], items: Sequence[Item]
) -> dict[str, dict[str, float]]:
    """By item and view, the most that any solver can get on the item's quartet.

    A solver gives one answer to versions that look the same to it, so it is right in one.
    """
    if not versions[0].quartet or any(table_faults(versions)):
        return {}
    bounds = {
        view: len({_as_seen(scene, view) for scene in versions}) / 4
        for view in ("nothing", *LAYERS)
    }
    bounds["subtitles"] = subtitles_ceiling(versions)
    by_quartet: dict[str | None, list[Item]] = defaultdict(list)
    for item in items:
        by_quartet[item.quartet_id].append(item)
    whole = [own for name, own in by_quartet.items() if name and not any(item_faults(own))]
    return {item.id: bounds for own in whole for item in own}
