"""What the framers share."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from judge.talk.clause import Clause
from judge.talk.frames import Frame, Holding, Table, Total
from judge.talk.phrases import Amount, Mention

Framer = Callable[[Clause], Frame | list[Frame] | None]
"""It takes from the clause what it accounts for. Of several frames, the last is the clause's own."""
NO_VERB = ""
DAMAGE = ("damage", "combat_damage")


class Framers(list[tuple[tuple[str, ...], Framer]]):
    """A module's framers, each with the verbs that it is tried for, in order."""

    def of(self, *concepts: str) -> Callable[[Framer], Framer]:
        def register(framer: Framer) -> Framer:
            self.append((concepts, framer))
            return framer

        return register


def by_player(clause: Clause) -> bool:
    """Whether a player does it, named or not."""
    return clause.subject is None or clause.subject.may_be_player


def by_thing(clause: Clause) -> bool:
    return clause.subject is None or clause.subject.may_be_thing


def is_vague(mention: Mention | None) -> bool:
    """ "That", which may be all that has been told."""
    return mention is None or (mention.kind == "pronoun" and mention.word in ("that", "everything"))


def is_asking(clause: Clause) -> bool:
    amounts = (*clause.amounts, *(value for _, value in clause.preps if isinstance(value, Amount)))
    return (
        clause.inverted
        or clause.was_asking
        or bool(clause.wh)
        or any(each.asked for each in amounts)
        or bool(asked_thing(clause))
    )


def asked_thing(clause: Clause) -> Mention | None:
    things = (clause.subject, *clause.objects, *(value for _, value in clause.preps))
    return next((each for each in things if isinstance(each, Mention) and _is_asked(each)), None)


def _is_asked(mention: Mention) -> bool:
    asked = mention.det in ("how_many", "which") or (mention.det == "whose" and mention.kind != "pronoun")
    return asked or bool(mention.of and mention.of.det == "which")


def circumstances(clause: Clause) -> Iterator[Frame]:
    """What any clause can say in passing: "with Panharmonicon out", "in Commander", "with no mana left"."""
    while name := clause.other("format"):
        yield Table(format=name)
    if seats := clause.other("seats"):
        yield Table(seats=seats)
    subject = clause.subject
    holder = (
        subject
        if subject and (subject.is_player or (by_player(clause) and clause.concept == "start"))
        else None
    )
    if condition := clause.other("meets"):
        yield Total(
            subject=clause.subject if by_player(clause) else None, amount=Amount(condition, 1), joint="with"
        )
    while things := clause.thing("into", "under", "despite", player=False):
        if things.kind != "pronoun":
            yield Holding(things=things, joint="against")
    while held := next((each for each in clause.preps if _is_a_hand(clause, *each)), None):
        clause.preps.remove(held)
        clause.place("in")
        assert isinstance(held[1], Amount)
        yield Total(subject=holder, amount=held[1], zone="hand", joint="with")
    while things := _given(clause):
        zoned = any(each.trait("zone") for each in things.members)
        yield Holding(things=things, holder=holder, zone="" if zoned else "battlefield", joint="with")
    if holder and (start := _starting_life(clause)):
        yield Total(subject=holder, amount=start, past=True, joint="with")
    while amount := clause.amount_after(("with",), "mana", "life", "poison"):
        if amount.number is None and amount.owner and amount.owner.may_be_thing:
            clause.preps.append(("from", amount))  # Whose mana it is may matter.
        if amount.number is None:
            continue
        yield Total(
            subject=amount.owner or holder,
            amount=amount,
            joint="left" if amount.spare and clause.verb and "can" not in clause.aux else "with",
        )
    if spare := next((each for prep, each in clause.preps if isinstance(each, Amount) and each.spare), None):
        clause.amount_after(("with",), spare.unit)
        yield Total(subject=holder, amount=spare, joint="with")


def _is_a_hand(clause: Clause, prep: str, value: Mention | Amount) -> bool:
    """ "With two cards in hand"."""
    counted = (
        prep == "with" and isinstance(value, Amount) and value.unit == "cards" and value.number is not None
    )
    return (
        counted and [each.zone for each in clause.places] == ["hand"] and clause.concept in ("have", "be", "")
    )


def _starting_life(clause: Clause) -> Amount | None:
    given = any(isinstance(each, Amount) and each.number is not None for _, each in clause.preps)
    return (
        (clause.amount_after(("from",), "", "life") or clause.amount_after(("at",), "life"))
        if given
        else None
    )


def _given(clause: Clause) -> Mention | None:
    for place, (prep, value) in enumerate(clause.preps):
        if isinstance(value, Mention) and prep == "with":
            named = all(each.kind in ("card", "described") for each in value.members)
            lasting = bool(value.members[-1].trait("zone")) or not any(
                each.is_spell for each in value.members
            )
            if named and lasting and not any(each.word in ("trigger", "ability") for each in value.members):
                del clause.preps[place]
                return value
    return None
