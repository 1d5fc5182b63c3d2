"""What a permanent can't do, has to do, or is let off: in combat, in the untap step, as a target."""

from __future__ import annotations

from collections.abc import Callable

from msgspec.structs import replace

from judge.games.magic.model.amounts import Stat
from judge.games.magic.model.base import Amount, Condition, Continuous, Effect, Filter, Ref, has, walk
from judge.games.magic.model.combat import Alone, Assigns, AtMost, BlockedBy, BlocksMore, Despite, Toll
from judge.games.magic.model.conditions import Untrue
from judge.games.magic.model.continuous import Cant, CantHave, Must
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import (
    PLAYER,
    SPELL,
    Among,
    Comparison,
    FromSource,
    Is,
    Not,
    Such,
    With,
    all_of,
    any_of,
)
from judge.games.magic.model.flow import ForEach
from judge.games.magic.model.refs import (
    DEFENDING_PLAYER,
    OPPONENTS,
    OTHER,
    YOU,
    YOURS,
    ControllerOf,
    Each,
    Only,
    That,
)
from judge.games.magic.model.turns import MayStayTapped, UntapsAtMost, UntapsWithOthers
from judge.games.magic.model.types import BASIC_LAND_TYPES
from judge.games.magic.oracle.discourse import in_passing
from judge.games.magic.oracle.joining import substituted
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.lasting import (
    THIS_TURN,
    WHO,
    Lasting,
    Lasts,
    Timed,
    Traits,
    applied,
    said_for_a_time,
    said_of,
)
from judge.games.magic.oracle.phrases.references import fitting

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


ATTACKS, BLOCKS, IS_BLOCKED = On(Kind.ATTACK, WHO), On(Kind.BLOCK, WHO), On(Kind.BLOCK, other=WHO)


def timed(book: Phrasebook, pattern: str, build: Callable[..., Traits | None]) -> None:
    """A trait with a place for its duration in the middle, marked `@`."""
    book.rule("trait", pattern.replace("@", ""))(build)
    for words, lasts in (("this turn", THIS_TURN), ("this combat", Lasts("combat"))):

        @book.rule("timed_trait", pattern.replace("@", words))
        def _for_a_time(*parts: object, lasts: Lasts = lasts) -> tuple[Traits, Lasts] | None:
            traits = build(*parts)
            return (traits, lasts) if traits else None


# The creatures on the other side: a description that is asked each time, or some that are pointed at.
rule("others", "<objects>", spanned=True)(lambda span, what: in_passing(span, fitting(what)))
_YOUR_WALKERS = all_of("Planeswalker", YOURS)
phrases(
    "attacked",
    {
        "you": Among(YOU),
        "you or (planeswalkers|a planeswalker) you control": any_of(Among(YOU), _YOUR_WALKERS),
        "planeswalkers you control": _YOUR_WALKERS,
    },
)

# What "can't" rules out.
phrases(
    "deed",
    {
        "attack": (ATTACKS,),
        "block": (BLOCKS,),
        "be blocked": (IS_BLOCKED,),
        "be sacrificed": (On(Kind.MOVE, WHO, detail="sacrifice"),),
        "be countered": (On(Kind.COUNTER, WHO),),
        "become untapped": (On(Kind.UNTAP, WHO),),
        "have counters put on (it|them)": (On(Kind.COUNTERS, WHO),),
        "be the target[s] of spells or abilities": (On(Kind.TARGET, WHO),),
        "be the target[s] of spells or abilities your opponents control": (
            On(Kind.TARGET, WHO, player=OPPONENTS),
        ),
        "transform": (On(Kind.TRANSFORM, WHO),),
        "be equipped": (On(Kind.ATTACH, Is("Equipment"), WHO),),
        "be enchanted by other auras": (On(Kind.ATTACH, all_of(OTHER, "Aura"), WHO),),
    },
)
rule("deed", "attack <attacked>")(lambda whom: (On(Kind.ATTACK, WHO, whom),))
rule("deed", "block <others>")(lambda attackers: (On(Kind.BLOCK, WHO, attackers),))
rule("deed", "block or be blocked by <others>")(
    lambda them: (On(Kind.BLOCK, WHO, them), On(Kind.BLOCK, them, WHO))
)
rule("deed", "have <counter_kind> counters put on (it|them)")(
    lambda kind: (On(Kind.COUNTERS, WHO, detail=kind),)
)
rule("deed", "be the target[s] of <plural>")(
    lambda spells: (On(Kind.TARGET, WHO, spells),) if SPELL in walk(spells) else None
)
same("deeds", "<deed>")
rule("deeds", "<deed> or <deed>", cost=1)(lambda first, second: first + second)
rule("deeds", "<deed> , <deed> , or <deed>")(lambda first, second, third: first + second + third)
rule("trait", "can't <deeds>")(lambda deeds: tuple(map(Cant, deeds)))
timed(PHRASES, "can't be blocked @ by <others>", lambda blockers: (Cant(On(Kind.BLOCK, blockers, WHO)),))
timed(
    PHRASES,
    "can't be blocked @ except by <others>",
    lambda blockers: (Cant(On(Kind.BLOCK, Not(blockers), WHO)),),
)
rule("trait", "can block only <others>")(lambda attackers: (Cant(On(Kind.BLOCK, WHO, Not(attackers))),))


