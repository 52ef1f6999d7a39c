# Model-labelled rulings, one for each rule of the chapter "More effects".
title: A push takes the rider along and stops at the edge
cards: [{name: Ram, life: 5, text: "Spells:\n2 Uses -Butt; Range 3: Push target enemy 3 hexes away."}]
units:
  - {id: ram, card: Ram, player: 1, at: [0, 0]}
  - {id: grunt, card: Grunt, player: 2, at: [2, 0]}
  - {id: rider, card: Symbiont, player: 2, attached_to: grunt}
steps: [{cast: Butt, by: ram, target: grunt}, end_turn]
expect: {verdict: legal, rules: [effect.push, attach.drag], units: {rider: {at: [4, 0]}}}
---
title: A swap moves both at once
cards: [{name: Imp, life: 5, text: "Spells:\n2 Uses -Trade; Range 3: Switch the positions of this unit and target ally."}]
units: [{id: imp, card: Imp, player: 1, at: [0, 0]}, {id: grunt, card: Grunt, player: 1, at: [2, 0]}]
steps: [{cast: Trade, by: imp, target: grunt}, end_turn]
expect: {verdict: legal, rules: [effect.swap], units: {imp: {at: [2, 0]}, grunt: {at: [0, 0]}}}
---
title: A line runs the way that the caster picks
cards: [{name: Imp, life: 5, text: "Spells:\n2 Uses -Jet; Range 3: Choose a direction. Deal 2 DMG to each unit in a straight line from the caster."}]
units:
  - {id: imp, card: Imp, player: 1, at: [0, 0]}
  - {id: east, card: Grunt, player: 2, at: [3, 0]}
  - {id: west, card: Grunt, player: 2, at: [-1, 0]}
steps: [{cast: Jet, by: imp, choices: [east]}, end_turn]
expect: {verdict: legal, rules: [effect.line, effect.choice], units: {east: {life: 3}, west: {life: 5}}}
---
title: A die destroys, whatever the Armor
cards: [{name: Imp, life: 5, text: "Spells:\n2 Uses -Doom; Range 3: Roll a die. On a 5 or 6, destroy target enemy."}]
units: [{id: imp, card: Imp, player: 1, at: [0, 0]}, {id: brute, card: Brute, player: 2, at: [2, 0]}]
steps: [{cast: Doom, by: imp, target: brute, choices: [6]}, end_turn]
expect: {verdict: legal, rules: [effect.dice, effect.destroy], units: {brute: {in_play: false}}}
---
title: A changed terrain changes back
cards:
  - name: Imp
    life: 5
    text: |
      Abilities:
      -Swim: This unit gets +2 DEF while in a water hex.
      Spells:
      2 Uses -Flood; Range 0: Target hex becomes a water hex for 2 turns.
units: [{id: imp, card: Imp, player: 1, at: [0, 0]}]
steps: [{cast: Flood, by: imp, target: [0, 0]}, end_turn, end_turn, end_turn]
expect: {verdict: legal, events: [{step: 4, text: E5 is grass again.}], units: {imp: {def: 0}}}
---
title: A kill gives the use back
cards: [{name: Imp, life: 5, text: "Spells:\n1 Use -Feast; Range 3: Deal 5 DMG to target enemy. If that kills it, this spell regains a use."}]
units: [{id: imp, card: Imp, player: 1, at: [0, 0]}, {id: grunt, card: Grunt, player: 2, at: [2, 0]}]
steps: [{cast: Feast, by: imp, target: grunt}, end_turn]
expect: {verdict: legal, rules: [effect.uses], units: {imp: {uses: {Feast: 1}}}}
---
title: An amount is read from the game, and can ignore Armor
cards: [{name: Imp, life: 5, text: "Spells:\n1 Use -Grudge; Range 3: Deal X DMG to target enemy, ignoring Armor, where X is the Life the caster is missing."}]
units: [{id: imp, card: Imp, player: 1, at: [0, 0], life: 2}, {id: brute, card: Brute, player: 2, at: [2, 0]}]
steps: [{cast: Grudge, by: imp, target: brute}, end_turn]
expect: {verdict: legal, rules: [effect.amounts, damage.pierce], units: {brute: {life: 6}}}
---
title: A set stat lasts until the caster's next turn
cards: [{name: Imp, life: 5, text: "Spells:\n1 Use -Rust; Range 3: Target enemy's Armor becomes 0 until your next turn."}]
units: [{id: imp, card: Imp, player: 1, at: [0, 0]}, {id: brute, card: Brute, player: 2, at: [2, 0]}]
steps: [{cast: Rust, by: imp, target: brute}, end_turn]
expect: {verdict: legal, rules: [effect.set-stat, effect.until], units: {brute: {armor: 0}}}
---
title: A spell skips a unit that is immune to it
cards:
  - {name: Imp, life: 5, text: "Spells:\n1 Use -Zap; Range 3: Deal 2 DMG to target enemy and regain 1 Life."}
  - {name: Golem, life: 5, text: "Abilities:\n-Inert: This unit is immune to enemy spells."}
