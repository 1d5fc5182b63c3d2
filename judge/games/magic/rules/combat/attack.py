"""Declaring attackers (rule 508)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from judge.games.magic.model.combat import AsItAttacks, Toll
from judge.games.magic.model.continuous import Must
from judge.games.magic.model.events import Kind
from judge.games.magic.rules.actions.permanents import set_tapped
from judge.games.magic.rules.combat import restrictions
from judge.games.magic.rules.combat.requirements import Declaration, Solver, obeyed
from judge.games.magic.rules.evaluate import execute
from judge.games.magic.rules.events import Event, subjects
from judge.games.magic.rules.in_force import active, applying, forbidding, waived
from judge.games.magic.rules.objects import Obj, Player, Thing
from judge.games.magic.rules.refusals import (
    Ground,
    because,
    by_keyword,
    how_control_changed,
    how_it_moved,
    refused,
)
from judge.games.magic.rules.state import State, passes
from judge.games.magic.rules.triggers import announce
from judge.games.magic.vocabulary import COMBAT
from judge.kernel.errors import Illegal
from judge.kernel.questions import Question
from judge.kernel.setup import Action
from judge.kernel.things import named
from judge.record import CardName, say

Attacks = dict[Obj, Thing]


def defenders(game: State, player: Player) -> list[Thing]:
    opponents = game.opponents(player)
    walkers = [walker for opponent in opponents for walker in game.permanents(opponent, "Planeswalker")]
    battles = [obj for obj in game.battlefield if obj.protector in opponents and obj.is_a("Battle")]  # 506.2
    return list(dict.fromkeys((*opponents, *walkers, *battles)))


def defender_for(game: State, player: Player, creature: Obj) -> Thing | None:
    """What a creature attacks when it is put onto the battlefield attacking (rule 508.4)."""
    if player is not game.active or game.step not in COMBAT:
        return None
    question = Question(player, creature, say("choice.defender", card=creature))
    return game.chooser.pick(question, defenders(game, player))[0]


def declare(game: State, action: Action) -> None:
    player = game.seat(action.player)
    if player is not game.active:
        raise Illegal("attack.choose", "combat.not_your_turn", player=player, active=game.active)
    if game.due != "attack":
        raise Illegal(("attack.declare", "turn.order"), "combat.attack_not_due", step=game.step)
    attacks: Attacks = {}
    for place, (_, against) in enumerate(action.pairs):
        creature = combatant(
            game, player, action.pairs[place:], list(attacks), _require_able, "attack.choose"
        )
        attacks[creature] = defender_named(game, creature, against or action.details.get("against"))
        _require_may_attack(creature, attacks[creature])
    restrictions.require_together(game, _events(attacks))
    if solver := _solver(game, attacks):
        solver.require_obeyed(_events(attacks))
    perform(game, attacks)


def declare_nothing(game: State) -> None:
    """Nobody attacks, unless they must."""
    solver = _solver(game, {})
    if solver is None:
        perform(game, {})
        return
    least = solver.unwritten()
    met, going = obeyed(game, least), sorted(subjects(least), key=game.battlefield.index)
    attacks: Attacks = {}

    def strays(settled: Attacks, declared: Declaration) -> bool:
        return any(
            each.subject not in going or settled.get(each.subject, each.other) is not each.other
            for each in declared
            if isinstance(each.subject, Obj)
        )

    for creature in going:
        for source in [each.source for each in met if each.creature is creature][:1]:
            game.log("rule", "combat.has_to_attack", rule="attack.requirements", card=creature, source=source)
        options = defenders(game, game.active)
        if len(options) > 1:
            options = [
                each for each in options if solver.best(len(met), partial(strays, attacks | {creature: each}))
            ]
        attacks[creature] = _ask_defender(game, creature, options)
    perform(game, attacks)


def _solver(game: State, declared: Attacks) -> Solver | None:
    """None if nothing has to attack. Nobody has to pay a cost, unless they have chosen to (rule 508.1d)."""
    if not any(each.effect.on.kind == Kind.ATTACK for each in active(game, Must)):
        return None
    options = [
        [
            (_attack(creature, defender),)
            for defender in defenders(game, game.active)
            if passes(_require_may_attack, creature, defender)
            and (not applying(game, Toll, _attack(creature, defender)) or declared.get(creature) is defender)
        ]
        for creature in game.permanents(game.active, "Creature")
        if not creature.attacking
    ]
    if not restrictions.limiting(game, [event for own in options for (event,) in own]):
        return Solver(game, game.active, options, lambda _: False, lambda _: True)
    together = partial(passes, restrictions.require_together, game)
    return Solver(game, game.active, options, lambda some: not together(some, False), together)


def _events(attacks: Attacks) -> list[Event]:
    return [_attack(creature, defender) for creature, defender in attacks.items()]


def combatant(
    game: State,
    player: Player,
    pairs: Sequence[tuple[str, str | None]],
    taken: Sequence[Obj],
    check: Callable[[Obj], None],
    rule: str,
) -> Obj:
    """The creature that the first of a declaration's remaining pairs means."""
    name = pairs[0][0]
    foes = [foe for own, foe in pairs if own == name]
    alike = game.derived(f"called {name} by {player.name}", lambda _: named(name, game.permanents(player)))
    busy = set(taken)
    own = [obj for obj in alike if not (obj in busy or obj.attacking or obj.is_blocker)]
    able = [obj for obj in own if passes(check, obj)]
    no_choice = len(able) == len(foes) and len(set(foes)) == 1  # All of them take part, in the same way.
    found = able[0] if no_choice else game.refer(player, name, own, check)
    if found is None:
        if alike and rule == "block.choose":
            raise Illegal(
                rule, "combat.blocks_too_many", card=alike[0], count=restrictions.most_blocked_by(alike[0])
            )
        said = say(
            "combat.named_twice" if alike else "combat.not_controlled", player=player, card=CardName(name)
        )
        raise refused(rule, said, *([] if alike else _whereabouts(name, player, game)))
    return found


