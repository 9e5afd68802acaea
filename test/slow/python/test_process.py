"""The life of the process that the package starts. Tests look only at their own descendants."""

import contextlib
import multiprocessing
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from helpers import FAITHFUL, LUCKY, QUESTION, SLIP

import luckywin
from luckywin import Client, LuckywinError
from luckywin._program import TETHERED, command
from luckywin.trl import RewardFunction


@pytest.fixture(autouse=True)
def _closed() -> Iterator[None]:
    luckywin.close()
    yield
    luckywin.close()


def is_alive(process: psutil.Process) -> bool:
    with contextlib.suppress(psutil.NoSuchProcess):
        return bool(process.status() != psutil.STATUS_ZOMBIE)
    return False


def servers(parent: int | None = None) -> list[psutil.Process]:
    return [child for child in psutil.Process(parent).children() if is_alive(child) and "serve" in child.cmdline()]


def ends(process: psutil.Process) -> bool:
    deadline = time.monotonic() + 60
    while is_alive(process) and time.monotonic() < deadline:
        time.sleep(0.05)
    return not is_alive(process)


def test_threads_and_clients_share_one_process_until_it_is_closed() -> None:
    with ThreadPoolExecutor(16) as pool:
        ids = list(pool.map(lambda number: Client().check({**LUCKY, "id": number})["id"], range(100)))
    assert ids == [str(number) for number in range(100)]
    [server] = servers()
    luckywin.close()
    assert not is_alive(server)


def test_a_process_that_dies_with_requests_in_hand_is_started_again() -> None:
    luckywin.check(LUCKY)
    [first] = servers()
    first.suspend()
    with ThreadPoolExecutor(4) as pool:
        results = [pool.submit(lambda: luckywin.check(FAITHFUL)) for _ in range(4)]
        time.sleep(0.3)
        first.kill()
        assert [result.result()["outcome"] for result in results] == ["faithful-win"] * 4
    [second] = servers()
    assert second.pid != first.pid


def test_a_stuck_process_raises_and_is_replaced() -> None:
    luckywin.check(LUCKY)
    [stuck] = servers()
    stuck.suspend()
    with pytest.raises(LuckywinError, match="no reply in time"):
        Client(timeout=0.2).check(LUCKY)
    assert not is_alive(stuck)
    assert luckywin.check(LUCKY)["outcome"] == "lucky-win"


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_pickled_reward_works_in_a_child_and_leaves_the_parent_alone(method: str) -> None:
    function = RewardFunction(weights={"outcome": 3})
    assert function([QUESTION], [SLIP], gold=[42]) == [3]
    before = servers()
    with ProcessPoolExecutor(1, multiprocessing.get_context(method)) as pool:
        assert pool.submit(function, [QUESTION], [SLIP], gold=[42]).result() == [3]
        [childs] = [server for child in psutil.Process().children() for server in servers(child.pid)]
    assert ends(childs)
    assert function([QUESTION], [SLIP], gold=[42]) == [3]
    assert servers() == before


def test_no_orphan_outlives_a_killed_parent_even_if_its_fork_does() -> None:
    script = "import luckywin, os; luckywin.check({'text': ''}); os.fork() and print(flush=True); os.read(0, 1)"
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        assert parent.stdout
        parent.stdout.readline()
        [server] = servers(parent.pid)
        [fork] = set(psutil.Process(parent.pid).children()) - {server}
        parent.kill()
        assert ends(server)
        assert is_alive(fork)


def test_the_check_of_a_shard_ends_with_its_worker(tmp_path: Path) -> None:
    endless = tmp_path / "endless.mjs"
    endless.write_text("console.log(); await new Promise(() => setInterval(() => {}, 1000));")
    argv = command("check", "examples/classroom.json", "--rule", str(endless), entry=TETHERED)
    with subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as check:
        assert check.stdin and check.stdout
        assert check.stdout.readline() == b"\n"
        check.stdin.close()
        ended = ends(psutil.Process(check.pid))
        check.kill()
    assert ended


def test_a_failed_start_says_why(monkeypatch: pytest.MonkeyPatch) -> None:
    with pytest.raises(LuckywinError, match=r"did not start.*no-such-rule"):
        Client(options=["--disable", "no-such-rule"]).check(LUCKY)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(LuckywinError, match="needs Node"):
        luckywin.check(LUCKY)
