"""What has happened this turn: "if it was dealt DMG this turn", "each unit that died this turn"."""

from dataclasses import dataclass, replace
from typing import Literal

from cards.language import nodes as n
from cards.language.drafts import Cue, Effects, Traits, apart_from, marked
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.conditions import If
from cards.language.mechanics.granting import give
from cards.language.mechanics.turn_triggers import Whose
from cards.language.parsing.tokens import Span
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.kinds import ENEMY, YOURS, Tests
from cards.language.phrases.registry import phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes

# For each event that a turn remembers: what its actor has done, and what its patient has.
PAST = {
    "attacked": ("attacked", "been attacked"),
    "hit": ("hit", "been hit"),
    "miss": ("missed", "been missed"),
    "damage": ("dealt DMG to", "been dealt DMG"),
    "cast": ("cast a spell", ""),
    "leave play": ("killed", "left play"),
    "enter play": ("", "entered play"),
    "regain": ("", "regained Life"),
    "drop": ("", "lost Life"),
    "moved": ("moved", ""),  # Its own move. This is noted as the turn ends.
}

Period = Literal["this turn", "last turn", "last round", "since your turn"]
_PERIODS = {
    "this turn": "this turn",
    "last turn": "in the turn before this one",
    "last round": "in the last turn of the player who did it",
    "since your turn": "since your last turn ended",
}


@dataclass(frozen=True, slots=True)
class Did(n.Test):
    """It has had this part in such an event, with a unit that passes `other`."""

    event: n.Event
    part: Literal["actor", "patient"]
    other: Tests = ()
    when: Period = "this turn"

    def deed(self, say: Wording) -> str:
        does, undergoes = PAST[self.event]
        other, when = say.whoever(self.other), _PERIODS[self.when]
        if (self.when, self.part) == ("last round", "actor"):
            when = "in its player's last turn"
        if self.part == "patient":
            return f"{undergoes}{f' by {other}' if other else ''} {when}"
        return f"{does} {other or 'a unit'} {when}" if undergoes else f"{does} {when}"


@describes(Did)
def _did_words(test: Did, say: Wording) -> str:
    return f"one that has {test.deed(say)}"


@dataclass(frozen=True, slots=True)
class Attacking(n.Test):
    """It has declared an attack, which is not yet rolled or whose DMG is still on the stack."""

    whom: Tests = ()
    """The unit that it attacks passes these."""

    def adjective(self) -> str:
        return "" if self.whom else "attacking"


@describes(Attacking)
def _attacking_words(test: Attacking, say: Wording) -> str:
    return f"attacking {say.whoever(test.whom)}".rstrip()


@dataclass(frozen=True, slots=True)
class Tally(n.Quantity):
    """Over this turn's events that `did` describes, for units that pass `tests`, in play or not:
    how many such units there are, how many events, or how much Life the events took or gave.
    """

    tests: Tests
    did: Did
    of: Literal["units", "times", "life"] = "times"


@describes(Tally)
def _tally_words(tally: Tally, say: Wording) -> str:
    who, deed = say.whoever(tally.tests) or "a unit", tally.did.deed(say)
    if tally.of == "units":
        return f"the number of {say.kind(n.Kind(tally.tests), plural=True)} that have {deed}"
    if tally.of == "life" and tally.did.event == "drop":
        return f"the Life that {who} has lost {_PERIODS[tally.did.when]}"
    if tally.of == "life":
        how = "lost to" if tally.did.part == "patient" else "taken with"
        return f"the Life that {who} has {how} DMG {_PERIODS[tally.did.when]}"
    return f"the number of times that {who} has {deed}"


@phrase("OTHER_PARTY", "WHO")
def named_party(who: n.Ref) -> Tests:
    return (n.Among(marked(who, standing="aside")),)


@phrase("OTHER_PARTY", "A_UNIT:kind")
def any_party(kind: n.Kind) -> Tests:
    return kind.tests


