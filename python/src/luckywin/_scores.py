from luckywin._types import Reward


def numbers_of(reward: Reward) -> dict[str, float]:
    """What a trainer should log. Every sample has the same keys, and each value is a number that can be averaged."""
    result = reward["result"]
    return {
        "acc": float(result["correct"] is True),
        "faithful_win": float(result["outcome"] == "faithful-win"),
        "lucky_win": float(result["outcome"] == "lucky-win"),
        "unchecked_win": float(result["outcome"] == "unchecked-win"),
        "graded": float(reward["outcome_reward"] is not None),
        "pass": float(result["verdict"] == "pass"),
        "coverage": float(result["verdict"] != "unchecked"),
        "process_reward": float(reward["process_reward"]),
    }
