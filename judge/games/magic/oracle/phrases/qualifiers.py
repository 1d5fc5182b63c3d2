"""What narrows a noun from behind: "you control", "with flying", "that attacked this turn"."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.amounts import Count, CountersOn, Stat, Sum
from judge.games.magic.model.base import Filter, Ref, has
from judge.games.magic.model.combat import Fighting
from judge.games.magic.model.conditions import Compare, there_is
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import (
    OPPONENT,
    PERMANENT,
    PLAYER,
    AllOf,
    Among,
    AttachedTo,
    BroughtByThis,
    Comparison,
    ControlledBy,
    FromSource,
    Has,
    HasCounter,
    Is,
    Leads,
    Named,
    Not,
    OfChosen,
    OwnedBy,
    Shares,
    Such,
    Targeting,
    With,
    all_of,
    any_of,
)
from judge.games.magic.model.history import Involved
from judge.games.magic.model.refs import HOST, YOU, YOURS, ControllerOf, Each, That
from judge.games.magic.oracle.discourse import Pronoun
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.references import in_its_place, located, said_of
from judge.parser import Span

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


EACH = That("each")

rule("qualifier", "<player> control[s]")(ControlledBy)
rule("qualifier", "<player> own[s]")(OwnedBy)
phrases(
    "qualifier",
    {
        "you don't control": Not(YOURS),
        "you don't own": Not(OwnedBy(YOU)),
        "you (both own and control|own and control)": all_of(OwnedBy(YOU), YOURS),
        "you control but don't own": all_of(YOURS, Not(OwnedBy(YOU))),
        "you own but don't control": all_of(OwnedBy(YOU), Not(YOURS)),
        "with one or more targets": Targeting(AllOf(())),
        "on the battlefield": PERMANENT,
        "of the chosen type": OfChosen("creature type"),
        "of the chosen color": OfChosen("color"),
        "with a single target": Targeting(AllOf(()), single=True),
        "attached to you": AttachedTo(Among(YOU)),
        "you already control": YOURS,
        "drawn this turn": Among(Involved(On(Kind.DRAW))),
        "put onto the battlefield with (this aura|~)": BroughtByThis(),
    },
)
rule("qualifier", "other than <known_object>")(lambda ref: Not(Among(ref)))
rule("qualifier", "other than (a|an) <bare_noun>", "other than <head_union>")(lambda noun: Not(noun.filter))
rule("qualifier", "except for <plural>")(Not)
rule("qualifier", "except for <self>")(lambda this: Not(Among(this)))
same("qualifier", "(in|from) <zone>")
rule("qualifier", "that target[s] <aimed_at>")(Targeting)
rule("qualifier", "that target[s] only <aimed_at>")(lambda target: Targeting(target, only=True))
rule("qualifier", "that targets only a single <singular>")(
    lambda target: Targeting(in_its_place(target), only=True)
)
rule("qualifier", "attached to <described>")(AttachedTo)
rule("qualifier", "attached to <object_target>")(lambda host: AttachedTo(Among(host)))
rule("qualifier", "attached to <plural>")(AttachedTo)
rule("qualifier", "named <proper_name>")(lambda name: None if name.endswith(",") else Named(name))
rule("qualifier", "not named <proper_name>")(lambda name: Not(Named(name)))
rule("qualifier", "named <proper_name> or <proper_name>")(lambda *names: any_of(*map(Named, names)))
rule("qualifier", "whose controller <player_state>")(
    lambda state: None if has(state, Such, Leads) else Such(said_of(ControllerOf(EACH), state))
)
rule("qualifier", "that share[s] (a|at least one) <shared> with <compared>")(Shares)
rule("qualifier", "that (doesn't|don't) share a <shared> with <compared>")(lambda *what: Not(Shares(*what)))
rule("qualifier", "(with|that has|that have) the same name as <compared>")(lambda ref: Shares("name", ref))
rule("qualifier", "that (doesn't|don't) have the same name as <known_object>")(
    lambda ref: Not(Shares("name", ref))
)
same("qualifier", "each with <possession>", "that each have <possession>")
rule("qualifier", "without <possession>", "that (doesn't|don't) have <possession>")(Not)
same("qualifier", "with <possession>", "that (has|have) <possession>", "<in_combat>", "that <record>")
same("qualifier", "that (is|are|'s) <state>", "<damaged_by>")
rule("qualifier", "that (isn't|aren't|is not|are not|'s not) <state>")(Not)

phrases("shared", {aspect: aspect for aspect in ("color", "card type", "creature type")})
same("known_object", "<self>", "<host>", "<pronoun>")
same("compared", "<known_object>", "<object_target>")
rule("compared", "(a|an) <singular>")(lambda filter: Each(filter) if located(filter) else None)

rule("aimed_at", "<described>", "one or more <plural>")(in_its_place)
phrases("aimed_at", {"you": Among(YOU), "a player": PLAYER, "an opponent": OPPONENT})
rule("aimed_at", "you or (a|an) <singular>")(lambda filter: any_of(all_of(PLAYER, Among(YOU)), filter))

# What something has.
rule("possession", "<keyword_name>")(Has)
_VARIANTS = {"cycling": ("cycling",), "kicker": ("kicker", "multikicker"), "morph": ("morph", "megamorph")}
phrases(
    "possession",
    {f"(a {name} ability|{name} abilities)": any_of(*map(Has, each)) for name, each in _VARIANTS.items()},
)
rule("possession", "<its> mana value")(lambda model: With("mana value", "=", Stat("mana value", model)))
rule("possession", "<stat> <comparison>")(lambda stat, comparison: With(stat, *comparison))
rule("possession", "<stat> <number> or <number>")(
    lambda stat, *numbers: any_of(*(With(stat, "=", number) for number in numbers))
)
rule("possession", "power or toughness <comparison>")(
    lambda comparison: any_of(With("power", *comparison), With("toughness", *comparison))
)
rule("possession", "total power and toughness <comparison>")(
    lambda comparison: Such(Compare(Sum((Stat("power", EACH), Stat("toughness", EACH))), *comparison))
)
rule("possession", "<stat> <comparer> (its|their) <stat>", cost=-1)(
    lambda stat, comparer, other: (
        Such(Compare(Stat(stat, EACH), comparer, Stat(other, EACH))) if stat != other else None
    )
)
rule("possession", "the <extreme> <stat> among <group>")(
    lambda extreme, stat, group: With(stat, "=", Stat(stat, group, extreme))
)
phrases("extreme", {"greatest": "greatest", "highest": "greatest", "least": "least", "lowest": "least"})
phrases(
    "possession",
    {
        "a basic land type": Is("with a basic land type"),
        "no abilities": Is("without abilities"),
        "{x} in (its|their) mana cost[s]": Is("with X in its cost"),
        "[an] odd mana value[s]": Is("of odd mana value"),
        "[an] even mana value[s]": Is("of even mana value"),
        "an adventure": Is("with an Adventure"),
    },
)


@rule("possession", "[<threshold>] [<counter_kind>] counter[s] on (it|them|him|her)")
def _counters_on_it(threshold: tuple[Comparison, int] | None, kind: str | None) -> Filter:
    if threshold in (None, (">=", 1), ("=", 0)):
        return Not(HasCounter(kind)) if threshold == ("=", 0) else HasCounter(kind)
    assert threshold
    return Such(Compare(CountersOn(kind, EACH), *threshold))


PHRASES.series("keyword_options", "keyword_name", "(or|and/or)")
rule("possession", "<keyword_options>")(lambda names: any_of(*map(Has, names)))

# What something is.
same("state", "<adjectives>", "(a|an) <singular>", "<in_combat>")
rule("state", "<head_union>")(lambda noun: noun.filter if noun.plural else None)
rule("state", "(a|an) <singular> or (a|an) <singular>")(any_of)
rule("state", "both <adjective> and <adjective>")(all_of)
rule("state", "attached to <described>")(AttachedTo)

phrases(
    "state",
    {
        "one or more colors": Not(Is("colorless")),
        "of the chosen type": OfChosen("creature type"),
        "attacking alone": all_of("attacking", Such(Compare(Count(Each(Is("attacking"))), "=", 1))),
    },
)

phrases(
    "under_attack",
    {
        "you": Among(YOU),
        "a player": PLAYER,
        "(an opponent|one of your opponents)": OPPONENT,
        "a battle": Is("Battle"),
        "you (or|and/or) (a planeswalker|planeswalkers) you control": any_of(
            all_of(PLAYER, Among(YOU)), all_of("Planeswalker", YOURS)
        ),
        "enchanted player": Among(HOST),
        "your opponents": OPPONENT,
        "the player with the most life or tied for most life": all_of(PLAYER, Leads(Stat("life", EACH))),
        "a planeswalker you control": all_of("Planeswalker", YOURS),
    },
)
rule("in_combat", "attacking <under_attack>")(lambda whom: Fighting("attacking", whom))
rule("in_combat", "blocking (<known_object>|<object_target>)")(lambda ref: Fighting("blocking", Among(ref)))
rule("in_combat", "blocked by <known_object>", "<known_object> (is|'s) blocking")(
    lambda ref: Fighting("blocked by", Among(ref))
)
rule("in_combat", "blocking or blocked by (<known_object>|<object_target>)")(
    lambda ref: any_of(Fighting("blocking", Among(ref)), Fighting("blocked by", Among(ref)))
)

# What something has done this turn.
_ATTACKED, _BLOCKED = (Among(Involved(On(kind))) for kind in (Kind.ATTACK, Kind.BLOCK))
_ENTERED = On(Kind.MOVE, destination="battlefield")
phrases(
    "record",
    {
        "attacked this turn": _ATTACKED,
        "(didn't attack|hasn't attacked) this turn": Not(_ATTACKED),
        "blocked this turn": _BLOCKED,
        "attacked or blocked this turn": any_of(_ATTACKED, _BLOCKED),
        "entered [the battlefield] this turn": Among(Involved(_ENTERED)),
        "didn't enter [the battlefield] this turn": Not(Among(Involved(_ENTERED))),
        "(was|were|has been) dealt damage this turn": any_of("damaged", Among(Involved(On(Kind.DAMAGE)))),
        "(was|were) dealt noncombat damage this turn": Among(Involved(On(Kind.DAMAGE, detail="noncombat"))),
        "dealt combat damage to a player this turn": Among(
            Involved(On(Kind.DAMAGE, PLAYER, detail="combat"), "other")
        ),
        "entered the battlefield under your control this turn": Among(
            Involved(replace(_ENTERED, player=YOU))
        ),
        "(was|were) put there from (your|their|a) library this turn": Among(
            Involved(On(Kind.MOVE, origin="library"))
        ),
        "you cycled or discarded this turn": Among(Involved(On(Kind.MOVE, player=YOU, detail="discard"))),
        "dealt damage this turn": Among(Involved(On(Kind.DAMAGE), "other")),
        "dealt damage to an opponent this turn": Among(Involved(On(Kind.DAMAGE, OPPONENT), "other")),
        "dealt damage to you this turn": Among(Involved(On(Kind.DAMAGE, Among(YOU)), "other")),
        "(was|were) put there this turn": Among(Involved(On(Kind.MOVE))),
        "(was|were) put there from anywhere this turn": Among(Involved(On(Kind.MOVE))),
        "(was|were) put there from the battlefield this turn": Among(
            Involved(On(Kind.MOVE, origin="battlefield"), "result")
        ),
    },
)
rule("record", "dealt damage to <known_object> this turn")(
    lambda victim: Among(Involved(On(Kind.DAMAGE, Among(victim)), "other"))
)
rule("record", "blocked <known_object> this turn")(
    lambda it: Among(Involved(On(Kind.BLOCK, other=Among(it))))
)
rule("record", "(was|were) blocked by <known_object> this turn")(lambda it: _blocked_by(Among(it)))
rule("qualifier", "<known_object> blocked this turn")(lambda it: _blocked_by(Among(it)))
rule("record", "blocked or (was|were) blocked by <described> this turn")(
    lambda foe: any_of(Among(Involved(On(Kind.BLOCK, other=foe))), _blocked_by(foe))
)


def _blocked_by(blocker: Filter) -> Filter:
    return Among(Involved(On(Kind.BLOCK, blocker), "other"))


rule("damaged_by", "dealt damage by <known_object> this turn")(
    lambda source: Among(Involved(On(Kind.DAMAGE, other=Among(source))))
)


phrases("name_joint", {"'s": "'s ", ",": ", ", ", the": ", the "})
phrases("name_joint", {words: f" {words} " for words in ("of", "the", "of the", "to", "from", "from the")})
same("proper_name", "<proper_word>")
rule("proper_name", "<proper_name> [<name_joint>] <proper_word>")(
    lambda earlier, joint, word: f"{earlier}{joint or ' '}{word}"
)


@rule("possession", "<relative> <stat>", spanned=True)
def _relative_stat(span: Span, comparison: Comparison, stat: str) -> Filter:
    """Than whatever the ability was last speaking of."""
    return With(stat, comparison, Stat(stat, Pronoun(span.start)))


@rule("possession", "<relative> (<stat>|<either_size>) than (<known_object>|<self> 's)")
def _than_another(comparison: Comparison, stat: str, rival: Ref) -> Filter:
    return any_of(*(With(each, comparison, Stat(each, rival)) for each in stat.split(" or ")))


phrases("either_size", {"power or toughness": "power or toughness"})


phrases("relative", {"lesser": "<", "equal or lesser": "<=", "greater": ">", "equal or greater": ">="})

rule("qualifier", "from (a|an) (<adjectives>|<types>) source")(
    lambda kind: all_of("ability", FromSource(kind))
)


rule("possession", "the same <stat> as <compared>")(
    lambda stat, ref: None if isinstance(ref, Each) else With(stat, "=", Stat(stat, ref))
)
rule("object_state", "has the same name as <compared>")(lambda ref: Shares("name", ref))


rule("qualifier", "with <described> attached to it")(
    lambda kind: Such(there_is(all_of(kind, AttachedTo(Among(EACH)))))
)


rule("record", "entered from <own_graveyard>")(
    lambda whose: all_of(Among(Involved(replace(_ENTERED, origin="graveyard"))), whose)
)
phrases("own_graveyard", {"your graveyard": OwnedBy(YOU), "a graveyard": Is("object")})
