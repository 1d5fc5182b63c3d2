"""`judge cards update`, against a server on the loopback interface."""

import gzip
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from judge import download
from judge.games.magic.cards.catalog import Catalog
from judge.kernel.errors import Invalid


@pytest.fixture
def server(monkeypatch):
    """Gives its `replies` in turn, and the last one from then on. Waits are recorded and skipped."""
    state = SimpleNamespace(replies=[], requests=[], waits=[], over=threading.Event())

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.requests.append(self.headers)
            reply = state.replies[min(len(state.requests), len(state.replies)) - 1]
            if reply is None:
                state.over.wait()
                return
            status, body, headers = reply
            self.send_response(status)
            for name, value in ({"Content-Length": len(body)} | headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(download, "time", SimpleNamespace(sleep=state.waits.append, time=lambda: 0))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as http:
        threading.Thread(target=http.serve_forever, args=(0.01,), daemon=True).start()
        state.url = f"http://127.0.0.1:{http.server_port}/cards.json.gz"
        yield state
        state.over.set()
        http.shutdown()


@pytest.fixture
def update(server, judge):
    def run(*replies):
        server.replies = replies
        return judge("cards", "update", "--url", server.url)

    return run


@pytest.fixture
def good(atomic):
    return 200, gzip.compress(atomic()), {}


def test_it_downloads_and_imports_with_the_headers_asked_for(update, server, good):
    result = update((302, b"", {"Location": "/moved"}), good)
    assert (result.exit_code, "Downloading" in result.stderr) == (0, True)
    assert Catalog().knows("Moss Bear")
    assert all(each["User-Agent"].startswith("judge/") and each["Accept"] for each in server.requests)


def test_a_cut_connection_is_tried_again(update, server, good):
    result = update((200, good[1][:50], {"Content-Length": len(good[1])}), good)
    assert (result.exit_code, "was cut" in result.stderr, server.waits) == (0, True, [1])
    assert Catalog().knows("Moss Bear")


@pytest.mark.parametrize(
    ("headers", "wait"),
    [({}, 30), ({"Retry-After": 7}, 7), ({"Retry-After": "Thu, 01 Jan 1970 00:00:09 GMT"}, 9)],
)
def test_a_rate_limit_is_waited_out(update, server, good, headers, wait):
    assert update((429, b"", headers), good).exit_code == 0
    assert server.waits == [wait]


@pytest.mark.parametrize(
    ("reply", "requests", "cause"),
    [
        ((503, b"", {}), 4, "503"),
        ((429, b"", {"Retry-After": 3600}), 1, "429"),
        ((404, b"", {}), 1, "404"),
        ((200, b"\x1f\x8b", {"Content-Length": 900}), 4, "was cut"),
        ((200, b"\x1f\x8b\x08 and then nonsense", {}), 1, "damaged"),
        ((200, b"<html>Sign in</html>", {}), 1, "is not JSON"),
    ],
)
def test_a_failure_is_named_and_leaves_the_store_whole(stocked, update, server, home, reply, requests, cause):
    before = (home / "cards.sqlite").read_bytes()
    result = update(reply)
    assert (result.exit_code, len(server.requests)) == (2, requests)
    assert cause in result.stderr
    assert server.url in result.stderr
    assert [file.read_bytes() for file in home.iterdir() if file.suffix != ".lock"] == [before]


def test_a_silent_server_times_out(server, tmp_path):
    server.replies = [None]
    with pytest.raises(Invalid) as caught:
        download.download(server.url, tmp_path / "file", timeout=0.05)
    assert caught.value.problem.cause.values["reason"].key == "download.timed_out"
    assert (server.waits, (tmp_path / "file").exists()) == ([1, 2, 4], False)


def test_an_address_that_is_not_one(server, judge):
    result = judge("cards", "update", "--url", "cards.json")
    assert (result.exit_code, "Check the address" in result.stderr, server.waits) == (2, True, [])
