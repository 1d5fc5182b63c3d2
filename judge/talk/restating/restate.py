"""Asks a model to restate a call that the grammar found unclear, twice at most."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from judge.games.magic.cards.catalog import Catalog
from judge.kernel.errors import Invalid
from judge.record import Message, Reply, say
from judge.talk.clauses import TooMuchWork
from judge.talk.frames import Outcome
from judge.talk.looking_up import look_up
from judge.talk.phrases import CardWord, Mention
from judge.talk.replying import quoted
from judge.talk.restating import client, form, prompt, vetting
from judge.talk.restating.endpoint import Endpoint
from judge.talk.restating.faults import NoHelp, Refused
from judge.talk.restating.ledger import unfit
from judge.talk.restating.named import Naming
from judge.talk.restating.ruling import Ruler
from judge.talk.restating.scripting import invalid
from judge.talk.restating.stand_ins import keywords


def restate(messages: Sequence[str], unclear: Reply, endpoint: Endpoint, catalog: Catalog) -> Reply:
    """The engine's reply to the restatement, or else `unclear` with the cause."""
    blank = Reply(outcome="answered", language=unclear.language, seats=unclear.seats)
    try:
        naming = Naming(messages, catalog, unclear.language)
        chat = prompt.opening(messages, naming)
        said = client.complete(endpoint, chat, form.schema())
        try:
            reply = _ruled(said, naming, blank)
        except Refused as refusal:
            chat = prompt.second_try(chat, said[: form.LONGEST_REPLY], refusal.advice)
            reply = _ruled(client.complete(endpoint, chat, form.schema()), naming, blank)
    except Refused as refusal:
        if refusal.reply is None:
            return _without(unclear, say("restated.refused", cause=refusal.cause))
        reply = refusal.reply
    except NoHelp as fault:
        return _without(unclear, fault.cause)
    except (TooMuchWork, Invalid):
        return _without(unclear, say("restated.no_names"))
    return replace(reply, heard_by="model", notes=(say("restated.by_a_model", model=quoted(endpoint.model)),))


def _without(unclear: Reply, cause: Message) -> Reply:
    return replace(unclear, text=(*unclear.text, cause))


def _ruled(said: str, naming: Naming, blank: Reply) -> Reply:
    restatement = form.read(said)
    scenario, question = restatement.scenario, restatement.question
    if cannot := restatement.cannot:
        if naming.quotes(cannot.words):
            raise NoHelp(f"restated.{cannot.why}_words", words=quoted(cannot.words))
        raise NoHelp(f"restated.{cannot.why}")
    if question and question.kind in form.LOOK_UPS:
        return _looked_up(restatement, question, naming, blank.language)
    if not scenario or not question:
        raise Refused("restated.unusable", "The reply needs `scenario` and `question`, or else `cannot`.")
    try:
        taken = vetting.vet(restatement, scenario, naming)
        reply = Ruler(question, naming.catalog, blank).reply(scenario)
    except Invalid as fault:
        raise invalid(fault) from None
    except RecursionError:
        raise Refused("restated.unusable", "The scenario is nested too deep.") from None
    return replace(reply, assumptions=(*taken, *reply.assumptions))


def _looked_up(
    restatement: form.Restatement, question: form.Question, naming: Naming, language: str
) -> Reply:
    taken = vetting.vet_cards(restatement, question.of, naming)
    if question.kind != "card_text" and not naming.quotes(question.what) and not _is_a_term(question.what):
        raise unfit("`what` is a keyword in English, or a format or a rule's number from the call.")
    if question.kind == "rule":
        about = Outcome(measure="rule", detail=question.what.lower())
    elif len(question.of) == 1 and (name := naming.card(question.of[0])):
        card = Mention(kind="card", card=CardWord((name,), name))
        measure = "card" if question.kind == "card_text" else "legality"
        value = "illegal" if question.negate else "legal"
        about = Outcome(measure=measure, subject=card, detail=question.what.lower(), value=value)
    else:
        raise unfit("A look-up is about one real card.")
    return replace(look_up(about, naming.catalog, language), assumptions=tuple(taken))


def _is_a_term(words: str) -> bool:
    return words.lower() in (*keywords(), "commander")
