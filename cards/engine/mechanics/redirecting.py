"""DMG that is dealt to another unit instead."""

from dataclasses import replace

from cards.engine.defences import REDIRECTIONS, unspent_effects
from cards.engine.mechanics.shields import is_about, source_words
from cards.engine.passives import WHEN_GIVEN
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.selecting import select, units_of
from cards.engine.state import Hit, State
from cards.engine.table import Table
from cards.engine.traits import TraitHandler, handles
from cards.language import tree
from cards.language.stat_names import StatNames

add_rules("damage.redirect")

_SHARES = {"all": "all", "half up": "half (rounded up) of", "half down": "half (rounded down) of"}


@handles(tree.Redirect)
class RedirectHandler(TraitHandler[tree.Redirect]):
    def words(self, trait: tree.Redirect, stats: StatNames) -> str:
        part = _SHARES[trait.share] if trait.most is None else f"{trait.most} of"
        return f"a ward that passes on {part} its DMG{source_words(trait, stats)}"

    def rules(self, trait: tree.Redirect) -> tuple[str, ...]:
        return ("damage.redirect",)

    def refers_to_others(self, trait: tree.Redirect) -> bool:
        return True


@WHEN_GIVEN.register(tree.Redirect)
def fix_recipient(state: State, scope: Scope, trait: tree.Redirect) -> tree.Trait:
    # Selecting remembers the unit in the scope, and a pronoun then always stands for that unit.
    select(state, scope, trait.to)
    return replace(trait, to=tree.Again(trait.to))


@REDIRECTIONS.register(10)
def redirect(table: Table, before: State, hit: Hit) -> list[Hit]:
    """Only the newest effect that applies does so: DMG is redirected once."""
    for effect in reversed(unspent_effects(table, before, hit.victim, "redirect")):
        ward = effect.trait
        if not isinstance(ward, tree.Redirect) or not is_about(before, hit, effect, ward):
            continue
        takers = units_of(before, Scope(effect.origin), ward.to)
        halves = {"half up": (hit.amount + 1) // 2, "half down": hit.amount // 2}
        share = min(halves.get(ward.share, hit.amount), ward.most or hit.amount)
        if not (takers and takers[0].id != hit.victim and share):
            continue
        sent = f"{share} of the {hit.amount} DMG for {before.name(hit.victim)} to {takers[0].name}"
        if ward.optional and not table.ask(effect.origin, f"send {sent}?", "yes-no", (True, False)):
            continue
        table.say(f"{effect.name} sends {sent}.", *effect.rules)
        if ward.once:
            left = (ward.most or 0) - share
            kept = [effect._replace(trait=replace(ward, most=left))] if left > 0 else []
            table.put(table.state.units[hit.victim].without(effect, *kept))
        rest = [hit._replace(amount=hit.amount - share)] if share < hit.amount else []
        # A hit's least DMG counts once, for the unit that keeps a part of it.
        least = 0 if rest else hit.least
        return [*rest, hit._replace(victim=takers[0].id, amount=share, least=least)]
    return [hit]
