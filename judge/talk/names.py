"""Finds the cards and players that a sentence names, before anything else is made of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from judge.games.magic.cards import bundled
from judge.games.magic.cards.catalog import Catalog
from judge.names import plain
from judge.talk.lexicon import Lexicon, english_forms, plural
from judge.talk.phrases import CardWord
from judge.talk.spelling import is_slip, slips_for
from judge.talk.words import Word

LINKS = frozenset({
    "of", "the", "to", "a", "an", "and", "in", "on", "for", "from", "with", "de", "du", "des", "la", "le",
    "les", "l", "d", "au", "aux", "en", "et", "un", "une",
})  # fmt: skip
"""Words with which no part of a name begins or ends."""
_BASICS = ("Plains", "Island", "Swamp", "Mountain", "Forest")
UNRANKED = 40_000
KNOWN_ENOUGH = 9_000
"""The rank up to which a card may go by a part of its name, or by an ordinary word in small letters."""
WELL_KNOWN = 3_000
STANDS_OUT = 3
"""How many times better a card's rank has to be than the next one's, for a short name to mean it."""
MOST_OFFERED = 3
_ANNOUNCING = (
    "det",
    "whose",
    "possessive",
    "count",
    "person",
    "pronoun",
    "name",
    "and",
    "comma",
    "quality",
    "filler",
)
_ANNOUNCING_CONCEPTS = {
    *(
        ("verb", each)
        for each in ("cast", "play", "use", "have", "activate", "sacrifice", "target", "control", "kill")
    ),
    *(("prep", each) for each in ("with", "on", "at", "to")),
    ("aux", "do"),
    ("aux", "will"),
}


class Name(NamedTuple):
    words: tuple[str, ...]
    english: str
    rank: int
    """Lower for a card that is more played."""


class Found(NamedTuple):
    start: int
    end: int
    card: CardWord
    cost: int
    form: str | None
    """As a verb: `ed`, `ing` or nothing. None if it cannot be one."""
    noun: bool = True


class _Piece(NamedTuple):
    """A word as names have it, and its place among the sentence's."""

    text: str
    start: int
    end: int
    possessive: bool = False


