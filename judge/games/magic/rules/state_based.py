"""State-based actions (rule 704): all that apply are performed at once, before anyone gets priority."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from judge.games.magic.model.exemptions import NoLegendRule
from judge.games.magic.model.types import PLANESWALKER_TYPES
from judge.games.magic.rules import commander, unread
from judge.games.magic.rules.actions import life, zones
from judge.games.magic.rules.actions.permanents import can_attach, remove_counters, remove_from_combat
from judge.games.magic.rules.evaluate import fits, holds
from judge.games.magic.rules.happening import Happening
from judge.games.magic.rules.in_force import active, forbidding
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.replacement import propose
from judge.games.magic.rules.state import PLAYER_ZONES, State
from judge.games.magic.rules.triggers import announce
from judge.kernel.questions import Question
from judge.record import CardName, say

DOOMS: list[Callable[[State], Iterator[Obj]]] = []
"""Checks that find permanents to put into their owners' graveyards, and say why."""
SACRIFICES: list[Callable[[State], Iterator[Obj]]] = []
"""The same, for permanents that their controllers sacrifice."""
CONSEQUENCES: list[Callable[[State], None]] = []
"""What follows at once from a change in the position, and so comes before the state-based actions."""


def check(game: State) -> bool:
    if game.checked == game.journal.version:
        return False
    unread.check(game)
    _keep_up(game)
    unread.note_unknown_cards(game)
    narrated = len(game.journal.events)
    losers = [player for player in game.in_order() if _loses(game, player)]
    doomed = dict.fromkeys(obj for doom in DOOMS for obj in doom(game))
    sacrificed = [obj for find in SACRIFICES for obj in find(game) if obj not in doomed]
    destroyed = [obj for obj in _lethally_damaged(game) if obj not in doomed and obj not in sacrificed]
    loose = [obj for obj in game.battlefield if _must_fall_off(obj)]
    moves = [zones.going(obj, "graveyard") for obj in doomed] + zones.destruction(game, destroyed)
    moves += [zones.going(obj, "graveyard", how="sacrifice") for obj in sacrificed]
    moves += [zones.going(obj, "command") for obj in commander.returning(game)]
    zones.move(game, moves, quietly=True)
    for obj in game.battlefield:
        if obj.deathtouched:
            obj.deathtouched = False
        if pairs := min(obj.counters.get("+1/+1", 0), obj.counters.get("-1/-1", 0)):
            game.log("state", "state.counters_cancel", rule="state.counters", card=obj)
            for kind in ("+1/+1", "-1/-1"):
                remove_counters(game, obj, kind, pairs)
    for obj in loose:
        if not obj.gone:
            wearable = not obj.is_a("Creature") and (obj.is_a("Equipment") or obj.is_a("Fortification"))
            rule = "state.equipment" if wearable else "state.attached"
            game.log("state", "state.falls_off", rule=rule, card=obj)
            obj.attached_to = None
    vanished = _vanish(game)
    if losers:
        life.lose_game(game, losers)
    acted = vanished or any(event.kind != "edition" for event in game.journal.events[narrated:])
    if not acted:
        game.checked = game.journal.version
    return acted


def _keep_up(game: State) -> None:
    """Not state-based actions, but things that follow at once from a change of control or of type."""
    game.end_effects(lambda effect: not holds(effect.as_long_as, effect.context))  # 611.2b
    for follow in CONSEQUENCES:
        follow(game)
    if ownerless := [obj for obj in game.battlefield if obj.controller.lost]:  # 800.4c
        zones.move(game, [zones.going(obj, "exile") for obj in ownerless])
    taken = {obj: obj.controller for obj in game.battlefield if obj.last_controller is not obj.controller}
    for obj, controller in taken.items():
        if obj.last_controller:
            game.log("effect", "state.new_controller", controller, card=obj)
            obj.summoning_sick = True  # 302.6
            remove_from_combat(obj)  # 506.4
            _no_longer_attacked(obj, obj.last_controller)
            announce(game, [Happening("lose_control", obj, player=obj.last_controller)])
        obj.last_controller, obj.controlled_since = controller, game.tick()
    for obj in game.battlefield:
        if (obj.attacking or obj.is_blocker) and not obj.is_a("Creature"):
            remove_from_combat(obj)
        if isinstance(walker := obj.attacking, Obj) and not (walker.gone or walker.is_a("Planeswalker")):
            _no_longer_attacked(walker, walker.controller)


def _no_longer_attacked(walker: Obj, defender: Player) -> None:
    """Its attackers go on as if it had left: they can be blocked, and hit nothing else (rule 506.4c)."""
    game = walker.game
    if attackers := [obj for obj in game.battlefield if obj.attacking is walker]:
        game.log("effect", "combat.removed", rule="combat.removed", card=walker)
        as_it_was = replace(walker.traits, controller=defender)
        absent = game.new_object(walker.card, walker.owner, "battlefield", last_known=as_it_was)
        for obj in attackers:
            obj.attacking = absent


