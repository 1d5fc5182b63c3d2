"""Declaring blockers (rule 509)."""

from __future__ import annotations

from collections import Counter
from itertools import combinations, product
from math import comb
from typing import cast

from judge.games.magic.model.combat import Toll
from judge.games.magic.model.continuous import Must
from judge.games.magic.model.events import Kind
from judge.games.magic.rules.combat import restrictions
from judge.games.magic.rules.combat.attack import combatant
from judge.games.magic.rules.combat.evasion import (
    block,
    require_able,
    require_may_block,
    require_unrestricted,
)
from judge.games.magic.rules.combat.requirements import MOST_TRIES, Declaration, Solver, obeyed
from judge.games.magic.rules.evaluate.refs import defender_of
from judge.games.magic.rules.events import Event, subjects
from judge.games.magic.rules.in_force import active, applying
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.refusals import (
    by_keyword,
)
from judge.games.magic.rules.state import State, passes
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.setup import Action
from judge.kernel.things import named
from judge.record import CardName, Message, say

Blocks = list[tuple[Obj, Obj]]
"""Blocker, attacker."""
BAND: Memory[tuple[Obj, ...]] = Memory(())
"""The creatures that an attacker was declared in a band with (rule 702.22c)."""


def declare(game: State, action: Action) -> None:
    player = game.seat(action.player)
    if player is game.active:
        raise Illegal("block.choose", "combat.active_cannot_block", player=player)
    if game.due != "block" or player not in game.undeclared:
        key = "combat.block_not_due" if game.attack_happened else "combat.nothing_to_block"
        raise Illegal(("block.declare", "turn.order"), key, step=game.step)
    blocks = _written(game, player, action)
    whole = _set_up(game, player) + blocks
    _require_groups(game, whole)
    if solver := _solver(game, player, whole):
        solver.require_obeyed([block(*pair) for pair in whole])
    perform(game, player, blocks)


def declare_nothing(game: State) -> None:
    """The next defending player does not block, unless something must."""
    if not game.undeclared:
        game.declared()
        return
    player = game.undeclared[0]
    solver = None if _set_up(game, player) else _solver(game, player, [])
    least = solver.unwritten() if solver else ()
    perform(game, player, sorted(_pairs(least), key=lambda pair: game.battlefield.index(pair[0])))


def _pairs(declared: Declaration) -> Blocks:
    return [(cast(Obj, each.subject), cast(Obj, each.other)) for each in declared]


def _set_up(game: State, player: Player) -> Blocks:
    """The blocks that the scenario starts with, which are part of the player's declaration."""
    return [(blocker, attacker) for blocker in game.permanents(player) for attacker in blocker.blocking]


def _written(game: State, player: Player, action: Action) -> Blocks:
    blocks: Blocks = []
    attackers = [obj for obj in game.battlefield if obj.attacking]
    for place, (name, against) in enumerate(action.pairs):
        taken = [blocker for blocker, _ in blocks]
        blocker = _blocking_again(game, player, name, taken)
        blocker = blocker or combatant(
            game, player, action.pairs[place:], taken, require_able, "block.choose"
        )
        others = [each for each in attackers if (blocker, each) not in blocks]
        blocks.append((blocker, _attacker(blocker, against, others, blocks)))
    return blocks


def _blocking_again(game: State, player: Player, name: str, taken: list[Obj]) -> Obj | None:
    """Once every creature of a name is blocking, the name means one that can block a further attacker."""
    alike = named(name, game.permanents(player))
    if any(each not in taken and passes(require_able, each) for each in alike):
        return None
    return next((each for each in alike if 0 < taken.count(each) < restrictions.most_blocked_by(each)), None)


def _attacker(blocker: Obj, name: str | None, attackers: list[Obj], blocks: Blocks) -> Obj:
    game, player = blocker.game, blocker.controller
    if name is None and len(attackers) != 1:
        raise Undecided("doubt.blocks_whom", card=blocker)
    if name is None:
        require_may_block(blocker, attackers[0])
        return attackers[0]
    alike = named(name, attackers)
    if len(alike) > 1 and any(attacker in alike for _, attacker in blocks):
        alike = _next_to_block(blocker, name, alike, blocks)
    found = game.refer(player, name, alike, lambda attacker: require_may_block(blocker, attacker))
    if found is None:
        raise Illegal("block.choose", "combat.not_attacking", card=CardName(name))
    return found


