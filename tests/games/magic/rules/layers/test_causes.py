"""A refusal that is due to another permanent names it."""

import pytest
from playing import play

SHOCK = "{player: Ann, cast: Shock, targets: [Ox]}"
ATTACK = "{player: Ann, attack: [Elk]}"
BLOCK = f"{ATTACK}, {{player: Bob, block: {{Ox: Elk}}}}"


@pytest.mark.parametrize(
    ("text", "script", "reason"),
    [
        ("Creatures you control have hexproof.", SHOCK, "Idol gives Ox that ability"),
        ("All creatures have shroud.", SHOCK, "Idol gives Ox that ability"),
        ("All creatures have protection from red.", SHOCK, "Idol gives Ox that ability"),
        ("All creatures have defender.", ATTACK, "Idol gives Elk that ability"),
        ("All creatures have menace.", BLOCK, "Idol gives Elk that ability"),
        ("Creatures your opponents control have flying.", BLOCK, "Idol gives Elk that ability"),
        ("Spells cost {1} more to cast.", SHOCK, "Idol makes it cost {1} more"),
        ("All lands are Islands.", SHOCK, "Idol gives Mountain the land type Island"),
        ("Activated abilities of lands can't be activated.", SHOCK, "Idol"),
        ("Creatures lose all abilities.", "{player: Ann, activate: Elk}", "Idol has taken an ability"),
    ],
)
def test_the_cause_is_named(text, script, reason):
    answer = play(f"""
        cards:
          Idol: {{type: Enchantment, text: "{text}"}}
          Elk: {{power: 1, toughness: 1, text: "{{0}}: You gain 1 life."}}
          Ox: {{power: 1, toughness: 1}}
        players: {{Ann: {{battlefield: [Elk, Mountain], hand: [Shock]}}, Bob: {{battlefield: [Idol, Ox]}}}}
        script: [{script}]
        """)
    assert answer["rulings"][-1]["verdict"] == "illegal"
    assert reason in answer["rulings"][-1]["reason"]
