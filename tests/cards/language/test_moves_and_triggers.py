"""Wordings of moves, triggers and attaching, each beside a plainer one or with what it does."""

import pytest

from tests.cards.language.lines import ability, reading, spell
from tests.cards.language.test_outcomes import changes, ruling_on

SAME_SPELLS = {
    "Push target enemy 2 hexes.": [
        "Blast target enemy back by 2 hexes.",
        "Target enemy gets knocked 2 hexes directly away.",
        "Target enemy flees 2 hexes.",
        "Knock back target enemy 2 hexes.",
        "Push target enemy back 2.",
    ],
    "Move target enemy 2 hexes away from this unit.": [
        "Force target enemy to move 2 hexes away from the caster.",
        "Target enemy must move 2 hexes away from this unit.",
        "Target enemy's controller must move it 2 hexes away from the caster.",
        "Move target enemy away from this unit by exactly 2 hexes.",
    ],
    "Pull target enemy 1 hex.": [
        "Reel in target enemy 1 hex.",
        "Target enemy slides one hex closer.",
        "This unit pulls target enemy 1 hex toward itself.",
    ],
    "Move target enemy 1 hex.": [
        "Move target enemy a hex, even if it can't move.",
        "Launch target enemy 1 hex in a direction of your choice.",
        "Push target enemy into an adjacent hex.",
    ],
    "Move this unit to target enemy's hex.": [
        "Dash to target enemy.",
        "This unit vanishes and reappears in target enemy's hex.",
    ],
    "Move this unit to an empty hex within 3 hexes of this unit.": [
        "Move this unit up to 3 hexes to an empty hex.",
        "Move this unit up to 3 hexes. It must end in an empty hex.",
    ],
    "Your opponent moves target enemy 1 hex.": ["Target enemy's controller moves it 1 hex."],
    "Move target enemy to target hex. It takes 2 DMG.": [
        "Throw target enemy to target hex. It takes 2 DMG when it lands."
    ],
    "Swap two target units.": ["Choose two target units and swap their positions."],
    "Attach this unit to target enemy.": [
        "Jump onto target enemy and attach to it.",
        "This unit rides target enemy.",
        "Attach this unit to target enemy until it is dislodged.",
    ],
    "Detach target unit.": ["Separate target unit from its host.", "Target unit dismounts."],
    "Detach all units attached to target ally.": ["Target ally shakes off all its riders."],
    "Deal 1 DMG to target unit. You may cast this spell when attached to another unit.": [
        "Deal 1 DMG to target unit. Can be cast while attached.",
        "Deal 1 DMG to target unit (may be cast while attached).",
        "Deal 1 DMG to target unit. This unit may cast this spell while attached.",
    ],
    "Deal 1 DMG to its host. Cast this spell only when attached to another unit.": [
        "Deal 1 DMG to its host. This unit must be attached to cast this spell."
    ],
}
SAME_ABILITIES = {
    "Whenever an ally casts a spell at this unit, this unit regains 1 Life.": [
        "Whenever an ally's spell targets this unit, this unit regains 1 Life."
    ],
    "When this unit attaches to an enemy, deal 2 DMG to that enemy.": [
        "When this unit is attached to an enemy, deal 2 DMG to that enemy."
    ],
    "Whenever this unit is hit, deal 1 DMG to the attacker.": [
        "When hit, deal 1 DMG to the attacker.",
        "Anytime this unit is attacked and hit, the attacker takes 1 DMG.",
    ],
    "After this unit attacks, you may move it 1 hex.": [
        "After attacking, you may move it 1 hex.",
        "Whenever this unit attacks, you may move it 1 hex after the attack.",
    ],
    "Whenever an enemy enters this unit's hex, it takes 1 DMG.": [
        "Enemies take 1 DMG when they enter this unit's hex.",
        "Deal 1 DMG to any enemy that steps into this unit's hex.",
    ],
    "Whenever an enemy leaves this unit's hex, it takes 1 DMG.": [
        "Enemies that leave this unit's hex take 1 DMG."
    ],
    "Whenever an ally kills an enemy, that ally regains 1 Life.": [
        "Allies regain 1 Life whenever they kill an enemy.",
        "Allies that finish off an enemy regain 1 Life.",
    ],
    "When this unit dies, deal 2 DMG to each local enemy.": [
        "This unit deals 2 DMG to each local enemy when it dies.",
        "On death: deal 2 DMG to each local enemy.",
        "When killed, deal 2 DMG to each local enemy.",
    ],
    "When a unit kills this unit, the killer loses 3 Life.": [
        "The unit that kills this unit loses 3 Life."
    ],
    "Whenever this unit kills an enemy, this unit gains +1 DMG.": [
        "This unit gains +1 DMG for each enemy it kills.",
        "For every enemy this unit kills, this unit gains +1 DMG.",
    ],
    "The first time this unit drops below 3 Life, it regains 2 Life.": [
        "When this unit's Life first drops to 2 or less, it regains 2 Life."
    ],
    "While this unit is attached to an enemy, that enemy gets -2 ATK.": [
        "While attached to an enemy, this unit gives it -2 ATK."
    ],
}


