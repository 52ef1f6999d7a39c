"""Triggers on what units do: "Whenever this unit is hit by an attack"."""

import re
from dataclasses import dataclass, replace

from cards.language import nodes as n
from cards.language.drafts import (
    About,
    Cue,
    Cued,
    Effects,
    Mention,
    Pick,
    Pronoun,
    hinted,
    marked,
    mention,
    named,
)
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.able import HasSpells
from cards.language.mechanics.trigger_verbs import Verb
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import EVENTS, EventWords, describes


@dataclass(frozen=True, slots=True)
class Watch(n.Effect):
    """A trigger that this effect leaves behind for `duration`, or until it has fired if `once`.

    It outlives its source, and keeps the source, Range, targets and pronouns of this resolution.
    It lets the first `skip` occasions pass.
    """

    trigger: n.Trigger
    effects: tuple[n.Effect, ...]
    duration: n.Duration = None
    once: bool = False
    skip: int = 0


@describes(Watch)
def _watch_words(effect: Watch, say: Wording) -> str:
    if not effect.trigger.event.startswith("turn"):
        # "The unit that moved" is worded by this trigger, and not by another in the line.
        say = replace(say, program=replace(say.program, effects=(effect,)))
    when, effects = say.trigger(effect.trigger), say.effects(effect.effects)
    if not effect.once:
        when += " but this one" * bool(effect.skip)
        return f"{say.duration(effect.duration)}, {when}, {effects}"
    if effect.skip:
        when = f"when {effect.skip + 1} of your turns have ended"
    elif effect.trigger.event.startswith("turn"):
        when = when.replace("any turn", "this turn").replace("'s turn", "'s next turn")
        when = when.replace("start of your turn", "start of your next turn")
    else:
        when = when.replace("when", "the next time", 1)
    lasts = "" if effect.duration is None else f" (it waits {say.duration(effect.duration)})"
    return f"{when}{lasts}, {effects}"


EVENTS["attack"] = EventWords("attacks", "is attacked")  # Just before the roll.
EVENTS["hit"] = EventWords("hits", "is hit")  # A stray hit on a rider doesn't count.
EVENTS["miss"] = EventWords("misses", "is missed")
EVENTS["attacked"] = EventWords("has attacked", "has been attacked")  # After the roll, hit or miss.
EVENTS["cast"] = EventWords("casts a spell", "", "the unit that cast it", "")  # As it is stacked.


WHENEVER = "(when|whenever|each time|every time|any time|anytime)"
_ENGAGED = n.Status("engaged")

same_as("PARTY", "WHO:it")


@phrase("PARTY", "A_UNIT:kind")
def any_party(kind: n.Kind, at: Span) -> n.Ref:
    return mention(n.Each(kind), at)


same_as("WHOEVER", "(A_UNIT:it | each ONE:it | MANY:it) (that|who)")


@phrase(
    "EVENT",
    "PARTY:actor DOES:verb [BY_ATTACK]",
    "PARTY:actor DOES_TO:verb PARTY:patient [BY_ATTACK]",
    "PARTY:patient UNDERGOES:verb [(by|from) PARTY:actor | BY_ATTACK]",
)
def event(
    verb: Verb, actor: n.Ref | None = None, patient: n.Ref | None = None, by_attack: bool = False
) -> n.Trigger | None:
    if by_attack and verb.event in ("attach", "detach", "move", "cast", "regain"):
        return None
    if verb.event == "drop" and (actor is not None or by_attack):
        return None
    if actor and ends_with_a_means(patient):
        return None
    if verb.event == "attach" and actor is None:
        return None
    if verb.event == "detach":
        actor = actor and hinted(actor, "rider")
    return n.Trigger(
        verb.event,
        actor and marked(actor, part="actor"),
        patient and marked(patient, part="patient"),
        by_attack=(by_attack or verb.by_attack) and verb.event in ("damage", "leave play"),
    )


