"""What a player does. Register an `action` to get "Before that", "At end of turn" and the like with it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from judge.kernel.guide import Guide
from judge.names import fold
from judge.talk.sentences.grammar import Meaning, SentenceParser, known_words, rule, terminal, words
from judge.talk.sentences.rules.names import LOOSE, OF, Theirs
from judge.talk.sentences.scope import ORDINALS, Scope

Mapping = dict[str, Any]
FROM_GRAVEYARD = "from the graveyard"
_LISTS = ("targets", "paying", "splice")
_RULES_WORDS = {"flicker", "fight", "mill", "scry", "reveal", "shuffle", "search", "transform"}


def merged(*parts: Mapping | None) -> Mapping | None:
    """None if two parts say different things under one key."""
    whole: Mapping = {}
    for key, value in (pair for part in parts if part for pair in part.items()):
        if key in whole and key not in _LISTS and whole[key] != value:
            return None
        whole[key] = whole[key] + value if key in whole and key in _LISTS else value
    return whole


def _with_card(scope: Scope, player: str, verb: str, thing: str, *more: Mapping | None) -> Mapping | None:
    said = merged(*more)
    if said is None or thing in scope.players:
        return None
    if verb == "use" and said.keys() & {"ability", "loyalty"}:
        verb = "activate"
    elif verb in ("play", "use"):
        verb = scope.verb(verb, player, thing)
    if "targets" in said:
        said["targets"] = [_target(scope, thing, each) for each in said["targets"]]
    fitted = _fitted(scope.guide, scope.parts(thing)[1], verb, said)
    return merged({"player": player, fitted[0]: thing}, fitted[1]) if fitted else None


def _fitted(guide: Guide, card: str, verb: str, said: Mapping) -> tuple[str, Mapping] | None:
    """Some words mean something only for some cards. None if this is not such a card."""
    gains = [cost for cost in guide.loyalty_costs(card) if cost > 0] if verb == "tick_up" else []
    if (
        ("and_pays" in said and not guide.takes_payment(card))
        or (verb == "tick_up" and len(gains) != 1)
        or (verb == "sacrifice" and not guide.sacrifices_itself(card))
    ):
        return None
    if "for" in said and not guide.has_x(card):
        del said["for"]  # "Shock for 2" says what the card does.
    if said.get("using") == FROM_GRAVEYARD:
        said["using"] = guide.from_graveyard(card)
    parts = ({{"and_pays": "paying", "for": "x"}.get(key, key): value} for key, value in said.items())
    whole = merged(*parts, *({"loyalty": cost} for cost in gains))
    return None if whole is None else ("activate" if verb in ("tick_up", "sacrifice") else verb, whole)


def _target(scope: Scope, source: str, target: str) -> str:
    """ "His Bears" may be said of either player. They are taken as the speaker's only for a boon."""
    if not isinstance(target, Theirs) or scope.guide.helps(scope.parts(source)[1]):
        return target
    return scope.parts(target)[1]


def _verb(name: str, *patterns: str, **fixed: Any) -> None:
    """Besides `thing`, a pattern may have `targets`, `paying`, `loyalty` and `ability`."""

    def build(scope: Scope, player: str, thing: str, clauses: Mapping | None = None, **slots: Any) -> Any:
        return _with_card(scope, player, name, thing, fixed, slots, clauses)

    rule("action", *(f"{{player:actor}} {pattern} [{{clauses}}]" for pattern in patterns), to=build)


def _taps_to(scope: Scope, player: str, thing: str, targets: list[str]) -> Mapping | None:
    """A land that is tapped to pump something pays for that thing's own ability."""
    if scope.verb("play", player, thing) == "play":
        return None
    return _with_card(scope, player, "activate", thing, {"targets": targets})


@terminal("spell_as_verb", longest=4)
def _spell_as_verb(scope: Scope, written: str) -> Iterator[Meaning]:
    """ "Ann shocks Bob". A word of the sentences or of the rules keeps its own sense, as in "exiles"."""
    stems = [written, *(written[:-cut] + end for cut, end in ((1, ""), (2, ""), (3, ""), (3, "e")))]
    if not re.search(r"(?i)(s|ed|ing)$", written):
        del stems[1:]
    if not {fold(stem) for stem in stems} & (known_words() | _RULES_WORDS):
        cards = (scope.card(stem) or scope.guide.nickname(stem) for stem in stems if stem.strip())
        if spell := next((card for card in cards if card and scope.guide.zone(card) == "hand"), None):
            yield Meaning(spell, 2 * LOOSE)


def _clauses(_: Scope, clause: Mapping, clauses: Mapping | None = None) -> Mapping | None:
    if clause.get("kicker") is True and next(iter(clauses or ()), None) == "times":
        return None  # "Kicked twice" counts the kicks.
    return merged(clause, clauses)


def _clause(key: str, *patterns: str) -> None:
    rule("clause", *patterns, to=lambda _, value: {key: value})


