"""Conditions: "you control three or more artifacts", "it was kicked", "it has flying"."""

from __future__ import annotations

from functools import partial
from typing import Any, Literal

from judge.games.magic.model.amounts import Count, PartySize, Stat, Sum, Variety, X
from judge.games.magic.model.base import Amount, Condition, Filter, Node, Ref, walk
from judge.games.magic.model.casting import AbilityKind, WasCast
from judge.games.magic.model.combat import Fighting
from judge.games.magic.model.conditions import (
    AllTrue,
    AnyTrue,
    Compare,
    During,
    Fits,
    Untrue,
    there_is,
    was_paid,
)
from judge.games.magic.model.filters import (
    OPPONENT,
    PERMANENT,
    AllOf,
    Among,
    AnyOf,
    AttachedTo,
    Comparison,
    ControlledBy,
    Has,
    HasCounter,
    In,
    Is,
    Leads,
    Named,
    Not,
    OwnedBy,
    Shares,
    Such,
    Targeting,
    With,
    all_of,
)
from judge.games.magic.model.refs import (
    DEFENDING_PLAYER,
    EACH_PLAYER,
    OPPONENTS,
    THIS,
    YOU,
    YOUR_TEAM,
    YOURS,
    Each,
    That,
    Top,
)
from judge.games.magic.oracle.discourse import WHAT_WAS_CAST, Pronoun, in_passing
from judge.games.magic.oracle.joining import substituted
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.nouns import has_zone, is_card
from judge.games.magic.oracle.phrases.references import SOMEONE, located, said_of
from judge.games.magic.vocabulary import MAIN_PHASES

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


# How many there must be, as a comparison and a number.
phrases("threshold", {"(a|an|any)": (">=", 1), "no": ("=", 0)})
rule("threshold", "<number> or more", "at least <number>")(lambda number: (">=", number))
rule("threshold", "<number> or (fewer|less)")(lambda number: ("<=", number))
rule("threshold", "(fewer|less) than <number>")(lambda number: ("<", number))
rule("threshold", "more than <number>")(lambda number: (">", number))
rule("threshold", "exactly <number>")(lambda number: ("=", number))
rule("so_many", "<threshold> <such_things>")(lambda threshold, filter: (threshold, filter))
rule("so_many", "<another>")(lambda filter: ((">=", 1), filter))

Threshold = tuple[Comparison, int]
SoMany = tuple[Threshold, Filter]


def _there_are(so_many: SoMany, *more: Filter) -> Condition | None:
    filter = all_of(so_many[1], *more)
    return Compare(Count(Each(filter)), *so_many[0]) if located(filter) else None


def _joined(kind: type[AllTrue | AnyTrue], *parts: Condition | None) -> Condition | None:
    """ "A and B or C" could be grouped in two ways."""
    sound = tuple(part for part in parts if part and not isinstance(part, AllTrue | AnyTrue))
    return kind(sound) if len(sound) == len(parts) else None


rule("condition", "<condition> and [if] <condition>")(partial(_joined, AllTrue))
rule("condition", "<condition> or [if] <condition>")(partial(_joined, AnyTrue))

# Numbers.
rule("condition", "there (is|are|'s) <so_many>")(_there_are)
rule("condition", "there (is|are|'s) <threshold> (<tally>|<counted>)")(
    lambda threshold, amount: None if isinstance(amount, Count) else Compare(amount, *threshold)
)
rule("condition", "<so_many> (is|are) <whereabouts>")(_there_are)
phrases("whereabouts", {"on the battlefield": PERMANENT, "attacking": Is("attacking")})
rule("whereabouts", "attached to <known_object>")(lambda host: AttachedTo(Among(host)))
rule("whereabouts", "blocking <known_object>")(lambda attacker: Fighting("blocking", Among(attacker)))
rule("condition", "<so_many> (is|are) in <zone>")(
    lambda many, zone: _there_are(many, zone) if is_card(many[1]) and not has_zone(many[1]) else None
)
rule("condition", "<amount> (is|was) <comparison>")(lambda amount, comparison: Compare(amount, *comparison))
rule("condition", "x is <comparison>")(lambda comparison: Compare(X, *comparison))
rule("condition", "there are five <tally>")(  # There are no more than five of either.
    lambda kinds: (
        Compare(kinds, ">=", 5) if getattr(kinds, "aspect", None) in ("color", "basic land type") else None
    )
)
rule("condition", "there are <plural>")(lambda cards: there_is(cards) if has_zone(cards) else None)
rule("condition", "<group> have total <stat> <comparison>")(
    lambda group, stat, comparison: Compare(Stat(stat, group), *comparison)
)
rule("condition", "<zone> has <so_many> in it")(
    lambda zone, many: _there_are(many, zone) if YOU in walk(zone) else None
)


