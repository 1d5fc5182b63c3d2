"""What is on the table. These are no script steps: only `judge play` reads them."""

from __future__ import annotations

from judge.talk.sentences.grammar import rule, words
from judge.talk.sentences.rules.claims import HAS, IN, IS

rule(
    "position",
    f"{{player}} {HAS} {{holdings}}",
    to=lambda _, player, holdings: {"player": player, "has": holdings},
)
rule(
    "position",
    "{player} [also] (control|controls|contrôle) {things}",
    to=lambda _, player, things: {"player": player, "has": [[each, "battlefield"] for each in things]},
)
rule(
    "holdings",
    "{things} [{zone:place_of_card} [{:and} {rest:holdings}]]",
    to=lambda _, things, zone=None, rest=(): [*([each, zone] for each in things), *rest],
)
rule("place_of_card", f"{IN} {{zone}}", to=lambda _, zone: zone)
words("place_of_card", {"battlefield": "out", "library": "on top [of [her|his|their|my|the] (library|deck)]"})
rule(
    "position",
    "(there (is|are)|there's|il y a) {things} (in [the|a|{whose}]|au|dans le) (graveyard"
    "|graveyards|cimetière)",
    "{whose} graveyard (has|holds|contains) {things}",
    to=lambda scope, things, whose=None: {
        "player": whose or scope.players[0],
        "has": [[each, "graveyard"] for each in things],
    },
)
rule(
    "position",
    "{player} (start~ (at|on|with)|was (at|on)|était à|commence à) {number} [life|(point|points) de vie|pv]",
    to=lambda _, player, number: {"life": {player: number}},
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
rule(
    "position",
    "({player:whose} commander is {thing}|{thing} is {player:whose} commander)",
    "le commandant (de|d') {player} est {thing}",
    to=lambda _, player, thing: {"player": player, "has": [[thing, "command"]]},
)
rule(
    "position",
    "{player} (has [taken]|took|a [subi]) {number} (commander damage from|blessures de commandant (de"
    "|d')) {thing}",
    to=lambda _, player, number, thing: {"player": player, "commander_damage": {thing: number}},
)
