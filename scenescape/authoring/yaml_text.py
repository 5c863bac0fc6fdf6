"""Writing YAML that a person can read and edit."""

from typing import Any

import yaml


class _Dumper(yaml.SafeDumper):
    """It quotes every phrase, as the manual asks of people."""

    def represent_data(self, data: Any) -> Any:
        if isinstance(data, str) and not data.replace("-", "_").isidentifier():
            return self.represent_scalar("tag:yaml.org,2002:str", data, style='"')
        return super().represent_data(data)

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def as_yaml(data: dict[str, Any]) -> str:
    return yaml.dump(
        data,
        Dumper=_Dumper,
        default_flow_style=None,
        sort_keys=False,
        allow_unicode=True,
        width=200,
    )