def _next_to_block(blocker: Obj, name: str, alike: list[Obj], blocks: Blocks) -> list[Obj]:
    """A name that comes again means another attacker, unless one that is blocked needs more blockers."""
    numbers = Counter(attacker for _, attacker in blocks)
    able = [each for each in alike if passes(require_may_block, blocker, each)] or alike
    short = [each for each in able if numbers[each] and not passes(_require_group, numbers[each], each)]
    fresh = [] if short else [each for each in able if not numbers[each]]
    key = "doubt.other_attacker" if fresh else "doubt.same_attacker"
    blocker.game.log("assumption", key, card=CardName(name))
    return fresh or short or able


def _require_groups(game: State, blocks: Blocks) -> None:
    restrictions.require_together(game, [block(*pair) for pair in blocks])
    for attacker, number in Counter(attacker for _, attacker in blocks).items():
        _require_group(number, attacker)


def _require_group(number: int, attacker: Obj) -> None:
    if number == 1 and attacker.has("menace"):
        raise by_keyword(attacker, "menace", "block.restrictions", say("combat.menace", attacker=attacker))
    restrictions.require_blocked_by(attacker, number)


def why_not_now(attacker: Obj, blockers: list[Obj]) -> Message | None:
    """The restriction that a block would break, if it had not been declared already."""
    try:
        for blocker in blockers:
            require_unrestricted(blocker, attacker)
        _require_group(len(blockers), attacker)
    except Illegal as refusal:
        return refusal.reason
    return None


def _solver(game: State, player: Player, declared: Blocks) -> Solver | None:
    """None if nothing has to block. Nobody has to pay a cost, unless they have chosen to (rule 509.1c)."""
    if not any(each.effect.on.kind in (Kind.BLOCK, Kind.BLOCKED) for each in active(game, Must)):
        return None
    attackers = [obj for obj in game.battlefield if obj.attacking]
    possible = [
        block(*pair)
        for pair in product(game.permanents(player, "Creature"), attackers)
        if passes(require_may_block, *pair) and (pair in declared or not applying(game, Toll, block(*pair)))
    ]
    if not restrictions.limiting(game, possible):  # Or else any block may make a required one possible.
        wanted = {each.other for each in possible if obeyed(game, [each])}
        possible = [each for each in possible if each.other in wanted]
    options = []
    for blocker in subjects(possible):
        own = [each for each in possible if each.subject is blocker]
        sizes = range(1, min(len(own), restrictions.most_blocked_by(blocker)) + 1)
        if sum(comb(len(own), size) for size in sizes) > MOST_TRIES:
            raise Undecided("doubt.too_many_declarations", player=player)
        options.append([some for size in sizes for some in combinations(own, size)])

    def overfull(some: Declaration) -> bool:
        numbers = Counter(attacker for _, attacker in _pairs(some))
        return not passes(restrictions.require_together, game, some, False) or not all(
            passes(restrictions.require_blocked_by, attacker, number, False)
            for attacker, number in numbers.items()
        )

    return Solver(game, player, options, overfull, lambda some: passes(_require_groups, game, _pairs(some)))


def perform(game: State, player: Player, blocks: Blocks) -> None:
    restrictions.pay_tolls(game, player, [block(*pair) for pair in blocks])
    banded = [(blocker, mate) for blocker, attacker in blocks for mate in BAND[attacker]]  # 702.22h
    blocks = list(dict.fromkeys(blocks + [pair for pair in banded if pair[1].attacking and not pair[1].gone]))
    for blocker, attacker in blocks:
        if blocker.gone:  # 509.1g: it was sacrificed for the cost, but it had been declared (rule 509.1h).
            attacker.blocked = True
            continue
        blocker.blocking += (attacker,)
        game.new_blocks += ((blocker, attacker),)
        blocker.is_blocker = attacker.blocked = True
        game.log("block", "combat.blocks", player, blocker=blocker, attacker=attacker)
    attackers = [obj for obj in game.battlefield if obj.attacking]
    if not blocks and any(defender_of(obj) is player and not obj.blocked for obj in attackers):
        game.log("block", "combat.no_block", player)
    attacked = {defender_of(obj) for obj in attackers}
    game.undeclared = tuple(other for other in game.undeclared if other is not player and other in attacked)
    if game.undeclared:
        return
    game.due = None
    declared, game.new_blocks = game.new_blocks, ()
    events = [block(*pair) for pair in declared]
    newly_blocked = {attacker for _, attacker in declared}
    events += [
        Event(Kind.BLOCKED if obj.blocked else Kind.UNBLOCKED, obj, player=obj.controller)
        for obj in attackers
        if obj in newly_blocked or not obj.blocked
    ]
    announce(game, events)
    game.declared()
