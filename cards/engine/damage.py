"""Dealing DMG, and losing and regaining Life."""

from collections.abc import Iterable

from cards.engine.defences import defended, redirected
from cards.engine.durations import after_damage, end_with_event, run_timers
from cards.engine.forbidding import forbidden
from cards.engine.state import Hit, State, Unit
from cards.engine.stats import measure
from cards.engine.table import Table
from cards.engine.triggers import TriggerEvent, fire_triggers


def deal(table: Table, hits: Iterable[Hit], name: str, rules: tuple[str, ...] = ()) -> int:
    """Deal hits at once, and return the Life that they took. `name` is the spell's or "attack"."""
    before, taken, struck = table.state, 0, []
    for hit in hits:
        if not before.units[hit.victim].in_play:
            text = f"{before.name(hit.victim)} has left play, and takes no DMG."
            table.say(text, "stack.resolve", "turn.in-play")
            continue
        for share in redirected(table, before, hit):
            taken += _deal_one(table, before, share, f"{before.name(hit.dealer)}'s {name}", rules)
        if hit.by == "attack" and before.units[hit.victim].effects:
            struck.append(hit.victim)
    for victim in struck:
        end_with_event(table, "hit dealt", victim)
    return taken


def _deal_one(table: Table, before: State, hit: Hit, dealer: str, rules: tuple[str, ...]) -> int:
    damage, by_attack = defended(table, before, hit), hit.by == "attack"
    taken = _take_life(table, hit.victim, damage.amount, hit.dealer, by_attack)
    victim = table.state.units[hit.victim]
    table.excess += damage.amount - taken
    sums = f" ({hit.amount} DMG, {', '.join(damage.working)})" if damage.working else ""
    text = f"{dealer} deals {damage.amount} DMG to {victim.name}{sums}, leaving {victim.life} Life."
    table.say(text, "damage.armor", *damage.rules, *rules)
    if damage.amount:
        facts = {"damage": taken, "fatal": int(taken > 0 and not victim.life)}
        facts |= {"dealt": damage.amount, "by spell": int(hit.by == "spell")}
        if victim.effects:
            run_timers(table, after_damage(victim.id))
        happened = TriggerEvent("damage", hit.dealer, hit.victim, by_attack, facts)
        fire_triggers(table, happened, before)
    return taken


def _take_life(table: Table, unit_id: str, amount: int, by: str | None, by_attack: bool) -> int:
    unit = table.state.units[unit_id]
    taken = min(amount, unit.life)
    if taken:
        table.put(unit._replace(life=unit.life - taken))
        if taken == unit.life:
            table.dying[unit_id] = (by, by_attack)
        fire_triggers(table, TriggerEvent("drop", patient=unit_id, facts=_drop(unit, taken)))
    return taken


def _drop(unit: Unit, taken: int) -> dict[str, int]:
    """The numbers of a fall in Life. A margin is below 0 when the unit is below half its Life."""
    life, printed = unit.life - taken, unit.printed_life
    margins = {"margin": 2 * life - printed, "margin before": 2 * unit.life - printed}
    return {"damage": taken, "life": life, "life before": unit.life, **margins}


def lose_life(
    table: Table, unit_id: str, amount: int, by: str | None, rules: tuple[str, ...]
) -> int:
    taken = _take_life(table, unit_id, amount, by, by_attack=False)
    unit = table.state.units[unit_id]
    armored = measure(table.state, unit_id, "armor").value > 0
    despite, armor_rule = (", Armor or not", ("damage.armor",)) if armored else ("", ())
    text = f"{unit.name} loses {amount} Life{despite}, leaving {unit.life}."
    table.say(text, "damage.life", *armor_rule, *rules)
    return taken


def regain(
    table: Table,
    unit_id: str,
    amount: int | None,
    rules: tuple[str, ...],
    by: str | None = None,
    using: str | None = None,
) -> None:
    if refusals := forbidden(table.state, unit_id, "regain", by, using):
        table.report(refusals)
        return
    before = table.state
    unit = before.units[unit_id]
    missing = unit.printed_life - unit.life
    regained = missing if amount is None else min(amount, missing)
    table.put(unit._replace(life=unit.life + regained))
    capped = ", its printed Life" if regained == missing else ""
    text = f"{unit.name} regains {regained} Life and has {unit.life + regained}{capped}."
    table.say(text, "damage.life", *rules)
    if regained:
        fire_triggers(
            table, TriggerEvent("regain", by, unit_id, facts={"damage": regained}), before
        )
