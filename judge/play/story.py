"""The call as `judge ask` hears it. It catches up with the messages only when it is needed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.play.messages import Said, retold
from judge.record import Reply
from judge.talk.restating.endpoint import Endpoint
from judge.talk.table import Table

if TYPE_CHECKING:
    from judge.talk.conversation import Conversation


class Story:
    def __init__(self, language: str | None, model: Endpoint | None = None) -> None:
        """With no `language`, replies are in the call's."""
        self._language, self._model = language, model

    @cached_property
    def _conversation(self) -> Conversation:
        from judge.talk.conversation import Conversation

        return Conversation(language=self._language, model=self._model)

    def obstacle(self, messages: Sequence[Said]) -> Said | None:
        """The first line that the table took and that a story cannot."""
        if found := next((each for each in messages if each.retold is None), None):
            return found
        lost = {each.text for each in self._after(messages).heard if each.unclear}
        dictated = (each for each in messages if each.fate == "dictated")
        return next((each for each in dictated if lost.intersection(each.retold or ())), None)

    def reply(self, messages: Sequence[Said]) -> Reply:
        return self._after(messages).reply()

    def last_word(self, messages: Sequence[Said], with_notes: bool = True) -> Reply:
        """The reply to show, for which a model may be asked. That it was is always noted."""
        reply = self._after(messages).last_word()
        return reply if with_notes else replace(reply, notes=reply.notes[-1:] * (reply.heard_by == "model"))

    def texts(self, messages: Sequence[Said]) -> list[str]:
        """The messages as they stand, once those that mend others have done so."""
        return [each.text for each in self._after(messages).heard]

    def only_asks(self, messages: Sequence[Said]) -> bool:
        """Whether the last message tells nothing that the table would lack."""
        from judge.talk.frames import Chatter, Question

        heard = self._after(messages).heard
        return heard[-1].text == messages[-1].text and all(
            isinstance(each, Question | Chatter) for each in heard[-1].frames
        )

    def without_look_ups(self, messages: Sequence[Said]) -> tuple[Said, ...]:
        """Once the story goes on, a text that was looked up is no longer what is asked."""
        from judge.talk.frames import Question, is_asked

        heard = self._after(messages).heard
        if not heard or heard[-1].text != messages[-1].text or any(map(is_asked, heard[-1].frames)):
            return tuple(messages)
        looked_up = {
            each.text
            for each in heard
            if each.frames and all(isinstance(one, Question) and one.kind == "look_up" for one in each.frames)
        }
        return tuple(each for each in messages if each.text not in looked_up)

    def table(self, messages: Sequence[Said]) -> Table | None:
        return self._after(messages).table()

    def _after(self, messages: Sequence[Said]) -> Conversation:
        self._conversation.follow(retold(messages))
        return self._conversation
