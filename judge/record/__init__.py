"""Events, snapshots and rulings: plain data, and all that a renderer may see."""

from judge.record.advice import Advice
from judge.record.explanation import Explanation, LayerEffect
from judge.record.message import CardName, Message, Prose, Translated, Value, say
from judge.record.occurrence import Occurrence, Party
from judge.record.record import EXIT_CODES, Event, Opening, Outcome, Problem, Record, Ruling, Verdict
from judge.record.reply import REPLY_EXIT_CODES, Excerpt, Reply
from judge.record.stack import StackShot
from judge.record.table import CardView, PlayerView, StackView, Table

__all__ = [
    "EXIT_CODES", "REPLY_EXIT_CODES", "Advice", "CardName", "CardView", "Event", "Excerpt", "Explanation",
    "LayerEffect", "Message", "Occurrence", "Opening", "Outcome", "Party", "PlayerView", "Problem", "Prose",
    "Record", "Reply", "Ruling", "StackShot", "StackView", "Table", "Translated", "Value", "Verdict",
    "say",
]  # fmt: skip
