"""What an outcome comes to in a staged game. Each measure is a method of `Ledger`, named after it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from judge.cards.model.mana import mana_value
from judge.record import CardName, CardView, Message, Occurrence, PlayerView, Value, say
from judge.record import Party as Involved
from judge.talk.guesses import Impossible, NotFollowed
from judge.talk.story import Ability, Card, Party, Query, Sort

if TYPE_CHECKING:
    from judge.talk.staging.stage import Stage


class Finding(NamedTuple):
    value: bool | int | str
    text: Message
    """What is so, as a sentence."""
    occurrences: Sequence[Occurrence] = ()


class Ledger:
    def __init__(self, stage: Stage, since: int) -> None:
        """It counts what has happened since so many events had been narrated."""
        self.stage, self.since = stage, since

    def find(self, query: Query) -> Finding:
        measure: Callable[[Query], Finding] = getattr(self, query.measure)
        return measure(query)

    def holds(self, query: Query) -> bool:
        try:
            return self.verdict(query).value is True
        except Impossible:
            return False

    def verdict(self, query: Query) -> Finding:
        """Whether it is as the query says."""
        if query.measure == "dies" and query.negated:
            return self._for_each(query, self._survives)
        found = self.find(query)
        said = query.value if query.measure != "traits" else None
        if query.measure == "zone" and query.others and found.value == said:
            true = (
                all(
                    each.owner in query.others for party in query.subjects for each in self.stage.views(party)
                )
                or said == "battlefield"
            )
        else:
            true = bool(found.value) if said is None else found.value == said
        return found._replace(value=true != query.negated)

    # Helpers.

    @cached_property
    def happened(self) -> list[Occurrence]:
        return self.stage.occurrences(self.since)

    def _is(self, involved: Involved | None, parties: Iterable[Party]) -> bool:
        if involved is None:
            return False
        return any(
            involved.name == each and involved.key is None
            if isinstance(each, str)
            else involved.key in self.stage.keys(each)
            for each in parties
        )

    def _by(self, each: Occurrence, sources: Sequence[Party]) -> bool:
        """Whether one of these brought it about. A player stands for all that they control."""
        cause = each.other if each.kind == "damage" else each.cause
        spells = [each.name for each in sources if isinstance(each, Card) and each.is_spell]
        copied = (
            cause
            and cause.name in spells
            and any(one.subject and one.subject.key == cause.key for one in self._of("copy"))
        )
        return not sources or self._is(cause, sources) or bool(cause and (copied or cause.player in sources))

    def _of(self, kind: str, subjects: Sequence[Party] = ()) -> list[Occurrence]:
        return [
            each
            for each in self.happened
            if each.kind == kind and (not subjects or self._is(each.subject, subjects))
        ]

    def _for(self, kind: str, query: Query) -> list[Occurrence]:
        """Those that happen to the players of the query."""
        players = [each for each in query.subjects if isinstance(each, str)] or self._whoever(kind)
        cards = [each for each in query.subjects if not isinstance(each, str)]
        theirs = [each for each in self._of(kind) if each.player in players]
        found = [each for each in theirs if self._by(each, [*query.sources, *cards])]
        if theirs and not found and any(each.cause for each in theirs):
            raise NotFollowed
        return found

    def _whoever(self, kind: str) -> list[str]:
        players = list(dict.fromkeys(each.player for each in self._of(kind) if each.player))
        if len(players) > 1:
            raise Impossible(say("talk.which_player", players=players))
        return players

    def name(self, party: Party) -> Value:
        if isinstance(party, str):
            return party
        card = party.source if isinstance(party, Ability) else party
        name = CardName(card.name or next((each.name for each in self.stage.views(card)), ""))
        return (
            say("name.trigger" if party.kind else "name.ability", source=name)
            if isinstance(party, Ability)
            else name
        )

    def _names(self, parties: Sequence[Party], otherwise: Iterable[str] = ()) -> tuple[Value, ...]:
        return tuple(map(self.name, parties)) or tuple(dict.fromkeys(otherwise)) or (say("talk.nobody"),)

    def _player(self, name: Party) -> PlayerView:
        return next(each for each in self.stage.now.players if each.name == name)

    def _permanents(self, party: Party) -> list[CardView]:
        views = [each for each in self.stage.views(party) if each.zone in ("battlefield", "phased_out")]
        if not views:
            raise Impossible(say("talk.not_there", card=self.name(party)))
        return views

    def _for_each(self, query: Query, find: Callable[[Query, Party], Finding]) -> Finding:
        """One answer has to do for all the subjects."""
        found = [find(query, each) for each in query.subjects]
        if not found:
            raise NotFollowed
        text = say("word.sentences", parts=list({repr(each.text): each.text for each in found}.values()))
        if len({each.value for each in found}) > 1:
            if query.measure == "dies" or isinstance(found[0].value, bool):
                return (
                    Finding(False, text, [one for each in found for one in each.occurrences])
                    if query.all
                    else self._mixed(text)
                )
            self._mixed(text)
        return Finding(found[0].value, text, [one for each in found for one in each.occurrences])

    @staticmethod
    def _mixed(text: Message) -> Finding:
        raise Impossible(say("talk.differs", found=text))

    def _said(self, key: str, true: bool, party: Party, found: Sequence[Occurrence] = ()) -> Finding:
        return Finding(
            true, say(f"answer.{key}" if true else f"answer.not_{key}", what=self.name(party)), found
        )

    def _counted(
        self, key: str, who: tuple[Value, ...], found: Sequence[Occurrence], **facts: object
    ) -> Finding:
        amount = sum(each.amount for each in found)
        return Finding(amount, say(f"answer.{key}", who=who, amount=amount, **facts), found)

    def _moves(self, party: Party) -> list[Occurrence]:
        return self._of("move", [party])

    # Life and death.

    def dies(self, query: Query) -> Finding:
        if query.sort:
            dead = [
                each for each in self._of("move") if _is_death(each) and _sorted(each.subject, query.sort)
            ]
            return self._counted("so_many_die", (), dead)
        return self._for_each(query, self._dies)

    def _dies(self, query: Query, party: Party) -> Finding:
        if isinstance(party, str):
            return self._said("loses", self._player(party).lost, party, self._of("damage", [party]))
        deaths = [each for each in self._moves(party) if _is_death(each)]
        return self._said("dies", bool(deaths), party, self._moves(party))

    def _survives(self, query: Query, party: Party) -> Finding:
        if isinstance(party, str):
            found = self._dies(query, party)
            return found._replace(value=not found.value)
        zone, died = self.stage.zone(party), self._dies(query, party)
        if died.value and zone == "battlefield":
            raise Impossible(say("talk.dies_and_returns", card=self.name(party)))
        moves = self._moves(party)
        rescued = zone == "hand" and any(
            each.cause and each.subject and each.cause.player == each.subject.player for each in moves[-1:]
        )
        safe = zone in ("battlefield", "phased_out") or rescued or (not moves and bool(zone))
        return Finding(
            safe and not died.value,
            died.text if died.value or zone == "battlefield" else self._zone(query, party).text,
            died.occurrences,
        )

    def wins(self, query: Query) -> Finding:
        left = [each.name for each in self.stage.now.players if not each.lost]
        return self._for_each(query, lambda _, party: self._said("wins", left == [party], party))

    # Zones.

    def zone(self, query: Query) -> Finding:
        return self._for_each(query, self._zone)

    def _zone(self, query: Query, party: Party) -> Finding:
        moves, zone = self._moves(party), self.stage.zone(party)
        if not zone and not moves:
            raise Impossible(say("talk.not_there", card=self.name(party)))
        if (
            query.detail in ("go", "choice")
            and any(each.destination == query.value for each in moves)
            and zone != query.value
        ):
            raise Impossible(say("talk.passes_through", card=self.name(party), zone=query.value))
        if not zone and query.value is None and not self._player(moves[-1].subject.player).lost:  # type: ignore[union-attr]
            raise Impossible(say("answer.ceases", what=self.name(party)))
        zone = "battlefield" if zone == "phased_out" else zone
        return Finding(
            zone,
            say("answer.zone", what=self.name(party), zone=zone)
            if zone
            else say("answer.ceases", what=self.name(party)),
            moves,
        )

    def owner(self, query: Query) -> Finding:
        views = [each for party in query.subjects for each in self.stage.views(party)]
        if len(views) != 1:
            raise NotFollowed
        view = views[0]
        whose = view.controller if view.zone == "battlefield" else view.owner
        return Finding(
            whose,
            say("answer.whose_zone", what=CardName(view.name), player=whose, zone=view.zone),
            self._moves(query.subjects[0]),
        )

    def moved(self, query: Query) -> Finding:
        if query.sort:
            return self._counted(
                "so_many",
                (),
                [
                    each
                    for each in self._of("move")
                    if _is_moved(each, query.detail) and _sorted(each.subject, query.sort)
                ],
            )

        def find(_: Query, party: Party) -> Finding:
            spells = [
                each
                for each in query.sources
                if isinstance(each, Card) and each.is_spell and query.detail != "destroy"
            ]
            moves = [
                each
                for each in self._moves(party)
                if _is_moved(each, query.detail) and self._by(each, spells)
            ]
            return Finding(
                bool(moves), self._zone(Query(measure="zone", value=""), party).text, self._moves(party)
            )

        return self._for_each(query, find)

    def enters(self, query: Query) -> Finding:
        return self._for_each(
            query,
            lambda _, party: self._said(
                "enters",
                any(each.destination == "battlefield" for each in self._moves(party)),
                party,
                self._moves(party),
            ),
        )

    def leaves(self, query: Query) -> Finding:
        def find(_: Query, party: Party) -> Finding:
            zone, views = self.stage.zone(party), self.stage.views(party)
            unattached = (
                isinstance(party, Card)
                and "Equipment" in party.kinds
                and bool(views)
                and not views[0].attached_to
            )
            gone = zone not in ("battlefield", "phased_out") or (unattached and not query.negated)
            return Finding(gone, self._zone(Query(measure="zone", value=""), party).text, self._moves(party))

        return self._for_each(query, find)

    def returns(self, query: Query) -> Finding:
        def find(_: Query, party: Party) -> Finding:
            moves, views = self._moves(party), self.stage.views(party)
            back = any(
                each.destination in ("battlefield", "hand", "command")
                and each.origin not in ("stack", "hand", "library")
                for each in moves
            )
            taken = isinstance(party, Card) and party.taken_by and party.taken_by != party.holder and not back
            if taken and views:
                back = views[0].zone == "battlefield" and views[0].controller == views[0].owner
            back &= bool(views) and (not query.others or views[0].controller in query.others)
            return Finding(
                back,
                self._zone(Query(measure="zone", value=""), party).text
                if not taken
                else self._controller(party),
                moves,
            )

        return self._for_each(query, find)

    def gives_up(self, query: Query) -> Finding:
        moves = [
            each
            for each in self._of("move")
            if each.detail == query.detail
            and each.subject
            and (not query.subjects or each.subject.player in query.subjects)
        ]
        moves = [
            each for each in moves if _sorted(each.subject, query.sort) and self._by(each, query.sources)
        ]
        return self._counted(
            query.detail + "s",
            self._names(query.subjects, (each.subject.player for each in moves if each.subject)),
            moves,
        )

    def control(self, query: Query) -> Finding:
        def find(_: Query, party: Party) -> Finding:
            views = [each for each in self.stage.views(party) if each.zone in ("battlefield", "phased_out")]
            return Finding(
                bool(views) and all(each.controller in query.subjects for each in views),
                self._controller(party),
                self._moves(party),
            )

        return self._for_each(Query(measure="control", subjects=query.others, all=query.all), find)

    def _controller(self, party: Party) -> Message:
        views = [each for each in self.stage.views(party) if each.zone == "battlefield"]
        return (
            say("fact.card_controller", card=self.name(party), value=views[0].controller)
            if views
            else self._zone(Query(measure="zone", value=""), party).text
        )

    def count(self, query: Query) -> Finding:
        sort = query.sort or Sort()
        players = (
            [sort.player] if sort.player else query.subjects or [each.name for each in self.stage.now.players]
        )
        cards = [card for name in players for card in self._player(name).zones[query.detail or "battlefield"]]
        cards = [each for each in cards if _sorted(_involved(each), sort._replace(player=""))]
        return Finding(
            len(cards),
            say("answer.has_cards", who=self._names(players), cards=[CardName(each.name) for each in cards]),
            self._of("create"),
        )

    # The stack.

    def triggers(self, query: Query) -> Finding:
        found = self._of("trigger", query.subjects)
        powers = [each.power for each in query.subjects if isinstance(each, Ability)]
        if powers and all(each and each.place for each in powers):
            found = [each for each in found if each.detail in {str(power.place) for power in powers if power}]
        elif powers and all(each and each.name for each in powers):
            found = [
                each
                for each in found
                if each.detail in {power.name for power in powers if power} or not each.detail
            ]
        found = [
            each
            for each in found
            if not query.sources
            or self._is(each.other, query.sources)
            or self._is(each.cause, query.sources)
            or not each.other
        ]
        cards = [each.source if isinstance(each, Ability) else each for each in query.subjects]
        if any(
            isinstance(each, Card)
            and not each.sketch
            and not each.profile.of_kind("triggered")
            and not each.made
            and not found
            for each in cards
        ):
            raise Impossible(say("talk.no_trigger", card=self._names(cards)))
        names = self._names(cards)
        if (
            query.all
            and query.value is None
            and len(cards) > 1
            and any(not self._of("trigger", [each]) for each in cards)
        ):
            found = []
        key = (
            "answer.not_triggers"
            if not found
            else "answer.triggers"
            if len(found) == 1
            else "answer.triggers_times"
        )
        return Finding(len(found), say(key, what=names, amount=len(found)), found)

    def _on_stack(self, kind: str, party: Party) -> list[Occurrence]:
        ability = isinstance(party, Ability) or (
            isinstance(party, Card) and not party.played and not party.made
        )
        return [
            each
            for each in self._of(kind, [party])
            if each.subject and ("ability" in each.subject.kinds) == ability
        ]

    def resolves(self, query: Query) -> Finding:
        return self._for_each(
            query,
            lambda _, party: self._said(
                "resolves", bool(self._on_stack("resolve", party)), party, self._on_stack("fizzle", party)
            ),
        )

    def is_cast(self, query: Query) -> Finding:
        return self._for_each(
            query, lambda _, party: self._said("cast", bool(self._of("cast", [party])), party)
        )

    def countered(self, query: Query) -> Finding:
        return self._for_each(
            query,
            lambda _, party: self._said(
                "countered", bool(self._on_stack("counter", party)), party, self._on_stack("counter", party)
            ),
        )

    def fizzles(self, query: Query) -> Finding:
        return self._for_each(
            query,
            lambda _, party: self._said(
                "fizzles", bool(self._on_stack("fizzle", party)), party, self._on_stack("fizzle", party)
            ),
        )

    def works(self, query: Query) -> Finding:
        def find(_: Query, party: Party) -> Finding:
            if (
                isinstance(party, str)
                or not any(self._of(kind, [party]) for kind in ("cast", "activate", "trigger"))
                and not (isinstance(party, Ability) and party.kind)
            ):
                raise Impossible(say("talk.what_effect", card=self.name(party)))
            card = party.source if isinstance(party, Ability) else party
            resolved = [
                each
                for each in self._of("resolve", [party])
                if each.subject and (card.is_spell or "ability" in each.subject.kinds or "Aura" in card.kinds)
            ]
            if isinstance(party, Card) and not card.is_spell and not resolved and card.played:
                raise Impossible(say("talk.what_effect", card=self.name(party)))
            felt = [
                each
                for each in self.happened
                if self._is(each.cause, [party])
                and each.kind
                in ("move", "damage", "counter", "gain_life", "lose_life", "create", "draw", "counters")
                and not self._is(each.subject, [party])
            ]
            lasting = card.profile.effects & {
                "pump",
                "give",
                "shrink",
                "prevent",
                "steal",
                "forbid",
                "resize",
                "animate",
                "tap",
                "untap",
                "attach",
                "copy",
            }
            return self._said("works", bool(resolved and (felt or lasting)), party, felt)

        return self._for_each(query, find)

    def affects(self, query: Query) -> Finding:
        def find(_: Query, party: Party) -> Finding:
            felt = [
                each
                for each in self.happened
                if (self._is(each.subject, [party]) or each.player == party and each.kind == "lose_life")
                and each.kind not in ("trigger", "resolve", "cast", "pay", "activate")
                and (self._by(each, query.sources) or self._is(each.other, query.sources))
            ]
            names = {self.name(each.source if isinstance(each, Ability) else each) for each in query.sources}
            layers = [
                effect
                for view in self.stage.views(party)
                for each in self.stage.game.explain(view.name)
                for effect in each.effects
                if any(str(name) in repr(effect.source) for name in names)
            ]
            died = any(map(_is_death, self._moves(party)))
            aimed_only = all(each.kind == "target" for each in felt) and not any(
                self._of("resolve", [each]) for each in query.sources
            )
            if (
                not (felt or layers or died)
                and not any(self._of(kind, query.sources) for kind in ("cast", "activate", "trigger"))
                and any(
                    isinstance(each, Card) and each.profile.effects - {"pump", "shrink", "give", "resize"}
                    for each in query.sources
                )
            ):
                raise Impossible(say("talk.what_effect", card=self._names(query.sources)))
            true = bool((felt and not aimed_only) or layers or died)
            return Finding(
                true,
                say(
                    "answer.affects" if true else "answer.not_affects",
                    what=self._names(query.sources),
                    other=self.name(party),
                ),
                felt,
            )

        return self._for_each(query, find)

    def first(self, query: Query) -> Finding:
        resolved = [
            each
            for each in self.happened
            if each.kind in ("resolve", "fizzle") and each.subject and _sorted(each.subject, query.sort)
        ]
        if query.others:
            resolved = [
                each
                for each in resolved
                if any(each in self._on_stack(each.kind, party) for party in query.others)
            ]
        if not resolved:
            raise Impossible(say("talk.nothing_resolves"))
        item = resolved[-1 if query.detail == "last" else 0].subject
        assert item
        text = say(
            f"answer.{query.detail}",
            what=say("name.ability", source=CardName(item.name))
            if "ability" in item.kinds
            else CardName(item.name),
        )
        return Finding(self._is(item, query.subjects) if query.subjects else item.name, text, resolved[:2])

    # Amounts.

    def damage(self, query: Query) -> Finding:
        dealers = [*query.subjects, *(query.sources if query.detail != "prevented" else ())]
        found = [each for each in self._of("damage", query.others) if self._by(each, dealers)]
        if query.detail in ("combat_damage", "commander_damage"):
            found = [each for each in found if each.detail == "combat"]
        if query.detail == "commander_damage":
            commanders = {
                key
                for card in self.stage.story.cards
                if card.status.get("commander")
                for key in self.stage.keys(card)
            }
            found = [each for each in found if each.other and each.other.key in commanders]
        at_players = [
            each
            for each in found
            if each.subject
            and each.subject.key is None
            and each.other
            and each.other.player != each.subject.name
        ]
        if not query.others and (
            query.detail == "through"
            or not any(isinstance(each, Card | Ability) for each in dealers)
            and (at_players or any(each.detail == "combat" for each in found))
        ):
            found = at_players
        victims = list(dict.fromkeys(each.subject.name for each in found if each.subject))
        if len(query.others) > 1 or (
            not query.others and len({each.subject.name for each in at_players if each.subject}) > 1
        ):
            shares = {
                sum(each.amount for each in found if each.subject and each.subject.name == name)
                for name in victims
            }
            if not query.each or len(shares) > 1:
                raise Impossible(say("talk.each_or_all"))
            found = [each for each in found if each.subject and each.subject.name == victims[0]]
        if (
            len(query.others) == 1
            and isinstance(victim := query.others[0], str)
            and query.detail in ("taken", "")
        ):
            drained = [
                each
                for each in self._of("lose_life")
                if each.player == victim and each.cause and self._by(each, dealers)
            ]
            if sum(each.amount for each in drained) > sum(
                each.amount for each in found if each.detail != "combat"
            ):
                return self._counted(
                    "loses_life", (victim,), [*(each for each in found if each.detail == "combat"), *drained]
                )
        if dealers:
            return self._counted("deals", self._names(dealers), found)
        return self._counted("takes", self._names(query.others, map(CardName, victims)), found)

    def _life(self, kind: str, key: str, query: Query) -> Finding:
        linked = [
            each
            for each in query.sources
            if isinstance(each, Card)
            and any(one.detail == "combat" and self._is(one.other, [each]) for one in self._of("damage"))
        ]
        found = self._for(kind, Query(measure=kind, subjects=query.subjects) if linked else query)
        players = [each for each in query.subjects if isinstance(each, str)]
        if len(players) > 1:
            return self._for_each(
                query,
                lambda _, player: self._counted(
                    key, (player,), [each for each in found if each.player == player]
                ),
            )  # type: ignore[arg-type]
        return self._counted(key, self._names(players, (each.player or "" for each in found)), found)

    def gain(self, query: Query) -> Finding:
        return self._life("gain_life", "gains_life", query)

    def lose(self, query: Query) -> Finding:
        return self._life("lose_life", "loses_life", query)

    def draws(self, query: Query) -> Finding:
        found = self._for("draw", query)
        if (
            self.stage.game.step != "draw" and query.detail != "for_turn"
        ):  # The turn's own draw is not what is asked about.
            found = [
                each for each in found if each.cause or self.stage.table.events[each.told - 1].step != "draw"
            ]
        return self._counted(
            "draws", self._names(query.subjects, (each.player or "" for each in found)), found
        )

    def makes(self, query: Query) -> Finding:
        sort = query.sort or Sort()
        kind = "copy" if "copy" in sort.kinds and self._of("copy") else "create"
        sort = sort._replace(
            kinds=sort.kinds - {"copy"},
            player="",
            names=sort.names if "copy" not in sort.kinds else frozenset(),
        )
        players = [each for each in query.subjects if isinstance(each, str)]
        cards = [each for each in (*query.subjects, *query.sources) if not isinstance(each, str)]
        found = [
            each
            for each in self._of(kind)
            if _sorted(each.subject, sort)
            and (not players or each.player in players)
            and self._by(each, cards)
        ]
        if (
            not found
            and sort.kinds
            and not any(
                sort.kinds - {"token"} <= token.kinds
                for card in self.stage.story.cards
                for token in card.profile.tokens
            )
            and sort.kinds != {"token"}
        ):
            raise Impossible(say("talk.nothing_makes"))
        if len({each.player for each in found}) > 1:
            raise Impossible(say("talk.which_player", players=dict.fromkeys(each.player for each in found)))
        names = [CardName(each.subject.name) for each in found if each.subject]
        return Finding(
            len(found),
            say("answer.makes", who=self._names(players, (each.player or "" for each in found)), cards=names),
            found,
        )

    def mana(self, query: Query) -> Finding:
        players = [each for each in query.subjects if isinstance(each, str)]
        cards = [each for each in (*query.subjects, *query.sources) if not isinstance(each, str)]
        pools = [
            each for each in self.stage.now.players if each.mana and (not players or each.name in players)
        ]
        if not pools and not any(self._of("activate", [each]) or self._of("cast", [each]) for each in cards):
            raise Impossible(say("talk.no_mana_made"))
        amount = sum(each.mana.count("{") for each in pools)
        return Finding(amount, say("answer.mana", mana="".join(each.mana for each in pools) or "0"))

    def cost(self, query: Query) -> Finding:
        paid = [each for each in self._of("pay") if each.player in query.subjects]
        amount = sum(each.amount for each in paid)
        text = say(
            "answer.costs",
            who=self._names(query.subjects),
            amount=amount,
            cost="".join(each.detail or "" for each in paid) or "{0}",
        )
        if (
            query.detail == "extra"
            and paid
            and (
                spell := next(
                    (
                        each
                        for player in self.stage.now.players
                        for cards in player.zones.values()
                        for each in cards
                        if paid[0].subject and each.key == paid[0].subject.key
                    ),
                    None,
                )
            )
            and self._of("cast")
        ):
            amount -= mana_value(spell.cost) * (amount >= mana_value(spell.cost))
        return Finding(amount, text, paid)

    def printed_cost(self, query: Query) -> Finding:
        costs = {each.profile.mana_value for each in query.others if isinstance(each, Card)}
        return Finding(
            min(costs, default=0),
            say("answer.mana_value", what=self._names(query.others), amount=min(costs, default=0)),
        )

    def counters_put(self, query: Query) -> Finding:
        def find(_: Query, party: Party) -> Finding:
            found = [
                each
                for each in self._of("counters", [party])
                if query.detail in ("counters", each.detail) and self._by(each, query.sources)
            ]
            return self._counted(
                "gets_counters",
                (self.name(party),),
                found,
                kind=found[0].detail if found else "" if query.detail == "counters" else query.detail,
            )

        return self._for_each(query, find)

    def total(self, query: Query) -> Finding:
        return self._for_each(query, self._total)

    def _total(self, query: Query, party: Party) -> Finding:
        unit = query.detail
        if isinstance(party, str):
            player = self._player(party)
            if unit in ("life", "poison"):
                value: int = getattr(player, unit)
                about = [
                    each
                    for each in self.happened
                    if each.player == party and each.kind in ("gain_life", "lose_life", "counters")
                ]
                return Finding(value, say(f"fact.{unit}", player=party, value=value), about)
            if unit == "commander_damage":
                value = max(player.commander_damage.values(), default=0)
                return Finding(
                    value,
                    say("answer.commander_damage", who=party, amount=value),
                    self._of("damage", [party]),
                )
            zone = "hand" if unit == "cards" else unit
            if zone not in player.zones or (
                zone in ("hand", "library") and zone not in self.stage.story.totals.get(party, {})
            ):
                raise Impossible(say("talk.what_hand", player=party))
            return Finding(
                len(player.zones[zone]),
                say("fact.zone_size", player=party, zone=zone, count=len(player.zones[zone])),
            )
        if unit == "mana_value":
            view = next(iter(self.stage.views(party)), None)
            if view is None or "X" in view.cost or not view.cost and not view.token:
                raise Impossible(say("talk.what_effect", card=self.name(party)))
            return Finding(
                mana_value(view.cost),
                say("answer.mana_value", what=self.name(party), amount=mana_value(view.cost)),
            )
        if (
            unit == "loyalty"
            and any(map(_is_death, self._moves(party)))
            and not any(each.detail in ("destroy", "sacrifice") for each in self._moves(party))
        ):
            return Finding(0, say("answer.dies", what=self.name(party)), self._moves(party))
        view = self._permanents(party)[0]
        if unit in ("power", "toughness"):
            return Finding(getattr(view, unit) or 0, self._size(query, party).text)
        value = sum(view.counters.values()) if unit == "counters" else view.counters.get(unit, 0)
        kind = next(iter(view.counters), "") if unit == "counters" else unit
        return Finding(
            value,
            say("answer.has_counters", what=self.name(party), amount=value, kind=kind),
            self._of("counters", [party]),
        )

    # How a permanent is.

    def size(self, query: Query) -> Finding:
        return self._for_each(query, self._size)

    def _size(self, _: Query, party: Party) -> Finding:
        view = self._permanents(party)[0]
        if view.power is None:
            raise Impossible(say("fact.card_not_power", card=self.name(party)))
        size = f"{view.power}/{view.toughness}"
        return Finding(
            size, say("answer.size", what=self.name(party), size=size), self._of("counters", [party])
        )

    def turns(self, query: Query) -> Finding:
        def find(_: Query, party: Party) -> Finding:
            found = self._of(query.detail, [party])
            return self._said(query.detail + "s", bool(found), party, found)

        return self._for_each(query, find)

    def traits(self, query: Query) -> Finding:
        def find(_: Query, party: Party) -> Finding:
            views = self.stage.views(party)
            if not views or (
                views[0].zone != "battlefield"
                and any(key not in ("keyword", "color", "noun", "zone") for key, _ in query.value)
            ):
                raise Impossible(say("talk.not_there", card=self.name(party)))
            checked = [self._trait(party, views[0], *each) for each in query.value if each[0] != "quality"]
            failed = [each for each in checked if not each[0]]
            return Finding(
                not failed,
                say("word.sentences", parts=[text for _, text in failed or checked]),
                self._of("counters", [party]),
            )

        return self._for_each(query, find)

    def _trait(self, party: Party, view: CardView, key: str, value: Any) -> tuple[bool, Message]:
        name = self.name(party)
        kinds = {each.lower() for each in (*view.types, *view.supertypes, *view.subtypes)} | (
            {"token"} if view.token else set()
        )
        size = say("answer.size", what=name, size=f"{view.power}/{view.toughness}")
        match key:
            case "keyword" | "lacks":
                has = (
                    value.split()[0] in view.keywords
                    or value in view.keywords
                    or (isinstance(party, Card) and value in party.profile.ways)
                )
                return has == (key == "keyword"), say(
                    "answer.has" if has else "answer.not_has", what=name, keyword=value
                )
            case "size":
                return (view.power, view.toughness) == value, size
            case "power" | "toughness":
                return getattr(view, key) == value, size
            case "boost" if (
                isinstance(party, Card)
                and (base := party.sketch.size if party.sketch else party.profile.size)
                and view.power is not None
            ):
                more = [int(each) for each in value.split("/")]
                changed = (view.power, view.toughness) != base
                if changed and (view.power, view.toughness) != (base[0] + more[0], base[1] + more[1]):
                    raise Impossible(size)
                return changed, size
            case "color":
                return value in view.colors or (value == "colorless" and not view.colors), say(
                    "fact.card_colors" if view.colors else "fact.card_not_colors",
                    card=name,
                    value=view.colors,
                )
            case "noun" | "subtype" | "type" | "token" if (
                value in (True, "creature", "land", "artifact", "enchantment", "planeswalker", "token")
                or key == "subtype"
            ):
                return ("token" if value is True else value.lower()) in kinds, say(
                    "answer.is_a", what=name, kinds=(*view.supertypes, *view.types, *view.subtypes)
                )
            case "counters":
                number = view.counters.get(value[0], 0)
                return number == value[1], say("answer.has_counters", what=name, amount=number, kind=value[0])
            case "damage":
                return view.damage == value, say("fact.card_damage", card=name, value=view.damage)
            case "holder":
                return view.controller == value, self._controller(party)
            case "zone":
                return view.zone == value, say("answer.zone", what=name, zone=view.zone)
            case "host" | "wears":
                worn, host = (party, value) if key == "host" else (value, party)
                on = any(
                    each.attached_to
                    and any(other.name in repr(each.attached_to) for other in self.stage.views(host))
                    for each in self.stage.views(worn)
                )
                return on, say(
                    "answer.attached" if on else "answer.not_attached",
                    what=self.name(worn),
                    other=self.name(host),
                )
            case "state" if value in ("tapped", "untapped"):
                return view.tapped == (value == "tapped"), say(
                    "fact.card_is_tapped" if view.tapped else "fact.card_not_tapped", card=name
                )
            case "state" if value in ("blocked", "unblocked"):
                return view.blocked == (value == "blocked"), say(
                    "fact.card_is_blocked" if view.blocked else "fact.card_not_blocked", card=name
                )
            case "state" if value == "attacking":
                return bool(view.attacking), say(
                    "fact.card_is_attacking" if view.attacking else "fact.card_not_attacking", card=name
                )
            case "state" if value in ("legendary", "nonlegendary"):
                return ("legendary" in kinds) == (value == "legendary"), say(
                    "answer.is_a", what=name, kinds=(*view.supertypes, *view.types)
                )
            case "state" if value in ("sick", "settled"):
                sick = view.summoning_sick and "haste" not in view.keywords and view.power is not None
                return sick == (value == "sick"), say("answer.sick" if sick else "answer.not_sick", what=name)
        raise NotFollowed

    def performs(self, query: Query) -> Finding:
        kinds = {"scry": ("scry", "surveil")}.get(query.detail, (query.detail,))
        players = [each for each in query.subjects if isinstance(each, str)]
        found = [
            each for each in self.happened if each.kind in kinds and (not players or each.player in players)
        ]
        cards = [each for each in self.stage.story.cards if query.detail in each.profile.effects]
        if query.detail in ("connive", "explore", "proliferate"):
            found = (
                [
                    each
                    for each in self._of("resolve", cards)
                    if each.subject
                    and ("ability" in each.subject.kinds or "Creature" not in each.subject.kinds)
                ]
                if cards
                else []
            )
        if not cards:
            raise NotFollowed
        return Finding(len(found), say("answer.happens" if found else "answer.not_happens"), found)


def _is_death(move: Occurrence) -> bool:
    return (move.origin, move.destination) == ("battlefield", "graveyard")


def _is_moved(move: Occurrence, how: str) -> bool:
    if how == "any":
        return move.origin in ("hand", "graveyard", "library") and move.destination != "stack"
    if how in ("destroy", "bin"):
        return _is_death(move)
    return move.destination == {"bounce": "hand", "blink": "exile"}.get(how, how) or move.detail == how


def _involved(view: CardView) -> Involved:
    kinds = frozenset((*view.types, *view.supertypes, *view.subtypes, *(["token"] if view.token else ())))
    return Involved(view.name, view.controller, view.key, kinds, view.power, view.toughness)


def _sorted(party: Involved | None, sort: Sort | None) -> bool:
    if party is None or sort is None:
        return party is not None
    named = not sort.names or party.name in sort.names
    return (
        named
        and sort.kinds <= party.kinds
        and sort.size in (None, (party.power, party.toughness))
        and sort.player in ("", party.player)
    )
