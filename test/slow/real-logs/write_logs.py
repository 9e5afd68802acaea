"""Has lm-evaluation-harness, Inspect and pyarrow write their own files, from a mock model on loopback.

Usage: python write_logs.py FOLDER
"""

import datetime
import decimal
import gzip
import json
import os
import subprocess
import sys
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

# A faithful win, a lucky win, an honest miss, and a reply that runs out of tokens.
PROBLEMS = [
    ("What is 23 + 19?", "42", "23 + 19 = 42\nThe answer is 42."),
    ("What is 6 times 7, plus 8?", "50", "6 * 7 = 41\n41 + 8 = 49\nThe answer is 50."),
    ("Ann has 12 figs and eats 5. How many are left?", "7", "12 + 5 = 17\nThe answer is 17."),
    ("What is 15 times 4?", "60", "First I will"),
]

LM_EVAL_TASK = r"""
task: sums
dataset_path: json
dataset_kwargs: {data_files: {test: sums.jsonl}}
test_split: test
output_type: generate_until
doc_to_text: "Question: {{question}}\nAnswer:"
doc_to_target: answer
repeats: 2
num_fewshot: 1
fewshot_config:
  sampler: first_n
  samples: [{question: "What is 100 + 1?", answer: "100 + 1 = 101"}]
generation_kwargs: {until: ["Question:"]}
metric_list: [{metric: exact_match}]
filter_list:
  - name: strict
    filter: [{function: regex, regex_pattern: "#### (\\d+)"}, {function: take_first}]
  - name: flexible
    filter: [{function: regex, regex_pattern: "answer is (\\d+)"}, {function: take_first}]
"""


class MockModel(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        messages = request["messages"]
        asked = str([message for message in messages if message["role"] == "user"][-1]["content"])
        reply = next(reply for question, _, reply in PROBLEMS if question in asked)
        message = {"role": "assistant", "content": reply}
        finish = "stop" if reply.endswith(".") else "length"
        if request.get("tools") and "23 + 19" in asked and messages[-1]["role"] != "tool":
            call = {"id": "call_1", "type": "function", "function": {"name": "add", "arguments": '{"x": 23, "y": 19}'}}
            message = {"role": "assistant", "content": "", "reasoning_content": "I will add.", "tool_calls": [call]}
            finish = "tool_calls"
        choice = {"index": 0, "message": message, "finish_reason": finish}
        usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
        body = {
            "id": "1",
            "object": "chat.completion",
            "created": 0,
            "model": "tiny",
            "choices": [choice],
            "usage": usage,
        }
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_: object) -> None:
        pass


def write_lm_eval(out: Path, url: str) -> None:
    Path("sums.jsonl").write_text("".join(json.dumps({"question": q, "answer": a}) + "\n" for q, a, _ in PROBLEMS))
    Path("sums.yaml").write_text(LM_EVAL_TASK)
    model = ["--model", "local-chat-completions", "--model_args", f"model=acme/tiny,base_url={url}/chat/completions"]
    task = ["--include_path", ".", "--tasks", "sums", "--apply_chat_template", "--log_samples"]
    subprocess.run([sys.executable, "-m", "lm_eval", *model, *task, "--output_path", str(out)], check=True)


def write_inspect(out: Path, url: str) -> None:
    from inspect_ai import Task, eval
    from inspect_ai.dataset import Sample
    from inspect_ai.scorer import match
    from inspect_ai.solver import generate, use_tools
    from inspect_ai.tool import Tool, tool

    @tool
    def add() -> Tool:
        async def execute(x: int, y: int) -> int:
            """Adds two numbers.

            Args:
                x: One number.
                y: The other.
            """
            return x + y

        return execute

    os.environ.update(MOCK_API_KEY="none", MOCK_BASE_URL=url)
    for log_format in ["eval", "json"]:
        samples = [Sample(input=question, target=gold) for question, gold, _ in PROBLEMS]
        task = Task(
            name="sums", dataset=samples, solver=[use_tools(add()), generate()], scorer=match(numeric=True), epochs=2
        )
        [log] = eval(task, model="openai-api/mock/tiny", log_dir=str(out), log_format=log_format, display="none")
        assert log.status == "success", log.error
        Path(log.location).rename(out / f"sums.{log_format}")
    (out / "sums.json.gz").write_bytes(gzip.compress((out / "sums.json").read_bytes()))
    (out / "sums.json").unlink()


def write_parquet(out: Path) -> None:
    """The columns are those of lighteval's details and TRL's completions."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    details = [
        {
            "doc": {"query": q, "choices": [gold], "gold_index": 0, "id": str(i), "task_name": "sums|0"},
            "metric": {"extractive_match": float(i < 2)},
            "model_response": {
                "text": [reply],
                "reasonings": [None],
                "input_tokens": [1, 2],
                "output_tokens": [[3, 4]],
            },
        }
        for i, (q, gold, reply) in enumerate(PROBLEMS)
    ]
    completions = [
        {
            "step": 5,
            "prompt": f"user\n{q}\nassistant\n",
            "completion": reply,
            "accuracy_reward": float(i < 2),
            "solution": gold,
            "advantage": 0.5,
        }
        for i, (q, gold, reply) in enumerate(PROBLEMS)
    ]
    typed = [
        {
            "id": 2**60 + i,
            "question": q,
            "response": reply,
            "target": int(gold),
            "at": datetime.datetime(2025, 1, 2, 3, 4, 5, 678901),
            "cost": decimal.Decimal("12345678901234567.891"),
            "tags": [{"name": "a", "weights": [0.5, None]}] if i % 2 else None,
            "blob": bytes([255, i]),
        }
        for i, (q, gold, reply) in enumerate(PROBLEMS)
    ]
    out.mkdir(parents=True)
    pq.write_table(pa.Table.from_pylist(details), out / "lighteval.parquet")
    pq.write_table(pa.Table.from_pylist(completions), out / "trl.parquet", compression="gzip")
    typed_table = pa.Table.from_pylist(typed).append_column("level", pa.array(range(len(typed)), pa.uint8()))
    pq.write_table(typed_table, out / "typed.parquet", compression="zstd", row_group_size=3)


def main() -> None:
    out = Path(sys.argv[1]).resolve()
    server = ThreadingHTTPServer(("127.0.0.1", 0), MockModel)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}/v1"
    # The tools record where they ran, so they run in an empty folder.
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ.update(
            HF_HOME=scratch, HF_HUB_OFFLINE="1", XDG_DATA_HOME=scratch, NO_PROXY="127.0.0.1", OPENAI_API_KEY="none"
        )
        write_parquet(out / "parquet")
        write_lm_eval(out / "lm-eval", url)
        write_inspect(out / "inspect", url)


if __name__ == "__main__":
    main()
