"""Further ways to forbid: "no spells can be cast by…", "can only attack if…"."""

from cards.language import nodes as n
from cards.language.draft_durations import DURING_NEXT_TURN, is_timed_by_it
from cards.language.drafts import SUBJECT, UNSAID, Effects, Traits, While, marked, mention, named
from cards.language.mechanics.conditions import If, while_last
from cards.language.mechanics.forbidding import (
    Forbid,
    Forbids,
    all_taunted,
    as_given,
    forbid,
    others_that,
)
from cards.language.mechanics.granting import Give, Granted, give
from cards.language.mechanics.protecting import is_plain, untargetable
from cards.language.mechanics.sequences import said_of
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.qualifiers import anywhere, negated
from cards.language.phrases.registry import CANT, OR, list_of, phrase, table

_MOVE, _ATTACK, _CAST = Forbid("move"), Forbid("attack"), Forbid("cast")


@phrase("ACTION", "attack VICTIMS:many")
def attack_some(many: n.Kind) -> Traits | None:
    return (Forbid("attack", as_given(many.tests)),) if is_plain(many) else None


@phrase("PREDICATE", "(is|are) (prevented|barred|stopped) from DOING:actions [DURATION]")
@phrase("ORDER", "(prevent|stop|keep|forbid|bar) OBJECT:who from DOING:actions [DURATION]")
def prevent_from(actions: Traits, who: n.Ref = SUBJECT, duration: n.Duration = None) -> Effects:
    return give(actions, who, duration)


list_of("DOING", "A_DOING", OR)
table(
    "A_DOING",
    {
        "moving": (Forbid("move"),),
        "attacking": (Forbid("attack"),),
        "casting [spells]": (Forbid("cast"),),
        "(using|playing) [its] abilities": (Forbid("play"),),
        "healing | regaining life | being healed": (Forbid("regain"),),
    },
)


table("SKIPPED", {"move [phase]": (Forbid("move"),), "attack": (Forbid("attack"),)})
table("SKIPPED", {"combat phase": (_ATTACK, _CAST)})
table("SKIPPED", {"turn": (Forbid("move"), Forbid("attack"), Forbid("cast"), Forbid("play"))})


@phrase("PREDICATE", "([must] skip~|lose~) (its|their) next SKIPPED:actions")
def skips(actions: Traits) -> Effects:
    return forbid(actions, DURING_NEXT_TURN)


@phrase("STATEMENT", "this unit (prevents|stops|keeps) GROUP:who from DOING:actions")
def prevents(who: n.Ref, actions: Traits) -> Effects:
    return give(actions, who)


table("NEVER_DOES", {"move~": (_MOVE,), "attack~": (_ATTACK,), "cast~ spells": (_CAST,)})


@phrase("PREDICATE", "never NEVER_DOES:actions")
@phrase("PREDICATE", "(doesn't|does not|don't|do not) NEVER_DOES:actions DURATION")
def never(actions: Traits, duration: n.Duration = None) -> Effects:
    return forbid(actions, duration)


@phrase(
    "PREDICATE",
    "(must (stay|remain) (in (its|their) hex | where (it is|they are) | in place | put)"
    " | (is|are) (stuck|held|pinned) in place) [DURATION]",
)
def stays(duration: n.Duration = None) -> Effects:
    return forbid((_MOVE,), duration)


@phrase("ORDER", "(hold|pin) OBJECT:who in place DURATION")
def hold(who: n.Ref, duration: n.Duration) -> Effects:
    return give((_MOVE,), who, duration)


@phrase("STATEMENT", f"WHOSE:who spells {CANT} be cast [DURATION]")
@phrase("STATEMENT", f"(no spells (can|may) | spells {CANT}) be cast by WHO [DURATION]")
def no_casting(who: n.Ref, duration: n.Duration = None) -> Effects:
    return give((_CAST,), who, duration)


@phrase("STATEMENT", f"WHOSE:who abilities {CANT} be (played|used|activated) [DURATION]")
def no_playing(who: n.Ref, duration: n.Duration = None) -> Effects:
    return give((Forbid("play"),), who, duration)


@phrase("STATEMENT", f"(no spells (can|may) | spells {CANT}) be cast [from] SITUATION")
@phrase("STATEMENT", "no ONE:many (can|may) cast spells [from] SITUATION")
def no_casting_there(situation: Tests, at: Span, many: n.Kind | None = None) -> Effects | None:
    there = n.Kind((many.tests if many else ()) + situation)
    is_a_place = n.Kind(situation).placed or n.InRange() in situation
    who = marked(mention(n.Each(there), at), generic=True)
    return no_casting(who) if is_a_place else None


@phrase("PREDICATE", "(can|may) (only ACTIONS | ACTIONS only) (if|while|when) ELLIPSIS:condition")
def only_then(actions: Traits, condition: n.Condition, at: Span) -> Effects:
    return (While(n.Unless(condition), forbid(actions), at),)


@phrase(
    "DEEDS",
    "WHO (can|may) (only ACTIONS | ACTIONS only) (if | while | when | as long as) CONDITION",
)
def only_if(
    who: n.Ref, actions: Traits, condition: n.Condition, at: Span, text: str
) -> Effects | None:
    return while_last(said_of(who, forbid(actions)), n.Unless(condition), at, text)


@phrase("ACTION", "(play|use) (instants | instant abilities)")
def play_instants() -> Traits:
    return (Forbid("play", only="instants"),)


table("ONLY_DO", {"attack": ("be attacked",), "target": ("be targeted", "be attacked")})


