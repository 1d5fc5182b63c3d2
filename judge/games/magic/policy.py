"""Tournament policy: the Infraction Procedure Guide of September 2024, and tournament rule 4.3."""

from __future__ import annotations

from judge.games.magic.model.abilities import Triggered
from judge.games.magic.model.base import Effect, every, has
from judge.games.magic.model.continuous import Control, While
from judge.games.magic.model.effects import Move, Sacrifice
from judge.games.magic.model.filters import OPPONENT
from judge.games.magic.model.flow import Apply, Do, ForEach, If, Later, May, Modal, Note, Seq, SetX, steps_of
from judge.games.magic.model.refs import ITSELF, Target
from judge.games.magic.rules.objects import AbilityObj, Obj
from judge.games.magic.rules.state import State
from judge.games.magic.vocabulary import COMBAT
from judge.kernel.incidents import Deadline, IllegalAction, Incident, MissedTrigger, OutOfOrder
from judge.kernel.things import Seat
from judge.record import Advice, Message, say

SECTIONS = {
    "missed_trigger": "IPG 2.1",
    "game_rule_violation": "IPG 2.5",
    "failure_to_maintain_game_state": "IPG 2.6",
    "out_of_order_sequencing": "MTR 4.3",
}
_PHASES = (("untap", "upkeep", "draw"), ("precombat_main",), COMBAT, ("postcombat_main",), ("end", "cleanup"))
_UNSEEN = (Apply, While, Seq, If, May, ForEach, Do, SetX, Note)
"""Instructions that move nothing on the table: continuous effects, and those that only arrange others."""


def deadline(trigger: Obj) -> Deadline:
    assert isinstance(trigger, AbilityObj)
    effect, inherited = trigger.ability.effect, trigger.context.inherited_slots
    targets = (each for each in every(effect, Target) if each.slot not in inherited)
    if has(effect, Modal) or any(each.filter != OPPONENT for each in targets):
        return "choices"
    if all(isinstance(each, Later) for each in steps_of(effect)) and has(effect, Later):
        return "automatic"
    lasting = has(effect, Apply) and all(isinstance(each, _UNSEEN) for each in every(effect, Effect))
    return "unseen" if lasting and not has(effect, Control) else "visible"


def advise(game: State, incident: Incident) -> tuple[Advice, ...]:
    def advice(player: Seat, infraction: str, remedy: Message) -> Advice:
        penalty = say(f"infraction.penalty_{infraction}") if game.rel == "competitive" else None
        facts = {"player": player.name, "infraction": infraction, "section": SECTIONS[infraction]}
        return Advice(**facts, remedy=remedy, rel=game.rel, penalty=penalty)

    match incident:
        case MissedTrigger():
            remedy = say(f"infraction.trigger_{_trigger_remedy(game, incident)}", player=incident.player)
            return (advice(incident.player, "missed_trigger", remedy),)
        case OutOfOrder(player, order):
            return (advice(player, "out_of_order_sequencing", say("infraction.reorder", order=order)),)
        case IllegalAction(player, went_on):
            remedy = say("infraction.full_backup" if went_on else "infraction.simple_backup")
            watching = game.opponents(game.seat(player.name)) if went_on else []
            kept_quiet = say("infraction.kept_quiet")
            others = (advice(each, "failure_to_maintain_game_state", kept_quiet) for each in watching)
            return (advice(player, "game_rule_violation", remedy), *others)


def _trigger_remedy(game: State, missed: MissedTrigger) -> str:
    item = missed.trigger
    if not isinstance(item, AbilityObj) or not isinstance(item.ability, Triggered):
        return "unknown"
    # The deadline is the start of the current phase, one turn ago.
    late = (missed.turn, _phase(missed.step)) < (game.turn - 1, _phase(game.step))
    age = "late" if late else "in_time"
    if item.delayed and has(item.ability.effect, Move, Sacrifice):
        return f"delayed_{age}"
    enters = any(on.destination == "battlefield" and on.subject == ITSELF for on in item.ability.on)
    return f"aura_{age}" if enters and item.source.is_a("Aura") else age


def _phase(step: str) -> int:
    return next(place for place, steps in enumerate(_PHASES) if step in steps)
