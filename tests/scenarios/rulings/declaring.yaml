# Model-labelled rulings on modes, costs, answering a spell, extra actions, rerolls and control.
title: Two modes happen in the order printed, with only their own targets
cards:
  - name: Sage
    life: 5
    text: |
      Spells:
      1 Use -Command; Range 2: Choose two: Deal 1 DMG to target enemy; target ally regains 2 Life; deal 3 DMG to target unit.
  - {name: Pawn, life: 6}
units:
  - {id: sage, card: Sage, player: 1, at: [0, 0]}
  - {id: pal, card: Pawn, player: 1, at: [1, 0], life: 1}
  - {id: foe, card: Pawn, player: 2, at: [2, 0]}
steps: [{cast: Command, by: sage, mode: [2, 3], targets: [pal, foe]}, end_turn]
expect: {verdict: legal, rules: [effect.modes], units: {pal: {life: 3}, foe: {life: 3}}}
---
title: A trigger's mode is chosen, then its target, and one with no target spends no use
cards:
  - name: Sage
    life: 5
    text: |
      Abilities:
      2 Uses -Whim; Range 2: At the end of your turn, choose one: this unit regains 1 Life; or deal 2 DMG to target enemy.
      1 Use -Tend; Range 2: At the end of your turn, target ally regains 1 Life.
  - {name: Pawn, life: 6}
units:
  - {id: sage, card: Sage, player: 1, at: [0, 0]}
  - {id: a, card: Pawn, player: 2, at: [1, 0]}
  - {id: b, card: Pawn, player: 2, at: [2, 0]}
steps: [{end_turn: true, choices: [2, b]}]
expect:
  verdict: legal
  rules: [ability.trigger-target, effect.modes]
  units: {sage: {uses: {Whim: 1, Tend: 1}}, a: {life: 6}, b: {life: 4}}
---
title: What a sacrifice sets off goes above the ability, which remembers the unit
cards:
  - name: Priest
    life: 5
    text: |
      Abilities:
      -Offering; Range 2: Sacrifice an ally: Deal DMG to target enemy equal to the sacrificed unit's ATK.
  - name: Lamb
    life: 6
    atk: 3
    text: |
      Abilities:
      -Bleat; Range 2: When this unit dies, target unit loses 1 Life.
units:
  - {id: priest, card: Priest, player: 1, at: [0, 0]}
  - {id: one, card: Lamb, player: 1, at: [1, 0]}
  - {id: two, card: Lamb, player: 1, at: [0, 1]}
  - {id: foe, card: Lamb, player: 2, at: [2, 0]}
steps: [{play: Offering, by: priest, target: foe, choices: [one, two]}, resolve_one, resolve_one]
expect:
  verdict: legal
  rules: [ability.cost]
  units: {one: {in_play: false}, two: {life: 5}, foe: {life: 3}}
---
title: A spell is turned on its caster, and then countered with its cost still paid
cards:
  - name: Mage
    life: 6
    text: |
      Abilities:
      -Mirror; Instant; Range 3: Redirect target spell to its caster.
      -Nope; Instant; Range 3: Counter target spell.
      Spells:
      2 Uses -Bolt; Range 3: Pay 1 Life: Deal 3 DMG to target unit.
units:
  - {id: a, card: Mage, player: 1, at: [0, 0]}
  - {id: b, card: Mage, player: 2, at: [2, 0]}
steps:
  - {cast: Bolt, by: a, target: b}
  - attack_step
  - {play: Mirror, by: b, target: {spell: Bolt, of: a}}
  - resolve_one
  - {play: Nope, by: a, target: {spell: Bolt, of: a}}
  - resolve
expect:
  verdict: legal
  rules: [spell.redirected, spell.countered]
  units: {a: {life: 5, uses: {Bolt: 1}}, b: {life: 6}}
---
title: A bonus for one attack is given to each of two, and a reroll once a turn to one
cards:
  - name: Duelist
    life: 5
    dmg: 1
    reach: 1
    move: 1
    text: |
      Abilities:
      -Twin Blades: This unit may attack twice each turn.
      -Nimble: This unit may move twice each turn.
      -Lunge: Whenever this unit attacks, it gets +2 DMG for that attack.
      -Poise: Once per turn, this unit may reroll a missed attack.
  - {name: Pawn, life: 9, def: 10}
units:
  - {id: duelist, card: Duelist, player: 1, at: [-2, 0]}
  - {id: foe, card: Pawn, player: 2, at: [1, 0]}
