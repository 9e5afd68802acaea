import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

QUESTION = "What is 23 + 19?"
SOUND = "23 + 19 = 42\nThe answer is 42."
SLIP = "23 + 19 = 52\nThe answer is 42."
FAITHFUL = {"question": QUESTION, "text": SOUND, "gold": 42}
LUCKY = {**FAITHFUL, "text": SLIP}


@contextmanager
def scripted_server(*replies: tuple[int, object]) -> Iterator[tuple[str, list[str | None]]]:
    """Gives the replies in turn, and then the last for ever. Yields its URL, and each request's Authorization."""
    seen: list[str | None] = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            self.rfile.read(int(self.headers["Content-Length"]))
            status, body = replies[min(len(seen), len(replies) - 1)]
            seen.append(self.headers["Authorization"])
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", seen
        finally:
            server.shutdown()
