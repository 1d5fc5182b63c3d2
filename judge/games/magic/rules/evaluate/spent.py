"""The mana that was spent to cast a spell, where that was the player's doing and not the judge's."""

from __future__ import annotations

from judge.games.magic.model import measures as m
from judge.games.magic.model.base import Ref, walk
from judge.games.magic.model.effects import AddMana
from judge.games.magic.model.mana import ANY_COLOR, COLORS, symbols
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate.core import QUANTITIES, recall
from judge.games.magic.rules.evaluate.measures import casting_of
from judge.games.magic.rules.objects import Obj
from judge.kernel.errors import Undecided


def _spent(ref: Ref, ctx: Context, colors_matter: bool) -> str:
    letters = ""
    for casting in filter(None, map(casting_of, recall(ref, ctx))):
        if ctx.game.mana_assumed:
            raise Undecided("measure.mana_assumed", card=ctx.source)
        spent = str(casting.notes.get("spent", ""))
        if colors_matter and not _had_no_choice(casting, spent):
            raise Undecided("measure.mana_unsaid", card=ctx.source, player=casting.controller)
        letters += spent
    return letters


def _yields(obj: Obj) -> set[str]:
    added = [part for each in obj.kit.activated for part in walk(each.effect) if isinstance(part, AddMana)]
    return {option for part in added for option in part.options or ANY_COLOR}


def _had_no_choice(casting: Context, spent: str) -> bool:
    player = casting.controller
    if sorted(spent) == sorted(symbols(casting.source.traits.cost or "")) or not spent:
        return True
    sources = {obj: yields for obj in casting.game.permanents(player) if (yields := _yields(obj))}
    used = [yields for obj, yields in sources.items() if obj.tapped_by_judge]
    unused = [yields for obj, yields in sources.items() if not obj.tapped] if used else []
    unused += [{mana.color} for mana in player.pool]
    if len(set(spent).union(*used, *unused)) == 1:
        return True
    return not unused and len(used) <= len(spent) and all(len(yields) == 1 for yields in used)


@QUANTITIES.case(m.ManaSpent)
def _mana_spent(amount: m.ManaSpent, ctx: Context) -> int:
    spent = _spent(amount.ref, ctx, amount.letter is not None)
    return spent.count(amount.letter) if amount.letter else len(spent)


@QUANTITIES.case(m.ColorsSpent)
def _colors_spent(amount: m.ColorsSpent, ctx: Context) -> int:
    return len(COLORS.keys() & set(_spent(amount.ref, ctx, True)))
