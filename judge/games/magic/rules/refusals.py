"""Builds a refusal's reason: what is wrong, which effect made it so, and where the attempt broke down."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from judge.games.magic.model.base import Ability
from judge.games.magic.rules.layers.derive import derive
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.state import State
from judge.games.magic.rules.traits import Traits
from judge.kernel.errors import Illegal
from judge.record import Message, say

STAGES = {
    "choices": ("cast.choices", "cost.alternative", "cost.phyrexian", "keyword.splice"),
    "targets": ("cast.targets", "target.twice", "target.itself", "target.gone"),
    "division": ("cast.divide",),
    "total": ("cost.unpayable",),
    "payment": ("cast.pay", "cost.resources", "activate.sick", "loyalty.enough"),
}
"""The rules that each step of casting (rule 601.2) can break. Any other refusal comes before the first."""

History = dict[Obj, list[tuple[Obj | None, Traits]]]


def refused(rules: str | tuple[str, ...], first: Message, *more: Message) -> Illegal:
    return explained(Illegal(rules, first.key, **first.values), more)


def explained(refusal: Illegal, sentences: Sequence[Message], *rules: str) -> Illegal:
    """With these sentences after its own, and these rules, if there are any sentences."""
    if sentences:
        refusal.reason = say("word.sentences", parts=[refusal.reason, *sentences])
        refusal.rules += rules
    return refusal


def with_stage(refusal: Illegal) -> Illegal:
    stages = [stage for stage, rules in STAGES.items() if set(rules) & set(refusal.rules)]
    return explained(refusal, [say(f"cast.fails_at_{stage}") for stage in stages[:1]])


def misplaced(rule: str, key: str, player: Player, card: Obj, needed: str = "hand") -> Illegal:
    holder = card.controller if card.zone in ("battlefield", "stack") else card.owner
    return Illegal(rule, key, player=player, card=card, owner=holder, zone=card.zone, needed=needed)


def by_keyword(obj: Obj, keyword: str, rule: str, reason: Message) -> Illegal:
    """The keyword's own rule forbids it, and with it the general `rule`."""
    giver = cause(obj, lambda traits: keyword in obj.game.ruleset.kit(traits.abilities).keywords)
    return refused((f"keyword.{keyword}", rule), reason, *giver)


def cause(obj: Obj, fact: Callable[[Traits], object], key: str = "target.granted") -> list[Message]:
    """What last made the fact true of it. Nothing, if it always was or is its own doing."""
    found, held = [], fact(obj.base)
    for source, traits in obj.game.derived("stages", _history).get(obj, ()) if obj.traits != obj.base else ():
        if fact(traits) and not held:
            said = say(key if source else "target.from_counter", card=obj, source=source or "")
            found = [] if source is obj else [said]
        held = fact(traits)
    return found if held else []


def deprived(obj: Obj, abilities: Sequence[Ability], key: str = "target.deprived") -> list[Message]:
    """What has taken the last of these from it."""
    kit = obj.game.ruleset.kit
    return cause(obj, lambda traits: set(abilities).isdisjoint(kit(traits.abilities).all), key)


def _history(game: State) -> History:
    found: History = {}
    derive(game, lambda _, source, obj, traits: found.setdefault(obj, []).append((source, traits)))
    return found
