"""Cards, rules, and the names that complete what is being typed."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Iterator
from typing import Any

from judge import api
from judge.games.magic.cards import bundled
from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.ruleset import RULESET
from judge.kernel.errors import Invalid
from judge.mcp import card_lookup
from judge.names import plain
from judge.record import Record, say
from judge.render import handout
from judge.rulebook.lookup import look_up
from judge.teaching.lesson import prepare
from judge.web.limits import Refusal
from judge.wording import words_in

MOST_NAMES = 6
MOST_RULES = 20
LONGEST_NAME_WORDS = 6
FEWEST_LETTERS = 3


def card(name: str, language: str) -> dict[str, Any]:
    found = card_lookup.card(name)
    if not found.found:
        close = found.suggestions and say("setup.did_you_mean", name=found.suggestions[0])
        parts = [say("card.no_such_card", name=name), close or Catalog().suggestion(name)]
        raise Refusal(404, say("word.sentences", parts=filter(None, parts)))
    faces = [face.name for face in found.faces]
    return {
        "name": faces[0],
        "faces": [each._asdict() for each in _worded(faces, language)],
        "rulings": found.rulings,
        "more_rulings": found.more_rulings,
        "unread": found.unread,
    }


def _worded(faces: list[str], language: str) -> list[handout.Card]:
    """As a worksheet prints them, by way of a lesson with the card in a hand."""
    held = {"players": {"A": {"hand": [{"card": faces[0]}]}, "B": {}}, "script": [{"stop": True}]}
    lesson = prepare(api.loads(json.dumps(held, ensure_ascii=False))[0])
    if isinstance(lesson, Record):
        assert lesson.problem
        raise Refusal(422, lesson.problem.cause)
    names = [name for name in faces if name in lesson.cards] or list(lesson.cards)
    return [each for name in names for each in handout.described(lesson, [name], words_in(language))]


def rule(query: str, edition: str, language: str) -> dict[str, Any]:
    try:
        found = look_up(query, edition, language, RULESET.citations)
    except Invalid as nothing:
        raise Refusal(404, nothing.problem.cause) from None
    summaries = [
        {"number": each.number, "title": each.title, "text": each.text, "official": False}
        for each in found.summaries
    ]
    official = [
        {"number": number, "title": "", "text": text, "official": True}
        for number, text in found.official.items()
    ]
    return {"rules": [*summaries[:MOST_RULES], *official[:MOST_RULES]]}


def names(text: str) -> dict[str, Any]:
    """Each `label` would replace the text's last words, which are in `typed`. The longest match wins."""
    catalog = Catalog()
    found: dict[str, dict[str, str]] = {}
    for word in list(re.finditer(r"[^\s\[(\"“]+", text))[-LONGEST_NAME_WORDS:]:
        typed = text[word.start() :]
        if len(start := plain(typed)) >= FEWEST_LETTERS:
            for _, french, name in sorted(_starting(catalog, start))[:MOST_NAMES]:
                label = catalog.french(name) if french else name
                found.setdefault(name, {"name": name, "label": label, "typed": typed})
        if found:
            break
    return {"names": list(found.values())}


def _starting(catalog: Catalog, start: str) -> Iterator[tuple[float, bool, str]]:
    """How much the card is played, whether it is its French name that fits, and its English name."""
    for held in bundled.cards().values():
        if plain(held.name).startswith(start):
            yield math.inf, False, held.name
    for english, french in bundled.french_names().items():
        if plain(french).startswith(start):
            yield math.inf, True, english
    if store := catalog.store:
        whole_words = start.rpartition(" ")[0]
        for words in [whole_words] if whole_words else store.words_starting(start):
            for each in store.names_starting(words):
                if each.plain.startswith(start):
                    yield each.rank or math.inf, each.french, each.english
