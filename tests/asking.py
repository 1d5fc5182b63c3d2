"""Puts a call to the judge."""

from judge import api


def answered(call):
    """The answer, whose scenario has to replay to its position."""
    answer = api.ask(call)
    assert answer.outcome == "answered", answer.text
    (scenario,) = api.loads(answer.data["scenario"])
    assert api.run(scenario).data["state"]["players"] == answer.data["state"]["players"]
    return answer


def says(call, value):
    """Tells `False` from 0, and `True` from 1."""
    answer = answered(call)
    assert (type(answer.value), answer.value) == (type(value), value), answer.text
