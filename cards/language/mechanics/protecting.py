"""What others can't do to a unit: "can't be targeted by spells", "units can't attach to it"."""

from dataclasses import replace

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    Effects,
    Other,
    Traits,
    generic_kind,
    marked,
    named,
)
from cards.language.mechanics.forbidding import (
    Forbid,
    Forbidden,
    Forbids,
    GiversSide,
    as_given,
    forbid,
    others_that,
)
from cards.language.mechanics.granting import give
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import ALLY, ENEMY, YOURS, Tests
from cards.language.phrases.qualifiers import anywhere
from cards.language.phrases.registry import CANT, OR, list_of, phrase, table


@phrase("ACTION", "(be|become) SUFFERINGS [by MANY]")
def suffer(sufferings: Forbids, at: Span, many: n.Kind | None = None) -> Forbids | None:
    if many is None:
        return sufferings
    return tuple(replace(each, by=others_that(many.tests, SUBJECT, at)) for each in sufferings)


@phrase("ACTION", 'be SUFFERINGS by [HOSTILE] (SORT_OF_EFFECT:only | [other units "] effects)')
@phrase(
    "ACTION", "be SUFFERINGS by [HOSTILE] (spells (or|and) abilities|abilities (or|and) spells)"
)
@phrase("ACTION", "be SUFFERINGS by (SORT_OF_EFFECT:only | spells or abilities) THEIRS:hostile")
def suffer_effects(
    sufferings: Forbids, hostile: Tests = (), only: str | None = None
) -> Forbids | None:
    sorts = (
        ("be moved", "be detached", "regain") if only else ("be moved", "be detached", "be pushed")
    )
    if any(each.action not in sorts for each in sufferings):
        return None
    return tuple(n.changed(each, by=hostile, only=only or each.only) for each in sufferings)


@phrase("ACTION", "be SUFFERINGS by (your|the|an) opponent")
def suffer_from_opponent(sufferings: Forbids, at: Span) -> Forbids | None:
    return suffer(sufferings, at, n.Kind((ENEMY,)))


@phrase("ACTION", "be SUFFERINGS (by (anything | any (means|effect)) | in any way)")
def suffer_at_all(sufferings: Forbids) -> Forbids | None:
    """A unit's own effects can still move or detach it, so those bans are not so wide."""
    return sufferings if all(each.action == "regain" for each in sufferings) else None


@phrase("ACTION", "be SUFFERINGS by TRIBE")
def suffer_from_tribe(sufferings: Forbids, tribe: Tests, at: Span) -> Forbids | None:
    return suffer(sufferings, at, n.Kind(tribe))


table(
    "FORCED_MOVES", {"push (and|or) pull effects | pushes (and|or) pulls": (Forbid("be pushed"),)}
)
table("FORCED_MOVES", {"forced move~": (Forbid("be moved"),)})


@phrase("STATEMENT", f"[HOSTILE] ALL_MEANS:means {CANT} target GROUP:who [DURATION]")
def cannot_target(
    means: Forbids, who: n.Ref, hostile: Tests = (), duration: n.Duration = None
) -> Effects | None:
    return give(untargetable(means, hostile), who, duration)


table("SORT_OF_EFFECT", {"spells": "spells", "abilities": "abilities"})
table("HOSTILE", {"enemy | opposing | hostile | (your|an|the) opponent 's": (ENEMY,)})
table("HOSTILE", {'allied | allies "': (ALLY,), "friendly | your own": (YOURS,)})
table("THEIRS", {"[that] (your|an) opponent controls | (from | cast by) enemies": (ENEMY,)})
list_of("ALL_MEANS", "MEANS", f"({OR}|and)")
table(
    "MEANS",
    {
        "spells": (Forbid("be targeted", only="spells"),),
        "abilities": (Forbid("be targeted", only="abilities"),),
        "attacks": (Forbid("be attacked"),),
    },
)


_TARGETED = "(targeted (by|with) | [chosen as] [the|a] target~ (of|for))"


@phrase(
    "ACTION",
    f"[be] {_TARGETED} [HOSTILE] ALL_MEANS:means",
    f"[be] {_TARGETED} ALL_MEANS:means THEIRS:hostile",
)
def untargetable(means: Forbids, hostile: Tests = ()) -> Forbids:
    return tuple(replace(each, by=hostile) for each in means)


@phrase("ACTION", "be (targeted|attacked or targeted|targeted or attacked) [by MANY]")
@phrase("ACTION", "be chosen as (a|the) target [by MANY]")
def untouchable(at: Span, many: n.Kind | None = None) -> Forbids:
    # Attacks have targets too, so "can't be targeted" also stops them (rule `attach.no-target`).
    by = others_that(many.tests, SUBJECT, at) if many else ()
    return Forbid("be targeted", by), Forbid("be attacked", by)


