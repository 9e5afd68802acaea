"""A reward for OpenRLHF: give this file's path to `--reward.remote_url`."""

from collections.abc import Sequence
from typing import TypedDict, cast

# OpenRLHF loads this file outside its package, so the imports must stay absolute.
from luckywin._client import Client
from luckywin._encode import encode

__all__ = ["Rewards", "reward_func"]


class Rewards(TypedDict):
    rewards: list[float]
    scores: list[float]
    extra_logs: dict[str, list[float]]


def reward_func(
    queries: Sequence[str], prompts: Sequence[str], labels: Sequence[object], *, client: Client | None = None
) -> Rewards:
    """The reply of `POST /get_reward`. Each query is its prompt and the response, with special tokens."""
    body = encode({"query": queries, "prompts": prompts, "labels": labels})
    return cast(Rewards, (client or Client()).post("/get_reward", body))
