"""A small game with two keywords, a counter, a terrain, a house rule and a token."""

import yaml
from django.core.management import call_command

from cards.models import Ruling, Unit
from cards.rulings.review import accept_outcomes

STATS = {"life": 9, "move": 3, "atk": 1, "def": 8, "dmg": 2, "armor": 0, "reach": 1}
SPORES = "Whenever this unit deals DMG to a unit, put N spore counters on that unit."
GAME = {
    "keywords": [
        {"name": "Plated N", "text": "This unit gets +N Armor.", "print_reminder": "no"},
        {"name": "Stunned", "text": "This unit can't move, attack or cast spells.", "verb": "stun"},
        {"name": "Virulent N", "text": SPORES, "reminder": "Its hits leave N spores."},
    ],
    "counters": [{"name": "spore", "text": "This unit gets -1 DEF for each spore counter on it."}],
    "terrains": [{"name": "ash", "text": ""}, {"name": "swamp", "text": "This unit gets -1 Move."}],
    "house_rules": [
        {"name": "Last Stand", "text": "If this unit has 2 or less Life, it gets +1 DMG."}
    ],
    "cards": [
        {"name": "Beetle", "text": "Abilities:\n-Plated 1, Virulent 2", **STATS},
        {"name": "Grub", "role": "token", **STATS},
        {"name": "Moth", "text": "Abilities:\n-Dust; Range 2: Stun target enemy for 2 turns."}
        | STATS,
        {"name": "Ox", **STATS},
        {"name": "Puff", "text": "Abilities:\n-Puff; Range 2: Put a spore counter on target enemy."}
        | STATS,
    ],
}


def written(folder, game=GAME):
    path = folder / "game.yaml"
    path.write_text(yaml.safe_dump(game), encoding="utf-8")
    return path


def load(folder, game=GAME):
    call_command("import_cards", written(folder, game), verbosity=0)


def text_of(name):
    return Unit.objects.get(name=name).text


def page_of(row, action="change"):
    return f"/admin/cards/{row._meta.model_name}/{row.pk}/{action}/"


def attack(**on_the_beetle):
    """The Ox hits the Beetle for 2, less its Armor."""
    return {
        "units": [
            {"id": "ox", "card": "Ox", "player": 1, "at": [0, 0]},
            {"id": "beetle", "card": "Beetle", "player": 2, "at": [1, 0], **on_the_beetle},
        ],
        "steps": [{"attack": "beetle", "by": "ox", "roll": 15}, "attack_step", "resolve"],
    }


def saved_ruling(scenario):
    ruling = Ruling(question="What happens?", answer="This.", scenario=scenario)
    accept_outcomes([ruling])
    return ruling
