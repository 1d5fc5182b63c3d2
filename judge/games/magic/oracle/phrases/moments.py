"""The points in a turn that a trigger waits for: "the beginning of your upkeep", "end of combat"."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.base import Ref
from judge.games.magic.model.events import On, beginning_of
from judge.games.magic.model.naming import CHOSEN_PLAYER
from judge.games.magic.model.refs import EACH_PLAYER, HOST, OPPONENTS, OTHER_PLAYERS, YOU, ControllerOf, That
from judge.games.magic.oracle.discourse import A_PLAYER, mentioned
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, phrases = PHRASES.rule, PHRASES.phrases


_SECOND_MAIN = beginning_of("postcombat_main")
phrases(
    "step",
    {
        "upkeep[s]": (beginning_of("upkeep"),),
        "draw step[s]": (beginning_of("draw"),),
        "end step[s]": (beginning_of("end"),),
        "(first|precombat) main phase": (beginning_of("precombat_main"),),
        "postcombat main phase[s]": (_SECOND_MAIN,),
        "second main phase": (replace(_SECOND_MAIN, nth=1),),
        "main phases": (beginning_of("precombat_main"), _SECOND_MAIN),
    },
)
phrases("whose_step", {"(your|each of your)": YOU})
phrases(
    "anyones_step",
    {
        "(each|the|each player 's)": EACH_PLAYER,
        "each opponent 's": OPPONENTS,
        "each other player 's": OTHER_PLAYERS,
        "enchanted (player|opponent) 's": HOST,
        "the chosen player 's": CHOSEN_PLAYER,
    },
)
rule("whose_step", "<anyones_step>", spanned=True)(
    lambda span, ref: mentioned(span, That("player"), A_PLAYER, ref)
)


@rule("moment", "the beginning of <whose_step> <step>")
def _of(player: Ref, steps: tuple[On, ...]) -> tuple[On, ...]:
    return tuple(replace(on, player=player) for on in steps)


@rule("moment", "the beginning of the <step> of <host> 's controller", spanned=True)
def _step_of_its_controller(span: Span, steps: tuple[On, ...], host: Ref) -> Noted:
    return mentioned(span, That("player"), A_PLAYER, _of(ControllerOf(host), steps))


rule("moment", "the beginning of combat on <whose_step> turn")(
    lambda player: (beginning_of("beginning_of_combat", player),)
)
phrases(
    "moment",
    {
        "the beginning of each combat": (beginning_of("beginning_of_combat"),),
        "end of combat": (beginning_of("end_of_combat"),),
        "end of combat on your turn": (beginning_of("end_of_combat", YOU),),
    },
)
phrases(
    "later",
    {
        "at the beginning of the next end step": beginning_of("end"),
        "at the beginning of your next upkeep": beginning_of("upkeep", YOU),
        "at end of combat": beginning_of("end_of_combat"),
    },
)
