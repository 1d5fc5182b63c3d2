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
from judge.games.magic.model.events import On, enters
from judge.games.magic.model.filters import OPPONENT
from judge.games.magic.model.flow import Do, If, seq
from judge.games.magic.model.refs import ITSELF, Chosen, Remembered
from judge.games.magic.model.turns import ExtraTurn
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import Thing
from judge.games.magic.rules.triggers import announce

MECHANIC = Mechanic()
GIFT = MECHANIC.event("gift", cause="gift.cause")


class Promised(Ref, frozen=True):
    """The opponent to whom this spell's gift was promised."""


class Given(Effect, frozen=True):
    """You have given a gift (rule 702.174c)."""


MECHANIC.effect(Given)(lambda _, ctx: announce(ctx.game, [Event(GIFT, player=ctx.controller)]))
MECHANIC.phrases("player_does", {"give a gift": On(GIFT)})


@MECHANIC.ref(Promised)
def _promised(ref: Promised, ctx: Context) -> Sequence[Thing]:
    return ctx.source.cast_as.mentioned.get("promised", ()) if ctx.source.cast_as else ()


@MECHANIC.rule("line", "gift (a|an) <gift>")
def _gift(effect: Effect) -> tuple[Ability, ...]:
    """A permanent has no use for the spell ability, nor a sorcery for the trigger."""
    promised, giving = was_paid("gift"), seq(Do(Promised(), effect), Given())
    return (
        AdditionalCost((Choose(Remembered(Chosen(OPPONENT), "promised")),), "gift"),
        Spell(If(promised, giving)),
        Triggered((enters(ITSELF),), giving, promised, ("battlefield", "stack")),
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
