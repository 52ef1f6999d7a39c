"""Wordings of bonuses, penalties, bans and auras, each beside one that must mean the same."""

import pytest

from tests.cards.language.lines import ability, reading, said, spell

SPELLS = {
    "Target enemy deals 1 less DMG for 2 turns": [
        "Reduce the damage target enemy deals by 1 for 2 turns",
        "DMG dealt by target enemy is reduced by 1 for 2 turns",
    ],
    "Target ally gets +2 DEF against the next attack": [
        "Target ally gets +2 DEF the next time it is attacked",
    ],
    "Target ally gets +3 ATK on its next attack": [
        "Target ally gets +3 ATK on the next attack it makes",
        "Target ally gets +3 ATK until it makes an attack",
    ],
    "Target ally gets +3 Armor until it moves": [
        "Target ally gets +3 Armor until the next time it moves",
        "Target ally gets +3 Armor for as long as it doesn't move",
    ],
    "Target ally's Move can't go below 5 for 2 turns": [
        "Raise target ally's Move to 5 for 2 turns"
    ],
    "Target enemy can't target this unit with spells for 2 turns": [
        "Target enemy can't cast spells on this unit for 2 turns",
    ],
    "Target ally gets +2 Move this turn": [
        "Add 2 to target ally's Move for this turn only",
        "Target ally gets +2 Move, but only for this turn",
        "Target ally gets +2 Move for the turn",
    ],
    "Target ally gets +1 ATK and +1 DEF for 3 turns": [
        "Target ally's ATK and DEF both go up by 1 for 3 full turns",
        "Bless target ally with +1 ATK and +1 DEF for 3 turns only",
    ],
    "Target ally's next attack gets +2 ATK": [
        "Target ally gets +2 ATK for one attack",
        "Target ally gets +2 ATK the next time it attacks",
    ],
    "Target enemy can't move for 2 turns. If it is a Beast, it can't attack for 2 turns": [
        "Target enemy can't move for 2 turns. If it is a Beast, it can't attack either",
        "Target enemy can't move for 2 turns. If it is a Beast, it can't attack for the duration",
        "Target enemy can't move for 2 turns. If it is a Beast, it can't attack during this time",
    ],
    "Target enemy's attacks deal no DMG this turn": [
        "Target enemy deals no DMG with attacks this turn",
    ],
    "Target enemy takes 1 more DMG from attacks for 3 turns": [
        "For 3 turns, target enemy takes 1 extra DMG whenever it is hit",
    ],
    "Target ally gets +2 ATK and +1 DEF for 2 turns": [
        "Raise target ally's ATK by 2 and its DEF by 1 for 2 turns",
        "Add 2 to target ally's ATK and 1 to its DEF for 2 turns",
        "For 2 turns target ally gets ATK +2 and a 1 point bonus to DEF",
        "Target ally gets +2 ATK and +1 DEF (2 turns)",
        "Target ally temporarily gains +2 ATK as well as +1 DEF for 2 turns",
        "Target ally gets +2 ATK and +1 DEF. This wears off after 2 turns",
        "Target ally is granted +2 ATK and +1 DEF for 2 turns",
    ],
    "Target enemy gets -2 ATK for 2 turns": [
        "Cut the ATK of target enemy by 2 for 2 turns",
        "Target enemy's ATK is 2 lower for 2 turns",
        "Target enemy's attack rolls are reduced by 2 for 2 turns",
        "Take away 2 of target enemy's ATK for 2 turns",
        "Target enemy takes a -2 penalty on attack rolls for 2 turns",
        "Target enemy is at -2 ATK, for 2 turns",
        "Target enemy rolls with -2 for 2 turns",
    ],
    "Target enemy's Armor becomes 0 for 2 turns": [
        "Treat target enemy's Armor as 0 for 2 turns",
        "Target enemy loses its Armor for 2 turns",
        "Lower target enemy's Armor to 0 for 2 turns",
    ],
    "Target enemy can't move more than 1 hex for 2 turns": [
        "Target enemy's Move is capped at 1 for 2 turns",
        "Target enemy has only 1 Move for 2 turns",
    ],
    "Target enemy gets -2 Move for 2 turns, to a minimum of 1": [
        "Target enemy's Move drops by 2 (minimum 1) for 2 turns",
        "Target enemy loses 2 Move for 2 turns. This can't reduce it below 1",
    ],
    "Double target ally's Move for 2 turns": [
        "Target ally has double Move for 2 turns",
        "Double the Move of target ally. This lasts 2 turns",
    ],
    "Target ally's next attack gets +3 ATK": [
        "The next time target ally attacks, it gets +3 ATK",
        "Add 3 to target ally's next attack roll",
    ],
    "Target ally's next hit deals double DMG": [
        "The next time target ally hits with an attack, it deals double DMG"
    ],
    "Target enemy can't move for 2 turns": [
        "Target enemy can't move for 2 turns. It can still attack",
        "Target enemy can't move for 2 turns, but may still attack and cast spells",
        "Target enemy is prevented from moving for 2 turns",
        "Target enemy must stay in its hex for 2 turns",
        "Target enemy loses the ability to move for 2 turns",
    ],
    "Target enemy can only attack this unit for 2 turns": [
        "Target enemy can't attack anyone but this unit for 2 turns"
    ],
    "Target ally gets +1 DMG for 2 turns. If it is a Beast, it gets +2 instead": [
        "Target ally gets +1 DMG for 2 turns. Beasts get +2 instead"
    ],
    "Target ally gets +2 ATK or +2 DEF for 2 turns": [
        "Choose ATK or DEF. Target ally gets +2 to that stat for 2 turns",
        "Target ally gets +2 ATK or DEF for 2 turns",
    ],
    "Target ally gets +1 DMG permanently": [
        "Target ally gets a permanent +1 DMG",
        "Target ally gets +1 DMG. This bonus is permanent",
    ],
}
PASSIVES = {
    "While engaged, this unit gets +2 DEF": ["While engaged, +2 DEF"],
    "This unit can't damage Beasts": ["This unit deals no DMG to Beasts"],
    "This unit takes 1 less DMG from attacks and takes 1 more DMG from spells": [
        "This unit takes 1 less DMG from attacks but 1 more from spells",
    ],
    "This unit gets +2 DEF against non-local attacks": [
        "Non-local attacks against this unit get -2 ATK",
        "Enemies attacking this unit from another hex get -2 ATK",
    ],
    "While your explorer is adjacent to this unit, both get +1 DEF": [
        "Your explorer and this unit both have +1 DEF while they're adjacent",
    ],
    "This unit can't attack undamaged units": ["This unit only attacks damaged enemies"],
    "Adjacent enemies can only attack this unit": [
        "Enemies adjacent to this unit can't attack anyone else",
    ],
    "Adjacent allies take 1 less DMG from enemy spells": [
        "Enemy spells deal 1 less DMG to adjacent allies",
    ],
    "Spells ignore this unit's Armor": ["This unit's Armor doesn't protect it from spells"],
    "This unit gets +1 DMG for each other Goblin in its hex": [
        "For each other Goblin in its hex, this unit has +1 DMG",
    ],
    "Other units in this hex get -1 ATK": [
        "All other units in this hex get -1 ATK, including yours",
    ],
    "Allies in this hex and the hexes around it get +1 DMG": [
        "Allies in this hex or one next to it get +1 DMG",
        "Allies in this unit's hex or adjacent to it get +1 DMG",
    ],
    "This unit takes 2 less DMG from attacks by non-local units": [
        "This unit takes 2 less DMG from attackers that aren't in its hex",
        "This unit takes 2 less DMG from non-local attackers",
    ],
    "This unit can only be healed by Dwarves": ["This unit can't be healed except by Dwarves"],
    "Adjacent allies get +1 ATK": [
        "Gives adjacent allies +1 ATK",
        "+1 ATK to adjacent allies",
        "This unit increases the ATK of adjacent allies by 1",
    ],
    "Allies adjacent to this unit get +1 Move": [
        "While adjacent to this unit, allies get +1 Move",
        "While they are adjacent to this unit, allies get +1 Move",
        "Allies that start their move adjacent to this unit get +1 Move",
    ],
    "Units within 2 hexes of this unit can't cast spells": [
        "No spells can be cast by units within 2 hexes of this unit",
        "Spells can't be cast within 2 hexes of this unit",
    ],
    "This unit gets +2 ATK against Beasts": [
        "This unit gets +2 ATK if its target is a Beast",
        "If the defender is a Beast, this unit gets +2 ATK",
    ],
    "This unit can't move and attack in the same turn": [
        "This unit can't attack after moving",
        "This unit can't attack on a turn in which it moved",
        "This unit can move or attack, but not both",
    ],
    "This unit gets +2 ATK when attacking an Elf": ["This unit has +2 ATK when it attacks an Elf"],
    "Undead you control get +1 ATK": ["Your Undead get +1 ATK"],
    "Undead units can't regain Life": ["Undead can't regain Life"],
    "Enemies within 2 hexes of this unit get -1 Move": [
        "Within 2 hexes of this unit, enemies get -1 Move",
        "Enemies have -1 Move within 2 hexes of this unit",
    ],
    "Units in this unit's hex can't cast spells": [
        "No unit in this unit's hex can cast spells",
        "This unit prevents local units from casting spells",
    ],
    "This unit gets +2 ATK and +2 DEF against Elves": [
        "Against Elves, this unit gets +2 ATK and +2 DEF"
    ],
    "This unit gets +1 DMG when attacking from a forest hex": [
        "When attacking from a forest, this unit deals 1 extra DMG"
    ],
    "Allies next to this unit get +1 DEF and enemies next to this unit get -1 DEF": [
        "Allies next to this unit get +1 DEF and enemies next to it get -1 DEF"
    ],
    "Each enemy in this unit's hex gets -2 ATK when attacking this unit": [
        "Enemies in this unit's hex get -2 ATK when attacking it",
        "Each enemy in this unit's hex gets -2 ATK when attacking it",
    ],
    "This unit gets +2 Move in water": ["+2 Move on water"],
    "This unit's Move can't be reduced": [
        "This unit ignores Move penalties",
        "This unit is immune to effects that lower its Move",
        "This unit can't lose Move",
    ],
    "This unit can only be attacked by local enemies": [
        "This unit can only be attacked from its own hex"
    ],
    "This unit can't be targeted by enemy spells": [
        "This unit can't be the target of spells your opponent controls"
    ],
}