rule(
    "step",
    "[{lead} [,]] [{more:lead} [,]] {action} [[,] {tail:timing}] [[,] {last:timing}]",
    to=lambda _, action, **timing: merged(action, *timing.values()),
)
rule(
    "actor",
    "{player} [then|now|also|just|still|ensuite|alors] [{:trying}] [(responds|respond|answers) by|répond]",
    to=lambda _, player: player,
)
words(
    "trying",
    {
        "": "(want~|try|tries|tried|attempt~) to|would like to|can|is|am"
        "|veut|veux|peut|peux|peut-il|peut-elle|(essaie|tente) (de|d')"
    },
)

_CASTS = "(cast~|summon~|flash~ in|lanc~er|invoqu~er)"
_ACTIVATES = "(activate~|activ~er)"
_USES = "(use~|utilis~er|(respond~|answer~) with|(répond|réponds|répondre) (avec|par))"
_ANOTHER = "(another|a second|(un|une) (autre|deuxième|second|seconde))"
_PAYS = "(sacrifice~|sac~|tap~|discard~|sacrifi~er|engag~er)"
_AIMS = (
    "(counter~|kill~|destroy~|exile~|bounce~|burn~|pump~|save~|tap~|untap~|target~|hit|hits|steal|steals"
    "|remove~|return~|ping~|contrecarr~er|contr~er|tu~er|détruit|détruire|exil~er|renvoie|engag~er"
    "|cibl~er|sauv~er)"
)
_verb("cast", f"{_CASTS} {{thing}}", "{thing:spell_as_verb} {targets:things}")
_verb("cast", "(flash~ back|flashback~) {thing}", "flash~ {thing} back", using="flashback")
_verb("cast", "kick~ {thing}", kicker=True)
_verb("cast", "overload~ {thing}", using="overload")
_verb("cast", "evoke~ {thing}", using="evoke")
_verb("cast", "(enchant~|enchant~er) {targets:things} (with|avec) {thing}")
_verb("cast", f"{_PAYS} {{paying:things}} (to cast|pour lancer) {{thing}}")
_verb("cast", f"{_CASTS} {_ANOTHER} {{thing:name}}")
_verb("play", f"(play~|drop~|jou~er|pos~er) ({{thing}}|{_ANOTHER} {{thing:name}})")
_verb("use", f"{_USES} {{thing}}", f"{_AIMS} {{targets:things}} [in response] (with|using|avec) {{thing}}")
_verb(
    "use",
    f"{_PAYS} {{paying:things}} (to (activate|use|pump)|for|pour [activer]) {{thing}}",
    "(sacrifice~|sac~|sacrifi~er) {paying:things} (to|à|au) {thing}",
)
_verb(
    "activate",
    f"({_ACTIVATES}|animate~|crack~|regenerate~|cycle~|anim~er|craqu~er|recycl~er) {{thing}}",
    f"({_ACTIVATES}|{_USES}) (the ability of {{thing}}|{{thing:source's}} ability|la capacité"
    f" {OF} {{thing}})",
    f"({_ACTIVATES}|{_USES}) {{thing:source's}} ({{loyalty:signed}} [ability]|{{ability:place}} ability)",
    f"({_ACTIVATES}|{_USES}|fait) (the|le) {{loyalty:signed}} [ability] (of|on|{OF}) {{thing}}",
    "{loyalty:loyalty_as_verb} {thing}",
    "(tap~ {thing} for mana|engag~er {thing} pour du mana)",
    "(equip~|attach~) {thing} (to|on|onto) {targets:things}",
    "(equip~|équip~er) {targets:things} (with|avec|de) {thing}",
)
rule("action", f"{{player:actor}} {_PAYS} {{thing}} (to|pour) {{:purpose}} {{targets:things}}", to=_taps_to)
_verb("use", f"({_CASTS}|{_ACTIVATES}|{_USES}) {{thing:source's}} {{modes:nth_mode}}")
_verb("use", "(give|gives|gave) {targets:things} {:keywords} with {thing}")
_verb("use", f"{{targets:le}} {_AIMS} avec {{thing}}")
_verb("tick_up", "(tick~ up|uptick~|plus|pluses|plusses) {thing}")
_verb("sacrifice", "(sacrifice~|sac~|sacrifi~er) {thing}")
_verb("turn_up", "(turn~|retourn~er) {thing} (face up|face visible)", "(turn~ up|unmorph~) {thing}")
_verb("suspend", "suspend~ {thing}")
_verb("ignore", "([pay~ to] ignore~|paie pour ignorer) {thing}")
_verb(
    "end_effect",
    "[pay~ to] end~ the effect of {thing}",
    f"(paie pour mettre|met) fin à l'effet {OF} {{thing}}",
)
_verb("resource", "(place~|play~|put|puts|pos~er|jou~er) {thing} (as a resource|(comme|en) ressource)")
_verb("protect", "(protect~ with|protège avec) {thing}")
_verb("strike", "(strike~ with|frapp~er avec) {thing}")
rule("place", "{ordinal}", to=lambda _, ordinal: ORDINALS.index(ordinal) + 1)
rule(
    "purpose",
    "(deal [{:number}] [damage] to|infliger {:number} [blessure|blessures] (à|au))",
    _AIMS,
    to=lambda _: "",
)


