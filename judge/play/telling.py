"""Fills in what the teller of a step leaves unsaid: when it was, and what had resolved by then."""

from __future__ import annotations

import re
from collections.abc import Iterator

from msgspec.structs import replace

from judge.kernel.errors import Invalid
from judge.names import fold
from judge.play import outlook, placing
from judge.play.adding import Adding, Heard, lacks_a_target
from judge.play.position import Position
from judge.record import CardName, Message, say
from judge.scenario.data import Described, to_pairs
from judge.scenario.mentions import Mention, mentions
from judge.scenario.model import Act, GoTo, Manual, Propose, Resolve, Step
from judge.talk.draft import Data, Draft, Line
from judge.talk.sentences.scope import Scope, strings

_AT_ONCE = re.compile(r"(?i)respon|r[ée]pon|answer|holding|keeping|before|avant|while|on the stack|priorit")
_TRIGGER = re.compile(r"(?i)\btrigger\b|déclenchement")
_BY_HAND = re.compile(r"(?i)by hand|manually|à la main|set ")
MOST_UNSAID = 6
"""How many resolutions may go without saying."""


class Telling(Adding):
    def told(self, scope: Scope, said: Data, text: str) -> Heard:
        """A step that came as a sentence."""
        self._refuse_echo(said, text)
        said = self._timed(dict(said))
        if (zone := scope.guide.aims_later(scope.parts(said.get("cast", ""))[1])) and "targets" in said:
            return self._with_trigger_targets(scope, said, text, zone)
        if _TRIGGER.search(text) and not said.keys() & {"missed", "claim"}:
            self._reach_trigger(scope)
        plays_on = "claim" in said and outlook.OUTCOME.search(text) and outlook.is_under_way(self.table)
        line = Line(to_pairs(said, 0), text)
        heard = self.step(scope, line)
        if plays_on:
            head, lines = heard.draft
            earlier = outlook.finished(self.table, self.table.show(Draft(head, lines[:-1])))
            draft = self.table.show(Draft(head, (*earlier.lines, lines[-1])))
            heard = Heard(draft, [*heard.assumed, say("play.played_out")], draft.lines[-1].step)
        elif not _AT_ONCE.search(text):
            heard = self._in_the_next_turn(self._after_the_stack(heard, line), line)
        heard = self._with_descriptions(heard, said)
        return heard._replace(remarks=tuple(self._hints(heard.step)))

    def _with_trigger_targets(self, scope: Scope, said: Data, text: str, zone: str) -> Heard:
        """ "Casts it targeting" names what the permanent's trigger will target."""
        player, targets = said["player"], said.pop("targets")
        cast = self.told(scope, said, text)
        if self.table.stepper.stuck:
            rest = ", ".join(targets)
            return cast._replace(remarks=(say("play.rest_left_out", text=rest),), left_out=rest)
        scope = self.table.scope()
        position, assumed = Position(self.table, scope, cast.draft.head), []
        likely = player if zone == "graveyard" else next(each for each in scope.players if each != player)
        for whose, name in map(scope.parts, targets):
            if name not in scope.players and not placing.held(
                self.table, Mention(name, whose or "", bool(whose)), None
            ):
                position.state({"player": whose or likely, "has": [[name, zone]]})
                assumed.append(
                    say("play.guessed_card", player=whose or likely, card=CardName(name), zone=zone)
                )
        answer = {"player": player, "choose": targets, "for": said["cast"]}
        draft = self.table.show(Draft(position.head, cast.draft.lines).then(answer))
        return cast._replace(draft=draft, assumed=[*cast.assumed, *assumed, say("play.for_trigger")])

    def _reach_trigger(self, scope: Scope) -> None:
        """To speak of the trigger of a permanent that is still a spell is to say that it has resolved."""
        now = self.table.snapshot()
        spells = [card.name for player in now.players for card in player.zones.get("stack", ())]
        no_trigger = now.stack and len(now.stack) == len(spells) and not self.table.question
        if no_trigger and scope.guide.zone(now.stack[0].name) == "battlefield":
            self.draft = self.table.show(self.draft.then({"resolve": "top"}))

    def _timed(self, said: Data) -> Data:
        """Heed "On Bob's turn". The first action of a call comes when its player has priority."""
        game, head = self.table.game, self.draft.head
        if whose := said.pop("turn_of", None):
            if not self._begun():
                self.draft = Draft(replace(head, start=head.start | {"player": whose}), self.draft.lines)
            elif whose != game.active.name:
                said.setdefault("at", {"player": whose, "step": game.vocabulary.default_step})
        active = self.draft.head.start.get("player")
        verb = next((game.vocabulary.verbs[key] for key in said if key in game.vocabulary.verbs), None)
        opens = verb and not verb.step and not self._begun() and not said.keys() & {"at", "before"}
        if opens and active not in (None, said["player"]) and not game.stack and game.priority:
            said["at"] = game.step
        return said

    def _with_descriptions(self, heard: Heard, said: Data) -> Heard:
        described = [each for each in strings(said) if isinstance(each, Described)]
        if not described:
            return heard
        position = Position(self.table, self.table.scope(), heard.draft.head)
        for reference in described:
            own = reference not in strings([said.get(key) for key in ("targets", "against", "block")])
            position.describe(reference, said.get("player") if own else None)
        draft = self.table.show(Draft(position.head, heard.draft.lines))
        return heard._replace(draft=draft, assumed=heard.assumed + position.assumed)

    def _hints(self, step: Step | None) -> Iterator[Message]:
        """For an action that may be illegal only for what was left untold."""
        game, ruling = self.table.game, self.table.rulings().get(step.index) if step else None
        if not isinstance(step, Act) or not ruling or ruling.verdict != "illegal" or step.before:
            return
        if lacks_a_target(ruling) and "targets" not in step.action.details:
            yield say("play.name_a_target")
        elif (
            game.priority
            and not game.stack
            and {"117.1a", "117.1b"} & set(ruling.rules)
            and game.priority.name != step.action.player
        ):
            yield say("play.if_passed", player=game.priority)

    def _after_the_stack(self, heard: Heard, line: Line) -> Heard:
        """Players do not say that their own spell resolved before they went on, nor one that they aim at."""
        table, step, (head, lines) = self.table, heard.step, heard.draft
        ruling = table.rulings().get(step.index) if step else None
        if not isinstance(step, Act) or not ruling or ruling.verdict != "illegal" or step.at or step.before:
            return heard
        stack = table.snapshot().stack
        named = {fold(each.name) for each in mentions(step, list(head.players))}
        named -= set() if step.action.verb == "activate" else {fold(step.action.subject)}
        aimed = stack and named & stack[0].references and table.scope().guide.zone(stack[0].name) != "hand"
        again = stack and "using" in step.action.details and fold(step.action.subject) in stack[0].references
        aimed = aimed or again
        if not stack or not (aimed or stack[0].controller == step.action.player):
            return heard
        earlier = self.draft
        items: list[object] = []
        while len(items) < MOST_UNSAID:
            earlier = table.show(earlier)
            if table.stepper.stuck or not table.game.stack:
                break
            items.append(table.snapshot().stack[0].label)
            earlier = table.show(earlier.then({"resolve": "top"}))
            if table.stepper.stuck:  # The line waits, and is ruled on after the answer.
                later = heard._replace(draft=table.show(Draft(head, (*earlier.lines, lines[-1]))))
            else:
                later = Adding(table, earlier).step(table.scope(), line)
            ruling = table.rulings().get(len(earlier.lines))
            if table.stepper.stuck or aimed or (ruling and ruling.verdict == "legal"):
                return later._replace(assumed=[*later.assumed, say("play.resolved_first", items=items)])
        return heard._replace(draft=table.show(heard.draft))

    def _in_the_next_turn(self, heard: Heard, line: Line) -> Heard:
        """After "Ann passes the turn", what Bob cannot do in that end step is for Bob's own main phase."""
        table, step, earlier = self.table, heard.step, self.draft.lines[-1].step if self.draft.lines else None
        if not isinstance(earlier, Propose) or earlier.shortcut != "end_turn" or not isinstance(step, Act):
            return heard
        ruling, player = table.rulings().get(step.index), step.action.player
        declares = table.game.vocabulary.verbs[step.action.verb].step
        if not ruling or ruling.verdict != "illegal" or step.at or declares or player == earlier.player:
            return heard
        main = table.game.vocabulary.default_step
        draft = table.show(self.draft.then({"go_to": {"player": player, "step": main}}))
        later = None if table.stepper.stuck else Adding(table, draft).step(table.scope(), line)
        if later and (ruling := table.rulings().get(len(draft.lines))) and ruling.verdict == "legal":
            return later._replace(assumed=[*later.assumed, say("play.own_turn", player=player, step=main)])
        return heard._replace(draft=table.show(heard.draft))

    def _refuse_echo(self, said: Data, text: str) -> None:
        """ "Ann gains 3 life", after a spell that gains it, would count twice as a manual step."""
        game, steps = self.table.game, [line.step for line in self.draft.lines]
        manual = said.keys() & game.vocabulary.manual.keys() and "by_hand" not in said
        narrated = "player" in said or re.search(r"(?i)\b(goes|gets|va|reçoit)\b", text)
        if (
            not manual
            or not narrated
            or _BY_HAND.match(text)
            or any(isinstance(each, Manual) for each in steps)
        ):
            return
        if (steps and isinstance(steps[-1], Resolve | GoTo)) or outlook.is_under_way(self.table):
            raise Invalid(say("play.echo"), fix=say("play.fix_echo", text=text))
