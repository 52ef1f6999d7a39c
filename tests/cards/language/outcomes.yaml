# Model-labelled outcomes of the phrase guide's examples. "me" has the example as its only text.
#
#   pal [-1, 0]   your explorer, a Kaalik Elf, at 5 of 9 Life      foe [1, 0]   a Kaalik, at 9
#   me  [0, 0]    an Elf, at 5 of 9 Life                           far [2, 0]   a Horror, at 9, Armor 1
#
# All have Move 2, ATK 0, DEF 10, DMG 2 and Reach 3. `changes` is all that differs at the end.
Mind Blast:
  - {steps: [{use: [foe]}, end_turn], changes: {foe: {life: 8}}}
  - {steps: [{use: [me]}, end_turn], changes: {me: {life: 4}}}
Ember Lance:
  - {steps: [{use: [far]}, end_turn], changes: {far: {life: 7}}}
Siphon:
  - {steps: [{use: [far]}, end_turn], changes: {far: {life: 7}, me: {life: 6}}}
Red Tithe:
  - {steps: [{use: [far]}, end_turn], changes: {far: {life: 7}, me: {life: 7}}}
Leech:
  - {steps: [{use: [far]}, end_turn], changes: {far: {life: 7}, me: {life: 7}}}
  - {units: {far: {life: 1}}, steps: [{use: [far]}, end_turn], changes: {far: gone, me: {life: 6}}}
Level:
  - {steps: [{use: [far]}, end_turn], changes: {far: {life: 5}}}
  - {units: {pal: {life: 2}}, steps: [{use: [pal]}, end_turn], changes: {pal: {life: 5}}}
Fair Trade:
  - {steps: [{use: [far]}, end_turn], changes: {me: {life: 9}, far: {life: 5}}}
Second Wind:
  - {steps: [{use: [pal]}, end_turn], changes: {pal: {life: 9}}}
Give Blood:
  - {steps: [{use: [pal]}, {end_turn: true, choices: [2]}], changes: {me: {life: 3}, pal: {life: 9}}}
Bedside Manner:
  - {steps: [{cast: Mend, by: pal, targets: [pal]}, end_turn], changes: {pal: {life: 7}}}
Good Patient:
  - {steps: [{cast: Mend, by: pal, targets: [me]}, end_turn], changes: {me: {life: 8}}}
Physician:
  - {steps: [{cast: Mend, by: pal, targets: [me]}, end_turn], changes: {me: {life: 7}}}
Fester:
  - {steps: [{cast: Mend, by: pal, targets: [pal]}, end_turn], changes: {pal: {life: 6}}}
Barrage:
  - {steps: [{use: [far]}, end_turn], changes: {far: {life: 6}}}
Split Bolt:
  - {steps: [{use: [foe, far], choices: [1]}, end_turn], changes: {foe: {life: 8}, far: {life: 7}}}
  - {steps: [{use: [foe]}, end_turn], changes: {foe: {life: 5}}}
Discord:
  - {steps: [{use: [foe, far]}, end_turn], changes: {foe: {life: 7}, far: {life: 8}}}
  - {units: {foe: {life: 1}}, steps: [{use: [foe, far]}, end_turn], changes: {foe: gone, far: {life: 8}}}
Gang Up:
  - {steps: [{use: [far]}, end_turn], changes: {far: {life: 7}}}
Subdue:
  - {steps: [{use: [foe]}, end_turn], changes: {foe: {life: 1}}}
  - {units: {far: {life: 3}}, steps: [{use: [far]}, end_turn], changes: {far: {life: 1}}}
Devour:
  - {units: {far: {life: 2}}, steps: [{use: [far]}, end_turn], changes: {far: gone}}
  - {units: {far: {life: 3}}, steps: [{use: [far]}], breaks: term.target, changes: {}}
Last Gift:
  - {steps: [{use: [pal]}, resolve], changes: {me: gone, pal: {life: 8}}}
Shriek:
  - {steps: [{use: []}, end_turn], changes: {foe: {life: 7}}}
Boulder:
  - {units: {foe: {at: [2, 0]}}, steps: [{use: [[2, 0]]}, end_turn], changes: {foe: {life: 6}, far: {life: 7}}}
Fireball:
  - {steps: [{use: [foe]}, end_turn], changes: {foe: {life: 6}, me: {life: 4}}}
Forked Spark:
  - {steps: [{use: [foe, far]}, end_turn], changes: {foe: {life: 7}, far: {life: 8}}}
  - {steps: [{use: [foe]}, end_turn], changes: {foe: {life: 7}}}
  - {steps: [{use: [foe, foe]}], breaks: term.target, changes: {}}
Splash:
  - {units: {far: {at: [1, 0]}, pal: {at: [1, 0]}}, steps: [{use: [foe]}, end_turn], changes: {foe: {life: 7}, pal: {life: 4}}}
Huddle:
  - {changes: {me: {def: 11}, pal: {def: 11}}}
Furnace Line:
  - {steps: [{use: [], choices: [east]}, end_turn], changes: {foe: {life: 7}, far: {life: 8}}}
Skewer:
  - {steps: [{use: [far]}, end_turn], changes: {foe: {life: 8}, far: {life: 8}}}
  - {steps: [{use: [foe]}, end_turn], changes: {foe: {life: 7}}}
Lance:
  - {steps: [{use: [[2, 0]]}, end_turn], changes: {foe: {life: 7}, far: {life: 8}}}
Cull:
  - {units: {foe: {life: 8}, far: {life: 8}}, steps: [{use: []}, end_turn], changes: {foe: {life: 6}}}
  - {units: {foe: {life: 8}}, terrain: {forest: [[1, 0]]}, steps: [{use: []}, end_turn], changes: {}}
  - {steps: [{use: []}, end_turn], changes: {}}
Pick Off:
  - {steps: [{use: [foe]}], breaks: term.target, changes: {}}
  - {units: {far: {at: [3, 0]}}, steps: [{use: [foe]}, end_turn], changes: {foe: {life: 6}}}
Squall:
  - {terrain: {water: [[1, 0]]}, steps: [{use: []}, end_turn, {move: foe, to: [1, 1]}], breaks: effect.forbid, changes: {foe: {life: 8}}}
Panic:
  - {units: {far: {at: [2, 0]}}, steps: [{use: [foe]}, end_turn], changes: {foe: {life: 7}, far: {life: 8}}}
Stray Bolt:
  - {units: {far: {at: [0, 1]}}, steps: [{use: [], choices: [far]}, end_turn], changes: {far: {life: 8}}}
Tribute:
  - {steps: [{use: []}, {end_turn: true, choices: [far]}], changes: {far: {life: 7}}}
Scatter:
  - {steps: [{use: [], choices: [2]}, end_turn], changes: {foe: {life: 7}, far: {life: 8}}}
  - {steps: [{use: [], choices: [1, far]}, end_turn], changes: {far: {life: 8}}}
Seeker:
  - {units: {far: {life: 4}}, steps: [{use: []}, end_turn], changes: {far: {life: 3}}}
  - {steps: [{use: [], choices: [foe]}, end_turn], changes: {foe: {life: 7}}}
Wild Bolt:
  - {steps: [{use: [], choices: [2]}, end_turn], changes: {far: {life: 8}}}
Underdog:
  - {steps: [{attack: foe, by: me, roll: 15}, end_turn], changes: {foe: {life: 5}}}
  - {units: {foe: {life: 5}}, steps: [{attack: foe, by: me, roll: 15}, end_turn], changes: {foe: {life: 3}}}
