"""Where the editions disagree, the narration says so, under either of them."""

import pytest
from playing import play

DISPUTES = {
    "any target": """
        players: {Ann: {hand: [Shock]}, Bob: {battlefield: [Nissa Revane]}}
        script: [{player: Ann, cast: Shock, targets: [Nissa Revane]}]
        """,
    "redirection": """
        players: {Ann: {hand: [Shock]}, Bob: {battlefield: [Nissa Revane]}}
        script: [{player: Ann, cast: Shock, targets: [Bob]}]
        """,
    "no legal target": """
        players: {Ann: {hand: [2 Shock]}, Bob: {battlefield: [Grizzly Bears]}}
        script: [{player: Ann, cast: Shock, targets: [Grizzly Bears], times: 2}]
        """,
    "assignment order": """
        players: {Ann: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Wild Mongrel, Sliver Queen]}}
        script:
          - {player: Ann, attack: [Grizzly Bears]}
          - {player: Bob, block: {Wild Mongrel: Grizzly Bears, Sliver Queen: Grizzly Bears}}
          - {player: Ann, assign: {Grizzly Bears: {Wild Mongrel: 1, Sliver Queen: 1}}}
          - go_to: end
        """,
    "uniqueness": """
        cards: {Young Nissa: {type: Legendary Planeswalker — Nissa, loyalty: 3}}
        players: {Ann: {battlefield: [Nissa Revane, Young Nissa]}, Bob: {}}
        script: [pass: Ann]
        """,
    "combat shortcut": """
        players: {Ann: {}, Bob: {}}
        script: [{player: Ann, propose: combat}]
        """,
    "suspend": """
        players: {Ann: {exile: [{card: Ancestral Vision, counters: {time: 1}}]}, Bob: {}}
        start: {step: upkeep}
        script: [resolve: all]
        """,
}


def told(rules, dispute):
    answer = play(
        f"        rules: {rules}\n        mana: assumed\n        choices: assume{DISPUTES[dispute]}"
    )
    return " ".join(
        [*(each["text"] for each in answer["events"]), *(each["reason"] for each in answer["rulings"])]
    )


@pytest.mark.parametrize("dispute", DISPUTES)
def test_each_edition_mentions_the_other(dispute):
    assert told("current", dispute).count("In 2014") == 1
    assert "Today" in told("2014", dispute)


def test_nothing_is_said_where_they_agree():
    answer = play("""
        mana: assumed
        players: {Ann: {hand: [Gigadrowse]}, Bob: {battlefield: [Nissa Revane]}}
        script: [{player: Ann, cast: Gigadrowse, targets: [Nissa Revane]}]
        """)
    assert answer["outcome"] == "clean"
    assert [each for each in answer["events"] if each["kind"] == "edition"] == []


def test_two_planeswalkers_of_a_type_both_stay_today():
    answer = play(DISPUTES["uniqueness"])
    assert answer["outcome"] == "clean"
    assert len(answer["state"]["players"]["Ann"]["battlefield"]) == 2
