"""Measures one Ray task's work on one core, and from it what a billion traces would cost.

Usage: python bench/cluster-cost.py SHARD [--price DOLLARS_PER_CORE_HOUR], with ./python installed.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

from luckywin._program import command

TRACES = 1e9


def timed(*arguments: str) -> tuple[float, int]:
    """The seconds that a command takes, its start included, and the traces that it counts."""
    start = time.perf_counter()
    summary = subprocess.run(command(*arguments, "--format", "json"), stdout=subprocess.PIPE, check=True).stdout
    return time.perf_counter() - start, json.loads(summary)["traces"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shard", type=Path)
    parser.add_argument("--price", type=float, default=0.05)
    given = parser.parse_args()
    # Otherwise Node's compiler and collector would use cores that a full cluster does not have to spare.
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

    with tempfile.TemporaryDirectory() as scratch:
        saved = Path(scratch, "saved.jsonl")
        checking, traces = timed("check", str(given.shard), "--jobs", "1", "--out", str(saved))
        merging, _ = timed("merge", str(saved))
        saved_bytes = saved.stat().st_size

    scale = TRACES / traces
    print(f"| | One shard of {traces:,} traces | A billion traces |\n|---|---|---|")
    for name, seconds in [("Checking", checking), ("Merging", merging)]:
        hours = seconds * scale / 3600
        print(f"| {name} | {traces / seconds:,.0f} traces/s | {hours:,.0f} core-hours, ${hours * given.price:,.2f} |")
    for name, size in [("Input", given.shard.stat().st_size), ("Saved results", saved_bytes)]:
        print(f"| {name} | {size / traces:,.0f} bytes a trace | {size * scale / 1e12:,.1f} TB |")


if __name__ == "__main__":
    main()
