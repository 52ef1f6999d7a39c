"""DMG and healing that are spread over time: "it loses 1 Life now and regains 4 next turn"."""

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Cue, Cued, Effects, Rewrite, ambiguity, filled
from cards.language.mechanics.damage import Damage
from cards.language.mechanics.life import LoseLife, Regain
from cards.language.mechanics.sequences import Clause, said_of, together
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase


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