def _pairs(template, wordings):
    return [(template(plain), template(e)) for plain, others in wordings.items() for e in others]


@pytest.mark.parametrize(("plain", "other"), _pairs(spell, SPELLS) + _pairs(ability, PASSIVES))
def test_a_wording_means_what_the_plain_one_does(plain, other):
    assert said(other) == said(plain) != ""


@pytest.mark.parametrize(
    "effect",
    [
        "Give target enemy 2 DMG",
        "Target enemy can't damage this unit until the end of its next turn",
        "Each ally in target hex gets +1 ATK for each other ally in that hex for 2 turns",
        "Target enemy gets 1 Move for 2 turns",
        "Target enemy can't target this unit until it moves",
        "Target enemy can't attach to this unit until the end of its next turn",
        "Target ally gets +2 Armor until it is attacked",
        "Target ally gets +3 ATK for this attack",
        "Target attached enemy can't move for 2 turns. It can still attack",
        "Remove 2 of target ally's DMG",
        "Move 2 DMG from target ally to this unit",
        "Double target ally's Move",
        "Halve target enemy's Move for 2 turns",
        "Target enemy gets -2 ATK and -1 Move (minimum 1) for 2 turns",
        "Target ally's DMG can't be reduced for 2 turns",
        "Target enemy loses its attack",
        "Target enemy loses its move",
        "Target enemy gets -1 Armor and misses its next attack",
        "Target ally gets +2 ATK, and +1 DMG against Beasts for 2 turns",
        "Give target ally 1 attack this turn",
        "Target ally has double attack for 2 turns",
        "+2 ATK to adjacent enemies for 2 turns",
        "Deal 2 DMG to target enemy. Its Armor is ignored",
        "Move target enemy 2 hexes. It can't move closer to this unit",
        "The next time target ally hits, it gains +1 DMG",
        "Target unit gets -1 ATK for 5 turns. If the caster is an Elf, it gets -1 DEF too",
    ],
)
def test_a_wording_with_two_meanings_does_not_run(effect):
    assert reading(spell(effect)).program is None


def test_a_played_ability_that_reads_like_an_aura_is_warned_of():
    effect = "Each Beast ally gets +1 DMG."
    assert [each.code for each in reading(ability(effect, "; Range 2")).problems] == ["played"]
    assert not reading(f"Abilities:\n1 Use -Test; Range 2: {effect}").problems
