"""Sends each message to the table or to the story.

Exact sentences are dictated to the table. From the first line that is not one, the whole call is a story, as
for `judge ask`, until that line is reworded or withdrawn. A line that neither can take is held against the
call, so that no question is answered without it.
"""

from __future__ import annotations

from judge.kernel.errors import Invalid
from judge.play import asking, looking, messages, outlook
from judge.play.adding import NoRuling
from judge.play.call import Call, Refusal
from judge.play.hearing import is_mapping, is_written
from judge.play.messages import Said
from judge.record import Reply, say
from judge.referee import faults
from judge.talk import signals

LONG_CALL = 30
"""After so many messages, a question that the table can answer is not put to the story as well."""
_NOTHING_LOST = {"play.no_answer", "play.no_stop", "play.nothing_asked", "play.echo"}
"""The refusals of lines that add nothing to what happened."""
_FOR_THE_TABLE = {"play.answer_first", "play.no_answer", "play.no_stop", "play.too_many", "play.meant_player"}
"""The refusals of exact sentences, where a story could only guess."""


def hear(call: Call, text: str) -> None:
    """Raises `Invalid`, `Undecided`, `NoRuling` or `OverLimit`."""
    look = asking.command(text)
    looks_now = look and asking.is_about_now(text) and not (call.is_a_story and look[0] == "why")
    if look and looks_now and not call.attempt(lambda: looking.look(call, *look)):
        return
    call.require_room()
    if call.is_a_story:
        tell(call, text)
    elif len(parts := asking.sentences(text)) > 1:
        _hear_in_parts(call, text, parts)
    elif look and look[0] == "what_happens" and call.is_all_on_the_table:
        _play_on_and_ask(call, text)
    elif look or asking.statements(text):
        _ask(call, text, look)
    elif not (fault := _attempt_to_dictate(call, text)):
        call.remind()
    elif _is_for_the_table(call, fault, text) or not call.can_be_told:
        _hold(call, text, fault)
    else:
        tell(call, text)


def tell(call: Call, text: str) -> Reply:
    call.require_room()
    differs, count = call.story_differs(), len(call.story.texts(call.messages))
    call.keep(Said(text, "told", (text,)), call.turn(text))
    texts = call.story.texts(call.messages)
    mends = len(texts) <= count
    if not mends:
        call.messages = call.story.without_look_ups(call.messages)
    reply = call.story.reply(call.messages)
    if not (mends and reply.notes and _back_to_the_table(call, texts, reply)):
        reply = call.story.last_word(call.messages) if reply.outcome == "unclear" else reply
        call.show(reply, differs)
    return reply


def what_happens(call: Call, text: str) -> None:
    if call.is_all_on_the_table:
        before, retold = call.turn(text), outlook.as_sentences(call.dictation.table)
        call.dictation.play_on()
        call.reply = None
        if call.dictation.draft != before.standing.draft:
            call.require_room()
            call.keep(Said(text, "dictated", retold), before)
    elif call.can_be_told:
        tell(call, text)
    else:
        raise call.half_a_story()


def what_if(call: Call, supposed: str, text: str) -> None:
    fault = None
    if call.is_all_on_the_table and not (fault := call.attempt(lambda: call.dictation.what_if(supposed))):
        call.reply = None
    elif isinstance(fault, NoRuling) or not call.can_be_told:
        raise fault or call.half_a_story()
    elif tell(call, text).outcome == "answered" and call.history[-1].messages:
        call.go_back(call.history.pop())
        call.screen.line("play.not_played", "dim")


def answered_by_story(call: Call, question: str, ruled: bool | None = None, aside: bool = False) -> bool:
    """Only if the story can answer it, and as the table has `ruled`. `undo` passes over an `aside`."""
    if not call.can_be_told:
        return False
    call.require_room()
    said, differs = Said(question, "told", (question,)), call.story_differs()
    if differs and ruled is not None:
        return False
    reply = call.story.reply((*call.messages, said))
    if reply.outcome != "answered" or (ruled is not None and ruled is not reply.value):
        return False
    if ruled is not None or call.story.only_asks((*call.messages, said)):
        said = said._replace(fate="asked")
    call.keep(said, call.turn(question) if said.fate == "told" or not aside else None)
    call.show(reply, differs)
    return True


def _hear_in_parts(call: Call, text: str, parts: list[str]) -> None:
    """Each is a message of its own, unless the line turns out to be a story."""
    before, turns = call.turn(text), len(call.history)
    with call.screen.held() as shown:
        for place, part in enumerate(parts):
            hear(call, part)
            if call.is_a_story:
                break
            if call.refused and call.refused[-1].text == part:
                call.keep(_held("; ".join(parts[place:])), None, instead_of=call.refused[-1])
                break
    if call.is_a_story:
        del call.history[turns:]
        call.go_back(before)
        tell(call, text)
    else:
        call.screen.release(shown)