def ends_with_a_means(patient: n.Ref | None) -> bool:
    """In "kills an enemy with a spell" or "with 3 or more DMG", that may not be the enemy's."""
    last = getattr(named(patient), "kind", n.Kind()).tests[-1:]
    return any(test == HasSpells() or getattr(test, "stat", "") == "dmg" for test in last)


@phrase("EVENT", "PARTY:actor moves")
def moves(actor: n.Ref, at: Span) -> n.Trigger | None:
    tests = getattr(named(actor), "kind", n.Kind()).tests
    if any(isinstance(test, n.Near | n.OnTerrain) or test == _ENGAGED for test in tests):
        return event(Verb("depart"), actor)  # The unit is described as it sets off.
    return event(Verb("move"), actor)


table("ATTACK_DOES", {"hits": Verb("hit"), "misses": Verb("miss")})


@phrase(
    "EVENT",
    "an attack ATTACK_DOES:verb PARTY:patient",
    "an attack (against|on) PARTY:patient ATTACK_DOES:verb",
    "(WHOSE:actor attack | one of WHOSE:actor attacks) ATTACK_DOES:verb [PARTY:patient]",
    "an attack (by|from|made by) PARTY:actor ATTACK_DOES:verb [PARTY:patient]",
    "PARTY:actor attacks [PARTY:patient] and ATTACK_DOES:verb",
)
def attack_event(
    verb: Verb, actor: n.Ref | None = None, patient: n.Ref | None = None
) -> n.Trigger | None:
    return event(verb, actor, patient)


@phrase(
    "CUE",
    f"({WHENEVER} | as soon as) EVENT:trigger",
    f"{WHENEVER} EVENT:trigger ((while|if) (CONDITION|THIS_IS:condition)"
    " | (during|on) A_TURN:condition)",
)
def whenever(
    trigger: n.Trigger, at: Span, text: str, condition: n.Condition | None = None
) -> Cue | None:
    if trigger.event == "leave play" and (
        condition == this_is_attached() or type(condition) is About
    ):
        return None  # It must be asked before the unit leaves, as `dies_attached` does.
    if text.partition(" while ")[2].startswith("attached") and not _is_the_subject(trigger):
        return None
    return Cue(trigger, at, condition=condition)


def _is_the_subject(trigger: n.Trigger) -> bool:
    """Whether the source, or its host, is the first unit that the trigger names."""
    first = min(n.find(trigger, Mention), key=lambda each: each.at, default=None)
    return isinstance(named(first), n.This | n.Host | Pronoun)


@phrase("CUE", "if EVENT:trigger")
def if_ever(trigger: n.Trigger, at: Span, text: str) -> Cue | None:
    """Reads "if" as "whenever" at the start of a line, unless it may be a state ("is damaged")."""
    is_deed = trigger.event in ("attack", "hit", "miss", "leave play", "cast", "move")
    is_deed = is_deed or bool(_HAPPENS.search(text))
    return Cue(trigger, at) if at[0] == 0 and is_deed else None


_HAPPENS = re.compile(
    r"\b(rolls|targets|attaches|detaches|becomes|drops|falls|damages|leaves|is healed"
    r"|(takes|is dealt|deals) (combat |spell |\w+ or more )?(dmg|damage)|(regains|loses) life)\b",
    re.IGNORECASE,
)


@phrase("CUE", "after EVENT:trigger")
def after(trigger: n.Trigger, at: Span) -> Cue | None:
    if trigger.event == "cast":  # A trigger on casting resolves before the spell does.
        return None
    return Cue(replace(trigger, event="attacked") if trigger.event == "attack" else trigger, at)


@phrase("THIS_IS", "attached")
def this_is_attached() -> n.Condition:
    return n.Is(n.This(), (n.Status("attached"),))


