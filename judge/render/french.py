"""What French needs beyond filling in a template: elision, articles, gender and the order of a noun phrase.

Gender is worked out only for the catalogue's own nouns. No message depends on that of a name.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

DETERMINERS = {"le": ("le ", "la "), "un": ("un ", "une "), "aucun": ("aucun ", "aucune ")}

_CLASSES = ("carte", "sort", "jeton", "permanent", "capacité", "source", "objet", "joueur", "adversaire")
_TYPES = ("créature", "artefact", "enchantement", "terrain", "planeswalker", "bataille", "éphémère", "rituel")
_BEFORE_THE_NOUN = ("autre",)
# The patterns are compiled at their first use, since English never needs them.
_FEMININE = r"""(?xi)\w*(?:[stx]ion|ité|ié?té|[ae]nce|ée|ure|ise|[^p]ie|ade|esse|ive|ine|[aeiou]lle)
    |la|une|cette|carte|source|étape|phase|première|seconde|fenêtre|main|bibliothèque|pile|zone|force|valeur
    |couleur|loyauté|peur|mue|mégamue|menace|double|défense|grâce|garde|soif|surcharge|arme|maîtrise|greffe
    |émeute|cachette|forêt|île|montagne|aura|saga|classe|porte|caverne|leçon|pièce|affaire|rune|sphère|ville
    |armée|bête|chauve|chèvre|chimère|grenouille|guivre|harpie|horreur|hydre|hyène|licorne|limace|loutre
    |manticore|méduse|nymphe|ombre|pieuvre|plante|salamandre|sangsue|sirène|souris|taupe|tortue|antilope
    |belette|gorgonoïde|lithoforce"""
_VOWEL = r"(?i)[aeiouàâæéèêëîïôœû]|h(?:umain|o[mr][or]|ydre|ippo|armoni|istori)"
_ELIDED = r"(?i)\b(d|l|n|qu|lorsqu|puisqu|jusqu)e $|\b(l)a $"
_CONTRACTIONS = {
    ("de", "le"): "du",
    ("de", "les"): "des",
    ("de", "des"): "de",
    ("à", "le"): "au",
    ("à", "les"): "aux",
}
_OWNED = r"(.*)\b(?:le |la |l')([^:;,.()\[\]]+) de $"
_DETERMINED = r"(?:une?|l[ea]|les|des|plusieurs) |l'|«"
_HIGH_PUNCTUATION = r"(`[^`]*`|\{[^{}]*\})|(?<=«) |(?<=\S) (?=[:;?!»%])"


@cache
def tied(template: str) -> str:
    """With no-break spaces beside punctuation, so that no line starts with a colon. Code is left as it is."""
    return re.sub(_HIGH_PUNCTUATION, lambda found: found[1] or "\N{NO-BREAK SPACE}", template)


def join(before: str, after: str) -> str:
    """Puts a value after the words that lead up to it: "de " and "Ann" make "d'Ann"."""
    if not before.endswith(" "):
        return before + after
    if after == "vous" and (owned := re.fullmatch(_OWNED, before)):
        return f"{owned[1]}votre {owned[2]}"
    last, (first, _, rest) = before[:-1].rpartition(" ")[2], after.partition(" ")
    if rest and (both := _CONTRACTIONS.get((last.lower(), first))):
        return join(f"{before[: -len(last) - 1]}{both.capitalize() if last.istitle() else both} ", rest)
    return (re.sub(_ELIDED, r"\1\2'", before) if re.match(_VOWEL, after) else before) + after


def is_feminine(phrase: str) -> bool:
    words = [word for word in re.findall(r"\w+", phrase) if word not in (*_BEFORE_THE_NOUN, "l", "chaque")]
    return bool(words and re.fullmatch(_FEMININE, words[0]))


def determined(determiner: str, phrase: str) -> str:
    """The phrase with "le", "un" or "aucun" in the form that it takes, unless it has an article."""
    return (
        phrase
        if re.match(_DETERMINED, phrase)
        else join(DETERMINERS[determiner][is_feminine(phrase)], phrase)
    )


def noun_phrase(masculine: Sequence[str], feminine: Sequence[str]) -> str:
    """From parts in English order, each in both genders: "carte de créature noire que vous contrôlez"."""
    nouns = sorted(
        (part for part in reversed(masculine) if _rank(part) is not None), key=lambda n: _rank(n) or 0
    )
    if len(nouns) > 1 and "objet" in nouns:
        nouns.remove("objet")
    head = nouns[0] if nouns else ""
    for previous, noun in pairwise(nouns):
        ranks = _rank(previous), _rank(noun)
        head = join(head + (" de " if ranks[0] == 0 else "-" if ranks == (1, 1) else " "), noun)
    others = [part for part in (feminine if is_feminine(head) else masculine) if _rank(part) is None]
    others.sort(key=lambda part: " " in part and part != "de base")  # Adjectives stay next to the noun.
    before = [part for part in others if part in _BEFORE_THE_NOUN]
    return " ".join(filter(None, (*before, head, *(part for part in others if part not in before))))


def _rank(part: str) -> int | None:
    """Which noun leads: a word such as "carte", then a card type, then a subtype. None: it is no noun."""
    word = re.split(r"[ ,\]]", part.lstrip("["))[0]
    return 0 if word in _CLASSES else 1 if word in _TYPES else 2 if word[:1].isupper() else None