def _attempt_to_dictate(call: Call, text: str) -> Refusal | None:
    """A fault of the judge's own refuses the line like any other, so that it is not lost."""
    before = call.turn()
    try:
        return call.attempt(lambda: _dictate(call, text))
    except Exception as fault:
        call.go_back(before)
        return Invalid(faults.cause_of(fault))


def _dictate(call: Call, text: str) -> None:
    before = call.turn(text)
    meant = signals.meant(text) if call.refused else None
    old = call.refused[-1] if meant else messages.reworded_by(call.messages, text)
    text = meant or text
    if old and old.text != text:
        call.screen.notes([say("reply.reworded", old=old.text, new=text)])
    heard = call.dictation.say(text)
    if heard.left_out and call.can_be_told:
        raise Invalid(say("play.rest_left_out", text=heard.left_out))
    retold = None if is_mapping(text) else heard.retold or (text,)
    only_checked = heard.asks and heard.step is None and not old
    call.keep(Said(text, "dictated", retold, heard.loose), None if only_checked else before, instead_of=old)
    call.reply = None
    if heard.left_out:
        call.keep(_held(heard.left_out), None)


def _ask(call: Call, text: str, look: tuple[str, str] | None) -> None:
    """The story gives the cause with its answer. Where the table did not have to guess, its ruling stands."""
    dictation, values = call.dictation, []
    fault: Refusal | None = None if call.is_all_on_the_table else call.half_a_story()
    with call.screen.held() as shown:
        if not fault and not look:
            fault = call.attempt(lambda: values.append(dictation.ask(text)))
    ruled = values[0] if values and not any(each.loose for each in call.messages) else None
    worth_telling = ruled is None or len(call.messages) <= LONG_CALL
    if worth_telling and answered_by_story(call, text, ruled, aside=bool(values or look)):
        return
    if values and (ruled is not None or not call.can_be_told):
        call.screen.release(shown)
        call.reply = None
    elif look and not fault and not (fault := call.attempt(lambda: looking.look(call, *look))):
        call.reply = None
    elif call.can_be_told:
        tell(call, text)
    elif fault and "play.cannot_answer" in _keys(fault) and outlook.is_under_way(dictation.table):
        dictation.preview()
    elif fault:
        raise fault


def _play_on_and_ask(call: Call, text: str) -> None:
    with call.screen.held() as steps:
        what_happens(call, text)
    if call.dictation.table.question or not answered_by_story(call, text, aside=True):
        call.screen.release(steps)


def _back_to_the_table(call: Call, texts: list[str], reply: Reply) -> bool:
    """Once the story is mended, it may be all exact sentences again."""
    first = next(place for place, each in enumerate(call.messages) if each.fate == "told")
    kept, turns = messages.retold(call.messages[:first]), len(call.history)
    if texts[: len(kept)] != kept or any(map(asking.statements, texts[len(kept) :])):
        return False

    def dictate() -> None:
        call.screen.notes(reply.notes)
        call.messages, call.reply = call.messages[:first], None
        for text in texts[len(kept) :]:
            _dictate(call, text)

    fault = call.attempt(dictate)
    del call.history[turns:]
    return not fault


def _hold(call: Call, text: str, fault: Refusal) -> None:
    call.screen.fault(fault)
    if _keys(fault) & _NOTHING_LOST:
        return
    in_other_words = call.takes_stories and "sentence.not_understood" in _keys(fault)
    if in_other_words and (obstacle := call.story.obstacle(call.messages)):
        call.screen.line("play.exact_only", "dim", words=obstacle.text)
    call.keep(_held(text), call.turn(text), instead_of=messages.reworded_by(call.messages, text))
    call.screen.line("play.held", "dim")


def _held(text: str) -> Said:
    return Said(text, "refused", None if is_mapping(text) else (text,))


def _keys(fault: Refusal) -> set[str]:
    """Those of its cause and its fix."""
    if not isinstance(fault, Invalid):
        return set()
    if fault.cause.key == "setup.unknown_card":  # Its fix takes a search, and decides nothing here.
        return {fault.cause.key}
    return {each.key for each in (fault.problem.cause, fault.problem.fix) if each}


def _is_for_the_table(call: Call, fault: Refusal, text: str) -> bool:
    if not isinstance(fault, Invalid) or _keys(fault) & _FOR_THE_TABLE:
        return True
    bare = signals.yes_or_no(text) is not None or signals.number(text) is not None
    return bare or is_written(call.dictation.table, text)
