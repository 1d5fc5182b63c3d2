"""Calamyths. docs/calamyths.md says which rules are published and which are house rules."""