def _verbs(category: str, part: Literal["actor", "patient"], events: dict[str, str]) -> None:
    table(category, {words: Did(event, part) for words, event in events.items()})


# Each verb is listed in the forms that follow "has" and "didn't".
_verbs(
    "DID_ALONE",
    "actor",
    {
        "attacked | attack | (made|make) an attack": "attacked",
        "hit [with an attack] | (landed|land) (a hit|an attack)": "hit",
        "(missed|miss) [an attack]": "miss",
        "(dealt|deal) [any] dmg": "damage",
        "cast (a spell|any spells)": "cast",
    },
)
_verbs(
    "DID_ALONE",
    "patient",
    {
        "(took|taken|take|suffered) [any] dmg": "damage",
        "died | die | (left|leave) play": "leave play",
        "(entered|enter|came into|come into) play": "enter play",
        "(regained|regain|gained|gain) [any] life": "regain",
    },
)
_verbs(
    "DID_TO",
    "actor",
    {
        "attacked | attack": "attacked",
        "hit": "hit",
        "missed | miss": "miss",
        "damaged | (dealt|deal) dmg to": "damage",
        "killed | kill | destroyed | destroy | defeated": "leave play",
    },
)
_verbs(
    "WAS_DONE",
    "patient",
    {
        "attacked": "attacked",
        "hit [by an attack]": "hit",
        "missed": "miss",
        "damaged | dealt [any] dmg": "damage",
        "killed | destroyed | defeated": "leave play",
        "healed": "regain",
    },
)
same_as("DID", "DID_ALONE:it")


@phrase("DID", "DID_TO:did OTHER_PARTY:other")
@phrase("UNDERWENT", "WAS_DONE:did [by OTHER_PARTY:other]")
def with_other(did: Did, other: Tests = ()) -> Did | None:
    return None if other and did.event == "regain" else replace(did, other=other)


_NOW = "[already|yet|earlier] [during] this turn [yet|already]"
HASNT = "(hasn't|haven't|(has|have) not)"


@phrase(
    "PAST",
    f"[has|have] [already|also] DID:did {_NOW}",
    f"((was|were) [already|also] | (has|have) [already|also] been) UNDERWENT:did {_NOW}",
)
def past(did: Did) -> n.Test:
    return did


@phrase(
    "PAST",
    f"({HASNT}|didn't|did not) [yet|already] DID:did {_NOW}",
    f"(wasn't|weren't|(was|were) not|{HASNT} [yet] been) UNDERWENT:did {_NOW}",
)
def not_past(did: Did) -> n.Test:
    return n.Not(did)


table("PAST", {f"(took|has taken|was dealt) no dmg {_NOW}": n.Not(Did("damage", "patient"))})
table("PAST", {f"[has] dealt no dmg {_NOW}": n.Not(Did("damage", "actor"))})
table("DID_OR_MOVED", {"moved | move": n.Status("moved")})
same_as("DID_OR_MOVED", "DID_ALONE:it")


@phrase("QUALIFIER", "(that|who|which) PAST:test", f"UNDERWENT:test {_NOW}")
def that_did(test: n.Test) -> Tests | None:
    """The units of a kind are in play, so none of them is one that has died."""
    return None if isinstance(test, Did) and _is_death(test) else (test,)


def _is_death(did: Did) -> bool:
    return (did.event, did.part) == ("leave play", "patient")


@phrase("FACT", "WHO PAST:test")
def did_so(who: n.Ref, test: n.Test) -> n.Condition | None:
    return None if getattr(who, "generic", False) else n.Is(who, (apart_from(who, test),))


@phrase(
    "FACT",
    f"WHO ({HASNT}|didn't|did not|[has] neither) DID_OR_MOVED:first (or|nor) DID_OR_MOVED:second "
    + _NOW,
)
def did_neither(who: n.Ref, first: n.Test, second: n.Test) -> n.Condition:
    return n.Is(who, (n.Not(first), n.Not(second)))


