"""The order of permanents that get their timestamps at the same time (rule 613.7m)."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

from msgspec.structs import replace

from judge.games.magic.model import continuous as c
from judge.games.magic.model.refs import THIS
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import State
from judge.kernel.questions import Question
from judge.record import say

_IN_ANY_ORDER = (c.AddTypes, c.Gain, c.Lose, c.LoseAllAbilities, c.Boost, c.SwitchPT)
"""Two changes of one of these kinds come to the same whichever is first."""


def stamp_together(game: State, permanents: Sequence[Obj]) -> None:
    """The active player's are earliest, and each player orders their own. In 2014 that player orders all."""
    if len(permanents) < 2 or not (changing := [obj for obj in permanents if _effects(obj)]):
        return
    groups = [
        (
            player,
            [
                obj
                for obj in changing
                if player is (game.active if game.edition == "2014" else obj.controller)
            ],
        )
        for player in game.in_order()
    ]
    _restamp([obj for _, own in groups for obj in own])
    for player, own in groups:
        kinds = {_effects(obj): obj for obj in own}.values()
        if rivals := [obj for obj in own if any(_clash(obj, other) for other in kinds)]:
            question = Question(player, None, say("choice.timestamps"), "layers.together")
            usual = None if _order_shows(game, rivals) else rivals
            _restamp(game.chooser.pick(question, rivals, len(rivals), len(rivals), usual=usual, ordered=True))


def _effects(obj: Obj) -> tuple[c.Modify, ...]:
    """Those that it has lost count too, since the order may be why it has."""
    return tuple(dict.fromkeys(effect for _, effect in (*obj.base_kit.modifying, *obj.kit.modifying)))


def _restamp(order: Sequence[Obj]) -> None:
    for obj, stamp in zip(order, sorted(obj.timestamp for obj in order), strict=True):
        obj.timestamp = stamp


def _clash(one: Obj, other: Obj) -> bool:
    """Whether the order of their effects could ever tell."""
    layers = one.game.ruleset.layers
    return _effects(one) != _effects(other) and any(
        layers[type(a)] == layers[type(b)]
        and a != b
        and not (type(a) is type(b) and type(a) in _IN_ANY_ORDER)
        for first, second in product(_effects(one), _effects(other))
        if not first.what == second.what == THIS
        for a, b in product(first.changes, second.changes)
    )


def _order_shows(game: State, rivals: Sequence[Obj]) -> bool:
    """Whether some permanent would be different now, with another of them last."""
    outcomes = set()
    for last in rivals:
        with game.trial():
            _restamp([*(obj for obj in rivals if obj is not last), last])
            traits = [obj.traits for obj in game.battlefield]
            outcomes.add(tuple((replace(each, abilities=()), frozenset(each.abilities)) for each in traits))
    return len(outcomes) > 1
