"""Moving objects between zones (rule 400.7), and the keyword actions that are such moves."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.model.base import walk
from judge.games.magic.model.card import Card
from judge.games.magic.model.continuous import Control, Replace
from judge.games.magic.model.events import Kind
from judge.games.magic.model.flow import Apply
from judge.games.magic.model.piles import ExileUntil
from judge.games.magic.model.types import PERMANENT_TYPES
from judge.games.magic.rules import untriggered
from judge.games.magic.rules.actions import permanents
from judge.games.magic.rules.evaluate.refs import top_of
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import applying, forbidding
from judge.games.magic.rules.layers.timestamps import stamp_together
from judge.games.magic.rules.limits import playable
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import AbilityObj, Obj, Player
from judge.games.magic.rules.replacement import propose
from judge.games.magic.rules.state import PLAYER_ZONES, State
from judge.games.magic.rules.traits import printed
from judge.games.magic.rules.triggers import announce, foresee
from judge.kernel.errors import Undecided
from judge.kernel.questions import Question
from judge.record import Value, say

ARRIVING: Memory[tuple[Obj, ...]] = Memory(())
"""The cards whose way onto the battlefield replacement effects are working on."""


def going(
    obj: Obj,
    to: str,
    by: Player | None = None,
    how: str | None = None,
    cause: Obj | None = None,
    position: int = 0,
) -> Event:
    """A move that `move` can make."""
    return Event(Kind.MOVE, obj, cause, by or obj.controller, how, 1, obj.zone, to, position)


def arriving(obj: Obj, controller: Player, cause: Obj | None = None, /, **state: object) -> Event:
    """A move to the battlefield, where the permanent starts out in some state."""
    event = going(obj, "battlefield", controller, cause=cause)
    event.result = successor(event, **state)
    return event


def move(game: State, moves: Sequence[Event], quietly: bool = False) -> list[Event]:
    """Make the moves all at once. Gives those that happened, each with its new object as `result`."""
    outer = game.entering
    planned = _planned(game, moves)
    if not planned:
        game.entering = outer
        return []
    foreseen, missed = foresee(game, planned), untriggered.diverted(game, moves, planned)
    leaving = [each.obj for each in planned if each.origin]
    for obj in game.battlefield:
        if isinstance(host := obj.attached_to, Obj) and host in leaving:
            host.last_wore += (obj,)
    game.remove(leaving)
    arrivals: dict[int, list[Obj]] = {}
    for each in planned:
        each.obj.became = each.result = each.result or successor(each)
        arrivals.setdefault(each.position, []).append(each.result)
    game.entering = outer
    for position, objects in arrivals.items():
        game.add(objects, position)
    entered = arrived(planned, "battlefield")
    stamp_together(game, entered)
    if any(obj.attacking and obj.is_a("Creature") for obj in entered):  # 508.8
        game.attack_happened = True
    if not quietly:
        _narrate(game, planned)
    announce(game, [*planned, *_counters_entered_with(planned)], foreseen)
    untriggered.tell_missed(missed)
    untriggered.arrived_too_late(game, planned)
    for obj in entered:
        if obj.attacking:
            attack = Event(Kind.ATTACK, obj, obj.attacking, obj.controller)
            untriggered.no_such_event(game, attack, "not_done.entered_attacking", "attack.entered")
    # A token in a library is not one of its cards, so nothing can find it there (rule 111.6).
    game.remove([obj for obj in arrived(planned, "library") if obj.token])
    release(game, leaving)
    return planned


def _counters_entered_with(moves: Sequence[Event]) -> list[Event]:
    """They count as put on, all of a kind at once, by the permanent's controller (rule 122.6)."""
    return [
        Event(Kind.COUNTERS, obj, player=obj.controller, detail=kind, amount=number)
        for obj in arrived(moves, "battlefield")
        for kind, number in obj.counters.items()
    ]


def release(game: State, gone: Sequence[Obj]) -> None:
    """What was exiled until one of these left the battlefield returns, with no use of the stack (610.3)."""
    moves = []
    for obj in gone:
        if obj.holds is None:
            _doubt_what_it_held(obj)
        held = obj.holds or ()
        if own := [going(card, zone, card.owner) for card, zone in held if not (card.gone or card.token)]:
            game.log("rule", "instruction.released", rule="exile.until", card=obj)
            moves += own
    if moves:
        move(game, moves)


def _doubt_what_it_held(obj: Obj) -> None:
    """A set-up cannot say which of its exiled or stolen cards wait for which permanent to leave."""
    if obj.zone != "battlefield" or not obj.from_set_up:
        return
    parts = [part for each in obj.base_kit.all for part in walk(each)]
    jailer = any(isinstance(part, ExileUntil) for part in parts)
    if jailer and any(card.from_set_up for card in obj.game.objects("exile")):
        raise Undecided("instruction.exiled_unknown", card=obj)
    lasting = [part for part in parts if isinstance(part, Apply) and part.as_long_as]
    if any(isinstance(part, Control) for each in lasting for part in walk(each)):
        for other in obj.game.battlefield:
            if other.from_set_up and other.owner is not other.default_controller is obj.default_controller:
                raise Undecided("doubt.how_taken", card=other, source=obj)


