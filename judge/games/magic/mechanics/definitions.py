"""Shorthand for saying what a keyword stands for (rule 702)."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.model.abilities import (
    Activated,
    AlternativeCost,
    Keyword,
    Static,
    Triggered,
    entering,
    static,
)
from judge.games.magic.model.base import Ability, Amount, Condition, Effect, Filter, Ref
from judge.games.magic.model.conditions import SorceryTiming, was_paid
from judge.games.magic.model.continuous import AddTypes, Gain, Instead, Modify, Replace
from judge.games.magic.model.effects import Discard, Move, Reveal, Search, Shuffle
from judge.games.magic.model.events import EventKind, Kind, On
from judge.games.magic.model.filters import CREATURE, PLAYER, In, all_of
from judge.games.magic.model.flow import seq
from judge.games.magic.model.refs import ITSELF, THIS, YOURS, Only, That
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.pinning import These
from judge.games.magic.rules.evaluate import inspect
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import put_in_force
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import AbilityObj, Obj
from judge.games.magic.rules.replacement import propose

YOUR_CREATURE = all_of(CREATURE, YOURS)
THIS_IS_CAST = On(Kind.CAST, ITSELF)
THIS_ATTACKS = On(Kind.ATTACK, ITSELF)
THIS_HITS_A_PLAYER = On(Kind.DAMAGE, PLAYER, ITSELF, detail="combat")


def built_in(_: Keyword) -> tuple[Ability, ...]:
    """For a keyword that stands for no other ability: the rules ask for it by name, where it matters."""
    return ()


def number(ability: Keyword) -> Amount:
    """The N of a keyword that always has one."""
    assert ability.amount is not None
    return ability.amount


ANIMATED = Modify(THIS, (AddTypes(("Artifact", "Creature")),))


def as_a_sorcery(ability: Keyword, effect: Effect, *more: Effect) -> Ability:
    return Activated((*ability.cost, *more), effect, SorceryTiming(), name=ability.name)


def fetch(wanted: Filter) -> Effect:
    found = That("found")
    return seq(Search(all_of(wanted, "card")), Reveal(found), Move(found, "hand"), Shuffle())


def by_discarding(ability: Keyword, effect: Effect, *more: Effect, only: Condition | None = None) -> Ability:
    return Activated((*ability.cost, Discard(THIS), *more), effect, only, ("hand",), name=ability.name)


def by_exiling(ability: Keyword, effect: Effect) -> Ability:
    cost = (*ability.cost, Move(Only(THIS, In("graveyard")), "exile"))
    return Activated(cost, effect, SorceryTiming(), ("graveyard",), name=ability.name)


def entering_if_paid(name: str, effect: Effect) -> Ability:
    return Static(entering(effect).effects, was_paid(name))


def triggers_pending(source: Obj) -> list[Triggered]:
    """Its abilities that have triggered and not yet left the stack."""
    items = (item for item in (*source.game.stack, *source.game.waiting) if item.source is source)
    abilities = (item.ability for item in items if isinstance(item, AbilityObj))
    return [ability for ability in abilities if isinstance(ability, Triggered)]


COMPONENTS: Memory[tuple[Obj, ...]] = Memory(())
"""Of a melded or merged permanent: its other cards and tokens, each as it last was by itself."""


def castable_from_exile(cards: Sequence[Obj], way: AlternativeCost, ctx: Context) -> None:
    """Their owners may cast them that way for as long as they stay there."""
    put_in_force(Modify(THIS, (Gain(way),)), ctx, "forever", affected=tuple(cards))


def unless_replaced(action: EventKind, what: Ref, ctx: Context) -> Ref:
    """Those of the permanents that are left to do it, once replacement effects have had their turn."""
    doers = (thing for thing in inspect(what, ctx) if isinstance(thing, Obj))
    return These(tuple(obj for obj in doers if propose(ctx.game, Event(action, obj, player=obj.controller))))


def instead_of(action: EventKind, doer: Filter, effect: Effect) -> Ability:
    return static(Replace(On(action, doer), Instead(effect)))
