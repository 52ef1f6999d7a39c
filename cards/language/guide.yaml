# Each example needs a scenario of the same name in tests/cards/language/outcomes.yaml.

- title: Damage and Life
  note: 'Armor lessens DMG, but not a loss of Life. A unit never regains more than its printed Life.'
  examples:
    - spell: '2 Uses -Mind Blast; Range 3: Deal 1 DMG to target unit.'
      note: 'The unit may be the caster itself. “Damage” is the same as “DMG”.'
    - spell: '2 Uses -Ember Lance; Range 3: Deal 2 DMG to target enemy, ignoring Armor.'
    - spell: '2 Uses -Siphon; Range 2: Target enemy loses 2 Life and the caster regains 1 Life.'
      note: '“The caster” is “this unit”. “Gains 1 Life” is “regains”.'
    - spell: '2 Uses -Red Tithe; Range 2: Deal 3 DMG to target enemy. This unit regains Life equal to the DMG dealt.'
    - spell: '1 Use -Second Wind; Range 2: Target ally regains all of its Life.'
    - spell: '1 Use -Barrage; Range 3: Deal 2 DMG to target enemy three times.'
      note: 'Armor counts each time.'
    - spell: '1 Use -Devour; Range 2: Destroy target assistant with 2 Life or less.'
    - ability: '-Last Gift; Range 1: Sacrifice this unit to heal target ally for 3 Life.'

- title: Who is affected
  note: '“Target” is a choice, made on declaring and within Range. “Each” and “all” choose nothing: they cover what is in Range, unless a place is named.'
  examples:
    - spell: '1 Use -Shriek; Range 0: Deal 2 DMG to all local and adjacent enemies.'
      note: 'Local is the same hex. Adjacent is exactly one hex away.'
    - spell: '1 Use -Boulder; Range 3: Deal 3 DMG to each unit in target hex.'
    - spell: '1 Use -Fireball; Range 3: Deal 3 DMG to target enemy and 1 DMG to each unit adjacent to it.'
    - spell: '1 Use -Forked Spark; Range 3: Deal 2 DMG to each of up to two target enemies.'
    - spell: '1 Use -Furnace Line; Range 3: Deal 2 DMG to each unit in a straight line from the caster.'
      note: 'You pick the direction as it resolves.'
    - spell: '2 Uses -Cull; Range 3: Deal 2 DMG to each wounded non-Horror enemy that is not in a forest hex.'
      note: 'Any faction, type or terrain in your catalogue can stand here.'
    - spell: '2 Uses -Stray Bolt; Range 3: Deal 2 DMG to an adjacent enemy.'
      note: 'With “a” or “an” in place of “target”, you pick the unit as it resolves.'
    - spell: '1 Use -Fealty; Range 3: Your explorer regains 2 Life.'

- title: Stats
  note: 'Any stat but Life can change. “Gets” and “has” are the same as “gains”.'
  examples:
    - spell: '3 Uses -Frenzy; Range 2: Target ally gets +2 ATK and -1 DEF for 3 turns.'
    - spell: '3 Uses -Rust; Range 2: Target enemy loses 1 Armor for 3 turns.'
    - spell: "1 Use -Pin Down; Range 2: Target enemy's Move becomes 0 for 2 turns."
    - ability: '-Standard: Other Elves you control within 2 hexes get +1 ATK.'
      note: "With no Range, uses, Instant or duration, an ability that only says “gains” or “can't” is passive."
    - ability: '-Horror Bane: This unit gets +2 DMG against Horrors.'
    - ability: '-Ambusher: This unit gets +2 DMG when attacking from a forest hex.'
    - ability: "-Keen Edge: This unit's attacks ignore Armor."
    - spell: '3 Uses -Defensive Attunement; Range 2: Target ally gains "If this unit has a local or adjacent Kaalik ally, it gains +2 Armor" for 5 turns.'
      note: 'Inside the quotes, “this unit” is the unit that gained the ability.'

- title: How long
  note: 'Turns are counted at the end of each of your turns, the turn of casting included. With no duration, an effect lasts the game.'
  examples:
    - spell: '2 Uses -Stone Coat; Range 2: For 2 turns, target ally has +2 Armor.'
    - ability: '2 Uses -Warning; Instant; Range 3: Target ally gets +2 DEF until end of turn.'
    - ability: '-Brace: This unit gets +1 Armor until your next turn.'
    - spell: "2 Uses -Daze; Range 2: Target enemy can't move on its next turn."
    - ability: "-Whet; Range 1: Target ally's next attack deals +2 DMG."

