"""What a unit can't do or suffer: "can't move or attack", "prevent the next 3 DMG"."""

from dataclasses import replace

from cards.language import tree as t
from cards.language.drafts import SUBJECT, Effects, apart_from, marked, stand_in
from cards.language.phrases.kinds import ENEMY, Tests
from cards.language.phrases.registry import CANT, OR, list_of, phrase, same_as, table
from cards.language.phrases.stats import Traits, give

Forbids = tuple[t.Forbid, ...]

list_of("ACTIONS", "ACTION", f"({OR}|nor)")
list_of("SUFFERINGS", "SUFFERING", OR)
table(
    "ACTION",
    {
        "move": (t.Forbid("move"),),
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
        "moved | pushed , pulled [,] or [otherwise] moved": (t.Forbid("be moved"),),
    },
)


@phrase("ACTION", "(be|become) SUFFERINGS [by MANY]")
def suffer(sufferings: Forbids, many: t.Kind | None = None) -> Forbids | None:
    if many is None:
        return sufferings
    if any(each.action == "regain" for each in sufferings):
        return None
    return tuple(replace(each, by=many.tests) for each in sufferings)


table("MEANS", {"spells": "spells", "abilities": "abilities", "spells (or|and) abilities": ""})
table("HOSTILE", {"enemy | your opponent 's": (ENEMY,)})


@phrase("ACTION", "be (targeted by|the target of) [HOSTILE] MEANS")
def untargetable(means: str, hostile: Tests = ()) -> Forbids:
    return (t.Forbid("be targeted", hostile, stand_in(means or None)),)


@phrase("ACTION", "be (targeted|attacked or targeted|targeted or attacked) [by MANY]")
def untouchable(many: t.Kind | None = None) -> Forbids:
    # An attack has a target too: see `attach.no-target`.
    by = many.tests if many else ()
    return t.Forbid("be targeted", by), t.Forbid("be attacked", by)


table("ACTION", {"be targeted by attacks": (t.Forbid("be attacked"),)})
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
    return give((t.Forbid(action, many.tests if many else ()),), who, duration)


# Preventing DMG.

table("SOURCES", {"attacks | an attack": "attacks", "spells | a spell": "spells"})
table("DMG", {"dmg": "", "(combat|attack) dmg": "attacks", "spell dmg": "spells"})
same_as("DMG", "dmg from SOURCES:it")
table("SHIELD", {"all": t.Shield()})


@phrase("SHIELD", "the next NUMBER [points of]")
def next_points(number: int) -> t.Shield:
    return t.Shield(number, "total")


same_as(
    "DEALT_TO",
    "[[that] would be dealt | dealt] to GROUP:it",
    "[that] GROUP:it (would (take|be dealt) | takes)",
)


@phrase("ORDER", "prevent SHIELD DMG DEALT_TO:who [(by|from) SOURCES:dmg] [DURATION]")
@phrase("STATEMENT", "SHIELD DMG DEALT_TO:who [DURATION] is prevented")
def prevent(shield: t.Shield, dmg: str, who: t.Ref, duration: t.Duration = None) -> Effects:
    return give((replace(shield, only=stand_in(dmg or None)),), who, duration)


@phrase("PREDICATE", "(take~ no | (is|are) immune to) DMG [DURATION]")
def immune(dmg: str, duration: t.Duration = None) -> Effects:
    return prevent(t.Shield(), dmg, SUBJECT, duration)


@phrase("PREDICATE", "take~ NUMBER (less|fewer) DMG [DURATION]")
@phrase("ORDER", "reduce [all|the] DMG DEALT_TO:who [(by|from) SOURCES:dmg] by NUMBER [DURATION]")
@phrase("STATEMENT", "[all] DMG DEALT_TO:who is reduced by NUMBER [DURATION]")
def lessen(number: int, dmg: str, who: t.Ref = SUBJECT, duration: t.Duration = None) -> Effects:
    return prevent(t.Shield(number), dmg, who, duration)


@phrase(
    "SENTENCE",
    "the next time WHO would (take|be dealt) DMG [DURATION] , prevent (it | [all of] that dmg)",
    "the next time WHO would (take|be dealt) DMG [DURATION] ,"
    " (prevent NUMBER of (it|that dmg) | reduce (it|that dmg) by NUMBER)",
)
def prevent_next(
    who: t.Ref, dmg: str, number: int | None = None, duration: t.Duration = None
) -> Effects:
    return prevent(t.Shield(number, "next"), dmg, who, duration)


@phrase("STATEMENT", "[all] dmg DEALT_TO:who [DURATION] is dealt to WHO:to instead [DURATION]")
@phrase("ORDER", "redirect all dmg DEALT_TO:who to WHO:to [DURATION]")
@phrase(
    "STATEMENT",
    "half [of] [the|all] dmg DEALT_TO:who ROUNDING [,] is dealt to WHO:to instead [DURATION]",
)
def redirect(who: t.Ref, to: t.Ref, rounding: str = "", duration: t.Duration = None) -> Effects:
    share = stand_in(f"half {rounding}" if rounding else "all")
    return give((t.Redirect(apart_from(who, marked(to, single=True)), share),), who, duration)