def arrived(moves: Sequence[Event], zone: str | None = None) -> list[Obj]:
    return [each.result for each in moves if each.result and zone in (None, each.destination)]


def _planned(game: State, moves: Sequence[Event]) -> list[Event]:
    earlier, entering = ARRIVING[game], (each for each in moves if each.destination == "battlefield")
    if cards := tuple(each.obj for each in entering if each.origin in PLAYER_ZONES):
        ARRIVING[game] = earlier + cards
    planned = [final for each in moves if _can_move(each) for final in _plan(game, each)]
    if cards:
        ARRIVING[game] = earlier
    return [each for each in planned if not each.obj.gone]


def _can_move(event: Event) -> bool:
    obj, result = event.obj, event.result
    if obj.gone:
        return False
    if obj.token and obj.zone not in ("battlefield", "stack"):
        obj.game.log("rule", "not_done.token_stays", rule="token.stays", card=obj)
        return False
    if event.destination != "battlefield" or obj.unknown or (result and result.face_down):
        return True
    if not (permanent := printed(obj.card, result.face if result else None).types & PERMANENT_TYPES):
        obj.game.log("rule", "not_done.no_permanent", rule="zone.no_spells", card=obj)
    return bool(permanent)


def _plan(game: State, event: Event) -> list[Event]:
    if event.destination == "battlefield":
        event.result = event.result or successor(event)
        game.entering += (event.result,)
        for kind, number in event.counters:
            permanents.put_counters(game, event.result, kind, number, event.result.controller)
    finals = propose(game, event)
    for replacement in game.ruleset.last_replacements:
        finals = [replacement(game, final) for final in finals]
    for final in finals:
        if final.destination == "battlefield" and not final.result:
            return _plan(game, final)
        if final.destination == "battlefield" and final.result and not _ready_to_enter(game, final.result):
            return []
    return finals


def _ready_to_enter(game: State, obj: Obj) -> bool:
    """What the rules add as a permanent enters. False for an Aura with nothing to enchant."""
    if obj.is_a("Planeswalker") and obj.traits.loyalty:  # 306.5b
        permanents.put_counters(game, obj, "loyalty", obj.traits.loyalty, obj.controller)
    if obj.is_a("Aura") and not obj.attached_to:  # 303.4f
        hosts = [thing for thing in game.things() if permanents.can_attach(obj, thing)]
        if not hosts:
            game.log("rule", "instruction.stays_put", rule="aura.no_host", card=obj)
            return False
        question = Question(obj.controller, obj, say("choice.enchant", card=obj))
        obj.attached_to = host = game.chooser.pick(question, hosts)[0]
        game.log("rule", "effect.enters_on", obj.controller, rule="aura.put_on", card=obj, host=host)
    return True


def successor(event: Event, **state: object) -> Obj:
    old = event.obj
    assert event.destination
    fields: dict[str, object] = {"key": old.key, "id": old.id, "token": old.token, "is_copy": old.is_copy}
    if event.destination in ("battlefield", "stack"):
        fields |= {"default_controller": event.player or old.owner, "summoning_sick": True}
    if event.destination == "battlefield" and old.is_copy:  # 608.3f
        fields |= {"token": True, "is_copy": False}
    return old.game.new_object(old.card, old.owner, event.destination, **(fields | state))


def _narrate(game: State, moves: Sequence[Event]) -> None:
    groups: dict[tuple[str, Player | None], list[Value]] = {}
    for each in moves:
        assert each.result
        zone = each.result.zone
        if each.detail and zone == "graveyard":
            how = each.detail
        elif zone == "battlefield":
            how = ("created" if not each.origin else "enters") + ("_tapped" if each.result.tapped else "")
        elif zone == "library" and each.result.shuffled:
            continue  # What shuffles it in says so.
        elif zone == "library":
            how = place_in_library(each.position)
        else:
            how = zone
        player = each.result.controller if how != each.detail else each.player
        shown = _newcomer(each.result) if zone == "battlefield" else each.obj.label
        groups.setdefault((how, player), []).append(shown)
    for (how, player), cards in groups.items():
        game.log("move", f"move.{how}", player, cards=cards)


def place_in_library(position: int) -> str:
    """As the messages of moves call it."""
    places = {0: "library", 1: "library_second", 2: "library_third", -1: "library_bottom"}
    return places.get(position, "library_within")


def _newcomer(obj: Obj) -> Value:
    """The line says whose it is. A token that has a card's name is not to be taken for that card."""
    if not (obj.name or obj.card.name or obj.face_down):
        return say("name.nameless_token")
    named = obj.token and not obj.name.endswith(" Token")
    return say("move.token", card=obj.bare_label) if named else obj.bare_label


