"""A JSON Schema for editors, made from the games' vocabularies.

It describes the usual spellings. The loader accepts more: any letter case, and other words for steps.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from judge import games
from judge.kernel.vocabulary import Shape, Verb
from judge.scenario.annotations import verdicts
from judge.scenario.build import DEFAULT_GAME, MODES
from judge.scenario.entries import ENTRY_KEYS, FLAG_KEYS
from judge.scenario.limits import LIMITS
from judge.scenario.model import LEVELS, QUESTION_KINDS
from judge.scenario.script import verbs_of

Schema = dict[str, Any]

ANY: Schema = {}
TEXT: Schema = {"type": ["string", "number"]}
NAME: Schema = {"type": "string"}
INTEGER: Schema = {"type": "integer"}
COUNT: Schema = {"type": "integer", "minimum": 0}
FLAG: Schema = {"enum": [True, False, "yes", "no"]}
TURN: Schema = {"type": "integer", "minimum": 1, "maximum": LIMITS["turn"]}


def _either(*options: Schema) -> Schema:
    return {"anyOf": list(options)}


def _some(item: Schema) -> Schema:
    """A list, or a single value."""
    return _either({"type": "array", "items": item}, item)


def _by_name(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


def _words(words: Iterable[str]) -> Schema:
    return {"enum": [each for word in words for each in ((word, int(word)) if word.isdigit() else (word,))]}


PROSE = _either(NAME, _by_name(NAME))


def schema() -> Schema:
    """For a scenario of any game: its `game` key picks the definition."""
    names = games.names()
    choices = [
        {
            "if": {
                "properties": {"game": {"const": name}},
                "required": [] if name == DEFAULT_GAME else ["game"],
            },
            "then": {"$ref": f"#/definitions/{name}"},
        }
        for name in names
    ]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A judge scenario",
        "type": "object",
        "properties": {"game": _words(names)},
        "allOf": choices,
        "definitions": {name: _GameSchema(name).scenario() for name in names},
    }


class _GameSchema:
    def __init__(self, game: str) -> None:
        self.game = game
        self.vocabulary = vocabulary = games.vocabulary(game)
        self.step = _words((*vocabulary.steps, *vocabulary.step_synonyms))
        self.moment = _either(self.step, self.keys({"turn": TURN, "step": self.step, "player": NAME}, "step"))

    def keys(self, properties: Mapping[str, Schema], *required: str) -> Schema:
        """A mapping of the format's words, under the game's other words for them too."""
        known = dict(properties)
        for one, other in self.vocabulary.key_synonyms.items():
            known |= {
                new: known[old]
                for new, old in ((one, other), (other, one))
                if old in known and new not in known
            }
        needed = {"required": list(required)} if required else {}
        return {"type": "object", "properties": known, "additionalProperties": False, **needed}

    def shapes(self, shapes: Mapping[str, Shape]) -> dict[str, Schema]:
        return {key: self.shape(shape) for key, shape in shapes.items()}

    def shape(self, shape: Shape | str) -> Schema:
        if isinstance(shape, tuple):
            return _words(shape)
        if shape == "entry":
            return self.entry()
        return {
            "text": TEXT,
            "texts": _some(TEXT),
            "reference": NAME,
            "references": _some(NAME),
            "count": COUNT,
            "counts": _some(COUNT),
            "integer": INTEGER,
            "flag": FLAG,
            "tally": _by_name(COUNT),
            "pairs": _some(_either(NAME, _by_name(_either(_some(NAME), {"type": "null"})))),
            "any": ANY,
        }[shape]

    def entry(self) -> Schema:
        kinds = dict.fromkeys(FLAG_KEYS, FLAG) | dict.fromkeys(("count", "damage", "casts"), COUNT)
        kinds |= {"counters": _by_name(COUNT), "chosen": _some(TEXT)}
        return _either(NAME, self.keys({key: kinds.get(key, NAME) for key in ENTRY_KEYS}, "card"))

    def scenario(self) -> Schema:
        vocabulary = self.vocabulary
        player = self.keys(
            dict.fromkeys(vocabulary.zones, _some(self.entry())) | self.shapes(vocabulary.player_keys)
        )
        team = self.keys({"players": _some(NAME), "life": INTEGER, "poison": COUNT}, "players")
        start = self.keys({"player": NAME, "step": self.step, "turn": TURN, "first_turn": FLAG})
        steps = [self.script_step(verb, keys) for verb, keys in verbs_of(vocabulary).items()]
        step = _either(NAME, self.keys({"note": PROSE}, "note"), *steps)
        properties = {
            "title": PROSE,
            "about": PROSE,
            "game": {"const": self.game},
            **{key: _words(words) for key, words in MODES.items()},
            **self.shapes(vocabulary.options),
            "players": _either(_by_name(_either(player, {"type": "null"})), {"type": "array", "items": NAME}),
            "teams": _by_name(_either(team, {"type": "array", "items": NAME})),
            "cards": _by_name(self.keys(self.shapes(vocabulary.card_keys))),
            "quiz": _some(self.question()),
            "auto_questions": _some(_words((*QUESTION_KINDS, "all", "none"))),
            "topic": NAME,
            **self.shapes({"fixed_rules": "flag"}),
            "level": {"enum": list(LEVELS)},
            "start": _either(start, NAME),
            "script": {"type": "array", "items": step, "maxItems": LIMITS["steps"]},
        }
        return self.keys(properties, "players", "script")

    def question(self) -> Schema:
        asked = {"ask": PROSE, "options": _some(_either(PROSE, TEXT)), "answer": ANY, "why": PROSE}
        return self.keys({**asked, "after": ANY, "check": _some(self.facts()), "check_after": COUNT})

    def script_step(self, name: str, keys: tuple[str, ...]) -> Schema:
        verb = self.vocabulary.verbs.get(name) or self.vocabulary.manual.get(name)
        known = {
            "at": self.moment,
            "hold": FLAG,
            "times": {"type": "integer", "minimum": 1, "maximum": LIMITS["times"]},
            "turn": TURN,
            "ruling": _words(verdicts(name)),
            "rule": _some(TEXT),
            "steps": {"$ref": f"#/definitions/{self.game}/properties/script"},
            **(self.details(verb) if verb else {}),
        }
        value = self.shape(verb.value) if verb else self.shared_value(name)
        step = self.keys({name: value, **{key: known.get(key, NAME) for key in keys}, "note": PROSE})
        spellings = [key for key in step["properties"] if key == name or key not in (*keys, "note")]
        verbs = [key for key in spellings if step["properties"][key] is value and self.means(key, name)]
        needs_player = name in self.vocabulary.verbs or name in (
            "propose",
            "choose",
            "order",
            "assign",
            "claim",
            "missed",
        )
        required = ["player"] if needs_player else list(verb.required if verb else ())
        required += ["steps"] if name == "repeat" else []
        return step | {"required": required, "anyOf": [{"required": [key]} for key in verbs]}

    def means(self, key: str, name: str) -> bool:
        synonyms = self.vocabulary.key_synonyms
        return name in (key, synonyms.get(key)) or synonyms.get(name) == key

    def details(self, verb: Verb) -> dict[str, Schema]:
        """`kicker: true` is once."""
        return {
            key: _either(COUNT, FLAG) if shape == "count" else self.shape(shape)
            for key, shape in verb.keys.items()
        }

    def shared_value(self, name: str) -> Schema:
        return {
            "propose": _words(self.vocabulary.shortcuts) if self.vocabulary.shortcuts else {"not": ANY},
            "choose": _either(_some(TEXT), FLAG),
            "order": _some(NAME),
            "assign": _by_name(_by_name(COUNT)),
            "claim": self.facts(),
            "expect": self.facts(rule=_some(TEXT)),
            "pass": _either(_some(NAME), FLAG),
            "go_to": self.moment,
            "repeat": {"type": "integer", "minimum": 1, "maximum": LIMITS["number"]},
            "stop": FLAG,
        }.get(name, NAME)

    def facts(self, **more: Schema) -> Schema:
        zones = self.vocabulary.zones
        card = {
            **dict.fromkeys(("zone", "controller"), NAME),
            **dict.fromkeys(("tapped", "blocked"), FLAG),
            **dict.fromkeys(("power", "toughness", "damage", "loyalty"), INTEGER),
            **dict.fromkeys(("colors", "has", "types", "subtypes"), _some(NAME)),
            **dict.fromkeys(("attacking", "blocking"), _either(FLAG, NAME)),
            "counters": _by_name(COUNT),
        }
        return self.keys(
            {
                "priority": {"type": ["string", "null"]},
                "active": NAME,
                "turn": TURN,
                "step": self.step,
                **dict.fromkeys(("stack", "lost"), _some(NAME)),
                **dict.fromkeys(("life", "poison"), _by_name(INTEGER)),
                "zones": _by_name(
                    self.keys(dict.fromkeys(zones, _either(COUNT, _some(NAME), _by_name(COUNT))))
                ),
                "cards": _by_name(self.keys(card)),
                **more,
            }
        )
