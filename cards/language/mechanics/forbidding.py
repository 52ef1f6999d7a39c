"""What a unit can't do or suffer: "can't move or attack", "can't be targeted by spells"."""

from dataclasses import dataclass, replace
from typing import Literal

from cards.language import nodes as n
from cards.language.drafts import (
    DURING_NEXT_TURN,
    SUBJECT,
    UNSAID,
    AsGiven,
    Effects,
    OnlyThis,
    Other,
    Traits,
    apart_from,
    filled,
    marked,
    mention,
    opening,
)
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.granting import Silenced, give
from cards.language.mechanics.shields import Shield
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import ENEMY, Tests
from cards.language.phrases.registry import CANT, OR, list_of, phrase, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes

Forbidden = Literal[
    "move",
    "attack",
    "cast",
    "play",  # Played abilities.
    "attach",
    "regain",  # Life.
    "be attacked",
    "be targeted",  # By spells and abilities.
    "be attached",  # Nothing can attach to it; its present riders stay.
    "be engaged",  # It still engages others.
    "be detached",  # By another unit's effect.
    "be pushed",  # Or pulled, by another unit's effect.
    "be moved",  # By another unit's effect.
]
_ACTION_WORDS = {
    "cast": "cast spells",
    "play": "play abilities",
    "regain": "regain Life",
    "be attached": "be attached to",
    "be moved": "be moved by other units' effects",
    "be pushed": "be pushed or pulled",
}
_HINTS: dict[str, n.Hint] = {
    "move": "harmed",
    "attack": "harmed",
    "cast": "harmed",
    "be attacked": "helped",
    "be targeted": "helped",
    "be detached": "rider",
}


@dataclass(frozen=True, slots=True)
class Forbid(n.Trait):
    """`by` narrows a "be …" or "attack" to the other units that pass it, seen from this one."""

    action: Forbidden
    by: tuple[n.Test, ...] = ()
    only: Literal["spells", "abilities", "away"] | None = None
    """Narrows "be targeted", "be moved" or "be detached". "Away" keeps off pushes, not pulls."""

    shared_verb = n.SharedVerb(2, "can't", "or")
    needs_duration = True

    def hint(self) -> n.Hint | None:
        return _HINTS.get(self.action)

    def matters_only_in_own_turn(self) -> bool:
        return self.action in ("move", "attack", "cast")

    def search_words(self) -> tuple[str, ...]:
        return ("forbid", "prevent") if self.hint() == "helped" else ("forbid",)


@describes(Forbid)
def _forbid_words(trait: Forbid, say: Wording) -> str:
    action, whom = _ACTION_WORDS.get(trait.action, trait.action), say.whoever(trait.by)
    if trait.action == "be targeted":
        means = trait.only or "spells and abilities"
        return f"{action} by the {means} of {whom}" if whom else f"{action} by {means}"
    if trait.only == "away":
        action = "be pushed"
    elif trait.action in ("be moved", "be detached") and (whom or trait.only):
        return f"{trait.action} by the {trait.only or 'effects'} of {whom or 'another unit'}"
    return f"{action} {'' if action == 'attack' else 'by '}{whom}" if whom else action


@dataclass(frozen=True, slots=True)
class Giver(n.Ref):
    """In `Forbid.by`, where `This` is the affected unit: the source of the effect."""


@describes(Giver)
def _giver_words(ref: Giver, say: Wording) -> str:
    return "the caster" if say.program.timing == "spell" else "this unit"


add_search_word(70, "forbid", "says that a unit can't do something")


Forbids = tuple[Forbid, ...]

list_of("ACTIONS", "ACTION", f"({OR}|nor)")
list_of("SUFFERINGS", "SUFFERING", OR)
table(
    "ACTION",
    {
        "move [on its own|by itself]": (Forbid("move"),),
        "attack | make attacks": (Forbid("attack"),),
        "cast [[any|its] spells] | use [any|its] spells": (Forbid("cast"),),
        "act | take [any] actions": (
            Forbid("move"),
            Forbid("attack"),
            Forbid("cast"),
            Forbid("play"),
        ),
        "(play|use|activate) [any|its] abilities": (Forbid("play"),),
        "attach [to (other units|another unit|units|anything)]": (Forbid("attach"),),
        "(regain|gain|recover) life | heal": (Forbid("regain"),),
    },
)
table(
    "SUFFERING",
    {
        "attacked": (Forbid("be attacked"),),
        "healed": (Forbid("regain"),),
        "engaged": (Forbid("be engaged"),),
        "attached to": (Forbid("be attached"),),
        "detached | dislodged": (Forbid("be detached"),),
        "(moved | otherwise moved | forcibly moved) [against (its|their) will]": (
            Forbid("be moved"),
        ),
        "pushed (or|,) pulled": (Forbid("be pushed"),),
        "pushed | knocked back": (Forbid("be pushed", only="away"),),
    },
)


