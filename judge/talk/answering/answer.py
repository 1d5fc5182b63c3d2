"""Puts a story's question to its staged game."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from judge.kernel.errors import Undecided
from judge.record import CardName, Event, Message, Ruling, say
from judge.talk.answering.causes import causes, names_any
from judge.talk.answering.explaining import Grounds, explain, folded_names, lost_abilities, rules_of
from judge.talk.answering.naming import Naming
from judge.talk.directing import Director
from judge.talk.guesses import Impossible, NotFollowed
from judge.talk.measuring import find, verdict
from judge.talk.measuring.ledger import Finding, Ledger
from judge.talk.staging.budget import TooLong
from judge.talk.story import Ability, Act, Asked, Card, Party, Play, Query, Sort, Told

_OF_THE_LAST_ACTION = ("cost", "first")
_OF_THE_POSITION = ("size", "traits", "total", "count", "zone", "control")
_MISHEARD = (
    "cast.no_abilities", "cast.nowhere", "combat.named_twice", "combat.not_controlled", "cost.not_needed",
    "target.itself", "target.none_wanted",
)  # fmt: skip
"""Nobody asks whether such a thing is legal, so the action is not the one that was meant."""


class Answer(NamedTuple):
    value: bool | int | str | None
    text: tuple[Message, ...]
    rules: tuple[str, ...]
    upshot: Hashable
    """What has to be the same for two readings to give one answer."""


class Answering:
    def __init__(self, director: Director) -> None:
        self.director, self.stage, self.clock = director, director.stage, director.clock
        self.question = director.story.question or Asked(kind="what")

    def answer(self) -> Answer:
        answer, naming = self._answer(), Naming(self.stage)
        return answer._replace(text=tuple(map(naming.message, answer.text)))

    def _answer(self) -> Answer:
        question = self.question
        self.director.play()
        if self.director.asked and question.kind != "must":
            return self._in_dispute(self._legality())
        if question.kind == "must":
            raise NotFollowed
        if question.kind == "priority":
            return self._priority()
        self.director.leave_the_past()
        self._move_on()
        self.director.check_hints()
        if question.query is None:
            return self._what_happens()
        return self._in_dispute(self._measured(question.query))

    def _priority(self) -> Answer:
        """At the moment where the story stops."""
        holder = self.stage.now.priority
        given = next((each for each in reversed(self.stage.table.events) if each.kind == "priority"), None)
        if holder is None or given is None:
            raise NotFollowed
        self._finish_anyhow()
        return Answer(holder, (say("answer.value", value=holder), given.message), tuple(given.rules), holder)

    def _move_on(self) -> None:
        time, query = self.question.time, self.question.query
        self.clock.finish()
        if self.director.acting.turn_is_over and not (time.turn or time.step or time.whose):
            self.clock.next_turn(step="upkeep")
        if time.turn == "next" or time.whose or (time.step and not self._is_past(time.step)):
            cards = [each for each in (query.subjects if query else ()) if isinstance(each, Card)]
            self.clock.go(
                time,
                cards[0].controller if cards and query and query.measure in ("turns", "triggers") else "",
            )
            self.clock.finish()

    def _is_past(self, step: str) -> bool:
        return step not in ("over", "upkeep", "draw") and not self.stage.game.lies_ahead(step)

    # Whether it is legal.

    def _legality(self) -> Answer:
        question, rulings = self.question, self.director.asked
        refused = next((each for each in rulings if each.refused), None)
        if refused:
            because = self._why_refused(refused)
            if len(because) == 1 and self._is_misheard(because[0]):
                raise Impossible(
                    say("talk.illegal_step", attempt=refused.attempt, reason=because[0]), refused.rules
                )
            self._finish_anyhow()
            moments = [each.message for each in (refused.later or refused.earlier,) if each]
            value = None if question.kind in ("when", "why") else question.negated
            return Answer(value, (*_yes_or_no(value), *because, *moments), refused.rules, False)
        self._require_own_mana_ability()
        allowed = [say("answer.legal", attempt=each.attempt) for each in rulings]
        query = question.query or self._purpose()
        if query is None or question.kind in ("when", "why"):
            events = self.stage.table.events[self.director.first_asked :]
            notes = causes(events, (), "legal")
            self._finish_anyhow()
            value = None if question.kind in ("when", "why") else not question.negated
            return Answer(
                value,
                (*_yes_or_no(value), *allowed, *(each.message for each in notes)),
                rules_of(notes),
                True,
            )
        self.clock.finish()
        answer = self._measured(query)
        if answer.value is question.negated and question.by_name and query.measure != "mana":
            raise Impossible(say("talk.legal_but", found=say("word.sentences", parts=answer.text[1:])))
        return answer._replace(text=(answer.text[0], *allowed, *answer.text[1:]))

    def _is_misheard(self, reason: Message) -> bool:
        """A card that the story has taken off the battlefield can be asked about all the same."""
        gone = [
            each for each in self.director.story.cards if each.zone == "battlefield" != self.stage.zone(each)
        ]
        replayed = reason.key.startswith(("cast.", "special.")) and reason.values.get("zone") == "battlefield"
        return (
            (reason.key in _MISHEARD or replayed)
            and not self.question.claimant
            and not names_any(reason, folded_names(gone))
        )

    def _why_refused(self, ruling: Ruling) -> list[Message]:
        """With what took the ability away, if that is the reason."""
        reason = _without_stage(ruling.reason)
        if reason.key not in ("cast.lost_ability", "cast.no_abilities"):
            return [reason]
        cards = [each for each in self.director.story.cards if names_any(reason, folded_names([each]))]
        return [reason, *lost_abilities(self.stage, cards).text]

    def _require_own_mana_ability(self) -> None:
        """To the engine one mana ability is as good as another, but the lost one may be meant."""
        for play in self.director.acting.done:
            if not (isinstance(play, Play) and play.asked and play.power and "mana" in play.power.effects):
                continue
            lost = lost_abilities(self.stage, [play.card], "ability").text
            if lost and play.verb == "activate" and not play.color:
                raise Impossible(say("answer.other_ability", lost=lost, card=CardName(play.card.name)))

    def _purpose(self) -> Query | None:
        """What "does that work?" asks, beyond whether it is legal."""
        play = next((each for each in reversed(self.director.acting.done) if each.asked), None)
        if self.question.kind != "works" or not isinstance(play, Play):
            return None
        threats = [
            each
            for each in self.director.acting.done
            if isinstance(each, Play) and each.player != play.player and each.card.profile.boon is False
        ]
        if threats and play.time.order == "response" and not (play.power and "counter" in play.power.effects):
            raise Impossible(say("talk.what_effect", card=CardName(play.card.name)))
        return Query(measure="works", subjects=[play.card if play.verb == "cast" else Ability(play.card)])

    def _finish_anyhow(self) -> None:
        """The answer is settled, so it does not matter how the rest goes, or whether the judge can tell."""
        self.director.chooser.indifferent = True
        before = self.stage.draft
        try:
            self.clock.finish()
        except (Undecided, Impossible):
            self.stage.back_to(before)

    def _in_dispute(self, answer: Answer) -> Answer:
        question = self.question
        if not question.claimant:
            return answer
        right = question.claimant if answer.value else question.rival
        head = say("answer.is_right", who=right) if right else say("answer.is_wrong", who=question.claimant)
        first = (head,) if question.rival else (answer.text[0], head)
        return answer._replace(
            value=right if question.rival else answer.value, text=(*first, *answer.text[1:])
        )

    # What comes of it.

    def _measured(self, query: Query) -> Answer:
        question, director = self.question, self.director
        beats = director.story.beats
        acts = [at for at, each in enumerate(beats) if isinstance(each, Act)]
        earlier = beats[: acts[-1]] if acts else []
        told_before = any(isinstance(each, Told) and each.query.measure == query.measure for each in earlier)
        since = (
            director.last_act
            if query.measure in _OF_THE_LAST_ACTION or query.detail == "latest" or told_before
            else self.clock.turn_began
        )
        if not director.acting.done and not self.stage.draft.lines and not self._is_of_the_position(query):
            raise Impossible(say("talk.nothing_happened"))
        ledger = Ledger(self.stage, 0 if (query.measure, question.time.step) == ("dies", "over") else since)
        if question.kind in ("whether", "may", "works", "why", "must"):
            found = self._in_the_end(ledger, query)
            found = found._replace(value=found.value != question.negated)
        elif question.kind == "value":
            found = find(ledger, query)
            if isinstance(found.value, bool):
                found = self._how_many(ledger, query)
        else:
            found = self._among(ledger, query)
        if (
            question.kind == "value"
            and query.measure == "zone"
            and all(_is_a_bystander(each, found) for each in query.subjects)
        ):
            raise NotFollowed
        if leap := self.stage.leap:
            return self._after_a_loop(query, found, leap)
        grounds = explain(ledger, query, found)
        by_pronoun = ("it", -1) in self.stage.guesses.met
        if (question.kind, query.measure) == ("value", "zone") and by_pronoun and not found.occurrences:
            raise Impossible(say("talk.nothing_comes_of_it", found=found.text))
        if question.kind == "value" and _is_nil_for_no_reason(query, found, grounds):
            raise Impossible(say("talk.nothing_comes_of_it", found=found.text))
        if question.kind == "value" and query.detail == "life" and not self._life_matters(grounds):
            raise Impossible(say("talk.nothing_comes_of_it", found=found.text))
        value = None if question.kind == "why" else found.value
        head = [] if value is None else [_head(value, query)]
        return Answer(value, (*head, *grounds.text), grounds.rules, found.value)

    def _after_a_loop(self, query: Query, found: Finding, leap: Event) -> Answer:
        """An endless loop has no last position, and a shortcut has no count of its events."""
        if self.stage.now.drawn and query.measure != "wins":
            raise Impossible(leap.message, leap.rules)
        is_counted = not isinstance(found.value, bool) or query.value is not None
        if is_counted and query.measure not in _OF_THE_POSITION:
            raise Impossible(say("talk.rounds_skipped"))
        loop = self._loop_told(leap)
        text = (_head(found.value, query), found.text, *(each.message for each in loop))
        return Answer(found.value, text, rules_of(loop), found.value)

    def _loop_told(self, leap: Event) -> list[Event]:
        if self.stage.now.drawn:
            return [leap]
        ending = [each for each in self.stage.table.events if each.kind == "loop"][-1:]
        return [replace(leap, message=say("answer.shortcut")), *ending]

    def _one_round(self, events: list[Event]) -> list[Event]:
        """A loop's last round stands for all. An endless one is told by its triggers."""
        if self.stage.now.drawn:
            return list({repr(each.message): each for each in events if each.kind == "trigger"}.values())
        return events[max((at for at, each in enumerate(events) if each.kind == "round"), default=0) :]

    def _life_matters(self, grounds: Grounds) -> bool:
        """Nobody asks for a life total that the story neither gives nor touches."""
        told = any("life" in each for each in self.director.story.totals.values())
        changed = any(each.kind in ("gain_life", "lose_life") for each in self.stage.occurrences())
        return told or changed or bool(grounds.rules) or "format" in self.director.story.settings

    def _is_of_the_position(self, query: Query) -> bool:
        """Whether it can be asked with nothing done: a player's total only if the story gives one."""
        totals = self.director.story.totals
        if (
            query.subjects
            and all(isinstance(each, str) for each in query.subjects)
            and query.measure != "count"
        ):
            lost = any(
                each.get("life", 1) <= 0 or each.keys() & {"poison", "commander_damage"}
                for each in totals.values()
            )
            return query.measure == "control" or (any(totals.values()) if query.measure == "total" else lost)
        return query.measure in _OF_THE_POSITION

    def _in_the_end(self, ledger: Ledger, query: Query) -> Finding:
        """Whether a thing comes back, or is kept, is a question about the end of the turn too."""
        found = verdict(ledger, query)
        may_return = query.measure == "returns" and found.value == query.negated
        lasting = may_return or (query.measure, query.detail) == ("control", "keep")
        if not lasting or self.question.time.turn or self.question.time.step or self.stage.game.over:
            return found
        before = self.stage.draft
        try:
            self.clock.next_turn(step="upkeep")
            later = verdict(Ledger(self.stage, ledger.since), query)
            if later.value != found.value:
                self.stage.assume(say("talk.after_the_turn"))
                return later
        except TooLong:
            raise
        except Undecided:
            pass
        self.stage.back_to(before)
        return found

    def _how_many(self, ledger: Ledger, query: Query) -> Finding:
        if len(query.subjects) < 2:
            raise NotFollowed
        each = [find(ledger, replace(query, subjects=[party])) for party in query.subjects]
        return Finding(
            sum(bool(one.value) for one in each), say("word.sentences", parts=[one.text for one in each])
        )

    def _among(self, ledger: Ledger, query: Query) -> Finding:
        """ "Who?" and "which?": the one of whom it holds."""
        if query.measure == "first":
            return find(ledger, replace(query, subjects=[], others=query.subjects))
        if query.measure == "owner":
            return find(ledger, query)
        asks_object = query.detail == "taken" or (query.measure, self.question.kind) == ("control", "which")
        blank = query if self.question.kind == "who" else replace(query, sort=None)
        tried = {
            each: verdict(
                ledger, replace(blank, others=[each]) if asks_object else replace(blank, subjects=[each])
            )
            for each in self._candidates(query)
        }
        true = [each for each, found in tried.items() if found.value]
        if len({ledger.name(each) for each in true}) != 1:
            raise Impossible(
                say(
                    "talk.not_just_one",
                    found=say("word.sentences", parts=[each.text for each in tried.values()]),
                )
            )
        return tried[true[0]]._replace(
            value=true[0] if isinstance(true[0], str) else str(ledger.name(true[0]))
        )

    def _candidates(self, query: Query) -> Sequence[Party]:
        story = self.director.story
        if self.question.kind == "who":
            return story.players
        if len(query.subjects) > 1:
            return query.subjects
        if query.measure in ("countered", "resolves", "fizzles"):
            return [each for each in story.cards if each.played]
        return [each for each in story.cards if _is_of(each, query.sort)]

    def _what_happens(self) -> Answer:
        stage, refused = self.stage, self.director.refused
        if not stage.draft.lines:
            raise Impossible(say("talk.nothing_happened"))
        about = folded_names(self.question.subjects)
        events = stage.table.events[self.clock.turn_began :]
        events = self._one_round(events) if stage.leap else events
        told = causes(events, about, "", most=6) or causes(events, (), "", most=6)
        told += self._loop_told(stage.leap) if stage.leap else []
        text = [
            part
            for each in refused
            for part in (say("answer.illegal", attempt=each.attempt), *self._why_refused(each))
        ]
        text += [say("answer.does_not_follow", words=each.text) for each in self.director.unfounded]
        text += [each.message for each in told] or [
            each.message for each in events if each.kind == "resolve"
        ][-3:]
        rules = (*(number for each in refused for number in each.rules), *rules_of(told))
        return Answer(None, tuple(text) or (say("answer.nothing"),), rules, self._position())

    def _position(self) -> Hashable:
        """What a player would notice of it: totals, and how the cards of the story stand."""
        cards = [each for each in self.director.story.cards if not each.made]
        views = [
            (each.zone, each.controller, None if card.sketch else (each.power, each.toughness))
            for card in cards
            for each in self.stage.views(card)
        ]
        return tuple((each.life, each.poison, each.lost) for each in self.stage.now.players), tuple(views)


