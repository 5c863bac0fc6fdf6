"""Check a dataset's labels and answers against its audio. Exits non-zero on a fault.

python -m scenescape.verify dataset=out/cafe
"""

from dataclasses import asdict
from pathlib import Path

from pydantic import Field

from scenescape import cli
from scenescape.cli.suites import on_each_suite
from scenescape.common.csv_files import write_csv
from scenescape.common.errors import ScenescapeError, listing
from scenescape.common.values import Text
from scenescape.dataset.overrides import MovedFiles
from scenescape.dataset.reader import Dataset, load_dataset
from scenescape.options import Texts


class _Options(MovedFiles):
    dataset: Text = Field(description="the folder of a dataset or a benchmark")
    asr: bool = Field(False, description="also count Whisper's word errors in each utterance")
    out: Text | None = Field(None, description="for asr.csv; by default out/checks/<dataset>")
    render: bool = Field(True, description="false checks labels only against saved stems")
    tts: Text | None = Field(None, description="the dataset's custom engine, if you trust it")
    families: Texts = Field((), description="its custom question families, if you trust them")


def _transcribe(dataset: Dataset, out: Path) -> None:
    from scenescape.speech.asr import Hearing, hear_lines

    lines: list[Hearing] = []
    with cli.progress_bar("Whisper") as progress:
        for done, scene in enumerate(dataset.annotations(), 1):
            if scene.edit:  # A twin's other lines are its original's.
                edit = scene.edit
                own = [s for s in scene.speech if s.start < edit.end and s.end > edit.start]
                scene = scene.model_copy(update={"sources": own})
            lines += hear_lines(scene, dataset.audio(scene.scene_id))
            progress(done, len(dataset.scene_ids))
    if not lines:
        cli.console.print("There is no speech to transcribe.")
        return
    write_csv(out / "asr.csv", list(asdict(lines[0])), map(asdict, lines))
    worst = [line for line in sorted(lines, key=lambda x: -x.errors)[:5] if line.errors]
    rows = [[f"{x.scene_id} {x.source}", x.errors, x.text, x.heard] for x in worst]
    cli.show_table(["utterance", "errors", "said", "heard"], rows)
    errors, words = sum(line.errors for line in lines), sum(line.words for line in lines)
    cli.console.print(f"Word errors: {errors / words:.1%} of {words} words, in {out / 'asr.csv'}")


def _verify(options: _Options) -> None:
    from scenescape.checks.verification import Verification

    dataset = load_dataset(
        options.dataset, tts=options.tts, families=options.families, **options.moved
    )
    has_stems = dataset.info["options"]["stems"] != "none"
    verification = Verification(dataset, options.render)
    with cli.progress_bar("Files") as progress:
        verification.run(progress)
    for gap, count in verification.gaps.items():
        cli.console.print(f"Note: {count} {gap}")
    if faults := verification.faults:
        raise ScenescapeError(f"{len(faults)} fault(s) in {dataset.path}:{listing(faults, 50)}")
    cli.console.print(
        f"No faults in {len(dataset.scene_ids)} scenes and twins, and {verification.items} items."
    )
    if verification.quartets and (options.render or has_stems):
        cli.console.print(
            f"The premises of the proof hold in all {verification.quartets} quartets."
        )
    if not (options.render or has_stems):
        cli.console.print("With render=false and no stems, labels were not checked against audio.")
    if options.asr:
        default = Path("out/checks", dataset.path.resolve().name)
        _transcribe(dataset, Path(options.out).expanduser() if options.out else default)


def _run(options: _Options) -> None:
    on_each_suite(_verify, options, options.out)


if __name__ == "__main__":
    cli.run(_Options, _run, __doc__)