Mercy:
  - {steps: [{use: []}, end_turn], changes: {}}
  - {units: {pal: {life: 4}}, steps: [{use: []}, end_turn], changes: {pal: {life: 7}}}
Fealty:
  - {steps: [{use: []}, end_turn], changes: {pal: {life: 7}}}
Frenzy:
  - {steps: [{use: [pal]}, end_turn], changes: {pal: {atk: 2, def: 9}}}
Rust:
  - {steps: [{use: [far]}, end_turn], changes: {far: {armor: 0}}}
Pin Down:
  - {steps: [{use: [far]}, end_turn], changes: {far: {move: 0}}}
Standard:
  - {changes: {pal: {atk: 1}}}
  - {units: {pal: {at: [-3, 0]}}, changes: {}}
Hobble:
  - {steps: [{use: [far]}, end_turn], changes: {far: {move: 1}}}
Topsy:
  - {steps: [{use: [far]}, end_turn], changes: {far: {dmg: 10, def: 2}}}
Plodder:
  - {changes: {me: {move: 1}}}
Mire:
  - {steps: [{use: [far]}, end_turn], changes: {far: {move: 1}}}
Watchful:
  - {changes: {}}
  - {steps: [end_turn], changes: {me: {def: 12}}}
Horror Bane:
  - {steps: [{attack: far, by: me, roll: 15}, end_turn], changes: {far: {life: 6}}}
  - {steps: [{attack: foe, by: me, roll: 15}, end_turn], changes: {foe: {life: 7}}}
Tar Pit:
  - {changes: {foe: {move: 1}}}
Sure Footed:
  - {steps: [{cast: Sap, by: pal, targets: [me]}, end_turn], changes: {me: {atk: 1}}}
Resolute:
  - {steps: [{cast: Sap, by: pal, targets: [me]}, end_turn], changes: {me: {atk: 1}}}
Rusted:
  - {steps: [{cast: Sap, by: pal, targets: [me]}, end_turn], changes: {me: {move: 1}}}
Ambusher:
  - {terrain: {forest: [[0, 0]]}, steps: [{attack: foe, by: me, roll: 15}, end_turn], changes: {foe: {life: 5}}}
  - {terrain: {forest: [[1, 0]]}, steps: [{attack: foe, by: me, roll: 15}, end_turn], changes: {foe: {life: 7}}}
True Shot:
  - {steps: [{attack: foe, by: me, roll: 1}, end_turn], changes: {foe: {life: 7}}}
Keen Edge:
  - {steps: [{attack: far, by: me, roll: 15}, end_turn], changes: {far: {life: 7}}}
Hatred:
  - {steps: [{use: []}, end_turn, end_turn, {attack: far, by: me, roll: 20}, end_turn], changes: {far: {life: 6}}}
Mantlet:
  - {active: 2, steps: [{attack: pal, by: foe, roll: 11}, {attack: me, by: far, roll: 11}, end_turn], changes: {me: {life: 3}}}
Lens:
  - {units: {far: {at: [3, 0]}}, steps: [{cast: Zap, by: pal, targets: [far]}, end_turn], changes: {far: {life: 7}}}
  - {units: {far: {at: [4, 0]}}, steps: [{cast: Zap, by: pal, targets: [far]}], breaks: spell.range, changes: {}}
Defensive Attunement:
  - {steps: [{use: [pal]}, end_turn], changes: {}}
  - {units: {foe: {player: 1, at: [-2, 0]}}, steps: [{use: [pal]}, end_turn], changes: {pal: {armor: 2}}}
Stone Coat:
  - {steps: [{use: [pal]}, end_turn, end_turn], changes: {pal: {armor: 2}}}
  - {steps: [{use: [pal]}, end_turn, end_turn, end_turn], changes: {}}
Warning:
  - {active: 2, steps: [{attack: pal, by: foe, roll: 11}, {use: [pal]}, end_turn], changes: {}}
Brace:
  - {steps: [{use: []}, end_turn], changes: {me: {armor: 1}}}
  - {steps: [{use: []}, end_turn, end_turn], changes: {}}
Daze:
  - {steps: [{use: [foe]}, end_turn, {move: foe, to: [1, 1]}], breaks: effect.forbid, changes: {}}
  - {steps: [{use: [foe]}, end_turn, end_turn, end_turn, {move: foe, to: [1, 1]}], changes: {foe: {at: [1, 1]}}}
Oath:
  - {steps: [{use: [pal]}, end_turn, end_turn], changes: {pal: {armor: 1}}}
  - {units: {me: {life: 1}}, steps: [{use: [pal]}, end_turn, {cast: Zap, by: foe, targets: [me]}, end_turn], changes: {me: gone}}
Lull:
  - {steps: [{use: [far]}, end_turn, {move: far, to: [3, 0]}], breaks: effect.forbid, changes: {}}
  - steps: [{use: [far]}, end_turn, {cast: Zap, by: foe, targets: [far]}, end_turn, end_turn, {move: far, to: [3, 0]}]
    changes: {far: {life: 7, at: [3, 0]}}
Whet:
  - steps: [{use: [pal]}, {attack: foe, by: pal, roll: 15}, end_turn, end_turn, {attack: foe, by: pal, roll: 15}, end_turn]
    changes: {foe: {life: 3}}
Empower:
  - {steps: [{use: [pal]}, end_turn, end_turn, {cast: Zap, by: pal, targets: [foe]}, end_turn], changes: {foe: {life: 4}}}
  - {steps: [{use: [pal]}, end_turn, end_turn, {cast: Zap, by: pal, targets: [foe]}, end_turn, end_turn, {cast: Zap, by: pal, targets: [foe]}, end_turn], changes: {foe: {life: 1}}}
Venom Oil:
  - steps: [{use: [pal]}, end_turn, end_turn, {attack: foe, by: pal, roll: 15}, end_turn, end_turn, {attack: foe, by: pal, roll: 15}, end_turn]
    changes: {foe: {life: 3}}
Bide:
  - steps: [{use: [pal]}, {attack: foe, by: pal, roll: 1}, end_turn, end_turn, {attack: foe, by: pal, roll: 15}, end_turn]
    changes: {foe: {life: 5}}
Spot:
  - {steps: [{use: [foe]}, resolve, {attack: foe, by: me, roll: 5}, {attack: foe, by: pal, roll: 5}, end_turn], changes: {foe: {life: 7}}}
Blur:
  - {steps: [{use: [pal]}, end_turn, {attack: pal, by: foe, roll: 20}, {attack: pal, by: far, roll: 15}, end_turn], changes: {pal: {life: 3}}}
Wind Up a Blow:
  - {steps: [{use: []}, resolve, {attack: foe, by: me, roll: 15}, end_turn], changes: {foe: {life: 6}}}
  - {steps: [{use: []}, end_turn, end_turn, {attack: foe, by: me, roll: 15}, end_turn], changes: {foe: {life: 7}}}
Duck:
  - {active: 2, steps: [{attack: me, by: foe, roll: 15}, {attack: me, by: far, roll: 15}, {use: []}, end_turn], changes: {me: {life: 3}}}
  - {steps: [{use: []}, end_turn, {attack: me, by: foe, roll: 15}, end_turn], changes: {me: {life: 3}}}
Take Root:
  - {steps: [{use: []}, end_turn, end_turn], changes: {me: {armor: 2}}}
  - {steps: [{use: []}, resolve, {move: me, to: [0, 1]}], changes: {me: {at: [0, 1]}}}