def of_player(player: Ref, state: Condition) -> Condition:
    """ "An opponent controls two lands" is about one opponent, not all of them together."""
    if not isinstance(player, Each):
        return said_of(player, state)
    return there_is(all_of(player.filter, Such(said_of(That("each"), state))))


phrases("someone", {"you": YOU, "an opponent": OPPONENTS, "(a|any) player": EACH_PLAYER})
same("someone", "<one_player>", "<player_target>")
rule("condition", "<someone> <player_state>")(of_player)
phrases("nobody", {"no opponent": OPPONENTS, "no player": EACH_PLAYER})
rule("condition", "<nobody> <player_state>")(lambda players, state: Untrue(of_player(players, state)))
phrases("side", {"your opponents": OPPONENTS, "your team": YOUR_TEAM})
rule("condition", "<side> control[s] <so_many>")(lambda side, many: _there_are(many, ControlledBy(side)))

# What is said of a player.
_THEIRS, _HAND = ControlledBy(SOMEONE), Stat("hand size", SOMEONE)
rule("holding", "<so_many>")(lambda many: _there_are(many, _THEIRS))
PHRASES.series("holdings", "holding", "and")
PHRASES.series("holding_options", "holding", "or")
PHRASES.series("names", "proper_name", "and")
rule("holding", "<plural> named <names>")(
    lambda kind, names: AllTrue(tuple(there_is(all_of(kind, Named(name), _THEIRS)) for name in names))
)
phrases("each_of_five", {"color": "color", "basic land type": "basic land type"})
rule("holding", "(a|an) <singular> of each <each_of_five>")(
    lambda kind, aspect: Compare(Variety(aspect, Each(all_of(kind, _THEIRS))), ">=", 5)
)
same("player_state", "control[s] <holding>")
rule("player_state", "control[s] [both] <holdings>")(AllTrue)
rule("player_state", "control[s] <holding_options>")(AnyTrue)
rule("player_state", "(don't|doesn't) control <holding>")(Untrue)
rule("player_state", "control[s] <threshold> <plural> with different <differing>")(
    lambda threshold, filter, aspect: Compare(Variety(aspect, Each(all_of(filter, _THEIRS))), *threshold)
)
phrases("differing", {"names": "name", "powers": "power", "mana values": "mana value"})
rule("player_state", "(have|has) <so_many> in hand")(
    lambda many: _there_are(many, In("hand"), OwnedBy(SOMEONE))
)
rule("player_state", "(have|has) <so_many> in their <zone_name>")(
    lambda many, zone: _there_are(many, In(zone), OwnedBy(SOMEONE))
)
rule("condition", "you have <so_many>")(
    lambda many: _there_are(many) if has_zone(many[1]) and YOU in walk(many[1]) else None
)
rule("player_state", "(have|has) <threshold> <score>")(lambda limit, of: Compare(Stat(of, SOMEONE), *limit))
phrases("score", {"life": "life", "poison counter[s]": "poison"})
phrases(
    "player_state",
    {
        "is poisoned": Compare(Stat("poison", SOMEONE), ">=", 1),
        "(has|have) the most life or (is|are) tied for [the] most life": Fits(
            SOMEONE, Leads(Stat("life", That("each")))
        ),
        "is your opponent": Fits(SOMEONE, OPPONENT),
    },
)
rule("condition", "you have <threshold> opponents")(lambda limit: Compare(Count(OPPONENTS), *limit))
phrases("condition", {"you have a full party": Compare(PartySize(), "=", 4)})

