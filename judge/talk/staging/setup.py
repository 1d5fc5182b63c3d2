"""The position that a story starts from."""

from __future__ import annotations

from collections import Counter
from typing import Any

from judge.record import Message, say
from judge.scenario.data import to_pairs
from judge.scenario.stand_ins import stand_in
from judge.talk.draft import Data, Head
from judge.talk.guesses import Guesses
from judge.talk.story import Act, Attacks, Card, GoOn, Loop, Play, Query, Sketch, Story, Told

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
SIZES = ((2, 2), (1, 1), (7, 7))
"""What a creature of no stated size is tried as."""
BASICS = ("Forest", "Plains", "Island", "Swamp", "Mountain")
_ENTRY_KEYS = ("tapped", "counters", "damage", "summoning_sick", "face_down", "token", "commander", "casts")
_FILLERS = {"Land": "land", "Enchantment": "enchantment", "Artifact": "artifact", "Creature": "2/2"}
_FILLERS |= {"Sorcery": "sorcery", "Instant": "instant"}
_EARLY_STEPS = ("upkeep", "draw")
_SUPERTYPES_AND_TYPES = (
    "Legendary",
    "Enchantment",
    "Artifact",
    "Land",
    "Creature",
    "Planeswalker",
    "Instant",
    "Sorcery",
)


