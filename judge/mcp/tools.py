"""The four tools as an assistant sees them: names, arguments, results and descriptions.

Some clients show a model no resource, and cut a description at about 2,000 characters. So that of
`run_scenario` has the core of the guide within that length.
"""

from __future__ import annotations

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from judge.mcp import results

GUIDE_URI = "judge://guide"

INSTRUCTIONS = f"""\
A rules engine for Magic: The Gathering. You do the listening; it does the ruling.
For any rules question, send the player's own words to `ask`, and check the story that it understood against \
them. If it gives no answer, or understood something else, restate the situation with `run_scenario`, having \
read {GUIDE_URI}. Report the engine's result with its rule numbers and assumptions, never your own opinion, \
even if you expected otherwise. If the engine cannot rule, say so."""

_ASK = """\
Rule on a Magic rules question in the player's own words, English or French. Try this first, with the \
messages as they were typed. The speaker is called Player, and an unnamed other Opponent.

Before you report an `answered` result, check the story in `understood`, `assumptions` and `ignored` against \
the player's words: every card, whose it is, the order of events, and the question itself. If anything \
differs, or the outcome is `unclear`, `needs` or `undecided`, use run_scenario; the result's `scenario` is a \
draft to correct. Report the engine's result, never your own opinion."""

_RUN = f"""\
Play out a Magic situation written as YAML; get a verdict on each action, the events and the final position. \
Use it when `ask` fails or misunderstands. Report the engine's result, never your own opinion. Full format: \
resource {GUIDE_URI}.

mana: assumed  # omit, and list lands, if mana matters
choices: assume
players:
  Player:
    battlefield: [{{card: 3/3 with trample, counters: {{+1/+1: 1}}}}]
    hand: [Shock]
  Opponent: {{life: 9, battlefield: [2/2], hand: [Lightning Bolt]}}
start: {{player: Player, step: precombat_main}}
script:
  - {{player: Player, attack: [3/3 with trample]}}
  - {{player: Opponent, block: {{2/2: 3/3 with trample}}}}
  - {{player: Opponent, cast: Lightning Bolt, targets: [3/3 with trample]}}
  - {{player: Player, cast: Shock, targets: [2/2]}}
  - resolve: all
  - go_to: end_of_combat

Use full card names, quoted if they have a comma. Zones: battlefield, hand, graveyard, exile, library, \
command. Entry keys: card, count, id, tapped, counters, damage, summoning_sick, attached_to, commander, \
casts. Actions: cast (targets, x, modes, kicker, using, paying), activate (ability, loyalty, targets, \
paying), play, attack, block. `{{player: P, choose: X}}` answers a trigger's target or a "may". An action \
is a response unless `resolve: all` or `resolve: top` comes first. Only the active player starts on an empty \
stack; give another `at: STEP`. Steps: upkeep, draw, precombat_main, beginning_of_combat, end_of_combat, \
postcombat_main, end. Next turn: `go_to: {{turn: 2, step: upkeep}}`. Damage needs `go_to: end_of_combat`.

"Can I?": script the play and read its verdict. Read sizes, zones and life in `state`, triggers in \
`events`. Script only what players do, never the outcome. `invalid` and `undecided` are not rulings: see \
`problem`."""

_CARD = """\
Look a Magic card up by its English or French name: cost, types, size, text, official rulings, and any text \
that the engine cannot play. A part of a name gives the full names that have it. Use it to get a name, a \
mode or an ability's place right for run_scenario, and not to work the ruling out yourself."""

_RULE = """\
Look up Magic's rules by number (702.19b, IPG 2.1) or by a few English words (trample). Use it to quote a \
rule that the engine cited. To learn what happens in a game, use ask or run_scenario."""

Short = Annotated[str, Meta(min_length=1, max_length=300)]


class Arguments(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Call(Arguments, frozen=True):
    messages: Annotated[list[str] | str, Meta(description="The player's messages, in order.")]


class Scenario(Arguments, frozen=True):
    scenario: Annotated[str, Meta(description="One scenario as YAML text; not a file's name.")]


class CardName(Arguments, frozen=True):
    name: Short


class Query(Arguments, frozen=True):
    query: Short


class Tool(NamedTuple):
    description: str
    arguments: type[Arguments]
    result: type[results.Result]


TOOLS = {
    "ask": Tool(_ASK, Call, results.Answer),
    "run_scenario": Tool(_RUN, Scenario, results.Run),
    "card": Tool(_CARD, CardName, results.Card),
    "rule": Tool(_RULE, Query, results.Rules),
}
