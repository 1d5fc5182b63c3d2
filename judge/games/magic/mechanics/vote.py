"""Voting (rule 701.38). A secret vote is played as an open one, since a script hides nothing."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import static
from judge.games.magic.model.amounts import Count, Times
from judge.games.magic.model.base import Ability, Continuous, Effect, Filter, Ref, has, walk
from judge.games.magic.model.conditions import Compare
from judge.games.magic.model.effects import (
    Create,
    Damage,
    Draw,
    Move,
    PutCounters,
    Sacrifice,
    Search,
)
from judge.games.magic.model.flow import ForEach
from judge.games.magic.model.refs import Target, That
from judge.games.magic.oracle.phrasebook import Parts
from judge.games.magic.oracle.phrases.references import located
from judge.games.magic.oracle.tokens import Token
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate.filters import find
from judge.games.magic.rules.in_force import active
from judge.games.magic.rules.objects import Player, Thing
from judge.games.magic.rules.state import State
from judge.kernel.things import Word

MECHANIC = Mechanic({"action.vote": ("701.38a", None)})


class Vote(Effect, frozen=True):
    """Each player votes, starting with you, for one of the words or else for a thing that fits."""

    words: tuple[str, ...] = ()
    among: Filter | None = None


class Voters(Ref, frozen=True):
    """A player for each vote for that word; with `against`, for each vote for another."""

    word: str
    against: bool = False


class ExtraVote(Continuous, frozen=True):
    optional: bool


def _ballots(player: Player, game: State) -> list[bool]:
    """For each vote that the player has, whether they may leave it unused (rule 701.38d)."""
    return [
        False,
        *(each.effect.optional for each in active(game, ExtraVote) if each.context.controller is player),
    ]


@MECHANIC.effect(Vote)
def _vote(effect: Vote, ctx: Context) -> None:
    game, seats = ctx.game, ctx.game.in_order()
    start = seats.index(ctx.controller) if ctx.controller in seats else 0
    words = [Word(word) for word in effect.words]
    things = find(effect.among, ctx) if effect.among else []
    options: list[Word | Thing] = [*words, *things]
    votes: list[tuple[Player, Word | Thing]] = []
    for player in (*seats[start:], *seats[:start]) if options else ():
        for optional in _ballots(player, game):
            if optional and not game.chooser.confirm(ctx.question("vote.ask_again", player), options.copy):
                continue
            (choice,) = game.chooser.pick(
                ctx.question("vote.ask", player)._replace(rule="action.vote"), options
            )
            game.log("choice", "vote.votes", player, rule="action.vote", choice=choice)
            votes.append((player, choice))
    for word in words:
        ctx.mentioned[f"for {word.word}"] = tuple(player for player, choice in votes if choice is word)
        ctx.mentioned[f"against {word.word}"] = tuple(
            player for player, choice in votes if choice is not word
        )
    tally = {thing: sum(choice is thing for _, choice in votes) for thing in things}
    ctx.mentioned["most voted"] = tuple(thing for thing in things if tally[thing] == max(tally.values()))


@MECHANIC.ref(Voters)
def _voters(ref: Voters, ctx: Context) -> Sequence[Thing]:
    return ctx.mentioned.get(f"{'against' if ref.against else 'for'} {ref.word}", ())


# Reading the card.


@MECHANIC.terminal("ballot")
def _ballot(token: Token) -> str | None:
    return token.word if token.word.isalpha() and token.word not in ("a", "an") else None


MECHANIC.rule("ballots", "<ballot> or <ballot>")(lambda *words: Vote(words))
MECHANIC.rule("ballots", "(a|an) <singular>", cost=1)(
    lambda kind: Vote(among=kind) if located(kind) else None
)
MECHANIC.same(
    "statement",
    "starting with you , each player votes for <ballots>",
    "each player secretly votes for <ballots> , then those votes are revealed",
)
MECHANIC.rule("condition", "<ballot> gets more votes [?or the vote is tied]")(
    lambda word, or_tied: Compare(Count(Voters(word)), ">=" if or_tied else ">", Count(Voters(word, True)))
)
MECHANIC.countable("<ballot> vote#")(lambda word: Count(Voters(word)))
MECHANIC.phrases(
    "objects", {"each (permanent|card) with the most votes or tied for most votes": That("most voted")}
)
MECHANIC.phrases("one_player", {"the voter": That("each")})
MECHANIC.rule("line", "while voting , you [?may] (vote an additional time|get an additional vote) .")(
    lambda optional: static(ExtraVote(optional))
)


@MECHANIC.rule("sentence", "[then] for each <ballot> vote , <clauses>")
def _for_each_vote(word: str, effect: Effect) -> Effect | None:
    if isinstance(effect, Create | PutCounters | Draw) and That("each") not in walk(effect):
        return replace(effect, count=Times(effect.count, Count(Voters(word))))
    return (
        None
        if has(effect, Target, Move, Search, Sacrifice, Damage, Create)
        else ForEach(Voters(word), effect)
    )


@MECHANIC.checks.append
def _what_is_counted_was_voted_on(ability: Ability, everything: Parts) -> bool:
    votes = [part for part in everything if isinstance(part, Vote)]
    counted = {part.word for part in everything if isinstance(part, Voters)}
    on_things = That("most voted") not in everything or any(vote.among for vote in votes)
    return on_things and counted <= {word for vote in votes for word in vote.words}