def _when(on: On, condition: Condition) -> On | None:
    """The event, narrowed to when a condition holds. "Defending player" is the one who would be attacked."""
    if on.kind != Kind.ATTACK or DEFENDING_PLAYER not in walk(condition):
        return substituted(on, WHO, all_of(WHO, Such(condition)))
    if on.other or has(condition, Such):
        return None
    attacked = ControllerOf(That("each"))
    return replace(on, other=Such(substituted(condition, DEFENDING_PLAYER, attacked)))


same("proviso", "if <condition>")
rule("proviso", "unless <condition>")(Untrue)


@rule("trait", "can't <deeds> <proviso>")
def _cant_with_a_proviso(deeds: tuple[On, ...], condition: Condition) -> Traits | None:
    narrowed = [_when(on, condition) for on in deeds if on.kind in (Kind.ATTACK, Kind.BLOCK)]
    return tuple(Cant(on) for on in narrowed if on) if len(narrowed) == len(deeds) and all(narrowed) else None


# Requirements (rules 508.1d, 509.1c).
_EACH_COMBAT = "[each combat|each turn] @ if able"
timed(PHRASES, f"attack[s] {_EACH_COMBAT}", lambda: (Must(ATTACKS),))
timed(PHRASES, f"attack[s] you {_EACH_COMBAT}", lambda: (Must(On(Kind.ATTACK, WHO, Among(YOU))),))
timed(
    PHRASES,
    f"attack[s] (<one_player>|<player_target>) {_EACH_COMBAT}",
    lambda player: (Must(On(Kind.ATTACK, WHO, Among(player))),),
)
timed(PHRASES, f"block[s] {_EACH_COMBAT}", lambda: (Must(BLOCKS),))
timed(PHRASES, f"attack[s] or block[s] {_EACH_COMBAT}", lambda: (Must(ATTACKS), Must(BLOCKS)))
timed(
    PHRASES,
    f"block[s] <one_object> {_EACH_COMBAT}",
    lambda attacker: (Must(On(Kind.BLOCK, WHO, Among(attacker))),),
)
timed(PHRASES, f"must be blocked {_EACH_COMBAT}", lambda: (Must(On(Kind.BLOCKED, WHO)),))


def _lured(blockers: Filter, attacker: Ref) -> tuple[Continuous, ...]:
    return (Must(On(Kind.BLOCK, blockers, Among(attacker))),)


rule("lasting", "all <plural> able to block <one_object> do so")(_lured)
rule("statement", "all <plural> able to block <one_object> this turn do so")(
    lambda blockers, attacker: applied(_lured(blockers, attacker), "turn")
)

