"""What comes with a refusal: when the action would have been legal, and what made the claim false."""

from playing import play
from typer.testing import CliRunner

from judge.cli import app
from judge.referee import moments

TABLE = """
mana: assumed
cards:
  Ponder On: {type: Sorcery, text: Draw a card.}
  Hidden Elk: {power: 2, toughness: 3, keywords: [shroud]}
players:
  Ann: {hand: [Ponder On, Shock], battlefield: [{card: Grizzly Bears, summoning_sick: true}]}
  Bob: {hand: [Shock], battlefield: [Hidden Elk, 2/4]}
script:
"""


def script(*steps):
    return TABLE + "".join(f"  - {step}\n" for step in steps)


def last_ruling(*steps):
    return play(script(*steps))["rulings"][-1]


def place(opening):
    return opening and (opening["turn"], opening["step"], opening["stack"])


def test_a_sorcery_fits_before_and_after_the_spell_that_is_in_its_way():
    ruling = last_ruling("Ann casts Shock on Bob", "Ann casts Ponder On")
    assert place(ruling["earlier"]) == place(ruling["later"]) == (1, "precombat_main", [])


def test_a_sorcery_in_combat_fits_in_either_main_phase():
    ruling = last_ruling("At beginning of combat, Ann casts Ponder On")
    assert place(ruling["earlier"]) == (1, "precombat_main", [])
    assert place(ruling["later"]) == (1, "postcombat_main", [])


def test_a_player_without_priority_has_only_to_wait_for_it():
    ruling = last_ruling("Bob casts Shock on Ann")
    assert ruling["earlier"] is None
    assert "as soon as priority is passed to Bob" in ruling["later"]["text"]


def test_a_new_creature_can_attack_in_its_controllers_next_turn():
    ruling = last_ruling("Ann attacks with Grizzly Bears")
    assert place(ruling["later"]) == (3, "declare_attackers", [])


def test_what_is_never_legal_has_no_moment_and_the_search_leaves_no_trace(monkeypatch):
    steps = ("Ann casts Ponder On", "it resolves", "Ann casts Shock on Hidden Elk", "Ann casts Shock on Bob")
    searched = play(script(*steps))
    assert [searched["rulings"][1][key] for key in ("verdict", "earlier", "later")] == ["illegal", None, None]
    monkeypatch.setattr(moments, "MOST_SEARCHES", 0)
    assert play(script(*steps)) == searched


def test_a_rejected_claim_comes_with_what_happened():
    steps = ("Ann casts Shock on the 2/4", "it resolves", "Ann casts Ponder On", "it resolves")
    ruling = last_ruling(*steps, "Ann claims the 2/4 is dead")
    assert "2 damage and toughness 4" in ruling["reason"]
    assert [event["kind"] for event in ruling["evidence"]] == ["cast", "damage"]


def test_a_claim_that_is_only_early_is_told_so():
    early = last_ruling("Ann casts Shock on Bob", "Ann claims Bob is at 18")
    wrong = last_ruling("Ann casts Shock on Bob", "Ann claims Bob is at 17")
    assert "once the stack has resolved" in early["reason"]
    assert "once the stack has resolved" not in wrong["reason"]


def test_brief_prints_the_rulings_alone():
    text = script("Bob casts Shock on Ann", "Ann casts Shock on Bob")
    result = CliRunner().invoke(app, ["run", "--brief", "-"], input=text)
    assert result.exit_code == 1
    assert "✗ ILLEGAL · line 10" in result.output
    assert "✓ LEGAL · line 11" in result.output
    assert "Stack" not in result.output


def test_a_wrong_kind_of_target_rules_out_every_moment_only_for_that_ability():
    answer = play("""
        mana: assumed
        players:
          Ann: {battlefield: [Scrabbling Claws], hand: [Shock]}
          Bob: {}
        script:
          - {player: Ann, cast: Shock, targets: [Bob]}
          - {player: Ann, activate: Scrabbling Claws, ability: 1, targets: [Shock]}
          - {player: Ann, activate: Scrabbling Claws, targets: [Shock]}
        """)
    first, either = answer["rulings"][1:]
    assert (first["verdict"], first["later"]) == ("illegal", None)
    assert (either["verdict"], either["later"]["stack"]) == ("illegal", [])
