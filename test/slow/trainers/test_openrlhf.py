"""OpenRLHF's own executor, from a prompt to a batch of experience. Only vLLM is a stand-in."""

import asyncio
import os
import subprocess
import sys
from collections.abc import Iterator
from types import SimpleNamespace
from unittest import mock

import pytest
import torch
from samples import GOLD, QUESTION, REWARDS, TEXTS
from transformers import PreTrainedTokenizerFast

import luckywin.openrlhf

sys.modules.update({name: mock.MagicMock() for name in ["vllm", "openrlhf.trainer.ray.vllm_engine"]})

from openrlhf.trainer.ppo_utils import Experience, make_experience_batch, split_experience_batch  # noqa: E402
from openrlhf.trainer.ppo_utils.samples_generator import SamplesGenerator  # noqa: E402
from openrlhf.utils.agent import SingleTurnAgentExecutor  # noqa: E402

# TRL, in the same run, must not take it for the real one.
del sys.modules["vllm"]

#: Graded with its prompt, every response would have this box.
CHAT = [{"role": "system", "content": r"End as in \boxed{7}."}, {"role": "user", "content": QUESTION}]


@pytest.fixture(params=["file", "url"])
def remote_url(request: pytest.FixtureRequest) -> Iterator[str]:
    if request.param == "file":
        yield luckywin.openrlhf.__file__
        return
    serve = ["luckywin", "serve", "--port", "0", "--jobs", "1", "--exit-with-stdin"]
    environment = {**os.environ, "LUCKYWIN_TOKEN": "made-up"}
    with subprocess.Popen(serve, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment) as server:
        assert server.stdout
        yield server.stdout.readline().strip().replace("//", "//:made-up@") + "/get_reward"


def test_rewards_reach_the_experience(remote_url: str, tokenizer: PreTrainedTokenizerFast) -> None:
    executor = SingleTurnAgentExecutor([remote_url])
    prompt = tokenizer.apply_chat_template(CHAT, tokenize=False, add_generation_prompt=True)

    def experience_of(text: str) -> Experience:
        output = SimpleNamespace(token_ids=tokenizer.encode(text + tokenizer.eos_token), finish_reason="stop")
        engine = SimpleNamespace(generate=mock.AsyncMock(return_value=SimpleNamespace(outputs=[output])))
        sampling = SimpleNamespace(max_tokens=100, logprobs=None)
        response = asyncio.run(executor.execute(prompt, GOLD, sampling, 1000, tokenizer, engine))
        experience = SamplesGenerator._process_response_into_experience(None, response)
        return split_experience_batch(experience)[0]

    batch = make_experience_batch([experience_of(text) for text in TEXTS])
    assert batch.rewards.reshape(-1).tolist() == pytest.approx(REWARDS)
    assert batch.scores.reshape(-1).tolist() == [1, 1, 1, 0]
    # As the actor turns a batch of logs into a metric.
    assert torch.tensor(batch.info["lucky_win"], dtype=torch.float).tolist() == [0, 1, 0, 0]
