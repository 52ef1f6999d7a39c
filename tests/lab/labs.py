"""Small games for the lab's tests."""

from cards.lab.bots import new_bot
from cards.lab.game import Game
from cards.lab.suggesting import next_actions
from cards.language.definition_reading import read_definitions
from cards.language.record_reading import read_record
from cards.scenarios.library import Library
from cards.scenarios.reading import read_scenario
from cards.scenarios.runner import play
from cards.scenarios.steps import write_step
from tests.engine.games import LIBRARY, scenario

# They reach each other on the second turn and die fast, so hundreds of games take seconds.
PLAIN = {"life": 2, "move": 4, "atk": 0, "def": 9, "dmg": 1, "armor": 0, "reach": 1}

KEYWORDS = [
    {"name": "Stunned", "verb": "stun", "text": "This unit can't move, attack or cast spells."},
    {"name": "Frenzy", "text": "This unit may attack twice each turn."},
]
POISON = "At the end of your turn, this unit loses 1 Life for each poison counter on it."
COUNTERS = [{"name": "poison", "text": POISON}]
LINES = [
    "Spells:\n2 Uses -Zap; Range 3: Deal 1d6 DMG to target enemy.",
    "Spells:\n2 Uses -Daze; Range 3: Stun target enemy for 2 turns.",
    "Spells:\n2 Uses -Venom; Range 3: Put 2 poison counters on target enemy.",
    "Spells:\n2 Uses -Hatch; Range 1: Put a Grub token into play.",
    "Spells:\n2 Uses -Either; Range 3: Choose one: Deal 2 DMG to target enemy; "
    "or target ally regains 3 Life.",
    "Spells:\n1 Use -Turn; Range 3: Gain control of target enemy assistant for 2 turns.",
    "Spells:\n2 Uses -Shove; Range 2: Push target enemy up to 2 hexes away.",
    "Spells:\n2 Uses -Swap; Range 2: Swap the positions of two target units.",
    "Abilities:\n-Bleed; Range 3: Pay 1 Life: Deal 3 DMG to target enemy.",
    "Abilities:\n2 Uses -Hush; Instant; Range 4: Counter target spell.",
    "Abilities:\n2 Uses -Dodge; Instant; Range 1: Move this unit to target hex.",
    "Abilities:\n-Lucky: Once per turn, this unit may reroll a missed attack.",
    "Abilities:\n-Frenzy",
    "Abilities:\n-Ride; Range 1: Attach this unit to target unit for 2 turns.\n"
    "-Gift: This unit's host gains +2 DMG.",
    "Abilities:\n-Cheer: Each local or adjacent ally gains +1 ATK.\n"
    "-Charge: If this unit has moved this turn, it gets +1 DMG.",
    "Abilities:\n-Sting; Range 2: At the start of your turn, deal 1 DMG to target enemy.",
    "Spells:\n2 Uses -Mute; Range 3: Target enemy loses all abilities for 3 turns.",
    "Abilities:\n-Far: This unit's spells get +1 Range.\n"
    "Spells:\n2 Uses -Dart; Range 1: Deal 2 DMG to target enemy.",
    "Abilities:\n-Riddle: Whenever the moon is full, shuffle.",
]


def card(name, role="assistant", **values):
    return {"name": name, "role": role, **PLAIN, **values}


def library(*cards):
    return Library(map(read_record, cards))


def every_mechanic():
    """An edition in which each assistant has one of LINES."""
    cards = [card(f"Helper {n}", life=5, move=3, text=text) for n, text in enumerate(LINES)]
    cards += [card("Chief", "explorer", life=9, dmg=2), card("Grub", "token", dmg=2)]
    swamp = {"name": "swamp", "text": "This unit gets -1 Move."}
    definitions = read_definitions(
        {"keywords": KEYWORDS, "counters": COUNTERS, "terrains": [swamp]}
    )
    return library(*cards).with_definitions(definitions)


def state_after(steps="", definitions=None, **pieces):
    document = scenario(steps, **pieces) | (definitions or {})
    ruling = play(read_scenario(document, LIBRARY))
    assert ruling.verdict == "legal", ruling.refusals
    return ruling.state


def suggested(state, player=None, **settings):
    return [write_step(action) for action in next_actions(state, player, **settings)]


def moments(setup, number, turns=12):
    """Each moment in the opening of one of a run's games, with what the bot chose in it."""
    deal = setup.deal(number)
    game = Game(read_scenario(setup.position(deal), setup.edition).start, deal.seed)
    bots = {player: new_bot(name, player) for player, name in enumerate(setup.bots, 1)}
    while not game.is_over and game.state.turn <= turns:
        choice = bots[game.moment.player].choose(game.moment)
        yield game.moment, choice
        game.take(choice)
