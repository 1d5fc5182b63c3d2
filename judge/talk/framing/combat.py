"""Clauses about attacking and blocking."""

from __future__ import annotations

from msgspec.structs import replace

from judge.talk.clause import Clause
from judge.talk.frames import Attack, Block, Frame, Traits
from judge.talk.framing.base import DAMAGE, Framers, by_player, is_asking, is_vague
from judge.talk.grammar.qualifiers import attaches
from judge.talk.phrases import IT

FRAMERS = Framers()


def _hows(clause: Clause) -> Traits:
    hows: list[tuple[str, object]] = [
        (key, clause.hows.pop(key)) for key in ("alone", "again", "times") if key in clause.hows
    ]
    if amount := clause.amount_after(("for",), "", *DAMAGE):
        hows.append(("for", amount))
    if clause.state("unblocked"):
        hows.append(("unblocked", True))
    return tuple(hows)


@FRAMERS.of("assign", "attack")
def splits_an_attack(clause: Clause) -> Frame | None:
    """ "Can I split my attackers between two opponents?"."""
    attackers = clause.object(player=False) if clause.concept == "assign" else None
    defenders = clause.thing("between", "at") if attackers else clause.object(player=True)
    if not (defenders and defenders.word == "foes") or (attackers and not attackers.plural):
        return None
    return Attack(actor=clause.subject, defender=defenders)


@FRAMERS.of("attack")
def attacks(clause: Clause) -> Frame | None:
    attackers = clause.thing("with", player=False)
    if attackers and attaches(attackers):
        return None
    defender = clause.object() or clause.thing("at", "into", "on", "to") or clause.dative
    clause.dative, actor = None, clause.subject
    if defender and defender.trait("state") == "unblocked":
        defender, clause.states = defender.without("state"), [*clause.states, "unblocked"]
    if (
        defender
        and defender.card
        and defender.card.whole
        and "Creature" in defender.card.kinds
        and actor
        and actor.may_be_player
        and not (attackers or is_asking(clause))
    ):
        attackers, defender = defender, clause.thing("at", "into", player=True)  # "He sends in Hill Giant"
    if defender and defender.word == "blocker":
        return None
    if actor and not actor.is_player and (not attackers or not actor.may_be_player):
        if attackers:
            clause.preps.append(("with", attackers))
        actor, attackers = None, actor
    elif not attackers and defender and defender.may_be_thing and clause.preps:
        attackers, defender = defender, clause.thing("at", "into", "on", "to")
    clause.thing("instead")
    if (size := clause.thing("as", player=False)) and attackers and size.trait("size"):
        attackers = attackers.having(("size", size.trait("size")))
    elif size:
        return None
    if clause.stranded == "with" and not attackers:
        clause.stranded, attackers = "", IT
    if clause.verb and clause.verb.form == "ing" and "be" in clause.aux:
        clause.when = replace(clause.when, order=clause.when.order or "now")
    negated, clause.negated = (
        clause.negated and not clause.aux & {"can"},
        clause.negated and "can" in clause.aux,
    )
    return Attack(actor=actor, attackers=attackers, defender=defender, negated=negated, hows=_hows(clause))


@FRAMERS.of("put", "target", "assign")
def sends(clause: Clause) -> Frame | None:
    """ "I send three creatures at Will"."""
    attackers = clause.object(player=False)
    if (
        not by_player(clause)
        or attackers is None
        or any(each.is_spell for each in attackers.members)
        or attackers.word in ("it", "everything")
    ):
        return None
    defender = clause.thing("at")
    walker = defender and defender.card and "Planeswalker" in defender.card.kinds
    if attackers.word in ("trigger", "ability", "copy") or not (
        defender and (defender.may_be_player or walker)
    ):
        return None
    return Attack(actor=clause.subject, attackers=attackers, defender=defender)


@FRAMERS.of("choose")
def declares(clause: Clause) -> Frame | None:
    """ "She declares it as an attacker"."""
    role, creatures = clause.thing("as", player=False), clause.object(player=False)
    if not (role and creatures and by_player(clause)) or role.word not in ("attacker", "blocker"):
        return None
    if role.word == "attacker":
        return Attack(actor=clause.subject, attackers=creatures)
    return Block(actor=clause.subject, blockers=creatures)


