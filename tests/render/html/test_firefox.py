"""One lesson and one quiz in Firefox, driven through geckodriver's WebDriver interface."""

import os
import re
import shutil
import subprocess

import httpx
import pytest

RIGHT = "\ue014"
PHONE_LIMIT = 900


@pytest.fixture
def firefox(tmp_path):
    """Sends a command of the session. Where JUDGE_NEEDS_FIREFOX is set, a missing browser is a failure."""
    if not (shutil.which("geckodriver") and shutil.which("firefox")):
        missing = pytest.fail if os.environ.get("JUDGE_NEEDS_FIREFOX") else pytest.skip
        missing("this test needs `firefox` and `geckodriver` on the PATH")
    command = ["geckodriver", "--port", "0", "--websocket-port", "0", "--profile-root", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as driver:
        try:
            address = re.search(r"Listening on (\S+)", driver.stdout.readline())[1]
            with httpx.Client(base_url=f"http://{address}", timeout=120, trust_env=False) as client:

                def send(path, **body):
                    reply = client.post(path, json=body)
                    assert reply.is_success, reply.text
                    return reply.json()["value"]

                wanted = {"moz:firefoxOptions": {"args": ["-headless", "-width", "1920", "-height", "1080"]}}
                session = "/session/" + send("/session", capabilities={"alwaysMatch": wanted})["sessionId"]
                try:
                    yield lambda path, **body: send(f"{session}/{path}", **body)
                finally:
                    client.delete(session)
        finally:
            driver.terminate()


def test_a_lesson_and_a_quiz(judge, classroom, tmp_path, firefox):
    assert judge("export", "living-death", "duel.yaml", "-o", "a.html").exit_code == 0
    page = (tmp_path / "a.html").as_uri()

    def value(expression):
        return firefox("execute/sync", script=f"return {expression}", args=[])

    def text(selector):
        return value(f"document.querySelector('{selector}').innerText")

    def press(keys):
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        firefox("actions", actions=[{"type": "key", "id": "keyboard", "actions": strokes}])

    firefox("url", url=f"{page}#living-death/0")
    press(RIGHT * 3)
    assert value("location.hash") == "#living-death/3" and "Priority" in text("#marker")
    assert value("innerWidth") > PHONE_LIMIT and value("document.querySelectorAll('.card').length") > 3
    assert value(
        "((table) => table.scrollHeight <= table.clientHeight + 1)(document.getElementById('table'))"
    )
    assert value("getComputedStyle(document.body).backgroundColor") == "rgb(241, 238, 231)"

    firefox("url", url=f"{page}#duel/2/quiz")
    press("b")
    assert text("#verdict").startswith("✓ Right")
    firefox("refresh")
    assert text("#points") == "1 / 1"
    press(f"a{RIGHT}" * 8)
    assert re.fullmatch(r"Result [34] / 4", text("#result h2"))
