"""Casting spells and activating abilities (rules 601, 602), and paying for them."""

from judge.games.magic.rules.casting import rule_numbers  # noqa: F401 (adds to the citations)
