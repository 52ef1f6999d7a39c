# The pieces that the engine is tested with. Stats are chosen to make outcomes distinct.
keywords:
  - {name: Virulent N, text: "Whenever this unit deals DMG to a unit, put N spore counters on that unit."}
  - {name: Plated N, text: "This unit gets +N Armor."}
  - {name: Stunned, verb: stun, text: "This unit can't move, attack or cast spells."}
counters:
  - {name: poison, text: "At the end of your turn, this unit loses 1 Life for each poison counter on it."}
terrains:
  - {name: swamp, text: "This unit gets -1 Move."}
cards:
  - {name: Kaalik Grub, role: token, faction: Kaalik, life: 2, move: 3, atk: 1, def: 8, dmg: 1, armor: 0, reach: 0}
  - name: Puffcap
    life: 4
    def: 10
    dmg: 2
    reach: 1
    text: |
      Abilities:
      -Virulent 2, Plated 1
      Spells:
      1 Use -Harvest; Range 2: Target enemy loses 1 Life for each spore counter on it. Remove all spore counters from it.
  - name: Hexer
    life: 5
    move: 2
    def: 10
    text: |
      Abilities:
      -Gloat: Whenever an enemy becomes stunned, this unit regains 1 Life.
      -Relish: Whenever an enemy gets a poison counter, this unit regains 1 Life.
      Spells:
      2 Uses -Toxic Spit; Range 2: Put 2 poison counters on target enemy.
      -Concuss; Range 2: Stun target enemy for 2 turns.
      -Harden; Range 2: Target ally gains Plated 3 for 2 turns.
      -Hatch; Range 1: Put a Kaalik Grub into play in target hex.
      -Raise; Range 1: Return a dead allied assistant to play in this unit's hex with 3 Life.
  - {name: Grunt, life: 5, move: 2, atk: 0, def: 10, dmg: 2, armor: 0, reach: 0}
  - {name: Archer, life: 4, move: 2, atk: 2, def: 10, dmg: 2, armor: 0, reach: 2}
  - {name: Brute, life: 9, move: 2, atk: 0, def: 14, dmg: 4, armor: 1, reach: 0}
  - {name: Kaalik Drone, faction: Kaalik, life: 3, move: 2, atk: 0, def: 9, dmg: 1, armor: 0, reach: 0}
  - name: Kaalik Seer
    faction: Kaalik
    life: 4
    move: 2
    atk: 0
    def: 10
    dmg: 1
    armor: 0
    reach: 0
    text: |
      Spells:
      3 Uses -Defensive Attunement; Range 2: Target ally gains "If this unit has a local or adjacent Kaalik ally, it gains +2 Armor" for 5 turns.
      2 Uses -Mind Blast; Range 3: Deal 1 DMG to target unit
      1 Use -Force of the Swarm; Range 2: Deal X DMG to target unit, where X is ½ the number of Kaalik units in play, rounded up
  - name: Tyralith, Magiloth Ancient
    role: explorer
    faction: Magiloth
    life: 12
    move: 2
    atk: 1
    def: 15
    dmg: 3
    armor: 0
    reach: 0
    text: |
      Spells:
      Unlimited Uses -Tremor; Range 0: Deal 1 DMG to each local enemy.
      2 Uses -Mind Blast; Range 3: Deal 1 DMG to target unit
      -Psychic Tunneling; Range 3: Move this unit to target dirt hex.
  - name: Clinger
    types: [Beast]
    attach_kind: parasitic
    life: 3
    move: 3
    atk: 0
    def: 8
    dmg: 1
    armor: 0
    reach: 0
    text: |
      Abilities:
      -Latch On; Range 0: Attach this unit to target enemy.
      -Drain: At the end of your turn, this unit's host loses 1 Life.
  - name: Hitcher
    attach_kind: piggyback
    life: 3
    move: 1
    atk: 0
    def: 11
    dmg: 1
    armor: 0
    reach: 1
    text: |
      Abilities:
      -Hop On; Range 1: Attach this unit to target unit for 2 turns.
      -Hop Off: Detach this unit. Play this ability only when attached to another unit.
      Spells:
      Unlimited Uses -Whisper; Range 2: Deal 1 DMG to target enemy. You may cast this spell when attached to another unit.
      -Shout; Range 2: Deal 2 DMG to target enemy.
      1 Use -Mend; Range 0: This unit's host regains 2 Life. Cast this spell only when attached to another unit.
  - name: Symbiont
    attach_kind: symbiotic
    life: 2
    move: 1
    atk: 0
    def: 12
    dmg: 0
    armor: 0
    reach: 0
    text: |
      Abilities:
      -Bond; Range 0: Attach this unit to target ally.
      -Carapace: This unit's host gains +1 Armor.
  - name: Dodger
    life: 4
    move: 2
    atk: 0
    def: 10
    dmg: 1
    armor: 0
    reach: 0
    text: |
      Abilities:
      -Sidestep; Instant; Range 1: Move this unit to target hex.
      1 Use -Snap Shot; Instant; Range 3: Deal 4 DMG to target enemy.
  - name: Warper
    life: 4
    move: 2
    atk: 0
    def: 10
    dmg: 1
    armor: 0
    reach: 0
    text: |
      Spells:
      Unlimited Uses -Displace; Range 3: Move target unit to target hex.
      -Dislodge; Range 2: Detach target attached unit.
      -Snare; Range 2: Target enemy can't move for 2 turns.
      -Harden; Range 2: Target unit gains +2 Armor for 1 turn.
      -Usurp; Range 2: Swap the controllers of two target assistants.
