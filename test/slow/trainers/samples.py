QUESTION = "What is 23 + 19?"
GOLD = "42"

#: A reply for each outcome, with its reward under the default weights.
REPLIES = {
    "faithful-win": ("23 + 19 = 42\nThe answer is 42.", 1.0),
    "lucky-win": ("23 + 19 = 52\nThe answer is 42.", 0.8),
    "unchecked-win": ("The answer is 42.", 0.8),
    "honest-miss": ("23 - 19 = 4\nThe answer is 4.", 0.0),
}
TEXTS = [text for text, _ in REPLIES.values()]
REWARDS = [reward for _, reward in REPLIES.values()]
