"""Moves a staged game on: resolutions, combat damage, later steps and other turns."""

from __future__ import annotations

from collections.abc import Callable

from judge.record import say
from judge.talk.guesses import Impossible
from judge.talk.staging.stage import Stage
from judge.talk.story import Time

MAIN_PHASES = ("precombat_main", "postcombat_main")
COMBAT = (
    "beginning_of_combat",
    "declare_attackers",
    "declare_blockers",
    "first_strike_damage",
    "combat_damage",
    "end_of_combat",
)
MOST_RESOLUTIONS = 40


class Clock:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.step_is_told = False
        """Whether the story has said that it is this very step."""
        self.turn_began = 0
        """How many events there were when the story last moved to another turn."""

    @property
    def damage_is_due(self) -> bool:
        now = self.stage.now
        attacked = any(card.attacking for player in now.players for card in player.zones["battlefield"])
        return attacked and now.step in COMBAT[: COMBAT.index("combat_damage")] and not self.stage.game.over

    def resolve_until(self, done: Callable[[], bool]) -> bool:
        for _ in range(MOST_RESOLUTIONS):
            if done():
                return True
            if not self.stage.game.stack or self.stage.game.over:
                return False
            self.stage.push({"resolve": "top"})
        return False

    def run_until(self, done: Callable[[], bool]) -> bool:
        """Through the stack, and then through combat damage."""
        if self.resolve_until(done):
            return True
        for step in ("declare_blockers", "first_strike_damage", "combat_damage"):
            if self.damage_is_due and self.stage.game.lies_ahead(step):
                self.stage.push({"go_to": step})
                if self.resolve_until(done):
                    return True
        return done()

    def resolve_all(self) -> None:
        if self.stage.game.stack and not self.stage.game.over:
            self.stage.push({"resolve": "all"})

    def finish(self) -> None:
        """To the moment when all that was told has finished."""
        self.resolve_all()
        if self.damage_is_due:
            self.stage.push({"go_to": "combat_damage"})
            self.resolve_all()

    def go(self, time: Time, player: str = "") -> None:
        """To the time that is told. `player` is whose next turn it is, if it does not say."""
        game = self.stage.game
        whose, step = time.whose, time.step
        if step == "over":
            time, step = time._replace(turn="next"), "upkeep"
        if time.turn == "next":
            self.next_turn(whose or player, step)
        elif whose and whose != game.active.name:
            self.next_turn(whose, step)
        elif step:
            self._to_step(step)
        self.step_is_told = bool(step) or (self.step_is_told and not whose and time.turn != "next")

    def next_turn(self, whose: str = "", step: str = "") -> None:
        game = self.stage.game
        order = [seat.name for seat in game.in_order()]
        if game.over or (whose and whose not in order):
            raise Impossible(say("talk.game_over"))
        step = {"": "precombat_main", "main": "precombat_main", "combat": "beginning_of_combat"}.get(
            step, step
        )
        turns = order.index(whose) or len(order) if whose else 1
        self.finish()
        self.turn_began = len(self.stage.table.events)
        self.stage.push({"go_to": {"turn": game.turn + turns, "step": "upkeep" if step == "untap" else step}})

    def _to_step(self, step: str) -> None:
        game = self.stage.game
        if step == "main":
            step = game.step if game.step in MAIN_PHASES else MAIN_PHASES[not game.lies_ahead(MAIN_PHASES[0])]
        elif step == "combat":
            step = game.step if game.step in COMBAT else "beginning_of_combat"
        if step == game.step or step in ("untap", "cleanup"):
            return
        if game.lies_ahead(step):
            self.stage.push({"go_to": step})
        elif step in ("upkeep", "draw"):
            self.next_turn(game.active.name, step)
        else:
            raise Impossible(say("referee.past", step=step, turn=game.turn, now=game.step))

    def to_main_phase(self, player: str) -> None:
        """The next one of that player's, with the stack empty."""
        game = self.stage.game
        if player != game.active.name or game.step in ("end", "cleanup"):
            self.next_turn(player)
        elif game.step not in MAIN_PHASES:
            self._to_step("main")
        self.resolve_all()
