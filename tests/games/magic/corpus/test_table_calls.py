"""Well-known disputes, each typed from an empty table. They need the real cards."""

import pytest
from calling import Call

MOST_LINES = 8
pytestmark = pytest.mark.usefixtures("store")


def settled(lines):
    assert len(lines.strip().splitlines()) <= MOST_LINES
    call = Call(lines)
    assert " ! " not in call.said
    call.replayed()
    return call


def cards(call, player, zone):
    return {
        card.name: card for each in call.table.players if each.name == player for card in each.zones[zone]
    }


def test_a_new_planeswalker_goes_up_before_it_can_be_burnt():
    call = settled("""
        Mia casts Liliana of the Veil
        it resolves
        Tom casts Lightning Bolt on Liliana
        Mia activates Liliana +1
        Tom responds with the Bolt on Liliana
        the stack resolves
    """)
    assert call.verdicts == ["legal", "illegal", "legal", "legal"]
    assert "as soon as priority is passed to Tom" in call.said
    assert cards(call, "Mia", "battlefield")["Liliana of the Veil"].counters == {"loyalty": 1}


def test_nobody_gets_in_between_a_spell_and_its_cost():
    call = settled("""
        Mia casts Demon of Catastrophes, sacrificing Tattered Mummy
        Before that, Tom casts Murder on the Mummy
    """)
    assert call.verdicts == ["legal", "illegal"]
    assert "Tattered Mummy" in cards(call, "Mia", "graveyard")


def test_split_second_stops_a_spell_and_not_a_mana_ability():
    call = settled("""
        Mia casts Take Possession on Tom's Grizzly Bears
        Tom responds with Unsummon on the Bears
        Tom activates Phyrexian Tower, sacrificing the Bears
        the stack resolves
    """)
    assert call.verdicts == ["legal", "illegal", "legal"]
    assert "Take Possession" in cards(call, "Mia", "graveyard")


def test_the_burn_spell_makes_tarmogoyf_big_enough_to_live():
    call = settled("""
        Tom has Tarmogoyf
        Tom has Divination and Mountain in his graveyard
        Mia casts Lightning Bolt on Tarmogoyf
        it resolves
        Mia says Tarmogoyf is dead
    """)
    assert call.verdicts == ["legal", "rejected"]
    assert "3 damage and toughness 4" in call.said


def test_a_spell_can_be_cast_with_half_the_stack_resolved():
    call = settled("""
        Mia casts Fireball on Tom with X=3
        Tom has Mana Leak in his graveyard
        Tom responds with Snapcaster Mage
        it resolves
        it resolves
        Tom flashes back Mana Leak on Fireball
        the stack resolves
        no
    """)
    assert call.verdicts == ["legal"] * 3
    assert call.life()["Tom"] == 20


def test_deathtouch_makes_one_damage_enough_to_trample_over_protection():
    call = settled("""
        Mia attacks with a green 5/5 with trample and deathtouch
        Tom blocks with a 2/2 with protection from green
        damage is dealt
        1 to the 2/2 and 4 to Tom
        Tom claims he is at 17
    """)
    assert call.verdicts == ["legal", "legal", "legal", "rejected"]
    assert call.life()["Tom"] == 16


def test_a_lifelink_blocker_saves_its_player():
    call = settled("""
        Tom est à 3 PV
        Mia attaque avec deux 3/3
        Tom en bloque un avec une 2/2 lien de vie
        Mia dit qu'elle gagne
    """)
    assert call.verdicts == ["legal", "legal", "rejected"]
    assert call.life()["Tom"] == 2


def test_protection_takes_off_its_own_players_aura():
    call = settled("""
        Tom has Boros Reckoner with Gift of Immortality
        Mia casts Glare of Heresy on the Reckoner
        Tom responds with Gods Willing on it, choosing white
        Tom says the Gift stays
    """)
    assert call.verdicts == ["legal", "legal", "rejected"]
    assert list(cards(call, "Tom", "battlefield")) == ["Boros Reckoner"]


@pytest.mark.parametrize(
    ("lines", "part"),
    [
        ("I attack with Savannah Lions and he blocks with his 3/3", "Savannah Lions has 3 damage"),
        ("Tom has Llanowar Elves\nMia casts Shock on Elf", "Llanowar Elves has 2 damage"),
        ("Tom has Sheoldred, the Apocalypse\nMia casts Murder on Sheoldred", "Apocalypse is destroyed"),
        ('Tom has "Sheoldred, the Apocalypse"\nMia casts Murder on Sheoldred', "targeting Sheoldred, the"),
    ],
)
def test_words_are_taken_for_what_is_on_the_table(lines, part):
    assert part in Call(lines).said


def test_a_late_melira_takes_infect_away():
    call = settled("""
        Mia animates Inkmoth Nexus and attacks with it
        Tom casts CoCo
        Tom puts Melira, Sylvok Outcast onto the battlefield
        Mia says Tom gets a poison counter
    """)
    assert call.verdicts == ["legal"] * 3 + ["rejected"]
    assert call.life()["Tom"] == 19
