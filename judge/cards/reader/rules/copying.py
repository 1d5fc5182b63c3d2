"""Permanents that enter as copies, or become copies (rule 707)."""

from __future__ import annotations

from judge.cards.model.base import Ability, Effect, Filter, Quantity, Ref, walk
from judge.cards.model.continuous import (
    AddTypes,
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
from judge.cards.model.effects import Tap
from judge.cards.model.flow import May, seq
from judge.cards.model.refs import Chosen
from judge.cards.reader.grammar import phrases, rule, same
from judge.cards.reader.rules.entering import as_it_enters
from judge.cards.reader.rules.lasting import FOR_GOOD, Lasts, Traits, applied
from judge.cards.reader.rules.references import located

Exceptions = tuple[Change, ...]
_IT = "(it|he|she)"


@rule("copy_exception", f"{_IT} <traits>")
def _(traits: Traits) -> Exceptions | None:
    """Only what can be written on a card: no amount to work out, and no rule."""
    changes = tuple(each for each in traits if isinstance(each, _COPIABLE))
    fixed = not any(isinstance(part, Quantity) for part in walk(changes))
    return changes if fixed and len(changes) == len(traits) else None


_COPIABLE = (AddTypes, SetTypes, RemoveTypes, SetColors, SetPT, Gain)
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


@rule("original", "(any|a|an|another) <singular>")
def _(kind: Filter) -> Ref | None:
    return Chosen(kind) if located(kind) else None


def _copying(what: Ref, original: Ref, exceptions: Exceptions | None, lasts: Lasts) -> Effect:
    return applied((Modify(what, (CopyOf(original, exceptions or ()),)),), *lasts)


@rule("line", "you may have <self> enter [?tapped] as a copy of <original> [[,] except <copy_exceptions>] .")
def _(this: Ref, tapped: bool, original: Ref, exceptions: Exceptions | None) -> Ability | None:
    if Retain("this ability") in (exceptions or ()):
        return None
    copying = _copying(this, original, exceptions, FOR_GOOD)
    return as_it_enters(May(seq(copying, Tap(this)) if tapped else copying))


_BECOMES = "<objects> become[s] (a copy|copies) of <one_object>"
rule("statement", f"{_BECOMES} <lasts> [[,] except <copy_exceptions>]")(
    lambda what, original, lasts, exceptions: _copying(what, original, exceptions, lasts)
)
rule("statement", f"<lasts> , {_BECOMES} [[,] except <copy_exceptions>]")(
    lambda lasts, what, original, exceptions: _copying(what, original, exceptions, lasts)
)
rule("for_good", f"{_BECOMES} [[,] except <copy_exceptions>]")(
    lambda what, original, exceptions: _copying(what, original, exceptions, FOR_GOOD)
)
