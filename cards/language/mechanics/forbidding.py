"""What a unit can't do or suffer: "can't move or attack", "can't be targeted by spells"."""

from dataclasses import dataclass
from typing import Literal

from cards.language import nodes as n
from cards.language.draft_durations import is_timed_by_it
from cards.language.drafts import (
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
    named,
)
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.granting import Silenced, give
from cards.language.mechanics.shields import Shield
from cards.language.parsing.tokens import Span
from cards.language.phrases.either import Either
from cards.language.phrases.kinds import ALLY, ENEMY, YOURS, Tests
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
    only: Literal["spells", "abilities", "away", "instants"] | None = None
    """Narrows "be targeted", "be moved", "be detached" or "play". "Away" keeps off pushes only."""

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
    if trait.action == "regain" and (whom or trait.only):
        return "be healed by " + " of ".join(filter(None, (trait.only, whom)))
    if trait.only == "instants":
        action = "play Instant abilities"
    elif trait.only == "away":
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


@dataclass(frozen=True, slots=True)
class GiversSide(n.Test):
    """In `Forbid.by`: it has the controller of the effect's source. An ally is not that source."""

    is_ally: bool


@describes(GiversSide)
def _givers_side_words(test: GiversSide, say: Wording) -> str:
    return f"allied to {_giver_words(Giver(), say)}" if test.is_ally else "on your side"


add_search_word(70, "forbid", "says that a unit can't do something")


Forbids = tuple[Forbid, ...]

list_of("ACTIONS", "ACTION", f"({OR}|nor)")
list_of("SUFFERINGS", "SUFFERING", OR)
table(
    "ACTION",
    {
        "move [on its own|by itself|at all|voluntarily|willingly] | (leave"
        " | move (out of|from)) (its|their) hex": (Forbid("move"),),
        "attack [at all] | (make|declare) ([any] attacks | an attack)": (Forbid("attack"),),
        "cast [anything | a spell] | (cast|use) [any [of (its|their)]|its|their] spells": (
            Forbid("cast"),
        ),
        "act | take [any] actions | do anything": (
            Forbid("move"),
            Forbid("attack"),
            Forbid("cast"),
            Forbid("play"),
        ),
        "(play|use|activate) [any [of (its|their)]|its|their] [played] abilities": (
            Forbid("play"),
        ),
        "use [any|its|their] (spells (or|and) abilities | abilities (or|and) spells)": (
            Forbid("cast"),
            Forbid("play"),
        ),
        "attach [to (other units|another unit|units|anything)]": (Forbid("attach"),),
        "(regain|gain|recover) [any] life [by any means | from any source | at all]"
        " | heal | (receive | benefit from) healing": (Forbid("regain"),),
    },
)
table(
    "SUFFERING",
    {
        "attacked": (Forbid("be attacked"),),
        "healed": (Forbid("regain"),),
        "engaged": (Forbid("be engaged"),),
        "attached to": (Forbid("be attached"),),
        "detached | dislodged | (shaken|knocked|pulled) off | removed from its host": (
            Forbid("be detached"),
        ),
        "(detached|dislodged) (except|other than) by (its own (abilities|spells|effects)"
        " | itself)": (Forbid("be detached"),),
        "(moved | otherwise moved | forcibly moved) [against (its|their) will]": (
            Forbid("be moved"),
        ),
        "forced to move": (Forbid("be moved"),),
        "pushed (or|,) pulled": (Forbid("be pushed"),),
        "pushed | knocked back": (Forbid("be pushed", only="away"),),
    },
)


_UNABLE = (
    f"({CANT} | (can|may) neither | (is|are) (unable|forbidden) to | (won't|will not) be able to"
    " | lose~ the ability to | must not)"
)
table("ACTION", {"be (damaged|harmed|hurt) | (take | be dealt) [any] dmg": (Shield(),)})


@phrase("PREDICATE", f"{_UNABLE} ACTIONS [again|anymore|any more] [DURATION]")
def forbid(actions: Traits, duration: n.Duration = None) -> Effects:
    """In "can't attack or be attacked by Beasts", both are about Beasts."""
    match actions:
        case (*others, Forbid("attack", ()), Forbid("be attacked", by) as last):
            actions = (*others, Forbid("attack", by), last)
    return give(actions, SUBJECT, duration)


@phrase("STATEMENT", f"WHO:doer {CANT} (attack FOE | attach to WHO) [DURATION]")
def forbid_one(
    doer: n.Ref, at: Span, foe: Tests = (), who: n.Ref | None = None, duration: n.Duration = None
) -> Effects | None:
    # "Can't attach to other units" is a ban on attaching at all, which another phrase reads.
    if getattr(doer, "generic", False) or n.find(who, Other) or named(who) == n.Each(n.Kind()):
        return None
    if who is not None and is_timed_by_it(duration):
        return None
    if who is not None:
        kept_off = Forbid("be attached", as_given((n.Among(doer),)))
        return give((kept_off,), apart_from(doer, who), duration)
    if named(doer) != n.This():
        foe = n.rewrite(foe, _on_the_givers_side)
    foes = foe[0].options if len(foe) == 1 and type(foe[0]) is Either else (foe,)
    bans = (Forbid("attack", others_that(apart_from(doer, each), doer, at)) for each in foes)
    return give(tuple(bans), doer, duration)


