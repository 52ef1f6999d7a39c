"""Ending lasting effects early: "remove all negative effects from target ally"."""

from dataclasses import dataclass, replace
from typing import Literal

from cards.counting import counted
from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, filled
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.counters import RemoveCounters
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import phrase, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes

ANY_STAT = "any stat"


@dataclass(frozen=True, slots=True)
class Dispel(n.Effect):
    """Ends the lasting effects on it. Its attachment stays."""

    who: n.Ref
    only: Literal["helped", "harmed"] | None = None
    """Only what helps it, or only what harms it."""
    sort: Literal["", "spells", "stats"] = ""
    """Only what spells gave, or only changes to stats."""
    of_enemies: bool = False
    """Only what the source's enemies gave."""
    one: bool = False
    """Only what one spell or ability gave, picked by the controller."""
    stat: str = ""
    """Only changes to this stat, or to `ANY_STAT`."""
    timed: bool = False
    """Only what would end by itself."""

    def search_words(self) -> tuple[str, ...]:
        return ("dispel",)


@describes(Dispel)
def _dispel_words(effect: Dispel, say: Wording) -> str:
    only = {"helped": "helpful ", "harmed": "harmful ", None: ""}[effect.only]
    what = "change to a stat" if effect.sort == "stats" else "effect"
    if effect.stat:
        what = f"change to {'a stat' if effect.stat == ANY_STAT else say.stat(effect.stat)}"
    what += " with a duration" * effect.timed
    givers = {(True, True): "an enemy's spell", (True, False): "an enemy", (False, True): "a spell"}
    giver = givers.get((effect.of_enemies, effect.sort == "spells"))
    which = f"{only}lasting {what}{f' from {giver}' if giver else ''} on {say.ref(effect.who)}"
    return f"one {which}, which you pick, ends" if effect.one else f"every {which} ends"


add_search_word(170, "dispel", "ends lasting effects")

_LASTING = "[lasting|ongoing|active|temporary]"
_GOOD, _BAD = "(positive|beneficial|helpful)", "(negative|harmful)"
table(
    "SORT_OF_GIFT",
    {
        f"{_LASTING} effect~ | buffs and debuffs": Dispel(SUBJECT),
        f"{_BAD} {_LASTING} effect~ | debuff~": Dispel(SUBJECT, "harmed"),
        f"{_GOOD} {_LASTING} effect~ | buff~": Dispel(SUBJECT, "helped"),
        f"{_LASTING} spell effect~ | (lasting|ongoing|active) spell~": Dispel(
            SUBJECT, sort="spells"
        ),
        f"{_BAD} spell effect~": Dispel(SUBJECT, "harmed", "spells"),
        "stat (changes|modifiers) | [stat] bonuses and penalties": Dispel(SUBJECT, sort="stats"),
        "[stat] (penalty|penalties)": Dispel(SUBJECT, "harmed", "stats"),
        "[stat] (bonus|bonuses)": Dispel(SUBJECT, "helped", "stats"),
    },
)
table("SORT_OF_GIFT", {"effect~ (with | that (has|have)) a duration": Dispel(SUBJECT, timed=True)})
table(
    "SORT_OF_GIFT",
    {
        "spell~ [effect~] (with | that (has|have)) a duration": Dispel(
            SUBJECT, sort="spells", timed=True
        )
    },
)
table("ALL_OR_ONE", {"all [of] [its|their] | each | every | any": False, "a | an | one": True})


@dataclass(frozen=True, slots=True)
class EffectsEnded(n.Quantity):
    """How many the line last ended. All that one spell or ability gave is one effect."""


@describes(EffectsEnded)
def _ended_words(amount: EffectsEnded, say: Wording) -> str:
    return "the number of effects just ended"


@phrase("EFFECTS", "ALL_OR_ONE:one [HOSTILE] SORT_OF_GIFT:effect [of your choice]")
def so_many_effects(one: bool, effect: Dispel, hostile: Tests = ()) -> Effects:
    return (replace(effect, of_enemies=bool(hostile), one=one),)


table("EFFECTS", {"(its|their) buffs": (Dispel(SUBJECT, "helped"),)})
table("EFFECTS", {"(its|their) debuffs": (Dispel(SUBJECT, "harmed"),)})
table("GIVERS", {"spells | a spell": Dispel(SUBJECT, sort="spells")})
table("GIVERS", {"enemies | an enemy": Dispel(SUBJECT, of_enemies=True)})
table("GIVERS", {"enemy spells | an enemy spell": Dispel(SUBJECT, None, "spells", True)})
table("CHANGE_OF_STAT", {"bonus|bonuses|buff~|boost~": "helped"})
table("CHANGE_OF_STAT", {"penalty|penalties|debuff~|reduction~": "harmed"})
table("CHANGES_A_STAT", {"raise~|increase~|boost~": "helped", "lower~|reduce~": "harmed"})


@phrase(
    "EFFECTS", "ALL_OR_ONE:one SORT_OF_GIFT:effect ((granted|given|caused) by | from) GIVERS:giver"
)
def given_by(one: bool, effect: Dispel, giver: Dispel) -> Effects:
    sort = giver.sort or effect.sort
    is_both = effect.sort == "stats" and sort == "spells"
    narrowed = replace(effect, sort=sort, of_enemies=giver.of_enemies, one=one)
    return (replace(narrowed, stat=ANY_STAT) if is_both else narrowed,)


