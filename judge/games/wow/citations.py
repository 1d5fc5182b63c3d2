"""Sections of the priority article, by stable name."""

FILLED_IN = "CR 2013"
"""Stands for every rule that the article leaves to the Comprehensive Rules."""

RULES = {
    "priority.act": "I",
    "priority.first": "I.1",
    "turn.order": "I.1",
    "window.ready": "I.1a",
    "turn.skipped": "I.1d",
    "window.combat": "I.1d",
    "strike.window": "I.1d",
    "window.after_combat": "I.1e",
    "quiet.wrap_up": "I.1g",
    "priority.kept": "I.2",
    "priority.passed": "I.3",
    "priority.all_pass": "I.4",
    "priority.resolved": "I.4",
    "trigger.waits": "II.1",
    "trigger.order": "II.2",
    "trigger.controller": "II.3",
    "check.fatal": "III.1",
    "check.deck": "III.2",
    "check.unique": "III.3",
    "check.attached": "III.4",
    "check.out_of_play": "III.5",
    **dict.fromkeys(("turn", "timing", "cost", "resource", "target", "combat", "effect"), FILLED_IN),
}
