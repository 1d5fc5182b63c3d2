"""All that is sent to a model: the guide, the call, and the text of the cards that it names."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from judge.games.magic.cards.catalog import Catalog
from judge.talk.restating.named import Naming
from judge.wording import words_in

MOST_TEXTS = 60
Chat = list[dict[str, str]]


@cache
def guide() -> str:
    return Path(__file__).with_name("guide.md").read_text(encoding="utf-8")


def opening(messages: Sequence[str], naming: Naming) -> Chat:
    parts = ["CALL", *(f"> {' '.join(each.split())}" for each in messages)]
    sure = list(dict.fromkeys(each.cards[0] for each in naming.named if each.sure))
    unsure = [each for each in naming.named if not each.sure and not set(each.cards) & set(sure)]
    if sure:
        parts += ["", "NAMED", *(f"- {each}" for each in sure)]
    if unsure:
        parts += ["", "PERHAPS NAMED", *(f'- "{each.words}": {" or ".join(each.cards)}' for each in unsure)]
    if cards := list(dict.fromkeys([*sure, *(card for each in unsure for card in each.cards)])):
        texts = (line for each in cards[:MOST_TEXTS] for line in _text(each, naming.catalog))
        parts += ["", "CARD TEXT", *dict.fromkeys(texts)]
    return [_said("system", guide()), _said("user", "\n".join(parts))]


def second_try(chat: Chat, reply: str, advice: str) -> Chat:
    again = f"The judge refused that. {advice}\nReply with the whole JSON object once more, true to the call."
    return [*chat, _said("assistant", reply or "(nothing)"), _said("user", again)]


def _said(role: str, text: str) -> dict[str, str]:
    return {"role": role, "content": text.encode(errors="replace").decode()}


def _text(name: str, catalog: Catalog) -> Iterator[str]:
    """A line for each face. A card that has not been imported is given as the judge reads it."""
    if catalog.store and (matches := catalog.matches(name)):
        for face in catalog.store.printed(matches[0].key).faces:
            size = f"{face.power}/{face.toughness}" if face.power else face.loyalty
            yield _line(face.name, face.cost, [*face.types, *face.subtypes], size, face.text.splitlines())
    elif found := catalog.find(name):
        from judge.card_wording.parts import word

        for own in found[0].faces:
            size = f"{own.power}/{own.toughness}" if own.power is not None else str(own.loyalty or "")
            abilities = [words_in("en").sentence(word(each)) for each in own.abilities]
            yield _line(own.name, own.cost, [*own.types, *own.subtypes], size, abilities)


def _line(name: str, cost: str | None, kinds: list[str], size: str | None, text: list[str]) -> str:
    return "- " + " | ".join(filter(None, [name, cost, " ".join(kinds), size, *text]))
