"""Writes a restatement out as a scenario file, with the passes and resolutions that it leaves unsaid."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from msgspec.structs import replace

from judge.games.magic.vocabulary import COMBAT
from judge.kernel.errors import Invalid, Undecided
from judge.names import fold
from judge.scenario.data import renamed, to_pairs
from judge.scenario.stand_ins import stand_in
from judge.talk.draft import Draft, Head, as_yaml
from judge.talk.restating import stand_ins
from judge.talk.restating.faults import Refused
from judge.talk.restating.form import Data, Scenario, StandIn
from judge.talk.restating.vetting import ACTIONS, ANSWERS, BASICS, ZONES, entries
from judge.talk.table import Table
from judge.wording import words_in

_MARKS = ("response", "asked", "count_from")
_DECLARATIONS = ("attack", "block")
_BEFORE_DAMAGE = COMBAT[: COMBAT.index("combat_damage")]
_NAMING = (*ACTIONS, "targets", "paying", "splice", "against")


class Trial(NamedTuple):
    """What is made up for the facts that the call leaves open."""

    size: tuple[int, int] = stand_ins.SIZES[0]
    filler: str = "unknown"


class Script(NamedTuple):
    text: str
    numbers: dict[int, int]
    """For the place of each step that the model wrote, its number in the model's script."""
    asked: set[int]
    responses: set[int]
    counted_from: int
    unsized: set[str]
    """The stand-ins whose size is the judge's own."""
    filler: str


def write(scenario: Scenario, trial: Trial, only_legality: bool) -> Script:
    """With `only_legality`, it does not matter whether the judge can play on after the last step."""
    writer = _Writer(_with_ids(scenario), trial)
    try:
        writer.write(only_legality)
    except Invalid as fault:
        raise invalid(fault, writer.where) from None
    return writer.script._replace(text=as_yaml(writer.draft))


def invalid(fault: Invalid, where: str = "The scenario") -> Refused:
    problem, words = fault.problem, words_in("en")
    said = " ".join(words.sentence(each) for each in (problem.cause, problem.fix) if each)
    return Refused("restated.invalid", f"{where} does not load: {said}")


class _Writer:
    def __init__(self, scenario: Scenario, trial: Trial) -> None:
        self.scenario, self.table, self.where = scenario, Table(), "The set-up"
        self.placed = list(entries(scenario))
        self._nothing_waited = False
        cards = dict(scenario.cards)
        if any(entry["card"] == stand_ins.UNSIZED for _, _, entry in self.placed):
            cards.setdefault(stand_ins.UNSIZED, StandIn("Creature"))
        settings: Data = {"mana": "assumed", "choices": "assume"}
        settings |= {"format": scenario.format} if scenario.format else {}
        defined = {name: stand_ins.definition(card, trial.size) for name, card in cards.items()}
        settings |= {"cards": defined} if defined else {}
        self.draft = Draft(Head(to_pairs(settings, 0).pairs, self._players(trial.filler), scenario.start))
        unsized = {name for name, card in cards.items() if stand_ins.is_unsized(card)}
        self.script = Script("", {}, set(), set(), 0, unsized, trial.filler)

    def write(self, only_legality: bool) -> None:
        steps = self.scenario.script
        starts = [at for at, step in enumerate(steps) if not at or not step.keys() & set(ANSWERS)]
        self._push()
        for start, end in pairwise([*starts, len(steps)]):
            if "stop" in steps[start]:
                return
            self.where = f"Step {start + 1}" + " or an answer after it" * (end - start > 1)
            self._add(steps[start:end], start + 1)
        told = self.draft
        self._resolve()
        now = self.table.snapshot()
        attacked = any(card.attacking for player in now.players for card in player.zones["battlefield"])
        if attacked and now.step in _BEFORE_DAMAGE and not self.table.game.over:
            self._push({"go_to": "combat_damage"})
            self._resolve()
        if only_legality and self.table.stepper.stuck and not any(map(_is_asked_answer, steps)):
            self.draft = told

    def _players(self, filler: str) -> dict[str, Data]:
        players: dict[str, Data] = {
            name: {key: [] if key in ZONES else value for key, value in keys.items()}
            for name, keys in self.scenario.players.items()
        }
        for player, zone, entry in self.placed:
            players[player][zone].append({**entry, "card": filler} if entry["card"] == "unknown" else entry)
        sized = {
            player for player, zone, entry in self.placed if (zone, entry["card"]) == ("library", "unknown")
        }
        basics = [{"card": each, "count": 2} for each in BASICS] * (filler != "unknown")
        for name, keys in players.items():
            if name not in sized and (keys.get("library") or (basics and "library" not in keys)):
                keys["library"] = [*keys.get("library", ()), {"card": filler, "count": 30}, *basics]
        return players

    def _add(self, steps: list[Data], number: int) -> None:
        """A step, and the answers that follow it."""
        first = steps[0]
        if first.keys() & set(ACTIONS):
            first = self._timed(first, number)
        place = len(self.draft.lines)
        numbered = [
            (at, each) for at, step in enumerate([first, *steps[1:]], number) for each in _singly(step)
        ]
        for offset, (at, step) in enumerate(numbered):
            self.script.numbers[place + offset] = at
            self.script.asked.update([place + offset] if step.get("asked") else [])
            self.script.responses.update([place + offset] if step.get("response") else [])
            if step.get("count_from"):
                self.script = self.script._replace(counted_from=place)
        self._push(*(_bare(step) for _, step in numbered))
        self._vet_names(first, number)
        ruling = self.table.rulings().get(place)
        if first.get("response") and self._nothing_waited and ruling and not ruling.refused:
            advice = f"Step {number} is a `response`, but nothing is on the stack then."
            raise Refused("restated.invalid", advice)

    def _timed(self, step: Data, number: int) -> Data:
        """Unless it is a response, it comes with the stack empty, once its player has priority."""
        if step.get("response"):
            now = self.table.snapshot()
            self._nothing_waited = not (now.stack or now.step in COMBAT or "at" in step)
            return step
        self._resolve()
        now = self.table.snapshot()
        if step.keys() & {"at", *_DECLARATIONS} or now.priority == step.get("player"):
            return step
        return {**step, "at": now.step}

    def _vet_names(self, step: Data, number: int) -> None:
        """A card that the model forgot to set up would make the step illegal for no reason of the call's."""
        game, catalog = self.table.game, self.table.catalog
        there = {name for thing in game.things() for name in thing.references}
        opening = self.table.stepper.opening.players
        cards = (card for player in opening for zone in player.zones.values() for card in zone)
        there.update(name for card in cards for name in card.references)
        parties = (each.subject for each in game.occurrences() if each.subject)
        there.update(fold(each.name) for each in parties)
        for name in _strings([step[key] for key in _NAMING if key in step]):
            bare = fold(name).partition("#")[0].lstrip("0123456789 ") if "/" not in name else fold(name)
            if bare not in there and catalog.knows(bare) and not bare.endswith(" token"):
                raise Refused("restated.invalid", f"Step {number} names {name!r}, which is in no zone.")

    def _resolve(self) -> None:
        if self.table.game.stack and not self.table.game.over:
            self._push({"resolve": "all"})

    def _push(self, *steps: Data) -> None:
        try:
            self.draft = self.table.show(self.draft.then(*steps))
        except Undecided as doubt:
            raise Refused("restated.invalid", words_in("en").sentence(doubt.reason)) from None


