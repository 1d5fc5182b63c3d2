"""Words a reply for the player who asked: their seat is "you", and a stand-in is what it stands for.

Messages are written in the third person. Where the speaker is the subject of one, its verbs are put in the
second, in the template, before any name is filled in.
"""

from __future__ import annotations

import re

from judge.record import CardName, Message, Reply, Value, say
from judge.render.catalogue import PLACEHOLDER, Catalogue

_YOU = {"en": "you", "fr": "vous"}
_ENGLISH = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go", "scries": "scry"}
_ENGLISH_VERBS = (
    "activates|adds|assigns|attacks|becomes|begins|blocks|casts|chooses|controls|creates|deals|decides"
    "|discards|draws|exiles|finds|flips|foretells|gains|gets|gives|keeps|leaves|looks|loses|makes|mills|moves|needs"
    "|owns|passes|pays|picks|plays|plots|proposes|puts|reveals|rolls|sacrifices|says|searches|shuffles"
    "|starts|stays|surveils|suspends|takes|taps|turns|untaps|uses|wants|wins"
)
_FRENCH = {
    "a": "avez", "avait": "aviez", "est": "êtes", "était": "étiez", "peut": "pouvez", "puisse": "puissiez",
    "pourrait": "pourriez", "doit": "devez", "devait": "deviez", "veut": "voulez", "fait": "faites",
    "met": "mettez", "perd": "perdez", "prend": "prenez", "choisit": "choisissez", "agit": "agissez",
    "subit": "subissez", "tient": "tenez", "tenait": "teniez", "obtient": "obtenez", "vient": "venez",
    "devient": "devenez", "reçoit": "recevez", "prédit": "prédisez", "paie": "payez", "révèle": "révélez",
    "possède": "possédez", "protège": "protégez", "passait": "passiez", "passera": "passerez",
    "jouera": "jouerez", "essaie": "essayez",
}  # fmt: skip
_FRENCH_VERBS = (
    "active|affirme|ajoute|annonce|applique|attaque|attribue|bloque|cherche|commence|complote|contrôle|crée"
    "|décide|défausse|dégage|engage|exile|gagne|garde|inflige|joue|lance|mélange|meule|passe|pioche|pose"
    "|propose|quitte|regarde|reste|retourne|sacrifie|surveille|utilise"
)
_VERB = {
    "en": rf"( (?:still |now |only )?)({'|'.join(_ENGLISH)}|{_ENGLISH_VERBS})\b",
    "fr": rf"( (?:ne |n')?(?:se |s'|le |la |les |l'|en )?)({'|'.join(_FRENCH)}|{_FRENCH_VERBS})\b",
}
_FURTHER_VERB = {
    "en": rf"(\b(?:and|then|or|but)){_VERB['en']}",
    "fr": rf"(\b(?:et|puis|ou|mais)){_VERB['fr']}",
}
_OWN = {
    "en": {"their": "your", "themselves": "yourself"},
    "fr": {"sa": "votre", "son": "votre", "ses": "vos"},
}
_ANY_PERSON = re.compile(r" (?:can|cannot|may|must|could|will|would|did|had)\b")
_PREPOSITION = re.compile(r"\b(?:to|of|for|from|by|on|at|with|against|de|à|par|pour|sur|contre) $")
_FRENCH_OBJECTS = (
    (r"\ben ciblant vous\b(?! et|,)", "en vous ciblant"),
    (r"(?<!vous )\b(inflige) (\d+ blessures?) à vous\b", r"vous \1 \2"),
)
_OPENING = re.compile(r"(?<=[.?!] )(?:your?|vous|votre)\b")
_CLAUSE = re.compile(r"^(?:\{[^{}]*\}|[^.;:])*")
_THEY = re.compile(r"\bthey(?= (?:control|own|have|can|cannot|cast|pay)\b)")
_BEFORE_A_VOWEL = re.compile(r"^a (?=[aeiouAEIOU]|8|1[18]/)")


