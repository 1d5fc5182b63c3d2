"""Playing lands, permanents and prestes, and activating what is on the battlefield."""

from __future__ import annotations

from judge.games.calamyths import effects, mana
from judge.games.calamyths.cards import Card, Cost
from judge.games.calamyths.state import Obj, Player, State
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.pieces import UNKNOWN, Link
from judge.kernel.questions import Question
from judge.kernel.setup import Action
from judge.kernel.things import Thing, named
from judge.record import CardName, say


def play(game: State, player: Player, action: Action) -> None:
    if not named(action.subject, player.cards("hand")) and named(action.subject, player.cards("exile")):
        raise Illegal("exile", "calamyths.is_exiled", card=CardName(action.subject))
    piece = game.own(player, action.subject, "hand", "main")
    card = piece.card
    if card.name == UNKNOWN:
        raise Undecided("tabletop.unknown_card", player=player)
    if action.details.get("free") and card.type in ("land", "preste"):
        raise Illegal("cost", "calamyths.not_summoned", card=piece)
    if card.type == "preste":
        targets = _announce(game, player, piece, action, "preste")
        mana.pay(game, player, card.cost + card.additional_cost, piece)
        _add(game, Link(game.move(piece, "stack"), player, targets))
        return
    _require_main_phase(game, player, piece)
    if action.details.get("targets"):
        raise Illegal("main", "tabletop.takes_no_target", card=piece)
    if card.type == "land":
        _play_land(game, player, piece)
    else:
        _summon(game, player, piece, action.details.get("free"))


def activate(game: State, player: Player, action: Action) -> None:
    def check(piece: Obj) -> None:
        if not (piece.card.effect or piece.card.mana):
            raise Illegal("demeurant", "calamyths.no_ability", card=piece)
        if piece.tapped:
            raise Illegal("cost", "calamyths.already_tapped", card=piece)

    piece = game.own(player, action.subject, "battlefield", "demeurant", check)
    if piece.card.mana:
        if action.details.get("targets"):
            raise Illegal("cost", "tabletop.takes_no_target", card=piece)
        mana.tap_for_mana(game, piece)
        return
    targets = _announce(game, player, piece, action, "demeurant")
    piece.tapped = True
    mana.pay(game, player, piece.card.activation_cost, piece)
    _add(game, Link(piece, player, targets))


def _announce(game: State, player: Player, piece: Obj, action: Action, rule: str) -> tuple[Thing, ...]:
    if game.step == "draw" and game.house("draw_phase") == "no_prestes":
        raise game.refusal("draw_phase", "preste", say("calamyths.too_early", card=piece))
    effect, written = piece.card.effect, action.details.get("targets", ())
    said = say(f"attempt.{action.verb}", player=player, subject=piece)
    targets: tuple[Thing, ...] = ()
    if effect and effect.target:
        options, wanted = effects.targets(game, effect, player), say(f"calamyths.a_{effect.target}")
        exiled = [each for each in game.pieces() if each.zone == "exile"]
        if len(written) == 1 and not named(written[0], options) and named(written[0], exiled):
            raise Illegal("exile", "calamyths.is_exiled", card=CardName(written[0]))
        question = Question(player, piece, say("tabletop.target", wanted=wanted), rule)
        targets = (game.aim(question, written, options, wanted),)
        said = say("attempt.targeting", action=said, targets=targets)
    elif written:
        raise Illegal(rule, "tabletop.takes_no_target", card=piece)
    game.log("cast" if action.verb == "play" else "activate", "tabletop.sentence", player, text=said)
    if game.step == "draw":
        game.rely_on("draw_phase")
    if game.step == "main" and game.just_declared and not game.stack and player is not game.active:
        game.rely_on("summons")
    return targets


def _add(game: State, link: Link[Card]) -> None:
    """The kernel resolves from the top, so first-played-first puts each response at the bottom."""
    underneath = game.stack and game.rely_on("response_order") == "first_first"
    game.stack = (link, *game.stack) if underneath else (*game.stack, link)


def _require_main_phase(game: State, player: Player, piece: Obj) -> None:
    if obstacle := game.obstacle(player, "main"):
        raise Illegal("main", "calamyths.wrong_moment", card=piece, obstacle=obstacle)


def _play_land(game: State, player: Player, piece: Obj) -> None:
    if game.land_played:
        raise Illegal(("cost", "main"), "calamyths.second_land", player=player)
    game.land_played, game.just_declared = True, False
    game.move(piece, "battlefield")
    game.log("special", "calamyths.plays_land", player, card=piece)


def _summon(game: State, player: Player, piece: Obj, wish: bool | None) -> None:
    """The turn's first permanent is the free summon, unless the player says otherwise."""
    free = not game.free_summon_used if wish is None else wish
    if free and game.free_summon_used:
        raise Illegal(("cost", "main"), "calamyths.second_free_summon", player=player)
    name = "free_summon" if free else "further_permanents"
    if game.house(name) == "forbidden":
        raise game.refusal(name, "cost", say("calamyths.one_permanent", player=player))
    game.log("cast", "calamyths.summons_free" if free else "calamyths.summons_paid", player, card=piece)
    card = piece.card
    waived = (game.rely_on(name) if card.cost or not free else None) == "waives_mana"
    cost: Cost = () if waived else card.cost
    if card.additional_cost:
        game.log("rule", "calamyths.additional", rule="cost", cost=mana.spoken(card.additional_cost))
    try:
        mana.pay(game, player, cost + card.additional_cost, piece)
    except Illegal as refusal:
        raise game.refusal(name, "cost", refusal.reason) from refusal
    game.free_summon_used |= free
    if game.house("summons") == "wait_for_responses":
        game.rely_on("summons")
        _add(game, Link(game.move(piece, "stack"), player))
    else:
        effects.arrive(game, piece)
        game.just_declared = True  # The opponent may respond, though nothing is waiting.
