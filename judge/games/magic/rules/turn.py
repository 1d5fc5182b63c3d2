"""The steps of a turn and their turn-based actions (rules 500 to 514)."""

from __future__ import annotations

from judge.games.magic.model.continuous import MaximumHandSize
from judge.games.magic.model.events import Kind
from judge.games.magic.model.mana_making import KeepsMana
from judge.games.magic.rules import unread
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.actions.permanents import remove_from_combat, set_tapped
from judge.games.magic.rules.casting import bulk
from judge.games.magic.rules.casting.mana import empty_pool
from judge.games.magic.rules.combat import damage
from judge.games.magic.rules.effects.untapping import before_untapping
from judge.games.magic.rules.evaluate import matches, recall, value
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import active, forbidding
from judge.games.magic.rules.objects import Mana, Obj, Player
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.replacement import propose
from judge.games.magic.rules.state import InForce, State
from judge.games.magic.rules.triggers import announce
from judge.games.magic.vocabulary import COMBAT, STEPS
from judge.kernel.questions import Question
from judge.kernel.trail import Trail
from judge.record import say

RULES = Rules()
HAND_SIZE = 7


@RULES.set_up.append
def _note_combat_so_far(game: State) -> None:
    """A scenario that starts later in the turn has had these steps of its first combat (rule 506.7d)."""
    past = (step for step in COMBAT if STEPS.index(step) < STEPS.index(game.step))
    if steps := tuple(Event(Kind.STEP, player=game.active, detail=step) for step in past):
        game.history += steps


def begin_turn(game: State) -> None:
    game.last_turn, game.last_active = game.history, game.active
    before = game.regular_turn or game.active
    while (player := _next_turn(game)).turns_to_skip:
        player.turns_to_skip -= 1
        game.log("rule", "instruction.skips_turn", player, rule="turn.skip")
    game.history, game.uses = Trail(), {}
    game.end_effects(lambda effect: effect.until == "your next turn" and _is_theirs(game, effect))
    if not game.this_extra_turn:
        _end_what_outlived(game, before)
    for obj in game.permanents(player):
        if obj.summoning_sick:
            obj.summoning_sick = False
    for plane in (obj for obj in game.watchful if obj.is_a("Plane")):
        plane.default_controller = player  # 901.6


def _end_what_outlived(game: State, before: Player) -> None:
    """What lasts until the turn of a player who has left ends when that would have begun (rule 800.4m)."""
    start = game.seats.index(before) + 1
    seats = game.seats[start:] + game.seats[:start]
    gone = [seat for seat in seats[: seats.index(game.active)] if seat.lost]
    game.passed_over |= set(gone)
    game.end_effects(
        lambda effect: effect.until.endswith("your next turn") and effect.context.controller in gone
    )


def _next_turn(game: State) -> Player:
    regular = game.regular_turn or game.active
    extra = [(player, stamp) for player, stamp in game.extra_turns if not player.lost]
    game.extra_turns, game.regular_turn = tuple(extra[1:]), regular if extra else None
    game.active, game.this_extra_turn = extra[0] if extra else (game.after(regular), None)
    return game.active


def skip_to_cleanup(game: State) -> None:
    """The rest of ending the turn, once the stack is exiled (rules 724.1c, 724.1d)."""
    game.ending_turn = False
    while not game.over and game.check_state():
        pass
    for player in game.seats:
        player.kept_mana = tuple(each for each in player.kept_mana if each[1] == "turn")
    end_step(game)
    _end_combat(game)
    game.agenda = ("cleanup",)
    game.advance()


def _is_theirs(game: State, effect: InForce) -> bool:
    return effect.context.controller is game.active


def skips(game: State, step: str) -> bool:
    if step in ("declare_blockers", "first_strike_damage", "combat_damage") and not game.attack_happened:
        return True  # 508.8
    if step == "first_strike_damage":
        return not damage.first_strikers(game)
    if step == "draw" and game.turn == game.first_turn and len(game.seats) == 2:
        game.log("rule", "turn.no_first_draw", game.active, rule="turn.first_draw")
        return True
    return not propose(game, Event(Kind.STEP, player=game.active, detail=step))


def begin_step(game: State) -> bool:
    step = game.step
    unread.check(game)
    for its_step, action in game.ruleset.turn_based_actions:
        if its_step == step:
            action(game)
    if step == "upkeep":
        game.active.upkeeps = (*game.active.upkeeps[-1:], game.tick())
    if step == "end":
        game.end_effects(lambda effect: effect.until == "your next end step" and _is_theirs(game, effect))
    if step == "untap":
        _untap(game)
        return False
    if step == "cleanup":
        return _cleanup(game)
    announce(game, [Event(Kind.STEP, player=game.active, detail=step)])
    if step == "draw" and not game.active.lost:  # 800.4j
        game.log("turn_action", "turn.draw", game.active, rule="turn.draw")
        zones.draw(game, game.active)
    elif step == "declare_attackers":
        game.due = "attack"
    elif step == "declare_blockers":
        game.due, game.undeclared = "block", tuple(game.opponents(game.active))
    elif step in ("first_strike_damage", "combat_damage"):
        damage.deal_combat_damage(game)
    return True