Force of the Swarm:
  - {steps: [{use: [foe]}, end_turn], changes: {foe: {life: 8}}}
  - {units: {far: {card: Foe, at: [4, 0]}}, steps: [{use: [foe]}, end_turn], changes: {foe: {life: 7}}}
Pack Hunter:
  - {units: {foe: {player: 1}}, changes: {me: {atk: 2}}}
Rising Fury:
  - {units: {me: {life: 6}}, changes: {me: {dmg: 3}}}
  - {units: {me: {life: 1}}, changes: {me: {dmg: 4}}}
Crush:
  - {steps: [{use: [foe]}, end_turn], changes: {foe: {life: 5}}}
Wither:
  - {steps: [{use: [far]}, end_turn], changes: {far: {life: 5}}}
Long Shot:
  - {steps: [{use: [far]}, end_turn], changes: {far: {life: 8}, me: {life: 7}}}
Phalanx:
  - {steps: [{use: [foe]}, end_turn], changes: {foe: {life: 5}}}
Even Odds:
  - {steps: [{use: [far]}, end_turn], changes: {far: {life: 5}}}
  - {units: {far: {life: 4}}, steps: [{use: [far]}, end_turn], changes: {far: {life: 3}}}
Lend:
  - {steps: [{use: [pal], choices: [2]}, end_turn], changes: {me: {life: 3}, pal: {life: 7}}}
Hymn:
  - {steps: [{use: []}, end_turn], changes: {me: {life: 7, atk: 2}, pal: {life: 7}}}
Hail:
  - {steps: [{use: []}, end_turn], changes: {foe: {life: 8, move: 1}}}
Cleave:
  - {steps: [{use: [foe]}, end_turn], changes: {foe: gone, far: {life: 7}}}
Overflow:
  - {steps: [{use: [pal]}, end_turn], changes: {pal: {life: 9}, me: {life: 7}}}
  - {units: {pal: {life: 1}}, steps: [{use: [pal]}, end_turn], changes: {pal: {life: 7}}}
Forest Born:
  - {terrain: {forest: [[0, 0]]}, changes: {me: {def: 12}}}
  - {changes: {}}
Eel:
  - {terrain: {water: [[0, 0]]}, steps: [{move: me, to: [0, 3]}], changes: {me: {at: [0, 3]}}}
  - {steps: [{move: me, to: [0, 3]}], breaks: move.once, changes: {}}
Dug In:
  - {terrain: {stone: [[0, 1]]}, steps: [{move: me, to: [0, 1]}], changes: {me: {at: [0, 1], armor: 1}}}
Cornered:
  - {units: {me: {life: 3}}, changes: {me: {dmg: 4}}}
  - {units: {me: {life: 4}}, changes: {}}
Loner:
  - {units: {pal: {at: [-3, 0]}}, changes: {me: {atk: 2}}}
  - {changes: {}}
Shield Wall:
  - {changes: {me: {armor: 1}, pal: {armor: 1}}}
  - {units: {pal: {at: [-2, 0]}}, changes: {}}
Momentum:
  - {steps: [{move: me, to: [0, 2]}], changes: {me: {at: [0, 2], dmg: 4}}}
  - {steps: [{move: me, to: [0, 1]}], changes: {me: {at: [0, 1]}}}
Smite:
  - {steps: [{use: [far]}, end_turn], changes: {far: {life: 6}}}
  - {steps: [{use: [foe]}, end_turn], changes: {foe: {life: 7}}}
Holy Rain:
  - {steps: [{use: []}, end_turn], changes: {foe: {life: 8}, far: {life: 7}}}
Judge:
  - {steps: [{use: [pal]}, end_turn], changes: {pal: {life: 7}}}
  - {steps: [{use: [far]}, end_turn], changes: {far: {life: 7}}}
Feast:
  - {units: {foe: {life: 2}}, steps: [{use: [foe]}, end_turn], changes: {foe: gone}, uses: {me: {Feast: 1}}}
  - {steps: [{use: [foe]}, end_turn], changes: {foe: {life: 7}}, uses: {me: {Feast: 0}}}
Desperate Blow:
  - {steps: [{use: [foe]}, end_turn], changes: {foe: {life: 5}}}
  - {units: {me: {life: 9}}, steps: [{use: [foe]}], breaks: effect.requires, changes: {}}
Rest:
  - {steps: [end_turn], changes: {me: {life: 6}}}
  - {steps: [{attack: foe, by: me, roll: 2}, end_turn], changes: {}}
  - {steps: [{attack: foe, by: me, roll: 2}, end_turn, end_turn, end_turn], changes: {me: {life: 6}}}
Riled:
  - {active: 2, steps: [{cast: Zap, by: foe, target: me}, {cast: Zap, by: far, target: me}, end_turn], units: {me: {life: 9}}, changes: {me: {life: 4}}}
Payback:
  - {active: 2, steps: [{attack: me, by: foe, roll: 2}, attack_step, {use: [foe]}, resolve], changes: {foe: {life: 7}}}
  - {active: 2, steps: [{use: [foe]}], breaks: term.target, changes: {}}
Trip:
  - {active: 2, steps: [{attack: me, by: foe, roll: 12}, {use: [foe]}, end_turn], changes: {}}
  - {active: 2, steps: [{attack: me, by: foe, roll: 12}, {use: [far]}], breaks: term.target, changes: {}}
Wake:
  - {steps: [{referee: remove, unit: far}, {use: []}, end_turn], changes: {far: gone, me: {life: 7}}}
Entrenched:
  - {steps: [{move: me, to: [0, 1]}], changes: {me: {at: [0, 1], armor: 1}}}
  - {steps: [{move: me, to: [0, 1]}, end_turn, end_turn], changes: {me: {at: [0, 1]}}}
  - {steps: [{move: me, to: [0, 1]}, end_turn, end_turn, end_turn], changes: {me: {at: [0, 1], armor: 1}}}
Lick Wounds:
  - {active: 2, steps: [{attack: me, by: foe, roll: 15}, end_turn], changes: {me: {life: 4}}}
  - {active: 2, steps: [{attack: me, by: foe, roll: 15}, end_turn, end_turn, end_turn], changes: {me: {life: 4}}}
Psychic Tunneling:
  - {terrain: {dirt: [[0, 3]]}, steps: [{use: [[0, 3]]}, end_turn], changes: {me: {at: [0, 3]}}}
Skitter:
  - {steps: [{use: [], choices: [[0, -2]]}, resolve], changes: {me: {at: [0, -2]}}}
Gust:
  - {steps: [{use: [foe]}, end_turn], changes: {foe: {life: 8, at: [3, 0]}}}
Harpoon:
  - {steps: [{use: [far]}, end_turn], changes: {far: {at: [1, 0]}}}
Riptide:
  - {steps: [{use: [], choices: [east]}, end_turn], changes: {foe: {at: [2, 0]}, far: {at: [3, 0]}}}
Rout:
  - {steps: [{use: [foe]}, end_turn], changes: {foe: {at: [3, 0]}}}
Bolt:
  - {steps: [{use: [], choices: [[0, 2]]}, resolve], changes: {me: {at: [0, 2]}}}
  - {steps: [{use: [], choices: [[1, 1]]}, resolve], breaks: effect.choice, changes: {}}
Forced March:
  - {steps: [{use: [], choices: [[-3, 0]]}, end_turn], changes: {pal: {at: [-3, 0]}}}
  - {steps: [{use: [], choices: [[-4, 0]]}, end_turn], breaks: effect.choice, changes: {}}
Swarm Step:
  - {steps: [{use: [], choices: [[0, 2]]}, resolve], changes: {me: {at: [0, 2]}}}
