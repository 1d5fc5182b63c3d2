"""How much damage is dealt, by what and to whom."""

from __future__ import annotations

from collections.abc import Sequence

from judge.record import CardName, Occurrence, say
from judge.talk.guesses import Impossible, NotFollowed
from judge.talk.measuring.ledger import Finding, Ledger
from judge.talk.story import Attacks, Party, Query


def damage(ledger: Ledger, query: Query) -> Finding:
    dealers = [*query.subjects, *(query.sources if query.detail != "prevented" else ())]
    found = _dealt(ledger, query, dealers)
    at_opponents = [each for each in found if _is_at_opponent(each)]
    if not query.others and _means_players(query, dealers, found):
        found = at_opponents
    if not found and query.sources and query.others and query.detail == "taken" and _dealt(ledger, query, ()):
        raise NotFollowed  # "From the Wheel" may mean because of it.
    if not found and _attacks_unsurely(ledger, query):
        raise Impossible(say("talk.which_attack"))
    victims = _victims(found)
    if len(query.others) > 1 or (not query.others and len(_victims(at_opponents)) > 1):
        found = _share_of_each(query, found)
    match query.others:
        case [str(player)] if query.detail in ("taken", ""):
            if lost := _with_life_loss(ledger, player, dealers, found):
                return ledger.counted("loses_life", (player,), lost)
    if dealers:
        return ledger.counted("deals", ledger.names(dealers), found)
    return ledger.counted("takes", ledger.names(query.others, map(CardName, victims)), found)


def _dealt(ledger: Ledger, query: Query, dealers: Sequence[Party]) -> list[Occurrence]:
    found = [each for each in ledger.of("damage", query.others) if ledger.is_by(each, dealers)]
    if query.detail in ("combat_damage", "commander_damage"):
        found = [each for each in found if each.detail == "combat"]
    if query.detail == "commander_damage":
        commanders = [card for card in ledger.stage.story.cards if card.status.get("commander")]
        found = [each for each in found if ledger.is_among(each.other, commanders)]
    return found


def _attacks_unsurely(ledger: Ledger, query: Query) -> bool:
    """Whether the player who is asked about was only supposed to be the one who attacks."""
    attacks = (each for each in ledger.stage.story.beats if isinstance(each, Attacks))
    return any(
        each.player in query.others and not any(card.sure for card, _ in each.pairs) for each in attacks
    )


def _is_at_opponent(dealt: Occurrence) -> bool:
    victim, source = dealt.subject, dealt.other
    return bool(victim and source and victim.key is None and source.player != victim.name)


def _means_players(query: Query, dealers: Sequence[Party], found: Sequence[Occurrence]) -> bool:
    """ "How much damage is that?" leaves out what creatures deal to each other."""
    if query.detail == "through":
        return True
    by_players = all(isinstance(each, str) for each in dealers)
    return by_players and any(_is_at_opponent(each) or each.detail == "combat" for each in found)


def _victims(found: Sequence[Occurrence]) -> list[str]:
    return list(dict.fromkeys(each.subject.name for each in found if each.subject))


def _share_of_each(query: Query, found: Sequence[Occurrence]) -> list[Occurrence]:
    shares = [
        [each for each in found if each.subject and each.subject.name == name] for name in _victims(found)
    ]
    if not query.each or len({sum(each.amount for each in share) for share in shares}) > 1:
        raise Impossible(say("talk.each_or_all"))
    return shares[0] if shares else []


def _with_life_loss(
    ledger: Ledger, player: str, dealers: Sequence[Party], found: Sequence[Occurrence]
) -> list[Occurrence]:
    """Players count loss of life among what they "take". Nothing, if damage accounts for all of it."""
    drained = [
        each
        for each in ledger.of("lose_life")
        if each.player == player and each.cause and ledger.is_by(each, dealers)
    ]
    if sum(each.amount for each in drained) <= sum(each.amount for each in found if each.detail != "combat"):
        return []
    return [*(each for each in found if each.detail == "combat"), *drained]