def _whereabouts(name: str, player: Player, game: State) -> list[Ground]:
    """What has become of the player's creature of that name."""
    for obj in named(name, game.things()):
        own = isinstance(obj, Obj) and obj.owner is player and (how_control_changed(obj) or how_it_moved(obj))
        if own:
            return own
    return []


def _require_able(creature: Obj) -> None:
    restrictions.require_untapped_creature(creature, "attack.choose", "attacker")
    sick = creature.summoning_sick and not creature.has("haste")
    if sick and not waived(creature.game, Event(Kind.ATTACK, creature), "summoning sickness"):
        facts = {"card": creature, "player": creature.controller}
        said = say("combat.summoning_sick", **facts)
        raise refused(("attack.choose", "summoning_sick"), said, *how_control_changed(creature))


def _require_may_attack(creature: Obj, defender: Thing) -> None:
    _require_able(creature)
    if creature.has("defender") and not waived(creature.game, _attack(creature, defender), "defender"):
        raise by_keyword(creature, "defender", "attack.restrictions", say("combat.defender", card=creature))
    if forbidden := forbidding(creature.game, _attack(creature, defender)):
        own, whom = forbidden.source is creature, forbidden.effect.on.other
        key = "combat.own_cant_attack" if own else "combat.cant_attack_that" if whom else "combat.cant_attack"
        said = say(key, card=creature, source=forbidden.source, defender=defender)
        raise refused("attack.restrictions", said, *because(forbidden))


def _attack(creature: Obj, defender: Thing) -> Event:
    return Event(Kind.ATTACK, creature, defender, creature.controller)


def defender_named(game: State, creature: Obj, name: str | None) -> Thing:
    options = defenders(game, game.active)
    if name is None:
        return _ask_defender(game, creature, options)
    found = game.refer(game.active, name, options)
    if found is None:
        raise Illegal("attack.defender", "combat.not_a_defender", name=CardName(name), options=options)
    return found


def _ask_defender(game: State, creature: Obj, options: Sequence[Thing]) -> Thing:
    """With a single opponent, an attack that names nothing is on that player."""
    players = [thing for thing in options if isinstance(thing, Player)]
    question = Question(game.active, creature, say("choice.defender", card=creature), "attack.defender")
    return game.chooser.pick(question, options, usual=players if len(players) == 1 else None)[0]


def perform(game: State, attacks: Attacks) -> None:
    player = game.active
    for defender in dict.fromkeys(attacks.values()):
        cards = [creature for creature in attacks if attacks[creature] is defender]
        game.log("attack", "combat.attacks", player, cards=cards, defender=defender)
    _tell_who_stays_home(game, attacks)
    set_tapped(game, [creature for creature in attacks if not creature.has("vigilance")], True, "quietly")
    restrictions.pay_tolls(game, player, _events(attacks))
    attacks = {
        creature: defender
        for creature, defender in attacks.items()
        if creature.controller is player and not creature.gone
    }
    for creature, defender in attacks.items():
        creature.attacking = defender
    game.attack_happened = any(obj.attacking for obj in game.battlefield)
    if not game.attack_happened:
        game.log("quiet", "combat.no_attack", player, rule="attack.none")
    announce(game, _events(attacks))
    for each in list(active(game, AsItAttacks)):  # Optional costs, before any trigger goes on the stack.
        if each.source in attacks:
            execute(each.effect.effect, each.context.fork(each.source.controller))
    game.declared()


def _tell_who_stays_home(game: State, attacks: Attacks) -> None:
    """A restriction on the attack as a whole beats a requirement (rule 508.1d)."""
    if not any(active(game, Must)):
        return
    for creature in (obj for obj in game.permanents(game.active, "Creature") if obj not in attacks):
        for defender in defenders(game, game.active)[:1]:
            event = _attack(creature, defender)
            if obeyed(game, [event]) and passes(_require_may_attack, creature, defender):
                try:
                    restrictions.require_together(game, [*_events(attacks), event])
                except Illegal as refusal:
                    game.log(
                        "rule",
                        "remark.stays_home",
                        rule="attack.requirements",
                        card=creature,
                        why=refusal.reason,
                    )
