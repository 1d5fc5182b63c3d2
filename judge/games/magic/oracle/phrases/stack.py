"""Verbs about spells and abilities on the stack: countering, copying, changing targets."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.abilities import Spell
from judge.games.magic.model.base import Ability, Effect, Filter, Ref, has, walk
from judge.games.magic.model.continuous import RemoveTypes
from judge.games.magic.model.effects import ChangeTarget, CopySpell, Counter, Retarget
from judge.games.magic.model.events import Kind
from judge.games.magic.model.filters import SPELL, Among, Is, Targeting, all_of, any_of
from judge.games.magic.model.flow import Later
from judge.games.magic.model.making import CopyForEach
from judge.games.magic.model.refs import THIS, YOU, Target, That
from judge.games.magic.oracle.discourse import mentioned, transform
from judge.games.magic.oracle.joining import amended, done_by
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, phrases = PHRASES.rule, PHRASES.phrases


rule("action", "counter <objects>")(Counter)
phrases(
    "countered_to",
    {
        "exile it": "exile",
        "put it into its owner 's hand": "hand",
        "put it on top of its owner 's library": "library",
    },
)


@rule(
    "instructions",
    "<instructions> if that spell is countered this way , <countered_to> instead of "
    "(putting it into its owner 's|into that player 's) graveyard .",
)
def _countered_to_elsewhere(earlier: Effect, zone: str) -> Effect | None:
    return amended(earlier, Counter, to=zone)


rule("action", "(copy|copies) <one_object> [(<how_often>|<for_each>)]")(
    lambda what, count: CopySpell(what, count or 1, new_targets=False)
)
_NEW_TARGETS = "may choose (new targets|a new target) for (the|that) (copy|copies)"


@rule("instructions", f"<instructions> (you|they|that player) {_NEW_TARGETS} .")
def _new_targets_for_the_copy(earlier: Effect) -> Effect | None:
    changed = transform(
        earlier, lambda node: replace(node, new_targets=True) if isinstance(node, CopySpell) else None
    )
    return None if changed == earlier else changed


rule("action", f"(copy|copies) <one_object> and [you] {_NEW_TARGETS}")(CopySpell)
rule("action", "change a target of <object_target> to <self>")(lambda what, to: ChangeTarget(what, Among(to)))
rule("action", "choose new targets for (<object_target>|<pronoun>)")(Retarget)


@rule("action", "change the target of target <singular> with a single target [to <self>]", spanned=True)
def _change_the_target(span: Span, filter: Filter, to: Ref | None) -> Noted:
    target = Target(all_of(filter, Targeting(any_of("object", "player"), single=True)), span.start)
    return mentioned(span, target, filter, ChangeTarget(target, Among(to) if to else None))


@PHRASES.checks.append
def _copies_from_the_stack(ability: Ability, everything: Parts) -> bool:
    """A copy of a card is made in the card's zone (rule 707.12), which is another matter."""
    cast = {on.kind for on in getattr(ability, "on", ())} == {Kind.CAST}
    cast = cast or any(isinstance(part, Later) and part.on.kind == Kind.CAST for part in everything)

    activation = any(on.kind == Kind.ACTIVATE for on in getattr(ability, "on", ()))

    def on_the_stack(ref: Ref) -> bool:
        if isinstance(ref, Target):
            return not {SPELL, Is("ability")}.isdisjoint(walk(ref.filter))
        if activation:
            return ref == That("other")
        return (cast and ref in (THIS, That("subject"))) or (ref == THIS and isinstance(ability, Spell))

    return all(on_the_stack(part.what) for part in everything if isinstance(part, CopySpell | Retarget))


phrases("spell_exception", {"(it|the copy) isn't legendary": RemoveTypes(("Legendary",))})
rule("spell_exception", "it isn't legendary if the spell is legendary", cost=-1)(
    lambda: RemoveTypes(("Legendary",))
)
rule("action", "copy <one_object> , except <spell_exception>", cost=-1)(
    lambda what, exception: CopySpell(what, new_targets=False, exceptions=(exception,))
)


phrases("copier", {"copy": YOU, "that player copies": That("player")})


@rule(
    "instructions",
    "<copier> that spell for each other <singular> [that] (the|that) spell could target ."
    " each copy targets a different one of those <those_noun> .",
)
def _copy_for_each(player: Ref, kind: Filter, _: str) -> Effect:
    return done_by(CopyForEach(That("subject"), kind), player)


@PHRASES.checks.append
def _the_spell_has_one_target(ability: Ability, everything: Parts) -> bool:
    events = getattr(ability, "on", ())
    aimed = any(isinstance(part, Targeting) and part.only for part in walk(events))
    return aimed or not has(everything, CopyForEach)