Trade Places:
  - {steps: [{use: [pal]}, end_turn], changes: {me: {at: [-1, 0]}, pal: {at: [0, 0]}}}
Ghost:
  - {steps: [{move: me, to: [2, 0]}], changes: {me: {at: [2, 0]}}}
  - {units: {foe: {at: [0, 0]}}, steps: [{move: me, to: [0, 1]}], breaks: move.engaged, changes: {}}
Landlubber:
  - {terrain: {water: [[0, 1]]}, steps: [{move: me, to: [0, 1]}], breaks: effect.protect, changes: {}}
  - {terrain: {water: [[0, 1]]}, steps: [{move: me, to: [0, 2]}], breaks: effect.protect, changes: {}}
  - {terrain: {water: [[0, 1]]}, steps: [{move: me, to: [0, -2]}], changes: {me: {at: [0, -2]}}}
Fleet:
  - {units: {foe: {at: [0, 0]}}, steps: [{move: me, to: [0, 2]}], changes: {me: {at: [0, 2]}}}
Recall:
  - {units: {pal: {at: [-4, 0]}}, steps: [{use: [pal], choices: [[0, 1]]}, end_turn], changes: {pal: {at: [0, 1]}}}
  - {steps: [{use: [pal]}, {end_turn: true, choices: [[1, 0]]}], breaks: effect.choice, changes: {}}
Trample:
  - {steps: [{use: [], choices: [[2, 0]]}, resolve], changes: {me: {at: [2, 0]}, foe: {life: 8}}}
  - {steps: [{use: [], choices: [[0, 2]]}, resolve], changes: {me: {at: [0, 2]}}}
Slime Trail:
  - units: {foe: {at: [0, 0]}}
    steps: [{play: Shove, by: pal, targets: [me, [1, 0]]}, resolve]
    changes: {me: {at: [1, 0]}, foe: {life: 8}}
Send Home:
  - {steps: [{move: pal, to: [-1, 1]}, {use: [pal]}, end_turn], changes: {}}
  - {steps: [{use: [foe]}, end_turn], changes: {}}
Slam:
  - {steps: [{use: [far]}, end_turn], changes: {far: {at: [4, 0], life: 8}}}
  - {steps: [{use: [foe]}, end_turn], changes: {foe: {at: [3, 0]}}}
Thicket:
  - {steps: [{use: [[0, 2]]}, end_turn], changes: {}, terrain_after: {forest: [[0, 2]]}}
  - {terrain: {sand: [[0, 2]]}, steps: [{use: [[0, 2]]}], breaks: term.target, changes: {}}
Upheaval:
  - terrain: {sand: [[0, 2]], water: [[0, 1]]}
    steps: [{use: [[0, 2], [0, 1]]}, end_turn]
    changes: {}
    terrain_after: {sand: [[0, 1]], water: [[0, 2]]}
Flood:
  - steps: [{use: [[0, 2]]}, end_turn]
    changes: {}
    terrain_after: {water: [[0, 2], [1, 2], [-1, 2], [0, 1], [0, 3], [1, 1], [-1, 3]]}
  - {steps: [{use: [[0, 2]]}, end_turn, end_turn, end_turn], changes: {}, terrain_after: {water: []}}
Latch On:
  - {steps: [{use: [foe]}, resolve], changes: {me: {at: [1, 0], attached_to: foe}}}
Hop On:
  - {steps: [{use: [pal]}, end_turn, end_turn], changes: {me: {at: [-1, 0], attached_to: pal}}}
  - {steps: [{use: [pal]}, end_turn, end_turn, end_turn], changes: {me: {at: [-1, 0]}}}
Hitch:
  - {steps: [{use: [pal]}, end_turn, {end_turn: true, choices: [true]}], changes: {me: {at: [-1, 0]}}}
  - {steps: [{use: [pal]}, end_turn, {end_turn: true, choices: [false]}], changes: {me: {at: [-1, 0], attached_to: pal}}}
Graft:
  - {steps: [{use: [pal]}, end_turn], changes: {me: {at: [-1, 0], attached_to: pal}, pal: {armor: 1}}}
  - {steps: [{use: [pal]}, end_turn, {play: Pry, by: foe, target: me}, resolve], changes: {me: {at: [-1, 0]}}}
Sap:
  - {units: {me: {attached_to: foe}}, changes: {foe: {move: 1}}}
  - {units: {me: {attached_to: pal}}, changes: {}}
Drain:
  - {units: {me: {attached_to: far}}, steps: [end_turn], changes: {far: {life: 8}}}
Pot Shot:
  - {units: {me: {attached_to: pal}}, steps: [{use: [foe]}, end_turn], changes: {foe: {life: 7}}}
Let Go:
  - {units: {me: {attached_to: foe}}, steps: [{use: []}, resolve], changes: {me: {attached_to: null}, foe: {life: 7}}}
  - {steps: [{use: []}], breaks: attach.only, changes: {}}
Burst:
  - units: {me: {attached_to: foe}}
    steps: [end_turn, end_turn, end_turn, end_turn, {use: []}, end_turn]
    changes: {me: {attached_to: null}, foe: {life: 7}}
  - {units: {me: {attached_to: pal}}, steps: [{use: []}], breaks: effect.requires, changes: {}}
Shake Off:
  - {units: {foe: {attached_to: me}, pal: {attached_to: me}}, steps: [{use: []}, resolve], changes: {foe: {attached_to: null}}}
Lance the Boil:
  - {units: {foe: {attached_to: pal}}, steps: [{use: [foe]}, end_turn], changes: {foe: {attached_to: null}, pal: {life: 7}}}
Leech Bolt:
  - {units: {me: {attached_to: foe}}, steps: [{use: [foe]}, end_turn], changes: {foe: {life: 6}}}
  - {units: {me: {attached_to: far}}, steps: [{use: [foe]}, end_turn], changes: {foe: {life: 8}}}
First Claim:
  - {steps: [{use: [foe]}, resolve], changes: {me: {at: [1, 0], attached_to: foe}}}
  - {units: {pal: {attached_to: foe}}, steps: [{use: [foe]}], breaks: term.target, changes: {}}
Writhe:
  - {units: {pal: {attached_to: foe}}, steps: [{use: []}, end_turn], changes: {foe: {life: 7}}}
  - {units: {far: {attached_to: foe}}, steps: [{use: []}, end_turn], changes: {}}
Snare:
  - {steps: [{use: [foe]}, end_turn, {move: foe, to: [1, 1]}], breaks: effect.forbid, changes: {}}
  - {steps: [{use: [foe]}, end_turn, {attack: me, by: foe, roll: 15}], breaks: effect.forbid, changes: {}}
  - {steps: [{use: [foe]}, end_turn, {cast: Zap, by: foe, target: me}], breaks: effect.forbid, changes: {}}
Oil Skin:
  - {steps: [{use: [pal]}, end_turn, {play: Grab, by: foe, target: pal}], breaks: effect.protect, changes: {}}
Blank Slate:
  - {steps: [{use: [far]}, end_turn, {play: Pry, by: far, targets: [me]}], breaks: effect.protect, changes: {}}
Slippery:
  - {units: {foe: {at: [0, 0]}}, steps: [{move: me, to: [0, 2]}], changes: {me: {at: [0, 2]}}}
Warded:
  - {active: 2, steps: [{cast: Zap, by: foe, target: me}], breaks: effect.protect, changes: {}}
  - {steps: [{cast: Mend, by: pal, target: me}, end_turn], changes: {me: {life: 7}}}
