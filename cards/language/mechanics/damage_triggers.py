"""Triggers on DMG and on falling Life: "takes 3 or more DMG", "drops below half Life"."""

from cards.language import nodes as n
from cards.language.drafts import Cue, Cued, Effects, is_passive, marked, mention, named, opening
from cards.language.mechanics.occasions import first_time, limited
from cards.language.mechanics.trigger_verbs import Verb
from cards.language.mechanics.triggers import WHENEVER, event
from cards.language.parsing.tokens import Span
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import phrase, table
from cards.language.wording.english import bounds as bounds_words

_BY_SPELL = n.Limit("by spell", 1, None, "from a spell")


@phrase(
    "EVENT",
    "PARTY:patient (takes|is dealt) BOUNDS dmg [at once | from a single"
    " (source|hit)] [BY_ATTACK | from a single ONE_ATTACK:by_attack]",
)
@phrase("EVENT", "PARTY:actor deals BOUNDS dmg [to PARTY:patient] [BY_ATTACK]")
def so_much_damage(
    bounds: Bounds,
    actor: n.Ref | None = None,
    patient: n.Ref | None = None,
    by_attack: bool = False,
) -> n.Trigger | None:
    limit = n.Limit("dealt", *bounds, f"and the DMG is {bounds_words(*bounds)}")
    return (
        None if bounds[1] == 0 else limited(event(Verb("damage"), actor, patient, by_attack), limit)
    )


table("ONE_ATTACK", {"attack": True})


@phrase(
    "EVENT",
    "PARTY:patient ((takes|is dealt) (spell dmg | dmg (from|by) a spell) | is damaged by a spell)",
    "PARTY:actor (deals (spell dmg [to PARTY:patient] | dmg [to PARTY:patient] with a spell)"
    " | damages PARTY:patient with a spell)",
    "a spell (damages | deals dmg to) PARTY:patient",
)
def spell_damage(actor: n.Ref | None = None, patient: n.Ref | None = None) -> n.Trigger | None:
    return limited(event(Verb("damage"), actor, patient), _BY_SPELL)


@phrase("EVENT", "WHOSE:actor attack (kills|destroys) PARTY:patient")
def attack_kills(actor: n.Ref, patient: n.Ref) -> n.Trigger | None:
    return event(Verb("leave play", True), actor, patient)


@phrase("EVENT", "WHOSE:actor attack deals BOUNDS dmg [to PARTY:patient]")
def so_much_by_attack(
    actor: n.Ref, bounds: Bounds, patient: n.Ref | None = None
) -> n.Trigger | None:
    return so_much_damage(bounds, actor, patient, by_attack=True)


@phrase("EVENT", "an attack (damages | deals dmg to) PARTY:patient")
@phrase("EVENT", "WHOSE:actor attack (deals dmg | (damages | deals dmg to) PARTY:patient)")
def attack_damage(actor: n.Ref | None = None, patient: n.Ref | None = None) -> n.Trigger | None:
    return event(Verb("damage", True), actor, patient)


_FALLS = "(PARTY:patient | WHOSE:patient life) (drops|falls|goes|dips|is (reduced|brought [down]))"


@phrase(
    "EVENT",
    f"{_FALLS} (to NUMBER (or (less|fewer|lower|below) [life] | life or"
    " (less|lower|below)) | to [the] ZERO:number [life])",
)
def drops_to(patient: n.Ref, number: int) -> n.Trigger | None:
    now = n.Limit("life", None, number, f"and so falls to {number} or less Life")
    return limited(event(Verb("drop"), None, patient), now, n.Limit("life before", number + 1))


@phrase("EVENT", "PARTY:patient (reaches|hits) ZERO:number life")
def runs_out(patient: n.Ref, number: int) -> n.Trigger | None:
    return drops_to(patient, number)


@phrase("EVENT", f"{_FALLS} to NUMBER [life]")
def drops_to_one(patient: n.Ref, number: int) -> n.Trigger | None:
    """Any higher number could be meant with "or less"."""
    exactly = n.Limit("life", 1, 1, "and so falls to exactly 1 Life")
    return limited(event(Verb("drop"), None, patient), exactly) if number == 1 else None


@phrase("ZERO", "NUMBER")
def zero(number: int) -> int | None:
    return number if number == 0 else None


@phrase("EVENT", f"{_FALLS} (below|under) NUMBER [life]")
def drops_below(patient: n.Ref, number: int) -> n.Trigger | None:
    return drops_to(patient, number - 1) if number else None


_HALF = "half [[of] [its] [starting|printed|maximum] life]"
table("HALF_WAY", {f"(below|under) {_HALF}": -1, f"to {_HALF} or (less|lower|below)": 0})


@phrase("EVENT", f"{_FALLS} HALF_WAY:margin")
def drops_by_half(patient: n.Ref, margin: int) -> n.Trigger | None:
    words = f"and so falls {'below' if margin else 'to or below'} half its printed Life"
    limits = n.Limit("margin", None, margin, words), n.Limit("margin before", margin + 1)
    return limited(event(Verb("drop"), None, patient), *limits)


