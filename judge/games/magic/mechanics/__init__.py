"""One module for each named mechanic. Each exports `MECHANIC`, which `ruleset.py` lists."""
