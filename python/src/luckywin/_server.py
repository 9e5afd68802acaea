"""The `luckywin serve` processes that this Python process owns: one for each set of options, started on first use."""

import atexit
import os
import re
import secrets
import subprocess
import tempfile
import threading

from luckywin._errors import LuckywinError
from luckywin._program import command

START_SECONDS = 120
DRAIN_SECONDS = 5


class Server:
    """It ends when its standard input closes, so it cannot outlive this process, however that dies."""

    def __init__(self, options: tuple[str, ...]) -> None:
        # Other users of the machine can reach a loopback port.
        self.token = secrets.token_urlsafe()
        self._log = tempfile.TemporaryFile()
        self.process = subprocess.Popen(
            command("serve", "--port", "0", "--exit-with-stdin", *options),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env={**os.environ, "LUCKYWIN_TOKEN": self.token},
            # Ctrl-C in a notebook or a terminal is meant for Python alone.
            start_new_session=True,
        )
        try:
            self.url = self._await_url()
        except BaseException:
            self.stop(patience=0)
            raise

    def _await_url(self) -> str:
        assert self.process.stdout
        deadline = threading.Timer(START_SECONDS, self.process.kill)
        deadline.start()
        try:
            for line in self.process.stdout:
                if found := re.search(rb"http://127\.0\.0\.1:\d+", line):
                    threading.Thread(target=_discard, args=[os.dup(self.process.stdout.fileno())], daemon=True).start()
                    return found[0].decode()
            code = self.process.wait()
        finally:
            deadline.cancel()
            self.process.stdout.close()
        self._log.seek(0)
        said = self._log.read()[-2000:].decode(errors="replace").strip()
        raise LuckywinError(f"luckywin serve did not start (exit code {code}): {said}")

    def release(self) -> None:
        """Lets go of the process, which ends once no holder of its standard input is left."""
        assert self.process.stdin
        self.process.stdin.close()
        self._log.close()

    def stop(self, patience: float) -> None:
        self.release()
        try:
            self.process.wait(patience)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()


def _discard(descriptor: int) -> None:
    """A user's rule may print, and would block on a full pipe."""
    while os.read(descriptor, 65536):
        pass
    os.close(descriptor)


_servers: dict[tuple[str, ...], Server] = {}
_lock = threading.Lock()


def running(options: tuple[str, ...]) -> Server:
    with _lock:
        if options in _servers and _servers[options].process.poll() is not None:
            _servers.pop(options).stop(patience=0)
        if options not in _servers:
            _servers[options] = Server(options)
        return _servers[options]


def discard(server: Server) -> None:
    """Ends a server that has failed, so that the next call starts another."""
    with _lock:
        for options in [options for options, known in _servers.items() if known is server]:
            _servers.pop(options).stop(patience=0)


@atexit.register
def close() -> None:
    """Ends the processes that this package started. A later call starts one again."""
    with _lock:
        while _servers:
            _servers.popitem()[1].stop(DRAIN_SECONDS)


def _forget_in_child() -> None:
    """A child that kept the pipes would keep its parent's servers alive. It starts its own if it needs one."""
    for server in _servers.values():
        server.release()
        # It is not this process's to wait for, nor to warn about.
        server.process.returncode = 0
    _servers.clear()
    _lock.release()


if hasattr(os, "register_at_fork"):
    # With the lock held, no fork catches another thread halfway through a start.
    os.register_at_fork(before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_forget_in_child)
