"""Gift (rule 702.174)."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.mechanics.predefined_tokens import predefined
from judge.games.magic.model.abilities import AdditionalCost, Spell, Triggered
from judge.games.magic.model.base import Ability, Effect, Ref
from judge.games.magic.model.card import token
from judge.games.magic.model.conditions import Untrue, was_paid
from judge.games.magic.model.effects import Choose, Create, Draw
from judge.games.magic.model.events import enters
from judge.games.magic.model.filters import OPPONENT
from judge.games.magic.model.flow import Do, If
from judge.games.magic.model.refs import ITSELF, Chosen, Remembered
from judge.games.magic.model.turns import ExtraTurn
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.objects import Thing

MECHANIC = Mechanic()


class Promised(Ref, frozen=True):
    """The opponent to whom this spell's gift was promised."""


@MECHANIC.ref(Promised)
def _promised(ref: Promised, ctx: Context) -> Sequence[Thing]:
    return ctx.source.cast_as.mentioned.get("promised", ()) if ctx.source.cast_as else ()


@MECHANIC.rule("line", "gift (a|an) <gift>")
def _gift(effect: Effect) -> tuple[Ability, ...]:
    """A permanent has no use for the spell ability, nor a sorcery for the trigger."""
    promised = was_paid("gift")
    return (
        AdditionalCost((Choose(Remembered(Chosen(OPPONENT), "promised")),), "gift"),
        Spell(If(promised, Do(Promised(), effect))),
        Triggered((enters(ITSELF),), Do(Promised(), effect), promised, ("battlefield", "stack")),
    )


MECHANIC.phrases("gift", {"card": Draw(), "extra turn": ExtraTurn()})
MECHANIC.rule("gift", "<subtype>")(
    lambda name: Create(predefined(name)) if name in ("Food", "Treasure") else None
)
MECHANIC.phrases("gift", {"octopus": Create(token("Creature — Octopus", pt=(8, 8), colors=("blue",)))})
MECHANIC.rule("gift", "tapped fish")(
    lambda: Create(token("Creature — Fish", pt=(1, 1), colors=("blue",)), tapped=True)
)


MECHANIC.phrases(
    "condition",
    {"the gift was promised": was_paid("gift"), "the gift wasn't promised": Untrue(was_paid("gift"))},
)
