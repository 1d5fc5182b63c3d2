"""Stages what players do. People leave out passes and resolutions; these are supplied, except where they are
the very thing that is asked about."""

from __future__ import annotations

from contextlib import suppress

from judge.kernel.errors import Undecided
from judge.record import CardName, Ruling, say
from judge.talk.draft import Data, Draft
from judge.talk.guesses import Impossible
from judge.talk.staging.clock import COMBAT, MAIN_PHASES, Clock
from judge.talk.staging.setup import is_slow
from judge.talk.staging.stage import Stage
from judge.talk.story import Ability, Act, Attacks, Blocks, Card, GoOn, Loop, Party, Play, Time

_OWN_DETAILS = ("face", "for", "life", "long_ago", "for_its_cost")
_PROTECTIVE = frozenset({"give", "pump", "prevent", "regenerate", "blink", "copy", "redirect"})
MOST_TRIES = 6


class Acting:
    def __init__(self, stage: Stage, clock: Clock) -> None:
        self.stage, self.clock = stage, clock
        self.done: list[Act] = []
        self.after_resolution = False
        """A message has just said that something resolves, and nothing else: the teller keeps the time."""
        self.turn_is_over = False
        """The active player has passed the turn."""
        self._places: dict[Play, int] = {}
        """Where in the script each play stands."""

    def take(self, act: Act) -> Ruling:
        if self.turn_is_over and not act.time.step and act.time.turn != "next":
            self.clock.next_turn()
        self.turn_is_over = False
        if isinstance(act, Play):
            ruling = self._play(act)
            self._places[act] = ruling.index
        elif isinstance(act, Loop):
            ruling = self._loop(act)
        else:
            assert isinstance(act, Attacks | Blocks)
            ruling = self._attack(act) if isinstance(act, Attacks) else self._block(act)
        self.done.append(act)
        self.after_resolution = False
        return ruling

    def _push(self, step: Data) -> Ruling:
        ruling = self.stage.push(step)
        assert ruling
        return ruling

    def _loop(self, loop: Loop) -> Ruling:
        self.clock.resolve_all()
        ruling = self.stage.repeat(self._places[loop.plays[0]], loop.times)
        assert ruling
        return ruling

    # Combat.

    def _attack(self, act: Attacks) -> Ruling:
        stage, game, time = self.stage, self.stage.game, act.time
        self.clock.go(time._replace(step=""), act.player)
        held_to_now = act.asked and self._attack_is_timed(time)
        again = game.active.name == act.player and not game.can_reach("attack") and game.due != "attack"
        extra = any("combat" in each.profile.effects for each in stage.story.cards)
        if not held_to_now and (game.active.name != act.player or (again and not act.asked and not extra)):
            self.clock.next_turn(act.player)
        self.clock.resolve_all()
        others = [seat.name for seat in game.in_order() if seat.name != act.player]
        usual = others[0] if len(others) == 1 else None
        if usual is None and any(each is None for _, each in act.pairs):
            usual = stage.guesses.pick("defender", others[:3], say("talk.whom_attacked"))
        pairs = [
            (name, stage.references(whom)[0] if whom else usual)
            for card, whom in act.pairs
            for name in stage.references(card)
        ]
        if len({whom for _, whom in pairs}) == 1:
            return self._push(
                {"player": act.player, "attack": [name for name, _ in pairs], "against": pairs[0][1]}
            )
        return self._push({"player": act.player, "attack": [{name: whom} for name, whom in pairs]})

    def _attack_is_timed(self, time: Time) -> bool:
        """Whether the story says in which turn it is made."""
        opens_told_turn = bool(self.stage.story.start.get("player")) and not self.done
        return bool(time.whose) or _is_now(time) or opens_told_turn

    def _block(self, act: Blocks) -> Ruling:
        stage = self.stage
        self.clock.resolve_all()
        attacking = [
            card.name
            for player in stage.now.players
            for card in player.zones["battlefield"]
            if card.attacking
        ]
        if not act.pairs and not attacking:
            return self._push({"player": act.player, "claim": {"turn": stage.game.turn}})
        pairs = [
            {name: stage.references(attacker)[0]}
            for blocker, attacker in act.pairs
            for name in stage.references(blocker)
        ]
        return self._push({"player": act.player, "block": pairs})

    # Spells and abilities.

    def _play(self, play: Play) -> Ruling:
        stage, time = self.stage, play.time
        if time.order != "response":
            self.clock.go(time, play.player if is_slow(play) or play.player == stage.game.active.name else "")
        respond = self._is_response(play)
        if respond:
            self._reach_what_it_answers(play)
        else:
            self._let_resolve(play)
        before = stage.draft
        ruling = self._attempt(play)
        if (
            ruling.refused
            and respond
            and stage.game.stack
            and (not play.asked or self._waits_for_trigger(play))
        ):
            ruling = self._try_later(play, before) or ruling
        if not ruling.refused:
            self._afterwards(play)
        return ruling

    def _try_later(self, play: Play, before: Draft) -> Ruling | None:
        """A response to a creature is often one to its trigger."""
        stage, refused = self.stage, self.stage.draft
        stage.back_to(before)
        for _ in range(MOST_TRIES):
            if not stage.game.stack:
                break
            stage.push({"resolve": "top"})
            waiting = stage.draft
            if not stage.game.stack and play.time.order == "response":
                break
            if not (ruling := self._attempt(play)).refused or play.asked:
                return ruling
            stage.back_to(waiting)
        stage.back_to(refused)
        return None

    def _afterwards(self, play: Play) -> None:
        if play.details.get("long_ago"):
            self.clock.resolve_all()
            self.clock.next_turn(play.player)
        elif (
            (wanted := play.details.get("for"))
            and play.power
            and not play.power.costs & {"tap", "itself"}
            and play.power.loyalty is None
        ):
            raise Impossible(say("talk.how_often", card=CardName(play.card.name), amount=wanted))

    def _needs(self, play: Play) -> list[Party]:
        """What has to be on the battlefield for it."""
        targets = [] if _aims_at_stack(play) else play.targets
        return [*targets, *play.paying, *([play.card] if play.verb != "cast" else [])]

    def _waits_for_trigger(self, play: Play) -> bool:
        if _aims_at_stack(play) and not any(isinstance(each, Ability) for each in play.targets):
            return False
        spells = [
            each
            for each in (*self._needs(play), *play.targets)
            if self.stage.waiting(each.source if isinstance(each, Ability) else each)
        ]
        cards = [
            each.source if isinstance(each, Ability) else each for each in spells if not isinstance(each, str)
        ]
        return any("enters" in power.on for card in cards for power in card.profile.of_kind("triggered"))

    def pending(self) -> Play | None:
        """The latest play that is still on the stack."""
        plays = (each for each in reversed(self.done) if isinstance(each, Play))
        return next(
            (
                each
                for each in plays
                if self.stage.waiting(each.card if each.verb == "cast" else Ability(each.card))
            ),
            None,
        )

    def _is_response(self, play: Play) -> bool:
        pending = self.pending()
        if _has_to_respond(play):
            return _aims_at_stack(play) or not (pending and pending.done)
        if not self.stage.game.stack or _comes_later(play.time, pending):
            return False
        if self._holds_priority(play, pending):
            return True
        if pending is None:
            return play.time.order == "now"
        return not self._builds_on(play, pending) and self._answers(play, pending)

    def _holds_priority(self, play: Play, pending: Play | None) -> bool:
        last = self.done[-1] if self.done else None
        held = isinstance(last, Play) and last.details.get("hold")
        return bool(held or (pending and play.details.get("hold")))

    def _builds_on(self, play: Play, pending: Play) -> bool:
        """Whether it takes for granted that what is pending has resolved."""
        needed = self._needs(play)
        equipped = pending.past and not play.past and pending.power and pending.power.name == "equip"
        needs_permanent = pending.verb == "cast" and pending.card in needed
        needs_token = any(isinstance(each, Card) and each.made for each in needed)
        landed = pending.past and pending.verb == "cast" and "Aura" in pending.card.kinds and play.asked
        return pending.done or landed or bool(equipped) or needs_permanent or needs_token

    def _answers(self, play: Play, pending: Play) -> bool:
        """Whether it is done with that on the stack, when the story does not say."""
        guesses, order, needed = self.stage.guesses, play.time.order, self._needs(play)
        related = bool({*pending.targets} & {*needed, play.card}) or pending.card in needed
        if is_slow(play):
            threatened = related and any(isinstance(each, Card) for each in pending.targets)
            return play.asked and pending.player != play.player and (order == "now" or threatened)
        place, ask = len(self.done), say("talk.resolved_first", card=CardName(pending.card.name))
        if pending.player == play.player:
            return play.live and guesses.pick(("kept", place), [False, True], ask)
        if pending.verb == "cast" and not pending.card.is_spell and not related:
            return False
        protects = bool(play.power and play.power.effects & _PROTECTIVE) and not pending.card.profile.boon
        follows_on = order != "then" and (related or not play.asked)
        sure = order == "now" or follows_on or protects
        likely = sure or order != "then"
        return guesses.pick(("response", place), [likely, not likely], None if sure else ask)

    def _reach_what_it_answers(self, play: Play) -> None:
        stage, before = self.stage, self.stage.draft
        awaited = next((each for each in (play.time.to, *play.targets) if isinstance(each, Ability)), None)
        if awaited and not self.clock.run_until(lambda: bool(stage.waiting(awaited))):
            stage.back_to(before)

    def _let_resolve(self, play: Play) -> None:
        game, time = self.stage.game, play.time
        self.clock.resolve_all()
        if self._comes_after_damage(play):
            self.clock.finish()
        in_own_main_phase = game.active.name == play.player and game.step in MAIN_PHASES
        if not is_slow(play) or in_own_main_phase or time.step or time.whose:
            return
        held = self._is_held_to_now(play) if play.asked else self._opens_other_turn(play)
        if not held and not self._has_flash(play):
            self.clock.to_main_phase(play.player)

    def _comes_after_damage(self, play: Play) -> bool:
        afterwards = self.clock.damage_is_due and play.time.order == "after" and not play.time.step
        if not afterwards or (play.asked and not is_slow(play)):
            return False
        return self.stage.guesses.pick(("damage", len(self.done)), [True, False], say("talk.before_damage"))

    def _opens_other_turn(self, play: Play) -> bool:
        """ "It's his turn. I cast Wrath of God" leaves no room for a change of turn."""
        at_once = not self.done and play.time.order not in ("after", "then") and play.time.turn != "next"
        return at_once and self._is_in_other_turn(play)

    def _is_in_other_turn(self, play: Play) -> bool:
        story = self.stage.story
        turn_is_told = story.start.get("player") or any(
            isinstance(each, GoOn) and each.time.whose for each in story.beats
        )
        return bool(turn_is_told) and self.stage.game.active.name != play.player

    def _is_held_to_now(self, play: Play) -> bool:
        """Whether waiting for a main phase would change what the story says."""
        in_combat = self.stage.game.step in COMBAT and play.time.order not in ("after", "then")
        return _is_now(play.time) or in_combat or self.clock.step_is_told or self._is_in_other_turn(play)

    def _has_flash(self, play: Play) -> bool:
        """Whether something in the story lets it be done now, as the story goes."""
        if not any("flash" in each.profile.effects for each in self.stage.story.cards):
            return False
        before = self.stage.draft
        legal = not self._attempt(play).refused
        self.stage.back_to(before)
        return legal

    def _attempt(self, play: Play) -> Ruling:
        stage, card = self.stage, play.card
        name = play.details.get("face") or (
            card.name if card.supplied and not stage.keys(card) else stage.references(card)[0]
        )
        step: Data = {"player": play.player, play.verb: name}
        for key, parties in (("targets", play.targets), ("paying", play.paying)):
            if names := [name for each in parties for name in stage.references(each)]:
                step[key] = names
        step |= {key: value for key, value in play.details.items() if key not in _OWN_DETAILS}
        if "life" in play.details and card.profile.phyrexian:
            step["pay_life"] = play.details["life"]
        if card.supplied and not stage.keys(card):
            step["assumed"] = True
        step |= self._timing(play)
        ruling = self._for_color(step, play) if play.color else self._push(step)
        if not ruling.refused:
            stage.bind(card)
        return ruling

    def _for_color(self, step: Data, play: Play) -> Ruling:
        """With that colour chosen, if the game offers it."""
        stage, before = self.stage, self.stage.draft
        for questions in (2, 1):  # It may ask which ability, and then which mana.
            with suppress(Undecided):
                ruling = stage.push(step, *[{"player": play.player, "choose": play.color}] * questions)
                if ruling and not any(stage.table.stepper.referee.answers.left_over()):
                    return ruling
            stage.back_to(before)
        return self._push(step)

    def _may_be_asked_about(self) -> bool:
        question = self.stage.story.question
        return question is None or question.query is None

    def _timing(self, play: Play) -> Data:
        game, time = self.stage.game, play.time
        last = self.done[-1] if self.done else None
        if time.step in ("untap", "cleanup"):
            return {"at": time.step}
        if time.order == "object" and last:
            return {
                "before": last.card.name
                if isinstance(last, Play)
                else "attack"
                if isinstance(last, Attacks)
                else "block"
            }
        if game.stack or game.just_declared or (game.priority and game.priority.name == play.player):
            return {}
        own = play.asked and last is not None and last.player == play.player
        strict = (
            time.order == "response"
            or (
                time.order == "at_once"
                and not own
                and (play.asked or play.live or self._may_be_asked_about())
            )
            or (self.after_resolution and (play.asked or play.live) and not (time.whose or time.step or own))
        )
        return {} if strict else {"at": game.step}


def _is_now(time: Time) -> bool:
    return time.order in ("now", "at_once") or time.turn == "this"


def _aims_at_stack(play: Play) -> bool:
    return play.power is not None and any(each.zone == "stack" for each in play.power.aims)


def _has_to_respond(play: Play) -> bool:
    mode_is_open = bool(play.power and play.power.modes) and not play.targets
    return play.time.order in ("response", "object") or (_aims_at_stack(play) and not mode_is_open)


def _comes_later(time: Time, pending: Play | None) -> bool:
    return bool(time.step or (time.whose and pending is None)) or time.order in ("after", "at_once")
