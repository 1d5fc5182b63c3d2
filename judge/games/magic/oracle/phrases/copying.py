"""Permanents that enter as copies, or become copies (rule 707)."""

from __future__ import annotations

from judge.games.magic.model.base import Ability, Effect, Filter, Quantity, Ref, has
from judge.games.magic.model.conditions import Fits
from judge.games.magic.model.continuous import (
    AddTypes,
    AllCreatureTypes,
    Change,
    CopyOf,
    Gain,
    Modify,
    RemoveTypes,
    Retain,
    SetColors,
    SetPT,
    SetTypes,
)
from judge.games.magic.model.effects import Tap
from judge.games.magic.model.flow import If, May, OneOf, seq
from judge.games.magic.model.refs import Chosen
from judge.games.magic.oracle.joining import is_one
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.entering import IT, as_it_enters
from judge.games.magic.oracle.phrases.lasting import FOR_GOOD, Lasts, Traits, applied
from judge.games.magic.oracle.phrases.references import located

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


Exceptions = tuple[Change, ...]
_IT = "(it|he|she)"


@rule("copy_exception", f"({_IT}|they|the token[s]) <traits>")
def _exception_of_traits(traits: Traits) -> Exceptions | None:
    """Only what can be written on a card: no amount to work out, and no rule."""
    changes = tuple(each for each in traits if isinstance(each, _COPIABLE))
    fixed = not has(changes, Quantity)
    return changes if fixed and len(changes) == len(traits) else None


_COPIABLE = (AddTypes, AllCreatureTypes, SetTypes, RemoveTypes, SetColors, SetPT, Gain)
phrases(
    "copy_exception",
    {"(its|his|her) name is ~": (Retain("name"),), f"{_IT} has this ability": (Retain("this ability"),)},
)
rule("copy_exception", f"{_IT} has <abilities> and this ability")(
    lambda abilities: (*map(Gain, abilities), Retain("this ability"))
)
same("copy_exceptions", "<copy_exception>")
rule("copy_exceptions", "<copy_exceptions> (and|,|, and) <copy_exception>")(
    lambda earlier, more: earlier + more
)


rule("copy_entry", "it enters <entry> [if it 's (a|an) <singular>]")(
    lambda effect, kind: If(Fits(IT, kind), effect) if kind else effect
)
rule("copy_terms", "<copy_exceptions>")(lambda exceptions: (exceptions, ()))
rule("copy_terms", "<copy_entry>")(lambda effect: ((), (effect,)))


@rule("original", "(any|a|an|another) <singular>")
def _any_original(kind: Filter) -> Ref | None:
    return Chosen(kind) if located(kind) else None


def _copying(what: Ref, original: Ref, exceptions: Exceptions | None, lasts: Lasts) -> Effect:
    return applied((Modify(what, (CopyOf(original, exceptions or ()),)),), *lasts)


@rule("line", "you may have <self> enter [?tapped] as a copy of <original> [[,] except <copy_terms>] .")
def _enters_as_a_copy(
    this: Ref, tapped: bool, original: Ref, terms: tuple[Exceptions, tuple[Effect, ...]] | None
) -> Ability | None:
    exceptions, entries = terms or ((), ())
    if Retain("this ability") in exceptions:
        return None
    return as_it_enters(
        May(seq(_copying(this, original, exceptions, FOR_GOOD), *entries, *[Tap(this)] * tapped))
    )


_EXCEPT = "[[,] except <copy_exceptions>]"
_BECOMES = "<objects> become[s] (a copy|copies) of <one_object>"
rule("statement", f"{_BECOMES} <lasts> {_EXCEPT}")(
    lambda what, original, lasts, exceptions: _copying(what, original, exceptions, lasts)
)
rule("statement", f"<lasts> , {_BECOMES} {_EXCEPT}")(
    lambda lasts, what, original, exceptions: _copying(what, original, exceptions, lasts)
)
rule("for_good", f"{_BECOMES} {_EXCEPT}")(
    lambda what, original, exceptions: _copying(what, original, exceptions, FOR_GOOD)
)
rule("entry", "as a copy of (<self>|<host>)")(lambda original: _copying(IT, original, None, FOR_GOOD))


PHRASES.series("form_options", "form", "or")


@rule("line", "<as_entering> it becomes your choice of <form_options> .")
def _choice_of_forms(this: Ref, forms: tuple[Traits, ...]) -> Ability | None:
    """The choice is part of its copiable values (rule 707.2), so it is a copy of itself with exceptions."""
    options = []
    for form in forms:
        changes = tuple(
            AddTypes(each.words) if isinstance(each, SetTypes) else each
            for each in form
            if isinstance(each, _COPIABLE)
        )
        if len(changes) < len(form) or not any(isinstance(each, SetPT) for each in changes):
            return None
        options.append(_copying(this, this, changes, FOR_GOOD))
    return as_it_enters(OneOf(tuple(options)))


@rule("statement", f"<one_object> become[s] a copy of (<another>|(a|an) <singular>) <lasts> {_EXCEPT}")
def _becomes_a_copy(what: Ref, kind: Filter, lasts: Lasts, exceptions: Exceptions | None) -> Effect | None:
    return _copying(what, Chosen(kind), exceptions, lasts) if is_one(what) and located(kind) else None


rule("copy_terms", "<copy_terms> (and|,|, and) <copy_entry>")(
    lambda terms, effect: (terms[0], (*terms[1], effect))
)

rule("copy_terms", "<copy_terms> (and|,|, and) <copy_exception>", cost=1)(
    lambda terms, more: (terms[0] + more, terms[1])
)