steps:
  - {move: duelist, to: [-1, 0]}
  - {move: duelist, to: [0, 0]}
  - {attack: foe, by: duelist, roll: 2}
  - {attack: foe, by: duelist, roll: 2}
  - {end_turn: true, choices: [yes, 12]}
  - end_turn
  - {attack: foe, by: duelist, roll: 12}
  - {attack: foe, by: duelist, roll: 12}
  - attack_step
  - {referee: set_life, unit: foe, life: 7}
  - resolve
expect: {verdict: legal, rules: [attack.extra, attack.reroll, move.extra], units: {foe: {life: 1}, duelist: {dmg: 1}}}
---
title: Attacks that keep calling for attacks get no ruling
cards:
  - name: Whirl
    life: 5
    reach: 1
    text: |
      Abilities:
      -Spin: Whenever this unit attacks, it immediately attacks again.
units:
  - {id: a, card: Whirl, player: 1, at: [0, 0]}
  - {id: b, card: Whirl, player: 2, at: [1, 0]}
steps: [{attack: b, by: a, roll: 2}, end_turn]
expect: {verdict: unknown, step: 2, rules: [attack.extra], question: null}
---
title: The player who fielded an explorer loses it, whoever controls it
cards: [{name: Chief, role: explorer, life: 5}, {name: Pawn, life: 6}]
units:
  - {id: chief, card: Chief, player: 2, at: [0, 0]}
  - {id: pawn, card: Pawn, player: 1, at: [1, 0]}
steps: [{referee: control, unit: chief, player: 1}, {referee: remove, unit: chief}]
expect: {verdict: legal, rules: [effect.control], winner: 1, units: {chief: {player: 1}}}
---
title: A unit that changes sides drops its declared attack, and goes back when the time is up
cards:
  - name: Siren
    life: 5
    text: |
      Abilities:
      -Lure; Instant; Range 2: Gain control of target enemy until end of turn.
      -Calm: At the end of each turn, if this unit wasn't attacked this turn, it regains 1 Life.
  - {name: Pawn, life: 6, dmg: 2, reach: 1}
units:
  - {id: pawn, card: Pawn, player: 1, at: [0, 0]}
  - {id: siren, card: Siren, player: 2, at: [1, 0], life: 3}
steps: [{attack: siren, by: pawn, roll: 20}, {play: Lure, by: siren, target: pawn}, end_turn]
expect: {verdict: legal, rules: [effect.control, turn.history], units: {pawn: {player: 1}, siren: {life: 4}}}
---
title: A spell that can't be countered resolves, and an attack can't be turned out of Reach
cards:
  - name: Guard
    life: 6
    text: |
      Abilities:
      -Nope; Instant; Range 3: Counter target spell.
      -Cover; Instant; Range 3: Redirect an attack on target ally to this unit.
      Spells:
      1 Use -Sure Shot; Range 3: Deal 2 DMG to target enemy. This spell can't be countered.
  - {name: Pawn, life: 6, dmg: 1, reach: 1}
units:
  - {id: caster, card: Guard, player: 1, at: [0, 1]}
  - {id: pawn, card: Pawn, player: 1, at: [0, 0]}
  - {id: ward, card: Pawn, player: 2, at: [1, 0]}
  - {id: guard, card: Guard, player: 2, at: [2, 0]}
steps:
  - {attack: ward, by: pawn, roll: 20}
  - {cast: Sure Shot, by: caster, target: guard}
  - {play: Cover, by: guard, target: ward}
  - {play: Nope, by: guard, target: {spell: Sure Shot, of: caster}}
  - end_turn
expect: {verdict: legal, rules: [attack.answered, spell.countered], units: {ward: {life: 5}, guard: {life: 4}}}
---
title: Two different units are sacrificed, and the next time there are too few
cards:
  - name: Priest
    life: 9
    text: |
      Abilities:
      -Rite; Instant: Sacrifice two allies: This unit regains 5 Life.
  - {name: Pawn, life: 6}
units:
  - {id: priest, card: Priest, player: 1, at: [0, 0], life: 1}
  - {id: a, card: Pawn, player: 1, at: [1, 0]}
  - {id: b, card: Pawn, player: 1, at: [2, 0]}
  - {id: c, card: Pawn, player: 1, at: [3, 0]}
steps: [{play: Rite, by: priest, choices: [c, a]}, end_turn, {play: Rite, by: priest}]
expect:
  verdict: illegal
  step: 3
  rules: [ability.cost]
  units: {priest: {life: 6}, a: {in_play: false}, b: {in_play: true}, c: {in_play: false}}
