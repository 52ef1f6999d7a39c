"""The verbs that a trigger can wait for, each with the event that it stands for."""

from typing import NamedTuple

from cards.language import nodes as n
from cards.language.phrases.registry import table


class Verb(NamedTuple):
    event: n.Event
    by_attack: bool = False


table(
    "DOES_TO",
    {
        "attack~ | (make~|declare~) an attack (on|against)": Verb("attack"),
        "[successfully] hit~ | strike~ | successfully attacks": Verb("hit"),
        "(land~|score~) (a hit|an attack) (on|against)": Verb("hit"),
        "miss | misses | misses an attack (on|against) | fail~ to hit": Verb("miss"),
        "dmg | damages | hurts | wound~ | (deal~|does|inflict~) [any] dmg (to|on)": Verb("damage"),
        "deals (combat|attack) dmg to": Verb("damage", True),
        "kill~ | destroy~ | defeat~ | slay~ | (finish|finishes) off | takes (down|out)": Verb(
            "leave play"
        ),
        "(attach|attaches [itself]|become~ attached) (to|onto)": Verb("attach"),
        "(latch|latches|climb~|hop~) (onto|on to) | mount~": Verb("attach"),
        "(detach | detaches [itself] | (is|becomes|gets) (detached|dislodged|unattached)) from"
        " | (comes|falls|is knocked|is shaken) off [of] | lets go of": Verb("detach"),
    },
)
table(
    "DOES",
    {
        "attacks | (makes|declares) an attack": Verb("attack"),
        "[successfully] hits | (lands|scores) (a hit|an attack) | makes a successful attack": Verb(
            "hit"
        ),
        "misses [an attack|its attack] | fails to hit": Verb("miss"),
        "(deals|does|inflicts) [any] dmg": Verb("damage"),
        "deals (combat|attack) dmg": Verb("damage", True),
        "attaches [itself] | becomes attached": Verb("attach"),
        "detaches [itself] | (is|becomes|gets) (detached|dislodged) | (falls|comes) off"
        " | (is|gets) (knocked|shaken|thrown) off | (becomes|gets) unattached | lets go"
        " | stops being attached | dismounts": Verb("detach"),
        "(leaves | is removed from) its host": Verb("detach"),
        "(casts|uses) (a spell | any spell | one of its spells)": Verb("cast"),
        "(finishes|ends|completes) (a|its) move | finishes moving": Verb("move"),
        "(gets|scores) a kill": Verb("leave play"),
    },
)
table(
    "UNDERGOES",
    {
        "(is|gets) attacked | (is|becomes) the target of an attack"
        " | is targeted by an attack": Verb("attack"),
        "(is|gets) (hit|struck)": Verb("hit"),
        "is missed | dodges | (dodges|avoids|evades) an attack": Verb("miss"),
        "(regains|gains|recovers) [any] life | (is|gets) healed": Verb("regain"),
        "loses [any] life": Verb("drop"),
        "(is|gets) damaged | gets (hurt|wounded)"
        " | (is dealt|takes|suffers|receives) [any] dmg": Verb("damage"),
        "(is dealt|takes) (combat|attack) dmg": Verb("damage", True),
        "leaves play | dies | (is|gets) (killed|destroyed|defeated|slain|knocked out)"
        " | is removed from play": Verb("leave play"),
        "(is|becomes) attached to": Verb("attach"),
    },
)
table(
    "BY_ATTACK", {"(with|by|from|in) (an|its) attack | with one of its attacks | in combat": True}
)
table("DONE_BY", {"hit by": Verb("hit"), "damaged by | dealt dmg by": Verb("damage")})
table("DONE_BY", {"attacked by": Verb("attack"), "healed by": Verb("regain")})
table("DONE_BY", {"(hurt|wounded) by": Verb("damage"), "struck by": Verb("hit")})
table("UNDERGOES", {"is attacked (and|but) (missed | not hit | the attack misses)": Verb("miss")})
table("UNDERGOES", {"is attacked and (hit | the attack hits)": Verb("hit")})
table("UNDERGOES", {"(leaves play|dies) for any reason": Verb("leave play")})