@phrase("ACTION", "be targeted by (your|the|an) opponent")
def untouchable_by_opponent(at: Span) -> Forbids:
    return untouchable(at, n.Kind((ENEMY,)))


@phrase("PREDICATE", "(can|may) only be attacked by MANY [DURATION]")
def only_attacked_by(many: n.Kind, at: Span, duration: n.Duration = None) -> Effects | None:
    tests = [test for test in many.tests if test != ENEMY]  # Only enemies attack.
    if len(tests) != 1:
        return None
    return forbid((Forbid("be attacked", others_that((n.Not(tests[0]),), SUBJECT, at)),), duration)


@phrase(
    "PREDICATE", "(is|are) immune to (being SUFFERINGS:actions | FORCED_MOVES:actions) [DURATION]"
)
def immune_to_being(actions: Traits, duration: n.Duration = None) -> Effects:
    return forbid(actions, duration)


@phrase("PREDICATE", "(never becomes|is never|does not become|doesn't become) engaged [DURATION]")
def never_engaged(duration: n.Duration = None) -> Effects:
    return forbid((Forbid("be engaged"),), duration)


table(
    "DONE_TO",
    {
        "(attach [themselves] | become attached) to": "be attached",
        "attack": "be attacked",
        "engage": "be engaged",
    },
)
table("ENGAGE", {"engage": "be engaged"})


@phrase("STATEMENT", f"MANY {CANT} DONE_TO:action WHO [DURATION]")
@phrase("STATEMENT", "MANY (don't | do not | never) ENGAGE:action WHO [DURATION]")
@phrase("STATEMENT", "(no ONE:many|nothing) (can|may) DONE_TO:action WHO [DURATION]")
def forbid_others(
    action: Forbidden, who: n.Ref, many: n.Kind | None = None, duration: n.Duration = None
) -> Effects | None:
    if action == "be attached" and n.find(who, Other):
        return None
    by = n.rewrite(many.tests, _but_itself) if many else ()
    spared = named(who)
    if many and action == "be attacked" and isinstance(spared, n.Each):
        if is_plain(spared.kind) and not n.is_one(spared.kind) and generic_kind(who):
            return None  # `ban_wordings` reads this as a ban on the attackers.
        if n.InRange() in many.tests and n.is_one(spared.kind):
            who = marked(who, ref=anywhere(spared.kind))
    if spared != n.This() and not any(e.side != "enemy" for e in n.find(spared, n.Side)):
        by = n.rewrite(by, lambda node: n.Not(GiversSide(False)) if node == ENEMY else None)
    return give((Forbid(action, as_given(by)),), who, duration)


def is_plain(kind: n.Kind) -> bool:
    """Whether it is told by what a unit is, and not by its side or its place."""
    sorts = (n.Tribe, n.Role, n.Status, n.OnTerrain, n.StatWithin, n.Not)
    return bool(kind.tests) and all(isinstance(each, sorts) for each in n.walk(kind.tests))


def _but_itself(node: object) -> n.Test | None:
    """No unit does these things to itself, so "other units" is all units."""
    return n.InPlay() if isinstance(node, Other) else None


@phrase("STATEMENT", f"enemies {CANT} target GROUP:who [with ALL_MEANS:means] [DURATION]")
def enemies_cannot_target(who: n.Ref, means: Forbids = (), duration: n.Duration = None) -> Effects:
    every = (Forbid("be targeted"), Forbid("be attacked"))
    return give(untargetable(means or every, (ENEMY,)), who, duration)


table("SHIFTING", {"move": "be moved", "detach | dislodge": "be detached"})


@phrase(
    "STATEMENT",
    f"([HOSTILE] (SORT_OF_EFFECT:only | spells (and|or) abilities | effects) {CANT}"
    " | (nothing [else] | no (effect~ | spell or ability)) can)"
    " SHIFTING:action GROUP:who [DURATION]",
)
def cannot_shift(
    action: Forbidden,
    who: n.Ref,
    hostile: Tests = (),
    only: str | None = None,
    duration: n.Duration = None,
) -> Effects:
    return give((n.changed(Forbid(action, hostile), only=only),), who, duration)


@phrase(
    "STATEMENT", f"(MANY {CANT} | (no ONE:many|nothing) (can|may)) be attached to WHO [DURATION]"
)
def nothing_attached(
    who: n.Ref, many: n.Kind | None = None, duration: n.Duration = None
) -> Effects | None:
    return forbid_others("be attached", who, many, duration)


@phrase("PREDICATE", "(can|may) only be healed by VICTIMS:many [DURATION]")
def only_healed_by(many: n.Kind, at: Span, duration: n.Duration = None) -> Effects | None:
    if len(many.tests) != 1:
        return None
    return forbid((Forbid("regain", others_that((n.Not(many.tests[0]),), SUBJECT, at)),), duration)
