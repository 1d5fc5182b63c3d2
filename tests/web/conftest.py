"""Servers on loopback, each in a thread of the test's process, with real workers."""

import threading
from contextlib import contextmanager

import httpx
import pytest

from judge.web import network
from judge.web.limits import Limits
from judge.web.server import Server


class Running:
    def __init__(self, database, limits):
        self.database, self.limits, self.port = database, limits, 0
        self.start()
        self.url = f"http://127.0.0.1:{self.port}/"
        self.client = httpx.Client(base_url=self.url, timeout=120, trust_env=False)

    def start(self):
        listening = network.listen("127.0.0.1", self.port)
        self.port = listening.getsockname()[1]
        self.server = Server(self.database, self.limits)
        self.thread = threading.Thread(target=self.server.run, args=([listening],), daemon=True)
        self.thread.start()

    def stop(self):
        self.server.should_exit = True
        self.thread.join()


@pytest.fixture(scope="session")
def serving(tmp_path_factory):
    @contextmanager
    def serving(**limits):
        usual = {"workers": 1, "seconds": 60}
        running = Running(tmp_path_factory.mktemp("served") / "rooms.sqlite", Limits(**usual | limits))
        try:
            yield running
        finally:
            running.client.close()
            running.stop()

    return serving


@pytest.fixture(scope="session")
def served(serving):
    with serving() as running:
        yield running


@pytest.fixture
def client(served):
    return served.client