# One player against others. The measure is of `SOMEONE`.
phrases("more_or_fewer", {"more": ">", "fewer": "<", "less": "<"})
rule("contest", "control[s] <more_or_fewer> <plural>")(
    lambda sign, filter: (Count(Each(all_of(filter, _THEIRS))), sign)
)
rule("contest", "(has|have) <more_or_fewer> life")(lambda sign: (Stat("life", SOMEONE), sign))
rule("contest", "(has|have) <more_or_fewer> cards in hand")(lambda sign: (_HAND, sign))


def _against(contest: tuple[Amount, Comparison], own: Ref, rival: Ref) -> Condition:
    measure, sign = contest
    theirs = substituted(measure, SOMEONE, rival)
    return Compare(substituted(measure, SOMEONE, own), sign, theirs)


rule("player_state", "<contest> than you [do]")(lambda contest: _against(contest, SOMEONE, YOU))
rule("player_state", "(control[s]|has|have) at least <number> more <measured> than you [do]")(
    lambda lead, measure: Compare(measure, ">=", Sum((lead, substituted(measure, SOMEONE, YOU))))
)
phrases("measured", {"cards in hand": _HAND, "life": Stat("life", SOMEONE)})
rule("measured", "<plural>")(lambda kind: None if is_card(kind) else Count(Each(all_of(kind, _THEIRS))))
rule("condition", "you <contest> than an opponent")(
    lambda contest: of_player(OPPONENTS, _against(contest, YOU, SOMEONE))
)
rule("condition", "you <contest> than each opponent")(
    lambda contest: Untrue(of_player(OPPONENTS, Untrue(_against(contest, YOU, SOMEONE))))
)

# What is said of an object.
same("object_state", "(is|'s|was) <state>", "(has|had) <possession>", "<record>")
rule("object_state", "(isn't|is not|'s not|wasn't) <state>", "(doesn't|didn't) have <possession>")(Not)
rule("object_state", "(is|'s) [still] on the battlefield")(lambda: all_of(In("battlefield"), "still there"))
rule("object_state", "(is|'s) [still] in <zone>")(lambda zone: all_of(zone, "still there"))
rule("object_state", "shares a <shared> with <compared>")(Shares)
rule("object_state", "targets <aimed_at>")(Targeting)
rule("object_state", "targets only <aimed_at>")(lambda target: Targeting(target, only=True))
rule("object_state", "doesn't target <aimed_at>")(lambda target: Not(Targeting(target)))


@rule("object_state", "has the <extreme> <stat> or is tied for <extreme> <stat> among <group>")
def _is_at_the_extreme(extreme: Literal["greatest", "least"], stat: str, *rest: Any) -> Filter | None:
    return With(stat, "=", Stat(stat, rest[-1], extreme)) if rest[:2] == (extreme, stat) else None


rule("object_state", "was cast [from <cast_origin>]")(lambda origin: origin or WasCast())
rule("object_state", "wasn't cast [from <cast_origin>]")(lambda origin: Not(origin or WasCast()))
phrases(
    "cast_origin",
    {
        "your hand": all_of(WasCast("hand"), OwnedBy(YOU)),
        "your graveyard": all_of(WasCast("graveyard"), OwnedBy(YOU)),
        "a graveyard": WasCast("graveyard"),
        "exile": WasCast("exile"),
        "your library": all_of(WasCast("library"), OwnedBy(YOU)),
        "their hand": WasCast("hand"),
        "anywhere other than their hand": all_of(WasCast(), Not(WasCast("hand"))),
        "anywhere other than your hand": all_of(WasCast(), Not(all_of(WasCast("hand"), OwnedBy(YOU)))),
    },
)


def _is_about_casting(part: Node) -> bool:
    return part == Is("kicked") or isinstance(part, WasCast)


rule("said_of_it", "<object_state>", spanned=True)(in_passing)


