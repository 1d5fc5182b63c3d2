"""Amounts that are worked out from others, and numbers that a player picks, as cards word them."""

from __future__ import annotations

from judge.colors import COLORS
from judge.games.magic.mechanics.general.reckoning import Extreme, KindsOfCounter, Over, XOf
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Triggered
from judge.games.magic.model.amounts import Count, Stat, Sum, Times, X
from judge.games.magic.model.base import Ability, Amount, Condition, Effect, Quantity, Ref, has, walk
from judge.games.magic.model.conditions import Compare
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import PERMANENT, PLAYER, ControlledBy, Is, Such, all_of, any_of
from judge.games.magic.model.flow import SetX, seq
from judge.games.magic.model.refs import EACH_PLAYER, OPPONENTS, YOU, Each, Target, That
from judge.games.magic.oracle.joining import substituted
from judge.games.magic.rules.context import Context

MECHANIC = Mechanic()
_ITEM = That("item")


class StartingLife(Quantity, frozen=True):
    """Yours (rule 103.4)."""

    reads = "controller"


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


MECHANIC.rule("for_each", "for each <singular> beyond the first")(
    lambda kind: Extreme("greatest", (0, Sum((Count(Each(kind)), -1))))
)


def _is_most_common(color: str) -> Condition:
    counts = {each: Count(Each(all_of(each, PERMANENT))) for each in COLORS.values()}
    return Compare(counts[color], "=", Extreme("greatest", tuple(counts.values())))


_MOST_COMMON = "the most common color among all permanents or"
MECHANIC.rule("condition", f"<color> is {_MOST_COMMON} is tied for most common")(_is_most_common)
MECHANIC.rule("object_state", f"shares a color with {_MOST_COMMON} a color tied for most common")(
    lambda: any_of(*(all_of(color, Such(_is_most_common(color))) for color in COLORS.values()))
)


MECHANIC.rule("lead", "with the most life")(lambda: Stat("life", _ITEM))
MECHANIC.rule("lead", "who controls the most <plural>")(
    lambda kind: Count(Each(all_of(kind, ControlledBy(_ITEM))))
)


@MECHANIC.rule("one_player", "the player <lead>", cost=1)
def _the_leader(score: Amount) -> Ref:
    own = substituted(score, _ITEM, That("each"))
    return Each(all_of(PLAYER, Such(Compare(own, "=", Over(EACH_PLAYER, score, "greatest")))))
