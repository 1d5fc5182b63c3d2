"""When in the turn: "during combat", "the beginning of your upkeep", "when it dies this turn"."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.abilities import Triggered
from judge.games.magic.model.amounts import TimesThisTurn
from judge.games.magic.model.base import Ability, Condition, Effect, Filter, Ref, has, walk
from judge.games.magic.model.choices import CHOSEN_PLAYER
from judge.games.magic.model.conditions import AFTER_BLOCKS, AllTrue, Compare, During, SorceryTiming, Untrue
from judge.games.magic.model.effects import Attach, CopySpell, Draw
from judge.games.magic.model.events import Kind, On, beginning_of
from judge.games.magic.model.filters import Among, Comparison
from judge.games.magic.model.flow import Duration, Later, May, Seq, Unless, seq
from judge.games.magic.model.refs import (
    EACH_PLAYER,
    HOST,
    ITSELF,
    OPPONENTS,
    OTHER_PLAYERS,
    YOU,
    ControllerOf,
    Target,
    That,
)
from judge.games.magic.oracle.discourse import A_PLAYER, Pronoun, in_passing, mentioned
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.events import with_subject
from judge.games.magic.vocabulary import COMBAT, MAIN_PHASES
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


_BEFORE_COMBAT = ("upkeep", "draw", "precombat_main", "beginning_of_combat")


def _begun(step: str, comparison: Comparison, times: int) -> Condition:
    return Compare(TimesThisTurn(beginning_of(step)), comparison, times)


def _before(step: str, player: Ref | None = None) -> Condition:
    """Before the turn's first such step (rule 506.7)."""
    steps = _BEFORE_COMBAT + COMBAT[1 : COMBAT.index(step)]
    return AllTrue((During(steps, player), _begun(step, "=", 0)))


phrases(
    "part_of_turn",
    {
        "your turn": During((), YOU),
        "(an opponent 's turn|each opponent 's turn)": During((), OPPONENTS),
        "your upkeep": During(("upkeep",), YOU),
        "an opponent 's upkeep": During(("upkeep",), OPPONENTS),
        "(any upkeep step|an upkeep)": During(("upkeep",)),
        "your draw step": During(("draw",), YOU),
        "your main phase": During(MAIN_PHASES, YOU),
        "your end step": During(("end",), YOU),
        "the end step": During(("end",)),
        "combat": During(COMBAT),
        "(combat on your turn|your combat phase)": During(COMBAT, YOU),
        "combat on an opponent 's turn": During(COMBAT, OPPONENTS),
        "the declare attackers step": During(("declare_attackers",)),
        "your declare attackers step": During(("declare_attackers",), YOU),
        "the declare blockers step": During(("declare_blockers",)),
        "the end of combat step": During(("end_of_combat",)),
        "combat before blockers are declared": During(COMBAT[:2]),
        "combat after blockers are declared": AFTER_BLOCKS,
    },
)
same("timing", "during <part_of_turn>")
phrases(
    "timing",
    {
        "as a sorcery": SorceryTiming(),
        "before attackers are declared": _before("declare_attackers"),
        "during your turn , before attackers are declared": _before("declare_attackers", YOU),
        "during an opponent 's turn , before attackers are declared": _before("declare_attackers", OPPONENTS),
        "before blockers are declared": _before("declare_blockers"),
        "before the combat damage step": _before("first_strike_damage"),
    },
)
rule("timing", "if <condition>", spanned=True)(in_passing)

same("condition", "it 's <part_of_turn>")
rule("condition", "it ('s not|isn't) <part_of_turn>")(Untrue)
rule("condition", "it ('s not|isn't) <whose> turn")(lambda player: Untrue(During((), player)))
phrases(
    "condition",
    {
        "it 's the first combat phase of the turn": AllTrue(
            (During(COMBAT), _begun("beginning_of_combat", "<=", 1))
        ),
        "you 've been attacked this step": AllTrue(
            (
                During(("declare_attackers",)),
                Compare(TimesThisTurn(On(Kind.ATTACK, other=Among(YOU))), ">=", 1),
            )
        ),
    },
)

# The points that a trigger waits for.
_SECOND_MAIN = beginning_of("postcombat_main")
phrases(
    "step",
    {
        "upkeep[s]": (beginning_of("upkeep"),),
        "draw step[s]": (beginning_of("draw"),),
        "end step[s]": (beginning_of("end"),),
        "(first|precombat) main phase": (beginning_of("precombat_main"),),
        "postcombat main phase[s]": (_SECOND_MAIN,),
        "second main phase": (replace(_SECOND_MAIN, nth=1),),
        "main phases": (beginning_of("precombat_main"), _SECOND_MAIN),
    },
)
phrases("whose_step", {"(your|each of your)": YOU})
phrases(
    "anyones_step",
    {
        "(each|the|each player 's)": EACH_PLAYER,
        "each opponent 's": OPPONENTS,
        "each other player 's": OTHER_PLAYERS,
        "enchanted (player|opponent) 's": HOST,
        "the chosen player 's": CHOSEN_PLAYER,
    },
)
rule("whose_step", "<anyones_step>", spanned=True)(
    lambda span, ref: mentioned(span, That("player"), A_PLAYER, ref)
)