# The untap step.
_STAYS_TAPPED = On(Kind.UNTAP, WHO, detail="untap step")
_DOES_NOT_UNTAP = "(doesn't|don't) untap during"
phrases(
    "untap_step_of",
    {
        "your": replace(_STAYS_TAPPED, player=YOU),
        "(its controller|their controller|their controllers) 's": _STAYS_TAPPED,
    },
)
rule("untap_step_of", "<whose>", cost=1)(lambda who: replace(_STAYS_TAPPED, player=who))
rule("trait", f"{_DOES_NOT_UNTAP} <untap_step_of> untap step[s]")(lambda on: (Cant(on),))
rule("trait", f"{_DOES_NOT_UNTAP} <untap_step_of> untap step[s] <proviso>")(
    lambda on, condition: (Cant(_when(on, condition) or on),)
)
rule("timed_trait", f"{_DOES_NOT_UNTAP} <untap_step_of> next untap step[s]")(
    lambda on: ((Cant(on),), Lasts("next untap step"))
)


@rule("timed_trait", "can't be regenerated this turn")
def _cant_be_regenerated() -> tuple[Traits, Lasts]:
    return (Cant(On(Kind.REGENERATE, WHO)),), THIS_TURN


rule("lasting", "you may choose not to untap <self> during your untap step")(lambda _: (MayStayTapped(),))
rule("lasting", "untap <objects> during each other player 's untap step")(
    lambda what: (UntapsWithOthers(what),)
)
rule(
    "lasting", "<you_or_all> can't untap more than <number> <either_number> during (your|their) untap step[s]"
)(lambda who, most, kind: (UntapsAtMost(who, most, kind),))

rule(
    "deed",
    "be the target[s] of <adjectives> spells [?your opponents control] or abilities"
    " from <adjectives> sources [?your opponents control]",
)(
    lambda spells, theirs, sources, also: (
        (On(Kind.TARGET, WHO, FromSource(spells), OPPONENTS if theirs else None),)
        if (spells, theirs) == (sources, also)
        else None
    )
)

rule("trait", "can't (have|have or gain) <keyword_name> [or <keyword_name>]")(
    lambda *names: tuple(CantHave(name) for name in names if name)
)


@rule("lasting", "(<self>|<host>) can't be blocked by creatures with <bigger> power", cost=-1)
def _cant_be_blocked_by_bigger(attacker: Ref, comparison: Comparison) -> Lasting:
    return (Cant(On(Kind.BLOCK, With("power", comparison, Stat("power", attacker)), Among(attacker))),)


phrases("bigger", {"greater": ">", "lesser": "<"})


@rule("statement", "(a|an) <singular> dealt damage this way <timed_traits>")
def _dealt_damage_this_way(kind: Filter, timed: Timed) -> Effect | None:
    return said_for_a_time(Only(That("damaged"), kind), timed)


rule("lasting", "<plural> in graveyards [?and libraries] can't enter the battlefield")(
    lambda cards, libraries: tuple(
        Cant(On(Kind.MOVE, cards, origin=zone, destination="battlefield"))
        for zone in ("graveyard", "library")[: 1 + libraries]
    )
)


phrases("trait", {"can only attack alone": (Alone(ATTACKS, required=True),)})
rule("lasting", "you may activate abilities of <plural> as though those creatures had haste")(
    lambda creatures: (Despite(On(Kind.ACTIVATE, creatures, player=YOU), "summoning sickness"),)
)

# How attacks and blocks are declared and paid for, combat damage, and goad.
timed(
    PHRASES, "can't be blocked @ by more than <number> creature[s]", lambda most: (BlockedBy(WHO, most=most),)
)
timed(
    PHRASES, "can't be blocked @ except by <number> or more creatures", lambda least: (BlockedBy(WHO, least),)
)
phrases("more_blocks", {"an additional creature": (1,), "any number of creatures": (None,)})
rule("more_blocks", "(an additional <number>|up to <number> additional) creatures")(lambda number: (number,))
timed(PHRASES, "can block <more_blocks> [each combat] @", lambda more: (BlocksMore(WHO, *more),))
phrases("fighting", {"attack": (ATTACKS,), "block": (BLOCKS,), "attack or block": (ATTACKS, BLOCKS)})
rule("trait", "can't <fighting> alone")(lambda deeds: tuple(Alone(on, required=False) for on in deeds))
phrases(
    "capped",
    {"attack": On(Kind.ATTACK), "attack you": On(Kind.ATTACK, other=Among(YOU)), "block": On(Kind.BLOCK)},
)
rule("lasting", "no more than <number> creature[s] can <capped> each combat")(
    lambda most, on: (AtMost(on, most),)
)

