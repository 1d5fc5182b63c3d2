"""Damage (rule 120): dealt all at once, then turned into its results."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from judge.games.magic.model.continuous import DealtAsThough, LifeFloor, Prevent, Scale
from judge.games.magic.model.events import Kind
from judge.games.magic.rules.actions.life import change_life
from judge.games.magic.rules.actions.permanents import put_counters, remove_counters
from judge.games.magic.rules.evaluate import recall
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import active, applying
from judge.games.magic.rules.objects import Obj, Player, Thing
from judge.games.magic.rules.replacement import (
    Batch,
    no_effect,
    order_question,
    preventable,
    propose,
    replacements,
)
from judge.games.magic.rules.state import InForce, State
from judge.games.magic.rules.targeting import protected_from
from judge.games.magic.rules.triggers import announce
from judge.games.magic.rules.untriggered import missing, tell_missed
from judge.kernel.questions import Question
from judge.kernel.things import Word
from judge.record import say


def hit(source: Obj, recipient: Thing, amount: int, combat: bool = False) -> Event:
    player = recipient if isinstance(recipient, Player) else recipient.controller
    return Event(Kind.DAMAGE, recipient, source, player, "combat" if combat else "noncombat", amount)


def can_be_damaged(thing: Thing | None) -> bool:
    if isinstance(thing, Obj):
        return thing.on_battlefield and any(map(thing.is_a, ("Creature", "Planeswalker", "Battle")))
    return thing is not None and not thing.lost


def deal(game: State, hits: Sequence[Event]) -> list[Event]:
    """Gives the damage that was really dealt."""
    meant = [each for each in hits if each.amount > 0 and can_be_damaged(each.subject)]
    proposed = [each for each in meant if _put_off(game, each) or not _protected(game, each)]
    proposed = _shared_shields_first(game, _shielded_first(game, proposed))
    batch = Batch()
    replaced = [final for each in proposed for final in _replaced(game, each, batch)]
    batch.finish(game)
    dealt = [each for each in replaced if not _protected(game, each)]
    lost: dict[Player, int] = {}
    lifelink: dict[Obj, int] = {}
    for each in dealt:
        source, recipient = each.source, each.subject
        assert recipient
        game.log("damage", "effect.damage", source=source, amount=each.amount, to=recipient)
        if source.has("lifelink"):
            lifelink[source] = lifelink.get(source, 0) + each.amount
        if isinstance(recipient, Obj):
            with no_effect(game, each.detail == "combat"):
                _mark(each, source, recipient)
            continue
        if _dealt_with("infect", each):
            put_counters(game, recipient, "poison", each.amount, source.controller)
        else:
            lost[recipient] = lost.get(recipient, 0) + each.amount
        if each.detail == "combat" and (toxic := source.kit.keyword("toxic")):  # 702.164c
            poison = sum(keyword.amount for keyword in toxic if isinstance(keyword.amount, int))
            put_counters(game, recipient, "poison", poison, source.controller)
    lost = {player: _above_floor(game, player, amount, lifelink) for player, amount in lost.items()}
    results = _change_lives(game, lost, lifelink)
    announce(game, [*dealt, *results])
    harmful = {each.other for each in dealt}
    for each in meant:
        if each.other not in harmful:
            tell_missed(missing(game, each, say("not_done.no_damage", card=each.source), dealt))
    return dealt


def _change_lives(game: State, lost: dict[Player, int], lifelink: dict[Obj, int]) -> list[Event]:
    """A loss and a gain from the same damage are one change, with no total in between (rule 120.4c)."""
    both = [player for player in lost if lost[player] and any(each.controller is player for each in lifelink)]
    changes = [(player, -amount, None) for player, amount in lost.items()]
    gains = [(source.controller, amount, "effect.lifelink") for source, amount in lifelink.items()]
    results = []
    for player, change, key in (*changes, *gains):
        results += change_life(game, player, change, key, quietly=player in both)
    for player in both:
        loss, gain = (
            sum(each.amount for each in results if (each.kind, each.player) == (kind, player))
            for kind in (Kind.LOSE_LIFE, Kind.GAIN_LIFE)
        )
        facts = {"loss": loss, "gain": gain, "life": player.team.life}
        game.log("life", "effect.loss_and_lifelink", player, rule="damage.results", **facts)
    return results


def _above_floor(game: State, player: Player, amount: int, lifelink: dict[Obj, int]) -> int:
    """How much life the damage takes. Life gained from the same damage counts first (rule 120.4c)."""
    gained = sum(life for source, life in lifelink.items() if source.controller is player)
    for each in active(game, LifeFloor):
        spare = player.team.life + gained - each.effect.least
        if player in recall(each.effect.player, each.context) and gained <= spare < amount:
            facts = {"source": each.source, "life": each.effect.least}
            game.log("rule", "limit.life_floor", player, rule="replacement", **facts)
            amount = spare
    return amount


def _dealt_with(keyword: str, damage: Event) -> bool:
    as_though = applying(damage.source.game, DealtAsThough, damage)
    return damage.source.has(keyword) or any(each.effect.keyword == keyword for each in as_though)


def _mark(damage: Event, source: Obj, permanent: Obj) -> None:
    game, amount = source.game, damage.amount
    if permanent.is_a("Planeswalker"):
        remove_counters(game, permanent, "loyalty", amount)
    if permanent.is_a("Battle"):  # 310.6
        remove_counters(game, permanent, "defense", amount)
    if permanent.is_a("Creature"):
        if _dealt_with("infect", damage) or _dealt_with("wither", damage):
            put_counters(game, permanent, "-1/-1", amount, source.controller)
        else:
            permanent.damage += amount
        if source.has("deathtouch"):
            permanent.deathtouched = True


def _protection_applies(game: State, damage: Event) -> bool:
    assert damage.subject
    return bool(protected_from(damage.subject, damage.source)) and preventable(game, damage)


def _protected(game: State, damage: Event) -> bool:
    if prevented := _protection_applies(game, damage):
        game.log("rule", "effect.protected", rule="protection.damage", source=damage.other, to=damage.subject)
    return prevented


def _put_off(game: State, damage: Event) -> bool:
    """Protection takes its turn among the other effects, if one of them does more than change the amount."""
    if not isinstance(damage.subject, Obj) or not _protection_applies(game, damage):
        return False
    others = [
        each.source
        for each in replacements(game, damage)
        if each.effect.also or not isinstance(each.effect.outcome, Prevent | Scale)
    ]
    names = () if damage.obj in others else damage.obj.references
    protection = Word("protection", say("choice.protection"), names)
    options: list[Obj | Word] = [protection, *others]
    question = order_question(game, damage, others)
    return bool(others) and game.chooser.pick(question, options, usual=[protection]) != [protection]


def _shielded_first(game: State, hits: list[Event]) -> list[Event]:
    """When a shield cannot take all the damage, its player says which sources it works on (rule 615.7)."""
    for recipient in dict.fromkeys(each.subject for each in hits):
        own = {each.other: each for each in hits if each.subject is recipient and each.other}
        if len(own) < 2:
            continue
        origins = {each.origin for damage in own.values() for each in replacements(game, damage)}
        room = sum(origin.shield or 0 for origin in origins if isinstance(origin, InForce))
        first: list[Event] = []
        while len(own) > 1 and 0 < room < sum(each.amount for each in own.values()):
            sources = list(own)
            player = own[sources[0]].player or game.active
            question = Question(player, None, say("combat.which_shielded", to=recipient), "prevention.shield")
            first.append(own.pop(game.chooser.pick(question, sources, usual=sources[:1])[0]))
            room -= first[-1].amount
        hits = [*first, *(each for each in hits if each not in first)]
    return hits


def _shared_shields_first(game: State, hits: list[Event]) -> list[Event]:
    """When one shield covers several things and cannot take it all, its controller says where it works."""
    for shield in game.effects if len(hits) > 1 else ():
        if not shield.shield:
            continue
        covered = [each for each in hits if any(one.origin is shield for one in replacements(game, each))]
        room = shield.shield
        first: list[Event] = []
        while room > 0 and sum(each.amount for each in covered) > room:
            recipients = list(dict.fromkeys(each.subject for each in covered if each.subject))
            question = shield.context.question("limit.whom_shielded", source=shield.context.source)
            chosen = game.chooser.pick(question, recipients)[0]
            first += [each for each in covered if each.subject is chosen]
            covered = [each for each in covered if each not in first]
            room = shield.shield - sum(each.amount for each in first)
        hits = [*first, *(each for each in hits if each not in first)]
    return hits


def _replaced(game: State, damage: Event, batch: Batch) -> list[Event]:
    """In 2014 the damaged player says whether their own shields come before the redirection (616.1)."""
    walkers = _walkers_behind(game, damage)
    if walkers:
        game.edition_differs("redirect")
    if not walkers or game.edition != "2014":
        return propose(game, damage, batch)
    if shields := [each.source for each in replacements(game, damage)]:
        question = Question(walkers[0].controller, None, say("choice.replacement"), "replacement.order")
        if game.chooser.pick(question, [shields[0], walkers[0]], usual=shields[:1]) == shields[:1]:
            left = propose(game, damage)
            return [final for each in left for final in propose(game, _redirected(game, each))]
    return propose(game, _redirected(game, damage))


def _walkers_behind(game: State, damage: Event) -> list[Obj]:
    """Until 2018, noncombat damage to an opponent could be dealt to one of their planeswalkers instead."""
    source, player = damage.source, damage.subject
    if not isinstance(player, Player) or damage.detail == "combat" or player.team is source.controller.team:
        return []
    return game.permanents(player, "Planeswalker")


def _redirected(game: State, damage: Event) -> Event:
    player, walkers = damage.source.controller, _walkers_behind(game, damage)
    question = Question(player, damage.source, say("choice.redirect", player=damage.subject))
    if not walkers or not game.chooser.confirm(question, lambda: walkers):
        return damage
    walker = game.chooser.pick(question, walkers)[0]
    game.log("rule", "effect.redirected_to_walker", player, rule="planeswalker.redirect", to=walker)
    return replace(damage, subject=walker)
