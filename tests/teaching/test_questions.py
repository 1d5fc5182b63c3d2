"""The questions that a run supplies, and an author's own."""

from pathlib import Path

import pytest

from judge import lessons
from judge.render import handout, prose
from judge.render.catalogue import Catalogue

pytestmark = pytest.mark.usefixtures("classroom")

WORDS = Catalogue()


def asked(lesson):
    """Each question with its answer and reason."""
    words = Catalogue("en", lesson.record.game)
    return [
        (words.sentence(each.prompt), words.text(each.options[each.answer]), prose.reason(each, words))
        for each in lesson.questions
    ]


def answers(lesson):
    return [(prompt, answer) for prompt, answer, _ in asked(lesson)]


def test_a_scenario_needs_no_extra_writing(lesson):
    assert answers(lesson("duel.yaml")) == [
        ("Bob casts Lightning Bolt, targeting Ann. Is that legal?", "no"),
        ("Ann casts Shock, targeting Bob. Is that legal?", "yes"),
        ("What is on the stack now, from the top down?", "Lightning Bolt (Bob); Shock (Ann)"),
        ("Who has priority now?", "Ann"),
    ]


def test_the_reason_cites_the_rule(lesson):
    reasons = [reason for _, _, reason in asked(lesson("duel.yaml"))]
    assert "Bob needs priority" in reasons[0] and "117.1a" in reasons[0]
    assert reasons[1].startswith("Ann has priority") and reasons[1].endswith("Rule 117.3a.")
    assert reasons[3] == "The active player gets it after each resolution. Rule 117.3b."


def test_living_death(lesson):
    found = answers(lesson("living-death"))
    assert [answer for prompt, answer in found if "Scrabbling Claws (ability 1)" in prompt] == ["no"]
    assert found[-2:] == [
        ("Who has priority now?", "nobody"),
        ("If everyone passes now, what resolves next?", "Blood Artist's trigger (Caesar)"),
    ]


def test_a_long_moment_pauses_while_its_triggers_wait(lesson):
    tables = [moment.table for moment in lesson("living-death").moments]
    place = next(place for place, table in enumerate(tables) if len(table.stack) == 5)
    assert (tables[place - 1].stack, tables[place - 1].priority) == ((), None)
    assert tables[place].priority == "Alexander"


@pytest.mark.parametrize(
    ("name", "prompt", "answer"),
    [
        ("x-and-kicker", "Maya casts Earthquake (X = 3). Is that legal?", "yes"),
        ("x-and-kicker", "Maya casts Burst Lightning (kicked), targeting Theo. Is that legal?", "no"),
        (
            "splice",
            "Maya casts Shock (splicing Glacial Ray), targeting Theo and Phantom Warrior. Is that legal?",
            "no",
        ),
        ("baton", "Cleo plays Corruption, targeting Warrax. Is that legal?", "no"),
        ("illegal-plays", "Ann blocks: Sentry on Wolf (Alpha). Is that legal?", "no"),
    ],
)
def test_a_question_says_all_that_its_answer_turns_on(lesson, name, prompt, answer):
    assert (prompt, answer) in answers(lesson(name))


def test_a_claim_is_asked_about_before_the_table_shows_the_answer(lesson, extend):
    claim = "  - resolve: all\n  - {player: Ann, claim: {life: {Bob: 18}}}\n"
    made = lesson(extend("duel.yaml", claim))
    (question,) = (each for each in made.questions if each.kind == "claim")
    assert (len(question.table.stack), question.table.players[1].life) == (2, 20)
    assert WORDS.text(question.prompt).endswith("Ann says that Bob has 18 life. Is that right?")
    assert WORDS.text(question.options[question.answer]) == "yes"


@pytest.mark.parametrize("name", ["legend-rule", "combat-shortcut"])
def test_a_claim_that_turns_on_a_choice_or_names_the_step_is_not_asked_about(lesson, name):
    assert any(each.verdict == "rejected" for each in lesson(name).record.rulings)
    assert "claim" not in [each.kind for each in lesson(name).questions]


def test_a_call_about_an_earlier_error_makes_no_question(lesson):
    assert not [prompt for prompt, _ in answers(lesson("missed-trigger")) if "missed" in prompt]


@pytest.mark.parametrize("name", lessons.bundled())
def test_every_answer_agrees_with_the_table(lesson, name):
    made = lesson(name)
    words = Catalogue("en", made.record.game)
    assert made.questions and made.moments[-1].table == made.record.end
    prompts = [words.text(each.prompt) for each in made.questions]
    assert len(set(prompts)) == len(prompts)
    held = {card.name for each in made.record.start.players for zone in each.zones.values() for card in zone}
    named = held & {name for each in made.questions for name in handout.cards_in(each.prompt)}
    described = {card.name for card in handout.sheet(made, words).cards}
    assert all(name in described or "Basic" in made.cards[name].supertypes for name in named)
    for question in made.questions:
        options = [words.text(each) for each in question.options]
        right, table = options[question.answer], question.table
        stack = [f"{words.text(item.label)} ({item.controller})" for item in table.stack]
        assert len(set(options)) == len(options) > 1
        assert prose.reason(question, words) or question.kind == "own"
        if question.kind == "priority":
            assert right == (table.priority or "nobody")
            told = made.moments[question.moment].beats[: question.told]
            assert "priority" not in [getattr(beat, "kind", "") for beat in told]
        elif question.kind in ("stack", "next"):
            assert right == ("; ".join(stack) if question.kind == "stack" else stack[0])
        elif made.is_ruled_next(question):
            assert (right == "no") == made.moments[question.moment].beats[question.told].refused


