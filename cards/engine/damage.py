"""Dealing DMG, and losing and regaining Life."""

from collections.abc import Iterable

from cards.engine.forbidding import forbidden
from cards.engine.lasting import Effect
from cards.engine.scope import Scope
from cards.engine.selecting import units_of
from cards.engine.state import Hit, State
from cards.engine.stats import Measure, measure
from cards.engine.table import Table
from cards.engine.triggers import Occasion, happen
from cards.language import tree


def deal(table: Table, hits: Iterable[Hit], name: str, rules: tuple[str, ...] = ()) -> int:
    """Deal hits all at once, and return the Life that they took. `name` is what deals them."""
    before, taken = table.state, 0
    for hit in hits:
        if not before.units[hit.victim].in_play:
            text = f"{before.name(hit.victim)} has left play, and takes no DMG."
            table.say(text, "stack.resolve", "turn.in-play")
            continue
        for share in _redirected(table, before, hit):
            taken += _land(table, before, share, f"{before.name(hit.dealer)}'s {name}", rules)
    return taken


def _redirected(table: Table, state: State, hit: Hit) -> list[Hit]:
    for effect in reversed(state.effects_on(hit.victim, "redirect")):
        if not isinstance(effect.trait, tree.Redirect):
            continue
        takers = units_of(state, Scope(effect.origin), effect.trait.to)
        shares = {"all": hit.amount, "half up": (hit.amount + 1) // 2, "half down": hit.amount // 2}
        share = shares[effect.trait.share]
        if takers and takers[0].id != hit.victim and share:
            text = f"{effect.name} sends {share} of the {hit.amount} DMG for"
            table.say(f"{text} {state.name(hit.victim)} to {takers[0].name}.", *effect.rules)
            rest = [hit._replace(amount=hit.amount - share)] if share < hit.amount else []
            return [*rest, hit._replace(victim=takers[0].id, amount=share)]
    return [hit]


def _land(table: Table, before: State, hit: Hit, dealer: str, rules: tuple[str, ...]) -> int:
    by_attack = hit.by == "attack"
    armor = measure(before, hit.victim, "armor", hit.dealer if by_attack else None)
    through, account, armor_rules = _past_armor(before, hit, armor)
    dealt, shields, shield_rules = _past_shields(table, before, hit, through)
    taken = _take_life(table, hit.victim, dealt, hit.dealer, by_attack)
    victim = table.state.units[hit.victim]
    steps = [*account, *shields]
    sums = f" ({hit.amount} DMG, {', '.join(steps)})" if steps else ""
    text = f"{dealer} deals {dealt} DMG to {victim.name}{sums}, leaving {victim.life} Life."
    table.say(text, "damage.armor", *armor_rules, *shield_rules, *rules)
    if dealt:
        happen(table, Occasion("damage", hit.dealer, hit.victim, by_attack, {"damage": taken}))
    return taken


def _past_armor(state: State, hit: Hit, armor: Measure) -> tuple[int, list[str], tuple[str, ...]]:
    if not armor.value:
        return hit.amount, [], armor.rules
    if hit.ignores_armor:
        return hit.amount, [f"ignoring Armor {armor.value}"], ("damage.pierce",)
    if hit.by != "attack" and state.options.armor_stops == "attacks":
        return hit.amount, ["and Armor stops only attacks"], ()
    return max(hit.amount - armor.value, 0), [f"less Armor {armor.value}"], armor.rules


def _past_shields(
    table: Table, before: State, hit: Hit, amount: int
) -> tuple[int, list[str], list[str]]:
    # Passives as they stood before any hit landed; lasting shields as earlier hits have left them.
    shields = [each for each in before.effects_on(hit.victim, "shield") if not each.serial]
    shields += table.state.units[hit.victim].effects
    account: list[str] = []
    rules: list[str] = []
    for effect in sorted(shields, key=_can_be_used_up):
        shield = effect.trait
        if amount and isinstance(shield, tree.Shield) and shield.only in (None, f"{hit.by}s"):
            prevented = min(
                amount, amount if shield.amount is None else shield.amount * effect.copies
            )
            amount -= prevented
            account.append(f"less {prevented} prevented by {effect.name}")
            rules += effect.rules
            if _can_be_used_up(effect):
                _wear_down(table, hit.victim, effect, shield, prevented)
    return amount, account, rules


def _can_be_used_up(effect: Effect) -> bool:
    return isinstance(effect.trait, tree.Shield) and effect.trait.spent != "each"


def _wear_down(table: Table, unit_id: str, effect: Effect, shield: tree.Shield, used: int) -> None:
    if shield.spent == "total" and shield.amount is None:
        return
    left = (shield.amount or 0) - used if shield.spent == "total" else 0
    worn = [effect._replace(trait=tree.Shield(left, "total", shield.only))] if left else []
    unit = table.state.units[unit_id]
    effects = (kept for each in unit.effects for kept in (worn if each is effect else [each]))
    table.put(unit._replace(effects=tuple(effects)))


def _take_life(table: Table, unit_id: str, amount: int, by: str, by_attack: bool) -> int:
    unit = table.state.units[unit_id]
    taken = min(amount, unit.life)
    if taken:
        table.put(unit._replace(life=unit.life - taken))
        if taken == unit.life:
            table.dying[unit_id] = (by, by_attack)
    return taken


def lose_life(table: Table, unit_id: str, amount: int, by: str, rules: tuple[str, ...]) -> int:
    taken = _take_life(table, unit_id, amount, by, by_attack=False)
    unit = table.state.units[unit_id]
    armored = measure(table.state, unit_id, "armor").value > 0
    despite, armor_rule = (", Armor or not", ("damage.armor",)) if armored else ("", ())
    text = f"{unit.name} loses {amount} Life{despite}, leaving {unit.life}."
    table.say(text, "damage.life", *armor_rule, *rules)
    return taken


def regain(table: Table, unit_id: str, amount: int | None, rules: tuple[str, ...]) -> None:
    if refusals := forbidden(table.state, unit_id, "regain"):
        table.report(refusals)
        return
    unit = table.state.units[unit_id]
    missing = unit.printed_life - unit.life
    regained = missing if amount is None else min(amount, missing)
    table.put(unit._replace(life=unit.life + regained))
    capped = ", its printed Life" if regained == missing else ""
    text = f"{unit.name} regains {regained} Life and has {unit.life + regained}{capped}."
    table.say(text, "damage.life", *rules)
