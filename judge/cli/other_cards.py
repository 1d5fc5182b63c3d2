"""What `judge card` prints for the games other than Magic."""

from __future__ import annotations

from rich.console import Console

from judge import games
from judge.cli import language
from judge.games.wow.cards import BUNDLED, FRENCH_NAMES
from judge.games.wow.model import Card
from judge.kernel.errors import Invalid
from judge.names import fold, nearest
from judge.record import CardName, Value, say
from judge.render.page import Page

_CARDS = {card.name: card for card in BUNDLED if card.type}
_BY_NAME = _CARDS | {french: _CARDS[name] for name, french in FRENCH_NAMES.items()}


def wow_card(name: str) -> Card | None:
    return next((card for each, card in _BY_NAME.items() if fold(each) == fold(name)), None)


def show(game: str, name: str) -> None:
    """Raises `Invalid` if the game has no such card."""
    if game == "calamyths":
        raise Invalid(say("calamyths.no_cards"))
    if (card := wow_card(name)) is None:
        close = nearest(name, _BY_NAME)
        fix = say("setup.did_you_mean", name=close) if close else say("wow.card_list", names=sorted(_CARDS))
        raise Invalid(say("card.no_such_card", name=name), fix=fix)
    page, words = Page(Console()), language.words("wow")

    def write(value: Value, style: str = "", indent: int = 0) -> None:
        page.write(words.sentence(value), style, indent)

    write(say("wow.card_title", name=CardName(card.name)), "bold")
    write(words.template(f"quality.{card.type.title()}") or card.type)
    if card.type != "hero":
        write(say("wow.card_cost", cost=card.cost))
    if size := {"hero": "health", "weapon": "atk", "ally": "size", "totem": "size"}.get(card.type):
        write(say(f"wow.card_{size}", atk=card.atk, health=card.health))
    if words.language != "fr" and card.name in FRENCH_NAMES:
        write(say("card.french", name=FRENCH_NAMES[card.name]), "dim")
    if text := games.plain_text("wow", card.name):
        page.gap()
        write(text, indent=2)
        page.gap()
        write(say("wow.card_own_words"), "dim")
    page.flush()
