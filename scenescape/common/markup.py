"""Tables in Markdown and LaTeX, in which users' text stays text."""

import re
from collections.abc import Iterable, Sequence

_LATEX_WORDS = {
    "\\": "textbackslash", "~": "textasciitilde", "^": "textasciicircum", "<": "textless",
    ">": "textgreater", "|": "textbar",
}  # fmt: skip
Rows = Iterable[Sequence[object]]


def counted(n: int, noun: str) -> str:
    return f"{n} {noun}" if n == 1 else f"{n} {noun}s"


def plain_markdown(text: object) -> str:
    return re.sub(r"([\\`*\[\]<>|&!$~]|(?<!\w)_|_(?!\w))", r"\\\1", " ".join(str(text).split()))


def markdown_table(header: Sequence[str], rows: Rows) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(plain_markdown, line))} |" for line in lines)


def _plain_latex(text: object) -> str:
    def escaped(match: re.Match[str]) -> str:
        return f"\\{_LATEX_WORDS[match[0]]}{{}}" if match[0] in _LATEX_WORDS else f"\\{match[0]}"

    text = re.sub(r"[\\~^<>|&%$#_{}]", escaped, " ".join(str(text).split()))
    return re.sub(r"^[\[*]", r"{\g<0>}", text)  # Or the line before would take it as an option.


def latex_table(header: Sequence[str], rows: Rows) -> str:
    """It needs no package."""
    first, *others = (" & ".join(map(_plain_latex, line)) + r" \\" for line in (header, *rows))
    opening = rf"\begin{{tabular}}{{l{'r' * (len(header) - 1)}}}"
    return "\n".join([opening, r"\hline", first, r"\hline", *others, r"\hline", r"\end{tabular}"])
