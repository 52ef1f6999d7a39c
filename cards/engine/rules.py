"""The ids of the rules that the engine enforces. Their wording is the rulebook's."""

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

# What a whole turn needs and the designers have not settled.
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

# What card text and the referee can do beyond those. Provisional too.
MECHANIC_RULES = frozenset(
    {
        "effect.choice",
        "effect.dice",
        "effect.requires",
        "effect.amounts",
        "effect.line",
        "effect.push",
        "effect.swap",
        "effect.terrain",
        "effect.destroy",
        "effect.uses",
        "effect.until",
        "effect.set-stat",
        "effect.against",
        "effect.protect",
        "damage.prevent",
        "damage.redirect",
        "damage.pierce",
        "damage.extra",
        "damage.endure",
        "move.slip",
        "effect.dispel",
        "ability.events",
        "effect.later",
        "game.referee",
    }
)

PROVISIONAL = TURN_RULES | MECHANIC_RULES
RULE_IDS = ESTABLISHED | PROVISIONAL
