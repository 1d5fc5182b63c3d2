"""Making mana and paying costs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from judge.games.calamyths.cards import LIFE, Amount, Cost
from judge.games.calamyths.state import Obj, Player, State
from judge.kernel.errors import Illegal
from judge.kernel.things import named
from judge.record import Message, say


def written(amounts: Iterable[Amount]) -> str:
    """As a scenario writes it."""
    return " + ".join(f"{number} {kind}".strip() for number, kind in amounts if number)


def spoken(amounts: Iterable[Amount]) -> list[Message]:
    keys = {"": "calamyths.mana", LIFE: "calamyths.life"}
    return [
        say(keys.get(kind, "calamyths.colored_mana"), count=number, color=kind)
        for kind, number in _totals(amounts).items()
        if number
    ]


def pool(game: State, player: Player) -> list[Amount]:
    return [Amount(number, color) for color, number in game.pools.get(player, {}).items()]


def tap_for_mana(game: State, source: Obj) -> None:
    player, made = source.controller, source.card.mana
    assert made
    source.tapped = True
    game.pools = game.pools | {player: _totals([*pool(game, player), made])}
    game.log("mana", "calamyths.taps", player, card=source, mana=spoken([made]))


def pay(game: State, player: Player, cost: Cost, piece: Obj) -> None:
    """From the pool, then by tapping: colors first, then whatever the later script needs least."""
    owed = _totals(cost)
    life = owed.pop(LIFE, 0)
    if life > player.life:
        raise Illegal("cost", "calamyths.cannot_pay_life", player=player, card=piece, count=life)
    if life:
        player.life -= life
        game.log("life", "calamyths.pays_life", player, count=life, life=player.life)
    if game.costs_assumed:
        return
    have, generic = _available(game, player), owed.pop("", 0)
    if owed - have or have.total() < owed.total() + generic:
        facts = {"cost": spoken(cost), "have": spoken(Amount(n, color) for color, n in have.items())}
        raise Illegal("cost", "calamyths.cannot_pay", player=player, card=piece, **facts)
    for color, number in owed.items():
        for left in range(number, 0, -1):
            _spend(game, player, color, left)
    later = _needed_later(game, player)
    for left in range(generic, 0, -1):
        have, floating = _available(game, player), game.pools.get(player, {})
        color = max(+have, key=lambda each: (have[each] > later[each], floating.get(each, 0), each == ""))
        _spend(game, player, color, left)


def _spend(game: State, player: Player, color: str, left: int) -> None:
    """One mana of a color, of the `left` that are still owed; a source that makes too much comes last."""
    if not game.pools.get(player, {}).get(color):
        sources = [(each, made.number) for each, made in _sources(player) if made.kind == color]
        source, _ = min(sources, key=lambda pair: (pair[0].card.type == "creature", abs(pair[1] - left)))
        tap_for_mana(game, source)
    game.pools = game.pools | {player: _totals([*pool(game, player), Amount(-1, color)])}


def _sources(player: Player) -> list[tuple[Obj, Amount]]:
    return [
        (each, each.card.mana) for each in player.cards("battlefield") if each.card.mana and not each.tapped
    ]


def _available(game: State, player: Player) -> Counter[str]:
    return _totals([*pool(game, player), *(made for _, made in _sources(player))])


def _needed_later(game: State, player: Player) -> Counter[str]:
    needed: list[Amount] = []
    for plan in game.plans:
        if plan.player == player.name and plan.verb in ("play", "activate"):
            playing = plan.verb == "play"
            for piece in named(plan.subject, player.cards("hand" if playing else "battlefield"))[:1]:
                card = piece.card
                needed += card.cost + card.additional_cost if playing else card.activation_cost
    return _totals(amount for amount in needed if amount.kind)


def _totals(amounts: Iterable[Amount]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for number, kind in amounts:
        totals[kind] += number
    return +totals
