"""The ids of the rules that the engine enforces. Their wording is the rulebook's."""

from cards.engine import mechanics
from cards.engine.registry import ADDED_RULES

mechanics.load_all()

# The designers' own rules.
ESTABLISHED = frozenset(
    {
        "game.players",
        "game.team",
        "board.hex",
        "term.range",
        "term.target",
        "term.unit",
        "term.ally",
        "term.enemy",
        "term.hex",
        "term.local",
        "term.adjacent",
        "spell.instead",
        "spell.declare",
        "spell.range",
        "spell.recheck",
        "spell.uses",
        "spell.stack",
        "spell.duration",
        "attach.direction",
        "attach.no-move",
        "attach.no-attack",
        "attach.no-cast",
        "attach.no-ability",
        "attach.only",
        "attach.no-target",
        "attach.friendly-fire",
        "attach.no-engage",
        "attach.carry",
        "attach.drag",
    }
)

# Provisional rules: a turn can't be played without them, and the designers have not settled them.
TURN_RULES = frozenset(
    {
        "game.stats",
        "game.setup",
        "game.win",
        "board.open",
        "term.each",
        "turn.order",
        "turn.in-play",
        "move.once",
        "move.engaged",
        "engage.local",
        "attack.declare",
        "attack.roll",
        "damage.armor",
        "damage.life",
        "spell.spent",
        "spell.fizzle",
        "ability.timing",
        "ability.once",
        "ability.trigger",
        "stack.order",
        "stack.resolve",
        "effect.lasting",
        "effect.granted",
        "effect.forbid",
        "attach.begin",
        "attach.no-loop",
        "attach.many",
        "attach.end",
        "attach.stray",
        "attach.passive",
        "attach.exposed",
    }
)

# What the referee can do, and what each mechanic declares with `add_rules`. Provisional too.
MECHANIC_RULES = frozenset({"game.referee", *ADDED_RULES})

PROVISIONAL = TURN_RULES | MECHANIC_RULES
RULE_IDS = ESTABLISHED | PROVISIONAL
