import os

import pytest


@pytest.fixture(autouse=True, scope="session")
def _own_home(tmp_path_factory):
    """No test sees the user's card store, and a fault in the judge fails the test that meets it."""
    os.environ["JUDGE_HOME"] = str(tmp_path_factory.mktemp("home"))
    os.environ["JUDGE_DEBUG"] = "1"
    os.environ["LC_ALL"] = "C.UTF-8"
    for name in ("LANGUAGE", "JUDGE_MODEL", "JUDGE_MODEL_URL", "JUDGE_MODEL_KEY", "JUDGE_MODEL_TIMEOUT"):
        os.environ.pop(name, None)
