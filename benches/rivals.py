"""Times the computing of whole distributions by dicedp and its rivals, and checks that they agree."""

import math
import multiprocessing
import sys
import time
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

import flint
import icepool
import numpy
import scipy.fft
from ours import Times, our_column, ours

# Each group is a count, and the weights of the faces from 1 up.
Pool = list[tuple[int, list[int]]]

EXACT: list[tuple[str, Pool]] = [
    ("100d6", [(100, [1] * 6)]),
    ("1000d6", [(1000, [1] * 6)]),
    ("10000d6", [(10000, [1] * 6)]),
    ("1000d100", [(1000, [1] * 100)]),
    ("1000d[1..5,6:3]", [(1000, [1] * 5 + [3])]),
    ("1000d6+1000d8", [(1000, [1] * 6), (1000, [1] * 8)]),
]
BUDGET = 1.5  # seconds of repeats, as in engine.rs
ICEPOOL_PATIENCE = 20


def timed(work: Callable[[Pool], Any], pool: Pool) -> tuple[Times, Any]:
    began, times, result = time.perf_counter(), [], None
    while len(times) < 2 or time.perf_counter() - began < BUDGET:
        result = None
        start = time.perf_counter()
        result = work(pool)
        times.append(time.perf_counter() - start)
    return Times(min(times), times[0]), result


def by_flint(pool: Pool) -> Any:
    first, *rest = (flint.fmpz_poly(weights) ** count for count, weights in pool)
    return math.prod(rest, start=first)


def by_fft(pool: Pool) -> Any:
    sums = sum(count * (len(weights) - 1) for count, weights in pool) + 1
    size = scipy.fft.next_fast_len(sums, real=True)
    first, *rest = (scipy.fft.rfft(numpy.array(weights) / sum(weights), size) ** count for count, weights in pool)
    return scipy.fft.irfft(math.prod(rest, start=first), size)[:sums]


def by_icepool(pool: Pool) -> tuple[float, list[int]]:
    """Run once, in a fresh process, since icepool caches its sums."""
    start = time.perf_counter()
    first, *rest = (count @ icepool.Die(dict(enumerate(weights, 1))) for count, weights in pool)
    die = sum(rest, start=first)
    return time.perf_counter() - start, list(die.quantities())


def against_icepool(pool: Pool, seconds: float, counts: Any) -> str:
    with multiprocessing.get_context("spawn").Pool(1) as process:
        try:
            theirs, quantities = process.apply_async(by_icepool, [pool]).get(ICEPOOL_PATIENCE)
        except multiprocessing.TimeoutError:
            return f"over {ICEPOOL_PATIENCE} s"
        except RecursionError:
            return "fails"
    if quantities != counts.coeffs():
        sys.exit("icepool disagrees")
    return f"{theirs / seconds:.0f}x"


def main() -> None:
    print(", ".join(f"{name} {version(name)}" for name in ["python-flint", "icepool", "scipy"]))
    print("How many times faster dicedp is. The FFT's results are floats, and some are negative.")
    line = "{:18}{:>11}{:>9}{:>9}{:>11}{:>11}{:>9}{:>15}".format
    print(line("dice", "dicedp ms", "peak MB", "FLINT", "first run", "icepool", "FFT", "FFT negatives"))

    def report(dice: str, pool: Pool, times: Times, megabytes: float, *exact_rivals: str) -> Any:
        fft, floats = timed(by_fft, pool)
        rivals = *exact_rivals, f"{fft.best / times.best:.2f}x", (floats < 0).sum()
        print(line(dice, f"{times.best * 1e3:.3f}", f"{megabytes:.0f}", *rivals), flush=True)
        return floats

    for dice, pool in EXACT:
        times, megabytes = ours(dice)
        theirs, counts = timed(by_flint, pool)
        if any(flint.fmpz(count) != right for count, right in zip(our_column(dice, 1), counts, strict=True)):
            sys.exit(f"FLINT disagrees on {dice}")
        ratios = f"{theirs.best / times.best:.1f}x", f"{theirs.first / times.first:.1f}x"
        report(dice, pool, times, megabytes, *ratios, against_icepool(pool, times.best, counts))

    floats = report("1000000d6", [(1_000_000, [1] * 6)], *ours("1000000d6"), "-", "-", "-")
    difference = numpy.abs(numpy.fromiter(map(float, our_column("1000000d6", 2)), float) - floats).max()
    print(f"Every exact count agrees. At 1000000d6, no probability differs from the FFT's by over {difference:.0e}.")


if __name__ == "__main__":
    main()
