"""A benchmark's card, which is a datasheet, and the page that leads to its suites' pages."""

from dataclasses import dataclass
from html import escape
from pathlib import Path
from textwrap import indent

from scenescape.acoustics.head import KEMAR_CREDIT
from scenescape.build.card import implied_licence
from scenescape.common.csv_files import table_rows
from scenescape.common.markup import markdown_table
from scenescape.common.templates import filled
from scenescape.dataset.reader import Dataset, load_dataset
from scenescape.format.prompt import PROMPT, closed_prompt
from scenescape.named.record import BenchmarkRecord, verdict
from scenescape.questions.quartets import evidence_of

_TESTS = {
    "sounds": "Putting the words together with a sound, a background or a broadcast",
    "voices": "Who spoke, how, or through what, which subtitles cannot tell",
    "space": "Left, right and movement, which need two ears",
    "episodes": "Finding one conversation in a long recording, and joining its halves",
}
_HEADER = ["Suite", "Tests", "Quartets", "Minutes", "Voices", "Recordings", "Of which decide"]


@dataclass(frozen=True)
class _Contents:
    """What stands behind some suites."""

    quartets: int
    seconds: float
    voices: frozenset[str]
    licences: dict[str, str]
    """By recording. Synthetic sounds are not counted."""
    deciding: frozenset[str]

    @classmethod
    def of(cls, dataset: Dataset) -> "_Contents":
        rows = (row for _, row in table_rows(dataset.path / "ATTRIBUTION.csv", ("path", "licence")))
        licences = {x["path"]: x["licence"] for x in rows if not x["path"].startswith("synthetic/")}
        voices, deciding = set[str](), set[str]()
        for scene in dataset.annotations():
            voices |= {line.voice for line in scene.speech}
            deciding |= {getattr(source, "asset", "") for source in evidence_of(scene)}
        counts = dataset.info["counts"]
        recorded = frozenset(deciding & licences.keys())
        return cls(counts["quartets"], counts["audio_s"], frozenset(voices), licences, recorded)

    def __add__(self, other: "_Contents") -> "_Contents":
        return _Contents(
            self.quartets + other.quartets,
            self.seconds + other.seconds,
            self.voices | other.voices,
            self.licences | other.licences,
            self.deciding | other.deciding,
        )

    @property
    def cells(self) -> list[int]:
        sizes = map(len, (self.voices, self.licences, self.deciding))
        return [self.quartets, round(self.seconds / 60), *sizes]


def datasheet(record: BenchmarkRecord, folder: Path) -> str:
    contents = {name: _Contents.of(load_dataset(folder / name)) for name in record.suites}
    first, *others = contents.values()
    whole = sum(others, first)
    rows = [[name, _TESTS[name], *own.cells] for name, own in contents.items()]
    licence = implied_licence(whole.licences.values())
    prompt = closed_prompt("<question>", ["<choice>"] * 4, PROMPT)
    values = {
        "name": record.name,
        "benchmark": record.benchmark,
        "digest": record.digest or "",
        "verdict": verdict(record, folder),
        "version": record.versions["scenescape"],
        "items": f"{4 * whole.quartets:,}",
        "suites": markdown_table(_HEADER, [*rows, ["all", "", *whole.cells]]),
        "base_voices": str(len({part for voice in whole.voices for part in voice.split("+")})),
        "licence": licence,
        "licence_name": licence.upper(),
        "clip_licences": ", ".join(sorted(set(whole.licences.values()))),
        "ears": KEMAR_CREDIT,
        "prompt": indent(prompt, "    "),
    }
    return filled(Path(__file__).with_suffix(".md").read_text("utf-8"), values)


def front_page(record: BenchmarkRecord) -> str:
    title = escape(f"scenescape {record.name}")
    links = "".join(
        f'<li><a href="{name}/index.html">{name}</a>: {_TESTS[name]}</li>' for name in record.suites
    )
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<body style="font: 1rem/1.8 system-ui; margin: 2rem"><h1>{title}</h1><ul>{links}</ul>'
        f'<p>Its digest is {record.digest}. <a href="README.md">Its datasheet</a>.</p></html>\n'
    )
