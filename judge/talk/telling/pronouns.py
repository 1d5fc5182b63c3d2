"""What "it", "her", "both" and "the other one" mean."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import dropwhile

from msgspec.structs import replace

from judge.record import say
from judge.talk.guesses import WHICH, NotFollowed
from judge.talk.phrases import Mention
from judge.talk.story import Ability, Card, Hint, Party, Play
from judge.talk.telling.scene import Role, Scene

_PLURAL = ("both", "those", "him:n", "him:p", "he:p", "he:n", "everything", "rest")


class Pronouns:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene

    def meant(self, mention: Mention, role: Role) -> Sequence[Party]:
        word = mention.word
        if word == "nothing":
            return []
        if word == "whichever":
            own = [
                each for each in self.scene.story.cards if role.suits(each) and each.controller == role.holder
            ]
            return [self.scene.guesses.pick(WHICH, own or self.scene.no_such())]
        if role.players and mention.may_be_player and not self.is_a_card(mention, role):
            return self.scene.players(mention, role.actor)
        if word == "anything" or (word == "one" and not self.scene.focus):
            return [self.scene.stand_in(Mention(kind="described", word="creature"), role)]
        if word in ("mine", "theirs") or mention.owner:
            whose = self.scene.players(mention.owner or mention)[0]
            role = role._replace(holder=whose, sure=True)
        if word in ("everything", "rest"):
            return self._everything(word, role)
        groups = [
            [each for each in group if self._may_be(each, role)] for group in reversed(self.scene.focus)
        ]
        groups = [group for group in groups if group]
        if word in _PLURAL or word in ("one", "other", "first", "last", "either"):
            return self._of_several(mention, role, groups)
        things = list(dict.fromkeys(each for group in groups for each in group))
        things.sort(key=lambda each: any(_has_a_twin(each, group) for group in groups))
        if word in ("him:m", "him:f", "he:m", "he:f"):
            things = [each for each in things if _is_a_being(each)] or things
            if role.holder or groups[:1] != [things[:1]]:
                things.sort(
                    key=lambda each: (
                        not (isinstance(each, Card) and each.kinds & {"Legendary", "Planeswalker"})
                    )
                )
        if word == "he:x":  # "Il" and "elle" are singular, and a name may not be.
            things.sort(key=_has_plural_name)
        if role.holder:
            things.sort(
                key=lambda each: (
                    _controller(each) != role.holder
                    and (not isinstance(each, Card) or each.sure or each in self.scene.blockers())
                )
            )
        if not things and self.scene.in_mind:
            named, self.scene.in_mind = self.scene.in_mind, None
            return self.scene.parties(named, role)
        if not things:
            raise NotFollowed(say("play.unclear_word", word=say("talk.it")))
        meant = self.scene.pick("it", things[:3])
        if isinstance(meant, Card):
            if role.sure and not meant.sure:
                meant.holder, meant.sure = role.holder, True
            meant.zone, meant.singled = meant.zone or role.zone, True
        return [meant]

    def _may_be(self, party: Party, role: Role) -> bool:
        mine = (
            not role.sure
            or _controller(party) == role.holder
            or (isinstance(party, Card) and (not party.sure or party.holder == role.holder))
        )
        return mine and role.suits(party)

    def is_a_card(self, mention: Mention, role: Role) -> bool:
        """Whether "her" or "them" is the card just spoken of, and not the other player."""
        groups = [group for group in reversed(self.scene.focus) if all(map(role.suits, group))]
        last = next((group for group in groups[:4] if any(map(_is_a_being, group))), None)
        sex = mention.word.partition(":")[2]
        if not role.suits(self.scene.seats.me):
            return True
        if last is None or mention.det == "face":
            return False
        cards = [
            each for each in last if isinstance(each, Card) and each.kinds & {"Creature", "Planeswalker"}
        ]
        if mention.word == "self" or sex == "p" or mention.word == "both":
            return bool(cards)
        last_aim = self.scene.latest(Hint | Play)
        aimed = getattr(last_aim, "reply", None) or getattr(last_aim, "targets", None)
        if (
            not cards
            or self.scene.player_in_view
            or (
                isinstance(aimed, list)
                and all(isinstance(each, str) for each in aimed)
                and role.players
                and sex == "n"
            )
        ):
            return False
        if sex == "n":
            return len(cards) > 1 or cards[0].count is None or _has_plural_name(cards[0])
        if sex in ("x", ""):
            return len(cards) == 1
        is_a_person = bool(cards[0].kinds & {"Legendary"})
        later = dropwhile(lambda each: each is not cards[0], self.scene.story.cards if is_a_person else [])
        listed = [each for each in later if each.zone == "battlefield" and each.holder == cards[0].holder]
        among_others = len(listed) > 1 and not cards[0].used
        if sex not in self.scene.seats.sexes and not (among_others and len(cards) == 1):
            return len(cards) == 1 and (is_a_person or bool(cards[0].status.get("aimed_at")))
        return is_a_person and bool(self.scene.pick("person", [True, False], say("talk.player_or_card")))

    def _of_several(self, mention: Mention, role: Role, groups: list[list[Party]]) -> Sequence[Party]:
        word = mention.word
        if not groups:
            raise NotFollowed(say("play.unclear_word", word=say("talk.it")))
        several = next((group for group in groups if len(group) > 1 or _is_many(group[0])), None)
        if (
            word == "last"
            and isinstance(like := groups[0][0], Card)
            and like.sketch
            and like.sketch.noun == "land"
        ):
            return [
                self.scene.stand_in(Mention(kind="described", word="land"), role._replace(holder=like.holder))
            ]
        if word == "last" and isinstance(like := groups[0][0], Card) and like.name and not like.made:
            return [self.scene.new(like.name, role._replace(holder=role.holder or like.holder))]
        if several is None or (word in _PLURAL and several is not groups[0] and word != "both"):
            flat = list(dict.fromkeys(each for group in groups for each in group))
            one_will_do = word in ("him:n", "he:n", "him:p", "he:p", "those")
            several = (
                groups[0]
                if one_will_do and (several is None or _has_plural_name(groups[0][0]))
                else several or flat[1::-1]
            )
        if word == "both" and mention.count and len(several) != mention.count:
            flat = list(dict.fromkeys(each for group in groups for each in group))
            return flat if len(flat) == mention.count else self.scene.no_such()
        if mention.trait("pair") and len(several) > 2:
            twins = [each for each in several if _has_a_twin(each, several)]
            return twins if len(twins) == 2 else self.scene.no_such()
        if word in _PLURAL:
            return several
        cards = [each for each in several if isinstance(each, Card)]
        if len(cards) == 1 and cards[0].made:
            one = Card(
                cards[0].name,
                cards[0].profile,
                cards[0].holder,
                "battlefield",
                made=True,
                count=mention.count or 1,
            )
            return [one]
        if word == "either" or not cards:
            return cards or self.scene.no_such()
        marked = replace(mention, det="some").having(("quality", word))
        return self.scene.some(cards, min(mention.count or 1, len(cards)), marked, role)

    def _everything(self, word: str, role: Role) -> list[Party]:
        cards = [
            each
            for each in self.scene.story.cards
            if not each.is_spell and (each.zone == "battlefield" or each.played)
        ]
        cards = [
            each for each in cards if role.suits(each) and (not role.sure or each.controller == role.holder)
        ]
        busy = self.scene.focus[-1] if word == "rest" and self.scene.focus else []
        if (
            not cards
            and word == "everything"
            and role.sure
            and not any(each.holder == role.holder for each in self.scene.story.cards)
        ):
            cards = self.scene.cards(
                Mention(kind="described", word="creature", det="a", plural=True), role._replace(fresh=True)
            )
        return [*([each for each in cards if each not in busy] or self.scene.no_such())]


def _controller(party: Party) -> str:
    return (
        party
        if isinstance(party, str)
        else (party.source if isinstance(party, Ability) else party).controller
    )


def _has_a_twin(party: Party, group: Sequence[Party]) -> bool:
    """One of "three Bears" is no "it", until something is said of it alone."""
    if not isinstance(party, Card) or party.singled or party.used or party not in group:
        return False
    return sum(isinstance(each, Card) and each.name == party.name for each in group) > 1


def _is_many(party: Party) -> bool:
    return isinstance(party, Card) and party.made and party.count != 1


def _is_a_being(party: Party) -> bool:
    return isinstance(party, Card) and bool(party.kinds & {"Creature", "Planeswalker"})


def _has_plural_name(party: Party) -> bool:
    return isinstance(party, Card) and any(
        word.endswith("s") and not word.endswith(("'s", "ss")) for word in party.name.split()
    )