@phrase("FACT", f"WHO [has] DID_OR_MOVED:first JOINER DID_OR_MOVED:second {_NOW}")
def did_both(
    who: n.Ref, first: n.Test, joiner: Literal["and", "or"], second: n.Test
) -> n.Condition:
    return n.Joined(joiner, (n.Is(who, (first,)), n.Is(who, (second,))))


@phrase("FACT", "WHO (didn't|did not) DID_OR_MOVED:first [or DID_OR_MOVED:second]")
def did_not(who: n.Ref, first: n.Test, second: n.Test | None = None) -> n.Condition | None:
    """With no "this turn", it is read only in a trigger on the turn's end."""
    tests = tuple(n.Not(each) for each in (first, second) if each)
    return n.Is(who, tests) if n.find(tests, Did) else None


@phrase("FACT", "WHO [has] (killed|destroyed) A_UNIT:kind")
def has_killed(who: n.Ref, kind: n.Kind) -> n.Condition | None:
    """With no "this turn", it is read only in a trigger on the turn's end."""
    return did_so(who, Did("leave play", "actor", kind.tests))


@phrase("FACT", "(A_UNIT:kind | BOUNDS ANY_NUMBER:kind) PAST:did")
def some_did(kind: n.Kind, did: n.Test, bounds: Bounds = (1, None)) -> n.Condition | None:
    return n.Within(Tally(kind.tests, did, "units"), *bounds) if isinstance(did, Did) else None


table("PLAYER_SIDE", {"you": (YOURS,), "your opponent": (ENEMY,)})


@phrase("FACT", "PLAYER_SIDE:side PAST:test")
def player_did(side: Tests, test: n.Test) -> n.Condition | None:
    did = test.test if isinstance(test, n.Not) else test
    if not isinstance(did, Did) or did.part != "actor":
        return None
    return n.Within(Tally(side, did, "units"), *((1, None) if did is test else (0, 0)))


@phrase("COUNTED", "ANY_NUMBER:kind ((that|who) PAST:did | UNDERWENT:did this turn)")
def the_dead(kind: n.Kind, did: n.Test) -> n.Amount | None:
    return Tally(kind.tests, did, "units") if isinstance(did, Did) and _is_death(did) else None


@phrase("COUNTED", "time~ [that] WHO PAST:did")
def times(who: n.Ref, did: n.Test) -> n.Amount | None:
    return Tally(named_party(who), did) if isinstance(did, Did) else None


table("COUNTED", {"spell~ cast this turn": Tally((), Did("cast", "actor"))})
table("COUNTED", {"attack~ made this turn": Tally((), Did("attacked", "actor"))})
table(
    "FACT", {"a spell (was|has been) cast this turn": n.Within(Tally((), Did("cast", "actor")), 1)}
)

_DMG = "the [total] [amount of] dmg"


@phrase("BASE", f"{_DMG} (dealt to WHO | [that] WHO (took|has taken|was dealt)) this turn")
def damage_taken(who: n.Ref) -> n.Amount:
    return Tally(named_party(who), Did("damage", "patient"), "life")


@phrase("BASE", f"{_DMG} (dealt by WHO | [that] WHO [has] dealt) this turn")
def damage_dealt(who: n.Ref) -> n.Amount:
    return Tally(named_party(who), Did("damage", "actor"), "life")


@phrase("FACT", f"WHO (took|has taken|was dealt|has been dealt) BOUNDS dmg {_NOW}")
def took_so_much(who: n.Ref, bounds: Bounds) -> n.Condition | None:
    return None if bounds in ((0, 0), (1, None)) else n.Within(damage_taken(who), *bounds)


table("ADJECTIVE", {"attacking": (Attacking(),)})
table("QUALIFIER", {"(that|who) (is|are|'s) attacking": (Attacking(),)})


