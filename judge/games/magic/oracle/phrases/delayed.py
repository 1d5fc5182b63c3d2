"""Delayed triggers (rule 603.7): "at the beginning of the next end step", "when it dies this turn"."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.abilities import Triggered
from judge.games.magic.model.base import Ability, Effect, Filter, Ref, has, walk
from judge.games.magic.model.conditions import During
from judge.games.magic.model.effects import CopySpell, Draw, Tap
from judge.games.magic.model.events import Kind, On, beginning_of, dies
from judge.games.magic.model.filters import SPELL, Among
from judge.games.magic.model.flow import Duration, Later, May, Seq, Unless
from judge.games.magic.model.refs import ITSELF, YOU, Target, That
from judge.games.magic.oracle.discourse import mentioned
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.vocabulary import MAIN_PHASES
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, phrases = PHRASES.rule, PHRASES.phrases


phrases("later", {"at the beginning of the next [turn 's] upkeep": beginning_of("upkeep")})
phrases("later", {"at the beginning of your next end step": beginning_of("end", YOU)})
phrases("later", {"at the beginning of the next cleanup step": beginning_of("cleanup")})


@rule("clause", "<clause> <later>")
def _at_a_later_time(effect: Effect, on: On) -> Effect | None:
    if isinstance(effect, May) and isinstance(effect.effect, Draw) and effect.effect.up_to:
        return Later(on, replace(effect.effect, by=effect.by))
    return None if isinstance(effect, Seq | May | Unless) else Later(on, effect)


def _waiting(events: tuple[On, ...], effect: Effect, until: Duration, once: bool) -> Effect | None:
    """A target of its own would be chosen when it triggers, which `Later` does not do."""
    return None if len(events) > 1 or has(effect, Target) else Later(events[0], effect, until, once)


rule("sentence", "<later> , <sentence>")(lambda on, effect: _waiting((on,), effect, "forever", True))
phrases("span_of_time", {"until end of turn": "turn", "until your next turn": "your next turn"})
rule("sentence", "(when|whenever) <event> this turn , <sentence>")(
    lambda events, effect: _waiting(events, effect, "turn", False)
)
rule("sentence", "<span_of_time> , whenever <event> , <sentence>")(
    lambda until, events, effect: _waiting(events, effect, until, False)
)


@rule("sentence", "when <pronoun> (leaves the battlefield) , <sentence>")
def _when_it_leaves(what: Ref, effect: Effect) -> Effect | None:
    return _waiting((On(Kind.MOVE, Among(what), origin="battlefield"),), effect, "forever", True)


@rule("next_spell", "you (next cast (a|an)|cast your next) <singular>", spanned=True)
def _next_spell(span: Span, spell: Filter) -> Noted | None:
    return (
        mentioned(span, That("subject"), spell, On(Kind.CAST, spell, player=YOU))
        if SPELL in walk(spell)
        else None
    )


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


@rule("sentence", "when <object_target> (dies|is put into a graveyard) this turn , <sentence>")
def _when_target_dies(what: Ref, effect: Effect) -> Effect | None:
    return _waiting((dies(Among(what)),), effect, "turn", True)


@rule("sentence", "copy the next <singular> you cast this turn when you cast it")
def _copy_the_next_spell(spell: Filter) -> Effect | None:
    copying = CopySpell(That("subject"), new_targets=False)
    return Later(On(Kind.CAST, spell, player=YOU), copying, "turn") if SPELL in walk(spell) else None


def _plainly_its_own(later: Later) -> bool:
    about_a_target = isinstance(later.on.subject, Among) and isinstance(later.on.subject.ref, Target)
    return about_a_target or (later.on.kind == Kind.CAST and isinstance(later.effect, CopySpell))


phrases(
    "later",
    {"at the beginning of your next main phase": On(Kind.STEP, player=YOU, whilst=During(MAIN_PHASES))},
)


@rule("sentence", "when you lose control of <pronoun> , tap it")
def _when_you_lose_control(what: Ref) -> Effect:
    """Control is also lost when the permanent leaves, but then there is nothing to tap."""
    return Later(On(Kind.LOSE_CONTROL, Among(what), player=YOU), Tap(That("subject")))