@phrase(
    "CUE",
    "the first time EVENT:trigger (each|in a|every) turn",
    "(when|whenever) EVENT:trigger for the first time (each|in a|every) turn",
    "(the first time each turn [that] | once (per|each|a) turn , (when|whenever)) EVENT:trigger",
)
def first_each_turn(trigger: n.Trigger, at: Span) -> Cue:
    return Cue(replace(trigger, first_each_turn=True), at)


@phrase("CUE", "the next time EVENT:trigger")
def next_time(trigger: n.Trigger, at: Span) -> Cue:
    return Cue(trigger, at, once=True)


@phrase("DEEDS", "CUE [DURATION] , DEEDS")
def cued(cue: Cue, deeds: Effects, duration: n.Duration = None) -> Effects:
    return (Cued(_of_the_host(_for_the_spell(cue, deeds), deeds), deeds, duration),)


def _of_the_host(cue: Cue, deeds: Effects) -> Cue:
    """A line can open "At the start of its turn, this unit's host …", and look ahead."""
    if cue.at[0] or named(cue.turns_of) != Pronoun("it"):
        return cue
    first = min(n.find(deeds, Mention), key=lambda each: each.at, default=None)
    host = named(first)
    return replace(cue, turns_of=host) if isinstance(host, n.Host) else cue


def _for_the_spell(cue: Cue, deeds: Effects) -> Cue:
    """What is done to "the target" of a spell waits for a spell that has one. A bonus to
    the "next spell" waits for this one to resolve, or this one would use it.
    """
    waits = any(each.duration == "its next spell" for each in n.find(deeds, n.WithDuration))
    if cue.trigger.event == "cast" and waits and not cue.others:
        return replace(cue, trigger=replace(cue.trigger, event="spell done"))
    is_named = any(each.word == "the target" for each in n.find(deeds, Pronoun))
    if cue.trigger.event == "cast" and is_named and not (cue.others or n.find(deeds, Pick)):
        return replace(cue, trigger=replace(cue.trigger, event="target"))
    return cue


table(
    "PRONOUN",
    {"(that|the) spell 's target | the target of (that|the) spell": Pronoun("the target")},
)


add_examples(
    1100,
    "Triggers",
    ability("-Regrowth: At the start of your turn, this unit regains 1 Life."),
    ability("-Barbed Entry: When this unit attaches to an enemy, deal 2 DMG to that enemy."),
    ability("-Acid Blood: When this unit dies, deal 2 DMG to each adjacent unit."),
    ability("-Thorns: Whenever this unit is hit by an attack, deal 1 DMG to the attacker."),
    ability(
        "-Septic Bite: Whenever this unit deals DMG to an enemy, that enemy gets -1 DEF for 2"
        " turns."
    ),
    ability("-Bloodthirst: Whenever this unit kills an enemy, it regains 2 Life."),
    ability("-Charge Up: Whenever this unit attacks, it gets +1 DMG for that attack."),
    ability("-Hit and Run: After this unit attacks, it may move 1 hex."),
    ability("-Pounce: Whenever this unit hits, you may attach it to the unit it hit."),
    ability("-Shared Blood: Whenever an ally regains Life, this unit regains that much Life."),
    ability(
        "-Parting Barb: When this unit is dislodged, deal 2 DMG to the unit it was attached to."
    ),
    ability("-Mind Spike: Whenever an enemy within 3 hexes casts a spell, it loses 1 Life."),
    ability("-Grudge: The first time an ally takes damage each turn, this unit gains +1 ATK."),
    ability("-Miasma: Enemies that end their turn adjacent to this unit lose 1 Life."),
    note="A trigger that opens an ability governs all of it, up to the next trigger.",
)


add_examples(
    1210,
    "Later effects",
    spell(
        "1 Use -Spike Trap; Range 2: For 3 turns, any enemy that enters target hex takes 2 DMG.",
        note="A unit enters the hex where its move ends.",
    ),
    spell(
        "2 Uses -Glass Underfoot; Range 3: For 2 turns, whenever target enemy moves, it takes"
        " 1 DMG for each hex it moved."
    ),
)
