"""The tool `ask`."""

from __future__ import annotations

from judge import api
from judge.mcp.narration import narration
from judge.mcp.position import state_of
from judge.mcp.results import Answer

_NEXT = {
    "answered": "Compare `understood`, `assumptions` and `ignored` with the player's words, and `text` with"
    " their question. If all agree, report this answer. If anything is missing or different, do not:"
    " restate the call with run_scenario.",
    "unclear": "There is no ruling yet. Restate the call with run_scenario; judge://guide has the format.",
    "needs": "There is no ruling yet. If the player has given that fact, add it as a message or restate the"
    " call with run_scenario. If not, ask them.",
    "undecided": "There is no ruling. Try run_scenario; if that is undecided too, tell the player why.",
}


def ask(messages: list[str] | str) -> Answer:
    try:
        answer = api.ask(messages, model="")  # The caller is a model, and restates for itself.
    except api.CallTooLong as refusal:
        return Answer(outcome="unclear", text=str(refusal), next=_NEXT["unclear"])
    data = answer.data
    return Answer(
        outcome=answer.outcome,
        text=answer.text,
        next=_NEXT[answer.outcome],
        value=answer.value,
        rules=tuple(answer.rules),
        understood=tuple(data["understood"]),
        assumptions=tuple(data["assumptions"]),
        ignored=tuple(data["ignored"]),
        steps=narration(data.get("steps", ())),
        scenario=data["scenario"],
        state=state_of(data["state"]),
    )
