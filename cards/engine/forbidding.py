"""What a unit can't do, or can't have done to it, because a card says so."""

from cards.engine.events import Refusal, Refusals
from cards.engine.state import State
from cards.engine.words import trait_words
from cards.language import tree


def forbidding_rule(action: tree.Forbidden) -> str:
    return "effect.forbid" if action in ("move", "attack", "cast") else "effect.protect"


def forbidden(
    state: State,
    unit_id: str,
    action: tree.Forbidden,
    by: str | None = None,
    using: str | None = None,
) -> Refusals:
    """A refusal for each card that forbids it. `using` is "spells" or "abilities"."""
    if not (effects := state.effects_on(unit_id, f"can't {action}", by)):
        return ()
    refusals = [
        Refusal(
            f"{state.name(unit_id)} {trait_words(effect.trait)}, because of {effect.name}.",
            (forbidding_rule(action),),
        )
        for effect in effects
        if isinstance(effect.trait, tree.Forbid) and effect.trait.only in (None, using)
    ]
    return tuple(dict.fromkeys(refusals))


def resists(state: State, unit_id: str, action: tree.Forbidden, source: str) -> Refusals:
    """Why another unit's effect can't move or detach this one. Its own effects always can."""
    return () if unit_id == source else forbidden(state, unit_id, action, source)
