"""Score replies to the BASS music benchmark, or put its questions to a model first.

python -m scenescape.bass predictions=results.json
python -m scenescape.bass questions=hub audio_dir=songs model=openai model.name=…
"""

import json
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from pydantic import Field, model_validator

from scenescape import cli
from scenescape.asking.request import Model, ModelOptions, NoAnswer
from scenescape.common.errors import ScenescapeError, listing
from scenescape.common.files import write_whole
from scenescape.common.own_files import free_folder, record_sources, recording, refuse_to_replace
from scenescape.common.values import Frozen, Text
from scenescape.scoring.evaluate_options import label_of, with_folder_for_job

if TYPE_CHECKING:
    from scenescape.scoring.bass.rows import Row

_RESULTS = "results.json"


class _Options(Frozen):
    predictions: Text | None = Field(None, description="a file of result rows, or a folder")
    questions: Text | None = Field(None, description="a JSON or Parquet file, a folder, or hub")
    audio_dir: Text | None = Field(None, description="the folder of songs")
    model: Model = ModelOptions()
    out: Text | None = Field(None, description="by default out/scores/bass/<model>")
    overwrite: bool = Field(False, description="ask again, in place of the replies saved in out")
    audio: bool = Field(True, description="false asks with no audio")
    prompt: Text = Field("{question}", description="a template, filled from the row's fields")
    audio_name: Text = Field("{name}", description="other audio, such as {stem}/vocals.wav")

    @model_validator(mode="after")
    def _has_one_source_of_replies(self) -> Self:
        if [bool(self.questions), bool(self.model.kind)] != [not self.predictions] * 2:
            raise ValueError("give predictions=…, or else both questions=… and model=…")
        return self

    @property
    def sources(self) -> list[str]:
        return [str(Path(self.predictions or self.questions or "").expanduser().resolve())]

    @property
    def folder(self) -> Path:
        default = Path("out/scores/bass") / label_of(self.predictions, self.model)
        return Path(self.out).expanduser() if self.out else free_folder(default, self.sources)


def _run(options: _Options, rows: list["Row"], out: Path) -> tuple[list["Row"], list[str]]:
    from scenescape.asking.asker import Asker
    from scenescape.scoring.bass.requests import Controls, answered, requests_of

    songs = Path(options.audio_dir).expanduser() if options.audio_dir else None
    if songs and not songs.is_dir():
        raise ScenescapeError(f"audio_dir={songs} is not a folder")
    controls = Controls(songs, options.audio, options.audio_name, options.prompt)
    requests = [request for row in rows for request in requests_of(row, controls)]
    with cli.progress_bar("Replies") as progress:
        replies = Asker(options.model).ask_all(
            lambda: requests, out / "replies.jsonl", progress, options.overwrite
        )
    if unanswered := Counter(r.cause for r in replies.texts.values() if isinstance(r, NoAnswer)):
        causes = ", ".join(f"{n} {cause.replace('_', ' ')}" for cause, n in unanswered.items())
        cli.console.print(f"Replies with no answer, which count as null: {causes}.")
    if replies.reused:
        cli.console.print(f"{replies.reused} saved replies were reused: overwrite=true asks again.")
    rows = [answered(row, replies.texts) for row in rows]
    with recording(out, [_RESULTS]):
        write_whole(out / _RESULTS, json.dumps([r.fields for r in rows], indent=1, default=str))
    return rows, replies.failures


def _show(report: dict[str, Any]) -> None:
    protocols, n = ("reference", "strict"), report["n"]
    scores = {key: [report[p][key] for p in protocols] for key in report["strict"]}
    categories = report["categories"]
    scores |= {name: [categories[p][name] for p in protocols] for name in categories["strict"]}
    scores["overall"] = [report["overall"][p] for p in protocols]
    rows = [
        [key, n.get(key, ""), *map(cli.percent, [*values, report["readable"].get(key)])]
        for key, values in scores.items()
    ]
    cli.show_table(["task or category", "n", "reference %", "strict %", "readable %"], rows)


def _bass(options: _Options) -> None:
    from scenescape.scoring.bass.rows import read_rows
    from scenescape.scoring.bass.scores import summarise
    from scenescape.scoring.runs import SCORES, is_from_release_1

    out = options.folder
    refuse_to_replace(out, [SCORES, _RESULTS] if options.questions else [SCORES], is_from_release_1)
    rows, failures = read_rows(options.predictions or options.questions or ""), list[str]()
    if options.questions:
        rows, failures = _run(options, rows, out)
    elif not any("prediction" in row.fields for row in rows):
        raise ScenescapeError(f"no row of {options.predictions} has a prediction")
    report = summarise(rows)
    if options.questions:
        asked = options.model_dump(include={"audio", "prompt", "audio_name"})
        report["settings"] = asked | {"model": options.model.identity}
    record_sources(out, options.sources)
    with recording(out, [SCORES]):
        write_whole(out / SCORES, json.dumps(report, indent=1) + "\n")
    _show(report)
    cli.console.print(f"Wrote scores.json to {out}")
    if failures:
        raise ScenescapeError(
            "some replies are missing, and count as null. The same command asks for them again:"
            + listing(failures)
        )


def _bass_job(options: _Options, job: cli.SweepJob) -> None:
    _bass(options.replace(out=with_folder_for_job(options.out, options.folder, job.swept_values)))


if __name__ == "__main__":
    cli.run(_Options, _bass, __doc__, _bass_job)
