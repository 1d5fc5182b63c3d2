"""Amounts: "the number of creatures you control", "its power", "for each Elf"."""

from __future__ import annotations

from functools import partial
from typing import get_args

from judge.games.magic.model.amounts import (
    THAT_MUCH,
    Aspect,
    Count,
    CountersOn,
    Devotion,
    Half,
    PartySize,
    Stat,
    Sum,
    Times,
    TimesPaid,
    Variety,
    X,
)
from judge.games.magic.model.base import Amount, Filter, has
from judge.games.magic.model.filters import AllOf, Among, ControlledBy, In, Is
from judge.games.magic.model.history import Involved
from judge.games.magic.model.refs import EACH_PLAYER, OPPONENTS, YOU, Each, Only, That
from judge.games.magic.oracle.discourse import Pronoun, in_passing
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.nouns import own_parts
from judge.games.magic.oracle.phrases.references import besides, located

PHRASES = Phrasebook()
rule, same, phrases, countable = PHRASES.rule, PHRASES.same, PHRASES.phrases, PHRASES.countable


def times(factor: Amount, amount: Amount) -> Amount:
    return 0 if factor == 0 else amount if factor == 1 else Times(factor, amount)


def minus(amount: Amount, less: Amount) -> Amount:
    return Sum((amount, -less if isinstance(less, int) else Times(-1, less)))


def _count(filter: Filter) -> Amount | None:
    """ "Creatures that attacked this turn" would have to include those that are gone."""
    parts = list(own_parts(filter))
    of_the_past = any(isinstance(part, Among) and isinstance(part.ref, Involved) for part in parts)
    if not located(filter) or (of_the_past and not any(isinstance(p, ControlledBy | In) for p in parts)):
        return None
    return Count(Each(filter))


rule("amount", "<bare_amount>", spanned=True)(in_passing)
rule("amount", "twice <single_amount>")(lambda amount: Times(2, amount))
rule("amount", "<number> times <single_amount>")(Times)
rule("amount", "x plus <number>")(lambda number: Sum((number, X)))
rule("amount", "<number> plus <amount>")(lambda number, amount: Sum((number, amount)))
rule("amount", "<amount> plus (<number>|<single_amount>)")(
    lambda amount, more: Sum((more, amount) if isinstance(more, int) else (amount, more))
)
rule("amount", "<amount> minus (<number>|<single_amount>)", "<number> minus <single_amount>")(minus)
rule("amount", "half (<single_amount>|<count>) , <rounding>")(Half)
phrases("rounding", {"rounded up": True, "rounded down": False})
rule("single_amount", "<bare_amount>", spanned=True)(in_passing)

same("bare_amount", "the [total] number of <tally>")
rule("bare_amount", "<its> <stat>")(lambda ref, stat: Stat(stat, ref))
rule("bare_amount", "<its> loyalty")(lambda ref: Stat("loyalty", ref))
rule("bare_amount", "the <stat> of <one_object>")(Stat)
rule("bare_amount", "<whose> life total")(lambda player: Stat("life", player))
rule("bare_amount", "the <extreme> <stat> among <several>")(
    lambda extreme, stat, group: Stat(stat, group, extreme)
)
rule("bare_amount", "the total <stat> of <several>")(Stat)
rule("bare_amount", "their total <stat>", spanned=True)(
    lambda span, stat: Stat(stat, Pronoun(span.start, plural=True))
)
phrases("life_among", {"[all] players": EACH_PLAYER, "your opponents": OPPONENTS})
rule("bare_amount", "the <extreme> life total among <life_among>")(
    lambda extreme, who: Stat("life", who, extreme)
)
rule("amount", "<number> minus x")(lambda number: minus(number, X))
rule("bare_amount", "your devotion to <color> [and <color>]")(
    lambda *colors: Devotion(tuple(filter(None, colors)))
)
same("several", "<group>", "<pronoun>")
rule("several", "[the] <plural> <this_way>")(
    lambda kind, things: None if has(kind, In) else Only(things, kind)
)
phrases("several", {"the milled cards": Only(That("milled"), Is("card"))})
rule("bare_amount", "the <stat> of the <singular> <this_way>")(
    lambda stat, kind, it: Stat(stat, it if (kind, it) == (Is("card"), That("moved")) else Only(it, kind))
)
phrases(
    "bare_amount",
    {
        "(that|the) damage": THAT_MUCH,
        "the amount of (life you gained|damage [it] dealt [to that player])": THAT_MUCH,
    },
)
phrases("counted", {"1 life (you|they) (gained|lost)": THAT_MUCH, "1 damage dealt to (you|them)": THAT_MUCH})

# What can be counted: a `tally` follows "the number of", and a `counted` follows "for each".
rule("all_such", "[?other] <plural>", spanned=True)(besides)
rule("each_such", "[?other] <after_each>", spanned=True)(besides)
rule("tally", "<all_such>")(_count)
rule("counted", "<each_such>")(_count)
rule("for_each", "for each <counted>", spanned=True)(in_passing)
rule("counted", "<counted> and each <counted>")(lambda *terms: Sum(terms))


for _aspect in get_args(Aspect):
    countable(f"[different] {_aspect}# among <several>")(partial(Variety, _aspect))
countable("[<counter_kind>] counter# on <one_object>")(CountersOn)
countable("[<counter_kind>] counter# (on|among) <group>")(CountersOn)
countable("<color> mana symbol# in the mana costs of <group>")(lambda color, ref: Devotion((color,), ref))
countable("<color> mana symbol# in <its> mana cost")(lambda color, ref: Devotion((color,), ref))
countable("creature# in your party")(PartySize)
countable("opponent# you have")(lambda: Count(OPPONENTS))
countable("experience counter# you have")(lambda: CountersOn("experience", YOU))
countable("poison counter# <player> (has|have)")(partial(Stat, "poison"))
countable("time# (it|~|this spell|this creature) was kicked")(lambda: TimesPaid("kicker"))
rule("tally", "differently named <group>")(partial(Variety, "name"))


rule("counted", "of <its> colors")(partial(Variety, "color"))
rule("counted", "<players_described>")(
    lambda filter: Count(Each(filter)) if isinstance(filter, AllOf) else None
)


rule("tally", "[your] <players_described>")(lambda filter: Count(Each(filter)))

same("quantity", "<count>")
phrases("quantity", {"that much": THAT_MUCH, "that many": THAT_MUCH})
phrases("quantity", {"twice that (much|many)": Times(2, THAT_MUCH)})


phrases("how_often", {"twice": 2})
same("how_often", "<quantity> times")
