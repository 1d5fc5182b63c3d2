"""The headings of the published rules, by stable name. A house rule is cited by its own name."""

from judge.games.calamyths.vocabulary import HOUSE_NUMBERS, HOUSE_RULES

RULES = {
    "setup": "Mise en Place",
    "cost": "Mana, Terrains et Coûts",
    "turn.order": "Les Quatre Phases d'un Tour",
    "draw": "Pioche",
    "main": "Phase principale",
    "attack": "Attaque",
    "end": "Fin de tour",
    "preste": "Prestes",
    "priority.act": "Prestes",
    "demeurant": "Demeurants",
    "exile": "Exil",
    **{name: name for name in (*HOUSE_RULES, *HOUSE_NUMBERS)},
}