class Names:
    """The cards that can be named: a scenario's own, the bundled ones, and the store's."""

    def __init__(self, catalog: Catalog, own: Iterable[str] = ()) -> None:
        self.catalog, self.own = catalog, tuple(own)
        self._with: dict[tuple[str, bool], list[Name]] = {}

    def find(self, words: Sequence[Word], lexicon: Lexicon, known: Sequence[str]) -> list[Found]:
        """`known` are the cards that have been named already, which a part of a name means first."""
        pieces = _pieces(words)
        whole = [each for at in range(len(pieces)) for each in self._whole(pieces, at, words, lexicon)]
        longer = [each for each in whole if each.end - each.start > 1]
        titled = [each for each in longer if each.end - each.start == 2 and words[each.start].text == "the"]
        covered = {at for each in longer if each not in titled for at in range(each.start, each.end)}
        whole = [each for each in whole if each in longer or each.start not in covered]
        named = [*known, *(each.card.names[0] for each in whole if each.cost < 2)]
        spellings = [name for english in dict.fromkeys(named) for name in self._spellings(english)]
        starts = [at for at, piece in enumerate(pieces) if piece.start not in covered]
        parts = [each for at in starts for each in self._parts(pieces, at, words, lexicon, spellings)]
        near = {each[:2] for each in parts if each.card.names[0] in named}
        near |= {(start - 1, end) for start, end in near if start and words[start - 1].text == "the"}
        sure = {*known, *_BASICS}
        whole = [each for each in whole if each[:2] not in near or each.card.names[0] in sure]
        taken = {each[:2] for each in whole if each.cost < 2}
        return whole + [each for each in parts if each[:2] not in taken]

    def card(self, english: str, written: str, whole: bool = True) -> CardWord | None:
        known = self.catalog.knows(english)
        return CardWord((english,), written, whole, kinds=self._kinds(english)) if known else None

    def _whole(
        self, pieces: list[_Piece], at: int, words: Sequence[Word], lexicon: Lexicon
    ) -> Iterator[Found]:
        first, best = pieces[at], dict[int, tuple[int, Name, str | None]]()
        ordinary = lexicon.knows(first.text)
        for name in self._starting(pieces, at, ordinary, lexicon):
            length, slips, form = _run(name.words, pieces[at:], lexicon)
            if length == len(name.words) and (length not in best or slips < best[length][0]):
                best[length] = slips, name, form
        for length, (slips, name, form) in best.items():
            stretch = words[first.start : pieces[at + length - 1].end]
            cost = 2 * slips + self._doubt(name, stretch, first.start, lexicon)
            if cost < 6:
                yield from self._found(
                    (name,), stretch, first.start, cost, form, True, ordinary and length == 1
                )

    def _doubt(self, name: Name, stretch: Sequence[Word], start: int, lexicon: Lexicon) -> int:
        """How unlikely it is that these words, which spell a name, are meant as one."""
        capitals = any(word.capital and word.text != "i" for word in stretch[not start :])
        senses = {sense.label for _, sense in lexicon.senses([stretch[0].text], 0)}
        spans = lexicon.senses([word.text for word in stretch], 0)
        if not capitals and any(
            end == len(stretch) and sense.label in ("keyword", "way") for end, sense in spans
        ):
            return 6
        if len(stretch) == 1 and "way" in senses and name.rank > WELL_KNOWN // 10:
            return 6
        if len(stretch) == 1 and "subtype" in senses and (name.rank > WELL_KNOWN or " " in name.english):
            return 6
        if len(stretch) == 1 and ("format" in senses or (senses and not _is_in(name, lexicon))):
            return 6
        if len(stretch) == 1 and not stretch[0].capital:
            inflected = stretch[0].text != name.words[0] and name.rank > WELL_KNOWN
            if inflected or not _is_in(name, lexicon):
                return 6
        if not all(lexicon.is_ordinary(word.text) for word in stretch) or (
            len(stretch) > 1 and not all(lexicon.knows(word.text) for word in stretch)
        ):
            return 0 if capitals or name.rank < KNOWN_ENOUGH or len(stretch) > 1 else 1
        if capitals:
            return 0
        if len(stretch) > 1:
            return 2 if name.rank < KNOWN_ENOUGH else 6
        if not senses:
            return 1 if name.rank < WELL_KNOWN or stretch[0].capital else 6
        return 3 if name.rank < WELL_KNOWN and senses <= {"verb", "chatter", "nickname", "subtype"} else 6

    def _parts(
        self, pieces: list[_Piece], at: int, words: Sequence[Word], lexicon: Lexicon, known: list[Name]
    ) -> Iterator[Found]:
        first = pieces[at]
        if (
            first.text in LINKS
            or len(first.text) < 3 - words[first.start].capital
            or not first.text[0].isalpha()
        ):
            return
        word = words[first.start].text
        labels = {sense.label for _, sense in lexicon.senses([word], 0)}
        capital = words[first.start].capital and (first.start > 0 or not labels)
        grammatical = labels - {"subtype", "nickname", "chatter", "deck", "name"}
        nominal = capital or not grammatical or labels & {"noun", "keyword"}
        runs = _runs(known, pieces[at:], lexicon) if nominal else {}
        if not runs and not lexicon.is_ordinary(word):
            runs = _clipped(known, first.text)
        near = bool(runs)
        if not near and (
            not labels & {"name", "format", "filler"} if capital else not lexicon.is_ordinary(word)
        ):
            if not capital and not is_announced(words, first.start, lexicon):
                return
            others = (name for stem in self._stems(first.text, lexicon) for name in self._names(stem, False))
            runs = _runs((each for each in others if _is_in(each, lexicon)), pieces[at:], lexicon)
        for length, (names, form) in runs.items():
            stretch = words[first.start : pieces[at + length - 1].end]
            names = names if near else _likeliest(names, first.text, capital or length > 1)
            common = bool(labels - {"nickname", "name"}) and length == 1
            cost = (0 if near else 2) + (2 if common and (grammatical - {"keyword"} or not near) else 0)
            if names and (near or capital or length > 1 or form is None):
                for each in self._found(names, stretch, first.start, cost, form, False, common):
                    yield each if near or capital or each.card.is_spell else each._replace(form=None)

    def _found(
        self,
        names: Sequence[Name],
        stretch: Sequence[Word],
        start: int,
        cost: int,
        form: str | None,
        whole: bool,
        common: bool,
    ) -> Iterator[Found]:
        english = tuple(dict.fromkeys(name.english for name in names))
        written = " ".join(word.text for word in stretch).replace(" 's", "'s")
        card = CardWord(english, written, whole, form == "s", common, self._kinds(english[0]))
        verb = None if common and form != "ed" and not card.kinds & {"Instant", "Sorcery"} else form or ""
        yield Found(start, start + len(stretch), card, cost, verb and verb.strip("s"), form in (None, "s"))

    def _starting(self, pieces: list[_Piece], at: int, ordinary: bool, lexicon: Lexicon) -> Iterator[Name]:
        word = pieces[at].text
        if word not in LINKS:
            for stem in self._stems(word, lexicon):
                yield from self._names(stem, True)
        elif ordinary and at + 1 < len(pieces):
            yield from self._names(f"{word} {pieces[at + 1].text}", True)

    def _stems(self, word: str, lexicon: Lexicon) -> list[str]:
        """The words of names that it could be a form of, or else a slip for."""
        cut = [word[:-1], word[:-2], word[:-3], word[:-3] + "e", word[:-4], word[:-3] + "y", word[:-3] + "f"]
        stems = [word, *(each for each in cut if len(each) > 2 and _form(each, word)), plural(word)]
        if len(word) < 5 or lexicon.is_ordinary(word) or any(self._names(each, False) for each in stems):
            return stems
        store = self.catalog.store
        return slips_for(word, [*self._at_hand, *(store.words_starting(word[0]) if store else ())])

    def _names(self, words: str, starting: bool) -> list[Name]:
        if (words, starting) not in self._with:
            store, first = self.catalog.store, words.split()[0]
            found = [name for name in self._at_hand.get(first, ()) if not starting or name.words[0] == first]
            stored = (store.names_starting if starting else store.names_with)(words) if store else []
            listed = [
                Name(tuple(row.plain.split()), row.english, _rank(row.rank, row.printings)) for row in stored
            ]
            own = [name for name in found if name.english in self.own]
            self._with[words, starting] = own + sorted(listed, key=lambda name: name.rank) + found
        return self._with[words, starting]

    @cached_property
    def _at_hand(self) -> dict[str, list[Name]]:
        names = [Name(tuple(plain(name).split()), name, 0) for name in self.own]
        index: dict[str, list[Name]] = {}
        for name in (*names, *(() if self.catalog.store else _bundled())):
            for word in name.words:
                index.setdefault(word, []).append(name)
        return index

    def _spellings(self, english: str) -> list[Name]:
        both = dict.fromkeys((english, self.catalog.french(english)))
        return [Name(tuple(plain(each).split()), english, 0) for each in both]

    def _kinds(self, english: str) -> frozenset[str]:
        return self.catalog.type_words(english)


