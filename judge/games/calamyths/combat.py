"""The attack phase: attackers, a chance to respond, blockers, another, and then the damage."""

from __future__ import annotations

from judge.games.calamyths.effects import deal
from judge.games.calamyths.state import Obj, Player, State
from judge.kernel.errors import Illegal
from judge.kernel.questions import Question, Shares
from judge.kernel.setup import Action
from judge.kernel.things import Thing, named
from judge.record import CardName, say


def attack(game: State, player: Player, action: Action) -> None:
    if player is not game.active:
        raise Illegal("attack", "calamyths.not_attacking_player", player=player, active=game.active)
    if game.due != "attack":
        raise Illegal("attack", "calamyths.attack_not_now", step=game.step)
    opponent = game.after(player)

    def check(piece: Obj) -> None:
        _require_creature(piece)
        if piece.fresh:
            raise Illegal("main", "calamyths.just_arrived", card=piece)
        if piece.tapped:
            raise Illegal("attack", "calamyths.tapped_attacker", card=piece)

    for name, against in action.pairs:
        against = against or action.details.get("against")
        if against and not named(against, [opponent]):
            raise Illegal("attack", "calamyths.attacks_player", player=opponent, name=CardName(against))
        piece = game.own(player, name, "battlefield", "attack", check)
        piece.tapped = True
        game.attackers += (piece,)
    game.spent |= set(game.attackers)
    if game.attackers:
        game.log("attack", "calamyths.attacks", player, rule="attack", cards=game.attackers)
    game.declared()


def block(game: State, player: Player, action: Action) -> None:
    if player is game.active:
        raise Illegal("attack", "calamyths.not_defending_player", player=player)
    if game.due != "block":
        raise Illegal("attack", "calamyths.block_not_now" if game.attackers else "calamyths.nothing_to_block")

    def check(piece: Obj) -> None:
        _require_creature(piece)
        if piece in game.spent:
            raise Illegal("attack", "calamyths.attacked_last_turn", card=piece)
        if piece.tapped:
            raise Illegal("attack", "calamyths.tapped_blocker", card=piece)
        if any(piece is blocker for blocker, _ in game.blocks or ()):
            raise Illegal("attack", "calamyths.blocks_twice", card=piece)

    game.blocks = ()
    for name, whom in action.pairs:
        blocker = game.own(player, name, "battlefield", "attack", check)
        attacker = _attacker(game, blocker, whom)
        game.blocks += ((blocker, attacker),)
        game.log("block", "calamyths.blocks", player, rule="attack", blocker=blocker, attacker=attacker)
    game.declared()


def still_attacking(game: State) -> list[Obj]:
    return [piece for piece in game.attackers if piece.in_play]


def _attacker(game: State, blocker: Obj, written: str | None) -> Obj:
    player, attackers = blocker.controller, still_attacking(game)
    if written is None:
        return game.chooser.pick(
            Question(player, blocker, say("calamyths.which_attacker"), "attack"), attackers
        )[0]
    blocked = [attacker for _, attacker in game.blocks or ()]
    alike = named(written, attackers)
    if (fresh := [each for each in alike if each not in blocked]) and fresh != alike:
        game.log("assumption", "doubt.other_attacker", card=CardName(written))
    if found := game.refer(player, written, fresh or alike):
        return found
    raise Illegal("attack", "calamyths.not_attacking", card=CardName(written))


def _require_creature(piece: Obj) -> None:
    if piece.card.type != "creature":
        raise Illegal("attack", "calamyths.no_creature", card=piece)


def deal_damage(game: State) -> None:
    hits: list[tuple[Obj, Thing, int]] = []
    for attacker in still_attacking(game):
        declared = [blocker for blocker, blocked in game.blocks or () if blocked is attacker]
        blockers = [blocker for blocker in declared if blocker.in_play]
        if not declared:
            hits.append((attacker, game.after(game.active), game.size(attacker)[0]))
        elif blockers:
            hits += [(attacker, *share) for share in _divide(game, attacker, blockers).items()]
            hits += [(blocker, attacker, game.size(blocker)[0]) for blocker in blockers]
        else:
            game.log("rule", "calamyths.stays_blocked", card=attacker)
    for hit in hits:
        deal(game, *hit)


def _divide(game: State, attacker: Obj, blockers: list[Obj]) -> Shares:
    total = left = game.size(attacker)[0]
    usual: Shares = {}
    for blocker in blockers:
        usual[blocker] = left if blocker is blockers[-1] else min(left, game.lethal(blocker))
        left -= usual[blocker]
    if len(blockers) == 1 or not total:
        return usual

    def check(shares: Shares) -> None:
        if (given := sum(shares.values())) != total:
            raise Illegal("attack", "calamyths.wrong_total", card=attacker, total=total, given=given)

    question = Question(
        attacker.controller, attacker, say("choice.assign", card=attacker, amount=total), "attack"
    )
    return game.chooser.assign(question, blockers, check, usual)