@phrase("QUALIFIER", "(that|who) (is|are|'s) attacking OTHER_PARTY:whom")
def attacking_one(whom: Tests) -> Tests:
    return (Attacking(whom),)


@phrase("QUALIFIER", f"[that] WHO [has] [already] DID_TO:did ({_NOW} | EARLIER)")
def done_by(who: n.Ref, did: Did, earlier: Period = "this turn") -> Tests | None:
    """ "An enemy that this unit hit" is one that was hit by it."""
    when = "last round" if earlier == "last turn" else earlier
    return that_did(Did(did.event, "patient", named_party(who), when))


@phrase("QUALIFIER", f"that A_UNIT:kind [has] [already] DID_TO:did {_NOW}")
def done_by_any(kind: n.Kind, did: Did) -> Tests | None:
    return that_did(Did(did.event, "patient", kind.tests))


@phrase("STATEMENT", "this unit 's first attack (each|every) turn ALL_OF_ATTACKS:traits")
@phrase("STATEMENT", "the first attack this unit makes (each|every) turn ALL_OF_ATTACKS:traits")
def first_attack(traits: Traits) -> Effects:
    return (If(n.Is(n.This(), (n.Not(Did("attacked", "actor")),)), give(traits, n.This())),)


table(
    "RECENT_DEED",
    {"moved | move": n.Status("moved"), "attacked | attack": Did("attacked", "actor")},
)
table("RECENT_DEED", {"cast a spell": Did("cast", "actor")})


@phrase("FACT", f"WHO ({HASNT}|didn't|did not) RECENT_DEED:test")
@phrase("FACT", "WHO (wasn't|was not) ATTACKED:test")
def not_this_turn(who: n.Ref, test: n.Test) -> n.Condition:
    """With no word of when, it is this turn."""
    return n.Is(who, (n.Not(test),))


@phrase(
    "FACT",
    f"WHO ({HASNT}|didn't|did not|[has] neither) RECENT_DEED:first (or|nor) RECENT_DEED:second",
)
def neither_this_turn(who: n.Ref, first: n.Test, second: n.Test) -> n.Condition:
    return n.Is(who, (n.Not(first), n.Not(second)))


table("ATTACKED", {"attacked": Did("attacked", "patient"), "hit": Did("hit", "patient")})


@phrase(
    "CUE",
    "at the end of (any|each|every|a) turn in which WHO (DID_ALONE:did | was UNDERWENT:did)",
)
def end_of_such_a_turn(who: n.Ref, did: n.Test, at: Span, turns: Whose = "each") -> Cue | None:
    condition = did_so(who, did)
    return Cue(n.Trigger("turn end", whose=turns), at, condition=condition) if condition else None


@phrase(
    "CUE",
    "at the end of (TURNS | (any|a) turn) [in which|that|where] WHO (didn't|did not)"
    " DID_OR_MOVED:did",
)
def end_of_a_turn_without(who: n.Ref, did: n.Test, at: Span, turns: Whose = "each") -> Cue | None:
    """A unit acts only in its own turn, so the opponent's would always count."""
    is_own_act = getattr(did, "part", "actor") == "actor"
    return end_of_such_a_turn(
        who, n.Not(did), at, "your" if is_own_act and turns == "each" else turns
    )


add_examples(
    640,
    "Conditions",
    ability("-Rest: At the end of your turn, if this unit didn't attack, it regains 1 Life."),
    ability("-Riled: If this unit was dealt DMG this turn, it gets +1 Armor."),
    ability("-Payback; Instant; Range 2: Deal 2 DMG to target enemy that attacked this turn."),
    ability("-Trip; Instant; Range 2: Target attacking enemy gets -4 ATK this turn."),
    spell(
        "1 Use -Wake; Range 2: This unit regains 2 Life for each unit that died this turn.",
        note="What has happened this turn counts wherever on the board it happened.",
    ),
)