def _with_ids(scenario: Scenario) -> Scenario:
    """For a stand-in that changes hands, or that one step uses twice, the loader would make up a second."""
    placed, script = list(entries(scenario)), scenario.script
    players: dict[str, Data] = {
        name: {key: [] if key in ZONES else each for key, each in keys.items()}
        for name, keys in scenario.players.items()
    }
    for player, zone, entry in placed:
        name = entry["card"]
        alone = sum(each["card"] == name for _, _, each in placed) == 1 and entry.get("count", 1) == 1
        uses = (
            (
                step.get("player"),
                list(_strings([step.get(key) for key in (*ACTIONS, "paying") if key != "block"])).count(name),
            )
            for step in script
        )
        if alone and stand_in(name) and any(count > (user == player) for user, count in uses):
            entry = {"id": f"the {name}", **entry}
            script = renamed(script, name, entry["id"])
        players[player][zone].append(entry)
    return replace(scenario, players=players, script=script)


def _is_asked_answer(step: Data) -> bool:
    return bool(step.get("asked") and step.keys() & set(ANSWERS))


def _singly(step: Data) -> list[Data]:
    """One name, chosen several times, may be for as many questions."""
    chosen = step.get("choose")
    if isinstance(chosen, list) and 1 < len(chosen) == chosen.count(chosen[0]):
        return [{**step, "choose": each} for each in chosen]
    return [step]


def _bare(step: Data) -> Data:
    """As a scenario has it. A `choose` is ruled on only if it is annotated."""
    bare = {key: value for key, value in step.items() if key not in _MARKS}
    if isinstance(blocks := bare.get("block"), dict) and any(_copies(each)[0] > 1 for each in blocks):
        counted = ((*_copies(blocker), attacker) for blocker, attacker in blocks.items())
        bare["block"] = [{name: attacker} for count, name, attacker in counted for _ in range(count)]
    elif isinstance(blocks, dict):
        bare["block"] = {_copies(blocker)[1]: attacker for blocker, attacker in blocks.items()}
    return bare | ({"ruling": "legal"} if "choose" in step and step.get("asked") else {})


def _copies(reference: str) -> tuple[int, str]:
    count, _, name = reference.partition(" ")
    return (int(count), name) if count.isdecimal() and len(count) < 3 and name else (1, reference)


def _strings(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):
        yield from _strings([*data, *data.values()])
    elif isinstance(data, list):
        yield from (text for each in data for text in _strings(each))
