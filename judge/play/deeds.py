""" "Bob discards it" says that Bob had it, that what asked for it resolved, and what Bob chose."""

from __future__ import annotations

from judge.kernel.errors import Invalid
from judge.names import fold
from judge.play import placing
from judge.play.adding import Adding, Heard
from judge.play.position import Position
from judge.record import CardName, say
from judge.scenario.mentions import Mention
from judge.talk.draft import Data, Draft
from judge.talk.sentences.scope import Scope
from judge.talk.table import Table

SEEN_WITH_IT = 6
"""How many cards are made up for an effect that looks at the top of a library."""


def take(table: Table, draft: Draft, scope: Scope, said: Data) -> Heard:
    player, zone = said["player"], said["from"]
    cards = [scope.parts(each)[1] for each in said["cards_taken"]]

    def held(card: str, zone: str | None) -> int:
        return placing.held(table, Mention(card, player, True), zone)

    def laid_out(names: list[str]) -> Draft:
        position = Position(table, scope, draft.head)
        position.state({"player": player, "has": [[each, zone] for each in names]})
        return table.show(Draft(position.head, draft.lines))

    def resolved(draft: Draft) -> Draft:
        return (
            table.show(draft.then({"resolve": "top"}))
            if table.game.stack and not table.stepper.stuck
            else draft
        )

    lacking = [each for each in cards if not held(each, zone if zone == "library" else None)]
    assumed = [
        say("sentence.assumed_card", player=player, card=CardName(each), zone=zone) for each in lacking
    ]
    after = laid_out(lacking)
    before = sum(held(each, zone) for each in cards)
    after = resolved(after)
    if zone == "library" and table.stepper.stuck and not table.question:
        after = resolved(laid_out([*lacking, *["land"] * SEEN_WITH_IT]))
        assumed.append(say("play.lands_under_it", player=player, count=SEEN_WITH_IT))
    if _is_asked_for(table, player, cards, zone):
        heard = Adding(table, after).reply(table.scope(), {"choose": cards if cards[1:] else cards[0]})
        return heard._replace(assumed=assumed, retold=())
    if not table.stepper.stuck and sum(held(each, zone) for each in cards) >= before:
        raise Invalid(say("play.no_cause", player=player), fix=say("play.by_hand", card=CardName(cards[0])))
    return Heard(after, assumed, after.lines[-1].step if after.lines[len(draft.lines) :] else None)


def _is_asked_for(table: Table, player: str, cards: list[str], zone: str) -> bool:
    """One spell may ask for a discard and then for a sacrifice, so the zone has to be the same."""
    asked = table.question
    if not asked or asked.question.player.name != player:
        return False
    options = [each for each in asked.among if getattr(each, "zone", None) == zone]
    return any(fold(cards[0]) in getattr(each, "references", ()) for each in options)
