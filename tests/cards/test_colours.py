from itertools import combinations
from math import dist

from cards.models import Faction


def apart(one, other):
    return dist(bytes.fromhex(one.colour[1:]), bytes.fromhex(other.colour[1:]))


def test_a_new_faction_does_not_look_like_an_old_one(db):
    Faction.objects.create(name="Magiloth", colour="#5b3a8c")
    for name in ("Marsh", "Tide", "Ember", "Grove", "Dusk"):
        Faction.objects.create(name=name)
    assert min(apart(*pair) for pair in combinations(Faction.objects.all(), 2)) > 40
