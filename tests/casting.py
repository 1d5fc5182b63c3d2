"""Scenarios about casting `It`, a made-up card. Ann has the turn, and mana is tracked."""

from playing import clean, play

CARDS = """
  Bear: {cost: "{1}{G}", type: Creature — Bear, power: 2, toughness: 2}
  Zap: {cost: "{0}", type: Instant, text: Destroy target permanent.}
  Nope: {cost: "{0}", type: Instant, text: Counter target spell.}
  Toss: {cost: "{0}", type: Instant, text: Discard a card.}
"""
BODY = "type: Creature — Elf, power: 3, toughness: 3"


def scenario(card, ann, *script, bob=""):
    """`card` defines `It`. A step that begins with a verb is Ann's."""
    steps = [
        step if step.startswith(("expect", "resolve", "go_to", "player")) else f"player: Ann, {step}"
        for step in script
    ]
    lines = "".join(f"  - {{{step}}}\n" for step in steps)
    return f"cards:{CARDS}  It: {{{card}}}\nplayers:\n  Ann: {{{ann}}}\n  Bob: {{{bob}}}\nscript:\n{lines}"


def check(*arguments, **more):
    return clean(scenario(*arguments, **more))


def doubt(*arguments, **more):
    answer = play(scenario(*arguments, **more))
    assert answer["outcome"] == "undecided" and not answer.get("internal")
    return str(answer["error"]) + str(answer["rulings"])


def zone(name, where):
    return f"expect: {{cards: {{{name}: {{zone: {where}}}}}}}"


def gain(cost, text=""):
    return f'cost: "{cost}", type: Sorcery, text: "{text}\\nYou gain 3 life."'


def land(text):
    return f'type: Land, text: "{text}"'


def elf(cost, text):
    return f'cost: "{cost}", {BODY}, text: "{text}"'


def life(total):
    return f"expect: {{life: {{Ann: {total}}}}}"


ALL = "resolve: all"
