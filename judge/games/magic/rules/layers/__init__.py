"""Continuous effects on characteristics (rule 613). They are derived afresh, never written back."""