units: [{id: imp, card: Imp, player: 1, at: [0, 0], life: 2}, {id: golem, card: Golem, player: 2, at: [2, 0]}]
steps: [{cast: Zap, by: imp, target: golem}, end_turn]
expect: {verdict: legal, rules: [spell.immunity], units: {imp: {life: 3}, golem: {life: 5}}}
---
title: A bonus against a kind counts in the attack alone
cards: [{name: Imp, life: 5, atk: 0, dmg: 1, text: "Abilities:\n-Hunter: This unit gets +2 ATK against Beasts."}]
units: [{id: imp, card: Imp, player: 1, at: [0, 0]}, {id: clinger, card: Clinger, player: 2, at: [0, 0]}]
steps: [{attack: clinger, by: imp, roll: 6}, end_turn]
expect: {verdict: legal, rules: [effect.against], units: {imp: {atk: 0}, clinger: {life: 2}}}
---
title: Nothing attaches to a unit that forbids it
cards: [{name: Imp, life: 5, text: "Abilities:\n-Oily: Units may not attach to this unit."}]
units: [{id: clinger, card: Clinger, player: 1, at: [0, 0]}, {id: imp, card: Imp, player: 2, at: [0, 0]}]
steps: [{play: Latch On, by: clinger, target: imp}]
expect: {verdict: illegal, rules: [effect.protect]}
---
title: A condition of use
cards: [{name: Imp, life: 5, text: "Spells:\n1 Use -Snarl; Range 3: Deal 1 DMG to target enemy. Cast this spell only if this unit is engaged."}]
units: [{id: imp, card: Imp, player: 1, at: [0, 0]}, {id: grunt, card: Grunt, player: 2, at: [2, 0]}]
steps: [{cast: Snarl, by: imp, target: grunt}]
expect: {verdict: illegal, rules: [effect.requires]}
---
title: DMG is redirected, then meets Armor, then a shield that wears out
active: 2
cards:
  - name: Imp
    life: 9
    armor: 1
    text: |
      Abilities:
      -Guard; Instant; Range 3: All damage that would be dealt to target ally this turn is dealt to this unit instead.
      -Ward; Instant; Range 0: Prevent the next 4 DMG that would be dealt to this unit.
units:
  - {id: imp, card: Imp, player: 1, at: [0, 0]}
  - {id: grunt, card: Grunt, player: 1, at: [2, 0]}
  - {id: one, card: Brute, player: 2, at: [2, 0]}
  - {id: two, card: Brute, player: 2, at: [2, 0]}
steps:
  - {attack: grunt, by: one, roll: 20}
  - {attack: grunt, by: two, roll: 20}
  - {play: Guard, by: imp, target: grunt}
  - {play: Ward, by: imp}
  - end_turn
