"""Words that only repeat what the rules say, and so add nothing to a line."""

from cards.language import nodes as n
from cards.language.drafts import Mention, marked
from cards.language.mechanics.comparing import Foremost
from cards.language.mechanics.extra_actions import MakeMove
from cards.language.mechanics.life import Regain
from cards.language.mechanics.sequences import Clause
from cards.language.phrases.qualifiers import anywhere
from cards.language.phrases.registry import CANT, phrase, table

_FULL = "((its|their) (starting|maximum|max|printed|full|original) [life] | full life)"
_ABOVE = "(above|over|past|beyond)"
_EXCEED = (
    f"((go|heal|be healed) {_ABOVE} | exceed | (take|raise|bring|heal|put)"
    f" (it|them|a unit|its life) {_ABOVE})"
)
_CAPPED = (
    f"((up to | to a maximum of | [but] not {_ABOVE} | no higher than) {_FULL}"
    f" | (it|this|they|but [it|they]) {CANT} {_EXCEED} {_FULL})"
)
_ENGAGED = "[it (is|'s) | they are] engaged"
_FREELY = (
    f"(ignoring engagement | (even (if|while|when) | whether or not) {_ENGAGED}"
    " | without (using|spending) (its|their) move)"
)
_TIES = (
    "(your choice | you (choose|pick|decide))"
    " (if tied | (on|in) a tie | if there (is|'s) a tie | in case of a tie)"
)

table(
    "SENTENCE",
    {
        f"(it|this|they|its life) {CANT} {_EXCEED} {_FULL}": (),
        "this [move] (doesn't|does not) (count as | use [up])"
        " (its|their|a) move [for the turn|this turn]": (),
        f"(this [spell|ability] (can|may) be (used|played|cast) | (it|this unit) (can|may) do this)"
        f" [even] (if|while|when) (engaged | {_ENGAGED})": (),
        "this move ignores (enemies | other units | terrain)": (),
        f"this [move] (ignores engagement | (works|happens) even (if|while|when) {_ENGAGED})": (),
        "(if there (is|'s) a tie | on a tie | in case of a tie)"
        " [,] you (choose|pick|decide) | you break ties": (),
        "if (two [or more]|several) [units|enemies|allies]"
        " (are (tied|equally (close|near|far)) | tie)"
        " , [you] (choose|pick) [one [of them]]": (),
        _TIES: (),
        "armor (applies|counts) [each time | (to|against) each [hit|one] | as normal]": (),
        "(the|its|that) use (is still|stays|remains) spent": (),
    },
)


@phrase("CLAUSES", f"CLAUSE ([,] {_CAPPED} | < {_CAPPED} >)")
def capped_at_full(clause: Clause) -> Clause | None:
    return clause if isinstance(clause.effects[-1], Regain) else None


@phrase("CLAUSES", f"CLAUSE ([,] {_FREELY} | < {_FREELY} >)")
def moved_freely(clause: Clause) -> Clause | None:
    """An effect moves a unit whether or not it is engaged, unless it calls for an ordinary move."""
    moves = [each for each in n.find(clause.effects, n.Effect) if each.moves_units]
    return clause if moves and not n.find(clause.effects, MakeMove) else None


@phrase(
    "CLAUSES",
    "CLAUSE [,] (no matter where it is | wherever it is | regardless of (range|distance))",
)
def wherever_it_is(clause: Clause) -> Clause | None:
    who = getattr(clause.effects[0], "who", None)
    if not (isinstance(who, Mention) and who.titled and isinstance(who.ref, n.Each)):
        return None
    found = marked(who, ref=anywhere(who.ref.kind))
    return Clause(n.rewrite(clause.effects, lambda node: found if node == who else None))


@phrase("CLAUSES", f"CLAUSE < ({_TIES} | you break ties) >")
def ties_are_yours(clause: Clause) -> Clause | None:
    return clause if n.find(clause.effects, Foremost) else None