Low Profile:
  - {active: 2, steps: [{attack: me, by: foe, roll: 15}], breaks: effect.protect, changes: {}}
  - {active: 2, units: {foe: {at: [0, 0]}}, steps: [{attack: me, by: foe, roll: 15}, end_turn], changes: {me: {life: 3}}}
Ponderous:
  - {steps: [{attack: foe, by: me, roll: 15}, end_turn], changes: {foe: {life: 7}}}
  - {steps: [{move: me, to: [0, 1]}, {attack: foe, by: me, roll: 15}], breaks: effect.forbid, changes: {me: {at: [0, 1]}}}
Anchored:
  - {active: 2, steps: [{play: Shove, by: foe, targets: [me, [0, 1]]}, resolve], changes: {}}
"Null":
  - {steps: [{cast: Zap, by: pal, targets: [me]}, end_turn], changes: {}}
  - {steps: [{play: Shove, by: pal, targets: [me, [0, 1]]}, resolve], changes: {me: {at: [0, 1]}}}
Flicker:
  - {active: 2, steps: [{cast: Zap, by: foe, target: pal}, {attack: pal, by: far, roll: 15}, {use: [pal]}, end_turn], changes: {}}
Stoneskin:
  - steps: [{use: [pal]}, end_turn, {attack: pal, by: foe, roll: 15}, {attack: pal, by: far, roll: 15}, end_turn]
    changes: {pal: {life: 4}}
Scales:
  - {active: 2, steps: [{attack: me, by: foe, roll: 15}, end_turn], changes: {me: {life: 4}}}
Carapace:
  - {active: 2, steps: [{attack: me, by: foe, roll: 15}, {attack: me, by: far, roll: 15}, end_turn], changes: {me: {life: 2}}}
Thick Hide:
  - {active: 2, steps: [{attack: me, by: foe, roll: 15}, {cast: Zap, by: far, target: me}, end_turn], changes: {me: {life: 1}}}
Lead Lined:
  - {active: 2, steps: [{cast: Zap, by: foe, targets: [me]}, {attack: me, by: far, roll: 15}, end_turn], changes: {me: {life: 2}}}
Mirage:
  - {active: 2, steps: [{cast: Zap, by: foe, targets: [me], choices: [5]}, end_turn], changes: {}}
  - {active: 2, steps: [{cast: Zap, by: foe, targets: [me], choices: [4]}, end_turn], changes: {me: {life: 2}}}
Bark:
  - {active: 2, steps: [{cast: Zap, by: foe, targets: [me]}, {cast: Zap, by: far, targets: [me]}, end_turn], changes: {me: {life: 3}}}
  - {active: 2, steps: [{cast: Zap, by: foe, targets: [me]}, end_turn, {cast: Zap, by: pal, targets: [me]}, end_turn], changes: {}}
Brittle:
  - {steps: [{use: [foe]}, end_turn, {cast: Zap, by: far, targets: [foe]}, end_turn, {attack: foe, by: pal, roll: 15}, end_turn], changes: {foe: {life: 1}}}
Needle:
  - {steps: [{attack: far, by: me, roll: 15}, end_turn], changes: {far: {life: 7}}}
  - {steps: [{attack: far, by: me, roll: 5}, end_turn], changes: {}}
Rend:
  - {steps: [{attack: far, by: me, roll: 15}, end_turn], changes: {far: {life: 8}}}
Soft Spot:
  - {steps: [{use: [far]}, end_turn, end_turn, {attack: far, by: me, roll: 15}, end_turn], changes: {far: {life: 7}}}
Relentless:
  - {steps: [{attack: far, by: me, roll: 15}, end_turn], changes: {far: {life: 8}}}
Shared Burden:
  - {steps: [{use: [pal]}, end_turn, {cast: Zap, by: foe, target: pal}, end_turn], changes: {me: {life: 2}}}
Take the Blow:
  - {steps: [{use: [pal]}, end_turn, {cast: Zap, by: foe, targets: [pal]}, end_turn], changes: {me: {life: 3}, pal: {life: 4}}}
Bodyguard:
  - {active: 2, steps: [{cast: Zap, by: foe, targets: [pal], choices: [true]}, end_turn], changes: {me: {life: 2}}}
  - {active: 2, steps: [{cast: Zap, by: foe, targets: [pal], choices: [false]}, end_turn], changes: {pal: {life: 2}}}
Challenge:
  - {steps: [{use: [foe]}, end_turn, {attack: pal, by: foe, roll: 15}], breaks: effect.forbid, changes: {}}
  - {steps: [{use: [foe]}, end_turn, {attack: me, by: foe, roll: 15}, end_turn], changes: {me: {life: 3}}}
Taunt:
  - {steps: [{use: [foe]}, end_turn, {attack: pal, by: foe, roll: 15}], breaks: effect.forbid, changes: {}}
  - {steps: [{use: [foe]}, end_turn, {attack: me, by: foe, roll: 15}, end_turn], changes: {me: {life: 3}}}
Dread:
  - {steps: [{use: [far]}, end_turn, {move: far, to: [1, 0]}], breaks: effect.protect, changes: {}}
  - {steps: [{use: [far]}, end_turn, {move: far, to: [1, 1]}], changes: {far: {at: [1, 1]}}}
Last Breath:
  - units: {pal: {life: 1}}
    steps: [{use: [pal]}, end_turn, {attack: pal, by: foe, roll: 20}, {cast: Zap, by: far, targets: [pal]}, end_turn]
    changes: {}
Not Yet:
  - {units: {pal: {life: 3}}, steps: [{use: [pal]}, end_turn, {cast: Zap, by: foe, target: pal}, end_turn], changes: {pal: {life: 1}}}
Expose:
  - {steps: [{use: [foe]}, end_turn, end_turn, {attack: foe, by: me, roll: 15}, end_turn], changes: {foe: {life: 6}}}
Mark:
  - {steps: [{use: [far]}, end_turn, end_turn, {attack: far, by: pal, roll: 15}, end_turn], changes: {far: {life: 7}}}
Ghostly:
  - {active: 2, steps: [{attack: me, by: foe, roll: 15}, {cast: Zap, by: far, targets: [me]}, end_turn], changes: {me: {life: 2}}}
Tinder:
  - {active: 2, steps: [{attack: me, by: far, roll: 15}, end_turn], changes: {me: {life: 1}}}
  - {active: 2, steps: [{attack: me, by: foe, roll: 15}, end_turn], changes: {me: {life: 3}}}
Padded:
  - {active: 2, steps: [{cast: Zap, by: foe, targets: [me]}, end_turn], changes: {me: {life: 4}}}
  - {active: 2, steps: [{attack: me, by: foe, roll: 15}, end_turn], changes: {me: {life: 3}}}
Unyielding:
  - {active: 2, steps: [{attack: me, by: foe, roll: 15}, end_turn], changes: {me: {life: 4}}}
  - {active: 2, steps: [{cast: Zap, by: foe, targets: [me]}, end_turn], changes: {me: {life: 2}}}
Enfeeble:
  - {steps: [{use: [foe]}, end_turn, {attack: me, by: foe, roll: 15}, end_turn], changes: {me: {life: 4}}}
  - {steps: [{use: [foe]}, end_turn, {cast: Zap, by: foe, targets: [me]}, end_turn], changes: {me: {life: 4}}}
Killing Edge:
  - {steps: [{use: [pal]}, end_turn, end_turn, {attack: far, by: pal, roll: 15}, end_turn], changes: {far: {life: 6}}}
