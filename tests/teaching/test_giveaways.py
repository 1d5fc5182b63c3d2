"""Nothing that is printed before a question, or beside it on paper, gives its answer."""

from pathlib import Path

import pytest

from judge import lessons
from judge.record import Ruling
from judge.render import handout
from judge.render.catalogue import Catalogue
from judge.render.story import Line

pytestmark = pytest.mark.usefixtures("classroom")


def quiz(judge, name):
    return " ".join(judge("quiz", name, input="A\n" * 9).stdout.split())


def paper(judge, *names):
    page = judge("export", *names, "-o", "-", "--format", "worksheet").stdout
    return " ".join(page.split()).split('<section id="key">')


@pytest.mark.parametrize(
    ("name", "line", "question"),
    [
        ("panic", "Because of Panic, Sliver Queen cannot block until", "Theo blocks: Sliver Queen"),
        ("shroud-and-hexproof", "Lightning Greaves gives Fern Stalker", "Maya casts Healing Salve"),
        ("two-control-effects", "is controlled by Maya until", "Does Maya still control"),
        ("two-control-effects", "is newer", "Does Maya still control"),
        ("masten-own-turn", "trigger to the chain", "what resolves next?"),
        ("blood-moon-and-urborg", "Blood Moon takes an ability", "Is that legal?"),
        ("gaining-and-losing-abilities", "Jump is newer", "Theo blocks: Wild Mongrel"),
        ("living-death", "Triggers go on the stack in turn order", "what resolves next?"),
        ("megrim", "Another cleanup step will follow", "What comes next?"),
        ("burning-planeswalkers", "Other edition", "Is that right?"),
        ("x-and-kicker", "Earthquake (X = 4)", "(X = 3). Is that legal?"),
    ],
)
def test_a_line_that_tells_the_answer_comes_after_the_question(judge, name, line, question):
    text = quiz(judge, name)
    assert text.index(line) > text.index(question)


@pytest.mark.parametrize("name", lessons.bundled())
def test_a_quiz_makes_no_point_twice_and_asks_nothing_that_it_has_told(lesson, name):
    made = lesson(name)
    deeds = [each.deed for each in made.questions if each.deed]
    rules = [each.rules[0] for each in made.questions if each.is_a_refusal and each.rules]
    assert len(set(deeds)) == len(deeds) and len(set(rules)) == len(rules)
    asked = [made.moments[each.moment].beats[each.told] for each in made.questions if each.is_a_refusal]
    for question in made.questions:
        told = [beat for beat in made.between(None, question) if not made.gives_away(beat)]
        assert all(beat in asked for beat in told if isinstance(beat, Ruling) and beat.refused)
        if question.hides_priority and question.table.priority:
            assert question.rules not in [beat.rules for beat in told if isinstance(beat, Line)]


def test_a_refusal_that_the_line_above_settles_is_asked_as_who_has_priority(lesson):
    Path("late.yaml").write_text(
        "title: Too eager\nmana: assumed\nplayers: {Ann: {hand: [Grizzly Bears]}, Bob: {hand: [Shock]}}\n"
        "script:\n  - {player: Ann, cast: Grizzly Bears}\n  - resolve: top\n  - expect: {priority: Ann}\n"
        "  - {player: Bob, cast: Shock, targets: [Ann], ruling: illegal}\npasses: explicit\n"
    )
    questions = lesson("late.yaml").questions
    assert "priority" in [each.kind for each in questions]
    assert not any(each.is_a_refusal for each in questions)


def test_a_lesson_with_a_point_gets_no_routine_question(lesson, extend):
    assert {each.kind for each in lesson(extend("duel.yaml", "title: Waiting\n")).questions} == {"legal"}


def test_legal_is_the_answer_about_as_often_as_illegal(lesson):
    course = list(map(lesson, lessons.bundled()))
    for made in (course, handout.for_one_sheet(course)):
        answers = [
            question.answer for each in made for question in each.questions if question.kind == "legal"
        ]
        assert 0.35 < sum(answers) / len(answers) < 0.65
        assert all(each.questions for each in made)


def test_a_worksheet_does_not_go_on_to_show_an_answer(judge):
    questions, _ = paper(judge, "hybrid-and-phyrexian")
    assert "Bog Gardener resolves" in questions and "Maya casts Bog Gardener. Is that legal?" not in questions


def test_the_other_games_state_their_rules_in_plain_words(judge):
    questions, _ = paper(judge, "illegal-plays", "fireball")
    assert "Summoning sickness is as in Magic" in questions and "Auras do in Magic" in questions
    assert "cannot attack on the turn it arrived" not in questions and "whoever played it" not in questions
    assert "free_summon" not in questions and "the stack is empty" not in questions


def test_passes_that_must_be_said_are_all_told(lesson):
    made = lesson("baton")
    told = [
        Catalogue("en", "wow").text(beat.message) for beat in handout.story(made, None, made.questions[-1])
    ]
    cleo = next(place for place, text in enumerate(told) if text.startswith("Cleo plays"))
    assert told[cleo - 1].startswith("Bob passes")


def test_the_key_names_the_trap(judge):
    _, key = paper(judge, "nafs-asp")
    assert "would have been legal earlier" in key and "before that step begins" in key


def test_a_draw_on_turn_one_is_accounted_for(judge):
    assert "already under way" in paper(judge, "silence")[0]


def test_what_happened_is_never_held_back(judge):
    story = quiz(judge, "regeneration").split("combat damage step Wild Mongrel deals")[1]
    assert story.index("regenerates instead") < story.index("Maya casts Shock")


def test_a_held_line_is_told_as_soon_as_its_question_is_answered(judge):
    text = quiz(judge, "panic")
    assert text.index("Question 1") < text.index("Because of Panic, Sliver") < text.index("Question 2")
    assert "Held back until now, from just after “Panic resolves" in text


def test_a_player_who_is_refused_for_a_card_is_shown_with_priority(lesson):
    shock = lesson("protection").questions[0]
    assert shock.table.priority == "Theo"
    assert Catalogue("en", "magic").text(shock.prompt).startswith("Maya has passed. Theo casts Shock")


def test_a_player_who_is_refused_for_lack_of_priority_is_shown_without_it(lesson):
    assert lesson("beguiler").questions[0].table.priority == "Alexander"


def test_two_legal_actions_of_one_manner_are_not_both_asked_about(judge):
    text = quiz(judge, "protection")
    assert ("Earthquake (X = 2). Is that legal?" in text) != ("Damnation. Is that legal?" in text)


def test_a_paper_leaves_no_doubt_about_the_moment_or_the_hands(judge):
    questions, _ = paper(judge, "double-strike", "masten-opposing-turn")
    assert "damage is dealt, and the stack is empty" in questions and "no cards in hand" in questions
    assert "Turn order: Bob, Ann" in questions


def test_an_empty_library_is_stated(judge):
    assert "no cards left to draw" in quiz(judge, "replaced-draw")
