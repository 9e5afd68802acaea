from helpers import QUESTION, SLIP, SOUND
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ContentReasoning, ContentText, ModelOutput, ModelUsage, get_model

from luckywin.inspect import checker


@task
def sums() -> Task:
    """Two samples in three epochs. Averaging a sample's epochs first would give other rates."""
    thought: list[ContentReasoning | ContentText] = [ContentReasoning(reasoning="23 + 19 = 42"), ContentText(text="42")]
    outputs = [
        ModelOutput.from_content("mock", SOUND),
        ModelOutput.from_content("mock", [*thought]),
        ModelOutput.from_content("mock", SLIP),
        ModelOutput.from_content("mock", "The answer is 42."),
        ModelOutput.from_content("mock", "23 - 19 = 4\nThe answer is 4."),
        ModelOutput.from_content("mock", "23 + 19 = 42", stop_reason="max_tokens"),
    ]
    for output in outputs:
        # Otherwise the mock downloads a tokenizer to count with.
        output.usage = ModelUsage()
    return Task(
        dataset=[Sample(QUESTION, target="42") for _ in range(2)],
        model=get_model("mockllm/model", custom_outputs=outputs),
        scorer=checker(),
        epochs=3,
    )
