"""When in the turn: "during combat", "it's your turn", "before attackers are declared"."""

from __future__ import annotations

from judge.games.magic.model.amounts import TimesThisTurn
from judge.games.magic.model.base import Condition, Ref
from judge.games.magic.model.conditions import AFTER_BLOCKS, AllTrue, Compare, During, SorceryTiming, Untrue
from judge.games.magic.model.events import Kind, On, beginning_of
from judge.games.magic.model.filters import Among, Comparison
from judge.games.magic.model.refs import OPPONENTS, YOU
from judge.games.magic.oracle.discourse import in_passing
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.vocabulary import COMBAT, MAIN_PHASES

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


_BEFORE_COMBAT = ("upkeep", "draw", "precombat_main", "beginning_of_combat")


def _begun(step: str, comparison: Comparison, times: int) -> Condition:
    return Compare(TimesThisTurn(beginning_of(step)), comparison, times)


def _before(step: str, player: Ref | None = None) -> Condition:
    """Before the turn's first such step (rule 506.7)."""
    steps = _BEFORE_COMBAT + COMBAT[1 : COMBAT.index(step)]
    return AllTrue((During(steps, player), _begun(step, "=", 0)))


phrases(
    "part_of_turn",
    {
        "your turn": During((), YOU),
        "(an opponent 's turn|each opponent 's turn)": During((), OPPONENTS),
        "your upkeep": During(("upkeep",), YOU),
        "an opponent 's upkeep": During(("upkeep",), OPPONENTS),
        "(any upkeep step|an upkeep)": During(("upkeep",)),
        "your draw step": During(("draw",), YOU),
        "your main phase": During(MAIN_PHASES, YOU),
        "your end step": During(("end",), YOU),
        "the end step": During(("end",)),
        "combat": During(COMBAT),
        "(combat on your turn|your combat phase)": During(COMBAT, YOU),
        "combat on an opponent 's turn": During(COMBAT, OPPONENTS),
        "the declare attackers step": During(("declare_attackers",)),
        "your declare attackers step": During(("declare_attackers",), YOU),
        "the declare blockers step": During(("declare_blockers",)),
        "the end of combat step": During(("end_of_combat",)),
        "combat before blockers are declared": During(COMBAT[:2]),
        "combat after blockers are declared": AFTER_BLOCKS,
    },
)
same("timing", "during <part_of_turn>")
phrases(
    "timing",
    {
        "as a sorcery": SorceryTiming(),
        "before attackers are declared": _before("declare_attackers"),
        "during your turn , before attackers are declared": _before("declare_attackers", YOU),
        "during an opponent 's turn , before attackers are declared": _before("declare_attackers", OPPONENTS),
        "before blockers are declared": _before("declare_blockers"),
        "before the combat damage step": _before("first_strike_damage"),
    },
)
rule("timing", "if <condition>", spanned=True)(in_passing)

same("condition", "it 's <part_of_turn>")
rule("condition", "it ('s not|isn't) <part_of_turn>")(Untrue)
rule("condition", "it ('s not|isn't) <whose> turn")(lambda player: Untrue(During((), player)))
phrases(
    "condition",
    {
        "it 's the first combat phase of the turn": AllTrue(
            (During(COMBAT), _begun("beginning_of_combat", "<=", 1))
        ),
        "you 've been attacked this step": AllTrue(
            (
                During(("declare_attackers",)),
                Compare(TimesThisTurn(On(Kind.ATTACK, other=Among(YOU))), ">=", 1),
            )
        ),
    },
)
