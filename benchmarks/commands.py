"""What a whole command costs, start-up included. It needs Linux."""

import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Cost:
    wall_s: float
    cpu_s: float
    peak_mb: float


def cost_of(command: str, *arguments: str, **environment: str) -> Cost:
    line = [sys.executable, "-m", f"scenescape.{command}", *arguments]
    start, before, peak_kb = time.perf_counter(), sum(os.times()[2:4]), 0
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    here = Path(__file__).parent
    with subprocess.Popen(line, env=os.environ | environment, cwd=here, **quiet) as process:
        # rusage's peak would count what this process held when it forked.
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text()
            peak_kb = max([peak_kb, *map(int, re.findall(r"VmHWM:\s*(\d+)", status))])
            time.sleep(0.05)
    assert process.returncode == 0, line
    return Cost(time.perf_counter() - start, sum(os.times()[2:4]) - before, peak_kb / 1024)


def generate(*arguments: str, **environment: str) -> Cost:
    with tempfile.TemporaryDirectory() as out:
        return cost_of("generate", f"out={out}", *arguments, **environment)
