"""What happened before this turn: "if it didn't move last turn", "since your last turn"."""

from dataclasses import replace

from cards.language import nodes as n
from cards.language.drafts import OnlyThis
from cards.language.listings import ability, add_examples
from cards.language.mechanics.this_turn import HASNT, Did, Period
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, same_as, table

# These happen in one player's turn alone, so "last turn" is that player's. So it is for any deed.
_OF_ONE_TURN = ("moved", "attacked", "hit", "miss", "cast")

table(
    "EARLIER",
    {
        "last turn | (in|on|during) the (last|previous) turn": "last turn",
        "since [the end of] your last turn": "since your turn",
    },
)
table("EARLIER_DEED", {"moved | move": Did("moved", "actor")})
same_as("EARLIER_DEED", "DID:it")


def _at(did: Did, earlier: Period) -> Did | None:
    if earlier == "last turn":
        return replace(
            did, when="last round" if did.part == "actor" or did.event in _OF_ONE_TURN else earlier
        )
    return None if did.event == "moved" else replace(did, when=earlier)


@phrase(
    "PAST",
    "[has|have] EARLIER_DEED:did EARLIER",
    "(was|were|(has|have) been) UNDERWENT:did EARLIER",
)
def did_earlier(did: Did, earlier: Period) -> n.Test | None:
    return _at(did, earlier)


@phrase(
    "PAST",
    f"({HASNT}|didn't|did not) EARLIER_DEED:did EARLIER",
    f"(wasn't|weren't|(was|were) not|{HASNT} been) UNDERWENT:did EARLIER",
)
def did_not_earlier(did: Did, earlier: Period) -> n.Test | None:
    test = _at(did, earlier)
    return test and n.Not(test)


table("DIDNT", {"didn't | did not": True})


@phrase("FACT", "WHO [DIDNT] EARLIER_DEED:did (in|on|during) (its|your) (last|previous) turn")
def in_its_last_turn(
    who: n.Ref, did: Did, at: Span, text: str, didnt: bool = False
) -> n.Condition | None:
    if did.event not in _OF_ONE_TURN or getattr(who, "generic", False):
        return None
    test = replace(did, when="last round")
    asked = n.Is(who, (n.Not(test) if didnt else test,))
    return asked if text.casefold().split()[-3] == "its" else OnlyThis(who, asked, at)


@phrase("QUALIFIER", "(that|who) [DIDNT] EARLIER_DEED:did (in|on|during) (its|their) last turn")
def did_in_its_last_turn(did: Did, didnt: bool = False) -> tuple[n.Test] | None:
    test = replace(did, when="last round")
    return (n.Not(test) if didnt else test,) if did.event in _OF_ONE_TURN else None


add_examples(
    645,
    "Conditions",
    ability(
        "-Entrenched: If this unit didn't move last turn, it gets +1 Armor.",
        note="For a move, an attack or a spell, “last turn” is that of the player who made it.",
    ),
    ability(
        "-Lick Wounds: At the start of your turn, if this unit took DMG since your last turn, it "
        "regains 1 Life."
    ),
)