@rule("moment", "the beginning of <whose_step> <step>")
def _of(player: Ref, steps: tuple[On, ...]) -> tuple[On, ...]:
    return tuple(replace(on, player=player) for on in steps)


@rule("moment", "the beginning of the <step> of <host> 's controller", spanned=True)
def _step_of_its_controller(span: Span, steps: tuple[On, ...], host: Ref) -> Noted:
    return mentioned(span, That("player"), A_PLAYER, _of(ControllerOf(host), steps))


rule("moment", "the beginning of combat on <whose_step> turn")(
    lambda player: (beginning_of("beginning_of_combat", player),)
)
phrases(
    "moment",
    {
        "the beginning of each combat": (beginning_of("beginning_of_combat"),),
        "end of combat": (beginning_of("end_of_combat"),),
        "end of combat on your turn": (beginning_of("end_of_combat", YOU),),
    },
)
# Delayed triggers (rule 603.7).
rule("later", "at the beginning of <next_one> <next_step>")(lambda player, on: replace(on, player=player[0]))
phrases("next_one", {"the next [turn 's]": (None,), "your next": (YOU,)})
rule("next_one", "(their|that player 's) next", spanned=True)(lambda span: (Pronoun(span.start, "player"),))
phrases("next_step", {"draw step": beginning_of("draw"), "first main phase": beginning_of("precombat_main")})
phrases("next_step", {"upkeep": beginning_of("upkeep"), "end step": beginning_of("end")})
phrases(
    "next_step",
    {"cleanup step": beginning_of("cleanup"), "main phase": On(Kind.STEP, whilst=During(MAIN_PHASES))},
)
phrases("later", {"at end of combat": beginning_of("end_of_combat")})


@rule("clause", "<clause> <later>")
def _at_a_later_time(effect: Effect, on: On) -> Effect | None:
    if isinstance(effect, May) and isinstance(effect.effect, Draw) and effect.effect.up_to:
        return Later(on, replace(effect.effect, by=effect.by))
    return None if isinstance(effect, Seq | May | Unless) else Later(on, effect)


def _waiting(events: tuple[On, ...], effect: Effect, until: Duration, once: bool) -> Effect | None:
    """A target of its own would be chosen when it triggers, which `Later` does not do."""
    if has(effect, Target) or (once and len(events) > 1):
        return None
    return seq(*(Later(on, effect, until, once) for on in events))


rule("sentence", "<later> , <sentence>")(lambda on, effect: _waiting((on,), effect, "forever", True))
phrases("span_of_time", {"(until end of turn|this turn)": "turn", "until your next turn": "your next turn"})
rule("sentence", "(when|whenever) <event> this turn , <sentence>")(
    lambda events, effect: _waiting(events, effect, "turn", False)
)
rule("sentence", "<span_of_time> , (when|whenever) <event> , <sentence>")(
    lambda until, events, effect: _waiting(events, effect, until, False)
)


@rule("sentence", "when <pronoun> (leaves the battlefield) , <sentence>")
def _when_it_leaves(what: Ref, effect: Effect) -> Effect | None:
    return _waiting((On(Kind.MOVE, Among(what), origin="battlefield"),), effect, "forever", True)


rule("sentence", "at this turn 's next end of combat , <sentence>")(
    lambda effect: _waiting((beginning_of("end_of_combat"),), effect, "turn", True)
)
rule("event", "<aimed> <does>", spanned=True)(with_subject)
rule("aimed", "<object_target>")(lambda target: Among(target) if target.count == 1 else None)


@rule("next_spell", "you (next cast (a|an)|cast your next) <one_spell>", spanned=True)
def _next_spell(span: Span, spell: Filter) -> Noted:
    return mentioned(span, That("subject"), spell, On(Kind.CAST, spell, player=YOU))


rule("sentence", "when <next_spell> this turn , <sentence>")(
    lambda on, effect: _waiting((on,), effect, "turn", True)
)

_ROLES = frozenset(map(That, ("subject", "other", "player")))


@PHRASES.checks.append
def _one_event_is_meant(ability: Ability, everything: Parts) -> bool:
    """The later event takes over the roles of the one that triggered the ability."""
    if not isinstance(ability, Triggered) or all(
        on.subject == ITSELF and on.kind != Kind.DAMAGE and not on.other for on in ability.on
    ):
        return True
    return not any(
        _ROLES.intersection(walk(part.effect))
        - ({That("subject")} if part.on.subject == Among(That("subject")) else set())
        for part in everything
        if isinstance(part, Later) and part.on.kind != Kind.STEP and not _plainly_its_own(part)
    )


def _plainly_its_own(later: Later) -> bool:
    about_a_target = isinstance(later.on.subject, Among) and isinstance(later.on.subject.ref, Target)
    return about_a_target or (later.on.kind == Kind.CAST and isinstance(later.effect, CopySpell))


@rule("instructions", "<instructions> when this (aura|enchantment) leaves the battlefield , <sentence> .")
def _when_this_aura_leaves(earlier: Effect, effect: Effect) -> Effect | None:
    leaves = On(Kind.MOVE, ITSELF, origin="battlefield")
    return seq(earlier, Later(leaves, effect)) if has(earlier, Attach) and not has(effect, Target) else None
