"""Passes, resolutions, shortcuts and the passing of time."""

from __future__ import annotations

from typing import Any

from judge.talk.sentences.grammar import rule, words
from judge.talk.sentences.rules.names import NOT, OF
from judge.talk.sentences.scope import Scope


def _goes_to(_: Scope, player: str, moment: Any) -> dict[str, Any] | None:
    """To go to combat or to the attack is to propose it."""
    said = {"step": moment} if isinstance(moment, str) else moment
    if said["step"] in ("beginning_of_combat", "declare_attackers", "attack"):
        return None
    return {"go_to": said | {"player": player}}


def _next_turn(scope: Scope, whose: str) -> dict[str, Any] | None:
    table, moment = scope.table, {"player": whose, "step": scope.vocabulary.default_step}
    if table is None:
        return None
    return {"go_to": moment | ({"turn": table.turn + len(table.players)} if whose == table.active else {})}


def _all_pass(scope: Scope) -> dict[str, list[str]] | None:
    if scope.table is None or scope.table.priority is None:
        return None
    players = [player.name for player in scope.table.players if not player.lost]
    first = players.index(scope.table.priority)
    return {"pass": players[first:] + players[:first]}


_THEN = "[(then|and [then]|so|now|ok|puis|ensuite|et) [,]]"

rule(
    "step",
    _THEN + " {players} (pass~|passe|passent) [priority [back]|la priorité]",
    to=lambda _, players: {"pass": players},
)
rule(
    "step",
    _THEN
    + " (both [players]|everyone|everybody|they [both]|we [both]|tout le monde) (pass~|passe) [priority]",
    to=_all_pass,
)
rule(
    "step",
    _THEN + " (no (response|responses)|(nobody|no one) responds|pas de réponse|personne ne répond)",
    _THEN + f" {{:player}} ({NOT} respond|has no (response|responses)|ne répond pas)",
    _THEN + " (resolve~|on résout|résolution)",
    to=lambda _: {"resolve": "top"},
)
words(
    "resolved",
    {
        "all": "[the] [whole] (stack|chain)|everything|[it|they] all|both|the rest|the triggers|[toute] la"
        " (pile|chaîne)|tout",
        "top": "it|that|the (trigger|ability|spell)|le (déclenchement|sort)|la capacité|[the] top [of the"
        " (stack|chain)]|il|elle|ça|cela|le (dessus|haut) de la pile",
    },
)
rule("resolved", "{thing}", to=lambda _, thing: thing)
rule(
    "resolved",
    "the (trigger|ability) of {thing}",
    "({thing:source's}|{thing}) (trigger|ability)",
    f"(la capacité|le déclenchement) {OF} {{thing}}",
    to=lambda _, thing: thing,
)
rule(
    "step",
    _THEN + " {resolved} (resolve~|se résout|se résolvent)",
    _THEN + " ([we|they] resolve|résoudre|on résout) {resolved}",
    _THEN + " [we|they|{:player}] (let|lets) {resolved} resolve",
    to=lambda _, resolved: {"resolve": resolved},
)
rule(
    "step",
    _THEN + " [we|they|the game|play] (go|goes|move|moves|skip) [on] to {moment}",
    _THEN + " (on (passe|va)|aller|passer) (à|au|aux|en) {moment}",
    to=lambda _, moment: {"go_to": moment},
)
rule("step", _THEN + " {player} ((go|goes|move|moves) to|(passe|va) (à|au|en)) {moment}", to=_goes_to)
rule(
    "step",
    _THEN + " ((go|move|skip) to {whose} turn|on passe au tour (de|d') {whose:player})",
    to=lambda scope, whose: {"go_to": {"player": whose, "step": scope.vocabulary.default_step}},
)
rule(
    "step",
    _THEN + " [deal] [combat] damage [is dealt|happens|resolves|goes through]",
    _THEN + " [les] (blessures|dégâts) [de combat] [sont (infligées|infligés)]",
    to=lambda _: {"go_to": "combat_damage"},
)
rule("step", "(stop|stop here|on s'arrête [là|ici])", to=lambda _: {"stop": True})

words(
    "shortcut",
    {
        "combat": "[(to go|to move|going|moving) to] combat|[(d'aller|de passer) au|le] combat",
        "attack": "to attack|attacking|[to go to] (attacks|attackers)|d'attaquer",
        "draw": "to draw|drawing|[to go to] the draw|de piocher",
        "end_turn": "(to end|ending|to pass) (the|her|his|their) turn"
        "|de (finir|terminer|passer) (le|son) tour",
    },
)
words(
    "cut",
    {
        "combat": "(go|goes|move|moves) to combat|(say|says) combat|(passe|va|vais) au combat",
        "attack": "(go|goes|move|moves) to (attacks|attackers)",
        "end_turn": "(end~|pass~) [the|her|his|their|my] turn|says go|(finit|termine|passe) (le"
        "|son|mon) tour",
    },
)
rule(
    "step",
    _THEN + " {player} ((propose~|ask~|offer~|want~|demande) {shortcut}|{shortcut:cut})",
    to=lambda _, player, shortcut: {"player": player, "propose": shortcut},
)
rule("step", _THEN + " (go|move|skip) to {whose} next turn", to=_next_turn)
