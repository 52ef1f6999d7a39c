"""What holds only in some turns: "on a turn in which it moved", "on its first attack"."""

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, Traits, While, is_passive
from cards.language.mechanics.attack_bonuses import attack_bonus
from cards.language.mechanics.conditions import while_last
from cards.language.mechanics.damage import Pierce, Potency
from cards.language.mechanics.forbidding import Forbid
from cards.language.mechanics.granting import give
from cards.language.mechanics.sequences import Clause
from cards.language.mechanics.this_turn import Did
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import CANT, phrase, table

_MOVED = n.Status("moved")
_A_TURN = "(on|in|during) ((a|any|the same|each) turn | turns) [that|when|where|in which]"

table(
    "SUCH_A_TURN",
    {
        f"{_A_TURN} it [also] (moves | moved | has moved)": _MOVED,
        f"{_A_TURN} it ((doesn't|didn't|does not|did not) move | (hasn't|has not) moved"
        " | (stays|stands) still)": n.Not(_MOVED),
        "when attacking after moving | when it attacks after moving": _MOVED,
    },
)


@phrase("DEEDS", "CLAUSE SUCH_A_TURN:test")
def in_such_a_turn(clause: Clause, test: n.Test, at: Span, text: str) -> Effects | None:
    """The opponent's turn is one in which it doesn't move, so only what it does itself is read."""
    traits = n.find(clause.effects, n.Trait)
    if not (is_passive(clause.effects) and all(map(_is_for_acting, traits))):
        return None
    return while_last(clause, n.Is(SUBJECT, (test,)), at, text)


def _is_for_acting(trait: n.Trait) -> bool:
    return trait.matters_only_in_own_turn() or isinstance(trait, Potency | Pierce)


@phrase("PREDICATE", f"{CANT} ACTIONS after (moving | it moves | it has moved)")
def not_after_moving(actions: Traits, at: Span) -> Effects | None:
    if not all(map(_is_for_acting, actions)):
        return None
    return (While(n.Is(SUBJECT, (_MOVED,)), give(actions), at),)


@phrase(
    "PREDICATE",
    "((gain~|get~|has|have) CHANGES | EXTRA_DMG:changes) (on|with|for) (its|their) first attack"
    " [of] (each|every) turn",
)
def on_first_attack(changes: Traits, at: Span) -> Effects | None:
    traits, is_first = attack_bonus(changes), n.Is(SUBJECT, (n.Not(Did("attacked", "actor")),))
    return (While(is_first, give(traits), at),) if traits else None


@phrase("DEEDS", f"this unit {CANT} [both] move and attack (in|on|during) the same turn")
@phrase("DEEDS", "this unit (can|may) [either] move or attack [each turn] [,] but not both")
@phrase(
    "DEEDS",
    f"this unit {CANT} attack (on|in|during) (a|any|the [same]) turn [that|in which|when] it"
    " (moves|moved|has moved)",
)
def moves_or_attacks(at: Span) -> Effects:
    return (While(n.Is(n.This(), (_MOVED,)), give((Forbid("attack"),), n.This()), at),)


@phrase(
    "DEEDS",
    f"this unit {CANT} (ACTIONS (on|in|during) the turn after it attacks"
    " | attack NUMBER turns in a row)",
)
def rests(at: Span, actions: Traits = (), number: int = 2) -> Effects | None:
    attacked = n.Is(n.This(), (Did("attacked", "actor", when="last round"),))
    is_clear = number == 2 and all(map(_is_for_acting, actions))
    return (
        (While(attacked, give(actions or (Forbid("attack"),), n.This()), at),) if is_clear else None
    )
