"""Lasting effects: "gets +1/+1", "has flying", "cannot block", with or without a duration.

A `lasting` is a tuple of continuous effects: a static ability as it stands, or an `Apply` with a duration.
"""

from __future__ import annotations

from judge.cards.model.abilities import EVERYWHERE, Static, static
from judge.cards.model.base import Ability, Amount, Continuous, Effect, Ref
from judge.cards.model.conditions import During, Untrue
from judge.cards.model.continuous import (
    AsItEnters,
    Boost,
    Cant,
    Change,
    Control,
    ExtraLands,
    Gain,
    Lose,
    LoseAllAbilities,
    Modify,
    Must,
    NoMaximumHandSize,
    Replace,
    SetPT,
)
from judge.cards.model.effects import PutCounters, Tap
from judge.cards.model.events import On, enters
from judge.cards.model.filters import Is
from judge.cards.model.flow import Apply, Duration, If, seq
from judge.cards.model.refs import ACTOR, ITSELF, YOU
from judge.cards.reader.discourse import (
    transform,
)
from judge.cards.reader.grammar import phrases, rule, same
from judge.cards.reader.rules.amounts import times
from judge.cards.reader.rules.references import fitting
from judge.cards.reader.rules.sentences import with_x

Lasting = tuple[Continuous, ...]
Traits = tuple[Change | Continuous, ...]
"""What is said of a subject. In a continuous effect, `WHO` marks where the subject goes."""
WHO = Is("the subject")

rule("trait", "get[s] [an additional] <boost>")(lambda boost: (Boost(*boost),))
rule("trait", "get[s] <boost> <for_each>")(
    lambda boost, each: (Boost(*(times(half, each) for half in boost)),)
)
rule("trait", "(has|have|gain[s]) <abilities>")(lambda abilities: tuple(map(Gain, abilities)))
rule("trait", "lose[s] <keyword_name>")(lambda name: (Lose(name),))
rule("trait", "(has|have) base power and toughness <size>")(lambda size: (SetPT(*size),))
rule("trait", "can't be blocked by <plural>")(lambda blockers: (Cant(On("block", blockers, WHO)),))
phrases(
    "trait",
    {
        "lose[s] all abilities": (LoseAllAbilities(),),
        "can't attack": (Cant(On("attack", WHO)),),
        "can't block": (Cant(On("block", WHO)),),
        "can't attack or block": (Cant(On("attack", WHO)), Cant(On("block", WHO))),
        "can't be blocked": (Cant(On("block", other=WHO)),),
        "attack[s] each combat if able": (Must(On("attack", WHO)),),
    },
)
same("traits", "<trait>")
rule("traits", "<traits> (and|,|, and) <trait>")(lambda earlier, more: earlier + more)


@rule("lasting", "<objects> [each] <traits>")
def said_of(subject: Ref, traits: Traits) -> Lasting:
    changes = tuple(trait for trait in traits if isinstance(trait, Change))
    rules = tuple(trait for trait in traits if isinstance(trait, Continuous))
    filled = transform(rules, lambda node: fitting(subject) if node == WHO else None)
    return (Modify(subject, changes), *filled) if changes else filled


phrases(
    "duration",
    {
        "until end of turn": "turn",
        "this turn": "turn",
        "until your next turn": "your next turn",
        "until end of combat": "combat",
    },
)


def applied(effects: Lasting, until: Duration) -> Effect:
    return seq(*(Apply(effect, until) for effect in effects))


rule("statement", "<lasting> <duration>")(applied)
rule("statement", "<duration> , <lasting>")(lambda until, effects: applied(effects, until))
rule("action", "gain[s] control of <objects> [<duration>]")(
    lambda what, until: Apply(Modify(what, (Control(ACTOR),)), until or "forever")
)

same("static_effect", "<lasting>")
rule("static_effect", "<lasting> , where x is <amount>")(with_x)
rule("static_effect", "you control <host>")(lambda host: (Modify(host, (Control(),)),))
rule(
    "static_effect",
    "<objects> (doesn't|don't) untap during (your|its controller 's|their controllers 's) untap step[s]",
)(lambda what: (Cant(On("untap", fitting(what), detail="untap step")),))
phrases(
    "static_effect",
    {
        "you have no maximum hand size": (NoMaximumHandSize(),),
        "you may play an additional land on each of your turns": (ExtraLands(),),
    },
)
rule("line", "<static_effect> .")(Static)
rule("line", "<static_effect> as long as <condition> .")(Static)
rule("line", "as long as <condition> , <static_effect> .")(
    lambda condition, effects: Static(effects, condition)
)
rule("line", "during your turn , <static_effect> .")(lambda effects: Static(effects, During((), YOU)))


@rule("line", "<self> 's power and toughness are each equal to <amount> .")
def _(this: Ref, amount: Amount) -> Ability:
    return Static((Modify(this, (SetPT(amount, amount),)),), zones=EVERYWHERE)


def as_it_enters(effect: Effect) -> Ability:
    return static(Replace(enters(ITSELF), AsItEnters(effect)))


rule("line", "<self> enters tapped .")(lambda this: as_it_enters(Tap(this)))
rule("line", "<self> enters tapped unless <condition> .")(
    lambda this, condition: as_it_enters(If(Untrue(condition), Tap(this)))
)
rule("line", "<self> enters with <count> <counter_kind> counter[s] on it .")(
    lambda this, count, kind: as_it_enters(PutCounters(kind, count, this))
)
rule("line", "as <self> enters , <instructions>")(lambda _, effect: as_it_enters(effect))
