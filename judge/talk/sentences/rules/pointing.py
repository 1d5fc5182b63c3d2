"""Things that are pointed at and not named: "the blocker", "the other 1/1", "the Bears with Rancor on it"."""

from __future__ import annotations

from typing import Any

from judge.scenario.data import Described
from judge.scenario.model import Act
from judge.talk.sentences.grammar import rule, words
from judge.talk.sentences.rules.names import LOOSE
from judge.talk.sentences.scope import ORDINALS, SPEAKER, Scope


def _the_only(scope: Scope, verb: str) -> str | None:
    creatures = scope.declared(verb)
    return creatures[0] if len(creatures) == 1 else None


def _blocking(scope: Scope, attacker: str, name: str = "") -> str | None:
    block = scope.latest("block")
    pairs = zip(scope.declared("block"), block.pairs if block else (), strict=True)
    found = [blocker for blocker, pair in pairs if pair[1] == attacker and blocker.endswith(name)]
    return found[0] if len(found) == 1 else None


def _commander(scope: Scope, whose: str) -> str | None:
    """With "her", only if a single player has one."""
    owners = [player for player in scope.setup.players if whose in (SPEAKER, player.name)]
    cards = [entry.card for player in owners for entry in player.zones.get("command", ())]
    return cards[0] if len(cards) == 1 else None


def _both(scope: Scope) -> list[str] | None:
    fighting = scope.declared("attack") + scope.declared("block")
    return fighting if len(fighting) == 2 else None


def _numbered(scope: Scope, ordinal: str, name: str) -> str | None:
    """Tokens cannot be told apart, so an ordinal only says that there are several."""
    if name.endswith(" Token"):
        return name
    return f"{ordinal} {name}" if scope.table and name in scope.on_table.values() else None


def _other(scope: Scope, name: str) -> str | None:
    """Of two, the one that has not been singled out."""
    acts = (step.action for step in scope.earlier[-8:] if isinstance(step, Act))
    said = " ".join(each for action in acts for each in action.details.get("targets", ()))
    return _numbered(scope, ORDINALS[f"{ORDINALS[1]} {name}" not in said], name)


def _described(scope: Scope, thing: str, traits: list[dict[str, Any]]) -> Described | None:
    if scope.table is None or thing in scope.players:
        return None
    found = Described(thing, {thing: {}})
    for trait in traits:
        if "bears" not in trait:
            found.facts[thing] |= trait
        elif scope.guide.attaches(scope.parts(trait["bears"])[1]):
            found.facts[trait["bears"]] = {"attached_to": thing}
        else:
            return None
    return found


rule(
    "thing", "(the attacker|the attacking creature|l'attaquant)", to=lambda scope: _the_only(scope, "attack")
)
rule("thing", "(the blocker|the blocking creature|le bloqueur)", to=lambda scope: _the_only(scope, "block"))
rule(
    "thing",
    "(the|le|la) (one|creature|créature|{name}) (blocking|that blocks|qui bloque) {attacker:thing}",
    "{attacker:source's} blocker",
    to=_blocking,
)
_FRENCH = ("premier|première", "deuxième|seconde", "troisième", "quatrième", "cinquième", "sixième")
words("ordinal", {each: f"{each}|{french}" for each, french in zip(ORDINALS, _FRENCH, strict=True)})
rule("thing", "[the|le|la] {ordinal} {name}", to=_numbered)
rule("thing", "(the other|l'autre) {name}", to=_other)

rule("thing", "{thing:plain_thing} {traits}", to=_described, cost=2 * LOOSE)  # Lifelink is also an Aura.
rule(
    "thing",
    "[a|an|un|une] {tapped} {name}",
    to=lambda scope, tapped, name: _described(scope, name, [{"tapped": tapped}]),
)
rule("traits", "[,] {trait} [[and|et] {rest:traits}]", to=lambda _, trait, rest=(): [trait, *rest])
rule(
    "trait",
    "([equipped|enchanted] with|enchanted by|wearing|carrying) {thing:plain_thing} [on it|attached]",
    "(avec|(équipé|équipée|enchanté|enchantée) (de|d'|par|avec)) {thing:plain_thing} [dessus]",
    to=lambda _, thing: {"bears": thing},
)
rule(
    "trait",
    "(with|avec) {so_many} ({kind:counter_kind} (counter|counters)|(marqueur|marqueurs) {kind:counter_kind})"
    " [on it|dessus]",
    to=lambda _, so_many, kind: {"counters": {kind: so_many}},
)
rule(
    "trait",
    "(with|at|on|avec|à) {number} (loyalty|[de] loyauté)",
    to=lambda _, number: {"counters": {"loyalty": number}},
)
rule(
    "trait",
    "(with|avec) {number} (damage|blessure|blessures) [on it]",
    to=lambda _, number: {"damage": number},
)
rule("trait", "{tapped}", to=lambda _, tapped: {"tapped": tapped})
rule(
    "trait",
    "(with summoning sickness|(that|which) (came in|entered) this turn|avec le mal d'invocation)",
    to=lambda _: {"summoning_sick": True},
)
rule("some", "(both [creatures]|they both|les deux [créatures])", to=_both)
rule("thing", "({whose} (commander|commandant)|le commandant (de|d') {whose:player})", to=_commander)
