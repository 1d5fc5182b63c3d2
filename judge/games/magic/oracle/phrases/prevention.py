"""Damage that would be dealt: preventing it, redirecting it, and changing how much (rules 614, 615)."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from judge.games.magic.model.amounts import THAT_MUCH, Half, Sum
from judge.games.magic.model.base import Ability, Amount, Condition, Effect, Filter, every, has, walk
from judge.games.magic.model.conditions import Compare
from judge.games.magic.model.continuous import (
    Cant,
    DamageSource,
    DealtAsThough,
    Instead,
    LifeFloor,
    Outcome,
    Prevent,
    Redirect,
    Replace,
    Scale,
    While,
)
from judge.games.magic.model.effects import Damage, GainLife, PutCounters
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import (
    CREATURE,
    OPPONENT,
    PERMANENT,
    PLAYER,
    AllOf,
    Among,
    AnyOf,
    Is,
    all_of,
    any_of,
)
from judge.games.magic.model.flow import Apply, ForEach, May, Seq
from judge.games.magic.model.refs import ITSELF, OTHER, YOU, Chosen, ControllerOf, Each, That
from judge.games.magic.oracle.discourse import Pronoun, transform
from judge.games.magic.oracle.joining import is_one
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.lasting import Lasting, applied, in_play
from judge.games.magic.oracle.phrases.references import fitting

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


# Damage that a text describes: of what kind, by what and to what.
ANYTHING = any_of(PERMANENT, PLAYER)


class Harm(Struct, frozen=True):
    """Some damage that a text describes."""

    detail: str | None = None
    to: Filter | None = None
    by: Filter | None = None
    either: Filter | None = None
    """ "Dealt to and dealt by" this."""
    this_turn: bool = False
    whilst: Condition | None = None

    def events(self) -> tuple[On, ...]:
        sides = [(self.either, None), (None, self.either)] if self.either else [(self.to, self.by)]
        return tuple(On(Kind.DAMAGE, to, by, detail=self.detail, whilst=self.whilst) for to, by in sides)


phrases(
    "victim",
    {
        "you": Among(YOU),
        "(a player|players)": PLAYER,
        "(an opponent|your opponents)": OPPONENT,
        "a permanent or player": ANYTHING,
        "a player or battle": any_of(PLAYER, "Battle"),
        "a creature or player": any_of(CREATURE, PLAYER),
    },
)
rule("victim", "<objects>", "<player_target>", "<mixed_target>", "<one_player>")(fitting)
same("victim", "(a|an) <singular>")
rule("victim", "another <singular>")(lambda filter: all_of(OTHER, filter))
same("victims", "<victim>")
rule("victims", "<victim> (and|or|and/or) <victim>", cost=1)(any_of)

same("source_kind", "<adjectives>", "<types>")
rule("bare_source", "[<source_kind>] source[s]")(lambda kind: kind or Is("object"))
rule("bare_source", "<bare_source> <qualifier>")(lambda kind, more: all_of(kind, more))
rule("culprit", "<objects>")(lambda what: in_play(fitting(what)))
rule("culprit", "(a|an) <singular>", cost=1)(in_play)

same("culprit", "[a|an] <bare_source>")
rule("culprit", "another <bare_source>")(lambda filter: all_of(OTHER, filter))


@rule("culprit", "(a|an) <bare_source> of your choice [<qualifier>]")
def _source_of_your_choice(kind: Filter, more: Filter | None) -> Filter:
    """It still has to fit when the damage comes (rule 609.7b)."""
    kind = all_of(kind, more) if more else kind
    return Among(DamageSource()) if kind == Is("object") else all_of(Among(DamageSource(kind)), kind)


@rule("culprit", "(a|an) <singular> of your choice [<qualifier>]")
def _object_of_your_choice(kind: Filter, more: Filter | None) -> Filter:
    kind = all_of(kind, more) if more else kind
    return all_of(Among(Chosen(kind)), kind)


rule("source_kind", "<adjective> or <type>", "<type> or <type>")(any_of)

phrases(
    "damage_kind", {"damage": Harm(), "combat damage": Harm("combat"), "noncombat damage": Harm("noncombat")}
)
same("dealt", "<damage_kind> that would be dealt")
rule("dealt", "<damage_kind> [that] <culprit> would deal")(lambda harm, by: replace(harm, by=by))
rule("dealt", "<dealt> to <victims>")(
    lambda harm, to: None if harm.to or harm.either else replace(harm, to=to)
)
rule("dealt", "<dealt> by <culprit>")(
    lambda harm, by: None if harm.by or harm.either else replace(harm, by=by)
)
rule("dealt", "<dealt> to and dealt by <culprit>")(
    lambda harm, it: None if harm.to or harm.by else replace(harm, either=it)
)
rule("dealt", "<dealt> this turn")(lambda harm: None if harm.this_turn else replace(harm, this_turn=True))

# "If a source would deal damage to you", with the source and what it is dealt to there for pronouns.
rule("would_deal", "<culprit> would deal <damage_kind> [to <victims>] [?this turn]")(
    lambda by, harm, to, this_turn: replace(harm, by=by, to=to, this_turn=this_turn)
)
rule("would_deal", "<damage_kind> would be dealt to <victims> [?this turn] [by <culprit>]")(
    lambda harm, to, this_turn, by: replace(harm, by=by, to=to, this_turn=this_turn)
)
rule("would_deal", "<victim> would be dealt <damage_kind>")(lambda to, harm: replace(harm, to=to))
rule("would_deal", "<would_deal> while <condition>")(
    lambda harm, condition: None if harm.whilst else replace(harm, whilst=condition)
)
rule("damage_kind", "<threshold> damage")(
    lambda limit: Harm(whilst=Compare(THAT_MUCH, *limit)) if limit not in ((">=", 1), ("=", 0)) else None
)


_THE_SOURCE = "(it|that source|that creature|that spell)"
_TO_THE_SAME = (
    "[to (it|you|that creature|that player|that permanent|that permanent or player|that player or permanent)]"
)
phrases("multiple", {"(double|twice)": 2, "triple": 3})
phrases("harm_outcome", {"prevent that damage": Prevent()})
rule("harm_outcome", "prevent <number> of that damage")(Prevent)
rule("harm_outcome", "prevent all but <number> of that damage")(lambda left: Prevent(Sum((THAT_MUCH, -left))))
phrases(
    "harm_outcome",
    {
        f"prevent half that damage , rounded {way}": Prevent(Half(THAT_MUCH, way == "up"))
        for way in ("up", "down")
    },
)

rule("more_harm", f"{_THE_SOURCE} deals <multiple> that [much] damage {_TO_THE_SAME}")(Scale)
rule("more_harm", f"{_THE_SOURCE} deals that much damage plus <count> {_TO_THE_SAME}")(
    lambda more: Scale(plus=more)
)
rule("more_harm", f"{_THE_SOURCE} deals that much damage minus <number> {_TO_THE_SAME}")(
    lambda less: Scale(plus=-less)
)
rule(
    "more_harm", f"{_THE_SOURCE} deals that damage to <diverted_to>", "that damage is dealt to <diverted_to>"
)(Redirect)
same("harm_outcome", "<more_harm> instead", "instead <more_harm>")
phrases(
    "diverted_to",
    {"you": YOU, "(that source|its source|the source|that spell) 's controller": ControllerOf(That("other"))},
)
same("diverted_to", "<self>", "<host>", "<object_target>", "<mixed_target>", "<player_target>")

Shield = tuple[Harm, Outcome]
rule("shield", "double all <dealt>")(lambda harm: (harm, Scale(2)))
rule("shield", "prevent all <dealt>")(lambda harm: (harm, Prevent()))
rule("shield", "all <dealt> is dealt to <diverted_to> instead")(lambda harm, to: (harm, Redirect(to)))
rule("shield", "if <would_deal> , <harm_outcome>")(lambda harm, outcome: (harm, outcome))


def _replacing(harm: Harm, outcome: Outcome) -> Lasting:
    return tuple(Replace(on, outcome) for on in harm.events())


rule("lasting", "<shield>")(lambda shield: None if shield[0].this_turn else _replacing(*shield))
rule("statement", "<shield>")(
    lambda shield: applied(_replacing(*shield), "turn") if shield[0].this_turn else None
)


def _next_so_much(amount: Amount, harm: Harm, outcome: Outcome) -> Effect | None:
    """Each of several things gets a shield of its own (rule 615.11)."""
    if not harm.this_turn or harm.either:
        return None
    to = harm.to
    shared = to is None or isinstance(to, AnyOf)
    if shared or (isinstance(to, Among) and is_one(to.ref)):
        return Apply(Replace(harm.events()[0], outcome), shield=amount) if harm.by or not shared else None
    assert to is not None
    own = Replace(replace(harm, to=Among(That("each"))).events()[0], outcome)
    return (
        None if harm.by else ForEach(to.ref if isinstance(to, Among) else Each(to), Apply(own, shield=amount))
    )


rule("statement", "prevent the next <count> <dealt>")(
    lambda amount, harm: _next_so_much(amount, harm, Prevent())
)
rule("statement", "the next <count> <dealt> is dealt to <diverted_to> instead")(
    lambda amount, harm, to: _next_so_much(amount, harm, Redirect(to))
)


@rule("statement", "the next time <would_deal> , <harm_outcome>")
def _the_next_time(harm: Harm, outcome: Outcome) -> Effect | None:
    return Apply(Replace(harm.events()[0], outcome), once=True) if harm.this_turn else None


# What is done with the damage that was prevented (rule 615.5).


rule("after_prevention", "you gain life equal to the damage prevented this way")(lambda: GainLife(THAT_MUCH))
rule("after_prevention", "if damage is prevented this way , <self> deals that much damage to <diverted_to>")(
    lambda this, to: Damage(THAT_MUCH, to, this)
)
phrases("shielded", {"that creature": That("subject")})
same("shielded", "<self>")
rule(
    "after_prevention",
    "for each 1 damage prevented this way , put a <counter_kind> counter on <shielded>",
    "put a <counter_kind> counter on <shielded> for each 1 damage prevented this way",
)(lambda kind, on: PutCounters(kind, THAT_MUCH, on))


@rule("instructions", "<instructions> <after_prevention> .")
@rule("statics", "<statics> <after_prevention> .")
def _after_preventing(earlier: Effect | tuple[Ability, ...], also: Effect) -> object:
    parts = earlier if isinstance(earlier, tuple) else (earlier,)
    shields = [node for part in parts for node in every(part, Replace)]
    if len(shields) != 1 or not isinstance(shields[0].outcome, Prevent) or shields[0].also:
        return None
    amended = tuple(
        transform(part, lambda node: replace(node, also=also) if node is shields[0] else None)
        for part in parts
    )
    return amended if isinstance(earlier, tuple) else amended[0]


PREVENT_AND = "if <would_deal> , prevent that damage (and|.) <clause>"
rule("lasting", PREVENT_AND)(lambda harm, also: None if THAT_MUCH in walk(also) else prevent_and(harm, also))


def prevent_and(harm: Harm, also: Effect) -> Lasting | None:
    if harm.this_turn or not _is_one(harm.to) or isinstance(also, May):
        return None
    if THAT_MUCH in walk(also) and harm.to != Among(YOU) and not isinstance(harm.to, Among):
        return None  # Its counters could run out between one source and the next.
    return (Replace(harm.events()[0], Prevent(), also),)


@rule("lasting", "if <would_deal> , <in_its_place>", cost=1)
def _damage_replaced(harm: Harm, effect: Effect) -> Lasting | None:
    """Only what grows with the amount comes out the same when several sources deal damage at once."""
    if harm.this_turn or isinstance(effect, Seq | May) or THAT_MUCH not in walk(effect):
        return None
    if has(effect, Damage, Pronoun) and (harm.by or not _is_one(harm.to)):
        return None
    return (Replace(harm.events()[0], Instead(effect)),)


def _is_one(filter: Filter | None) -> bool:
    return isinstance(filter, Among) or (isinstance(filter, AllOf) and ITSELF in filter.filters)


rule("lasting", "<damage_kind> can't be prevented")(
    lambda harm: (Cant(On(Kind.PREVENT, detail=harm.detail)),)
)
rule("lasting", "<dealt> can't be prevented")(
    lambda harm: (
        None if harm.this_turn else tuple(Cant(replace(on, kind=Kind.PREVENT)) for on in harm.events())
    )
)


@rule("instructions", "<instructions> the damage can't be prevented .")
@rule("clause", "<clause> and the damage can't be prevented")
def _cant_be_prevented(earlier: Effect) -> Effect | None:
    return While(Cant(On(Kind.PREVENT)), earlier) if isinstance(earlier, Damage) else None


rule(
    "lasting", "damage that would reduce your life total to less than <number> reduces it to <number> instead"
)(lambda least, again: (LifeFloor(least),) if least == again else None)


phrases(
    "lasting",
    {
        "all damage is dealt as though its source had wither": (DealtAsThough(On(Kind.DAMAGE), "wither"),),
        "all damage is dealt to you as though its source had infect": (
            DealtAsThough(On(Kind.DAMAGE, Among(YOU)), "infect"),
        ),
    },
)
