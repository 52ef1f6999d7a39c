"""A small game with fields and roles of its own."""

from cards.history.reverting import revert
from cards.models import Batch
from tests.cards.spreadsheets.files import run, save

GAME = """
fields:
  - {name: Will, type: stat}
  - {name: Rarity, type: choice, choices: [common, rare]}
  - {name: Mana cost, type: number}
  - {name: Artist, type: text}
  - {name: Speed, renames: move}
  - {name: Reach, hidden: true}
roles:
  - {name: item}
  - {name: Terrain card, fields: [Mana cost]}
cards:
  - {name: Spore Lantern, role: item, rarity: rare, mana cost: 2.5, text: Put it by the board.}
  - {name: Bog, role: terrain card, artist: Zoë}
  - name: Seer
    role: explorer
    stats: {life: 9, speed: 3, atk: 1, def: 10, dmg: 2, armor: 0, will: 4}
    rarity: Common
    mana cost: 10
    text: |
      Spells:
      2 Uses -Daunt; Range 3: Target enemy gets -1 Will and -1 Move for 2 turns.
      1 Use -Shove; Range 3: Move target enemy 1 hex away from this unit.
"""


def imported(folder, content=GAME, name="game.yaml", *options):
    done = run("import_cards", save(folder, name, content), *options)
    assert done.status == 0, done.error
    return done


def undo():
    revert(Batch.objects.first())
