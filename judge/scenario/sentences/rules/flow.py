"""Passes, resolutions, shortcuts and the passing of time."""

from __future__ import annotations

from judge.scenario.sentences.grammar import rule, words

_THEN = "[(then|puis|ensuite) [,]]"

rule(
    "step",
    _THEN + " {players} (passes|pass|passe|passent) [priority|la priorité]",
    to=lambda _, players: {"pass": players},
)
words(
    "resolved",
    {
        "all": "[the] [whole] (stack|chain)|everything|all|[toute] la (pile|chaîne)|tout",
        "top": "it|that|[the] top [of the (stack|chain)]|il|elle|ça|cela|le (dessus|haut) de la pile",
    },
)
rule("resolved", "{thing}", to=lambda _, thing: thing)
rule(
    "resolved",
    "the (trigger|ability) of {thing}",
    "la capacité (de|d'|du) {thing}",
    to=lambda _, thing: thing,
)
rule(
    "step",
    _THEN + " ({resolved} (resolves|resolve|se résout|se résolvent)|(resolve|résoudre) {resolved})",
    to=lambda _, resolved: {"resolve": resolved},
)
rule(
    "step",
    _THEN + " [we|they|the game|play] (go|goes|move|moves|skip) [on] to {moment}",
    _THEN + " (on (passe|va)|aller|passer) (à|au|aux|en) {moment}",
    to=lambda _, moment: {"go_to": moment},
)
rule(
    "step",
    _THEN + " ([combat] damage is dealt|les blessures [de combat] sont infligées)",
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
        "combat": "(goes|moves) to combat|says combat|(passe|va) au combat",
        "end_turn": "(ends|passes) (the|her|his|their) turn|says go|(finit|termine|passe) (le|son) tour",
    },
)
rule(
    "step",
    _THEN + " {player} ((proposes|propose|asks|offers|wants|demande) {shortcut}|{shortcut:cut})",
    to=lambda _, player, shortcut: {"player": player, "propose": shortcut},
)
