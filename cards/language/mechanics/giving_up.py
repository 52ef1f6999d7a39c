"""A move or an attack as the price: "Instead of moving, this unit may regain 2 Life"."""

from typing import NamedTuple

from cards.language import nodes as n
from cards.language.drafts import Effects, Permission, Sentences, Traits, marked, opening
from cards.language.listings import ability, add_examples
from cards.language.mechanics import GRAMMAR
from cards.language.mechanics.choices import May
from cards.language.mechanics.forbidding import Forbid
from cards.language.mechanics.granting import Give
from cards.language.mechanics.sequences import Clause, said_of
from cards.language.mechanics.this_turn import Did
from cards.language.mechanics.units import this_unit
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, same_as, table


class Action(NamedTuple):
    bans: Traits
    done: n.Test


# A spell is cast in place of an attack, so it is given up with the attack.
_MOVE = Action((Forbid("move"),), n.Status("moved"))
_ATTACK = Action((Forbid("attack"), Forbid("cast")), Did("attacked", "actor"))
table("FORGONE", {"moving": _MOVE, "attacking": _ATTACK})
table("OWN_ACTION", {"move": _MOVE, "attack": _ATTACK})

same_as(
    "GIVEN_UP",
    "(skip|give up|forgo) (this unit 's | its | your) OWN_ACTION:it [this turn | for the turn]",
)


@phrase("BOUGHT", "[you may] CLAUSES:clause", "this unit (may|can) PREDICATES:effects")
def bought(at: Span, clause: Clause | None = None, effects: Effects = ()) -> Effects:
    return (clause or said_of(this_unit(opening(at)), effects)).effects


@phrase(
    "TEXT",
    "instead of FORGONE:action [this turn] , BOUGHT:effects [.]",
    "BOUGHT:effects instead of FORGONE:action [this turn] [.]",
    "([you may] GIVEN_UP:action (: | . if you do , | to)"
    " | this unit may GIVEN_UP:action (. if it does , | to)) BOUGHT:effects [.]",
)
def in_place_of(action: Action, effects: Effects, at: Span) -> Sentences | None:
    """It can be played only while the unit still has that action."""
    if at[0] or n.find(effects, May):
        return None
    ban = Give(marked(this_unit((0, 0)), standing="aside"), action.bans, "end of turn")
    needs = Permission(None, "", at, at, n.Is(n.This(), (n.Not(action.done),)))
    return effects, (ban,), (needs,)


GRAMMAR.needed_words["BOUGHT"] = frozenset({"instead", "skip", "up", "forgo"})

add_examples(
    1405, "Costs", ability("-Catch Breath: Instead of moving, this unit may regain 2 Life.")
)
