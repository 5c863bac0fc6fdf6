"""Write the table of reference scores that ships with a benchmark.

python benchmarks/reference_scores.py BENCHMARK_FOLDER ["NAME=FOLDER_THAT_EVALUATE_WROTE" …]

The ceilings come from the items. Each named run must be on the published build.
"""

import sys
from collections import Counter
from pathlib import Path

import scenescape as ss
from scenescape.common.csv_files import write_csv
from scenescape.named.definitions import frozen_file
from scenescape.named.record import published_record, stored_record, suites_in
from scenescape.scoring.references import CEILING
from scenescape.scoring.runs import read_runs

if __name__ == "__main__":
    folder, named = Path(sys.argv[1]), dict(given.split("=", 1) for given in sys.argv[2:])
    record, runs = stored_record(folder), read_runs(list(named.values()), list(named))
    digests = {record.digest, *(run.scores["digest"] for run in runs)}
    assert digests == {published_record(record.benchmark).digest}
    rows = []
    for suite, path in suites_in(folder).items():
        right = {
            run.name: Counter(x.quartet_id for x in run.corpora[suite].results() if x.score)
            for run in runs
        }
        for quartet, item in {x.quartet_id: x for x in ss.load_dataset(path).items}.items():
            row = {"suite": suite, "recipe": item.recipe, "scenario": item.scenario}
            row[f"{CEILING} with no audio"] = 1
            row[f"{CEILING} without one of the two layers"] = 2
            row[f"{CEILING} on subtitles"] = round(4 * item.ceilings["subtitles"])
            rows.append(row | {name: counts[quartet] for name, counts in right.items()})
    write_csv(frozen_file(record.benchmark, ".csv"), list(rows[0]), rows)
