"""Narrower triggers: which hex it leaves, which roll, only the first time, as it would die."""

from dataclasses import dataclass, replace

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    Cue,
    Cued,
    Effects,
    filled,
    marked,
    named,
)
from cards.language.listings import ability, add_examples
from cards.language.mechanics.damage import Damage
from cards.language.mechanics.life import LoseLife, Regain
from cards.language.mechanics.sequences import Clause, together
from cards.language.mechanics.trigger_verbs import Verb
from cards.language.mechanics.triggers import event
from cards.language.parsing.tokens import Span
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.kinds import ENEMY, Tests
from cards.language.phrases.qualifiers import anywhere
from cards.language.phrases.registry import phrase, table
from cards.language.wording.effects import Wording
from cards.language.wording.english import bounds as bounds_words
from cards.language.wording.registry import EVENTS, EventWords, describes

EVENTS["combat start"] = EventWords()  # After declarations, before the triggers on attacking.
EVENTS["combat end"] = EventWords()  # Once the turn's damage and spells have resolved.
EVENTS["drop"] = EventWords("", "loses Life or takes DMG", "", "the hurt unit")
EVENTS["depart"] = EventWords("leaves its hex", "", "the unit that moved", "")
EVENTS["target"] = EventWords(
    "casts a spell at", "is the target of a spell", "the unit that cast it", "the spell's target"
)
EVENTS["spell done"] = EventWords("has had a spell resolve", "", "the unit that cast it", "")
EVENTS["would die"] = EventWords("", "would leave play", "", "that unit")


def limited(trigger: n.Trigger | None, *limits: n.Limit) -> n.Trigger | None:
    return trigger and replace(trigger, limits=limits)


@phrase(
    "EVENT",
    "PARTY:patient (is targeted (by|with) | (is|becomes) the target of) (a | (a|an) HOSTILE) spell",
    "PARTY:patient (is targeted by | (is|becomes) the target of) (PARTY:actor 's spell"
    " | a spell (cast by PARTY:actor | [that] OPPONENT:hostile (controls|casts)))",
)
@phrase(
    "EVENT",
    "PARTY:actor (casts a spell (on|at|targeting|that targets) PARTY:patient"
    " | targets PARTY:patient with a spell)",
)
@phrase("EVENT", "A_PARTY:actor 's spell targets PARTY:patient")
@phrase("EVENT", "(a | (a|an) HOSTILE) spell (targets | is cast (on|at)) PARTY:patient")
def targeted(patient: n.Ref, actor: n.Ref | None = None, hostile: Tests = ()) -> n.Trigger | None:
    foe = n.Each(n.Kind((*hostile, n.InPlay()))) if hostile else None
    return event(Verb("target"), actor or foe, patient)


@phrase("CUE", "after PARTY:actor casts a spell")
@phrase("CUE", "(when|whenever|after) PARTY:actor (finishes casting | resolves) a spell")
def after_casting(actor: n.Ref, at: Span) -> Cue:
    return Cue(n.Trigger("spell done", marked(actor, part="actor")), at)


@phrase(
    "EVENT",
    "PARTY:actor rolls [a|an] [natural] FACES",
    "PARTY:actor rolls [a|an] FACES (on|for|with) (its attack [roll] | an attack"
    " | its roll to hit)",
    "WHOSE:actor attack roll is [a|an] FACES",
    "PARTY:actor rolls [a|an] [natural] FACES (to hit | when attacking | (on|for) an attack roll)",
)
def rolls(actor: n.Ref, faces: Bounds) -> n.Trigger | None:
    limit = n.Limit("attack roll", *faces, f"with a roll of {bounds_words(*faces)}")
    return limited(event(Verb("attacked"), actor), limit)


@phrase(
    "EVENT", "PARTY:actor ATTACK_DOES:verb [PARTY:patient] (with|on) a [natural | roll of] FACES"
)
def with_a_roll(
    actor: n.Ref, verb: Verb, faces: Bounds, patient: n.Ref | None = None
) -> n.Trigger | None:
    limit = n.Limit("attack roll", *faces, f"with a roll of {bounds_words(*faces)}")
    return limited(event(verb, actor, patient), limit)


_IN_A_GAME = "((each|in a|in the|per|this) game)"


