import pytest
from mock_model import serving


@pytest.fixture
def model(monkeypatch):
    with serving(monkeypatch) as server:
        yield server
