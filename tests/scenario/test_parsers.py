"""The C parser changes nothing but the speed."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from loading import load_file

from judge import lessons
from judge.kernel.errors import Invalid
from judge.scenario import parsing
from judge.scenario.compose import compose
from judge.scenario.limits import Expansion

pytestmark = pytest.mark.skipif(parsing.CParser is None, reason="the C parser is not installed")
PIECES = [*"[]{},:-?#&*!|>'\"% \nab1é", ": ", ", ", "- ", "\n  ", "&a ", "*a", "x: "]


def without_c(load):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(parsing, "CParser", None)
        return load()


def test_bundled_scenarios_load_alike():
    def load():
        return [load_file(path) for path in lessons.bundled().values()]

    assert load() == without_c(load)


@settings(max_examples=500, deadline=None, derandomize=True)
@given(st.sampled_from(["k: ", "k: [", "k: {", "- "]), st.lists(st.sampled_from(PIECES), max_size=8))
def test_odd_text_gives_the_same_tree_or_the_same_message(start, pieces):
    def load():
        try:
            return compose(start + "".join(pieces), 1, Expansion())
        except Invalid as fault:
            return fault.problem

    assert load() == without_c(load)
