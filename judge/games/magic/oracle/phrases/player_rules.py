"""Lasting rules about players: "you have hexproof", "players can't gain life", "skip your draw step"."""

from __future__ import annotations

from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.amounts import TimesThisTurn
from judge.games.magic.model.base import Amount, Effect, Filter, Ref
from judge.games.magic.model.conditions import Compare
from judge.games.magic.model.continuous import (
    Cant,
    ExtraLands,
    Gain,
    Instead,
    MaximumHandSize,
    Modify,
    Prevent,
    Replace,
)
from judge.games.magic.model.events import Kind, On, beginning_of
from judge.games.magic.model.filters import (
    PLAYER,
    Among,
    ControlledBy,
    FromSource,
    In,
    Is,
    OfChosen,
    Such,
    all_of,
)
from judge.games.magic.model.flow import Apply, seq
from judge.games.magic.model.refs import ACTOR, EACH_PLAYER, OPPONENTS, YOU, Each, That
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.lasting import Lasting, applied

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


phrases(
    "ruled_players",
    {"you": YOU, "(your opponents|each opponent)": OPPONENTS, "(players|each player)": EACH_PLAYER},
)
same("ruled_players", "<player_target>", "<one_player>")

phrases(
    "player_deed",
    {
        "gain life": (Kind.GAIN_LIFE,),
        "lose life": (Kind.LOSE_LIFE,),
        "lose the game": (Kind.LOSE,),
        "win the game": (Kind.WIN,),
        "draw cards": (Kind.DRAW,),
        "search libraries": (Kind.SEARCH,),
    },
)
rule("player_deed", "<player_deed> or <player_deed>")(lambda first, second: first + second)
rule("lasting", "<ruled_players> can't <player_deed>")(
    lambda who, kinds: tuple(Cant(On(kind, player=who)) for kind in kinds)
)
phrases(
    "lasting",
    {
        "your life total can't change": (
            Cant(On(Kind.GAIN_LIFE, player=YOU)),
            Cant(On(Kind.LOSE_LIFE, player=YOU)),
        ),
        "you (have|gain) hexproof": (Cant(On(Kind.TARGET, Among(YOU), player=OPPONENTS)),),
        "you (have|gain) shroud": (Cant(On(Kind.TARGET, Among(YOU))),),
        "spells and abilities your opponents control can't cause you to sacrifice permanents": (
            Cant(On(Kind.MOVE, other=ControlledBy(OPPONENTS), player=YOU, detail="sacrifice")),
        ),
        "you don't lose the game for having 0 or less life": (
            Cant(On(Kind.LOSE, player=YOU, detail="life")),
        ),
    },
)


@rule("lasting", "<ruled_players> can't draw more than <number> card[s] each turn")
def _draw_limit(who: Ref, most: int) -> Lasting:
    drawn = TimesThisTurn(On(Kind.DRAW, player=That("each")))
    return (Cant(On(Kind.DRAW, player=Each(all_of(PLAYER, Among(who), Such(Compare(drawn, ">=", most)))))),)


rule("lasting", "<ruled_players> (have|has) no maximum hand size")(lambda who: (MaximumHandSize(who, None),))
phrases("hand_size_change", {"increased by": 1, "reduced by": -1})


@rule("lasting", "<whose> maximum hand size is [<hand_size_change>] <count>")
def _maximum_hand_size(who: Ref, sign: int | None, size: Amount) -> Lasting | None:
    if not isinstance(size, int):
        return None
    return (MaximumHandSize(who, (sign or 1) * size, relative=bool(sign)),)


rule("extra_lands", "<ruled_players> may play [up to] <count> additional land[s]")(
    lambda who, count: (ExtraLands(count, who),) if isinstance(count, int) else None
)
same("lasting", "<extra_lands> (on|during) each of (your|their) turns")
rule("statement", "<extra_lands> this turn")(lambda effects: applied(effects, "turn"))

phrases("skipped_step", {f"{step} step[s]": step for step in ("untap", "upkeep", "draw")})
rule("lasting", "skip your <skipped_step>")(lambda step: (Replace(beginning_of(step, YOU), Instead()),))
rule("lasting", "<ruled_players> skip[s] their <skipped_step>")(
    lambda who, step: (Replace(beginning_of(step, who), Instead()),)
)
rule("action", "skip[s] (your|their) next <skipped_step>")(
    lambda step: Apply(Replace(beginning_of(step, ACTOR), Instead()), "forever", once=True)
)


rule("shielded_group", "and <group>", ", <group> , and <group>")(lambda *groups: groups)
phrases("hexproof_kinds", {"hexproof": (None,)})
rule("hexproof_kinds", "hexproof from <adjective> and from <adjective>")(lambda *kinds: kinds)


@rule("lasting", "you <shielded_group> (have|gain) <hexproof_kinds>")
def _you_and_yours_have_hexproof(groups: tuple[Ref, ...], kinds: tuple[Filter | None, ...]) -> Lasting:
    gains = tuple(Gain(Keyword("hexproof", quality=kind)) for kind in kinds)
    yours = (Cant(On(Kind.TARGET, Among(YOU), kind and FromSource(kind), OPPONENTS)) for kind in kinds)
    return *yours, *(Modify(group, gains) for group in groups)


rule("lasting", "<ruled_players> can't get [<counter_kind>] counters")(
    lambda who, kind: (Cant(On(Kind.COUNTERS, all_of(PLAYER, Among(who)), detail=kind)),)
)
rule("lasting", "counters can't be put on <plural>")(
    lambda kind: (Cant(On(Kind.COUNTERS, all_of(kind, In("battlefield")))),)
)


@rule("action", "skip[s] (your|their) next combat phase")
def _skip_next_combat() -> Effect:
    """With no attackers, the other steps of combat do not happen anyway."""
    rest = (
        Apply(Replace(beginning_of(step), Instead()), once=True)
        for step in ("declare_attackers", "end_of_combat")
    )
    return Apply(
        Replace(beginning_of("beginning_of_combat", ACTOR), Instead(seq(*rest))), "forever", once=True
    )


phrases("player_quality", {"everything": Is("object"), "the chosen card name": OfChosen("card name")})


@rule("lasting", "you (have|gain) protection from <player_quality>")
def _protection(quality: Filter) -> Lasting:  # 702.16b, 702.16c, 702.16e, 702.16j
    you, source = Among(YOU), None if quality == Is("object") else quality
    return (
        Cant(On(Kind.TARGET, you, source and FromSource(source))),
        Replace(On(Kind.DAMAGE, you, source), Prevent()),
        Cant(On(Kind.ATTACH, source, you)),
    )
