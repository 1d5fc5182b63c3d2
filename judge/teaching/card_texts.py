"""What the cards of a lesson do."""

from __future__ import annotations

from collections.abc import Iterable

from judge.card_wording.parts import word
from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.model.abilities import Unread
from judge.kernel.errors import Invalid
from judge.names import fold
from judge.record import say
from judge.render.lesson import CardText, Moment
from judge.scenario.model import Scenario


def card_texts(scenario: Scenario, film: Iterable[Moment]) -> dict[str, CardText]:
    """By name. Only Magic's cards have a text that the judge can put into words."""
    if scenario.game != "magic":
        return {}
    catalog = Catalog(scenario.setup.cards)
    own = {fold(card.name): card.details for card in scenario.setup.cards}
    zones = (zone for moment in film for player in moment.table.players for zone in player.zones.values())
    found = {}
    for name in dict.fromkeys(card.name for zone in zones for card in zone):
        try:
            card, face = catalog.find(name) or (None, None)
        except Invalid:  # a token's name is looked up in the store, which may be damaged
            continue
        if card is None or not (abilities := card.faces[face or 0].abilities):
            continue
        if (details := own.get(fold(name))) is None:
            printed = _printed(name, catalog)
        else:
            printed = "\n".join([", ".join(details.get("keywords", ())), details.get("text", "")])
        found[name] = CardText(
            printed=tuple(filter(None, printed.splitlines())),
            reading=tuple(
                say("card.unread", clause=each.clause)
                if isinstance(each, Unread)
                else say("card.reading", words=word(each))
                for each in abilities
            ),
        )
    return found


def _printed(name: str, catalog: Catalog) -> str:
    """Empty unless the user has imported the card."""
    try:
        matches = catalog.matches(name)
        faces = catalog.store.printed(matches[0].key).faces if catalog.store and len(matches) == 1 else ()
    except Invalid:
        return ""
    return next((face.text for face in faces if fold(face.name) == fold(name)), "")
