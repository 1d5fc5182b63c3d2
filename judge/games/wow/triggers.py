"""Triggered powers: they wait, then go on the chain under their card's controller (section II)."""

from __future__ import annotations

from collections.abc import Iterable

from judge.games.wow.model import When
from judge.games.wow.state import Obj, State, Trigger
from judge.kernel.questions import Question
from judge.record import say


def trigger(game: State, when: When, sources: Iterable[Obj]) -> None:
    for source in sources:
        for power in source.card.powers:
            if power.when != when:
                continue
            game.waiting += (Trigger(source, power),)
            cause = say(f"wow.when_{when}", player=game.active)
            game.log("trigger", "trigger.waits", rule="trigger.waits", source=source, cause=cause)
            host = source.attached_to
            if host and host.controller is not source.controller:
                game.log(
                    "rule", "wow.whose_trigger", source.controller, rule="trigger.controller", card=source
                )


def add_to_chain(game: State, link: Trigger) -> None:
    power, player = link.power, link.controller
    said = say("wow.adds", player=player, item=link)
    if power.target:
        options = game.targets(power.target, player)
        if not options:
            game.log("stacked", "wow.trigger_without_target", rule="target", item=link)
            return
        question = Question(
            player, link, say("tabletop.target", wanted=say(f"wow.a_{power.target}")), "target"
        )
        # A player who will turn an optional power down need not say what it would have targeted.
        chosen = game.chooser.pick(question, options, least=0 if power.optional else 1)
        link = link.aimed_at(chosen)
        if chosen:
            said = say("attempt.targeting", action=said, targets=chosen)
    game.stack += (link,)
    game.log("stacked", "tabletop.sentence", player, text=said)