def _loses(game: State, player: Player) -> bool:
    reasons = {
        "life": player.team.life <= 0,
        "library": player.drew_from_nothing,
        "poison": player.team.poison >= 10,
        "commander": commander.has_beaten(game, player),
    }
    met = (name for name, applies in reasons.items() if applies)
    reason = next(
        (name for name in met if not forbidding(game, Happening("lose", player=player, detail=name))), None
    )
    if player.drew_from_nothing:
        player.drew_from_nothing = False
    losing = Happening("lose", player=player)
    if (
        reason is None
        or forbidding(game, losing)
        or life.team_cannot(game, "lose", player)
        or not propose(game, losing)
    ):
        return False
    facts = {"life": player.team.life, "poison": player.team.poison}
    game.log("state", f"state.loses_{reason}", player, rule=f"state.{reason}", **facts)
    return True


def _lethally_damaged(game: State) -> Iterator[Obj]:
    for obj in game.battlefield:
        if (obj.damage or obj.deathtouched) and obj.is_a("Creature") and not obj.has("indestructible"):
            toughness = obj.traits.toughness or 0
            if 0 < toughness <= obj.damage:
                game.log(
                    "state",
                    "state.lethal",
                    rule="state.damage",
                    card=obj,
                    damage=obj.damage,
                    toughness=toughness,
                )
                yield obj
            elif toughness > 0 and obj.deathtouched:
                game.log("state", "state.deathtouch", rule="state.deathtouch", card=obj)
                yield obj


@DOOMS.append
def _spent(game: State) -> Iterator[Obj]:
    for obj in game.battlefield:
        if obj.is_a("Creature") and (obj.traits.toughness or 0) <= 0:
            reason = "toughness"
        elif obj.is_a("Planeswalker") and not obj.counters.get("loyalty"):
            reason = "loyalty"
        elif obj.is_a("Aura") and not (obj.attached_to and can_attach(obj, obj.attached_to)):
            reason = "aura"
        else:
            continue
        game.log("state", f"state.{reason}", rule=f"state.{reason}", card=obj)
        yield obj


@DOOMS.append
def _duplicates(game: State) -> Iterator[Obj]:
    """The legend rule, and in 2014 the same for planeswalkers that share a type."""
    groups: dict[tuple[Player, str, str], list[Obj]] = {}
    for obj in game.battlefield:
        walker_types = obj.traits.subtypes & PLANESWALKER_TYPES if obj.is_a("Planeswalker") else ()
        for word in walker_types:
            groups.setdefault((obj.controller, "uniqueness", word), []).append(obj)
        if obj.is_a("Legendary") and not (walker_types and game.edition == "2014"):
            if any(fits(each.effect.permanents, obj, each.context) for each in active(game, NoLegendRule)):
                continue
            groups.setdefault((obj.controller, "legend", obj.name), []).append(obj)
    for (player, rule, name), group in groups.items():
        if len(group) < 2:
            continue
        if rule == "uniqueness" and len({obj.name for obj in group}) > 1 and game.once((rule, *group)):
            game.edition_differs("uniqueness")
        if rule == "legend" or game.edition == "2014":
            question = Question(player, group[-1], say("choice.legend", name=CardName(name)), f"state.{rule}")
            kept = game.chooser.pick(question, group)[0]
            game.log("state", f"state.{rule}", player, rule=f"state.{rule}", name=CardName(name), kept=kept)
            yield from (obj for obj in group if obj is not kept)


@DOOMS.append
def _worlds(game: State) -> Iterator[Obj]:
    worlds = sorted((obj for obj in game.battlefield if obj.is_a("World")), key=lambda obj: obj.timestamp)
    for obj in worlds[:-1]:
        game.log("state", "state.world", rule="state.world", card=obj)
        yield obj


def _must_fall_off(obj: Obj) -> bool:
    return obj.attached_to is not None and not obj.is_a("Aura") and not can_attach(obj, obj.attached_to)


def _vanish(game: State) -> bool:
    """Tokens and copies cease to exist outside their zones (rules 704.5d, 704.5e)."""
    strays = [obj for zone in PLAYER_ZONES for obj in game.objects(zone) if obj.token or obj.is_copy]
    strays = [obj for obj in strays if not obj.kept_by]
    if tokens := [obj for obj in strays if obj.token]:
        game.log("state", "state.tokens_vanish", rule="state.token", cards=tokens)
    game.remove(strays)
    return bool(strays)
