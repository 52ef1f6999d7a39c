# Model-labelled rulings on keywords, counters, terrain text, house rules, tokens and options.
title: A keyword's number is filled in
units:
  - {id: cap, card: Puffcap, player: 1, at: [0, 0]}
  - {id: grunt, card: Grunt, player: 2, at: [1, 0]}
steps: [{attack: grunt, by: cap, roll: 15}, end_turn]
expect: {verdict: legal, units: {cap: {armor: 1}, grunt: {life: 3, counters: {spore: 2}}}}
---
title: A keyword held twice counts once, with the highest number
units:
  - {id: hexer, card: Hexer, player: 1, at: [0, 0]}
  - {id: cap, card: Puffcap, player: 1, at: [1, 0]}
steps: [{cast: Harden, by: hexer, target: cap}, end_turn]
expect: {verdict: legal, rules: [keyword.has], units: {cap: {armor: 3, turns_left: {Harden: 1}}}}
---
title: Counters are counted, then removed
units:
  - {id: cap, card: Puffcap, player: 1, at: [0, 0]}
  - {id: grunt, card: Grunt, player: 2, at: [1, 0], counters: {spore: 3}}
steps: [{cast: Harvest, by: cap, target: grunt}, end_turn]
expect: {verdict: legal, units: {grunt: {life: 2, counters: {}}}}
---
title: Poison works once, on its carrier's turn
units:
  - {id: hexer, card: Hexer, player: 1, at: [0, 0], life: 1}
  - {id: grunt, card: Grunt, player: 2, at: [1, 0]}
steps: [{cast: Toxic Spit, by: hexer, target: grunt}, end_turn, end_turn]
expect: {verdict: legal, rules: [counter.keep], units: {hexer: {life: 2}, grunt: {life: 3, counters: {poison: 2}}}}
---
title: A stunned unit can't attack
units:
  - {id: hexer, card: Hexer, player: 1, at: [0, 0], life: 1}
  - {id: archer, card: Archer, player: 2, at: [1, 0]}
steps: [{cast: Concuss, by: hexer, target: archer}, end_turn, {attack: hexer, by: archer, roll: 15}]
expect: {verdict: illegal, step: 3, rules: [effect.forbid, keyword.has], units: {hexer: {life: 2}}}
---
title: A swamp shortens a move that begins in it
board: {terrain: {swamp: [[0, 0]]}}
units: [{id: grunt, card: Grunt, player: 1, at: [0, 0]}]
steps: [{move: grunt, to: [2, 0]}]
expect: {verdict: illegal, step: 1, rules: [move.once, terrain.text], units: {grunt: {move: 1}}}
---
title: A swamp doesn't shorten a move that ends in it
board: {terrain: {swamp: [[2, 0]]}}
units: [{id: grunt, card: Grunt, player: 1, at: [0, 0]}]
steps: [{move: grunt, to: [2, 0]}]
expect: {verdict: legal, units: {grunt: {move: 1}}}
---
title: A house rule is played
house_rules: [{name: Last Stand, text: "If this unit has 2 or less Life, it gets +1 DMG."}]
units:
  - {id: hurt, card: Grunt, player: 1, at: [0, 0], life: 2}
  - {id: whole, card: Grunt, player: 2, at: [0, 0]}
steps: [{attack: whole, by: hurt, roll: 15}, end_turn]
expect: {verdict: legal, rules: [game.house-rule], units: {hurt: {dmg: 3}, whole: {life: 2}}}
---
title: A token enters, and acts on its player's next turn
units: [{id: hexer, card: Hexer, player: 1, at: [0, 0]}]
steps: [{cast: Hatch, by: hexer, target: [1, 0]}, end_turn, end_turn, {move: kaalik-grub-1, to: [3, 0]}]
expect: {verdict: legal, rules: [token.create], units: {kaalik-grub-1: {player: 1, life: 2, at: [3, 0]}}}
---
title: A unit can't move in the turn that it enters play
units: [{id: grunt, card: Grunt, player: 1, at: [0, 0]}]
steps: [{referee: bring_in, card: Archer, player: 1, at: [1, 0]}, {move: archer-1, to: [2, 0]}]
expect: {verdict: illegal, step: 2, rules: [token.arrival], units: {archer-1: {at: [1, 0]}}}
---
title: A unit returns with no counters
units:
  - {id: hexer, card: Hexer, player: 1, at: [0, 0]}
  - {id: pal, card: Grunt, player: 1, at: [3, 0], life: 1, counters: {poison: 1}}
steps: [end_turn, end_turn, {cast: Raise, by: hexer}, attack_step, resolve]
expect: {verdict: legal, rules: [effect.return], units: {pal: {in_play: true, at: [0, 0], life: 3, counters: {}}}}
---
title: The highest roll doubles the DMG before Armor
options: {critical: double}
units:
  - {id: archer, card: Archer, player: 1, at: [0, 0]}
  - {id: cap, card: Puffcap, player: 2, at: [1, 0]}
steps: [{attack: cap, by: archer, roll: 20}, end_turn]
expect: {verdict: legal, units: {cap: {life: 1}}}
