"""The loader, with the reader of sentences that the product gives it."""

from functools import partial

from judge import scenario
from judge.batch import sentence_reader

load_file = partial(scenario.load_file, sentences=sentence_reader)
load_text = partial(scenario.load_text, sentences=sentence_reader)
