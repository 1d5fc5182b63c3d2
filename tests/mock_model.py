"""An OpenAI-compatible server on loopback, which gives the replies that a test has lined up."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

KEY = "sk-not-to-be-seen"
SILENCE = object()
"""No reply at all, until the test is over."""


class Raw(NamedTuple):
    status: int
    body: bytes = b""


class Request(NamedTuple):
    path: str
    authorization: str | None
    body: dict


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(Request(self.path, self.headers["Authorization"], body))
        reply = self.server.replies.pop(0) if len(self.server.replies) > 1 else self.server.replies[0]
        if reply is SILENCE:
            self.server.over.wait()
            return
        if not isinstance(reply, Raw):
            content = reply if isinstance(reply, str) else json.dumps(reply)
            reply = Raw(200, json.dumps({"choices": [{"message": {"content": content}}]}).encode())
        self.send_response(reply.status)
        self.send_header("Content-Length", str(len(reply.body)))
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(reply.body)

    def log_message(self, *_):
        pass


class MockModel(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.replies, self.requests, self.over = [Raw(500)], [], threading.Event()

    def says(self, *replies):
        """The last is repeated."""
        self.replies = list(replies)

    @property
    def last_told(self):
        return self.requests[-1].body["messages"][-1]["content"]


@contextmanager
def serving(monkeypatch):
    with MockModel() as server:
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        monkeypatch.setenv("JUDGE_MODEL_URL", f"http://127.0.0.1:{server.server_port}/v1")
        monkeypatch.setenv("JUDGE_MODEL_KEY", KEY)
        yield server
        server.over.set()
        server.shutdown()
