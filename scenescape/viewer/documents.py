"""Putting a page together from its HTML, styles, scripts and data, as one file."""

from pathlib import Path
from typing import Any

from pydantic_core import to_json

_QUIZ_SCRIPTS = ("answers", "ears", "quiz")
_SCRIPTS = {
    "page": (
        "dom", "player", "sources", "timeline", "room", "versions", "transcript", "questions",
        "scene", "search", "list", "own_quiz", *_QUIZ_SCRIPTS, "address",
    ),
    "study": ("dom", "player", "study", *_QUIZ_SCRIPTS),
}  # fmt: skip
_STYLES = {"page": ("common", "page"), "study": ("common",)}


def script_safe(data: Any) -> str:
    """JSON that cannot end the script that it stands in."""
    return to_json(data, ensure_ascii=True).decode().replace("<", "\\u003c")


def _assets(names: tuple[str, ...], kind: str) -> str:
    return "\n".join(Path(__file__).with_name(f"{x}.{kind}").read_text("utf-8") for x in names)


def around_data(name: str) -> tuple[str, str]:
    """What a page has before its data, and what it has after that."""
    html = _assets((name,), "html").replace("<!-- quiz -->", _assets(("quiz",), "html"))
    head, tail = html.replace("/* styles */", _assets(_STYLES[name], "css")).split("/* data */")
    return head, tail.replace("/* scripts */", _assets(_SCRIPTS[name], "js"))


def study_page(data: Any) -> str:
    """The page of an exported quiz."""
    return script_safe(data).join(around_data("study"))
