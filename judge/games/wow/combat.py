"""One combat: the proposal, the attack window, the protect point, the defend window, the damage."""

from __future__ import annotations

from judge.games.wow.effects import deal
from judge.games.wow.plays import pay, require_free_moment
from judge.games.wow.state import Combat, Obj, Player, Proposal, State
from judge.games.wow.triggers import trigger
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.questions import Question
from judge.kernel.setup import Action
from judge.record import CardName, say

AFTER_THE_ATTACK_WINDOW = ("defend", "action", "attack", "defend", "end", "wrap_up")
"""Each combat leads back to the action phase, where another may be proposed."""


def propose(game: State, player: Player, action: Action) -> None:
    require_free_moment(game, player, say("wow.proposing"))
    if len(action.pairs) != 1:
        raise Illegal("combat", "wow.one_attacker")
    name, against = action.pairs[0]
    attacker = game.own(player, name, "battlefield", "combat", lambda piece: _check_attacker(game, piece))
    defender = _defender(game, attacker, against or action.details.get("against"))
    game.stack += (Proposal(attacker, defender),)
    game.log("attack", "wow.proposes", player, rule="combat", attacker=attacker, defender=defender)


def _defender(game: State, attacker: Obj, written: str | None) -> Obj:
    player = attacker.controller
    if written is None:
        opposing = [piece for piece in game.characters() if piece.controller is not player]
        options = [piece for piece in opposing if "elusive" not in piece.card.keywords]
        if not options:
            raise Illegal("combat", "wow.no_defender")
        return game.chooser.pick(Question(player, attacker, say("wow.which_defender"), "combat"), options)[0]
    if found := game.refer(player, written, game.in_play(), lambda piece: _check_defender(attacker, piece)):
        return found
    raise Illegal("combat", "wow.not_in_play", card=CardName(written))


def _check_attacker(game: State, piece: Obj) -> None:
    card = piece.card
    if not piece.in_play:
        raise Illegal("combat", "wow.not_in_play", card=piece)
    if card.type not in ("hero", "ally"):
        raise Illegal(
            "combat", "wow.totem_attacks" if card.type == "totem" else "wow.no_character", card=piece
        )
    if piece.tapped:
        raise Illegal("combat", "wow.exhausted_attacker", card=piece)
    if card.type == "hero":
        return
    if piece.fresh and "ferocity" not in card.keywords:
        raise Illegal("combat", "wow.just_arrived", card=piece)
    for other in game.in_play():
        if other.card.stops_opposing_allies and other.controller is not piece.controller:
            raise Illegal("combat", "wow.held_back", card=piece, source=other)


def _check_defender(attacker: Obj, piece: Obj) -> None:
    if not piece.in_play:
        raise Illegal("combat", "wow.not_in_play", card=piece)
    if piece.controller is attacker.controller:
        raise Illegal("combat", "wow.own_side", card=piece)
    if not piece.card.is_character:
        raise Illegal("combat", "wow.no_character", card=piece)
    if "elusive" in piece.card.keywords:
        raise Illegal("combat", "wow.elusive", card=piece)


def resolve(game: State, proposal: Proposal) -> None:
    attacker, defender = proposal.source, proposal.defender
    game.take_off(proposal)
    try:
        _check_attacker(game, attacker)
        _check_defender(attacker, defender)
    except Illegal as refusal:
        game.log("resolve", "wow.proposal_fails", rule="combat", item=proposal, reason=[refusal.reason])
        return
    game.log("resolve", "resolve.resolves", item=proposal)
    game.combat, game.agenda = Combat(attacker, defender), AFTER_THE_ATTACK_WINDOW
    game.enter("attack")
    attacker.tapped = True
    game.log(
        "attack",
        "wow.attacks",
        attacker.controller,
        rule="window.combat",
        attacker=attacker,
        defender=defender,
    )
    trigger(game, "attacks", [attacker])
    trigger(
        game,
        "opposing_attack",
        [each for each in game.in_play() if each.controller is not attacker.controller],
    )


def protect(game: State, player: Player, action: Action) -> None:
    combat = game.combat
    if combat is None or game.due != "protect":
        passed = combat is not None and combat.intact and game.step == "defend"
        raise Illegal("combat", "wow.protect_point_gone" if passed else "wow.nothing_to_protect")
    if player is not combat.defender.controller:
        raise Illegal("combat", "wow.not_attacked", player=player, defender=combat.defender)

    def check(piece: Obj) -> None:
        if "protector" not in piece.card.keywords:
            raise Illegal("combat", "wow.no_protector", card=piece)
        if piece is combat.defender:
            raise Illegal("combat", "wow.protects_itself", card=piece)
        if piece.tapped:
            raise Illegal("combat", "wow.exhausted_protector", card=piece)

    protector = game.own(player, action.subject, "battlefield", "combat", check)
    protector.tapped = True
    game.combat = combat._replace(defender=protector)
    game.log("block", "wow.protects", player, rule="combat", card=protector, defender=combat.defender)
    game.declared()


def strike(game: State, player: Player, action: Action) -> None:
    combat, hero = game.combat, game.heroes[player]
    if combat is None or game.step != "defend":
        raise Illegal("strike.window", "wow.strike_window", step=game.step)

    def check(piece: Obj) -> None:
        if piece.card.type != "weapon":
            raise Illegal("combat", "wow.no_weapon", card=piece)
        if piece.tapped:
            raise Illegal("combat", "wow.exhausted_weapon", card=piece)

    weapon = game.own(player, action.subject, "battlefield", "combat", check)
    if hero not in (combat.attacker, combat.defender):
        raise Illegal("combat", "wow.hero_not_fighting", hero=hero)
    paid = pay(game, player, weapon.card.strike_cost, weapon)
    if any(each.controller is player for each in combat.strikes):
        raise Undecided("wow.second_weapon", player=player)
    weapon.tapped = True
    game.combat = combat._replace(strikes=(*combat.strikes, weapon))
    facts = {"card": weapon, "hero": hero, "atk": game.atk(hero), "count": paid}
    game.log("special", "wow.strikes", player, rule="strike.window", **facts)


def conclude(game: State, combat: Combat) -> None:
    if combat.intact:
        game.log("turn_action", "wow.concludes", rule="combat")
        for source, target in ((combat.attacker, combat.defender), (combat.defender, combat.attacker)):
            if amount := game.atk(source):
                deal(game, source, target, amount, "combat")
    else:
        gone = [piece for piece in (combat.attacker, combat.defender) if not piece.in_play]
        game.log("turn_action", "wow.called_off", rule="combat", cards=gone)
    game.combat = None
    game.log("rule", "wow.after_combat", rule="window.after_combat")
