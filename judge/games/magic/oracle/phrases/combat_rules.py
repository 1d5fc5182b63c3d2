"""Effects on how attacks and blocks are declared and paid for, on combat damage, and goad."""

from __future__ import annotations

from judge.games.magic.model.base import Amount, Effect, Ref
from judge.games.magic.model.combat import Alone, Assigns, AtMost, BlockedBy, BlocksMore, Despite, Toll
from judge.games.magic.model.continuous import Must
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import PLAYER, Among, Is, Not, all_of
from judge.games.magic.model.flow import ForEach
from judge.games.magic.model.refs import YOU, Each, That
from judge.games.magic.model.types import BASIC_LAND_TYPES
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.lasting import WHO, Lasting, Lasts, Traits, said_for_a_time, said_of
from judge.games.magic.oracle.phrases.references import fitting
from judge.games.magic.oracle.phrases.restrictions import ATTACKS, BLOCKS, timed

PHRASES = Phrasebook()
rule, phrases = PHRASES.rule, PHRASES.phrases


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
    "trait",
    {
        "can block creatures with shadow as though (it had|they didn't have) shadow": (
            Despite(BLOCKS, "shadow"),
        )
    },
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
phrases(
    "trait",
    {_BY_TOUGHNESS: (Assigns(WHO, "toughness"),), "assign[s] no combat damage": (Assigns(WHO, "nothing"),)},
)


@rule(
    "lasting",
    "you may have <one_object> assign (its|his|her) combat damage as though (it|he|she) weren't blocked",
)
def _assign_as_though_unblocked(creature: Ref) -> Lasting:
    return (Assigns(fitting(creature), "unblocked"),)


# 701.15b
GOADED: Traits = (Must(ATTACKS), Must(On(Kind.ATTACK, WHO, all_of(PLAYER, Not(Among(YOU))))))
phrases(
    "trait",
    {
        "(is|are|'s) goaded": GOADED,
        "attack[s] a player other than you if able": GOADED[1:],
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
