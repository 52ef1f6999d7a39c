"""Lines that are easy to misread. Each is understood as a player would, or not at all."""

import pytest

from tests.cards.language.lines import ability, reading, said, spell

RIDING = "Cast this spell only when attached to another unit."
LATCH = "Attach this unit to target enemy."


@pytest.mark.parametrize(
    "text",
    [
        # Half of it is known.
        spell("Deal 2 DMG to target enemy and stun it."),
        spell("Deal 2 DMG to target enemy. Draw a card."),
        spell("Deal 2 DMG to target flying enemy."),
        spell('Target ally gains "This unit can fly" for 2 turns.'),
        # A pronoun could be either unit.
        spell("Target unit gets -1 ATK. If the caster is in a forest, it gets -1 DEF too."),
        spell("Target ally regains 2 Life. If the caster is in a forest, it regains 4 instead."),
        ability("Whenever this unit hits an enemy, it gets -1 DEF for 2 turns."),
        ability("If an enemy is attached to this unit, it gets -1 ATK."),
        ability("When this unit's host dies, it takes 2 DMG."),
        ability("Whenever this unit takes damage, deal 1 DMG to the attacker."),
        spell("This unit deals DMG to target enemy equal to its ATK."),
        spell("Dislodge target attached unit and push it 2 hexes away from its host."),
        spell("Deal 1 DMG to each unit adjacent to target enemy. It gets -1 Move for 2 turns."),
        spell("Deal 1 DMG to target ally. That enemy can't move for 2 turns."),
        spell("Deal 2 DMG to target enemy. The caster regains 1 Life if it dies."),
        spell("Attach target ally to this unit. It can't be dislodged for 2 turns."),
        spell(f"{LATCH} It can't be targeted by spells for 2 turns."),
        spell("Deal 3 DMG to target enemy. Cast this spell only if it is engaged."),
        ability("Whenever an enemy casts a spell, deal 1 DMG to the caster."),
        spell('Target ally gains "At the end of your turn, the caster regains 1 Life".'),
        ability("If all allies are adjacent to this unit, it gets +2 ATK."),
        ability("This unit gets +2 ATK against an enemy if it is engaged."),
        ability("Enemies can't attack this unit while engaged."),
        spell(
            "Deal 2 DMG to target enemy. If it is next to another enemy, that enemy loses 1 Life."
        ),
        spell("This unit deals 3 DMG to target enemy. It then loses 1 Move for 2 turns."),
        ability("At the end of your turn, its host loses 1 Life and it regains 1 Life."),
        spell("Choose target hex. Each unit in this hex takes 1 DMG."),
        spell("Choose target ally. Heal 3 Life."),
        ability("While in a dirt hex, this unit gets +1 Move. It also gets +1 DEF."),
        spell("Drop all units attached to this unit into an adjacent hex."),
        spell("Target ally gets +1 ATK, and the caster gets -1 ATK for 2 turns."),
        ability("Whenever this unit attacks, the unit gets +1 ATK this turn."),
        spell("Target ally deals 2 DMG to the nearest enemy."),
        spell("Deal 2 DMG to target enemy and 1 DMG to the nearest other enemy."),
        spell("Deal 2 DMG to target enemy and 1 DMG to any enemy adjacent to it."),
        spell("Deal 2 DMG to target enemy and 1 DMG to each other unit in this hex."),
        spell("Target enemy takes 2 DMG if it has an adjacent enemy."),
        # Other than which?
        spell("Deal X DMG to target enemy, where X is the number of other Kaalik in play."),
        ability("When this unit attacks, deal 1 DMG to each other local enemy."),
        # Before or after?
        spell("Push target enemy 2 hexes. If it is in a water hex, deal 2 DMG to it instead."),
        spell("Deal 2 DMG to target enemy. If it has 3 or less Life, deal 1 more DMG."),
        spell("Deal 2 DMG to target enemy. If it is wounded, it can't move for 2 turns."),
        spell("Target ally gets +3 DMG for 2 turns. Afterwards, it takes 2 DMG."),
        ability("After this unit is hit, it regains 1 Life."),
        # How much?
        spell("Deal 3 DMG to target enemy and the same amount of damage to the caster."),
        spell("Deal 2 DMG to target enemy and 1 DMG to target ally. Regain that much Life."),
        # It is said of several units, each of which would need its own answer.
        spell("Deal 1 DMG to all enemies. If they are engaged, the caster regains 1 Life."),
        ability("Allies get +1 DEF as long as this unit is adjacent to them."),
        # The place, or the condition, may reach further than its own words.
        ability("Adjacent allies get +1 ATK and enemies get -1 ATK."),
        spell("Target enemy can't move for 2 turns unless it is attached."),
        spell("This unit attaches itself to target enemy for 2 turns, then detaches."),
        # Adjacent to what?
        spell("Deal 3 DMG to target enemy. Adjacent enemies take 1 DMG."),
        spell("Deal 3 DMG to target enemy. Deal 1 DMG to each other enemy in the same hex."),
        ability("This unit's host gets +1 DMG for each other unit attached to it."),
        ability("Allies get +1 DEF against adjacent enemies."),
        ability("Local allies can't be attacked by adjacent enemies."),
        ability("This unit gets -1 Move for each attached unit."),
        spell("Each ally and each enemy in target hex takes 1 DMG."),
        spell("Deal 2 DMG to two target enemies in the same hex."),
        spell("Push each enemy adjacent to target ally 1 hex away."),
        spell("Deal 2 DMG to target enemy and 1 DMG to each adjacent enemy."),
        spell("Move target ally to an adjacent hex."),
        spell("Target ally gets +1 ATK for each adjacent enemy for 2 turns."),
        ability("When an ally dies, deal 1 DMG to each adjacent enemy."),
        spell("Deal 1 DMG to target enemy local to another enemy."),
        # How far does the duration, the condition or the trigger reach?
        spell("Target enemy gets -1 ATK for 2 turns and can't move."),
        spell("For 3 turns, deal 1 DMG to target enemy."),
        spell("Deal 1 DMG to target enemy and regain 1 Life if it is engaged."),
        spell("For 2 turns, whenever target enemy moves, it takes 1 DMG. This unit loses 1 Life."),
        spell("At the end of your turn, this unit regains 1 Life."),
        spell("Target hex becomes sand for 2 turns. Units in that hex get -1 DEF."),
        ability("Allies in range get +1 ATK.", "; Range 2"),
        ability("Whenever this unit attacks, it gets +1 DMG."),
        ability("This unit gets +2 DEF next turn.", "; Instant"),
        ability("All allies within range get +1 DEF.", "; Range 2"),
        ability("When this unit attaches to an enemy, that enemy gets -2 ATK."),
        spell("Roll a die. On a 6, deal 2 DMG to target enemy. It can't move for 2 turns."),
        ability("This unit gets +2 DEF but -1 Move for each unit attached to it."),
        ability("This unit gets -1 DEF, but gets +2 ATK while engaged."),
        ability(
            "At the end of your turn, this unit regains 1 Life. It gets +1 DEF while attached."
        ),
        # It would run, and do nothing like what was meant.
        ability("If this unit is attacked, move it 1 hex.", "; Instant"),
        ability("This unit deals 2 DMG to Horrors."),
        spell("Remove target assistant from play. Return it to target hex in 2 turns."),
        spell("Put a Goblin in target hex."),
        spell("You may roll a die. On a 3 or lower, the caster loses 2 Life."),
        ability("This unit gets +2 Life."),
        ability("This unit gets +1 Armor while it has 3 or more Armor."),
        ability("An adjacent ally gets +1 ATK."),
        spell("Roll a die. On a 15 or higher, destroy target enemy."),
        spell("Target enemy may move 1 hex."),
        spell("Deal 1 DMG to target enemy for each hex between it and the caster."),
    ],
    ids=lambda text: text.split(": ")[-1][:60],
)
def test_unread(text):
    assert reading(text).program is None
    assert "unread" in [problem.level for problem in reading(text).problems]


