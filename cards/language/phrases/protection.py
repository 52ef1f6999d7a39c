"""What a unit can't do or suffer: "can't move or attack", "can't be targeted by spells"."""

from dataclasses import replace

from cards.language import tree as t
from cards.language.drafts import (
    SUBJECT,
    UNSAID,
    AsGiven,
    Effects,
    OnlyThis,
    Other,
    apart_from,
    filled,
    marked,
    mention,
    opening,
    stand_in,
)
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import ENEMY, Tests
from cards.language.phrases.registry import CANT, OR, list_of, phrase, table
from cards.language.phrases.stats import Traits, give

Forbids = tuple[t.Forbid, ...]

list_of("ACTIONS", "ACTION", f"({OR}|nor)")
list_of("SUFFERINGS", "SUFFERING", OR)
table(
    "ACTION",
    {
        "move [on its own|by itself]": (t.Forbid("move"),),
        "attack | make attacks": (t.Forbid("attack"),),
        "cast [[any] spells]": (t.Forbid("cast"),),
        "(play|use|activate) [any|its] abilities": (t.Forbid("play"),),
        "attach [to (other units|another unit|units|anything)]": (t.Forbid("attach"),),
        "(regain|gain|recover) life | heal": (t.Forbid("regain"),),
    },
)
table(
    "SUFFERING",
    {
        "attacked": (t.Forbid("be attacked"),),
        "healed": (t.Forbid("regain"),),
        "engaged": (t.Forbid("be engaged"),),
        "attached to": (t.Forbid("be attached"),),
        "detached | dislodged": (t.Forbid("be detached"),),
        "moved | otherwise moved": (t.Forbid("be moved"),),
        "pushed (or|,) pulled": (t.Forbid("be pushed"),),
    },
)


@phrase("ACTION", "(be|become) SUFFERINGS [by MANY]")
def suffer(sufferings: Forbids, at: Span, many: t.Kind | None = None) -> Forbids | None:
    if many is None:
        return sufferings
    if any(each.action == "regain" for each in sufferings):
        return None
    return tuple(replace(each, by=_by(many.tests, SUBJECT, at)) for each in sufferings)


table("HOSTILE", {"enemy | your opponent 's": (ENEMY,)})
list_of("ALL_MEANS", "MEANS", f"({OR}|and)")
table(
    "MEANS",
    {
        "spells": (t.Forbid("be targeted", only="spells"),),
        "abilities": (t.Forbid("be targeted", only="abilities"),),
        "attacks": (t.Forbid("be attacked"),),
    },
)


@phrase("ACTION", "[be] (targeted by|the target of) [HOSTILE] ALL_MEANS:means")
def untargetable(means: Forbids, hostile: Tests = ()) -> Forbids:
    return tuple(replace(each, by=hostile) for each in means)


@phrase("ACTION", "be (targeted|attacked or targeted|targeted or attacked) [by MANY]")
def untouchable(at: Span, many: t.Kind | None = None) -> Forbids:
    # An attack has a target too: see `attach.no-target`.
    by = _by(many.tests, SUBJECT, at) if many else ()
    return t.Forbid("be targeted", by), t.Forbid("be attacked", by)


@phrase("PREDICATE", "(can|may) only be attacked by MANY [DURATION]")
def only_attacked_by(many: t.Kind, at: Span, duration: t.Duration = None) -> Effects | None:
    tests = [test for test in many.tests if test != ENEMY]  # Only enemies attack.
    if len(tests) != 1:
        return None
    return forbid((t.Forbid("be attacked", _by((t.Not(tests[0]),), SUBJECT, at)),), duration)


@phrase("ACTION", "be attacked from more than NUMBER (hex|hexes) away")
def out_of_sight(number: int) -> Forbids:
    return (t.Forbid("be attacked", (t.Not(t.Near(t.This(), 0, number)),)),)


table("ACTION", {"be damaged | take dmg | be dealt dmg": (t.Shield(),)})


@phrase("PREDICATE", f"{CANT} ACTIONS [DURATION]")
def forbid(actions: Traits, duration: t.Duration = None) -> Effects:
    return give(actions, SUBJECT, duration)


@phrase("PREDICATE", "(never becomes|is never|does not become|doesn't become) engaged [DURATION]")
def never_engaged(duration: t.Duration = None) -> Effects:
    return forbid((t.Forbid("be engaged"),), duration)


table("DONE_TO", {"attach to": "be attached", "attack": "be attacked", "engage": "be engaged"})


@phrase("STATEMENT", f"MANY {CANT} DONE_TO:action WHO [DURATION]")
@phrase("STATEMENT", "(no ONE:many|nothing) (can|may) DONE_TO:action WHO [DURATION]")
def forbid_others(
    action: t.Forbidden, who: t.Ref, many: t.Kind | None = None, duration: t.Duration = None
) -> Effects:
    by = _as_given(t.rewrite(many.tests, _but_itself)) if many else ()
    return give((t.Forbid(action, by),), who, duration)


def _but_itself(node: object) -> t.Test | None:
    """No unit does these things to itself, so "other units" is all units."""
    return t.InPlay() if isinstance(node, Other) else None


@phrase("STATEMENT", f"WHO:doer {CANT} (attack FOE | attach to WHO) [DURATION]")
def forbid_one(
    doer: t.Ref, at: Span, foe: Tests = (), who: t.Ref | None = None, duration: t.Duration = None
) -> Effects | None:
    if getattr(doer, "generic", False):
        return None
    if who is not None:
        kept_off = t.Forbid("be attached", _as_given((t.Among(doer),)))
        return give((kept_off,), apart_from(doer, who), duration)
    return give((t.Forbid("attack", _by(apart_from(doer, foe), doer, at)),), doer, duration)


@phrase("STATEMENT", "WHO:doer (can|may) only attack FOE [DURATION]")
def taunted(doer: t.Ref, foe: Tests, at: Span, duration: t.Duration = None) -> Effects | None:
    return forbid_one(doer, at, (t.Not(foe[0]),), None, duration) if len(foe) == 1 else None


def _by(tests: Tests, subject: t.Ref, at: Span) -> Tests:
    """After another subject, a bare "adjacent" could be to that unit or to the source."""
    return _as_given(filled(tests, UNSAID, stand_in(OnlyThis(subject, UNSAID, at))))


def _as_given(tests: Tests) -> Tests:
    """In `Forbid.by`, `This` would be the affected unit, so the source is named as the giver."""
    return tuple(stand_in(AsGiven(test)) for test in tests)


@phrase(
    "PREDICATE",
    "(may|can) move (while|when|even (while|when|if)) [it is] engaged [DURATION]",
    "ignore~ engagement [when moving] [DURATION]",
)
def slip(duration: t.Duration = None) -> Effects:
    return give((t.Slip(),), SUBJECT, duration)


@phrase("ORDER", "(remove|end|dispel) all [lasting|ongoing] effects (from|on) GROUP:who")
def dispel(who: t.Ref) -> Effects:
    return (t.Dispel(who),)


@phrase("STATEMENT", "no ONE (can|may) ACTIONS [DURATION]")
def forbid_all(one: t.Kind, actions: Traits, at: Span, duration: t.Duration = None) -> Effects:
    return give(actions, marked(mention(t.Each(one), opening(at)), generic=True), duration)