@phrase("CUE", f"the first time EVENT:trigger [{_IN_A_GAME}]")
@phrase("CUE", f"when EVENT:trigger for the first time [{_IN_A_GAME}]")
@phrase(
    "CUE",
    f"(the first time {_IN_A_GAME} [that] | once (per|a) game , (when|whenever|if)) EVENT:trigger",
)
def first_time(trigger: n.Trigger, at: Span) -> Cue:
    return Cue(replace(trigger, once=True), at)


@dataclass(frozen=True, slots=True)
class Survive(n.Effect):
    """In a trigger on "would die". The unit is saved at once, before the rest goes on the stack."""

    life: int

    def search_words(self) -> tuple[str, ...]:
        return ("prevent",)


@describes(Survive)
def _survive_words(effect: Survive, say: Wording) -> str:
    return f"it stays in play with {effect.life} Life instead"


@phrase("SURVIVAL", "it (stays|remains|survives|is left) [in play] (at|with) NUMBER life")
@phrase("SURVIVAL", "its life (becomes|is set to) NUMBER", "set its life to NUMBER")
@phrase(
    "SURVIVAL",
    "(reduce it to | leave it (at|with)) NUMBER life",
    "it (drops|is reduced) to NUMBER life",
)
@phrase("SURVIVAL", "it (regains|heals) NUMBER life")
def survival(number: int) -> Effects | None:
    return (Survive(number),) if number else None


table("DYING", {"if|when|whenever": False, f"the first time [{_IN_A_GAME}]": True})
table("DYING", {"once (per|a) game , (if|when)": True})
table("FIRST_ONLY", {f"for the first time [{_IN_A_GAME}] | {_IN_A_GAME}": True})


@phrase(
    "DEEDS",
    "DYING:once PARTY:patient would (die | be (destroyed|killed))"
    " [FIRST_ONLY:first] , (SURVIVAL [instead] | instead [,] SURVIVAL)"
    " [[,] (and|[and] then) PREDICATES:more]",
)
def would_die(
    once: bool, patient: n.Ref, survival: Effects, at: Span, first: bool = False, more: Effects = ()
) -> Effects | None:
    trigger = n.Trigger("would die", patient=marked(patient, part="patient"), once=once or first)
    saved = n.This() if named(patient) == n.This() else n.Involved("patient")
    return (Cued(Cue(trigger, at), survival + filled(more, SUBJECT, saved)),)


@phrase("EVENT", "PARTY:actor moves BOUNDS (hex|hexes) [at once | in (one|a single) move]")
def moves_so_far(actor: n.Ref, bounds: Bounds) -> n.Trigger | None:
    limit = n.Limit("hexes moved", *bounds, f"{bounds_words(*bounds)} hexes")
    return None if n.find(actor, n.Near) else limited(event(Verb("move"), actor), limit)


@phrase("EVENT", "a spell is cast [POSITION]")
def any_spell(position: Tests = ()) -> n.Trigger:
    return n.Trigger("cast", n.Each(n.Kind(position)))


@phrase("DEEDS", "WHOSE:actor attacks (also ORDER:effects | PLAIN_ORDER:effects)")
def attacks_also(actor: n.Ref, effects: Effects, at: Span) -> Effects | None:
    """What attacks "also" do, they do when they hit."""
    trigger = event(Verb("hit"), actor)
    return (Cued(Cue(trigger, at), together(effects)),) if trigger else None


@phrase("PLAIN_ORDER", "ORDER:effects")
def plain_order(effects: Effects) -> Effects | None:
    """Without "also", DMG could be meant in place of the attack's own."""
    return None if n.find(effects, Damage) else effects


@phrase("DEEDS", "if EVENT:trigger DURATION , DEEDS")
def if_it_happens(
    trigger: n.Trigger, duration: n.Duration, deeds: Effects, at: Span
) -> Effects | None:
    is_deed = trigger.event in ("attack", "hit", "miss", "cast", "move") and not trigger.patient
    is_later = at[0] > 0 and (is_deed or trigger.event == "leave play")
    return (Cued(Cue(trigger, at, once=True), deeds, duration),) if is_later else None


@phrase("DEEDS", "CLAUSE [now] [,] and again CUE")
def now_and_again(clause: Clause, cue: Cue) -> Effects | None:
    number = getattr(clause.effects[0], "amount", None)
    return now_and_later(clause, number, cue, "") if isinstance(number, int) else None


