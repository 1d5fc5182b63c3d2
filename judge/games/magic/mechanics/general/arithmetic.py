"""Amounts that are worked out from others, and numbers that a player picks, as cards word them."""

from __future__ import annotations

from judge.games.magic.mechanics.general.reckoning import Extreme, KindsOfCounter, Over, XOf
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Triggered
from judge.games.magic.model.amounts import Count, Stat, Sum, Times, X
from judge.games.magic.model.base import Ability, Amount, Effect, Quantity, has, walk
from judge.games.magic.model.conditions import Compare
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import ControlledBy, Is, all_of
from judge.games.magic.model.flow import SetX, seq
from judge.games.magic.model.refs import EACH_PLAYER, OPPONENTS, YOU, Each, Target, That
from judge.games.magic.rules.context import Context

MECHANIC = Mechanic()
_ITEM = That("item")


class StartingLife(Quantity, frozen=True):
    """Yours (rule 103.4)."""


@MECHANIC.quantity(StartingLife)
def _starting_life(_: StartingLife, ctx: Context) -> int:
    return ctx.controller.team.starting_life


_LIFE = Stat("life", YOU)
MECHANIC.phrases("bare_amount", {"your starting life total": StartingLife()})
MECHANIC.rule("condition", "you have at least <number> life more than your starting life total")(
    lambda lead: Compare(_LIFE, ">=", Sum((lead, StartingLife())))
)
MECHANIC.phrases(
    "condition",
    {
        "your life total is less than or equal to half your starting life total": Compare(
            Times(2, _LIFE), "<=", StartingLife()
        )
    },
)
MECHANIC.rule("bare_amount", "the greatest number of <plural> <any_player> controls")(
    lambda kind, players: Over(players, Count(Each(all_of(kind, ControlledBy(_ITEM)))), "greatest")
)
MECHANIC.phrases("any_player", {"an opponent": OPPONENTS, "a player": EACH_PLAYER})
MECHANIC.rule("amount", "(<single_amount>|<number>) or <single_amount> , whichever is greater")(
    lambda *amounts: Extreme("greatest", amounts)
)
MECHANIC.countable("[different] kind# of counter[s] (among <group>|on <one_object>)")(KindsOfCounter)


@MECHANIC.rule("amount", "the difference between <single_amount> and <single_amount>")
def _difference(first: Amount, second: Amount) -> Amount:
    return Extreme("greatest", (Sum((first, Times(-1, second))), Sum((second, Times(-1, first)))))


MECHANIC.rule("amount", "the difference between <its> power and [its] toughness")(
    lambda it: _difference(Stat("power", it), Stat("toughness", it))
)


@MECHANIC.rule("triggered", "<trigger> , <whole_effect>", cost=1)
def _x_of_that_spell(events: tuple[On, ...], effect: Effect) -> Ability | None:
    """An X that nothing else defines is that of the spell "with {X} in its mana cost"."""
    if not all(Is("with X in its cost") in walk(on) and on.kind == Kind.CAST for on in events):
        return None
    plain = X in walk(effect) and not has(effect, SetX, Target)
    return Triggered(events, seq(SetX(XOf(That("subject"))), effect)) if plain else None
