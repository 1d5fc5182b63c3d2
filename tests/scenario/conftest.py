from collections.abc import Callable

import pytest
from loading import load_text

from judge.kernel.errors import Invalid
from judge.render.catalogue import Catalogue
from judge.scenario.model import Scenario, Step

CARDS = {
    "Forest",
    "Island",
    "Thalia, Guardian of Thraben",
    "Circle of Protection: Red",
    "Borrowing 100,000 Arrows",
    "1996 World Champion",
}


def _load(text: str) -> Scenario | Invalid:
    [result] = load_text(text, is_card=CARDS.__contains__)
    return result


@pytest.fixture
def load() -> Callable[[str], Scenario]:
    def load(text: str) -> Scenario:
        result = _load(text)
        assert isinstance(result, Scenario), result.problem
        return result

    return load


@pytest.fixture
def step(load: Callable[[str], Scenario]) -> Callable[[str], Step]:
    """Loads one script step, on line 3, of a game between Ann and Bob."""
    return lambda written: load(f"players: [Ann, Bob]\nscript:\n- {written}").script[0]


@pytest.fixture
def refusal() -> Callable[[str], tuple[int | None, str]]:
    """The line, and the cause and fix in English."""

    def refusal(text: str) -> tuple[int | None, str]:
        result = _load(text)
        assert isinstance(result, Invalid)
        problem = result.problem
        assert problem.fix is not None
        return problem.line, f"{Catalogue().text(problem.cause)} {Catalogue().text(problem.fix)}"

    return refusal