class Addressed(Catalogue):
    def __init__(self, words: Catalogue, reply: Reply) -> None:
        super().__init__(words.language, words.game, words.card_name)
        self.speaker = reply.seats[0] if reply.seats else None
        self.other = reply.seats[1] if reply.seats else None
        self.stand_ins = reply.stand_ins
        self._reworded: dict[str, str] = {}

    def template(self, key: str, feminine: bool = False) -> str | None:
        return self._reworded.pop(key, None) or super().template(key, feminine)

    def text(self, value: Value, feminine: bool = False) -> str:
        if isinstance(value, str):
            return self._named(value) or super().text(value, feminine)
        if isinstance(value, Message) and value.key == "name.with_id" and self._is_stand_in(value):
            return self.text(value.values["card"])
        if isinstance(value, Message) and (template := super().template(value.key, feminine)):
            self._reworded[value.key] = self._second_person(template, value)
        text = super().text(value, feminine)
        text = _OPENING.sub(lambda found: found[0].capitalize(), text)
        for pattern, fixed in _FRENCH_OBJECTS if self.language == "fr" else ():
            text = re.sub(pattern, fixed, text)
        return (
            _BEFORE_A_VOWEL.sub("an ", text)
            if isinstance(value, Message) and value.key == "reply.a"
            else text
        )

    def _is_stand_in(self, named: Message) -> bool:
        """Its id is the scenario's, and means nothing to the player."""
        return isinstance(card := named.values["card"], str) and card in self.stand_ins

    def _named(self, name: str) -> str | None:
        if name == self.speaker:
            return _YOU[self.language]
        if name == self.other:
            return self.text(Message("reply.your_opponent"))
        if not isinstance(name, CardName):
            return None
        owner, _, card = name.partition("'s ")
        if card and owner in (self.speaker, self.other):
            if card not in self.stand_ins:
                return self.text(say("name.whose", player=owner, card=CardName(card)))
            return self.text(say("word.whose", player=owner, thing=say("reply.own", thing=CardName(card))))
        described = self.stand_ins.get(name) or self.stand_ins.get(name.removesuffix(" Token"))
        return self.text(described) if described else None

    def _second_person(self, template: str, message: Message) -> str:
        speaker = {name for name, each in message.values.items() if each in (self.speaker, (self.speaker,))}
        for found in reversed([each for each in PLACEHOLDER.finditer(template) if each[1] in speaker]):
            before, style, after = template[: found.start()], found[2] or "", template[found.end() :]
            if "|" in style:
                verb = style.split("|")[0]
                template = before + self._agreeing(f" {verb}{after}")[1:]
            elif style == "'s" or after.startswith("'s"):
                template = before + "your" + after.removeprefix("'s")
            elif not _PREPOSITION.search(before):
                template = before + found[0] + self._agreeing(after)
        return template

    def _agreeing(self, predicate: str) -> str:
        """What follows the subject, as it goes with "you"."""
        language = self.language
        verb = re.match(_VERB[language], predicate)
        if not verb and not _ANY_PERSON.match(predicate):
            return predicate
        rest = _CLAUSE.sub("", predicate)
        own = predicate.removesuffix(rest)
        own = self._verb(verb[1], verb[2]) + own[verb.end() :] if verb else own
        own = re.sub(_FURTHER_VERB[language], lambda each: each[1] + self._verb(each[2], each[3]), own)
        own = re.sub(r"(?<= )\w+\b", lambda each: _OWN[language].get(each[0], each[0]), own)
        return _THEY.sub("you", own) + rest

    def _verb(self, lead: str, verb: str) -> str:
        if self.language == "fr":
            return re.sub(r"\bse |\bs'", "vous ", lead) + _FRENCH.get(verb, f"{verb}z")
        return lead + _ENGLISH.get(verb, re.sub(r"(?:(?<=ss|sh|ch)e)?s$", "", verb))
