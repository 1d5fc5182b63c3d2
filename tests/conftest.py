import gc
import os

import pytest

from judge.cli import language

pytest_plugins = ["classroom"]

YOUNG_OBJECTS = 50_000


def pytest_collection_finish():
    """What is loaded by now stays for good, so no search for garbage need go through it."""
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)


@pytest.fixture(autouse=True)
def _as_in_a_new_process():
    """A command that a test invokes leaves its `--lang` behind, and `judge play` its threshold."""
    yield
    language.choose(None)
    gc.set_threshold(YOUNG_OBJECTS)


@pytest.fixture(autouse=True, scope="session")
def _own_home(tmp_path_factory):
    """No test sees the user's card store, and a fault in the judge fails the test that meets it."""
    os.environ["JUDGE_HOME"] = str(tmp_path_factory.mktemp("home"))
    os.environ["JUDGE_DEBUG"] = "1"
    os.environ["LC_ALL"] = "C.UTF-8"
    for name in ("LANGUAGE", "JUDGE_MODEL", "JUDGE_MODEL_URL", "JUDGE_MODEL_KEY", "JUDGE_MODEL_TIMEOUT"):
        os.environ.pop(name, None)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each child process would compile the judge again