@pytest.mark.parametrize(
    "plain, other",
    [
        (wrap(plain), wrap(other))
        for wrap, groups in ((spell, SAME_SPELLS), (ability, SAME_ABILITIES))
        for plain, others in groups.items()
        for other in others
    ],
    ids=lambda text: text.partition(": ")[2][:40],
)
def test_same_meaning(plain, other):
    assert reading(plain).program is not None
    assert reading(other).program == reading(plain).program


@pytest.mark.parametrize(
    "text",
    [
        spell("Return target enemy to its previous hex."),
        spell("Move this unit to target hex. Deal 1 DMG to each enemy it passes through."),
        spell("Deal 1 DMG to each unit detached this way."),
        spell("Move target enemy to a hex at least 4 hexes from the caster."),
        spell("Push each unit in target hex 1 hex outward."),
        spell("Target enemy must move 2 hexes."),
        spell("Push target enemy 1 hex and step into its hex."),
        spell("Dislodge each ally from the enemy it is attached to."),
        spell("Detach all other units from its host."),
        spell(
            "Attach this unit to target enemy. While this unit is attached to it, it loses 1 Life"
            " at the end of each turn."
        ),
        spell("Move this unit to target enemy. Cast this spell only when attached."),
        ability("Attached unit gets +2 ATK."),
        ability("When hit, your explorer regains 1 Life."),
        ability("When this unit drops to 3 Life, it regains 1 Life."),
    ],
)
def test_unread(text):
    assert reading(text).program is None


def cast(*targets, choices=()):
    return {"cast": "Test", "by": "me", "targets": list(targets), "choices": list(choices)}


def tool(name, *targets, by="pal"):
    return {"play": name, "by": by, "targets": list(targets)}


def attack(roll):
    return [{"attack": "foe", "by": "me", "roll": roll}, "end_turn"]