@phrase("STATEMENT", "only VICTIMS:many (can|may) ONLY_DO:actions WHO [DURATION]")
@phrase("PREDICATE", "(can|may) only be targeted by VICTIMS:many [DURATION]")
def only_some(
    many: n.Kind,
    actions: tuple[str, ...] = ("be targeted", "be attacked"),
    who: n.Ref = SUBJECT,
    duration: n.Duration = None,
) -> Effects | None:
    """ "Only local enemies can target it" limits enemies, and says nothing of its allies."""
    enemy = tuple(test for test in many.tests if test == n.Side("enemy"))
    others = negated(tuple(test for test in many.tests if test not in enemy))
    is_source = who is SUBJECT or named(who) == n.This()
    if (
        not others
        or n.find(others, n.Side)
        or ((enemy or UNSAID in n.walk(others)) and not is_source)
    ):
        return None
    by = others_that(enemy + others, who, getattr(who, "at", (0, 0)))
    return give(tuple(n.changed(_ATTACK, action=each, by=by) for each in actions), who, duration)


@phrase("STATEMENT", f"WHO:doer {CANT} target WHO [with ALL_MEANS:means] [DURATION]")
def cannot_target(
    doer: n.Ref, who: n.Ref, means: Forbids = (), duration: n.Duration = None
) -> Effects | None:
    """The ban is kept by the unit that is spared, which needn't be in range."""
    spared = named(who)
    if isinstance(named(doer), n.Each) or named(doer) == n.This() or is_timed_by_it(duration):
        return None
    if isinstance(spared, n.Each):
        if not getattr(who, "titled", False):
            return None
        who = marked(who, ref=anywhere(spared.kind))
    every = (Forbid("be targeted"), Forbid("be attacked"))
    return give(untargetable(means or every, as_given((n.Among(doer),))), who, duration)


@phrase("STATEMENT", f"MANY {CANT} target (this unit | it) [with ALL_MEANS:means]")
def some_cannot_target(many: n.Kind, text: str, means: Forbids = ()) -> Effects | None:
    """`protecting` reads it of enemies in general. "It" needs the source to have been named."""
    if many.tests == (n.Side("enemy"),) or "this unit" not in text.casefold():
        return None
    every = (Forbid("be targeted"), Forbid("be attacked"))
    return give(untargetable(means or every, as_given(many.tests)), n.This())


table("USE_ON", {"cast spells (on|at)": (Forbid("be targeted", only="spells"),)})
table("USE_ON", {"(use|play) abilities on": (Forbid("be targeted", only="abilities"),)})


@phrase("STATEMENT", f"enemies {CANT} USE_ON:means GROUP:who [DURATION]")
def cannot_use_on(means: Forbids, who: n.Ref, duration: n.Duration = None) -> Effects:
    return give(untargetable(means, (n.Side("enemy"),)), who, duration)


@phrase("STATEMENT", f"WHO:doer {CANT} USE_ON:means WHO [DURATION]")
def one_cannot_use_on(
    doer: n.Ref, means: Forbids, who: n.Ref, duration: n.Duration = None
) -> Effects | None:
    return cannot_target(doer, who, means, duration)


@phrase("STATEMENT", f"MANY {CANT} attack (anyone|anything) else")
def none_but_the_source(many: n.Kind, at: Span, text: str) -> Effects | None:
    return all_taunted(many, at) if "this unit can" in text.casefold() else None


@phrase(
    "PREDICATE",
    f"({CANT} [both] move and attack (in|on|during) the same turn"
    " | (can|may) [either] move or attack [each turn] [,] but not both [,]) DURATION",
)
def moves_or_attacks(duration: n.Duration) -> Effects:
    """A unit moves before it attacks, so it is the attack that is lost."""
    ban = If(n.Is(n.This(), (n.Status("moved"),)), (Give(n.This(), (_ATTACK,)),))
    return give((Granted(n.Program("passive", (ban,)), ""),), SUBJECT, duration)


@phrase(
    "STATEMENT",
    f"WHO {CANT} ACTIONS DURATION (([,] but | , (though|although)) [it|they] | (.|;) (it|they))"
    " (can|may) still ACTIONS:allowed [and ACTION:last] [as (normal|usual) | normally]",
)
def can_still(
    who: n.Ref, actions: Traits, duration: n.Duration, allowed: Traits, text: str, last: Traits = ()
) -> Effects | None:
    """It is a reminder. Said of a rider or an engaged unit, it might be a permission."""
    allowed += last
    is_apart = {*actions, *allowed} <= {_MOVE, _ATTACK, _CAST, Forbid("play")}
    is_free = not any(word in text.casefold() for word in ("attach", "engage", "this unit"))
    if is_apart and is_free and {*actions}.isdisjoint(allowed):
        return said_of(who, forbid(actions, duration)).effects
    return None


table("ACTION", {"attack (anyone|anything)": (_ATTACK,)})
table("ACTION", {"have ([other|any] units | anything) attached to it": (Forbid("be attached"),)})


@phrase(
    "STATEMENT",
    "healing (has no effect on | (doesn't|does not) (work on|affect)) GROUP:who [DURATION]",
)
def no_healing(who: n.Ref, duration: n.Duration = None) -> Effects:
    return give((Forbid("regain"),), who, duration)


@phrase("ACTION", "be SUFFERINGS except by VICTIMS:many")
def except_by(sufferings: Forbids, many: n.Kind, at: Span) -> Forbids | None:
    if len(sufferings) != 1 or len(many.tests) != 1 or n.find(many, n.Side):
        return None
    return (n.changed(sufferings[0], by=others_that((n.Not(many.tests[0]),), SUBJECT, at)),)