@rule("condition", "<one_object> <said_of_it>")
def _said_of_an_object(ref: Ref, state: Filter) -> Condition:
    if ref == THIS and state == Is("kicked"):
        return was_paid("kicker")
    if isinstance(ref, Pronoun) and ref.noun is None and any(map(_is_about_casting, walk(state))):
        ref = Pronoun(ref.at, WHAT_WAS_CAST)
    return Fits(ref, state)


@rule("condition", "you cast <spell_in_question> [from <cast_origin>]")
def _you_cast(ref: Ref, origin: Filter | None) -> Condition:
    return Fits(ref, all_of(WasCast(by=YOU), *filter(None, [origin])))


rule("condition", "you didn't cast <spell_in_question> [from <cast_origin>]")(
    lambda *what: Untrue(_you_cast(*what))
)
rule("condition", "you controlled <known_object>")(lambda ref: Fits(ref, YOURS))
rule("condition", "<side_or_you> control[s] <known_object>", cost=1)(
    lambda side, ref: Fits(ref, all_of(In("battlefield"), "still there", ControlledBy(side)))
)
phrases("side_or_you", {"you": YOU, "an opponent": OPPONENTS})


@rule("condition", "you cast this spell during your main phase")
def _cast_in_your_main_phase() -> Condition:
    """It is still that phase as the spell resolves, for a phase cannot end with a spell on the stack."""
    return AllTrue((Fits(THIS, WasCast(by=YOU)), During(MAIN_PHASES, YOU)))


@rule(
    "player_state", "control[s] (the|a) <singular> with the greatest <stat> or tied for [the] greatest <stat>"
)
def _controls_the_greatest(filter: Filter, stat: str, again: str) -> Condition | None:
    greatest = With(stat, "=", Stat(stat, Each(filter), "greatest"))
    return there_is(all_of(filter, _THEIRS, greatest)) if stat == again else None


rule("player_state", "control[s] the most <plural>")(
    lambda filter: Fits(SOMEONE, Leads(Count(Each(all_of(filter, ControlledBy(That("each")))))))
)
rule("player_state", "<contest> than <one_player> [(do|does)]")(
    lambda contest, rival: _against(contest, SOMEONE, rival)
)


@rule("player_state", "<contest> than each other player", cost=1)
def _leads_each_other_player(contest: tuple[Amount, Comparison]) -> Condition | None:
    measure = substituted(contest[0], SOMEONE, That("each"))
    return Fits(SOMEONE, Leads(measure, alone=True)) if contest[1] == ">" else None


rule("condition", "(a|an) <singular> has <possession>")(
    lambda filter, possession: None if is_card(filter) else there_is(all_of(filter, possession))
)


phrases("condition", {"you 're the defending player": Fits(DEFENDING_PLAYER, Among(YOU))})

phrases(
    "object_state",
    {
        "(isn't|is not|'s not) a mana ability": Not(AbilityKind("mana")),
        "is in the command zone": all_of(In("command"), "still there"),
        "is suspended": all_of(In("exile"), "still there", Has("suspend"), HasCounter("time")),  # 702.62b
    },
)
rule("condition", "each player <player_state>")(lambda state: Untrue(of_player(EACH_PLAYER, Untrue(state))))
rule("player_state", "own[s] <so_many>")(lambda many: _there_are(many, OwnedBy(SOMEONE)))


@rule("condition", "the top card of your library <object_state>")
def _top_card_is(state: Filter) -> Condition | None:
    """A card in a library is what is printed on it, so the layers need not wait for the answer."""
    printed = all(isinstance(part, Is | AllOf | AnyOf | Not) for part in walk(state))
    return Fits(Top(1, YOU), state) if printed else None


rule("condition", "a <zone_name> has <so_many> in it")(
    lambda zone, many: (
        (state := _there_are(many, In(zone), OwnedBy(SOMEONE))) and of_player(EACH_PLAYER, state)
    )
)

rule("condition", "<one_player> <player_state> and <player_state>", cost=1)(
    lambda player, *states: said_of(player, AllTrue(states))
)
