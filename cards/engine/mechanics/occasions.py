"""Narrower triggers, and the one that saves a unit as it would die."""

from cards.engine.effects import EXECUTIONS
from cards.engine.leaving import SAVES
from cards.engine.scope import Scope
from cards.engine.state import Unit
from cards.engine.table import PendingTrigger, Table
from cards.engine.triggers import EVENTS, TriggerEvent, fire_triggers
from cards.language import tree
from cards.language.mechanics.occasions import Survive

EVENTS.add("combat start", "the combat phase starts")
EVENTS.add("combat end", "the combat phase ends")
EVENTS.add("drop", "{patient}'s Life falls")
EVENTS.add("depart", "{actor} leaves its hex")
EVENTS.add("target", "{actor} casts a spell at {patient}")
EVENTS.add("spell done", "{actor}'s spell has resolved")
EVENTS.add("engage", "{actor} engages {patient}")
EVENTS.add("play", "{actor} plays an ability")
EVENTS.add("would die", "{patient} would leave play")


@SAVES.register(20)
def survive(table: Table, unit: Unit) -> bool:
    """The first ability that can save the unit does. The others keep their uses."""
    before, earlier = table.state, list(table.pending_triggers)
    fire_triggers(table, TriggerEvent("would die", patient=unit.id))
    offers = [each for each in table.pending_triggers[len(earlier) :] if _can(table, each, earlier)]
    table.pending_triggers = earlier + offers[:1]
    marked, table.state = table.state, before
    for offer in offers[:1]:
        saver = offer.item.origin.source
        table.put(marked.units[saver])
        table.worked.append((saver, offer.item.name))
        life = min(tree.find(offer.item.effects, Survive)[0].life, unit.printed_life)
        table.put(table.state.units[unit.id]._replace(life=life))
        table.say(
            f"{offer.item.name} keeps {unit.name} in play, with {life} Life.", "damage.endure"
        )
    return bool(offers)


def _can(table: Table, offer: PendingTrigger, waiting: list[PendingTrigger]) -> bool:
    """Whether it has a use left, counting those that wait to go on the stack."""
    source = offer.item.origin.source
    left = table.state.units[source].uses_left(offer.power) if offer.power else None
    promised = sum((e.power, e.item.origin.source) == (offer.power, source) for e in waiting)
    return isinstance(offer.item.effects[0], Survive) and (left is None or left > promised)


@EXECUTIONS.register(Survive)
def already_saved(table: Table, scope: Scope, effect: Survive) -> None:
    """`survive` has done this before the ability went on the stack."""