ZAP = {"cast": "Zap", "by": "pal", "targets": ["me"]}
END = "end_turn"
FALLING_OFF = (
    "Attach this unit to target enemy for 1 turn. When it falls off, the host takes 3 DMG."
)
PLAYS = [
    (spell(FALLING_OFF), {}, [cast("foe"), END], {"me": {"at": [1, 0]}, "foe": {"life": 6}}),
    (
        spell("Detach a unit from this unit. It takes 2 DMG."),
        {"units": {"foe": {"attached_to": "me"}}},
        [cast(), END],
        {"foe": {"attached_to": None, "life": 7}},
    ),
    (
        spell("Push or pull target enemy 1 hex."),
        {},
        [cast("far", choices=["yes"]), END],
        {"far": {"at": [1, 0]}},
    ),
    (
        spell("Push target enemy 1 hex and take its place."),
        {},
        [cast("far"), END],
        {"far": {"at": [3, 0]}, "me": {"at": [2, 0]}},
    ),
    (
        spell("Move target ally 1 hex toward the nearest enemy."),
        {"units": {"far": {"at": [-3, 0]}, "foe": {"at": [2, 0]}}},
        [cast("pal"), END],
        {"pal": {"at": [-2, 0]}},
    ),
    (
        spell("Push target enemy 1 hex, then move this unit into the hex it left."),
        {},
        [cast("foe"), END],
        {"foe": {"at": [2, 0]}, "me": {"at": [1, 0]}},
    ),
    (
        spell("Push target enemy 3 hexes. It loses 1 Life for each hex it moved."),
        {},
        [cast("far"), END],
        {"far": {"at": [4, 0], "life": 7}},
    ),
    (
        spell("Push target enemy 1 hex. If it is pushed into another unit, it loses 2 Life."),
        {},
        [cast("foe"), END],
        {"foe": {"at": [2, 0], "life": 7}},
    ),
    (
        spell("Pull each enemy 1 hex. Each enemy pulled this way loses 1 Life."),
        {"units": {"foe": {"at": [0, 0]}}},
        [cast(), END],
        {"far": {"at": [1, 0], "life": 8}},
    ),
    (
        spell("Move all enemies up to 3 hexes in the same direction."),
        {},
        [cast(choices=["east", 3]), END],
        {"foe": {"at": [4, 0]}, "far": {"at": [4, 0]}},
    ),
    (
        spell("Move this unit to target hex, taking a local ally with it."),
        {"units": {"pal": {"at": [0, 0]}}},
        [cast([0, 2]), END],
        {"me": {"at": [0, 2]}, "pal": {"at": [0, 2]}},
    ),
    (
        spell("Move this unit to target hex. At the end of the turn, return it to where it was."),
        {},
        [cast([0, 2]), END],
        {},
    ),
    (
        spell("Swap two enemies."),
        {},
        [cast(choices=["foe"]), END],
        {"foe": {"at": [2, 0]}, "far": {"at": [1, 0]}},
    ),
    (
        spell("Detach target enemy from target unit."),
        {"units": {"foe": {"attached_to": "far"}}},
        [cast("foe", "far"), END],
        {"foe": {"attached_to": None}},
    ),
    (
        spell("Detach everything from target ally. Each unit detached this way takes 1 DMG."),
        {"units": {"foe": {"attached_to": "pal"}}},
        [cast("pal"), END],
        {"foe": {"attached_to": None, "life": 8}},
    ),
    (
        spell("Attach target ally to this unit until your next turn."),
        {},
        [cast("pal"), END],
        {"pal": {"at": [0, 0], "attached_to": "me"}},
    ),
    (
        spell("Attach target ally to this unit until your next turn."),
        {},
        [cast("pal"), END, END],
        {"pal": {"at": [0, 0]}},
    ),
    (
        spell("Attach target ally to target enemy. That ally gets +2 DEF while it is attached."),
        {},
        [cast("pal", "foe"), END],
        {"pal": {"at": [1, 0], "attached_to": "foe", "def": 12}},
    ),
    (
        spell("Attach target ally to target enemy. That ally gets +2 DEF while it is attached."),
        {},
        [cast("pal", "foe"), END, tool("Pry", "pal", by="far"), "resolve"],
        {"pal": {"at": [1, 0]}},
    ),
    (
        ability("Enemies take 1 DMG when they enter this unit's hex."),
        {},
        [tool("Shove", "foe", [0, 0]), "resolve"],
        {"foe": {"at": [0, 0], "life": 8}},
    ),
    (
        ability("Whenever this unit is moved, it regains 1 Life."),
        {},
        [{"move": "me", "to": [0, 1]}, tool("Shove", "me", [0, 2]), "resolve"],
        {"me": {"at": [0, 2], "life": 6}},
    ),
    (
        ability("Whenever this unit is pushed, it regains 1 Life."),
        {},
        [tool("Shove", "me", [0, 2]), "resolve"],
        {"me": {"at": [0, 2]}},
    ),
    (
        ability("Whenever an enemy comes within 1 hex of this unit, it loses 1 Life."),
        {"active": 2},
        [{"move": "foe", "to": [0, 1]}, {"move": "far", "to": [1, 0]}, "resolve"],
        {"foe": {"at": [0, 1]}, "far": {"at": [1, 0], "life": 8}},
    ),
    (
        ability("Whenever this unit moves from a water hex to a non-water hex, it loses 1 Life."),
        {"terrain": {"water": [[0, 0]]}},
        [{"move": "me", "to": [0, 1]}, "resolve"],
        {"me": {"at": [0, 1], "life": 4}},
    ),
    (
        ability("Whenever this unit loses Life, each ally regains 1 Life."),
        {},
        [ZAP, END],
        {"me": {"life": 2}, "pal": {"life": 6}},
    ),
    (
        ability("Whenever an enemy moves, that enemy gets -1 Move on its next turn."),
        {"active": 2},
        [{"move": "foe", "to": [1, 1]}, END, END],
        {"foe": {"at": [1, 1], "move": 1}},
    ),
    (
        ability("Whenever an enemy moves, that enemy gets -1 Move on its next turn."),
        {"active": 2},
        [{"move": "foe", "to": [1, 1]}, END, END, END],
        {"foe": {"at": [1, 1]}},
    ),
    (
        ability("When this unit dies while attached to an enemy, that enemy takes 3 DMG."),
        {"units": {"me": {"attached_to": "foe", "life": 1}}},
        [ZAP, END],
        {"me": "gone", "foe": {"life": 6}},
    ),
    (
        ability("The first time this unit would die, it stays at 1 Life and gains +2 DMG."),
        {"units": {"me": {"life": 2}}},
        [ZAP, END],
        {"me": {"life": 1, "dmg": 4}},
    ),
    (
        ability("At the end of your combat phase, this unit regains 2 Life."),
        {},
        [ZAP, END, END],
        {"me": {"life": 4}},
    ),
    (
        ability(
            "Whenever an enemy ends its turn within 2 hexes of this unit, that enemy loses 1 Life"
            " and this unit regains 1 Life."
        ),
        {"active": 2},
        [END],
        {"foe": {"life": 8}, "far": {"life": 8}, "me": {"life": 7}},
    ),
    (
        ability("Whenever a unit enters this unit's hex, that unit loses 1 Life."),
        {},
        [{"move": "me", "to": [0, 1]}, {"move": "pal", "to": [0, 1]}, "resolve"],
        {"me": {"at": [0, 1]}, "pal": {"at": [0, 1], "life": 4}},
    ),
    (
        ability("Whenever an ally casts a spell, that ally's next spell deals +1 DMG."),
        {},
        [ZAP | {"targets": ["foe"]}, END, END, ZAP | {"targets": ["foe"]}, END],
        {"foe": {"life": 2}},
    ),
    (
        ability("Whenever an ally ends its turn adjacent to this unit, heal it for 1."),
        {},
        [END],
        {"pal": {"life": 6}},
    ),
    (
        ability("Whenever this unit hits with a roll of 18 or more, it regains 1 Life."),
        {},
        [*attack(17), END, *attack(18)],
        {"me": {"life": 6}, "foe": {"life": 5}},
    ),
    (ability("This unit's DEF is equal to its host's Life."), {}, [], {}),
]


@pytest.mark.parametrize("text, case, steps, changed", PLAYS, ids=lambda _: "")
def test_outcome(text, case, steps, changed):
    result = ruling_on(text, case, steps).as_dict()
    assert result["verdict"] == "legal", result["events"][-1:]
    assert changes(ruling_on("", case, []).as_dict(), result) == changed


@pytest.mark.parametrize("rider, host", [("pal", "me"), ("foe", None)])
def test_only_some_can_attach(rider, host):
    case = {"active": 1 if rider == "pal" else 2}
    steps = [tool("Grab", "me", by=rider), "resolve"]
    result = ruling_on(ability("Only allies can attach to this unit."), case, steps).as_dict()
    assert result["units"][rider]["attached_to"] == host
