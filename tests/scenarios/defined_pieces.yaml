# The definitions that the engine is tested with, and pieces that use them.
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
