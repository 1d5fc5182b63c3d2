"""From a message to its frames, in the order in which they are to be taken."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from msgspec.structs import replace

from judge.talk.clauses import Budget, Cutter
from judge.talk.frames import (
    Action,
    Aside,
    Attack,
    Block,
    Cause,
    Chatter,
    Claim,
    Deed,
    Frame,
    Holding,
    Opinion,
    Outcome,
    Question,
    SideQuestion,
    Standing,
    Unclear,
    is_asked,
    is_of_commander,
)
from judge.talk.framing.questions import questioned
from judge.talk.names import Names
from judge.talk.paraphrases import plainer
from judge.talk.phrases import Mention, mentions
from judge.talk.senses import Known, sense, vocabulary
from judge.talk.words import Sentence, Word, language_of, sentences

_EARLIER = ("when", "because", "while", "if")
"""The joints of a clause that tells what came before the one that it hangs on."""
_DEPENDENT = (*_EARLIER, "to", "by", "which", "before", "instead", "without", "or", "with")
LONGEST_INSERTION = 6
_ASKING = frozenset({"how", "what", "can", "do", "does", "is", "are", "combien", "est", "peut"})
"""A question with no question mark has one of these."""


class Heard(NamedTuple):
    text: str
    language: str
    frames: tuple[Frame, ...]

    @property
    def unclear(self) -> list[Unclear]:
        return [each for each in self.frames if isinstance(each, Unclear)]


def hear(message: str, names: Names, known: Known, usual: str, budget: Budget) -> Heard:
    language = language_of(message, usual)
    frames: list[Frame] = []
    for sentence in sentences(message, vocabulary(language).short):
        last = sentence.words[-1]
        setting = [last._replace(text="edh")] * (known.commander or any(map(is_of_commander, frames)))
        in_full = sentence._replace(words=[*sentence.words, *setting])
        general = [] if known.cards else _general(in_full, message, language, names, budget)
        found, known = (
            (general, known) if general else _heard(sentence, message, language, names, known, budget)
        )
        frames += _after_a_question(found) if any(map(is_asked, frames)) else found
    return Heard(message, language, tuple(_without_idle_doubts(frames)))


def _after_a_question(frames: list[Frame]) -> list[Frame]:
    """ "Not sure if it is 1 or 2" gives the reason for the question before, and asks nothing new."""
    first, *rest = frames or [Chatter()]
    wonders = isinstance(first, Chatter) and first.wonders
    unknown = any(each.words for each in rest if isinstance(each, Unclear))
    named = any(each.card for each in mentions(tuple(rest)))
    return [Chatter(text=each.text) for each in frames] if wonders and not (unknown or named) else frames


def _heard(
    sentence: Sentence, message: str, language: str, names: Names, known: Known, budget: Budget
) -> tuple[list[Frame], Known]:
    cuts: list[list[Frame]] = []
    for attempt in _attempts(sentence, language):
        sensed = sense(attempt.words, message, language, names, known)
        cuts.append(Cutter(attempt, sensed, message, budget).frames())
        if not _faults(cuts[-1]):
            break
    found = _dislocated(_reported(_caused(min(cuts, key=_faults), sentence.asks)))
    return _in_order(_asking(found, sentence.asks)), known._replace(cards=[*known.cards, *sensed.cards])


def _general(sentence: Sentence, message: str, language: str, names: Names, budget: Budget) -> list[Frame]:
    """A question that is often asked stands for its example, or for a figure of the rule book."""
    colon = next((at for at, word in enumerate(sentence.words[:-1]) if word.text in ":—" and at), 0)
    found = _topic(sentence, message, language, names, budget)
    if found or not colon:
        return found
    if not (
        found := _topic(
            sentence._replace(words=sentence.words[colon + 1 :]), message, language, names, budget
        )
    ):
        return []
    preamble, _ = _heard(Sentence(sentence.words[:colon], False), message, language, names, Known(), budget)
    return [*preamble, *found] if all(isinstance(each, Chatter) for each in preamble) else []


def _topic(sentence: Sentence, message: str, language: str, names: Names, budget: Budget) -> list[Frame]:
    if not sentence.asks and _ASKING.isdisjoint(word.text for word in sentence.words):
        return []
    if any(word.capital and not vocabulary(language).is_ordinary(word.text) for word in sentence.words):
        return []
    from judge.talk.topics import topic, topic_of

    if not (found := topic_of(sentence, vocabulary(language))):
        return []
    (key, times), text = found, message[sentence.words[0].start : sentence.words[-1].end]
    asked = topic(key)
    if asked.example:
        example = sentences(asked.example, vocabulary("en").short)
        heard = (_heard(each, asked.example, "en", names, Known(), budget)[0] for each in example)
        return [replace(frame, text=text) for each in heard for frame in each]
    value = asked.value + asked.each * times if asked.each else asked.value
    return [Question(kind="look_up", about=Outcome(measure="topic", detail=key, value=value), text=text)]


def _attempts(sentence: Sentence, language: str) -> Iterator[Sentence]:
    plain = plainer(sentence, language)
    yield from _with_asides_last(plain)
    if plain.words != sentence.words:
        yield from _with_asides_last(sentence)
    yield from islice(_with_an_insertion_last(plain), 2)


def _with_an_insertion_last(sentence: Sentence) -> Iterator[Sentence]:
    """The same for a few words between commas: "my opponent, being a clown, casts"."""
    words = sentence.words
    for start, end in pairwise(at for at, word in enumerate(words) if word.text == ","):
        if 1 < end - start <= LONGEST_INSERTION and not sentence.asks:
            yield sentence._replace(words=[*words[:start], *words[end + 1 :], *words[start:end]])


def _without_idle_doubts(frames: list[Frame]) -> Iterator[Frame]:
    """A claim is never taken as fact, so one that is not understood matters only if it is asked about."""
    for at, frame in enumerate(frames):
        if isinstance(frame, SideQuestion) and any(map(is_asked, frames[at + 1 :])):
            frame = Chatter(text=frame.text)
        if isinstance(frame, Claim) and (frame.by.may_be_player if frame.by else frame.joint == "and"):
            lost = [each for each in frame.said if _is_an_opinion(each, frame)]
            said = (
                Opinion(text=each.text, joint=each.joint) if each in lost else each for each in frame.said
            )
            frame = replace(frame, said=tuple(said))
        yield frame


def _is_an_opinion(said: Frame, claim: Claim) -> bool:
    """What the speaker says may well be a part of the story, so it has to be made of known words."""
    if (
        not isinstance(said, Unclear)
        or said.joint in ("and", "then")
        or (said.names_a_spell and " and " in said.text)
    ):
        return False
    return not (said.words and claim.by and claim.by.word == "me")


def _dislocated(frames: list[Frame]) -> list[Frame]:
    """ "Il meurt, son Myr ?": the name after the question is what its pronoun stands for."""
    if len(frames) < 2:
        return frames
    *before, first, last = frames
    thing = last.things if isinstance(last, Holding) and last.listed else None
    if isinstance(last, Question) and isinstance(last.about, Outcome) and last.about.detail == "bare":
        thing, first = last.about.subject, (questioned(first) or [first])[-1]
    about = first.about if isinstance(first, Question) else None
    if thing is None or last.joint != "pause" or thing.det != "the" or about is None:
        return frames
    for slot in ("subject", "card", "attackers", "blockers", "targets", "other"):
        if (said := getattr(about, slot, None)) and said.kind == "pronoun" and said.word != "that":
            return [*before, replace(first, about=replace(about, **{slot: thing}))]
    return frames


def _faults(frames: Sequence[Frame]) -> int:
    torn = sum(map(_tears_a_deed, frames, frames[1:], frames[2:]))
    return torn + sum(len(each.text) for each in frames if isinstance(each, Unclear))


def _tears_a_deed(before: Frame, remark: Frame, after: Frame) -> bool:
    """ "I Bolt (it is an instant) his Elves": the name after the remark is the target."""
    unaimed = isinstance(before, Deed) and not before.targets
    return (
        unaimed
        and isinstance(remark, Aside | Chatter | Standing)
        and isinstance(after, Holding)
        and after.listed
    )


def _with_asides_last(sentence: Sentence) -> list[Sentence]:
    """The sentence, and then the same with what is in brackets at its end, where it breaks no clause."""
    main: list[Word] = []
    asides: list[Word] = []
    inside = False
    for word in sentence.words:
        inside |= word.text == "{"
        (asides if inside else main).append(word)
        inside &= word.text != "}"
    moved = main + asides
    return [sentence] if moved == sentence.words else [sentence, Sentence(moved, sentence.asks)]


def _reported(frames: Sequence[Frame]) -> list[Frame]:
    """What follows "he says" is his claim, up to the next clause that plainly is not."""
    found: list[Frame] = []
    open_ = False
    for frame in frames:
        last = found[-1] if found else None
        if not open_ or not isinstance(last, Claim) or isinstance(frame, Claim):
            found.append(frame)
            open_ = isinstance(frame, Claim) and not (frame.by and frame.by.word == "nobody")
        elif last.asking:
            asked = [frame] if isinstance(frame, Unclear) else questioned(frame)
            found[-1:] = [Chatter(text=last.text, wonders=True), *(asked or [frame])]
            open_ = False
        elif is_asked(frame) or (not _goes_on(frame) if last.said else frame.joint in ("and", "then", "but")):
            found.append(frame)
            open_ = False
        else:
            found[-1] = replace(last, said=(*last.said, frame), text=f"{last.text} {frame.text}")
    return [
        Chatter(text=each.text, by=each.by) if isinstance(each, Claim) and not each.said else each
        for each in found
    ]


def _goes_on(frame: Frame) -> bool:
    return frame.joint in (*_DEPENDENT, "so", "") or (
        frame.joint == "and" and not getattr(frame, "actor", None) and not isinstance(frame, Unclear)
    )


def _caused(frames: Sequence[Frame], asks: bool) -> list[Frame]:
    """ "Does it let me cast this?" is "can I cast this?", and "does it stop me" is the reverse."""
    found: list[Frame] = []
    for frame in frames:
        cause = found[-1] if found else None
        if not isinstance(cause, Cause):
            found.append(frame)
            continue
        asked, text = cause.asking or asks, f"{cause.text} {frame.text}"
        frame = replace(frame, joint=cause.joint, text=text)
        if cause.by and isinstance(frame, Deed) and frame.card and frame.paying:
            given_up = Deed(verb="sacrifice", actor=frame.actor, card=frame.paying, text=text)
            found[-1:] = [replace(frame, actor=cause.by, targets=frame.actor, paying=None), given_up]
            continue
        if isinstance(frame, Action) and cause.verb != "force":
            turned: list[Frame] | None = [Question(kind="may", about=frame, joint=cause.joint, text=text)]
        elif isinstance(frame, Attack | Block):
            turned = [Question(kind="must", about=frame, joint=cause.joint, text=text)]
        else:
            turned = questioned(frame) if asked or cause.verb == "stop" else [frame]
        *told, last = turned or [Unclear(text=text)]
        if isinstance(last, Question):
            last = replace(
                last, asked=asked, negated=last.negated != (cause.verb == "stop"), keywords=cause.keywords
            )
        found[-1:] = [*told, last]
    return [Unclear(text=each.text) if isinstance(each, Cause) else each for each in found]


def _asking(frames: list[Frame], asks: bool) -> list[Frame]:
    """A question mark after no clause that asks: "what if he blocks?", "he says it dies?"."""
    told = [each for each in frames if not isinstance(each, Chatter)]
    if asks and not told and any(each.text.count(" ") > 3 for each in frames):
        return [Unclear(text=frames[-1].text)]
    if not asks or not told or any(isinstance(each, Unclear) or is_asked(each) for each in told):
        return frames
    if isinstance(told[-1], Claim):
        return [*frames, Question(kind="right", text=told[-1].text)]
    if told[0].joint == "if":
        return [*frames, Question(kind="what", text=told[-1].text)]
    return [Unclear(text=each.text) if each is told[-1] else each for each in frames]


def _in_order(frames: list[Frame]) -> list[Frame]:
    """ "I Bolt it after he attacks": the attack comes first."""
    groups: list[list[Frame]] = []
    for frame in frames:
        opens = frame.joint in _EARLIER or isinstance(frame, Question)
        hangs_on = frame.joint in ("to", "by", "which", "before", "", "or", "without", "instead", "left")
        goes_on = bool(groups) and groups[-1][0].joint in _EARLIER and frame.joint == "and"
        same = bool(groups) and frame.text == groups[-1][-1].text
        if groups and (same or (not opens and (hangs_on or goes_on))):
            groups[-1].append(frame)
        else:
            groups.append([frame])
    if len(groups) > 1 and _joint(groups[0]) == "to":
        groups[:2] = [groups[1] + groups[0]]
    ordered: list[list[Frame]] = []
    for group in groups:
        main = ordered[-1] if ordered else []
        an_event = any(isinstance(each, Action | Outcome) for each in group)
        how_it_stood = _joint(group) == "when" and all(
            isinstance(each, Standing) and each.past for each in main
        )
        if (
            main
            and _joint(group) in _EARLIER
            and _joint(main) not in _EARLIER
            and an_event
            and not how_it_stood
        ):
            ahead = tuple(each for frame in main for each in things_of(frame))
            ordered.insert(-1, [replace(_with_actor(group[0], main), ahead=ahead), *group[1:]])
        else:
            ordered.append(group)
    return [frame for group in ordered for frame in group]


def _with_actor(frame: Frame, main: Sequence[Frame]) -> Frame:
    """ "He casts it after cracking a fetch": both are his."""
    actor = next((each.actor for each in main if isinstance(each, Action) and each.actor), None)
    return (
        replace(frame, actor=actor)
        if isinstance(frame, Deed) and not frame.actor and not frame.passive
        else frame
    )


def _joint(group: Sequence[Frame]) -> str:
    return next((each.joint for each in group if each.joint not in ("with", "against")), "")


def things_of(frame: Frame) -> Iterator[Mention]:
    """The cards that a clause has as its own subject and objects."""
    inner = frame.about if isinstance(frame, Question) and frame.about else frame
    for slot in ("targets", "attacker", "card", "attackers", "blockers", "subject", "source"):
        thing = getattr(inner, slot, None)
        thing = thing.of if thing and thing.word in ("ability", "trigger") and thing.of else thing
        if (
            thing
            and thing.kind in ("card", "described")
            and not thing.is_spell
            and thing.det not in ("how_many", "which")
            and thing.word not in ("trigger", "ability")
        ):
            yield thing
