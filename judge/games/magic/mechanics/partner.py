"""Partner (rule 702.124), and the other abilities that work before the game begins (100.2a, 903.3a)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import built_in
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, when
from judge.games.magic.model.base import Ability
from judge.games.magic.model.effects import Move, Reveal, Search, Shuffle
from judge.games.magic.model.events import enters
from judge.games.magic.model.filters import PLAYER, Named
from judge.games.magic.model.flow import May, seq
from judge.games.magic.model.refs import ITSELF, Target, That
from judge.games.magic.oracle.tokens import Token

MECHANIC = Mechanic()


MECHANIC.rule("line", "<self> can be your commander .")(lambda _: Keyword("can be your commander"))


@MECHANIC.terminal("name_word")
def _name_word(token: Token) -> str | None:
    word = token.written
    return (
        word
        if word[0].isupper()
        or word in (",", "'s", "the", "of", "to", "and")
        or "'" in word[:2]
        or word == "l"
        else None
    )


# Where the words around it leave no doubt about its end, a name can hold "and" and commas.
MECHANIC.same("whole_name", "<name_word>")
MECHANIC.rule("whole_name", "<whole_name> <name_word>")(
    lambda name, word: name + word if word[0] in ",'" else f"{name} {word}"
)
MECHANIC.rule("line", "partner with <whole_name>")(lambda name: Keyword("partner with", quality=Named(name)))


MECHANIC.rule(
    "line", "a deck can have (any number of|up to seven|up to nine) cards named (<whole_name>|<self>) ."
)(lambda _: Keyword("deck limit"))


@MECHANIC.keyword("partner with")
def _partner_with(partner: Keyword) -> Iterator[Ability]:  # 702.124j
    found = That("found")
    yield when(
        enters(ITSELF),
        May(seq(Search(partner.quality), Reveal(found), Move(found, "hand"), Shuffle()), Target(PLAYER)),
    )


MECHANIC.asked_by_name("partner", "choose a background", "doctor's companion")
MECHANIC.keyword("can be your commander", "deck limit")(built_in)
MECHANIC.rule("keyword", "partner — (friends forever|survivors|father & son|character select)")(
    lambda: Keyword("partner")
)