@phrase("SORT_OF_GIFT", "STAT CHANGE_OF_STAT:only", "CHANGE_OF_STAT:only to STAT")
def changes_of_a_stat(stat: str, only: Literal["helped", "harmed"]) -> Dispel | None:
    return None if stat == "life" else Dispel(SUBJECT, only, stat=stat)


@phrase(
    "ORDER", "(remove|end|dispel) ALL_OR_ONE:one effect~ that CHANGES_A_STAT:only WHOSE:who STAT"
)
def dispel_for_a_stat(
    one: bool, only: Literal["helped", "harmed"], who: n.Ref, stat: str
) -> Effects | None:
    return None if stat == "life" else (Dispel(who, only, one=one, stat=stat),)


@phrase(
    "ORDER",
    "(remove|end|dispel) ALL_OR_ONE:one SORT_OF_GIFT:effect [that] GIVERS:giver"
    " [has|have] (put|placed) on OBJECT:who",
)
def dispel_given_by(one: bool, effect: Dispel, giver: Dispel, who: n.Ref) -> Effects:
    return dispel(given_by(one, effect, giver), who)


@phrase(
    "EFFECTS",
    "all (ANY_COUNTER:name and [all] SORT_OF_GIFT:effect | SORT_OF_GIFT:effect and [all]"
    " ANY_COUNTER:name)",
)
def with_counters(name: str, effect: Dispel) -> Effects:
    return effect, RemoveCounters(SUBJECT, name, None)


@phrase(
    "ORDER",
    "(remove|end|dispel|clear|cancel|strip [away]|purge|erase|cleanse|wipe|get rid of) EFFECTS"
    " (from|on|affecting|off [of]) OBJECT:who",
)
@phrase("ORDER", "(cleanse|cure|strip|rid|purge) OBJECT:who of EFFECTS")
@phrase(
    "STATEMENT",
    "EFFECTS (on|affecting) OBJECT:who (end~ | (is|are) (removed|dispelled) | go away | wear off)"
    " [immediately|now|at once]",
)
@phrase("PREDICATE", "(lose~ | (is|are) (cured|cleansed|stripped|freed|rid) of) EFFECTS")
def dispel(effects: Effects, who: n.Ref = SUBJECT) -> Effects:
    later = who if who is SUBJECT else n.Again(who)
    return (filled(effects[0], SUBJECT, who), *filled(effects[1:], SUBJECT, later))


@phrase("ORDER", "(remove|end|dispel|clear|cancel) [all [of]] WHOSE:who SORT_OF_GIFT:effect")
def dispel_its(who: n.Ref, effect: Dispel, text: str) -> Effects | None:
    return dispel((effect,), who) if text.endswith("s") else None


@phrase("ORDER", "dispel (all|every) spell~ on OBJECT:who")
def dispel_spells(who: n.Ref) -> Effects:
    return (Dispel(who, sort="spells"),)


@phrase(
    "ORDER",
    "(remove|end|dispel) ALL_OR_ONE:one SORT_OF_GIFT:effect (on|from) WHO that"
    " ((were|was) (cast|put there|given) by | came from) GIVERS:giver",
)
def dispel_cast_by(one: bool, effect: Dispel, giver: Dispel, who: n.Ref, text: str) -> Effects:
    spells = replace(giver, sort="spells") if " cast " in text else giver
    return dispel_given_by(one, effect, spells, who)


@phrase("ORDER", "dispel WHO")
def dispel_all(who: n.Ref) -> Effects:
    return (Dispel(who),)


@dataclass(frozen=True, slots=True)
class Prolong(n.Effect):
    """Adds turns to the effects that `which` would end, or takes turns off if negative.

    Only an effect that lasts a number of turns is changed. One with no turns left ends.
    """

    which: Dispel
    turns: int

    def search_words(self) -> tuple[str, ...]:
        return ("dispel",)


@describes(Prolong)
def _prolong_words(effect: Prolong, say: Wording) -> str:
    change = f"{counted(abs(effect.turns), 'turn')} {'more' if effect.turns > 0 else 'less'}"
    which = say.words(effect.which).removesuffix(" ends")
    return f"{which} lasts {change}, if it lasts a number of turns"


table("LENGTHEN", {"extend|prolong|lengthen|increase": 1, "shorten|reduce|decrease|cut": -1})
table("LENGTHENED", {"extended|prolonged|increased": 1, "shortened|reduced": -1})
table("LONGER", {"more|extra|additional|longer": 1, "less|fewer": -1})


@phrase("ORDER", "LENGTHEN:sign [the duration~ of] EFFECTS on OBJECT:who by NUMBER [turn~]")
@phrase(
    "STATEMENT",
    "EFFECTS on OBJECT:who (is|are | (has|have) (its|their) duration~) LENGTHENED:sign"
    " by NUMBER turn~",
    "EFFECTS on OBJECT:who last~ NUMBER (LONGER:sign turn~ | turn~ LONGER:sign)",
    "EFFECTS on OBJECT:who (has|have) NUMBER LONGER:sign turn~ left",
)
def prolong(effects: Effects, who: n.Ref, sign: int, number: int) -> Effects | None:
    match dispel(effects, who):
        case (Dispel() as which,) if number:
            return (Prolong(replace(which, timed=False), sign * number),)
    return None


add_examples(
    1060,
    "Forbidding and protecting",
    spell("1 Use -Cleanse; Range 2: Remove all effects from target unit."),
    spell("1 Use -Purify; Range 2: Remove all negative effects from target unit."),
    spell("1 Use -Fade; Range 2: Shorten all effects on target unit by 2 turns."),
    ability("2 Uses -Shrug: End one enemy spell effect on this unit."),
)