def _on_the_givers_side(node: object) -> GiversSide | None:
    """No unit can attack its own side, so the "allies" that it can't attack are the source's."""
    return GiversSide(node == ALLY) if node in (ALLY, YOURS) else None


_ONLY_ATTACKS = (
    "((can|may) (only attack | attack only) | only attack~"
    f" | {CANT} attack (anyone|anything|any (unit|enemy))"
    " (but | except | other than))"
)


@phrase("STATEMENT", f"WHO:doer {_ONLY_ATTACKS} FOE [DURATION]")
def taunted(doer: n.Ref, foe: Tests, at: Span, duration: n.Duration = None) -> Effects | None:
    """ "Only local units" is measured from the attacker, which `distant_attacks` reads."""
    if named(doer) == n.This() and len(foe) == 2:
        foe = tuple(test for test in foe if test != ENEMY)  # Only enemies are attacked.
    if len(foe) != 1 or (isinstance(foe[0], n.Near) and foe[0].anchor is UNSAID):
        return None
    return forbid_one(doer, at, (n.Not(foe[0]),), None, duration)


def others_that(tests: Tests, subject: n.Ref, at: Span) -> Tests:
    """A bare "adjacent" is accepted only if the subject is the source. Otherwise it is unclear."""
    return as_given(filled(tests, UNSAID, OnlyThis(subject, UNSAID, at)))


def as_given(tests: Tests) -> Tests:
    """In `Forbid.by`, `This` would be the affected unit, so the source is named as the giver."""
    return tuple(AsGiven(test) for test in tests)


@phrase(
    "STATEMENT",
    "this unit (can|may) (only attach|attach only|only be attached|be attached only) to MANY",
)
def attaches_only_to(many: n.Kind) -> Effects | None:
    if len(many.tests) != 1 or n.find(many, n.Side):
        return None
    kept_off = Forbid("be attached", as_given((n.Among(n.This()),)))
    return give((kept_off,), n.Each(n.Kind((n.Not(many.tests[0]), n.InPlay()))))


@phrase("STATEMENT", "no ONE (can|may) ACTIONS [DURATION]")
def forbid_all(one: n.Kind, actions: Traits, at: Span, duration: n.Duration = None) -> Effects:
    return give(actions, marked(mention(n.Each(one), at), generic=True), duration)


@phrase("PREDICATE", "lose~ (all [of] [its|their] | its | their) abilities [DURATION]")
@phrase(
    "STATEMENT",
    "WHOSE:who abilities (are (disabled | (turned|switched) off) | stop working | don't work"
    " | have no effect) [DURATION]",
)
def silence(who: n.Ref = SUBJECT, duration: n.Duration = None) -> Effects:
    return give((Forbid("play"), Silenced()), who, duration)


@phrase("STATEMENT", f"MANY {CANT} (leave | move out of) GROUND")
def held_there(many: n.Kind, ground: Tests, at: Span) -> Effects:
    there = n.Each(n.Kind((*many.tests, *ground)))
    return give((Forbid("move"),), marked(mention(there, at), generic=True))


@phrase("STATEMENT", f"MANY {_ONLY_ATTACKS} this (unit|one)")
@phrase("STATEMENT", "MANY must (attack|target) this unit (if|when) they attack [at all]")
def all_taunted(many: n.Kind, at: Span) -> Effects:
    others = Forbid("attack", as_given((n.Not(n.Among(n.This())),)))
    return give((others,), marked(mention(n.Each(many), at), generic=True))


@phrase("STATEMENT", f"WHO:doer {CANT} attack WHO:first (or|nor) WHO:second [DURATION]")
def forbid_two(
    doer: n.Ref, first: n.Ref, second: n.Ref, at: Span, duration: n.Duration = None
) -> Effects | None:
    """`foes` reads a pair that opens with the source."""
    if named(first) == n.This() or any(getattr(e, "generic", False) for e in (first, second)):
        return None
    pair = tuple((n.Among(marked(each, standing="aside")),) for each in (first, second))
    return forbid_one(doer, at, (Either(pair),), None, duration)


add_examples(
    1000,
    "Forbidding and protecting",
    spell("2 Uses -Snare; Range 3: Target enemy can't move, attack or cast spells for 2 turns."),
    spell("2 Uses -Oil Skin; Range 2: Units may not attach to target ally for 5 turns."),
    spell("1 Use -Blank Slate; Range 2: Target enemy loses all abilities for 2 turns."),
    ability("-Slippery: This unit can't be engaged."),
    ability("-Warded: This unit can't be targeted by enemy spells."),
    ability("-Low Profile: This unit can only be attacked by local enemies."),
    ability("-Ponderous: This unit can't move and attack in the same turn."),
    ability("-Anchored: This unit can't be moved."),
    note="“May not” is the same as “can't”.",
)


add_examples(
    1030,
    "Forbidding and protecting",
    spell("2 Uses -Challenge; Range 3: Target enemy can't attack your explorer for 2 turns."),
    spell("2 Uses -Taunt; Range 3: Target enemy can only attack the caster for 2 turns."),
)