- title: Counting
  note: 'A half always says how it is rounded.'
  examples:
    - spell: '1 Use -Force of the Swarm; Range 2: Deal X DMG to target unit, where X is ½ the number of Kaalik units in play, rounded up.'
    - ability: '-Pack Hunter: This unit gets +1 ATK for each adjacent ally.'
    - ability: '-Rising Fury: This unit gets +1 DMG for every 2 Life it is missing, up to a maximum of +2.'
    - spell: '2 Uses -Crush; Range 2: Deal DMG to target enemy equal to twice its Move.'
    - spell: '1 Use -Wither; Range 2: Target enemy loses half its Life, rounded down.'
    - spell: '1 Use -Long Shot; Range 4: Deal X DMG to target enemy and regain X Life, where X is the distance between this unit and that enemy.'

- title: Conditions
  note: '“If” governs its own sentence. “It” and “that unit” mean the unit last mentioned.'
  examples:
    - ability: '-Forest Born: This unit gets +2 DEF while in a forest hex.'
    - ability: '-Eel: This unit gets +1 Move in water hexes.'
    - ability: '-Dug In: When this unit is in a stone hex, it gets +1 Armor.'
    - ability: '-Cornered: As long as this unit has 3 or less Life, it gets +2 DMG.'
    - ability: '-Loner: If there are no allies within 2 hexes of this unit, it gets +2 ATK.'
    - ability: '-Momentum: If this unit has moved 2 or more hexes this turn, it gets +2 DMG.'
    - spell: '2 Uses -Smite; Range 2: Deal 2 DMG to target enemy. If it is a Horror, deal 4 DMG instead.'
    - spell: '1 Use -Holy Rain; Range 2: Deal 1 DMG to each enemy. Horrors take 3 DMG instead.'
    - spell: '2 Uses -Judge; Range 2: If target unit is an ally, it regains 2 Life. Otherwise, it loses 2 Life.'
    - spell: '1 Use -Feast; Range 2: Deal 2 DMG to target enemy. If that kills it, this spell regains a use.'
    - spell: '2 Uses -Desperate Blow; Range 2: Deal 4 DMG to target enemy. Cast this spell only if this unit is wounded.'

- title: Moving
  note: 'An effect moves a unit even if it is engaged, with all that is attached to it.'
  examples:
    - spell: '2 Uses -Psychic Tunneling; Range 3: Move this unit to target dirt hex.'
    - ability: '1 Use -Skitter; Instant: Move this unit up to 2 hexes.'
    - spell: '2 Uses -Gust; Range 2: Deal 1 DMG to target enemy and push it 2 hexes away from this unit.'
    - spell: '2 Uses -Harpoon; Range 4: Pull target enemy 1 hex toward the caster.'
    - spell: '2 Uses -Trade Places; Range 4: Swap the positions of this unit and target ally.'
    - ability: '-Fleet: This unit may move while engaged.'
    - spell: '1 Use -Recall; Range 4: Move target ally to an unoccupied hex adjacent to the caster.'

- title: Terrain
  note: 'Terrain does nothing unless a card says so.'
  examples:
    - spell: '2 Uses -Thicket; Range 2: Turn target grass or dirt hex into a forest hex.'
    - spell: '1 Use -Flood; Range 3: Target hex and all adjacent hexes become water for 2 turns.'

- title: Attaching
  note: 'A card with an attach ability needs an attach kind. A rider uses only what carries a permission sentence, but its passive and triggered abilities keep working.'
  examples:
    - ability: '-Latch On; Range 1: Attach this unit to target enemy.'
    - ability: '-Hop On; Range 1: Attach this unit to target ally for 2 turns.'
    - ability: '-Hitch; Range 1: Attach this unit to target ally. You may detach it at the start of any of your turns.'
    - ability: '-Graft; Range 1: Attach this unit to target ally. That ally gets +1 Armor while this unit is attached.'
    - ability: '-Sap: While this unit is attached to an enemy, that enemy gets -1 Move.'
    - ability: "-Drain: At the end of your turn, this unit's host loses 1 Life."
      note: '“Its host” and “the unit this is attached to” are the same.'
    - spell: '3 Uses -Pot Shot; Range 3: Deal 2 DMG to target enemy. You may cast this spell when attached to another unit.'
    - ability: '-Let Go: Detach this unit and deal 2 DMG to its host. Play this ability only when attached to another unit.'
    - spell: '1 Use -Burst; Range 0: Cast this spell only when attached to an enemy. Deal X DMG to that enemy, where X is the number of turns this unit has been attached to it, then dislodge this unit.'
    - ability: '-Shake Off: Dislodge all enemies attached to this unit.'
    - spell: '2 Uses -Lance the Boil; Range 2: Dislodge target attached unit. The unit it was attached to regains 2 Life.'
      note: 'This is how to name the host of a target. “Its host” is always that of this unit.'
    - spell: '2 Uses -Leech Bolt; Range 2: Deal 1 DMG to target enemy, or 3 DMG if this unit is attached to it. You may cast this spell when attached to another unit.'
    - ability: '-First Claim; Range 1: Attach this unit to target enemy with no units attached to it.'

