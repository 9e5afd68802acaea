"""Turns the values that data sets hold into JSON."""

import json
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal
from fractions import Fraction

#: A request stays well inside the server's default limits.
MAX_TRACES = 256
MAX_BYTES = 1 << 20


def encode(value: object) -> str:
    return json.dumps(_plain(value))


def _plain(value: object) -> object:
    if isinstance(value, float) and not math.isfinite(value):
        # pandas writes a missing value as NaN.
        return None if math.isnan(value) else str(value)
    if isinstance(value, str | int | float | None):
        return value
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, Sequence) and not isinstance(value, bytes):
        return [_plain(item) for item in value]
    if isinstance(value, Decimal | Fraction | date):
        return str(value)
    if hasattr(value, "tolist"):
        return _plain(value.tolist())
    raise TypeError(f"a {type(value).__name__} cannot be sent as JSON")


def batches(rows: Iterable[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for row in rows:
        if batch and (len(batch) == MAX_TRACES or size + len(row) > MAX_BYTES):
            yield batch
            batch, size = [], 0
        batch.append(row)
        size += len(row)
    if batch:
        yield batch
