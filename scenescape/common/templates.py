"""Templates that users write."""

import re
from collections.abc import Mapping
from typing import Any

from scenescape.common.errors import unknown


def filled(template: str, fields: Mapping[str, Any]) -> str:
    """Only plain `{name}`s, in one pass, so that a field's own braces stay text."""

    def field(match: re.Match[str]) -> str:
        if fields.get(match[1]) is None:
            raise unknown("field", match[1], (k for k, v in fields.items() if v is not None))
        return str(fields[match[1]])

    return re.sub(r"\{(\w+)\}", field, template)
