"""Plays a story's beats in order."""

from __future__ import annotations

from msgspec.structs import replace

from judge.record import CardName, Ruling, say
from judge.talk import measuring
from judge.talk.draft import Data
from judge.talk.guesses import Guesses, Impossible, NotFollowed
from judge.talk.measuring.ledger import Ledger
from judge.talk.staging.acting import Acting
from judge.talk.staging.choosing import Chooser
from judge.talk.staging.clock import Clock
from judge.talk.staging.stage import Stage
from judge.talk.story import Ability, Act, Beat, Card, GoOn, Hint, Play, Query, Step, Story, Told
from judge.talk.table import Table

_BY_HAND = {"gain": "gain_life", "lose": "lose_life", "draws": "draw_cards"}
_MOVED_TO = {"exile": "exile", "bounce": "hand"}


class Recalibrate(Exception):
    """A total that the story gives after the fact tells what it was at the start."""

    def __init__(self, player: str, unit: str, value: int) -> None:
        self.player, self.unit, self.value = player, unit, value


class Director:
    def __init__(self, story: Story, guesses: Guesses, table: Table) -> None:
        self.story, self.chooser = story, Chooser()
        self.stage = Stage(story, guesses, table, self.chooser)
        self.clock = Clock(self.stage)
        self.acting = Acting(self.stage, self.clock)
        self.asked: list[Ruling] = []
        """The rulings on the actions that are asked about."""
        self.refused: list[Ruling] = []
        """Those on other actions that were called out and are illegal."""
        self.unfounded: list[Told] = []
        """The outcomes that do not come about once those are undone."""
        self.last_act = self.first_asked = 0
        """How many events there were before the last action, and before the first one that is asked about."""
        self._in_the_past = False

    def play(self) -> None:
        for beat in self.story.beats:
            self._take(beat)
            if any(each.refused for each in self.asked):
                return

    def _take(self, beat: Beat) -> None:
        timed = isinstance(beat, Act) or (isinstance(beat, GoOn) and beat.verb == "time")
        if timed and self._in_the_past and beat.time.turn != "last" and beat.time.order != "response":
            self._in_the_past = False
            if beat.time.turn != "next" and beat.time.whose in ("", self.stage.game.active.name):
                self.clock.next_turn(beat.time.whose)
        self._in_the_past |= timed and beat.time.turn == "last"
        match beat:
            case Act():
                self._act(beat)
            case GoOn():
                self._go_on(beat)
            case Told():
                self._told_if_founded(beat)
            case Hint(topic="order" | "last", reply=list(parties)) if isinstance(parties[0], Ability):
                raise Impossible(say("talk.cannot_order"))
            case Step():
                self.stage.push(beat.data)

    def leave_the_past(self) -> None:
        if self._in_the_past:
            self.clock.next_turn()

    def _act(self, act: Act) -> None:
        stage = self.stage
        if isinstance(act, Play) and act.asked and self.story.totals.get(act.player, {}).get("lands"):
            stage.push({"player": act.player, "track_mana": True})
        told = len(stage.table.events)
        ruling = self.acting.take(act)
        self.last_act = next(
            (
                at
                for at in range(len(stage.table.events) - 1, told - 1, -1)
                if stage.table.events[at].kind in ("cast", "activate", "special", "attack", "block")
            ),
            told,
        )
        question = self.story.question
        supposed = (
            isinstance(act, Play) and act.supposed and question is not None and question.kind == "whether"
        )
        if act.asked or (supposed and ruling.refused and not stage.guesses.taken):
            self.first_asked = self.first_asked if self.asked else self.last_act
            self.asked.append(ruling)
        elif ruling.refused:
            needs_it_legal = question is not None and question.kind != "what"
            if needs_it_legal or (stage.guesses.taken and not act.live):
                raise Impossible(
                    say("talk.illegal_step", attempt=ruling.attempt, reason=ruling.reason), ruling.rules
                )
            self.refused.append(ruling)

    def _go_on(self, beat: GoOn) -> None:
        stage, clock, game = self.stage, self.clock, self.stage.game
        match beat.verb:
            case "time":
                turn = game.turn
                clock.go(beat.time)
                clock.step_is_told &= not beat.player
                self.acting.turn_is_over &= stage.game.turn == turn
            case "until_cleanup":
                stage.push({"go_to": {"turn": game.turn + 1, "step": "upkeep"}})
            case "until":
                assert isinstance(beat.what, Card)
                self._until_it_triggers(beat.what, beat.time.step)
            case "track_mana":
                stage.push({"player": beat.player, "track_mana": True})
            case "end_turn":
                clock.go(beat.time._replace(whose=beat.player, step="end"))
                self.acting.turn_is_over = True
            case "pass_priority" if not game.stack:
                clock.go(beat.time)
            case "pass" | "pass_priority" if game.stack and game.priority:
                if game.priority.name != beat.player:
                    size = len(game.stack)
                    clock.resolve_until(lambda: len(game.stack) != size)
                elif len(game.in_order()) - game.passes == 1:
                    stage.push({"pass": beat.player})
            case "pass" if not clock.damage_is_due and game.active.name == beat.player:
                clock.go(beat.time._replace(step="end"))
                self.acting.turn_is_over = True
            case "resolve":
                self._resolve(beat)
            case "resolve_all":
                clock.resolve_all()
            case "damage":
                clock.finish()
            case "first_strike":
                stage.push({"go_to": "first_strike_damage"})
        self.acting.after_resolution = beat.alone and beat.verb in ("resolve", "resolve_all")

    def _resolve(self, beat: GoOn) -> None:
        stage, what = self.stage, beat.what
        if isinstance(what, Card) and what.used and not stage.waiting(what):
            what = Ability(what)
        if isinstance(what, Ability) or what == "trigger":
            spells = {each.key for player in stage.now.players for each in player.zones.get("stack", ())}
            self.clock.resolve_until(
                lambda: (
                    bool(stage.waiting(what))
                    if isinstance(what, Ability)
                    else any(each.key not in spells for each in stage.now.stack)
                )
            )
        pending = self.acting.pending() if what is None else None
        awaited = (
            stage.waiting(pending.card)
            if pending and not beat.alone
            else stage.waiting(what)
            if what and what != "trigger"
            else []
        )
        keys = {each.key for each in awaited or stage.now.stack[:1]}
        self.clock.resolve_until(lambda: not keys & {each.key for each in stage.now.stack})

    def _until_it_triggers(self, card: Card, step: str) -> None:
        """The next such step, and then the one in its controller's turn."""
        game = self.stage.game
        if game.lies_ahead(step):
            self.clock.finish()
            self.stage.push({"go_to": step})
        needs_a_turn = step in ("upkeep", "draw", "precombat_main") or game.active.name != card.controller
        if needs_a_turn and not self._came_up(card):
            self.clock.next_turn(card.controller, step)

    # Outcomes that are told.

    def _told_if_founded(self, told: Told) -> None:
        """After an illegal step, that step is what is wrong with an outcome that fails."""
        if told.query.measure == "triggers" and not told.query.subjects:
            raise NotFollowed(text=told.text)
        before = self.stage.draft
        try:
            self._told(told)
        except Impossible:
            if not self.refused:
                raise
            self.stage.back_to(before)
            self.unfounded.append(told)

    def _told(self, told: Told) -> None:
        stage, clock, query = self.stage, self.clock, told.query
        if told.time.step or told.time.whose or told.time.turn == "next":
            clock.go(told.time)
        since, before = self.last_act, stage.draft

        def holds() -> bool:
            return measuring.holds(Ledger(stage, since), query)

        player = next((each for each in query.subjects[:1] if isinstance(each, str)), None)
        if player and query.measure == "total" and query.detail in ("life", "poison"):
            self._total(told, player)
        elif (query.negated and query.measure != "traits") or query.value == 0:
            clock.finish()
            if not holds():
                raise self._conflict(told)
        elif (
            query.measure == "makes"
            and query.sort
            and not any(each.profile.tokens for each in self.story.cards)
        ):
            self._bring_about(told, Impossible(say("talk.nothing_makes")))
        elif query.measure == "dies" and self._is_exiled_instead(query):
            return
        elif self._is_news(query) and not clock.run_until(holds) and not self._held_all_along(query):
            conflict = self._conflict(told)
            stage.back_to(before)
            self._bring_about(told, conflict)

    def _is_exiled_instead(self, query: Query) -> bool:
        """Players say that it dies, or is killed, all the same."""
        before, exiled = self.stage.draft, replace(query, measure="moved", detail="exile", sources=[])
        if self.acting.done and self.clock.resolve_until(
            lambda: measuring.holds(Ledger(self.stage, self.last_act), exiled)
        ):
            return True
        self.stage.back_to(before)
        return False

    def _is_news(self, query: Query) -> bool:
        """Whether it has yet to come about, rather than retelling what did earlier in the turn."""
        held = measuring.holds(Ledger(self.stage, self.clock.turn_began), query)
        return not held or self._is_caused(query) or query.measure in _BY_HAND

    def _held_all_along(self, query: Query) -> bool:
        return query.measure not in (*_BY_HAND, "damage", "makes", "counters_put") and measuring.holds(
            Ledger(self.stage, 0), query
        )

    def _conflict(self, told: Told) -> Impossible:
        return Impossible(
            say(
                "talk.conflict",
                words=told.text,
                found=measuring.find(Ledger(self.stage, self.last_act), told.query).text,
            )
        )

    def _total(self, told: Told, player: str) -> None:
        stage, query = self.stage, told.query
        if not told.at_once:
            self.clock.finish()
        now = measuring.find(Ledger(stage, 0), query).value
        assert isinstance(now, int)
        if now == query.value:
            return
        if query.detail in self.story.totals.get(player, {}):
            if not told.at_once or not self.clock.run_until(lambda: measuring.holds(Ledger(stage, 0), query)):
                raise self._conflict(told)
            return
        start = next(
            getattr(each, query.detail) for each in stage.table.stepper.opening.players if each.name == player
        )
        raise Recalibrate(player, query.detail, start + query.value - now)

    def _is_caused(self, query: Query) -> bool:
        """Whether the last action bears on its subject, so that it has to follow from that."""
        last = self.acting.done[-1] if self.acting.done else None
        if isinstance(last, Play):
            effects = last.card.profile.effects
            aimed = {*last.targets, *last.paying, last.card} & {*query.subjects, *query.others}
            brings = {
                "gain": {"gain"},
                "lose": {"drain", "damage"},
                "draws": {"draw"},
                "makes": {"token"},
                "dies": {"destroy", "damage", "shrink"} if last.card.is_spell and not last.targets else set(),
                "counters_put": {"counters"},
            }
            return bool(
                (aimed and query.measure not in _BY_HAND) or effects & brings.get(query.measure, set())
            )
        return (
            last is not None
            and bool({each for pair in getattr(last, "pairs", ()) for each in pair} & {*query.subjects})
            and self.clock.damage_is_due
        )

    def _bring_about(self, told: Told, conflict: Impossible) -> None:
        """What nothing in the story causes has happened for some reason that was left out."""
        query = told.query
        steps = [] if told.follows or query.sources or self._is_caused(query) else self._manual_steps(query)
        if query.measure == "triggers" and isinstance(card := query.subjects[0], Card | Ability):
            card = card.source if isinstance(card, Ability) else card
            occasions = [on for power in card.profile.of_kind("triggered") for on in power.on]
            if step := next((each for each in occasions if each in self.stage.game.vocabulary.steps), ""):
                self._until_it_triggers(card, step)
                if measuring.holds(Ledger(self.stage, 0), query):
                    return
        if not steps:
            raise conflict
        if told.time.order != "response":
            self.clock.resolve_all()
        self.last_act = len(self.stage.table.events)
        if (ruling := self.stage.push(*steps)) and ruling.refused:
            raise conflict

    def _manual_steps(self, query: Query) -> list[Data]:
        stage, measure, value = self.stage, query.measure, query.value
        players = [each for each in query.subjects if isinstance(each, str)]
        cards = [name for each in query.subjects if isinstance(each, Card) for name in stage.references(each)]
        if measure in _BY_HAND and players:
            amount = value or (
                1 if measure == "draws" else stage.guesses.pick("amount", (1, 3), say("talk.how_much"))
            )
            return [{"player": each, _BY_HAND[measure]: amount} for each in players]
        zone = {"dies": "graveyard", "moved": _MOVED_TO.get(query.detail, "graveyard"), "zone": value}.get(
            measure
        )
        if (
            zone
            and zone != "phased_out"
            and len(cards) == 1
            and query.detail in ("", "go", "exile", "bounce", "return")
        ):
            return [{"move": cards[0], "to": zone}]
        if measure == "counters_put" and value:
            return [{"add_counters": value, "kind": query.detail, "to": each} for each in (*cards, *players)]
        if measure == "turns" and query.detail != "transform" and cards:
            return [{query.detail: cards}]
        if measure == "traits" and len(value) == 1 and cards:
            _, trait = value[0]
            return (
                [{trait[:-3] if trait == "tapped" else "untap": cards}]
                if trait in ("tapped", "untapped")
                else []
            )
        if measure == "makes" and query.sort and players:
            sort = query.sort
            kinds = sorted(sort.kinds - {"token", "Creature"})
            size = sort.size or (
                None
                if kinds and not sort.kinds & {"Creature"} and kinds[0] in ("Treasure", "Food", "Clue")
                else stage.guesses.pick("size", ((2, 2), (1, 1), (7, 7)), say("talk.what_size"))
            )
            text = f"{size[0]}/{size[1]} white {' '.join(kinds) or 'Soldier'} creature" if size else kinds[0]
            return [{"player": players[0], "make_token": text, "count": value or 1}]
        return []

    def check_hints(self) -> None:
        """A choice that the story tells of has to have been made."""
        happened = self.stage.occurrences()
        involved = {
            party.key
            for each in happened
            for party in (each.subject, each.other)
            if party and (each.kind == "target" or each.cause)
        }
        for hint in (
            each
            for each in self.story.beats
            if isinstance(each, Hint) and each.needed and each not in self.chooser.used
        ):
            cards = (
                [each for each in hint.reply if isinstance(each, Card)]
                if isinstance(hint.reply, list)
                else []
            )
            if hint.asker and (not self._came_up(hint.asker) or hint.topic == "copy"):
                continue
            acts = (
                each for each in self.story.beats if isinstance(each, Act) and each.message == hint.message
            )
            if (hint.topic, hint.reply) == ("pay", True) and all(each.player != hint.player for each in acts):
                raise Impossible(say("talk.never_paid", words=hint.text))
            missing = next((each for each in cards if not involved & set(self.stage.keys(each))), None)
            if missing and not self._is_asked_about(missing):
                raise Impossible(say("talk.never_chosen", words=hint.text, card=CardName(missing.name)))

    def _is_asked_about(self, card: Card) -> bool:
        question = self.story.question
        return bool(question and question.query and card in question.query.subjects)

    def _came_up(self, card: Card) -> bool:
        return measuring.holds(Ledger(self.stage, 0), Query(measure="triggers", subjects=[card]))
