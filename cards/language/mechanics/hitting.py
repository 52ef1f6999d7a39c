"""DMG with a verb of its own: "zap it for 2", "throw a rock at it for 2 DMG"."""

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, OnlyThis, apart_from, hinted
from cards.language.mechanics.damage import Damage
from cards.language.mechanics.dealing import ANY_DMG, EACH, damage
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, table

_HITS = "hit strike blast shoot burn zap smite shock bite stab sting spear whip pelt slam"
table(
    "HIT",
    {
        " | ".join(_HITS.split())
        + " | dmg | slash | smash | crush | claw | hurt | wound | ram": True
    },
)
table(
    "HITS",
    {"s | ".join(_HITS.split()) + "s | damages | slashes | smashes | crushes | claws | rams": True},
)

_MISSILE = "(bolt|rock|stone|boulder|spear|javelin|arrow|dart|knife|fireball|bomb|spark|flame)"
_FOR_DMG = f"(for | [,] dealing | that deals) AMOUNT {ANY_DMG} [PIERCING]"
_SHOT = f"((a|an) {_MISSILE} | fire | acid | lightning) (at|on) OBJECT:who {_FOR_DMG}"


@phrase(
    "ORDER",
    f"(throw|hurl|fling|lob|fire|shoot|launch|spit|breathe|call down) {_SHOT}",
)
@phrase(
    "STATEMENT",
    f"(this unit|the caster) (throws|hurls|flings|lobs|fires|shoots|launches|spits|breathes)"
    f" {_SHOT}",
    f"(lightning | (a|an) {_MISSILE} [of (fire|lightning)]) (strikes|hits) OBJECT:who {_FOR_DMG}",
)
@phrase(
    "STATEMENT",
    f"(it | this [spell] | the (spell|dmg|lightning|fire|{_MISSILE})) [then]"
    " (jumps|bounces|arcs|chains|ricochets|spreads) to (CHOSEN:who | WHO)"
    f" (for | [,] dealing | and deals) NUMBER:amount [{ANY_DMG}]",
)
def missile(who: n.Ref, amount: n.Amount, piercing: bool | int = False) -> Effects | None:
    return damage(who, amount, piercing=piercing)


@phrase("PREDICATE", f"HITS:_ OBJECT:who for AMOUNT [{ANY_DMG}] {EACH} [PIERCING]")
def subject_hits(
    who: n.Ref, amount: n.Amount, at: Span, _: bool, piercing: bool | int = False
) -> Effects:
    blow = Damage(apart_from(SUBJECT, hinted(who, "other")), amount).pierced(piercing)
    return (OnlyThis(SUBJECT, blow, at),)
