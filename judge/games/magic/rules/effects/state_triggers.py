"""State triggers (rule 603.8) also notice changes that no event announces, such as an effect ending."""

from judge.games.magic.rules.state_based import CONSEQUENCES
from judge.games.magic.rules.triggers import notice_states

CONSEQUENCES.append(notice_states)
