"""Ending lasting effects early: "remove all negative effects from target ally"."""

from dataclasses import dataclass, replace
from typing import Literal

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, filled
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.counters import RemoveCounters
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import phrase, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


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

    def search_words(self) -> tuple[str, ...]:
        return ("dispel",)


@describes(Dispel)
def _dispel_words(effect: Dispel, say: Wording) -> str:
    only = {"helped": "helpful ", "harmed": "harmful ", None: ""}[effect.only]
    what = "change to a stat" if effect.sort == "stats" else "effect"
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
table("ALL_OR_ONE", {"all [of] [its|their] | each | every | any": False, "a | an | one": True})


@phrase("EFFECTS", "ALL_OR_ONE:one [HOSTILE] SORT_OF_GIFT:effect [of your choice]")
def so_many_effects(one: bool, effect: Dispel, hostile: Tests = ()) -> Effects:
    return (replace(effect, of_enemies=bool(hostile), one=one),)


@phrase(
    "EFFECTS",
    "all (ANY_COUNTER:name and [all] SORT_OF_GIFT:effect | SORT_OF_GIFT:effect and [all]"
    " ANY_COUNTER:name)",
)
def with_counters(name: str, effect: Dispel) -> Effects:
    return effect, RemoveCounters(SUBJECT, name, None)


@phrase(
    "ORDER", "(remove|end|dispel|clear|cancel|get rid of) EFFECTS (from|on|affecting) OBJECT:who"
)
@phrase("ORDER", "(cleanse|cure) OBJECT:who of EFFECTS")
@phrase(
    "STATEMENT",
    "EFFECTS (on|affecting) OBJECT:who (end~ | (is|are) (removed|dispelled) | go away | wear off)",
)
@phrase("PREDICATE", "lose~ EFFECTS")
def dispel(effects: Effects, who: n.Ref = SUBJECT) -> Effects:
    later = who if who is SUBJECT else n.Again(who)
    return (filled(effects[0], SUBJECT, who), *filled(effects[1:], SUBJECT, later))


@phrase("ORDER", "dispel WHO")
def dispel_all(who: n.Ref) -> Effects:
    return (Dispel(who),)


add_examples(
    1060,
    "Forbidding and protecting",
    spell("1 Use -Cleanse; Range 2: Remove all effects from target unit."),
    spell("1 Use -Purify; Range 2: Remove all negative effects from target unit."),
    ability("2 Uses -Shrug: End one enemy spell effect on this unit."),
)
