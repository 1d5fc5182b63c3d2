"""Steps that report what happened at the table: changes made by hand, and errors noticed afterwards."""

from __future__ import annotations

from judge.kernel.vocabulary import Vocabulary
from judge.scenario import model, scalars, words
from judge.scenario.actions import read_action
from judge.scenario.reader import Fields, Reader, required

CALLS = {"missed": ("player", "turn", "ruling", "rule"), "noticed": ("player", "ruling", "rule")}
DECLARATIONS = ("attack", "block")


def table_keys(vocabulary: Vocabulary) -> dict[str, tuple[str, ...]]:
    """Each such verb that the game has, and the keys that may go with it."""
    manual = {name: ("player", *verb.keys) for name, verb in vocabulary.manual.items()}
    return manual | (CALLS if vocabulary.has_policy else {})


def read_table_step(reader: Reader, verb: str, fields: Fields, line: int) -> model.Step:
    manual = reader.vocabulary.manual.get(verb)
    for key in ("player",) if verb == "missed" else manual.required if manual else ():
        required(fields, key, line, "step")
    player = reader.player(fields["player"]) if "player" in fields else None
    if manual:
        return model.Manual(action=read_action(reader, verb, manual, fields, player or ""))
    name = scalars.name(fields[verb])
    if verb == "noticed":
        return model.Noticed(player=player, what=words.match(name, DECLARATIONS) or name)
    turn = scalars.positive(fields["turn"], "turn") if "turn" in fields else None
    return model.Missed(player=player or "", source=name, turn=turn)