def create_tokens(game: State, card: Card, player: Player, number: int, **state: object) -> list[Obj]:
    return enter_as_tokens(game, token_moves(game, card, player, number, **state))


def token_moves(game: State, card: Card, player: Player, number: int, **state: object) -> list[Event]:
    """The arrivals that creating so many tokens comes to."""
    if number <= 0:
        return []
    sample = game.new_object(card, player, "battlefield", token=True, face=state.get("face"))
    proposals = propose(game, Event(Kind.CREATE, sample, player=player, amount=number))
    playable(sum(each.amount for each in proposals), "tokens")
    kinds = [each.obj for each in proposals for _ in range(each.amount)]
    state |= {"token": True, "summoning_sick": True}
    tokens = [game.new_object(it.card, player, "battlefield", **state | {"face": it.face}) for it in kinds]
    return [Event(Kind.MOVE, each, player=player, destination="battlefield", result=each) for each in tokens]


def enter_as_tokens(game: State, moves: Sequence[Event]) -> list[Obj]:
    tokens = arrived(move(game, moves), "battlefield")
    announce(game, [Event(Kind.CREATE, token, player=token.owner) for token in tokens])
    return tokens


def destruction(
    game: State, victims: Sequence[Obj], cause: Obj | None = None, regenerable: bool = True
) -> list[Event]:
    """The moves that destroying these permanents comes to."""
    moves, detail = [], "regenerable" if regenerable else None
    for obj in victims:
        if obj.has("indestructible"):
            game.log("rule", "effect.indestructible", rule="keyword.indestructible", card=obj)
        elif propose(game, Event(Kind.DESTROY, obj, cause, obj.controller, detail)):
            moves.append(going(obj, "graveyard", how="destroy", cause=cause))
            if _can_regenerate(obj):
                game.log("rule", "not_done.no_regeneration", rule="regenerate.cant", card=obj)
    return moves


def _can_regenerate(obj: Obj) -> bool:
    destroying = Event(Kind.DESTROY, obj, player=obj.controller, detail="regenerable")
    return any(each.effect.on.detail == "regenerable" for each in applying(obj.game, Replace, destroying))


def counter(game: State, item: Obj, cause: Obj | None, to: str = "graveyard") -> bool:
    if not propose(game, Event(Kind.COUNTER, item, cause)):
        return False
    game.log("effect", "effect.countered", rule="counter", item=item)
    leave_stack(game, item, to, how="counter")
    announce(game, [Event(Kind.COUNTER, item, cause)])
    return True


def leave_stack(game: State, item: Obj, to: str = "graveyard", how: str | None = None) -> list[Event]:
    if isinstance(item, AbilityObj):
        game.remove([item])
        return []
    if item.cast_as and item.cast_as.notes.exiled_after:
        way, to = item.cast_as.way, "exile"
        if way and way.exiled_after and not item.is_copy:
            game.log("rule", "effect.exiled_after", rule="replacement", card=item, way=way.name)
    return move(game, [going(item, to, how=how)], quietly=to == "graveyard" or item.is_copy)


def draw(game: State, player: Player, number: int = 1) -> list[Obj]:
    """Cards are drawn one at a time (rule 121.2)."""
    drawn: list[Obj] = []
    for _ in range(playable(number, "draws")):
        for proposal in propose(game, Event(Kind.DRAW, player=player)):
            for _ in range(playable(proposal.amount, "draws")):
                drawn += _draw_one(game, player)
    return drawn


def _draw_one(game: State, player: Player) -> list[Obj]:
    if not player.library:
        player.drew_from_nothing = True
        game.log("effect", "move.draw_nothing", player)
        return []
    cards = arrived(move(game, [going(top_of(game, player, 1)[0], "hand", player)], quietly=True))
    for card in cards:
        game.log("draw", "move.draw_unknown" if card.unknown else "move.draw", player, card=card)
        announce(game, [Event(Kind.DRAW, card, player=player)])
    return cards


def shuffle(game: State, player: Player) -> None:
    cards = list(player.library)
    if len({card.card for card in cards}) > 1:
        game.random().shuffle(cards)
        for card in cards:
            card.shuffled = True
        player.library = tuple(cards)
    game.log("effect", "move.shuffle", player)
    announce(game, [Event(Kind.SHUFFLE, player=player)])


def arrange(player: Player, cards: Sequence[Obj], position: int) -> None:
    """Put cards that are in the library already at a position in it; they stay the same objects."""
    rest = [card for card in player.library if card not in cards]
    cut = len(rest) if position < 0 else position
    player.library = (*rest[:cut], *cards, *rest[cut:])
    for card in cards:
        card.shuffled = False


def can_sacrifice(obj: Obj, player: Player, cause: Obj | None = None) -> bool:
    sacrifice = going(obj, "graveyard", player, "sacrifice", cause)
    return obj.on_battlefield and obj.controller is player and not forbidding(obj.game, sacrifice)