- title: Forbidding and protecting
  note: "“May not” is the same as “can't”."
  examples:
    - spell: "2 Uses -Snare; Range 3: Target enemy can't move, attack or cast spells for 2 turns."
    - spell: '2 Uses -Oil Skin; Range 2: Units may not attach to target ally for 5 turns.'
    - ability: "-Slippery: This unit can't be engaged."
    - ability: "-Warded: This unit can't be targeted by enemy spells."
    - ability: '-Low Profile: This unit can only be attacked by local enemies.'
    - ability: "-Anchored: This unit can't be moved."
    - ability: '1 Use -Flicker; Instant; Range 2: Prevent all DMG that would be dealt to target unit this turn.'
    - spell: '2 Uses -Stoneskin; Range 2: Prevent the next 3 DMG that would be dealt to target ally.'
    - ability: '-Thick Hide: This unit takes 1 less DMG from attacks.'
    - spell: '2 Uses -Shared Burden; Range 3: For 3 turns, all DMG that would be dealt to target ally is dealt to the caster instead.'
    - spell: '2 Uses -Taunt; Range 3: Target enemy can only attack the caster for 2 turns.'
    - spell: '1 Use -Not Yet; Range 2: The next time target ally would die, it stays at 1 Life instead.'
    - spell: '2 Uses -Expose; Range 2: Target enemy takes 1 extra DMG for 2 turns.'
    - spell: '1 Use -Cleanse; Range 2: Remove all effects from target unit.'
    - spell: '1 Use -Mind Burn; Range 3: Target enemy loses one use of each of its spells.'

- title: Triggers
  note: 'A trigger that opens an ability governs all of it. Nobody chooses a target for one: write “each”, or name the unit.'
  examples:
    - ability: '-Regrowth: At the start of your turn, this unit regains 1 Life.'
    - ability: '-Barbed Entry: When this unit attaches to an enemy, deal 2 DMG to that enemy.'
    - ability: '-Acid Blood: When this unit dies, deal 2 DMG to each adjacent unit.'
    - ability: '-Thorns: Whenever this unit is hit by an attack, deal 1 DMG to the attacker.'
    - ability: '-Septic Bite: Whenever this unit deals DMG to an enemy, that enemy gets -1 DEF for 2 turns.'
    - ability: '-Bloodthirst: Whenever this unit kills an enemy, it regains 2 Life.'
    - ability: '-Charge Up: Whenever this unit attacks, it gets +1 DMG for that attack.'
    - ability: '-Hit and Run: After this unit attacks, it may move 1 hex.'
    - ability: '-Pounce: Whenever this unit hits, you may attach it to the unit it hit.'
    - ability: '-Shared Blood: Whenever an ally regains Life, this unit regains that much Life.'
    - ability: '-Parting Barb: When this unit is dislodged, deal 2 DMG to the unit it was attached to.'
    - ability: '-Mind Spike: Whenever an enemy within 3 hexes casts a spell, it loses 1 Life.'
    - ability: '-Grudge: The first time an ally takes damage each turn, this unit gains +1 ATK.'
    - ability: '-Miasma: Enemies that end their turn adjacent to this unit lose 1 Life.'

- title: Later effects
  note: 'A spell or a played ability can leave one trigger behind, in its last sentence.'
  examples:
    - spell: '2 Uses -Venom; Range 3: Target enemy loses 1 Life at the end of each of your turns for 2 turns.'
    - spell: '1 Use -Fuse; Range 3: Choose target hex. In 2 turns, deal 4 DMG to each unit in that hex.'
      note: 'It goes off when an effect of 2 turns would end.'
    - spell: '1 Use -Spike Trap; Range 2: For 3 turns, any enemy that enters target hex takes 2 DMG.'
      note: 'A unit enters the hex where its move ends.'
    - spell: '2 Uses -Glass Underfoot; Range 3: For 2 turns, whenever target enemy moves, it takes 1 DMG for each hex it moved.'

- title: Dice and choices
  note: 'The checker asks for each roll and choice as the effect resolves.'
  examples:
    - spell: '2 Uses -Lucky Shot; Range 3: Deal 1d4 DMG to target enemy.'
    - spell: '1 Use -Wild Surge; Range 3: Roll a die. On a 4 or higher, deal 4 DMG to target enemy. Otherwise, the caster loses 1 Life.'
    - ability: '-Blood Price: At the end of your turn, you may lose 1 Life. If you do, this unit gains +1 DMG.'
    - ability: '-Cannibal: At the end of your turn, you may destroy a local ally. If you do, this unit regains 3 Life.'
      note: 'With no local ally, nothing is asked and nothing is regained.'
