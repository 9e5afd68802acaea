"""Times Math-Verify on a JSONL file, as its README uses it: parse the gold, parse the reply, verify."""

import json
import sys
import time
from importlib.metadata import version

from math_verify import parse, verify

WARM_UP_ROWS = 100


def grade(row: dict) -> bool:
    work = "\n".join(row["steps"]) if "steps" in row else row["text"]
    return verify(parse(str(row["gold"])), parse(work))


with open(sys.argv[1], encoding="utf-8") as file:
    rows = [json.loads(line) for line in file]
for row in rows[:WARM_UP_ROWS]:
    grade(row)
start = time.perf_counter()
for row in rows[WARM_UP_ROWS:]:
    grade(row)
rate = (len(rows) - WARM_UP_ROWS) / (time.perf_counter() - start)
print(json.dumps({"version": version("math-verify"), "rowsPerSecond": rate}))
