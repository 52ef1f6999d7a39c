"""What a unit can't do, or can't have done to it, because a card says so."""

from typing import NamedTuple

from cards.engine.events import Objection, Objections, objection
from cards.engine.lasting import Effect
from cards.engine.registry import Registry
from cards.engine.scope import Origin
from cards.engine.state import State
from cards.engine.traits import trait_words
from cards.language import tree


class Prohibition(NamedTuple):
    words: str
    """What follows "can't"."""
    rule: str = "effect.protect"


#: For each thing that a card can forbid. The code that does the thing must call `forbidden`.
PROHIBITIONS: Registry[str, Prohibition] = Registry("forbidden action")


def forbidden(
    state: State,
    unit_id: str,
    action: tree.Forbidden,
    by: str | None = None,
    using: str | None = None,
) -> Objections:
    """A refusal for each card that forbids the action.

    `by` is the other unit that takes part, and `using` is one of the words of `Forbid.only`.
    """
    if not (effects := state.effects_on(unit_id, f"can't {action}", by)):
        return ()
    return tuple(
        _forbidden_by(state, unit_id, effect, PROHIBITIONS[action].rule)
        for effect in effects
        if isinstance(effect.trait, tree.Forbid) and effect.trait.only in (None, using)
    )


def _forbidden_by(state: State, unit_id: str, effect: Effect, rule: str) -> Objection:
    def words() -> str:
        ban = trait_words(effect.trait, state.stat_names)
        return f"{state.name(unit_id)} {ban}, because of {effect.name}."

    return objection(words, rule, *state.definition_rules(effect.rules))


def resists(
    state: State, unit_id: str, action: tree.Forbidden, origin: Origin, way: str | None = None
) -> Objections:
    """Why another unit's effect can't move or detach this one. Its own effects always can."""
    using = way or ("spells" if origin.is_spell else "abilities")
    return (
        () if unit_id == origin.source else forbidden(state, unit_id, action, origin.source, using)
    )
