"""Readings that a user supplies for text that the judge cannot read: in a scenario, or beside the store.

Both give, under a card's name, some of its words and the plainer ones that take their place.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from copy import copy
from pathlib import Path
from typing import NoReturn

from msgspec import Struct, ValidationError, convert
from msgspec.structs import asdict

from judge.games.magic.model.abilities import EVERYWHERE, Unread
from judge.games.magic.model.amounts import Stat
from judge.games.magic.model.base import walk_all
from judge.games.magic.model.card import Card
from judge.games.magic.model.filters import Is, With
from judge.games.magic.model.printed import PrintedCard, PrintedFace
from judge.games.magic.model.refs import Role, That
from judge.games.magic.oracle import inserts
from judge.games.magic.oracle.faces import read_card, read_lines
from judge.games.magic.oracle.notation import TARGETS, Miswritten, build
from judge.games.magic.oracle.one_offs import OneOff, find
from judge.games.magic.oracle.tokens import paragraphs, without_name
from judge.games.magic.ruleset import RULESET, grammar
from judge.kernel.errors import Invalid
from judge.record import CardName, Message, say

_STRAIGHT = str.maketrans("’‘“”−", "''\"\"-")
_STATS = (
    "power", "toughness", "base power", "base toughness", "mana value", "loyalty", "life", "poison",
    "hand size",
)  # fmt: skip
_ZONE_FIELDS = ("zone", "to", "origin", "destination")


class Supplied(Struct, frozen=True):
    card: str
    amendments: dict[str, str]
    file: str | None = None
    """None: the scenario's own."""
    line: int | None = None

    @property
    def origin(self) -> Message:
        return say("supplied.in_file", file=self.file) if self.file else say("supplied.in_scenario")

    def refuse(self, reason: Message) -> NoReturn:
        problem = say("supplied.refused", card=CardName(self.card), origin=self.origin, reason=reason)
        raise Invalid(problem, self.line, say("supplied.how"))


def listed(data: object, file: str | None = None, line: int | None = None) -> list[Supplied]:
    try:
        tables = convert(data, dict[str, dict[str, str]])
    except ValidationError as error:
        origin = Supplied("", {}, file).origin
        raise Invalid(say("supplied.shape", origin=origin), line, say("supplied.how")) from error
    return [Supplied(name, amendments, file, line) for name, amendments in tables.items()]


def in_files(paths: list[Path]) -> Iterator[Supplied]:
    import tomllib

    for path in paths:
        try:
            data = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        except (OSError, ValueError, RecursionError) as error:
            raise Invalid(say("supplied.bad_file", file=str(path), reason=str(error))) from error
        yield from listed(data, str(path))


def read_with(supplied: Supplied, printed: PrintedCard) -> tuple[Card, list[Message]]:
    """The card, and what to tell of each paragraph that needed the reading."""
    for words, plainer in supplied.amendments.items():
        texts = ((_own(words, face), _own("\n".join(paragraphs(face)), face)) for face in printed.faces)
        if not words.strip() or not any(find(*each) for each in texts):
            supplied.refuse(say("supplied.not_on_card", text=words))
        for source in inserts.sources(plainer):
            try:
                build(grammar(), source)
            except Miswritten as error:
                supplied.refuse(error.reason)

    used: dict[str, Message] = {}

    def one_off(paragraph: str) -> OneOff | None:
        amendments = {
            _own(words, face): _own(plainer, face)
            for face in printed.faces
            for words, plainer in supplied.amendments.items()
            if find(_own(words, face), paragraph)
        }
        if not amendments:
            return grammar().one_off(paragraph)
        reading = OneOff(supplied.card, amend=amendments)
        text = reading.worded(paragraph).replace("~", printed.faces[0].name)
        used[text] = say("supplied.used", card=CardName(printed.name), origin=supplied.origin, text=text)
        return reading

    book = copy(grammar())
    book.one_off = one_off
    card = read_card(book, printed)
    for face in printed.faces:
        for paragraph, abilities in read_lines(book, face):
            amended = any(find(_own(words, face), _own(paragraph, face)) for words in supplied.amendments)
            if amended and used and any(isinstance(each, Unread) for each in walk_all(abilities)):
                supplied.refuse(say("supplied.still_unread", text=list(used)[-1]))
    if word := next(meaningless(card), None):
        supplied.refuse(say("supplied.no_meaning", text=word))
    return card, list(used.values())


def _own(text: str, face: PrintedFace) -> str:
    """As the reader has it. What is in backquotes is left as it is."""
    pieces = re.split(r"(`[^`]*`)", text.translate(_STRAIGHT))
    return "".join(each if each.startswith("`") else without_name(each, face) for each in pieces)


def meaningless(card: Card) -> Iterator[str]:
    """Words in parts that have the right type, but that the rules know nothing of."""
    known = {"player", "opponent", *RULESET.statuses, *RULESET.qualities}
    for part in walk_all(card):
        if isinstance(part, Is) and not part.word[:1].isupper() and part.word not in known:
            yield repr(part.word)
        elif isinstance(part, Stat | With) and part.stat not in _STATS:
            yield repr(part.stat)
        elif isinstance(part, Role) and part.name not in RULESET.roles:
            yield repr(part.name)
        elif isinstance(part, That) and part in TARGETS:
            yield part.name.upper().replace(" ", "_")
        zones = (
            each for field, each in asdict(part).items() if field in _ZONE_FIELDS and isinstance(each, str)
        )
        yield from (repr(zone) for zone in zones if zone not in (*EVERYWHERE, "effect"))