@phrase(
    "DEEDS", "CLAUSE [now] (and|, and|, then|, and then) [another] NUMBER [more] [dmg|life] CUE"
)
def now_and_later(clause: Clause, number: int, cue: Cue, text: str) -> Effects | None:
    if "life" in text.casefold() and ("dmg" in text.casefold() or "damage" in text.casefold()):
        return None
    match clause.effects:
        case (Regain(who, int()) | LoseLife(who, int()) as first,) if cue.once or cue.next_turns:
            return first, Cued(
                cue, (n.changed(first, who=n.Again(who), amount=number),), leads=False
            )
        case (Damage(who, int()) as now,) if (cue.once or cue.next_turns) and not now.dealer:
            return now, Cued(cue, (replace(now, who=n.Again(who), amount=number),), leads=False)
    return None


EVENTS["engage"] = EventWords(
    "engages", "becomes engaged", "the unit that engaged it", "the engaged unit"
)
table("DOES_TO", {"engages": Verb("engage")})
table("UNDERGOES", {"becomes engaged": Verb("engage")})


@phrase("EVENT", "PARTY:patient becomes engaged with PARTY:actor")
def engaged_with(patient: n.Ref, actor: n.Ref) -> n.Trigger | None:
    return event(Verb("engage"), actor, patient)


@phrase("EVENT", "PARTY:actor (uses|plays|activates) an ability")
def plays(actor: n.Ref) -> n.Trigger | None:
    return event(Verb("play"), actor)


EVENTS["play"] = EventWords("plays an ability", "", "the unit that played it", "")


@phrase(
    "CUE",
    "(when|whenever|if) WHO (dies|leaves play|is (killed|destroyed)) while [it (is|'s)] attached"
    " [to A_HOST:tests]",
)
def dies_attached(who: n.Ref, at: Span, tests: Tests = ()) -> Cue | None:
    """A unit is matched as it stood just before it left play."""
    riding = n.RidesOn(anywhere(n.Kind(tests))) if tests else n.Status("attached")
    dead = n.Each(n.Kind((riding, n.Among(marked(who, part="patient")), n.InPlay())))
    return Cue(n.Trigger("leave play", patient=dead), at) if named(who) == n.This() else None


@phrase("EVENT", "PLAYER_SIDE:side cast~ a spell")
def player_casts(side: Tests) -> n.Trigger:
    return n.Trigger("cast", n.Each(n.Kind((*side, n.InPlay()))))


@phrase("CUE", "before EVENT:trigger")
def before_attacking(trigger: n.Trigger, at: Span) -> Cue | None:
    """A trigger on attacking resolves before the roll."""
    return Cue(trigger, at) if trigger.event == "attack" else None


table("OPPONENT", {"(an|your|the) opponent": (ENEMY,)})


@phrase(
    "CUE", "when PARTY:subject first (DOES:verb | DOES_TO:verb PARTY:other | UNDERGOES:undergone)"
)
def when_it_first(
    subject: n.Ref,
    at: Span,
    verb: Verb | None = None,
    other: n.Ref | None = None,
    undergone: Verb | None = None,
) -> Cue | None:
    trigger = (
        event(undergone, None, subject)
        if undergone
        else event(verb, subject, other)
        if verb
        else None
    )
    return first_time(trigger, at) if trigger else None


add_examples(
    1120,
    "Triggers",
    ability("-Last Stand: When this unit drops below half Life, it gets +2 DMG."),
    ability("-Rattled: Whenever this unit takes 3 or more DMG, it gains +1 Armor."),
    ability(
        "-Backlash: Whenever this unit is targeted by a spell, that spell's caster loses 1 Life."
    ),
    ability("-Afterglow: After an ally casts a spell, this unit regains 1 Life."),
    ability("-Parting Blow: Whenever an enemy leaves this unit's hex, deal 2 DMG to it."),
    ability("-Drums: At the start of your combat phase, this unit gets +2 ATK until end of turn."),
    ability("-Raised Shield: Whenever this unit is attacked, it gets +2 DEF for that attack."),
    ability("-Bristle: Whenever this unit becomes engaged, it gains +1 Armor for 2 turns."),
    ability("-Echo: Whenever an ally plays an ability, this unit regains 1 Life."),
    ability("-Die Hard: The first time this unit would die, it stays at 1 Life instead."),
)
