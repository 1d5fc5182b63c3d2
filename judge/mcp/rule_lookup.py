"""The tool `rule`."""

from __future__ import annotations

from judge.games.magic.ruleset import RULESET
from judge.kernel.errors import Invalid
from judge.mcp.results import Rule, Rules
from judge.rulebook.lookup import look_up
from judge.rulebook.search import best_rules
from judge.rulebook.summaries import as_number
from judge.wording import words_in

MOST_RULES = 10
MOST_NUMBERS = 40
MOST_LOOSE_MATCHES = 5


def rule(query: str) -> Rules:
    try:
        answer = look_up(query, "current", "en", RULESET.citations)
    except Invalid as nothing:
        return _loosely(query, nothing)
    official = [Rule(number, text, official=True) for number, text in answer.official.items()]
    summaries = [
        Rule(each.number, f"{each.title}: {each.text}" if each.title else each.text, official=False)
        for each in answer.summaries
        if each.number not in answer.official
    ]
    rules = [*official, *summaries]
    return Rules(
        found=True,
        message=" ".join(answer.notes.values())
        if answer.effective
        else "The official text is not imported; these are summaries.",
        rules=tuple(rules[:MOST_RULES]),
        more=tuple(each.number for each in rules[MOST_RULES:][:MOST_NUMBERS]),
    )


def _loosely(query: str, nothing: Invalid) -> Rules:
    """No rule has that number or that phrase. Some may have a few of its words."""
    if best := [] if as_number(query) else best_rules(query.split(), "en", MOST_LOOSE_MATCHES):
        rules = tuple(Rule(each.number, each.text, official=each.edition is not None) for each in best)
        old = " They are from the rule book of 2014." if best[0].edition == "2014" else ""
        return Rules(found=True, message=f"These have only some of the words.{old}", rules=rules)
    messages = filter(None, (nothing.problem.cause, nothing.problem.fix))
    return Rules(found=False, message=" ".join(map(words_in("en").sentence, messages)))
