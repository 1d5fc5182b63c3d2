"""How answers meet Magic's own questions: casting, searches, options, enters triggers and mana."""

import pytest
from playing import clean, play

CARDS = """
cards:
  Ox: {power: 3, toughness: 3}
  Elk: {power: 2, toughness: 2}
  Ghost: {power: 1, toughness: 1, keywords: [hexproof]}
  Nap: {type: Instant, text: You gain 1 life.}
  Jab:
    type: Instant
    keywords: ["kicker {1}"]
    text: You gain 1 life. If this spell was kicked, you gain 5 life.
  Peek: {type: Instant, text: Scry 2.}
  Grove: {type: Land — Forest Plains}
  Trek:
    type: Sorcery
    text: >-
      Search your library for a Forest card and a Plains card, put them onto the battlefield, then shuffle.
  Voyage:
    type: Instant
    text: Target creature's owner puts it on their choice of the top or bottom of their library.
  Boon: {type: Instant, text: "Choose one —\\n• Draw a card.\\n• You gain 3 life.\\n• Create a Food token."}
  Wolf: {power: 1, toughness: 1, text: "When Wolf enters, destroy target creature an opponent controls."}
  Monk:
    power: 1
    toughness: 1
    text: "When Monk enters, choose one —\\n• You gain 4 life.\\n• Destroy target creature."
  Echo:
    type: Artifact
    text: >-
      If a creature entering causes a triggered ability of a permanent you control to trigger, that ability
      triggers an additional time.
  Lamp: {type: Artifact, text: 'Lands you control have "{T}: Add one mana of any color."'}
  Tower: {type: Land, text: "{T}: Add {C}."}
  Omen: {cost: "{B}", type: Instant, text: You gain 1 life.}
  Sprout: {cost: "{G}", type: Instant, text: You gain 1 life.}
  Hydra:
    power: 1
    toughness: 1
    text: If damage would be dealt to Hydra, put that many +1/+1 counters on it instead.
"""


def table(ann, *script, bob="{battlefield: [Ox, Elk, Ghost], library: [2 Island]}", top="mana: assumed"):
    steps = "".join(f"\n  - {{{step}}}" for step in script)
    return f"{CARDS}{top}\nplayers:\n  Ann: {ann}\n  Bob: {bob}\nscript:{steps}"


def ends(facts):
    return "resolve: all", f"expect: {facts}"


@pytest.mark.parametrize("between", [(), ("resolve: all",)])
def test_a_yes_left_over_from_an_earlier_action_does_not_kick_a_spell(between):
    script = ("player: Ann, cast: Nap", "player: Ann, choose: yes", *between, "player: Ann, cast: Jab")
    answer = play(table("{hand: [Nap, Jab]}", *script))
    assert (answer["state"]["players"]["Ann"]["life"], len(answer["warnings"])) == (22, 1)


def test_a_no_left_over_does_not_hide_the_spells_own_yes():
    script = ("cast: Nap", "choose: no", "cast: Jab", "choose: yes")
    answer = play(table("{hand: [Nap, Jab]}", *(f"player: Ann, {each}" for each in script)))
    assert answer["state"]["players"]["Ann"]["life"] == 27


@pytest.mark.parametrize(
    "answers",
    [
        ["[Forest, Plains]"],
        ["[Plains, Forest]"],
        ["[Grove, Forest]"],
        ["[Plains, Grove]"],
        ["Plains", "Forest"],
    ],
)
def test_a_search_in_parts_takes_its_cards_in_any_order(answers):
    found = ", ".join(answers).strip("[]")
    script = ("player: Ann, cast: Trek", *(f"player: Ann, choose: {each}, for: Trek" for each in answers))
    ann = "{hand: [Trek], library: [Forest, Plains, Grove]}"
    clean(table(ann, *script, *ends(f"{{zones: {{Ann: {{battlefield: [{found}]}}}}}}")))


def test_two_cards_for_one_part_are_illegal():
    script = ("player: Ann, cast: Trek", "player: Ann, choose: [Forest, Forest], for: Trek")
    answer = play(table("{hand: [Trek], library: [2 Forest, Plains]}", *script))
    assert [each["verdict"] for each in answer["rulings"]] == ["legal", "illegal"]


