"""Casting spells and activating abilities (rules 601, 602), and paying for them."""