def own(lesson):
    return [each for each in lesson.questions if each.kind == "own"]


def test_an_authors_questions_come_where_they_are_placed(lesson, extend):
    quiz = """quiz:
      - {ask: Last, answer: no}
      - {ask: {en: Middle, fr: Milieu}, options: [one, two, three], answer: c, why: Count., after: 3}
      - {ask: First, answer: yes, after: 0}
    """
    first, middle, last = own(lesson(extend("duel.yaml", quiz)))
    assert [len(each.table.stack) for each in (first, middle, last)] == [0, 2, 0]
    assert [each.table.players[1].life for each in (first, middle, last)] == [20, 20, 18]
    assert [WORDS.text(each.options[each.answer]) for each in (first, middle, last)] == ["yes", "three", "no"]
    assert (Catalogue("fr").text(middle.prompt), prose.reason(middle, WORDS)) == ("Milieu", "Count.")


def test_nothing_is_asked_beyond_the_point_where_the_judge_stops(lesson, extend):
    quiz = """quiz:
      - {ask: Reached, answer: yes, after: 1}
      - {ask: Beyond, answer: yes, after: 2}
      - {ask: End, answer: yes}
    """
    assert [each.prompt for each in own(lesson(extend("undecided.yaml", quiz)))] == ["Reached"]


@pytest.mark.parametrize("answer", ["three", "Trois", "c"])
def test_an_answer_may_be_the_options_own_text(lesson, extend, answer):
    quiz = f"quiz: {{ask: Q, options: ['3', '1', {{en: three, fr: trois}}], answer: {answer}}}"
    assert own(lesson(extend("duel.yaml", quiz)))[0].answer == 2


LIFE = "[{life: {Bob: 20}}, {life: {Bob: 18}}]"


@pytest.mark.parametrize(
    ("question", "truth"),
    [
        (f"options: ['20', '18'], answer: 18, check: {LIFE}", None),
        (f"options: ['20', '18'], answer: 20, check: {LIFE}, check_after: 4", None),
        (f"options: ['20', '18'], answer: 20, check: {LIFE}", "Bob has 18 life"),
        ("answer: no, check: {life: {Bob: 20}}", None),
        ("answer: no, check: {life: {Bob: 18}}", "Bob has 18 life"),
        ("answer: yes, check: {cards: {Choc: {zone: graveyard}}}", None),
        ("answer: no, check: {cards: {Shok: {zone: graveyard}}}", "there is no Shok"),
    ],
)
def test_the_engine_checks_an_authors_answer(judge, extend, question, truth):
    result = judge("quiz", extend("duel.yaml", f"quiz: {{ask: Q, after: 2, {question}}}"))
    assert result.exit_code == (2 if truth else 0), result.stderr
    assert not truth or ("duel.yaml:10:" in result.stderr and truth in result.stderr)


@pytest.mark.parametrize(("kinds", "found"), [("none", []), ("[stack, priority]", ["stack", "priority"])])
def test_an_author_picks_the_judges_questions(lesson, extend, kinds, found):
    made = lesson(extend("duel.yaml", f"auto_questions: {kinds}"))
    assert list(dict.fromkeys(sorted(each.kind for each in made.questions))) == sorted(found)


def test_claims_are_not_all_wrong(lesson):
    made = map(lesson, lessons.course()["combat"])
    claims = [question.answer for each in made for question in each.questions if question.kind == "claim"]
    assert 0.25 < sum(claims) / len(claims) < 0.75


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("{ask: Q}", "`answer`"),
        ("{answer: yes}", "`ask`"),
        ("{ask: Q, options: [a], answer: A}", "a list of 2 to 9"),
        ("{ask: Q, options: [a, b], answer: C}", "the letter of the right option"),
        ("{ask: Q, answer: yes, after: 9}", "only 4 steps"),
        ("{ask: Q, answer: yes, check_after: 1}", "`check`"),
        ("{ask: Q, answer: yes, check: [{turn: 1}]}", "one entry for each of the 2 options"),
    ],
)
def test_a_faulty_question_is_refused_with_its_line(judge, extend, question, cause):
    result = judge("quiz", extend("duel.yaml", f"quiz:\n  - {question}\n"))
    assert result.exit_code == 2
    assert "duel.yaml:11:" in result.stderr and cause in result.stderr


def test_an_action_is_not_asked_about_once_a_ruling_has_said_when_it_is_legal(lesson):
    Path("early.yaml").write_text(
        "mana: assumed\nplayers: {Ann: {hand: [Grizzly Bears]}, Bob: {}}\nstart: upkeep\nscript:\n"
        "  - {player: Ann, cast: Grizzly Bears, ruling: illegal}\n"
        "  - {player: Ann, cast: Grizzly Bears, at: main}\n"
    )
    assert [each.answer for each in lesson("early.yaml").questions if each.kind == "legal"] == [1]
