"""What a player says about the conversation itself, in either language: "undo", "why", "I mean ..."."""

from __future__ import annotations

import re

from judge.names import fold, plain

_UNDO = re.compile(
    r"(?:(?:no|wait|oops|sorry|ok|actually|non|attends|oups|pardon|en fait) )*"
    r"(?:undo(?: that)?|never ?mind(?: that)?|nvm|(?:scratch|ignore|forget|cancel) (?:that|it|this)"
    r"|annuler?(?: ca)?|annulez|(?:oubliez?|ignorez?) (?:ca|cela)|laissez? tomber)"
)
_WHY = re.compile(r"(?:but |mais )?(?:why(?: not| is that)?|how come|pourquoi(?: pas| ca)?)")
_MEANT = re.compile(
    r"\W*(?:(?:no|sorry|oops|non|pardon|oups)\W+)*(?:i meant?|je (?:veux|voulais) dire)\b[\s,:]*"
    r"(?:that (?=i |he |she |they |my )|que |qu['’])?(\S.*)",
    re.IGNORECASE | re.DOTALL,
)
_NUMBER = re.compile(r"#?(\d{1,4})[.)]?")
_RULE = re.compile(
    r"(?:(?:what does|what is|what'?s|show(?: me)?|que dit|c'est quoi|montre(?:-moi)?) )?"
    r"(?:(?:the |la )?(?:rule|cr|regle) ?(\d{3}(?:\.\d{1,3}[a-z]{0,2})?)"
    r"|(\d{3}\.\d{1,3}[a-z]{0,2}|(?:mtr|ipg) ?\d{1,2}\.\d{1,2}))(?: say)?[ .?!]*"
)
_YES_OR_NO = {
    **dict.fromkeys(("yes", "y", "yeah", "yep", "yup", "oui", "ouais"), True),
    **dict.fromkeys(("no", "n", "nope", "nah", "non"), False),
}


def withdraws(message: str) -> bool:
    return bool(_UNDO.fullmatch(plain(message)))


def asks_why(message: str) -> bool:
    return bool(_WHY.fullmatch(plain(message)))


def meant(message: str) -> str | None:
    """What follows "I mean"."""
    found = _MEANT.fullmatch(message)
    return found[1] if found else None


def number(message: str) -> int | None:
    found = _NUMBER.fullmatch(message)
    return int(found[1]) if found else None


def rule_number(message: str) -> str | None:
    found = _RULE.fullmatch(fold(message))
    return found[1] or found[2] if found else None


def yes_or_no(message: str) -> bool | None:
    return _YES_OR_NO.get(plain(message))