def end_step(game: State) -> None:
    for player in game.seats:
        if player.pool:
            _lose_mana(game, player)
    if game.step == "end_of_combat":
        _end_combat(game)


def _lose_mana(game: State, player: Player) -> None:
    lasting = {"turn": game.step != "cleanup", "combat": game.step in COMBAT[:-1]}
    player.kept_mana = tuple((mana, until) for mana, until in player.kept_mana if lasting[until])
    letters = [
        each.effect.letter
        for each in active(game, KeepsMana)
        if player in recall(each.effect.players, each.context)
    ]

    def stays(mana: Mana) -> bool:
        return None in letters or mana.color in letters or any(mana is each for each, _ in player.kept_mana)

    runs = bulk.runs_of(player.pool)
    kept = bulk.pool_of(run for run in runs if stays(run[0]))
    player.pool = bulk.pool_of(run for run in runs if not stays(run[0]))
    empty_pool(game, player, "turn.mana_empties", rule="mana.empties")
    player.pool += kept


def _end_combat(game: State) -> None:
    game.end_effects(lambda effect: effect.until == "combat")
    for obj in game.battlefield:
        remove_from_combat(obj)
    game.attack_happened, game.struck_first = False, frozenset()


def _untap(game: State) -> None:
    player = game.active
    before_untapping(game)
    untapping: list[Obj] = []
    for obj in game.permanents(player):
        held = obj.tapped and forbidding(game, _untapping(obj))
        if held:
            game.log("turn_action", "turn.stays_tapped", card=obj, source=held.source)
        elif obj.tapped:
            untapping.append(obj)
    if untapping:
        game.log("turn_action", "turn.untap", player, rule="turn.untap", cards=untapping)
    set_tapped(game, untapping, False, "untap step")
    game.end_effects(lambda effect: effect.until == "next untap step" and _had_its_untap_step(game, effect))
    game.log("quiet", "turn.no_priority_in_untap", rule="quiet.untap")


def _untapping(obj: Obj) -> Event:
    return Event(Kind.UNTAP, obj, player=obj.controller, detail="untap step")


def _had_its_untap_step(game: State, effect: InForce) -> bool:
    events = map(_untapping, game.permanents(game.active))
    on = getattr(effect.effect, "on", None)
    return on is not None and any(matches(on, event, effect.context) for event in events)


def _maximum_hand_size(game: State, player: Player) -> int | None:
    """The effects on it apply in timestamp order (rule 613.11)."""
    most: int | None = HAND_SIZE
    for each in sorted(active(game, MaximumHandSize), key=lambda each: each.timestamp):
        size = None if each.effect.size is None else value(each.effect.size, each.context)
        if player in recall(each.effect.player, each.context):
            most = (None if most is None else most + (size or 0)) if each.effect.relative else size
    return None if most is None else max(0, most)


def _cleanup(game: State) -> bool:
    """True if something happened that gives players priority, and then another cleanup step (rule 514.3a)."""
    player = game.active
    announce(game, [Event(Kind.STEP, player=player, detail="cleanup")])
    most = _maximum_hand_size(game, player)
    excess = 0 if most is None or player.lost else len(player.hand) - most
    limits = (
        each for each in active(game, MaximumHandSize) if player in recall(each.effect.player, each.context)
    )
    sources = list(dict.fromkeys(each.source for each in limits))
    if sources and excess <= 0 and len(player.hand) > HAND_SIZE and not player.lost:
        game.log("rule", "remark.keeps_hand", player, "hand.maximum", count=len(player.hand), sources=sources)
    if excess > 0:
        game.log("turn_action", "turn.hand_size", player, "turn.discard", count=len(player.hand), most=most)
        if sources:
            game.log("rule", "remark.hand_size", rule="hand.maximum", sources=sources)
        question = Question(player, None, say("choice.things", verb="discard", count=excess), "turn.discard")
        cards = game.chooser.pick(question, player.hand, excess, excess)
        zones.move(game, [zones.going(card, "graveyard", player, "discard") for card in cards])
    everything = (*game.battlefield, *game.phased_out)
    damaged = [obj for obj in everything if obj.damage]
    for obj in damaged:
        obj.damage = 0
    game.ignoring = frozenset()
    if game.end_effects(lambda effect: _ends_with_turn(game, effect)) or damaged:
        game.log("turn_action", "turn.wears_off", rule="turn.wear_off")
    if not game.settle():
        game.log("quiet", "turn.no_priority_in_cleanup", rule="quiet.cleanup")
        return False
    game.log("rule", "turn.another_cleanup", rule="turn.another_cleanup")
    game.agenda = ("cleanup", *game.agenda)
    return True


def _ends_with_turn(game: State, effect: InForce) -> bool:
    if effect.until == "end of your next turn":
        return effect.created_in < game.turn and _is_theirs(game, effect)
    return effect.until in ("turn", "combat")