timed(
    PHRASES, "can attack @ as though (it|they) didn't have defender", lambda: (Despite(ATTACKS, "defender"),)
)
timed(
    PHRASES, "can attack @ as though (it|they) had haste", lambda: (Despite(ATTACKS, "summoning sickness"),)
)
phrases(
    "lasting",
    {
        f"creatures with {land.lower()}walk can be blocked as though they didn't have {land.lower()}walk": (
            Despite(On(Kind.BLOCK), "landwalk", Is(land)),
        )
        for land in BASIC_LAND_TYPES
    },
)

_EACH_ATTACKER = "for each (of those creatures|creature they control that 's attacking you)"
rule("toll", "<mana>")(lambda mana: None if "X" in mana else (mana, 1))
rule("toll", "<mana> <for_each>")(lambda mana, each: None if "X" in mana else (mana, each))
rule("toll_each", f"<mana> {_EACH_ATTACKER}")(lambda mana: None if "X" in mana else (mana, 1))
rule("toll_each", f"{{x}} {_EACH_ATTACKER} , where x is <amount>")(lambda amount: ("{1}", amount))


@rule("trait", "can't <deeds> unless (its controller pays <toll>|their controller pays <toll_each>)")
def _tolled(deeds: tuple[On, ...], toll: tuple[str, Amount]) -> Traits | None:
    in_combat = all(on.kind in (Kind.ATTACK, Kind.BLOCK) and on.subject == WHO for on in deeds)
    return tuple(Toll(on, *toll) for on in deeds) if in_combat else None


_BY_TOUGHNESS = "assign[s] combat damage equal to (its|their) toughness rather than (its|their) power"


@rule(
    "lasting",
    "you may have <one_object> assign (its|his|her) combat damage as though (it|he|she) weren't blocked",
)
def _assign_as_though_unblocked(creature: Ref) -> Lasting:
    return (Assigns(fitting(creature), "unblocked"),)


# 701.15b
_ATTACKS_ANOTHER = On(Kind.ATTACK, WHO, all_of(PLAYER, Not(Among(YOU))))
GOADED: Traits = (Must(ATTACKS, goad=True), Must(_ATTACKS_ANOTHER, goad=True))
phrases(
    "trait",
    {
        "can block creatures with shadow as though (it had|they didn't have) shadow": (
            Despite(BLOCKS, "shadow"),
        ),
        _BY_TOUGHNESS: (Assigns(WHO, "toughness"),),
        "assign[s] no combat damage": (Assigns(WHO, "nothing"),),
        "(is|are|'s) goaded": GOADED,
        "attack[s] a player other than you if able": (Must(_ATTACKS_ANOTHER),),
    },
)


@rule("action", "goad <objects>")
def _goad(what: Ref) -> Effect | None:
    """Those that are goaded are fixed now, though the requirements are rules."""
    goading = said_for_a_time(
        That("each") if isinstance(what, Each) else what, ((GOADED, Lasts("your next turn")),)
    )
    return ForEach(what, goading) if goading and isinstance(what, Each) else goading


@rule("lasting", "<self> can't <deeds> unless you pay <toll>")
def _cant_unless_you_pay(this: Ref, deeds: tuple[On, ...], toll: tuple[str, Amount]) -> Lasting | None:
    tolls = _tolled(deeds, toll)
    return said_of(this, tolls) if tolls else None


rule("for_good", "<object_target> can't be countered")(
    lambda spell: applied((Cant(On(Kind.COUNTER, Among(spell))),), "forever")
)

rule("trait", "attack[s] (<self>|<object_target>) if able")(
    lambda walker: (Must(On(Kind.ATTACK, WHO, Among(walker))),)
)


@rule(
    "lasting",
    "<plural> can be the targets of spells and abilities [?you control] as though they didn't have hexproof",
)
def _as_though_no_hexproof(permanents: Filter, yours: bool) -> Lasting:
    return (Despite(On(Kind.TARGET, permanents, player=YOU if yours else None), "hexproof"),)
