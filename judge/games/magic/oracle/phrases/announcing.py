"""Targets for each player, targets that another player chooses, and modes that have a weight."""

from __future__ import annotations

from judge.games.magic.model.announcing import Chooser, ChosenBy, PerPlayer, WeightedModal, acts_on_all_alike
from judge.games.magic.model.base import Ability, Effect, Filter, Ref, has
from judge.games.magic.model.filters import ANY_TARGET, ControlledBy, all_of
from judge.games.magic.model.refs import (
    DEFENDING_PLAYER,
    EACH_PLAYER,
    OPPONENTS,
    OTHER_PLAYERS,
    Target,
)
from judge.games.magic.oracle.discourse import A_PLAYER, Pronoun, mentioned
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.references import located
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases

phrases("every_player", {"player": EACH_PLAYER, "other player": OTHER_PLAYERS})
rule("each_opponent", "for each <every_player>", spanned=True)(
    lambda span, players: mentioned(span, PerPlayer(players), A_PLAYER)
)


@PHRASES.checks.append
def _each_players_target_fares_alike(ability: Ability, everything: Parts) -> bool:
    return not has(everything, PerPlayer) or acts_on_all_alike(getattr(ability, "effect", None))


phrases(
    "whose_choice", {"of an opponent 's choice": OPPONENTS, "of defending player 's choice": DEFENDING_PLAYER}
)
rule("whose_choice", "of (their|that player 's) choice", spanned=True)(
    lambda span: Pronoun(span.start, "player")
)
phrases("choosers_own", {"they control": ControlledBy(Chooser())})
same("choosers_own", "<qualifier>")


def _chosen_by(span: Span, filter: Filter, player: Ref, more: Filter | None = None) -> Noted | None:
    filter = all_of(filter, more) if more else filter
    target = Target(all_of(filter, ChosenBy(player)), span.start)
    return mentioned(span, target, filter) if located(filter) and not has(more, Pronoun) else None


rule("object_target", "target <singular> <whose_choice> [<choosers_own>]", spanned=True)(_chosen_by)
rule("mixed_target", "any target <whose_choice>", spanned=True)(
    lambda span, player: _chosen_by(span, ANY_TARGET, player)
)
same("object_target", "<object_target> of your choice")

rule("weight", "{p}")(lambda: 1)
rule("weight", "<weight> {p}")(lambda weight: weight + 1)
rule("weighted_modes", "<weight> — <instructions>")(lambda *mode: (mode,))
rule("weighted_modes", "<weighted_modes> <weight> — <instructions>")(lambda earlier, *mode: (*earlier, mode))


@rule(
    "modal",
    "choose up to <number> {p} worth of modes . you may choose the same mode more than once ."
    " <weighted_modes>",
)
def _by_weight(most: int, modes: tuple[tuple[int, Effect], ...]) -> Effect:
    weights, effects = zip(*modes, strict=True)
    return WeightedModal(effects, 0, most, repeats=True, weights=weights)
