"""Damage that a text describes: of what kind, by what and to what."""

from __future__ import annotations

from typing import NamedTuple

from judge.games.magic.model.base import Filter
from judge.games.magic.model.continuous import DamageSource
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import (
    CREATURE,
    OPPONENT,
    PERMANENT,
    PLAYER,
    Among,
    HasCounter,
    Is,
    all_of,
    any_of,
)
from judge.games.magic.model.refs import ITSELF, OTHER, YOU, Chosen
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.lasting import in_play
from judge.games.magic.oracle.phrases.references import fitting

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


ANYTHING = any_of(PERMANENT, PLAYER)


class Harm(NamedTuple):
    """Some damage that a text describes."""

    detail: str | None = None
    to: Filter | None = None
    by: Filter | None = None
    either: Filter | None = None
    """ "Dealt to and dealt by" this."""
    this_turn: bool = False

    def events(self) -> tuple[On, ...]:
        sides = [(self.either, None), (None, self.either)] if self.either else [(self.to, self.by)]
        return tuple(On(Kind.DAMAGE, to, by, detail=self.detail) for to, by in sides)


phrases("victim", {"you": Among(YOU), "(a player|players)": PLAYER, "(an opponent|your opponents)": OPPONENT})
rule("victim", "<objects>", "<player_target>", "<mixed_target>", "<one_player>")(fitting)
same("victim", "(a|an) <singular>")
rule("victim", "another <singular>")(lambda filter: all_of(OTHER, filter))
phrases(
    "victim",
    {
        "a permanent or player": ANYTHING,
        "a player or battle": any_of(PLAYER, "Battle"),
        "a creature or player": any_of(CREATURE, PLAYER),
    },
)
same("victims", "<victim>")
rule("victims", "<victim> (and|or|and/or) <victim>", cost=1)(any_of)

same("source_kind", "<adjectives>", "<types>")
rule("bare_source", "[<source_kind>] source[s]")(lambda kind: kind or Is("object"))
rule("bare_source", "<bare_source> <qualifier>")(lambda kind, more: all_of(kind, more))
rule("culprit", "<objects>")(lambda what: in_play(fitting(what)))
rule("culprit", "(a|an) <singular>", cost=1)(in_play)

same("culprit", "[a|an] <bare_source>")
rule("culprit", "another <bare_source>")(lambda filter: all_of(OTHER, filter))


@rule("culprit", "(a|an) <bare_source> of your choice [<qualifier>]")
def _source_of_your_choice(kind: Filter, more: Filter | None) -> Filter:
    """It still has to fit when the damage comes (rule 609.7b)."""
    kind = all_of(kind, more) if more else kind
    return Among(DamageSource()) if kind == Is("object") else all_of(Among(DamageSource(kind)), kind)


@rule("culprit", "(a|an) <singular> of your choice [<qualifier>]")
def _object_of_your_choice(kind: Filter, more: Filter | None) -> Filter:
    kind = all_of(kind, more) if more else kind
    return all_of(Among(Chosen(kind)), kind)


rule("culprit", "(a|an) <singular> or (a|an) <singular>", cost=2)(lambda *kinds: any_of(*map(in_play, kinds)))

rule("source_kind", "<adjective> or <type>", "<type> or <type>")(any_of)

phrases(
    "damage_kind", {"damage": Harm(), "combat damage": Harm("combat"), "noncombat damage": Harm("noncombat")}
)
same("dealt", "<damage_kind> that would be dealt")
rule("dealt", "<damage_kind> [that] <culprit> would deal")(lambda harm, by: harm._replace(by=by))
rule("dealt", "<dealt> to <victims>")(
    lambda harm, to: None if harm.to or harm.either else harm._replace(to=to)
)
rule("dealt", "<dealt> by <culprit>")(
    lambda harm, by: None if harm.by or harm.either else harm._replace(by=by)
)
rule("dealt", "<dealt> to and dealt by <culprit>")(
    lambda harm, it: None if harm.to or harm.by else harm._replace(either=it)
)
rule("dealt", "<dealt> this turn")(lambda harm: None if harm.this_turn else harm._replace(this_turn=True))

# "If a source would deal damage to you", with the source and what it is dealt to there for pronouns.
rule("would_deal", "<culprit> would deal <damage_kind> [to <victims>] [?this turn]")(
    lambda by, harm, to, this_turn: harm._replace(by=by, to=to, this_turn=this_turn)
)
rule("would_deal", "<damage_kind> would be dealt to <victims> [?this turn] [by <culprit>]")(
    lambda harm, to, this_turn, by: harm._replace(by=by, to=to, this_turn=this_turn)
)
rule("would_deal", "<victim> would be dealt <damage_kind>")(lambda to, harm: harm._replace(to=to))
rule("would_deal", "damage would be dealt to <self> while it has (a|an) <counter_kind> counter on it")(
    lambda this, kind: Harm(to=all_of(ITSELF, HasCounter(kind)))
)
