"""Assigning and dealing combat damage (rule 510)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from judge.games.magic.rules.actions.damage import can_be_damaged, deal, hit
from judge.games.magic.rules.combat.restrictions import assigning
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import Obj, Player, Thing
from judge.games.magic.rules.refusals import (
    refused,
)
from judge.games.magic.rules.state import State
from judge.games.magic.rules.targeting import protected_from
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.questions import Question, Shares
from judge.record import say

Owed = dict[Obj, tuple[Obj, Obj]]
"""For a blocker: an attacker that tramples over it, and the one that has yet to make the damage lethal."""


def first_strikers(game: State) -> frozenset[Obj]:
    return frozenset(filter(_strikes_first, _combatants(game)))


def deal_combat_damage(game: State) -> None:
    fighters = _combatants(game)
    if game.step == "first_strike_damage":  # 510.4
        fighters = [obj for obj in fighters if _strikes_first(obj)]
        game.struck_first = frozenset(fighters)
    else:
        fighters = [obj for obj in fighters if obj not in game.struck_first or obj.has("double strike")]
        again = (obj for obj in fighters if obj in game.struck_first)
        for obj in (
            obj for obj in again if "double strike" not in obj.base_kit.keywords and obj.has("first strike")
        ):
            game.log("rule", "remark.strikes_again", rule="damage.double_strike", card=obj)
    hits: list[Event] = []
    owed: Owed = {}
    for obj in sorted(fighters, key=lambda obj: (not obj.attacking, obj.has("trample"))):
        shares = _assign(game, obj, hits, owed)
        hits += [hit(obj, thing, amount, combat=True) for thing, amount in shares.items()]
    for blocker, (obj, other) in owed.items():
        if _lethal(obj, blocker, hits):
            raise Undecided("doubt.shared_blocker", card=obj, other=other)
    deal(game, hits)


def _combatants(game: State) -> list[Obj]:
    return [obj for obj in game.battlefield if obj.attacking or obj.is_blocker]


def _names_in_combat(game: State) -> Counter[tuple[Player, str]]:
    return Counter((obj.controller, obj.name) for obj in _combatants(game))


def _strikes_first(obj: Obj) -> bool:
    return obj.has("first strike") or obj.has("double strike")


def _assign(game: State, obj: Obj, assigned: Sequence[Event], owed: Owed) -> dict[Thing, int]:
    ways = assigning(obj)
    power = max(0, (obj.traits.toughness if "toughness" in ways else obj.traits.power) or 0)
    if how := next(filter(ways.__contains__, ("nothing", "toughness")), None):
        game.log("rule", f"limit.assigns_{how}", rule="damage.total", card=obj, source=ways[how])
    if "nothing" in ways:
        return {}
    if "unblocked" in ways and obj.blocked and power and obj.attacking and can_be_damaged(obj.attacking):
        defender = obj.attacking
        question = Question(obj.controller, obj, say("limit.as_though_unblocked", card=obj))
        if game.chooser.confirm(question, lambda: [defender]):
            return {defender: power}
    if obj.attacking:
        creatures = [blocker for blocker in game.battlefield if obj in blocker.blocking]
    else:
        creatures = [attacker for attacker in obj.blocking if attacker.attacking and not attacker.gone]
    through = obj.attacking if not obj.blocked or obj.has("trample") else None
    beyond = [through] if through and can_be_damaged(through) else []
    if obj.blocked and not creatures and not beyond and power:
        game.log("rule", "combat.still_blocked", rule="block.blocked", card=obj)
    elif obj.blocked and not creatures and power:
        game.log("rule", "remark.tramples_over_nothing", rule="trample.no_blocker", card=obj, defender=beyond)
    recipients: list[Thing] = [*creatures, *beyond]
    lethal = {creature: _lethal(obj, creature, assigned) for creature in creatures}
    total = power if recipients else 0
    banded = (each.controller for each in creatures if each.has("banding"))
    decider = next(banded, obj.controller)  # 702.22j, 702.22k
    question = Question(decider, obj, say("choice.assign", card=obj, amount=power), "damage.assign")
    check = partial(_check, obj, total, lethal)
    shared = {each: other for each in creatures if beyond and (other := _yet_to_assign(obj, each, assigned))}
    partners = [*shared.values(), *(owed[each][0] for each in creatures if each in owed)]
    if partners:  # If their damage falls short, nothing tells whose is at fault.
        check = partial(_check_or_doubt, check, obj, partners[0])
    if not total or len(recipients) == 1 or (len(creatures) == 1 and power <= lethal[creatures[0]]):
        only: Shares = {thing: total if thing is recipients[0] else 0 for thing in recipients}
        if game.derived("fighters by name", _names_in_combat)[obj.controller, obj.name] == 1:
            last = game.step == "combat_damage" or not obj.has("double strike")
            game.chooser.forced_assign(question, check, only, last)
        return {recipients[0]: total} if total else {}
    if shared:
        check = partial(_check, obj, total, lethal | dict.fromkeys(shared, 0))
    shares = game.chooser.assign(question, recipients, check, _usual(power, lethal, recipients))
    if beyond and shares.get(beyond[0]):
        _tell_what_was_lethal(obj, creatures, shares)
        owed |= {each: (obj, other) for each, other in shared.items() if shares.get(each, 0) < lethal[each]}
    if _spread_thin(lethal, shares):
        game.edition_differs("assignment")
    return cast(dict[Thing, int], shares)


def _tell_what_was_lethal(trampler: Obj, blockers: Sequence[Obj], shares: Shares) -> None:
    game = trampler.game
    spared = (each for each in blockers if shares.get(each, 0) < (each.traits.toughness or 0) - each.damage)
    if trampler.has("deathtouch") and any(spared):
        game.log("rule", "remark.deathtouch_is_lethal", rule="damage.deathtouch", card=trampler)
    if warded := [each for each in blockers if protected_from(each, trampler)]:
        game.log("rule", "remark.lethal_ignores", rule="trample.lethal", blocker=warded)


def _yet_to_assign(obj: Obj, blocker: Obj, assigned: Sequence[Event]) -> Obj | None:
    """Another trampler whose damage to this blocker could still count towards lethal."""
    done = {obj, *(each.other for each in assigned)}
    return next((other for other in blocker.blocking if other not in done and other.has("trample")), None)


def _check_or_doubt(check: Callable[[Shares], None], obj: Obj, other: Obj, shares: Shares) -> None:
    try:
        check(shares)
    except Illegal as refusal:
        if "trample.lethal" in refusal.rules:
            raise Undecided("doubt.shared_blocker", card=obj, other=other) from None
        raise


def _lethal(source: Obj, creature: Obj, assigned: Sequence[Event]) -> int:
    """Counts damage already marked and being assigned, but not protection or indestructible (702.19b)."""
    others = [each for each in assigned if each.subject is creature and each.amount]
    if any(isinstance(each.other, Obj) and each.other.has("deathtouch") for each in others):
        return 0
    needed = max(0, (creature.traits.toughness or 0) - creature.damage - sum(each.amount for each in others))
    return min(needed, 1) if source.has("deathtouch") else needed


def _usual(power: int, lethal: dict[Obj, int], recipients: Sequence[Thing]) -> Shares:
    shares: Shares = {}
    for creature, needed in lethal.items():
        shares[creature] = min(needed, power - sum(shares.values()))
    shares[recipients[-1]] = shares.get(recipients[-1], 0) + power - sum(shares.values())
    return shares


def _spread_thin(lethal: dict[Obj, int], shares: Shares) -> bool:
    if any(creature.has("banding") for creature in lethal):  # No order ever bound that player.
        return False
    return sum(0 < shares.get(creature, 0) < needed for creature, needed in lethal.items()) > 1


def _check(obj: Obj, power: int, lethal: dict[Obj, int], shares: Shares) -> None:
    if sum(shares.values()) != power:
        raise Illegal("damage.total", "combat.wrong_total", card=obj, power=power, total=sum(shares.values()))
    if obj.attacking and shares.get(obj.attacking):
        for creature, needed in lethal.items():
            if shares.get(creature, 0) < needed:
                facts = {"blocker": creature, "needed": needed, "amount": shares.get(creature, 0)}
                raise Illegal("trample.lethal", "combat.trample", card=obj, defender=obj.attacking, **facts)
    if obj.game.edition == "2014" and _spread_thin(lethal, shares):
        parts = [say("combat.assignment_order", card=obj), obj.game.other_edition("assignment")]
        raise refused(("damage.assign", "damage.order"), *parts)
