"""The story as the judge played it, and what it took for granted."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby

from judge.record import CardName, CardView, Event, Message, PlayerView, Table, Value, say
from judge.render.catalogue import entries
from judge.talk.directing import Director
from judge.talk.guesses import Guesses
from judge.talk.story import Sketch

_USUAL_STEP = "precombat_main"
_GOES_WITHOUT_SAYING = ("sentence.assumed_card",)
_UNTOLD = (
    "attempt.go_on",
    "attempt.pass",
    "attempt.claim",
    "attempt.choose",
    "attempt.assign",
    "manual.attempt",
)
_DEEDS = {
    (False, False): "reply.deed",
    (True, False): "reply.asked",
    (False, True): "restated.in_response",
    (True, True): "restated.asked_in_response",
}
"""By whether it is in question, and whether it is a response."""
_NO_DIFFERENCE = {"size": "reply.any_size", "loyalty": "reply.any_loyalty"}
_ORDINARY = ("Creature", "Legendary")


def stand_ins(director: Director) -> dict[str, Message]:
    """What each card that has no name is, by what the scenario calls it."""
    return {
        each.name: described(each.sketch, bool(each.status.get("token")), "half_sized" not in each.status)
        for each in director.story.cards
        if each.sketch and each.name
    }


def described(sketch: Sketch, token: bool, sized: bool) -> Message:
    plain = sketch.noun == "creature"
    kinds = [each for each in sketch.kinds if each not in _ORDINARY] if plain else []
    word = "token" if token else sketch.noun
    noun = (
        say(f"reply.noun_{word}")
        if f"noun_{word}" in entries("en", "reply")
        else say("word.verbatim", text=word)
    )
    size = "{}/{}".format(*sketch.size) if sketch.size and sized else ""
    qualities = [*sketch.colors, *filter(None, [size]), *kinds]
    head = say("reply.stand_in", noun=noun, qualities=qualities) if qualities else noun
    return say("reply.with_keywords", thing=head, keywords=sketch.keywords) if sketch.keywords else head


class Narration:
    """A position and what was done in it, in a player's words."""

    def __init__(
        self, opening: Table, events: Sequence[Event], stand_ins: dict[str, Message], ids: dict[str, str]
    ) -> None:
        """`ids` give the name of each card that has one."""
        self.opening, self.events, self.stand_ins, self.ids = opening, events, stand_ins, ids
        self.players = [each.name for each in opening.players]
        self.totals: Mapping[str, Collection[str]] = {}
        """By player: which of `life`, `hand`, `library` and `graveyard` the story gives a number for."""
        self.told: Collection[str] = ()
        self.cast: Collection[str] = ()
        self.asked: Collection[int] = ()
        self.responses: Collection[int] = ()

    def _position(self, player: PlayerView) -> Iterator[Message]:
        totals, name, told, cast = self.totals.get(player.name, ()), player.name, self.told, self.cast
        there: list[Value] = []
        had: list[Value] = []
        for zone, views in player.zones.items():
            shown = [each for each in views if each.name in told or zone == "battlefield"]
            shown = [each for each in shown if zone != "hand" or each.name not in cast]
            things = self._counted(shown)
            if things and zone == "battlefield":
                there = things
            elif things:
                had.append(_in(zone, things))
        had += [say("reply.life", amount=player.life)] * ("life" in totals or player.life != 20)
        had += [say("reply.poison", amount=player.poison)] * bool(player.poison)
        had += [
            _in(zone, [say("reply.so_many_cards", amount=len(player.zones.get(zone, ())))])
            for zone in ("hand", "library", "graveyard")
            if zone in totals
        ]
        had += [
            say("reply.commander_damage", amount=amount, card=CardName(card))
            for card, amount in player.commander_damage.items()
        ]
        if there and had:
            yield say("reply.has_also", player=name, things=there, more=had)
        elif there or had:
            yield say("reply.has", player=name, things=there or had)

    def _counted(self, views: list[CardView]) -> list[Value]:
        details = [list(self._details(each)) for each in views]
        groups = Counter((each.name, repr(more)) for each, more in zip(views, details, strict=True))
        things: list[Value] = []
        for view, more in zip(views, details, strict=True):
            if count := groups.pop((view.name, repr(more)), 0):
                thing = self._name(view.name, "reply.a")
                thing = say("word.several", count=count, thing=CardName(view.name)) if count > 1 else thing
                things.append(say("reply.detailed", thing=thing, details=more) if more else thing)
        return things

    def _details(self, view: CardView) -> Iterator[Message]:
        if view.commander_casts is not None:
            casts = view.commander_casts
            if casts or view.name not in self.stand_ins:
                yield say("reply.commander_cast", times=casts) if casts else say("reply.commander")
        yield from [say("view.tapped")] * view.tapped
        yield from [say("reply.just_arrived")] * (view.summoning_sick and "Creature" in view.types)
        yield from [say("view.damage", count=view.damage)] * bool(view.damage)
        yield from (say("reply.counters", amount=amount, kind=kind) for kind, amount in view.counters.items())
        if view.attached_to:
            yield say("view.attached", host=self._plainly(view.attached_to))

    def _deeds(self) -> Iterator[Message]:
        turn = self.opening.turn
        active = {each.turn: each.player for each in self.events if each.kind == "step"}
        for event in self.events:
            if not (ruling := event.ruling) or ruling.attempt.key in _UNTOLD:
                continue
            deed = ruling.attempt
            if deed.key == "attempt.at" and deed.values["step"] == _USUAL_STEP:
                deed = say("word.verbatim", text=deed.values["action"])
            if event.turn != turn and active.get(event.turn):
                turn = event.turn
                yield say("reply.later_turn", player=active[turn])
            key = _DEEDS[ruling.index in self.asked, ruling.index in self.responses]
            yield say(key, deed=self._plainly(deed, ruling.player or ""), player=ruling.player or "")

    def _plainly(self, value: Value, actor: str = "") -> Value:
        """In a player's words rather than a script's."""
        if isinstance(value, Message):
            value = self._simpler(value)
            return Message(value.key, {key: self._plainly(each, actor) for key, each in value.values.items()})
        if isinstance(value, tuple):
            parts = [self._plainly(each, actor) for each in value]
            return tuple(_several(parts))
        if not isinstance(value, CardName):
            return value
        name, numbered, place = value.rpartition("#")
        if numbered and place.isdecimal():
            return say("name.trigger", source=self._plainly(CardName(name), actor))
        owner, _, name = value.partition("'s ")
        if not name or owner not in self.players:
            return self._name(value, "reply.the")
        if owner == actor:
            return self._name(name, "reply.the")
        return say("word.whose", player=owner, thing=self._name(name, "reply.own"))

    def _simpler(self, deed: Message) -> Message:
        facts = deed.values
        if deed.key == "attempt.block":
            return Message("reply.blocks" if facts["subject"] else "reply.no_block", facts)
        if deed.key == "attempt.block_pair":
            return Message("reply.block_pair", facts)
        if deed.key == "attempt.in_full" and len(self.players) == 2:
            match facts["particulars"]:
                case (Message("attempt.with_against", {"value": whom}),) if whom in self.players:
                    return say("word.verbatim", text=facts["attempt"])
        return deed

    def _name(self, name: str, article: str) -> Value:
        name = self.ids.get(name, name)
        thing = self.stand_ins.get(name) or self.stand_ins.get(name.removesuffix(" Token"))
        return say(article, thing=thing) if thing else CardName(name)


