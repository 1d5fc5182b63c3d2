"""Tells a player at which step of casting or activating (rule 601.2) an attempt broke down."""

from __future__ import annotations

from judge.kernel.errors import Illegal
from judge.record import say

STAGES = {
    "choices": ("cast.choices", "cost.alternative", "cost.phyrexian", "keyword.splice"),
    "targets": ("cast.targets", "target.twice", "target.itself", "target.gone"),
    "division": ("cast.divide",),
    "total": ("cost.unpayable",),
    "payment": ("cast.pay", "cost.resources", "activate.sick", "loyalty.enough"),
}
"""The rules that each step can break. Any other refusal means that the player could not even begin."""


def with_stage(refusal: Illegal) -> Illegal:
    for stage, rules in STAGES.items():
        if any(rule in rules for rule in refusal.rules):
            parts = [refusal.reason, say(f"cast.fails_at_{stage}")]
            refusal.reason = say("word.sentences", parts=parts)
            break
    return refusal