@cache
def _bundled() -> list[Name]:
    faces = {face.name for card in bundled.cards().values() for face in card.faces}
    spellings = [(name, name) for name in sorted(faces)] + list(bundled.french_names().items())
    return [Name(tuple(plain(written).split()), english, WELL_KNOWN - 1) for english, written in spellings]


def _rank(rank: int | None, printings: int) -> int:
    """A card that is often reprinted is known, even if Commander players leave it alone."""
    return min(rank or UNRANKED, UNRANKED // max(1, printings - 1)) if rank or printings else KNOWN_ENOUGH - 1


def _pieces(words: Sequence[Word]) -> list[_Piece]:
    """Without commas, and with each possessive joined to its word."""
    pieces: list[_Piece] = []
    for at, word in enumerate(words):
        if word.text in ("'s", "'") and pieces:
            pieces[-1] = _Piece(pieces[-1].text + word.text[1:], pieces[-1].start, pieces[-1].end, True)
        elif word.text == "not" and at and word.start <= words[at - 1].end:  # "Can't", as names have it.
            pieces[-1] = _Piece(pieces[-1].text.removesuffix("n") + "nt", pieces[-1].start, at + 1)
        elif word.text != ",":
            pieces.append(_Piece(word.text, at, at + 1))
    return pieces


def _form(stem: str, word: str) -> str | None:
    """Which form of the stem the word is: `s`, `ed` or `ing`."""
    if word in (f"{stem}s", f"{stem}x", f"{stem[:-1]}ves", plural(stem)):
        return "s"
    regular = {f"{stem}ed": "ed", f"{stem}d": "ed", f"{stem}ing": "ing"}
    return (
        regular.get(word) or next((form for each, form in english_forms(stem) if each == word), None) or None
    )


def _run(name: Sequence[str], pieces: Sequence[_Piece], lexicon: Lexicon) -> tuple[int, int, str | None]:
    """How many words of the name stand there, with how many slips, and the form that the last one has."""
    slips, form = 0, None
    for length, (own, piece) in enumerate(zip(name, pieces, strict=False)):
        if form in ("ed", "ing") or (own != piece.text and own[0] != piece.text[0]):
            return length, slips, form
        if own == piece.text:
            continue
        if found := _form(own, piece.text):
            form = None if found == "s" and piece.possessive else found
        elif own == plural(piece.text) or (is_slip(piece.text, own) and not lexicon.knows(piece.text)):
            slips += own != plural(piece.text) or len(name) == 1
        else:
            return length, slips, form
    return min(len(name), len(pieces)), slips, form


def _runs(
    names: Iterable[Name], pieces: Sequence[_Piece], lexicon: Lexicon
) -> dict[int, tuple[list[Name], str | None]]:
    """By length: the names of which a part stands there, and its form."""
    runs: dict[int, tuple[list[Name], str | None]] = {}
    for name in names:
        for start in (at for at, word in enumerate(name.words) if word[0] == pieces[0].text[0]):
            longest = _run(name.words[start:], pieces, lexicon)[0]
            for length in range(1, longest + 1):
                if name.words[start + length - 1] not in LINKS and length < len(name.words):
                    form = _run(name.words[start : start + length], pieces, lexicon)[2]
                    runs.setdefault(length, ([], form))[0].append(name)
    return runs


def _clipped(known: Sequence[Name], word: str) -> dict[int, tuple[list[Name], str | None]]:
    """The cards on the table that a pet name is cut from, or made of: "the snipe", "froggy"."""

    def is_from(own: str) -> bool:
        pet = word.startswith(own) and word.endswith(("y", "ie")) and len(word) - len(own) < 4
        return (
            own != word
            and len(own) > 3
            and len(word) > 3
            and (own.startswith(word) or own.endswith(word) or pet)
        )

    names = [name for name in known if any(map(is_from, name.words))]
    return {1: (names, None)} if names else {}


def _is_in(name: Name, lexicon: Lexicon) -> bool:
    """French players use English names too, and not the other way round."""
    return lexicon.language != "en" or name.words[0] in plain(name.english)


def is_announced(words: Sequence[Word], at: int, lexicon: Lexicon) -> bool:
    """Whether the word before could lead to a card: "my", "cast", "with"; and not "is" or "without"."""
    senses = [sense for _, sense in lexicon.senses([words[at - 1].text], 0)] if at else []
    return not senses or any(
        each.label in _ANNOUNCING or (each.label, each.concept) in _ANNOUNCING_CONCEPTS for each in senses
    )


def _likeliest(names: Sequence[Name], word: str, marked: bool) -> list[Name]:
    """The one that stands out, or the few that it could be. A card goes by its first word most of all."""
    weighed = (name._replace(rank=name.rank * (1 if name.words[0][:3] == word[:3] else 3)) for name in names)
    best = {name.english: name for name in sorted(weighed, key=lambda name: -name.rank)}
    ranked = sorted(best.values(), key=lambda name: name.rank)
    likeliest = [name for name in ranked[:MOST_OFFERED] if name.rank <= ranked[0].rank * STANDS_OUT]
    return likeliest if marked or (ranked[0].rank < KNOWN_ENOUGH and len(likeliest) == 1) else []
