"""What is on the table. These are no script steps: only `judge play` reads them."""

from __future__ import annotations

from judge.scenario.sentences.grammar import rule
from judge.scenario.sentences.rules.claims import IN, IS

rule(
    "position",
    "{player} (has|a) {holdings}",
    to=lambda _, player, holdings: {"player": player, "has": holdings},
)
rule(
    "position",
    "{player} (controls|contrôle) {things}",
    to=lambda _, player, things: {"player": player, "has": [[each, "battlefield"] for each in things]},
)
rule(
    "holdings",
    f"{{things}} [{IN} {{zone}} [{{:and}} {{rest:holdings}}]]",
    to=lambda _, things, zone=None, rest=(): [*([each, zone] for each in things), *rest],
)
rule("position", "{player} (joins|plays too|joue aussi)", to=lambda _, player: {"player": player})
rule(
    "position",
    "{thing} (is {whose}|belongs to {whose:player}|(est|appartient) à {whose:player})",
    to=lambda _, thing, whose: {"player": whose, "owns": thing},
)
rule(
    "position",
    f"{{thing}} ({IS} (attached to|(attaché|attachée) à)|enchants|equips|enchante|équipe) {{host:thing}}",
    to=lambda _, thing, host: {"cards": {thing: {"attached_to": host}}},
)
rule(
    "position",
    "{thing} (is summoning sick|has summoning sickness|(came in|entered) this turn|a le mal d'invocation)",
    to=lambda _, thing: {"cards": {thing: {"summoning_sick": True}}},
)
rule(
    "position",
    f"{{thing}} {IS} (face down|face cachée)",
    to=lambda _, thing: {"cards": {thing: {"face_down": True}}},
)
