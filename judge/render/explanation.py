"""A permanent's way through the layers, as text and as JSON."""

from __future__ import annotations

from itertools import groupby
from typing import Any

from judge.record import Explanation, LayerEffect, Message, say
from judge.render.catalogue import Catalogue
from judge.render.page import Draft


def write(explanation: Explanation, page: Draft, words: Catalogue) -> None:
    heading = say("explain.heading", player=explanation.controller, card=explanation.card)
    page.gap()
    page.write(f"{words.text(heading)} {words.text(say('view.rules', rules=explanation.rules))}", "bold")
    page.write(words.text(say("explain.base", parts=explanation.base)), indent=2)
    for layer, effects in groupby(explanation.effects, lambda effect: effect.layer):
        title = say("explain.layer", layer=layer, name=say(f"explain.layer_{layer}"))
        page.write(words.text(title), "blue", 2)
        for effect in effects:
            page.write(words.text(_told(effect)), indent=4)
    ending = say("explain.result", parts=explanation.result)
    page.write(words.text(ending if explanation.effects else say("explain.untouched")), indent=2)


def to_data(explanation: Explanation, words: Catalogue) -> dict[str, Any]:
    return {
        "card": words.text(explanation.card),
        "controller": explanation.controller,
        "rules": explanation.rules,
        "base": words.text(say("explain.base", parts=explanation.base)),
        "effects": [
            {
                "layer": effect.layer,
                "source": None if effect.source is None else words.text(effect.source),
                "text": words.text(_told(effect)),
            }
            for effect in explanation.effects
        ],
        "result": words.text(say("explain.result", parts=explanation.result)),
    }


def _told(effect: LayerEffect) -> Message:
    source = say("explain.counters") if effect.source is None else effect.source
    key = "explain.effect" if effect.changes else "explain.no_difference"
    return say(key, source=source, changes=effect.changes)
