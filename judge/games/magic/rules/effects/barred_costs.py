"""Ways of paying for spells and abilities that an effect forbids."""

from __future__ import annotations

from collections.abc import Iterable

from judge.games.magic.model.exemptions import CantPayWith
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import fits
from judge.games.magic.rules.in_force import active
from judge.games.magic.rules.objects import Obj


def require_payable_with(permanents: Iterable[Obj] | None, ctx: Context) -> None:
    """By sacrificing these; with None, by paying life."""
    if "purpose" not in ctx.notes:
        return
    for each in active(ctx.game, CantPayWith):
        if permanents is None or any(fits(each.effect.permanents, obj, each.context) for obj in permanents):
            ctx.require(False, "instruction.cant_pay_with", source=each.source)