@pytest.mark.parametrize(
    "text, meaning",
    [
        (
            ability("Each ally gets +1 ATK for each enemy adjacent to it."),
            "that unit gets +1 ATK for each enemy adjacent to that unit",
        ),
        (
            spell(
                "Target enemy gets -2 DEF for 2 turns. If it is a Beast, it gets -4 DEF instead."
            ),
            "gets -4 DEF for 2 turns; otherwise",
        ),
        (
            ability("This unit gets +1 DMG for each hex it moved this turn."),
            "the number of hexes that this unit has moved this turn",
        ),
        (spell("Heal target unit for 2. If it's an Elf, heal 4 instead."), "the target regains 4"),
        (spell("Target ally gets +2 Armor. It can't move. This lasts 2 turns."), "Armor for 2 t"),
        (spell("Any enemy in target hex takes 2 DMG."), "Each enemy in the target hex"),
        (spell("Target ally gets +1 ATK and the caster gets -1 ATK for 2 turns."), "+1 ATK for 2"),
        (
            spell("Target ally gets +1 ATK for 2 turns. If it is a Kaalik, it also gets +1 DEF."),
            "+1 DEF for 2 turns",
        ),
        (spell("Deal 2 DMG to any enemy in target hex."), "Each enemy in the target hex"),
        (spell("Detach any unit attached to target ally."), "each unit attached to the target"),
        (spell("Deal 2 DMG to any adjacent enemy."), "Your choice of an enemy"),
        (spell("Heal target ally 1. Deal 1 DMG to the enemy closest to it."), "nearest to the t"),
        (ability("If this unit killed an enemy last turn, it gets +1 Move."), "its player's last"),
        (ability("Takes 1 less DMG from attacks."), "This unit takes 1 less DMG from attacks"),
        (
            spell(
                "Target enemy gets -2 ATK for 2 turns. This unit gets +2 ATK for the same duration."
            ),
            "This unit gets +2 ATK for 2 turns",
        ),
        (
            ability("If this unit is engaged, it gets +1 ATK for each adjacent ally."),
            "for each ally adjacent to this unit",
        ),
        (spell("Each enemy loses half its Life, rounded up."), "half that unit's Life"),
        (ability("If this unit dies, deal 2 DMG to each local enemy."), "when this unit leaves"),
        (spell("Halve target enemy's Move for 2 turns, rounded down."), "less Move equal to half"),
        (spell(f"{LATCH} It can't be dislodged for 2 turns."), "This unit can't be detached"),
        (spell(f"{LATCH} It gets -1 ATK for 2 turns."), "The target gets -1 ATK for 2 turns"),
        (
            spell("Deal 2 DMG to target enemy. If the caster is engaged, it can't move this turn."),
            "this unit can't move",
        ),
        (spell(f"{RIDING} Deal 1 DMG to target enemy and 1 DMG to that unit."), "host takes 1"),
        (spell(f"{LATCH} Both of them take 1 DMG."), "Each of this unit and the target takes 1"),
        (spell("Move target ally to this unit's hex. It regains 1 Life."), "The target regains 1"),
        (spell("Deal 1 DMG to target enemy and move this unit to its hex."), "to the target's hex"),
        (spell("Target enemy gets -1 ATK and can't move for 2 turns."), "can't move for 2 turns"),
        (spell("Target enemy loses 1 Life and gains 1 Life."), "loses 1 Life and regains 1 Life"),
        (spell("Deal 1 DMG to target enemy and gain 1 Life."), "this unit regains 1 Life"),
        (spell("Roll a d4. Target ally regains that much Life."), "Life equal to the roll"),
        (spell("Deal 2 DMG to target enemy. If it is engaged, deal 1 more DMG."), "takes 3 DMG; o"),
        (
            spell("Deal 2 DMG to each unit in target hex and 1 DMG to each adjacent unit."),
            "each unit adjacent to the target hex takes 1 DMG",
        ),
        (ability("Whenever an enemy attacks this unit, it takes 1 DMG."), "The attacker takes 1"),
        (ability("Whenever an enemy hits this unit, push it 1 hex."), "Move the attacker 1 hex"),
        (ability("When an enemy kills this unit, it takes 3 DMG."), "The killer takes 3 DMG"),
        (
            ability("Whenever this unit hits an enemy, you may attach it to that enemy."),
            "attach this unit to the attacked unit",
        ),
        (
            ability(
                "When its host dies, you may attach this unit to another unit within 2 hexes. "
                "If you don't, it takes 2 DMG."
            ),
            "if you don't, this unit takes 2 DMG",
        ),
        (
            ability("This unit gets +1 DEF while enemies are adjacent."),
            "While there is an enemy adj",
        ),
        (ability("Allies get +1 DEF while in a forest hex."), "Each ally on forest in play gets"),
        (
            spell("If target enemy is wounded, destroy it. Otherwise, it takes 1 DMG."),
            "; otherwise",
        ),
        (
            ability("This unit gets +1 ATK while your Explorer is adjacent to it."),
            "While your explorer is adjacent to this unit",
        ),
        (
            spell("For 2 turns, whenever an enemy attacks target ally, it takes 1 DMG."),
            "when an enemy attacks the target",
        ),
        (
            spell("Deal 2 DMG to target enemy. Your Explorer regains 1 Life."),
            "Your explorer regains",
        ),
        (
            spell("Deal 1 DMG to each enemy. If it is engaged, it loses 1 Life."),
            "Each of those units that is engaged loses 1 Life",
        ),
    ],
    ids=lambda text: text.split(": ")[-1][:60],
)
def test_understood(text, meaning):
    assert meaning in said(text), reading(text).problems