Cleanse:
  - {steps: [{referee: change, unit: foe, stat: atk, amount: 2}, {use: [foe]}, end_turn], changes: {}}
Purify:
  - {steps: [{use: [pal]}, {cast: Sap, by: pal, targets: [pal]}, end_turn], changes: {pal: {atk: 1}}}
Fade:
  - steps: [{referee: change, unit: foe, stat: dmg, amount: 1, turns: 2}, {use: [foe]}, end_turn]
    changes: {}
Shrug:
  - {active: 2, steps: [{cast: Sap, by: foe, targets: [me]}, {cast: Daunt, by: far, targets: [me]}, end_turn, {use: [], choices: [Daunt]}, {move: me, to: [0, 1]}], changes: {me: {at: [0, 1], atk: 1, move: 1}}}
  - {steps: [{cast: Sap, by: pal, targets: [me]}, end_turn, end_turn, {use: []}, resolve], changes: {me: {atk: 1, move: 1}}}
Mind Burn:
  - {steps: [{use: [foe]}, end_turn], changes: {}, uses: {foe: {Zap: 1}, far: {Zap: 2}}}
Regrowth:
  - {steps: [end_turn, end_turn], changes: {me: {life: 6}}}
Barbed Entry:
  - {steps: [{referee: attach, unit: me, to: foe}, resolve], changes: {me: {at: [1, 0], attached_to: foe}, foe: {life: 7}}}
  - {steps: [{referee: attach, unit: me, to: pal}, resolve], changes: {me: {at: [-1, 0], attached_to: pal}}}
Acid Blood:
  - {active: 2, units: {me: {life: 3}}, steps: [{cast: Zap, by: far, target: me}, end_turn], changes: {me: gone, pal: {life: 3}, foe: {life: 7}}}
Thorns:
  - {active: 2, steps: [{attack: me, by: foe, roll: 15}, end_turn], changes: {me: {life: 3}, foe: {life: 8}}}
  - {active: 2, steps: [{attack: me, by: foe, roll: 2}, end_turn], changes: {}}
Septic Bite:
  - {steps: [{attack: foe, by: me, roll: 15}, end_turn], changes: {foe: {life: 7, def: 9}}}
Bloodthirst:
  - {units: {foe: {life: 2}}, steps: [{attack: foe, by: me, roll: 15}, end_turn], changes: {foe: gone, me: {life: 7}}}
  - {units: {foe: {life: 2}}, steps: [{attack: foe, by: pal, roll: 15}, end_turn], changes: {foe: gone}}
Charge Up:
  - {steps: [{attack: foe, by: me, roll: 15}, end_turn], changes: {foe: {life: 6}}}
Hit and Run:
  - steps: [{attack: foe, by: me, roll: 15}, {end_turn: true, choices: [true, [0, 1]]}]
    changes: {foe: {life: 7}, me: {at: [0, 1]}}
Pounce:
  - steps: [{attack: foe, by: me, roll: 15}, {end_turn: true, choices: [true]}]
    changes: {foe: {life: 7}, me: {at: [1, 0], attached_to: foe}}
Shared Blood:
  - {steps: [{cast: Mend, by: pal, target: pal}, end_turn], changes: {pal: {life: 7}, me: {life: 7}}}
Parting Barb:
  - {units: {me: {attached_to: foe}}, steps: [{play: Pry, by: pal, target: me}, resolve], changes: {me: {attached_to: null}, foe: {life: 7}}}
Mind Spike:
  - {active: 2, steps: [{cast: Zap, by: far, target: pal}, end_turn], changes: {pal: {life: 2}, far: {life: 8}}}
Grudge:
  - {active: 2, steps: [{attack: pal, by: foe, roll: 15}, {attack: pal, by: far, roll: 15}, end_turn], changes: {pal: {life: 1}, me: {atk: 1}}}
Miasma:
  - {steps: [end_turn], changes: {}}
  - {steps: [end_turn, end_turn], changes: {foe: {life: 8}}}
Parting Shot:
  - {steps: [{referee: remove, unit: me, choices: [far]}, resolve], changes: {me: gone, far: {life: 8}}}
  - {units: {far: {at: [3, 0]}}, steps: [{referee: remove, unit: me}, resolve], changes: {me: gone, foe: {life: 7}}}
  - {units: {foe: {at: [3, 0]}, far: {at: [3, 0]}}, steps: [{referee: remove, unit: me}, resolve], changes: {me: gone}}
Blood Scent:
  - {steps: [{attack: foe, by: me, roll: 2}, end_turn, {attack: me, by: foe, roll: 2}, end_turn], changes: {me: {life: 7}}}
Tides:
  - {steps: [{attack: foe, by: me, roll: 15}, end_turn], changes: {me: {life: 7}, foe: {life: 7}}}
Last Stand:
  - {active: 2, steps: [{attack: me, by: foe, roll: 15}, {attack: me, by: far, roll: 15}, end_turn], changes: {me: {life: 1, dmg: 4}}}
  - {units: {me: {life: 9}}, active: 2, steps: [{attack: me, by: foe, roll: 15}, end_turn], changes: {me: {life: 7}}}
Rattled:
  - {active: 2, steps: [{cast: Zap, by: foe, targets: [me]}, end_turn], changes: {me: {life: 2, armor: 1}}}
  - {active: 2, steps: [{attack: me, by: foe, roll: 15}, end_turn], changes: {me: {life: 3}}}
Backlash:
  - {active: 2, steps: [{cast: Zap, by: foe, targets: [me]}, end_turn], changes: {me: {life: 2}, foe: {life: 8}}}
  - {active: 2, steps: [{cast: Zap, by: foe, targets: [pal]}, end_turn], changes: {pal: {life: 2}}}
Afterglow:
  - {steps: [{cast: Zap, by: pal, targets: [foe]}, end_turn], changes: {foe: {life: 6}, me: {life: 6}}}
Parting Blow:
  - {units: {foe: {at: [0, 0]}}, steps: [{play: Shove, by: pal, targets: [foe, [0, 1]]}, resolve], changes: {foe: {at: [0, 1], life: 7}}}
  - {steps: [{play: Shove, by: pal, targets: [foe, [0, 0]]}, resolve], changes: {foe: {at: [0, 0]}}}
Drums:
  - {steps: [{attack: foe, by: me, roll: 8}, end_turn], changes: {foe: {life: 7}}}
Raised Shield:
  - {active: 2, steps: [{attack: me, by: foe, roll: 11}, end_turn], changes: {}}
  - {active: 2, steps: [{attack: me, by: foe, roll: 12}, end_turn], changes: {me: {life: 3}}}
Bristle:
  - {active: 2, steps: [{move: foe, to: [0, 0]}, resolve], changes: {foe: {at: [0, 0]}, me: {armor: 1}}}
  - {active: 2, units: {far: {at: [0, 0]}}, steps: [{move: foe, to: [0, 0]}, resolve], changes: {foe: {at: [0, 0]}}}
Echo:
  - {steps: [{play: Pry, by: pal, targets: [foe]}, resolve], changes: {me: {life: 6}}}
Die Hard:
  - {units: {me: {life: 2}}, steps: [{cast: Zap, by: pal, targets: [me]}, end_turn], changes: {me: {life: 1}}}
  - units: {me: {life: 2}}
    steps: [{cast: Zap, by: pal, targets: [me]}, end_turn, {cast: Zap, by: foe, targets: [me]}, end_turn]
    changes: {me: gone}