@FRAMERS.of("attack_with")
def sends_in(clause: Clause) -> Frame | None:
    attackers = clause.object(player=False)
    if attackers is None or attackers.is_spell or not by_player(clause):
        return None
    defender = clause.thing("at", "on", "into")
    return Attack(actor=clause.subject, attackers=attackers, defender=defender, hows=_hows(clause))


@FRAMERS.of("damage")
def hits_with(clause: Clause) -> Frame | None:
    """ "I hit him with my Angel"."""
    if (
        clause.subject
        and clause.subject.may_be_thing
        and not is_asking(clause)
        and "unblocked" in clause.states
    ):
        return Attack(attackers=clause.subject, defender=clause.object(player=True), hows=_hows(clause))
    attackers = clause.thing("with", player=False)
    if attackers and attackers.kind == "described" and "want" in clause.aux:
        return Attack(actor=clause.subject, attackers=attackers, defender=clause.object(player=True))
    if not (attackers and attackers.card and "Creature" in attackers.card.kinds) or not by_player(clause):
        return None
    if clause.objects or is_asking(clause) or clause.aux & {"can"}:
        return None
    return Attack(actor=clause.subject, attackers=attackers, hows=(*_hows(clause), ("unblocked", True)))


@FRAMERS.of("block_with")
def throws_in_front(clause: Clause) -> Frame | None:
    blockers = clause.object(player=False)
    attacker = clause.thing("of", player=False)
    return (
        Block(actor=clause.subject, blockers=blockers, attacker=attacker)
        if blockers and by_player(clause)
        else None
    )


@FRAMERS.of("let_through")
def lets_through(clause: Clause) -> Frame | None:
    attacker = clause.object(player=False)
    return (
        Block(actor=clause.subject, attacker=attacker, negated=True)
        if attacker and by_player(clause)
        else None
    )


@FRAMERS.of("block")
def blocks(clause: Clause) -> Frame | None:
    blockers, actor = clause.thing("with", player=False), clause.subject
    attacker = clause.object(player=False) or clause.thing("on", "at", player=False)
    if actor and not actor.is_player and not blockers and not (clause.negated and actor.may_be_player):
        actor, blockers = None, actor
    elif actor and not actor.may_be_player:
        return None
    if attacker and attacker.word in ("nothing", "anything"):
        clause.negated |= attacker.word == "nothing"
        attacker = None
    if (blockers and blockers.word == "nothing") or (actor and actor.word == "nobody"):
        actor, blockers, clause.negated = None, None, True
    clause.dative = None
    negated = clause.negated and "can" not in clause.aux and not is_asking(clause)
    clause.negated &= not negated
    return Block(actor=actor, blockers=blockers, attacker=attacker, negated=negated, hows=_hows(clause))


@FRAMERS.of("be", "go", "through", "take")
def unblocked(clause: Clause) -> Frame | None:
    """ "It is unblocked", "the other one gets through", "he takes it"."""
    if (
        is_asking(clause)
        or (clause.asks and clause.joint not in ("if", "when"))
        or clause.negated
        or "can" in clause.aux
    ):
        return None
    if clause.when.step in ("end", "cleanup", "upkeep", "draw"):
        return None
    if clause.concept == "take":
        taken = clause.object(player=False)
        fits = taken and taken.word in ("it", "everything") and by_player(clause) and not clause.preps
        return Block(actor=clause.subject, negated=True) if fits else None
    if clause.subject is None and clause.joint in ("and", "but"):
        clause.subject = IT
    if (
        clause.subject is None
        or clause.subject.is_player
        or clause.subject.is_spell
        or is_vague(clause.subject)
    ):
        return None
    if clause.state("unblocked") or clause.concept == "through":
        clause.amount_after(("for",), "", *DAMAGE)
        return Block(attacker=clause.subject, negated=True)
    return None