@phrase("ACTION", "(be|become) SUFFERINGS [by MANY]")
def suffer(sufferings: Forbids, at: Span, many: n.Kind | None = None) -> Forbids | None:
    if many is None:
        return sufferings
    if any(each.action == "regain" for each in sufferings):
        return None
    return tuple(replace(each, by=_by(many.tests, SUBJECT, at)) for each in sufferings)


@phrase("ACTION", 'be SUFFERINGS by [HOSTILE] (SORT_OF_EFFECT:only | [other units "] effects)')
@phrase(
    "ACTION", "be SUFFERINGS by [HOSTILE] (spells (or|and) abilities|abilities (or|and) spells)"
)
def suffer_effects(
    sufferings: Forbids, hostile: Tests = (), only: str | None = None
) -> Forbids | None:
    sorts = ("be moved", "be detached") if only else ("be moved", "be detached", "be pushed")
    if any(each.action not in sorts for each in sufferings):
        return None
    return tuple(n.changed(each, by=hostile, only=only or each.only) for each in sufferings)


@phrase("STATEMENT", f"[HOSTILE] ALL_MEANS:means {CANT} target GROUP:who [DURATION]")
def cannot_target(
    means: Forbids, who: n.Ref, hostile: Tests = (), duration: n.Duration = None
) -> Effects | None:
    return give(untargetable(means, hostile), who, duration)


table("SORT_OF_EFFECT", {"spells": "spells", "abilities": "abilities"})
table("HOSTILE", {"enemy | your opponent 's": (ENEMY,)})
list_of("ALL_MEANS", "MEANS", f"({OR}|and)")
table(
    "MEANS",
    {
        "spells": (Forbid("be targeted", only="spells"),),
        "abilities": (Forbid("be targeted", only="abilities"),),
        "attacks": (Forbid("be attacked"),),
    },
)


@phrase(
    "ACTION",
    "[be] (targeted (by|with) | [chosen as] (the|a) target (of|for)) [HOSTILE] ALL_MEANS:means",
)
def untargetable(means: Forbids, hostile: Tests = ()) -> Forbids:
    return tuple(replace(each, by=hostile) for each in means)


@phrase("ACTION", "be (targeted|attacked or targeted|targeted or attacked) [by MANY]")
def untouchable(at: Span, many: n.Kind | None = None) -> Forbids:
    # Attacks have targets too, so "can't be targeted" also stops them (rule `attach.no-target`).
    by = _by(many.tests, SUBJECT, at) if many else ()
    return Forbid("be targeted", by), Forbid("be attacked", by)


@phrase("PREDICATE", "(can|may) only be attacked by MANY [DURATION]")
def only_attacked_by(many: n.Kind, at: Span, duration: n.Duration = None) -> Effects | None:
    tests = [test for test in many.tests if test != ENEMY]  # Only enemies attack.
    if len(tests) != 1:
        return None
    return forbid((Forbid("be attacked", _by((n.Not(tests[0]),), SUBJECT, at)),), duration)


@phrase("ACTION", "be attacked from more than NUMBER (hex|hexes) away")
def out_of_sight(number: int) -> Forbids:
    return (Forbid("be attacked", (n.Not(n.Near(n.This(), 0, number)),)),)


table("ACTION", {"be damaged | take dmg | be dealt dmg": (Shield(),)})


@phrase("PREDICATE", f"({CANT} | (is|are) unable to) ACTIONS [again] [DURATION]")
def forbid(actions: Traits, duration: n.Duration = None) -> Effects:
    return give(actions, SUBJECT, duration)


@phrase("PREDICATE", "(is|are) immune to being SUFFERINGS:actions [DURATION]")
def immune_to_being(actions: Traits, duration: n.Duration = None) -> Effects:
    return forbid(actions, duration)


@phrase("PREDICATE", "(never becomes|is never|does not become|doesn't become) engaged [DURATION]")
def never_engaged(duration: n.Duration = None) -> Effects:
    return forbid((Forbid("be engaged"),), duration)


table(
    "DONE_TO",
    {"attach [themselves] to": "be attached", "attack": "be attacked", "engage": "be engaged"},
)


@phrase("STATEMENT", f"MANY {CANT} DONE_TO:action WHO [DURATION]")
@phrase("STATEMENT", "(no ONE:many|nothing) (can|may) DONE_TO:action WHO [DURATION]")
def forbid_others(
    action: Forbidden, who: n.Ref, many: n.Kind | None = None, duration: n.Duration = None
) -> Effects | None:
    if action == "be attached" and n.find(who, Other):
        return None
    by = _as_given(n.rewrite(many.tests, _but_itself)) if many else ()
    return give((Forbid(action, by),), who, duration)