@pytest.mark.parametrize(("said", "place"), [("top", 0), ("bottom", 2), ("on the bottom", 2), ("2", 2)])
def test_an_option_is_answered_in_the_cards_word(said, place):
    script = ("player: Ann, cast: Voyage, targets: Ox", f"player: Bob, choose: {said}")
    assert play(table("{hand: [Voyage]}", *script))["state"]["players"]["Bob"]["library"].index("Ox") == place


@pytest.mark.parametrize(
    ("said", "facts"),
    [
        ("draw", "{zones: {Ann: {hand: 1}}}"),
        ("life", "{life: {Ann: 23}}"),
        ("mode 2", "{life: {Ann: 23}}"),
        ("Food", "{zones: {Ann: {battlefield: 1}}}"),
    ],
)
def test_so_is_a_mode(said, facts):
    clean(table("{hand: [Boon]}", "player: Ann, cast: Boon", f"player: Ann, choose: {said}", *ends(facts)))


@pytest.mark.parametrize(
    ("ann", "cast", "facts"),
    [
        ("", "Wolf, targets: Elk", "{zones: {Bob: {graveyard: [Elk]}}}"),
        ("Echo", "Wolf, targets: [Elk, Ox]", "{zones: {Bob: {battlefield: [Ghost]}}}"),
        ("", "Monk, modes: 1", "{life: {Ann: 24}}"),
        ("", "Monk, modes: 2, targets: Ox", "{zones: {Bob: {graveyard: [Ox]}}}"),
        ("", "Monk, targets: Ox", "{zones: {Bob: {graveyard: [Ox]}}}"),
    ],
)
def test_what_is_named_with_a_creature_answers_its_enters_trigger(ann, cast, facts):
    clean(table(f"{{hand: [Wolf, Monk], battlefield: [{ann}]}}", f"player: Ann, cast: {cast}", *ends(facts)))


def test_an_early_target_that_is_not_legal_leaves_the_question_open():
    answer = play(table("{hand: [Wolf]}", "player: Ann, cast: Wolf, targets: Ghost"))
    assert answer["outcome"] == "undecided"
    assert "hexproof" in answer["warnings"][0]


def test_a_creature_without_such_a_trigger_takes_no_target():
    clean(table("{hand: [Elk]}", "player: Ann, cast: Elk, targets: Ox, ruling: illegal"))


@pytest.mark.parametrize(
    ("land", "answers", "spell"),
    [
        ("Tower", ["black"], "Omen"),
        ("Tower", ["black", "black"], "Omen"),
        ("Tower", ["2", "black"], "Omen"),
        ("Forest", ["green"], "Sprout"),
    ],
)
def test_one_colour_names_a_mana_ability_and_its_mana(land, answers, spell):
    script = (f"activate: {land}", *(f"choose: {each}" for each in answers), f"cast: {spell}, ruling: legal")
    ann = f"{{battlefield: [Lamp, {land}], hand: [{spell}]}}"
    assert not clean(table(ann, *(f"player: Ann, {each}" for each in script), top=""))["assumptions"]


@pytest.mark.parametrize(
    ("said", "counters"), [("shield counter", "{shield: 0}"), ("Hydra", "{shield: 1, +1/+1: 2}")]
)
def test_a_counters_replacement_effect_goes_by_the_counters_name(said, counters):
    script = ("player: Ann, cast: Shock, targets: Hydra", f"player: Bob, choose: {said}")
    bob = "{battlefield: [{card: Hydra, counters: {shield: 1}}]}"
    clean(
        table("{hand: [Shock]}", *script, *ends(f"{{cards: {{Hydra: {{counters: {counters}}}}}}}"), bob=bob)
    )


def test_a_scry_takes_a_word_for_each_card():
    script = ("player: Ann, cast: Peek", "player: Ann, choose: [bottom, top]")
    answer = play(table("{hand: [Peek], library: [Ox, Elk, Nap]}", *script))
    assert answer["state"]["players"]["Ann"]["library"] == ["Elk", "Nap", "Ox"]
