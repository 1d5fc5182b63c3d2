"""One small table on which the referee's tests play their scripts."""

import textwrap

from playing import clean, play

TABLE = """
mana: assumed
cards:
  Ox: {type: Creature — Ox, power: 3, toughness: 3, keywords: [trample]}
  Wall: {type: Creature — Wall, power: 0, toughness: 1}
players:
  Ann:
    battlefield: [Ox, Wild Mongrel]
    hand: [3 Shock, Forest, Wrath of God]
  Bob:
    battlefield: [Wall]
    hand: [2 Shock, Dispatch, Silence]
"""
ANN_SHOCKS = "player: Ann, cast: Shock, targets: [Bob]"
BOB_SHOCKS = "player: Bob, cast: Shock, targets: [Ann]"


def scenario(steps, top="", table=TABLE):
    """Each step is the inside of a flow mapping."""
    script = "".join(f"  - {{{step}}}\n" for step in steps)
    return f"{textwrap.dedent(table)}{top}\nscript:\n{script}"


def run(*steps, **rest):
    return play(scenario(steps, **rest))


def holds(*steps, **rest):
    return clean(scenario(steps, **rest))


def verdicts(answer):
    return [ruling["verdict"] for ruling in answer["rulings"]]


def texts(answer, kind):
    return [event["text"] for event in answer["events"] if event["kind"] == kind]
