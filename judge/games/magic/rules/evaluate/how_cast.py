"""How a spell was cast, and the mana spent on it, where that was the player's doing and not the judge's."""

from __future__ import annotations

from judge.colors import COLORS
from judge.games.magic.model import casting as c
from judge.games.magic.model.base import Ref, every
from judge.games.magic.model.effects import AddMana
from judge.games.magic.model.events import Kind
from judge.games.magic.model.mana import ANY_COLOR, symbols
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate.core import recall
from judge.games.magic.rules.objects import Obj, Thing
from judge.games.magic.rules.registry import Rules
from judge.kernel.errors import Undecided

RULES = Rules()


def _spent(ref: Ref, ctx: Context, colors_matter: bool) -> str:
    letters = ""
    for casting in filter(None, map(casting_of, recall(ref, ctx))):
        if ctx.game.mana_assumed:
            raise Undecided("measure.mana_assumed", card=ctx.source)
        spent = casting.notes.mana_spent
        if colors_matter and not _had_no_choice(casting, spent):
            raise Undecided("measure.mana_unsaid", card=ctx.source, player=casting.controller)
        letters += spent
    return letters


def _yields(obj: Obj) -> set[str]:
    added = [part for each in obj.kit.activated for part in every(each.effect, AddMana)]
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


@RULES.quantity(c.ManaSpent)
def _mana_spent(amount: c.ManaSpent, ctx: Context) -> int:
    spent = _spent(amount.ref, ctx, amount.letter is not None)
    return spent.count(amount.letter) if amount.letter else len(spent)


@RULES.quantity(c.ColorsSpent)
def _colors_spent(amount: c.ColorsSpent, ctx: Context) -> int:
    return len(COLORS.keys() & set(_spent(amount.ref, ctx, True)))


def casting_of(thing: Thing) -> Context | None:
    """A copy of a spell shares the choices made for the original, but was not cast (rule 707.10)."""
    if not isinstance(thing, Obj) or not thing.cast_as or not thing.cast_as.notes.cast_from:
        return None
    spell = thing.cast_as.source
    was_cast = any(past.kind == Kind.CAST and past.subject is spell for past in thing.game.history)
    return thing.cast_as if spell.key == thing.key and (was_cast or not spell.is_copy) else None


@RULES.filter(c.WasCast)
def _was_cast(filter: c.WasCast, thing: Thing, ctx: Context) -> bool:
    casting = casting_of(thing)
    return (
        casting is not None
        and filter.origin in (None, casting.notes.cast_from)
        and (filter.by is None or casting.controller in recall(filter.by, ctx))
    )


@RULES.quantity(c.AnnouncedX)
def _announced_x(amount: c.AnnouncedX, ctx: Context) -> int:
    return ctx.source.cast_as.x if ctx.item is None and ctx.source.cast_as else ctx.x


@RULES.quantity(c.ModesChosen)
def _modes_chosen(amount: c.ModesChosen, ctx: Context) -> int:
    return len(ctx.modes) if amount.mode is None else int(amount.mode - 1 in ctx.modes)


@RULES.quantity(c.TargetsBeyondFirst)
def _targets_beyond_first(amount: c.TargetsBeyondFirst, ctx: Context) -> int:
    return max(0, len(ctx.source.targets) - 1)


@RULES.filter(c.PaidFor)
def _paid_for(filter: c.PaidFor, thing: Thing, ctx: Context) -> bool:
    if not isinstance(thing, Obj) or not thing.cast_as:
        return False
    return filter.name in thing.cast_as.paid or (filter.name == "foretell" and thing.cast_as.notes.foretold)


@RULES.quantity(c.LifeForMana)
def _life_for_mana(_: c.LifeForMana, ctx: Context) -> int:
    casting = ctx.source.cast_as if ctx.source in ctx.game.entering else None
    return casting.notes.life_for_mana if casting else 0


@RULES.condition(c.CastInHaste)
def _cast_in_haste(_: c.CastInHaste, ctx: Context) -> bool:
    casting = ctx.source.cast_as
    leaves = casting.notes.flash_permissions if casting else 0
    if leaves not in (0, 1):
        raise Undecided("limit.whose_flash", card=ctx.source)
    return leaves == 1