def _but_itself(node: object) -> n.Test | None:
    """No unit does these things to itself, so "other units" is all units."""
    return n.InPlay() if isinstance(node, Other) else None


@phrase("STATEMENT", f"WHO:doer {CANT} (attack FOE | attach to WHO) [DURATION]")
def forbid_one(
    doer: n.Ref, at: Span, foe: Tests = (), who: n.Ref | None = None, duration: n.Duration = None
) -> Effects | None:
    # "Can't attach to other units" is a ban on attaching at all, which another phrase reads.
    if getattr(doer, "generic", False) or n.find(who, Other):
        return None
    if who is not None:
        kept_off = Forbid("be attached", _as_given((n.Among(doer),)))
        return give((kept_off,), apart_from(doer, who), duration)
    return give((Forbid("attack", _by(apart_from(doer, foe), doer, at)),), doer, duration)


@phrase("STATEMENT", "WHO:doer (can|may) only attack FOE [DURATION]")
def taunted(doer: n.Ref, foe: Tests, at: Span, duration: n.Duration = None) -> Effects | None:
    return forbid_one(doer, at, (n.Not(foe[0]),), None, duration) if len(foe) == 1 else None


def _by(tests: Tests, subject: n.Ref, at: Span) -> Tests:
    """A bare "adjacent" is accepted only if the subject is the source. Otherwise it is unclear."""
    return _as_given(filled(tests, UNSAID, OnlyThis(subject, UNSAID, at)))


def _as_given(tests: Tests) -> Tests:
    """In `Forbid.by`, `This` would be the affected unit, so the source is named as the giver."""
    return tuple(AsGiven(test) for test in tests)


@phrase("STATEMENT", "this unit (can|may) (only attach|attach only) to MANY")
def attaches_only_to(many: n.Kind) -> Effects | None:
    if len(many.tests) != 1 or n.find(many, n.Side):
        return None
    kept_off = Forbid("be attached", _as_given((n.Among(n.This()),)))
    return give((kept_off,), n.Each(n.Kind((n.Not(many.tests[0]), n.InPlay()))))


@phrase("ORDER", "prevent GROUP:who from DOING:actions [DURATION]")
def prevent_from(who: n.Ref, actions: Traits, duration: n.Duration = None) -> Effects:
    return give(actions, who, duration)


list_of("DOING", "A_DOING", OR)
table(
    "A_DOING",
    {
        "moving": (Forbid("move"),),
        "attacking": (Forbid("attack"),),
        "casting [spells]": (Forbid("cast"),),
    },
)


@phrase("STATEMENT", "no ONE (can|may) ACTIONS [DURATION]")
def forbid_all(one: n.Kind, actions: Traits, at: Span, duration: n.Duration = None) -> Effects:
    return give(actions, marked(mention(n.Each(one), opening(at)), generic=True), duration)


@phrase("PREDICATE", "lose~ (all [of] [its|their] | its | their) abilities [DURATION]")
def silence(duration: n.Duration = None) -> Effects:
    return give((Forbid("play"), Silenced()), SUBJECT, duration)


table("SKIPPED", {"move": (Forbid("move"),), "attack": (Forbid("attack"),)})


@phrase("PREDICATE", "(skip~|lose~) (its|their) next SKIPPED:actions")
def skips(actions: Traits) -> Effects:
    return forbid(actions, DURING_NEXT_TURN)


@phrase("STATEMENT", f"enemies {CANT} target GROUP:who [with ALL_MEANS:means] [DURATION]")
def enemies_cannot_target(who: n.Ref, means: Forbids = (), duration: n.Duration = None) -> Effects:
    every = (Forbid("be targeted"), Forbid("be attacked"))
    return give(untargetable(means or every, (ENEMY,)), who, duration)


add_examples(
    1000,
    "Forbidding and protecting",
    spell("2 Uses -Snare; Range 3: Target enemy can't move, attack or cast spells for 2 turns."),
    spell("2 Uses -Oil Skin; Range 2: Units may not attach to target ally for 5 turns."),
    spell("1 Use -Blank Slate; Range 2: Target enemy loses all abilities for 2 turns."),
    ability("-Slippery: This unit can't be engaged."),
    ability("-Warded: This unit can't be targeted by enemy spells."),
    ability("-Low Profile: This unit can only be attacked by local enemies."),
    ability("-Anchored: This unit can't be moved."),
    note="“May not” is the same as “can't”.",
)


add_examples(
    1030,
    "Forbidding and protecting",
    spell("2 Uses -Taunt; Range 3: Target enemy can only attack the caster for 2 turns."),
)
