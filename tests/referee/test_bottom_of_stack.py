"""A game may put a new item at the bottom of the stack."""

from playing import play


def test_a_response_that_goes_underneath_is_still_its_players_latest_action():
    answer = play("""
        game: calamyths
        response_order: first_first
        cards:
          Spark: {type: preste, cost: 0, damage: 1}
          Flare: {type: preste, cost: 0, damage: 1}
        players: {Ann: {hand: [Spark]}, Bob: {hand: [Flare, Spark]}}
        script:
          - {player: Ann, play: Spark, targets: Bob}
          - {player: Bob, play: Flare, targets: Ann}
          - {player: Bob, play: Spark, targets: Ann}
    """)
    assert "Bob acts again before Flare resolves." in answer["assumptions"]