@pytest.mark.parametrize(
    "text, code, meaning",
    [
        (
            spell("Deal 2 DMG to target enemy. Deal 1 DMG to each adjacent enemy."),
            "measured-from",
            "Each enemy adjacent to this unit takes 1",
        ),
        (
            spell("Deal 2 DMG to target enemy, then deal 1 DMG to each adjacent enemy."),
            "measured-from",
            "Each enemy adjacent to this unit takes 1",
        ),
        (
            ability("At the end of your turn, each local enemy can't move."),
            "lasts-the-game",
            "can't move for the rest of the game",
        ),
        (
            ability("At the start of your turn, if this unit is in a water hex, it gets +1 Move."),
            "lasts-the-game",
            "+1 Move for the rest of the game",
        ),
        (
            spell("This unit can't attack for 2 turns. This unit gains +2 Armor."),
            "lasts-the-game",
            "+2 Armor for the rest of the game",
        ),
        (
            spell(
                "If target unit is attached, dislodge it. If it is not attached, it takes 2 DMG."
            ),
            "in-order",
            "If the target is not attached",
        ),
        (
            spell("If this unit is engaged, deal 1 DMG to target enemy. It loses 1 Life."),
            "in-order",
            "takes 1 DMG. The target loses 1 Life",
        ),
        (
            spell("Target ally gets +3 DMG for 2 turns, then it takes 2 DMG."),
            "in-order",
            "The target takes 2 DMG",
        ),
        (
            ability("When this unit dies, if it is attached, deal 2 DMG to each local enemy."),
            "left-play",
            "If this unit is attached",
        ),
        (
            ability("When this unit dies, all units attached to it take 2 DMG."),
            "left-play",
            "Each unit attached to this unit",
        ),
        (
            ability("When this unit dies, roll a die. On a 6, it regains all its Life."),
            "left-play",
            "this unit regains all its Life",
        ),
        (spell("Move target unit to an adjacent hex."), "measured-from", "adjacent to the target"),
        (spell("Move the caster to any forest hex.", 0), "own-hex", "in this unit's hex"),
    ],
)
def test_what_the_rules_settle_runs_with_a_warning(text, code, meaning):
    assert [(each.level, each.code) for each in reading(text).problems] == [("warning", code)]
    assert meaning in said(text)
    for fix in reading(text).problems[0].rewrites:
        assert reading(fix.apply(text)).program and not reading(fix.apply(text)).problems


def test_the_read_back_says_when_whom_what_and_how_long():
    text = spell(
        'Target ally gains "If this unit has a local Kaalik ally, it gains +2 Armor" for 5 turns.',
        2,
    )
    assert said(text) == (
        "Cast in place of an attack, twice a game. "
        "The target is an ally within 2 hexes of this unit. "
        "The target has the ability “While there is a Kaalik ally in this unit's hex, "
        "this unit gets +2 Armor” for 5 turns. "
        "A turn is counted off at the end of each of your turns."
    )
