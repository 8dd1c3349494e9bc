"""Runs and times dicedp, for the comparisons with its rivals."""

import os
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

BINARY = str(Path(os.environ.get("CARGO_TARGET_DIR", "target")) / "release" / "dicedp")


class Times(NamedTuple):
    """The first run has to fetch its memory from the system; later ones may not."""

    best: float
    first: float


def ours(dice: str) -> tuple[Times, float]:
    """The times, and the peak megabytes."""
    output = subprocess.check_output(["cargo", "bench", "-q", "--bench", "engine", "--", dice, "auto"], text=True)
    best, megabytes, first = map(float, output.split())
    return Times(best, first), megabytes


def our_column(dice: str, column: int) -> Iterator[str]:
    command = [BINARY, "table", dice, "--format", "csv"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        next(process.stdout)
        yield from (line.split(",")[column] for line in process.stdout)


def process_seconds(*command: str, runs: int = 5) -> float:
    """The best time of a whole process, whose output is thrown away."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        times.append(time.perf_counter() - start)
    return min(times)
