"""From a message to its frames, in the order in which they are to be taken."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from judge.talk.clauses import Budget, Cutter
from judge.talk.frames import Chatter, Claim, Frame, Question, Unclear
from judge.talk.framing.questions import questioned
from judge.talk.names import Names
from judge.talk.senses import Known, sense, vocabulary
from judge.talk.words import Sentence, Word, language_of, sentences

_EARLIER = ("when", "because", "while", "if")
"""The joints of a clause that tells what came before the one that it hangs on."""
_DEPENDENT = (*_EARLIER, "to", "by", "which", "before", "instead", "without", "or", "with")
LONGEST_ASIDE = 5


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
        found: list[Frame] = []
        for attempt in _with_asides_last(sentence):
            sensed = sense(attempt.words, message, language, names, known)
            cut = Cutter(attempt, sensed, message, budget).frames()
            if not found or _faults(cut) < _faults(found):
                found = cut
            if not _faults(found):
                break
        known = known._replace(cards=[*known.cards, *sensed.cards])
        frames += _in_order(_asking(_reported(found), sentence.asks))
    return Heard(message, language, tuple(frames))


def _faults(frames: Sequence[Frame]) -> int:
    return sum(len(each.text) for each in frames if isinstance(each, Unclear))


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
            open_ = isinstance(frame, Claim)
        elif last.asking:
            asked = [frame] if isinstance(frame, Unclear) else questioned(frame)
            found[-1:] = [Chatter(text=last.text), *(asked or [frame])]
            open_ = False
        elif isinstance(frame, Question) and frame.asked or (last.said and not _goes_on(frame)):
            found.append(frame)
            open_ = False
        else:
            found[-1] = replace(last, said=(*last.said, frame), text=f"{last.text} {frame.text}")
    return [Chatter(text=each.text) if isinstance(each, Claim) and not each.said else each for each in found]


def _goes_on(frame: Frame) -> bool:
    return frame.joint in (*_DEPENDENT, "so", "") or (
        frame.joint == "and" and not getattr(frame, "actor", None) and not isinstance(frame, Unclear)
    )


def _asking(frames: list[Frame], asks: bool) -> list[Frame]:
    """A sentence that ends with a question mark asks something, even if it is worded as a statement."""
    if not asks or any(isinstance(each, Question) and each.asked for each in frames):
        return frames
    mains = [
        at for at, each in enumerate(frames) if each.joint not in _DEPENDENT and not isinstance(each, Chatter)
    ]
    remarks = [at for at, each in enumerate(frames) if isinstance(each, Question)]
    if not mains and not remarks:
        if frames and frames[0].joint == "if":  # "What if he blocks?"
            return [*frames, Question(kind="again", text=frames[-1].text)]
        return frames
    at = (remarks or mains)[-1]
    frame = frames[at]
    if isinstance(frame, Claim):
        asked: list[Frame] | None = [frame, Question(kind="right", text=frame.text)]
    else:
        asked = [frame] if isinstance(frame, Unclear) else questioned(frame)
    return [*frames[:at], *(asked or [Unclear(text=frame.text)]), *frames[at + 1 :]]


def _in_order(frames: list[Frame]) -> list[Frame]:
    """ "I Bolt it after he attacks": the attack comes first."""
    ordered: list[Frame] = []
    main = 0
    moving = False
    for frame in frames:
        moving = (
            bool(ordered)
            and ordered[main].joint not in _EARLIER
            and (
                frame.joint in _EARLIER
                or (
                    moving
                    and frame.joint in ("to", "by", "which", "", "and")
                    and not isinstance(frame, Question)
                )
            )
        )
        if moving:
            ordered.insert(main, frame)
            main += 1
        else:
            main = (
                main
                if ordered
                and (frame.joint in _DEPENDENT or not frame.joint)
                and frame.joint not in _EARLIER
                and frame.text == ordered[main].text
                or (ordered and frame.joint in ("to", "by", "which", "before"))
                else len(ordered)
            )
            ordered.append(frame)
    return ordered