def _without_stage(reason: Message) -> Message:
    """The step of casting at which it fails is for judges, and is in the narration."""
    match reason:
        case Message("word.sentences", {"parts": (Message() as why, Message(key))}) if key.startswith(
            "cast.fails_at"
        ):
            return why
    return reason


def _is_of(card: Card, sort: Sort | None) -> bool:
    """Whether "which one?" or "which of his creatures?" can mean it."""
    sort = sort or Sort(frozenset({"Creature"}))
    return (
        not (card.is_spell and card.played) and sort.kinds <= card.kinds and sort.player in ("", card.holder)
    )


def _is_nil_for_no_reason(query: Query, found: Finding, grounds: Grounds) -> bool:
    """Nobody asks how many unless some might come, so none at all needs a rule that prevents them."""
    counted = query.measure in (
        "counters_put",
        "makes",
        "gives_up",
        "triggers",
        "gain",
        "lose",
        "draws",
        "count",
        "cost",
    )
    counters = query.measure == "total" and query.detail not in ("life", "loyalty", "hand", "cards", "power")
    nothing = query.measure == "cost" or not found.occurrences
    return found.value == 0 and (counted or counters) and nothing and not grounds.rules


def _is_a_bystander(party: Party, found: Finding) -> bool:
    """Nobody asks where a card goes that nothing was done to, and whose place was only supposed."""
    if not isinstance(party, Card) or party.used or party.played or party.placed or party.host or party.made:
        return False
    return found.value == party.zone


def _yes_or_no(value: bool | None) -> list[Message]:
    return [] if value is None else [say("answer.yes" if value else "answer.no")]


def _head(value: bool | int | str, query: Query) -> Message:
    if isinstance(value, bool):
        return say("answer.yes" if value else "answer.no")
    if query.measure == "zone":
        return say("answer.in_zone", zone=value)
    return say("answer.value", value=CardName(value) if isinstance(value, str) else value)