Venom:
  - {steps: [{use: [far]}, end_turn, end_turn, end_turn, end_turn, end_turn], changes: {far: {life: 7}}}
Fuse:
  - {steps: [{use: [[1, 0]]}, end_turn, end_turn], changes: {}}
  - {steps: [{use: [[1, 0]]}, end_turn, end_turn, end_turn, end_turn, end_turn], changes: {foe: {life: 5}}}
Embers:
  - {steps: [{use: [[1, 0]]}, end_turn], changes: {}}
  - {steps: [{use: [[1, 0]]}, end_turn, end_turn], changes: {foe: {life: 7}}}
Spike Trap:
  - steps: [{use: [[1, 1]]}, end_turn, {move: foe, to: [1, 1]}, {move: far, to: [3, 0]}, resolve]
    changes: {foe: {life: 7, at: [1, 1]}, far: {at: [3, 0]}}
Glass Underfoot:
  - steps: [{use: [foe]}, end_turn, {move: foe, to: [1, 2]}, {move: far, to: [3, 0]}, resolve]
    changes: {foe: {life: 7, at: [1, 2]}, far: {at: [3, 0]}}
Lucky Shot:
  - {steps: [{use: [foe], choices: [3]}, end_turn], changes: {foe: {life: 6}}}
Wild Surge:
  - {steps: [{use: [foe], choices: [4]}, end_turn], changes: {foe: {life: 5}}}
  - {steps: [{use: [foe], choices: [3]}, end_turn], changes: {me: {life: 4}}}
Blood Price:
  - {steps: [{end_turn: true, choices: [true]}], changes: {me: {life: 4, dmg: 3}}}
  - {steps: [{end_turn: true, choices: [false]}], changes: {}}
Cannibal:
  - {steps: [end_turn], changes: {}}
  - {units: {pal: {card: Foe, at: [0, 0]}}, steps: [{end_turn: true, choices: [true]}], changes: {pal: gone, me: {life: 8}}}
Two Edges:
  - {steps: [{use: [foe], mode: 1}, end_turn], changes: {foe: {life: 7}}}
  - {steps: [{use: [pal], mode: 2}, end_turn], changes: {pal: {life: 7}}}
  - {steps: [{use: [foe], mode: 2}], breaks: term.ally, changes: {}}
  - {steps: [{use: [foe]}], breaks: effect.modes, changes: {}}
  - {steps: [{use: [foe], mode: 3}], breaks: effect.modes, changes: {}}
Stance:
  - {steps: [{end_turn: true, choices: [1]}], changes: {me: {life: 6}}}
  - {steps: [{end_turn: true, choices: [2]}], changes: {me: {def: 12}}}
Dilemma:
  - {steps: [{use: [foe]}, {end_turn: true, choices: [1]}], changes: {foe: {life: 6}}}
  - {steps: [{use: [foe]}, {end_turn: true, choices: [2]}], changes: {foe: {move: 0}}}
Blood Bolt:
  - {steps: [{use: [foe]}], changes: {me: {life: 3}}}
  - {units: {me: {life: 2}}, steps: [{use: [foe]}, resolve], changes: {me: gone, foe: {life: 6}}}
  - {units: {me: {life: 1}}, steps: [{use: [foe]}], breaks: ability.cost, changes: {}}
Blow Up:
  - {steps: [{use: []}, resolve], changes: {me: gone, foe: {life: 7}}}
Discharge:
  - {units: {me: {counters: {charge: 3}}}, steps: [{use: [foe]}, resolve], changes: {me: {counters: {charge: 1}}}}
  - {units: {me: {counters: {charge: 1}}}, steps: [{use: [foe]}], breaks: ability.cost, changes: {}}
Overchannel:
  - {steps: [{use: [foe], choices: [3]}, end_turn], changes: {me: {life: 2}, foe: {life: 6}}}
  - {steps: [{use: [foe], choices: [5]}, end_turn], changes: {me: gone, foe: {life: 4}}}
  - {steps: [{use: [foe], choices: [6]}], breaks: ability.cost, changes: {}}
Pain Spur:
  - {steps: [{attack: foe, by: me, roll: 15}, {end_turn: true, choices: [yes]}], changes: {me: {life: 3}, foe: {life: 5}}}
  - {units: {me: {life: 1}}, steps: [{attack: foe, by: me, roll: 15}, end_turn], changes: {foe: {life: 7}}}
Toll:
  - {steps: [{use: [foe]}, {end_turn: true, choices: [yes]}], changes: {foe: {life: 7}}}
  - {steps: [{use: [foe]}, {end_turn: true, choices: [no]}], changes: {foe: {life: 5}}}
Catch Breath:
  - {steps: [{use: []}, {move: me, to: [0, 1]}], breaks: effect.forbid, changes: {}}
  - {steps: [{move: me, to: [0, 1]}, {use: []}], breaks: effect.requires, changes: {me: {at: [0, 1]}}}
  - {steps: [{use: []}, resolve], changes: {me: {life: 7}}}
Plated 1:
  - {changes: {me: {armor: 1}}}
Harden:
  - {steps: [{use: [pal]}, end_turn], changes: {pal: {armor: 3}}}
Concuss:
  - {steps: [{use: [foe]}, end_turn, {move: foe, to: [1, 1]}], breaks: effect.forbid, changes: {}}
Bully:
  - {steps: [{attack: foe, by: me, roll: 15}, end_turn], changes: {foe: {life: 7}}}
  - {steps: [{referee: grant, unit: foe, keyword: Stunned}, {attack: foe, by: me, roll: 15}, end_turn], changes: {foe: {life: 5}}}
Smelling Salts:
  - {steps: [{referee: grant, unit: pal, keyword: Stunned}, {use: [pal]}, {move: pal, to: [-2, 0]}], changes: {pal: {at: [-2, 0]}}}
Acid Mist:
  - {steps: [{referee: grant, unit: foe, keyword: Plated 2}, {referee: grant, unit: far, keyword: Plated 2}], changes: {far: {armor: 3}}}
Thick Skull:
  - {active: 2, steps: [{cast: Daunt, by: foe, target: me}, end_turn, {move: me, to: [0, 1]}], changes: {me: {at: [0, 1]}}}
Toxic Spit:
  - {steps: [{use: [foe]}, end_turn, end_turn], changes: {foe: {life: 7, counters: {poison: 2}}}}
Growing:
  - {units: {me: {counters: {growth: 3}}}, changes: {me: {dmg: 5}}}
Harvest:
  - {units: {far: {counters: {spore: 3}}}, steps: [{use: [far]}, end_turn], changes: {far: {life: 6, counters: {}}}}
Bloom:
  - {units: {foe: {counters: {spore: 1}}}, steps: [{use: []}, end_turn], changes: {foe: {life: 7}}}
Wilt:
  - {units: {foe: {counters: {spore: 1}}, far: {counters: {spore: 2}}}, steps: [{use: []}, end_turn], changes: {foe: {life: 8}, far: {life: 7}}}
Layered Shell:
  - {changes: {me: {counters: {shell: 3}}}}
  - {units: {me: {counters: {}}}, changes: {}}
Rune:
  - {units: {me: {counters: {rune: 1}}}, active: 2, steps: [{attack: me, by: foe, roll: 15}, {attack: me, by: far, roll: 15}, end_turn], changes: {me: {life: 3, counters: {}}}}
Wind Up:
  - {steps: [end_turn], changes: {me: {counters: {coil: 1}}}}
  - {steps: [end_turn, end_turn, end_turn, end_turn, end_turn], changes: {me: {counters: {coil: 2}}}}