class Layout:
    def __init__(self, story: Story, guesses: Guesses) -> None:
        self.story, self.guesses = story, guesses
        self.defined: dict[str, Data] = {}
        self.ids: dict[Card, str] = {}
        self.assumed: list[Message] = []
        self.cards = [each for each in story.cards if not each.made]
        for card in self.cards:
            card.zone = card.zone or self._usual_zone(card)
            card.supplied &= "hand" not in story.totals.get(card.holder, {})
            card.name = self._stand_in(card, card.sketch) if card.sketch else card.name
        self._tell_apart()

    def head(self) -> Head:
        story = self.story
        players = {name: self._player(name) for name in story.players}
        settings = {"mana": "assumed", **story.settings, **({"cards": self.defined} if self.defined else {})}
        return Head(to_pairs(settings, 0).pairs, players, self._start())

    @staticmethod
    def _usual_zone(card: Card) -> str:
        return "command" if card.status.get("commander") else "hand" if card.is_spell else "battlefield"

    # Stand-ins.

    def _stand_in(self, card: Card, sketch: Sketch) -> str:
        """Its name, under which it is defined unless the loader knows it by that."""
        subtypes = [each for each in sketch.kinds if each not in _SUPERTYPES_AND_TYPES]
        types = [each for each in _SUPERTYPES_AND_TYPES if each in sketch.kinds]
        size = "{}/{}".format(*sketch.size) if sketch.size and "half_sized" not in card.status else ""
        extra = [
            each.lower()
            for each in types
            if each != "Creature" and "Creature" in types and sketch.noun == "creature"
        ]
        plain = sketch.noun == "creature" and (size or subtypes or card.status.get("token"))
        noun = [*subtypes] if sketch.noun == "creature" else []
        noun += ["token"] if card.status.get("token") else [] if plain else [sketch.noun]
        name = " ".join(filter(None, [*sketch.colors, *extra, size, *noun]))
        name += f" with {' and '.join(sketch.keywords)}" if sketch.keywords else ""
        definition = self._definition(card, sketch, types, subtypes)
        if (
            stand_in(name)
            and definition.keys() <= {"type", "power", "toughness", "colors", "keywords"}
            and (size or not card.status.get("token"))
        ):
            return name
        names = (name if number == 1 else f"{name} ({number})" for number in range(1, len(self.cards) + 2))
        name = next(each for each in names if self.defined.get(each, definition) == definition)
        self.defined[name] = definition
        return name

    def _definition(self, card: Card, sketch: Sketch, types: list[str], subtypes: list[str]) -> Data:
        definition: Data = {"type": " — ".join(filter(None, (" ".join(types), " ".join(subtypes))))}
        if "Creature" in types or "Vehicle" in subtypes:
            size = sketch.size or self.guesses.pick("size", SIZES, say("talk.what_size"))
            if half := card.status.get("half_sized"):
                other = self.guesses.pick("size", SIZES, say("talk.what_size"))[0]
                size = (size[0], other) if half == "power" else (other, size[1])
            definition |= {"power": size[0], "toughness": size[1]}
        if "Planeswalker" in types:
            definition["loyalty"] = card.status.get("counters", {}).get("loyalty") or self.guesses.pick(
                "loyalty", (4, 1, 9), say("talk.what_loyalty")
            )
        keywords = [
            f"ward {{{each[5:] or 2}}}" if each.startswith("ward") else each for each in sketch.keywords
        ]
        text = sketch.text or (
            "{T}: Add one mana of any color." if "Land" in types and card.zone == "battlefield" else ""
        )
        cost = sketch.mana_value
        if cost is None and "Land" not in types and not card.status.get("token") and self._cost_matters():
            cost = self.guesses.pick("mana value", (2, 5), say("talk.what_cost"))
        more = {
            "colors": sketch.colors,
            "keywords": keywords,
            "text": text.strip(),
            "cost": cost and f"{{{cost}}}",
        }
        return definition | {key: value for key, value in more.items() if value}

    def _cost_matters(self) -> bool:
        question = self.story.question
        asked = bool(question and question.query and question.query.measure == "cost")
        return (
            asked
            or any("mana value" in each.profile.looks_at for each in self.cards)
            or any(isinstance(each, GoOn) and each.verb == "track_mana" for each in self.story.beats)
        )

    # Entries.

    def _tell_apart(self) -> None:
        """Namesakes get ids, once the story treats them differently."""
        groups: dict[tuple[str, str], list[Card]] = {}
        for card in (each for each in self.cards if not each.supplied):
            groups.setdefault((card.holder, card.name), []).append(card)
        looped = (play for each in self.story.beats if isinstance(each, Loop) for play in each.plays)
        copied = {
            one for each in looped if each.power and "copy" in each.power.effects for one in each.targets
        }
        numbers: Counter[str] = Counter()
        for (_, name), cards in groups.items():
            differ = len({(each.zone, each.used, each.played) for each in cards}) > 1
            stolen = any(each.sketch and each.taken_by for each in cards)  # The loader would make up another.
            if (
                stolen
                or copied.intersection(cards)
                or (len(cards) > 1 and (differ or any(each.singled for each in cards)))
            ):
                for card in cards:
                    place, numbers[name] = numbers[name], numbers[name] + 1
                    self.ids[card] = (
                        f"{ORDINALS[place]} {name}" if place < len(ORDINALS) else f"{name} {place + 1}"
                    )

    def _player(self, name: str) -> Data:
        totals = self.story.totals.get(name, {})
        keys: Data = {key: totals[key] for key in ("life", "poison") if key in totals}
        if damage := totals.get("commander_damage"):
            keys["commander_damage"] = {card.name: number for card, number in damage.items()}
        for card in (each for each in self.cards if each.holder == name and not each.supplied):
            entries, entry = keys.setdefault(card.zone, []), self._entry(card)
            if entries and {**entries[-1], "count": 1} == {**entry, "count": 1}:
                entries[-1]["count"] = entries[-1].get("count", 1) + 1
            else:
                entries.append(entry)
        if name == self.story.players[0] and (missing := self._missing_types()):
            keys["graveyard"] = [*keys.get("graveyard", ()), *missing]
        for zone in ("hand", "graveyard", "library"):
            known = sum(each.get("count", 1) for each in keys.get(zone, ()))
            if rest := self._rest(name, zone, totals.get(zone), known):
                named = keys.get(zone, [])
                keys[zone] = (
                    [*rest, *named] if zone == "library" and self._is_searched(name) else [*named, *rest]
                )
            elif totals.get(zone) == 0:
                keys.setdefault(zone, [])
        return keys

    def _is_searched(self, player: str) -> bool:
        """Whether the named cards of that library are there to be found, and so are not on top."""
        searches = any("search" in each.profile.effects for each in self.cards)
        own = [each for each in self.cards if (each.holder, each.zone) == (player, "library")]
        return searches and all("Land" in each.kinds and not each.placed for each in own)

    def _missing_types(self) -> list[Data]:
        if self.story.graveyard_types is None:
            return []
        there = {
            kind for each in self.cards if each.zone == "graveyard" for kind in each.kinds
        } & _FILLERS.keys()
        others = [kind for kind in _FILLERS if kind not in there]
        if (lacking := self.story.graveyard_types - len(there)) <= 0:
            return []
        others = self.guesses.pick("types", [others, others[::-1]], say("talk.what_types"))
        return [{"card": _FILLERS[kind]} for kind in others[:lacking]]

    @property
    def _unnamed(self) -> str:
        return (
            self.guesses.pick("filler", ("land", "2/2"), say("talk.what_cards"))
            if self.story.filled
            else "unknown"
        )

    def _rest(self, player: str, zone: str, size: int | None, known: int) -> list[Data]:
        """The cards of a zone that the story does not name."""
        if size is not None:
            return [{"card": self._unnamed, "count": size - known}] if size > known else []
        effects = frozenset().union(*(each.profile.effects for each in self.cards))
        if zone == "library" and "search" in effects:
            return [{"card": self._unnamed, "count": 25}, *({"card": each, "count": 3} for each in BASICS)]
        if zone == "hand" and not known and any("hand" in each.profile.looks_at for each in self.cards):
            size = self.guesses.pick(("hand", player), (0, 4), say("talk.what_hand", player=player))
            return [{"card": self._unnamed, "count": size}] if size else []
        return (
            [{"card": self._unnamed, "count": 39}]
            if zone == "library" and (known or self.story.filled)
            else []
        )

    def _entry(self, card: Card) -> Data:
        entry: dict[str, Any] = {"card": card.name, "id": self.ids.get(card)}
        keys = _ENTRY_KEYS if card.zone == "battlefield" else ("commander", "casts")
        entry |= {key: card.status.get(key) for key in keys}
        if card.zone == "battlefield" and entry["commander"]:
            entry["casts"] = entry["casts"] or 1  # That is how it got there.
        if isinstance(host := card.host, Card):
            shared = any(each.name == host.name and each.holder != host.holder for each in self.cards)
            entry["attached_to"] = self.ids.get(host) or (
                f"{host.holder}'s {host.name}" if shared else host.name
            )
        elif host:
            entry["attached_to"] = host
        entry["owner"] = card.owner if card.owner != card.holder else None
        return {key: value for key, value in entry.items() if value}

    # Whose turn it is.

    def _start(self) -> Data:
        story = self.story
        timed = [
            each
            for each in story.beats
            if isinstance(each, Act) or (isinstance(each, GoOn) and each.verb in ("time", "end_turn", "pass"))
        ]
        start: Data = {key: story.start[key] for key in ("turn", "step", "first_turn") if key in story.start}
        start["player"] = story.start.get("player") or self._active(timed)
        if not story.start and (holder := self._awaits_upkeep()):
            before = story.players[story.players.index(holder) - 1]
            return {"player": before, "step": "end"}
        first = timed[0].time if timed else None
        if (
            first
            and first.step in _EARLY_STEPS
            and first.whose in ("", start["player"])
            and first.turn != "next"
        ):
            start["step"] = "upkeep"
        return start

    def _awaits_upkeep(self) -> str:
        """Whose upkeep the story opens with, if it opens with a trigger of that step."""
        match self.story.beats:
            case [Told(query=Query(measure="triggers", subjects=[Card() as card])), *_]:
                return card.holder if any("upkeep" in each.on for each in card.profile.powers) else ""
        return ""

    def _active(self, timed: list[Act | GoOn]) -> str:
        """Whoever does first what only the active player can, unless something says otherwise before."""
        players = self.story.players
        for beat in timed:
            if beat.time.whose and beat.time.turn != "next":
                return beat.time.whose
            if beat.time.turn == "next" or _asks_to_respond(beat):
                break
            if _shows_own_turn(beat):
                return beat.player
        first = next((each.player for each in timed if each.player), players[0])
        others = [each for each in players if each != first]
        return self.guesses.pick("turn", [first, others[0]], say("talk.whose_turn"))


def _asks_to_respond(beat: Act | GoOn) -> bool:
    return isinstance(beat, Act) and beat.asked and beat.time.order == "response"


def _shows_own_turn(beat: Act | GoOn) -> bool:
    return beat.verb != "time" if isinstance(beat, GoOn) else is_slow(beat)


def is_slow(act: Act) -> bool:
    """Whether it can be done only in its player's own turn."""
    if isinstance(act, Play):
        return act.verb == "play" or bool(act.power and act.power.slow and act.time.order != "response")
    return isinstance(act, Attacks)