class Retelling(Narration):
    def __init__(self, director: Director, guesses: Guesses) -> None:
        self.director, self.guesses = director, guesses
        self.story, self.stage = director.story, director.stage
        table, ids = self.stage.table, {id: card.name for card, id in self.stage.layout.ids.items()}
        super().__init__(table.stepper.opening, table.events, stand_ins(director), ids)
        self.totals, self.asked = self.story.totals, {each.index for each in director.asked}
        self.told = {each.name for each in self.story.cards}
        self.cast = {each.name for each in self.story.cards if each.played}

    def sentences(self) -> Iterator[Message]:
        opening = self.stage.table.stepper.opening
        for player in opening.players:
            yield from self._position(player)
        deeds = list(self._deeds())
        first = deeds[0].values.get("player") if deeds else None
        if deeds and "turn" not in self.guesses.met and first != opening.active:
            yield say("reply.turn", player=opening.active)
        yield from deeds
        chosen = (each.text for each in self.story.beats if each in self.director.chooser.used and each.text)
        yield from (say("reply.chosen", words=each) for each in dict.fromkeys(chosen))

    def assumptions(self) -> Iterator[Message]:
        events = (each.message for each in self.stage.table.events if each.kind == "assumption")
        for each in (*self.story.assumed, *self.stage.layout.assumed, *self.stage.assumed, *events):
            if each.key not in _GOES_WITHOUT_SAYING:
                yield each

    def of_no_account(self) -> Iterator[Message]:
        """What the story leaves open, when every way gave the same answer."""
        extreme = self.story.question and self.story.question.extreme
        for key, guess in self.guesses.met.items():
            if guess.ask and guess.ask.key == "talk.which_choice":
                if not extreme:
                    yield say(
                        "reply.any_choice", player=guess.ask.values["player"], what=guess.ask.values["what"]
                    )
            elif isinstance(key, str) and key in _NO_DIFFERENCE:
                yield say(_NO_DIFFERENCE[key])


def _in(zone: str, things: list[Value]) -> Message:
    return say(f"reply.in_{zone}" if zone in ("hand", "exile") else "reply.in_zone", things=things, zone=zone)


def _several(things: list[Value]) -> Iterator[Value]:
    """Stand-ins that are alike are counted, and then have no article."""
    for thing, run in groupby(things):
        count = len(list(run))
        if count > 1 and isinstance(thing, Message) and thing.key == "reply.the":
            yield say("word.several", count=count, thing=thing.values["thing"])
        else:
            yield from [thing] * count