Pure Blood:
  - {active: 2, steps: [{cast: Taint, by: foe, target: me}, end_turn], changes: {}}
Nope:
  - {active: 2, steps: [{cast: Zap, by: foe, target: me}, {use: [{spell: Zap, of: foe}]}, end_turn], changes: {}, uses: {foe: {Zap: 1}}}
  - {active: 2, steps: [{cast: Zap, by: foe, target: me}, attack_step, {use: [{spell: Zap, of: foe}]}, resolve], changes: {}}
  - {active: 2, steps: [{use: [{spell: Zap, of: foe}]}], breaks: spell.countered, changes: {}}
  - {active: 2, steps: [{cast: Zap, by: foe, target: me}, {use: [foe]}], breaks: term.target, changes: {}}
  - {active: 2, units: {far: {at: [4, 0]}}, steps: [{cast: Zap, by: far, target: foe}, {use: [{spell: Zap, of: far}]}], breaks: spell.range, changes: {}}
Deflect:
  - {active: 2, steps: [{cast: Zap, by: foe, target: me}, {use: [{spell: Zap, of: foe}], choices: [far]}, end_turn], changes: {far: {life: 7}}}
  - {active: 2, steps: [{cast: Zap, by: foe, target: me}, attack_step, {use: [{spell: Zap, of: foe}], choices: [foe]}, resolve], changes: {foe: {life: 6}}}
  - {active: 2, units: {pal: {at: [-3, 0]}}, steps: [{cast: Zap, by: foe, target: me}, {use: [{spell: Zap, of: foe}], choices: [pal]}, resolve], breaks: spell.redirected, changes: {}}
Null Field:
  - {active: 2, steps: [{cast: Zap, by: foe, target: me}, end_turn], changes: {foe: {life: 8}}}
Sure Shot:
  - {steps: [{use: [foe]}, end_turn], changes: {foe: {life: 7}}}
Parry:
  - {active: 2, steps: [{attack: me, by: foe, roll: 15}, {attack: me, by: far, roll: 15}, {use: [foe]}, end_turn], changes: {me: {life: 3}}}
Take the Hit:
  - {active: 2, steps: [{attack: pal, by: foe, roll: 15}, {use: [pal]}, end_turn], changes: {me: {life: 3}}}
  - {active: 2, steps: [{attack: pal, by: foe, roll: 15}, attack_step, {use: [pal]}, resolve], changes: {pal: {life: 3}}}
Twin Blades:
  - {steps: [{attack: foe, by: me, roll: 15}, {attack: foe, by: me, roll: 15}, end_turn], changes: {foe: {life: 5}}}
  - {steps: [{attack: foe, by: me, roll: 15}, {attack: far, by: me, roll: 15}, {attack: foe, by: me, roll: 15}], breaks: attack.extra, changes: {}}
  - {steps: [{attack: foe, by: me, roll: 15}, {cast: Zap, by: pal, target: foe}, {attack: far, by: me, roll: 2}, end_turn], changes: {foe: {life: 4}}}
Double Time:
  - {steps: [{move: me, to: [0, 2]}, {move: me, to: [0, 4]}], changes: {me: {at: [0, 4]}}}
  - {steps: [{move: me, to: [0, 1]}, {move: me, to: [0, 2]}, {move: me, to: [0, 3]}], breaks: move.extra, changes: {me: {at: [0, 2]}}}
Rampage:
  - {units: {foe: {life: 2}}, steps: [{attack: foe, by: me, roll: 15}, {end_turn: true, choices: [yes, 12]}], changes: {foe: gone, far: {life: 8}}}
Sic:
  - {steps: [{use: [pal, foe]}, {end_turn: true, choices: [10]}], changes: {foe: {life: 7}}}
  - {steps: [{use: [pal, foe]}, {end_turn: true, choices: [9]}], changes: {}}
Hurry:
  - {steps: [{use: [pal]}, {end_turn: true, choices: [[-3, 0]]}], changes: {pal: {at: [-3, 0]}}}
Keen Eye:
  - {steps: [{attack: foe, by: me, roll: 3}, {end_turn: true, choices: [yes, 15]}], changes: {foe: {life: 7}}}
  - {steps: [{attack: foe, by: me, roll: 3, choices: [yes, 15]}, end_turn], changes: {foe: {life: 7}}}
  - {steps: [{attack: foe, by: me, roll: 3}, {end_turn: true, choices: [yes, 4]}], changes: {}}
  - {steps: [{attack: foe, by: me, roll: 15}, end_turn], changes: {foe: {life: 7}}}
Lucky Charm:
  - {active: 2, steps: [{attack: me, by: foe, roll: 15}, {attack: me, by: far, roll: 15}, {end_turn: true, choices: [yes, 2]}], changes: {me: {life: 3}}, uses: {me: {Lucky Charm: 0}}}
  - {active: 2, steps: [{attack: me, by: foe, roll: 15}, {end_turn: true, choices: [no]}], changes: {me: {life: 3}}, uses: {me: {Lucky Charm: 1}}}
Jinx:
  - {active: 2, steps: [{attack: me, by: foe, roll: 15}, {use: [foe]}, {end_turn: true, choices: [2]}], changes: {}}
  - {active: 2, steps: [{attack: me, by: foe, roll: 2}, {use: [foe]}, {end_turn: true, choices: [15]}], changes: {}}
Hatch:
  - {steps: [{use: [[0, 1]]}, end_turn], changes: {kaalik-grub-1: {player: 1, at: [0, 1], life: 2}}}
Egg Sac:
  - steps: [{referee: remove, unit: me}, resolve]
    changes: {me: gone, kaalik-grub-1: {player: 1, at: [0, 0], life: 2}, kaalik-grub-2: {player: 1, at: [0, 0], life: 2}}
Scarecrow:
  - {steps: [{use: [[0, 1]]}, end_turn, end_turn], changes: {decoy-1: {player: 1, at: [0, 1], life: 2}}}
  - {steps: [{use: [[0, 1]]}, end_turn, end_turn, end_turn], changes: {decoy-1: {player: 1, at: null, life: 0}}}
Midwife:
  - {steps: [{referee: bring_in, card: Kaalik Grub, player: 1, at: [0, 1]}, resolve], changes: {me: {life: 6}, kaalik-grub-1: {player: 1, at: [0, 1], life: 2}}}
  - {steps: [{referee: bring_in, card: Kaalik Grub, player: 2, at: [0, 1]}, resolve], changes: {kaalik-grub-1: {player: 2, at: [0, 1], life: 2}}}
Raise:
  - {steps: [{referee: remove, unit: far}, {use: []}, end_turn], changes: {far: {at: [0, 0], life: 3}}}
Undying:
  - {steps: [{referee: remove, unit: me}, resolve], changes: {me: {life: 1}}}
  - {steps: [{referee: remove, unit: me}, resolve, {referee: remove, unit: me}, resolve], changes: {me: gone}}
Dominate:
  - {steps: [{use: [foe]}, end_turn, end_turn, {attack: far, by: foe, roll: 15}, end_turn], changes: {far: {life: 8}}}
  - {steps: [{use: [foe]}, end_turn, {attack: me, by: foe, roll: 15}], breaks: turn.order, changes: {}}
  - {steps: [{use: [foe]}, end_turn, end_turn, end_turn, {attack: me, by: foe, roll: 15}, end_turn], changes: {me: {life: 3}}}
Turn Coats:
  - {steps: [{use: [foe]}, end_turn, {attack: foe, by: me, roll: 15}, end_turn], changes: {foe: {life: 7}}}