@terminal("loyalty_as_verb", longest=1)
def _loyalty_as_verb(scope: Scope, written: str) -> Iterator[Meaning]:
    """ "Ann +1s Liliana"."""
    yield from SentenceParser(scope, re.sub(r"'?s$", "", written)).meanings("signed")


rule(
    "action",
    "{player} (rolls the planar die|lance le dé planaire) [{clauses}]",
    to=lambda _, player, clauses=None: merged({"player": player, "roll": "planar"}, clauses),
)
rule(
    "action",
    "{player} (mulligans|takes a mulligan|(fait|prend) un mulligan) [{clauses}]",
    to=lambda _, player, clauses=None: merged({"player": player, "mulligan": True}, clauses),
)

rule(
    "clauses",
    "[{:and}] {clause} [{clauses}]",
    to=_clauses,
)
_clause(
    "targets",
    "(target~|targetting|returning|on|onto|at|against|en ciblant|ciblant|sur|contre) {value:things}",
)
rule("clause", "(to|at) {whose} (face|head)", to=lambda _, whose: {"targets": [whose]})
rule("le", "(le|la|l')", to=lambda scope: [scope.meant["it"]] if "it" in scope.meant else None)
rule("clause", "dessus", to=lambda scope: {"targets": [scope.meant["it"]]} if "it" in scope.meant else None)
_clause("for", "(for|pour) {value:number}")
_clause("targets", "(to|pour) {:purpose} {value:things}")
_clause(
    "x",
    "[with|for|where|avec|pour] x (=|is|equals|equal to|égal à) {value:number}",
)
_clause("modes", "[with|choosing|in|avec|en choisissant] [le|les] (mode|modes) {value:numbers}")
rule("nth_mode", "{place} mode", to=lambda _, place: [place])
_clause("modes", "[with|choosing|using|avec|en choisissant] [the|its|le] {value:nth_mode}")
_clause("ability", "[with|using] [the|its] {value:place} ability")
_clause("ability", "[with|using|avec] [sa|la] (ability|capacité) {value:number}")
_clause("loyalty", "[with|for|at|using|avec|pour|à] [the|its|son|le] {value:signed} [ability|loyalty]")
_clause(
    "paying",
    "[by] (sacrificing|saccing|discarding|tapping|exiling|paying [with]) {value:things}",
    "en (sacrifiant|engageant|exilant|payant [avec]|(défaussant|se défaussant (de|d'))) {value:things}",
    "(sacrifice|sacrifices|sacs|sacrifie) {value:things} (to it|for it|as (a|the) cost|comme coût)",
)
_clause("and_pays", "(sacrifice|sacrifices|sac|sacs|discard|discards|sacrifie|défausse) {value:things}")
_clause("pay_life", "(paying {value:number} life|en payant {value:number} (point|points) de vie)")
_clause("using", "(using|with|via|avec|en utilisant|en|par) [le|la|l'] {value:way}")
_clause("splice", "(splicing|en imprégnant) {value:things}")
_clause("divide", "(divided|dividing|en répartissant) [as] {value:numbers}")
_clause("times", "{value:times}")
_clause("kicker", "(kicked|kické|kickée) {value:times}")
_clause("replicate", "(replicated|replicating|dupliqué|en dupliquant) {value:times}")
_clause("result", "(getting|gets|rolling|en obtenant|obtient) {value:result}")
rule("clause", "(kicked|with kicker|kické|kickée|avec [le] kick)", to=lambda _: {"kicker": True})
rule("clause", "(again|too|from [her|his|their|my|the] hand|encore|aussi|à nouveau)", to=lambda _: {})
rule(
    "clause",
    "(from [her|his|their|my|the] (graveyard|yard)|depuis (le|son|mon) cimetière|du cimetière)",
    to=lambda _: {"using": FROM_GRAVEYARD},
)
rule("clause", "(face down|face cachée)", to=lambda _: {"using": "morph"})
rule("clause", "(for free|gratuitement)", to=lambda _: {"free": True})
rule(
    "clause",
    "(holding|keeping|holds|keeps|retaining) priority",
    "(en (gardant|conservant)|garde|conserve) la priorité",
    to=lambda _: {"hold": True},
)
rule("numbers", "{number} [{:and} {rest:numbers}]", to=lambda _, number, rest=(): [number, *rest])
rule("times", "{number} (times|fois)", to=lambda _, number: number)
words("times", {1: "once", 2: "twice"})
words(
    "result",
    {"blank": "[a] blank|une face vierge", "chaos": "[le] chaos", "planeswalk": "planeswalk|transplanement"},
)
rule("result", "[a|un] {number}", to=lambda _, number: number)
words(
    "way",
    {"morph": "mue", "overload": "surcharge", "evoke": "évocation", "madness": "folie", "buyback": "rappel"},
)
rule("way", "{word}", to=lambda _, word: word.lower() if word.isalpha() and word.islower() else None)
