"""Verbs about players (life, coins and dice, turns, winning and losing), and lasting rules about them."""

from __future__ import annotations

from judge.games.magic.model.abilities import Activated, Keyword
from judge.games.magic.model.amounts import Half, Stat, Sum, Times, TimesThisTurn, X
from judge.games.magic.model.base import Ability, Amount, Effect, Filter, Ref, has, walk
from judge.games.magic.model.choices import ROLLED, FlipCoin, RollDie, WonFlip
from judge.games.magic.model.conditions import AllTrue, Compare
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
from judge.games.magic.model.effects import (
    AddMana,
    Create,
    ExchangeLife,
    ExchangeLifeWithStat,
    GainLife,
    LoseGame,
    LoseLife,
    PayLife,
    PayMana,
    Search,
    SetLife,
    WinGame,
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
    OpponentOf,
    Such,
    all_of,
)
from judge.games.magic.model.flow import Apply, If, Later, seq, steps_of
from judge.games.magic.model.mana import letters_of
from judge.games.magic.model.mana_making import KeepsMana, KeptMana
from judge.games.magic.model.refs import (
    ACTOR,
    EACH_PLAYER,
    OPPONENTS,
    YOU,
    Both,
    Chosen,
    Each,
    Target,
    That,
    Top,
)
from judge.games.magic.model.turns import EndTurn, ExtraCombat, ExtraTurn, InExtraTurn, SkipTurn
from judge.games.magic.oracle.discourse import A_PLAYER, Pronoun, mentioned
from judge.games.magic.oracle.joining import several
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.amounts import times
from judge.games.magic.oracle.phrases.lasting import Lasting, applied
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


same("life", "<quantity> life", "life equal to <amount>")
rule("life", "<count> life <for_each>")(times)
rule("life", "<number> life plus <number> life <for_each>")(
    lambda first, more, each: Sum((first, times(more, each)))
)
rule("life", "half (your|their) life , <rounding>")(lambda up: Half(Stat("life", ACTOR), up))

rule("quantity", "<number> times x")(lambda factor: Times(factor, X))
rule("action", "gain[s] <life>")(GainLife)
rule("action", "lose[s] <life>")(LoseLife)
rule("action", "pay[s] <life>")(PayLife)
rule("statement", "<whose> life total becomes [equal to] (<number>|<amount>)")(
    lambda player, life: None if several(player) and has(life, Pronoun) else SetLife(life, player)
)
rule("action", "double <whose> life total")(
    lambda player: None if several(player) else SetLife(Times(2, Stat("life", player)), player)
)

rule("action", "exchange life totals with <player_target>")(lambda other: ExchangeLife(Both((YOU, other))))
rule("statement", "<player_target> exchange life totals")(ExchangeLife)
phrases("action", {"win[s] the game": WinGame(), "lose[s] the game": LoseGame()})
phrases("action", {"flip[s] a coin": FlipCoin()})
phrases("condition", {"(you|they) win the flip": WonFlip(), "(you|they) lose the flip": WonFlip(lost=True)})
phrases(
    "die",
    {"four-sided die": 4, "six-sided die": 6, **{f"d{sides}": sides for sides in (4, 6, 8, 10, 12, 20)}},
)
rule("action", "roll a <die>")(RollDie)
rule("results", "<number> [— <number>] <bar> <instructions>")(
    lambda least, most, _, effect: (
        If(AllTrue((Compare(ROLLED, ">=", least), Compare(ROLLED, "<=", most or least))), effect),
    )
)
rule("results", "<results> <results>")(lambda earlier, more: earlier + more if len(more) == 1 else None)
PHRASES.terminal("bar")(lambda token: True if token.word == "|" else None)


@rule("instructions", "<instructions> <results>")
def _table_of_results(earlier: Effect, results: tuple[If, ...]) -> Effect | None:
    """A table has a row for every result, so its last row ends the ability."""
    roll = steps_of(earlier)[-1]
    complete = isinstance(roll, RollDie) and Compare(ROLLED, "<=", roll.sides) in walk(results[-1].condition)
    tangled = any(
        has(row, Pronoun) and has(results[:place], Create, Search, Top, Chosen, Each)
        for place, row in enumerate(results)
    )
    return seq(earlier, *results) if complete and not tangled and not has(results, Target) else None


phrases("bare_amount", {"the result": ROLLED})


PHRASES.needs(WonFlip(), FlipCoin)
PHRASES.needs(WonFlip(lost=True), FlipCoin)
PHRASES.needs(ROLLED, RollDie)


@rule("subject", "each of <one_player> 's opponents", spanned=True)
def _opponents_of_a_player(span: Span, player: Ref) -> Noted:
    return mentioned(span, Each(all_of(PLAYER, OpponentOf(player))), A_PLAYER, plural=True, each=ACTOR)


rule("action", "pay[s] <mana> and <number> life")(lambda mana, life: seq(PayMana(mana), PayLife(life)))


# Turns and phases, and mana that outlasts a step.
rule("action", "take[s] <count> extra turn[s] after this one")(ExtraTurn)
rule(
    "statement",
    "after this [?main] phase , there (is|'s) an additional combat phase"
    " [?followed by an additional main phase]",
)(lambda in_main, then_main: ExtraCombat(then_main, in_main))
rule("statement", "there (is|'s) an additional combat phase after this phase")(ExtraCombat)


rule("action", "skip[s] (your|their) next [<number>] turn[s]")(lambda number: SkipTurn(number or 1))
rule("action", "end the turn")(EndTurn)


@rule("instructions", "<instructions> at the beginning of that turn 's end step , you lose the game .")
def _lose_after_that_turn(earlier: Effect) -> Effect | None:
    last = steps_of(earlier)[-1]
    return (
        seq(earlier, Later(On(Kind.STEP, detail="end", whilst=InExtraTurn()), LoseGame(YOU)))
        if last == ExtraTurn()
        else None
    )


@rule(
    "instructions",
    "<instructions> until end of <mana_lasts> , (you|they) don't lose this mana as steps [and phases] end .",
)
def _mana_is_kept(earlier: Effect, until: str) -> Effect | None:
    *before, last = steps_of(earlier)
    return seq(*before, KeptMana(last, until)) if isinstance(last, AddMana) else None


phrases("mana_lasts", {"turn": "turn", "combat": "combat"})
rule("lasting", "<you_or_all> don't lose unspent [<color>] mana as steps and phases end")(
    lambda players, color: (KeepsMana(players, color and letters_of([color])[0]),)
)


@PHRASES.checks.append
def _kept_mana_is_not_for_payments(ability: Ability, everything: Parts) -> bool:
    """A payment uses mana abilities in ways of its own, which would lose track of what stays."""
    return not isinstance(ability, Activated) or not has(ability, KeptMana)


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


@rule("lasting", "you <shielded_group> (have|gain) hexproof")
def _you_and_yours_have_hexproof(groups: tuple[Ref, ...]) -> Lasting:
    gaining = (Modify(group, (Gain(Keyword("hexproof")),)) for group in groups)
    return Cant(On(Kind.TARGET, Among(YOU), player=OPPONENTS)), *gaining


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


rule("action", "exchange your life total with <self> 's <stat>")(
    lambda this, stat: ExchangeLifeWithStat(YOU, stat, this) if stat != "mana value" else None
)
