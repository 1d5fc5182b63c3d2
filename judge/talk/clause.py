"""A clause: its phrases sorted into slots. A framer takes from it, and must leave nothing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from judge.talk.phrases import IT, Amount, Mention, Phrase, Place, Verb, When

_CLITICS = ("him:x", "him:p", "dative", "some", "me_object")
_RESUMING = ("he:x", "he:p", "that", "me")
"""The pronouns with which French repeats a subject: "mon ange il meurt"."""
_INTRANSITIVE = frozenset({"die", "go", "enter", "stay", "leave", "survive", "become", "through", "happen"})
_PARTICLES = {
    ("cast", "back"): "way:flashback", ("get", "back"): "return", ("bring", "back"): "return",
    ("take", "out"): "kill", ("take", "down"): "kill", ("bring", "out"): "play", ("bring", "in"): "play",
    ("put", "down"): "play", ("put", "out"): "play", ("go", "back"): "go", ("choose", "up"): "bounce",
    ("take", "back"): "steal", ("go", "through"): "through", ("get", "through"): "through",
    ("enter", "back"): "return", ("go", "away"): "leave", ("go", "out"): "leave",
    ("trigger", "off"): "trigger", ("put", "in"): "put", ("deal", "through"): "through",
    ("let", "through"): "let_through", ("put", "off"): "trigger", ("set", "off"): "trigger",
    ("tick", "up"): "plus", ("tick", "down"): "minus", ("flash", "back"): "way:flashback",
    ("cast", "front"): "block_with", ("put", "front"): "block_with", ("give", "up"): "sacrifice",
    ("cast", "away"): "discard",
}  # fmt: skip
_PARTICLES |= {("send", "in"): "attack_with", ("send", "out"): "attack_with", ("go", "in"): "attack"}
_OTHER_VERBS = {("go", "off"), ("get", "around"), ("go", "around"), ("get", "over"), ("get", "away")}
"""Verbs that their particle makes into others, which the lexicon does not have."""
_BOTH, _EVERYONE = Mention(kind="pronoun", word="both"), Mention(kind="player", word="everyone")
TRIGGERED = frozenset({
    "prowess", "ward", "undying", "persist", "storm", "cascade", "exalted", "evolve", "extort",
    "annihilator", "bushido", "flanking", "afflict", "modular", "rebound",
})  # fmt: skip
_HARMLESS_HOWS = ("alone", "each", "together", "lethal", "unkicked", "again", "first", "last", "extra")


class Clause:
    def __init__(self, joint: str, asks: bool) -> None:
        self.joint, self.asks = joint, asks
        self.subject: Mention | None = None
        self.verb: Verb | None = None
        self.aux: set[str] = set()
        self.only = self.offered = self.in_a_question = self.was_asking = self.amount_first = False
        self.negated = self.past = self.passive = self.there = self.inverted = False
        self.objects: list[Mention] = []
        self.dative: Mention | None = None
        self.amounts: list[Amount] = []
        self.preps: list[tuple[str, Mention | Amount]] = []
        self.places: list[Place] = []
        self.states: list[str] = []
        self.traits: list[tuple[str, Any]] = []
        self.hows: dict[str, Any] = {}
        self.when = When()
        self.wh = self.stranded = ""
        self.others: list[Phrase] = []
        self.keywords: tuple[str, ...] = ()
        """Those that it names as a reason, without saying what has them."""
        self.set_off = self.likewise = self.late_object = self.idle = self.of_all = (
            self.worded_as_question
        ) = False

    @property
    def concept(self) -> str:
        return self.verb.concept if self.verb else ""

    @property
    def spent(self) -> bool:
        """Whether all that it says has been taken."""
        left = (self.objects, self.dative, self.amounts, self.preps, self.places, self.states, self.traits)
        stranded = self.stranded and not self.was_asking
        return not (any(left) or stranded or self.others or self.hows.keys() - _HARMLESS_HOWS)

    def copy(self) -> Clause:
        other = object.__new__(Clause)
        other.__dict__ = {
            key: each.copy() if type(each) in (list, dict) else each for key, each in vars(self).items()
        }
        return other

    def thing(self, *preps: str, player: bool | None = None) -> Mention | None:
        """Take the thing after one of these prepositions, if it can be a player or not be one."""
        for place, (prep, value) in enumerate(self.preps):
            if prep in preps and isinstance(value, Mention) and _fits(value, player):
                del self.preps[place]
                return value
        return None

    def object(self, player: bool | None = None) -> Mention | None:
        found = next((each for each in self.objects if _fits(each, player)), None)
        if found:
            self.objects.remove(found)
        return found

    def amount(self, *units: str, after: Sequence[str] = ()) -> Amount | None:
        """Take an amount in one of these units, bare or else `after` one of these prepositions."""
        if found := next((each for each in self.amounts if each.unit in units), None):
            self.amounts.remove(found)
            return found
        return self.amount_after(after, *units)

    def amount_after(self, preps: Sequence[str], *units: str) -> Amount | None:
        for place, (prep, value) in enumerate(self.preps):
            if prep in preps and isinstance(value, Amount) and value.unit in units:
                del self.preps[place]
                return value
        return None

    def place(self, *preps: str) -> Place | None:
        found = next((each for each in self.places if not preps or each.prep in preps), None)
        if found:
            self.places.remove(found)
        return found

    def state(self, *states: str) -> str:
        found = next((each for each in self.states if each in states), "")
        if found:
            self.states.remove(found)
        return found

    def other(self, role: str) -> Any:
        found = next((each for each in self.others if each.role == role), None)
        if found:
            self.others.remove(found)
        return found.value if found else None

    def take_traits(self) -> tuple[tuple[str, Any], ...]:
        traits, self.traits = tuple(self.traits), []
        return traits


def _fits(mention: Mention, player: bool | None) -> bool:
    return player is None or (mention.may_be_player if player else mention.may_be_thing)


def assemble(phrases: Sequence[Phrase], joint: str, asks: bool) -> Clause | None:
    """None if they make no clause."""
    clause = Clause(joint, asks)
    before: list[Mention] = []
    auxiliaries: list[Verb] = []
    for role, value in phrases:
        if role == "opening":
            if before or clause.verb or auxiliaries:
                return None
            role, value = value
            clause.set_off |= role == "set_off"
            role = "thing" if role == "set_off" else role
        if role == "thing":
            clause.late_object |= bool(clause.verb and clause.preps)
            (clause.objects if clause.verb else before).append(value)
        elif role in ("aux", "verb"):
            clause.amount_first |= any(not each.asked for each in clause.amounts)
            if clause.verb or any(each.role == "particle" for each in clause.others):
                return None
            if role == "verb" and clause.preps and auxiliaries and before and auxiliaries[-1].concept == "be":
                return None  # "I am at 2 with X untapped" is no passive.
            _keyword_as_subject(clause, before, value)
            placed = any(each.whose for each in clause.places)
            headed = (placed or any(each.role == "zone" for each in clause.others)) and not clause.wh
            clause.inverted |= (
                not (auxiliaries or headed) and all(map(_is_asked, before)) and _inverts(role, value)
            )
            if role == "aux":
                auxiliaries.append(value)
            else:
                clause.verb = value
        elif not _sort(clause, role, value):
            return None
    clause.aux = {each.concept for each in auxiliaries}
    clause.past = any(each.form == "ed" for each in (*auxiliaries, clause.verb) if each)
    clause.past |= bool(clause.verb and clause.aux & {"have", "just"})
    if not _find_subject(clause, before) or not _join_particle(clause):
        return None
    gerund = _gerund_as_subject(clause)
    clause.inverted &= gerund or clause.subject is not None or ("do" in clause.aux and clause.amount_first)
    clause.inverted &= not (clause.subject and _is_asked(clause.subject))
    clause.worded_as_question = clause.inverted and "can" in clause.aux
    _undo_passive(clause, bool(auxiliaries) and auxiliaries[-1].concept in ("be", "get"))
    _undo_idioms(clause)
    clause.was_asking = (
        bool(clause.wh) or any(each.asked for each in clause.amounts) or any(map(_is_asked, clause.objects))
    )
    return clause


def _inverts(role: str, verb: Verb) -> bool:
    return (
        verb.concept not in ("link", "try", "want", "just", "get") if role == "aux" else verb.concept == "be"
    )


def _keyword_as_subject(clause: Clause, before: list[Mention], verb: Verb) -> None:
    """ "Does deathtouch kill it" is "does that kill it", in view of deathtouch."""
    if not clause.traits or any(key != "keyword" for key, _ in clause.traits):
        return
    if any(each.word not in (*_CLITICS, *_RESUMING, "me_object") or each.word == "me" for each in before):
        return
    keywords = tuple(value for _, value in clause.take_traits())
    before[:] = [each for each in before if each.word not in _RESUMING]
    if verb.concept in ("trigger", "resolve", "work", "happen") and keywords[0] in TRIGGERED:
        before.insert(0, Mention(kind="described", word="trigger", traits=(("named", keywords[0]),)))
    else:
        clause.keywords += keywords
        before.insert(0, Mention(kind="pronoun", word="that"))


def _gerund_as_subject(clause: Clause) -> bool:
    """ "Is casting it legal" is "can I cast it"."""
    fits = clause.verb and clause.verb.form == "ing" and clause.aux == {"be"} and not clause.subject
    if not (fits and clause.state("legal")):
        return False
    clause.aux, clause.subject = {"can"}, clause.thing("for", player=True)
    return True


def _is_asked(mention: Mention) -> bool:
    asked = mention.det in ("how_many", "which", "whose") and mention.kind != "pronoun"
    return asked or bool(mention.of and mention.of.det == "which")


def _sort(clause: Clause, role: str, value: Any) -> bool:
    lists: dict[str, list[Any]] = {
        "amount": clause.amounts, "prep": clause.preps, "place": clause.places, "state": clause.states,
    }  # fmt: skip
    if role == "place" and clause.places and clause.places[-1][:1] == value[:1] == ("battlefield",):
        clause.places[-1] = clause.places[-1]._replace(whose=value.whose or clause.places[-1].whose)
    elif role == "amount" and value.kind in ("most", "least"):
        clause.hows[value.kind] = True
        clause.amounts.append(replace(value, kind=""))
    elif role in lists:
        lists[role].append(value)
    elif role == "traits":
        clause.traits += value
    elif role == "when":
        clause.when |= value
    elif role == "how":
        clause.hows[value[0]] = value[1]
    elif role == "offered":
        clause.amounts.append(value)
        clause.offered = True
    elif role == "not":
        clause.negated = True
    elif role == "there":
        clause.there = True
    elif role == "asking":
        clause.asks = clause.inverted = True
    elif role in ("wh", "stranded"):
        if getattr(clause, role):
            return False
        setattr(clause, role, value)
    elif role == "filler":
        clause.only |= value == "only"
        clause.likewise |= value == "too"
        clause.of_all |= value == "all"
        clause.idle |= value == "idle"
    elif role == "keywords":
        clause.keywords += value
    else:
        clause.others.append(Phrase(role, value))
    return True


def _find_subject(clause: Clause, before: list[Mention]) -> bool:
    """The first thing before the verb, but for what a question or French puts there too."""
    if not clause.verb:
        clause.subject, clause.objects = (before[0] if before else None), before[1:]
        return True
    if len(before) > 1 and _is_asked(before[0]):
        clause.objects.insert(0, before.pop(0))
    if len(before) > 1 and before[0].word == "him:x" and before[1].word == "he:x":
        del before[0]
    for each in before:
        if each.word in ("dative", "me_object") and not clause.dative:
            clause.dative = each
        elif each.word in _CLITICS:
            clause.objects.insert(0, replace(each, word="one") if each.word == "some" else each)
        elif not clause.subject:
            clause.subject = each
        elif not _resumes(each, clause.subject):
            return False
    nominative = next((each for each in clause.objects if each.word.startswith("he:")), None)
    if nominative:
        clause.objects.remove(nominative)
        clause.subject = clause.subject or nominative
        clause.inverted = True
        return nominative.word in _RESUMING or clause.concept == "be"
    asked = bool(clause.subject and _is_asked(clause.subject))
    turned = asked or (not clause.subject and (clause.wh or clause.asks or clause.inverted))
    if clause.concept == "be" and clause.objects and not clause.there and turned:
        clause.subject, *clause.objects = *clause.objects, *filter(None, [clause.subject])
    elif len(clause.objects) == 1 and clause.objects[0].kind in ("card", "described"):
        # French can end a question with its subject: "où va mon Ange", "combien de jetons me donne X".
        fronted = (asked or any(each.asked for each in clause.amounts)) and clause.dative
        if (asked or not clause.subject) and (fronted or (clause.wh and clause.concept in _INTRANSITIVE)):
            clause.subject, *clause.objects = *clause.objects, *filter(None, [clause.subject])
    return True


def _resumes(pronoun: Mention, subject: Mention) -> bool:
    if pronoun.word == "you":  # "Léa et moi on est à 20"
        return subject.is_player and bool(subject.parts)
    return pronoun.word in _RESUMING and (pronoun.word == "me") == (subject.word == "me")


def _join_particle(clause: Clause) -> bool:
    while particle := clause.other("particle"):
        if not clause.verb:
            return particle == "back" and bool(clause.places)
        concept = "cast" if clause.verb.card and particle == "back" else clause.concept
        if (concept, particle) in _OTHER_VERBS or (concept, particle, clause.verb.form) == (
            "tap",
            "out",
            "ed",
        ):
            return False
        if (joined := _PARTICLES.get((concept, particle))) and not (concept == "take" and clause.amounts):
            clause.verb = clause.verb if clause.verb.card else clause.verb._replace(concept=joined)
    return True


def _undo_passive(clause: Clause, after_be: bool) -> None:
    """ "It is blocked by a Wall" is "a Wall blocks it"."""
    verb = clause.verb
    if not verb or verb.form == "ing" or verb.concept in (*_INTRANSITIVE, "be", "have", "get", "respond"):
        return
    has_agent = any(prep == "by" for prep, _ in clause.preps) and (verb.form == "ed" or not clause.objects)
    if after_be or has_agent:
        clause.passive = True
        understood = IT if clause.joint in ("and", "but", "then", "pause") and not clause.objects else None
        clause.objects[:0] = filter(None, [clause.subject or understood])
        clause.subject = clause.thing("by")


def _undo_idioms(clause: Clause) -> None:
    if clause.concept == "stay" and clause.dative and clause.subject and clause.subject.word == "he:x":
        clause.verb, clause.subject, clause.dative = Verb("have"), clause.dative, None  # "Il me reste"
        clause.only = True
    if clause.subject and clause.subject.word in ("you", "everyone") and clause.objects[-1:] == [_BOTH]:
        clause.subject = replace(clause.subject, word="everyone")  # "On est à 20 tous les deux"
        clause.objects.pop()
    if (among := next((each for each in clause.preps if each[0] == "between"), None)) and among[
        1
    ] == _EVERYONE:
        clause.preps.remove(among)
