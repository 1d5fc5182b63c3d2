"""What a script's author expects of a step: its `ruling`, and the `rule` that refuses it."""

from __future__ import annotations

from msgspec.structs import replace

from judge.kernel.errors import Invalid
from judge.record import say
from judge.scenario import commas, scalars
from judge.scenario.facts import read_facts
from judge.scenario.model import Expect, Step
from judge.scenario.nodes import Items, Node, Pairs, Scalar
from judge.scenario.reader import Fields, Reader

_REFUSALS = ("illegal", "rejected")


def verdicts(verb: str) -> tuple[str, ...]:
    """What the `ruling` of a step with that verb may be."""
    if verb == "missed":
        return _REFUSALS
    return ("upheld", "rejected") if verb in ("claim", "noticed") else ("legal", "illegal")


def annotated(step: Step, verb: str, fields: Fields) -> Step:
    ruling = scalars.word(fields["ruling"], verdicts(verb)) if "ruling" in fields else None
    if "rule" not in fields:
        return replace(step, ruling=ruling)
    if ruling not in _REFUSALS:
        refusal = next(each for each in verdicts(verb) if each in _REFUSALS)
        raise Invalid(say("load.rule_alone"), fields["rule"].line, say("load.fix_rule_alone", word=refusal))
    return replace(step, ruling=ruling, rules=_rules(fields["rule"]))


def read_expect(reader: Reader, node: Node) -> Expect:
    """Facts, which a claim may state too, and a `rule`, which is for the author alone."""
    pairs = reader.pairs(node)
    named = [pair for pair in pairs if reader.key(pair[0].text, ("rule",))]
    if not (named and isinstance(node, Pairs)):
        return Expect(facts=read_facts(reader, node))
    if len(named) > 1:
        raise scalars.repeated(named[1][0])
    rest = tuple(pair for pair in pairs if pair is not named[0])
    facts = read_facts(reader, replace(node, pairs=rest)) if rest else ()
    return Expect(facts=facts, rules=_rules(named[0][1]))


def _rules(node: Node) -> tuple[str, ...]:
    """A comma parts numbers, but not a heading such as Calamyths' `Mana, Terrains et Coûts`."""
    items = node.items if isinstance(node, Items) and node.items else (node,)
    rules: list[str] = []
    for item in items:
        whole = scalars.scalar(item, "rule")
        pieces: list[Scalar] = commas.split(whole)
        numbers = pieces and all(any(map(str.isdigit, piece.text)) for piece in pieces)
        rules += map(scalars.name, pieces if numbers else [whole])
    return tuple(rules)
