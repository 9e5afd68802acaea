"""Reward functions for verl: set `reward.custom_reward_function.path=pkg://luckywin.verl`."""

from collections.abc import Iterable, Mapping, Sequence

from luckywin._client import Client, Weights
from luckywin._errors import LuckywinError
from luckywin._scores import numbers_of

__all__ = ["compute_score", "compute_score_batch"]

ExtraInfo = Mapping[str, object] | None


def compute_score(
    data_source: object,
    solution_str: str,
    ground_truth: object,
    extra_info: ExtraInfo = None,
    *,
    question_key: str | None = "question",
    opens_thinking: bool = False,
    weights: Weights | None = None,
    url: str | None = None,
    options: Sequence[str] = (),
    **_unused: object,
) -> dict[str, float]:
    """Scores one response. The keywords come from `reward_kwargs`, and are those of `compute_score_batch`."""
    return compute_score_batch(
        [data_source],
        [solution_str],
        [ground_truth],
        [extra_info],
        question_key=question_key,
        opens_thinking=opens_thinking,
        weights=weights,
        url=url,
        options=options,
    )[0]


def compute_score_batch(
    data_sources: Iterable[object],
    solution_strs: Iterable[str],
    ground_truths: Iterable[object],
    extra_infos: Iterable[ExtraInfo],
    *,
    question_key: str | None = "question",
    opens_thinking: bool = False,
    weights: Weights | None = None,
    url: str | None = None,
    options: Sequence[str] = (),
    **_unused: object,
) -> list[dict[str, float]]:
    """Scores responses for the batch reward manager.

    verl passes no prompt. So the question comes from `extra_info[question_key]`, and `opens_thinking` says that the
    chat template ends in `<think>`. verl has no score for "could not grade": that earns a miss's, with `graded` 0.
    """
    traces = [
        {
            "question": _question(extra_info, question_key),
            "text": f"<think>\n{text}" if opens_thinking and "think>" not in text else text,
            "gold": _unwrapped(gold),
        }
        for text, gold, extra_info in zip(solution_strs, ground_truths, extra_infos, strict=True)
    ]
    client = Client(url, options=options)
    scores = []
    for trace, reward in zip(traces, client.reward(traces, weights=weights), strict=True):
        score = reward["reward"]
        if score is None:
            score = client.reward(trace, weights=weights, correct=False)["reward"]
        assert score is not None
        scores.append({"score": float(score), **numbers_of(reward)})
    return scores


def _question(extra_info: ExtraInfo, key: str | None) -> object:
    if key is None:
        return None
    if extra_info is None or extra_info.get(key) is None:
        raise LuckywinError(
            f'extra_info has no "{key}", and without the question, work on made-up numbers would pass. Add it to the '
            "data set, or set question_key in reward_kwargs: to another key, or to null to go without"
        )
    return extra_info[key]


def _unwrapped(gold: object) -> object:
    if isinstance(gold, Mapping):
        return next((gold[key] for key in ("ground_truth", "target", "answer") if gold.get(key) is not None), gold)
    return gold
