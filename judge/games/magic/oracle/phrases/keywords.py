"""How keyword abilities are written and granted. A mechanic gives the name of each with its meaning."""

from __future__ import annotations

import re

from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.base import Ability, walk
from judge.games.magic.model.effects import PayMana
from judge.games.magic.model.filters import Is, Not, OfChosen, With, all_of
from judge.games.magic.model.types import BASIC_LAND_TYPES
from judge.games.magic.oracle import lines
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.tokens import GIVERS_NAME, SELF, Token

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


rule("keyword_cost", "[—] <mana>")(lambda mana: (PayMana(mana),))
same("keyword_cost", "— <cost> .")
rule("keyword", "<costed_keyword> <keyword_cost>")(Keyword)
rule("keyword", "<numbered_keyword> <number>")(lambda name, number: Keyword(name, amount=number))
rule("keyword", "enchant (<singular>|<player_noun>)")(lambda kind: Keyword("enchant", quality=kind))
rule("keyword", "equip <singular> <keyword_cost>")(
    lambda kind, cost: None if Is("Planeswalker") in walk(kind) else Keyword("equip", cost, quality=kind)
)
phrases("walked", {f"{land.lower()}walk": Is(land) for land in (*BASIC_LAND_TYPES, "Desert")})
phrases("walked", {"landwalk": Is("Land")})
rule("keyword", "[<adjective>] <walked>")(
    lambda adjective, land: (
        Keyword("landwalk", quality=all_of(adjective, land) if adjective else land)
        if adjective or land != Is("Land")
        else None
    )
)

same("quality", "<adjective>", "<plural>")
rule("quality", "mana value <comparison>")(
    lambda limit: With("mana value", *limit) if isinstance(limit[1], int) else None
)
phrases(
    "quality",
    {
        "everything": Is("object"),
        "the chosen color": OfChosen("color"),
        "that color": OfChosen("color", just_now=True),
        "(all colors|each color)": Not(Is("colorless")),
    },
)
rule("keyword", "protection from <quality>")(lambda quality: Keyword("protection", quality=quality))
rule("keyword", "hexproof from <quality>")(lambda quality: Keyword("hexproof", quality=quality))

rule("keyword_group", "<keyword>")(lambda keyword: (keyword,))
rule(
    "keyword_group",
    "protection from <quality> and from <quality>",
    "protection from <quality> , from <quality> , and from <quality>",
)(lambda *qualities: tuple(Keyword("protection", quality=each) for each in qualities))
same("keywords", "<keyword_group>")
rule("keywords", "<keywords> (,|;) <keyword_group>")(lambda earlier, more: earlier + more)
same("line", "<keywords> [.]")


def quoted(book: Phrasebook, token: Token) -> tuple[Ability, ...] | None:
    if token.word[0] != '"' or len(token.word) < 3:
        return None
    text = re.sub(r"(?<= )'(.+)'(?!\w)", r'"\1"', token.written[1:-1].rstrip(",."))
    text = text if token.word.startswith('"enchant ') else text.replace(SELF, GIVERS_NAME)
    return lines.read(book, text if text.endswith('."') else text + ".", "line").abilities


same("granted", "<keyword_group>", "<quoted>")
same("abilities", "<granted>")
PHRASES.series("granted_list", "granted", "and")
rule("abilities", "<granted_list>")(lambda groups: tuple(ability for group in groups for ability in group))
