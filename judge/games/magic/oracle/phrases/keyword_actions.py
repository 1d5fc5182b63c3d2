"""Keyword actions (rule 701), predefined tokens and energy."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.amounts import Stat, Times
from judge.games.magic.model.base import Amount, Effect, Ref
from judge.games.magic.model.conditions import Done, Fits
from judge.games.magic.model.continuous import AddTypes, Cant, Gain, Modify, SetPT
from judge.games.magic.model.designations import Designate
from judge.games.magic.model.effects import Move, PutCounters, RemoveCounters
from judge.games.magic.model.events import On
from judge.games.magic.model.filters import (
    CREATURE,
    LAND,
    Among,
    ControlledBy,
    HasCounter,
    Is,
    Not,
    With,
    all_of,
)
from judge.games.magic.model.flow import Apply, ForEach, If, Later, Repeat, Seq, seq
from judge.games.magic.model.keyword_actions import (
    Amass,
    Clash,
    Connive,
    Endure,
    Exert,
    Explore,
    Flip,
    Incubate,
    Investigate,
    Learn,
    Manifest,
    ManifestDread,
    Proliferate,
    optional_attack_cost,
    plus_counters,
)
from judge.games.magic.model.making import CreateCopy
from judge.games.magic.model.predefined import PREDEFINED, ROLE_TOKENS, CreateRole, predefined
from judge.games.magic.model.refs import (
    ACTOR,
    ITSELF,
    OTHER,
    THIS,
    YOU,
    YOURS,
    Chosen,
    Each,
    Target,
    That,
    Top,
)
from judge.games.magic.oracle.discourse import mentioned
from judge.games.magic.oracle.grammar import Noted, Span, phrases, rule, same
from judge.games.magic.oracle.phrases.costs import PAYABLE

phrases("predefined", {name.lower(): name for name in PREDEFINED})
rule("token", "<predefined> token[s]")(predefined)
phrases("role", {name.lower(): name for name in ROLE_TOKENS})
rule("action", "create[s] a <role> role token attached to <one_object>")(CreateRole)

phrases("how_often", {"twice": 2})
same("how_often", "<quantity> times")
rule("action", "investigate[s] [<how_often>]")(lambda times: Investigate(times or 1))
rule("action", "investigate[s] [once] <for_each>")(Investigate)
rule("action", "proliferate [<how_often>]")(
    lambda times: Repeat(times, Proliferate()) if times else Proliferate()
)
rule("statement", "<objects> explore[s]")(Explore)
rule("statement", "<one_object> explores <how_often>")(lambda what, times: Repeat(times, Explore(what)))
rule("statement", "<objects> connive[s] [<count>]")(lambda what, count: Connive(what, count or 1))
rule("statement", "<one_object> endures <count>")(Endure)
phrases("action", {"learn": Learn(), "clash with an opponent": Clash()})
rule("action", "exert <self>")(Exert)
PAYABLE.add(Exert)


@rule("action", "amass[es] <subtypes> <count>", spanned=True)
def _(span: Span, subtype: str, count: Amount) -> Noted:
    return mentioned(span, That("amassed"), Is("Army"), Amass(subtype, count), it="unclear")


phrases("pronoun", {"the amassed army": That("amassed"), "the army you amassed": That("amassed")})


@rule("instructions", "<instructions> if you win , <sentence> .")
def _(earlier: Effect, effect: Effect) -> Effect | None:
    last = earlier.effects[-1] if isinstance(earlier, Seq) else earlier
    return seq(earlier, If(Done(), effect)) if last == Clash() else None


@rule("action", "adapt <count>")
def _(count: Amount) -> Effect:  # 701.46
    return If(Fits(THIS, Not(HasCounter("+1/+1"))), plus_counters(count))


@rule("action", "monstrosity <count>")
def _(count: Amount) -> Effect:  # 701.37
    return If(Fits(THIS, Not(Is("monstrous"))), seq(plus_counters(count), Designate(THIS, "monstrous")))


@rule("action", "bolster <count>")
def _(count: Amount) -> Effect:  # 701.39
    yours = all_of(CREATURE, YOURS)
    weakest = With("toughness", "=", Stat("toughness", Each(yours), "least"))
    return plus_counters(count, Chosen(all_of(yours, weakest)))


@rule("action", "support <count>", spanned=True)
def _(span: Span, count: Amount) -> Effect:  # 701.41; a spell is never one of the creatures anyway.
    return plus_counters(1, Target(all_of(OTHER, CREATURE), span.start, count, 0))


@rule("action", "detain <objects>")
def _(what: Ref) -> Effect | None:  # 701.35
    if not isinstance(what, Target | Each):
        return None
    held = Among(That("each") if isinstance(what, Each) else what)
    bans = seq(*(Apply(Cant(On(kind, held)), "your next turn") for kind in ("attack", "block", "activate")))
    return ForEach(what, bans) if isinstance(what, Each) else bans


@rule("action", "earthbend <count>", spanned=True)
def _(span: Span, count: Amount) -> Noted:  # 701.66
    land = Target(all_of(LAND, YOURS), span.start)
    animated = Apply(Modify(land, (AddTypes(("Creature",)), SetPT(0, 0), Gain(Keyword("haste")))), "forever")
    back = Move(That("subject"), "battlefield", controller=YOU, tapped=True)
    returns = (
        Later(On("move", Among(land), origin="battlefield", destination=zone), back)
        for zone in ("graveyard", "exile")
    )
    return mentioned(span, land, LAND, seq(animated, *returns, plus_counters(count, land)))


for _verb in ("investigate", "proliferate", "clash"):
    phrases("player_does", {_verb: On(_verb)})
for _verb in ("explore", "connive"):
    rule("event", f"<self> {_verb}s")(lambda _, kind=_verb: (On(kind, ITSELF),))
    phrases("event", {f"a creature you control {_verb}s": (On(_verb, CREATURE, player=YOU),)})

phrases("energy", {"{e}": 1})
rule("energy", "<energy> {e}")(lambda number: number + 1)
same("energy_amount", "<energy>", "<quantity> {e}", "an amount of {e} equal to <amount>")
rule("energy_amount", "<energy> <for_each>")(Times)
rule("action", "get[s] <energy_amount>")(lambda amount: PutCounters("energy", amount, ACTOR))
rule("action", "pay[s] (<energy>|<count> {e})")(lambda amount: RemoveCounters("energy", amount, ACTOR))
rule("action", "incubate[s] <count> [<how_often>]")(
    lambda count, times: Repeat(times, Incubate(count)) if times else Incubate(count)
)
rule("action", "blight[s] <count>")(
    lambda count: PutCounters("-1/-1", count, Chosen(all_of(CREATURE, ControlledBy(ACTOR))))
)


@rule("action", "populate", spanned=True)
def _(span: Span) -> Noted:  # 701.36
    original = all_of("token", CREATURE, YOURS)
    return mentioned(span, That("created"), original, CreateCopy(Chosen(original)))


def _manifested(span: Span, effect: Effect, plural: bool = False) -> Noted:
    return mentioned(span._replace(notes=()), That("manifested"), CREATURE, effect, plural=plural)


phrases("manifesting", {"manifest[s]": False, "cloak[s]": True})
rule("action", "manifest[s] dread", spanned=True)(lambda span: _manifested(span, ManifestDread()))
phrases("player_does", {"manifest dread": On("manifest_dread"), "exert a creature": On("exert", CREATURE)})


@rule("action", "<manifesting> the top [<count>] card[s] of (your|their) library", spanned=True)
def _(span: Span, cloak: bool, count: Amount | None) -> Noted:
    return _manifested(span, Manifest(Top(count or 1, ACTOR), cloak), plural=count is not None)


rule("line", "you may exert <self> as (it|he|she) attacks . [when you do , <instructions>]")(
    lambda this, reward: optional_attack_cost(Exert(this), reward)
)
rule(
    "line",
    "if <self> hasn't been exerted this turn , you may exert it as it attacks . when you do , <instructions>",
)(
    lambda this, reward: replace(
        optional_attack_cost(Exert(this), reward), condition=Fits(this, Not(Is("exerted")))
    )
)
rule("action", "flip (<self>|<pronoun>)")(Flip)

phrases("counter_kind", {kind: kind for kind in ("shield", "stun", "finality")})
phrases(
    "counter_kind",
    {
        kind: kind
        for kind in (
            "deathtouch", "decayed", "double strike", "first strike", "flying", "haste",
            "hexproof", "indestructible", "lifelink", "menace", "reach", "shadow", "trample", "vigilance",
        )
    },
)  # fmt: skip
