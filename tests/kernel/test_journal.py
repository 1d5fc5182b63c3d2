from hypothesis import given
from hypothesis import strategies as st

from judge.kernel.journal import Journal, Tracked
from judge.record import Event, say

ASSIGNMENTS = st.lists(st.tuples(st.sampled_from(["life", "seen", "fresh"]), st.integers()))


class Counter(Tracked):
    bookkeeping = frozenset({"seen"})
    life = 20
    seen = 0


def assign(thing, assignments):
    for name, value in assignments:
        setattr(thing, name, value)
        thing.journal.events.append(Event(kind=name, turn=value, step="main", message=say("word.yes")))
    return state(thing)


def state(thing):
    return dict(vars(thing)), list(thing.journal.events)


@given(ASSIGNMENTS, ASSIGNMENTS)
def test_rewind_and_redo_are_exact_inverses(early, late):
    journal = Journal()
    thing = Counter(journal)
    first, before, mark = state(thing), assign(thing, early), journal.mark()
    after = assign(thing, late)
    undone = journal.rewind(mark)
    assert state(thing) == before
    journal.redo(undone)
    assert state(thing) == after
    journal.rewind(Journal().mark())
    assert state(thing) == first


def test_a_version_is_never_reused_for_another_position():
    journal = Journal()
    thing, mark, versions = Counter(journal), journal.mark(), [journal.version]
    thing.life = 19
    versions.append(journal.version)
    undone = journal.rewind(mark)
    versions.append(journal.version)
    journal.redo(undone)
    assert len({*versions, journal.version}) == 4


def test_bookkeeping_leaves_the_version_alone():
    journal = Journal()
    Counter(journal).seen = 1
    assert journal.version == 0
