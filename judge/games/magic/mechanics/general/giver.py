"""An ability that names the card which grants it means that very object (rule 201.5a)."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from judge.games.magic.mechanics.general.unattach import Unattach
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Ability, rebuilt, walk_all
from judge.games.magic.model.continuous import CopyOf
from judge.games.magic.model.effects import Create
from judge.games.magic.model.giver import GainFromGiver, Giver
from judge.games.magic.model.making import CreateCopy, CreateEmblem
from judge.games.magic.oracle.discourse import mentioned
from judge.games.magic.oracle.phrasebook import Parts
from judge.games.magic.oracle.tokens import GIVERS_NAME
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.pinning import These
from judge.games.magic.rules.objects import Thing
from judge.games.magic.rules.traits import Traits

MECHANIC = Mechanic()


@MECHANIC.change(GainFromGiver, layer="6")
def _gain(change: GainFromGiver, traits: Traits, ctx: Context) -> Traits:
    ability = rebuilt(change.ability, lambda part: These((ctx.source,)) if part == Giver() else part)
    return replace(traits, abilities=(*traits.abilities, ability))


@MECHANIC.ref(Giver)
def _giver(_: Giver, ctx: Context) -> Sequence[Thing]:
    """Where nothing has granted the ability, the name is its source's own."""
    return (ctx.source,)


for _symbol in ("objects", "one_object", "known_object"):
    MECHANIC.rule(_symbol, GIVERS_NAME, spanned=True)(lambda span: mentioned(span, Giver(), frozenset()))
MECHANIC.rule("deed_as_cost", f"unattach {GIVERS_NAME}", spanned=True)(
    lambda span: mentioned(span, Giver(), frozenset(), Unattach(Giver()))
)


@MECHANIC.checks.append
def _something_gives_it(ability: Ability, everything: Parts) -> bool:
    """What a token, an emblem or a copy has printed on it, nothing grants."""
    printed = (Create, CreateCopy, CreateEmblem, CopyOf)
    return not any(Giver() in walk_all(part) for part in everything if isinstance(part, printed))
