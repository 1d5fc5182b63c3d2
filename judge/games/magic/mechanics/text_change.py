"""Text-changing effects that put one word in place of another (rule 612)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from msgspec.structs import astuple, replace

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import AdditionalCost, Unread
from judge.games.magic.model.base import Effect, Node, Ref, walk_all
from judge.games.magic.model.card import Face
from judge.games.magic.model.continuous import Change, Modify, Rename
from judge.games.magic.model.effects import ChooseWord
from judge.games.magic.model.events import Kind
from judge.games.magic.model.filters import AnyOf, Is, Named
from judge.games.magic.model.mana import colors_of
from judge.games.magic.oracle.phrases.lasting import Lasts
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.choices import WORDS
from judge.games.magic.rules.evaluate import objects
from judge.games.magic.rules.events import Event, subjects
from judge.games.magic.rules.in_force import put_in_force
from judge.games.magic.rules.layers.changes import with_types
from judge.games.magic.rules.layers.derive import as_written
from judge.games.magic.rules.objects import Part
from judge.games.magic.rules.state import State
from judge.games.magic.rules.traits import Traits
from judge.kernel.errors import Undecided
from judge.kernel.things import Word
from judge.record import say

MECHANIC = Mechanic({"text.change": ("612.2", "612.2")})


class Reword(Effect, frozen=True):
    what: Ref
    kinds: tuple[str, ...]
    """Of word: `color`, `basic land type` or `creature type`."""
    new: str | None = None
    """None: another of the same kind, as chosen."""
    barred: str | None = None
    """What the new word cannot be."""
    until: str = "forever"


class Reworded(Change, frozen=True):
    old: str
    new: str
    reads = ""


@MECHANIC.effect(Reword)
def _reword(effect: Reword, ctx: Context) -> None:
    game, affected = ctx.game, objects(effect.what, ctx)
    ctx.mention("changed", affected)
    if not affected:
        return
    old = _choose([word for kind in effect.kinds for word in WORDS[kind] if word != effect.new], "old", ctx)
    (same_kind,) = (WORDS[kind] for kind in effect.kinds if old in WORDS[kind])
    new = effect.new or _choose([word for word in same_kind if word not in (old, effect.barred)], "new", ctx)
    for obj in affected:
        if any(_hides_words(part, old, set(same_kind)) for part in walk_all(as_written(obj).abilities)):
            raise Undecided("text_change.hidden", card=obj, old=old)
        obj.parts = tuple(Part(_swapped(part.effect, old, new), part.context) for part in obj.parts)
    before = [obj.traits for obj in affected]
    put_in_force(Modify(effect.what, (Reworded(old, new),)), ctx, effect.until, affected=tuple(affected))
    for obj, traits in zip(affected, before, strict=True):
        key = "text_change.absent" if obj.traits == traits else "text_change.changed"
        game.log("effect", key, rule="text.change", card=obj, old=old, new=new, until=effect.until)


def _choose(words: list[str], which: str, ctx: Context) -> str:
    options = [Word(word, say("filter.word", word=word)) for word in words]
    return ctx.game.chooser.pick(ctx.question(f"text_change.{which}"), options)[0].word


def _hides_words(part: Node, old: str, same_kind: set[str]) -> bool:
    """Whether it may have been read from other words than it holds, as "all colors" is read as five."""
    match part:
        case AnyOf(filters):
            return same_kind <= {each.word for each in filters if isinstance(each, Is)}
        case ChooseWord(words=words):  # "a color other than white"
            return not same_kind.isdisjoint(words)
        case AdditionalCost(name="gift"):
            return True
    letters = getattr(part, "letter", None) or getattr(part, "letters", None) or ""  # "if red mana was spent"
    lists = (each for each in astuple(part) if isinstance(each, tuple))
    return old in colors_of(letters) or any(same_kind <= set(each) for each in lists)


@MECHANIC.change(Reworded, layer="3")
def _reworded(change: Reworded, traits: Traits, ctx: Context) -> Traits:
    """The colors of the object itself come from its cost, and its name stays (rule 612.2)."""
    traits = replace(traits, abilities=_swapped(traits.abilities, change.old, change.new))
    return with_types(
        traits, traits.types, frozenset(_swapped(tuple(traits.subtypes), change.old, change.new))
    )


@lru_cache(maxsize=1024, typed=True)
def _swapped(part: Any, old: str, new: str) -> Any:
    """A keyword has only the words that are printed with it, so fear keeps its "black"."""
    if isinstance(part, tuple):
        swapped = tuple(_swapped(each, old, new) for each in part)
        return tuple(dict.fromkeys(swapped)) if old in part else swapped
    if not isinstance(part, Node) or isinstance(part, Named | Rename | Unread):
        return new if part == old else part
    changed = type(part)(*(_swapped(each, old, new) for each in astuple(part)))
    if isinstance(part, Face) and isinstance(changed, Face):  # 612.2a
        by_types = part.name == " ".join((*part.subtypes, "Token"))
        return replace(changed, name=" ".join((*changed.subtypes, "Token")) if by_types else part.name)
    return changed


@MECHANIC.after(Kind.COPY)
def _doubt_a_copy(game: State, events: Sequence[Event]) -> None:
    """A copy of a spell has the text as printed (rule 707.2), but is made from the spell's instructions."""
    copied = {copy.card for copy in subjects(events)}
    for effect in game.effects:
        if isinstance(effect.effect, Modify) and any(
            isinstance(each, Reworded) for each in effect.effect.changes
        ):
            for spell in effect.affected:
                if spell.zone == "stack" and not spell.gone and spell.card in copied:
                    raise Undecided("text_change.copied", card=spell)


MECHANIC.phrases(
    "kind_of_word",
    {"color word": "color", "basic land type": "basic land type", "creature type": "creature type"},
)
MECHANIC.rule("words_swapped", "one <kind_of_word> with another")(lambda kind: ((kind,), None))
MECHANIC.rule("words_swapped", "one <kind_of_word> with another or one <kind_of_word> with another")(
    lambda *kinds: (kinds, None)
)
MECHANIC.rule("words_swapped", "one creature type with <subtype>")(lambda word: (("creature type",), word))


@MECHANIC.rule(
    "action", "change the text of <objects> by replacing all instances of <words_swapped> [<lasts>]"
)
def _change_the_text(
    what: Ref, words: tuple[tuple[str, ...], str | None], lasts: Lasts | None
) -> Effect | None:
    until, condition = lasts or Lasts("forever")
    return None if condition or until not in ("turn", "forever") else Reword(what, *words, until=until)


@MECHANIC.rule("instructions", "<instructions> the new creature type can't be <subtype> .")
def _barred(earlier: Effect, word: str) -> Effect | None:
    return replace(earlier, barred=word) if isinstance(earlier, Reword) else None