@phrase(
    "DEEDS",
    "(when|once) WHO (has|is at|reaches) (NUMBER or"
    " (less|fewer) life | NUMBER life or less) , DEEDS",
)
def when_so_low(who: n.Ref, number: int, deeds: Effects, at: Span) -> Effects | None:
    """What happens once does so as the Life falls. A passive is read as "while"."""
    trigger = drops_to(who, number)
    return (Cued(Cue(trigger, at), deeds),) if trigger and not is_passive(deeds) else None


@phrase("EVENT", "one of WHOSE:actor spells (deals dmg [to PARTY:patient] | damages PARTY:patient)")
def own_spell_damage(actor: n.Ref, patient: n.Ref | None = None) -> n.Trigger | None:
    return spell_damage(actor, patient)


@phrase(
    "CUE", "(when|whenever|each time) EVENT:trigger (and survives | but (survives|doesn't die))"
)
def and_survives(trigger: n.Trigger, at: Span, text: str) -> Cue | None:
    is_own = named(trigger.patient) == n.This() and text.casefold().split()[1:3] == ["this", "unit"]
    alive = n.Is(n.This(), (n.Not(n.Status("gone")),))
    return Cue(trigger, at, condition=alive) if trigger.event == "damage" and is_own else None


@phrase("FOES", "(a|an) HOSTILE")
def of_a_side(hostile: Tests, at: Span) -> n.Ref:
    """The "an enemy" of "an enemy spell". The Range doesn't limit where it is."""
    return mention(n.Each(n.Kind((*hostile, n.InPlay()))), at)


_HURT = "(is damaged by | (takes|is dealt) dmg (from|by))"
table("ATTACK_OR_SPELL", {"attack": True, "spell": False})


@phrase(
    "EVENT",
    f"PARTY:patient {_HURT} (A_PARTY:actor 's | FOES:actor) ATTACK_OR_SPELL:by_attack",
    "(A_PARTY:actor 's | FOES:actor) ATTACK_OR_SPELL:by_attack (damages"
    " | deals dmg to) PARTY:patient",
)
def damage_by(actor: n.Ref, patient: n.Ref, by_attack: bool) -> n.Trigger | None:
    return attack_damage(actor, patient) if by_attack else spell_damage(actor, patient)


@phrase("A_PARTY", "A_UNIT:kind")
def a_party(kind: n.Kind, at: Span) -> n.Ref:
    return mention(n.Each(kind), at)


@phrase(
    "EVENT",
    "PARTY:patient is HIT_OR_MISSED:verb by (PARTY:actor 's | FOES:actor) attack",
    "(A_PARTY:actor 's | FOES:actor) attack ATTACK_DOES:verb PARTY:patient",
)
def attack_by(verb: Verb, actor: n.Ref, patient: n.Ref) -> n.Trigger | None:
    return event(verb, actor, patient)


table("HIT_OR_MISSED", {"hit": Verb("hit"), "missed": Verb("miss")})


@phrase("CUE", f"({WHENEVER}|after) this unit survives (dmg | taking dmg | being damaged)")
def survives(at: Span) -> Cue:
    this = marked(mention(n.This(), opening(at)), part="patient")
    alive = n.Is(n.This(), (n.Not(n.Status("gone")),))
    return Cue(n.Trigger("damage", patient=this), at, condition=alive)


@phrase(
    "CUE",
    "when (PARTY:patient | WHOSE:patient life) first (drops|falls) (to NUMBER ([life] or"
    " (less|fewer|lower|below) | or (less|fewer) life) | (below|under) NUMBER:above [life]"
    " | HALF_WAY:margin)",
)
def first_drops(
    patient: n.Ref, at: Span, number: int = 0, above: int = 0, margin: int | None = None
) -> Cue | None:
    if margin is None:
        trigger = drops_below(patient, above) if above else drops_to(patient, number)
    else:
        trigger = drops_by_half(patient, margin)
    return first_time(trigger, at) if trigger else None


@phrase("EVENT", "PARTY:patient (regains|gains|recovers) BOUNDS life [at once]")
def so_much_life(patient: n.Ref, bounds: Bounds) -> n.Trigger | None:
    limit = n.Limit("damage", *bounds, f"and the amount is {bounds_words(*bounds)}")
    return limited(event(Verb("regain"), None, patient), limit)


@phrase(
    "EVENT",
    "PARTY:patient (is|gets) (killed|destroyed) by (a | FOES:actor) spell",
    "PARTY:patient dies (to|from) (a | FOES:actor) spell",
    "(a | FOES:actor) spell (kills|destroys) PARTY:patient",
    "PARTY:actor (kills|destroys|defeats) PARTY:patient with (a spell | one of its spells)",
)
def killed_by_a_spell(patient: n.Ref, actor: n.Ref | None = None) -> n.Trigger | None:
    limit = n.changed(_BY_SPELL, words="through a spell")
    return limited(event(Verb("leave play"), actor, patient), limit)


@phrase("EVENT", "WHOSE:patient life (is reduced | goes down)")
def life_is_reduced(patient: n.Ref) -> n.Trigger | None:
    return event(Verb("drop"), None, marked(patient, standing="main"))
