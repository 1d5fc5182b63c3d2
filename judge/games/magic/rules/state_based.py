"""State-based actions (rule 704): all that apply are performed at once, before anyone gets priority."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from judge.games.magic.model.continuous import NoLegendRule
from judge.games.magic.model.events import Kind
from judge.games.magic.model.types import PLANESWALKER_TYPES
from judge.games.magic.rules import unread
from judge.games.magic.rules.actions import life, zones
from judge.games.magic.rules.actions.permanents import (
    can_attach,
    remove_counters,
    remove_from_combat,
    why_detached,
)
from judge.games.magic.rules.evaluate import fits, holds
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import active
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import PERMANENTS, Obj, Player
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.replacement import propose, replacements
from judge.games.magic.rules.state import PLAYER_ZONES, State
from judge.games.magic.rules.triggers import announce, notice_states, notify
from judge.kernel.questions import Question
from judge.record import CardName, Message, say

RULES = Rules()
_WORLD_SINCE: Memory[int | None] = Memory(None)
"""A timestamp, which permanents that got the supertype at once share."""


def check(game: State) -> bool:
    """True if any was performed."""
    if game.checked == game.journal.version:
        return False
    unread.check(game)
    _keep_up(game)
    unread.note_unknown_cards(game)
    beaten = {player: reason for player in game.in_order() if (reason := _reason_to_lose(game, player))}
    losers = [player for player, reason in beaten.items() if _loses(game, player, reason)]
    found = [each for action in game.ruleset.state_based_actions for each in action(game)]
    moves = {each.subject: each for each in found if each}
    destroyed = [obj for obj in _lethally_damaged(game) if obj not in moves]
    loose = [obj for obj in _suspects(game) if _must_fall_off(obj)]
    zones.move(game, [*moves.values(), *zones.destruction(game, destroyed)], quietly=True)
    for obj in _suspects(game):
        obj.deathtouched = False
    cancelled = _cancel_counters(game)
    _unattach([obj for obj in loose if not obj.gone])
    vanished = _cease_to_exist(game)
    if losers:
        life.lose_game(game, losers)
    acted = bool(beaten or found or destroyed or loose) or cancelled or vanished
    if not acted:
        game.note_calm()
    return acted


def _suspects(game: State) -> Sequence[Obj]:
    """The permanents that need a look: those that have changed, and those whose lot turns on another."""
    tied = game.derived("tied", _tied, ("battlefield", "attached_to", "attacking"))
    stirred = game.stirred(game.battlefield)
    return list(filter({*tied, *stirred}.__contains__, game.battlefield)) if tied else stirred


def _tied(game: State) -> list[Obj]:
    return [obj for obj in game.battlefield if obj.attached_to or obj.attacking]


def _keep_up(game: State) -> None:
    """Not state-based actions, but things that follow at once from a change of control or of type."""
    if game.conditional_effects():  # 611.2b
        game.end_effects(lambda effect: not holds(effect.as_long_as, effect.context))
    _notice_changes(game)
    notice_states(game)  # 603.8
    if ownerless := [obj for obj in _suspects(game) if obj.controller.lost]:  # 800.4c
        zones.move(game, [zones.going(obj, "exile") for obj in ownerless])
    taken = {obj: obj.controller for obj in _suspects(game) if obj.last_controller is not obj.controller}
    for obj, controller in taken.items():
        if obj.last_controller:
            game.log("effect", "state.new_controller", controller, card=obj)
            obj.summoning_sick = True  # 302.6
            remove_from_combat(obj)  # 506.4
            _no_longer_attacked(obj, obj.last_controller)
            announce(game, [Event(Kind.LOSE_CONTROL, obj, player=obj.last_controller)])
        obj.last_controller, obj.controlled_since = controller, game.tick()
    for obj in _suspects(game):
        if (obj.attacking or obj.is_blocker) and not obj.is_a("Creature"):
            remove_from_combat(obj)
        walker = obj.attacking
        if isinstance(walker, Obj) and not (walker.gone or walker.traits.types & {"Planeswalker", "Battle"}):
            _no_longer_attacked(walker, walker.controller)


def _no_longer_attacked(walker: Obj, defender: Player) -> None:
    """Its attackers go on as if it had left: they can be blocked, and hit nothing else (rule 506.4c)."""
    game = walker.game
    if attackers := [obj for obj in game.battlefield if obj.attacking is walker]:
        game.log("effect", "combat.removed", rule="combat.removed", card=walker)
        as_it_was = replace(walker.traits, controller=walker.protector or defender)
        absent = game.new_object(walker.card, walker.owner, "battlefield", last_known=as_it_was)
        for obj in attackers:
            obj.attacking = absent


def _notice_changes(game: State) -> None:
    """The layers change permanents with no event, so the rules that listen are told of it here."""
    while changed := [obj for obj in _suspects(game) if obj.last_seen != obj.traits]:
        for obj in changed:
            obj.last_seen = obj.traits
        notify(game, [Event(Kind.CHANGE, obj) for obj in changed])


RULES.losses |= {
    "life": lambda player, _: player.team.life <= 0,  # 704.5a
    "library": lambda player, _: player.drew_from_nothing,  # 704.5b
    "poison": lambda player, _: player.team.poison >= 10,  # 704.5c
}


def _reason_to_lose(game: State, player: Player) -> str | None:
    met = [name for name, applies in game.ruleset.losses.items() if applies(player, game)]
    player.drew_from_nothing = False
    bans = {name: life.forbidding_team(game, Event(Kind.LOSE, player=player, detail=name)) for name in met}
    if reasons := [name for name, ban in bans.items() if not ban]:
        return reasons[0]  # One loss is all that comes of several (rule 704.7).
    for name, ban in bans.items():
        if ban and game.once((player, name, ban.source)):
            game.log("rule", "not_done.no_loss", player, rule="cant", source=ban.source)
    return None


def _loses(game: State, player: Player, reason: str) -> bool:
    if not propose(game, Event(Kind.LOSE, player=player)):
        return False
    facts = {"life": player.team.life, "poison": player.team.poison}
    game.log("state", f"state.loses_{reason}", player, rule=f"state.{reason}", **facts)
    return True


def fate_of(*doomed: Obj, key: str = "goes") -> Message:
    """ "Goes to the graveyard", or only "would go" if a replacement effect has yet to have its say."""
    replaced = any(replacements(obj.game, zones.going(obj, "graveyard")) for obj in doomed)
    return say(f"state.{key}_unless_replaced" if replaced else f"state.{key}")


def _lethally_damaged(game: State) -> Iterator[Obj]:
    for obj in _suspects(game):
        toughness = (obj.damage or obj.deathtouched) and obj.is_a("Creature") and obj.traits.toughness
        if not toughness or toughness < 0 or (obj.damage < toughness and not obj.deathtouched):
            continue
        if obj.has("indestructible"):
            if game.once((obj, "lethal")):
                game.log("rule", "not_done.indestructible", rule="keyword.indestructible", card=obj)
            continue
        saved = replacements(game, Event(Kind.DESTROY, obj, None, obj.controller, "regenerable"))
        fate = say("state.would_destroy" if saved else "state.destroys")
        if obj.damage >= toughness:
            facts = {"damage": obj.damage, "toughness": toughness}
            game.log("state", "state.lethal", rule="state.damage", card=obj, fate=fate, **facts)
        else:
            game.log("state", "state.deathtouch", rule="state.deathtouch", card=obj, fate=fate)
        yield obj


@RULES.state_based_actions.append
def _zero_toughness_no_loyalty_or_illegal_aura(game: State) -> Iterator[Event]:  # 704.5f, 704.5i, 704.5m
    for obj in _suspects(game):
        if obj.is_a("Creature") and (obj.traits.toughness or 0) <= 0:
            reason = "toughness"
        elif obj.is_a("Planeswalker") and not obj.counters.get("loyalty"):
            reason = "loyalty"
        elif obj.is_a("Aura") and not (obj.attached_to and can_attach(obj, obj.attached_to)):
            reason = "aura"
        else:
            continue
        why = why_detached(obj, obj.attached_to if reason == "aura" else None)
        game.log("state", f"state.{reason}", rule=f"state.{reason}", card=obj, why=why, fate=fate_of(obj))
        yield zones.going(obj, "graveyard")


def _possible_rivals(game: State) -> list[Obj]:
    """Planeswalkers, and the legends that share a name."""
    legends, walkers = game.permanents_with("Legendary"), game.permanents_with("Planeswalker")
    names = Counter(obj.name for obj in legends)
    return [obj for obj in dict.fromkeys((*legends, *walkers)) if names[obj.name] > 1 or obj in walkers]


@RULES.state_based_actions.append
def _legend_rule(game: State) -> Iterator[Event]:
    """Rule 704.5j, and in 2014 the same for planeswalkers that share a type."""
    groups: dict[tuple[Player, str, str], list[Obj]] = {}
    for obj in game.derived("rivals", _possible_rivals, PERMANENTS):
        walker_types = obj.traits.subtypes & PLANESWALKER_TYPES if obj.is_a("Planeswalker") else ()
        for word in walker_types:
            groups.setdefault((obj.controller, "uniqueness", word), []).append(obj)
        if obj.is_a("Legendary") and obj.name and not (walker_types and game.edition == "2014"):  # 201.2a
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
            rest = [obj for obj in group if obj is not kept]
            facts = {"name": CardName(name), "kept": kept, "fate": fate_of(*rest, key="rest_go")}
            game.log("state", f"state.{rule}", player, rule=f"state.{rule}", **facts)
            yield from (zones.going(obj, "graveyard") for obj in rest)


@RULES.after(Kind.MOVE, Kind.CHANGE)
def _note_worlds(game: State, events: Sequence[Event]) -> None:
    for obj in (each.result or each.obj for each in events):
        if obj.on_battlefield and obj.is_a("World") != (_WORLD_SINCE[obj] is not None):
            since = obj.timestamp if obj.from_set_up and "World" in obj.base.types else game.clock
            _WORLD_SINCE[obj] = since if obj.is_a("World") else None


@RULES.state_based_actions.append
def _world_rule(game: State) -> Iterator[Event]:  # 704.5k
    worlds = {obj: _WORLD_SINCE[obj] or 0 for obj in game.permanents_with("World")}
    for obj, since in worlds.items():
        if rivals := [other for other in worlds if other is not obj and worlds[other] >= since]:
            key = "state.world" if since < max(worlds.values()) else "state.world_tie"
            game.log("state", key, rule="state.world", card=obj, other=rivals[-1], fate=fate_of(obj))
            yield zones.going(obj, "graveyard")


def _must_fall_off(obj: Obj) -> bool:
    return obj.attached_to is not None and not obj.is_a("Aura") and not can_attach(obj, obj.attached_to)


def _unattach(loose: list[Obj]) -> None:  # 704.5n, 704.5p
    for obj in loose:
        wearable = not obj.is_a("Creature") and (obj.is_a("Equipment") or obj.is_a("Fortification"))
        rule = "state.equipment" if wearable else "state.attached"
        obj.game.log("state", "state.falls_off", rule=rule, card=obj, why=why_detached(obj, obj.attached_to))
        obj.attached_to = None


def _cancel_counters(game: State) -> bool:  # 704.5q
    both = [obj for obj in _suspects(game) if "+1/+1" in obj.counters and "-1/-1" in obj.counters]
    for obj in both:
        pairs = min(obj.counters["+1/+1"], obj.counters["-1/-1"])
        game.log("state", "state.counters_cancel", rule="state.counters", card=obj)
        for kind in ("+1/+1", "-1/-1"):
            remove_counters(game, obj, kind, pairs)
    return bool(both)


def _tokens_and_copies_away(game: State) -> list[Obj]:
    return [obj for zone in PLAYER_ZONES for obj in game.objects(zone) if obj.token or obj.is_copy]


def _cease_to_exist(game: State) -> bool:
    """Tokens and copies cease to exist outside their zones (rules 704.5d, 704.5e)."""
    away = game.derived("tokens and copies away", _tokens_and_copies_away, PLAYER_ZONES)
    strays = [obj for obj in away if not obj.kept_by or obj.kept_by.gone]
    if tokens := [obj for obj in strays if obj.token]:
        game.log("state", "state.tokens_vanish", rule="state.token", cards=tokens)
    game.remove(strays)
    return bool(strays)
