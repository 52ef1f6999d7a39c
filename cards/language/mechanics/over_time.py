"""DMG and healing that are spread over time: "it loses 1 Life now and regains 4 next turn"."""

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Cue, Cued, Effects, filled
from cards.language.flaws import Rewrite, ambiguity
from cards.language.mechanics.conditions import if_last
from cards.language.mechanics.damage import Damage
from cards.language.mechanics.life import LoseLife, Regain
from cards.language.mechanics.sequences import Clause, said_of, together
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, table


@phrase("DEEDS", "CLAUSE EVERY_TURN:moment DURATION")
def at_no_stated_moment(clause: Clause, moment: Span, duration: n.Duration) -> Effects | None:
    if not isinstance(clause.effects[-1], Damage | LoseLife | Regain):
        return None
    moments = (Rewrite(moment, f"at the {each} of your turn") for each in ("end", "start"))
    return (ambiguity("Say when in the turn this happens.", moment, tuple(moments)),)


@phrase("EVERY_TURN", "(each|every|per|a) turn")
def every_turn(at: Span) -> Span:
    return at


@phrase("DEEDS", "WHO PREDICATE:first now [,] (and|but) PREDICATE:later CUE")
def now_and_later(who: n.Ref, first: Effects, later: Effects, cue: Cue) -> Effects | None:
    waiting = Cued(cue, filled(later, SUBJECT, n.Again(who)), leads=False)
    return (*together(said_of(who, first).effects), waiting) if cue.once else None


@phrase(
    "DEEDS",
    "CLAUSE CUE [,] ([but] [only] if | UNLESS) (CONDITION | ELLIPSIS:condition)",
)
def at_that_moment_if(
    clause: Clause, cue: Cue, condition: n.Condition, at: Span, unless: bool = False
) -> Effects | None:
    """In "it regains 1 Life at the end of your turn if it is on grass", it is asked each time."""
    if not cue.trigger.event.startswith("turn") or cue.others:
        return None
    asked = if_last(clause, n.Unless(condition) if unless else condition, at, "")
    return asked and (Cued(cue, asked, leads=False),)


table("UNLESS", {"unless": True})
