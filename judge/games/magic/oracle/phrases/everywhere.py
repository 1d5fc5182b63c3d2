"""Static abilities that reach cards off the battlefield, or take their abilities from such cards."""

from __future__ import annotations

from judge.games.magic.model.abilities import EVERYWHERE, Keyword, Static
from judge.games.magic.model.base import Filter, Ref
from judge.games.magic.model.continuous import Change, Gain, GainActivated, Modify
from judge.games.magic.model.filters import SPELL, In, Is, Not, all_of, any_of
from judge.games.magic.model.refs import Each
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.lasting import Lasting, Traits, said_of
from judge.games.magic.oracle.phrases.nouns import has_zone, is_card
from judge.games.magic.oracle.phrases.statics import OFF_BATTLEFIELD

PHRASES = Phrasebook()
rule = PHRASES.rule


_ELSEWHERE = any_of(*map(In, OFF_BATTLEFIELD))


@rule("cards_elsewhere", "[all] <plural> that aren't on the battlefield")
def _cards_elsewhere(cards: Filter) -> Filter | None:
    return all_of(_ELSEWHERE, cards) if is_card(cards) and not has_zone(cards) else None


def _plainly(subject: Filter, traits: Traits) -> Lasting | None:
    """The engine does not look for abilities that were granted to a card in a hand, library or graveyard."""
    keywords = all(isinstance(each.ability, Keyword) for each in traits if isinstance(each, Gain))
    return (
        said_of(Each(subject), traits)
        if keywords and all(isinstance(each, Change) for each in traits)
        else None
    )


rule("lasting", "<cards_elsewhere> <traits>", cost=1)(_plainly)
rule("lasting", "all cards that aren't on the battlefield , spells , and permanents <traits>")(
    lambda traits: _plainly(all_of(any_of(*map(In, EVERYWHERE)), Not(Is("ability"))), traits)
)


@rule("statics", "<statics> the same is true for <plural> and <cards_elsewhere> .")
def _same_for_cards_elsewhere(
    earlier: tuple[Static, ...], spells: Filter, cards: Filter
) -> tuple[Static, ...] | None:
    match earlier:
        case (Static((Modify(Each(), changes) as first,), None),):
            # A card on the stack goes by who controls it.
            more = _plainly(spells, changes), _plainly(all_of(cards, Not(SPELL)), changes)
            return (Static((first, *more[0], *more[1])),) if more[0] and more[1] else None
    return None


@rule("trait", "(has|have) all activated abilities of (<group>|<exiled_cards>)")
def _has_activated_abilities_of(cards: Ref) -> Traits | None:
    """Those of permanents would depend on the order of other effects, in ways that the layers do not try."""
    return (GainActivated(cards),) if not isinstance(cards, Each) or is_card(cards.filter) else None