expect: {verdict: legal, rules: [damage.redirect, damage.prevent], units: {imp: {life: 7}, grunt: {life: 5}}}
---
title: A trigger on attacking resolves before the roll
cards: [{name: Imp, life: 5, atk: 0, dmg: 1, text: "Abilities:\n-Fury: Whenever this unit attacks, it gets +2 ATK and +2 DMG until end of turn."}]
units: [{id: imp, card: Imp, player: 1, at: [0, 0]}, {id: grunt, card: Grunt, player: 2, at: [0, 0]}]
steps: [{attack: grunt, by: imp, roll: 8}, end_turn]
expect: {verdict: legal, rules: [ability.events], units: {grunt: {life: 2}}}
---
title: A delayed effect outlives its source
cards: [{name: Imp, life: 5, text: "Spells:\n1 Use -Fuse; Range 3: At the start of your next turn, deal 2 DMG to target enemy."}]
units: [{id: imp, card: Imp, player: 1, at: [0, 0]}, {id: grunt, card: Grunt, player: 2, at: [2, 0]}]
steps: [{cast: Fuse, by: imp, target: grunt}, end_turn, {referee: remove, unit: imp}, end_turn, end_turn, end_turn]
expect: {verdict: legal, rules: [effect.later, game.referee], units: {grunt: {life: 3}}}
---
title: Extra DMG is deadly, and a reprieve leaves 1 Life
cards:
  - name: Imp
    life: 5
    text: |
      Abilities:
      -Expose; Range 2: Target enemy takes 1 extra DMG for 2 turns.
      -Not Yet; Instant; Range 2: The next time target ally would die, it stays at 1 Life instead.
units:
  - {id: ours, card: Imp, player: 1, at: [0, 0]}
  - {id: brute, card: Brute, player: 1, at: [1, 0]}
  - {id: grunt, card: Grunt, player: 2, at: [1, 0]}
  - {id: theirs, card: Imp, player: 2, at: [2, 0]}
steps:
  - {play: Expose, by: ours, target: grunt}
  - {attack: grunt, by: brute, roll: 20}
  - {play: Not Yet, by: theirs, target: grunt}
  - end_turn
expect: {verdict: legal, rules: [damage.extra, damage.endure], units: {grunt: {life: 1}}}
---
title: A unit slips out of an engagement
cards: [{name: Imp, life: 5, move: 1, text: "Abilities:\n-Fleet: This unit may move while engaged."}]
units: [{id: imp, card: Imp, player: 1, at: [0, 0]}, {id: grunt, card: Grunt, player: 2, at: [0, 0]}]
steps: [{move: imp, to: [1, 0]}]
expect: {verdict: legal, rules: [move.slip]}
---
title: Removing effects leaves what a passive gives
cards: [{name: Imp, life: 5, text: "Spells:\n1 Use -Cleanse; Range 2: Remove all effects from target unit."}]
units:
  - {id: imp, card: Imp, player: 1, at: [0, 0]}
  - {id: warper, card: Warper, player: 1, at: [0, 0]}
  - {id: symbiont, card: Symbiont, player: 1, attached_to: warper}
steps: [{cast: Cleanse, by: imp, target: warper}, {cast: Harden, by: warper, target: warper}, attack_step, resolve]
expect: {verdict: legal, rules: [effect.dispel], units: {warper: {armor: 1, turns_left: {}}}}
---
title: A unit that an enemy walks up to becomes engaged
cards: [{name: Imp, life: 5, armor: 0, text: "Abilities:\n-Bristle: Whenever this unit becomes engaged, it gains +1 Armor for 2 turns."}]
units: [{id: grunt, card: Grunt, player: 1, at: [0, 0]}, {id: imp, card: Imp, player: 2, at: [1, 0]}]
steps: [{move: grunt, to: [1, 0]}, resolve]
expect: {verdict: legal, rules: [ability.events], units: {imp: {armor: 1}}}
---
title: A unit that has changed sides is refused as an enemy, by the rule of control
cards:
  - {name: Imp, life: 5, text: "Abilities:\n-Sway; Range 2: Gain control of target enemy for 2 turns.\n-Nip; Range 2: Deal 1 DMG to target enemy."}
units: [{id: imp, card: Imp, player: 1, at: [0, 0]}, {id: grunt, card: Grunt, player: 2, at: [1, 0]}]
steps: [{play: Sway, by: imp, target: grunt}, {play: Nip, by: imp, target: grunt}]
expect: {verdict: illegal, step: 2, rules: [term.enemy, effect.control]}
---
title: Another mode's target is refused, by the rule of modes
cards: [{name: Imp, life: 5, text: "Spells:\n1 Use -Charm; Range 2: Choose one: Deal 2 DMG to target enemy; or this unit regains 2 Life."}]
units: [{id: imp, card: Imp, player: 1, at: [0, 0]}, {id: grunt, card: Grunt, player: 2, at: [1, 0]}]
steps: [{cast: Charm, by: imp, mode: 2, target: grunt}]
expect: {verdict: illegal, step: 1, rules: [term.target, effect.modes]}
